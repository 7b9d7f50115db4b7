// Command manager runs the Trellis control-plane provider or bootstrap provider.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/pflag"
	logsv1 "k8s.io/component-base/logs/api/v1"
	_ "k8s.io/component-base/logs/json/register"
	"k8s.io/klog/v2"
	"sigs.k8s.io/cluster-api/util/apiwarnings"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/cmd/manager/provider"
	"github.com/capi-trellis/trellis/cmd/manager/shards"
)

const (
	controlPlaneProvider = "control-plane"
	bootstrapProvider    = "bootstrap"
)

func main() {
	s := newSettings(pflag.CommandLine)
	pflag.Parse()
	if err := run(ctrl.SetupSignalHandler(), s); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, s *settings) error {
	if err := logsv1.ValidateAndApply(s.logs, nil); err != nil {
		return err
	}
	ctrl.SetLogger(klog.Background())
	options, err := s.providerOptions()
	if err != nil {
		return err
	}
	tenancy, err := s.tenancy()
	if err != nil {
		return err
	}
	api, err := ctrl.GetConfig()
	if err != nil {
		return fmt.Errorf("finding the management cluster: %w", err)
	}
	api.QPS, api.Burst, api.UserAgent = s.qps, s.burst, "trellis-"+s.provider
	api.WarningHandler = apiwarnings.DefaultHandler(klog.Background())

	var install *shards.Install
	if s.deployment != "" && options.Shard.Name == "" {
		if install, err = shards.Open(ctx, api, client.ObjectKey{Namespace: os.Getenv("POD_NAMESPACE"), Name: s.deployment}); err != nil {
			return fmt.Errorf("finding the shards: %w", err)
		}
		options.Shard = install.Rest()
	}

	var mgr ctrl.Manager
	if s.provider == controlPlaneProvider {
		mgr, err = provider.ControlPlane(ctx, api, options, provider.ControlPlaneOptions{Tenancy: tenancy, TunnelImage: s.tunnelImage, ProbeTimeout: s.probeTimeout})
	} else {
		mgr, err = provider.Bootstrap(ctx, api, options)
	}
	if err != nil {
		return fmt.Errorf("setting up the %s provider: %w", s.provider, err)
	}
	if install != nil {
		var stop context.CancelFunc
		ctx, stop = context.WithCancel(ctx)
		defer stop()
		go func() {
			defer stop()
			install.Keep(ctx, mgr.Elected())
		}()
	}
	return mgr.Start(ctx)
}
