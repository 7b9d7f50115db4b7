//go:build !linux

package link

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
)

var errNotLinux = errors.New("the agent runs only on Linux")

// Ensure fails.
func Ensure(netip.Addr) (bool, error) { return false, errNotLinux }

// Keep does nothing.
func Keep(context.Context, netip.Addr, *slog.Logger) {}

// Listen fails.
func Listen(context.Context, netip.AddrPort) (net.Listener, error) { return nil, errNotLinux }
