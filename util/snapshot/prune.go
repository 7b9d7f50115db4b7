package snapshot

import (
	"context"
	"strings"

	"github.com/minio/minio-go/v7"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

const maxListed = 100000

// Prune deletes the snapshots that the schedule has aged out, but never the one that was just stored.
// It also drops the parts of uploads that a manager was killed in, so no other upload of the series may be running.
func (b *Bucket) Prune(ctx context.Context, s snapshotspec.Series, r snapshotspec.Retention, latest string) error {
	ctx, progress, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	var snapshots []string
	verified := map[string]bool{}
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: s.Folder()}) {
		switch key, isSum := strings.CutSuffix(object.Key, snapshotspec.SumSuffix); {
		case object.Err != nil:
			return b.failed(ctx, "listing", object.Err)
		case !s.Has(key) || len(snapshots)+len(verified) >= maxListed:
		case isSum:
			verified[key] = true
		default:
			snapshots = append(snapshots, key)
		}
	}
	for _, key := range s.Expired(snapshots, verified, r) {
		if key == latest {
			continue
		}
		if err := b.Remove(ctx, key); err != nil {
			return err
		}
		progress.reset()
	}
	// Some servers cannot list uploads, and that is no reason to call a good snapshot failed.
	core := minio.Core{Client: b.client}
	for left := range b.client.ListIncompleteUploads(ctx, b.name, s.Folder(), true) {
		if s.Has(left.Key) {
			_ = core.AbortMultipartUpload(ctx, b.name, left.Key, left.UploadID)
		}
	}
	return nil
}

// Remove deletes a snapshot. Its mark and its bundle go first, so that none is left for a snapshot that is gone.
func (b *Bucket) Remove(ctx context.Context, key string) error {
	ctx, _, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	for _, name := range []string{key + snapshotspec.SumSuffix, key + snapshotspec.BundleSuffix, key} {
		if err := b.removeObject(ctx, name); err != nil {
			return b.failed(ctx, "deleting from", err)
		}
	}
	return nil
}

// removeObject names the version, because a versioned bucket would otherwise only hide the object.
// Where a lock or a policy protects versions, hiding it is all that the bucket's owner allows.
func (b *Bucket) removeObject(ctx context.Context, name string) error {
	info, err := b.client.StatObject(ctx, b.name, name, minio.StatObjectOptions{})
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return nil
	}
	if info.VersionID != "" && b.client.RemoveObject(ctx, b.name, name, minio.RemoveObjectOptions{VersionID: info.VersionID}) == nil {
		return nil
	}
	return b.client.RemoveObject(ctx, b.name, name, minio.RemoveObjectOptions{})
}
