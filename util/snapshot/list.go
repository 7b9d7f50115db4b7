package snapshot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/minio/minio-go/v7"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Listed is a snapshot in a bucket.
type Listed struct {
	snapshotspec.Origin
	Key   string
	Bytes int64
	// Verified means that it was read back after its upload.
	Verified, HasBundle bool
}

// List returns the snapshots in a folder, oldest first.
func (b *Bucket) List(ctx context.Context, folder string) ([]Listed, error) {
	ctx, _, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	var all []Listed
	companions := map[string]bool{}
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: folder}) {
		switch origin := snapshotspec.OriginOf(object.Key); {
		case object.Err != nil:
			return nil, b.failed(ctx, "listing", object.Err)
		case len(all)+len(companions) >= 3*maxListed:
			return nil, fmt.Errorf("the folder %s has over %d objects; delete some", folder, 3*maxListed)
		case origin.Time.IsZero():
			companions[object.Key] = true
		default:
			all = append(all, Listed{Origin: origin, Key: object.Key, Bytes: object.Size})
		}
	}
	for i, one := range all {
		all[i].Verified, all[i].HasBundle = companions[one.Key+snapshotspec.SumSuffix], companions[one.Key+snapshotspec.BundleSuffix]
	}
	slices.SortFunc(all, func(x, y Listed) int { return strings.Compare(x.Key, y.Key) })
	return all, nil
}

// Newest returns the last verified snapshot that a series may restore.
func (b *Bucket) Newest(ctx context.Context, s snapshotspec.Series) (Listed, error) {
	all, err := b.List(ctx, s.Folder())
	for _, one := range slices.Backward(all) {
		if one.Verified && s.MayRestore(one.Origin) {
			return one, nil
		}
	}
	return Listed{}, cmp.Or(err, fmt.Errorf("bucket %s has no verified snapshot of this cluster under %s", b.name, s.Folder()))
}
