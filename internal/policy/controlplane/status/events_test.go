package status

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
)

func TestADegradedEtcdWarnsAlsoAfterAJoin(t *testing.T) {
	with := func(status metav1.ConditionStatus, reason string) *cpv1.TrellisControlPlane {
		cp := &cpv1.TrellisControlPlane{}
		condition.Set(cp, metav1.Condition{Type: kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition, Status: status, Reason: reason})
		return cp
	}
	for _, reason := range []string{cpv1.EtcdUnknownReason, cpv1.EtcdMemberJoiningReason} {
		events := Warnings(with(metav1.ConditionUnknown, reason), with(metav1.ConditionFalse, cpv1.EtcdDegradedReason))
		NewWithT(t).Expect(events).To(ConsistOf(And(HaveField("IsWarning", true), HaveField("Reason", cpv1.EtcdDegradedReason))), "after %s", reason)
	}
}
