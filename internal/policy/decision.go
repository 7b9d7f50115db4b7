// Package policy holds what a decision is made of. The packages below it make every decision
// that Trellis takes, one for each kind, as a pure function of what was observed.
package policy

import (
	"slices"
	"time"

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
