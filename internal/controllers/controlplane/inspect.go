package controlplane

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/scope"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// Inspector observes a control plane with the controller's own code, but without a manager. It writes nothing.
type Inspector struct{ r *reconciler }

// NewInspector keeps its connections to etcd until ctx ends. Of the options, it uses the clock and the dialers.
func NewInspector(ctx context.Context, from client.Reader, o Options) Inspector {
	secret := func(ctx context.Context, key client.ObjectKey) (*corev1.Secret, error) {
		object := &corev1.Secret{}
		if found, err := apply.Find(ctx, key, object, from); !found {
			return nil, err
		}
		return object, nil
	}
	live := view{Reader: from, secrets: secret, isLive: true, probesEtcd: true, data: func(ctx context.Context, key client.ObjectKey) (bootstrap.Data, error) {
		object, err := secret(ctx, key)
		if object == nil {
			return bootstrap.Data{}, err
		}
		return bootstrap.Digest(object), nil
	}}
	o.Scope = scope.Scope{Gateways: true, HostedEtcd: true, Reader: from}
	r := &reconciler{
		Options: o, client: discard{}, cached: live, live: live, applier: &apply.Applier{},
		workloads: workload.Direct(from), etcd: etcd.NewMonitor(ctx, func(types.NamespacedName) {}),
	}
	if o.DialPod == nil {
		r.DialPod = r.workloads.PortForward
	}
	return Inspector{r}
}

// isInspector reports whether there is no controller to add watches to.
func (r *reconciler) isInspector() bool { return r.controller == nil }

// Observe returns what the controller would go by, once it had written the certificates that are due.
func (i Inspector) Observe(ctx context.Context, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) (*assess.Assessment, error) {
	a, err := i.r.observe(ctx, i.r.live, cp, cluster)
	if err != nil {
		return nil, err
	}
	if a.WritesCertificates() {
		i.r.applier = &apply.Applier{}
		if err := i.r.writeCertificates(ctx, a); err != nil {
			return nil, err
		}
		i.r.readEtcd(ctx, i.r.live, a.Facts)
	}
	if _, err = i.r.template(ctx, cp); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	a.TemplateMissing = err != nil
	return assess.Assess(a.Facts), nil
}

// EtcdTarget returns the way to an observed cluster's etcd, if there is one.
func (i Inspector) EtcdTarget(a *assess.Assessment) (etcd.Target, bool) {
	return i.r.etcdTarget(a.Facts)
}

// discard leaves a new Secret in memory.
type discard struct{ client.Client }

func (discard) Create(context.Context, client.Object, ...client.CreateOption) error { return nil }

func (discard) Patch(context.Context, client.Object, client.Patch, ...client.PatchOption) error {
	return nil
}
