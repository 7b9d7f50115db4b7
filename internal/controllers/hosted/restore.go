package hosted

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"filippo.io/age"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/snapshot"
)

const (
	identityKey = "identity"
	// The wait before a download that failed is repeated unchanged doubles from the first of these to the second.
	firstRestoreRetry   = time.Minute
	longestRestoreRetry = 10 * time.Minute
)

// download streams spec.restore. It keeps the bucket's credentials and the age identity in the manager, and out of the Pods.
type download struct {
	input jobs.Input
	fetch func(ctx context.Context, use func(io.Reader) error) error
}

func (r *reconciler) download(ctx context.Context, f *facts) (download, error) {
	from, identityHash := f.Spec.Restore, ""
	credentials, err := r.secrets(ctx, client.ObjectKey{Namespace: f.Namespace, Name: from.S3.SecretRef.Name})
	if err != nil {
		return download{}, err
	}
	bucket, err := snapshot.NewBucket(from.S3, credentials, r.Addresses)
	if err != nil {
		return download{}, err
	}
	var identities []age.Identity
	if name := from.IdentitySecretRef.Name; name != "" {
		secret, err := r.secrets(ctx, client.ObjectKey{Namespace: f.Namespace, Name: name})
		if err != nil {
			return download{}, err
		}
		if secret == nil || len(secret.Data[identityKey]) == 0 {
			return download{}, fmt.Errorf("there is no Secret %s with the value %s; store the age identity there", name, identityKey)
		}
		if identities, err = snapshot.ParseIdentities(secret.Data[identityKey]); err != nil {
			return download{}, fmt.Errorf("%s in Secret %s: %w", identityKey, name, err)
		}
		identityHash = apply.Hash(secret.Data)
	}
	return download{
		input: jobs.Input{Settings: apply.Hash(from) + identityHash + string(f.UID), Credentials: apply.Hash(credentials.Data)},
		fetch: func(ctx context.Context, use func(io.Reader) error) error {
			defer bucket.Close()
			return bucket.Fetch(ctx, from.Key, identities, use)
		},
	}, nil
}

// checkSnapshot reads the whole snapshot before there is any Pod, and before it asks for the old volumes to go. It returns nil once that has gone well.
func (r *reconciler) checkSnapshot(ctx context.Context, f *facts) *plan.Step {
	if !f.isRestoring() {
		return nil
	}
	old := slices.IndexFunc(f.slots[:], func(s slotFacts) bool {
		return s.volume != nil && s.volume.Annotations[desired.CreatorAnnotation] != string(f.UID)
	})
	if f.set.Name != "" && old < 0 {
		return nil
	}
	d, err := r.download(ctx, f)
	done := false
	if err == nil {
		done, err = r.runJob(f, "check", d.input, false, func(ctx context.Context) error {
			return d.fetch(ctx, func(data io.Reader) error {
				_, err := io.Copy(io.Discard, data)
				return err
			})
		})
	}
	switch {
	case err != nil:
		return new(plan.Waiting(cpv1.SnapshotRefusedReason, "%s", refusal(f, err)))
	case !done:
		return new(plan.Waiting(cpv1.RestoringReason, "Checking the snapshot %s.", f.Spec.Restore.Key))
	case old >= 0:
		return new(plan.Waiting(cpv1.VolumesExistReason,
			"The snapshot is whole, and PersistentVolumeClaim %s is from an earlier TrellisEtcd. Delete that one's claims to restore, or remove spec.restore to start on their data.", f.slots[old].volume.Name))
	}
	return nil
}

// restore sends the snapshot to the first Pod.
func (r *reconciler) restore(ctx context.Context, f *facts, order launcher.Order) error {
	d, err := r.download(ctx, f)
	if err == nil {
		// Kubernetes' caches need a revision above any that they have seen, even from an earlier
		// restore of the same snapshot. The clock gives that, at 100,000 revisions a second.
		order.Revision = r.Now().UnixMicro() / 10
		to := r.launcher(f, 0)
		_, err = r.runJob(f, "restore to "+string(f.slots[0].pod.UID), d.input, true, func(ctx context.Context) error {
			return d.fetch(ctx, func(data io.Reader) error { return to.Start(ctx, order, data) })
		})
	}
	if err != nil {
		return &outcome.WaitError{Reason: cpv1.SnapshotRefusedReason, Message: refusal(f, err), RecheckAfter: outcome.Recheck}
	}
	return nil
}

// runJob starts a job unless it is running, has failed of late with the same credentials, or has succeeded and need not be repeated.
func (r *reconciler) runJob(f *facts, task string, input jobs.Input, repeat bool, do func(context.Context) error) (done bool, err error) {
	key := client.ObjectKeyFromObject(f)
	input.Settings += task
	switch job := r.restores.Latest(key); {
	case job.Settings != input.Settings:
	case job.Running:
		return false, nil
	case job.Err != nil && job.Input == input && time.Now().Before(job.RetryAt(firstRestoreRetry, longestRestoreRetry)):
		return false, job.Err
	case job.Err == nil && !repeat:
		return true, nil
	}
	r.restores.Start(key, input, func(ctx context.Context) (struct{}, error) { return struct{}{}, do(ctx) })
	return false, nil
}

func refusal(f *facts, cause error) string {
	return fmt.Sprintf("The snapshot %s cannot be restored: %s. Correct spec.restore or its Secrets.", f.Spec.Restore.Key, cause)
}
