package controlplane

import (
	"context"
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/controllers/hosted"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// withOptionalWatches adds those that need rights which a manager may lack.
func (r *reconciler) withOptionalWatches(b *builder.Builder) *builder.Builder {
	if r.Scope.Gateways {
		b.Watches(&cpv1.TrellisGateway{}, handler.EnqueueRequestsFromMapFunc(r.forGateway), builder.WithPredicates(gateway.MattersToClients))
	}
	if r.Scope.Gateways && r.Scope.ClusterWide {
		b.Watches(&corev1.Namespace{}, handler.EnqueueRequestsFromMapFunc(r.forNamespace), builder.WithPredicates(predicate.LabelChangedPredicate{}))
	}
	if r.Scope.HostedEtcd {
		b.Watches(&cpv1.TrellisEtcd{}, handler.EnqueueRequestsFromMapFunc(r.forEtcd))
	}
	for _, changes := range r.Addresses.Changes(r.forAddress) {
		b.WatchesRawSource(changes)
	}
	return b
}

func addressesOf(object client.Object) (addresses []string) {
	if m, ok := object.(*clusterv1.Machine); ok {
		for _, candidate := range m.Status.Addresses {
			if address, err := netip.ParseAddr(candidate.Address); err == nil {
				addresses = append(addresses, address.Unmap().String())
			}
		}
	}
	return addresses
}

// forAddress covers a Machine's address that the management cluster takes into use later.
func (r *reconciler) forAddress(ctx context.Context, address string) (requests []ctrl.Request) {
	var machines clusterv1.MachineList
	if err := r.cached.List(ctx, &machines, client.MatchingFields{addressIndex: address}, client.UnsafeDisableDeepCopy); err != nil {
		ctrl.LoggerFrom(ctx).Error(err, "Cannot list Machines")
	}
	for i := range machines.Items {
		requests = append(requests, r.forMachine(ctx, &machines.Items[i])...)
	}
	return requests
}

func forCluster(_ context.Context, object client.Object) []ctrl.Request {
	if cluster, ok := object.(*clusterv1.Cluster); ok && owned.ControlPlaneOf(cluster) != "" {
		return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: cluster.Namespace, Name: owned.ControlPlaneOf(cluster)}}}
	}
	return nil
}

// forMachine goes by the Cluster, so that it also finds Machines to adopt.
func (r *reconciler) forMachine(ctx context.Context, machine client.Object) []ctrl.Request {
	cluster := &clusterv1.Cluster{}
	if r.cached.Get(ctx, client.ObjectKey{Namespace: machine.GetNamespace(), Name: machine.GetLabels()[clusterv1.ClusterNameLabel]}, cluster) != nil {
		return nil
	}
	return forCluster(ctx, cluster)
}

// forPart skips parts without a Machine, whose coming and going after a failed creation would bypass the back-off.
func (r *reconciler) forPart(ctx context.Context, part client.Object) []ctrl.Request {
	if metav1.GetControllerOf(part) == nil {
		return nil
	}
	return r.forMachine(ctx, part)
}

func (r *reconciler) forSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	return secrets.Users(ctx, r.cached, &cpv1.TrellisControlPlaneList{}, secretIndex, secret)
}

func (r *reconciler) forGateway(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, gateway.AttachedTo(object))
}

func (r *reconciler) forEtcd(ctx context.Context, object client.Object) []ctrl.Request {
	return r.matching(ctx, hosted.UsersOf(object))
}

func (r *reconciler) forNamespace(ctx context.Context, namespace client.Object) []ctrl.Request {
	if !r.Scope.Has(namespace.GetName()) {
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
