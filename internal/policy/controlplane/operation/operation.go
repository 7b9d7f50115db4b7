// Package operation changes a cluster in stages. Machines are compared with each stage's
// Target, so the ordinary rules do every stage's rollout, and remediation goes on meanwhile.
package operation

import (
	"fmt"
	"slices"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Target is what nodes should have.
type Target struct {
	Spec cpv1.TrellisControlPlaneSpec
}

// Operation is one kind of change. One is open at a time.
type Operation struct {
	// Kind is stored in the record. Reason is that of the Settled condition between its stages.
	Kind, Reason string
	// Start returns one to open, or else what a request needs first. Both are zero if there is no request.
	Start func(a *assess.Assessment, machinesAreSettled bool) (Opening, Next)
	// Interrupts means that Start is also asked while an operation is open.
	Interrupts bool
	Stages     []Stage
}

// Opening is an operation that is to open. It is zero if its ID is empty.
type Opening struct {
	record.Operation
	// Prepare may be nil.
	Prepare Transition
}

// Transition changes the record that is about to be stored, and returns the writes that go with that.
type Transition func(*assess.Assessment, *record.Record) []policy.Write

// Stage is one part of an operation. Any of its functions may be nil.
type Stage struct {
	// Name is stored in the record.
	Name string
	// Applies is false for an operation that skips the stage.
	Applies func(record.Operation) bool
	// Alone means that the rules for Machines, snapshots and defragmentation rest.
	Alone bool
	// Target returns what nodes should have in this stage. It may change its argument, which is a copy.
	Target func(world.World, Target) Target
	// Needs returns the costly reads that Rules and Done still lack.
	Needs func(*assess.Assessment) world.Reads
	// Rules return the steps that only this stage may take. They come before any change of Machines.
	Rules []Rule
	// Done is asked once no rule acts and, unless the stage runs alone, every Machine has the Target and is healthy.
	// It returns nil if the stage is over, and else what it waits for.
	Done func(*assess.Assessment) *reasons.Explanation
	// The writes of Leave come before that of the record, and those of Enter after it.
	Enter, Leave Transition
}

// Rule returns a step, or a zero one.
type Rule func(*assess.Assessment) policy.Step

// Progress is where a cluster stands in the operations that Trellis knows.
type Progress struct {
	known []Operation
	// open is nil unless one is open, and stage is then the index of its stage.
	open  *Operation
	stage int
}

// ProgressOf fails for a record of a later Trellis, since nothing may be done in the middle of an operation that is not understood.
func ProgressOf(known []Operation, r record.Record) (Progress, error) {
	if r.Operation.Kind == "" {
		return Progress{known: known}, nil
	}
	for i, o := range known {
		if stage := slices.IndexFunc(o.Stages, func(s Stage) bool { return s.Name == r.Operation.Stage }); o.Kind == r.Operation.Kind && stage >= 0 {
			return Progress{known: known, open: &known[i], stage: stage}, nil
		}
	}
	return Progress{}, fmt.Errorf("the cluster is in stage %.64q of an operation of the kind %.64q, which this Trellis does not know: upgrade Trellis", r.Operation.Stage, r.Operation.Kind)
}

// WithTarget returns the World as if its spec asked for the open stage's Target.
func (p Progress) WithTarget(w world.World) world.World {
	if p.open == nil || p.open.Stages[p.stage].Target == nil {
		return w
	}
	cp := w.ControlPlane.DeepCopy()
	cp.Spec = p.open.Stages[p.stage].Target(w, Target{Spec: cp.Spec}).Spec
	w.ControlPlane = cp
	return w
}
