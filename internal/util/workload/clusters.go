// Package workload reads and writes workload clusters.
package workload

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// ControlPlaneRole is the label and the taint that kubeadm puts on control-plane Nodes.
const ControlPlaneRole = "node-role.kubernetes.io/control-plane"

var (
	kubeadmConfigKey = client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kubeadm-config"}
	nodeLabels       = labels.Set{ControlPlaneRole: ""}
	podLabels        = labels.Set{"tier": "control-plane"}
)

// Options configures the connections to workload clusters.
type Options struct {
	Secrets     secrets.Getter
	WatchFilter string
	// Filter picks the Clusters to connect to.
	Filter      func(*clusterv1.Cluster) bool
	Concurrency int
}

// Clusters holds a connection to each workload cluster, and caches its
// control-plane Nodes, its static Pods and kubeadm-config.
type Clusters struct {
	clustercache.ClusterCache
	virtual virtualCaches
	// background returns a context that ends with the manager at the latest.
	background func() (context.Context, context.CancelFunc)
}

// Setup adds the controller that keeps the connections.
func Setup(ctx context.Context, mgr manager.Manager, o Options) (*Clusters, error) {
	inKubeSystem := func(config cache.Config) cache.ByObject {
		return cache.ByObject{Namespaces: map[string]cache.Config{metav1.NamespaceSystem: config}}
	}
	connections, err := clustercache.SetupWithManager(ctx, mgr, clustercache.Options{
		SecretClient:     secretReader{get: o.Secrets},
		WatchFilterValue: o.WatchFilter,
		ClusterFilter:    o.Filter,
		Client:           clustercache.ClientOptions{UserAgent: "trellis-control-plane", Timeout: 5 * time.Second},
		Cache: clustercache.CacheOptions{
			DefaultTransform: trim,
			ByObject: map[client.Object]cache.ByObject{
				&corev1.Node{}:      {Label: nodeLabels.AsSelector()},
				&corev1.Pod{}:       inKubeSystem(cache.Config{LabelSelector: podLabels.AsSelector()}),
				&corev1.ConfigMap{}: inKubeSystem(cache.Config{FieldSelector: fields.OneTermEqualSelector("metadata.name", kubeadmConfigKey.Name)}),
			},
		},
	}, controller.Options{MaxConcurrentReconciles: o.Concurrency, NewQueue: newPatientQueue(ctx, mgr.GetCache())})
	if err != nil {
		return nil, fmt.Errorf("setting up connections to workload clusters: %w", err)
	}
	if tunable, ok := connections.(interface{ SetConnectionCreationRetryInterval(time.Duration) }); ok {
		tunable.SetConnectionCreationRetryInterval(reconnectInterval)
	}
	if stoppable, ok := connections.(interface{ Shutdown() }); ok {
		context.AfterFunc(ctx, stoppable.Shutdown)
	}
	return &Clusters{
		ClusterCache: connections, virtual: virtualCaches{caches: map[client.ObjectKey]virtualCache{}},
		background: func() (context.Context, context.CancelFunc) { return context.WithCancel(ctx) },
	}, nil
}

// trim keeps only what Trellis looks at, which also hides heartbeats.
func trim(object any) (any, error) {
	switch o := object.(type) {
	case *corev1.Node:
		o.Annotations, o.ManagedFields = nil, nil
		o.Spec = corev1.NodeSpec{ProviderID: o.Spec.ProviderID, Taints: o.Spec.Taints}
		conditions := o.Status.Conditions
		o.Status = corev1.NodeStatus{Addresses: o.Status.Addresses}
		for _, c := range conditions {
			if c.Type == corev1.NodeReady {
				o.Status.Conditions = []corev1.NodeCondition{{Type: c.Type, Status: c.Status}}
			}
		}
	case *corev1.Pod:
		o.Annotations, o.ManagedFields, o.Spec = nil, nil, corev1.PodSpec{}
		o.Status = corev1.PodStatus{Phase: o.Status.Phase, Conditions: o.Status.Conditions, ContainerStatuses: o.Status.ContainerStatuses}
	case client.Object:
		o.SetManagedFields(nil)
	}
	return object, nil
}

// secretReader gives upstream's cluster cache its kubeconfigs.
type secretReader struct {
	client.Reader
	get secrets.Getter
}

func (r secretReader) Get(ctx context.Context, key client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	into, ok := object.(*corev1.Secret)
	if !ok {
		return errors.New("this reader holds only Secrets")
	}
	secret, err := r.get(ctx, key)
	switch {
	case err != nil:
		return err
	case secret == nil:
		return apierrors.NewNotFound(corev1.Resource("secrets"), key.Name)
	}
	secret.DeepCopyInto(into)
	return nil
}
