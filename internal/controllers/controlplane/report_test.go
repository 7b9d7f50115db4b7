package controlplane

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/condition"
)

func TestADegradedEtcdWarnsAlsoAfterAJoin(t *testing.T) {
	with := func(status metav1.ConditionStatus, reason string) *cpv1.TrellisControlPlane {
		cp := &cpv1.TrellisControlPlane{}
		condition.Set(cp, metav1.Condition{Type: kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition, Status: status, Reason: reason})
		return cp
	}
	for _, reason := range []string{cpv1.EtcdUnknownReason, cpv1.EtcdMemberJoiningReason} {
		recorder := events.NewFakeRecorder(1)
		r := &reconciler{events: condition.Events{Recorder: recorder}}
		r.announce(t.Context(), with(metav1.ConditionUnknown, reason), with(metav1.ConditionFalse, cpv1.EtcdDegradedReason))
		NewWithT(t).Expect(recorder.Events).To(HaveLen(1), "after %s", reason)
	}
}
