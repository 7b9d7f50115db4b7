package sim

import (
	"testing"

	"github.com/capi-trellis/trellis/test/sim/seeds"
)

var chosen = seeds.FromFlags(100)

func TestSimulation(t *testing.T) {
	chosen.Run(t, "sim", func() func(uint64) error { return NewRunner().Run })
}

func TestADeadMachineLeavesAnEndpointThatHasOnlyDeletedOnes(t *testing.T) {
	w := NewRunner().newModel(1)
	w.external, w.blind, w.source, w.managed, w.replicas, w.surge = false, false, absent, true, 3, 1
	if err := w.guarded(1, func() {
		w.settle()
		w.machines[1].off = true
		for i := range w.machines {
			w.machines[i].deleting = true
		}
		w.log("a host dies, and the user deletes every Machine")
		w.settle()
	}); err != nil {
		t.Error(err)
	}
}

func TestAVoterThatNoAddressTiesToItsMachineKeepsItsHost(t *testing.T) {
	w := NewRunner().newModel(1)
	w.external, w.blind, w.source, w.managed, w.replicas, w.surge = false, false, absent, false, 1, 1
	w.discovery = byOwnToken
	if err := w.guarded(1, func() {
		w.settle()
		// A Machine with an odd serial reports no address.
		w.replicas, w.made = 3, 2
		w.log("the user scales up")
		for len(w.machines) < 2 {
			w.step()
		}
		second, third := &w.machines[1], w.machines[1]
		for second.phase < voting {
			w.boot(second)
		}
		second.deleting, second.drained = true, true
		third.name, third.serial, w.made = "by-hand", 4, 4
		w.machines = append(w.machines, third)
		w.log("the user deletes the Machine that has just become a voter, and creates another")
		w.cache = w.clone()
		w.reconcile()
		w.settle()
	}); err != nil {
		t.Error(err)
	}
}
