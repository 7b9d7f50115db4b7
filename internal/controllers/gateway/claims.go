package gateway

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/table"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

// claims includes control planes that are paused or being deleted, whose nodes still need the endpoint.
func (r *reconciler) claims(ctx context.Context, g *cpv1.TrellisGateway, stored routes.Table) ([]table.Claim, error) {
	var attached cpv1.TrellisControlPlaneList
	if err := r.cached.List(ctx, &attached, AttachedTo(g), client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("listing control planes: %w", err)
	}
	var claims []table.Claim
	for i := range attached.Items {
		cp := &attached.Items[i]
		// A restore strips the owner for a while.
		had, _ := stored.Get(routes.Key(cp.Namespace, cp.Name))
		cluster := cmp.Or(owned.ClusterOf(cp), had.Cluster)
		allowed, err := allows(ctx, r.Scope, g, cp.Namespace)
		if err != nil {
			return nil, err
		}
		// An owner reference may hold any text, and the table has no room for that.
		if cluster == "" || len(validation.IsValidLabelValue(cluster)) > 0 {
			continue
		}
		backends, err := r.backendsOf(ctx, client.ObjectKey{Namespace: cp.Namespace, Name: names.APIServerService(cluster)})
		if err != nil {
			return nil, err
		}
		wanted := endpoint.NamesOn(g, cp, cluster)
		claims = append(claims, judged(table.Claim{
			Namespace: cp.Namespace, ControlPlane: cp.Name, Cluster: cluster, Names: wanted, Backends: backends,
			Created: cp.CreationTimestamp.Time, InUse: cp.Status.Endpoint.Host == wanted[0],
		}, g, allowed))
	}
	ofEtcds, err := r.etcdClaims(ctx, g)
	return append(claims, ofEtcds...), err
}

// etcdClaims leads each name to its own member, and to any other while that one does not serve.
func (r *reconciler) etcdClaims(ctx context.Context, g *cpv1.TrellisGateway) (claims []table.Claim, err error) {
	if !r.Scope.HostedEtcd {
		return nil, nil
	}
	var attached cpv1.TrellisEtcdList
	if err := r.cached.List(ctx, &attached, AttachedTo(g), client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("listing TrellisEtcds: %w", err)
	}
	for i := range attached.Items {
		e := &attached.Items[i]
		allowed, err := allows(ctx, r.Scope, g, e.Namespace)
		if err != nil {
			return nil, err
		}
		for member, name := range endpoint.EtcdNamesOn(g, e) {
			c := table.Claim{
				Namespace: e.Namespace, Etcd: e.Name, Cluster: routes.OfEtcd(e.Namespace, e.Name, member).Cluster, Names: []string{name},
				Created: e.CreationTimestamp.Time, InUse: len(e.Status.Endpoints) > 0,
			}
			for _, name := range []string{names.EtcdMember(e.Name, member), names.EtcdClients(e.Name)} {
				var service corev1.Service
				if found, err := apply.Find(ctx, client.ObjectKey{Namespace: e.Namespace, Name: name}, &service, r.cached); err != nil {
					return nil, err
				} else if found && len(service.Spec.Ports) > 0 {
					at := netip.AddrPortFrom(endpoint.ParseAddress(service.Spec.ClusterIP), uint16(service.Spec.Ports[0].Port)) //nolint:gosec // The API server bounds it.
					c.Backends = append(c.Backends, endpoint.Backend{AddrPort: at, Ready: true})
				}
			}
			claims = append(claims, judged(c, g, allowed))
		}
	}
	return claims, nil
}

// judged sorts a claim's names by the namespace's rights.
func judged(c table.Claim, g *cpv1.TrellisGateway, allowed bool) table.Claim {
	for _, name := range c.Names {
		switch right := endpoint.RightTo(g, c.Namespace, name); {
		case !allowed || right == endpoint.Forbidden:
			c.Barred = append(c.Barred, name)
		case right == endpoint.KeepOnly:
			c.Ungranted = append(c.Ungranted, name)
		}
	}
	return c
}

// backendsOf checks the addresses again, since others than Trellis may have the right to write EndpointSlices.
func (r *reconciler) backendsOf(ctx context.Context, service client.ObjectKey) ([]endpoint.Backend, error) {
	var list discoveryv1.EndpointSliceList
	if err := r.cached.List(ctx, &list, client.MatchingFields{serviceIndex: service.String()}, client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("listing EndpointSlices: %w", err)
	}
	return slices.DeleteFunc(endpoint.BackendsOf(list.Items), func(b endpoint.Backend) bool {
		return r.Addresses.CheckBackend(ctx, service.Namespace, b.Addr()) != nil
	}), nil
}
