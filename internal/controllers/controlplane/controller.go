// Package controlplane reconciles TrellisControlPlanes. It holds the I/O; its subpackages decide.
package controlplane

import (
	"context"
	"errors"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/cluster-api/util/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/status"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// reconciler is built by Setup.
type reconciler struct {
	Options
	client       client.Client
	cached, live view
	applier      *apply.Applier
	events       condition.Events
	controller   controller.Controller
	// enqueue asks for a pass, from any goroutine.
	enqueue func(client.ObjectKey)

	workloads      *workload.Clusters
	etcd           *etcd.Monitor
	snapshots      *jobs.Runner[cpv1.SnapshotStatus]
	defragments    *jobs.Runner[string]
	keyTurns       jobs.Turns
	kubeadmConfigs *cabpk.Watch
	infrastructure *external.ObjectTracker
	memory         memory
	crowd          crowd
}

// Reconcile handles one TrellisControlPlane.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	result, err := r.dispatch(ctx, request.NamespacedName)
	if apply.IsStale(err) {
		return ctrl.Result{RequeueAfter: apply.StaleRetry}, nil
	}
	return result, err
}

func (r *reconciler) dispatch(ctx context.Context, key client.ObjectKey) (ctrl.Result, error) {
	cp, cluster, err := r.fetch(ctx, r.cached, key)
	if err != nil {
		return ctrl.Result{}, err
	}
	if cp == nil || r.WatchFilter != "" && !labels.HasWatchLabel(cp, r.WatchFilter) {
		r.forget(key, cp == nil)
		return ctrl.Result{}, nil
	}
	paused := condition.MarkPaused(cp.DeepCopy(), cluster)
	if paused {
		r.stopWatching(key)
	}
	// Even while paused, because clusterctl pauses a Cluster and then waits for the block to go.
	if err := r.keepMoveBlock(ctx, cp, paused); err != nil {
		return ctrl.Result{}, errors.Join(err, r.reportUnknown(ctx, cp, cluster, err))
	}
	switch {
	case paused:
		return ctrl.Result{}, r.reportUnwatched(ctx, cp, cluster, status.Paused)
	case !cp.DeletionTimestamp.IsZero():
		return r.tearDown(ctx, cp, cluster)
	case cluster == nil:
		r.stopWatching(key)
		return ctrl.Result{}, r.reportUnwatched(ctx, cp, cluster, status.NoCluster)
	case !controllerutil.ContainsFinalizer(cp, cpv1.Finalizer):
		return ctrl.Result{}, r.edit(ctx, cp, func() { controllerutil.AddFinalizer(cp, cpv1.Finalizer) })
	}
	return r.reconcile(ctx, cp, cluster)
}

// reconcile observes, decides, acts and reports. A step that changes anything
// is decided a second time, on what the API servers and etcd say right now.
func (r *reconciler) reconcile(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) (ctrl.Result, error) {
	a, err := r.observe(ctx, r.cached, cp, cluster)
	if err != nil {
		return ctrl.Result{}, errors.Join(err, r.reportUnknown(ctx, cp, cluster, err))
	}
	upkeep, hadTurn := r.keepUpInTurn(ctx, a)
	if !hadTurn {
		return r.report(ctx, a, plan.Next(a.State), upkeep, nil)
	}
	if a = upkeep.assessment; upkeep.vital != nil {
		return ctrl.Result{}, errors.Join(upkeep.vital, r.reportUnknown(ctx, cp, cluster, upkeep.vital))
	}
	step := plan.Next(a.State)
	if step.Acts() && r.defragments.Latest(client.ObjectKeyFromObject(cp)).Running {
		step = plan.Step{Do: plan.Wait, Blocker: plan.Blocker{Reason: cpv1.DefragmentingReason, Message: "Waiting for etcd's defragmentation to end."}}
	}
	if step.Acts() {
		if a, step, err = r.confirm(ctx, cp); err != nil {
			return ctrl.Result{}, errors.Join(err, r.reportUnknown(ctx, cp, cluster, err))
		}
	}
	return r.report(ctx, a, step, upkeep, r.act(ctx, a, step))
}

// fetch returns a nil control plane if it is gone, and a nil Cluster unless one owns it and refers to it.
func (r *reconciler) fetch(ctx context.Context, v view, key client.ObjectKey) (*cpv1.TrellisControlPlane, *clusterv1.Cluster, error) {
	cp := &cpv1.TrellisControlPlane{}
	if err := v.Get(ctx, key, cp); err != nil {
		return nil, nil, client.IgnoreNotFound(err)
	}
	name := owned.ClusterOf(cp)
	if name == "" {
		return cp, nil, nil
	}
	cluster := &clusterv1.Cluster{}
	if err := v.Get(ctx, client.ObjectKey{Namespace: cp.Namespace, Name: name}, cluster); err != nil {
		return cp, nil, client.IgnoreNotFound(err)
	}
	if owned.ControlPlaneOf(cluster) != cp.Name {
		return cp, nil, nil
	}
	return cp, cluster, nil
}

// edit is apply.Edit, for an object that may as well be gone.
func (r *reconciler) edit(ctx context.Context, object client.Object, change func()) error {
	return client.IgnoreNotFound(apply.Edit(ctx, r.client, object, change))
}

// stopWatching also ends the jobs, since a manual restore and a handover rely on a paused control plane leaving etcd alone.
func (r *reconciler) stopWatching(key client.ObjectKey) {
	r.snapshots.Forget(key)
	r.defragments.Forget(key)
	r.etcd.Forget(key)
	notes := r.memory.of(key)
	r.workloads.Forget(notes.watched)
	notes.watched = client.ObjectKey{}
}

// forget takes whether the control plane is gone. One that only has another watch filter should turn up in another manager.
func (r *reconciler) forget(key client.ObjectKey, isGone bool) {
	r.stopWatching(key)
	r.memory.forget(key)
	forgetMetrics(key, isGone)
}
