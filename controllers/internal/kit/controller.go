// Package kit holds what the four controllers share: the Reconcile wrapper, the watches, and the code that makes each write.
package kit

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	capicontroller "sigs.k8s.io/cluster-api/util/controller"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const (
	passTimeout = 2 * time.Minute
	// longestRetry caps the wait after failures, which Cluster API's rate limiter lets grow to a quarter of an hour.
	longestRetry = time.Minute
)

// Controller runs passes. Cluster API's builder allows each object one a second.
type Controller struct {
	*capicontroller.Builder
	Writer *Writer

	mgr   manager.Manager
	queue workqueue.TypedRateLimitingInterface[reconcile.Request]
	built controller.Controller
	// watched holds the kinds that a Watcher has added.
	watched sync.Map
}

// NewController takes the name under which events are reported.
func NewController(mgr manager.Manager, name string) *Controller {
	return &Controller{Builder: capicontroller.NewControllerManagedBy(mgr, mgr.GetLogger()), Writer: newWriter(mgr, name), mgr: mgr}
}

// Enqueue asks for a pass, from any goroutine that a pass has started.
func (c *Controller) Enqueue(key client.ObjectKey) {
	c.queue.Add(reconcile.Request{NamespacedName: key})
}

// Watcher returns a function that adds watches of kinds that are not known, or not installed, at the start.
// Upstream's ObjectTracker would drop the events of paused objects.
func (c *Controller) Watcher(requests handler.MapFunc, filters ...predicate.Predicate) observe.Watcher {
	return func(object client.Object) error {
		if _, isWatched := c.watched.LoadOrStore(object.GetObjectKind().GroupVersionKind().GroupKind(), true); isWatched {
			return nil
		}
		return c.built.Watch(source.Kind(c.mgr.GetCache(), object.DeepCopyObject().(client.Object), handler.EnqueueRequestsFromMapFunc(requests), filters...))
	}
}

// Run adds the controller to the manager. run makes one pass, and returns when to come back.
func (c *Controller) Run(ctx context.Context, concurrency int, run func(context.Context, client.ObjectKey) (time.Duration, error)) (err error) {
	c.WatchesRawSource(source.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		c.queue = queue
		return nil
	}))
	c.WithOptions(controller.Options{MaxConcurrentReconciles: concurrency, ReconciliationTimeout: passTimeout})
	c.built, err = c.Build(ctx, reconcile.Func(func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		recheck, err := run(ctx, request.NamespacedName)
		if err != nil {
			c.queue.AddAfter(request, longestRetry)
			return reconcile.Result{}, err
		}
		return reconcile.Result{RequeueAfter: recheck}, nil
	}))
	return err
}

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
func ChangeOf[T client.Object, R any](relevantFields func(T) R) predicate.Predicate {
	return predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		return !reflect.DeepEqual(relevantFields(e.ObjectOld.(T)), relevantFields(e.ObjectNew.(T)))
	}}
}

// SpecOrClusterChanged also passes an object that has been made anew.
var SpecOrClusterChanged = ChangeOf(func(o client.Object) string { return fmt.Sprint(o.GetUID(), o.GetGeneration(), owned.ClusterOf(o)) })

// Listing wakes the objects that an option lists, from a cache, for the object of an event.
func Listing(cached client.Reader, kind client.ObjectList, option func(client.Object) client.ListOption) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		return Requests(ctx, cached, kind.DeepCopyObject().(client.ObjectList), option(object))
	})
}

// MattersToClients drops changes of a gateway's counts.
var MattersToClients = ChangeOf(func(g *cpv1.TrellisGateway) (relevant cpv1.TrellisGateway) {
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
