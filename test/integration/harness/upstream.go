package harness

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/reconcilers/kubeadmconfig"
	kubeadmsetup "sigs.k8s.io/cluster-api/bootstrap/kubeadm/setup"
	kubeadmadmission "sigs.k8s.io/cluster-api/bootstrap/kubeadm/webhooks/admission"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	kcpadmission "sigs.k8s.io/cluster-api/controlplane/kubeadm/webhooks/admission"
	"sigs.k8s.io/cluster-api/core/reconcilers/cluster"
	"sigs.k8s.io/cluster-api/core/reconcilers/machine"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinedeployment"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinehealthcheck"
	"sigs.k8s.io/cluster-api/core/reconcilers/machinepool"
	"sigs.k8s.io/cluster-api/core/reconcilers/machineset"
	coresetup "sigs.k8s.io/cluster-api/core/setup"
	coreadmission "sigs.k8s.io/cluster-api/core/webhooks/admission"
	"sigs.k8s.io/cluster-api/feature"
	"sigs.k8s.io/cluster-api/util/index"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	configwebhooks "github.com/capi-trellis/trellis/internal/webhooks/config"
	cpwebhooks "github.com/capi-trellis/trellis/internal/webhooks/controlplane"
)

// TokenTTL replaces the kubeadm bootstrap provider's 15 minutes.
const TokenTTL = 15 * time.Second

var concurrent = controller.Options{MaxConcurrentReconciles: 20}

// managerOptions lets many managers share the process.
func managerOptions() ctrl.Options {
	return ctrl.Options{
		Scheme: management.scheme, Metrics: metricsserver.Options{BindAddress: "0"},
		Controller: config.Controller{SkipNameValidation: new(true), UsePriorityQueue: new(true)},
	}
}

func startUpstream(ctx context.Context) error {
	if err := feature.MutableGates.Set("MachineTaintPropagation=true,KubeadmBootstrapFormatIgnition=true"); err != nil {
		return err
	}
	core, err := newCore(ctx)
	if err != nil {
		return err
	}
	kubeadm, err := newKubeadmBootstrap(ctx)
	if err != nil {
		return err
	}
	management.cache = core.GetCache()
	for _, mgr := range []ctrl.Manager{core, kubeadm} {
		go func() {
			if err := mgr.Start(ctx); err != nil && ctx.Err() == nil {
				panic(err)
			}
		}()
	}
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		return core.GetWebhookServer().StartedChecker()(nil) == nil && core.GetCache().WaitForCacheSync(ctx), nil
	})
}

// MirrorRepository is the one that the managers' operator allows for etcd, besides the official ones.
const MirrorRepository = "mirror.example.test:5000/etcd"

var policy = cpwebhooks.Policy{Gateways: true, HostedEtcd: true, EtcdRepositories: []string{MirrorRepository}}

