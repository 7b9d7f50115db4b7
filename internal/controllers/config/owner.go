package config

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/config/worker"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
)

func clonedFrom(config client.Object) []string {
	return []string{config.GetAnnotations()[clusterv1.TemplateClonedFromNameAnnotation]}
}

// readMakers reads the two places where upstream looks for the annotation that skips its preflight checks, and what a replacement would need.
func (r *reconciler) readMakers(ctx context.Context, f *worker.Facts) error {
	find := func(name string, into client.Object) (bool, error) {
		found, err := apply.Find(ctx, client.ObjectKey{Namespace: f.Config.Namespace, Name: name}, into, r.client)
		if err != nil {
			return false, fmt.Errorf("reading the MachineSet or template %s: %w", name, err)
		}
		if found {
			f.Makers = append(f.Makers, into)
		}
		return found, nil
	}
	set, template := &clusterv1.MachineSet{}, &configv1.TrellisConfigTemplate{}
	if _, err := find(f.Owner.MachineSet(), set); err != nil {
		return err
	}
	found, err := find(cmp.Or(worker.TemplateOf(set), clonedFrom(f.Config)[0]), template)
	if err != nil || worker.TemplateOf(set) == "" {
		return err
	}
	if f.Replacement = (&worker.Replacement{Set: set}); found {
		f.Replacement.Template = template
		f.Replacement.Secrets, err = r.secrets.All(ctx, template.Namespace, sourcesOf(&template.Spec.Template.Spec))
	}
	return err
}

// guardOwner keeps a health check from deleting a Machine that could not be replaced.
func (r *reconciler) guardOwner(ctx context.Context, f *worker.Facts) error {
	machine, isMachine := f.Owner.Object.(*clusterv1.Machine)
	wanted := f.WantedOwnerAnnotations()
	if !isMachine || maps.Equal(wanted, machine.Annotations) {
		return nil
	}
	key := apply.Key{Owner: f.Config.UID, Object: "Machine " + machine.Name}
	return r.guard.Write(key, apply.Hash(wanted), []string{"its skip-remediation annotation"}, func() error {
		return client.IgnoreNotFound(apply.Edit(ctx, r.client, machine, func() { machine.Annotations = wanted }))
	})
}

// removeAbandoned deletes the KubeadmConfig of a TrellisConfig that is gone, once its pool uses another. Its bootstrap data goes with it.
func (r *reconciler) removeAbandoned(ctx context.Context, config client.ObjectKey) error {
	if installed, err := r.kubeadmConfigs.Start(ctx); !installed {
		return err
	}
	left, pool := &bootstrapv1.KubeadmConfig{}, &clusterv1.MachinePool{}
	found, err := apply.Find(ctx, client.ObjectKey{Namespace: config.Namespace, Name: names.WorkerConfig(config.Name)}, left, r.client)
	owner, isPool := ownerOf(left).(*clusterv1.MachinePool)
	if !found || !isPool || r.WatchFilter != "" && !labels.HasWatchLabel(left, r.WatchFilter) {
		return err
	}
	if found, err := apply.Find(ctx, client.ObjectKey{Namespace: config.Namespace, Name: owner.Name}, pool, r.live); !found || !worker.IsAbandoned(left, config.Name, pool) {
		return err
	}
	if exists, err := apply.Find(ctx, config, &configv1.TrellisConfig{}, r.live); exists || err != nil {
		return err
	}
	if err := r.client.Delete(ctx, left, client.Preconditions{UID: &left.UID}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting KubeadmConfig %s: %w", left.Name, err)
	}
	return nil
}
