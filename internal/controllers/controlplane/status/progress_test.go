package status

import (
	"testing"

	. "github.com/onsi/gomega"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/condition"
)

func TestOnlyProgressMayWait(t *testing.T) {
	type change = func(*cpv1.TrellisControlPlane)
	mark := func(conditionType string, status bool, reason string) change {
		return func(cp *cpv1.TrellisControlPlane) { condition.Mark(cp, conditionType, status, reason, "new") }
	}
	ready := func(n int32) change { return func(cp *cpv1.TrellisControlPlane) { cp.Status.ReadyReplicas = &n } }
	const etcd = kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition
	before := &cpv1.TrellisControlPlane{Spec: cpv1.TrellisControlPlaneSpec{Replicas: new(int32(3))}}
	ready(1)(before)
	condition.Mark(before, cpv1.SettledCondition, false, cpv1.CreatingMachineReason, "")
	condition.Mark(before, clusterv1.AvailableCondition, true, clusterv1.AvailableReason, "")

	for progress, changes := range map[bool]map[string]change{
		true: {
			"another wait":         mark(cpv1.SettledCondition, false, cpv1.WaitingForMachinesReason),
			"one more ready":       ready(2),
			"a member joins":       mark(etcd, false, cpv1.EtcdMemberJoiningReason),
			"certificates written": mark(configv1.CertificatesAvailableCondition, true, clusterv1.AvailableReason),
		},
		false: {
			"the last is ready":     ready(3),
			"one fewer ready":       ready(0),
			"settled":               mark(cpv1.SettledCondition, true, cpv1.SettledReason),
			"blocked":               mark(cpv1.SettledCondition, false, cpv1.QuorumAtRiskReason),
			"unavailable":           mark(clusterv1.AvailableCondition, false, clusterv1.NotAvailableReason),
			"initialised":           mark(kcpv1.KubeadmControlPlaneInitializedCondition, true, kcpv1.KubeadmControlPlaneInitializedReason),
			"a rollout":             mark(clusterv1.RollingOutCondition, true, clusterv1.RollingOutReason),
			"etcd degraded":         mark(etcd, false, cpv1.EtcdDegradedReason),
			"a certificate missing": mark(configv1.CertificatesAvailableCondition, false, configv1.CertificateMissingReason),
			"a new spec":            func(cp *cpv1.TrellisControlPlane) { cp.Status.ObservedGeneration++ },
			"a version":             func(cp *cpv1.TrellisControlPlane) { cp.Status.Version = "v1.34.3" },
		},
	} {
		for name, change := range changes {
			after := before.DeepCopy()
			change(after)
			NewWithT(t).Expect(IsProgress(before, after)).To(Equal(progress), name)
		}
	}
}
