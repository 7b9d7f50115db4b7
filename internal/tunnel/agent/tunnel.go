package agent

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

const (
	dialTimeout = 5 * time.Second
	// DefaultPing is both how long a tunnel may be silent, and how long its ping may then take.
	DefaultPing = 10 * time.Second
	// downloadWindow is what the agent holds for a client that does not read.
	downloadWindow = 512 << 10
	// The wait after a failed dial doubles from firstRedial. It stays short while no gateway
	// answers, so that its return is noticed soon, and grows long if one answers and the handshake fails.
	firstRedial        = 25 * time.Millisecond
	maxRedial          = 2 * time.Second
	maxRedialIfRefused = 40 * time.Second
	// The wait before a refusal makes the agent try another of the gateway's Pods doubles from firstShun, until a stream is accepted.
	firstShun = time.Second
	maxShun   = time.Minute
)

// TunnelOptions says how to reach a gateway.
type TunnelOptions struct {
	// Endpoint is the cluster's host and port, and Address what to dial for it.
	Endpoint, Address string
	// CA is the gateway's, in PEM.
	CA   []byte
	Ping time.Duration
	Log  *slog.Logger
}

// Tunnel opens streams to a gateway with HTTP/2 CONNECT. It dials only when a client needs it, and the gateway ends a tunnel that is idle.
type Tunnel struct {
	TunnelOptions
	transport *http.Transport
	// dialing is held through a dial, so that a burst of clients opens one connection.
	dialing chan struct{}
	// redials and dialErr belong to the holder of dialing.
	redials backoff
	dialErr error

	mu    sync.Mutex
	conns []*http.ClientConn
	// shunned is nil, or the one of conns that takes no more streams.
	shunned *http.ClientConn
	shuns   backoff
}

// NewTunnel does not connect yet.
func NewTunnel(o TunnelOptions) (*Tunnel, error) {
	host, _, err := net.SplitHostPort(o.Endpoint)
	if err != nil {
		return nil, err
	}
	config := &tls.Config{MinVersion: tls.VersionTLS13, ServerName: host, NextProtos: []string{routes.Protocol}, RootCAs: x509.NewCertPool()}
	if !config.RootCAs.AppendCertsFromPEM(o.CA) {
		return nil, errors.New("the gateway's CA is not a PEM certificate")
	}
	ping := cmp.Or(o.Ping, DefaultPing)
	transport := &http.Transport{
		Protocols: &http.Protocols{}, DisableCompression: true, MaxResponseHeaderBytes: 4 << 10,
		HTTP2: &http.HTTP2Config{SendPingTimeout: ping, PingTimeout: ping, WriteByteTimeout: 2 * ping, MaxReceiveBufferPerStream: downloadWindow},
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			dialer := &tls.Dialer{NetDialer: &net.Dialer{KeepAliveConfig: relay.KeepAlive}, Config: config}
			conn, err := dialer.DialContext(ctx, "tcp", o.Address)
			// Hidden, or net/http would go by the ALPN name.
			return struct{ net.Conn }{conn}, err
		},
	}
	transport.Protocols.SetUnencryptedHTTP2(true)
	return &Tunnel{TunnelOptions: o, transport: transport, dialing: make(chan struct{}, 1)}, nil
}

// Open returns a stream that the gateway has connected to an API server. ctx bounds only the opening.
func (t *Tunnel) Open(ctx context.Context) (relay.Conn, error) {
	conn, err := t.reserve(ctx)
	if err != nil {
		return nil, err
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, end)()
	body, upload := io.Pipe()
	s := &stream{upload: upload, end: func() {
		end()
		_ = body.Close()
	}}
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Scheme: "http", Host: t.Endpoint}, Header: http.Header{}, Body: body}
	response, err := conn.RoundTrip(request.WithContext(life)) //nolint:bodyclose // The stream closes it.
	if err != nil {
		s.end()
		return nil, fmt.Errorf("opening a stream to %s: %w", t.Address, err)
	}
	s.download = response.Body
	if response.StatusCode != http.StatusOK {
		why, _ := io.ReadAll(io.LimitReader(response.Body, 256))
		_ = s.Close()
		t.shun(conn)
		return nil, fmt.Errorf("the gateway at %s answered %s: %s", t.Address, response.Status, strings.TrimSpace(string(why)))
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shuns = backoff{}
	return s, nil
}

