// Package quorum holds what the planners of stacked and hosted etcd have in common.
package quorum

// Voters counts the voting members of an etcd.
type Voters struct {
	// All counts every one, and Dependable those that serve and will go on serving.
	All, Dependable int
}

// Add counts one more.
func (v *Voters) Add(isDependable bool) {
	v.All++
	if isDependable {
		v.Dependable++
	}
}

// HaveQuorum reports whether the dependable ones are a majority.
func (v Voters) HaveQuorum() bool { return v.Dependable > v.All/2 }

// Step is a planner's answer.
type Step interface {
	// Acts reports whether it changes anything, and IsNone whether it does not even wait.
	Acts() bool
	IsNone() bool
}

// First returns the first step that acts, or else the first reason to wait. So a rule that waits does not keep a later one from acting.
func First[T any, S Step](among []T, step func(T) S) (first S) {
	for _, item := range among {
		next := step(item)
		if next.Acts() {
			return next
		}
		if first.IsNone() {
			first = next
		}
	}
	return first
}
