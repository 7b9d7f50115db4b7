package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"

	"github.com/capi-trellis/trellis/internal/tunnel/feed"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func runGateway(ctx context.Context, args []string, log *slog.Logger) (err error) {
	fs := pflag.NewFlagSet("tunnel gateway", pflag.ContinueOnError)
	o, table := gateway.Options{Log: log}, feed.Feed{Log: log}
	listen := fs.String("listen", ":8443", "The address for clients and agents.")
	diagnostics := fs.String("diagnostics-address", ":8080", "The address of /metrics, /healthz and /readyz.")
	caDir := fs.String("ca-dir", "/ca", "The folder with the gateway's own CA, as tls.crt and tls.key, and the token for /metrics.")
	delay := fs.Duration("shutdown-delay", 15*time.Second, "How long to go on accepting after SIGTERM, while load balancers turn away.")
	fs.DurationVar(&o.DrainTimeout, "drain-timeout", 30*time.Second, "How long open connections get after that.")
	fs.StringVar(&table.Namespace, "namespace", "", "The route table's namespace.")
	fs.StringVar(&table.Name, "routes", "", "The route table's ConfigMap.")
	fs.StringVar(&table.Mount, "routes-dir", "/routes", "Where that ConfigMap is mounted.")
	fs.IntVar(&o.Connections, "connections", routes.DefaultConnections, "The limit for all clusters together.")
	fs.IntVar(&o.ConnectionsPerCluster, "connections-per-cluster", 0, "The limit for each cluster. 0 means a fifth of --connections.")
	fs.IntVar(&o.ConnectionsPerSource, "connections-per-source", 0, "The limit for each source address. 0 means four fifths of what other sources leave.")
	if err := fs.Parse(args); err != nil {
		return err
	}
	if table.Namespace == "" || table.Name == "" {
		return errors.New("give --namespace and --routes")
	}
	o.Namespace = table.Namespace
	if table.API, err = rest.InClusterConfig(); err != nil {
		return fmt.Errorf("finding the management cluster: %w", err)
	}
	if o.Authority, err = loadAuthority(*caDir); err != nil {
		return err
	}
	config := net.ListenConfig{KeepAliveConfig: relay.KeepAlive}
	listener, err := config.Listen(ctx, "tcp", *listen)
	if err != nil {
		return err
	}
	diagnosticsListener, err := config.Listen(ctx, "tcp", *diagnostics)
	if err != nil {
		return err
	}

	// Routes and diagnostics go on through the drain, until the process ends.
	g, forever := gateway.New(o), context.WithoutCancel(ctx)
	serving, stop := context.WithCancelCause(forever)
	defer stop(nil)
	go func() { stop(table.Run(forever, g.SetRoutes)) }()
	go func() { stop(diagnosticsServer(ctx, g, *caDir).Serve(diagnosticsListener)) }()
	context.AfterFunc(ctx, func() { time.AfterFunc(*delay, func() { stop(nil) }) })
	g.Serve(serving, listener)
	if err := context.Cause(serving); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func loadAuthority(dir string) (gateway.Authority, error) {
	certificate, certificateErr := os.ReadFile(filepath.Join(dir, "tls.crt")) //nolint:gosec // The folder is a flag.
	key, keyErr := os.ReadFile(filepath.Join(dir, "tls.key"))                 //nolint:gosec // The folder is a flag.
	if err := errors.Join(certificateErr, keyErr); err != nil {
		return gateway.Authority{}, err
	}
	return gateway.NewAuthority(certificate, key)
}

// diagnosticsServer reports the gateway as not ready once ctx has ended.
func diagnosticsServer(ctx context.Context, g *gateway.Gateway, secretDir string) *http.Server {
	token := func() ([]byte, error) { return os.ReadFile(filepath.Join(secretDir, routes.MetricsTokenKey)) } //nolint:gosec // The folder is a flag.
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", g.Metrics(token))
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if ctx.Err() != nil || !g.HasRoutes() {
			http.Error(w, "stopping, or waiting for the route table", http.StatusServiceUnavailable)
		}
	})
	return &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10}
}
