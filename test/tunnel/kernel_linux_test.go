package tunnel

import (
	"context"
	"io"
	"net"
	"sync"
	"testing"
	"time"
	"unsafe"

	. "github.com/onsi/gomega"
	"golang.org/x/sys/unix"

	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

// kernelMemory returns what the kernel charges for a socket's two queues.
func kernelMemory(t *testing.T, conn *net.TCPConn) int {
	var info [unix.SK_MEMINFO_VARS]uint32
	raw, err := conn.SyscallConn()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	NewWithT(t).Expect(raw.Control(func(fd uintptr) {
		size := uint32(unsafe.Sizeof(info))
		//nolint:gosec // x/sys has no wrapper for SO_MEMINFO.
		_, _, errno := unix.Syscall6(unix.SYS_GETSOCKOPT, fd, unix.SOL_SOCKET, unix.SO_MEMINFO, uintptr(unsafe.Pointer(&info)), uintptr(unsafe.Pointer(&size)), 0)
		NewWithT(t).Expect(errno).To(BeZero())
	})).To(Succeed())
	return int(info[unix.SK_MEMINFO_RMEM_ALLOC] + info[unix.SK_MEMINFO_WMEM_QUEUED])
}

// flood writes until the peer has taken nothing for a second.
func flood(conn net.Conn) {
	for data := make([]byte, 64<<10); conn.SetWriteDeadline(time.Now().Add(time.Second)) == nil; {
		if _, err := conn.Write(data); err != nil {
			return
		}
	}
}

func TestAStalledClientHoldsLittleKernelMemory(t *testing.T) {
	for _, stall := range []string{"a download", "both directions"} {
		t.Run(stall, func(t *testing.T) {
			t.Parallel()
			backend, sockets := listen(t), make(chan *net.TCPConn, 2)
			p := newPodOn(t, overseen{listen(t), func(conn *net.TCPConn) { sockets <- conn }}, gateway.Options{
				CheckInterval: time.Hour * 1e4, Dial: func(ctx context.Context, address string) (*net.TCPConn, error) {
					conn, err := relay.Dial(ctx, address)
					sockets <- conn
					return conn, err
				}}, route("a", backend))
			client := dial(t, p.address)
			p.Expect(client.Write(clientHello("a.test"))).Error().NotTo(HaveOccurred())
			server, err := backend.Accept()
			p.Expect(err).NotTo(HaveOccurred())
			defer func() { _ = server.Close() }()

			var floods sync.WaitGroup
			floods.Go(func() { flood(server) })
			// A fast start lets the kernel grow the buffers.
			p.Expect(io.CopyN(io.Discard, client, 16<<20)).Error().NotTo(HaveOccurred())
			if stall == "both directions" {
				floods.Go(func() { flood(client) })
				p.Expect(io.CopyN(io.Discard, server, 16<<20)).Error().NotTo(HaveOccurred())
			}
			floods.Wait()
			held := kernelMemory(t, <-sockets) + kernelMemory(t, <-sockets)
			t.Logf("%d KiB", held>>10)
			p.Expect(held).To(And(BeNumerically(">", 32<<10), BeNumerically("<", 512<<10)))
		})
	}
}
