package config

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/config/worker"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/scope"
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
	Scope       scope.Scope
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
	indexer := mgr.GetFieldIndexer()
	if err := errors.Join(
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, secretIndex, secretsOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, clusterIndex, clusterOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, templateIndex, clonedFrom),
		indexer.IndexField(ctx, &configv1.TrellisConfigTemplate{}, secretIndex, secretsOf),
		indexer.IndexField(ctx, &clusterv1.MachineSet{}, templateIndex, templateOf),
	); err != nil {
		return fmt.Errorf("indexing TrellisConfigs, their templates and MachineSets: %w", err)
	}
	edited := builder.WithPredicates(predicate.Or[client.Object](predicate.AnnotationChangedPredicate{}, predicate.GenerationChangedPredicate{}))
	byOwner := handler.EnqueueRequestsFromMapFunc(forOwner)
	c, err := ctrl.NewControllerManagedBy(mgr).
		For(&configv1.TrellisConfig{}).
		Watches(&clusterv1.Machine{}, byOwner).
		Watches(&clusterv1.MachinePool{}, byOwner).
		Watches(&clusterv1.Cluster{}, r.byIndex(clusterIndex), builder.WithPredicates(predicate.Funcs{UpdateFunc: mattersToWorkers})).
		WatchesMetadata(secrets.Metadata(), r.byIndex(secretIndex)).
		WatchesMetadata(secrets.Metadata(), handler.EnqueueRequestsFromMapFunc(r.forSecretOfTemplate)).
		Watches(&clusterv1.MachineSet{}, handler.EnqueueRequestsFromMapFunc(r.forMachineSet), builder.WithPredicates(predicate.Funcs{UpdateFunc: changesReplacements})).
		Watches(&configv1.TrellisConfigTemplate{}, handler.EnqueueRequestsFromMapFunc(r.forTemplate), edited).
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
		Controller: c, Cache: mgr.GetCache(), CRDs: o.Scope.Reader,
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
