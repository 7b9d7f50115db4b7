// Package outcome sorts a pass's errors into those to return and those that only set the time of the next pass.
package outcome

import (
	"errors"
	"slices"
	"time"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
)

// Recheck covers the waits that no event ends, such as for a template or for a certificate's start date.
const Recheck = 10 * time.Second

// WaitError is something to report that is no failure.
type WaitError struct {
	Reason, Message string
	// RecheckAfter is zero if an event ends the wait.
	RecheckAfter time.Duration
}

func (e *WaitError) Error() string { return e.Message }

// Outcome is ready to use.
type Outcome struct {
	failures []error
	after    time.Duration
}

// Add returns a reason and message if err is worth showing.
func (o *Outcome) Add(err error) (reason, message string) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			if r, m := o.Add(part); reason == "" {
				reason, message = r, m
			} else if r != "" {
				message += "\n" + m
			}
		}
		return reason, message
	}
	waiting, isWait := errors.AsType[*WaitError](err)
	contested, isContested := errors.AsType[*apply.ContestedError](err)
	_, isTaken := errors.AsType[*apply.TakenError](err)
	switch {
	case err == nil:
		return "", ""
	case apply.IsStale(err):
		o.ComeBack(apply.StaleRetry)
		return "", ""
	case isWait:
		o.ComeBack(waiting.RecheckAfter)
		return waiting.Reason, err.Error()
	case isContested:
		o.ComeBack(contested.RetryAfter)
		return cpv1.WriteContestedReason, err.Error()
	case isTaken:
		o.ComeBack(Recheck)
		return cpv1.NameTakenReason, err.Error()
	default:
		o.failures = append(o.failures, err)
		return cpv1.WriteFailedReason, err.Error()
	}
}

// Mark sets a condition from err. A lost race leaves it as it was.
func (o *Outcome) Mark(on conditions.Setter, conditionType string, err error) {
	if reason, message := o.Add(err); reason != "" {
		condition.Mark(on, conditionType, false, reason, message)
	} else if err == nil {
		condition.Mark(on, conditionType, true, clusterv1.AvailableReason, "")
	}
}

// ComeBack keeps the soonest of the times that are set.
func (o *Outcome) ComeBack(times ...time.Duration) {
	times = slices.DeleteFunc(append(times, o.after), func(d time.Duration) bool { return d <= 0 })
	if len(times) > 0 {
		o.after = slices.Min(times)
	}
}

// Result is what Reconcile returns.
func (o *Outcome) Result() (reconcile.Result, error) {
	if err := errors.Join(o.failures...); err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: o.after}, nil
}
