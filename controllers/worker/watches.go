package worker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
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
		Watches(&clusterv1.Cluster{}, mapped(w.forCluster), predicate.Funcs{UpdateFunc: mattersToWorkers}).
		WatchesMetadata(secrets.Metadata(), mapped(w.forSecret)).
		Watches(&clusterv1.MachineSet{}, mapped(w.forMachineSet), predicate.Funcs{UpdateFunc: changesReplacements}).
		Watches(&configv1.TrellisConfigTemplate{}, mapped(w.forTemplate), predicate.Or[client.Object](predicate.AnnotationChangedPredicate{}, predicate.GenerationChangedPredicate{}))
	return errors.Join(
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, secretIndex, secretsOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, clusterIndex, clusterOf),
		indexer.IndexField(ctx, &configv1.TrellisConfig{}, templateIndex, clonedFrom),
		indexer.IndexField(ctx, &configv1.TrellisConfigTemplate{}, secretIndex, secretsOf),
		indexer.IndexField(ctx, &clusterv1.MachineSet{}, templateIndex, templateOf))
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

func secretsOf(object client.Object) []string {
	switch object := object.(type) {
	case *configv1.TrellisConfig:
		data := names.WorkerConfig(object.Name)
		return append(world.WorkerSecretNames(&object.Spec), data, names.NodeCertificates(data))
	case *configv1.TrellisConfigTemplate:
		return world.WorkerSecretNames(&object.Spec.Template.Spec)
	}
	return nil
}

func templateOf(object client.Object) []string {
	if set, ok := object.(*clusterv1.MachineSet); ok {
		return []string{world.TemplateOf(set)}
	}
	return nil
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

// changesReplacements spares every worker a pass for each change of a MachineSet's status.
func changesReplacements(e event.UpdateEvent) bool {
	old, _ := e.ObjectOld.(*clusterv1.MachineSet)
	set, _ := e.ObjectNew.(*clusterv1.MachineSet)
	return !maps.Equal(old.Annotations, set.Annotations) || !equality.Semantic.DeepEqual(old.Spec.Template, set.Spec.Template)
}

// mattersToWorkers spares every worker a pass for each change of a Cluster's replica counts.
func mattersToWorkers(e event.UpdateEvent) bool {
	digest := func(object client.Object) string {
		cluster, ok := object.(*clusterv1.Cluster)
		if !ok {
			return ""
		}
		var conditions []metav1.Condition
		for _, c := range cluster.Status.Conditions {
			if c.Type == clusterv1.ClusterControlPlaneInitializedCondition || c.Type == clusterv1.ClusterRemoteConnectionProbeCondition {
				conditions = append(conditions, metav1.Condition{Type: c.Type, Status: c.Status})
			}
		}
		return fmt.Sprint(cluster.Generation, bootstrap.PublishedAddress(cluster), conditions, world.ControlPlaneVersions(cluster), world.Hash(cluster.Status.Initialization))
	}
	return digest(e.ObjectOld) != digest(e.ObjectNew)
}
