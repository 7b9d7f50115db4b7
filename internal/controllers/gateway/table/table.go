// Package table decides which cluster gets which name on a gateway. It does no I/O.
package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

const (
	// admitBytes is the size up to which the table takes new names. The rest of
	// a ConfigMap's megabyte is for the backends that rollouts add.
	admitBytes = 640 << 10
	// maxBytes is the size from which each route keeps only fewBackends.
	maxBytes    = 960 << 10
	maxBackends = 32
	fewBackends = 2
)

// Claim is what one control plane wants, or one name of an etcd.
type Claim struct {
	Namespace, ControlPlane, Cluster, Etcd string
	// Names has the endpoint's host first.
	Names []string
	// Barred are those of Names that the gateway does not allow.
	Barred   []string
	Backends []endpoint.Backend
	Created  time.Time
	// InUse means that the cluster was given this host before, which decides if the table has been lost.
	InUse bool
}

func (c Claim) owner() routes.Route {
	return routes.Route{Namespace: c.Namespace, ControlPlane: c.ControlPlane, Cluster: c.Cluster, Etcd: c.Etcd}
}

func (c Claim) key() string { return c.owner().Key() }

// Result is the table to store.
type Result struct {
	Table routes.Table
	// Routes are the entries that have names.
	Routes []routes.Route
	// NoRoom counts the claims that got less than they could have, because the table is full.
	NoRoom int
}

// Next leaves every name with the route that has it, and gives a free one to the
// oldest claim. A gateway that is closed gives out no new name.
func Next(old routes.Table, claims []Claim, closed bool) Result {
	claims = slices.SortedFunc(slices.Values(claims), func(a, b Claim) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.key(), b.key())) })
	b := builder{owners: map[string]string{}, closed: closed}
	for _, c := range claims {
		had, _ := old.Get(c.key())
		b.size += size(c.key(), old[c.key()])
		for _, name := range slices.Concat(had.Names, had.Reserved) {
			if slices.Contains(c.Names, name) {
				b.reserve(name, c)
			}
		}
	}
	for _, c := range claims {
		if c.InUse && !closed && !slices.Contains(c.Barred, c.Names[0]) {
			b.reserve(c.Names[0], c)
		}
	}
	var all []routes.Route
	result := Result{}
	for _, c := range claims {
		route, fits := b.grant(c, old[c.key()])
		if !fits {
			result.NoRoom++
		}
		if !isEmpty(route) {
			all = append(all, route)
		}
	}
	result.Table = encode(all, b.size > maxBytes)
	result.Routes = slices.DeleteFunc(all, func(r routes.Route) bool { return len(r.Names) == 0 })
	return result
}

type builder struct {
	// owners holds the key of the route that has each name.
	owners map[string]string
	size   int
	closed bool
}

func (b *builder) reserve(name string, c Claim) {
	b.owners[name] = cmp.Or(b.owners[name], c.key())
}

// grant falls back on the names that the claim has already, if there is no room for more.
func (b *builder) grant(c Claim, stored string) (route routes.Route, fits bool) {
	others := b.size - size(c.key(), stored)
	held := b.route(c, false)
	held.Taken = nil
	route, fits = b.route(c, !b.closed), true
	if grows := len(route.Names)+len(route.Taken) > len(held.Names); grows && others+size(c.key(), route.Value()) > admitBytes {
		route, fits = held, false
	}
	if b.size = others; !isEmpty(route) {
		b.size += size(c.key(), route.Value())
	}
	for _, name := range route.Names {
		b.reserve(name, c)
	}
	return route, fits
}

// route has no name unless it has the host.
func (b *builder) route(c Claim, takeFree bool) routes.Route {
	r := c.owner()
	for _, name := range c.Names {
		if b.owners[name] == c.key() && (slices.Contains(c.Barred, name) || slices.Contains(c.Barred, c.Names[0])) {
			r.Reserved = append(r.Reserved, name)
		}
	}
	for i, name := range c.Names {
		switch owner := b.owners[name]; {
		case slices.Contains(c.Barred, name):
		case owner == c.key() || owner == "" && takeFree && endpoint.IsName(name):
			r.Names = append(r.Names, name)
		case owner != "":
			r.Taken = append(r.Taken, name)
		}
		if i == 0 && len(r.Names) == 0 {
			return r
		}
	}
	for _, backend := range c.Backends {
		if backend.Addr().IsGlobalUnicast() {
			r.Backends = append(r.Backends, routes.Backend{Address: backend.AddrPort, Ready: backend.Ready})
		}
	}
	if c.Etcd == "" {
		slices.SortFunc(r.Backends, func(a, b routes.Backend) int { return a.Address.Compare(b.Address) })
	}
	r.Backends = readiest(r.Backends, maxBackends)
	return r
}

func isEmpty(r routes.Route) bool { return len(r.Names)+len(r.Reserved)+len(r.Taken) == 0 }

func readiest(backends []routes.Backend, limit int) []routes.Backend {
	if len(backends) <= limit {
		return backends
	}
	where := func(ready bool) []routes.Backend {
		return slices.DeleteFunc(slices.Clone(backends), func(b routes.Backend) bool { return b.Ready != ready })
	}
	return append(where(true), where(false)...)[:limit]
}

// encode can always store the table, or one tenant's backends would freeze every other's.
func encode(all []routes.Route, tight bool) routes.Table {
	t := make(routes.Table, len(all))
	for _, r := range all {
		if tight {
			r.Backends = readiest(r.Backends, fewBackends)
		}
		t[r.Key()] = r.Value()
	}
	return t
}

func size(key, value string) int {
	if value == "" {
		return 0
	}
	return len(key) + len(value)
}
