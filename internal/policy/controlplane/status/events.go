package status

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Warnings returns an event for each time that a condition that needs a person turns bad, or bad in another way.
func Warnings(before, after *cpv1.TrellisControlPlane) (events []policy.Write) {
	for _, c := range after.Status.Conditions {
		var bad bool
		switch c.Type {
		case cpv1.CertificatesExpiringCondition:
			bad = c.Status == metav1.ConditionTrue
		case configv1.CertificatesAvailableCondition, kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition,
			cpv1.ServicesAvailableCondition, cpv1.KubeconfigsAvailableCondition:
			bad = c.Status == metav1.ConditionFalse && c.Reason != clusterv1.NotAvailableReason
		case cpv1.SnapshotCurrentCondition:
			bad = c.Status == metav1.ConditionFalse && c.Reason != cpv1.WaitingForSnapshotReason
		case cpv1.EndpointAvailableCondition:
			// Waiting is the rule until it has worked.
			bad = c.Status == metav1.ConditionFalse && (!strings.HasPrefix(c.Reason, "Waiting") || conditions.IsTrue(before, c.Type))
		}
		if bad && c.Reason != conditions.GetReason(before, c.Type) {
			events = append(events, policy.Announce{Explanation: reasons.Explanation{Reason: c.Reason, Message: c.Message}, IsWarning: true})
		}
	}
	return events
}
