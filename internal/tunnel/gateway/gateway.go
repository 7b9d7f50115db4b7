// Package gateway serves many clusters' API servers on one port. It passes TLS through
// by SNI, and takes agents' HTTP/2 CONNECT tunnels. It holds no key of any cluster.
package gateway

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// Options configures a gateway. A zero value means the default.
type Options struct {
	// Authority signs the certificates of tunnels.
	Authority Authority
	// Connections and ConnectionsPerCluster count a tunnel as one, and each connection in it as one.
	Connections, ConnectionsPerCluster int
	// ConnectionsPerSource replaces the default share of a source address.
	ConnectionsPerSource int
	// Namespace is the gateway's own. Connections are shared out by namespace once another has a route.
	Namespace string
	// IdleTunnel is how long a tunnel lasts without a connection to an API server in it.
	IdleTunnel time.Duration
	// HandshakeTimeout is the time from accepting a connection to knowing what it is for.
	HandshakeTimeout time.Duration
	// CheckInterval is the time between a backend's readiness checks.
	CheckInterval time.Duration
	// DrainTimeout is how long open connections get when the gateway stops.
	DrainTimeout time.Duration
	// Dial reaches a backend.
	Dial func(ctx context.Context, address string) (*net.TCPConn, error)
	Log  *slog.Logger
}

// Gateway is one Pod's server.
type Gateway struct {
	Options
	table   atomic.Pointer[table]
	updates chan routes.Table
	places  *places
	// checked counts the backends that are being checked.
	checked atomic.Int64
	pending pending
	// unattributed counts the refusals that belong to no cluster.
	unattributed refusals
}

// New returns a gateway without routes.
func New(o Options) *Gateway {
	o.Connections = cmp.Or(o.Connections, routes.DefaultConnections)
	o.ConnectionsPerCluster = cmp.Or(o.ConnectionsPerCluster, o.Connections/5)
	o.HandshakeTimeout = cmp.Or(o.HandshakeTimeout, 10*time.Second)
	o.CheckInterval = cmp.Or(o.CheckInterval, 2*time.Second)
	o.DrainTimeout = cmp.Or(o.DrainTimeout, 30*time.Second)
	o.IdleTunnel = cmp.Or(o.IdleTunnel, time.Minute)
	o.Log = cmp.Or(o.Log, slog.Default())
	if o.Dial == nil {
		o.Dial = relay.Dial
	}
	return &Gateway{Options: o, places: newPlaces(), updates: make(chan routes.Table, 1)}
}

// SetRoutes replaces the route table shortly. Open connections stay. It must not be called twice at once.
func (g *Gateway) SetRoutes(t routes.Table) {
	select {
	case <-g.updates:
	default:
	}
	g.updates <- t
}

// HasRoutes reports whether a route table is in use, even an empty one.
func (g *Gateway) HasRoutes() bool { return g.table.Load() != nil }

// Serve runs until ctx ends. It then closes the listener, sends the agents elsewhere, and waits for open connections.
func (g *Gateway) Serve(ctx context.Context, listener net.Listener) {
	// Connections live by this context, which outlasts the drain.
	life, cut := context.WithCancel(context.WithoutCancel(ctx))
	var background, connections sync.WaitGroup
	defer background.Wait()
	defer cut()
	background.Go(func() { g.follow(life) })
	tunnels := g.newTunnels(life)
	background.Go(tunnels.serve)

	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	relay.Accept(listener, g.Log, func(conn *net.TCPConn) {
		relay.Bound(conn)
		leave := g.pending.enter(conn, &g.unattributed)
		connections.Go(func() { g.handle(life, conn, leave, tunnels) })
	})
	g.Log.Info("Draining", "connections", g.places.len())
	background.Go(func() { tunnels.shutDown(life) })
	relay.Drain(g.DrainTimeout, connections.Wait, cut)
}

func (g *Gateway) handle(ctx context.Context, conn *net.TCPConn, leavePending func(), tunnels *tunnels) {
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	_ = conn.SetDeadline(time.Now().Add(g.HandshakeTimeout))
	hello, err := readHello(conn)
	leavePending()
	if err != nil {
		// A connection without a byte is a load balancer's health check.
		if len(hello.raw) > 0 {
			g.unattributed.count(badHandshake)
		}
		return
	}
	r := g.table.Load().lookup(hello.name)
	if r == nil {
		g.unattributed.count(unknownName)
		_, _ = conn.Write(unrecognizedNameAlert)
		return
	}
	v := visit{source: sourceOf(conn), route: r}
	if !g.admit(v) {
		return
	}
	defer g.release(v)
	if slices.Equal(hello.protocols, []string{routes.Protocol}) {
		tunnels.take(ctx, conn, hello, v)
		return
	}
	server, err := g.connect(ctx, r)
	if err != nil {
		return
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	_ = conn.SetDeadline(time.Time{})
	if _, err := server.Write(hello.raw); err != nil {
		_ = server.Close()
		return
	}
	r.direct.traffic.Up.Add(int64(len(hello.raw)))
	server.join(conn, &r.direct)
}
