package controlplane

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/status"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/outcome"
)

// report writes the Machines' conditions and the status, and says when to come back.
func (r *reconciler) report(ctx context.Context, a *assess.Assessment, step plan.Step, u upkeep, actErr error) (ctrl.Result, error) {
	key := client.ObjectKeyFromObject(a.ControlPlane)
	sight, sightLasts := r.memory.of(key).sight(a)
	pass := status.Pass{Assessment: a, Step: step, Sight: sight}
	if watcher := r.etcd.Get(key); watcher != nil {
		watcher.SetEager(step.Do != plan.None && a.State.Halt == nil)
	}

	var out outcome.Outcome
	machines := make([]*clusterv1.Machine, len(a.Machines))
	for i := range a.Machines {
		machines[i] = pass.Machine(i)
	}
	after := a.ControlPlane.DeepCopy()
	condition.MarkPaused(after, a.Cluster)
	pass.Update(after, machines)
	if a.OwnsCluster() {
		out.Mark(after, cpv1.KubeconfigsAvailableCondition, u.kubeconfigs)
		out.Mark(after, cpv1.ServicesAvailableCondition, u.services)
		if a.Network.Advertise.IsValid() && sight != status.Starting {
			out.Mark(after, cpv1.AgentAvailableCondition, u.agent)
		}
	}
	out.ComeBack(r.keepSnapshots(ctx, a, after, &out), r.defragment(ctx, a, step), r.memory.of(key).servedRecheck())
	if reason, message := out.Add(errors.Join(actErr, u.other)); reason != "" {
		condition.Mark(after, cpv1.SettledCondition, false, reason, message)
	}
	r.store(ctx, pass, after, machines, &out)
	recordMetrics(after, a)

	out.ComeBack(append(a.Deadlines(), sightLasts, step.RecheckAfter)...)
	if step.Do != plan.None {
		out.ComeBack(outcome.Recheck)
	}
	return out.Result()
}

// store writes what has changed. In a crowd it holds mere progress back, though not its events.
func (r *reconciler) store(ctx context.Context, pass status.Pass, after *cpv1.TrellisControlPlane, machines []*clusterv1.Machine, out *outcome.Outcome) {
	before, key := pass.ControlPlane, client.ObjectKeyFromObject(after)
	notes, held, setback := r.memory.of(key), false, false
	holds := func(was, is conditions.Getter) bool {
		if reflect.DeepEqual(was, is) || !r.crowd.join(key) || notes.patience.left() <= 0 {
			return false
		}
		held = true
		return true
	}
	for i, m := range pass.Machines {
		worse := status.HasSetback(m.Machine, machines[i])
		if setback = setback || worse; worse || !pass.IsComing(i) || !holds(m.Machine, machines[i]) {
			out.Add(r.reportMachine(ctx, pass, m.Machine, machines[i]))
		}
	}
	announced := cmp.Or(notes.unwritten, before)
	if !setback && status.IsProgress(before, after) && holds(before, after) {
		notes.unwritten = after
		r.announce(ctx, announced, after)
	} else if err := condition.Store(ctx, r.client, before, after); err != nil {
		out.Add(err)
	} else {
		notes.unwritten = nil
		r.announce(ctx, announced, after)
	}
	out.ComeBack(notes.patience.note(held))
}

func (r *reconciler) reportMachine(ctx context.Context, pass status.Pass, before, after *clusterv1.Machine) error {
	const upToDate = clusterv1.MachineUpToDateCondition
	turned := after.DeletionTimestamp.IsZero() && conditions.IsFalse(after, upToDate) && conditions.GetMessage(after, upToDate) != conditions.GetMessage(before, upToDate)
	err := condition.Store(ctx, r.client, before, after)
	// Deleting a Machine makes this write stale, and no later pass would say why it was out of date.
	deleted := pass.Step.Machine == after.Name && (pass.Step.Do == plan.Delete || pass.Step.Do == plan.Remediate)
	if turned && (err == nil || deleted) {
		r.events.Announce(ctx, pass.ControlPlane, corev1.EventTypeNormal, clusterv1.NotUpToDateReason, "Machine "+after.Name+" is out of date:\n"+conditions.GetMessage(after, upToDate))
	}
	return err
}

// reportUnknown says that a pass ended before it could decide.
func (r *reconciler) reportUnknown(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster, cause error) error {
	if apply.IsStale(cause) {
		return nil
	}
	return r.reportUnwatched(ctx, cp, cluster, status.Failed(cause))
}

// reportUnwatched takes back all that was said of the cluster's health, in the conditions and in the metrics.
func (r *reconciler) reportUnwatched(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster, why status.Lapse) error {
	after := cp.DeepCopy()
	condition.MarkPaused(after, cluster)
	why.Mark(after)
	recordMetrics(after, nil)
	return condition.Store(ctx, r.client, cp, after)
}

// announce emits an event when a condition that needs a person turns bad, or bad in another way.
func (r *reconciler) announce(ctx context.Context, before, after *cpv1.TrellisControlPlane) {
	for _, c := range after.Status.Conditions {
		var bad bool
		switch c.Type {
		case cpv1.CertificatesExpiringCondition:
			bad = c.Status == metav1.ConditionTrue
		case configv1.CertificatesAvailableCondition, kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition,
			cpv1.ServicesAvailableCondition, cpv1.KubeconfigsAvailableCondition:
			bad = c.Status == metav1.ConditionFalse && c.Reason != clusterv1.NotAvailableReason
		case cpv1.SnapshotCurrentCondition:
			bad = c.Status == metav1.ConditionFalse && c.Reason != cpv1.WaitingForSnapshotReason
		case cpv1.EndpointAvailableCondition:
			// Waiting is the rule until it has worked.
			bad = c.Status == metav1.ConditionFalse && (!strings.HasPrefix(c.Reason, "Waiting") || conditions.IsTrue(before, c.Type))
		}
		if bad && c.Reason != conditions.GetReason(before, c.Type) {
			r.events.Announce(ctx, after, corev1.EventTypeWarning, c.Reason, c.Message)
		}
	}
}
