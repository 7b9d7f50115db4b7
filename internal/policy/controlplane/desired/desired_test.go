package desired

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world"
)

func TestSlicesSplitByFamilyAndPort(t *testing.T) {
	var backends []world.Backend
	for _, at := range []string{"10.0.0.2:2379", "[2001:db8::1]:2379", "10.0.0.1:2379", "10.0.0.1:2379", "10.0.0.1:4001", "127.0.0.1:2379", "[fe80::1]:2379"} {
		backends = append(backends, world.Backend{AddrPort: netip.MustParseAddrPort(at)})
	}
	var got []string
	for _, slice := range EtcdService(&cpv1.TrellisControlPlane{}, "demo").Slices(backends) {
		for _, endpoint := range slice.Endpoints {
			got = append(got, fmt.Sprint(*slice.Name, " ", *slice.AddressType, " ", endpoint.Addresses[0], " ", *slice.Ports[0].Port))
		}
	}
	NewWithT(t).Expect(got).To(Equal([]string{
		"demo-etcd-ipv4 IPv4 10.0.0.1 2379", "demo-etcd-ipv4 IPv4 10.0.0.2 2379", "demo-etcd-ipv4-4001 IPv4 10.0.0.1 4001", "demo-etcd-ipv6 IPv6 2001:db8::1 2379",
	}))
}

func TestMachineName(t *testing.T) {
	g, cp := NewWithT(t), &cpv1.TrellisControlPlane{}
	cp.Name = strings.Repeat("a", 70)
	g.Expect(MachineName(cp, "demo", "xyzxy")).To(Equal(strings.Repeat("a", 58) + "xyzxy"))
	cp.Name, cp.Spec.MachineNaming.Template = "cp", "{{ .cluster.name }}-{{ .kubeadmControlPlane.name }}-{{ .random }}"
	g.Expect(MachineName(cp, "demo", "xyzxy")).To(Equal("demo-cp-xyzxy"))
}

func TestServiceFollowsItsSettings(t *testing.T) {
	g, cp := NewWithT(t), &cpv1.TrellisControlPlane{}
	cp.Spec.Services = cpv1.Services{Annotations: map[string]string{"a": "b"}, AppProtocols: cpv1.AppProtocols{APIServer: cpv1.TLSProtocol}}
	service := APIServerService(cp, "demo", clusterv1.APIEndpoint{}).Object()
	g.Expect(service.Annotations).To(HaveKeyWithValue("a", "b"))
	g.Expect(service.Spec.Ports).To(ConsistOf(And(HaveField("Name", HaveValue(Equal("tls-apiserver"))), HaveField("AppProtocol", HaveValue(Equal("tls"))))))
}
