package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Names of the built-in certificates. Each is stored in the Secret <cluster>-<name>.
const (
	ClusterCA           = "ca"
	ServiceAccountKey   = "sa"
	FrontProxyCA        = "proxy"
	EtcdCA              = "etcd"
	APIServerEtcdClient = "apiserver-etcd-client"
)

// Certificate is one entry of a certificate list.
// +kubebuilder:validation:XValidation:rule="!(has(self.secretRef) && has(self.issue))",message="set secretRef or issue, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.keyFile) || has(self.certFile)",message="keyFile needs certFile"
type Certificate struct {
	// name identifies the entry. The names ca, sa, proxy, etcd and
	// apiserver-etcd-client are built in; any other name adds an entry.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Name string `json:"name"`

	// secretRef takes the certificate from a Secret in the same namespace.
	// Trellis reads that Secret and never changes it.
	// +optional
	SecretRef *CertificateSecretRef `json:"secretRef,omitempty"`

	// issue has Trellis issue the certificate, with a new key for each Machine
	// or MachinePool. apiserver-etcd-client is issued once for all Machines.
	// +optional
	Issue *CertificateRequest `json:"issue,omitempty"`

	// certFile is the absolute path of the certificate on the node. Omit it for
	// a CA that only signs other entries. Built-in entries take their paths from
	// the ClusterConfiguration.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^(/[A-Za-z0-9._@+=-]+)+$`
	CertFile string `json:"certFile,omitempty"`

	// keyFile is the absolute path of the private key on the node. Without it,
	// no key reaches the node.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^(/[A-Za-z0-9._@+=-]+)+$`
	KeyFile string `json:"keyFile,omitempty"`
}

// CertificateSecretRef locates a certificate in a Secret.
type CertificateSecretRef struct {
	// name of the Secret.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`

	// keys says where in the Secret the values are, if not at tls.crt and tls.key.
	// +optional
	Keys CertificateSecretKeys `json:"keys,omitempty,omitzero"`
}

// CertificateSecretKeys names the values of a Secret.
type CertificateSecretKeys struct {
	// certificate is the key that holds PEM certificates, and perhaps the
	// private key too. Defaults to tls.crt.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-._a-zA-Z0-9]+$`
	Certificate string `json:"certificate,omitempty"`

	// privateKey is the key that holds the PEM private key. Defaults to tls.key,
	// except for an external etcd's CA whose certificate key is set.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-._a-zA-Z0-9]+$`
	PrivateKey string `json:"privateKey,omitempty"`
}

// CertificateUsage is an extended key usage.
// +kubebuilder:validation:Enum=Server;Client
type CertificateUsage string

// The usages that an issued certificate can have.
const (
	ServerUsage CertificateUsage = "Server"
	ClientUsage CertificateUsage = "Client"
)

// CertificateRequest describes a certificate that Trellis issues, with an ECDSA P-256 key.
type CertificateRequest struct {
	// signer names the entry of the same list whose CA signs. It must have a key.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Signer string `json:"signer"`

	// commonName is the subject's common name. Defaults to the entry's name, and
	// for apiserver-etcd-client to kube-apiserver-etcd-client.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=64
	CommonName string `json:"commonName,omitempty"`

	// dnsNames are subject alternative names. The first label may be a wildcard.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=253
	DNSNames []string `json:"dnsNames,omitempty"`

	// ipAddresses are IPv4 or IPv6 subject alternative names.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=100
	// +kubebuilder:validation:items:MinLength=2
	// +kubebuilder:validation:items:MaxLength=45
	IPAddresses []string `json:"ipAddresses,omitempty"`

	// usages are the extended key usages. Defaults to Server, and for
	// apiserver-etcd-client to Client.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=2
	Usages []CertificateUsage `json:"usages,omitempty"`

	// validityPeriodDays is the lifetime. The certificate is due for renewal two
	// thirds through it. Defaults to 365.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=3650
	ValidityPeriodDays int32 `json:"validityPeriodDays,omitempty"`
}

// CertificateSource says how a certificate came to be.
// +kubebuilder:validation:Enum=Generated;Supplied;Issued
type CertificateSource string

// The sources of a certificate.
const (
	// GeneratedSource is a CA or service-account key that Trellis created.
	GeneratedSource CertificateSource = "Generated"
	// SuppliedSource is a certificate from a user's Secret.
	SuppliedSource CertificateSource = "Supplied"
	// IssuedSource is a certificate that Trellis signs with a CA of the list.
	IssuedSource CertificateSource = "Issued"
)

// CertificateStatus describes one entry of the resolved certificate list.
type CertificateStatus struct {
	// name of the entry.
	// +required
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`

	// source says how the certificate came to be.
	// +required
	Source CertificateSource `json:"source"`

	// secretName is the Secret that the certificate is read from.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	SecretName string `json:"secretName,omitempty"`

	// fingerprint is the SHA-256 hash of the certificate, or of all certificates
	// of a chain or bundle. It is empty while the entry cannot be read.
	// +optional
	// +kubebuilder:validation:MaxLength=71
	Fingerprint string `json:"fingerprint,omitempty"`

	// notAfter is when the certificate expires, or an older one that a node still holds if that is sooner.
	// For an entry issued for each Machine, fingerprint too describes the one that expires first.
	// +optional
	NotAfter *metav1.Time `json:"notAfter,omitempty"`
}

// CertificatesAvailableCondition is true when every entry of the certificate list is fit for use.
const CertificatesAvailableCondition = "CertificatesAvailable"

// Reasons of the CertificatesAvailable condition.
const (
	// CertificateMissingReason means that a Secret, or a value in it, does not exist.
	CertificateMissingReason = "CertificateMissing"
	// CertificateInvalidReason means that a value does not parse or lacks the usage that it needs.
	CertificateInvalidReason = "CertificateInvalid"
	// CertificateExpiredReason means that a certificate has expired or is not yet valid.
	CertificateExpiredReason = "CertificateExpired"
	// CertificateKeyMismatchReason means that a private key belongs to another certificate.
	CertificateKeyMismatchReason = "CertificateKeyMismatch"
	// CertificateUntrustedReason means that a certificate does not chain to its CA.
	CertificateUntrustedReason = "CertificateUntrusted"
	// CertificateRefusedReason means that using a certificate as asked would be unsafe.
	CertificateRefusedReason = "CertificateRefused"
	// CAChangedReason means that a CA is not the one that the cluster was built with.
	CAChangedReason = "CAChanged"
)

// MovableCondition is true when clusterctl move would take along every Secret that the object refers to. While it is not, a move is blocked.
const MovableCondition = "Movable"

// Reasons of the Movable condition.
const (
	MovableReason = "Movable"
	// SecretsLeftBehindReason means that a Secret has neither clusterctl's move label nor an owner that moves.
	SecretsLeftBehindReason = "SecretsLeftBehind"
)
