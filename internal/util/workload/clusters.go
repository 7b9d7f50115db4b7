// Package workload reads and writes workload clusters.
package workload

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	capisecret "sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/capi-trellis/trellis/internal/util/secrets"
)

// ControlPlaneRole is the label and the taint that kubeadm puts on control-plane Nodes.
const ControlPlaneRole = "node-role.kubernetes.io/control-plane"

// requestTimeout bounds each request to a workload cluster.
const requestTimeout = 5 * time.Second

// Options configures the connections to workload clusters.
type Options struct {
	Secrets     secrets.Getter
	WatchFilter string
	// Filter picks the Clusters to connect to.
	Filter      func(*clusterv1.Cluster) bool
	Concurrency int
}

// Clusters holds a connection to each workload cluster, and follows its
// control-plane Nodes, its static Pods and kubeadm-config.
type Clusters struct {
	clustercache.ClusterCache
	watches watchSet
	virtual virtualCaches
	// background returns a context that ends with the manager at the latest.
	background func() (context.Context, context.CancelFunc)
}

// Setup adds the controller that keeps the connections.
func Setup(ctx context.Context, mgr manager.Manager, o Options) (*Clusters, error) {
	connections, err := clustercache.SetupWithManager(ctx, mgr, clustercache.Options{
		SecretClient:     secretReader{get: o.Secrets},
		WatchFilterValue: o.WatchFilter,
		ClusterFilter:    o.Filter,
		Client:           clustercache.ClientOptions{UserAgent: "trellis-control-plane", Timeout: requestTimeout},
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
		ClusterCache: connections, watches: watchSet{of: map[client.ObjectKey]*watches{}}, virtual: virtualCaches{caches: map[client.ObjectKey]virtualCache{}},
		background: func() (context.Context, context.CancelFunc) { return context.WithCancel(ctx) },
	}, nil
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
	if err := CheckKubeconfig(secret.Data[capisecret.KubeconfigDataName]); err != nil {
		return fmt.Errorf("the kubeconfig in Secret %s is refused: %w", key.Name, err)
	}
	secret.DeepCopyInto(into)
	return nil
}
