package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/component-base/logs"
	logsv1 "k8s.io/component-base/logs/api/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/cluster-api/util/flags"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/capi-trellis/trellis/cmd/manager/provider"
	"github.com/capi-trellis/trellis/cmd/manager/shards"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	cpwebhooks "github.com/capi-trellis/trellis/internal/webhooks/controlplane"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
)

// settings holds the flags. Those that upstream's providers have too are named as theirs.
type settings struct {
	provider, watchFilter    string
	deployment, shard        string
	namespaces               []string
	gateways, hostedEtcd     string
	policy                   cpwebhooks.Policy
	allowCIDRs, denyCIDRs    []string
	identityNamespaces       []string
	tunnelImage              string
	concurrency, burst       int
	qps                      float32
	syncPeriod, probeTimeout time.Duration

	leaderElect                               bool
	leaseDuration, renewDeadline, retryPeriod time.Duration

	healthAddress, profilerAddress string
	webhook                        webhook.Options
	diagnostics                    flags.ManagerOptions
	logs                           *logsv1.LoggingConfiguration
}

func newSettings(fs *pflag.FlagSet) *settings {
	s := &settings{logs: logs.NewOptions()}
	fs.StringVar(&s.provider, "provider", "", "The provider to run: control-plane or bootstrap.")
	fs.StringSliceVar(&s.namespaces, "namespace", nil, "The namespaces to reconcile, with commas between them. Empty means all.")
	fs.StringVar(&s.watchFilter, "watch-filter", "", "Reconcile only objects whose label "+clusterv1.WatchLabel+" has this value.")
	fs.StringVar(&s.deployment, "deployment", "", "The manager's own Deployment, which it copies for each shard in the ConfigMap "+shards.ConfigMap+". Empty means no shards.")
	fs.StringVar(&s.shard, "shard", "", "Run as this one of those shards. The manager sets it in its copies.")
	fs.StringVar(&s.tunnelImage, "tunnel-image", "localhost/trellis/tunnel:latest", "The image of gateways, of hosted etcds' launcher, and of the agents in workload clusters.")
	fs.IntVar(&s.concurrency, "concurrency", 50, "How many objects to reconcile at once.")
	fs.DurationVar(&s.syncPeriod, "sync-period", 10*time.Minute, "How often to reconcile an object that has not changed.")
	fs.DurationVar(&s.probeTimeout, "etcd-probe-timeout", etcd.DefaultProbeTimeout, "How long a member of etcd has to answer a probe.")
	fs.Float32Var(&s.qps, "kube-api-qps", 100, "Requests per second to the management cluster.")
	fs.IntVar(&s.burst, "kube-api-burst", 200, "Requests in a burst to the management cluster.")

	fs.StringVar(&s.gateways, "gateways", "true", "Run TrellisGateways. Without them the manager needs none of their rights.")
	fs.StringVar(&s.hostedEtcd, "hosted-etcd", "true", "Run TrellisEtcds. Without them the manager needs none of their rights.")
	fs.StringSliceVar(&s.policy.EtcdRepositories, "extra-etcd-repositories", nil, "Image repositories that a TrellisEtcd may name, besides etcd's and Kubernetes' own.")
	fs.StringSliceVar(&s.allowCIDRs, "allow-cidrs", nil, "Ranges that etcd and S3 endpoints and Machines may use, although they are local or the management cluster's.")
	fs.StringSliceVar(&s.denyCIDRs, "deny-cidrs", nil, "Further ranges that they may not use.")
	fs.StringSliceVar(&s.identityNamespaces, "s3-identity-namespaces", nil, "The namespaces whose snapshots may use the manager's workload identity.")

	fs.BoolVar(&s.leaderElect, "leader-elect", false, "Let only one replica reconcile at a time.")
	fs.DurationVar(&s.leaseDuration, "leader-elect-lease-duration", time.Minute, "How long other replicas wait for a leader that has gone silent.")
	fs.DurationVar(&s.renewDeadline, "leader-elect-renew-deadline", 40*time.Second, "How long the leader tries to renew its lease before it exits.")
	fs.DurationVar(&s.retryPeriod, "leader-elect-retry-period", 5*time.Second, "How often to try for the lease.")

	fs.StringVar(&s.healthAddress, "health-addr", ":9440", "The address of /healthz and /readyz.")
	fs.StringVar(&s.profilerAddress, "profiler-address", "", "The address of an unauthenticated pprof server. Empty means none.")
	fs.IntVar(&s.webhook.Port, "webhook-port", 9443, "The port of the admission webhooks.")
	fs.StringVar(&s.webhook.CertDir, "webhook-cert-dir", "/tmp/k8s-webhook-server/serving-certs/", "The folder with the webhooks' tls.crt and tls.key.")

	flags.AddManagerOptions(fs, &s.diagnostics)
	logsv1.AddFlags(s.logs, fs)
	// Upstream's checks read its gates: KubeadmBootstrapFormatIgnition and MachineTaintPropagation.
	feature.MutableGates.AddFlag(fs)
	fs.AddGoFlagSet(flag.CommandLine)
	return s
}

