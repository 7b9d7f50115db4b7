package operation

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Next is what operations want now.
type Next struct {
	// Needs are reads that the world lacks. If there are any, nothing else counts.
	Needs world.Reads
	// Step is that of a request or of a stage's rule. Advance opens an operation, moves it on or ends it.
	Step, Advance policy.Step
	// Looks starts a job that changes nothing in the cluster, and so needs no live read.
	Looks policy.Step
	// Why is nil unless the control plane is not settled for an operation's sake.
	Why *reasons.Explanation
	// Alone is as for a Stage. Why is then set.
	Alone bool
}

// Next takes whether the Machines are as the Target asks, and healthy.
func (p Progress) Next(a *assess.Assessment, machinesAreSettled bool) Next {
	for _, o := range p.known {
		if p.open != nil && !o.Interrupts {
			continue
		}
		opening, next := o.Start(a, machinesAreSettled)
		if opening.ID != "" {
			r := a.Record
			r.Operation = opening.Operation
			return o.enter(a, r, opening.Prepare, 0, next.Alone)
		}
		if !next.IsZero() {
			return next
		}
	}
	if p.open == nil {
		return Next{}
	}
	return p.nextInStage(a, machinesAreSettled)
}

func (p Progress) nextInStage(a *assess.Assessment, machinesAreSettled bool) Next {
	stage := p.open.Stages[p.stage]
	if stage.Needs != nil {
		if needs := stage.Needs(a); !needs.IsZero() {
			return Next{Needs: needs}
		}
	}
	for _, rule := range stage.Rules {
		if step := rule(a); step.Acts() {
			return Next{Step: step, Why: reasons.Explain(p.open.Reason, "%s", step.Message), Alone: stage.Alone}
		}
	}
	if !machinesAreSettled && !stage.Alone {
		return Next{}
	}
	if stage.Done != nil {
		if waiting := stage.Done(a); waiting != nil {
			return Next{Why: waiting, Alone: stage.Alone}
		}
	}
	r := a.Record
	if !stage.Alone {
		r = a.NextRecord(false)
	}
	return p.open.enter(a, r, stage.Leave, p.stage+1, stage.Alone)
}

// enter goes to the first stage from an index on that applies, and ends the operation if there is none.
func (o Operation) enter(a *assess.Assessment, r record.Record, leave Transition, from int, alone bool) Next {
	// The next stage replaces Machines that this one made, and that is progress.
	r.Operation.Kind, r.Replacements = o.Kind, record.Replacements{}
	before, id := leave.on(a, &r), r.Operation.ID
	var after []policy.Write
	why := reasons.Explain(o.Reason, "Finishing %s %s", o.Kind, id)
	if i := slices.IndexFunc(o.Stages[from:], func(s Stage) bool { return s.Applies == nil || s.Applies(r.Operation) }); i >= 0 {
		stage := o.Stages[from+i]
		r.Operation.Stage = stage.Name
		after, why = stage.Enter.on(a, &r), reasons.Explain(o.Reason, "Entering stage %s of %s %s", stage.Name, o.Kind, id)
	} else {
		r.Operation, r.Finished = record.Operation{}, labels.Merge(r.Finished, labels.Set{o.Kind: id})
	}
	step := policy.Step{Explanation: *why}
	// Without the record's write, nothing would show what the others have begun.
	if stored := desired.WriteRecord(a, r); stored.Acts() {
		step.Writes = slices.Concat(before, stored.Writes, []policy.Write{policy.Announce{Explanation: *why}}, after)
	}
	return Next{Advance: step, Why: why, Alone: alone}
}

func (t Transition) on(a *assess.Assessment, r *record.Record) []policy.Write {
	if t == nil {
		return nil
	}
	return t(a, r)
}

// IsZero reports whether there is nothing to read, to do or to wait for.
func (n Next) IsZero() bool { return n.Why == nil && n.Needs.IsZero() }
