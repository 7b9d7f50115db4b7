// Package objects holds the reads and writes of Kubernetes objects that the controllers, the webhooks and the command share.
package objects

import (
	"context"
	"fmt"
	"maps"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Find reports whether an object exists. It asks each reader in turn, because a cache may hold only labelled objects.
func Find(ctx context.Context, key client.ObjectKey, into client.Object, readers ...client.Reader) (bool, error) {
	for _, reader := range readers {
		if err := reader.Get(ctx, key, into); !apierrors.IsNotFound(err) {
			return err == nil, err
		}
	}
	return false, nil
}

// Edit patches what change does to an object, unless the object has changed since it was read.
func Edit(ctx context.Context, c client.Writer, object client.Object, change func()) error {
	before, ok := object.DeepCopyObject().(client.Object)
	if !ok {
		return fmt.Errorf("%T does not copy", object)
	}
	change()
	if err := c.Patch(ctx, object, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); err != nil {
		return fmt.Errorf("changing %s: %w", object.GetName(), err)
	}
	return nil
}

// Unstructured converts a typed object or an apply configuration, without its status.
func Unstructured[T any](from T) (*unstructured.Unstructured, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(from)
	if err != nil {
		return nil, fmt.Errorf("converting %T: %w", from, err)
	}
	content = maps.Clone(content)
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}, nil
}

// IsConflict reports whether a write has lost to a newer one.
func IsConflict(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }

// Pointer is a pointer to a Kubernetes object of the type T.
type Pointer[T any] interface {
	*T
	client.Object
}

// Get is Find for a new object. It returns nil for one that does not exist.
func Get[T any, P Pointer[T]](ctx context.Context, key client.ObjectKey, readers ...client.Reader) (P, error) {
	object := P(new(T))
	found, err := Find(ctx, key, object, readers...)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading %s %s: %w", reflect.TypeFor[T]().Name(), key.Name, err)
	case !found:
		return nil, nil
	}
	return object, nil
}