func (s *settings) providerOptions() (provider.Options, error) {
	if s.provider != controlPlaneProvider && s.provider != bootstrapProvider {
		return provider.Options{}, fmt.Errorf("--provider is %q; set it to %s or %s", s.provider, controlPlaneProvider, bootstrapProvider)
	}
	tlsOptions, metrics, err := flags.GetManagerOptions(s.diagnostics)
	if err != nil {
		return provider.Options{}, err
	}
	s.webhook.TLSOpts = tlsOptions
	shard := scope.Shard{Name: cmp.Or(s.shard, s.watchFilter), IsInstalled: s.shard != ""}
	return provider.Options{Namespaces: s.namespaces, SyncPeriod: s.syncPeriod, Shard: shard, Concurrency: s.concurrency, Manager: ctrl.Options{
		LeaderElection:                s.leaderElect,
		LeaderElectionID:              s.leaseName(shard.Name),
		LeaderElectionReleaseOnCancel: true,
		LeaseDuration:                 &s.leaseDuration,
		RenewDeadline:                 &s.renewDeadline,
		RetryPeriod:                   &s.retryPeriod,
		HealthProbeBindAddress:        s.healthAddress,
		PprofBindAddress:              s.profilerAddress,
		Metrics:                       *metrics,
		WebhookServer:                 webhook.NewServer(s.webhook),
	}}, nil
}

// leaseName gives each shard a lease of its own.
func (s *settings) leaseName(shard string) string {
	name := "trellis-" + s.provider
	if len(s.namespaces) > 0 || shard != "" {
		name += "-" + world.Hash([]string{strings.Join(slices.Sorted(slices.Values(s.namespaces)), ","), shard})
	}
	return name
}

func (s *settings) tenancy() (provider.Tenancy, error) {
	// The manifests put the same text in a label, which grants the rights only if it is exactly true.
	for _, value := range []string{s.gateways, s.hostedEtcd} {
		if value != "true" && value != "false" {
			return provider.Tenancy{}, fmt.Errorf("--gateways or --hosted-etcd is %q; set it to true or false, in lower case", value)
		}
	}
	s.policy.Gateways, s.policy.HostedEtcd = s.gateways == "true", s.hostedEtcd == "true"
	s.policy.EtcdRepositories = given(s.policy.EtcdRepositories)
	allow, allowErr := parseRanges("--allow-cidrs", s.allowCIDRs)
	deny, denyErr := parseRanges("--deny-cidrs", s.denyCIDRs)
	return provider.Tenancy{Policy: s.policy, AllowCIDRs: allow, DenyCIDRs: deny, IdentityNamespaces: given(s.identityNamespaces)}, errors.Join(allowErr, denyErr)
}

func parseRanges(flag string, texts []string) (ranges []netip.Prefix, err error) {
	for _, text := range given(texts) {
		prefix, err := netip.ParsePrefix(text)
		if err != nil {
			return nil, fmt.Errorf("%s has %q; give ranges such as 10.0.0.0/8 or 192.0.2.1/32, with commas between them", flag, text)
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}

// given trims a flag's values and drops the empty ones, which a variable of clusterctl leaves when it is unset.
func given(values []string) []string { return strings.Fields(strings.Join(values, " ")) }
