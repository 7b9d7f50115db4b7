package tunnel

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func dial(t *testing.T, address string) *net.TCPConn {
	t.Helper()
	conn, err := relay.Dial(t.Context(), address)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// recorder keeps what a client sends first.
type recorder struct {
	net.Conn
	sent bytes.Buffer
}

func (r *recorder) Write(p []byte) (int, error) { return r.sent.Write(p) }
func (r *recorder) Read([]byte) (int, error)    { return 0, io.EOF }

func clientHello(name string, protocols ...string) []byte {
	var r recorder
	_ = tls.Client(&r, &tls.Config{MinVersion: tls.VersionTLS12, ServerName: name, NextProtos: protocols}).HandshakeContext(context.Background())
	return r.sent.Bytes()
}

// rawTunnel can send what an agent never would.
func rawTunnel(t *testing.T, address, host string) func(method, target string, header http.Header) (int, error) {
	transport := &http.Transport{Protocols: &http.Protocols{}, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		config := gatewayCA.ClientConfig(gatewayCA)
		config.ServerName, config.NextProtos = host, []string{routes.Protocol}
		conn, err := (&tls.Dialer{Config: config}).DialContext(ctx, "tcp", address)
		return struct{ net.Conn }{conn}, err
	}}
	transport.Protocols.SetUnencryptedHTTP2(true)
	t.Cleanup(transport.CloseIdleConnections)
	return func(method, target string, header http.Header) (int, error) {
		response, err := transport.RoundTrip(&http.Request{Method: method, URL: &url.URL{Scheme: "http", Host: target}, Header: header})
		if err != nil {
			return 0, err
		}
		return response.StatusCode, response.Body.Close()
	}
}

func TestOnlyTheRouteTableIsDialled(t *testing.T) {
	a, b, unlisted := newServer(t, "a"), newServer(t, "b"), newServer(t, "unlisted")
	var dialled sync.Map
	p := newPod(t, gateway.Options{CheckInterval: time.Hour * 1e4, Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
		dialled.Store(address, true)
		return relay.Dial(ctx, address)
	}}, route("a", a), route("b", b))
	_, port, _ := net.SplitHostPort(unlisted.Addr().String())

	for _, name := range []string{"localhost", "c.test", "x.a.test", "127.0.0.1", unlisted.Addr().String()} {
		p.Expect(way{p.address, name}.ask()).Error().To(MatchError(ContainSubstring("unrecognized name")), name)
	}
	send := rawTunnel(t, p.address, "a.test")
	for _, target := range []string{unlisted.Addr().String(), a.Addr().String(), "localhost:" + port, "b.test:6443"} {
		p.Expect(send(http.MethodConnect, target, http.Header{})).To(Equal(http.StatusNotFound), target)
	}
	p.Expect(send(http.MethodGet, "a.test:6443", http.Header{})).To(Equal(http.StatusMethodNotAllowed))
	p.Expect(send(http.MethodConnect, "a.test:"+port, http.Header{})).To(Equal(http.StatusOK), "the port is ignored")
	p.Expect(p.metric("refused_total", "unknown_name")()).To(Equal(9))
	var addresses []any
	for address := range dialled.Range {
		addresses = append(addresses, address)
	}
	p.Expect(addresses).To(ConsistOf(a.Addr().String()))
}

func TestAgentRefusesAnotherGateway(t *testing.T) {
	p := newPod(t, gateway.Options{}, route("a", newServer(t, "a")))
	tunnel, err := agent.NewTunnel(agent.TunnelOptions{Endpoint: "a.test:6443", Address: p.address, CA: certs.NewCA("other").PEM(), Log: quiet})
	p.Expect(err).NotTo(HaveOccurred())
	p.Expect(tunnel.Open(t.Context())).Error().To(MatchError(ContainSubstring("unknown authority")))
}

// records splits a hello's one TLS record into many.
func records(hello []byte, size int) (out []byte) {
	for body := hello[5:]; len(body) > 0; {
		n := min(size, len(body))
		out = append(append(out, hello[0], hello[1], hello[2], byte(n>>8), byte(n)), body[:n]...)
		body = body[n:]
	}
	return out
}

