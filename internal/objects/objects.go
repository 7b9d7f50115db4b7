// Package objects holds the reads and writes of Kubernetes objects that the controllers, the webhooks and the command share.
package objects

import (
	"context"
	"fmt"
	"maps"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world/owned"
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

// Index adds an index to the cache of a kind.
func Index[T any, P Pointer[T]](ctx context.Context, to client.FieldIndexer, name string, values func(P) []string) error {
	return to.IndexField(ctx, P(new(T)), name, func(object client.Object) []string { return values(object.(P)) })
}

// Machines returns a control plane's own Machines, and the kinds and names of its cluster's workers.
func Machines(ctx context.Context, from client.Reader, cp *cpv1.TrellisControlPlane) (own []*clusterv1.Machine, workers []string, err error) {
	cluster := cp.Labels[clusterv1.ClusterNameLabel]
	if name := owned.ClusterOf(cp); name != "" {
		cluster = name
	}
	inCluster := []client.ListOption{client.InNamespace(cp.Namespace), client.MatchingLabels{clusterv1.ClusterNameLabel: cluster}}
	var machines clusterv1.MachineList
	if err := from.List(ctx, &machines, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing Machines: %w", err)
	}
	for i, m := range machines.Items {
		if _, isControlPlane := m.Labels[clusterv1.MachineControlPlaneLabel]; metav1.IsControlledBy(&m, cp) {
			own = append(own, &machines.Items[i])
		} else if !isControlPlane {
			workers = append(workers, "Machine "+m.Name)
		}
	}
	var pools clusterv1.MachinePoolList
	if err := from.List(ctx, &pools, inCluster...); err != nil {
		return nil, nil, fmt.Errorf("listing MachinePools: %w", err)
	}
	for _, pool := range pools.Items {
		workers = append(workers, "MachinePool "+pool.Name)
	}
	return own, workers, nil
}
