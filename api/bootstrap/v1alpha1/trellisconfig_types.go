package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
)

// TrellisConfigKind is the kind of a TrellisConfig.
const TrellisConfigKind = "TrellisConfig"

// OnChangeAnnotation with the value Ignore, on a Secret that files or passwords come from,
// keeps existing Machines current when its content changes.
const OnChangeAnnotation = "trellis.cluster.x-k8s.io/on-change"

// ReplaceableCondition is false while the next Machine of the MachineSet could not be bootstrapped. Health checks
// then skip the Machine. Its reasons are TemplateMissing and those of Ready, and only the config of a MachineSet's Machine has it.
const ReplaceableCondition = "Replaceable"

// Reasons of a TrellisConfig's Ready condition, besides those of CertificatesAvailable.
const (
	// WaitingForControlPlaneReason means that the cluster cannot be joined yet.
	WaitingForControlPlaneReason = "WaitingForControlPlane"
	// KubeadmVersionSkewReason means that kubeadm cannot join the worker's minor version to the control plane.
	KubeadmVersionSkewReason = "KubeadmVersionSkew"
	// BootstrapProviderMissingReason means that the kubeadm bootstrap provider is not installed.
	BootstrapProviderMissingReason = "BootstrapProviderMissing"
	// WaitingForRenderingReason means that the kubeadm bootstrap provider has not written the data yet.
	WaitingForRenderingReason = "WaitingForRendering"
	// UnsupportedOwnerReason means that the config belongs to a control-plane Machine.
	UnsupportedOwnerReason = "UnsupportedOwner"
	// TemplateMissingReason means that the TrellisConfigTemplate of a worker's MachineSet does not exist.
	TemplateMissingReason = "TemplateMissing"
	// NameTakenReason means that another's object has the name of one that Trellis must create.
	NameTakenReason = "NameTaken"
	// WriteFailedReason means that a request failed, or was undone, and will be retried.
	WriteFailedReason = "WriteFailed"
)

// TrellisConfigSpec is a KubeadmConfig's spec and a certificate list.
type TrellisConfigSpec struct {
	bootstrapv1.KubeadmConfigSpec `json:",inline"`

	// certificates are written to the node before kubeadm runs. A Machine gets
	// them once; a MachinePool's new instances get the current ones. An entry
	// cannot be signed by a built-in CA or put a CA's key on the node.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	Certificates []Certificate `json:"certificates,omitempty"`
}

// TrellisConfigStatus is the observed state of a TrellisConfig.
type TrellisConfigStatus struct {
	// conditions are Ready, CertificatesAvailable, CertificatesExpiring, Replaceable, Movable and Paused.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// initialization tells Cluster API when the bootstrap data exists.
	// +optional
	Initialization bootstrapv1.KubeadmConfigInitializationStatus `json:"initialization,omitempty,omitzero"`

	// dataSecretName is the Secret that holds the bootstrap data.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	DataSecretName string `json:"dataSecretName,omitempty"`

	// dataBytes is the size of the bootstrap data before any compression or
	// encoding, to compare with a cloud's limit on user data.
	// +optional
	DataBytes int32 `json:"dataBytes,omitempty"`

	// certificates lists what the node gets.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	Certificates []CertificateStatus `json:"certificates,omitempty"`

	// observedGeneration is the generation that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
}

// TrellisConfig bootstraps a worker Machine or a MachinePool with kubeadm.
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=trellisconfigs,scope=Namespaced,categories=cluster-api
// +kubebuilder:subresource:status
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=".metadata.labels['cluster\\.x-k8s\\.io/cluster-name']"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Paused",type=string,JSONPath=`.status.conditions[?(@.type=="Paused")].status`,priority=10
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
type TrellisConfig struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the desired state.
	// +optional
	Spec TrellisConfigSpec `json:"spec,omitempty,omitzero"`

	// status is the observed state.
	// +optional
	Status TrellisConfigStatus `json:"status,omitempty,omitzero"`
}

// GetConditions returns the conditions.
func (c *TrellisConfig) GetConditions() []metav1.Condition { return c.Status.Conditions }

// SetConditions replaces the conditions.
func (c *TrellisConfig) SetConditions(conditions []metav1.Condition) {
	c.Status.Conditions = conditions
}

// TrellisConfigList is a list of TrellisConfigs.
// +kubebuilder:object:root=true
type TrellisConfigList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TrellisConfig `json:"items"`
}
