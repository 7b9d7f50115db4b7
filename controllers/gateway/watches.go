package gateway

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

type watches struct{ cached client.Reader }

func forClient(_ context.Context, object client.Object) []ctrl.Request {
	return kit.Request(observe.GatewayOf(object))
}

func changesClaim(e event.UpdateEvent) bool {
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || e.ObjectOld.GetUID() != e.ObjectNew.GetUID() ||
		owned.ClusterOf(e.ObjectOld) != owned.ClusterOf(e.ObjectNew)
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
