package etcd

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/policy/etcd/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

const (
	identityKey = "identity"
	// The wait before a download that failed is repeated unchanged doubles from the first of these to the second.
	firstRestoreRetry   = time.Minute
	longestRestoreRetry = 10 * time.Minute
)

// checkSnapshot reads the whole snapshot before there is any Pod, and before it asks for the old volumes to go.
// It holds the members until that has gone well.
func (f *facts) checkSnapshot() (policy.Step, *reasons.Explanation) {
	old := slices.IndexFunc(f.slots[:], func(s slotFacts) bool {
		return s.volume != nil && s.volume.Annotations[desired.CreatorAnnotation] != string(f.UID)
	})
	if !f.isRestoring() || f.seen.Set.Name != "" && old < 0 {
		return policy.Step{}, nil
	}
	checking := reasons.Explain(cpv1.RestoringReason, "Checking the snapshot %s.", f.Spec.Restore.Key)
	download, err := f.download("check")
	switch job := f.seen.Download; {
	case err != nil:
		return policy.Step{}, f.refusal(err)
	case job.Settings == download.Input.Settings && job.Running:
		return policy.Step{}, checking
	case job.Settings != download.Input.Settings || job.Err != nil:
		return policy.Do(checking.Message, download), checking
	case old >= 0:
		return policy.Step{}, reasons.Explain(cpv1.VolumesExistReason,
			"The snapshot is whole, and PersistentVolumeClaim %s is from an earlier TrellisEtcd. Delete that one's claims to restore, or remove spec.restore to start on their data.", f.slots[old].volume.Name)
	}
	return policy.Step{}, nil
}

// restore sends the snapshot to the first Pod.
func (f *facts) restore(next plan.Step, first policy.StartMember) (policy.Step, *reasons.Explanation) {
	download, err := f.download("restore to " + string(f.slots[0].pod.UID))
	switch job := f.seen.Download; {
	case err != nil:
		return policy.Step{}, f.refusal(err)
	case job.Settings == download.Input.Settings && job.Running:
		return policy.Step{}, nil
	}
	// Kubernetes' caches need a revision above any that they have seen, even from an earlier
	// restore of the same snapshot. The clock gives that, at 100,000 revisions a second.
	first.Order.Revision = f.seen.Now.UnixMicro() / 10
	download.To = &first
	return announced(next, download), nil
}

// download fails if spec.restore or its Secrets are unusable, or if the same task has failed of late with the same credentials.
// The bucket's credentials and the age identity stay in the manager, and out of the Pods.
func (f *facts) download(task string) (d policy.StartDownload, err error) {
	from := f.Spec.Restore
	d.Key, d.Bucket = from.Key, policy.Bucket{Spec: from.S3, Secret: f.seen.Secrets[from.S3.SecretRef.Name]}
	if _, err := snapshotspec.ReadAccess(d.Bucket.Spec, d.Bucket.Secret); err != nil {
		return d, err
	}
	var identity []byte
	if name := from.IdentitySecretRef.Name; name != "" {
		identity = ptr.Deref(f.seen.Secrets[name], corev1.Secret{}).Data[identityKey]
		if len(identity) == 0 {
			return d, fmt.Errorf("there is no Secret %s with the value %s; store the age identity there", name, identityKey)
		}
		if d.Identities, err = snapshotspec.ParseIdentities(identity); err != nil {
			return d, fmt.Errorf("%s in Secret %s: %w", identityKey, name, err)
		}
	}
	d.Input = world.JobInput{Settings: world.Hash(from) + world.Hash(identity) + string(f.UID) + task, Credentials: world.Hash(d.Bucket.Secret.Data)}
	if job := f.seen.Download; !job.Running && job.JobInput == d.Input && f.seen.Now.Before(job.RetryAt(firstRestoreRetry, longestRestoreRetry)) {
		return d, job.Err
	}
	return d, nil
}

func (f *facts) refusal(cause error) *reasons.Explanation {
	return reasons.Explain(cpv1.SnapshotRefusedReason, "The snapshot %s cannot be restored: %s. Correct spec.restore or its Secrets.", f.Spec.Restore.Key, cause)
}
