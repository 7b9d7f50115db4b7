//go:build !linux

package relay

import "net"

// Bound does nothing here. Gateways run only on Linux, and this lets their tests run elsewhere.
func Bound(*net.TCPConn) {}
