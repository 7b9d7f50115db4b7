// Command pod runs a gateway or an agent as cmd/tunnel does, but from files, and without a cluster or root.
//
//	pod gateway LISTEN
//	pod agent LISTEN GATEWAY ENDPOINT
//
// Its folder holds the gateway's CA as tls.crt and tls.key, and the route table as routes.json.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"log/slog"
	"net"
	"os"

	"github.com/capi-trellis/trellis/internal/tunnel/agent"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func main() {
	ctx := context.Background()
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "gateway":
		var table routes.Table
		if err := json.Unmarshal(must(os.ReadFile("routes.json")), &table); err != nil {
			log.Fatal(err)
		}
		g := gateway.New(gateway.Options{Authority: must(gateway.NewAuthority(must(os.ReadFile("tls.crt")), must(os.ReadFile("tls.key"))))})
		g.SetRoutes(table)
		g.Serve(ctx, must((&net.ListenConfig{KeepAliveConfig: relay.KeepAlive}).Listen(ctx, "tcp", args[1])))
	case len(args) == 4 && args[0] == "agent":
		tunnel := must(agent.NewTunnel(agent.TunnelOptions{Address: args[2], Endpoint: args[3], CA: must(os.ReadFile("tls.crt")), Log: slog.Default()}))
		a := &agent.Agent{Upstream: tunnel, Log: slog.Default()}
		a.Serve(ctx, must((&net.ListenConfig{KeepAliveConfig: relay.KeepAlive}).Listen(ctx, "tcp", args[1])))
	default:
		log.Fatal(errors.New("usage: pod gateway LISTEN, or pod agent LISTEN GATEWAY ENDPOINT"))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
