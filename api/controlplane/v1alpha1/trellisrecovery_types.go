package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// TrellisRecoveryKind is the kind of a TrellisRecovery.
const TrellisRecoveryKind = "TrellisRecovery"

// TrellisRecoverySpec says which cluster to bring back, and with what data.
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="is immutable; create another TrellisRecovery"
type TrellisRecoverySpec struct {
	// controlPlaneRef names the TrellisControlPlane.
	// +required
	ControlPlaneRef LocalReference `json:"controlPlaneRef"`

	// lostEtcdClusterID must be the etcdClusterID in the ConfigMap <cluster>-cluster-configuration, or 0 if that has none.
	// A restored etcd has another ID, so a manifest that is applied again does nothing.
	// +required
	// +kubebuilder:validation:Pattern=`^[0-9a-fA-F]{1,16}$`
	// +kubebuilder:validation:MaxLength=16
	LostEtcdClusterID string `json:"lostEtcdClusterID"`

	// source says where the cluster's data comes from.
	// +required
	Source RecoverySource `json:"source"`

	// identitySecretRef names a Secret whose value identity holds the age identities that open an encrypted snapshot.
	// Trellis deletes that Secret once it has no more use for it, if this object is among its owners.
	// +optional
	IdentitySecretRef LocalReference `json:"identitySecretRef,omitempty,omitzero"`

	// rollBack permits the recovery although etcd has quorum, or although it has a lower revision than it had.
	// +optional
	RollBack bool `json:"rollBack,omitempty"`
}

// RecoverySource says where a cluster's data comes from.
// +kubebuilder:validation:XValidation:rule="has(self.key) == (self.type == 'Snapshot')",message="key goes with the type Snapshot, and with no other"
type RecoverySource struct {
	// type is Survivor for the data of a member that still runs, or Snapshot for the one under key. Latest takes a survivor
	// if there is one, and else the newest snapshot. Existing keeps what an external or a hosted etcd holds now.
	// +required
	Type RecoverySourceType `json:"type"`

	// key is the whole key of a snapshot in the control plane's bucket.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	Key string `json:"key,omitempty"`
}

// RecoverySourceType is a kind of source.
// +kubebuilder:validation:Enum=Latest;Survivor;Snapshot;Existing
type RecoverySourceType string

// The kinds of source.
const (
	LatestSource   RecoverySourceType = "Latest"
	SurvivorSource RecoverySourceType = "Survivor"
	SnapshotSource RecoverySourceType = "Snapshot"
	ExistingSource RecoverySourceType = "Existing"
)

// RecoveryPhase is how far a recovery has come.
// +kubebuilder:validation:MaxLength=32
type RecoveryPhase string

// The phases before the first stage and after the last. In between, the phase is the stage's name.
const (
	// VerifyPhase changes nothing in the cluster.
	VerifyPhase    RecoveryPhase = "Verify"
	SucceededPhase RecoveryPhase = "Succeeded"
	// RefusedPhase means that Trellis does nothing more for this request.
	RefusedPhase RecoveryPhase = "Refused"
)

// IsFinal reports whether the phase never changes again.
func (p RecoveryPhase) IsFinal() bool { return p == SucceededPhase || p == RefusedPhase }

// SucceededCondition on a TrellisRecovery is true once the cluster has settled. Until then it says what Trellis does or waits for.
const SucceededCondition = "Succeeded"

// TrellisRecoveryStatus is the progress of a recovery.
type TrellisRecoveryStatus struct {
	// conditions has Succeeded.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// phase is Verify, Restore, Fence, Seed, Mend or Grow, and in the end Succeeded or Refused.
	// +optional
	Phase RecoveryPhase `json:"phase,omitempty"`

	// snapshot is the key of the snapshot that is restored. A survivor's data becomes one too.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Snapshot string `json:"snapshot,omitempty"`

	// snapshotTime is when that snapshot was begun.
	// +optional
	SnapshotTime metav1.Time `json:"snapshotTime,omitempty,omitzero"`

	// seedMachine is the Machine that runs kubeadm init on the cluster's data.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	SeedMachine string `json:"seedMachine,omitempty"`
}

// TrellisRecovery asks Trellis to bring back a cluster that has lost its etcd or its control-plane hosts. It is carried out once.
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=trellisrecoveries,scope=Namespaced,categories=cluster-api
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Control plane",type=string,JSONPath=".spec.controlPlaneRef.name"
// +kubebuilder:printcolumn:name="Source",type=string,JSONPath=".spec.source.type"
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=".status.phase"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Succeeded")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
type TrellisRecovery struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the request.
	// +required
	Spec TrellisRecoverySpec `json:"spec"`

	// status is the progress.
	// +optional
	Status TrellisRecoveryStatus `json:"status,omitempty,omitzero"`
}

// GetConditions returns the conditions.
func (r *TrellisRecovery) GetConditions() []metav1.Condition { return r.Status.Conditions }

// SetConditions replaces the conditions.
func (r *TrellisRecovery) SetConditions(conditions []metav1.Condition) {
	r.Status.Conditions = conditions
}

// TrellisRecoveryList is a list of TrellisRecoveries.
// +kubebuilder:object:root=true
type TrellisRecoveryList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TrellisRecovery `json:"items"`
}
