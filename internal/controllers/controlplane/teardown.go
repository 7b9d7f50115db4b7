package controlplane

import (
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/status"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

// teardownRecheck stands in for events, because workers are not watched.
const teardownRecheck = 3 * time.Second

// tearDown deletes all Machines together once the workers are gone. The garbage collector takes the rest.
func (r *reconciler) tearDown(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) (ctrl.Result, error) {
	key := client.ObjectKeyFromObject(cp)
	if !controllerutil.ContainsFinalizer(cp, cpv1.Finalizer) {
		r.forget(key, true)
		return ctrl.Result{}, nil
	}
	// Live, because the finalizer must not go while a Machine exists that the cache has yet to see.
	machines, workers, err := owned.Machines(ctx, r.live, cp)
	if err != nil {
		return ctrl.Result{}, errors.Join(err, r.reportUnknown(ctx, cp, cluster, err))
	}
	step := plan.TearDown(len(machines), workers, controllerutil.ContainsFinalizer(cp, metav1.FinalizerOrphanDependents))
	// The garbage collector takes the dependents of a foreground deletion at once, so none is made again.
	if step.Reason == cpv1.WaitingForWorkersDeletionReason && cluster != nil && !controllerutil.ContainsFinalizer(cp, metav1.FinalizerDeleteDependents) {
		return r.serveUntilDeleted(ctx, cp, cluster, step)
	}
	r.stopWatching(key)
	if step.Do == plan.Finalize {
		return ctrl.Result{}, r.edit(ctx, cp, func() { controllerutil.RemoveFinalizer(cp, cpv1.Finalizer) })
	}
	var errs []error
	if step.Do == plan.Abandon {
		for _, m := range machines {
			errs = append(errs, r.abandon(ctx, m))
		}
	}
	after := cp.DeepCopy()
	status.Count(after, owned.ClusterOf(cp), machines)
	condition.MarkPaused(after, cluster)
	status.Deleting(after, step)
	recordMetrics(after, nil)
	if err := errors.Join(append(errs, condition.Store(ctx, r.client, cp, after))...); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: teardownRecheck}, nil
}

// serveUntilDeleted looks after a cluster that runs on while its deletion waits, which may be for long.
// It changes no Machine, but keeps the endpoint and the kubeconfigs, reports health and takes snapshots.
func (r *reconciler) serveUntilDeleted(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster, step plan.Step) (ctrl.Result, error) {
	a, err := r.observe(ctx, r.cached, cp, cluster)
	if err != nil {
		return ctrl.Result{}, errors.Join(err, r.reportUnknown(ctx, cp, cluster, err))
	}
	u := upkeep{assessment: a}
	if a.OwnsCluster() {
		u.kubeconfigs, u.services, u.agent = r.keepKubeconfigs(ctx, a), r.keepServices(ctx, a), r.keepVirtual(ctx, a)
		// Only a live read may mark a cluster as initialised.
		if a.Record.Initialized {
			u.other = r.writeRecord(ctx, a, false)
		}
	}
	step.RecheckAfter = teardownRecheck
	return r.report(ctx, a, step, u, nil)
}

// abandon deletes a Machine without regard for etcd.
func (r *reconciler) abandon(ctx context.Context, m *clusterv1.Machine) error {
	if _, hooked := m.Annotations[kcpv1.PreTerminateHookCleanupAnnotation]; hooked {
		if err := r.release(ctx, m); err != nil {
			return err
		}
	}
	if !m.DeletionTimestamp.IsZero() {
		return nil
	}
	return r.delete(ctx, m)
}
