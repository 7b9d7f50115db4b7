package snapshot

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"filippo.io/age"

	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Fetch passes use the checked snapshot under a key. sum is what the stored object must have as its SHA-256, if it is set.
func (b *Bucket) Fetch(ctx context.Context, key, sum string, identities []age.Identity, use func(io.Reader) error) error {
	return b.read(ctx, key, func(stored io.Reader, _ snapshotspec.Needs) error {
		snapshot, err := Open(Pinned(stored, sum), identities)
		if err != nil {
			return err
		}
		return use(snapshot)
	})
}

// VerifyFor reads a snapshot whole, and makes sure that it is of the series' cluster. An empty key stands for the newest.
func (b *Bucket) VerifyFor(ctx context.Context, s snapshotspec.Series, key string, identities []age.Identity, marks snapshotspec.Marks) (Stored, error) {
	if key == "" {
		newest, err := b.Newest(ctx, s)
		if err != nil {
			return Stored{}, fmt.Errorf("no snapshot is found: %w", err)
		}
		key = newest.Key
	}
	origin, required := snapshotspec.OriginOf(key), []string{marks.Key}
	// The CA alone would not tell, since a management cluster's data has that too.
	if origin.Cluster != "" && origin.Cluster != s.Namespace+"/"+s.Cluster {
		return Stored{}, fmt.Errorf("the snapshot %s is of Cluster %s", key, origin.Cluster)
	}
	if !s.IsOwn(origin) {
		required = append(required, marks.CA)
	}
	stored, err := b.readWhole(ctx, key, identities, required)
	if err != nil {
		return Stored{}, fmt.Errorf("the snapshot %s cannot be restored: %w", key, err)
	}
	return stored, nil
}

func (b *Bucket) readWhole(ctx context.Context, key string, identities []age.Identity, marks []string) (Stored, error) {
	found, sum := Stored{Key: key, Time: snapshotspec.OriginOf(key).Time}, sha256.New()
	var noting []age.Identity
	for _, identity := range identities {
		noting = append(noting, notingIdentity{identity, &found.FileKey})
	}
	err := b.read(ctx, key, func(stored io.Reader, needs snapshotspec.Needs) error {
		found.Needs = needs
		snapshot, err := Open(io.TeeReader(stored, sum), noting)
		if err == nil {
			found.Bytes, err = io.Copy(io.Discard, Containing(snapshot, marks...))
		}
		return err
	})
	found.SHA256 = hex.EncodeToString(sum.Sum(nil))
	return found, err
}
