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

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"

	"github.com/capi-trellis/trellis/internal/tunnel/feed"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

func runGateway(ctx context.Context, args []string, log *slog.Logger) (err error) {
	fs := pflag.NewFlagSet("tunnel gateway", pflag.ContinueOnError)
	o, routes := gateway.Options{Log: log}, feed.Feed{Log: log}
	listen := fs.String("listen", ":8443", "The address for clients and agents.")
	diagnostics := fs.String("diagnostics-address", ":8080", "The address of /metrics, /healthz and /readyz.")
	caDir := fs.String("ca-dir", "/ca", "The folder with the gateway's own CA, as tls.crt and tls.key.")
	delay := fs.Duration("shutdown-delay", 15*time.Second, "How long to go on accepting after SIGTERM, while load balancers turn away.")
	fs.DurationVar(&o.DrainTimeout, "drain-timeout", 30*time.Second, "How long open connections get after that.")
	fs.StringVar(&routes.Namespace, "namespace", "", "The route table's namespace.")
	fs.StringVar(&routes.Name, "routes", "", "The route table's ConfigMap.")
	fs.StringVar(&routes.Mount, "routes-dir", "/routes", "Where that ConfigMap is mounted.")
	fs.IntVar(&o.Connections, "connections", gateway.DefaultConnections, "The limit for all clusters together.")
	fs.IntVar(&o.ConnectionsPerCluster, "connections-per-cluster", 0, "The limit for each cluster. 0 means a fifth of --connections.")
	if err := fs.Parse(args); err != nil {
		return err
	}
	if routes.Namespace == "" || routes.Name == "" {
		return errors.New("give --namespace and --routes")
	}
	if routes.API, err = rest.InClusterConfig(); err != nil {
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
	go func() { stop(routes.Run(forever, g.SetRoutes)) }()
	go func() { stop(diagnosticsServer(ctx, g).Serve(diagnosticsListener)) }()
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
func diagnosticsServer(ctx context.Context, g *gateway.Gateway) *http.Server {
	registry := prometheus.NewRegistry()
	registry.MustRegister(g, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4, ErrorHandling: promhttp.ContinueOnError}))
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if ctx.Err() != nil || !g.HasRoutes() {
			http.Error(w, "stopping, or waiting for the route table", http.StatusServiceUnavailable)
		}
	})
	return &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10}
}
