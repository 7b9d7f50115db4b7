// Package owned holds the marks of what Trellis creates, and finds their owners.
package owned

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
)

const (
	// Manager is the field manager of all but Machines and their parts.
	Manager = "trellis"

	// SliceManager is the managed-by label of EndpointSlices.
	SliceManager = "trellis.cluster.x-k8s.io"

	// Label holds the name of the control plane that an object belongs to. A gateway's
	// objects have it too, empty, because a cache takes one selector for each kind.
	Label = "trellis.cluster.x-k8s.io/control-plane"
)

// By returns the reference by which an owner controls an object.
func By(owner metav1.Object, kind schema.GroupVersionKind) *metav1ac.OwnerReferenceApplyConfiguration {
	return metav1ac.OwnerReference().WithAPIVersion(kind.GroupVersion().String()).WithKind(kind.Kind).
		WithName(owner.GetName()).WithUID(owner.GetUID()).WithController(true).WithBlockOwnerDeletion(true)
}

// Is reports whether an object is the owner's. After a restore it has no controller, and is known by a label's value.
func Is(object, owner metav1.Object, label, value string) bool {
	has, labelled := object.GetLabels()[label]
	return metav1.IsControlledBy(object, owner) || metav1.GetControllerOf(object) == nil && labelled && has == value
}
