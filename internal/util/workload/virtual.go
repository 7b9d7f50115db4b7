package workload

import (
	"context"
	"fmt"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/util/names"
)

// virtualCaches watch the objects of the virtual address. They are apart from the cluster
// cache, which would demand these kinds of every cluster, whatever its advertise mode.
type virtualCaches struct {
	mu     sync.Mutex
	caches map[client.ObjectKey]virtualCache
}

type virtualCache struct {
	cache.Cache
	// config identifies the connection that the cache was started for.
	config *rest.Config
	stop   func()
}

// Virtual returns a cache of a cluster's agent, and of the kubernetes Service's Endpoints and
// EndpointSlice. It calls changed for each of their events, until Forget.
func (c *Clusters) Virtual(ctx context.Context, cluster client.ObjectKey, changed func()) (client.Reader, error) {
	config, err := c.GetRESTConfig(ctx, cluster)
	if err != nil {
		return nil, err
	}
	c.virtual.mu.Lock()
	current := c.virtual.caches[cluster]
	c.virtual.mu.Unlock()
	if current.config == config {
		return current, nil
	}
	c.forgetVirtual(cluster)
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return nil, err
	}
	objects, err := newVirtualCache(ctx, config, direct, changed)
	if err != nil {
		return nil, fmt.Errorf("watching the agent: %w", err)
	}
	running, stop := c.background()
	go func() { _ = objects.Start(running) }()
	c.virtual.mu.Lock()
	c.virtual.caches[cluster] = virtualCache{Cache: objects, config: config, stop: stop}
	c.virtual.mu.Unlock()
	if !objects.WaitForCacheSync(ctx) {
		return nil, fmt.Errorf("watching the agent: %w", ctx.Err())
	}
	return objects, nil
}

func (c *Clusters) forgetVirtual(cluster client.ObjectKey) {
	c.virtual.mu.Lock()
	defer c.virtual.mu.Unlock()
	if current, ok := c.virtual.caches[cluster]; ok {
		current.stop()
		delete(c.virtual.caches, cluster)
	}
}

func newVirtualCache(ctx context.Context, config *rest.Config, direct client.Client, changed func()) (cache.Cache, error) {
	only := func(namespace, name string) cache.ByObject {
		return cache.ByObject{Namespaces: map[string]cache.Config{namespace: {FieldSelector: fields.OneTermEqualSelector("metadata.name", name)}}}
	}
	kinds := map[client.Object]cache.ByObject{
		&appsv1.DaemonSet{}:          only(metav1.NamespaceSystem, names.Agent),
		&corev1.Endpoints{}:          only(metav1.NamespaceDefault, names.KubernetesService), //nolint:staticcheck // Older clients still read it.
		&discoveryv1.EndpointSlice{}: only(metav1.NamespaceDefault, names.KubernetesService),
	}
	// The timeout would end each watch, and the warning is that Endpoints are deprecated.
	config = rest.CopyConfig(config)
	config.Timeout, config.WarningHandlerWithContext = 0, rest.NoWarnings{}
	objects, err := cache.New(config, cache.Options{Scheme: direct.Scheme(), Mapper: direct.RESTMapper(), ByObject: kinds})
	if err != nil {
		return nil, err
	}
	for kind := range kinds {
		informer, err := objects.GetInformer(ctx, kind, cache.BlockUntilSynced(false))
		if err != nil {
			return nil, err
		}
		if _, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			AddFunc: func(any) { changed() }, UpdateFunc: func(_, _ any) { changed() }, DeleteFunc: func(any) { changed() },
		}); err != nil {
			return nil, err
		}
	}
	return objects, nil
}