func TestHandshakesAreBounded(t *testing.T) {
	t.Parallel()
	backend := listen(t)
	p := newPod(t, gateway.Options{HandshakeTimeout: 2 * time.Second, CheckInterval: time.Hour * 1e4}, route("a", backend))
	hello := clientHello("a.test")
	var padding []string
	for range 80 {
		padding = append(padding, strings.Repeat("x", 250))
	}
	conns := map[string]*net.TCPConn{}
	for name, sent := range map[string][]byte{
		"silent": nil, "half a hello": hello[:100], "plain HTTP": []byte("GET / HTTP/1.1\r\n\r\n"),
		"a hello that is too large": clientHello("a.test", padding...), "half a tunnel": clientHello("a.test", routes.Protocol),
	} {
		conns[name] = dial(t, p.address)
		_, _ = conns[name].Write(sent)
	}
	config := gatewayCA.ClientConfig(gatewayCA)
	config.ServerName, config.NextProtos = "a.test", []string{routes.Protocol}
	conns["a tunnel without a preface"] = dial(t, p.address)
	p.Expect(tls.Client(conns["a tunnel without a preface"], config).HandshakeContext(t.Context())).To(Succeed())
	for name, conn := range conns {
		p.Expect(ended(conn)).To(Succeed(), name)
	}
	p.Expect(p.metric("connections_total", "a", "sni")()).To(BeZero())

	// A hello may come in any number of records and packets, and is passed on as it came.
	conn, split := dial(t, p.address), records(hello, 50)
	for i := 0; i < len(split); i += 97 {
		p.Expect(conn.Write(split[i:min(i+97, len(split))])).Error().NotTo(HaveOccurred())
	}
	p.Expect(conn.CloseWrite()).To(Succeed())
	server, err := backend.Accept()
	p.Expect(err).NotTo(HaveOccurred())
	p.Expect(io.ReadAll(server)).To(Equal(split))
	p.Expect(server.Close()).To(Succeed())
}

func TestOneClusterCannotExhaustTheGateway(t *testing.T) {
	bothPaths(t, func(t *testing.T, path string, to func(string, string) way) {
		p := newPod(t, gateway.Options{Connections: 7, ConnectionsPerCluster: 4, ConnectionsPerSource: 100}, route("a", newServer(t, "a")), route("b", newServer(t, "b")))
		room := 4
		if path == "tunnel" {
			room--
		}
		a, b := to(p.address, "a"), to(p.address, "b")
		var first *client
		for range room {
			first = a.hold(t)
		}
		p.Expect(a.ask()).Error().To(HaveOccurred())
		p.Expect(p.metric("refused_total", "a", "cluster_limit")()).To(BeNumerically(">", 0))
		for range room - 1 {
			p.Expect(b.hold(t).server).To(Equal("b"))
		}
		p.Expect(b.ask()).Error().To(HaveOccurred())
		p.Expect(p.metric("refused_total", "b", "gateway_limit")()).To(BeNumerically(">", 0))
		p.Expect(first.raw.Close()).To(Succeed())
		p.Eventually(b.ask).Should(Equal("b"))
	})
}

func TestADeadBackendHoldsOnlyItsClustersShare(t *testing.T) {
	t.Parallel()
	dead := listen(t)
	p := newPod(t, gateway.Options{Connections: 20, ConnectionsPerSource: 100, Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
		if address == dead.Addr().String() {
			<-t.Context().Done()
		}
		return relay.Dial(ctx, address)
	}}, route("dead", dead), route("b", newServer(t, "b")))
	hello := clientHello("dead.test")
	for range 40 {
		p.Expect(dial(t, p.address).Write(hello)).To(Equal(len(hello)))
	}
	p.Eventually(p.metric("refused_total", "dead", "cluster_limit")).Should(Equal(36), "the default share is a fifth")
	p.Expect(way{p.address, "b.test"}.ask()).To(Equal("b"))
}

func TestAStalledStreamHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	p := newPod(t, gateway.Options{}, route("a", newServer(t, "a")))
	w := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test")})
	// The client never reads, so the echo fills both directions.
	stalled := w.hold(t)
	p.Eventually(func() error {
		_ = stalled.raw.SetWriteDeadline(time.Now().Add(time.Second))
		_, err := stalled.Write(make([]byte, 8<<20))
		return err
	}).Should(MatchError(ContainSubstring("timeout")))
	p.Expect(w.askMany()).To(HaveEach("a"))
	p.Expect(p.metric("tunnels", "a")()).To(Equal(1))

	p.Expect(stalled.raw.Close()).To(Succeed())
	p.Eventually(p.metric("open_connections", "a", "tunnel")).Should(BeZero())
}

