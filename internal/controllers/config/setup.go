package config

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/config/worker"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigs,verbs=get;list;watch
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigs/status,verbs=patch
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigs/finalizers,verbs=update
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigtemplates,verbs=list;watch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=clusters;machinesets,verbs=list;watch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machines,verbs=list;watch;patch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=machinepools,verbs=get;list;watch
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,resourceNames=kubeadmconfigs.bootstrap.cluster.x-k8s.io,verbs=get
// Changing an object's owner references takes delete, where OwnerReferencesPermissionEnforcement is on.
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=kubeadmconfigs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=bootstrap.cluster.x-k8s.io,resources=kubeadmconfigs/status,verbs=patch
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get;list;watch;create;patch;delete

const (
	secretIndex   = "secrets"
	clusterIndex  = "cluster"
	templateIndex = "template"
)

// Options configures the controller.
type Options struct {
	WatchFilter string
	Concurrency int
	// Now defaults to time.Now.
	Now func() time.Time
}

// Setup adds the controller to a manager that was built with CacheOptions.
func Setup(ctx context.Context, mgr ctrl.Manager, o Options) error {
	whole, err := secrets.New(ctx, mgr, secrets.Whole)
	if err != nil {
		return err
	}
	data, err := secrets.New(ctx, mgr, bootstrap.Digest)
	if err != nil {
		return err
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	r := &reconciler{Options: o, client: mgr.GetClient(), live: mgr.GetAPIReader(), secrets: whole.Get, data: data.Get}
	for index, values := range map[string]client.IndexerFunc{secretIndex: secretsOf, clusterIndex: clusterOf, templateIndex: templateOf} {
		if err := mgr.GetFieldIndexer().IndexField(ctx, &configv1.TrellisConfig{}, index, values); err != nil {
			return fmt.Errorf("indexing TrellisConfigs by %s: %w", index, err)
		}
	}
	annotated := builder.WithPredicates(predicate.AnnotationChangedPredicate{})
	byOwner := handler.EnqueueRequestsFromMapFunc(forOwner)
	c, err := ctrl.NewControllerManagedBy(mgr).
		For(&configv1.TrellisConfig{}).
		Watches(&clusterv1.Machine{}, byOwner).
		Watches(&clusterv1.MachinePool{}, byOwner).
		Watches(&clusterv1.Cluster{}, r.byIndex(clusterIndex), builder.WithPredicates(predicate.Funcs{UpdateFunc: mattersToWorkers})).
		WatchesMetadata(secrets.Metadata(), r.byIndex(secretIndex)).
		WatchesMetadata(&metav1.PartialObjectMetadata{TypeMeta: machineSets}, handler.EnqueueRequestsFromMapFunc(r.forMachineSet), annotated).
		WatchesMetadata(&metav1.PartialObjectMetadata{TypeMeta: templates}, r.byIndex(templateIndex), annotated).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: o.Concurrency,
			ReconciliationTimeout:   time.Minute,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](250*time.Millisecond, time.Minute),
		}).
		Build(r)
	if err != nil {
		return fmt.Errorf("setting up the TrellisConfig controller: %w", err)
	}
	r.kubeadmConfigs = &cabpk.Watch{
		Controller: c, Cache: mgr.GetCache(), Live: mgr.GetAPIReader(),
		Handler: handler.EnqueueRequestsFromMapFunc(forKubeadmConfig),
	}
	return nil
}

// CacheOptions keeps other people's KubeadmConfigs, and most of each Machine, out of the manager's memory.
func CacheOptions() cache.Options {
	all := cache.ByObject{Label: labels.Everything()}
	return cache.Options{
		// For KubeadmConfigs, whose kind may not exist yet.
		DefaultLabelSelector: labels.SelectorFromSet(labels.Set{worker.ManagedLabel: ""}),
		DefaultTransform:     cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{
			&configv1.TrellisConfig{}:         all,
			&clusterv1.Cluster{}:              all,
			&clusterv1.MachinePool{}:          all,
			&clusterv1.MachineSet{}:           all,
			&configv1.TrellisConfigTemplate{}: all,
			&clusterv1.Machine{}:              {Label: labels.Everything(), Transform: trimMachine},
			&corev1.Secret{}:                  {Label: labels.Everything(), Transform: secrets.TrimMetadata},
		},
	}
}

