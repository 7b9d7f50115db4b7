package desired

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	discoveryv1ac "k8s.io/client-go/applyconfigurations/discovery/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// Ports of the Services.
const (
	APIServerPort = 6443
	EtcdPort      = 2379
)

// Service is a Service without a selector, and its EndpointSlices.
type Service struct {
	Name     string
	owner    *cpv1.TrellisControlPlane
	cluster  string
	role     string
	protocol cpv1.AppProtocol
	// port is the backends' usual one.
	port int32
	// exposed is the Service's type and ports.
	exposed exposure
}

type exposure struct {
	kind           corev1.ServiceType
	class          string
	port, nodePort int32
}

// APIServerService returns <cluster>-apiserver. pinned is the endpoint that nodes have, whose port a new Service must get again.
func APIServerService(cp *cpv1.TrellisControlPlane, cluster string, pinned clusterv1.APIEndpoint) Service {
	protocol := cmp.Or(cp.Spec.Services.AppProtocols.APIServer, cpv1.HTTPSProtocol)
	s := Service{Name: names.APIServerService(cluster), owner: cp, cluster: cluster, role: "apiserver", protocol: protocol, port: APIServerPort}
	switch expose := cp.Spec.Expose; expose.Strategy {
	case cpv1.NodePortStrategy:
		s.exposed = exposure{kind: corev1.ServiceTypeNodePort, nodePort: cmp.Or(pinned.Port, expose.Port)}
	case cpv1.LoadBalancerStrategy:
		s.exposed = exposure{kind: corev1.ServiceTypeLoadBalancer, class: expose.LoadBalancerClass, port: cmp.Or(pinned.Port, expose.Port)}
	default:
	}
	return s
}

// Port returns the port that clients in the management cluster dial.
func (s Service) Port() int32 { return cmp.Or(s.exposed.port, s.port) }

// EtcdService returns <cluster>-etcd.
func EtcdService(cp *cpv1.TrellisControlPlane, cluster string) Service {
	protocol := cmp.Or(cp.Spec.Services.AppProtocols.Etcd, cpv1.HTTPSProtocol)
	return Service{Name: names.EtcdService(cluster), owner: cp, cluster: cluster, role: "etcd", protocol: protocol, port: EtcdPort}
}

// portName starts with the protocol, for meshes that go by the name.
func (s Service) portName() string { return string(s.protocol) + "-" + s.role }

// Object returns the Service.
func (s Service) Object() *corev1ac.ServiceApplyConfiguration {
	port := corev1ac.ServicePort().WithName(s.portName()).WithAppProtocol(string(s.protocol)).
		WithProtocol(corev1.ProtocolTCP).WithPort(s.Port()).WithTargetPort(intstr.FromInt32(s.port))
	spec := corev1ac.ServiceSpec().WithIPFamilyPolicy(corev1.IPFamilyPolicyPreferDualStack)
	if s.exposed.kind != "" {
		spec.WithType(s.exposed.kind)
	}
	if s.exposed.class != "" {
		spec.WithLoadBalancerClass(s.exposed.class)
	}
	if s.exposed.nodePort != 0 {
		port.WithNodePort(s.exposed.nodePort)
	}
	settings := s.owner.Spec.Services
	return corev1ac.Service(s.Name, s.owner.Namespace).
		WithLabels(settings.Labels).WithLabels(Labels(s.owner, s.cluster)).
		WithAnnotations(settings.Annotations).
		WithOwnerReferences(s.ownerRef()).
		WithSpec(spec.WithPorts(port))
}

// Slices returns one EndpointSlice for each address family and port in use. It
// leaves out loopback and link-local addresses, which an EndpointSlice cannot hold.
func (s Service) Slices(backends []world.Backend) []*discoveryv1ac.EndpointSliceApplyConfiguration {
	backends = slices.SortedStableFunc(slices.Values(backends), func(a, b world.Backend) int { return a.Compare(b.AddrPort) })
	backends = slices.CompactFunc(backends, func(a, b world.Backend) bool { return a.AddrPort == b.AddrPort })
	byName := map[string]*discoveryv1ac.EndpointSliceApplyConfiguration{}
	for _, backend := range backends {
		if !backend.Addr().IsGlobalUnicast() {
			continue
		}
		slice := s.emptySlice(backend.AddrPort)
		slice = cmp.Or(byName[*slice.Name], slice)
		byName[*slice.Name] = slice.WithEndpoints(discoveryv1ac.Endpoint().
			WithAddresses(backend.Addr().String()).
			WithConditions(discoveryv1ac.EndpointConditions().WithReady(backend.Ready)))
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b *discoveryv1ac.EndpointSliceApplyConfiguration) int {
		return cmp.Compare(*a.Name, *b.Name)
	})
}

func (s Service) emptySlice(at netip.AddrPort) *discoveryv1ac.EndpointSliceApplyConfiguration {
	family := familyOf(at.Addr())
	name := s.Name + "-" + strings.ToLower(string(family))
	if int32(at.Port()) != s.port {
		name = fmt.Sprintf("%s-%d", name, at.Port())
	}
	return discoveryv1ac.EndpointSlice(name, s.owner.Namespace).
		WithLabels(Labels(s.owner, s.cluster)).
		WithLabels(map[string]string{discoveryv1.LabelServiceName: s.Name, discoveryv1.LabelManagedBy: owned.SliceManager}).
		WithOwnerReferences(s.ownerRef()).
		WithAddressType(family).
		WithPorts(discoveryv1ac.EndpointPort().
			WithName(s.portName()).WithAppProtocol(string(s.protocol)).
			WithProtocol(corev1.ProtocolTCP).WithPort(int32(at.Port())))
}

func familyOf(address netip.Addr) discoveryv1.AddressType {
	if address.Is6() {
		return discoveryv1.AddressTypeIPv6
	}
	return discoveryv1.AddressTypeIPv4
}

func (s Service) ownerRef() *metav1ac.OwnerReferenceApplyConfiguration {
	return owned.By(s.owner, cpv1.TrellisControlPlaneKind)
}
