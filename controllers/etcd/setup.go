// Package etcd runs the passes of TrellisEtcds. It decides nothing: see internal/policy/etcd.
package etcd

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"sigs.k8s.io/cluster-api/util/labels/format"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/jobs"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/pass"
	decide "github.com/capi-trellis/trellis/internal/policy/etcd"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
	etcdclient "github.com/capi-trellis/trellis/util/etcd"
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
		Management: management, Monitor: etcdclient.NewMonitor(ctx, c.Enqueue), Dial: dial,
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
		return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
			return kit.Requests(ctx, management.Cached, &cpv1.TrellisEtcdList{}, option(object))
		})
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
		Watches(&cpv1.TrellisControlPlane{}, handler.EnqueueRequestsFromMapFunc(forUser), predicate.Funcs{UpdateFunc: changesUse}).
		Watches(&corev1.ConfigMap{}, kit.ForRoutes(func(route routes.Route) string { return route.Etcd }))
	if management.Scope.Gateways {
		c.Watches(&cpv1.TrellisGateway{}, listing(observe.AttachedTo), kit.MattersToClients)
	}
	return errors.Join(
		indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, secretIndex, func(object client.Object) []string {
			e, _ := object.(*cpv1.TrellisEtcd)
			return world.EtcdSecretNames(e)
		}),
		indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, labelIndex, func(e client.Object) []string {
			return []string{e.GetNamespace() + "/" + format.MustFormatValue(e.GetName())}
		}))
}

func changesUse(e event.UpdateEvent) bool {
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || e.ObjectOld.GetUID() != e.ObjectNew.GetUID()
}
