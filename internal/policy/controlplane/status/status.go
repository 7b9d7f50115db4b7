// Package status computes the status of a control plane and the conditions of its Machines. It does no I/O.
package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/collections"
	"sigs.k8s.io/cluster-api/util/conditions"
	capiversion "sigs.k8s.io/cluster-api/util/version"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world/record"
)

const (
	// FirstContactTime is how long a new process gets to connect before it reports a cluster as lost.
	FirstContactTime = 30 * time.Second
	// contactGrace is how long Machines keep their last health without contact, as with KCP.
	contactGrace = 5 * time.Minute
)

// Contact says how to report a workload cluster that cannot be read.
type Contact int

// The states of contact.
const (
	// Plain reports what was seen, or that nothing was.
	Plain Contact = iota
	// Interrupted keeps the Machines' last health, because contact was lost only recently.
	Interrupted
	// Starting keeps every judgement, because this process has yet to make contact.
	Starting
)

// ContactOf also returns how long that state lasts, or zero.
func ContactOf(a *assess.Assessment) (Contact, time.Duration) {
	switch c := a.Contact; {
	case a.Workload != nil || !a.State.Initialized:
		return Plain, 0
	case a.Record.Operation.Stage == record.FenceStage || a.Record.Operation.Stage == record.SeedStage:
		// The hosts that the last judgement was about are gone.
		return Plain, 0
	case !c.Ever && c.Watched < FirstContactTime:
		return Starting, FirstContactTime - c.Watched
	case c.Lost < contactGrace:
		return Interrupted, contactGrace - c.Lost
	default:
		return Plain, 0
	}
}

// Pass is the outcome of one reconcile.
type Pass struct {
	*assess.Assessment
	Step    plan.Step
	Contact Contact
}

// Update writes the outcome into a control plane's status. machines carry their new conditions.
func (p Pass) Update(cp *cpv1.TrellisControlPlane, machines []*clusterv1.Machine) {
	Count(cp, p.Cluster.Name, machines)
	if p.Record.Initialized {
		cp.Status.Initialization.ControlPlaneInitialized = new(true)
		condition.Mark(cp, kcpv1.KubeadmControlPlaneInitializedCondition, true, kcpv1.KubeadmControlPlaneInitializedReason, "")
	} else if !p.State.Initialized {
		condition.Mark(cp, kcpv1.KubeadmControlPlaneInitializedCondition, false, kcpv1.KubeadmControlPlaneNotInitializedReason, "")
	}
	isDeleted := !cp.DeletionTimestamp.IsZero()
	if isDeleted {
		condition.Mark(cp, clusterv1.DeletingCondition, true, p.Step.Reason, p.Step.Message)
	} else {
		condition.Mark(cp, clusterv1.DeletingCondition, false, clusterv1.NotDeletingReason, "")
	}
	cp.Status.Rotation = p.Record.Rotation.Status()
	p.certificates(cp)
	p.endpoint(cp)
	p.machinesSummary(cp, machines)
	p.progress(cp)
	p.lastRemediation(cp)
	p.bootstrapData(cp)

	undecided := p.Contact == Starting || p.EtcdPending
	if !undecided || !conditions.Has(cp, p.EtcdCondition.Type) {
		condition.Set(cp, p.EtcdCondition)
	}
	if !undecided || isDeleted || !conditions.Has(cp, cpv1.SettledCondition) {
		// The time for which it has not settled starts when the gate opens.
		if plan.IsGate(conditions.GetReason(cp, cpv1.SettledCondition)) && !p.Step.IsAtRest() {
			conditions.Delete(cp, cpv1.SettledCondition)
		}
		condition.Mark(cp, cpv1.SettledCondition, p.Step.Do == plan.None, cmp.Or(p.Step.Reason, cpv1.SettledReason), p.Step.Message)
	} else if conditions.GetReason(cp, cpv1.SettledCondition) == clusterv1.PausedReason {
		condition.MarkUnknown(cp, clusterv1.ConnectionDownReason, "The pause has ended, and Trellis is connecting to the cluster.", cpv1.SettledCondition)
	}
	if p.Contact == Plain || p.isEtcdDown() || !conditions.Has(cp, clusterv1.AvailableCondition) {
		p.available(cp)
	}
}

