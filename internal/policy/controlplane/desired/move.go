package desired

import (
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
)

// EndpointBlocksMove reports whether clusterctl move, which copies no Service, would take the endpoint or the etcd away.
func EndpointBlocksMove(cp *cpv1.TrellisControlPlane) bool {
	_, allowed := cp.Annotations[cpv1.AllowMoveAnnotation]
	return (cp.Spec.Expose.IsManaged() || cp.Spec.Etcd.Ref.Name != "") && !allowed
}

// MoveBlock returns why clusterctl move must wait. leftBehind names the Secrets that it would not take along.
func MoveBlock(cp *cpv1.TrellisControlPlane, leftBehind []string, paused bool) certificates.MoveBlock {
	// A move that is waiting has listed its objects already, and would still leave a Secret that has been labelled since.
	isWaiting := paused && certificates.MoveBlock(cp.Annotations[certificates.BlockMoveAnnotation]) == certificates.SecretsBlock
	switch {
	case len(leftBehind) > 0 || isWaiting:
		return certificates.SecretsBlock
	case EndpointBlocksMove(cp):
		return certificates.EndpointBlock
	case cp.Status.Rotation.IsOpen():
		return certificates.RotationBlock
	default:
		return certificates.NoBlock
	}
}
