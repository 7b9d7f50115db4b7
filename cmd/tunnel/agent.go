package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/link"
)

func runAgent(ctx context.Context, args []string, log *slog.Logger) error {
	fs := pflag.NewFlagSet("tunnel agent", pflag.ContinueOnError)
	var listen netip.AddrPort
	fs.TextVar(&listen, "listen", listen, "The virtual address and its port.")
	endpoint := fs.String("endpoint", "", "The cluster's endpoint, as HOST:PORT.")
	address := fs.String("address", "", "What to dial for the endpoint, as HOST:PORT, if not the endpoint itself.")
	tunneled := fs.Bool("tunnel", false, "The endpoint is on a gateway, whose CA is in the variable GATEWAY_CA.")
	drain := fs.Duration("drain-timeout", 20*time.Second, "How long open connections get when the agent stops.")
	check := fs.Bool("check", false, "Only try to reach an API server, and exit.")
	if err := fs.Parse(args); err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(*endpoint); err != nil || !listen.Addr().IsGlobalUnicast() {
		return fmt.Errorf("--endpoint is %q and --listen is %q; give HOST:PORT, and a unicast IP:PORT", *endpoint, listen)
	}
	var upstream agent.Upstream = agent.Direct(cmp.Or(*address, *endpoint))
	if *tunneled {
		tunnel, err := agent.NewTunnel(agent.TunnelOptions{Endpoint: *endpoint, Address: cmp.Or(*address, *endpoint), CA: []byte(os.Getenv("GATEWAY_CA")), Log: log})
		if err != nil {
			return err
		}
		upstream = tunnel
	}
	if *check {
		conn, err := upstream.Open(ctx)
		if err != nil {
			return err
		}
		return conn.Close()
	}

	if _, err := link.Ensure(listen.Addr()); err != nil {
		return err
	}
	go link.Keep(ctx, listen.Addr(), log)
	a := &agent.Agent{Upstream: upstream, DrainTimeout: *drain, Log: log}
	if !a.AwaitUpstream(ctx) {
		return nil
	}
	listener, err := link.Listen(ctx, listen)
	if err != nil {
		return fmt.Errorf("%w; stop whatever has that port on the node", err)
	}
	log.Info("Serving", "address", listen, "endpoint", *endpoint)
	a.Serve(ctx, listener)
	return nil
}
