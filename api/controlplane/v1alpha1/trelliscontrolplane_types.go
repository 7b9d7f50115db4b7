package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
)

const (
	// TrellisControlPlaneKind is the kind of a TrellisControlPlane.
	TrellisControlPlaneKind = "TrellisControlPlane"

	// Finalizer holds a TrellisControlPlane until its Machines are gone.
	Finalizer = "trellis.cluster.x-k8s.io/control-plane"

	// SkipEtcdProbeAnnotation on a TrellisControlPlane declares that the management cluster has
	// no route to the external etcd. It is needed only where a firewall rejects connections,
	// which looks like a stopped etcd.
	SkipEtcdProbeAnnotation = "trellis.cluster.x-k8s.io/skip-etcd-probe"

	// AcceptEtcdDataAnnotation on a TrellisControlPlane lets kubeadm init run on an etcd that another cluster
	// has used. Its value names the data, as etcd's cluster ID and the prefix: 8e9e05c52164694d/registry.
	AcceptEtcdDataAnnotation = "trellis.cluster.x-k8s.io/accept-etcd-data"

	// SkipEncryptionCheckAnnotation on a TrellisControlPlane lets a rollout go ahead although the
	// EncryptionConfigurations in the Machines' bootstrap data conflict with the new one.
	SkipEncryptionCheckAnnotation = "trellis.cluster.x-k8s.io/skip-encryption-check"
)

// TrellisControlPlaneSpec is a KubeadmControlPlane's spec, and settings for etcd, certificates, Services and the endpoint.
// +kubebuilder:validation:XValidation:rule="!has(self.replicas) || self.replicas % 2 == 1 || self.?kubeadmConfigSpec.?clusterConfiguration.?etcd.?external.hasValue() || self.?etcd.?ref.hasValue()",message="replicas must be odd when etcd is stacked",fieldPath=".replicas"
// +kubebuilder:validation:XValidation:rule="!has(self.replicas) || self.replicas >= 3 || !(self.?rollout.?strategy.?rollingUpdate.?maxSurge.orValue(1) in [dyn(0), dyn('0')])",message="replicas must be at least 3 when maxSurge is 0",fieldPath=".replicas"
// +kubebuilder:validation:XValidation:rule="!has(self.replicas) || self.?rollout.?strategy.?rollingUpdate.?maxSurge.optMap(n, type(n) != int || n <= self.replicas).orValue(true)",message="replicas must be at least maxSurge",fieldPath=".replicas"
type TrellisControlPlaneSpec struct {
	// replicas is the number of Machines. It must be odd when etcd is stacked. Defaults to 1.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=99
	Replicas *int32 `json:"replicas,omitempty"`

	// version is the Kubernetes version. A change replaces the Machines, and may
	// go up by one minor version at most.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Version string `json:"version,omitempty"`

	// machineTemplate describes the Machines. A new infrastructureRef replaces
	// them; the other fields are changed in place.
	// +required
	MachineTemplate kcpv1.KubeadmControlPlaneMachineTemplate `json:"machineTemplate,omitempty,omitzero"`

	// rotation replaces the cluster's keys.
	// +optional
	Rotation Rotation `json:"rotation,omitempty,omitzero"`

	Settings `json:",inline"`
}

