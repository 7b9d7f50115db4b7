package gateway

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/endpoint"
	"github.com/capi-trellis/trellis/util/reasons"
)

func (f *facts) status(out *policy.Outcome, tlsRoutes *reasons.Explanation) []policy.Object {
	g := f.Object.DeepCopy()
	condition.MarkPaused(g, nil)
	s := &g.Status
	s.ObservedGeneration, s.Address, s.AvailableReplicas = g.Generation, f.address(g), new(f.Deployment.Status.AvailableReplicas)
	s.Routes = new(int32(len(f.routes.Routes))) //nolint:gosec // The table is bounded.
	s.NamespacesAtLimit, s.NamesWithoutGrant = firstOf(f.routes.NoRoom), firstOf(f.routes.Ungranted)
	if !f.ca.IsZero() {
		s.CACertificate = string(f.ca.CertificatePEM())
	}
	unavailable := f.unavailable(g)
	out.Mark(g, clusterv1.AvailableCondition, unavailable)
	condition.MarkSettled(g, out.Problem("", tlsRoutes, f.full(), cmp.Or(unavailable, f.rollingOut(g))))
	if g.DeletionTimestamp.IsZero() {
		condition.Mark(g, clusterv1.DeletingCondition, false, clusterv1.NotDeletingReason, "")
	} else {
		first := f.routes.Routes[0]
		condition.Mark(g, clusterv1.DeletingCondition, true, cpv1.InUseReason, fmt.Sprintf(
			"The gateway stays while it has routes, such as that of %s/%s. Delete those clusters and etcds.", first.Namespace, first.Cluster))
	}
	return []policy.Object{policy.Keep(policy.StoreStatus{Before: f.Object, After: g})}
}

// address keeps the one in use while the load balancer still has it.
func (f *facts) address(g *cpv1.TrellisGateway) string {
	ingress := endpoint.IngressOf(&f.Service)
	switch {
	case g.Spec.Address != "":
		return g.Spec.Address
	case f.Service.Spec.Type == corev1.ServiceTypeClusterIP:
		return f.Service.Spec.ClusterIP
	case slices.Contains(ingress, g.Status.Address):
		return g.Status.Address
	case len(ingress) > 0:
		// HostsFile needs an IP address, and those come last.
		return ingress[max(slices.IndexFunc(ingress, func(text string) bool { return network.ParseAddress(text).IsValid() }), 0)]
	default:
		return ""
	}
}

func (f *facts) unavailable(g *cpv1.TrellisGateway) *reasons.Explanation {
	switch {
	case g.Status.Address == "" || f.Service.Name == "":
		return reasons.Explain(cpv1.WaitingForAddressReason,
			"Service %s has no address yet. If that lasts, read its events; without a load-balancer controller, use the type NodePort.", names.Gateway(g.Name))
	case f.Deployment.Status.AvailableReplicas == 0:
		return waitingForPods(g, "No Pod is available.")
	}
	return nil
}

func (f *facts) rollingOut(g *cpv1.TrellisGateway) *reasons.Explanation {
	s, want := f.Deployment.Status, g.Spec.Replicas
	if s.ObservedGeneration != f.Deployment.Generation || s.Replicas != want || s.UpdatedReplicas != want || s.AvailableReplicas != want {
		return waitingForPods(g, "Not every Pod is current and available.")
	}
	return nil
}

func waitingForPods(g *cpv1.TrellisGateway, fact string) *reasons.Explanation {
	return reasons.Explain(cpv1.WaitingForPodsReason, "%s If that lasts, read the Pods of Deployment %s.", fact, names.Gateway(g.Name))
}

func (f *facts) full() *reasons.Explanation {
	if len(f.routes.NoRoom) == 0 {
		return nil
	}
	return reasons.Explain(cpv1.RouteTableFullReason,
		"The route table has no room for more names in these namespaces: %s. Create another gateway for their new clusters.", strings.Join(firstOf(f.routes.NoRoom), ", "))
}

// firstOf returns as many as a list in the status holds.
func firstOf(all []string) []string { return all[:min(len(all), 64)] }
