package desired

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	discoveryv1ac "k8s.io/client-go/applyconfigurations/discovery/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// Ports of the Services.
const (
	APIServerPort = 6443
	EtcdPort      = 2379
)

const sliceManager = "trellis.cluster.x-k8s.io"

// Service is a Service without a selector, and its EndpointSlices.
type Service struct {
	Name     string
	owner    *cpv1.TrellisControlPlane
	cluster  string
	role     string
	protocol cpv1.AppProtocol
	port     int32
}

// Backend is one address behind a Service.
type Backend struct {
	netip.AddrPort
	Ready bool
}

// APIServerService returns <cluster>-apiserver.
func APIServerService(cp *cpv1.TrellisControlPlane, cluster string) Service {
	protocol := cmp.Or(cp.Spec.Services.AppProtocols.APIServer, cpv1.HTTPSProtocol)
	return Service{Name: names.APIServerService(cluster), owner: cp, cluster: cluster, role: "apiserver", protocol: protocol, port: APIServerPort}
}

// EtcdService returns <cluster>-etcd.
func EtcdService(cp *cpv1.TrellisControlPlane, cluster string) Service {
	protocol := cmp.Or(cp.Spec.Services.AppProtocols.Etcd, cpv1.HTTPSProtocol)
	return Service{Name: names.EtcdService(cluster), owner: cp, cluster: cluster, role: "etcd", protocol: protocol, port: EtcdPort}
}

// portName starts with the protocol, for meshes that go by the name.
func (s Service) portName() string { return string(s.protocol) + "-" + s.role }

// Object returns the Service.
func (s Service) Object() *corev1ac.ServiceApplyConfiguration {
	settings := s.owner.Spec.Services
	return corev1ac.Service(s.Name, s.owner.Namespace).
		WithLabels(settings.Labels).WithLabels(Labels(s.owner, s.cluster)).
		WithAnnotations(settings.Annotations).
		WithOwnerReferences(s.ownerRef()).
		WithSpec(corev1ac.ServiceSpec().
			WithIPFamilyPolicy(corev1.IPFamilyPolicyPreferDualStack).
			WithPorts(corev1ac.ServicePort().
				WithName(s.portName()).WithAppProtocol(string(s.protocol)).
				WithProtocol(corev1.ProtocolTCP).WithPort(s.port).WithTargetPort(intstr.FromInt32(s.port))))
}

// Slices returns one EndpointSlice for each address family and port in use. It
// leaves out loopback and link-local addresses, which an EndpointSlice cannot hold.
func (s Service) Slices(backends []Backend) []*discoveryv1ac.EndpointSliceApplyConfiguration {
	backends = slices.SortedStableFunc(slices.Values(backends), func(a, b Backend) int { return a.Compare(b.AddrPort) })
	backends = slices.CompactFunc(backends, func(a, b Backend) bool { return a.AddrPort == b.AddrPort })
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
	name, family := s.Name+"-ipv4", discoveryv1.AddressTypeIPv4
	if at.Addr().Is6() {
		name, family = s.Name+"-ipv6", discoveryv1.AddressTypeIPv6
	}
	if int32(at.Port()) != s.port {
		name = fmt.Sprintf("%s-%d", name, at.Port())
	}
	return discoveryv1ac.EndpointSlice(name, s.owner.Namespace).
		WithLabels(Labels(s.owner, s.cluster)).
		WithLabels(map[string]string{discoveryv1.LabelServiceName: s.Name, discoveryv1.LabelManagedBy: sliceManager}).
		WithOwnerReferences(s.ownerRef()).
		WithAddressType(family).
		WithPorts(discoveryv1ac.EndpointPort().
			WithName(s.portName()).WithAppProtocol(string(s.protocol)).
			WithProtocol(corev1.ProtocolTCP).WithPort(int32(at.Port())))
}

func (s Service) ownerRef() *metav1ac.OwnerReferenceApplyConfiguration {
	ref := ControllerRef(s.owner)
	return metav1ac.OwnerReference().WithAPIVersion(ref.APIVersion).WithKind(ref.Kind).WithName(ref.Name).WithUID(ref.UID).
		WithController(true).WithBlockOwnerDeletion(true)
}
