package assess

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/collections"
	"sigs.k8s.io/cluster-api/util/conditions"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
)

// MachineReport is what Trellis has to say about one Machine.
type MachineReport struct {
	// Differences is empty if the Machine is current.
	Differences []string
	// Pods holds a condition for each static Pod, the API server's first.
	Pods []metav1.Condition
	Node metav1.Condition
	// Member is nil with external etcd.
	Member *metav1.Condition
}

// UpToDate returns the Machine's condition of that name.
func (r MachineReport) UpToDate() metav1.Condition {
	if len(r.Differences) == 0 {
		return metav1.Condition{Type: clusterv1.MachineUpToDateCondition, Status: metav1.ConditionTrue, Reason: clusterv1.MachineUpToDateReason}
	}
	return metav1.Condition{
		Type: clusterv1.MachineUpToDateCondition, Status: metav1.ConditionFalse, Reason: clusterv1.MachineNotUpToDateReason,
		Message: bullets(r.Differences),
	}
}

func (a *Assessment) reportOn(m Machine) MachineReport {
	return MachineReport{Differences: a.differences(m), Pods: a.podConditions(m), Node: a.nodeCondition(m)}
}

// differences counts nothing that cannot be read, so a missing object replaces no Machine.
func (a *Assessment) differences(m Machine) []string {
	var out []string
	if !m.MadeFromSpec {
		out = a.specDifferences(m)
	}
	out = slices.Concat(out, a.Sources().Changed(m.Data, a.versionOf(m)), a.Certificates.Outdated(m.NodeCertificates, a.Now))
	if now := metav1.NewTime(a.Now); collections.ShouldRolloutAfter(&now, a.ControlPlane.Spec.Rollout.After)(m.Object()) {
		out = append(out, "spec.rollout.after has passed")
	}
	if at, why := a.kubeadmRenewal(m); !at.IsZero() && !a.Now.Before(at) {
		out = append(out, why)
	}
	if a.isUnregistered(m) {
		out = append(out, "Its Node is not in the restored data")
	}
	return out
}

// isUnregistered lasts, because a kubelet registers only once.
func (a *Assessment) isUnregistered(m Machine) bool {
	return a.Record.Operation.Recovery.Rewinds && a.Workload != nil && m.Status.NodeRef.IsDefined() && a.Workload.Node(m.Status.NodeRef.Name) == nil
}

// versionOf returns the version that the kubeadm bootstrap provider filled into the Machine's file templates.
func (a *Assessment) versionOf(m Machine) string { return "v" + a.semverOf(m).String() }

func (a *Assessment) semverOf(m Machine) semver.Version {
	if version, err := semver.ParseTolerant(m.Spec.Version); err == nil {
		return version
	}
	return a.Generator.Version
}

// specDifferences compares a Machine and its parts with fresh ones.
func (a *Assessment) specDifferences(m Machine) []string {
	spec := a.ControlPlane.Spec
	var out []string
	if m.Spec.Version != spec.Version {
		out = append(out, fmt.Sprintf("Version %s, %s required", m.Spec.Version, spec.Version))
	}
	if m.Infrastructure != nil {
		from, want := m.Infrastructure.GetAnnotations(), spec.MachineTemplate.Spec.InfrastructureRef
		name, kind := from[clusterv1.TemplateClonedFromNameAnnotation], from[clusterv1.TemplateClonedFromGroupKindAnnotation]
		if name != "" && kind != "" && (name != want.Name || kind != want.GroupKind().String()) {
			out = append(out, fmt.Sprintf("Infrastructure template %s, %s %s required", name, want.Kind, want.Name))
		}
	}
	if len(m.ConfigDifferences) > 0 {
		out = append(out, "KubeadmConfig differs in "+strings.Join(m.ConfigDifferences, ", "))
	}
	return out
}

