package sim

import "testing"

// withQueue runs a story about a new stacked cluster of three, whose Machines report their addresses.
func withQueue(t *testing.T, story func(*model)) {
	t.Helper()
	w := NewRunner().newModel(1)
	w.external, w.blind, w.source, w.managed, w.scheduled, w.replicas, w.surge = false, false, absent, true, false, 3, 1
	w.early, w.discovery = false, impatient
	w.cache = w.clone()
	if err := w.guarded(1, func() { story(w) }); err != nil {
		t.Error(err)
	}
}

func (w *model) stepUntil(what string, holds func() bool) {
	for i := 0; !holds(); i++ {
		if i == maxCalmTicks {
			panic(violation("the cluster does not settle: it never gets to " + what))
		}
		w.step()
	}
}

func (w *model) awaitQueue() {
	w.stepUntil("a queue", func() bool { return len(w.machines) == 3 && w.machines[2].phase == provisioned })
}

func TestAQueueWastesNoMachineWhereverTheManagerCrashes(t *testing.T) {
	for write := 1; write <= 50; write++ {
		withQueue(t, func(w *model) {
			w.crashAfter = write
			w.settle()
			w.require(w.made == 3, 6, "a crash after write %d has cost %d Machines", write, w.made-3)
		})
	}
}

func TestAQueuedHostThatHasGivenUpIsNotAdmitted(t *testing.T) {
	withQueue(t, func(w *model) {
		w.awaitQueue()
		w.partitioned = true
		w.log("the cluster is cut off for longer than kubeadm waits")
		until := w.now.Add(shortPatience + tick)
		w.stepUntil("that time", func() bool { return w.now.After(until) })
		w.mend()
		w.settle()
	})
}

func TestAQueueWhoseMembersVoteAndGetNoNodeIsUndone(t *testing.T) {
	withQueue(t, func(w *model) {
		w.stepUntil("two voters without Nodes", func() bool {
			for i := 1; i < len(w.machines); i++ {
				w.machines[i].neverRegisters = true
			}
			return w.count(func(m *machine) bool { return m.phase == voting }) == 2
		})
		w.settle()
	})
}
