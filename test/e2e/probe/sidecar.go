package main

import (
	"encoding/binary"
	"log"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"golang.org/x/sys/unix"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

// originalDestinationOption is Linux's SO_ORIGINAL_DST.
const originalDestinationOption = 80

// sidecar passes redirected connections on to where they were going. As Envoy does, it dials the application from 127.0.0.6.
func sidecar() {
	time.Sleep(15 * time.Second)
	serve := func(port int, from *net.TCPAddr) {
		relay.Accept(must(net.ListenTCP("tcp4", &net.TCPAddr{Port: port})), slog.Default(), func(in *net.TCPConn) {
			go func() {
				defer func() { _ = in.Close() }()
				if out, err := net.DialTCP("tcp4", from, net.TCPAddrFromAddrPort(originalDestination(in))); err == nil {
					relay.Join(in, out, &relay.Traffic{}, nil)
				}
			}()
		})
	}
	go serve(15001, nil)
	serve(15006, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 6)})
}

func originalDestination(conn *net.TCPConn) (to netip.AddrPort) {
	err := must(conn.SyscallConn()).Control(func(fd uintptr) {
		// This type has the size of a sockaddr_in.
		if raw, err := unix.GetsockoptIPv6Mreq(int(fd), unix.IPPROTO_IP, originalDestinationOption); err == nil {
			to = netip.AddrPortFrom(netip.AddrFrom4([4]byte(raw.Multiaddr[4:8])), binary.BigEndian.Uint16(raw.Multiaddr[2:4]))
		}
	})
	if err != nil {
		log.Print(err)
	}
	return to
}
