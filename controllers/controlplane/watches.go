package controlplane

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

const (
	secretIndex  = "secrets"
	addressIndex = "address"
)

func (r *reconciler) watch(ctx context.Context, indexer client.FieldIndexer) error {
	in, mapped := r.observer.Scope, handler.EnqueueRequestsFromMapFunc
	r.For(&cpv1.TrellisControlPlane{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: isNotOurStatus})).
		Owns(&corev1.Service{}).Owns(&discoveryv1.EndpointSlice{}).Owns(&corev1.ConfigMap{}).
		Watches(&clusterv1.Cluster{}, mapped(forCluster), kit.ChangeOf(relevantOfCluster)).
		Watches(&clusterv1.Machine{}, mapped(r.forMachine), kit.ChangeOf(relevantOfMachine)).
		Watches(&corev1.ConfigMap{}, kit.ForRoutes(func(route routes.Route) string { return route.ControlPlane })).
		WatchesMetadata(secrets.Metadata(), r.listing(func(secret client.Object) client.ListOption { return kit.Naming(secretIndex, secret) })).
		WatchesRawSource(r.observer.Workloads.Events("trelliscontrolplane", forCluster))
	// The rest need rights that a manager may lack.
	if in.Gateways {
		r.Watches(&cpv1.TrellisGateway{}, r.listing(observe.AttachedTo), kit.MattersToClients)
	}
	if in.Gateways && in.ClusterWide {
		r.Watches(&corev1.Namespace{}, r.listing(func(namespace client.Object) client.ListOption { return client.InNamespace(namespace.GetName()) }),
			predicate.LabelChangedPredicate{}, predicate.NewPredicateFuncs(func(namespace client.Object) bool { return in.Has(namespace.GetName()) }))
	}
	if in.HostedEtcd {
		r.Watches(&cpv1.TrellisEtcd{}, r.listing(observe.UsersOf))
	}
	for _, changes := range r.observer.Addresses.Changes(r.forAddress) {
		r.WatchesRawSource(changes)
	}
	return errors.Join(indexer.IndexField(ctx, &cpv1.TrellisControlPlane{}, secretIndex, secretsOf), indexer.IndexField(ctx, &clusterv1.Machine{}, addressIndex, addressesOf))
}

// listing wakes the control planes that an option lists for the object of an event.
func (r *reconciler) listing(option func(client.Object) client.ListOption) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		return kit.Requests(ctx, r.observer.Cached, &cpv1.TrellisControlPlaneList{}, option(object))
	})
}

func secretsOf(object client.Object) []string {
	cp, _ := object.(*cpv1.TrellisControlPlane)
	return world.SecretNames(cp, owned.ClusterOf(cp))
}

func addressesOf(object client.Object) (addresses []string) {
	m, _ := object.(*clusterv1.Machine)
	for _, address := range observe.AddressesOf(m) {
		addresses = append(addresses, address.String())
	}
	return addresses
}

// forAddress covers a Machine's address that the management cluster takes into use later.
func (r *reconciler) forAddress(ctx context.Context, address string) (requests []ctrl.Request) {
	var machines clusterv1.MachineList
	kit.Requests(ctx, r.observer.Cached, &machines, client.MatchingFields{addressIndex: address})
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
	if r.observer.Cached.Get(ctx, client.ObjectKey{Namespace: machine.GetNamespace(), Name: machine.GetLabels()[clusterv1.ClusterNameLabel]}, cluster) != nil {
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
