// Package etcdtest runs real etcd members, with mutual TLS, on loopback.
package etcdtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// Members are known by documentation addresses, because Trellis takes a loopback endpoint to be local to each node.
const (
	// RoutedHost is an address that Dial takes to loopback.
	RoutedHost = "192.0.2.1"
	// UnroutedHost is one that Dial has no route to.
	UnroutedHost = "198.51.100.1"
)

// Dial never leaves loopback.
func Dial(ctx context.Context, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil || !strings.HasPrefix(host, "192.0.2.") {
		return nil, syscall.EHOSTUNREACH
	}
	return (&net.Dialer{}).DialContext(ctx, "tcp", net.JoinHostPort("127.0.0.1", port))
}

// Member is one etcd process.
type Member struct {
	// Program names a tool to run from the next Start on, in place of the etcd of go.mod.
	Program        string
	Name           string
	Port, PeerPort int

	t    testing.TB
	dir  string
	mu   sync.Mutex
	stop func()
}

// NewMember prepares a member whose certificates ca signs.
func NewMember(t testing.TB, name string, ca certs.Pair) (*Member, error) {
	t.Helper()
	m := &Member{Name: name, Port: process.Port(t), PeerPort: process.Port(t), t: t, dir: t.TempDir()}
	server := ca.Issue(name, certs.Hosts("127.0.0.1", RoutedHost, UnroutedHost))
	return m, process.WriteFiles(m.dir, map[string][]byte{"ca.crt": ca.PEM(), "tls.crt": server.PEM(), "tls.key": server.KeyPEM()})
}

// URL returns the client URL at a host.
func (m *Member) URL(host string) string {
	return "https://" + net.JoinHostPort(host, strconv.Itoa(m.Port))
}

// PeerURL returns the URL that other members dial.
func (m *Member) PeerURL() string { return "https://" + process.Address(m.PeerPort) }

// Start runs the member. One that has run before needs no arguments.
func (m *Member) Start(args ...string) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stop, err = process.Start(m.t, m.dir, tool.Path(cmp.Or(m.Program, "etcd")), append([]string{
		"--name=" + m.Name, "--data-dir=data", "--log-level=warn",
		"--listen-client-urls=" + m.URL("127.0.0.1"), "--advertise-client-urls=" + m.URL("127.0.0.1"),
		"--listen-peer-urls=" + m.PeerURL(), "--initial-advertise-peer-urls=" + m.PeerURL(),
		"--client-cert-auth", "--trusted-ca-file=ca.crt", "--cert-file=tls.crt", "--key-file=tls.key",
		"--peer-client-cert-auth", "--peer-trusted-ca-file=ca.crt", "--peer-cert-file=tls.crt", "--peer-key-file=tls.key",
	}, args...)...)
	return err
}

// Stop kills the member, and keeps its data.
func (m *Member) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stop != nil {
		m.stop()
	}
}

// Cluster is an etcd of fixed membership.
type Cluster struct {
	CA      certs.Pair
	Members []*Member
}

// Start runs a cluster under ca, and waits until every member serves.
func Start(t testing.TB, ca certs.Pair, size int, flags ...string) *Cluster {
	t.Helper()
	c := &Cluster{CA: ca}
	var peers []string
	for i := range size {
		m, err := NewMember(t, fmt.Sprintf("member-%d", i), ca)
		if err != nil {
			t.Fatal(err)
		}
		c.Members, peers = append(c.Members, m), append(peers, m.Name+"="+m.PeerURL())
	}
	for _, m := range c.Members {
		if err := m.Start(append(flags, "--initial-cluster="+strings.Join(peers, ","))...); err != nil {
			t.Fatal(err)
		}
	}
	for _, m := range c.Members {
		if err := AwaitServing(t.Context(), ca, m); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

// URLs returns the members' client URLs at a host.
func (c *Cluster) URLs(host string) []string {
	var out []string
	for _, m := range c.Members {
		out = append(out, m.URL(host))
	}
	return out
}

// Do calls the given members with etcd's client until call succeeds, for up to a minute.
func Do(ctx context.Context, ca certs.Pair, members []*Member, call func(context.Context, *clientv3.Client) error) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		err := once(ctx, ca, members, call)
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return errors.Join(ctx.Err(), err)
		case <-time.After(200 * time.Millisecond):
		}
	}
}

func once(ctx context.Context, ca certs.Pair, members []*Member, call func(context.Context, *clientv3.Client) error) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	client, err := clientv3.New(clientv3.Config{
		Endpoints: (&Cluster{Members: members}).URLs("127.0.0.1"), TLS: ca.Issue("root").ClientConfig(ca), Logger: zap.NewNop(),
	})
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }()
	return call(ctx, client)
}

// AwaitServing waits until a member serves a linearizable read.
func AwaitServing(ctx context.Context, ca certs.Pair, m *Member) error {
	return Do(ctx, ca, []*Member{m}, func(ctx context.Context, client *clientv3.Client) error {
		_, err := client.Get(ctx, "health")
		return err
	})
}

// Wipe empties a stopped member's data folder.
func (m *Member) Wipe() error { return os.RemoveAll(filepath.Join(m.dir, "data")) }