func trimMachine(object any) (any, error) {
	if m, ok := object.(*clusterv1.Machine); ok {
		m.ManagedFields, m.Status = nil, clusterv1.MachineStatus{NodeRef: m.Status.NodeRef}
	}
	return object, nil
}

func secretsOf(object client.Object) []string {
	config, ok := object.(*configv1.TrellisConfig)
	if !ok {
		return nil
	}
	data := names.WorkerConfig(config.Name)
	return append(sourcesOf(config), data, names.NodeCertificates(data))
}

// sourcesOf returns the Secrets that a config's spec refers to.
func sourcesOf(config *configv1.TrellisConfig) []string {
	return append(certlist.ForWorker(config.Spec.Certificates).SecretNames(""), bootstrap.SourceNames(&config.Spec.KubeadmConfigSpec)...)
}

// clusterOf goes by the label, which core sets together with the owner.
func clusterOf(config client.Object) []string {
	return []string{config.GetLabels()[clusterv1.ClusterNameLabel]}
}

// forOwner also goes by the bootstrap data, whose TrellisConfig may be one that a pool no longer names.
func forOwner(_ context.Context, object client.Object) []ctrl.Request {
	uses := worker.Owner{Object: object}.Spec().Bootstrap
	requests := forRendered(object.GetNamespace(), ptr.Deref(uses.DataSecretName, ""))
	if ref := uses.ConfigRef; ref.APIGroup == configv1.GroupVersion.Group && ref.Kind == configv1.TrellisConfigKind {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}})
	}
	return requests
}

// forKubeadmConfig goes by the name once the garbage collector has dropped the reference to a TrellisConfig that is gone.
func forKubeadmConfig(_ context.Context, object client.Object) []ctrl.Request {
	if ref := metav1.GetControllerOf(object); ref != nil && ref.Kind == configv1.TrellisConfigKind {
		return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}}}
	}
	return forRendered(object.GetNamespace(), object.GetName())
}

func forRendered(namespace, name string) []ctrl.Request {
	config := name[:max(strings.LastIndex(name, "-"), 0)]
	if names.WorkerConfig(config) != name {
		return nil
	}
	return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: namespace, Name: config}}}
}

func (r *reconciler) forMachineSet(ctx context.Context, set client.Object) []ctrl.Request {
	cluster := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: set.GetNamespace(), Name: clusterOf(set)[0]}}
	return secrets.Users(ctx, r.client, &configv1.TrellisConfigList{}, clusterIndex, cluster)
}

func (r *reconciler) byIndex(index string) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		return secrets.Users(ctx, r.client, &configv1.TrellisConfigList{}, index, object)
	})
}

// mattersToWorkers spares every worker a pass for each change of a Cluster's replica counts.
func mattersToWorkers(e event.UpdateEvent) bool {
	digest := func(object client.Object) string {
		cluster, ok := object.(*clusterv1.Cluster)
		if !ok {
			return ""
		}
		var conditions []metav1.Condition
		for _, c := range cluster.Status.Conditions {
			if c.Type == clusterv1.ClusterControlPlaneInitializedCondition || c.Type == clusterv1.ClusterRemoteConnectionProbeCondition {
				conditions = append(conditions, metav1.Condition{Type: c.Type, Status: c.Status})
			}
		}
		return fmt.Sprint(cluster.Generation, bootstrap.PublishedAddress(cluster), conditions, worker.ControlPlaneVersions(cluster), apply.Hash(cluster.Status.Initialization))
	}
	return digest(e.ObjectOld) != digest(e.ObjectNew)
}
