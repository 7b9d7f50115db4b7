package sim

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
)

const (
	tick         = 5 * time.Second
	resyncPeriod = 10 * time.Minute
	stormyTicks  = 300
	maxCalmTicks = 3000
)

// Runner runs seeds, one at a time.
type Runner struct{ fixtures *fixtures }

// NewRunner returns a Runner.
func NewRunner() Runner { return Runner{newFixtures()} }

// Run takes a cluster from its creation, through edits and faults, to rest and deletion. An error holds the seed and every step.
func (r Runner) Run(seed uint64) error {
	w := r.newModel(seed)
	return w.guarded(seed, func() {
		w.storm()
		if w.chance(0.9) {
			w.calm()
			w.settle()
		}
		w.delete()
	})
}

func (r Runner) newModel(seed uint64) *model {
	w := &model{fixtures: r.fixtures, random: rand.New(rand.NewPCG(seed, 0)), state: &state{now: time.Now().Truncate(time.Hour), config: config{minor: 32}}}
	w.external, w.managed, w.scheduled = w.chance(0.4), w.chance(0.25), w.chance(0.25)
	if w.external {
		w.blind, w.source = w.chance(0.3), goodClient
	}
	w.early, w.discovery = w.chance(0.4), []discovery{byDefault, byDefault, byDefault, impatient, impatient, byOwnToken}[w.random.IntN(6)]
	w.chooseSize()
	w.log("external=%t blind=%t managed=%t scheduled=%t early=%t discovery=%d replicas=%d surge=%d", w.external, w.blind, w.managed, w.scheduled, w.early, w.discovery, w.replicas, w.surge)
	w.cache = w.clone()
	return w
}

// guarded turns a violation into an error.
func (w *model) guarded(seed uint64, run func()) (err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case violation:
			err = fmt.Errorf("seed %d: %s\n  %s\nseed %d: %s", seed, failure, strings.Join(w.trace, "\n  "), seed, failure)
		default:
			panic(fmt.Sprintf("seed %d: %v", seed, failure))
		}
	}()
	run()
	return nil
}

func (w *model) step() {
	w.now = w.now.Add(tick)
	for range 1 + len(w.machines)/2 {
		w.progress()
	}
	w.endJobs()
	w.frozen = max(w.frozen-1, 0)
	if w.frozen == 0 && w.chance(0.7) {
		w.cache = w.clone()
	}
	w.justElected = false
	w.reconcile()
}

func (w *model) storm() {
	w.faults = []float64{0, 0.1, 0.4, 1}[w.random.IntN(4)]
	edits, failures := 0.06*w.random.Float64(), 0.12*w.random.Float64()
	for range stormyTicks {
		if w.chance(edits) {
			w.edit()
		}
		if w.chance(failures) {
			w.fail()
		}
		w.step()
	}
}

func (w *model) settle() {
	for range maxCalmTicks {
		w.step()
		if w.isWhole() {
			w.checkRest()
			return
		}
	}
	r := &run{model: w}
	seen, _ := pass.Decide(context.Background(), r, r.decide, r.Observe(context.Background(), true))
	a, _, _ := controlplane.Policy{Library: r.library(), Operations: []operation.Operation{twoStages}}.Assess(seen)
	panic(violation(fmt.Sprintf("the cluster does not settle: %s\n  %+v\n  %+v", plan.Next(a.State).Message, w.machines, w.members)))
}

// isWhole reports whether the cluster is truly as the spec asks.
func (w *model) isWhole() bool {
	good := w.count(func(m *machine) bool {
		return w.serves(w.state, m) && m.phase == ready && !m.deleting && !m.failed && !m.schedulerDown && m.config == w.config && m.client == w.source && m.ca == w.firstCA
	})
	return good == w.replicas && len(w.machines) == good && (w.external || len(w.members) == good) && w.clusterInitialized && w.isTidy()
}

// isTidy reports whether all is done that changes no Machine.
func (w *model) isTidy() bool {
	isUnkempt := func(m *machine) bool { return m.ownerless || !m.nodeRef || m.patient || w.managed && !m.listed }
	isBloated := len(w.members) >= 3 && slices.ContainsFunc(w.members, func(m member) bool { return m.bloated }) && w.process.defragmentation.Failures == 0
	return w.count(isUnkempt) == 0 && len(w.parts) == 0 && !isBloated && !w.process.defragmentation.Running && w.isAligned() &&
		w.record.Operation.Kind == "" && w.record.Finished[twoStages.Kind] == w.annotations[requestAnnotation] &&
		(!w.scheduled || w.blind || w.process.stored.Key != "")
}

func (w *model) checkRest() {
	for i := range 10 {
		w.cache, w.process.due = w.clone(), w.now
		before := w.writes
		w.step()
		// The first passes may still catch up on what the cache hid.
		w.require(i < 5 || w.writes == before, 6, "a settled cluster is written to")
	}
}

func (w *model) delete() {
	w.faults, w.deleted, w.hasWorkers = 0.3, true, true
	w.log("the control plane is deleted")
	w.mend()
	for range maxCalmTicks {
		if !w.hasFinalizer {
			return
		}
		w.now, w.cache = w.now.Add(tick), w.clone()
		w.reconcile()
		w.hasWorkers = w.hasWorkers && w.chance(0.8)
		if m := w.someMachine(); m.isReleased() && w.chance(0.5) {
			w.destroy(m)
		}
	}
	panic(violation("the deletion does not end"))
}
