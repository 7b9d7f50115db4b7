package sim

import (
	"cmp"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

const (
	// requestAnnotation holds the ID of the operation that the user asks for, and markAnnotation that of the last one whose own step was taken.
	requestAnnotation = "sim.test/request"
	markAnnotation    = "sim.test/mark"
)

// stageVariants is the API server flag that each stage gives the Machines.
var stageVariants = map[string]int{"First": 3, "Second": 4}

// twoStages is an operation that exists only here. Each stage replaces every Machine, and the second has a step of its own.
var twoStages = operation.Operation{
	Kind: "Test", Reason: "Testing",
	Start: func(a *assess.Assessment, machinesAreSettled bool) (opening operation.Opening, _ operation.Next) {
		if id := a.ControlPlane.Annotations[requestAnnotation]; id != a.Record.Finished["Test"] && machinesAreSettled {
			opening.ID = id
		}
		return opening, operation.Next{}
	},
	Stages: []operation.Stage{
		{Name: "First", Target: withVariantOf("First")},
		{Name: "Second", Target: withVariantOf("Second"), Rules: []operation.Rule{mark}},
	},
}

func withVariantOf(stage string) func(world.World, operation.Target) operation.Target {
	return func(_ world.World, t operation.Target) operation.Target {
		t.Spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = variantFlag(stageVariants[stage])
		return t
	}
}

func mark(a *assess.Assessment) policy.Step {
	id := a.Record.Operation.ID
	if a.ControlPlane.Annotations[markAnnotation] == id {
		return policy.Step{}
	}
	return policy.Do("Marking", policy.Change(a.ControlPlane, func(cp *cpv1.TrellisControlPlane) { metav1.SetMetaDataAnnotation(&cp.ObjectMeta, markAnnotation, id) }))
}

func (w *model) requestOperation() {
	w.annotations = labels.Merge(w.annotations, labels.Set{requestAnnotation: strconv.Itoa(w.version)})
	w.log("the user asks for an operation")
}

// target is what a new Machine should be made from.
func (s *state) target() config {
	c := s.config
	c.variant = cmp.Or(stageVariants[s.record.Operation.Stage], c.variant)
	return c
}

// checkStage requires that a stage ends only when every Machine has its Target, and that none is left out.
func (w *model) checkStage(next record.Record) {
	from, to := w.record.Operation.Stage, next.Operation.Stage
	if from == to {
		return
	}
	w.require(slices.Contains([]string{">First", "First>Second", "Second>"}, from+">"+to), 2, "the operation goes from stage %q to %q", from, to)
	w.require(w.count(func(m *machine) bool { return !m.lost && m.config != w.target() }) == 0, 2, "stage %q ends before every Machine has its target", from)
	w.require(from != "Second" || w.annotations[markAnnotation] == w.record.Operation.ID, 2, "stage Second ends before its own step")
}
