package bundle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
)

// Import creates the objects under a paused Cluster, and then ends the pause unless it is to stay.
func (b *Bundle) Import(ctx context.Context, to client.Client, keepPaused bool) error {
	in := importing{Bundle: b, to: to, uids: map[types.UID]types.UID{}}
	for i, object := range b.objects {
		if err := in.add(ctx, object); err != nil {
			return fmt.Errorf("importing %s: %w", nameOf(object), err)
		}
		if i > 0 {
			continue
		}
		if err := in.setPaused(ctx, true, new("")); err != nil {
			return err
		}
		if err := in.dropUnbornWorkers(ctx); err != nil {
			return err
		}
	}
	return in.setPaused(ctx, keepPaused, nil)
}

type importing struct {
	*Bundle
	to client.Client
	// uids maps the old management cluster's to the new one's.
	uids map[types.UID]types.UID
}

// setPaused also sets the annotation, or removes it if mark is nil.
func (in importing) setPaused(ctx context.Context, paused bool, mark *string) error {
	value, _ := json.Marshal(mark) //nolint:errchkjson // It is a string or null.
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %s}}, "spec": {"paused": %t}}`, importingAnnotation, value, paused)
	cluster := &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Namespace: in.cluster.Namespace, Name: in.cluster.Name}}
	if err := in.to.Patch(ctx, cluster, client.RawPatch(types.MergePatchType, patch)); err != nil {
		return fmt.Errorf("setting spec.paused of Cluster %s: %w", in.cluster.Name, err)
	}
	return nil
}

func (in importing) add(ctx context.Context, from *unstructured.Unstructured) error {
	object, existing := in.fresh(from), &unstructured.Unstructured{}
	existing.SetGroupVersionKind(from.GroupVersionKind())
	found, err := objects.Find(ctx, client.ObjectKeyFromObject(from), existing, in.to)
	switch {
	case err != nil:
	case found:
		err = in.merge(ctx, existing, object)
		object = existing
	default:
		err = in.create(ctx, object, from.GetManagedFields())
	}
	in.uids[from.GetUID()] = object.GetUID()
	if err == nil && from.GetDeletionTimestamp() != nil && from.GetKind() == "Machine" {
		return client.IgnoreNotFound(in.to.Delete(ctx, object))
	}
	return err
}

// fresh returns an object without what belonged to the old management cluster.
func (in importing) fresh(from *unstructured.Unstructured) *unstructured.Unstructured {
	object := from.DeepCopy()
	for _, field := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "managedFields"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	var owners []metav1.OwnerReference
	for _, ref := range from.GetOwnerReferences() {
		if ref.UID = in.uids[ref.UID]; ref.UID != "" {
			owners = append(owners, ref)
		}
	}
	object.SetOwnerReferences(owners)
	switch object.GetKind() {
	case clusterv1.ClusterKind:
		_ = unstructured.SetNestedField(object.Object, true, "spec", "paused")
		annotations.AddAnnotations(object, map[string]string{importingAnnotation: ""})
	case cpv1.TrellisEtcdKind:
		// That snapshot is older than the cluster's data.
		unstructured.RemoveNestedField(object.Object, "spec", "restore")
	}
	return object
}

// create gives each field back to its manager, who could otherwise never remove it.
func (in importing) create(ctx context.Context, object *unstructured.Unstructured, managers []metav1.ManagedFieldsEntry) error {
	if err := in.to.Create(ctx, object); err != nil || len(managers) == 0 {
		return err
	}
	patch := client.MergeFrom(object.DeepCopy())
	object.SetManagedFields(managers)
	return in.to.Patch(ctx, object, patch)
}

// merge lets what Git has applied stand. Only the record, and keys that Trellis has made for a cluster without a Machine, make way.
func (in importing) merge(ctx context.Context, existing, object *unstructured.Unstructured) error {
	patch := client.MergeFrom(existing.DeepCopy())
	isRecord := existing.GetKind() == "ConfigMap" && existing.GetName() == names.ClusterConfiguration(in.cluster.Name)
	isGenerated := existing.GetAnnotations()[certificates.SourceAnnotation] != "" || existing.GetKind() == "Secret" && existing.GetLabels()[world.EtcdLabel] != ""
	if isRecord || isGenerated {
		existing.Object["data"] = object.Object["data"]
	}
	return in.to.Patch(ctx, existing, patch)
}

// dropUnbornWorkers removes the MachineSets and Machines that Git's MachineDeployments have made here, and that have no host
// because the control plane was not initialised. Beside the imported ones, they would have real workers scaled away.
func (in importing) dropUnbornWorkers(ctx context.Context) error {
	inCluster := []client.ListOption{client.InNamespace(in.cluster.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: in.cluster.Name}}
	var (
		groups   clusterv1.MachineSetList
		machines clusterv1.MachineList
		unborn   []client.Object
	)
	if err := errors.Join(in.to.List(ctx, &groups, inCluster...), in.to.List(ctx, &machines, inCluster...)); err != nil {
		return err
	}
	for i, set := range groups.Items {
		if metav1.GetControllerOf(&set) != nil && in.find("MachineSet", set.Name) == nil {
			unborn = append(unborn, &groups.Items[i])
		}
	}
	for i, m := range machines.Items {
		switch {
		case in.find("Machine", m.Name) != nil:
		case m.Spec.Bootstrap.DataSecretName != nil || m.Spec.ProviderID != "":
			return fmt.Errorf("the Machine %s may have a host, and is not in the bundle; delete it", m.Name)
		case metav1.GetControllerOf(&m) != nil:
			unborn = append(unborn, &machines.Items[i])
		}
	}
	for _, object := range unborn {
		// Their controllers are paused, and would not remove their finalizers.
		err := errors.Join(client.IgnoreNotFound(in.to.Delete(ctx, object)),
			client.IgnoreNotFound(in.to.Patch(ctx, object, client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`)))))
		if err != nil {
			return fmt.Errorf("removing %s, which has no host: %w", object.GetName(), err)
		}
	}
	return nil
}
