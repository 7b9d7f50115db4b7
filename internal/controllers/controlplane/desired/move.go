package desired

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

const (
	blockMoveAnnotation = "clusterctl.cluster.x-k8s.io/block-move"
	// blockMoveValue tells our block from another's, which is not ours to remove.
	blockMoveValue = "trellis"
)

// BlocksMove reports whether clusterctl move, which copies no Service, would take the endpoint or the etcd away.
func BlocksMove(cp *cpv1.TrellisControlPlane) bool {
	_, allowed := cp.Annotations[cpv1.AllowMoveAnnotation]
	return (cp.Spec.Expose.IsManaged() || cp.Spec.Etcd.Ref.Name != "") && !allowed
}

// HasMoveBlockAsWanted reports whether SetMoveBlock would change nothing.
func HasMoveBlockAsWanted(cp *cpv1.TrellisControlPlane) bool {
	value, blocked := cp.Annotations[blockMoveAnnotation]
	if BlocksMove(cp) {
		return blocked
	}
	return value != blockMoveValue
}

// SetMoveBlock adds or removes clusterctl's annotation.
func SetMoveBlock(cp *cpv1.TrellisControlPlane) {
	if delete(cp.Annotations, blockMoveAnnotation); BlocksMove(cp) {
		metav1.SetMetaDataAnnotation(&cp.ObjectMeta, blockMoveAnnotation, blockMoveValue)
	}
}
