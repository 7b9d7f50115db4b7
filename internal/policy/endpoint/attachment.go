// Package endpoint decides which names a namespace gets on a gateway, and which address an endpoint keeps.
package endpoint

import (
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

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
