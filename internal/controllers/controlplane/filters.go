package controlplane

import (
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// isNotOurStatus drops the event of our own status write, which would bypass the back-off after a failure.
func isNotOurStatus(e event.UpdateEvent) bool {
	before, ok := e.ObjectOld.(*cpv1.TrellisControlPlane)
	after, alsoOK := e.ObjectNew.(*cpv1.TrellisControlPlane)
	if !ok || !alsoOK || before.ResourceVersion == after.ResourceVersion || after.Status.ObservedGeneration == 0 {
		return true
	}
	metadata := before.ObjectMeta
	metadata.ResourceVersion = after.ResourceVersion
	return !equality.Semantic.DeepEqual(metadata, after.ObjectMeta)
}

// changeOf passes the updates that change an object's essence, which is all of it that a pass reads.
func changeOf[T any, P interface {
	*T
	client.Object
}](essence func(T) T) predicate.Predicate {
	return predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		before, ok := e.ObjectOld.(P)
		after, alsoOK := e.ObjectNew.(P)
		return !ok || !alsoOK || !reflect.DeepEqual(essence(*before), essence(*after))
	}}
}

func essenceOfCluster(c clusterv1.Cluster) clusterv1.Cluster {
	c.ResourceVersion, c.Status = "", clusterv1.ClusterStatus{
		Initialization: c.Status.Initialization, FailureDomains: c.Status.FailureDomains,
		Conditions: only(c.Status.Conditions, clusterv1.ClusterControlPlaneInitializedCondition),
	}
	return c
}

// essenceOfMachine leaves out core's account of a host that is not up yet. The periodic recheck passes that on.
func essenceOfMachine(m clusterv1.Machine) clusterv1.Machine {
	m.ResourceVersion, m.Status = "", clusterv1.MachineStatus{
		NodeRef: m.Status.NodeRef, NodeInfo: m.Status.NodeInfo, Addresses: m.Status.Addresses, CertificatesExpiryDate: m.Status.CertificatesExpiryDate, Conditions: m.Status.Conditions,
	}
	if m.Spec.ProviderID == "" && m.DeletionTimestamp.IsZero() && !m.Status.NodeRef.IsDefined() {
		m.Status.Conditions = only(m.Status.Conditions, clusterv1.MachineHealthCheckSucceededCondition, clusterv1.MachineOwnerRemediatedCondition)
	}
	return m
}

func essenceOfConfig(c bootstrapv1.KubeadmConfig) bootstrapv1.KubeadmConfig {
	c.ResourceVersion, c.Status = "", bootstrapv1.KubeadmConfigStatus{}
	return c
}

func only(conditions []metav1.Condition, types ...string) (kept []metav1.Condition) {
	for _, c := range conditions {
		if slices.Contains(types, c.Type) {
			kept = append(kept, c)
		}
	}
	return kept
}
