package kit

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy"
)

// create applies a new object. Its manager then hands some labels and annotations over, so that the metadata's owner can remove them later.
func (s *Sink) create(ctx context.Context, w policy.Create) error {
	intent, err := objects.Unstructured(w.Object)
	if err != nil {
		return err
	}
	what := s.nameOf(intent, false)
	object, err := application{manager: w.Manager, intent: intent}.send(ctx, s.Client)
	if err != nil {
		return fmt.Errorf("creating %s: %w", what, err)
	}
	s.created[what] = object.GetUID()
	i, owned := slices.IndexFunc(object.GetManagedFields(), isApplyBy(w.Manager)), fieldsManagedBy(object, w.Manager)
	if i < 0 || w.MetadataOwner == nil {
		return nil
	}
	inherited := tree{}
	for field, values := range map[string]map[string]string{"f:labels": w.MetadataOwner.Labels, "f:annotations": w.MetadataOwner.Annotations} {
		unstructured.RemoveNestedField(owned, "f:metadata", field)
		for key := range values {
			_ = unstructured.SetNestedMap(inherited, tree{}, "f:metadata", field, "f:"+key) // Each level is a map.
		}
	}
	at := fmt.Sprintf("/metadata/managedFields/%d", i)
	// A test of the entry, not of the resourceVersion, which other controllers move at once.
	patch, err := json.Marshal([]tree{
		{"op": "test", "path": at + "/manager", "value": w.Manager},
		{"op": "copy", "from": at, "path": "/metadata/managedFields/0"},
		{"op": "replace", "path": fmt.Sprintf("/metadata/managedFields/%d/fieldsV1", i+1), "value": owned},
		{"op": "replace", "path": "/metadata/managedFields/0/manager", "value": w.MetadataOwner.Manager},
		{"op": "replace", "path": "/metadata/managedFields/0/fieldsV1", "value": inherited},
	})
	if err == nil {
		err = s.Client.Patch(ctx, object, client.RawPatch(types.JSONPatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("handing over the metadata of %s: %w", what, err)
	}
	return nil
}
