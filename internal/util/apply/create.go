package apply

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Heir is the manager that keeps some of a new object's labels and annotations from then on.
type Heir struct {
	Manager             string
	Labels, Annotations map[string]string
}

// Create applies a new object as manager, which then gives up the labels and annotations, so that the heir can remove them later.
func (a *Applier) Create(ctx context.Context, manager string, object *unstructured.Unstructured, heir Heir) error {
	what := object.GetKind() + " " + object.GetName()
	if err := a.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner(manager), client.ForceOwnership); err != nil {
		return fmt.Errorf("creating %s: %w", what, err)
	}
	entries := object.GetManagedFields()
	i := slices.IndexFunc(entries, func(e metav1.ManagedFieldsEntry) bool { return isApplyBy(e, manager) })
	var owned tree
	if i < 0 {
		return nil
	}
	if err := json.Unmarshal(entries[i].FieldsV1.GetRawBytes(), &owned); err != nil {
		return fmt.Errorf("reading the managed fields of %s: %w", what, err)
	}
	inherited := tree{}
	for field, values := range map[string]map[string]string{"f:labels": heir.Labels, "f:annotations": heir.Annotations} {
		unstructured.RemoveNestedField(owned, "f:metadata", field)
		for key := range values {
			_ = unstructured.SetNestedMap(inherited, tree{}, "f:metadata", field, "f:"+key) // Each level is a map.
		}
	}
	at := fmt.Sprintf("/metadata/managedFields/%d", i)
	// A test of the entry, not of the resourceVersion, which other controllers move at once.
	patch, err := json.Marshal([]tree{
		{"op": "test", "path": at + "/manager", "value": manager},
		{"op": "copy", "from": at, "path": "/metadata/managedFields/0"},
		{"op": "replace", "path": fmt.Sprintf("/metadata/managedFields/%d/fieldsV1", i+1), "value": owned},
		{"op": "replace", "path": "/metadata/managedFields/0/manager", "value": heir.Manager},
		{"op": "replace", "path": "/metadata/managedFields/0/fieldsV1", "value": inherited},
	})
	if err == nil {
		err = a.Client.Patch(ctx, object, client.RawPatch(types.JSONPatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("handing over the metadata of %s: %w", what, err)
	}
	return nil
}
