// Package pass runs one pass over one object: observe, decide, confirm, execute. The controllers,
// the simulation and the trellis command all go through it. It chooses nothing itself.
package pass

import (
	"context"
	"errors"
	"time"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// maxReads is well above the rounds of costly reads that any decision asks for.
const maxReads = 10

// Source reads the world of one object. A failure to read is a fact of that world.
type Source[W any] interface {
	// Observe reads the caches, or with live set the API servers and etcd.
	Observe(ctx context.Context, live bool) W
	// Read returns a copy of a world with some costly reads added.
	Read(ctx context.Context, w W, reads world.Reads) W
}

// Sink makes one write.
type Sink interface {
	Write(ctx context.Context, write policy.Write) error
}

// Run returns when to come back, which is zero if only an event calls for that.
func Run[W any](ctx context.Context, source Source[W], decide func(W) policy.Decision, sink Sink) (time.Duration, error) {
	var out policy.Outcome
	_, d := Decide(ctx, source, decide, source.Observe(ctx, false))
	keep(ctx, sink, d.Objects, &out)
	if d.Step.Acts() {
		// A cache may be stale, so a step rests on a live read.
		_, d = Decide(ctx, source, decide, source.Observe(ctx, true))
		take(ctx, sink, d.Step, &out)
	}
	if d.Status != nil {
		keep(ctx, sink, d.Status(&out), &out)
	}
	out.Record("", d.Err)
	return policy.Soonest(d.Recheck, out.Recheck), out.Err()
}

// Decide decides until the decision rests on no read that has yet to be made, since one read may bring another step to the front.
func Decide[W any](ctx context.Context, source Source[W], decide func(W) policy.Decision, w W) (W, policy.Decision) {
	for range maxReads {
		d := decide(w)
		if d.Needs.IsZero() {
			return w, d
		}
		w = source.Read(ctx, w, d.Needs)
	}
	return w, policy.Decision{Err: errors.New("the decision keeps asking for more reads")}
}

// keep goes on after a write that another writer keeps undoing, since that object exists and is Trellis's.
func keep(ctx context.Context, sink Sink, objects []policy.Object, out *policy.Outcome) {
	for _, object := range objects {
		for _, write := range object.Writes {
			err := sink.Write(ctx, write)
			out.Record(object.Condition, err)
			problem, isExplained := errors.AsType[*reasons.Explanation](err)
			isOnlyContested := isExplained && problem.Reason == cpv1.WriteContestedReason && !errors.Is(err, policy.ErrMissing)
			if err != nil && !isOnlyContested {
				break
			}
		}
	}
}

// take ends with the first step that succeeds, or that shows the world to have moved on.
func take(ctx context.Context, sink Sink, step policy.Step, out *policy.Outcome) {
	for next := &step; next != nil && next.Acts(); next = next.Otherwise {
		var err error
		for _, write := range next.Writes {
			if try, isOptional := write.(policy.Try); isOptional {
				out.Record("", sink.Write(ctx, try.Write))
			} else if err = sink.Write(ctx, write); err != nil {
				break
			}
		}
		out.Record("", err)
		if err == nil {
			// Another step may have been waiting behind this one, and not every write brings an event.
			out.Acted, out.Recheck = true, time.Millisecond
		}
		if err == nil || errors.Is(err, world.ErrStale) {
			return
		}
	}
}
