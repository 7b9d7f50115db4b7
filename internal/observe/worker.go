package observe

import (
	"cmp"
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
)

// Worker is the source of one pass over a TrellisConfig.
type Worker struct {
	*Management
	Watch Watcher
	Key   client.ObjectKey
	// Latest is the last world that it has returned.
	Latest world.Worker
}

// Observe reads all of a TrellisConfig's world.
func (o *Worker) Observe(ctx context.Context, live bool) world.Worker {
	w, v := world.Worker{Observation: o.begin(live), Name: o.Key.Name}, o.view(live)
	config, err := objects.Get[configv1.TrellisConfig](ctx, o.Key, v)
	switch {
	case err != nil:
		w.Err = err
	case config == nil:
		w.Err = o.readLeftBehind(ctx, v, &w)
	case o.Shard.Has(config):
		w.Config = config
		w.Err = o.readConfig(ctx, v, &w)
	}
	o.Latest = w
	return w
}

// Read adds nothing, since no read of a worker's world is costly.
func (*Worker) Read(_ context.Context, w world.Worker, _ world.Reads) world.Worker { return w }

func (o *Worker) in(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: o.Key.Namespace, Name: name}
}

func (o *Worker) readLeftBehind(ctx context.Context, v view, w *world.Worker) error {
	if isInstalled, err := o.findProvider(ctx, o.Watch); !isInstalled {
		return err
	}
	left, err := objects.Get[bootstrapv1.KubeadmConfig](ctx, o.in(names.WorkerConfig(w.Name)), v)
	if left == nil || !o.Shard.Has(left) {
		return err
	}
	pool, isPool := ownerOf(left).(*clusterv1.MachinePool)
	if !isPool {
		return nil
	}
	found, err := objects.Find(ctx, o.in(pool.Name), pool, v)
	if found {
		w.KubeadmConfig, w.Owner.Object = left, pool
	}
	return err
}

func (o *Worker) readConfig(ctx context.Context, v view, w *world.Worker) (err error) {
	owner := ownerOf(w.Config)
	if owner == nil || !w.Config.DeletionTimestamp.IsZero() {
		return nil
	}
	if found, err := objects.Find(ctx, o.in(owner.GetName()), owner, v); !found {
		return err
	}
	w.Owner.Object = owner
	w.Cluster, err = objects.Get[clusterv1.Cluster](ctx, o.in(w.Owner.ClusterName()), v)
	if w.Cluster == nil {
		return err
	}
	isInstalled, err := o.findProvider(ctx, o.Watch)
	w.ProviderMissing = !isInstalled
	if isInstalled {
		w.KubeadmConfig, err = objects.Get[bootstrapv1.KubeadmConfig](ctx, o.in(names.WorkerConfig(w.Name)), v.thorough...)
	}
	if name := w.DataSecretName(); err == nil && name != "" {
		w.Data, err = o.data(ctx, o.in(name))
	}
	if err == nil {
		w.Secrets, err = v.secrets.All(ctx, o.Key.Namespace, world.WorkerSecretNames(&w.Config.Spec))
	}
	if err == nil && len(w.Config.Spec.Certificates) > 0 {
		w.NodeSecret, err = v.secrets(ctx, o.in(names.NodeCertificates(names.WorkerConfig(w.Name))))
	}
	return errors.Join(err, o.readMakers(ctx, w))
}

// readMakers reads the two places where upstream looks for the annotation that skips its preflight checks, and what a replacement would need.
func (o *Worker) readMakers(ctx context.Context, w *world.Worker) error {
	set, err := objects.Get[clusterv1.MachineSet](ctx, o.in(w.Owner.MachineSet()), o.Cached)
	if err != nil {
		return err
	}
	name := w.Config.Annotations[clusterv1.TemplateClonedFromNameAnnotation]
	if set != nil {
		w.Makers, name = append(w.Makers, set), cmp.Or(world.TemplateOf(set), name)
	}
	template, err := objects.Get[configv1.TrellisConfigTemplate](ctx, o.in(name), o.Cached)
	if template != nil {
		w.Makers = append(w.Makers, template)
	}
	if err != nil || set == nil || world.TemplateOf(set) == "" {
		return err
	}
	w.Replacement = &world.Replacement{Set: set, Template: template}
	if template != nil {
		w.Replacement.Secrets, err = o.secrets.All(ctx, template.Namespace, world.WorkerSecretNames(&template.Spec.Template.Spec))
	}
	return err
}

// ownerOf returns an empty Machine or MachinePool with the owner's name, or nil.
func ownerOf(config metav1.Object) client.Object {
	for _, ref := range config.GetOwnerReferences() {
		name := metav1.ObjectMeta{Name: ref.Name}
		switch schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind() {
		case clusterv1.GroupVersion.WithKind("Machine").GroupKind():
			return &clusterv1.Machine{ObjectMeta: name}
		case clusterv1.GroupVersion.WithKind("MachinePool").GroupKind():
			return &clusterv1.MachinePool{ObjectMeta: name}
		}
	}
	return nil
}
