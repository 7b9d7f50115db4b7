package plan

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestAForecastShowsEachHoldAndThenTheSteps(t *testing.T) {
	s := State{
		Replicas: 3, MaxSurge: 1, Initialized: true, JoinsRender: true, APIServerAnswers: true,
		Hold: &Blocker{Reason: "First"}, Etcd: Etcd{External: true, Blocker: &Blocker{Reason: "Second"}},
	}
	for _, name := range []string{"a", "b", "c"} {
		s.Machines = append(s.Machines, Machine{Name: name, Node: name, Hooked: true, Serving: name == "c", Failed: name != "c"})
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
