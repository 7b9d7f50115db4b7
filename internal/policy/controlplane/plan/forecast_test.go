package plan

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/util/reasons"
)

func TestAForecastShowsEachHoldAndThenTheSteps(t *testing.T) {
	s := State{
		Replicas: 3, MaxSurge: 1, Initialized: true, ClusterInitialized: true, APIServerAnswers: true,
		BlocksMachines: &reasons.Explanation{Reason: "First"}, Etcd: Etcd{External: true, Unfit: &reasons.Explanation{Reason: "Second"}},
	}
	for _, name := range []string{"a", "b", "c"} {
		s.Machines = append(s.Machines, Machine{Name: name, Node: name, HasPreTerminateHook: true, Serving: name == "c", Failed: name != "c"})
	}
	var got []string
	for _, step := range Forecast(s) {
		if step.Do != Release {
			got = append(got, step.Reason+step.Machine)
		}
	}
	NewWithT(t).Expect(got).To(Equal([]string{"First", "Second", "RemediatingMachinea", "CreatingMachine", "RemediatingMachineb", "CreatingMachine"}))
	NewWithT(t).Expect(s.Machines).To(HaveEach(HaveField("Deleting", false)))
}
