package tunnel

import (
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func TestClustersShareOnePort(t *testing.T) {
	bothPaths(t, func(t *testing.T, path string, to func(string, string) way) {
		second := route("b", newServer(t, "b"))
		second.Names = append(second.Names, "public.test")
		p := newPod(t, gateway.Options{}, route("a", newServer(t, "a1"), newServer(t, "a2")), second)
		p.Expect(to(p.address, "a").askMany()).To(ConsistOf("a1", "a2", "a1", "a2", "a1", "a2"))
		p.Expect(to(p.address, "B").ask()).To(Equal("b"))
		p.Expect(to(p.address, "public").ask()).To(Equal("b"))
		p.Expect(p.metric("connections_total", "a", path)()).To(Equal(6))
		p.Expect(p.metric("connections_total", "b", path)()).To(Equal(2))
		p.Eventually(p.metric("open_connections", "a", path)).Should(BeZero())
	})
}

func TestBytesArriveWholeAndAHalfCloseLeavesTheAnswerOpen(t *testing.T) {
	bothPaths(t, func(t *testing.T, path string, to func(string, string) way) {
		p := newPod(t, gateway.Options{}, route("a", newServer(t, "a")))
		c, sent := to(p.address, "a").hold(t), make([]byte, 8<<20)
		_, _ = rand.Read(sent)
		go func() {
			_, _ = c.Write(sent)
			_ = c.raw.CloseWrite()
		}()
		got, _ := io.ReadAll(c.in)
		p.Expect(bytes.Equal(got, append(sent, "bye\n"...))).To(BeTrue(), "got %d bytes", len(got))
		for _, direction := range []string{"up", "down"} {
			p.Eventually(p.metric("bytes_total", "a", path, direction)).Should(BeNumerically("~", len(sent), len(sent)/20))
		}
	})
}

func TestAServerThatHasFinishedStillHearsItsClient(t *testing.T) {
	backend := listen(t)
	p := newPod(t, gateway.Options{CheckInterval: time.Hour * 1e4}, route("a", backend))
	conn, hello := dial(t, p.address), clientHello("a.test")
	p.Expect(conn.Write(hello)).To(Equal(len(hello)))
	server, err := backend.Accept()
	p.Expect(err).NotTo(HaveOccurred())
	defer func() { _ = server.Close() }()
	p.Expect(server.(*net.TCPConn).CloseWrite()).To(Succeed())
	p.Expect(io.ReadAll(conn)).To(BeEmpty())
	p.Expect(conn.Write([]byte("late"))).To(Equal(4))
	p.Expect(conn.CloseWrite()).To(Succeed())
	p.Expect(io.ReadAll(server)).To(Equal(append(hello, "late"...)))
}

func TestAnIdleWatchOutlastsTheHandshakeLimit(t *testing.T) {
	bothPaths(t, func(t *testing.T, _ string, to func(string, string) way) {
		p := newPod(t, gateway.Options{HandshakeTimeout: 2 * time.Second}, route("a", newServer(t, "a")))
		c := to(p.address, "a").hold(t)
		time.Sleep(3 * time.Second)
		p.Expect(c.say("still here")).To(Equal("still here"))
	})
}

func TestRoutesChangeWithoutDroppingConnections(t *testing.T) {
	bothPaths(t, func(t *testing.T, _ string, to func(string, string) way) {
		old := newServer(t, "old")
		p := newPod(t, gateway.Options{}, route("a", old))
		w := to(p.address, "a")
		c := w.hold(t)
		p.set(route("a", newServer(t, "new")), route("b"))
		p.Expect(w.askMany()).To(HaveEach("new"))
		p.Consistently(func() (string, error) { return c.say("open") }, "300ms").Should(Equal("open"))

		p.set()
		p.Expect(w.ask()).Error().To(HaveOccurred())
		p.Expect(c.say("open")).To(Equal("open"))
		// Its host is about to vanish, so the client is told to go elsewhere.
		old.status.Store(500)
		p.Expect(ended(c.raw)).To(Succeed())
	})
}

func TestADamagedEntryKeepsItsRouteAndSparesTheOthers(t *testing.T) {
	a, b := route("a", newServer(t, "a")), route("b", newServer(t, "b"))
	p := newPod(t, gateway.Options{}, a)
	p.SetRoutes(routes.Table{a.Key(): `{"names": [`, b.Key(): b.Value(), "stray": "text"})
	p.Eventually(way{p.address, "b.test"}.ask).Should(Equal("b"))
	p.Expect(way{p.address, "a.test"}.ask()).To(Equal("a"))
}

func TestTheGatewayChecksReadinessItself(t *testing.T) {
	one, two := newServer(t, "one"), newServer(t, "two")
	r := route("a", one, two)
	r.Backends[1].Ready = false
	p := newPod(t, gateway.Options{}, r)
	w := way{p.address, "a.test"}
	c := w.hold(t)
	p.Eventually(w.askMany).Should(ContainElements("one", "two"), "a check that passes counts for more than the table")

	one.status.Store(500)
	p.Eventually(w.askMany).Should(HaveEach("two"))
	p.Expect(p.metric("ready_backends", "a")()).To(Equal(1))
	two.status.Store(500)
	p.Eventually(w.askMany).Should(HaveEach("one"), "kubeadm init needs an API server that is not ready")
	p.Expect(c.say("open")).To(Equal("open"))

	one.status.Store(401)
	two.status.Store(401)
	p.Eventually(p.metric("ready_backends", "a")).Should(Equal(1), "without anonymous access, the table decides")
	p.Expect(w.askMany()).To(HaveEach("one"))
}

func TestAFailedDialMovesOnToAnotherBackend(t *testing.T) {
	bothPaths(t, func(t *testing.T, _ string, to func(string, string) way) {
		refusing, silent := listen(t), listen(t)
		p := newPod(t, gateway.Options{CheckInterval: time.Hour * 1e4, Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
			switch address {
			case refusing.Addr().String():
				return nil, net.ErrClosed
			case silent.Addr().String():
				<-ctx.Done()
			}
			return relay.Dial(ctx, address)
		}}, route("a", refusing, silent, newServer(t, "alive")), route("dead", refusing))
		p.Expect(to(p.address, "a").askMany()).To(HaveEach("alive"))
		p.Expect(p.metric("dial_failures_total", "a")()).To(Equal(2), "each is tried once, and then comes last")
		p.Expect(to(p.address, "dead").ask()).Error().To(HaveOccurred())
		p.Expect(p.metric("refused_total", "dead", "no_backend")()).To(BeNumerically(">", 0))
	})
}