// shun leaves a Pod that answers pings but is full, or has no route. Open streams stay.
// If the next tunnel is no better, the first gets its turn again.
func (t *Tunnel) shun(conn *http.ClientConn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.shunned == nil && conn != nil && t.shuns.isDue():
		t.shunned = conn
		t.shuns.extend(firstShun, maxShun)
	case t.shunned != conn:
		t.shunned = nil
	}
}

// reserve returns a connection with room for one more stream.
func (t *Tunnel) reserve(ctx context.Context) (*http.ClientConn, error) {
	select {
	case t.dialing <- struct{}{}:
		defer func() { <-t.dialing }()
	case <-ctx.Done():
		return nil, fmt.Errorf("waiting for a tunnel to %s: %w", t.Address, ctx.Err())
	}
	if conn := t.reserveOpen(); conn != nil {
		return conn, nil
	}
	conn, err := t.dial(ctx)
	if err != nil {
		t.shun(nil)
		return nil, err
	}
	t.Log.Info("Opened a tunnel", "gateway", t.Address)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.conns = append(t.conns, conn)
	return conn, conn.Reserve()
}

// dial repeats its last error until another try is due, however many clients ask.
func (t *Tunnel) dial(ctx context.Context) (*http.ClientConn, error) {
	if !t.redials.isDue() {
		return nil, t.dialErr
	}
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, err := t.transport.NewClientConn(ctx, "http", t.Endpoint)
	if err == nil {
		t.redials = backoff{}
		return conn, nil
	}
	t.dialErr = fmt.Errorf("opening a tunnel to %s: %w", t.Address, err)
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	if op, ok := errors.AsType[*net.OpError](err); isUntrusted || ok && op.Op == "remote error" {
		t.redials.extend(firstRedial, maxRedialIfRefused)
	} else {
		t.redials.extend(firstRedial, maxRedial)
	}
	return nil, t.dialErr
}

// reserveOpen also drops the connections that are dead, or idle and not needed.
func (t *Tunnel) reserveOpen() (reserved *http.ClientConn) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.conns = slices.DeleteFunc(t.conns, func(conn *http.ClientConn) bool {
		switch {
		case reserved == nil && conn != t.shunned && conn.Reserve() == nil:
			reserved = conn
		case conn.Err() != nil || conn.InFlight() == 0:
			go func() { _ = conn.Close() }()
			return true
		}
		return false
	})
	if !slices.Contains(t.conns, t.shunned) {
		t.shunned = nil
	}
	return reserved
}

// Close ends every tunnel.
func (t *Tunnel) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, conn := range t.conns {
		_ = conn.Close()
	}
}

// stream is the agent's end of a CONNECT request.
type stream struct {
	upload   *io.PipeWriter
	download io.ReadCloser
	end      func()
	closing  sync.Once
}

func (s *stream) Read(p []byte) (int, error)  { return s.download.Read(p) }
func (s *stream) Write(p []byte) (int, error) { return s.upload.Write(p) }
func (s *stream) CloseWrite() error           { return s.upload.Close() }

func (s *stream) Close() (err error) {
	s.closing.Do(func() {
		s.end()
		err = s.download.Close()
	})
	return err
}

// backoff spaces out the tries of something that keeps failing. Its zero value allows a try at once.
type backoff struct {
	wait  time.Duration
	until time.Time
}

func (b *backoff) isDue() bool { return !time.Now().Before(b.until) }

// extend doubles the wait, from first up to longest. A third of it is random, so that a fleet does not return all at once.
func (b *backoff) extend(first, longest time.Duration) {
	b.wait = min(max(2*b.wait, first), longest)
	b.until = time.Now().Add(b.wait - rand.N(b.wait/3)) //nolint:gosec // Not a secret.
}
