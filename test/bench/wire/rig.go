package wire

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

const (
	routeCount   = 1000
	backendCount = 3
	// warmUp lets a gateway check each backend, and reach its steady rate.
	warmUp = 12 * time.Second
)

// rig is the backends that every route shares, and the proxies in front of them. Each proxy is a process of its own.
type rig struct {
	dir      string
	names    []string
	backends []netip.AddrPort
	client   *tls.Config
	stops    []func()
}

func newRig(ctx context.Context) (_ *rig, err error) {
	r := &rig{}
	if r.dir, err = os.MkdirTemp("", "trellis-bench"); err != nil {
		return nil, err
	}
	r.stops = append(r.stops, func() { _ = os.RemoveAll(r.dir) })
	ca := certs.NewCA("cluster")
	serving := ca.Issue("server", certs.Hosts("*.bench.test")).ClientConfig(ca)
	r.client = &tls.Config{MinVersion: tls.VersionTLS13, RootCAs: serving.RootCAs}
	for range backendCount {
		listener, err := listen(ctx)
		if err != nil {
			r.close()
			return nil, err
		}
		go relay.Accept(listener, slog.Default(), func(conn *net.TCPConn) { go serve(conn, serving) })
		r.backends = append(r.backends, netip.MustParseAddrPort(listener.Addr().String()))
		r.stops = append(r.stops, func() { _ = listener.Close() })
	}
	for i := range routeCount {
		r.names = append(r.names, fmt.Sprintf("cluster-%d.bench.test", i))
	}
	return r, nil
}

func (r *rig) close() {
	for i := len(r.stops) - 1; i >= 0; i-- {
		r.stops[i]()
	}
}

func listen(ctx context.Context) (net.Listener, error) {
	return (&net.ListenConfig{}).Listen(ctx, "tcp", "127.0.0.1:0")
}

func (r *rig) direct(context.Context) (way, error) {
	return way{address: r.backends[0].String(), names: r.names, tls: r.client}, nil
}

func (r *rig) gateway(ctx context.Context) (way, error) {
	table := routes.Table{}
	for _, name := range r.names {
		route := routes.Route{Namespace: "bench", ControlPlane: name, Cluster: name, Names: []string{name}}
		for _, address := range r.backends {
			route.Backends = append(route.Backends, routes.Backend{Address: address, Ready: true})
		}
		table[route.Key()] = route.Value()
	}
	files := certs.NewCA("gateway").Data()
	var err error
	if files["routes.json"], err = json.Marshal(table); err != nil {
		return way{}, err
	}
	return r.start(ctx, func(address string) ([]string, error) {
		return []string{podProgram(), "gateway", address}, process.WriteFiles(r.dir, files)
	})
}

func (r *rig) tunnel(ctx context.Context) (way, error) {
	gateway, err := r.gateway(ctx)
	if err != nil {
		return way{}, err
	}
	return r.start(ctx, func(address string) ([]string, error) {
		return []string{podProgram(), "agent", address, gateway.address, r.names[0] + ":6443"}, nil
	})
}

func podProgram() string { return filepath.Join(tool.Root(), "bin", "bench-pod") }

// haproxy logs nothing and checks no backend, so it has less to do than a gateway.
func (r *rig) haproxy(ctx context.Context) (way, error) { return r.haproxyWith(ctx, "") }

// checkingHAProxy asks each backend for /readyz, no more often than a gateway with these routes does.
func (r *rig) checkingHAProxy(ctx context.Context) (way, error) {
	return r.haproxyWith(ctx, "option httpchk GET /readyz\n  default-server check check-ssl verify none inter 10s")
}

// haproxyWith finds a route in a map. Its buffers and threads are its defaults.
func (r *rig) haproxyWith(ctx context.Context, defaults string) (way, error) {
	var names, backends strings.Builder
	for _, name := range r.names {
		fmt.Fprintln(&names, name, name)
		fmt.Fprintf(&backends, "backend %s\n", name)
		for i, address := range r.backends {
			fmt.Fprintf(&backends, "  server s%d %s\n", i, address)
		}
	}
	return r.start(ctx, func(address string) ([]string, error) {
		config := `global
  maxconn 1000
defaults
  mode tcp
  balance roundrobin
  timeout connect 2s
  timeout client 1h
  timeout server 1h
  ` + defaults + `
frontend gateway
  bind ` + address + `
  tcp-request inspect-delay 10s
  tcp-request content accept if { req.ssl_hello_type 1 }
  use_backend %[req.ssl_sni,lower,map(names.map)]
` + backends.String()
		return []string{"haproxy", "-db", "-f", "haproxy.cfg"}, process.WriteFiles(r.dir, map[string][]byte{"haproxy.cfg": []byte(config), "names.map": []byte(names.String())})
	})
}

// start runs a proxy on a free port until the rig is closed, and waits until it serves.
func (r *rig) start(ctx context.Context, prepare func(address string) ([]string, error)) (way, error) {
	free, err := listen(ctx)
	if err != nil {
		return way{}, err
	}
	w := way{address: free.Addr().String(), names: r.names, tls: r.client}
	args, err := prepare(w.address)
	if err := errors.Join(err, free.Close()); err != nil {
		return way{}, err
	}
	log, err := os.Create(filepath.Join(tool.Root(), "_artifacts", "bench", filepath.Base(args[0])+args[1]+".log"))
	if err != nil {
		return way{}, err
	}
	defer func() { _ = log.Close() }()
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Dir, command.Stderr = r.dir, log
	if err := command.Start(); err != nil {
		return way{}, err
	}
	r.stops = append(r.stops, func() { _, _ = command.Process.Kill(), command.Wait() })
	if err := wait.PollUntilContextTimeout(ctx, warmUp, time.Minute, false, func(ctx context.Context) (bool, error) {
		return w.stream(ctx, askDownload, 1) == nil, nil
	}); err != nil {
		return way{}, fmt.Errorf("%s does not serve; see %s: %w", args[0], log.Name(), err)
	}
	return w, nil
}
