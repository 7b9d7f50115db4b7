package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// StaleRetry is the wait after a write that lost to a newer one.
const StaleRetry = 100 * time.Millisecond

// ErrStale means that the world has moved on since it was read.
var ErrStale = errors.New("the observation is out of date")

// IsStale reports whether every part of err is a lost race, which the next pass settles.
func IsStale(err error) bool {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return !slices.ContainsFunc(joined.Unwrap(), func(part error) bool { return !IsStale(part) })
	}
	return errors.Is(err, ErrStale) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err)
}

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

// CreateOrEdit creates an object that was never stored, and edits any other.
func CreateOrEdit(ctx context.Context, c client.Writer, object client.Object, change func()) error {
	if object.GetResourceVersion() != "" {
		return Edit(ctx, c, object, change)
	}
	change()
	if err := c.Create(ctx, object); err != nil {
		return fmt.Errorf("creating %s: %w", object.GetName(), err)
	}
	return nil
}
