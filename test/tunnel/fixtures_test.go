// Package tunnel tests the real gateway and agent over loopback. The API servers are stand-ins.
package tunnel

import (
	"bufio"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

var (
	gatewayCA, clusterCA = certs.NewCA("gateway"), certs.NewCA("cluster")
	serving              = clusterCA.Issue("server", certs.Hosts("*.test", "127.0.0.1")).ClientConfig(clusterCA)
	quiet                = slog.New(slog.DiscardHandler)
)

func TestMain(m *testing.M) {
	SetDefaultEventuallyTimeout(time.Minute)
	os.Exit(m.Run())
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// server answers /readyz with status. To anything else it says its name, echoes until the client has finished, and says bye.
type server struct {
	net.Listener
	status  atomic.Int32
	clients atomic.Int32
	// delay is the time that /readyz takes.
	delay atomic.Int64
}

func newServer(t *testing.T, name string) *server {
	s := &server{Listener: listen(t)}
	s.status.Store(200)
	go relay.Accept(s, quiet, func(raw *net.TCPConn) {
		go func() {
			defer func() { _ = raw.Close() }()
			conn := tls.Server(raw, &tls.Config{MinVersion: tls.VersionTLS12, Certificates: serving.Certificates})
			s.serve(name, conn, bufio.NewReader(conn))
		}()
	})
	return s
}

func (s *server) serve(name string, conn io.Writer, in *bufio.Reader) {
	for {
		switch line, err := in.ReadString('\n'); {
		case err != nil:
			return
		case line == "\r\n":
			time.Sleep(time.Duration(s.delay.Load()))
			_, _ = fmt.Fprintf(conn, "HTTP/1.1 %d Status\r\nContent-Length: 2\r\n\r\nok", s.status.Load())
		case line == "hello\n":
			s.clients.Add(1)
			_, _ = fmt.Fprintln(conn, name)
			_, _ = io.Copy(conn, in)
			_, _ = fmt.Fprintln(conn, "bye")
			return
		}
	}
}

// route leads <cluster>.test to the listeners.
func route(cluster string, backends ...net.Listener) routes.Route {
	r := routes.Route{Namespace: "ns", ControlPlane: cluster, Cluster: cluster, Names: []string{cluster + ".test"}}
	for _, b := range backends {
		r.Backends = append(r.Backends, routes.Backend{Address: netip.MustParseAddrPort(b.Addr().String()), Ready: true})
	}
	return r
}

// pod is one gateway.
type pod struct {
	*WithT
	*gateway.Gateway
	address string
	// stop begins the drain, and stopped is closed at its end.
	stop    func()
	stopped chan struct{}
}

func newPod(t *testing.T, o gateway.Options, all ...routes.Route) *pod {
	return newPodOn(t, listen(t), o, all...)
}

func newPodOn(t *testing.T, listener net.Listener, o gateway.Options, all ...routes.Route) *pod {
	p := &pod{WithT: NewWithT(t), address: listener.Addr().String(), stopped: make(chan struct{})}
	var err error
	o.Authority, err = gateway.NewAuthority(gatewayCA.PEM(), gatewayCA.KeyPEM())
	p.Expect(err).NotTo(HaveOccurred())
	o.Log = quiet
	if o.CheckInterval == 0 {
		o.CheckInterval = 50 * time.Millisecond
	}
	if o.DrainTimeout == 0 {
		o.DrainTimeout = time.Millisecond
	}
	o.Namespace = "ns"
	p.Gateway = gateway.New(o)
	ctx, stop := context.WithCancel(t.Context())
	p.stop = stop
	go func() {
		defer close(p.stopped)
		p.Serve(ctx, listener)
	}()
	t.Cleanup(func() { p.Eventually(p.stopped).Should(BeClosed()) })
	p.set(all...)
	return p
}

var versions atomic.Int32

// set returns once the table is in use, which an extra route shows.
func (p *pod) set(all ...routes.Route) {
	marker, table := route(fmt.Sprint("version-", versions.Add(1))), routes.Table{}
	for _, r := range append(all, marker) {
		table[r.Key()] = r.Value()
	}
	p.SetRoutes(table)
	p.Eventually(p.metric("backends", marker.Cluster)).Should(BeZero())
}

// metric polls the series that has all of these label values. It gives -1 if there is none.
func (p *pod) metric(name string, values ...string) func() int {
	return func() int {
		registry := prometheus.NewPedanticRegistry()
		registry.MustRegister(p.Gateway)
		families, err := registry.Gather()
		p.Expect(err).NotTo(HaveOccurred())
		for _, family := range families {
			for _, m := range family.GetMetric() {
				missing := map[string]bool{}
				for _, value := range values {
					missing[value] = true
				}
				for _, label := range m.GetLabel() {
					delete(missing, label.GetValue())
				}
				if family.GetName() == "trellis_gateway_"+name && len(missing) == 0 {
					return int(m.GetCounter().GetValue() + m.GetGauge().GetValue())
				}
			}
		}
		return -1
	}
}

func tunnelTo(t *testing.T, address, host string) *agent.Tunnel {
	tunnel, err := agent.NewTunnel(agent.TunnelOptions{Endpoint: host + ":6443", Address: address, CA: gatewayCA.PEM(), Log: quiet})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return tunnel
}

func startAgent(t *testing.T, a *agent.Agent) way {
	listener := listen(t)
	a.Log = quiet
	var running sync.WaitGroup
	running.Go(func() { a.Serve(t.Context(), listener) })
	t.Cleanup(running.Wait)
	return way{address: listener.Addr().String(), name: "127.0.0.1"}
}

// way is what a client dials, and the name that it asks for. An IP address sends no SNI.
type way struct{ address, name string }

// bothPaths runs a test from outside, by SNI, and from a Pod, through an agent.
func bothPaths(t *testing.T, test func(t *testing.T, path string, to func(address, cluster string) way)) {
	t.Parallel()
	t.Run("sni", func(t *testing.T) {
		t.Parallel()
		test(t, "sni", func(address, cluster string) way { return way{address, cluster + ".test"} })
	})
	t.Run("tunnel", func(t *testing.T) {
		t.Parallel()
		test(t, "tunnel", func(address, cluster string) way {
			return startAgent(t, &agent.Agent{Upstream: tunnelTo(t, address, cluster+".test")})
		})
	})
}

type client struct {
	*tls.Conn
	raw *net.TCPConn
	in  *bufio.Reader
	// server is who answered.
	server string
}

func (w way) open() (*client, error) {
	return w.openFrom("127.0.0.1")
}

func (w way) openFrom(source string) (*client, error) {
	raw, err := net.DialTCP("tcp", &net.TCPAddr{IP: net.ParseIP(source)}, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(w.address)))
	if err != nil {
		return nil, err
	}
	_ = raw.SetDeadline(time.Now().Add(2 * time.Minute))
	conn := tls.Client(raw, &tls.Config{MinVersion: tls.VersionTLS12, ServerName: w.name, RootCAs: serving.RootCAs})
	c := &client{Conn: conn, raw: raw, in: bufio.NewReader(conn)}
	if c.server, err = c.say("hello"); err != nil {
		_ = raw.Close()
	}
	return c, err
}

func (w way) hold(t *testing.T) *client {
	t.Helper()
	c, err := w.open()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { _ = c.raw.Close() })
	return c
}

