package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/outcome"
)

func (r *reconciler) report(ctx context.Context, before, g *cpv1.TrellisGateway, p *pass, err error) (ctrl.Result, error) {
	s := &g.Status
	s.ObservedGeneration, s.Address, s.AvailableReplicas = g.Generation, p.address(g), new(p.deployment.Status.AvailableReplicas)
	if p.routes.Table != nil {
		s.Routes = new(int32(len(p.routes.Routes))) //nolint:gosec // The table is bounded.
		s.NamespacesAtLimit, s.NamesWithoutGrant = firstOf(p.routes.NoRoom), firstOf(p.routes.Ungranted)
	}
	if !p.ca.IsZero() {
		s.CACertificate = string(p.ca.CertificatePEM())
	}
	var out outcome.Outcome
	unavailable := p.unavailable(g)
	out.Mark(g, clusterv1.AvailableCondition, unavailable)
	reason, message := out.Add(errors.Join(err, p.full(), cmp.Or(unavailable, p.rollingOut(g))))
	condition.Mark(g, cpv1.SettledCondition, reason == "", cmp.Or(reason, cpv1.SettledReason), message)
	if g.DeletionTimestamp.IsZero() || len(p.routes.Routes) == 0 {
		condition.Mark(g, clusterv1.DeletingCondition, false, clusterv1.NotDeletingReason, "")
	} else {
		first := p.routes.Routes[0]
		condition.Mark(g, clusterv1.DeletingCondition, true, cpv1.InUseReason, fmt.Sprintf(
			"The gateway stays while it has routes, such as that of %s/%s. Delete those clusters and etcds.", first.Namespace, first.Cluster))
	}
	out.Add(condition.Store(ctx, r.client, before, g))
	if len(g.Spec.TLSRoutes.ParentRefs) > 0 {
		out.ComeBack(publishPeriod)
	}
	if g.Spec.AllowedNamespaces.From == cpv1.SelectedNamespaces && !r.Scope.ClusterWide {
		// Namespaces cannot be watched.
		out.ComeBack(outcome.Recheck)
	}
	return out.Result()
}

// address keeps the one in use while the load balancer still has it.
func (p *pass) address(g *cpv1.TrellisGateway) string {
	ingress := endpoint.IngressOf(&p.service)
	switch {
	case g.Spec.Address != "":
		return g.Spec.Address
	case p.service.Spec.Type == corev1.ServiceTypeClusterIP:
		return p.service.Spec.ClusterIP
	case slices.Contains(ingress, g.Status.Address):
		return g.Status.Address
	case len(ingress) > 0:
		// HostsFile needs an IP address, and those come last.
		return cmp.Or(firstAddress(ingress), ingress[0])
	default:
		return ""
	}
}

func firstAddress(ingress []string) string {
	if i := slices.IndexFunc(ingress, func(text string) bool { return endpoint.ParseAddress(text).IsValid() }); i >= 0 {
		return ingress[i]
	}
	return ""
}

func (p *pass) unavailable(g *cpv1.TrellisGateway) error {
	switch {
	case g.Status.Address == "" || p.service.Name == "":
		return &outcome.WaitError{Reason: cpv1.WaitingForAddressReason, Message: fmt.Sprintf(
			"Service %s has no address yet. If that lasts, read its events; without a load-balancer controller, use the type NodePort.", names.Gateway(g.Name))}
	case p.deployment.Status.AvailableReplicas == 0:
		return waitingForPods(g, "No Pod is available.")
	}
	return nil
}

func (p *pass) rollingOut(g *cpv1.TrellisGateway) error {
	s, want := p.deployment.Status, g.Spec.Replicas
	if s.ObservedGeneration != p.deployment.Generation || s.Replicas != want || s.UpdatedReplicas != want || s.AvailableReplicas != want {
		return waitingForPods(g, "Not every Pod is current and available.")
	}
	return nil
}

func waitingForPods(g *cpv1.TrellisGateway, fact string) error {
	return &outcome.WaitError{Reason: cpv1.WaitingForPodsReason, Message: fmt.Sprintf("%s If that lasts, read the Pods of Deployment %s.", fact, names.Gateway(g.Name))}
}

func (p *pass) full() error {
	if len(p.routes.NoRoom) == 0 {
		return nil
	}
	return &outcome.WaitError{Reason: cpv1.RouteTableFullReason, Message: fmt.Sprintf(
		"The route table has no room for more names in these namespaces: %s. Create another gateway for their new clusters.", strings.Join(firstOf(p.routes.NoRoom), ", "))}
}

// firstOf returns as many as a list in the status holds.
func firstOf(all []string) []string { return all[:min(len(all), 64)] }
