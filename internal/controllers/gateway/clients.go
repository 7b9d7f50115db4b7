package gateway

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/scope"
)

// This file is for the controllers of what attaches to a gateway.

// AttachedTo lists, from the cache, the control planes or the etcds that ask for a gateway.
func AttachedTo(gateway client.Object) client.ListOption {
	return client.MatchingFields{gatewayIndex: client.ObjectKeyFromObject(gateway).String()}
}

// EtcdKeys returns where an etcd's routes are.
func EtcdKeys(e *cpv1.TrellisEtcd) (keys []string) {
	for member := range endpoint.EtcdNames {
		keys = append(keys, routes.OfEtcd(e.Namespace, e.Name, member).Key())
	}
	return keys
}

// Attachment reads what a gateway has given the routes under some keys.
func Attachment(ctx context.Context, reader client.Reader, s scope.Scope, key client.ObjectKey, namespace string, routeKeys ...string) (a endpoint.Attachment, err error) {
	if !s.Has(key.Namespace) || !s.Gateways {
		return a, nil
	}
	g, table := &cpv1.TrellisGateway{}, &corev1.ConfigMap{}
	if found, err := apply.Find(ctx, key, g, reader); !found {
		return a, err
	}
	if a.Allowed, err = allows(ctx, s, g, namespace); err != nil {
		return a, err
	}
	a.NoRoom = slices.Contains(g.Status.NamespacesAtLimit, namespace)
	a.Gateway, err = g, reader.Get(ctx, keyOf(desired.Gateway{TrellisGateway: g}), table, client.UnsafeDisableDeepCopy)
	for _, key := range routeKeys {
		route, _ := tableIn(table).Get(key)
		a.Names, a.Taken = append(a.Names, route.Names...), append(a.Taken, route.Taken...)
	}
	return a, client.IgnoreNotFound(err)
}

func allows(ctx context.Context, s scope.Scope, g *cpv1.TrellisGateway, namespace string) (bool, error) {
	var object corev1.Namespace
	if g.Spec.AllowedNamespaces.From == cpv1.SelectedNamespaces {
		if found, err := apply.Find(ctx, client.ObjectKey{Name: namespace}, &object, s.Reader); !found {
			return false, err
		}
	}
	return endpoint.Allows(g, namespace, object.Labels), nil
}

// tableIn returns nil for an object that is not a route table.
func tableIn(object client.Object) routes.Table {
	if config, ok := object.(*corev1.ConfigMap); ok && config.Labels[desired.Label] != "" {
		return config.Data
	}
	return nil
}

// ForRoutes wakes only the owners of entries that have changed, since a table may hold thousands. owner may return "".
func ForRoutes(owner func(routes.Route) string) handler.Funcs {
	type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]
	enqueueChanged := func(table, other client.Object, q queue) {
		unchanged := tableIn(other)
		for key, value := range tableIn(table) {
			if unchanged[key] == value {
				continue
			}
			if route, _ := tableIn(table).Get(key); owner(route) != "" {
				q.Add(ctrl.Request{NamespacedName: client.ObjectKey{Namespace: route.Namespace, Name: owner(route)}})
			}
		}
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { enqueueChanged(e.Object, nil, q) },
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { enqueueChanged(e.Object, nil, q) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
			enqueueChanged(e.ObjectOld, e.ObjectNew, q)
			enqueueChanged(e.ObjectNew, e.ObjectOld, q)
		},
	}
}

// MattersToClients drops changes of a gateway's counts.
var MattersToClients = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	digest := func(object client.Object) (out [5]string) {
		if g, ok := object.(*cpv1.TrellisGateway); ok {
			out = [5]string{g.Status.Address, g.Status.CACertificate, strings.Join(g.Status.NamespacesAtLimit, ","),
				conditions.GetReason(g, clusterv1.AvailableCondition), conditions.GetMessage(g, clusterv1.AvailableCondition)}
		}
		return out
	}
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || digest(e.ObjectOld) != digest(e.ObjectNew)
}}
