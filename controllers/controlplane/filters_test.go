package controlplane

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/event"

	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/policy/condition"
)

func TestWhichChangesOfAMachineStartAPass(t *testing.T) {
	failing := func(conditionType string) func(*clusterv1.Machine) {
		return func(m *clusterv1.Machine) { condition.Mark(m, conditionType, false, "Failed", "") }
	}
	for name, tc := range map[string]struct {
		providerID string
		change     func(*clusterv1.Machine)
		passes     bool
	}{
		"the phase":                   {"up", func(m *clusterv1.Machine) { m.Status.Phase = "Running" }, false},
		"Ready before the host is up": {"", failing(clusterv1.MachineReadyCondition), false},
		"Ready after":                 {"up", failing(clusterv1.MachineReadyCondition), true},
		"a health check before":       {"", failing(clusterv1.MachineOwnerRemediatedCondition), true},
		"an address":                  {"", func(m *clusterv1.Machine) { m.Status.Addresses = clusterv1.MachineAddresses{{Address: "a"}} }, true},
		"its deletion":                {"", func(m *clusterv1.Machine) { m.DeletionTimestamp = new(metav1.Now()) }, true},
	} {
		before := &clusterv1.Machine{Spec: clusterv1.MachineSpec{ProviderID: tc.providerID}}
		after := before.DeepCopy()
		after.ResourceVersion = "2"
		tc.change(after)
		NewWithT(t).Expect(kit.ChangeOf(relevantOfMachine).Update(event.UpdateEvent{ObjectOld: before, ObjectNew: after})).To(Equal(tc.passes), name)
	}
}
