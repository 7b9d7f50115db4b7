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
