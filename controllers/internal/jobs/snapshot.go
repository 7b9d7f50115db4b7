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
	"github.com/capi-trellis/trellis/util/snapshot"
)

// SnapshotLimits bound the manager's memory and bandwidth when a fleet shares a schedule.
var SnapshotLimits = Limits{AtOnce: 8, Deadline: snapshot.Deadline}

// Snapshot takes one snapshot, stores what bundle writes beside it if it is encrypted, and prunes.
func Snapshot(ctx context.Context, w policy.StartSnapshot, bucket *snapshot.Bucket, target etcd.Target, bundle func(io.Writer) error, now time.Time) (cpv1.SnapshotStatus, error) {
	// Each try would leave another whole snapshot in the bucket.
	if left, ok := errors.AsType[*snapshot.LeftBehindError](w.LastErr); ok && bucket.Remove(ctx, left.Key) != nil && now.Before(w.Prune.Schedule.Next(left.Time)) {
		return cpv1.SnapshotStatus{}, left
	}
	stored, err := bucket.Store(ctx, w.Series, now.Truncate(time.Second), w.Needs, w.Recipients, func(ctx context.Context) (io.ReadCloser, error) {
		// etcd may have been emptied while the job waited for its turn.
		if err := target.CheckHistory(ctx, w.URL, w.History); err != nil {
			return nil, err
		}
		return target.Snapshot(ctx, w.URL)
	})
	if err != nil {
		return cpv1.SnapshotStatus{}, err
	}
	status := cpv1.SnapshotStatus{
		Key: stored.Key, Time: metav1.NewTime(stored.Time), Bytes: stored.Bytes, SettingsHash: w.SettingsHash, MachinesHash: w.MachinesHash, Version: w.Version,
	}
	if len(w.Recipients) > 0 {
		if err := bucket.StoreBundle(ctx, stored.Key, w.Recipients, bundle); err != nil {
			return status, fmt.Errorf("it is stored, but the cluster's management objects are not, and nothing is pruned: %w", err)
		}
	}
	if err := bucket.Prune(ctx, w.Series, w.Prune, stored.Key); err != nil {
		return status, fmt.Errorf("it is stored, but pruning is not done: %w", err)
	}
	return status, nil
}

// WithBucket returns a job that has a bucket open while it runs.
func WithBucket[T any](opener snapshot.Opener, namespace string, b policy.Bucket, do func(context.Context, *snapshot.Bucket) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (none T, _ error) {
		bucket, err := opener.Open(namespace, b.Spec, b.Secret)
		if err != nil {
			return none, err
		}
		defer bucket.Close()
		return do(ctx, bucket)
	}
}
