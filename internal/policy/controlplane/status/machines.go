package status

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
)

// Machine returns a copy of a Machine with the conditions that its control plane owns.
func (p Pass) Machine(from assess.Machine) *clusterv1.Machine {
	m, report := from.DeepCopy(), from.Report
	condition.Set(m, report.UpToDate())
	for _, c := range append(slices.Clone(report.Pods), report.Node) {
		if p.Contact == Plain || !conditions.Has(m, c.Type) {
			condition.Set(m, c)
		}
	}
	if c := report.Member; c != nil && (p.Contact == Plain && !p.EtcdPending || !conditions.Has(m, c.Type)) {
		condition.Set(m, *c)
	}

	const remediated = clusterv1.MachineOwnerRemediatedCondition
	switch state := from.State; {
	case state.Failed && state.Deleting:
		condition.Mark(m, remediated, false, kcpv1.KubeadmControlPlaneMachineRemediationMachineDeletingReason, "The Machine is being deleted")
	case state.Failed && p.Step.Do == plan.Wait && p.Contact != Starting:
		condition.Mark(m, remediated, false, kcpv1.KubeadmControlPlaneMachineRemediationDeferredReason, p.Step.Message)
	case !state.Deleting && conditions.IsTrue(m, clusterv1.MachineHealthCheckSucceededCondition) && conditions.IsFalse(m, remediated):
		// It recovered before its turn came.
		conditions.Delete(m, remediated)
	}
	return m
}

// summary is a condition of the control plane that sums up conditions of its Machines.
type summary struct {
	conditionType                string
	of                           []string
	yes, no, unknown, noMachines string
}

var summaries = []summary{
	{
		conditionType: clusterv1.MachinesReadyCondition, of: []string{clusterv1.MachineReadyCondition},
		yes: clusterv1.ReadyReason, no: clusterv1.NotReadyReason, unknown: clusterv1.ReadyUnknownReason, noMachines: clusterv1.NoReplicasReason,
	},
	{
		conditionType: clusterv1.MachinesUpToDateCondition, of: []string{clusterv1.MachineUpToDateCondition},
		yes: clusterv1.UpToDateReason, no: clusterv1.NotUpToDateReason, unknown: clusterv1.UpToDateUnknownReason, noMachines: clusterv1.NoReplicasReason,
	},
	{
		conditionType: kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthyCondition,
		of: []string{
			kcpv1.KubeadmControlPlaneMachineAPIServerPodHealthyCondition, kcpv1.KubeadmControlPlaneMachineControllerManagerPodHealthyCondition,
			kcpv1.KubeadmControlPlaneMachineSchedulerPodHealthyCondition, kcpv1.KubeadmControlPlaneMachineEtcdPodHealthyCondition,
		},
		yes:     kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthyReason,
		no:      kcpv1.KubeadmControlPlaneControlPlaneComponentsNotHealthyReason,
		unknown: kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthUnknownReason,
	},
}

func (p Pass) machinesSummary(cp *cpv1.TrellisControlPlane, machines []*clusterv1.Machine) {
	for _, s := range summaries {
		condition.Set(cp, s.over(machines))
	}
	if nodes := p.nodesWithoutMachine(); len(nodes) > 0 {
		const healthy = kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthyCondition
		condition.Mark(cp, healthy, false, kcpv1.KubeadmControlPlaneControlPlaneComponentsNotHealthyReason, strings.TrimSpace(fmt.Sprintf(
			"* No Machine has the control-plane Node %s. Restore the Machine, or shut the host down and delete the Node.\n%s",
			strings.Join(nodes, ", "), conditions.GetMessage(cp, healthy))))
	}
}

// nodesWithoutMachine returns nothing while a Machine is joining, since any Node may be its own.
func (p Pass) nodesWithoutMachine() []string {
	nodes := p.NodeNames()
	for _, m := range p.State.Machines {
		if m.Node == "" && !m.Queued {
			return nil
		}
		nodes = slices.DeleteFunc(nodes, func(node string) bool { return node == m.Node })
	}
	return nodes
}

// over words the condition as KCP does.
func (s summary) over(machines []*clusterv1.Machine) metav1.Condition {
	if len(machines) == 0 && s.noMachines != "" {
		return metav1.Condition{Type: s.conditionType, Status: metav1.ConditionTrue, Reason: s.noMachines}
	}
	merge := conditions.CustomMergeStrategy{MergeStrategy: conditions.DefaultMergeStrategy(conditions.ComputeReasonFunc(conditions.GetDefaultComputeMergeReasonFunc(s.no, s.unknown, s.yes)))}
	var each []*clusterv1.Machine
	for _, m := range machines {
		one := &clusterv1.Machine{ObjectMeta: m.ObjectMeta, Status: clusterv1.MachineStatus{Conditions: slices.Clone(m.Status.Conditions)}}
		if len(s.of) > 1 {
			_ = conditions.SetSummaryCondition(m, one, s.of[0], conditions.ForConditionTypes(s.of), conditions.IgnoreTypesIfMissing(s.of[1:])) // The options are valid.
		}
		each = append(each, one)
	}
	if c, err := conditions.NewAggregateCondition(each, s.of[0], conditions.TargetConditionType(s.conditionType), merge); err == nil {
		return *c
	}
	return metav1.Condition{Type: s.conditionType, Status: metav1.ConditionUnknown, Reason: s.unknown}
}
