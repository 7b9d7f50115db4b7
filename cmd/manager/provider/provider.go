// Package provider assembles the manager of either provider.
package provider

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"

	"github.com/capi-trellis/trellis/controllers/controlplane"
	hosted "github.com/capi-trellis/trellis/controllers/etcd"
	"github.com/capi-trellis/trellis/controllers/gateway"
	"github.com/capi-trellis/trellis/controllers/worker"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	configwebhooks "github.com/capi-trellis/trellis/internal/webhooks/config"
	cpwebhooks "github.com/capi-trellis/trellis/internal/webhooks/controlplane"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// Options is what both providers take.
type Options struct {
	// Manager lacks the scheme and the cache's options.
	Manager ctrl.Options
	// Namespaces is empty for all of them.
	Namespaces  []string
	SyncPeriod  time.Duration
	Shard       scope.Shard
	Concurrency int
	// Now defaults to the real clock.
	Now func() time.Time
}

// Tenancy is what the manager's operator allows the users of the control-plane provider.
type Tenancy struct {
	cpwebhooks.Policy
	// AllowCIDRs and DenyCIDRs adjust which addresses specs and Machines may name.
	AllowCIDRs, DenyCIDRs []netip.Prefix
	// IdentityNamespaces may reach buckets with the manager's workload identity.
	IdentityNamespaces []string
	// StandIn lets a test reroute the connections to etcd. It may be nil.
	StandIn func(direct etcd.DialFunc) etcd.DialFunc
}

// ControlPlaneOptions is what only the control-plane provider takes.
type ControlPlaneOptions struct {
	Tenancy
	// TunnelImage is the image of agents, gateways and etcd's launcher.
	TunnelImage string
	// ProbeTimeout is the time that a member of etcd has to answer, or zero for the default.
	ProbeTimeout time.Duration
	// DialPod lets a test stand in for port-forwards. It may be nil.
	DialPod func(cluster client.ObjectKey) etcd.DialFunc
}

// ControlPlane returns the manager of the control-plane provider.
func ControlPlane(ctx context.Context, api *rest.Config, o Options, own ControlPlaneOptions) (ctrl.Manager, error) {
	cached, err := controlplane.CacheOptions(o.Shard)
	if err != nil {
		return nil, err
	}
	mgr, m, err := o.newManager(ctx, api, cached)
	if err != nil {
		return nil, err
	}
	m.Scope, err = scope.Scope{Namespaces: o.Namespaces, Gateways: own.Gateways, HostedEtcd: own.HostedEtcd}.Discover(ctx, mgr, mgr.GetCache(),
		authorizationv1.ResourceAttributes{Verb: "watch", Resource: "nodes"})
	if err != nil {
		return nil, err
	}
	m.Image, m.Addresses = own.TunnelImage, &netguard.Guard{Allow: own.AllowCIDRs, Deny: own.DenyCIDRs}
	m.ProbeTimeout = own.ProbeTimeout
	m.Buckets = snapshot.Opener{Guard: m.Addresses, IdentityNamespaces: own.IdentityNamespaces}
	if m.Scope.ClusterWide {
		if err := m.Addresses.Watch(ctx, mgr); err != nil {
			return nil, err
		}
	}
	dial := func(namespace string) etcd.DialFunc { return own.dialer(m.Addresses.Dialer(namespace)) }
	errs := []error{
		cpwebhooks.Setup(mgr, own.Policy), observe.Index(ctx, mgr.GetFieldIndexer(), m.Scope),
		controlplane.Setup(ctx, mgr, m, controlplane.Options{Concurrency: o.Concurrency, DialEtcd: dial, DialPod: own.DialPod}),
	}
	if own.Gateways {
		errs = append(errs, gateway.Setup(ctx, mgr, m))
	}
	if own.HostedEtcd {
		errs = append(errs, hosted.Setup(ctx, mgr, m, dial))
	}
	return mgr, errors.Join(errs...)
}

func (t Tenancy) dialer(dialer *net.Dialer) etcd.DialFunc {
	direct := func(ctx context.Context, address string) (net.Conn, error) {
		return dialer.DialContext(ctx, "tcp", address)
	}
	if t.StandIn != nil {
		return t.StandIn(direct)
	}
	return direct
}

// Bootstrap returns the manager of the bootstrap provider.
func Bootstrap(ctx context.Context, api *rest.Config, o Options) (ctrl.Manager, error) {
	mgr, m, err := o.newManager(ctx, api, worker.CacheOptions())
	if err != nil {
		return nil, err
	}
	m.Scope, err = scope.Scope{Namespaces: o.Namespaces}.Discover(ctx, mgr, mgr.GetAPIReader(), authorizationv1.ResourceAttributes{
		Verb: "get", Group: apiextensionsv1.GroupName, Resource: "customresourcedefinitions", Name: observe.ProviderCRD,
	})
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(configwebhooks.Setup(mgr), worker.Setup(ctx, mgr, m, o.Concurrency))
}

func (o Options) newManager(ctx context.Context, api *rest.Config, cached cache.Options) (ctrl.Manager, *observe.Management, error) {
	if len(o.Namespaces) > 0 {
		cached.DefaultNamespaces = map[string]cache.Config{}
	}
	for _, namespace := range o.Namespaces {
		cached.DefaultNamespaces[namespace] = cache.Config{}
	}
	if o.SyncPeriod != 0 {
		cached.SyncPeriod = &o.SyncPeriod
	}
	o.Manager.Scheme, o.Manager.Cache = observe.Scheme(), cached
	o.Manager.Controller.CacheSyncTimeout = 5 * time.Minute
	mgr, err := ctrl.NewManager(api, o.Manager)
	if err != nil {
		return nil, nil, err
	}
	m, err := observe.New(ctx, mgr)
	if err != nil {
		return nil, nil, err
	}
	m.Shard = o.Shard
	if o.Now != nil {
		m.Now = o.Now
	}
	// Liveness does no TLS handshake, which a busy manager may be slow to finish.
	return mgr, m, errors.Join(mgr.AddReadyzCheck("webhook", mgr.GetWebhookServer().StartedChecker()), mgr.AddHealthzCheck("ping", healthz.Ping))
}
