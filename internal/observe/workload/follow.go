package workload

import (
	"context"
	"errors"
	"net/http"
	"time"

	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/world"
)

// While the cluster cache has no connection, a cluster is tried at intervals that grow from the first of these to the second.
const (
	firstTryInterval   = 2 * time.Second
	longestTryInterval = 30 * time.Second
)

// follower is what follows one cluster. The lock of Clusters guards its fields.
type follower struct {
	ctx     context.Context //nolint:containedctx // It bounds the watches.
	stop    func()
	changed func()

	watches *watches
	// early is set while the cluster answers and the cluster cache has no connection, as during kubeadm init.
	early    Connection
	isTrying bool
}

// Follow is Read from watches, which call changed whenever the result would change, until Forget.
func (c *Clusters) Follow(ctx context.Context, cluster client.ObjectKey, wanted Wanted, changed func()) (*world.Workload, error) {
	connection, err := c.cached(ctx, cluster)
	if err == nil && c.cache.GetHealthCheckingState(ctx, cluster).ConsecutiveFailures > 0 {
		return nil, errors.New("the last probe of the API server failed, so the watches may be stale")
	}
	w, err := c.watchesOf(cluster, connection, wanted.Virtual, changed)
	if err != nil {
		return nil, err
	}
	seen, err := w.read(ctx)
	if err != nil {
		return nil, err
	}
	return withNodes(ctx, w.connection, seen, wanted.Nodes)
}

// Forget ends all of a cluster's watches.
func (c *Clusters) Forget(cluster client.ObjectKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f := c.followers[cluster]; f != nil {
		f.stop()
		delete(c.followers, cluster)
	}
}

// watchesOf takes the cluster cache's connection, which may be zero. It starts the watches anew on each new connection.
func (c *Clusters) watchesOf(cluster client.ObjectKey, connection Connection, virtual bool, changed func()) (_ *watches, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	f := c.followers[cluster]
	if f == nil {
		f = &follower{changed: changed}
		f.ctx, f.stop = c.background()
		f.ctx = klog.NewContext(f.ctx, klog.Background().WithValues("Cluster", klog.KRef(cluster.Namespace, cluster.Name)))
		c.followers[cluster] = f
	}
	if connection.Config == nil || connection.Client == nil {
		connection = f.early
		if !f.isTrying {
			f.isTrying = true
			go c.try(cluster, f)
		}
	}
	if w := f.watches; w != nil && (w.connection.Config != connection.Config || w.isVirtual != virtual) {
		w.stop()
		f.watches = nil
	}
	switch {
	case connection.Config == nil:
		return nil, errors.New("no API server has answered")
	case f.watches == nil:
		f.watches, err = startWatches(f.ctx, connection, virtual, f.changed)
	}
	return f.watches, err
}

// try keeps a follower's early connection, until the cluster cache has one.
func (c *Clusters) try(cluster client.ObjectKey, f *follower) {
	var connection Connection
	for start, isOver := time.Now(), false; !isOver; {
		_, err := c.cached(f.ctx, cluster)
		isOver = err == nil || f.ctx.Err() != nil
		was := connection
		if connection.Config == nil && !isOver {
			connection, _ = c.connect(f.ctx, cluster, requestTimeout)
		}
		if isOver || connection.Client == nil || ask(f.ctx, connection.Config, "/") != http.StatusOK {
			connection = Connection{}
		}
		c.mu.Lock()
		f.early, f.isTrying = connection, !isOver
		c.mu.Unlock()
		if connection.Config != was.Config {
			f.changed()
		}
		select {
		case <-f.ctx.Done():
		case <-time.After(min(max(time.Since(start)/30, firstTryInterval), longestTryInterval)):
		}
	}
}
