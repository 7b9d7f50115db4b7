package worker

import (
	"context"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe/secrets"
	"github.com/capi-trellis/trellis/internal/world"
)

const (
	secretIndex   = "secrets"
	clusterIndex  = "cluster"
	templateIndex = "template"
)

type watches struct{ cached client.Reader }

func (w watches) add(ctx context.Context, c *kit.Controller, indexer client.FieldIndexer) error {
	mapped := handler.EnqueueRequestsFromMapFunc
	c.For(&configv1.TrellisConfig{}).
		Watches(&clusterv1.Machine{}, mapped(forOwner)).
		Watches(&clusterv1.MachinePool{}, mapped(forOwner)).
		Watches(&clusterv1.Cluster{}, mapped(w.forCluster), kit.ChangeOf(relevantOfCluster)).
		WatchesMetadata(secrets.Metadata(), mapped(w.forSecret)).
		Watches(&clusterv1.MachineSet{}, mapped(w.forMachineSet), kit.ChangeOf(relevantOfSet)).
		Watches(&configv1.TrellisConfigTemplate{}, mapped(w.forTemplate), predicate.Or[client.Object](predicate.AnnotationChangedPredicate{}, predicate.GenerationChangedPredicate{}))
	return errors.Join(
		objects.Index(ctx, indexer, secretIndex, secretsOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, clusterIndex, clusterOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, templateIndex, clonedFrom),
		objects.Index(ctx, indexer, secretIndex, func(t *configv1.TrellisConfigTemplate) []string {
			return world.WorkerSecretNames(&t.Spec.Template.Spec)
		}),
		objects.Index(ctx, indexer, templateIndex, func(set *clusterv1.MachineSet) []string { return []string{world.TemplateOf(set)} }))
}

func clonedFrom(config client.Object) []string {
	return []string{config.GetAnnotations()[clusterv1.TemplateClonedFromNameAnnotation]}
}

func (w watches) configs(ctx context.Context, options ...client.ListOption) []ctrl.Request {
	return kit.Requests(ctx, w.cached, &configv1.TrellisConfigList{}, options...)
}

func (w watches) forCluster(ctx context.Context, cluster client.Object) []ctrl.Request {
	return w.configs(ctx, kit.Naming(clusterIndex, cluster))
}

func (w watches) forMachineSet(ctx context.Context, set client.Object) []ctrl.Request {
	return w.configs(ctx, client.InNamespace(set.GetNamespace()), client.MatchingFields{clusterIndex: clusterOf(set)[0]})
}

// forTemplate finds the configs that were cloned from a template, and those whose replacements would be.
func (w watches) forTemplate(ctx context.Context, template client.Object) []ctrl.Request {
	requests, sets := w.configs(ctx, kit.Naming(templateIndex, template)), &clusterv1.MachineSetList{}
	kit.Requests(ctx, w.cached, sets, kit.Naming(templateIndex, template))
	for i := range sets.Items {
		requests = append(requests, w.forMachineSet(ctx, &sets.Items[i])...)
	}
	return requests
}

func (w watches) forSecret(ctx context.Context, secret client.Object) []ctrl.Request {
	requests, templates := w.configs(ctx, kit.Naming(secretIndex, secret)), &configv1.TrellisConfigTemplateList{}
	kit.Requests(ctx, w.cached, templates, kit.Naming(secretIndex, secret))
	for i := range templates.Items {
		requests = append(requests, w.forTemplate(ctx, &templates.Items[i])...)
	}
	return requests
}

func secretsOf(config *configv1.TrellisConfig) []string {
	data := names.WorkerConfig(config.Name)
	return append(world.WorkerSecretNames(&config.Spec), data, names.NodeCertificates(data))
}

// clusterOf goes by the label, which core sets together with the owner.
func clusterOf(config client.Object) []string {
	return []string{config.GetLabels()[clusterv1.ClusterNameLabel]}
}

// forOwner also goes by the bootstrap data, whose TrellisConfig may be one that a pool no longer names.
func forOwner(_ context.Context, object client.Object) []ctrl.Request {
	uses := world.Owner{Object: object}.Spec().Bootstrap
	requests := forRendered(object.GetNamespace(), ptr.Deref(uses.DataSecretName, ""))
	if ref := uses.ConfigRef; ref.APIGroup == configv1.GroupVersion.Group && ref.Kind == configv1.TrellisConfigKind {
		requests = append(requests, ctrl.Request{NamespacedName: client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}})
	}
	return requests
}

// forKubeadmConfig goes by the name once the garbage collector has dropped the reference to a TrellisConfig that is gone.
func forKubeadmConfig(_ context.Context, object client.Object) []ctrl.Request {
	if ref := metav1.GetControllerOf(object); ref != nil && ref.Kind == configv1.TrellisConfigKind {
		return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: object.GetNamespace(), Name: ref.Name}}}
	}
	return forRendered(object.GetNamespace(), object.GetName())
}

func forRendered(namespace, name string) []ctrl.Request {
	config := name[:max(strings.LastIndex(name, "-"), 0)]
	if names.WorkerConfig(config) != name {
		return nil
	}
	return []ctrl.Request{{NamespacedName: client.ObjectKey{Namespace: namespace, Name: config}}}
}

// relevantOfSet spares every worker a pass for each change of a MachineSet's status.
func relevantOfSet(set *clusterv1.MachineSet) string {
	return world.Hash(set.Annotations) + world.Hash(set.Spec.Template)
}

// relevantOfCluster does the same for a Cluster's replica counts.
func relevantOfCluster(c *clusterv1.Cluster) string {
	return fmt.Sprint(c.Generation, bootstrap.PublishedAddress(c), world.ControlPlaneVersions(c), world.Hash(c.Status.Initialization),
		conditions.IsTrue(c, clusterv1.ClusterControlPlaneInitializedCondition), conditions.IsTrue(c, clusterv1.ClusterRemoteConnectionProbeCondition))
}
