//go:build slow

package tunnel

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// These tests run on the real clock with the gateway's real intervals, so each takes minutes.

func TestASlowAPIServerKeepsItsConnections(t *testing.T) {
	t.Parallel()
	slow, idle := newServer(t, "slow"), newServer(t, "idle")
	slow.delay.Store(int64(3500 * time.Millisecond))
	idle.delay.Store(int64(3500 * time.Millisecond))
	p := newPod(t, gateway.Options{CheckInterval: 2 * time.Second}, route("slow", slow), route("idle", idle))
	busy, watch := way{p.address, "slow.test"}.hold(t), way{p.address, "idle.test"}.hold(t)
	p.Consistently(busy.say, "90s", "100ms").WithArguments("ping").Should(Equal("ping"))
	p.Expect(watch.say("still open")).To(Equal("still open"))
	p.Expect(p.metric("ready_backends", "slow")()).To(BeZero())
}

func TestAgentsOfADeadClusterBackOff(t *testing.T) {
	t.Parallel()
	var cases sync.WaitGroup
	defer cases.Wait()
	for name, table := range map[string][]routes.Route{"no API server answers": {route("a")}, "the route is gone": nil} {
		cases.Go(func() { t.Run(name, func(t *testing.T) { testBackOff(t, table) }) })
	}
}

func testBackOff(t *testing.T, table []routes.Route) {
	const agents, window = 200, time.Minute
	var handshakes atomic.Int64
	p := newPodOn(t, overseen{listen(t), func(*net.TCPConn) { handshakes.Add(1) }}, gateway.Options{CheckInterval: 2 * time.Second}, table...)
	var clients sync.WaitGroup
	for range agents {
		node := startAgent(t, &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test")})
		clients.Go(func() {
			for end := time.Now().Add(4 * time.Minute); time.Now().Before(end); time.Sleep(time.Second) {
				if _, err := node.ask(); err == nil {
					return
				}
			}
			t.Error("an agent has not recovered")
		})
	}
	defer clients.Wait()
	time.Sleep(time.Minute)
	handshakes.Store(0)
	time.Sleep(window)
	rate := float64(handshakes.Load()) / window.Seconds()
	t.Logf("%.1f handshakes a second from %d agents", rate, agents)
	p.set(route("a", newServer(t, "a")))
	p.Expect(rate).To(BeNumerically("<", 10))
}
