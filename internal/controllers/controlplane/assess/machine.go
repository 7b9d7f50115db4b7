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

	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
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

func (f *Facts) reportOn(m Machine) MachineReport {
	return MachineReport{Differences: f.differences(m), Pods: f.podConditions(m), Node: f.nodeCondition(m)}
}

// differences counts nothing that cannot be read, so a missing object replaces no Machine.
func (f *Facts) differences(m Machine) []string {
	var out []string
	if !m.MadeFromSpec {
		out = f.specDifferences(m)
	}
	out = slices.Concat(out, f.Sources().Changed(m.Data, f.versionOf(m)), f.Certificates.Outdated(m.Held, f.Now))
	if now := metav1.NewTime(f.Now); collections.ShouldRolloutAfter(&now, f.ControlPlane.Spec.Rollout.After)(m.Machine) {
		out = append(out, "spec.rollout.after has passed")
	}
	if at, why := f.kubeadmRenewal(m); !at.IsZero() && !f.Now.Before(at) {
		out = append(out, why)
	}
	return out
}

// versionOf returns the version that the kubeadm bootstrap provider filled into the Machine's file templates.
func (f *Facts) versionOf(m Machine) string {
	version, err := semver.ParseTolerant(m.Spec.Version)
	if err != nil {
		version = f.Generator.Version
	}
	return "v" + version.String()
}

// specDifferences compares a Machine and its parts with fresh ones.
func (f *Facts) specDifferences(m Machine) []string {
	spec := f.ControlPlane.Spec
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

func (f *Facts) planned(m Machine, report MachineReport) plan.Machine {
	version, err := semver.ParseTolerant(m.Spec.Version)
	if err != nil {
		version = f.Generator.Version
	}
	_, marked := m.Annotations[clusterv1.DeleteMachineAnnotation]
	_, requested := m.Annotations[clusterv1.RemediateMachineAnnotation]
	out := plan.Machine{
		Name:            m.Name,
		Node:            f.NodeOf(m),
		FailureDomain:   m.Spec.FailureDomain,
		Version:         version,
		Created:         m.CreationTimestamp.Time,
		Outdated:        len(report.Differences) > 0,
		Serving:         true,
		Deleting:        !m.DeletionTimestamp.IsZero(),
		Hooked:          m.IsHooked(),
		Drained:         isDrained(m.Machine),
		Departing:       f.departureLeft(m) > 0,
		Marked:          marked,
		Failed:          collections.IsUnhealthyAndOwnerRemediated(m.Machine),
		FailedByRequest: requested,
		Replaces:        RemediationIn(m.Annotations[kcpv1.RemediationForAnnotation]),
	}
	for _, pod := range report.Pods {
		out.Serving = out.Serving && pod.Status == metav1.ConditionTrue
	}
	out.Serving, out.Silent = out.Serving && !m.Silent, out.Serving && m.Silent
	for _, address := range m.Status.Addresses {
		if address.Address != "" {
			out.Addresses = append(out.Addresses, address.Address)
		}
	}
	return out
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
func (f *Facts) Deadlines() []time.Duration {
	var out []time.Duration
	if after := f.ControlPlane.Spec.Rollout.After; after.After(f.Now) {
		out = append(out, after.Sub(f.Now)+time.Second)
	}
	for _, m := range f.Machines {
		out = append(out, f.departureLeft(m))
		if at, _ := f.kubeadmRenewal(m); at.After(f.Now) {
			out = append(out, at.Sub(f.Now))
		}
	}
	return out
}
