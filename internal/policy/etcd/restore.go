package etcd

import (
	"errors"
	"slices"
	"time"

	"filippo.io/age"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/policy/etcd/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

const (
	// The wait before a download that failed is repeated unchanged doubles from the first of these to the second.
	firstRestoreRetry   = time.Minute
	longestRestoreRetry = 10 * time.Minute
)

// checkSnapshot reads the whole snapshot before there is any Pod, and before it asks for the old volumes to go.
// It holds the members until that has gone well.
func (f *facts) checkSnapshot() (policy.Step, *reasons.Explanation) {
	old := slices.IndexFunc(f.seen.Volumes, func(v corev1.PersistentVolumeClaim) bool {
		return v.Annotations[desired.CreatorAnnotation] != string(f.UID)
	})
	// A control plane has checked the snapshot of its own order.
	if !f.isRestoring() || f.order != nil || f.seen.Set.Name != "" && old < 0 {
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
			"The snapshot is whole, and PersistentVolumeClaim %s is from an earlier TrellisEtcd. Delete that one's claims to restore, or remove spec.restore to start on their data.", f.seen.Volumes[old].Name)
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
	first.Order.Revision = protocol.RevisionAt(f.seen.Now)
	download.To = &first
	return announced(next, download), nil
}

// download fails if spec.restore or its Secrets are unusable, or if the same task has failed of late with the same credentials.
// The bucket's credentials and the age identity stay in the manager, and out of the Pods.
func (f *facts) download(task string) (policy.StartDownload, error) {
	d, settings, err := f.snapshotToRestore()
	if err != nil {
		return d, err
	}
	if _, err := snapshotspec.ReadAccess(d.Bucket.Spec, d.Bucket.Secret); err != nil {
		return d, err
	}
	d.Input = world.JobInput{Settings: settings + string(f.UID) + task, Credentials: world.Hash(ptr.Deref(d.Bucket.Secret, corev1.Secret{}).Data)}
	if job := f.seen.Download; !job.Running && job.JobInput == d.Input && f.seen.Now.Before(job.RetryAt(firstRestoreRetry, longestRestoreRetry)) {
		return d, job.Err
	}
	return d, nil
}

// snapshotToRestore also returns a hash of what names the snapshot and opens it.
func (f *facts) snapshotToRestore() (d policy.StartDownload, settings string, err error) {
	if o := f.order; o != nil {
		d = policy.StartDownload{Key: o.Snapshot.Key, SHA256: o.Snapshot.SHA256, Bucket: o.bucket}
		if o.key == nil {
			return d, "", errors.New("the Secret with its key is gone")
		}
		if fileKey := o.key.Data[world.FileKeyKey]; len(fileKey) > 0 {
			d.Identities = []age.Identity{age.NewInjectedFileKeyIdentity(fileKey)}
		}
		return d, world.Hash(o.Recovery) + world.Hash(o.bucket.Spec), nil
	}
	from := f.Spec.Restore
	d = policy.StartDownload{Key: from.Key, Bucket: policy.Bucket{Spec: from.S3, Secret: f.seen.Secrets[from.S3.SecretRef.Name]}}
	secret := f.seen.Secrets[from.IdentitySecretRef.Name]
	if name := from.IdentitySecretRef.Name; name != "" {
		d.Identities, err = snapshotspec.IdentitiesIn(name, secret)
	}
	return d, world.Hash(from) + world.Hash(ptr.Deref(secret, corev1.Secret{}).Data), err
}

func (f *facts) refusal(cause error) *reasons.Explanation {
	if f.order != nil {
		return reasons.Explain(cpv1.SnapshotRefusedReason, "The snapshot %s cannot be restored: %s. Trellis tries again; for another snapshot, run trellis recover again.", f.order.Snapshot.Key, cause)
	}
	return reasons.Explain(cpv1.SnapshotRefusedReason, "The snapshot %s cannot be restored: %s. Correct spec.restore or its Secrets.", f.Spec.Restore.Key, cause)
}