func TestWithoutAGatewayTheAgentDialsTheEndpoint(t *testing.T) {
	g := NewWithT(t)
	w := startAgent(t, &agent.Agent{Upstream: agent.Direct(newServer(t, "a").Addr().String()), Connections: 2})
	first, _ := w.hold(t), w.hold(t)
	g.Expect(first.server).To(Equal("a"))
	g.Expect(w.ask()).Error().To(HaveOccurred(), "the agent is at its limit")
	g.Expect(first.raw.Close()).To(Succeed())
	g.Eventually(w.ask).Should(Equal("a"))
}

func TestAnEtcdsNameLeadsToItsOwnMemberWhileThatAnswers(t *testing.T) {
	own, other := newServer(t, "own"), newServer(t, "other")
	own.status.Store(500)
	r := routes.OfEtcd("ns", "store", 0)
	r.Names, r.Backends = []string{"etcd-0.test"}, route("", own, other).Backends
	var down atomic.Bool
	p := newPod(t, gateway.Options{Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
		if down.Load() && address == own.Addr().String() {
			return nil, net.ErrClosed
		}
		return relay.Dial(ctx, address)
	}}, r)
	for _, want := range []string{"own", "other", "own"} {
		down.Store(want != "own")
		p.Expect(way{p.address, "etcd-0.test"}.askMany()).To(HaveEach(want))
	}
}
