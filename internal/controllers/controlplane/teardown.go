package controlplane

import (
	"context"
	"errors"
	"fmt"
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
	if !controllerutil.ContainsFinalizer(cp, cpv1.Finalizer) {
		return ctrl.Result{}, nil
	}
	machines, workers, err := r.remaining(ctx, cp)
	if err != nil {
		return ctrl.Result{}, err
	}
	step := plan.TearDown(len(machines), workers, controllerutil.ContainsFinalizer(cp, metav1.FinalizerOrphanDependents))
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
	condition.Mark(after, clusterv1.DeletingCondition, true, step.Reason, step.Message)
	condition.Mark(after, cpv1.SettledCondition, false, step.Reason, step.Message)
	if len(workers) == 0 {
		condition.Mark(after, clusterv1.AvailableCondition, false, clusterv1.NotAvailableReason, "The control plane is being deleted")
	}
	if err := errors.Join(append(errs, condition.Store(ctx, r.client, cp, after))...); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: teardownRecheck}, nil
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

// remaining reads live, because the finalizer must not go while a Machine exists that the cache has yet to see.
func (r *reconciler) remaining(ctx context.Context, cp *cpv1.TrellisControlPlane) (own []*clusterv1.Machine, workers []string, err error) {
	cluster := cp.Labels[clusterv1.ClusterNameLabel]
	if name := owned.ClusterOf(cp); name != "" {
		cluster = name
	}
	inCluster := []client.ListOption{client.InNamespace(cp.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster}}
	var machines clusterv1.MachineList
	if err := r.live.List(ctx, &machines, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing Machines: %w", err)
	}
	for i, m := range machines.Items {
		if _, isControlPlane := m.Labels[clusterv1.MachineControlPlaneLabel]; metav1.IsControlledBy(&m, cp) {
			own = append(own, &machines.Items[i])
		} else if !isControlPlane {
			workers = append(workers, "Machine "+m.Name)
		}
	}
	var pools clusterv1.MachinePoolList
	if err := r.live.List(ctx, &pools, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing MachinePools: %w", err)
	}
	for _, pool := range pools.Items {
		workers = append(workers, "MachinePool "+pool.Name)
	}
	return own, workers, nil
}
