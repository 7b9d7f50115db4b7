package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/cli/bundle"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// importFlags are those of import.
type importFlags struct {
	storage                 cpv1.SnapshotStorage
	snapshot, identityFile  string
	yes, dryRun, keepPaused bool
}

func (a *app) importCommand() *cobra.Command {
	var f importFlags
	c := &cobra.Command{
		Use: "import CLUSTER --endpoint URL --bucket NAME --identity FILE", Short: "Bring a cluster from its bucket into a new management cluster",
		Long: `Create a cluster's management objects and keys from the bundle beside its newest snapshot, and take its running hosts over.
The namespace must have the name that it had, and hold the bucket's Secret. No other management cluster may still run the cluster.
Objects that Git has applied already are kept. If this is interrupted, run it again.`,
		Example: a.examples("import demo -n fleet --endpoint https://s3.example.test --bucket etcd --secret s3 --identity key.txt"),
	}
	flags, bucket := c.Flags(), &f.storage.Bucket
	flags.StringVar(&bucket.Endpoint, "endpoint", "", "The URL of the S3 server.")
	flags.StringVar(&bucket.Name, "bucket", "", "The bucket's name.")
	flags.StringVar(&f.storage.Prefix, "prefix", "", "The prefix of the snapshots' keys.")
	flags.StringVar(&bucket.Region, "region", "", "The bucket's region.")
	flags.StringVar((*string)(&bucket.AddressingStyle), "addressing-style", "", "Path or VirtualHost.")
	flags.StringVar(&bucket.SecretRef.Name, "secret", "", "The Secret with the bucket's credentials, in the new management cluster.")
	flags.StringVar(&f.snapshot, "snapshot", "", "The key of the snapshot whose bundle to take, in place of the newest.")
	addIdentity(c, &f.identityFile)
	flags.BoolVar(&f.keepPaused, "keep-paused", false, "Leave the Cluster paused.")
	flags.BoolVarP(&f.yes, "yes", "y", false, "Do not ask.")
	flags.BoolVar(&f.dryRun, "dry-run", false, "List the objects, and change nothing.")
	for _, name := range []string{"endpoint", "bucket", "secret", "identity"} {
		_ = c.MarkFlagRequired(name)
	}
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error { return s.importCluster(ctx, name, f) })
}

// imported is the result of import.
type imported struct {
	Cluster  string   `json:"cluster"`
	Snapshot string   `json:"snapshot"`
	Objects  []string `json:"objects"`
	DryRun   bool     `json:"dryRun"`
	Paused   bool     `json:"paused"`
	// HostedEtcd names a TrellisEtcd whose data has yet to be restored.
	HostedEtcd string `json:"hostedEtcd,omitempty"`
}

func (i imported) text(p *page) {
	switch {
	case i.DryRun:
		p.line(strings.Join(i.Objects, "\n"))
		p.block("This was a dry run, and nothing has changed.")
	case i.Paused:
		p.line(fmt.Sprintf("Cluster %s is imported with %s, and paused. To have its hosts taken over, set its spec.paused to false.", i.Cluster, count(len(i.Objects), "object")))
	default:
		p.line(fmt.Sprintf("Cluster %s is imported with %s, and its hosts are being taken over. trellis status shows the progress.", i.Cluster, count(len(i.Objects), "object")))
	}
	if i.HostedEtcd != "" && !i.DryRun {
		p.line(fmt.Sprintf("The volumes of TrellisEtcd %s were in the old management cluster. To restore its data, run trellis recover.", i.HostedEtcd))
	}
}

func (s *session) importCluster(ctx context.Context, name string, f importFlags) error {
	key, content, err := s.readBundle(ctx, name, f)
	if err != nil {
		return err
	}
	b, err := bundle.Parse(content, client.ObjectKey{Namespace: s.namespace, Name: name})
	if err != nil {
		return fmt.Errorf("the bundle of %s cannot be used: %w", key, err)
	}
	if err := b.Check(ctx, s.Client); err != nil {
		return err
	}
	out := imported{Cluster: name, Snapshot: key, Objects: b.Names(), DryRun: f.dryRun, Paused: f.keepPaused, HostedEtcd: b.HostedEtcd()}
	s.say("The bundle of %s is %s old. Machines that were made since are not in it.", key, ageOf(snapshotspec.OriginOf(key).Time))
	if f.dryRun {
		return s.print(out)
	}
	if !f.yes && !f.keepPaused {
		s.say("Two management clusters would fight over the hosts, so the old one must be gone, or have this Cluster paused.")
		if err := s.confirm(name); err != nil {
			return err
		}
	}
	if err := b.Import(ctx, s.Client, f.keepPaused); err != nil {
		return fmt.Errorf("%w; the Cluster stays paused, so mend that and run this command again", err)
	}
	return s.print(out)
}

func (s *session) readBundle(ctx context.Context, name string, f importFlags) (key string, content []byte, err error) {
	_, identities, err := readIdentity(f.identityFile)
	if err != nil {
		return "", nil, err
	}
	bucket, err := s.openBucket(ctx, f.storage.Bucket)
	if err != nil {
		return "", nil, err
	}
	defer bucket.Close()
	folder := snapshotspec.Series{Prefix: f.storage.Prefix, Namespace: s.namespace, Cluster: name}.Folder()
	all, err := bucket.List(ctx, folder)
	if err != nil {
		return "", nil, err
	}
	all = slices.DeleteFunc(all, func(one snapshot.Listed) bool { return !one.HasBundle || f.snapshot != "" && one.Key != f.snapshot })
	if len(all) == 0 {
		return "", nil, fmt.Errorf("bucket %s has no such snapshot with a bundle under %s; check --prefix, --namespace and --snapshot, and that the snapshots were encrypted", f.storage.Name, folder)
	}
	key = all[len(all)-1].Key
	if content, err = bucket.Bundle(ctx, key, identities); err != nil {
		return "", nil, fmt.Errorf("the bundle of %s cannot be read: %w", key, err)
	}
	return key, content, nil
}
