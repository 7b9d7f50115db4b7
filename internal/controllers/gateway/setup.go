package gateway

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/netguard"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/scope"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// The webhook asks whether the user who sets spec.pods may create Pods.
// +kubebuilder:rbac:groups=authorization.k8s.io,resources=localsubjectaccessreviews,verbs=create
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisgateways,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisgateways/status,verbs=patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trellisgateways/finalizers,verbs=update
// +kubebuilder:rbac:groups="",resources=namespaces,verbs=get;list;watch
// Changing an object's owner references takes delete, where OwnerReferencesPermissionEnforcement is on.
// +kubebuilder:rbac:groups="",resources=serviceaccounts,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=rbac.authorization.k8s.io,resources=roles;rolebindings,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=tlsroutes,verbs=get;list;create;patch;delete

const (
	gatewayIndex = "gateway"
	serviceIndex = "service"
)

// Options configures the controller.
type Options struct {
	WatchFilter string
	Image       string
	Scope       scope.Scope
	Addresses   *netguard.Guard
}

// Setup adds the controller to the control-plane provider's manager.
func Setup(ctx context.Context, mgr ctrl.Manager, o Options) error {
	whole, err := secrets.New(ctx, mgr, secrets.Whole)
	if err != nil {
		return err
	}
	r := &reconciler{
		Options: o, client: mgr.GetClient(), cached: mgr.GetCache(), live: mgr.GetAPIReader(), secrets: whole.Get,
		applier: &apply.Applier{Client: mgr.GetClient(), Live: mgr.GetAPIReader()}, published: map[client.ObjectKey]publication{},
	}
	indexer := mgr.GetFieldIndexer()
	if err := errors.Join(
		indexer.IndexField(ctx, &cpv1.TrellisControlPlane{}, gatewayIndex, gatewayOf),
		indexer.IndexField(ctx, &discoveryv1.EndpointSlice{}, serviceIndex, serviceOf),
	); err != nil {
		return fmt.Errorf("indexing for gateways: %w", err)
	}
	b := ctrl.NewControllerManagedBy(mgr)
	if o.Scope.ClusterWide {
		b.Watches(&corev1.Namespace{}, handler.EnqueueRequestsFromMapFunc(r.forNamespace), builder.WithPredicates(predicate.LabelChangedPredicate{}))
	}
	if o.Scope.HostedEtcd {
		if err := indexer.IndexField(ctx, &cpv1.TrellisEtcd{}, gatewayIndex, gatewayOf); err != nil {
			return fmt.Errorf("indexing TrellisEtcds by gateway: %w", err)
		}
		b.Watches(&cpv1.TrellisEtcd{}, handler.EnqueueRequestsFromMapFunc(forClient), builder.WithPredicates(predicate.Funcs{UpdateFunc: changesClaim})).
			Watches(&corev1.Service{}, handler.EnqueueRequestsFromMapFunc(r.forOwner(&cpv1.TrellisEtcd{})))
	}
	return b.For(&cpv1.TrellisGateway{}).
		Owns(&appsv1.Deployment{}).Owns(&corev1.Service{}).Owns(&corev1.ConfigMap{}).Owns(&policyv1.PodDisruptionBudget{}).
		Owns(&corev1.ServiceAccount{}).Owns(&rbacv1.Role{}).Owns(&rbacv1.RoleBinding{}).
		WatchesMetadata(secrets.Metadata(), handler.EnqueueRequestsFromMapFunc(r.forSecret)).
		Watches(&cpv1.TrellisControlPlane{}, handler.EnqueueRequestsFromMapFunc(forClient), builder.WithPredicates(predicate.Funcs{UpdateFunc: changesClaim})).
		Watches(&discoveryv1.EndpointSlice{}, handler.EnqueueRequestsFromMapFunc(r.forOwner(&cpv1.TrellisControlPlane{}))).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: 4,
			ReconciliationTimeout:   2 * time.Minute,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](250*time.Millisecond, time.Minute),
		}).
		Complete(r)
}

func forClient(_ context.Context, object client.Object) []ctrl.Request {
	var key client.ObjectKey
	switch o := object.(type) {
	case *cpv1.TrellisControlPlane:
		key = endpoint.GatewayOf(o)
	case *cpv1.TrellisEtcd:
		key = endpoint.GatewayOfEtcd(o)
	}
	if key.Name == "" {
		return nil
	}
	return []ctrl.Request{{NamespacedName: key}}
}

func gatewayOf(object client.Object) (keys []string) {
	for _, request := range forClient(context.Background(), object) {
		keys = append(keys, request.String())
	}
	return keys
}

// serviceOf leaves out the slices that Kubernetes mirrors from a user's Endpoints, which carry the Service's labels.
func serviceOf(slice client.Object) []string {
	if slice.GetLabels()[discoveryv1.LabelManagedBy] != owned.SliceManager {
		return nil
	}
	return []string{client.ObjectKey{Namespace: slice.GetNamespace(), Name: slice.GetLabels()[discoveryv1.LabelServiceName]}.String()}
}

func changesClaim(e event.UpdateEvent) bool {
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || e.ObjectOld.GetUID() != e.ObjectNew.GetUID() ||
		owned.ClusterOf(e.ObjectOld) != owned.ClusterOf(e.ObjectNew)
}

// forOwner finds the gateway of an object's controller, which is of the given kind.
func (r *reconciler) forOwner(kind client.Object) handler.MapFunc {
	return func(ctx context.Context, object client.Object) []ctrl.Request {
		ref := metav1.GetControllerOf(object)
		owner, _ := kind.DeepCopyObject().(client.Object)
		if ref == nil || r.cached.Get(ctx, client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}, owner, client.UnsafeDisableDeepCopy) != nil {
			return nil
		}
		return forClient(ctx, owner)
	}
}

// forSecret goes by the name, because the cache keeps no Secret's owner.
func (r *reconciler) forSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	return r.matching(ctx, func(g *cpv1.TrellisGateway) bool {
		return keyOf(desired.Gateway{TrellisGateway: g}) == client.ObjectKeyFromObject(secret)
	})
}

func (r *reconciler) forNamespace(ctx context.Context, _ client.Object) []ctrl.Request {
	return r.matching(ctx, func(g *cpv1.TrellisGateway) bool { return g.Spec.AllowedNamespaces.From == cpv1.SelectedNamespaces })
}

func (r *reconciler) matching(ctx context.Context, test func(*cpv1.TrellisGateway) bool) []ctrl.Request {
	var gateways cpv1.TrellisGatewayList
	if err := r.cached.List(ctx, &gateways, client.UnsafeDisableDeepCopy); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot list gateways")
	}
	var requests []ctrl.Request
	for i := range gateways.Items {
		if g := &gateways.Items[i]; test(g) {
			requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(g)})
		}
	}
	return requests
}
