// Package owned says whether an object is Trellis's, and marks it as such.
package owned

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util"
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
//
// Two kinds of object have further rules: certificates.IsOurs also takes a Secret from an earlier
// control plane, and a worker's objects are refused if they were made for an earlier Machine.
func Is(object, owner metav1.Object, label, value string) bool {
	has, labelled := object.GetLabels()[label]
	return metav1.IsControlledBy(object, owner) || metav1.GetControllerOf(object) == nil && labelled && has == value
}

// Mark is what an object carries once Trellis has claimed it.
type Mark struct {
	Controller metav1.OwnerReference
	Labels     map[string]string
}

// IsOn reports whether Put would change nothing.
func (m Mark) IsOn(object metav1.Object) bool {
	for key, value := range m.Labels {
		if has, labelled := object.GetLabels()[key]; !labelled || has != value {
			return false
		}
	}
	return util.HasExactOwnerRef(object.GetOwnerReferences(), m.Controller)
}

// Put labels an object, and replaces any other controller of it.
func (m Mark) Put(object metav1.Object) {
	object.SetLabels(labels.Merge(object.GetLabels(), m.Labels))
	owners := slices.DeleteFunc(slices.Clone(object.GetOwnerReferences()), func(ref metav1.OwnerReference) bool {
		return ref.UID != m.Controller.UID && ptr.Deref(ref.Controller, false)
	})
	object.SetOwnerReferences(util.EnsureOwnerRef(owners, m.Controller))
}
