package gateway

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// table is never changed once it is in use.
type table struct {
	byKey, byName map[string]*route
	// retired holds the routes that are gone and have connections, which count again if they come back.
	retired map[string]*route
	// hasTenants means that a namespace other than the gateway's own has a route.
	hasTenants bool
}

// route outlives changes of its entry, so that its counts and its backends' health do.
type route struct {
	namespace, cluster string
	// inOrder means that the backends are not checked, and that the first to accept is taken.
	inOrder bool
	// value and names belong to follow.
	value    string
	names    []string
	backends atomic.Pointer[[]*backend]
	turn     atomic.Uint64
	use      use

	open             atomic.Int64
	direct, tunneled flow
	tunnels          atomic.Int64
	dialFailures     atomic.Int64
	refused          refusals
}

func (t *table) lookup(name string) *route {
	if t == nil {
		return nil
	}
	return t.byName[strings.ToLower(name)]
}

// follow applies each new table, and runs the backends' checks.
func (g *Gateway) follow(ctx context.Context) {
	var checks sync.WaitGroup
	defer checks.Wait()
	watch := func(r *route, b *backend) {
		log := g.Log.With("namespace", r.namespace, "cluster", r.cluster, "backend", b.address)
		checks.Go(func() { g.watch(ctx, b, log) })
	}
	for current := (&table{}); ; {
		select {
		case <-ctx.Done():
			return
		case entries := <-g.updates:
			current = g.next(current, entries, watch)
			g.table.Store(current)
		}
	}
}

func (g *Gateway) next(old *table, entries routes.Table, watch func(*route, *backend)) *table {
	t := &table{byKey: make(map[string]*route, len(entries)), byName: make(map[string]*route, len(entries)), retired: map[string]*route{}}
	// In order, so that all Pods agree even on a table that someone has edited.
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		r := old.byKey[key]
		if r == nil || r.value != entries[key] {
			entry, ok := entries.Get(key)
			switch {
			case !ok:
				g.Log.Error("Ignoring a damaged entry of the route table", "key", key)
			case len(entry.Names) == 0:
				r = nil
			default:
				r = cmp.Or(r, old.retired[key], &route{namespace: entry.Namespace, cluster: entry.Cluster, inOrder: entry.Etcd != ""})
				r.value, r.names = entries[key], entry.Names
				r.setBackends(entry.Backends, watch)
			}
		}
		if r == nil {
			continue
		}
		t.byKey[key] = r
		t.hasTenants = t.hasTenants || r.namespace != g.Namespace
		for _, name := range r.names {
			if t.byName[name] == nil {
				t.byName[name] = r
			}
		}
	}
	for _, before := range []map[string]*route{old.byKey, old.retired} {
		for key, r := range before {
			if t.byKey[key] == r {
				continue
			}
			r.setBackends(nil, watch)
			if r.open.Load() > 0 {
				t.retired[key] = r
			}
		}
	}
	return t
}

func (r *route) setBackends(wanted []routes.Backend, watch func(*route, *backend)) {
	old, next := r.allBackends(), []*backend{}
	for _, w := range wanted {
		var b *backend
		if i := slices.IndexFunc(old, func(b *backend) bool { return b.address == w.Address.String() }); i >= 0 {
			b = old[i]
		} else {
			b = &backend{address: w.Address.String(), route: r, doubted: make(chan struct{}, 1)}
			if !r.inOrder {
				watch(r, b)
			}
		}
		if b.listedReady.Swap(w.Ready) && !w.Ready {
			b.doubt()
		}
		next = append(next, b)
	}
	r.backends.Store(&next)
	for _, b := range old {
		if !slices.Contains(next, b) {
			b.departed.Store(true)
			b.doubt()
		}
	}
}

func (r *route) allBackends() []*backend {
	if backends := r.backends.Load(); backends != nil {
		return *backends
	}
	return nil
}
