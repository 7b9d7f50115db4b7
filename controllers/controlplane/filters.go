package controlplane

import (
	"maps"

	"k8s.io/apimachinery/pkg/api/equality"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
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

func relevantOfCluster(c clusterv1.Cluster) clusterv1.Cluster {
	c.ResourceVersion, c.Status = "", clusterv1.ClusterStatus{
		Initialization: c.Status.Initialization, FailureDomains: c.Status.FailureDomains,
		Conditions: kit.Only(c.Status.Conditions, clusterv1.ClusterControlPlaneInitializedCondition),
	}
	return c
}

// relevantOfMachine ignores most conditions until the host is up, because core changes them often. The next periodic pass reports them.
func relevantOfMachine(m clusterv1.Machine) clusterv1.Machine {
	m.ResourceVersion, m.Status = "", clusterv1.MachineStatus{
		NodeRef: m.Status.NodeRef, NodeInfo: m.Status.NodeInfo, Addresses: m.Status.Addresses, CertificatesExpiryDate: m.Status.CertificatesExpiryDate, Conditions: m.Status.Conditions,
	}
	if m.Spec.ProviderID == "" && m.DeletionTimestamp.IsZero() && !m.Status.NodeRef.IsDefined() {
		m.Status.Conditions = kit.Only(m.Status.Conditions, clusterv1.MachineHealthCheckSucceededCondition, clusterv1.MachineOwnerRemediatedCondition)
	}
	return m
}

// changesPart passes a change of a KubeadmConfig's spec, and of the metadata of any part. An infrastructure machine's spec is its provider's.
var changesPart = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	before, after := e.ObjectOld, e.ObjectNew
	_, isConfig := after.(*bootstrapv1.KubeadmConfig)
	return isConfig && before.GetGeneration() != after.GetGeneration() || !maps.Equal(before.GetLabels(), after.GetLabels()) || !maps.Equal(before.GetAnnotations(), after.GetAnnotations())
}}
