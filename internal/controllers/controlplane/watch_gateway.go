package controlplane

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

// forRoutes wakes only the control planes whose entries have changed, since a table may hold thousands.
var forRoutes = handler.Funcs{
	CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) {
		enqueueChanged(gateway.TableIn(e.Object), nil, q)
	},
	DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) {
		enqueueChanged(gateway.TableIn(e.Object), nil, q)
	},
	UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
		enqueueChanged(gateway.TableIn(e.ObjectOld), gateway.TableIn(e.ObjectNew), q)
		enqueueChanged(gateway.TableIn(e.ObjectNew), gateway.TableIn(e.ObjectOld), q)
	},
}

func enqueueChanged(table, other routes.Table, q queue) {
	for key, value := range table {
		if other[key] == value {
			continue
		}
		if route, ok := table.Get(key); ok {
			q.Add(ctrl.Request{NamespacedName: client.ObjectKey{Namespace: route.Namespace, Name: route.ControlPlane}})
		}
	}
}

func (r *reconciler) forGateway(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, gateway.AttachedTo(object))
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

// mattersToClusters drops changes of a gateway's counts.
func mattersToClusters(e event.UpdateEvent) bool {
	digest := func(object client.Object) (out [4]string) {
		if g, ok := object.(*cpv1.TrellisGateway); ok {
			out = [4]string{g.Status.Address, g.Status.CACertificate,
				conditions.GetReason(g, clusterv1.AvailableCondition), conditions.GetMessage(g, clusterv1.AvailableCondition)}
		}
		return out
	}
	return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || digest(e.ObjectOld) != digest(e.ObjectNew)
}
