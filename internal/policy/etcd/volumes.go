package etcd

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/util/reasons"
)

// retiredAnnotation on a claim has it deleted once its member has been removed.
const retiredAnnotation = "trellis.cluster.x-k8s.io/retired"

// boundVolumes returns the claims that are in use and staying.
func (f *facts) boundVolumes() (claims []*corev1.PersistentVolumeClaim) {
	for _, slot := range f.slots {
		if v := slot.volume; v != nil && v.DeletionTimestamp.IsZero() && v.Status.Phase == corev1.ClaimBound {
			claims = append(claims, v)
		}
	}
	return claims
}

// capacityOf counts an expansion that waits only for its Pod to restart.
func capacityOf(v *corev1.PersistentVolumeClaim) int64 {
	if slices.ContainsFunc(v.Status.Conditions, func(c corev1.PersistentVolumeClaimCondition) bool {
		return c.Type == corev1.PersistentVolumeClaimFileSystemResizePending && c.Status == corev1.ConditionTrue
	}) {
		return v.Spec.Resources.Requests.Storage().Value()
	}
	return v.Status.Capacity.Storage().Value()
}

// smallestVolume is in bytes, and boundless while there is none.
func (f *facts) smallestVolume() int64 {
	smallest := int64(math.MaxInt64)
	for _, v := range f.boundVolumes() {
		smallest = min(smallest, capacityOf(v))
	}
	return smallest
}

// expandVolumes also returns which claim has yet to grow, or nil.
func (f *facts) expandVolumes() (object policy.Object, pending *reasons.Explanation) {
	size := f.VolumeSize()
	for _, v := range f.boundVolumes() {
		if capacityOf(v) >= size.Value() {
			continue
		}
		if v.Spec.Resources.Requests.Storage().Cmp(size) < 0 {
			edit := policy.Change(v, func(v *corev1.PersistentVolumeClaim) { v.Spec.Resources.Requests[corev1.ResourceStorage] = size })
			edit.IfForbidden = reasons.Explain(cpv1.ExpansionRefusedReason,
				"PersistentVolumeClaim %s cannot grow to %s. Allow expansion in its StorageClass and quota, or take spec.storage.size back.", v.Name, size.String()).Recheck(policy.RecheckPeriod)
			object.Writes = append(object.Writes, edit)
		}
		pending = reasons.Explain(cpv1.WaitingForVolumesReason,
			"Waiting for PersistentVolumeClaim %s to grow to %s. If that lasts, read its events, or take spec.storage.size back.", v.Name, size.String())
	}
	return object, pending
}
