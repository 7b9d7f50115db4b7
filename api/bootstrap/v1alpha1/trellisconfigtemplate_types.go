package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// TrellisConfigTemplateSpec holds the template.
type TrellisConfigTemplateSpec struct {
	// template is copied for each Machine.
	// +required
	Template TrellisConfigTemplateResource `json:"template"`
}

// TrellisConfigTemplateResource is the TrellisConfig that a template produces.
type TrellisConfigTemplateResource struct {
	// metadata holds labels and annotations for each TrellisConfig.
	// +optional
	ObjectMeta clusterv1.ObjectMeta `json:"metadata,omitempty,omitzero"`

	// spec of each TrellisConfig. A change reaches only Machines created after it.
	// +optional
	Spec TrellisConfigSpec `json:"spec,omitempty,omitzero"`
}

// TrellisConfigTemplate gives each Machine of a MachineDeployment a TrellisConfig.
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=trellisconfigtemplates,scope=Namespaced,categories=cluster-api
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
type TrellisConfigTemplate struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the desired state.
	// +optional
	Spec TrellisConfigTemplateSpec `json:"spec,omitempty,omitzero"`
}

// TrellisConfigTemplateList is a list of TrellisConfigTemplates.
// +kubebuilder:object:root=true
type TrellisConfigTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TrellisConfigTemplate `json:"items"`
}
