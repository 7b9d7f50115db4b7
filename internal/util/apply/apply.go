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
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/util/memo"
)

// Applier does server-side apply through a Guard.
type Applier struct {
	Client client.Client
	// Live reads from the API server, to confirm a difference that the cache shows.
	Live client.Reader
	Guard

	compared memo.Cache[[]string]
	dryRuns  dryRuns
}

// Request is one object to keep as wanted.
type Request struct {
	Owner   types.UID
	Manager string
	// Intent holds the fields that Manager sets. With a UID, a deleted object is not created again.
	Intent *unstructured.Unstructured
	// Cached is the object as the cache has it, with Manager's managedFields, or nil.
	Cached client.Object
	// Filtered means that not every change of the object brings another pass.
	Filtered bool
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
		version := []string{r.Manager, intent, string(r.Cached.GetUID()), r.Cached.GetResourceVersion()}
		fields, err := memo.Do(&a.compared, version, func() ([]string, error) { return a.changes(ctx, r, r.Cached) })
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
		// The intent may rest on the stale copy. Unless it is filtered, the cache's event brings another pass.
		if r.Filtered {
			return ErrStale
		}
		return a.Held(key, intent)
	default:
		if fields, err = a.changesOfLive(ctx, r, live); err != nil {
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

// changes lists the fields that applying the intent would change, take over or remove.
func (a *Applier) changes(ctx context.Context, r Request, object client.Object) ([]string, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, fmt.Errorf("converting %s %s: %w", r.Intent.GetKind(), object.GetName(), err)
	}
	if fields := unmet(r.Intent.Object, content, object.GetManagedFields(), r.Manager); len(fields) > 0 {
		return fields, nil
	}
	extra := surplus(r.Intent.Object, content, object.GetManagedFields(), r.Manager)
	if len(extra) == 0 {
		return nil, nil
	}
	added, err := a.addedByServer(ctx, r, object.GetUID())
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(extra, func(field string) bool { return slices.Contains(added, field) }), nil
}

func (a *Applier) changesOfLive(ctx context.Context, r Request, live client.Object) ([]string, error) {
	if r.Check != nil {
		if err := r.Check(live); err != nil {
			return nil, err
		}
	}
	return a.changes(ctx, r, live)
}

// Hash identifies an intent for a Guard.
func Hash[T any](intent T) string {
	text, _ := json.Marshal(intent) // Intents are plain data.
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}
