package status

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// onTheWay holds the reasons of Settled that say only that a Machine is coming.
var onTheWay = []string{
	cpv1.WaitingForInfrastructureReason, cpv1.WaitingForClusterReason, cpv1.WaitingForInitializationReason,
	cpv1.WritingCertificatesReason, cpv1.CreatingMachineReason, cpv1.WaitingForMachinesReason,
}

// IsProgress reports whether a new status only tells how far Machines have come.
// Nothing in it is a setback, an arrival, or something that core acts on.
func IsProgress(before, after *cpv1.TrellisControlPlane) bool {
	was, is := before.Status, after.Status
	fell := func(from, to *int32) bool { return ptr.Deref(to, 0) < ptr.Deref(from, 0) }
	return slices.Contains(onTheWay, conditions.GetReason(after, cpv1.SettledCondition)) &&
		was.ObservedGeneration == is.ObservedGeneration && was.Version == is.Version && was.Endpoint == is.Endpoint && was.Advertise == is.Advertise &&
		!fell(was.Replicas, is.Replicas) && !fell(was.ReadyReplicas, is.ReadyReplicas) && !fell(was.UpToDateReplicas, is.UpToDateReplicas) &&
		ptr.Deref(is.ReadyReplicas, 0) < ptr.Deref(after.Spec.Replicas, 1) &&
		!slices.ContainsFunc(is.Conditions, func(c metav1.Condition) bool { return isNews(conditions.Get(before, c.Type), c) })
}

func isNews(old *metav1.Condition, c metav1.Condition) bool {
	if old != nil && old.Status == c.Status && old.Reason == c.Reason {
		return false
	}
	switch c.Type {
	case cpv1.SettledCondition:
		return old == nil || !slices.Contains(onTheWay, old.Reason)
	case clusterv1.ScalingUpCondition, clusterv1.MachinesReadyCondition, clusterv1.MachinesUpToDateCondition, kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthyCondition:
		// These follow the Machines, whose setbacks are news in themselves.
		return false
	case kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition:
		return c.Reason != cpv1.EtcdHealthyReason && c.Reason != cpv1.EtcdMemberJoiningReason
	case configv1.CertificatesAvailableCondition, cpv1.KubeconfigsAvailableCondition, cpv1.ServicesAvailableCondition:
		return c.Status != metav1.ConditionTrue
	}
	return true
}

// HasSetback reports whether a condition of a Machine has stopped being true.
func HasSetback(before, after *clusterv1.Machine) bool {
	return slices.ContainsFunc(after.Status.Conditions, func(c metav1.Condition) bool {
		return c.Status != metav1.ConditionTrue && conditions.IsTrue(before, c.Type)
	})
}

// IsComing reports whether the i-th Machine is current, wanted, and not healthy yet.
func (p Pass) IsComing(i int) bool {
	state, report := p.State.Machines[i], p.Reports[i]
	healthy := state.Serving && report.Node.Status == metav1.ConditionTrue && (report.Member == nil || report.Member.Status == metav1.ConditionTrue)
	return !healthy && !state.Outdated && !state.Deleting && !state.Failed
}
