package tunnel

import (
	"context"
	"net"
	"runtime"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

const crowd = 5000

func inUse() int {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapInuse + stats.StackInuse)
}

// deaf returns listeners that never accept. Their queues hold the connections, at no cost in
// descriptors, and fill after a few kilobytes, or stalling so many would take gigabytes.
func deaf(t *testing.T) (listeners []net.Listener) {
	for range crowd / 100 {
		listener := listen(t)
		raw, err := listener.(*net.TCPListener).SyscallConn()
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		NewWithT(t).Expect(raw.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, 4096) })).To(Succeed())
		listeners = append(listeners, listener)
	}
	return listeners
}

// The clients and the backends are bare sockets, so what grows is the gateway, and the agent where there is one.
func TestMemoryIsBoundedWithACrowdOfConnections(t *testing.T) {
	hello, flood := clientHello("a.test"), make([]byte, 128<<10)
	for _, c := range []struct {
		name, path string
		send       []byte
		kibEach    int
	}{
		{"stalled in the handshake", "", hello[:len(hello)-1], 40},
		{"idle", "sni", hello, 40},
		{"idle in tunnels", "tunnel", hello, 120},
		{"stalled", "sni", append(hello[:len(hello):len(hello)], flood...), 110},
		{"stalled in tunnels", "tunnel", flood, 320},
	} {
		t.Run(c.name, func(t *testing.T) {
			var held []*net.TCPConn
			backends := deaf(t)
			release := func() {
				for _, conn := range held {
					// A reset leaves no port in TIME_WAIT.
					_, _ = conn.SetLinger(0), conn.Close()
				}
				for _, backend := range backends {
					_ = backend.Close()
				}
			}
			defer release()
			p := newPod(t, gateway.Options{HandshakeTimeout: time.Hour, CheckInterval: time.Hour * 1e4, Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
				conn, err := relay.Dial(ctx, address)
				if err != nil {
					return nil, err
				}
				return conn, conn.SetWriteBuffer(4096)
			}}, route("a", backends...), route("b", newServer(t, "b")))
			address := p.address
			if c.path == "tunnel" {
				address = startAgent(t, &agent.Agent{Upstream: tunnelTo(t, p.address, "a.test")}).address
			}

			before, goroutines := inUse(), runtime.NumGoroutine()
			for i := range crowd {
				conn, err := relay.Dial(t.Context(), address)
				p.Expect(err).NotTo(HaveOccurred())
				held = append(held, conn)
				_, _ = conn.SetWriteBuffer(2*len(flood)), conn.SetWriteDeadline(time.Now().Add(time.Second))
				_, _ = conn.Write(c.send)
				if c.path != "" && i%100 == 99 {
					p.Eventually(p.metric("open_connections", "a", c.path)).Should(Equal(i + 1))
				}
			}
			if c.path == "" {
				p.Eventually(p.metric("refused_total", "handshake_limit")).Should(Equal(crowd - 4096))
			}
			time.Sleep(time.Second)
			each := (inUse() - before) / crowd >> 10
			t.Logf("%d KiB for each of %d connections", each, crowd)
			p.Expect(each).To(BeNumerically("<=", c.kibEach))
			p.Expect(way{p.address, "b.test"}.ask()).To(Equal("b"), "another cluster is still served")

			release()
			p.Eventually(runtime.NumGoroutine).Should(BeNumerically("<", goroutines+100), "all is given back")
		})
	}
}
