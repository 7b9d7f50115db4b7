// Package observe reads the worlds that policy decides on, for the controllers and the trellis command alike.
// It changes nothing in any cluster. Losing what it remembers delays some steps, and makes none unsafe.
package observe

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// ProviderCRD is the name of the CustomResourceDefinition that shows the kubeadm bootstrap provider to be installed.
const ProviderCRD = "kubeadmconfigs.bootstrap.cluster.x-k8s.io"

// Scheme returns the kinds that the managers use.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme,
		clusterv1.AddToScheme, bootstrapv1.AddToScheme, cpv1.AddToScheme, configv1.AddToScheme)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme
}

// Management reads the management cluster.
type Management struct {
	Cached, Live client.Reader
	Scope        scope.Scope
	// Addresses judges those that specs and Machines name. It may be nil.
	Addresses *netguard.Guard
	Buckets   snapshot.Opener
	Shard     scope.Shard
	// Image is that of agents, gateways and etcd's launcher.
	Image string
	Now   func() time.Time
	// ProbeTimeout is zero for the default.
	ProbeTimeout time.Duration

	secrets, liveSecrets secrets.Getter
	data                 func(context.Context, client.ObjectKey) (bootstrap.Data, error)
	hasProvider          atomic.Bool
}

// New reads through a manager's cache.
func New(ctx context.Context, mgr manager.Manager) (*Management, error) {
	whole, wholeErr := secrets.New(ctx, mgr, secrets.Whole)
	data, err := secrets.New(ctx, mgr, bootstrap.Digest)
	return &Management{Cached: mgr.GetCache(), Live: mgr.GetAPIReader(), Now: time.Now, secrets: whole.Get, liveSecrets: whole.GetLive, data: data.Get}, cmp.Or(wholeErr, err)
}

// Direct reads without a manager, and so without a cache.
func Direct(from client.Reader) *Management {
	m := &Management{Cached: from, Live: from, Scope: scope.Scope{Gateways: true, HostedEtcd: true, Reader: from}, Now: time.Now}
	m.secrets = func(ctx context.Context, key client.ObjectKey) (*corev1.Secret, error) {
		return objects.Get[corev1.Secret](ctx, key, from)
	}
	m.liveSecrets = m.secrets
	m.data = func(ctx context.Context, key client.ObjectKey) (bootstrap.Data, error) {
		secret, err := m.secrets(ctx, key)
		if secret == nil {
			return bootstrap.Data{}, err
		}
		return bootstrap.Digest(secret), nil
	}
	return m
}

// NewMonitor returns a monitor of etcds with the manager's timeout.
func (m *Management) NewMonitor(ctx context.Context, notify func(client.ObjectKey)) *etcd.Monitor {
	monitor := etcd.NewMonitor(ctx, notify)
	monitor.ProbeTimeout = m.ProbeTimeout
	return monitor
}

// Secret reads one through the cache. It returns nil for one that does not exist.
func (m *Management) Secret(ctx context.Context, key client.ObjectKey) (*corev1.Secret, error) {
	return m.secrets(ctx, key)
}

func (m *Management) begin(live bool) world.Observation {
	o := world.Observation{Now: m.Now(), Live: live}
	_, _ = rand.Read(o.Seed[:])
	return o
}

// forShard also asks the API server for what the cache of a shard may have been kept from.
func (m *Management) forShard(v view) []client.Reader {
	if m.Shard.IsPart() {
		return v.thorough
	}
	return []client.Reader{v}
}

// CRDMetadata returns an object to read a CustomResourceDefinition's metadata into.
func CRDMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}}
}

// Watcher starts to watch the kind of an object, unless it does already. A nil one does nothing.
type Watcher func(client.Object) error

func (watch Watcher) add(object client.Object) error {
	if watch == nil {
		return nil
	}
	return watch(object)
}

// findProvider lets a controller start before the kubeadm bootstrap provider is installed, and watches its kind from then on.
func (m *Management) findProvider(ctx context.Context, watch Watcher) (isInstalled bool, err error) {
	if m.hasProvider.Load() {
		return true, nil
	}
	if found, err := objects.Find(ctx, client.ObjectKey{Name: ProviderCRD}, CRDMetadata(), m.Scope.Reader); !found {
		return false, err
	}
	err = watch.add(&bootstrapv1.KubeadmConfig{TypeMeta: metav1.TypeMeta{APIVersion: bootstrapv1.GroupVersion.String(), Kind: bootstrap.ConfigKind.Kind}})
	m.hasProvider.Store(err == nil)
	return err == nil, err
}

// view reads the caches, or the API server.
type view struct {
	client.Reader
	// thorough also asks the API server for what a cache lacks, since that holds only labelled objects of most kinds.
	thorough []client.Reader
	secrets  secrets.Getter
}

func (m *Management) view(live bool) view {
	if live {
		return view{Reader: m.Live, thorough: []client.Reader{m.Live}, secrets: m.liveSecrets}
	}
	return view{Reader: m.Cached, thorough: []client.Reader{m.Cached, m.Live}, secrets: m.secrets}
}

// beside returns the key of another object in the same namespace.
func beside(object metav1.Object, name string) client.ObjectKey {
	return client.ObjectKey{Namespace: object.GetNamespace(), Name: name}
}

// etcdProbe returns the latest report of a watcher, which may be nil. A live observation takes none, and asks for its own.
func etcdProbe(watcher *etcd.Watcher, live bool) (p world.EtcdProbe) {
	p.Watched = watcher != nil
	if p.Watched && !live {
		p.Report, p.Target = watcher.Latest()
	}
	return p
}
