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
func (o *Outcome) Problem(conditionType string, known ...*reasons.Explanation) (joined *reasons.Explanation) {
	for _, problem := range slices.Concat(o.problems[conditionType], known) {
		switch {
		case problem == nil:
		case joined == nil:
			joined = new(*problem)
		default:
			joined.Message += "\n" + problem.Message
		}
	}
	return joined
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
