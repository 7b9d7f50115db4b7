// Package provider assembles the manager of either provider.
package provider

import (
	"context"
	"errors"
	"time"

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
	"github.com/capi-trellis/trellis/internal/util/etcd"
	configwebhooks "github.com/capi-trellis/trellis/internal/webhooks/config"
	cpwebhooks "github.com/capi-trellis/trellis/internal/webhooks/controlplane"
)

// Options is what both providers take.
type Options struct {
	// Manager lacks the scheme and the cache's options.
	Manager ctrl.Options
	// Namespace is empty for all of them.
	Namespace  string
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

// ControlPlane returns the manager of the control-plane provider. Its clock defaults to the real one, and its way to etcd to TCP.
func ControlPlane(ctx context.Context, api *rest.Config, o Options, controller controlplane.Options) (ctrl.Manager, error) {
	mgr, err := o.newManager(api, controlplane.CacheOptions())
	if err != nil {
		return nil, err
	}
	controller.Namespace = o.Namespace
	if controller.Now == nil {
		controller.Now = time.Now
	}
	if controller.DialEtcd == nil {
		controller.DialEtcd = etcd.DialTCP
	}
	return mgr, errors.Join(cpwebhooks.Setup(mgr), controlplane.Setup(ctx, mgr, controller),
		gateway.Setup(ctx, mgr, gateway.Options{WatchFilter: controller.WatchFilter, Image: controller.TunnelImage}),
		hosted.Setup(ctx, mgr, hosted.Options{
			WatchFilter: controller.WatchFilter, Namespace: o.Namespace, Image: controller.TunnelImage, Now: controller.Now, Dial: controller.DialEtcd,
		}))
}

// Bootstrap returns the manager of the bootstrap provider.
func Bootstrap(ctx context.Context, api *rest.Config, o Options, controller config.Options) (ctrl.Manager, error) {
	mgr, err := o.newManager(api, config.CacheOptions())
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(configwebhooks.Setup(mgr), config.Setup(ctx, mgr, controller))
}

func (o Options) newManager(api *rest.Config, cached cache.Options) (ctrl.Manager, error) {
	if o.Namespace != "" {
		cached.DefaultNamespaces = map[string]cache.Config{o.Namespace: {}}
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
