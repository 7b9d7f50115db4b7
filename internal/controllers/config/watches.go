package config

import (
	"context"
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

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/config/worker"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/secrets"
)

func secretsOf(object client.Object) []string {
	switch object := object.(type) {
	case *configv1.TrellisConfig:
		data := names.WorkerConfig(object.Name)
		return append(sourcesOf(&object.Spec), data, names.NodeCertificates(data))
	case *configv1.TrellisConfigTemplate:
		return sourcesOf(&object.Spec.Template.Spec)
	}
	return nil
}

func templateOf(object client.Object) []string {
	if set, ok := object.(*clusterv1.MachineSet); ok {
		return []string{worker.TemplateOf(set)}
	}
	return nil
}

// sourcesOf returns the Secrets that a spec refers to.
func sourcesOf(spec *configv1.TrellisConfigSpec) []string {
	return append(certlist.ForWorker(spec.Certificates).SecretNames(""), bootstrap.SourceNames(&spec.KubeadmConfigSpec)...)
}

// clusterOf goes by the label, which core sets together with the owner.
func clusterOf(config client.Object) []string {
	return []string{config.GetLabels()[clusterv1.ClusterNameLabel]}
}

// forOwner also goes by the bootstrap data, whose TrellisConfig may be one that a pool no longer names.
func forOwner(_ context.Context, object client.Object) []ctrl.Request {
	uses := worker.Owner{Object: object}.Spec().Bootstrap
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

func (r *reconciler) forMachineSet(ctx context.Context, set client.Object) []ctrl.Request {
	cluster := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: set.GetNamespace(), Name: clusterOf(set)[0]}}
	return secrets.Users(ctx, r.client, &configv1.TrellisConfigList{}, clusterIndex, cluster)
}

// forTemplate finds the configs that were cloned from a template, and those whose replacements would be.
func (r *reconciler) forTemplate(ctx context.Context, template client.Object) []ctrl.Request {
	requests, sets := secrets.Users(ctx, r.client, &configv1.TrellisConfigList{}, templateIndex, template), &clusterv1.MachineSetList{}
	secrets.Users(ctx, r.client, sets, templateIndex, template)
	for i := range sets.Items {
		requests = append(requests, r.forMachineSet(ctx, &sets.Items[i])...)
	}
	return requests
}

func (r *reconciler) forSecretOfTemplate(ctx context.Context, secret client.Object) (requests []ctrl.Request) {
	templates := &configv1.TrellisConfigTemplateList{}
	secrets.Users(ctx, r.client, templates, secretIndex, secret)
	for i := range templates.Items {
		requests = append(requests, r.forTemplate(ctx, &templates.Items[i])...)
	}
	return requests
}

// changesReplacements spares every worker a pass for each change of a MachineSet's status.
func changesReplacements(e event.UpdateEvent) bool {
	old, _ := e.ObjectOld.(*clusterv1.MachineSet)
	set, _ := e.ObjectNew.(*clusterv1.MachineSet)
	return !maps.Equal(old.Annotations, set.Annotations) || !equality.Semantic.DeepEqual(old.Spec.Template, set.Spec.Template)
}

func (r *reconciler) byIndex(index string) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) []ctrl.Request {
		return secrets.Users(ctx, r.client, &configv1.TrellisConfigList{}, index, object)
	})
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
		return fmt.Sprint(cluster.Generation, bootstrap.PublishedAddress(cluster), conditions, worker.ControlPlaneVersions(cluster), apply.Hash(cluster.Status.Initialization))
	}
	return digest(e.ObjectOld) != digest(e.ObjectNew)
}
