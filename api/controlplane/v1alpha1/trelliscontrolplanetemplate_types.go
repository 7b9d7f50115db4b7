package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// TrellisControlPlaneTemplateSpec holds the template.
type TrellisControlPlaneTemplateSpec struct {
	// template is copied for each Cluster of the ClusterClass. Its spec is immutable.
	// +required
	Template TrellisControlPlaneTemplateResource `json:"template"`
}

// TrellisControlPlaneTemplateResource is the TrellisControlPlane that a template produces.
type TrellisControlPlaneTemplateResource struct {
	// metadata holds labels and annotations for each TrellisControlPlane.
	// +optional
	ObjectMeta clusterv1.ObjectMeta `json:"metadata,omitempty,omitzero"`

	// spec of each TrellisControlPlane.
	// +optional
	Spec TrellisControlPlaneTemplateResourceSpec `json:"spec,omitempty,omitzero"`
}

// TrellisControlPlaneTemplateResourceSpec lacks the fields that a Cluster's
// topology sets: version, replicas and the infrastructure template.
type TrellisControlPlaneTemplateResourceSpec struct {
	// machineTemplate holds the Machines' metadata, timeouts and taints.
	// +optional
	MachineTemplate kcpv1.KubeadmControlPlaneTemplateMachineTemplate `json:"machineTemplate,omitempty,omitzero"`

	Settings `json:",inline"`
}

// TrellisControlPlaneTemplate is the control plane of a ClusterClass.
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=trelliscontrolplanetemplates,scope=Namespaced,categories=cluster-api
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
type TrellisControlPlaneTemplate struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the desired state.
	// +optional
	Spec TrellisControlPlaneTemplateSpec `json:"spec,omitempty,omitzero"`
}

// TrellisControlPlaneTemplateList is a list of TrellisControlPlaneTemplates.
// +kubebuilder:object:root=true
type TrellisControlPlaneTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TrellisControlPlaneTemplate `json:"items"`
}
