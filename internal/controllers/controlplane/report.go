package controlplane

import (
	"context"
	"errors"
	"slices"
	"time"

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
)

const (
	// waitRecheck covers the waits that no event ends, such as for a template or for a certificate's start date.
	waitRecheck = 10 * time.Second
	// maxEventNote is the API server's limit.
	maxEventNote = 1024
)

// report writes the Machines' conditions and the status, and says when to come back.
func (r *reconciler) report(ctx context.Context, a *assess.Assessment, step plan.Step, u upkeep, actErr error) (ctrl.Result, error) {
	key := client.ObjectKeyFromObject(a.ControlPlane)
	sight, sightLasts := r.memory.of(key).sight(a)
	pass := status.Pass{Assessment: a, Step: step, Sight: sight}
	if watcher := r.etcd.Get(key); watcher != nil {
		watcher.SetEager(step.Do != plan.None && a.State.Halt == nil)
	}

	var out outcome
	machines := make([]*clusterv1.Machine, len(a.Machines))
	for i, m := range a.Machines {
		machines[i] = pass.Machine(i)
		out.add(r.reportMachine(ctx, a.ControlPlane, m.Machine, machines[i].DeepCopy()))
	}
	after := a.ControlPlane.DeepCopy()
	condition.MarkPaused(after, a.Cluster)
	pass.Update(after, machines)
	if len(a.Foreign) == 0 {
		out.mark(after, cpv1.KubeconfigsAvailableCondition, u.kubeconfigs)
		out.mark(after, cpv1.ServicesAvailableCondition, u.services)
	}
	if reason, message := out.add(errors.Join(actErr, u.other)); reason != "" {
		condition.Mark(after, cpv1.SettledCondition, false, reason, message)
	}
	if err := condition.Store(ctx, r.client, a.ControlPlane, after); err != nil {
		out.add(err)
	} else {
		r.announce(ctx, a.ControlPlane, after)
	}
	recordMetrics(a, after)

	out.comeBack(sightLasts, step.RecheckAfter, a.NextDeadline())
	if step.Do != plan.None {
		out.comeBack(waitRecheck)
	}
	if err := errors.Join(out.failures...); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: out.after}, nil
}

func (r *reconciler) reportMachine(ctx context.Context, cp *cpv1.TrellisControlPlane, before, after *clusterv1.Machine) error {
	const upToDate = clusterv1.MachineUpToDateCondition
	turned := conditions.IsFalse(after, upToDate) && conditions.GetMessage(after, upToDate) != conditions.GetMessage(before, upToDate)
	err := condition.Store(ctx, r.client, before, after)
	if err == nil && turned {
		r.event(ctx, cp, corev1.EventTypeNormal, clusterv1.NotUpToDateReason, "Machine "+after.Name+" is out of date:\n"+conditions.GetMessage(after, upToDate))
	}
	return err
}

// reportUnknown says that a pass ended before it could decide.
func (r *reconciler) reportUnknown(ctx context.Context, cp *cpv1.TrellisControlPlane, cause error) error {
	if apply.IsStale(cause) {
		return nil
	}
	after := cp.DeepCopy()
	condition.Mark(after, clusterv1.PausedCondition, false, clusterv1.NotPausedReason, "")
	condition.Set(after, metav1.Condition{
		Type: cpv1.SettledCondition, Status: metav1.ConditionUnknown, Reason: clusterv1.InspectionFailedReason, Message: cause.Error(),
	})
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
		}
		if bad && c.Reason != conditions.GetReason(before, c.Type) {
			r.event(ctx, after, corev1.EventTypeWarning, c.Reason, c.Message)
		}
	}
}

func (r *reconciler) event(ctx context.Context, cp *cpv1.TrellisControlPlane, eventType, reason, message string) {
	ctrl.LoggerFrom(ctx).Info(message, "reason", reason)
	// The action differs with the message, or the recorder would fold these into one series.
	action := reason + "/" + apply.Hash(message)
	r.events.Eventf(cp, nil, eventType, reason, action, "%s", condition.Shorten(message, maxEventNote))
}

// outcome sorts errors into those to return and those that only set the time of the next pass.
type outcome struct {
	failures []error
	after    time.Duration
}

// add returns a reason and message if err is worth showing.
func (o *outcome) add(err error) (reason, message string) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			if r, m := o.add(part); reason == "" {
				reason, message = r, m
			} else if r != "" {
				message += "\n" + m
			}
		}
		return reason, message
	}
	contested, isContested := errors.AsType[*apply.ContestedError](err)
	_, isTaken := errors.AsType[*takenError](err)
	switch {
	case err == nil:
		return "", ""
	case apply.IsStale(err):
		o.comeBack(apply.StaleRetry)
		return "", ""
	case errors.Is(err, errNotYet):
		return clusterv1.NotAvailableReason, err.Error()
	case isContested:
		o.comeBack(contested.RetryAfter)
		return cpv1.WriteContestedReason, err.Error()
	case isTaken:
		o.comeBack(waitRecheck)
		return cpv1.NameTakenReason, err.Error()
	default:
		o.failures = append(o.failures, err)
		return cpv1.WriteFailedReason, err.Error()
	}
}

func (o *outcome) mark(cp *cpv1.TrellisControlPlane, conditionType string, err error) {
	if reason, message := o.add(err); reason != "" {
		condition.Mark(cp, conditionType, false, reason, message)
	} else if err == nil {
		condition.Mark(cp, conditionType, true, clusterv1.AvailableReason, "")
	}
}

// comeBack keeps the soonest of the times that are set.
func (o *outcome) comeBack(times ...time.Duration) {
	times = slices.DeleteFunc(append(times, o.after), func(d time.Duration) bool { return d <= 0 })
	if len(times) > 0 {
		o.after = slices.Min(times)
	}
}
