// Package gateway runs the passes of TrellisGateways, and is the only writer of their route tables. It decides nothing: see internal/policy/gateway.
package gateway

import (
	"context"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/pass"
	decide "github.com/capi-trellis/trellis/internal/policy/gateway"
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

const concurrency = 4

// Setup adds the controller to the control-plane provider's manager.
func Setup(ctx context.Context, mgr ctrl.Manager, management *observe.Management) error {
	c, w := kit.NewController(mgr, "trellis-gateway"), watches{management.Cached}
	mapped, claims := handler.EnqueueRequestsFromMapFunc, kit.SpecOrClusterChanged
	c.For(&cpv1.TrellisGateway{}).
		Owns(&appsv1.Deployment{}).Owns(&corev1.Service{}).Owns(&corev1.ConfigMap{}).Owns(&policyv1.PodDisruptionBudget{}).
		Owns(&corev1.ServiceAccount{}).Owns(&rbacv1.Role{}).Owns(&rbacv1.RoleBinding{}).
		WatchesMetadata(secrets.Metadata(), mapped(w.forSecret)).
		Watches(&cpv1.TrellisControlPlane{}, mapped(forClient), claims).
		Watches(&discoveryv1.EndpointSlice{}, mapped(w.forOwner(&cpv1.TrellisControlPlane{})))
	if management.Scope.ClusterWide {
		c.Watches(&corev1.Namespace{}, mapped(w.forNamespace), predicate.LabelChangedPredicate{})
	}
	if management.Scope.HostedEtcd {
		c.Watches(&cpv1.TrellisEtcd{}, mapped(forClient), claims).Watches(&corev1.Service{}, mapped(w.forOwner(&cpv1.TrellisEtcd{})))
	}
	return c.Run(ctx, concurrency, func(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
		source := &observe.Gateway{Management: management, Key: key}
		return pass.Run(ctx, source, decide.Decide, &kit.Sink{Writer: c.Writer, Owner: func() client.Object { return source.Latest.Object }})
	})
}

type watches struct{ cached client.Reader }

func forClient(_ context.Context, object client.Object) []ctrl.Request {
	return kit.Request(observe.GatewayOf(object))
}

// forOwner finds the gateway of an object's controller, which is of the given kind.
func (w watches) forOwner(kind client.Object) handler.MapFunc {
	return func(ctx context.Context, object client.Object) []ctrl.Request {
		ref := metav1.GetControllerOf(object)
		owner, _ := kind.DeepCopyObject().(client.Object)
		if ref == nil || w.cached.Get(ctx, client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}, owner, client.UnsafeDisableDeepCopy) != nil {
			return nil
		}
		return forClient(ctx, owner)
	}
}

// forSecret goes by the name, because the cache keeps no Secret's owner.
func (w watches) forSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	return slices.DeleteFunc(kit.Requests(ctx, w.cached, &cpv1.TrellisGatewayList{}, client.InNamespace(secret.GetNamespace())),
		func(gateway ctrl.Request) bool { return names.Gateway(gateway.Name) != secret.GetName() })
}

func (w watches) forNamespace(ctx context.Context, _ client.Object) []ctrl.Request {
	return kit.Requests(ctx, w.cached, &cpv1.TrellisGatewayList{})
}
