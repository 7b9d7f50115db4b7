//go:build slow

package link

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"
)

const insideVariable = "TRELLIS_TEST_NETNS"

// isolated reports whether this process has a network namespace of its own. If not, it runs the test again in one that has.
func isolated(t *testing.T) bool {
	t.Helper()
	if os.Getenv(insideVariable) != "" {
		return true
	}
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), insideVariable+"=1")
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		command.SysProcAttr.Cloneflags |= unix.CLONE_NEWUSER
		command.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
	}
	out, err := command.CombinedOutput()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err != nil && os.Geteuid() != 0 && (!ran || exit.ExitCode() == powerless):
		t.Skipf("this system gives users no network namespace: %v", err)
	case err != nil:
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}

// powerless is the exit code where a user namespace grants no capability.
const powerless = 77

func TestTheAddressIsHeldAndRepaired(t *testing.T) {
	if !isolated(t) {
		return
	}
	if netlink.LinkSetUp(&netlink.Device{LinkAttrs: netlink.LinkAttrs{Index: 1}}) != nil {
		os.Exit(powerless)
	}
	SetDefaultEventuallyTimeout(30 * time.Second)
	// In turn, so the second also takes over a link that has another address.
	for _, text := range []string{"10.112.0.0:7443", "[fd02::1:0]:7443"} {
		t.Run(text, func(t *testing.T) { holdAndRepair(t, netip.MustParseAddrPort(text)) })
	}
}

func holdAndRepair(t *testing.T, at netip.AddrPort) {
	g := NewWithT(t)
	current := func() netlink.Link {
		link, err := netlink.LinkByName(Name)
		g.Expect(err).NotTo(HaveOccurred())
		return link
	}
	addresses := func() (out []netlink.Addr) {
		all, _ := netlink.AddrList(nil, netlink.FAMILY_ALL)
		for _, a := range all {
			if a.IP.IsGlobalUnicast() {
				out = append(out, a)
			}
		}
		return out
	}
	listener, err := Listen(t.Context(), at)
	g.Expect(err).NotTo(HaveOccurred(), "the address need not exist yet")
	defer func() { _ = listener.Close() }()
	g.Expect(Ensure(at.Addr())).To(BeTrue())
	g.Expect(Ensure(at.Addr())).To(BeFalse())
	g.Expect(addresses()).To(HaveLen(1))
	if held := addresses()[0]; at.Addr().Is4() {
		g.Expect(held.Scope).To(Equal(unix.RT_SCOPE_HOST))
	} else {
		g.Expect(held.Flags & unix.IFA_F_DEPRECATED).NotTo(BeZero())
		g.Expect(held.Flags & unix.IFA_F_PERMANENT).NotTo(BeZero())
	}
	successor, err := Listen(t.Context(), at)
	g.Expect(err).NotTo(HaveOccurred(), "two agents share the port during a rollout")
	g.Expect(successor.Close()).To(Succeed())

	done := make(chan struct{})
	t.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		Keep(t.Context(), at.Addr(), slog.New(slog.DiscardHandler))
	}()
	serves := func() error {
		if link, err := netlink.LinkByName(Name); err != nil || link.Attrs().Flags&net.FlagUp == 0 || len(addresses()) != 1 {
			return fmt.Errorf("the link is not whole: %v", addresses())
		}
		conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(t.Context(), "tcp", at.String())
		if err != nil {
			return err
		}
		return conn.Close()
	}
	g.Eventually(serves).Should(Succeed())
	for name, damage := range map[string]func() error{
		"deleted":             func() error { return netlink.LinkDel(current()) },
		"set down":            func() error { return netlink.LinkSetDown(current()) },
		"without its address": func() error { return netlink.AddrDel(current(), &addresses()[0]) },
	} {
		g.Expect(damage()).To(Succeed())
		g.Eventually(serves).Should(Succeed(), "after the link was "+name)
	}
}
