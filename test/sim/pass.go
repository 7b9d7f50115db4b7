package sim

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// process is what a manager holds in memory. A crash wipes it.
type process struct {
	watched                   *probe.Target
	unlisted                  map[types.UID]time.Time
	snapshot, defragmentation world.Job
	// taking and defragmenting are the jobs that run, and stored is what the last snapshot stored.
	taking        policy.StartSnapshot
	defragmenting policy.StartDefragmentation
	stored        cpv1.SnapshotStatus
	// seen is the version of the cache in the last pass, and due when that pass asked to come back.
	seen int
	due  time.Time
}

// run is one pass. It is the source and the sink that pass.Run is given.
type run struct {
	*model
	// from is the state that is being observed, and management a copy of it from when that began.
	from, management *state
	latest           world.World
	decision         policy.Decision
	// isStepping is set from the first write of a step on. remediating means that this step has noted a remediation.
	isStepping, remediating, crashed bool
}

// reconcile runs a pass if an event or a timer calls for one, as the controller does.
func (w *model) reconcile() {
	if w.process.seen == w.cache.version && w.now.Before(w.process.due) {
		return
	}
	w.process.seen = w.cache.version
	r := &run{model: w}
	recheck, err := pass.Run(context.Background(), r, r.decide, r)
	switch {
	case r.crashed:
		w.process, w.cache, w.frozen = process{}, w.clone(), 0
	case err != nil:
		w.process.due = w.now
	default:
		w.process.due = w.now.Add(cmp.Or(recheck, resyncPeriod))
	}
}

// decide leaves out most of the reports, which are the costliest part of a pass. The model reads only one field of them.
func (r *run) decide(w world.World) policy.Decision {
	r.decision = controlplane.Policy{Library: r.library(), Operations: []operation.Operation{twoStages}}.Decide(w)
	if w.Record.Initialized == r.management.statusInitialized && !r.chance(0.01) {
		r.decision.Status = nil
	}
	return r.decision
}

// meanwhile lets the world move while a pass is under way.
func (w *model) meanwhile() {
	if w.chance(0.3) {
		w.progress()
	}
}

var errFault = errors.New("the request has failed")

// send makes one request. It may fail before or after it takes effect, or be followed by a crash.
func (r *run) send(what string, effect func()) error {
	r.writes++
	outcome := ""
	if r.chance(r.faults) {
		outcome = []string{", which fails", ", which takes effect and fails", ", and crashes"}[r.random.IntN(3)]
	}
	if r.faults == 1 || r.writes == r.crashAfter {
		outcome = ", and crashes"
	}
	r.log("TRELLIS: %s%s", what, outcome)
	if outcome != ", which fails" {
		effect()
	}
	r.crashed = outcome == ", and crashes"
	if outcome != "" {
		return errFault
	}
	return nil
}

// change is send for a write that the invariants are about.
func (r *run) change(c change, effect func()) error {
	if !r.isStepping {
		r.isStepping = true
		r.meanwhile()
	}
	c.message = strings.TrimSpace(c.message + " " + c.machine)
	if r.deleted {
		r.require(!r.hasWorkers, 1, "the API servers go before the workers")
		return r.send(c.message, effect)
	}
	r.checkBefore(r.management, r.latest.Workload, c)
	defer r.checkAfter(r.margins(), c)
	return r.send(c.message, effect)
}
