package snapshot

import (
	"bytes"
	"cmp"
	"context"
	"crypto/md5" //nolint:gosec // S3 takes no other checksum on every server.
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"path"
	"time"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

const (
	// partSize is the memory of an upload. 10,000 parts make 78 GiB.
	partSize = 8 << 20
	// cleanUpTimeout bounds the requests that follow a failure, whose own context may have ended.
	cleanUpTimeout = 15 * time.Second
)

// Stored is a verified snapshot.
type Stored struct {
	Key   string
	Time  time.Time
	Bytes int64
	Needs snapshotspec.Needs
	// SHA256 is that of the stored object. FileKey opens it, and is empty for one in plaintext.
	SHA256  string
	FileKey []byte
}

// LeftBehindError is a failure after which an unverified snapshot could not be removed.
type LeftBehindError struct {
	Key string
	// Time is when the snapshot was begun.
	Time  time.Time
	Cause error
}

func (e *LeftBehindError) Error() string {
	return fmt.Sprintf("%s; the unverified object %s could not be removed, so no other is uploaded until it can be, or the schedule comes round", e.Cause, e.Key)
}

// Source opens a snapshot of etcd.
type Source func(context.Context) (io.ReadCloser, error)

// Save copies a checked snapshot, and gives up on one that has stalled.
func Save(ctx context.Context, to io.Writer, recipients []age.Recipient, source Source) error {
	ctx, progress, stop := withWatchdog(ctx, stallLimit)
	defer stop()
	snapshot, err := source(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Close() }()
	return Encrypt(io.MultiWriter(progress, to), Checked(snapshot), recipients)
}

// Store uploads a snapshot, reads it back, and marks it as verified. It touches no other object, and after a failure leaves none.
func (b *Bucket) Store(ctx context.Context, s snapshotspec.Series, at time.Time, needs snapshotspec.Needs, recipients []age.Recipient, source Source) (Stored, error) {
	u := &upload{Bucket: b, core: minio.Core{Client: b.client}, key: s.Key(at, len(recipients) > 0), sum: sha256.New()}
	var (
		fileKey []byte
		noting  []age.Recipient
	)
	for _, recipient := range recipients {
		noting = append(noting, notingRecipient{recipient, &fileKey})
	}
	err := u.run(ctx, needs, noting, source)
	if err == nil {
		err = b.verify(ctx, u.key, u.sum.Sum(nil))
	}
	if err == nil {
		return Stored{Key: u.key, Time: at, Bytes: u.size, Needs: needs, SHA256: hex.EncodeToString(u.sum.Sum(nil)), FileKey: fileKey}, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	if u.id != "" && !u.completed {
		_ = u.core.AbortMultipartUpload(ctx, b.name, u.key, u.id)
	}
	// The server may have completed an upload whose answer was lost. A policy that refuses the mark refuses its removal too.
	if u.completing && b.Remove(ctx, u.key) != nil && b.removeObject(ctx, u.key) != nil {
		return Stored{}, &LeftBehindError{Key: u.key, Time: at, Cause: err}
	}
	return Stored{}, err
}

func (b *Bucket) verify(ctx context.Context, key string, sent []byte) error {
	got := sha256.New()
	err := b.read(ctx, key, func(object io.Reader, _ snapshotspec.Needs) error {
		_, err := io.Copy(got, object)
		return err
	})
	if err != nil {
		return err
	}
	if !bytes.Equal(got.Sum(nil), sent) {
		return b.failed(ctx, "verifying in", errors.New("what the server gives back is not what it was sent"))
	}
	return b.put(ctx, key+snapshotspec.SumSuffix, fmt.Appendf(nil, "%x  %s\n", sent, path.Base(key)))
}

// upload sends the parts itself, because the client's PutObject sends Google's storage no stream of unknown length.
type upload struct {
	*Bucket
	core    minio.Core
	key, id string
	parts   []minio.CompletePart
	sum     hash.Hash
	size    int64

	completing, completed bool
}

// run leaves no object if the snapshot is damaged, because the upload is then never completed.
func (u *upload) run(ctx context.Context, needs snapshotspec.Needs, recipients []age.Recipient, source Source) error {
	ctx, progress, stop := withWatchdog(ctx, u.stallLimit)
	defer stop()
	snapshot, err := source(ctx)
	if err != nil {
		return fmt.Errorf("asking etcd for a snapshot: %w", err)
	}
	defer func() { _ = snapshot.Close() }()
	if u.id, err = u.core.NewMultipartUpload(ctx, u.name, u.key, withNeeds(needs)); err != nil {
		return u.failed(ctx, "writing to", err)
	}
	parts := &partWriter{buffer: make([]byte, 0, partSize), send: func(part []byte) error { return u.send(ctx, part, progress) }}
	if err = Encrypt(io.MultiWriter(u.sum, progress, parts), Checked(snapshot), recipients); err == nil {
		err = parts.send(parts.buffer)
	}
	if _, inStorage := errors.AsType[*StorageError](err); inStorage {
		return err
	} else if err != nil {
		return fmt.Errorf("reading the snapshot from etcd: %w", cmp.Or(context.Cause(ctx), err))
	}
	u.completing = true
	progress.reset()
	if _, err := u.core.CompleteMultipartUpload(ctx, u.name, u.key, u.id, u.parts, minio.PutObjectOptions{}); err != nil {
		return u.failed(ctx, "writing to", err)
	}
	u.completed = true
	return nil
}

// send gives Content-MD5, which a bucket with object lock requires.
func (u *upload) send(ctx context.Context, part []byte, progress *watchdog) error {
	sum := md5.Sum(part) //nolint:gosec // It only detects damage in transit.
	sent, err := u.core.PutObjectPart(ctx, u.name, u.key, u.id, len(u.parts)+1, watched{bytes.NewReader(part), progress}, int64(len(part)),
		minio.PutObjectPartOptions{Md5Base64: base64.StdEncoding.EncodeToString(sum[:]), DisableContentSha256: true})
	if err != nil {
		return u.failed(ctx, "writing to", err)
	}
	u.parts = append(u.parts, minio.CompletePart{PartNumber: sent.PartNumber, ETag: sent.ETag})
	u.size += int64(len(part))
	return nil
}

// partWriter sends a full buffer only when more follows, so the last part is never empty.
type partWriter struct {
	buffer []byte
	send   func([]byte) error
}

func (w *partWriter) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(w.buffer) == cap(w.buffer) {
			if err := w.send(w.buffer); err != nil {
				return 0, err
			}
			w.buffer = w.buffer[:0]
		}
		n := min(len(rest), cap(w.buffer)-len(w.buffer))
		w.buffer, rest = append(w.buffer, rest[:n]...), rest[n:]
	}
	return len(p), nil
}
