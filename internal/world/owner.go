package world

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// Owner is the Machine or MachinePool that a TrellisConfig bootstraps.
type Owner struct {
	Object metav1.Object
}

// Spec returns the Machine's spec, or that of the pool's template.
func (o Owner) Spec() clusterv1.MachineSpec {
	switch owner := o.Object.(type) {
	case *clusterv1.Machine:
		return owner.Spec
	case *clusterv1.MachinePool:
		return owner.Spec.Template.Spec
	}
	return clusterv1.MachineSpec{}
}

// ClusterName returns the name of the owner's Cluster.
func (o Owner) ClusterName() string { return o.Spec().ClusterName }

// IsPool reports whether the owner is a MachinePool.
func (o Owner) IsPool() bool {
	_, isPool := o.Object.(*clusterv1.MachinePool)
	return isPool
}

// Kind returns Machine or MachinePool.
func (o Owner) Kind() string {
	if o.IsPool() {
		return "MachinePool"
	}
	return "Machine"
}

func (o Owner) String() string { return o.Kind() + " " + o.Object.GetName() }

// NeedsToken reports whether a node may yet join.
func (o Owner) NeedsToken() bool {
	machine, ok := o.Object.(*clusterv1.Machine)
	return !ok || !machine.Status.NodeRef.IsDefined()
}

// Reference returns an owner reference to it, which is not a controller's.
func (o Owner) Reference() metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: clusterv1.GroupVersion.String(), Kind: o.Kind(), Name: o.Object.GetName(), UID: o.Object.GetUID()}
}

// MachineSet returns the name of the MachineSet that would replace the owner, or "".
func (o Owner) MachineSet() string {
	if ref := metav1.GetControllerOf(o.Object); ref != nil && ref.Kind == "MachineSet" {
		return ref.Name
	}
	return ""
}
