package desired

import (
	"cmp"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const metricsName = "http-metrics"

// port's name starts with its protocol, for meshes that go by the name.
type port struct {
	name, protocol string
	number         int32
}

var (
	clientPort = port{"https-client", "https", ClientPort}
	ports      = []port{clientPort, {"tls-peer", "tls", peerPort}, {metricsName, "http", metricsPort}}
)

func (p port) ofService() *corev1ac.ServicePortApplyConfiguration {
	return corev1ac.ServicePort().WithName(p.name).WithAppProtocol(p.protocol).WithProtocol(corev1.ProtocolTCP).
		WithPort(p.number).WithTargetPort(intstr.FromInt32(p.number))
}

func (e Etcd) service(name string, spec *corev1ac.ServiceSpecApplyConfiguration) *corev1ac.ServiceApplyConfiguration {
	return corev1ac.Service(name, e.Namespace).WithLabels(e.Family().Labels()).WithOwnerReferences(e.Family().Reference()).
		WithSpec(spec.WithIPFamilyPolicy(corev1.IPFamilyPolicyPreferDualStack).WithSelector(e.Family().Selector()))
}

// PeerService names Pods before they are ready, since none is until it has found its peers.
func (e Etcd) PeerService() *corev1ac.ServiceApplyConfiguration {
	spec := corev1ac.ServiceSpec().WithClusterIP(corev1.ClusterIPNone).WithPublishNotReadyAddresses(true)
	for _, p := range ports {
		spec.WithPorts(p.ofService())
	}
	return e.service(names.EtcdPeers(e.Name), spec)
}

// ClientService leads to the members that serve. One that is made anew gets the port that nodes have.
// The control plane that uses it, which may be nil, is a second owner, so that its address outlasts the TrellisEtcd in a restore.
func (e Etcd) ClientService(user *cpv1.TrellisControlPlane) *corev1ac.ServiceApplyConfiguration {
	expose, p, spec := e.Spec.Expose, clientPort.ofService(), corev1ac.ServiceSpec()
	switch expose.Strategy {
	case cpv1.EtcdNodePortStrategy:
		if nodePort := cmp.Or(expose.Port, e.publishedPort()); nodePort != 0 {
			p.WithNodePort(nodePort)
		}
		spec.WithType(corev1.ServiceTypeNodePort)
	case cpv1.EtcdLoadBalancerStrategy:
		spec.WithType(corev1.ServiceTypeLoadBalancer)
		if expose.LoadBalancerClass != "" {
			spec.WithLoadBalancerClass(expose.LoadBalancerClass)
		}
		fallthrough
	default:
		p.WithPort(cmp.Or(expose.Port, ClientPort))
	}
	service := e.service(names.EtcdClients(e.Name), spec.WithPorts(p)).WithAnnotations(expose.Annotations)
	if user != nil {
		service.WithOwnerReferences(owned.By(user, cpv1.TrellisControlPlaneKind).WithController(false).WithBlockOwnerDeletion(false))
	}
	return service
}

// MemberService gives a gateway an address for one member, which holds while the manager is down and the Pod moves.
func (e Etcd) MemberService(slot int) *corev1ac.ServiceApplyConfiguration {
	name := names.EtcdMember(e.Name, slot)
	service := e.service(name, corev1ac.ServiceSpec().WithPorts(clientPort.ofService()))
	maps.Copy(service.Spec.Selector, map[string]string{appsv1.StatefulSetPodNameLabel: name})
	return service
}
