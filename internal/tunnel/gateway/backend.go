package gateway

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

const (
	// dialTimeout lets one lost SYN be sent again.
	dialTimeout = 2 * time.Second
	// connectTimeout bounds the attempts for one connection together.
	connectTimeout = 6 * time.Second
)

// verdict is the outcome of the last check or dial.
type verdict int32

const (
	// undecided is also the verdict on an API server that answers no anonymous request.
	undecided verdict = iota
	ready
	unready
	unreachable
)

func (v verdict) String() string {
	return [...]string{"undecided", "ready", "unready", "unreachable"}[v]
}

type backend struct {
	address     string
	route       *route
	listedReady atomic.Bool
	departed    atomic.Bool
	verdict     atomic.Int32
	// heard means that it has sent a client bytes since the last check.
	heard atomic.Bool
	// doubted ends a long wait for the next check.
	doubted chan struct{}

	mu sync.Mutex
	// joined holds each connection to it, and the client's.
	joined map[relay.Conn]relay.Conn
}

func (b *backend) doubt() {
	select {
	case b.doubted <- struct{}{}:
	default:
	}
}

// rank is zero for a backend that serves. The others are a last resort, since
// kubeadm init needs an API server that is not ready yet.
func (b *backend) rank() int {
	switch v, listed := verdict(b.verdict.Load()), b.listedReady.Load(); {
	case v == ready, v == undecided && listed:
		return 0
	case v == unreachable:
		return 3
	case listed:
		return 1
	default:
		return 2
	}
}

// candidates returns the backends in the order to try them. Those of one rank take turns, so that
// the load of a cluster whose API servers are all slow does not fall on one of them.
func (r *route) candidates() []*backend {
	if r.inOrder {
		return r.allBackends()
	}
	var ranks [4][]*backend
	for _, b := range r.allBackends() {
		rank := b.rank()
		ranks[rank] = append(ranks[rank], b)
	}
	turn := r.turn.Add(1)
	var ordered []*backend
	for _, peers := range ranks {
		first := turn % uint64(max(len(peers), 1))
		ordered = append(append(ordered, peers[first:]...), peers[:first]...)
	}
	return ordered
}

// server is a connection to a backend.
type server struct {
	*net.TCPConn
	backend *backend
}

// connect is the only way from a client to a dial, and takes its addresses from the route alone.
func (g *Gateway) connect(ctx context.Context, r *route) (server, error) {
	deadline := time.Now().Add(connectTimeout)
	for _, b := range r.candidates() {
		attempt, cancel := context.WithTimeout(ctx, dialTimeout)
		conn, err := g.Dial(attempt, b.address)
		cancel()
		if err == nil {
			relay.Bound(conn)
			if r.inOrder {
				b.verdict.Store(int32(ready))
			}
			return server{conn, b}, nil
		}
		if ctx.Err() != nil {
			return server{}, ctx.Err()
		}
		r.dialFailures.Add(1)
		b.verdict.Store(int32(unreachable))
		b.doubt()
		if !time.Now().Before(deadline) {
			break
		}
	}
	r.refused.count(noBackend)
	return server{}, errors.New("no API server answers")
}

func (s server) join(client relay.Conn, f *flow) {
	b := s.backend
	f.total.Add(1)
	f.open.Add(1)
	defer f.open.Add(-1)
	b.locked(func() {
		if b.joined == nil {
			b.joined = map[relay.Conn]relay.Conn{}
		}
		b.joined[s.TCPConn] = client
	})
	defer b.locked(func() { delete(b.joined, s.TCPConn) })
	defer b.route.noteUse()()
	relay.Join(client, s.TCPConn, &f.traffic, &b.heard)
}

func (b *backend) isInUse() (used bool) {
	b.locked(func() { used = len(b.joined) > 0 })
	return used
}

func (b *backend) cut() {
	b.locked(func() {
		for server, client := range b.joined {
			// Not under the lock, because closing a stream waits for its tunnel.
			go func() { _, _ = server.Close(), client.Close() }()
		}
	})
}

func (b *backend) locked(do func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	do()
}
