// Package controlplane runs the passes of TrellisControlPlanes. It decides nothing: see internal/policy/controlplane.
package controlplane

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/source"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/jobs"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/controllers/internal/metrics"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/workload"
	"github.com/capi-trellis/trellis/internal/pass"
	decide "github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
)

// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes/status,verbs=patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes/finalizers,verbs=update
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisrecoveries,verbs=list;watch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisrecoveries/status,verbs=patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=clusters,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machines,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machines/status,verbs=patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machinepools;machinedeployments;machinesets;machinehealthchecks,verbs=list
// A rotation rolls the workers.
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machinedeployments,verbs=patch
// A bundle holds the workers' configs and templates, of whichever bootstrap provider.
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=*,verbs=get
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=kubeadmconfigs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=infrastructure.cluster.x-k8s.io,resources=*,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=get;list;watch
// Changing an object's owner references takes delete, where OwnerReferencesPermissionEnforcement is on.
// +kubebuilder:rbac:groups="",resources=secrets;configmaps;services,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=discovery.k8s.io,resources=endpointslices,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch

// Options configures the controller.
type Options struct {
	Concurrency int
	// DialEtcd reaches an external or a hosted etcd, on behalf of a namespace.
	DialEtcd func(namespace string) etcd.DialFunc
	// DialPod returns a dialer for a cluster's static Pods. It defaults to port-forwarding.
	DialPod func(cluster client.ObjectKey) etcd.DialFunc
}

type reconciler struct {
	*kit.Controller
	observer         *observe.ControlPlanes
	snapshots        *jobs.Runner[cpv1.SnapshotStatus]
	defragmentations *jobs.Runner[string]
	// recoveries has slots of its own, so that an outage never waits for scheduled snapshots.
	recoveries *jobs.Runner[world.ReadySnapshot]
	rewrites   *jobs.Runner[int]
}

// Setup adds the controller to a manager that was built with CacheOptions.
func Setup(ctx context.Context, mgr ctrl.Manager, management *observe.Management, o Options) error {
	workloads, err := workload.Setup(ctx, mgr, management.Secret, management.Shard.Name, o.Concurrency)
	if err != nil {
		return err
	}
	r := &reconciler{Controller: kit.NewController(mgr, "trellis-control-plane")}
	r.snapshots = jobs.NewRunner[cpv1.SnapshotStatus](ctx, jobs.SnapshotLimits, management.Now, r.Enqueue)
	r.defragmentations = jobs.NewRunner[string](ctx, jobs.DefragmentLimits, management.Now, r.Enqueue)
	r.recoveries = jobs.NewRunner[world.ReadySnapshot](ctx, jobs.SnapshotLimits, management.Now, r.Enqueue)
	r.rewrites = jobs.NewRunner[int](ctx, jobs.RewriteLimits, management.Now, r.Enqueue)
	r.observer = &observe.ControlPlanes{
		Management: management, Workloads: workloads, Etcd: management.NewMonitor(ctx, r.Enqueue), DialEtcd: o.DialEtcd, DialPod: o.DialPod,
		Changed: r.Enqueue, Watch: r.Watcher(r.forPart, changesPart), AddJobs: r.addJobs,
	}
	if err := r.watch(ctx, mgr.GetFieldIndexer()); err != nil {
		return fmt.Errorf("indexing for control planes: %w", err)
	}
	r.WatchesRawSource(source.Func(func(context.Context, workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
		metrics.Lead()
		return nil
	}))
	return r.Run(ctx, o.Concurrency, r.reconcile)
}

func (r *reconciler) reconcile(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
	s := &sink{r: r, source: &observe.ControlPlane{ControlPlanes: r.observer, Key: key}}
	s.Sink = kit.Sink{Writer: r.Writer, Owner: func() client.Object { return s.source.Latest.ControlPlane }, Workload: s.workload}
	recheck, err := pass.Run(ctx, s.source, decide.Decide, s)
	if err == nil && s.source.Latest.ControlPlane == nil {
		r.stopWatching(key)
		metrics.ForgetControlPlane(key, s.source.IsGone)
	}
	return recheck, err
}

func (r *reconciler) addJobs(key client.ObjectKey, w *world.World) {
	snapshot, defragmentation := r.snapshots.Latest(key), r.defragmentations.Latest(key)
	w.Snapshot, w.Stored = snapshot.Job, snapshot.Value
	w.Defragmentation, w.DefragmentedAny = defragmentation.Job, defragmentation.Value != ""
	recovery := r.recoveries.Latest(key)
	w.Recovery.Job, w.Recovery.Ready = recovery.Job, recovery.Value
	w.Keys.Rewrite = r.rewrites.Latest(key).Job
}

func (r *reconciler) stopWatching(key client.ObjectKey) {
	r.snapshots.Forget(key)
	r.defragmentations.Forget(key)
	r.recoveries.Forget(key)
	r.rewrites.Forget(key)
	r.observer.StopWatching(key)
}