// Count sets the selector, the replica counts and the versions.
func Count(cp *cpv1.TrellisControlPlane, cluster string, machines []*clusterv1.Machine) {
	count := func(conditionType string) *int32 {
		var n int32
		for _, m := range machines {
			if conditionType == "" || conditions.IsTrue(m, conditionType) {
				n++
			}
		}
		return &n
	}
	s := &cp.Status
	s.ObservedGeneration = cp.Generation
	s.Selector = collections.ControlPlaneSelectorForCluster(cluster).String()
	s.Replicas, s.ReadyReplicas = count(""), count(clusterv1.MachineReadyCondition)
	s.AvailableReplicas, s.UpToDateReplicas = count(clusterv1.MachineAvailableCondition), count(clusterv1.MachineUpToDateCondition)

	byVersion := map[string]int32{}
	for _, m := range machines {
		// As with KCP, an upgrade is not over while an image still has the old kubelet.
		byVersion[cmp.Or(ptr.Deref(m.Status.NodeInfo, corev1.NodeSystemInfo{}).KubeletVersion, m.Spec.Version)]++
	}
	delete(byVersion, "")
	s.Versions, s.Version = nil, ""
	for _, version := range slices.SortedFunc(maps.Keys(byVersion), compareVersions) {
		s.Versions = append(s.Versions, clusterv1.StatusVersion{Version: version, Replicas: byVersion[version]})
		s.Version = s.Versions[0].Version
	}
}

func compareVersions(a, b string) int {
	first, _ := semver.ParseTolerant(a)
	second, _ := semver.ParseTolerant(b)
	return cmp.Or(capiversion.Compare(first, second, capiversion.WithBuildTags()), cmp.Compare(a, b))
}

func (p Pass) isEtcdDown() bool {
	return slices.Contains([]string{cpv1.EtcdNoQuorumReason, cpv1.EtcdAlarmReason, cpv1.EtcdDataLostReason}, p.EtcdCondition.Reason)
}

func (p Pass) available(cp *cpv1.TrellisControlPlane) {
	var why string
	switch {
	case !p.State.Initialized:
		why = "kubeadm init has not succeeded yet"
	case p.isEtcdDown():
		why = p.EtcdCondition.Message
	case !p.State.APIServerAnswers:
		why = "No API server answers"
	case !slices.ContainsFunc(p.State.Machines, func(m plan.Machine) bool { return m.Serving }):
		why = "No Machine has all of its control-plane Pods ready"
	default:
		condition.Mark(cp, clusterv1.AvailableCondition, true, clusterv1.AvailableReason, "")
		return
	}
	condition.Mark(cp, clusterv1.AvailableCondition, false, clusterv1.NotAvailableReason, why)
}

// progress sets the conditions that core passes on to the Cluster, with what holds them up.
func (p Pass) progress(cp *cpv1.TrellisControlPlane) {
	mark := func(conditionType string, active bool, reason, idleReason, message string) {
		if !active {
			condition.Mark(cp, conditionType, false, idleReason, "")
			return
		}
		if p.Step.Do == plan.Wait {
			message += "\n" + p.Step.Message
		}
		condition.Mark(cp, conditionType, true, reason, message)
	}
	var differences, failed []string
	outdated := 0
	for i, m := range p.State.Machines {
		if m.Outdated {
			outdated++
			differences = append(differences, p.Machines[i].Report.Differences...)
		}
		if m.Failed {
			failed = append(failed, m.Name)
		}
	}
	slices.Sort(differences)
	have, want := len(p.Machines), p.State.Replicas
	mark(clusterv1.RollingOutCondition, outdated > 0, clusterv1.RollingOutReason, clusterv1.NotRollingOutReason,
		fmt.Sprintf("Replacing %d of %d Machines\n* %s", outdated, have, strings.Join(slices.Compact(differences), "\n* ")))
	mark(clusterv1.ScalingUpCondition, have < want, clusterv1.ScalingUpReason, clusterv1.NotScalingUpReason,
		fmt.Sprintf("Scaling up from %d to %d replicas", have, want))
	mark(clusterv1.ScalingDownCondition, have > want, clusterv1.ScalingDownReason, clusterv1.NotScalingDownReason,
		fmt.Sprintf("Scaling down from %d to %d replicas", have, want))
	mark(clusterv1.RemediatingCondition, len(failed) > 0, clusterv1.RemediatingReason, clusterv1.NotRemediatingReason,
		"Health checks have failed for "+strings.Join(failed, ", "))
}

func (p Pass) lastRemediation(cp *cpv1.TrellisControlPlane) {
	consider := func(r *plan.Remediation) {
		if r != nil && !r.Time.Before(cp.Status.LastRemediation.Time.Time) {
			cp.Status.LastRemediation = kcpv1.LastRemediationStatus{
				Machine: r.Machine, Time: metav1.NewTime(r.Time), RetryCount: new(int32(min(r.RetryCount, 1<<30))), //nolint:gosec // Bounded here.
			}
		}
	}
	for _, m := range p.State.Machines {
		consider(m.Replaces)
	}
	consider(p.State.Pending)
}

func (p Pass) bootstrapData(cp *cpv1.TrellisControlPlane) {
	cp.Status.BootstrapData = nil
	for _, m := range p.Machines {
		if m.Bytes > 0 {
			cp.Status.BootstrapData = append(cp.Status.BootstrapData, cpv1.BootstrapDataStatus{Machine: m.Name, Bytes: m.Bytes})
		}
	}
}
