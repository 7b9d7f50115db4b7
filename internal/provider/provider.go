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
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/healthz"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/config"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane"
	"github.com/capi-trellis/trellis/internal/controllers/gateway"
	"github.com/capi-trellis/trellis/internal/controllers/hosted"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/netguard"
	"github.com/capi-trellis/trellis/internal/util/scope"
	configwebhooks "github.com/capi-trellis/trellis/internal/webhooks/config"
	cpwebhooks "github.com/capi-trellis/trellis/internal/webhooks/controlplane"
)

// Options is what both providers take.
type Options struct {
	// Manager lacks the scheme and the cache's options.
	Manager ctrl.Options
	// Namespaces is empty for all of them.
	Namespaces []string
	SyncPeriod time.Duration
}

// Scheme returns the kinds that the managers use.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme,
		clusterv1.AddToScheme, bootstrapv1.AddToScheme, cpv1.AddToScheme, configv1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}

// Tenancy is what the manager's operator allows the users of the control-plane provider.
type Tenancy struct {
	cpwebhooks.Policy
	// AllowCIDRs and DenyCIDRs adjust which addresses specs and Machines may name.
	AllowCIDRs, DenyCIDRs []netip.Prefix
	// StandIn lets a test reroute the connections to etcd. It may be nil.
	StandIn func(direct etcd.DialFunc) etcd.DialFunc
}

// ControlPlane returns the manager of the control-plane provider. Its clock defaults to the real one.
func ControlPlane(ctx context.Context, api *rest.Config, o Options, t Tenancy, controller controlplane.Options) (ctrl.Manager, error) {
	mgr, err := o.newManager(api, controlplane.CacheOptions())
	if err != nil {
		return nil, err
	}
	s, err := scope.Scope{Namespaces: o.Namespaces, Gateways: t.Gateways, HostedEtcd: t.HostedEtcd}.Discover(ctx, mgr, mgr.GetCache(),
		authorizationv1.ResourceAttributes{Verb: "watch", Resource: "nodes"})
	if err != nil {
		return nil, err
	}
	guard := &netguard.Guard{Allow: t.AllowCIDRs, Deny: t.DenyCIDRs}
	if s.ClusterWide {
		if err := guard.Watch(ctx, mgr); err != nil {
			return nil, err
		}
	}
	controller.Scope, controller.Addresses = s, guard
	controller.DialEtcd = func(namespace string) etcd.DialFunc { return t.dialer(guard.Dialer(namespace)) }
	if controller.Now == nil {
		controller.Now = time.Now
	}
	errs := []error{cpwebhooks.Setup(mgr, t.Policy), controlplane.Setup(ctx, mgr, controller)}
	if t.Gateways {
		errs = append(errs, gateway.Setup(ctx, mgr, gateway.Options{WatchFilter: controller.WatchFilter, Image: controller.TunnelImage, Scope: s, Addresses: guard}))
	}
	if t.HostedEtcd {
		errs = append(errs, hosted.Setup(ctx, mgr, hosted.Options{
			WatchFilter: controller.WatchFilter, Image: controller.TunnelImage, Scope: s, Addresses: guard, Now: controller.Now, Dial: controller.DialEtcd,
		}))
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
func Bootstrap(ctx context.Context, api *rest.Config, o Options, controller config.Options) (ctrl.Manager, error) {
	mgr, err := o.newManager(api, config.CacheOptions())
	if err != nil {
		return nil, err
	}
	controller.Scope, err = scope.Scope{Namespaces: o.Namespaces}.Discover(ctx, mgr, mgr.GetAPIReader(), authorizationv1.ResourceAttributes{
		Verb: "get", Group: apiextensionsv1.GroupName, Resource: "customresourcedefinitions", Name: cabpk.CRDName,
	})
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(configwebhooks.Setup(mgr), config.Setup(ctx, mgr, controller))
}

func (o Options) newManager(api *rest.Config, cached cache.Options) (ctrl.Manager, error) {
	if len(o.Namespaces) > 0 {
		cached.DefaultNamespaces = map[string]cache.Config{}
	}
	for _, namespace := range o.Namespaces {
		cached.DefaultNamespaces[namespace] = cache.Config{}
	}
	if o.SyncPeriod != 0 {
		cached.SyncPeriod = &o.SyncPeriod
	}
	o.Manager.Scheme, o.Manager.Cache = Scheme(), cached
	o.Manager.Controller.CacheSyncTimeout = 5 * time.Minute
	mgr, err := ctrl.NewManager(api, o.Manager)
	if err != nil {
		return nil, err
	}
	// Liveness does no TLS handshake, which a busy manager may be slow to finish.
	return mgr, errors.Join(mgr.AddReadyzCheck("webhook", mgr.GetWebhookServer().StartedChecker()), mgr.AddHealthzCheck("ping", healthz.Ping))
}