// Settings are the fields that a TrellisControlPlane shares with its template.
type Settings struct {
	// kubeadmConfigSpec configures kubeadm and the node. A change replaces the
	// Machines, except under clusterConfiguration.dns and joinConfiguration.discovery.
	// +optional
	KubeadmConfigSpec bootstrapv1.KubeadmConfigSpec `json:"kubeadmConfigSpec,omitempty,omitzero"`

	// rollout says when and how Machines are replaced.
	// +optional
	Rollout Rollout `json:"rollout,omitempty,omitzero"`

	// remediation limits how often Machines that a MachineHealthCheck finds unhealthy are replaced.
	// +optional
	Remediation kcpv1.KubeadmControlPlaneRemediationSpec `json:"remediation,omitempty,omitzero"`

	// machineNaming names new Machines. The template may use .cluster.name and
	// .kubeadmControlPlane.name, and must use .random.
	// +optional
	MachineNaming kcpv1.MachineNamingSpec `json:"machineNaming,omitempty,omitzero"`

	// etcd refers to a hosted etcd, and configures snapshots and defragmentation.
	// +optional
	Etcd Etcd `json:"etcd,omitempty,omitzero"`

	// certificates is merged by name over the built-in list, and applies to init and join alike.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=32
	Certificates []Certificate `json:"certificates,omitempty"`

	// namedCertificates are served to the clients that ask for their names. A change replaces the Machines.
	// +optional
	// +listType=map
	// +listMapKey=certificate
	// +kubebuilder:validation:MaxItems=8
	NamedCertificates []NamedCertificate `json:"namedCertificates,omitempty"`

	// encryption encrypts objects at rest in etcd.
	// +optional
	Encryption Encryption `json:"encryption,omitempty,omitzero"`

	// machineAddresses chooses among a host's addresses, for the Services and the endpoint.
	// +optional
	MachineAddresses MachineAddresses `json:"machineAddresses,omitempty,omitzero"`

	// agent says where the cluster's nodes get Trellis's own image.
	// +optional
	Agent Agent `json:"agent,omitempty,omitzero"`

	// services configures the Services <cluster>-apiserver and <cluster>-etcd.
	// +optional
	Services Services `json:"services,omitempty,omitzero"`

	// expose says how nodes and users reach the API server.
	// +optional
	Expose Expose `json:"expose,omitempty,omitzero"`

	// advertise says how Pods reach the API server.
	// +optional
	Advertise Advertise `json:"advertise,omitempty,omitzero"`
}

// IsStacked reports whether etcd runs on the control-plane Machines.
func (s *Settings) IsStacked() bool {
	return s.Etcd.Ref.Name == "" && !s.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.IsDefined()
}

// Rollout says when and how Machines are replaced.
type Rollout struct {
	// before replaces a Machine when the certificates that kubeadm made for it near their expiry. If it is
	// unset, or is not less than their life, a Machine is replaced two thirds through that life.
	// +optional
	Before kcpv1.KubeadmControlPlaneRolloutBeforeSpec `json:"before,omitempty,omitzero"`

	// after is a time. Once it has passed, Machines created before it are replaced.
	// +optional
	After metav1.Time `json:"after,omitempty,omitzero"`

	// strategy says how Machines are replaced.
	// +optional
	Strategy RolloutStrategy `json:"strategy,omitempty,omitzero"`

	// parallelProvisioning asks for every host of a new cluster before the first has booted.
	// The others wait until kubeadm init has succeeded on that one.
	// +optional
	ParallelProvisioning *bool `json:"parallelProvisioning,omitempty"`

	// paused finishes the replacement that is under way, and starts no other. Remediation and scaling go on.
	// +optional
	Paused *bool `json:"paused,omitempty"`

	// windows are the only times at which a planned replacement starts, unless a
	// certificate would expire before the next one has ended. Without any, it starts at once.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Windows []Window `json:"windows,omitempty"`
}

// Window is a time that recurs.
type Window struct {
	// schedule says when it opens, in five cron fields, such as "0 22 * * SAT".
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Schedule string `json:"schedule,omitempty"`

	// durationMinutes is how long it stays open.
	// +required
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=44640
	DurationMinutes int32 `json:"durationMinutes,omitempty"`

	// timeZone is that of the schedule, such as Europe/Berlin. Defaults to UTC.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	TimeZone string `json:"timeZone,omitempty"`
}

// RolloutStrategy says how Machines are replaced.
type RolloutStrategy struct {
	// type is RollingUpdate, the only strategy and the default.
	// +optional
	Type kcpv1.KubeadmControlPlaneRolloutStrategyType `json:"type,omitempty"`

	// rollingUpdate configures the RollingUpdate strategy.
	// +optional
	RollingUpdate RollingUpdate `json:"rollingUpdate,omitempty,omitzero"`
}

// RollingUpdate configures the RollingUpdate strategy.
type RollingUpdate struct {
	// maxSurge is how many Machines may exist above replicas during a rollout,
	// from 0 up to replicas. 0 needs three replicas or more. Defaults to 1.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=10
	MaxSurge *intstr.IntOrString `json:"maxSurge,omitempty"`
}

