package relay

import (
	"net"

	"golang.org/x/sys/unix"
)

const (
	// receiveBuffer is doubled by the kernel, which counts its own overhead against the result.
	receiveBuffer = 96 << 10
	// unsent bounds what waits to be sent. Unlike a small send buffer it leaves room for data in flight, which a long link needs.
	unsent = 32 << 10
)

// Bound limits the kernel memory of a socket whose peer, or whose peer's peer, has stopped reading.
// Linux would otherwise let its buffers grow to several megabytes.
func Bound(conn *net.TCPConn) {
	// Only a socket that is closed already refuses these.
	_ = conn.SetReadBuffer(receiveBuffer)
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, unsent) })
	}
}