// Go's client would refuse to send these headers.
func TestLargeHeadersAreRefused(t *testing.T) {
	p := newPod(t, gateway.Options{}, route("a", newServer(t, "a")))
	status := func(padding int) string {
		config := gatewayCA.ClientConfig(gatewayCA)
		config.ServerName, config.NextProtos = "a.test", []string{routes.Protocol}
		conn := tls.Client(dial(t, p.address), config)
		var block bytes.Buffer
		headers := hpack.NewEncoder(&block)
		for _, field := range [][2]string{{":method", "CONNECT"}, {":authority", "a.test:1"}, {"a", strings.Repeat("x", padding)}, {"b", strings.Repeat("x", padding)}} {
			p.Expect(headers.WriteField(hpack.HeaderField{Name: field[0], Value: field[1]})).To(Succeed())
		}
		p.Expect(io.WriteString(conn, http2.ClientPreface)).Error().NotTo(HaveOccurred())
		framer := http2.NewFramer(conn, conn)
		framer.ReadMetaHeaders = hpack.NewDecoder(4096, nil)
		p.Expect(framer.WriteSettings()).To(Succeed())
		p.Expect(framer.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: block.Bytes(), EndHeaders: true})).To(Succeed())
		for {
			frame, err := framer.ReadFrame()
			p.Expect(err).NotTo(HaveOccurred())
			if answer, ok := frame.(*http2.MetaHeadersFrame); ok {
				return answer.PseudoValue("status")
			}
		}
	}
	p.Expect(status(1000)).To(Equal("200"))
	p.Expect(status(3000)).To(Equal("431"))
}

func TestARouteThatComesBackKeepsItsCount(t *testing.T) {
	r := route("a", newServer(t, "a"))
	p := newPod(t, gateway.Options{ConnectionsPerCluster: 1}, r)
	w := way{p.address, "a.test"}
	held := w.hold(t)
	p.set()
	p.set()
	p.set(r)
	p.Expect(w.ask()).Error().To(HaveOccurred())
	p.Expect(held.raw.Close()).To(Succeed())
	p.Eventually(w.ask).Should(Equal("a"))
}

func TestConnectionsToAListedBackendThatHasGoneSilentAreClosed(t *testing.T) {
	var gone atomic.Bool
	a := newServer(t, "a")
	var first atomic.Pointer[net.TCPConn]
	p := newPod(t, gateway.Options{Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
		if gone.Load() {
			return nil, net.ErrClosed
		}
		conn, err := relay.Dial(ctx, address)
		first.CompareAndSwap(nil, conn)
		return conn, err
	}}, route("a", a))
	p.Eventually(first.Load).ShouldNot(BeNil(), "the check connects first")
	held := way{p.address, "a.test"}.hold(t)
	gone.Store(true)
	p.Expect(first.Load().Close()).To(Succeed())
	p.Expect(ended(held.raw)).To(Succeed())
}

func TestATunnelThatCarriesNothingIsClosed(t *testing.T) {
	t.Parallel()
	var accepted atomic.Int32
	p := newPodOn(t, overseen{listen(t), func(*net.TCPConn) { accepted.Add(1) }}, gateway.Options{IdleTunnel: time.Second}, route("a", newServer(t, "a")), route("dead"))
	watch := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test")}).hold(t)
	send := rawTunnel(t, p.address, "dead.test")
	p.Eventually(func() int32 {
		_, _ = send(http.MethodConnect, "dead.test:1", http.Header{})
		return accepted.Load()
	}).Should(BeNumerically(">", 3), "refused requests keep no tunnel open")
	p.Eventually(p.metric("tunnels", "dead")).Should(BeZero())
	p.Expect(watch.say("an idle watch stays")).To(Equal("an idle watch stays"))
}

func TestMetricsNeedTheToken(t *testing.T) {
	p, stored := newPod(t, gateway.Options{}, route("private")), "secret\n"
	metrics := p.Metrics(func() ([]byte, error) { return []byte(stored), nil })
	scrape := func(authorization string) *httptest.ResponseRecorder {
		response, request := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil)
		request.Header.Set("Authorization", authorization)
		metrics.ServeHTTP(response, request)
		return response
	}
	p.Expect(scrape("Bearer secret")).To(HaveHTTPBody(ContainSubstring(`cluster="private"`)))
	refused := And(HaveHTTPStatus(http.StatusUnauthorized), HaveHTTPBody(Not(ContainSubstring("private"))))
	p.Expect([]*httptest.ResponseRecorder{scrape(""), scrape("Bearer "), scrape("Bearer other")}).To(HaveEach(refused))
	stored = ""
	p.Expect(scrape("Bearer ")).To(refused)
}

func TestBackendsThatAreAllSlowShareTheLoad(t *testing.T) {
	t.Parallel()
	a, b := newServer(t, "a"), newServer(t, "b")
	a.status.Store(500)
	b.status.Store(500)
	p := newPod(t, gateway.Options{}, route("c", a, b))
	p.Eventually(p.metric("ready_backends", "c")).Should(BeZero())
	p.Expect(way{p.address, "c.test"}.askMany()).To(ContainElements("a", "b"))
}
