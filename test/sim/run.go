package sim

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

const (
	tick         = 5 * time.Second
	stormyTicks  = 300
	maxCalmTicks = 3000
)

// Runner runs seeds, one at a time.
type Runner struct{ fixtures *fixtures }

// NewRunner returns a Runner.
func NewRunner() Runner { return Runner{newFixtures()} }

// Run takes a cluster from its creation, through edits and faults, to rest and deletion. An error holds the seed and every step.
func (r Runner) Run(seed uint64) (err error) {
	w := &world{fixtures: r.fixtures, random: rand.New(rand.NewPCG(seed, 0)), state: &state{now: time.Now().Truncate(time.Hour), config: config{minor: 32}}}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case violation:
			err = fmt.Errorf("seed %d (external=%t, blind=%t): %s\n  %s\nseed %d: %s", seed, w.external, w.blind, failure, strings.Join(w.trace, "\n  "), seed, failure)
		default:
			panic(fmt.Sprintf("seed %d: %v", seed, failure))
		}
	}()
	if w.external = w.chance(0.4); w.external {
		w.blind, w.source = w.chance(0.3), goodClient
	}
	w.chooseSize()
	w.cache = w.clone()
	w.log("replicas=%d surge=%d", w.replicas, w.surge)

	w.storm()
	if w.chance(0.9) {
		w.calm()
		w.settle()
	}
	w.delete()
	return nil
}

func (w *world) step() plan.Step {
	w.now = w.now.Add(tick)
	for range 1 + len(w.machines)/2 {
		w.progress()
	}
	if w.frozen = max(w.frozen-1, 0); w.frozen == 0 && w.chance(0.7) {
		w.cache = w.clone()
	}
	w.justElected = false
	return w.reconcile()
}

func (w *world) storm() {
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

func (w *world) settle() {
	var last plan.Step
	for range maxCalmTicks {
		if last = w.step(); last.Do == plan.None && w.isWhole() {
			w.checkRest()
			return
		}
	}
	panic(violation(fmt.Sprintf("the cluster does not settle: %s\n  %+v\n  %+v", last.Message, w.machines, w.members)))
}

// isWhole reports whether the cluster is truly as the spec asks.
func (w *world) isWhole() bool {
	good := w.count(func(m *machine) bool {
		return w.serves(w.state, m) && m.phase == ready && !m.deleting && !m.failed && !m.schedulerDown && m.config == w.config && m.client == w.source && m.ca == w.firstCA
	})
	return good == w.replicas && len(w.machines) == good && (w.external || len(w.members) == good) && w.clusterInitialized
}

func (w *world) checkRest() {
	for i := range 10 {
		w.cache = w.clone()
		before := w.writes
		step := w.step()
		// The first passes may still catch up on what the cache hid.
		w.require(i < 3 || w.writes == before && step.Do == plan.None, 5, "a settled cluster is written to")
	}
}

func (w *world) delete() {
	w.faults = 0.3
	w.log("the control plane is deleted")
	w.mend()
	workers := []string{"a worker"}
	for range maxCalmTicks {
		if w.tearDown(workers) {
			return
		}
		if w.chance(0.2) {
			workers = nil
		}
		if m := w.someMachine(); m.isReleased() && w.chance(0.5) {
			w.destroy(m)
		}
	}
	panic(violation("the deletion does not end"))
}
