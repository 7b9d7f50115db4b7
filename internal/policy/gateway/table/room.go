package table

import (
	"cmp"
	"slices"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/util/share"
)

const (
	// admitBytes is the size up to which the table takes new names, each route counted with backendBytes.
	// The rest of a ConfigMap's megabyte is for further backends.
	admitBytes = 768 << 10
	// backendBytes is what a route is charged for its backends, whether or not it has any yet: two of the longest, or three of IPv4.
	backendBytes = 168
	// maxBytes is the size from which routes lose backends.
	maxBytes    = 960 << 10
	maxBackends = 32
)

// budget accounts for the table's room by namespace.
type budget struct {
	// shared is false while only the gateway's own namespace asks for names.
	shared               bool
	total                int
	byRoute, byNamespace map[string]int
}

func newBudget(own string, claims []Claim) *budget {
	isTenant := func(c Claim) bool { return c.Namespace != own && len(c.Barred) < len(c.Names) }
	return &budget{shared: slices.ContainsFunc(claims, isTenant), byRoute: map[string]int{}, byNamespace: map[string]int{}}
}

// set charges a claim for a route, in place of the one before.
func (b *budget) set(c Claim, r routes.Route) {
	key, charge := c.key(), 0
	if !isEmpty(r) {
		r.Backends = nil
		charge = len(key) + len(r.Value()) + backendBytes
	}
	b.total += charge - b.byRoute[key]
	b.byNamespace[c.Namespace] += charge - b.byRoute[key]
	b.byRoute[key] = charge
}

func (b *budget) fits(namespace string) bool {
	if b.shared {
		return share.Fits(b.byNamespace[namespace], b.total, admitBytes)
	}
	return b.total <= admitBytes
}

// encode returns a table that a ConfigMap can hold, or one namespace's backends would freeze every other's routes.
// Backends go from the namespace that takes the most room first. A route is left with fewer than two
// only in a table from a release that charged nothing for them.
func encode(all []routes.Route) routes.Table {
	table, total, used := make(routes.Table, len(all)), 0, map[string]int{}
	for _, r := range all {
		table[r.Key()] = r.Value()
		size := len(r.Key()) + len(table[r.Key()])
		total += size
		used[r.Namespace] += size
	}
	if total <= maxBytes {
		return table
	}
	all = slices.SortedStableFunc(slices.Values(all), func(a, b routes.Route) int { return cmp.Compare(used[b.Namespace], used[a.Namespace]) })
	for _, limit := range []int{4, 2, 1, 0} {
		for _, r := range all {
			if total <= maxBytes {
				return table
			}
			r.Backends = readiest(r.Backends, limit)
			value := r.Value()
			total += len(value) - len(table[r.Key()])
			table[r.Key()] = value
		}
	}
	return table
}

func readiest(backends []routes.Backend, limit int) []routes.Backend {
	if len(backends) <= limit {
		return backends
	}
	where := func(ready bool) []routes.Backend {
		return slices.DeleteFunc(slices.Clone(backends), func(b routes.Backend) bool { return b.Ready != ready })
	}
	return append(where(true), where(false)...)[:limit]
}
