package apply

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Applier does server-side apply through a Guard.
type Applier struct {
	Client client.Client
	// Live reads from the API server, to confirm a difference that the cache shows.
	Live client.Reader
	Guard
}

// Request is one object to keep as wanted.
type Request struct {
	Owner   types.UID
	Manager string
	// Intent holds the fields that Manager sets. With a UID, a deleted object is not created again.
	Intent *unstructured.Unstructured
	// Cached is the object as the cache has it, with Manager's managedFields, or nil.
	Cached client.Object
	// Check may refuse to take over an object that exists.
	Check func(live client.Object) error
	// Via is an uncached client of another cluster that the object is in, or nil.
	Via client.Client
}

// Intent converts a typed object or an apply configuration.
func Intent[T any](from *T) (*unstructured.Unstructured, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(from)
	if err != nil {
		return nil, fmt.Errorf("converting %T: %w", from, err)
	}
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}, nil
}

// Apply sends a request only if the object differs from the intent.
func (a *Applier) Apply(ctx context.Context, r Request) error {
	key := Key{Owner: r.Owner, Object: r.Intent.GetKind() + " " + r.Intent.GetName()}
	intent, isCached := Hash(r.Intent.Object), r.Cached != nil && !reflect.ValueOf(r.Cached).IsNil()
	if isCached {
		fields, err := r.unmet(r.Cached)
		if err != nil {
			return err
		}
		if len(fields) == 0 {
			return a.Held(key, intent)
		}
	}
	live, reader := &unstructured.Unstructured{}, a.Live
	if r.Via != nil {
		reader = r.Via
	}
	live.SetGroupVersionKind(r.Intent.GroupVersionKind())
	fields := []string{"the whole object"}
	switch err := reader.Get(ctx, client.ObjectKeyFromObject(r.Intent), live); {
	case apierrors.IsNotFound(err) && r.Intent.GetUID() != "":
		return nil
	case apierrors.IsNotFound(err):
	case err != nil:
		return fmt.Errorf("reading %s: %w", key.Object, err)
	case isCached && live.GetResourceVersion() != r.Cached.GetResourceVersion():
		// The intent may rest on the stale copy. The cache's event brings another pass.
		return a.Held(key, intent)
	default:
		if fields, err = r.unmetLive(live); err != nil {
			return err
		}
		if len(fields) == 0 {
			return a.Held(key, intent)
		}
	}
	return a.write(ctx, r, key, intent, fields)
}

func (a *Applier) write(ctx context.Context, r Request, key Key, intent string, fields []string) error {
	if err := a.allow(key, intent, fields); err != nil {
		return err
	}
	result := r.Intent.DeepCopy()
	if err := cmp.Or(r.Via, a.Client).Apply(ctx, client.ApplyConfigurationFromUnstructured(result), client.FieldOwner(r.Manager), client.ForceOwnership); err != nil {
		return fmt.Errorf("applying %s: %w", key.Object, err)
	}
	if stripped := unmet(r.Intent.Object, result.Object, result.GetManagedFields(), r.Manager); len(stripped) > 0 {
		// Admission changed this very request, so repeating it at once is of no use.
		a.record(key, intent, stripped, freeWrites)
		return a.allow(key, intent, stripped)
	}
	a.record(key, intent, fields, 1)
	return a.Held(key, intent)
}

func (r Request) unmet(object client.Object) ([]string, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, fmt.Errorf("converting %s %s: %w", r.Intent.GetKind(), object.GetName(), err)
	}
	return unmet(r.Intent.Object, content, object.GetManagedFields(), r.Manager), nil
}

func (r Request) unmetLive(live client.Object) ([]string, error) {
	if r.Check != nil {
		if err := r.Check(live); err != nil {
			return nil, err
		}
	}
	return r.unmet(live)
}

// Create applies a new object as manager, and then gives up its labels and
// annotations, so that another manager can remove them later.
func (a *Applier) Create(ctx context.Context, manager string, object *unstructured.Unstructured) error {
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
	unstructured.RemoveNestedField(owned, "f:metadata", "f:labels")
	unstructured.RemoveNestedField(owned, "f:metadata", "f:annotations")
	at := fmt.Sprintf("/metadata/managedFields/%d", i)
	// A test of the entry, not of the resourceVersion, which other controllers move at once.
	patch, err := json.Marshal([]tree{
		{"op": "test", "path": at + "/manager", "value": manager},
		{"op": "replace", "path": at + "/fieldsV1", "value": owned},
	})
	if err == nil {
		err = a.Client.Patch(ctx, object, client.RawPatch(types.JSONPatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("releasing the metadata of %s: %w", what, err)
	}
	return nil
}

// Hash identifies an intent for a Guard.
func Hash[T any](intent T) string {
	text, _ := json.Marshal(intent) // Intents are plain data.
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}