// newCore also serves every provider's webhooks, ours included.
func newCore(ctx context.Context) (ctrl.Manager, error) {
	o, hooks := managerOptions(), management.env.WebhookInstallOptions
	o.Cache, o.Client = coresetup.ManagerCacheOptions(o.Scheme, "core", "", 10*time.Minute), coresetup.ManagerClientOptions()
	o.WebhookServer = webhook.NewServer(webhook.Options{Host: hooks.LocalServingHost, Port: hooks.LocalServingPort, CertDir: hooks.LocalServingCertDir})
	mgr, err := ctrl.NewManager(management.env.Config, o)
	if err != nil {
		return nil, err
	}
	if err := index.AddDefaultIndexes(ctx, mgr); err != nil {
		return nil, err
	}
	clusters, err := newClusterCache(ctx, mgr, coresetup.ClusterCacheCacheOptions(), coresetup.ClusterCacheClientOptions("core", 20, 30))
	if err != nil {
		return nil, err
	}
	c, live := mgr.GetClient(), mgr.GetAPIReader()
	checks := sets.New(clusterv1.MachineSetPreflightCheckAll)
	return mgr, errors.Join(
		(&cluster.Reconciler{Client: c, APIReader: live, ClusterCache: clusters, RemoteConnectionGracePeriod: 50 * time.Second}).SetupWithManager(ctx, mgr, concurrent),
		(&machine.Reconciler{Client: c, APIReader: live, ClusterCache: clusters, RemoteConditionsGracePeriod: 5 * time.Minute}).SetupWithManager(ctx, mgr, concurrent),
		(&machineset.Reconciler{Client: c, APIReader: live, ClusterCache: clusters, PreflightChecks: checks}).SetupWithManager(ctx, mgr, concurrent),
		(&machinedeployment.Reconciler{Client: c, APIReader: live}).SetupWithManager(ctx, mgr, concurrent),
		(&machinepool.Reconciler{Client: c, APIReader: live, ClusterCache: clusters}).SetupWithManager(ctx, mgr, concurrent),
		(&machinehealthcheck.Reconciler{Client: c, ClusterCache: clusters}).SetupWithManager(ctx, mgr, concurrent),
		(&coreadmission.Cluster{Client: c, ClusterCacheReader: clusters}).SetupWebhookWithManager(mgr),
		(&coreadmission.Machine{}).SetupWebhookWithManager(mgr),
		(&coreadmission.MachineSet{}).SetupWebhookWithManager(mgr),
		(&coreadmission.MachineDeployment{}).SetupWebhookWithManager(mgr),
		(&coreadmission.MachinePool{}).SetupWebhookWithManager(mgr),
		(&coreadmission.MachineHealthCheck{}).SetupWebhookWithManager(mgr),
		(&kubeadmadmission.KubeadmConfig{}).SetupWebhookWithManager(mgr),
		(&kubeadmadmission.KubeadmConfigTemplate{}).SetupWebhookWithManager(mgr),
		(&kcpadmission.KubeadmControlPlane{}).SetupWebhookWithManager(mgr),
		cpwebhooks.Setup(mgr, policy),
		configwebhooks.Setup(mgr))
}

// newKubeadmBootstrap runs under its own role, so that tests fail without the binding that we ship for it.
func newKubeadmBootstrap(ctx context.Context) (ctrl.Manager, error) {
	o := managerOptions()
	o.Cache, o.Client = kubeadmsetup.ManagerCacheOptions(o.Scheme, "kubeadm", "", 10*time.Minute), kubeadmsetup.ManagerClientOptions()
	mgr, err := ctrl.NewManager(configFor(kubeadmUser), o)
	if err != nil {
		return nil, err
	}
	secrets, err := kubeadmsetup.CreateSecretCachingClient(mgr)
	if err != nil {
		return nil, err
	}
	clusters, err := newClusterCache(ctx, mgr, kubeadmsetup.ClusterCacheCacheOptions(), kubeadmsetup.ClusterCacheClientOptions("kubeadm", 20, 30))
	if err != nil {
		return nil, err
	}
	return mgr, (&kubeadmconfig.Reconciler{
		Client: mgr.GetClient(), SecretCachingClient: secrets, APIReader: mgr.GetAPIReader(), ClusterCache: clusters, TokenTTL: TokenTTL,
	}).SetupWithManager(ctx, mgr, concurrent)
}

// newClusterCache reconnects after a second where upstream takes 30.
func newClusterCache(ctx context.Context, mgr ctrl.Manager, cache clustercache.CacheOptions, client clustercache.ClientOptions) (clustercache.ClusterCache, error) {
	secrets, err := coresetup.CreateSecretCachingClient(mgr)
	if err != nil {
		return nil, err
	}
	clusters, err := clustercache.SetupWithManager(ctx, mgr, clustercache.Options{SecretClient: secrets, Cache: cache, Client: client}, concurrent)
	if tunable, ok := clusters.(interface{ SetConnectionCreationRetryInterval(time.Duration) }); ok {
		tunable.SetConnectionCreationRetryInterval(time.Second)
	}
	return clusters, err
}