// ChangePolicy says what a changed certificate does to existing Machines.
// +kubebuilder:validation:Enum=Rollout;Ignore
type ChangePolicy string

// The change policies.
const (
	RolloutOnChange ChangePolicy = "Rollout"
	IgnoreOnChange  ChangePolicy = "Ignore"
)

// Certificate is one entry of a control plane's certificate list.
type Certificate struct {
	configv1.Certificate `json:",inline"`

	// nextSecretRef holds the CA or the key that a rotation moves to, for the entries ca, proxy, etcd and sa.
	// Once that has ended, it is read in place of secretRef, except for a hosted etcd.
	// +optional
	NextSecretRef *configv1.CertificateSecretRef `json:"nextSecretRef,omitempty"`

	// onChange is Rollout, which replaces the Machines that hold an older
	// certificate, or Ignore, with which only new Machines get it. Defaults to Rollout.
	// +optional
	OnChange ChangePolicy `json:"onChange,omitempty"`
}

// AppProtocol is a protocol that meshes treat as opaque TLS.
// +kubebuilder:validation:Enum=https;tls
type AppProtocol string

// The protocols that a port can declare.
const (
	HTTPSProtocol AppProtocol = "https"
	TLSProtocol   AppProtocol = "tls"
)

// Services configures the Services of a cluster. Changes apply in place.
type Services struct {
	// labels are added to both Services.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Labels map[string]string `json:"labels,omitempty"`

	// annotations are added to both Services.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]string `json:"annotations,omitempty"`

	// appProtocols sets each port's appProtocol, and the prefix of its name.
	// +optional
	AppProtocols AppProtocols `json:"appProtocols,omitempty,omitzero"`
}

// AppProtocols holds the protocol of each Service.
type AppProtocols struct {
	// apiServer is the protocol of <cluster>-apiserver. Defaults to https.
	// +optional
	APIServer AppProtocol `json:"apiServer,omitempty"`

	// etcd is the protocol of <cluster>-etcd. Defaults to https.
	// +optional
	Etcd AppProtocol `json:"etcd,omitempty"`
}

// TrellisControlPlaneStatus is the observed state of a TrellisControlPlane.
type TrellisControlPlaneStatus struct {
	// conditions are KubeadmControlPlane's, and Settled, Stalled, CertificatesExpiring,
	// KubeconfigsAvailable, ServicesAvailable, EndpointAvailable, AgentAvailable, SnapshotCurrent and Movable.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=32
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// initialization tells Cluster API when kubeadm init has succeeded.
	// +optional
	Initialization kcpv1.KubeadmControlPlaneInitializationStatus `json:"initialization,omitempty,omitzero"`

	// selector matches the Machines, for the scale subresource.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	Selector string `json:"selector,omitempty"`

	// replicas counts the Machines, deleting ones included.
	// +optional
	Replicas *int32 `json:"replicas,omitempty"`

	// readyReplicas counts the Machines whose Ready condition is true.
	// +optional
	ReadyReplicas *int32 `json:"readyReplicas,omitempty"`

	// availableReplicas counts the Machines whose Available condition is true.
	// +optional
	AvailableReplicas *int32 `json:"availableReplicas,omitempty"`

	// upToDateReplicas counts the Machines whose UpToDate condition is true.
	// +optional
	UpToDateReplicas *int32 `json:"upToDateReplicas,omitempty"`

	// versions counts the Machines by their kubelets' versions, or by their own until they have a Node, oldest first.
	// +optional
	// +listType=map
	// +listMapKey=version
	// +kubebuilder:validation:MaxItems=100
	Versions []clusterv1.StatusVersion `json:"versions,omitempty"`

	// version is the oldest of versions.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	Version string `json:"version,omitempty"`

	// endpoint is the external endpoint, which nodes and users dial.
	// +optional
	Endpoint EndpointStatus `json:"endpoint,omitempty,omitzero"`

	// advertise is the virtual address, which Pods dial. It is unset in mode Node.
	// +optional
	Advertise AdvertiseStatus `json:"advertise,omitempty,omitzero"`

	// etcd is what maintenance has done.
	// +optional
	Etcd EtcdStatus `json:"etcd,omitempty,omitzero"`

	// rotation is the one that is under way, or else the last.
	// +optional
	Rotation RotationStatus `json:"rotation,omitempty,omitzero"`

	// certificates is the resolved certificate list.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=38
	Certificates []configv1.CertificateStatus `json:"certificates,omitempty"`

	// kubeconfigs describes the first certificate to expire in each kubeconfig Secret.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=2
	Kubeconfigs []configv1.CertificateStatus `json:"kubeconfigs,omitempty"`

	// kubeadmCertificatesNotAfter is when the first of the certificates that kubeadm made on the Machines expires.
	// +optional
	KubeadmCertificatesNotAfter metav1.Time `json:"kubeadmCertificatesNotAfter,omitempty,omitzero"`

	// bootstrapData gives the size of each Machine's bootstrap data, to compare with a cloud's limit on user data.
	// +optional
	// +listType=map
	// +listMapKey=machine
	// +kubebuilder:validation:MaxItems=500
	BootstrapData []BootstrapDataStatus `json:"bootstrapData,omitempty"`

	// lastRemediation is the latest replacement of an unhealthy Machine.
	// +optional
	LastRemediation kcpv1.LastRemediationStatus `json:"lastRemediation,omitempty,omitzero"`

	// observedGeneration is the generation that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
}

