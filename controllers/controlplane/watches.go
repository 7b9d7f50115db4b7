package controlplane

import (
	"context"
	"errors"
	"maps"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/objects"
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
		Watches(&cpv1.TrellisRecovery{}, mapped(forRequest), kit.ChangeOf(func(r *cpv1.TrellisRecovery) cpv1.RecoveryPhase { return r.Status.Phase })).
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
	return errors.Join(objects.Index(ctx, indexer, secretIndex, secretsOf), objects.Index(ctx, indexer, addressIndex, addressesOf))
}

func (r *reconciler) listing(option func(client.Object) client.ListOption) handler.EventHandler {
	return kit.Listing(r.observer.Cached, &cpv1.TrellisControlPlaneList{}, option)
}

func secretsOf(cp *cpv1.TrellisControlPlane) []string {
	return world.SecretNames(cp, owned.ClusterOf(cp))
}

func addressesOf(m *clusterv1.Machine) (addresses []string) {
	for _, address := range world.AddressesOf(m) {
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

func forCluster(_ context.Context, cluster client.Object) []ctrl.Request {
	return kit.Request(client.ObjectKey{Namespace: cluster.GetNamespace(), Name: owned.ControlPlaneOf(cluster.(*clusterv1.Cluster))})
}

func forRequest(_ context.Context, request client.Object) []ctrl.Request {
	return kit.Request(client.ObjectKey{Namespace: request.GetNamespace(), Name: request.(*cpv1.TrellisRecovery).Spec.ControlPlaneRef.Name})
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

// isNotOurStatus drops the event of our own status write, which would bypass the back-off after a failure.
func isNotOurStatus(e event.UpdateEvent) bool {
	before, ok := e.ObjectOld.(*cpv1.TrellisControlPlane)
	after, alsoOK := e.ObjectNew.(*cpv1.TrellisControlPlane)
	if !ok || !alsoOK || before.ResourceVersion == after.ResourceVersion || after.Status.ObservedGeneration == 0 {
		return true
	}
	metadata := before.ObjectMeta
	metadata.ResourceVersion = after.ResourceVersion
	return !equality.Semantic.DeepEqual(metadata, after.ObjectMeta)
}

func relevantOfCluster(from *clusterv1.Cluster) clusterv1.Cluster {
	c := *from
	c.ResourceVersion, c.Status = "", clusterv1.ClusterStatus{
		Initialization: c.Status.Initialization, FailureDomains: c.Status.FailureDomains,
		Conditions: kit.Only(c.Status.Conditions, clusterv1.ClusterControlPlaneInitializedCondition),
	}
	return c
}

// relevantOfMachine ignores most conditions until the host is up, because core changes them often. The next periodic pass reports them.
func relevantOfMachine(from *clusterv1.Machine) clusterv1.Machine {
	m := *from
	m.ResourceVersion, m.Status = "", clusterv1.MachineStatus{
		NodeRef: m.Status.NodeRef, NodeInfo: m.Status.NodeInfo, Addresses: m.Status.Addresses, CertificatesExpiryDate: m.Status.CertificatesExpiryDate, Conditions: m.Status.Conditions,
	}
	if m.Spec.ProviderID == "" && m.DeletionTimestamp.IsZero() && !m.Status.NodeRef.IsDefined() {
		m.Status.Conditions = kit.Only(m.Status.Conditions, clusterv1.MachineHealthCheckSucceededCondition, clusterv1.MachineOwnerRemediatedCondition)
	}
	return m
}

// changesPart passes a change of a KubeadmConfig's spec, and of the metadata of any part. An infrastructure machine's spec is its provider's.
var changesPart = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	before, after := e.ObjectOld, e.ObjectNew
	_, isConfig := after.(*bootstrapv1.KubeadmConfig)
	return isConfig && before.GetGeneration() != after.GetGeneration() || !maps.Equal(before.GetLabels(), after.GetLabels()) || !maps.Equal(before.GetAnnotations(), after.GetAnnotations())
}}
