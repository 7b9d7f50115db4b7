// Package table decides which cluster gets which name on a gateway. It does no I/O.
package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
)

// Claim is what one control plane wants, or one name of an etcd.
type Claim struct {
	Namespace, ControlPlane, Cluster, Etcd string
	// Names has the endpoint's host first.
	Names []string
	// Barred are those of Names that it may not use, and Ungranted those that it may only keep.
	Barred, Ungranted []string
	Backends          []world.Backend
	Created           time.Time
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
	// NoRoom lists the namespaces in which a claim got less than it could have, for lack of room.
	NoRoom []string
	// Ungranted lists the names that are served only because they were before, as namespace/name.
	Ungranted []string
}

// Gateway is what the table needs to know of its gateway.
type Gateway struct {
	Namespace string
	// Closed means that it gives out no new name.
	Closed bool
}

// Next leaves every name with the route that has it, and gives a free one to the oldest claim that has room for it.
func Next(old routes.Table, claims []Claim, g Gateway) Result {
	claims = slices.SortedFunc(slices.Values(claims), func(a, b Claim) int { return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.key(), b.key())) })
	b := builder{owners: map[string]string{}, closed: g.Closed, budget: newBudget(g.Namespace, claims)}
	for _, c := range claims {
		had, _ := old.Get(c.key())
		b.budget.set(c, had)
		for _, name := range slices.Concat(had.Names, had.Reserved) {
			if slices.Contains(c.Names, name) {
				b.reserve(name, c)
			}
		}
	}
	// If the table has been lost, each host that is in use goes back to its cluster before any other name is given out.
	for _, c := range claims {
		if host := c.Names[0]; c.InUse && b.owners[host] == "" {
			c.Names = []string{host}
			b.grant(c)
		}
	}
	var all []routes.Route
	var result Result
	for _, c := range claims {
		route, fits := b.grant(c)
		if !fits && !slices.Contains(result.NoRoom, c.Namespace) {
			result.NoRoom = append(result.NoRoom, c.Namespace)
		}
		for _, name := range c.Ungranted {
			if slices.Contains(route.Names, name) {
				result.Ungranted = append(result.Ungranted, c.Namespace+"/"+name)
			}
		}
		if !isEmpty(route) {
			all = append(all, route)
		}
	}
	slices.Sort(result.NoRoom)
	slices.Sort(result.Ungranted)
	result.Table = encode(all)
	result.Routes = slices.DeleteFunc(all, func(r routes.Route) bool { return len(r.Names) == 0 })
	return result
}

type builder struct {
	// owners holds the key of the route that has each name.
	owners map[string]string
	budget *budget
	closed bool
}

func (b *builder) reserve(name string, c Claim) {
	b.owners[name] = cmp.Or(b.owners[name], c.key())
}

// grant falls back on the names that the claim has already, if there is no room for more.
func (b *builder) grant(c Claim) (route routes.Route, fits bool) {
	held := b.route(c, false)
	held.Taken = nil
	route = b.route(c, !b.closed)
	b.budget.set(c, route)
	fits = len(route.Names)+len(route.Taken) <= len(held.Names) || b.budget.fits(c.Namespace)
	if !fits {
		route = held
		b.budget.set(c, route)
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
		case owner == c.key():
			r.Names = append(r.Names, name)
		case slices.Contains(c.Ungranted, name):
		case owner == "" && takeFree && network.IsName(name):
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
