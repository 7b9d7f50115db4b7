package controlplane

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/controllers/hosted"
)

func (r *reconciler) forGateway(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, gateway.AttachedTo(object))
}

func (r *reconciler) forEtcd(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, hosted.UsersOf(object))
}

func (r *reconciler) forNamespace(ctx context.Context, namespace client.Object) []ctrl.Request {
	if _, ok := namespace.(*corev1.Namespace); !ok || r.Namespace != "" && r.Namespace != namespace.GetName() {
		return nil
	}
	return r.matching(ctx, client.InNamespace(namespace.GetName()))
}

func (r *reconciler) matching(ctx context.Context, option client.ListOption) []ctrl.Request {
	var list cpv1.TrellisControlPlaneList
	if err := r.cached.List(ctx, &list, option, client.UnsafeDisableDeepCopy); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot list control planes")
	}
	var requests []ctrl.Request
	for i := range list.Items {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKeyFromObject(&list.Items[i])})
	}
	return requests
}
