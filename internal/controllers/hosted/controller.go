// Package hosted reconciles TrellisEtcds. It holds the I/O; its subpackages decide.
package hosted

import (
	"context"
	"errors"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/labels"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// reconciler is built by Setup.
type reconciler struct {
	Options
	client       client.Client
	cached, live client.Reader
	secrets      secrets.Getter
	applier      *apply.Applier
	events       condition.Events
	etcd         *etcd.Monitor
	restores     *jobs.Runner[struct{}]
}

// Reconcile handles one TrellisEtcd.
func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	result, err := r.dispatch(ctx, request.NamespacedName)
	if apply.IsStale(err) {
		return ctrl.Result{RequeueAfter: apply.StaleRetry}, nil
	}
	return result, err
}

func (r *reconciler) dispatch(ctx context.Context, key client.ObjectKey) (ctrl.Result, error) {
	e := &cpv1.TrellisEtcd{}
	if found, err := apply.Find(ctx, key, e, r.cached); !found || r.WatchFilter != "" && !labels.HasWatchLabel(e, r.WatchFilter) {
		r.forget(key)
		return ctrl.Result{}, err
	}
	f := &facts{Etcd: desired.Etcd{TrellisEtcd: e.DeepCopy()}}
	if condition.MarkPaused(f.TrellisEtcd, nil) {
		r.forget(key)
		condition.MarkUnknown(f.TrellisEtcd, clusterv1.PausedReason, "Trellis is paused, and does not watch the members.", clusterv1.AvailableCondition, cpv1.SettledCondition)
		return ctrl.Result{}, condition.Store(ctx, r.client, e, f.TrellisEtcd)
	}
	if err := r.readUsers(ctx, f); err != nil {
		return ctrl.Result{}, err
	}
	_, allowed := e.Annotations[cpv1.AllowDeleteAnnotation]
	switch held, deleted := controllerutil.ContainsFinalizer(e, cpv1.EtcdFinalizer), !e.DeletionTimestamp.IsZero(); {
	case deleted && !held:
		r.forget(key)
		return ctrl.Result{}, nil
	case deleted && (allowed || f.Status.ControlPlane == ""):
		return ctrl.Result{}, client.IgnoreNotFound(apply.Edit(ctx, r.client, e, func() { controllerutil.RemoveFinalizer(e, cpv1.EtcdFinalizer) }))
	case !held:
		return ctrl.Result{}, apply.Edit(ctx, r.client, e, func() { controllerutil.AddFinalizer(e, cpv1.EtcdFinalizer) })
	}
	return r.reconcile(ctx, e, f)
}

// reconcile observes, decides, acts and reports. A step that changes anything
// is decided a second time, on what the API server and the members say right now.
func (r *reconciler) reconcile(ctx context.Context, before *cpv1.TrellisEtcd, f *facts) (ctrl.Result, error) {
	if err := r.readObjects(ctx, r.cached, f); err != nil {
		return ctrl.Result{}, err
	}
	upkeep := r.keepUp(ctx, f)
	r.readMembers(ctx, f, false)
	step := plan.Next(f.state())
	if step.Acts() {
		if err := r.confirm(ctx, before, f); err != nil {
			return ctrl.Result{}, err
		}
		step = plan.Next(f.state())
	}
	return r.report(ctx, before, f, step, errors.Join(r.act(ctx, f, step), upkeep))
}

func (r *reconciler) confirm(ctx context.Context, seen *cpv1.TrellisEtcd, f *facts) error {
	now := &cpv1.TrellisEtcd{}
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(seen), now); client.IgnoreNotFound(err) != nil {
		return err
	}
	if now.ResourceVersion != seen.ResourceVersion {
		return apply.ErrStale
	}
	if err := r.readObjects(ctx, r.live, f); err != nil {
		return err
	}
	r.readMembers(ctx, f, true)
	return nil
}

func (r *reconciler) forget(key client.ObjectKey) {
	r.etcd.Forget(key)
	r.restores.Forget(key)
}