// ask returns who answers a new connection.
func (w way) ask() (string, error) {
	c, err := w.open()
	if err != nil {
		return "", err
	}
	return c.server, c.raw.Close()
}

func (w way) askMany() (servers []string, err error) {
	for range 6 {
		name, err := w.ask()
		if err != nil {
			return nil, err
		}
		servers = append(servers, name)
	}
	return servers, nil
}

func (c *client) say(text string) (string, error) {
	if _, err := fmt.Fprintln(c, text); err != nil {
		return "", err
	}
	line, err := c.in.ReadString('\n')
	return strings.TrimSpace(line), err
}

// ended waits until the other side has closed a connection.
func ended(conn net.Conn) error {
	_ = conn.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.Copy(io.Discard, conn); os.IsTimeout(err) {
		return err
	}
	return nil
}

// balancer stands in for kube-proxy, or for a network that can swallow its connections.
type balancer struct {
	net.Listener
	target atomic.Pointer[string]
	// era counts the black holes. A connection of an earlier one passes nothing more, and is never closed.
	era atomic.Int32
}

func newBalancer(t *testing.T, target string) *balancer {
	b := &balancer{Listener: listen(t)}
	b.target.Store(&target)
	go relay.Accept(b, quiet, func(in *net.TCPConn) {
		era := b.era.Load()
		out, err := relay.Dial(t.Context(), *b.target.Load())
		if err != nil {
			_ = in.Close()
			return
		}
		context.AfterFunc(t.Context(), func() { _, _ = in.Close(), out.Close() })
		pass := func(to, from *net.TCPConn) {
			for data := make([]byte, 4096); ; {
				n, err := from.Read(data)
				if b.era.Load() != era {
					return
				}
				_, _ = to.Write(data[:n])
				if err != nil {
					_ = to.CloseWrite()
					return
				}
			}
		}
		go pass(in, out)
		go pass(out, in)
	})
	return b
}

// overseen tells of each connection that it accepts.
type overseen struct {
	net.Listener
	accepted func(*net.TCPConn)
}

func (l overseen) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.accepted(conn.(*net.TCPConn))
	}
	return conn, err
}
