// Package operation changes a cluster in stages. Machines are compared with each stage's
// Target, so the ordinary rules do every stage's rollout, and remediation goes on meanwhile.
package operation

import (
	"fmt"
	"maps"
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
	// Requested returns the ID of the one that the user asks for, or "". Each ID runs once.
	Requested func(world.World) string
	Stages    []Stage
}

// Stage is one part of an operation. Any of its functions may be nil.
type Stage struct {
	// Name is stored in the record.
	Name string
	// Target returns what nodes should have in this stage. It may change its argument, which is a copy.
	Target func(world.World, Target) Target
	// Rules return the steps that only this stage may take. They come before any change of Machines.
	Rules []Rule
	// Done is asked once every Machine has the Target and is healthy. It returns nil if the stage is over, and else what it waits for.
	Done func(*assess.Assessment) *reasons.Explanation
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

// Next is what an operation wants now.
type Next struct {
	// Step is that of a stage's rule.
	Step policy.Step
	// Record is set if an operation is to open, to move on or to end.
	Record *record.Record
	// Why is nil unless the control plane is not settled for an operation's sake.
	Why *reasons.Explanation
}

// Next takes whether the Machines are as the Target asks, and healthy. Only then does an operation open or move on.
func (p Progress) Next(a *assess.Assessment, machinesAreSettled bool) Next {
	if p.open == nil {
		for _, o := range p.known {
			if id := o.Requested(a.World); id != "" && id != a.Record.Finished[o.Kind] && machinesAreSettled {
				return o.enter(a, id, 0)
			}
		}
		return Next{}
	}
	stage := p.open.Stages[p.stage]
	for _, rule := range stage.Rules {
		if step := rule(a); step.Acts() {
			return Next{Step: step, Why: reasons.Explain(p.open.Reason, "%s", step.Message)}
		}
	}
	if !machinesAreSettled {
		return Next{}
	}
	if stage.Done != nil {
		if waiting := stage.Done(a); waiting != nil {
			return Next{Why: waiting}
		}
	}
	return p.open.enter(a, a.Record.Operation.ID, p.stage+1)
}

// enter ends the operation if there is no such stage.
func (o Operation) enter(a *assess.Assessment, id string, stage int) Next {
	r := a.NextRecord(false)
	// The next stage replaces Machines that this one made, and that is progress.
	r.Operation, r.Replacements = record.Operation{}, record.Replacements{}
	if stage < len(o.Stages) {
		r.Operation = record.Operation{Kind: o.Kind, ID: id, Stage: o.Stages[stage].Name}
		return Next{Record: &r, Why: reasons.Explain(o.Reason, "Entering stage %s of %s %s", r.Operation.Stage, o.Kind, id)}
	}
	r.Finished = map[string]string{}
	maps.Copy(r.Finished, a.Record.Finished)
	r.Finished[o.Kind] = id
	return Next{Record: &r, Why: reasons.Explain(o.Reason, "Finishing %s %s", o.Kind, id)}
}
