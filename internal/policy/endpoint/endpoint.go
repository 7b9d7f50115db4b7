// Package endpoint decides which names a namespace gets on a gateway, and which address an endpoint keeps.
package endpoint

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// NamesOn returns the names that a control plane wants on a gateway, with its host first.
func NamesOn(gateway *cpv1.TrellisGateway, cp *cpv1.TrellisControlPlane, cluster string) []string {
	names := []string{cmp.Or(cp.Spec.Expose.Host, cluster+"."+cp.Namespace+"."+gateway.Spec.Domain)}
	for _, named := range cp.Spec.NamedCertificates {
		names = append(names, named.Names...)
	}
	return names
}

// EtcdNamesOn returns the names that a hosted etcd wants on a gateway, one for each of its first members.
func EtcdNamesOn(gateway *cpv1.TrellisGateway, e *cpv1.TrellisEtcd) (names []string) {
	for member := range world.EtcdNames {
		names = append(names, fmt.Sprintf("etcd-%d.%s", member, cmp.Or(e.Spec.Expose.Host, e.Name+"."+e.Namespace+"."+gateway.Spec.Domain)))
	}
	return names
}

// Allows reports whether a namespace with these labels may attach to a gateway.
func Allows(gateway *cpv1.TrellisGateway, namespace string, namespaceLabels labels.Set) bool {
	switch allowed := gateway.Spec.AllowedNamespaces; allowed.From {
	case cpv1.AllNamespaces:
		return true
	case cpv1.SelectedNamespaces:
		selector, err := metav1.LabelSelectorAsSelector(allowed.Selector)
		return err == nil && selector.Matches(namespaceLabels)
	default:
		return namespace == gateway.Namespace
	}
}

// Right is what a namespace may do with a name on a gateway.
type Right int

// The rights.
const (
	// Forbidden takes a route that has the name out of service.
	Forbidden Right = iota
	// KeepOnly lets a route that has the name keep it, and gives it to no other.
	KeepOnly
	// Granted lets a route have the name if it is free.
	Granted
)

// RightTo judges a name. All under <namespace>.<domain> are that namespace's alone, whatever has been granted.
func RightTo(gateway *cpv1.TrellisGateway, namespace, name string) Right {
	spec := gateway.Spec
	label, inDomain := strings.CutSuffix(name, "."+spec.Domain)
	if inDomain && strings.Contains(label, ".") {
		if strings.HasSuffix(label, "."+namespace) {
			return Granted
		}
		return Forbidden
	}
	holdsName := func(domain string) bool { return strings.HasSuffix("."+name, "."+domain) }
	var grant cpv1.NameGrant
	for _, g := range spec.NameGrants {
		if holdsName(g.Domain) && len(g.Domain) > len(grant.Domain) {
			grant = g
		}
	}
	listed := slices.ContainsFunc(spec.AllowedDomains, holdsName)
	switch {
	case grant.Namespace == namespace:
		return Granted
	case len(spec.AllowedDomains) > 0 && !listed && !inDomain:
		return Forbidden
	case grant.Namespace == "" && (listed || namespace == gateway.Namespace):
		return Granted
	default:
		return KeepOnly
	}
}

// IngressOf returns a load balancer's host names and IP addresses. A name comes first, since the addresses behind it may change.
func IngressOf(service *corev1.Service) []string {
	var names, addresses []string
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		if name := strings.ToLower(ingress.Hostname); network.IsName(name) {
			names = append(names, name)
		}
		if address := network.ParseAddress(ingress.IP); address.IsValid() {
			addresses = append(addresses, address.String())
		}
	}
	return append(names, addresses...)
}

// Problem returns nil if the gateway serves all of the wanted names.
func Problem(a world.Attachment, key types.NamespacedName, namespace string, wanted []string) *reasons.Explanation {
	if a.Gateway == nil {
		return reasons.Explain(cpv1.WaitingForGatewayReason,
			"TrellisGateway %s does not exist, or the manager's --namespace or --gateways leaves it out. Create it, or correct spec.expose.gatewayRef.", key)
	}
	switch missing := slices.IndexFunc(wanted, func(name string) bool { return !slices.Contains(a.Names, name) }); {
	case !network.IsName(wanted[0]):
		return reasons.Explain(cpv1.NetworkConflictReason, "%s is too long for a DNS name. Set spec.expose.host.", wanted[0])
	case !Allows(a.Gateway, namespace, a.NamespaceLabels):
		return reasons.Explain(cpv1.NamespaceNotAllowedReason,
			"TrellisGateway %s does not let namespace %s attach. Have its owner change spec.allowedNamespaces, or use another gateway.", key, namespace)
	case missing >= 0 && RightTo(a.Gateway, namespace, wanted[missing]) != Granted:
		return reasons.Explain(cpv1.HostNotAllowedReason,
			"TrellisGateway %s does not give this namespace the name %s. Choose one under %s.%s, or have the gateway's owner add it to spec.nameGrants.",
			key, wanted[missing], namespace, a.Gateway.Spec.Domain)
	case missing >= 0 && slices.Contains(a.Taken, wanted[missing]):
		return reasons.Explain(cpv1.HostTakenReason, "Another cluster has the name %s on TrellisGateway %s. Choose another.", wanted[missing], key)
	case missing >= 0 && slices.Contains(a.Gateway.Status.NamespacesAtLimit, namespace):
		return reasons.Explain(cpv1.RouteTableFullReason,
			"Namespace %s has used its share of the route table of TrellisGateway %s, so %s gets no route. Remove names that are not needed, or use another gateway.", namespace, key, wanted[missing])
	case missing >= 0:
		return reasons.Explain(cpv1.WaitingForGatewayReason, "TrellisGateway %s has no route for %s yet. Its Settled condition says what holds it.", key, wanted[missing])
	case conditions.GetReason(a.Gateway, clusterv1.AvailableCondition) == clusterv1.PausedReason:
		// Its Pods run on, and pausing a shared gateway must not stop the repairs of every cluster on it.
	case !conditions.IsTrue(a.Gateway, clusterv1.AvailableCondition):
		return reasons.Explain(cpv1.WaitingForGatewayReason, "TrellisGateway %s is not available. %s", key, conditions.GetMessage(a.Gateway, clusterv1.AvailableCondition))
	}
	return nil
}

// ChooseAddress keeps the address in use for as long as it is offered, or no other is.
func ChooseAddress(offered []string, inUse netip.Addr) netip.Addr {
	var usable []netip.Addr
	for _, text := range offered {
		if address := network.ParseAddress(text); address.IsValid() {
			usable = append(usable, address)
		}
	}
	if len(usable) == 0 || slices.Contains(usable, inUse) {
		return inUse
	}
	return usable[0]
}
