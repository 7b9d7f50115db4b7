package etcd

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// A restore in place gives the members new volumes, of a higher generation. The Services and the CA stay.

// order is a control plane's, from its record.
type order struct {
	record.Recovery
	bucket policy.Bucket
	// key is the Secret with what opens the snapshot. It may be nil.
	key *corev1.Secret
}

func orderOf(u world.EtcdUser, etcd string) *order {
	open := recordOf(u).Operation
	if open.Stage != record.RestoreStage || open.Recovery.HostedEtcd != etcd {
		return nil
	}
	bucket := policy.Bucket{Spec: u.ControlPlane.Spec.Etcd.Maintenance.Snapshots.S3.Bucket, Secret: u.BucketSecret}
	return &order{Recovery: open.Recovery, bucket: bucket, key: u.RecoverySecret}
}

// chooseGeneration takes the highest that anything shows. What the status says of an earlier one is about another etcd.
func (f *facts) chooseGeneration() {
	generation := max(f.Status.VolumeGeneration, f.setGeneration())
	if f.order != nil {
		generation = max(generation, f.order.Since.Unix())
	}
	for _, v := range f.seen.Volumes {
		// A TrellisEtcd that is made anew to restore spec.restore starts over.
		if f.Spec.Restore.Key == "" {
			generation = max(generation, desired.GenerationOf(v.Name))
		}
	}
	if generation != f.Status.VolumeGeneration {
		f.Status.VolumeGeneration, f.Status.ClusterID = generation, ""
	}
}

func (f *facts) setGeneration() int64 {
	for _, template := range f.seen.Set.Spec.VolumeClaimTemplates {
		return desired.GenerationOf(template.Name)
	}
	return 0
}

// hasOldMembers reports whether the StatefulSet or a Pod is left from before a restore in place.
func (f *facts) hasOldMembers() bool {
	if set := &f.seen.Set; set.Name != "" {
		return f.Family().Has(set) && f.setGeneration() < f.Status.VolumeGeneration
	}
	return f.order != nil && len(f.seen.Pods) > 0
}

// stopOldMembers replaces the StatefulSet, whose claims cannot change. No new member starts while an old one may run behind the same Service.
func (f *facts) stopOldMembers() (step policy.Step, hold *reasons.Explanation) {
	hold = reasons.Explain(cpv1.RestoringReason, "Waiting for the old Pods to stop. Their volumes stay. If the node of one is gone, delete the Node.")
	step.Message = "Stopping the old members"
	if set := &f.seen.Set; set.Name != "" && set.DeletionTimestamp.IsZero() {
		step.Writes = append(step.Writes, policy.Delete{Object: set})
	}
	for i, pod := range f.seen.Pods {
		// Their leader would spend seven seconds on handing over to a member that has stopped too.
		if pod.DeletionTimestamp.IsZero() || ptr.Deref(pod.DeletionGracePeriodSeconds, 0) > 1 {
			step.Writes = append(step.Writes, policy.Delete{Object: &f.seen.Pods[i], Quickly: true})
		}
	}
	return step, hold
}

// dropOldVolumes waits until the cluster has served from the new ones, and its recovery has gone on to grow or has ended.
func (f *facts) dropOldVolumes() (step policy.Step) {
	stage := f.recorded.Operation.Stage
	if f.Status.ClusterID != strconv.FormatUint(f.recorded.EtcdClusterID, 16) || stage != "" && stage != record.GrowStage {
		return step
	}
	step.Message = "Deleting the volumes from before the restore"
	for i, v := range f.seen.Volumes {
		if desired.GenerationOf(v.Name) < f.Status.VolumeGeneration && v.DeletionTimestamp.IsZero() {
			step.Writes = append(step.Writes, policy.Delete{Object: &f.seen.Volumes[i]})
		}
	}
	return step
}
