package gateway

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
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
		allowed, err := Allows(ctx, r.cached, g, cp.Namespace)
		if err != nil {
			return nil, err
		}
		if cluster == "" {
			continue
		}
		var slices discoveryv1.EndpointSliceList
		service := client.ObjectKey{Namespace: cp.Namespace, Name: names.APIServerService(cluster)}
		if err := r.cached.List(ctx, &slices, client.MatchingFields{serviceIndex: service.String()}, client.UnsafeDisableDeepCopy); err != nil {
			return nil, fmt.Errorf("listing EndpointSlices: %w", err)
		}
		wanted := endpoint.NamesOn(g, cp, cluster)
		claims = append(claims, table.Claim{
			Namespace: cp.Namespace, ControlPlane: cp.Name, Cluster: cluster, Names: wanted, Barred: barred(g, cp.Namespace, allowed, wanted), Backends: endpoint.BackendsOf(slices.Items),
			Created: cp.CreationTimestamp.Time, InUse: cp.Status.Endpoint.Host == wanted[0],
		})
	}
	return claims, nil
}

func barred(g *cpv1.TrellisGateway, namespace string, allowed bool, wanted []string) (names []string) {
	for _, name := range wanted {
		if !allowed || !endpoint.AllowsName(g, namespace, name) {
			names = append(names, name)
		}
	}
	return names
}

// AttachedTo lists, from the cache, the control planes that ask for a gateway.
func AttachedTo(gateway client.Object) client.ListOption {
	return client.MatchingFields{gatewayIndex: client.ObjectKeyFromObject(gateway).String()}
}

// Allows reports whether a gateway lets a namespace attach.
func Allows(ctx context.Context, reader client.Reader, g *cpv1.TrellisGateway, namespace string) (bool, error) {
	var object corev1.Namespace
	if g.Spec.AllowedNamespaces.From == cpv1.SelectedNamespaces {
		if found, err := apply.Find(ctx, client.ObjectKey{Name: namespace}, &object, reader); !found {
			return false, err
		}
	}
	return endpoint.Allows(g, namespace, object.Labels), nil
}

// RouteOf returns a control plane's entry in a gateway's table, or a zero one.
func RouteOf(ctx context.Context, reader client.Reader, g *cpv1.TrellisGateway, cp *cpv1.TrellisControlPlane) (routes.Route, error) {
	var object corev1.ConfigMap
	if err := reader.Get(ctx, keyOf(desired.Gateway{TrellisGateway: g}), &object, client.UnsafeDisableDeepCopy); err != nil {
		return routes.Route{}, client.IgnoreNotFound(err)
	}
	route, _ := TableIn(&object).Get(routes.Key(cp.Namespace, cp.Name))
	return route, nil
}

// TableIn returns nil for an object that is not a route table.
func TableIn(object client.Object) routes.Table {
	if config, ok := object.(*corev1.ConfigMap); ok && config.Labels[desired.Label] != "" {
		return config.Data
	}
	return nil
}
