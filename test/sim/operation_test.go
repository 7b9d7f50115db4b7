package sim

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
)

// settledWithRequest returns a cluster at rest, whose user has just asked for the test operation.
func settledWithRequest(runner Runner, seed uint64) *model {
	w := runner.newModel(seed)
	w.settle()
	w.requestOperation()
	return w
}

func TestAnOperationSurvivesACrashAfterEachWrite(t *testing.T) {
	g, runner := NewWithT(t), NewRunner()
	for seed := range min(max(chosen.Count()/100, 1), 8) {
		for crash, isOver := 1, false; !isOver; crash++ {
			w := settledWithRequest(runner, seed)
			made := w.made
			w.crashAfter = w.writes + crash
			g.Expect(w.guarded(seed, w.settle)).To(Succeed())
			g.Expect(w.record.Finished).To(HaveKeyWithValue(twoStages.Kind, w.annotations[requestAnnotation]))
			g.Expect(w.made-made).To(Equal(3*w.replicas), "one rollout for each stage, and one back to the spec")
			g.Expect(w.stored.Data).To(HaveKeyWithValue("formatVersion", "1"))
			isOver = w.writes < w.crashAfter
		}
	}
}

func TestAnOpenOperationStopsAManagerThatDoesNotKnowIt(t *testing.T) {
	g, w := NewWithT(t), settledWithRequest(NewRunner(), 1)
	for w.record.Operation.Kind == "" {
		w.step()
	}
	// A manager of format 1 refuses a record with any other formatVersion.
	g.Expect(w.stored.Data).To(HaveKeyWithValue("formatVersion", "2"))

	r := &run{model: w}
	_, d := pass.Decide(t.Context(), r, controlplane.Decide, r.Observe(t.Context(), true))
	g.Expect(d.Err).To(MatchError(ContainSubstring("upgrade Trellis")))
	g.Expect(d.Step.Writes).To(BeEmpty())
	g.Expect(d.Objects).To(HaveEach(HaveField("Writes", BeEmpty())))
}
