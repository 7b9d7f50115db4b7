// Package policy holds what a decision is made of. The packages below it make every decision
// that Trellis takes, one for each kind, as a pure function of what was observed.
package policy

import (
	"errors"
	"slices"
	"time"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// RecheckPeriod covers the waits that no event ends, such as for a template or for a certificate's start date.
const RecheckPeriod = 10 * time.Second

// Decision is all that is to be done about one object now.
type Decision struct {
	// Needs are reads that the world lacks. If there are any, nothing else of the decision counts.
	Needs world.Reads
	// Objects are safe to write at any time, on any reading.
	Objects []Object
	// Step is at most one change, which is taken only if a live read leads to it too.
	Step Step
	// Status returns the writes that report the pass, once it is known how the others went. It may be nil.
	Status func(*Outcome) []Object
	// Recheck is when time alone changes the decision, or zero.
	Recheck time.Duration
	// Err is a failure to observe, or to make sense of what was observed.
	Err error
}

// Object is the writes that keep one thing as it is wanted. They are made in order, until one fails.
type Object struct {
	// Condition is the one that reports a failure. It is empty for the Settled or Ready condition.
	Condition string
	Writes    []Write
}

// Keep returns an Object without a condition of its own.
func Keep(writes ...Write) Object { return Object{Writes: writes} }

// Step is one change. Its writes are made in order, and a crash after any of them is safe.
type Step struct {
	reasons.Explanation
	Writes []Write
	// Otherwise is taken if this step fails, so that a write which keeps failing holds up nothing that does not depend on it.
	Otherwise *Step
}

// Acts reports whether the step changes anything.
func (s Step) Acts() bool { return len(s.Writes) > 0 }

// Do returns a step without a reason, which shows in `trellis plan` and not in the Settled condition.
func Do(message string, writes ...Write) Step {
	return Step{Explanation: reasons.Explanation{Message: message}, Writes: writes}
}

// First returns the first of the steps that acts, with the others that act as its fallbacks.
func First(steps ...Step) (first Step) {
	for _, step := range slices.Backward(steps) {
		if !step.Acts() {
			continue
		}
		if first.Acts() {
			step.Otherwise = new(first)
		}
		first = step
	}
	return first
}

// Soonest returns the least of the times that are above zero, or zero.
func Soonest(times ...time.Duration) (soonest time.Duration) {
	for _, t := range times {
		if t > 0 && (soonest == 0 || t < soonest) {
			soonest = t
		}
	}
	return soonest
}

// Outcome is how the writes of a pass went. The zero value is ready to use.
type Outcome struct {
	// Acted means that a step was taken to its end.
	Acted bool
	// Recheck is the soonest that a write has asked to be tried again, or zero.
	Recheck time.Duration

	problems map[string][]*reasons.Explanation
	stale    []string
	failures []error
}

// Record notes the error of a write, under the condition that reports it.
func (o *Outcome) Record(conditionType string, err error) {
	problem, isExplained := errors.AsType[*reasons.Explanation](err)
	switch {
	case err == nil:
		return
	case errors.Is(err, world.ErrStale):
		o.stale, o.Recheck = append(o.stale, conditionType), time.Millisecond
		return
	case isExplained:
		o.Recheck = Soonest(o.Recheck, problem.RecheckAfter)
	default:
		o.failures = append(o.failures, err)
		problem = reasons.Explain(cpv1.WriteFailedReason, "%s", err)
	}
	if o.problems == nil {
		o.problems = map[string][]*reasons.Explanation{}
	}
	o.problems[conditionType] = append(o.problems[conditionType], problem)
}

// Problem joins what went wrong under a condition with what else is known to be wrong. It returns nil if nothing is.
func (o *Outcome) Problem(conditionType string, known ...*reasons.Explanation) *reasons.Explanation {
	return reasons.Join(slices.Concat(o.problems[conditionType], known)...)
}

// Mark sets a condition from Problem. A lost race leaves it as it was.
func (o *Outcome) Mark(on conditions.Setter, conditionType string, known ...*reasons.Explanation) {
	if problem := o.Problem(conditionType, known...); problem != nil {
		condition.Mark(on, conditionType, false, problem.Reason, problem.Message)
	} else if !slices.Contains(o.stale, conditionType) {
		condition.Mark(on, conditionType, true, clusterv1.AvailableReason, "")
	}
}

// Err joins the failures, which call for a retry with a growing wait.
func (o *Outcome) Err() error { return errors.Join(o.failures...) }
