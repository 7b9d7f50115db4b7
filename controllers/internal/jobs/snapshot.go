package jobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// SnapshotLimits bound the manager's memory and bandwidth when a fleet shares a schedule.
var SnapshotLimits = Limits{AtOnce: 8, Deadline: snapshot.Deadline}

// Snapshot takes one snapshot, and prunes.
func Snapshot(ctx context.Context, w policy.StartSnapshot, target etcd.Target, guard *netguard.Guard, now time.Time) (cpv1.SnapshotStatus, error) {
	bucket, err := snapshot.NewBucket(w.Bucket.Spec, w.Bucket.Secret, guard)
	if err != nil {
		return cpv1.SnapshotStatus{}, err
	}
	defer bucket.Close()
	// Each try would leave another whole snapshot in the bucket.
	if left, ok := errors.AsType[*snapshot.LeftBehindError](w.LastErr); ok && bucket.Remove(ctx, left.Key) != nil && now.Before(w.Prune.Schedule.Next(left.Time)) {
		return cpv1.SnapshotStatus{}, left
	}
	stored, err := bucket.Store(ctx, w.Series, now.Truncate(time.Second), w.Recipients, func(ctx context.Context) (io.ReadCloser, error) {
		// etcd may have been emptied while the job waited for its turn.
		if err := target.CheckHistory(ctx, w.URL, w.History); err != nil {
			return nil, err
		}
		return target.Snapshot(ctx, w.URL)
	})
	if err != nil {
		return cpv1.SnapshotStatus{}, err
	}
	status := cpv1.SnapshotStatus{Key: stored.Key, Time: metav1.NewTime(stored.Time), Bytes: stored.Bytes, SettingsHash: w.SettingsHash}
	if err := bucket.Prune(ctx, w.Series, w.Prune, stored.Key); err != nil {
		return status, fmt.Errorf("it is stored, but pruning is not done: %w", err)
	}
	return status, nil
}

// Download reads a snapshot whole, and passes it to use.
func Download(ctx context.Context, w policy.StartDownload, guard *netguard.Guard, use func(io.Reader) error) error {
	bucket, err := snapshot.NewBucket(w.Bucket.Spec, w.Bucket.Secret, guard)
	if err != nil {
		return err
	}
	defer bucket.Close()
	return bucket.Fetch(ctx, w.Key, w.Identities, use)
}
