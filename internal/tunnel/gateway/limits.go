package gateway

import (
	"container/list"
	"io"
	"sync"
)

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

// admit counts a connection against the limits, or refuses it. The count includes the wait for a backend.
func (g *Gateway) admit(r *route) bool {
	own, all := r.open.Add(1), g.open.Add(1)
	switch {
	case own > int64(g.ConnectionsPerCluster):
		r.refused.count(clusterLimit)
	case all > int64(g.Connections):
		r.refused.count(gatewayLimit)
	default:
		return true
	}
	g.release(r)
	return false
}

func (g *Gateway) release(r *route) {
	r.open.Add(-1)
	g.open.Add(-1)
}
