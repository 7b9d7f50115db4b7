package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"filippo.io/age"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/maintain"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

func (a *app) snapshotCommand() *cobra.Command {
	var (
		path  string
		keys  []string
		force bool
	)
	c := &cobra.Command{
		Use: "snapshot CLUSTER -f FILE", Short: "Save a verified snapshot of a cluster's etcd",
		Long: `Save a snapshot of a stacked, external or hosted etcd, also of a cluster that KCP runs.
The file appears only once etcd's checksum is verified. It holds every Secret of the cluster.`,
		Example: a.examples("etcd snapshot demo -f demo.db", "etcd snapshot demo -f demo.db.age --age-recipient age1…"),
	}
	c.Flags().StringVarP(&path, "filename", "f", "", "The file to write.")
	c.Flags().StringArrayVar(&keys, "age-recipient", nil, "An age public key to encrypt for. Repeat it for several.")
	c.Flags().BoolVar(&force, "force", false, "Replace the file if it exists.")
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error {
		recipients, err := snapshotspec.ParseRecipients(keys)
		switch found, statErr := os.Stat(path); {
		case path == "" || path == "-":
			return errors.New("name the file to write with -f FILE")
		case err != nil:
			return fmt.Errorf("--age-recipient: %w", err)
		case statErr == nil && !found.Mode().IsRegular():
			return fmt.Errorf("%s is no regular file; name one", path)
		case statErr == nil && !force:
			return fmt.Errorf("%s exists; name another file, or add --force", path)
		}
		file, err := os.CreateTemp(filepath.Dir(path), ".trellis-snapshot-")
		if err != nil {
			return err
		}
		defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
		out, err := s.snapshot(ctx, name, file, recipients)
		if err != nil {
			return err
		}
		if err = errors.Join(file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), path)
		}
		out.File = path
		if err != nil {
			return err
		}
		return a.print(out)
	})
}

// saved is the result of etcd snapshot.
type saved struct {
	File      string `json:"file"`
	Member    string `json:"member"`
	Bytes     int64  `json:"bytes"`
	SHA256    string `json:"sha256"`
	Encrypted bool   `json:"encrypted"`
}

func (s saved) text(p *page) {
	p.line(fmt.Sprintf("Saved a verified snapshot of %s to %s: %.1f MiB, SHA-256 %s", s.Member, s.File, float64(s.Bytes)/(1<<20), s.SHA256))
}

func (s *session) snapshot(ctx context.Context, name string, to *os.File, recipients []age.Recipient) (saved, error) {
	it, err := s.subject(ctx, name)
	if err != nil {
		return saved{}, err
	}
	// The annotation is about the management cluster's routes, and not this machine's.
	delete(it.cp.Annotations, cpv1.SkipEtcdProbeAnnotation)
	source := s.source(ctx, s.Client, it.cp)
	a, _, err := inspect(ctx, source, it.cp, it.cluster)
	if err != nil {
		return saved{}, err
	}
	if a.State.Etcd.NoRoute {
		var endpoints string
		for _, e := range a.Etcd.Endpoints {
			endpoints += "\n* " + e.Describe(a.EtcdName(e.URL))
		}
		return saved{}, fmt.Errorf("this machine has no route to the etcd of Cluster %s. Run the command on one that has.%s", name, endpoints)
	}
	noMember := fmt.Errorf("no etcd member of Cluster %s serves this machine, which needs a route to an external etcd, and otherwise a port-forward. %s", name, a.EtcdCondition.Message)
	if a.Etcd == nil {
		return saved{}, noMember
	}
	target := source.EtcdTarget(it.cluster, *a.EtcdTarget)
	from, ok := maintain.SnapshotSource(*a.Etcd)
	if !ok {
		return saved{}, noMember
	}
	if recorded := a.Record.EtcdClusterID; recorded != 0 && recorded != from.ClusterID {
		s.warn(a.EtcdCondition.Message)
	}
	size, _, err := target.Size(ctx, from.URL)
	if err != nil {
		return saved{}, fmt.Errorf("asking etcd for its size: %w", err)
	}
	bar := progressbar.NewOptions64(size, progressbar.OptionSetWriter(s.ErrOut), progressbar.OptionSetVisibility(isTerminal(s.ErrOut)),
		progressbar.OptionShowBytes(true), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	defer func() { _ = bar.Finish() }()
	sum := sha256.New()
	open := func(ctx context.Context) (io.ReadCloser, error) { return target.Snapshot(ctx, from.URL) }
	if err := snapshot.Save(ctx, io.MultiWriter(to, sum, progress{bar}), recipients, open); err != nil {
		return saved{}, fmt.Errorf("taking the snapshot: %w; nothing is saved, so try again", err)
	}
	written, err := to.Seek(0, io.SeekCurrent)
	member := memberOf(from, a.EtcdName(from.URL), a.Etcd.Members).Name
	return saved{Member: member, Bytes: written, SHA256: fmt.Sprintf("%x", sum.Sum(nil)), Encrypted: len(recipients) > 0}, err
}

// progress lets a snapshot be larger than the database was a moment before.
type progress struct{ bar *progressbar.ProgressBar }

func (p progress) Write(data []byte) (int, error) {
	_ = p.bar.Add(len(data))
	return len(data), nil
}
