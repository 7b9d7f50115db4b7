package snapshot

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"
	"k8s.io/apimachinery/pkg/types"
)

const (
	// partSize is the memory of an upload. 10,000 parts make 80 GiB.
	partSize   = 8 << 20
	timeLayout = "20060102T150405Z"
	// sumSuffix names the file, in sha256sum's format, that marks a snapshot as verified.
	sumSuffix    = ".sha256"
	maxListed    = 100000
	abortTimeout = 15 * time.Second
)

// Series is the snapshots of one etcd cluster under one Cluster object. Whatever takes the
// place of either is another series, and so never prunes the snapshots from before.
type Series struct {
	Prefix, Namespace, Cluster string
	// UID is the Cluster's. etcd's ID is not enough, since a new stacked etcd at the same address gets the old one.
	UID       types.UID
	ClusterID uint64
}

func (s Series) id() string { return fmt.Sprintf("%.8s-%x", s.UID, s.ClusterID) }

func (s Series) folder() string {
	return strings.TrimPrefix(path.Join("/", s.Prefix, s.Namespace, s.Cluster), "/") + "/"
}

func (s Series) key(at time.Time, encrypted bool) string {
	key := fmt.Sprintf("%s%s-%s.db", s.folder(), at.UTC().Format(timeLayout), s.id())
	if encrypted {
		return key + ".age"
	}
	return key
}

// Has reports whether a key is that of a snapshot in the series.
func (s Series) Has(key string) bool {
	name, inFolder := strings.CutPrefix(key, s.folder())
	match := snapshotName.FindStringSubmatch(name)
	return inFolder && match != nil && match[1] == s.id()
}

var snapshotName = regexp.MustCompile(`^\d{8}T\d{6}Z-([0-9a-f-]+)\.db(\.age)?$`)

// Stored is a verified snapshot.
type Stored struct {
	Key   string
	Time  time.Time
	Bytes int64
}

// Source opens a snapshot of etcd.
type Source func(context.Context) (io.ReadCloser, error)

// Save copies a checked snapshot, and gives up on one that has stalled.
func Save(ctx context.Context, to io.Writer, recipients []age.Recipient, source Source) error {
	ctx, progress, stop := withWatchdog(ctx)
	defer stop()
	snapshot, err := source(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Close() }()
	return Encrypt(io.MultiWriter(progress, to), Checked(snapshot), recipients)
}

// Store uploads a snapshot, and reads it back. It touches no other object.
func (b *Bucket) Store(ctx context.Context, s Series, at time.Time, recipients []age.Recipient, source Source) (Stored, error) {
	stored := Stored{Key: s.key(at, len(recipients) > 0), Time: at}
	sent, err := b.upload(ctx, &stored, recipients, source)
	if err != nil {
		return Stored{}, err
	}
	got := sha256.New()
	err = b.read(ctx, stored.Key, func(object io.Reader) error {
		_, err := io.Copy(got, object)
		return err
	})
	if err == nil && !bytes.Equal(got.Sum(nil), sent) {
		err = b.failed(ctx, "verifying in", errors.New("what the server gives back is not what it was sent"))
	}
	ctx, _, stop := withWatchdog(ctx)
	defer stop()
	if err != nil {
		// Or each retry would leave another.
		_ = b.client.RemoveObject(ctx, b.name, stored.Key, minio.RemoveObjectOptions{})
		return Stored{}, err
	}
	sum := fmt.Sprintf("%x  %s\n", sent, path.Base(stored.Key))
	if _, err := b.client.PutObject(ctx, b.name, stored.Key+sumSuffix, strings.NewReader(sum), int64(len(sum)), putOptions); err != nil {
		return Stored{}, b.failed(ctx, "writing to", err)
	}
	return stored, nil
}

// Content-MD5 is what every server takes, and what a bucket with object lock requires.
var putOptions = minio.PutObjectOptions{PartSize: partSize, SendContentMd5: true, DisableContentSha256: true}

// upload leaves no object if the snapshot is damaged, because the last part is then never sent.
func (b *Bucket) upload(ctx context.Context, stored *Stored, recipients []age.Recipient, source Source) (sum []byte, err error) {
	ctx, progress, stop := withWatchdog(ctx)
	defer stop()
	snapshot, err := source(ctx)
	if err != nil {
		return nil, fmt.Errorf("asking etcd for a snapshot: %w", err)
	}
	defer func() { _ = snapshot.Close() }()
	body, pipe := io.Pipe()
	sent, readErr := sha256.New(), make(chan error, 1)
	go func() {
		err := Encrypt(io.MultiWriter(sent, progress, pipe), Checked(snapshot), recipients)
		if err != nil && !errors.Is(err, io.ErrClosedPipe) {
			readErr <- fmt.Errorf("reading the snapshot from etcd: %w", err)
		}
		_ = pipe.CloseWithError(err)
	}()
	info, err := b.client.PutObject(ctx, b.name, stored.Key, body, -1, putOptions)
	if _ = body.Close(); err != nil && ctx.Err() != nil {
		// The client has tried to drop the parts, but with the context that has ended.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), abortTimeout)
		defer cancel()
		_ = b.client.RemoveIncompleteUpload(ctx, b.name, stored.Key)
	}
	select {
	case err := <-readErr:
		return nil, err
	default:
	}
	if err != nil {
		return nil, b.failed(ctx, "writing to", err)
	}
	stored.Bytes = info.Size
	return sent.Sum(nil), nil
}

// Prune keeps the newest verified snapshots of a series, and always the one that was just stored.
func (b *Bucket) Prune(ctx context.Context, s Series, keep int, latest string) error {
	ctx, progress, stop := withWatchdog(ctx)
	defer stop()
	var snapshots []string
	verified := map[string]bool{}
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: s.folder()}) {
		switch key, isSum := strings.CutSuffix(object.Key, sumSuffix); {
		case object.Err != nil:
			return b.failed(ctx, "listing", object.Err)
		case !s.Has(key) || len(snapshots)+len(verified) >= maxListed:
		case isSum:
			verified[key] = true
		default:
			snapshots = append(snapshots, key)
		}
	}
	slices.Sort(snapshots)
	keep--
	for _, key := range slices.Backward(snapshots) {
		switch {
		case key == latest:
		case keep > 0 && verified[key]:
			keep--
		case keep > 0:
			// It may be whole, so it stays until enough newer ones are verified.
		default:
			// The mark goes first, so that none is left for a snapshot that is gone.
			for _, name := range []string{key + sumSuffix, key} {
				if err := b.client.RemoveObject(ctx, b.name, name, minio.RemoveObjectOptions{}); err != nil {
					return b.failed(ctx, "deleting from", err)
				}
			}
			progress.timer.Reset(stallLimit)
		}
	}
	return nil
}
