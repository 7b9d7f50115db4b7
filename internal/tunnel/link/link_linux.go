package link

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"syscall"
	"time"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

// recheck covers what sends no event about the address, such as a link that was set down.
const recheck = 5 * time.Second

// Ensure makes the link exist, be up, and have the address and no other. It reports whether it changed anything.
func Ensure(address netip.Addr) (changed bool, err error) {
	link, err := netlink.LinkByName(Name)
	if _, missing := errors.AsType[netlink.LinkNotFoundError](err); missing {
		changed = true
		link, err = create()
	}
	if err != nil {
		return false, fmt.Errorf("making link %s, which needs NET_ADMIN: %w", Name, err)
	}
	if link.Attrs().Flags&net.FlagUp == 0 {
		changed = true
		if err := netlink.LinkSetUp(link); err != nil {
			return false, fmt.Errorf("setting link %s up: %w", Name, err)
		}
	}
	added, err := assign(link, address)
	if err != nil {
		return false, fmt.Errorf("giving link %s the address %s: %w", Name, address, err)
	}
	return changed || added, nil
}

// create falls back on an empty bridge, for kernels without the dummy module.
func create() (netlink.Link, error) {
	attributes := netlink.NewLinkAttrs()
	attributes.Name = Name
	err := netlink.LinkAdd(&netlink.Dummy{LinkAttrs: attributes})
	if errors.Is(err, unix.EOPNOTSUPP) {
		err = netlink.LinkAdd(&netlink.Bridge{LinkAttrs: attributes})
	}
	// During a rollout, two agents share the node.
	if err != nil && !errors.Is(err, unix.EEXIST) {
		return nil, err
	}
	return netlink.LinkByName(Name)
}

func assign(link netlink.Link, address netip.Addr) (changed bool, err error) {
	existing, err := netlink.AddrList(link, netlink.FAMILY_ALL)
	if err != nil && !errors.Is(err, netlink.ErrDumpInterrupted) {
		return false, err
	}
	held := false
	for _, a := range existing {
		switch {
		case a.IP.Equal(address.AsSlice()):
			held = true
		case !a.IP.IsLinkLocalUnicast():
			// A host that is reused for another cluster still has the last one's.
			if changed, err = true, netlink.AddrDel(link, &a); err != nil {
				return false, err
			}
		}
	}
	if held {
		return changed, nil
	}
	// Host scope keeps it from becoming the node's address, or the source of the node's traffic.
	wanted := &netlink.Addr{IPNet: netlink.NewIPNet(address.AsSlice()), Scope: unix.RT_SCOPE_HOST}
	if address.Is6() {
		// IPv6 has no such scope, so the address is marked deprecated, which does the same.
		wanted.Flags, wanted.PreferedLft, wanted.ValidLft = unix.IFA_F_NODAD, 0, math.MaxUint32
	}
	return true, netlink.AddrReplace(link, wanted)
}

// Keep repairs the link until ctx ends. It leaves the link in place, for the agent that follows.
func Keep(ctx context.Context, address netip.Addr, log *slog.Logger) {
	lost := make(chan struct{}, 1)
	go watch(ctx, address, lost, log)
	ticker := time.NewTicker(recheck)
	defer ticker.Stop()
	// The pause bounds a fight with whatever removes the address.
	for relay.Sleep(ctx, 100*time.Millisecond) {
		if changed, err := Ensure(address); err != nil {
			log.Error("Cannot repair the link", "cause", err)
		} else if changed {
			log.Warn("Repaired the link", "link", Name, "address", address)
		}
		select {
		case <-lost:
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func watch(ctx context.Context, address netip.Addr, lost chan<- struct{}, log *slog.Logger) {
	for ok := true; ok; ok = relay.Sleep(ctx, recheck) {
		subscription, cancel := context.WithCancel(ctx)
		updates := make(chan netlink.AddrUpdate)
		if err := netlink.AddrSubscribe(updates, subscription.Done()); err != nil {
			log.Error("Cannot watch the node's addresses", "cause", err)
			close(updates)
		}
		for update := range updates {
			if !update.NewAddr && update.LinkAddress.IP.Equal(address.AsSlice()) {
				select {
				case lost <- struct{}{}:
				default:
				}
			}
		}
		cancel()
	}
}

// Listen binds an address that may be missing for a moment, and shares it with the agent before or after.
func Listen(ctx context.Context, address netip.AddrPort) (net.Listener, error) {
	config := net.ListenConfig{KeepAliveConfig: relay.KeepAlive, Control: func(_, _ string, raw syscall.RawConn) error {
		var err error
		return errors.Join(raw.Control(func(fd uintptr) {
			socket := int(fd)
			err = errors.Join(unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1), unix.SetsockoptInt(socket, unix.SOL_IP, unix.IP_FREEBIND, 1))
		}), err)
	}}
	config.SetMultipathTCP(false)
	return config.Listen(ctx, "tcp", address.String())
}
