package hosted

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/cluster-api/util/labels/format"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/netguard"
	"github.com/capi-trellis/trellis/internal/util/scope"
	"github.com/capi-trellis/trellis/internal/util/secrets"
	"github.com/capi-trellis/trellis/internal/util/snapshot"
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
	etcdIndex   = "etcd"
	// restoresAtOnce bounds the downloads.
	restoresAtOnce = 8
)

// Options configures the controller.
type Options struct {
	WatchFilter string
	Scope       scope.Scope
	Addresses   *netguard.Guard
	// Image has the launcher.
	Image string
	Now   func() time.Time
	// Dial reaches the Pods of a namespace.
	Dial func(namespace string) etcd.DialFunc
}

// Setup adds the controller to the control-plane provider's manager, after the gateway's.
func Setup(ctx context.Context, mgr ctrl.Manager, o Options) error {
	whole, err := secrets.New(ctx, mgr, secrets.Whole)
	if err != nil {
		return err
	}
	r := &reconciler{
		Options: o, client: mgr.GetClient(), cached: mgr.GetCache(), live: mgr.GetAPIReader(), secrets: whole.Get,
		applier: &apply.Applier{Client: mgr.GetClient(), Live: mgr.GetAPIReader()}, events: condition.Events{Recorder: mgr.GetEventRecorder("trellis-etcd")},
	}
	indexer := mgr.GetFieldIndexer()
	if err := errors.Join(
		indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, secretIndex, secretsOf),
		indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, labelIndex, func(e client.Object) []string { return []string{format.MustFormatValue(e.GetName())} }),
		indexer.IndexField(ctx, &cpv1.TrellisControlPlane{}, etcdIndex, etcdOf),
	); err != nil {
		return fmt.Errorf("indexing for hosted etcd: %w", err)
	}
	mapped := handler.EnqueueRequestsFromMapFunc
	b := ctrl.NewControllerManagedBy(mgr)
	if o.Scope.Gateways {
		b.Watches(&cpv1.TrellisGateway{}, mapped(r.forGateway), builder.WithPredicates(gateway.MattersToClients))
	}
	return b.For(&cpv1.TrellisEtcd{}).
		Owns(&appsv1.StatefulSet{}).Owns(&corev1.Service{}).Owns(&policyv1.PodDisruptionBudget{}).
		Watches(&corev1.Pod{}, mapped(r.forLabelled)).Watches(&corev1.PersistentVolumeClaim{}, mapped(r.forLabelled)).
		WatchesMetadata(secrets.Metadata(), mapped(r.forSecret)).
		Watches(&cpv1.TrellisControlPlane{}, mapped(forControlPlane), builder.WithPredicates(predicate.Funcs{UpdateFunc: changesUse})).
		Watches(&corev1.ConfigMap{}, gateway.ForRoutes(func(route routes.Route) string { return route.Etcd })).
		WatchesRawSource(source.Func(func(ctx context.Context, q workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
			enqueue := func(key types.NamespacedName) { q.Add(ctrl.Request{NamespacedName: key}) }
			r.etcd, r.restores = etcd.NewMonitor(ctx, enqueue), jobs.NewRunner[struct{}](ctx, jobs.Limits{AtOnce: restoresAtOnce, Deadline: snapshot.Deadline}, time.Now, enqueue)
			return nil
		})).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 20,
			ReconciliationTimeout:   2 * time.Minute,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](250*time.Millisecond, 30*time.Second),
		}).
		Complete(r)
}

// UsersOf lists, from the cache, the control planes that refer to a TrellisEtcd.
func UsersOf(e client.Object) client.ListOption {
	return &client.ListOptions{Namespace: e.GetNamespace(), FieldSelector: fields.OneTermEqualSelector(etcdIndex, e.GetName())}
}

func secretsOf(object client.Object) []string {
	own := []string{names.EtcdAuthority(object.GetName()), names.EtcdMembers(object.GetName())}
	if e, ok := object.(*cpv1.TrellisEtcd); ok && e.Spec.Restore.Key != "" {
		return append(own, e.Spec.Restore.S3.SecretRef.Name, e.Spec.Restore.IdentitySecretRef.Name)
	}
	return own
}

func etcdOf(object client.Object) []string {
	if cp, ok := object.(*cpv1.TrellisControlPlane); ok && cp.Spec.Etcd.Ref.Name != "" {
		return []string{cp.Spec.Etcd.Ref.Name}
	}
	return nil
}

func forControlPlane(_ context.Context, cp client.Object) (requests []ctrl.Request) {
	for _, name := range etcdOf(cp) {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: cp.GetNamespace(), Name: name}})
	}
	return requests
}

func changesUse(e event.UpdateEvent) bool {
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || e.ObjectOld.GetUID() != e.ObjectNew.GetUID()
}

func (r *reconciler) forSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	return secrets.Users(ctx, r.cached, &cpv1.TrellisEtcdList{}, secretIndex, secret)
}

// forLabelled goes by the label, because a volume has no owner and a Pod's is the StatefulSet.
func (r *reconciler) forLabelled(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, client.InNamespace(object.GetNamespace()), client.MatchingFields{labelIndex: object.GetLabels()[desired.Label]})
}

func (r *reconciler) forGateway(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, gateway.AttachedTo(object))
}

func (r *reconciler) matching(ctx context.Context, options ...client.ListOption) (requests []ctrl.Request) {
	var list cpv1.TrellisEtcdList
	if err := r.cached.List(ctx, &list, append(options, client.UnsafeDisableDeepCopy)...); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot list TrellisEtcds")
	}
	for i := range list.Items {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(&list.Items[i])})
	}
	return requests
}
