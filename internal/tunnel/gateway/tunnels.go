package gateway

import (
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

const (
	maxHeaderBytes = 4 << 10
	maxStreams     = 250
	// uploadWindow is what the gateway holds of a stream whose API server does not read.
	uploadWindow = 64 << 10
)

// tunnels is an HTTP/2 server, and the listener that feeds it connections whose TLS has been ended.
type tunnels struct {
	gateway  *Gateway
	server   *http.Server
	tls      *tls.Config
	incoming chan *tunnel
	closed   chan struct{}
	close    func()
}

// tunnel hides that it is a TLS connection, or net/http would go by its ALPN name.
type tunnel struct {
	net.Conn
	// host is the name that it was opened for, and the only target that it may ask for.
	host   string
	source netip.Prefix
	ended  func()

	mu sync.Mutex
	// idle ends the tunnel. It runs while no stream has reached an API server, so refused requests do not keep a tunnel open.
	idle    *time.Timer
	streams int
}

// carry stops the idle timer until the returned function is called.
func (t *tunnel) carry(idleLimit time.Duration) (done func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.streams++
	t.idle.Stop()
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.streams--
		if t.streams == 0 {
			t.idle.Reset(idleLimit)
		}
	}
}

type tunnelKey struct{}

func (t *tunnel) Close() error {
	defer t.ended()
	return t.Conn.Close()
}

func (g *Gateway) newTunnels(ctx context.Context) *tunnels {
	t := &tunnels{gateway: g, incoming: make(chan *tunnel), closed: make(chan struct{})}
	t.close = sync.OnceFunc(func() { close(t.closed) })
	t.tls = &tls.Config{MinVersion: tls.VersionTLS13, NextProtos: []string{routes.Protocol}, GetCertificate: g.Authority.certificateFor, SessionTicketsDisabled: true}
	t.server = &http.Server{
		Handler: t, Protocols: &http.Protocols{},
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: g.HandshakeTimeout,
		// Anyone can cause these errors, at any rate.
		ErrorLog:    slog.NewLogLogger(g.Log.Handler(), slog.LevelDebug),
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, tunnelKey{}, conn)
		},
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: maxStreams, MaxReadFrameSize: 16 << 10,
			// Each stream has its own share, so that a stalled one holds up no other.
			MaxReceiveBufferPerStream: uploadWindow, MaxReceiveBufferPerConnection: maxStreams * uploadWindow,
			SendPingTimeout: 20 * time.Second, PingTimeout: 10 * time.Second, WriteByteTimeout: 30 * time.Second,
		},
	}
	t.server.Protocols.SetUnencryptedHTTP2(true)
	return t
}

func (t *tunnels) serve() { _ = t.server.Serve(t) }

// shutDown sends GOAWAY, on which agents open their next connections elsewhere.
func (t *tunnels) shutDown(ctx context.Context) { _ = t.server.Shutdown(ctx) }

func (t *tunnels) Accept() (net.Conn, error) {
	select {
	case conn := <-t.incoming:
		return conn, nil
	case <-t.closed:
		return nil, net.ErrClosed
	}
}

func (t *tunnels) Close() error {
	t.close()
	return nil
}

func (t *tunnels) Addr() net.Addr { return &net.TCPAddr{} }

// take serves a tunnel until it ends. The handshake's deadline lasts until net/http has read the preface.
func (t *tunnels) take(ctx context.Context, conn net.Conn, h hello, v visit) {
	r := v.route
	secured := tls.Server(h.replayOn(conn), t.tls)
	if secured.HandshakeContext(ctx) != nil {
		r.refused.count(badHandshake)
		return
	}
	r.tunnels.Add(1)
	defer r.tunnels.Add(-1)
	ctx, ended := context.WithCancel(ctx)
	defer ended()
	idle := time.AfterFunc(t.gateway.IdleTunnel, ended)
	defer idle.Stop()
	select {
	case t.incoming <- &tunnel{Conn: secured, host: h.name, source: v.source, ended: ended, idle: idle}:
		<-ctx.Done()
	case <-t.closed:
	}
}

func (t *tunnels) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	g := t.gateway
	if request.Method != http.MethodConnect {
		http.Error(w, "a tunnel takes only CONNECT", http.StatusMethodNotAllowed)
		return
	}
	// The target is a key into the table. Its port is ignored, and it is never resolved or dialled.
	target, _, _ := net.SplitHostPort(request.Host)
	table := g.table.Load()
	r := table.lookup(target)
	own, ok := request.Context().Value(tunnelKey{}).(*tunnel)
	if !ok || r == nil || r != table.lookup(own.host) {
		g.unattributed.count(unknownName)
		http.Error(w, "this tunnel has no such route", http.StatusNotFound)
		return
	}
	v := visit{source: own.source, route: r}
	if !g.admit(v) {
		http.Error(w, "the connection limit has been reached", http.StatusTooManyRequests)
		return
	}
	defer g.release(v)
	server, err := g.connect(request.Context(), r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer context.AfterFunc(request.Context(), func() { _ = server.Close() })()
	defer own.carry(g.IdleTunnel)()
	s := &stream{Reader: request.Body, body: request.Body, out: w, control: http.NewResponseController(w)}
	_ = s.control.Flush()
	server.join(s, &r.tunneled)
}

// stream is the gateway's end of a CONNECT request.
type stream struct {
	io.Reader
	body     io.Closer
	out      io.Writer
	control  *http.ResponseController
	finished atomic.Bool
	// closing also keeps a late Close from touching a response whose handler has returned.
	closing sync.Once
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.out.Write(p)
	if err == nil {
		err = s.control.Flush()
	}
	return n, err
}

// CloseWrite ends the upload too, because net/http ends a response only when its handler returns.
func (s *stream) CloseWrite() error {
	s.finished.Store(true)
	return s.Close()
}

func (s *stream) Close() (err error) {
	s.closing.Do(func() {
		if !s.finished.Load() {
			// This resets the stream, and frees a blocked Write.
			_ = s.control.SetWriteDeadline(time.Unix(1, 0))
		}
		err = s.body.Close()
	})
	return err
}
