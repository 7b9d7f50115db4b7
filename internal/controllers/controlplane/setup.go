package controlplane

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/controllers/external"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/netguard"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/pki"
	"github.com/capi-trellis/trellis/internal/util/scope"
	"github.com/capi-trellis/trellis/internal/util/secrets"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes/status,verbs=patch
// +kubebuilder:rbac:groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanes/finalizers,verbs=update
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=clusters,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machines,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machines/status,verbs=patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machinepools,verbs=list
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=kubeadmconfigs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=infrastructure.cluster.x-k8s.io,resources=*,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=get;list;watch
// Changing an object's owner references takes delete, where OwnerReferencesPermissionEnforcement is on.
// +kubebuilder:rbac:groups="",resources=secrets;configmaps;services,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=discovery.k8s.io,resources=endpointslices,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch

const (
	secretIndex  = "secrets"
	addressIndex = "address"
)

// Options configures the controller.
type Options struct {
	WatchFilter string
	Concurrency int
	Scope       scope.Scope
	// Addresses judges those that specs and Machines name.
	Addresses *netguard.Guard
	// TunnelImage is the image of agents, gateways and etcd's launcher.
	TunnelImage string

	Now func() time.Time
	// DialEtcd reaches an external or a hosted etcd, on behalf of a namespace.
	DialEtcd func(namespace string) etcd.DialFunc
	// DialPod returns a dialer for a cluster's static Pods. It defaults to port-forwarding.
	DialPod func(cluster client.ObjectKey) etcd.DialFunc
}

// Setup adds the controller to a manager that was built with CacheOptions, and that has the controllers of gateways and etcds.
func Setup(ctx context.Context, mgr ctrl.Manager, o Options) error {
	r, err := newReconciler(ctx, mgr, o)
	if err != nil {
		return err
	}
	if err := mgr.GetFieldIndexer().IndexField(ctx, &cpv1.TrellisControlPlane{}, secretIndex, secretsOf); err != nil {
		return fmt.Errorf("indexing control planes by Secret: %w", err)
	}
	if err := mgr.GetFieldIndexer().IndexField(ctx, &clusterv1.Machine{}, addressIndex, addressesOf); err != nil {
		return fmt.Errorf("indexing Machines by address: %w", err)
	}
	r.controller, err = r.withOptionalWatches(ctrl.NewControllerManagedBy(mgr)).
		For(&cpv1.TrellisControlPlane{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: isNotOurStatus})).
		Owns(&corev1.Service{}).
		Owns(&discoveryv1.EndpointSlice{}).
		Owns(&corev1.ConfigMap{}).
		Watches(&clusterv1.Cluster{}, handler.EnqueueRequestsFromMapFunc(forCluster), builder.WithPredicates(changeOf(essenceOfCluster))).
		Watches(&clusterv1.Machine{}, handler.EnqueueRequestsFromMapFunc(r.forMachine), builder.WithPredicates(changeOf(essenceOfMachine))).
		Watches(&corev1.ConfigMap{}, gateway.ForRoutes(func(route routes.Route) string { return route.ControlPlane })).
		WatchesMetadata(secrets.Metadata(), handler.EnqueueRequestsFromMapFunc(r.forSecret)).
		WatchesRawSource(r.workloads.GetClusterSource("trelliscontrolplane", forCluster, clustercache.WatchForProbeFailure(15*time.Second))).
		WatchesRawSource(source.Func(func(ctx context.Context, q workqueue.TypedRateLimitingInterface[ctrl.Request]) error {
			r.enqueue = func(key types.NamespacedName) { q.Add(ctrl.Request{NamespacedName: key}) }
			// Enough to keep the key slots busy while some wait for the API server.
			r.keyTurns.Limit, r.keyTurns.Notify = 2*pki.KeysAtOnce, r.enqueue
			r.etcd = etcd.NewMonitor(ctx, r.enqueue)
			r.snapshots = jobs.NewRunner[cpv1.SnapshotStatus](ctx, snapshotLimits, r.Now, r.enqueue)
			r.defragments = jobs.NewRunner[string](ctx, defragmentLimits, r.Now, r.enqueue)
			latest.start()
			return nil
		})).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: o.Concurrency,
			NewQueue:                newPacedQueue,
			ReconciliationTimeout:   2 * time.Minute,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](250*time.Millisecond, time.Minute),
		}).
		Build(r)
	if err != nil {
		return fmt.Errorf("setting up the control-plane controller: %w", err)
	}
	parts, log := handler.EnqueueRequestsFromMapFunc(r.forPart), mgr.GetLogger()
	r.kubeadmConfigs = &cabpk.Watch{
		Controller: r.controller, Cache: mgr.GetCache(), CRDs: o.Scope.Reader, Handler: parts, Filters: []predicate.Predicate{changeOf(essenceOfConfig)},
	}
	r.infrastructure = &external.ObjectTracker{Controller: r.controller, Cache: mgr.GetCache(), Scheme: mgr.GetScheme(), PredicateLogger: &log}
	return nil
}

func newReconciler(ctx context.Context, mgr ctrl.Manager, o Options) (*reconciler, error) {
	whole, err := secrets.New(ctx, mgr, secrets.Whole)
	if err != nil {
		return nil, err
	}
	data, err := secrets.New(ctx, mgr, bootstrap.Digest)
	if err != nil {
		return nil, err
	}
	workloads, err := workload.Setup(ctx, mgr, workload.Options{
		Secrets: whole.Get, WatchFilter: o.WatchFilter, Concurrency: o.Concurrency,
		Filter: func(cluster *clusterv1.Cluster) bool { return owned.ControlPlaneOf(cluster) != "" },
	})
	if err != nil {
		return nil, err
	}
	if o.DialPod == nil {
		o.DialPod = workloads.PortForward
	}
	return &reconciler{
		Options:   o,
		client:    mgr.GetClient(),
		cached:    view{Reader: mgr.GetCache(), secrets: whole.Get, data: data.Get},
		live:      view{Reader: mgr.GetAPIReader(), secrets: whole.GetLive, data: data.Get, isLive: true, probesEtcd: true},
		applier:   &apply.Applier{Client: mgr.GetClient(), Live: mgr.GetAPIReader()},
		events:    condition.Events{Recorder: mgr.GetEventRecorder("trellis-control-plane")},
		workloads: workloads,
	}, nil
}

func secretsOf(object client.Object) []string {
	cp, ok := object.(*cpv1.TrellisControlPlane)
	if !ok {
		return nil
	}
	spec := bootstrap.WithHostedEtcd(&cp.Spec, bootstrap.HostedEtcd{})
	return secretNames(cp, certlist.ForControlPlane(spec.KubeadmConfigSpec.ClusterConfiguration, spec.Certificates), owned.ClusterOf(cp))
}

func secretNames(cp *cpv1.TrellisControlPlane, list certlist.List, cluster string) []string {
	all := slices.Concat(list.SecretNames(cluster), bootstrap.SourceNames(&cp.Spec.KubeadmConfigSpec), []string{names.Kubeconfig(cluster), names.InternalKubeconfig(cluster)})
	if name := cp.Spec.Etcd.Maintenance.Snapshots.S3.SecretRef.Name; name != "" {
		return append(all, name)
	}
	return all
}
