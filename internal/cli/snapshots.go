package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"filippo.io/age"
	"github.com/spf13/cobra"

	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/recovery"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// listing is the result of etcd snapshots.
type listing struct {
	Snapshots []listed `json:"snapshots"`
	// Verified is the key of the one that --verify has read whole.
	Verified string `json:"verified,omitempty"`
}

type listed struct {
	Key           string    `json:"key"`
	Time          time.Time `json:"time"`
	Bytes         int64     `json:"bytes"`
	EtcdClusterID string    `json:"etcdClusterID"`
	// Complete means that it was read back after its upload, and Bundle that trellis import can use it.
	Complete bool `json:"complete"`
	Bundle   bool `json:"bundle"`
}

func (l listing) text(p *page) {
	rows := [][]string{{"AGE", "MIB", "COMPLETE", "BUNDLE", "KEY"}}
	for _, s := range l.Snapshots {
		rows = append(rows, []string{ageOf(s.Time), fmt.Sprintf("%.1f", float64(s.Bytes)/(1<<20)), strconv.FormatBool(s.Complete), strconv.FormatBool(s.Bundle), s.Key})
	}
	p.table(rows)
	if len(l.Snapshots) == 0 {
		p.line("The bucket has no snapshot of this cluster.")
	}
	if l.Verified != "" {
		p.block("The snapshot " + l.Verified + " is whole, and holds this cluster's data.")
	}
}

func (a *app) snapshotsCommand() *cobra.Command {
	var (
		verify            bool
		key, identityFile string
	)
	c := &cobra.Command{
		Use: "snapshots CLUSTER", Short: "List a cluster's snapshots in its bucket, and verify one",
		Long: `List the snapshots in a cluster's bucket, oldest first. This machine needs a route to the bucket.
With --verify, read one whole and check it and its bundle, as a recovery or an import would.`,
		Example: a.examples("etcd snapshots demo", "etcd snapshots demo --verify --identity key.txt"),
	}
	c.Flags().BoolVar(&verify, "verify", false, "Read the newest snapshot whole, or the one of --snapshot.")
	c.Flags().StringVar(&key, "snapshot", "", "The key of the snapshot to verify.")
	addIdentity(c, &identityFile)
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error {
		_, identities, err := readIdentity(identityFile)
		if err != nil {
			return err
		}
		seen, _, err := s.assess(ctx, name)
		if err != nil {
			return err
		}
		spec := seen.ControlPlane.Spec.Etcd.Maintenance.Snapshots
		if spec.Schedule == "" {
			return fmt.Errorf("the control plane of Cluster %s has no bucket; set spec.etcd.maintenance.snapshots", name)
		}
		bucket, err := s.openBucket(ctx, spec.S3.Bucket)
		if err != nil {
			return err
		}
		defer bucket.Close()
		out, err := list(ctx, bucket, desired.Series(seen))
		if err == nil && (verify || key != "") {
			err = out.verify(ctx, bucket, seen, key, identities)
		}
		if err != nil {
			return err
		}
		return a.print(out)
	})
}

func list(ctx context.Context, bucket *snapshot.Bucket, series snapshotspec.Series) (listing, error) {
	all, err := bucket.List(ctx, series.Folder())
	out := listing{Snapshots: []listed{}}
	for _, s := range all {
		out.Snapshots = append(out.Snapshots, listed{Key: s.Key, Time: s.Time, Bytes: s.Bytes, EtcdClusterID: s.EtcdClusterID, Complete: s.Verified, Bundle: s.HasBundle})
	}
	return out, err
}

func (l *listing) verify(ctx context.Context, bucket *snapshot.Bucket, a *assess.Assessment, key string, identities []age.Identity) error {
	stored, err := bucket.VerifyFor(ctx, desired.Series(a), key, identities, recovery.Marks(a))
	if err != nil {
		return err
	}
	l.Verified = stored.Key
	if slices.ContainsFunc(l.Snapshots, func(s listed) bool { return s.Key == stored.Key && s.Bundle }) {
		if _, err := bucket.Bundle(ctx, stored.Key, identities); err != nil {
			return fmt.Errorf("the snapshot %s is whole, and its bundle cannot be read: %w", stored.Key, err)
		}
	}
	return nil
}