// BootstrapDataStatus is the size of one Machine's bootstrap data.
type BootstrapDataStatus struct {
	// machine is the Machine's name.
	// +required
	// +kubebuilder:validation:MaxLength=253
	Machine string `json:"machine"`

	// bytes is the size before any compression or encoding.
	// +required
	Bytes int32 `json:"bytes"`
}

// TrellisControlPlane runs a cluster's kubeadm control plane on Machines.
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=trelliscontrolplanes,shortName=trcp,scope=Namespaced,categories=cluster-api
// +kubebuilder:subresource:status
// +kubebuilder:subresource:scale:specpath=.spec.replicas,statuspath=.status.replicas,selectorpath=.status.selector
// +kubebuilder:metadata:labels="cluster.x-k8s.io/v1beta2=v1alpha1"
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=".metadata.labels['cluster\\.x-k8s\\.io/cluster-name']"
// +kubebuilder:printcolumn:name="Available",type=string,JSONPath=`.status.conditions[?(@.type=="Available")].status`
// +kubebuilder:printcolumn:name="Desired",type=integer,JSONPath=".spec.replicas"
// +kubebuilder:printcolumn:name="Current",type=integer,JSONPath=".status.replicas"
// +kubebuilder:printcolumn:name="Ready",type=integer,JSONPath=".status.readyReplicas"
// +kubebuilder:printcolumn:name="Up-to-date",type=integer,JSONPath=".status.upToDateReplicas"
// +kubebuilder:printcolumn:name="Etcd",type=string,JSONPath=`.status.conditions[?(@.type=="EtcdClusterHealthy")].reason`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Settled")].reason`
// +kubebuilder:printcolumn:name="Endpoint",type=string,JSONPath=".status.endpoint.host",priority=10
// +kubebuilder:printcolumn:name="Advertise",type=string,JSONPath=".status.advertise.address",priority=10
// +kubebuilder:printcolumn:name="Paused",type=string,JSONPath=`.status.conditions[?(@.type=="Paused")].status`,priority=10
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=".spec.version"
type TrellisControlPlane struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is the desired state.
	// +required
	Spec TrellisControlPlaneSpec `json:"spec,omitempty,omitzero"`

	// status is the observed state.
	// +optional
	Status TrellisControlPlaneStatus `json:"status,omitempty,omitzero"`
}

// GetConditions returns the conditions.
func (c *TrellisControlPlane) GetConditions() []metav1.Condition { return c.Status.Conditions }

// SetConditions replaces the conditions.
func (c *TrellisControlPlane) SetConditions(conditions []metav1.Condition) {
	c.Status.Conditions = conditions
}

// TrellisControlPlaneList is a list of TrellisControlPlanes.
// +kubebuilder:object:root=true
type TrellisControlPlaneList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []TrellisControlPlane `json:"items"`
}
