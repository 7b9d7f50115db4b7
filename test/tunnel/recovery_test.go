package tunnel

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
)

func TestARollingRestartFailsNoNewConnection(t *testing.T) {
	bothPaths(t, func(t *testing.T, path string, to func(string, string) way) {
		r, o := route("a", newServer(t, "a")), gateway.Options{DrainTimeout: time.Minute}
		old := newPod(t, o, r)
		service := newBalancer(t, old.address)
		w := to(service.Addr().String(), "a")
		var (
			clients sync.WaitGroup
			done    atomic.Bool
		)
		for range 4 {
			clients.Go(func() {
				for !done.Load() {
					if _, err := w.ask(); err != nil {
						t.Error(err)
					}
				}
			})
		}
		defer clients.Wait()
		defer done.Store(true)
		for range 5 {
			watch := w.hold(t)
			next := newPod(t, o, r)
			service.target.Store(&next.address)
			if path == "sni" {
				// This is the shutdown delay. A tunnel stays until it is sent away.
				next.Eventually(next.metric("connections_total", "a", path)).Should(BeNumerically(">", 20))
			}
			old.stop()
			next.Eventually(next.metric("connections_total", "a", path)).Should(BeNumerically(">", 40))
			next.Expect(watch.say("draining")).To(Equal("draining"))
			next.Expect(old.stopped).NotTo(BeClosed())
			next.Expect(watch.raw.Close()).To(Succeed())
			next.Eventually(old.stopped, "30s").Should(BeClosed())
			old = next
		}
	})
}

func TestAgentRecoversFromAKilledGateway(t *testing.T) {
	t.Parallel()
	r := route("a", newServer(t, "a"))
	killed := newPod(t, gateway.Options{}, r)
	service := newBalancer(t, killed.address)
	w := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, service.Addr().String(), "a.test")})
	watch := w.hold(t)
	// Another test may get the port.
	service.target.Store(new(""))
	killed.stop()
	killed.Expect(ended(watch.raw)).To(Succeed())
	killed.Expect(w.ask()).Error().To(HaveOccurred())

	p := newPod(t, gateway.Options{}, r)
	service.target.Store(&p.address)
	p.Eventually(w.ask).Should(Equal("a"))
}

func TestAgentRecoversFromABlackHoledTunnel(t *testing.T) {
	t.Parallel()
	p := newPod(t, gateway.Options{}, route("a", newServer(t, "a")))
	network := newBalancer(t, p.address)
	tunnel, err := agent.NewTunnel(agent.TunnelOptions{Endpoint: "a.test:6443", Address: network.Addr().String(), CA: gatewayCA.PEM(), Ping: 2 * time.Second, Log: quiet})
	p.Expect(err).NotTo(HaveOccurred())
	w := startAgent(t, &agent.Agent{Upstream: tunnel})
	watch := w.hold(t)
	network.era.Add(1)
	p.Expect(w.ask()).To(Equal("a"), "a client that comes meanwhile waits for the next tunnel")
	p.Expect(ended(watch.raw)).To(Succeed(), "an idle watch is closed, so that its client opens another")
}

func TestAgentOpensMoreTunnelsAndClosesThemAgain(t *testing.T) {
	t.Parallel()
	p := newPod(t, gateway.Options{IdleTunnel: 3 * time.Second}, route("a", newServer(t, "a")))
	w := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test")})
	var held []*client
	for range 300 {
		held = append(held, w.hold(t))
	}
	p.Expect(p.metric("tunnels", "a")()).To(Equal(2))
	for _, c := range held {
		p.Expect(c.raw.Close()).To(Succeed())
	}
	p.Eventually(p.metric("tunnels", "a")).Should(BeZero())
	p.Expect(w.ask()).To(Equal("a"))
}

func TestAgentLeavesAPodThatCannotServeIt(t *testing.T) {
	t.Parallel()
	r := route("a", newServer(t, "a"))
	cutOff, healthy := newPod(t, gateway.Options{}, r), newPod(t, gateway.Options{}, r)
	service := newBalancer(t, cutOff.address)
	w := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, service.Addr().String(), "a.test")})
	watch := w.hold(t)
	service.target.Store(&healthy.address)
	cutOff.set(route("a"))
	healthy.Expect(w.askMany()).To(HaveEach("a"))
	healthy.Expect(watch.say("open")).To(Equal("open"))
}

func TestAgentIsNotReadyToListenUntilItReachesAnAPIServer(t *testing.T) {
	t.Parallel()
	p := newPod(t, gateway.Options{}, route("a"))
	a := &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test"), Log: quiet}
	brief, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	p.Expect(a.AwaitUpstream(brief)).To(BeFalse())
	p.set(route("a", newServer(t, "a")))
	p.Expect(a.AwaitUpstream(t.Context())).To(BeTrue())
}
