// Package desired builds the objects that a TrellisGateway owns. It does no I/O.
package desired

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	policyv1ac "k8s.io/client-go/applyconfigurations/policy/v1"
	rbacv1ac "k8s.io/client-go/applyconfigurations/rbac/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const (
	portName  = "tls-gateway"
	podPort   = 8443
	checkName = "http-metrics"
	checkPort = 8080
)

// Gateway builds one gateway's objects, which all have the same name.
type Gateway struct{ *cpv1.TrellisGateway }

// ObjectName returns that name.
func (g Gateway) ObjectName() string { return names.Gateway(g.Name) }

// Family returns how its objects are labelled and owned.
func (g Gateway) Family() owned.Family {
	return owned.Family{Owner: g, Kind: cpv1.TrellisGatewayKind, Label: world.GatewayLabel}
}

// ServiceType applies the default.
func (g Gateway) ServiceType() corev1.ServiceType {
	if len(g.Spec.TLSRoutes.ParentRefs) > 0 && g.Spec.Service.LoadBalancerClass == "" {
		return cmp.Or(g.Spec.Service.Type, corev1.ServiceTypeClusterIP)
	}
	return cmp.Or(g.Spec.Service.Type, corev1.ServiceTypeLoadBalancer)
}

// Service leaves the metrics out, since it may be public. existing is empty if there is none.
func (g Gateway) Service(existing *corev1.Service) *corev1ac.ServiceApplyConfiguration {
	port := corev1ac.ServicePort().WithName(portName).WithAppProtocol(string(cpv1.TLSProtocol)).
		WithProtocol(corev1.ProtocolTCP).WithPort(g.Spec.Port).WithTargetPort(intstr.FromString(portName))
	if g.ServiceType() == corev1.ServiceTypeNodePort {
		port.WithNodePort(g.Spec.Port)
	}
	spec := corev1ac.ServiceSpec().WithType(g.ServiceType()).WithIPFamilyPolicy(corev1.IPFamilyPolicyPreferDualStack).WithSelector(g.Family().Selector()).WithPorts(port)
	policy := g.Spec.Service.ExternalTrafficPolicy
	if g.ServiceType() == corev1.ServiceTypeLoadBalancer {
		// A load balancer that is in use keeps its policy, because some drop their connections when it changes.
		policy = cmp.Or(policy, existing.Spec.ExternalTrafficPolicy, corev1.ServiceExternalTrafficPolicyLocal)
	}
	if policy != "" && g.ServiceType() != corev1.ServiceTypeClusterIP {
		spec.WithExternalTrafficPolicy(policy)
	}
	if class := g.Spec.Service.LoadBalancerClass; class != "" {
		spec.WithLoadBalancerClass(class)
	}
	return corev1ac.Service(g.ObjectName(), g.Namespace).WithLabels(g.Spec.Service.Labels).WithLabels(g.Family().Labels()).
		WithAnnotations(g.Spec.Service.Annotations).WithOwnerReferences(g.Family().Reference()).WithSpec(spec)
}

// DisruptionBudget lets a node drain take one Pod at a time.
func (g Gateway) DisruptionBudget() *policyv1ac.PodDisruptionBudgetApplyConfiguration {
	return policyv1ac.PodDisruptionBudget(g.ObjectName(), g.Namespace).WithLabels(g.Family().Labels()).WithOwnerReferences(g.Family().Reference()).
		WithSpec(policyv1ac.PodDisruptionBudgetSpec().WithMaxUnavailable(intstr.FromInt32(1)).WithUnhealthyPodEvictionPolicy(policyv1.AlwaysAllow).
			WithSelector(metav1ac.LabelSelector().WithMatchLabels(g.Family().Selector())))
}

// ServiceAccount is the Pods' identity.
func (g Gateway) ServiceAccount() *corev1ac.ServiceAccountApplyConfiguration {
	return corev1ac.ServiceAccount(g.ObjectName(), g.Namespace).WithLabels(g.Family().Labels()).WithOwnerReferences(g.Family().Reference())
}

// Role reads the route table and nothing else.
func (g Gateway) Role() *rbacv1ac.RoleApplyConfiguration {
	return rbacv1ac.Role(g.ObjectName(), g.Namespace).WithLabels(g.Family().Labels()).WithOwnerReferences(g.Family().Reference()).
		WithRules(rbacv1ac.PolicyRule().WithAPIGroups("").WithResources("configmaps").WithResourceNames(g.ObjectName()).WithVerbs("list", "watch"))
}

// RoleBinding gives the Pods the Role.
func (g Gateway) RoleBinding() *rbacv1ac.RoleBindingApplyConfiguration {
	return rbacv1ac.RoleBinding(g.ObjectName(), g.Namespace).WithLabels(g.Family().Labels()).WithOwnerReferences(g.Family().Reference()).
		WithRoleRef(rbacv1ac.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("Role").WithName(g.ObjectName())).
		WithSubjects(rbacv1ac.Subject().WithKind(rbacv1.ServiceAccountKind).WithNamespace(g.Namespace).WithName(g.ObjectName()))
}
