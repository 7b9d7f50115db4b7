package snapshot

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// MaxBundle bounds a bundle, well above that of a cluster of 5,000 Machines.
const MaxBundle = 256 << 20

// StoreBundle packs and encrypts what write gives, and puts it beside a snapshot. It fails without recipients.
func (b *Bucket) StoreBundle(ctx context.Context, snapshotKey string, recipients []age.Recipient, write func(io.Writer) error) error {
	var stored bytes.Buffer
	sealed, err := age.Encrypt(&stored, recipients...)
	if err != nil {
		return err
	}
	packed := gzip.NewWriter(sealed)
	if err := errors.Join(write(packed), packed.Close(), sealed.Close()); err != nil {
		return err
	}
	return b.put(ctx, snapshotKey+snapshotspec.BundleSuffix, stored.Bytes())
}

// Bundle returns what StoreBundle was given.
func (b *Bucket) Bundle(ctx context.Context, snapshotKey string, identities []age.Identity) (content []byte, err error) {
	err = b.read(ctx, snapshotKey+snapshotspec.BundleSuffix, func(stored io.Reader, _ snapshotspec.Needs) error {
		packed, err := decrypt(stored, identities)
		if err != nil {
			return err
		}
		plain, err := gzip.NewReader(packed)
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(plain, MaxBundle))
		}
		if len(content) == MaxBundle {
			return fmt.Errorf("it unpacks to over %d MiB", MaxBundle>>20)
		}
		return err
	})
	return content, err
}

// put stores a small object.
func (b *Bucket) put(ctx context.Context, key string, content []byte) error {
	ctx, _, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	options := minio.PutObjectOptions{SendContentMd5: true, DisableContentSha256: true}
	if _, err := b.client.PutObject(ctx, b.name, key, bytes.NewReader(content), int64(len(content)), options); err != nil {
		return b.failed(ctx, "writing to", err)
	}
	return nil
}
