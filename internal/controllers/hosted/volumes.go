package hosted

import (
	"context"
	"fmt"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/outcome"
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

func (r *reconciler) expandVolumes(ctx context.Context, f *facts) (pending error) {
	size := f.VolumeSize()
	for _, v := range f.boundVolumes() {
		if capacityOf(v) >= size.Value() {
			continue
		}
		pending = &outcome.WaitError{Reason: cpv1.WaitingForVolumesReason, Message: fmt.Sprintf(
			"Waiting for PersistentVolumeClaim %s to grow to %s. If that lasts, read its events, or take spec.storage.size back.", v.Name, size.String())}
		if v.Spec.Resources.Requests.Storage().Cmp(size) >= 0 {
			continue
		}
		err := r.applier.Write(apply.Key{Owner: f.UID, Object: "PersistentVolumeClaim " + v.Name}, size.String()+string(v.UID), []string{"its size"}, func() error {
			return apply.Edit(ctx, r.client, v, func() { v.Spec.Resources.Requests[corev1.ResourceStorage] = size })
		})
		if apierrors.IsForbidden(err) {
			return &outcome.WaitError{Reason: cpv1.ExpansionRefusedReason, RecheckAfter: outcome.Recheck, Message: fmt.Sprintf(
				"PersistentVolumeClaim %s cannot grow to %s. Allow expansion in its StorageClass and quota, or take spec.storage.size back.", v.Name, size.String())}
		} else if client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return pending
}
