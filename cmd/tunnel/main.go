// Command tunnel is the data plane of the API endpoint: a TrellisGateway's Pods, and the agent on each node.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"
)

const usage = "usage: tunnel gateway|agent [flags]; add --help for the flags"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], slog.New(slog.NewTextHandler(os.Stderr, nil)))
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, log *slog.Logger) error {
	switch {
	case len(args) > 0 && args[0] == "gateway":
		return runGateway(ctx, args[1:], log)
	case len(args) > 0 && args[0] == "agent":
		return runAgent(ctx, args[1:], log)
	default:
		return errors.New(usage)
	}
}
