package kit

import (
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// Request returns one for a key, unless its name is empty.
func Request(key client.ObjectKey) []ctrl.Request {
	if key.Name == "" {
		return nil
	}
	return []ctrl.Request{{NamespacedName: key}}
}

// Requests lists objects from a cache, and returns a request for each.
func Requests(ctx context.Context, cached client.Reader, list client.ObjectList, options ...client.ListOption) (requests []ctrl.Request) {
	if err := cached.List(ctx, list, append(options, client.UnsafeDisableDeepCopy)...); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot list the objects that an event concerns")
	}
	_ = meta.EachListItem(list, func(item runtime.Object) error {
		if object, ok := item.(client.Object); ok {
			requests = append(requests, Request(client.ObjectKeyFromObject(object))...)
		}
		return nil
	})
	return requests
}

// Naming lists the objects in an object's namespace that an index ties to its name.
func Naming(index string, object client.Object) client.ListOption {
	return &client.ListOptions{Namespace: object.GetNamespace(), FieldSelector: fields.OneTermEqualSelector(index, object.GetName())}
}

// ChangeOf passes the updates that change an object's relevant fields, which are all of it that a pass reads.
func ChangeOf[T any, P objects.Pointer[T]](relevantFields func(T) T) predicate.Predicate {
	return predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		before, ok := e.ObjectOld.(P)
		after, alsoOK := e.ObjectNew.(P)
		return !ok || !alsoOK || !reflect.DeepEqual(relevantFields(*before), relevantFields(*after))
	}}
}

// MattersToClients drops changes of a gateway's counts.
var MattersToClients = ChangeOf(func(g cpv1.TrellisGateway) (relevant cpv1.TrellisGateway) {
	relevant.Generation = g.Generation
	relevant.Status = cpv1.TrellisGatewayStatus{
		Address: g.Status.Address, CACertificate: g.Status.CACertificate, NamespacesAtLimit: g.Status.NamespacesAtLimit,
		Conditions: Only(g.Status.Conditions, clusterv1.AvailableCondition),
	}
	return relevant
})

// Only returns the conditions of some types.
func Only(conditions []metav1.Condition, types ...string) (kept []metav1.Condition) {
	for _, c := range conditions {
		if slices.Contains(types, c.Type) {
			kept = append(kept, c)
		}
	}
	return kept
}

// ForRoutes wakes only the owners of entries that have changed, since a table may hold thousands. owner may return "".
func ForRoutes(owner func(routes.Route) string) handler.Funcs {
	type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]
	enqueueChanged := func(table, other client.Object, q queue) {
		unchanged := observe.TableIn(other)
		for key, value := range observe.TableIn(table) {
			if unchanged[key] == value {
				continue
			}
			if route, _ := observe.TableIn(table).Get(key); owner(route) != "" {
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
