package jobs

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// Copy stores the data of one member, which need not have quorum.
func Copy(ctx context.Context, w policy.StartCopy, bucket *snapshot.Bucket, target etcd.Target, now time.Time) (ready world.ReadySnapshot, err error) {
	var revision int64
	if w.Freeze != nil {
		if revision, err = target.Freeze(ctx, w.From.URL, *w.Freeze); err != nil {
			return ready, err
		}
	}
	stored, err := bucket.Store(ctx, w.Series, now.Truncate(time.Second), w.Needs, w.Recipients, func(ctx context.Context) (io.ReadCloser, error) {
		data, err := target.Snapshot(ctx, w.From.URL)
		return struct {
			io.Reader
			io.Closer
		}{snapshot.Containing(data, w.Marks.Key), data}, err
	})
	if err != nil {
		return ready, fmt.Errorf("the data of %s is not saved: %w", w.From.URL, err)
	}
	ready = readyOf(stored)
	ready.Revision = revision
	return ready, nil
}

// Verify reads a stored snapshot whole.
func Verify(ctx context.Context, w policy.StartVerification, bucket *snapshot.Bucket) (world.ReadySnapshot, error) {
	stored, err := bucket.VerifyFor(ctx, w.Series, w.Key, w.Identities, w.Marks)
	return readyOf(stored), err
}

func readyOf(s snapshot.Stored) world.ReadySnapshot {
	return world.ReadySnapshot{Snapshot: record.Snapshot{Key: s.Key, Time: s.Time.UTC(), SHA256: s.SHA256, Bytes: s.Bytes}, FileKey: s.FileKey, Needs: s.Needs}
}