func (a *Assessment) planned(m Machine) plan.Machine {
	out := plan.Machine{
		Name:                m.Name,
		Node:                a.NodeOf(m),
		FailureDomain:       m.Spec.FailureDomain,
		Version:             a.semverOf(m),
		Created:             m.CreationTimestamp.Time,
		Outdated:            len(m.Report.Differences) > 0,
		Stacked:             a.hasMember(m),
		Serving:             true,
		Queued:              a.turnOf(m) == bootstrap.Waiting,
		Unsigned:            a.turnOf(m) == bootstrap.Admitted,
		HasHost:             m.Spec.ProviderID != "",
		Unregistered:        a.isUnregistered(m),
		Deleting:            !m.DeletionTimestamp.IsZero(),
		HasPreTerminateHook: m.HasPreTerminateHook(),
		Drained:             isDrained(m.Object()),
		StillInEndpoints:    a.departureLeft(m) > 0,
		Marked:              metav1.HasAnnotation(m.ObjectMeta, clusterv1.DeleteMachineAnnotation),
		Failed:              collections.IsUnhealthyAndOwnerRemediated(m.Object()),
		FailedByRequest:     metav1.HasAnnotation(m.ObjectMeta, clusterv1.RemediateMachineAnnotation),
		Replaces:            RemediationIn(m.Annotations[kcpv1.RemediationForAnnotation]),
	}
	if node := a.Workload.Node(out.Node); node != nil {
		out.Registered = node.CreationTimestamp.Time
	}
	if out.Queued {
		out.QueuedUntil = out.Created.Add(bootstrap.Patience(&m.Config.Spec))
	}
	for _, pod := range m.Report.Pods {
		out.Serving = out.Serving && pod.Status == metav1.ConditionTrue
	}
	if out.Serving && a.isUnresponsive(m) {
		out.Serving, out.APIServerUnresponsive = false, true
	}
	for _, address := range m.Status.Addresses {
		if address.Address != "" {
			out.Addresses = append(out.Addresses, address.Address)
		}
	}
	return out
}

// turnOf returns "" for a Machine that has a Node, since a host may heed no token, as on Cluster API's in-memory backend.
func (a *Assessment) turnOf(m Machine) string {
	if m.Config == nil || a.NodeOf(m) != "" {
		return ""
	}
	return m.Config.Annotations[bootstrap.TurnAnnotation]
}

// isDrained waits for other hooks too: they may need the kubelet, which stops working with the node's etcd member.
func isDrained(m *clusterv1.Machine) bool {
	for key := range m.Annotations {
		if strings.HasPrefix(key, clusterv1.PreTerminateDeleteHookAnnotationPrefix) && key != kcpv1.PreTerminateHookCleanupAnnotation {
			return false
		}
	}
	return conditions.IsTrue(m, clusterv1.MachineDeletingCondition) &&
		conditions.GetReason(m, clusterv1.MachineDeletingCondition) == clusterv1.MachineDeletingWaitingForPreTerminateHookReason
}

// RemediationIn parses an annotation's value. It returns nil for one that is absent or damaged.
func RemediationIn(value string) *plan.Remediation {
	var r plan.Remediation
	if value == "" || json.Unmarshal([]byte(value), &r) != nil || r.Machine == "" {
		return nil
	}
	return &r
}

// Deadlines returns the times after which the assessment changes by itself. Some may be zero.
func (a *Assessment) Deadlines() []time.Duration {
	var out []time.Duration
	if after := a.ControlPlane.Spec.Rollout.After; after.After(a.Now) {
		out = append(out, after.Sub(a.Now)+time.Second)
	}
	for _, m := range a.Machines {
		out = append(out, a.departureLeft(m), max(a.addressesDueIn(m), 0))
		if failures := m.Served.Failures; failures > 0 && failures < world.ServedTries {
			out = append(out, policy.RecheckPeriod)
		}
		if at, _ := a.kubeadmRenewal(m); at.After(a.Now) {
			out = append(out, at.Sub(a.Now))
		}
	}
	return out
}
