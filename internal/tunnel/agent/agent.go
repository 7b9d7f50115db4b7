// Package agent carries a node's connections for the virtual address to the cluster's API servers.
package agent

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

const (
	// openTimeout outlasts the time that it takes to notice a dead tunnel.
	openTimeout = 30 * time.Second
	attempts    = 4
	firstRetry  = 100 * time.Millisecond
)

// Upstream opens connections to the API servers.
type Upstream interface {
	Open(ctx context.Context) (relay.Conn, error)
	// Close ends whatever the upstream holds open.
	Close()
}

// Direct is the host and port of an endpoint that needs no SNI.
type Direct string

// Open dials the endpoint.
func (d Direct) Open(ctx context.Context) (relay.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := relay.Dial(ctx, string(d))
	if err != nil {
		return nil, err
	}
	return conn, nil
}

// Close has nothing to do.
func (Direct) Close() {}

// Agent is one node's proxy.
type Agent struct {
	Upstream Upstream
	// Connections defaults to 5,000.
	Connections int
	// DrainTimeout is how long open connections get when the agent stops.
	DrainTimeout time.Duration
	Log          *slog.Logger

	open    atomic.Int64
	traffic relay.Traffic
	// complained is the second of the last complaint, which is logged once in a second at most.
	complained atomic.Int64
}

// AwaitUpstream reports whether an API server was reached before ctx ended. An agent must not
// listen until then, or it would take half of the connections from the one that it is to replace.
func (a *Agent) AwaitUpstream(ctx context.Context) bool {
	for {
		if conn, err := a.connect(ctx); err == nil {
			_ = conn.Close()
			return true
		} else if ctx.Err() == nil {
			a.complain("Waiting to reach an API server", "cause", err)
		}
		if !relay.Sleep(ctx, firstRetry) {
			return false
		}
	}
}

// Serve runs until ctx ends. It then closes the listener, and waits for open connections.
func (a *Agent) Serve(ctx context.Context, listener net.Listener) {
	life, cut := context.WithCancel(context.WithoutCancel(ctx))
	var connections sync.WaitGroup
	defer a.Upstream.Close()
	defer cut()

	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	limit := int64(cmp.Or(a.Connections, 5000))
	relay.Accept(listener, a.Log, func(conn *net.TCPConn) {
		if a.open.Load() >= limit {
			a.complain("Refusing a connection, because this node has too many", "limit", limit)
			_ = conn.Close()
			return
		}
		a.open.Add(1)
		connections.Go(func() {
			defer a.open.Add(-1)
			a.handle(life, conn)
		})
	})
	relay.Drain(a.DrainTimeout, connections.Wait, cut)
}

func (a *Agent) handle(ctx context.Context, client *net.TCPConn) {
	server, err := a.connect(ctx)
	if err != nil {
		a.complain("Cannot reach an API server", "cause", err)
		_ = client.Close()
		return
	}
	defer context.AfterFunc(ctx, func() { _, _ = client.Close(), server.Close() })()
	relay.Join(client, server, &a.traffic, nil)
}

// connect may try again, because none of the client's bytes have been sent.
func (a *Agent) connect(ctx context.Context) (relay.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	for attempt := 1; ; attempt++ {
		conn, err := a.Upstream.Open(ctx)
		if err == nil || attempt == attempts || !relay.Sleep(ctx, firstRetry*time.Duration(attempt*attempt)) {
			return conn, err
		}
	}
}

func (a *Agent) complain(message string, args ...any) {
	if now := time.Now().Unix(); a.complained.Swap(now) != now {
		a.Log.Error(message, args...)
	}
}
