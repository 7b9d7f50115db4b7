package observe

import (
	"cmp"
	"context"
	"time"

	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// readKeys makes the costly reads of a rotation. What fails is a fact.
func (o *ControlPlane) readKeys(ctx context.Context, w *world.World, reads world.KeyReads) {
	if reads.Published != nil {
		w.Keys.Published = &world.Published{}
		w.Keys.Published.Err = o.Workloads.ReadPublished(ctx, client.ObjectKeyFromObject(w.Cluster), *reads.Published, w.Keys.Published)
	}
	if reads.Holders {
		w.Keys.Holders = &world.Holders{}
		w.Keys.Holders.Err = o.readHolders(ctx, w, w.Keys.Holders)
	}
	if reads.OldestSnapshot {
		w.Keys.OldestSnapshot = &world.OldestSnapshot{}
		w.Keys.OldestSnapshot.Time, w.Keys.OldestSnapshot.Err = o.oldestSnapshot(ctx, w)
	}
}

func (o *ControlPlane) readHolders(ctx context.Context, w *world.World, into *world.Holders) (err error) {
	var (
		nodes       world.Restored
		deployments clusterv1.MachineDeploymentList
		pools       clusterv1.MachinePoolList
	)
	inCluster := []client.ListOption{client.InNamespace(w.Cluster.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: w.Cluster.Name}}
	if err := cmp.Or(o.readRestored(ctx, w.Cluster, &nodes), o.Live.List(ctx, &deployments, inCluster...), o.Live.List(ctx, &pools, inCluster...)); err != nil {
		return err
	}
	into.Nodes, into.Workers, into.Deployments, into.Templates = nodes.Nodes, nodes.Workers, deployments.Items, map[string]bootstrapv1.Discovery{}
	for _, d := range deployments.Items {
		ref := d.Spec.Template.Spec.Bootstrap.ConfigRef
		if ref.APIGroup != bootstrap.ConfigKind.Group {
			continue
		}
		template, err := o.readInfrastructure(ctx, o.view(true), ref, d.Namespace)
		if err != nil {
			return err
		}
		// A TrellisConfig's spec has the fields of a KubeadmConfig's.
		var discovery bootstrapv1.Discovery
		if template != nil && decodeAt(template, []string{"spec", "template", "spec", "joinConfiguration", "discovery"}, &discovery) {
			into.Templates[ref.Kind+" "+ref.Name] = discovery
		}
	}
	for _, pool := range pools.Items {
		config, err := o.configOf(ctx, &pool)
		if err != nil {
			return err
		}
		if config != nil {
			into.Pools = append(into.Pools, config)
		}
	}
	into.Pods, err = o.Workloads.ReadPods(ctx, client.ObjectKeyFromObject(w.Cluster), ptr.Deref(w.Workload, world.Workload{}).Nodes)
	return err
}

// configOf returns nil for a pool of another bootstrap provider.
func (o *ControlPlane) configOf(ctx context.Context, pool *clusterv1.MachinePool) (*bootstrapv1.KubeadmConfig, error) {
	switch ref := pool.Spec.Template.Spec.Bootstrap.ConfigRef; ref.Kind {
	case bootstrap.ConfigKind.Kind:
		return objects.Get[bootstrapv1.KubeadmConfig](ctx, beside(pool, ref.Name), o.Live)
	case configv1.TrellisConfigKind:
		return objects.Get[bootstrapv1.KubeadmConfig](ctx, beside(pool, names.WorkerConfig(ref.Name)), o.Live)
	}
	return nil, nil
}

func (o *ControlPlane) oldestSnapshot(ctx context.Context, w *world.World) (oldest time.Time, _ error) {
	err := o.withBucket(ctx, w, func(ctx context.Context, bucket *snapshot.Bucket) error {
		series := snapshotspec.Series{Prefix: w.ControlPlane.Spec.Etcd.Maintenance.Snapshots.S3.Prefix, Namespace: w.Cluster.Namespace, Cluster: w.Cluster.Name}
		all, err := bucket.List(ctx, series.Folder())
		if len(all) > 0 {
			oldest = all[0].Time
		}
		return err
	})
	return oldest, err
}
