package gateway

import (
	"container/list"
	"io"
	"net"
	"net/netip"
	"sync"

	"github.com/capi-trellis/trellis/util/share"
)

// places counts the open connections against the limits. The count includes the wait for a backend.
type places struct {
	mu          sync.Mutex
	total       int
	byNamespace tally[string]
	bySource    tally[netip.Prefix]
	byVisit     tally[visit]
}

// visit is one source's use of one cluster.
type visit struct {
	source netip.Prefix
	route  *route
}

// tally holds no entry for a count of zero.
type tally[K comparable] map[K]int

func (t tally[K]) add(key K, n int) {
	t[key] += n
	if t[key] == 0 {
		delete(t, key)
	}
}

func newPlaces() *places {
	return &places{byNamespace: tally[string]{}, bySource: tally[netip.Prefix]{}, byVisit: tally[visit]{}}
}

// sourceOf takes an IPv6 /64 as one source, since one host may have all of it.
func sourceOf(conn net.Conn) netip.Prefix {
	remote, _ := conn.RemoteAddr().(*net.TCPAddr)
	address := remote.AddrPort().Addr().Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}

// admit takes a place for a connection, or refuses it.
func (g *Gateway) admit(v visit) bool {
	g.places.mu.Lock()
	defer g.places.mu.Unlock()
	g.places.add(v, 1)
	why, exceeded := g.exceededLimit(v)
	if exceeded {
		g.places.add(v, -1)
		v.route.refused.count(why)
	}
	return !exceeded
}

func (g *Gateway) release(v visit) {
	g.places.mu.Lock()
	defer g.places.mu.Unlock()
	g.places.add(v, -1)
}

func (p *places) add(v visit, n int) {
	p.total += n
	p.byNamespace.add(v.route.namespace, n)
	p.bySource.add(v.source, n)
	p.byVisit.add(v, n)
	v.route.open.Add(int64(n))
}

func (g *Gateway) exceededLimit(v visit) (refusal, bool) {
	p := g.places
	switch {
	case int(v.route.open.Load()) > g.ConnectionsPerCluster:
		return clusterLimit, true
	case p.total > g.Connections:
		return gatewayLimit, true
	case g.table.Load().hasTenants && !share.Fits(p.byNamespace[v.route.namespace], p.total, g.Connections):
		return namespaceLimit, true
	default:
		return sourceLimit, !g.fitsSource(v)
	}
}

// fitsSource is lenient, because a source may be the NAT of a large cluster, or a proxy in front of them all.
// By default it may take four fifths of what other sources leave, both of the cluster's limit and of the Pod's.
func (g *Gateway) fitsSource(v visit) bool {
	p := g.places
	if g.ConnectionsPerSource > 0 {
		return p.bySource[v.source] <= g.ConnectionsPerSource
	}
	return share.Fits(p.byVisit[v]/4, int(v.route.open.Load()), g.ConnectionsPerCluster) && share.Fits(p.bySource[v.source]/4, p.total, g.Connections)
}

func (p *places) len() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.total
}

// maxPending bounds the connections that have yet to say which cluster they are for.
const maxPending = 4096

// pending makes room by closing the oldest, so that silent connections cannot keep out those that speak at once.
type pending struct {
	mu    sync.Mutex
	conns list.List
}

func (p *pending) enter(conn io.Closer, refused *refusals) (leave func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.conns.Len() >= maxPending {
		if oldest, ok := p.conns.Remove(p.conns.Front()).(io.Closer); ok {
			_ = oldest.Close()
		}
		refused.count(handshakeLimit)
	}
	element := p.conns.PushBack(conn)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.conns.Remove(element)
	}
}

func (p *pending) len() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.conns.Len()
}
