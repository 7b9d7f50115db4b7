// Package kit holds what the four controllers share: the Reconcile wrapper, the watches, and the code that makes each write.
package kit

import (
	"context"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/cluster-api/controllers/external"
	capicontroller "sigs.k8s.io/cluster-api/util/controller"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/capi-trellis/trellis/internal/observe"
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

	mgr     manager.Manager
	queue   workqueue.TypedRateLimitingInterface[reconcile.Request]
	tracker *external.ObjectTracker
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
func (c *Controller) Watcher(requests handler.MapFunc, filters ...predicate.Predicate) observe.Watcher {
	return func(ctx context.Context, object client.Object) error {
		return c.tracker.Watch(ctrl.LoggerFrom(ctx), object, handler.EnqueueRequestsFromMapFunc(requests), filters...)
	}
}

// Run adds the controller to the manager. run makes one pass, and returns when to come back.
func (c *Controller) Run(ctx context.Context, concurrency int, run func(context.Context, client.ObjectKey) (time.Duration, error)) error {
	c.WatchesRawSource(source.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		c.queue = queue
		return nil
	}))
	c.WithOptions(controller.Options{MaxConcurrentReconciles: concurrency, ReconciliationTimeout: passTimeout})
	built, err := c.Build(ctx, reconcile.Func(func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		recheck, err := run(ctx, request.NamespacedName)
		if err != nil {
			c.queue.AddAfter(request, longestRetry)
			return reconcile.Result{}, err
		}
		return reconcile.Result{RequeueAfter: recheck}, nil
	}))
	c.tracker = &external.ObjectTracker{Controller: built, Cache: c.mgr.GetCache(), Scheme: c.mgr.GetScheme(), PredicateLogger: new(c.mgr.GetLogger())}
	return err
}
