// Package workload keeps the connections to workload clusters, and reads them.
package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/cluster-api/util/kubeconfig"
	capisecret "sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// requestTimeout bounds each request to a workload cluster.
const requestTimeout = 5 * time.Second

const userAgent = "trellis-control-plane"

var errOutdated = errors.New("the connection has the CAs of an earlier kubeconfig")

// Clusters holds a connection to each workload cluster.
type Clusters struct {
	kubeconfigs secretReader
	// cache and background are nil without a manager. The context that background returns ends with the manager at the latest.
	cache      clustercache.ClusterCache
	background func() (context.Context, context.CancelFunc)

	mu        sync.Mutex
	followers map[client.ObjectKey]*follower
	// trusted holds the world.Kubeconfig.TrustedSum of each cluster that is followed.
	trusted sync.Map
}

// Connection leads to one workload cluster.
type Connection struct {
	client.Client
	Config *rest.Config
}

// Direct returns Clusters for a program without a manager. It serves all but Follow.
func Direct(get secrets.Getter) *Clusters { return &Clusters{kubeconfigs: secretReader{get: get}} }

// Setup adds Cluster API's controller that keeps the connections.
func Setup(ctx context.Context, mgr manager.Manager, get secrets.Getter, watchFilter string, concurrency int) (_ *Clusters, err error) {
	c := Direct(get)
	c.followers, c.background = map[client.ObjectKey]*follower{}, func() (context.Context, context.CancelFunc) { return context.WithCancel(ctx) }
	c.cache, err = clustercache.SetupWithManager(ctx, mgr, clustercache.Options{
		SecretClient: c.kubeconfigs, WatchFilterValue: watchFilter,
		// A connection to a cluster that is not initialised would fail, and the cache would then wait 30 seconds for the next.
		ClusterFilter: func(cluster *clusterv1.Cluster) bool {
			return owned.ControlPlaneOf(cluster) != "" && conditions.IsTrue(cluster, clusterv1.ClusterControlPlaneInitializedCondition)
		},
		Client: clustercache.ClientOptions{UserAgent: userAgent, Timeout: requestTimeout},
	}, controller.Options{MaxConcurrentReconciles: concurrency})
	if err != nil {
		return nil, fmt.Errorf("setting up connections to workload clusters: %w", err)
	}
	return c, nil
}

// Events tells a controller when a connection comes or goes.
func (c *Clusters) Events(controller string, requests func(context.Context, client.Object) []reconcile.Request) ctrlsource.Source {
	return c.cache.GetClusterSource(controller, requests, clustercache.WatchForProbeFailure(15*time.Second))
}

// Connection fails at once for a cluster that the manager has no contact with.
func (c *Clusters) Connection(ctx context.Context, cluster client.ObjectKey) (Connection, error) {
	if c.cache == nil {
		return c.connect(ctx, cluster, 2*requestTimeout)
	}
	connection, err := c.cached(ctx, cluster)
	if err == nil {
		return connection, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if f := c.followers[cluster]; f != nil && f.early.Config != nil {
		return f.early, nil
	}
	return connection, err
}

func (c *Clusters) cached(ctx context.Context, cluster client.ObjectKey) (Connection, error) {
	config, configErr := c.cache.GetRESTConfig(ctx, cluster)
	direct, err := c.cache.GetUncachedClient(ctx, cluster)
	if config != nil && !c.isCurrent(cluster, config) {
		return Connection{}, errOutdated
	}
	return Connection{Client: direct, Config: config}, cmp.Or(configErr, err)
}

// connect makes no request of the workload cluster.
func (c *Clusters) connect(ctx context.Context, cluster client.ObjectKey, timeout time.Duration) (Connection, error) {
	value, err := kubeconfig.FromSecret(ctx, c.kubeconfigs, cluster)
	if err != nil {
		return Connection{}, err
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(value)
	if err != nil {
		return Connection{}, err
	}
	config.Timeout, config.UserAgent, config.WarningHandlerWithContext = timeout, userAgent, rest.NoWarnings{}
	direct, err := client.New(config, client.Options{})
	return Connection{Client: direct, Config: config}, err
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
	if err := world.ReadKubeconfig(secret.Data[capisecret.KubeconfigDataName]).Refusal; err != nil {
		return fmt.Errorf("the kubeconfig in Secret %s is refused: %w", key.Name, err)
	}
	secret.DeepCopyInto(into)
	return nil
}
