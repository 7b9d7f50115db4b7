package owned

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// ClusterOf returns the name of the Cluster that owns a control plane, or "".
func ClusterOf(cp metav1.Object) string {
	for _, ref := range cp.GetOwnerReferences() {
		if schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind() == clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind).GroupKind() {
			return ref.Name
		}
	}
	return ""
}

// ControlPlaneOf returns the name of a Cluster's TrellisControlPlane, or "".
func ControlPlaneOf(cluster *clusterv1.Cluster) string {
	if ref := cluster.Spec.ControlPlaneRef; ref.APIGroup == cpv1.GroupVersion.Group && ref.Kind == cpv1.TrellisControlPlaneKind {
		return ref.Name
	}
	return ""
}
