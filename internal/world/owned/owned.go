// Package owned says whether an object is Trellis's, and marks it as such.
package owned

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/cluster-api/util/labels/format"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

const (
	// Manager is the field manager of all but Machines and their parts.
	Manager = "trellis"

	// SliceManager is the managed-by label of EndpointSlices.
	SliceManager = "trellis.cluster.x-k8s.io"

	// Label holds the name of the control plane that an object belongs to. A gateway's
	// objects have it too, empty, because a cache takes one selector for each kind.
	Label = "trellis.cluster.x-k8s.io/control-plane"

	// ShardLabel is on Machines and their parts. It has the value of their control plane's watch-filter
	// label, which is not copied itself, because upstream's managers may go by that too.
	ShardLabel = "trellis.cluster.x-k8s.io/shard"
)

// By returns the reference by which an owner controls an object.
func By(owner metav1.Object, kind string) *metav1ac.OwnerReferenceApplyConfiguration {
	return metav1ac.OwnerReference().WithAPIVersion(cpv1.GroupVersion.String()).WithKind(kind).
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

// ClusterOf returns the name of the Cluster that owns a control plane, or "".
func ClusterOf(cp metav1.Object) string {
	for _, ref := range cp.GetOwnerReferences() {
		if schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind() == clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind).GroupKind() {
			return ref.Name
		}
	}
	return ""
}

// ControlPlaneOf returns the name of a Cluster's TrellisControlPlane, or "".
func ControlPlaneOf(cluster *clusterv1.Cluster) string {
	if ref := cluster.Spec.ControlPlaneRef; ref.APIGroup == cpv1.GroupVersion.Group && ref.Kind == cpv1.TrellisControlPlaneKind {
		return ref.Name
	}
	return ""
}

// Family is the objects of one gateway or hosted etcd.
type Family struct {
	Owner metav1.Object
	Kind  string
	// Label holds the owner's name.
	Label string
}

// Selector matches the objects, and their Pods and volumes.
func (f Family) Selector() map[string]string {
	return map[string]string{f.Label: format.MustFormatValue(f.Owner.GetName())}
}

// Labels returns those of each object.
func (f Family) Labels() map[string]string { return labels.Merge(f.Selector(), labels.Set{Label: ""}) }

// Reference returns the controller's, for an object that is applied.
func (f Family) Reference() *metav1ac.OwnerReferenceApplyConfiguration { return By(f.Owner, f.Kind) }

// Mark returns the same, and the labels, for an object that is edited.
func (f Family) Mark() Mark {
	return Mark{Controller: *metav1.NewControllerRef(f.Owner, cpv1.GroupVersion.WithKind(f.Kind)), Labels: f.Labels()}
}

// Has reports whether an object is one of them.
func (f Family) Has(object metav1.Object) bool {
	return Is(object, f.Owner, f.Label, f.Selector()[f.Label])
}
