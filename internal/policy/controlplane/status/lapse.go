package status

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
)

// observed are the conditions, besides Available, that hold only for as long as Trellis watches the cluster.
var observed = []string{
	clusterv1.MachinesReadyCondition, clusterv1.MachinesUpToDateCondition,
	kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition, kcpv1.KubeadmControlPlaneControlPlaneComponentsHealthyCondition,
	configv1.CertificatesAvailableCondition, cpv1.CertificatesExpiringCondition, cpv1.KubeconfigsAvailableCondition,
	cpv1.ServicesAvailableCondition, cpv1.EndpointAvailableCondition, cpv1.AgentAvailableCondition,
}

// Lapse is why Trellis is not watching a cluster.
type Lapse struct {
	reason, message string
	// settled is the status of the Settled condition, and of SnapshotCurrent.
	settled metav1.ConditionStatus
}

// The lapses that are no failure.
var (
	Paused    = Lapse{clusterv1.PausedReason, "Trellis is paused. It watches nothing, changes nothing and takes no snapshots.", metav1.ConditionFalse}
	NoCluster = Lapse{cpv1.WaitingForClusterReason, "Waiting for a Cluster whose spec.controlPlaneRef names this object.", metav1.ConditionFalse}
)

// Failed is the lapse of a pass that ended before it could decide.
func Failed(cause error) Lapse {
	return Lapse{clusterv1.InspectionFailedReason, cause.Error(), metav1.ConditionUnknown}
}

// Mark makes the cluster's health unknown.
func (l Lapse) Mark(cp *cpv1.TrellisControlPlane) { l.mark(cp, clusterv1.AvailableCondition) }

func (l Lapse) mark(cp *cpv1.TrellisControlPlane, more ...string) {
	condition.MarkUnknown(cp, l.reason, "Trellis is not watching the cluster. The Settled condition says why.", slices.Concat(observed, more)...)
	condition.Set(cp, metav1.Condition{Type: cpv1.SettledCondition, Status: l.settled, Reason: l.reason, Message: l.message})
	if cp.Spec.Etcd.Maintenance.Snapshots.Schedule != "" {
		condition.Set(cp, metav1.Condition{Type: cpv1.SnapshotCurrentCondition, Status: l.settled, Reason: l.reason, Message: l.message})
	}
}

// Deleting reports a teardown, during which the cluster is not watched.
func Deleting(cp *cpv1.TrellisControlPlane, step plan.Step) {
	condition.Mark(cp, clusterv1.DeletingCondition, true, step.Reason, step.Message)
	lapse := Lapse{step.Reason, step.Message, metav1.ConditionFalse}
	if step.Do != plan.Abandon {
		lapse.Mark(cp)
		return
	}
	lapse.mark(cp)
	condition.Mark(cp, clusterv1.AvailableCondition, false, clusterv1.NotAvailableReason, "The control plane is being deleted")
}
