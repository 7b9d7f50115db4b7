// Package worker runs the passes of TrellisConfigs. It decides nothing: see internal/policy/worker.
package worker

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/controllers/internal/metrics"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy"
	decide "github.com/capi-trellis/trellis/internal/policy/worker"
	"github.com/capi-trellis/trellis/internal/world"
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

// Setup adds the controller to a manager that was built with CacheOptions.
func Setup(ctx context.Context, mgr ctrl.Manager, management *observe.Management, concurrency int) error {
	c := kit.NewController(mgr, "trellis-bootstrap")
	if err := (watches{management.Cached}).add(ctx, c, mgr.GetFieldIndexer()); err != nil {
		return fmt.Errorf("indexing TrellisConfigs, their templates and MachineSets: %w", err)
	}
	watch := c.Watcher(forKubeadmConfig)
	return c.Run(ctx, concurrency, func(ctx context.Context, key client.ObjectKey) (time.Duration, error) {
		source := &observe.Worker{Management: management, Watch: watch, Key: key}
		recheck, err := pass.Run(ctx, source, decide.Decide, &sink{kit.Sink{Writer: c.Writer, Owner: func() client.Object { return source.Latest.Config }}})
		if config := source.Latest.Config; err == nil && (config == nil || !config.DeletionTimestamp.IsZero()) {
			metrics.ForgetWorker(key)
		}
		return recheck, err
	})
}

type sink struct{ kit.Sink }

func (s *sink) Write(ctx context.Context, write policy.Write) error {
	w, isMetrics := write.(policy.SetMetrics)
	if !isMetrics {
		return s.Sink.Write(ctx, write)
	}
	config, _ := w.Object.(*configv1.TrellisConfig)
	metrics.SetWorker(config, w.Cluster)
	return nil
}

// CacheOptions keeps other people's KubeadmConfigs, and most of each Machine, out of the manager's memory.
func CacheOptions() cache.Options {
	all := cache.ByObject{Label: labels.Everything()}
	return cache.Options{
		// For KubeadmConfigs, whose kind may not exist yet.
		DefaultLabelSelector: labels.SelectorFromSet(labels.Set{world.WorkerLabel: ""}),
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
