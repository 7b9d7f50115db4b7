// Package etcd runs the passes of TrellisEtcds. It decides nothing: see internal/policy/etcd.
package etcd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/labels/format"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/jobs"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy"
	decide "github.com/capi-trellis/trellis/internal/policy/etcd"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	etcdclient "github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// The webhook asks whether the user who sets spec.pods may create Pods.
// +kubebuilder:rbac:groups=authorization.k8s.io,resources=localsubjectaccessreviews,verbs=create
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisetcds,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisetcds/status,verbs=patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisetcds/finalizers,verbs=update
// +kubebuilder:rbac:groups=apps,resources=statefulsets,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=pods;persistentvolumeclaims,verbs=list;watch;patch;delete

const (
	secretIndex = "secrets"
	labelIndex  = "label"
	concurrency = 20
)

// Setup adds the controller to the control-plane provider's manager. dial reaches the Pods of a namespace.
func Setup(ctx context.Context, mgr ctrl.Manager, management *observe.Management, dial func(namespace string) etcdclient.DialFunc) error {
	c := kit.NewController(mgr, "trellis-etcd")
	downloads := jobs.NewRunner[struct{}](ctx, jobs.SnapshotLimits, management.Now, c.Enqueue)
	observer := &observe.Etcds{
		Management: management, Monitor: management.NewMonitor(ctx, c.Enqueue), Dial: dial,
		Download: func(key client.ObjectKey) world.Job { return downloads.Latest(key).Job },
	}
	if err := watch(ctx, c, mgr.GetFieldIndexer(), management); err != nil {
		return fmt.Errorf("indexing for hosted etcd: %w", err)
	}
	return c.Run(ctx, concurrency, func(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
		s := &sink{source: &observe.Etcd{Etcds: observer, Key: key}, downloads: downloads}
		s.Sink = kit.Sink{Writer: c.Writer, Owner: func() client.Object { return s.source.Latest.Object }}
		recheck, err := pass.Run(ctx, s.source, decide.Decide, s)
		if err == nil && s.source.Latest.Object == nil {
			s.stopWatching()
		}
		return recheck, err
	})
}

func watch(ctx context.Context, c *kit.Controller, indexer client.FieldIndexer, management *observe.Management) error {
	listing := func(option func(client.Object) client.ListOption) handler.EventHandler {
		return kit.Listing(management.Cached, &cpv1.TrellisEtcdList{}, option)
	}
	// A volume has no owner, and a Pod's is the StatefulSet.
	byLabel := listing(func(object client.Object) client.ListOption {
		return client.MatchingFields{labelIndex: object.GetNamespace() + "/" + object.GetLabels()[world.EtcdLabel]}
	})
	forUser := func(_ context.Context, cp client.Object) []ctrl.Request { return kit.Request(observe.EtcdOf(cp)) }
	c.For(&cpv1.TrellisEtcd{}).
		Owns(&appsv1.StatefulSet{}).Owns(&corev1.Service{}).Owns(&policyv1.PodDisruptionBudget{}).
		Watches(&corev1.Pod{}, byLabel).Watches(&corev1.PersistentVolumeClaim{}, byLabel).
		WatchesMetadata(secrets.Metadata(), listing(func(secret client.Object) client.ListOption { return kit.Naming(secretIndex, secret) })).
		Watches(&cpv1.TrellisControlPlane{}, handler.EnqueueRequestsFromMapFunc(forUser), kit.SpecOrClusterChanged).
		Watches(&corev1.ConfigMap{}, handler.EnqueueRequestsFromMapFunc(forRecord)).
		Watches(&corev1.ConfigMap{}, kit.ForRoutes(func(route routes.Route) string { return route.Etcd }))
	if management.Scope.Gateways {
		c.Watches(&cpv1.TrellisGateway{}, listing(observe.AttachedTo), kit.MattersToClients)
	}
	label := func(e *cpv1.TrellisEtcd) []string {
		return []string{e.Namespace + "/" + format.MustFormatValue(e.Name)}
	}
	return errors.Join(objects.Index(ctx, indexer, secretIndex, world.EtcdSecretNames), objects.Index(ctx, indexer, labelIndex, label))
}

// forRecord wakes the etcd that has a cluster's data, and the one that is to restore it.
func forRecord(_ context.Context, object client.Object) []ctrl.Request {
	recorded, _ := record.Read(object.(*corev1.ConfigMap))
	named := func(name string) []ctrl.Request {
		return kit.Request(client.ObjectKey{Namespace: object.GetNamespace(), Name: name})
	}
	return append(named(ptr.Deref(recorded.Etcd, record.EtcdSettings{}).Ref), named(recorded.Operation.Recovery.HostedEtcd)...)
}

const orderTimeout = 15 * time.Second

// sink makes the writes of one pass.
type sink struct {
	kit.Sink
	source    *observe.Etcd
	downloads *jobs.Runner[struct{}]
}

func (s *sink) Write(ctx context.Context, write policy.Write) error {
	if handled, err := kit.ChangeMembers(ctx, s.source.Monitor.Get(s.source.Key), write); etcdclient.IsEarly(err) {
		// The Settled condition names the step that waits, such as for a learner to catch up.
		ctrl.LoggerFrom(ctx).V(2).Info("etcd does not take a change of its members yet", "cause", err.Error())
		return world.ErrStale
	} else if handled {
		return err
	}
	switch w := write.(type) {
	case policy.StartMember:
		ctx, cancel := context.WithTimeout(ctx, orderTimeout)
		defer cancel()
		return s.source.Launcher(w.Launcher).Start(ctx, w.Order, nil)
	case policy.StartDownload:
		s.downloads.Start(s.source.Key, w.Input, jobs.WithBucket(s.source.Buckets, s.source.Key.Namespace, w.Bucket, func(ctx context.Context, bucket *snapshot.Bucket) (struct{}, error) {
			return struct{}{}, s.download(ctx, w, bucket)
		}))
	case policy.WatchEtcd:
		kit.WatchEtcd(s.source.Monitor, s.source.Key, w, s.source.Target)
	case policy.StopWatching:
		s.stopWatching()
	default:
		return s.Sink.Write(ctx, write)
	}
	return nil
}

func (s *sink) download(ctx context.Context, w policy.StartDownload, bucket *snapshot.Bucket) error {
	return bucket.Fetch(ctx, w.Key, w.SHA256, w.Identities, func(data io.Reader) error {
		if w.To != nil {
			return s.source.Launcher(w.To.Launcher).Start(ctx, w.To.Order, data)
		}
		_, err := io.Copy(io.Discard, data)
		return err
	})
}

func (s *sink) stopWatching() {
	s.source.Monitor.Forget(s.source.Key)
	s.downloads.Forget(s.source.Key)
}
