package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Etcd holds a control plane's settings for etcd that kubeadm has no part in.
type Etcd struct {
	// ref names a TrellisEtcd, which supplies the endpoints and certificates of an external etcd.
	// Once there are Machines, it changes only with migration.
	// +optional
	Ref LocalReference `json:"ref,omitempty,omitzero"`

	// maintenance applies to stacked, external and hosted etcd alike. A change replaces no Machine.
	// +optional
	Maintenance EtcdMaintenance `json:"maintenance,omitempty,omitzero"`

	// migration permits a change between stacked, hosted and external etcd. It needs maintenance.snapshots.
	// +optional
	Migration EtcdMigration `json:"migration,omitempty,omitzero"`

	// restoreImage is the image in which a node restores a snapshot for a stacked etcd. It must have etcdutl on its PATH.
	// Defaults to gcr.io/etcd-development/etcd, at the minor version that the node runs.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9][A-Za-z0-9_.:/@-]*$`
	RestoreImage string `json:"restoreImage,omitempty"`
}

// EtcdMigration says how a cluster's data gets into another kind of etcd.
type EtcdMigration struct {
	// strategy is Restore: the API takes no writes while a snapshot is restored and the Machines are replaced.
	// +required
	Strategy MigrationStrategy `json:"strategy"`
}

// MigrationStrategy is a way to migrate.
// +kubebuilder:validation:Enum=Restore
type MigrationStrategy string

// RestoreMigration goes through a snapshot.
const RestoreMigration MigrationStrategy = "Restore"

// SnapshotAfterAnnotation on a TrellisControlPlane holds a time in RFC 3339. Once that has passed, an older snapshot is not current.
const SnapshotAfterAnnotation = "trellis.cluster.x-k8s.io/snapshot-after"

// LocalReference names an object in the same namespace.
type LocalReference struct {
	// name of the object.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
}

// EtcdMaintenance configures snapshots and defragmentation.
type EtcdMaintenance struct {
	// snapshots are taken only if this is set.
	// +optional
	Snapshots Snapshots `json:"snapshots,omitempty,omitzero"`

	// defragment gives free space in the members' databases back.
	// +optional
	Defragment Defragment `json:"defragment,omitempty,omitzero"`
}

// Snapshots configures scheduled snapshots. Each holds every Secret of the cluster.
type Snapshots struct {
	// schedule is a cron expression in UTC, such as "0 */6 * * *" or "@hourly", or an interval such as "@every 30m".
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Schedule string `json:"schedule"`

	// keep is how many verified snapshots of the schedule stay. Older ones are deleted after each new one.
	// One that is taken between two scheduled times does not count. Defaults to 24.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=10000
	Keep int32 `json:"keep,omitempty"`

	// s3 is where they go, under <prefix>/<namespace>/<cluster>/.
	// +required
	S3 SnapshotStorage `json:"s3"`

	// ageRecipients are public keys, such as age1…, to encrypt each snapshot for. Set this or encryption.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=4096
	AgeRecipients []string `json:"ageRecipients,omitempty"`

	// encryption is None to store snapshots in plaintext, which needs an https endpoint.
	// With neither this nor ageRecipients, no snapshot is taken.
	// +optional
	Encryption SnapshotEncryption `json:"encryption,omitempty"`
}

// SnapshotEncryption turns the encryption of snapshots off.
// +kubebuilder:validation:Enum=None
type SnapshotEncryption string

// NoEncryption stores snapshots in plaintext.
const NoEncryption SnapshotEncryption = "None"

// SnapshotStorage is a folder in a bucket.
type SnapshotStorage struct {
	Bucket `json:",inline"`

	// prefix starts each object's key.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_.=/-]*$`
	Prefix string `json:"prefix,omitempty"`
}

// Bucket is a bucket in S3-compatible storage.
// +kubebuilder:validation:XValidation:rule="has(self.secretRef) || self.?workloadIdentity.orValue(false)",message="set secretRef or workloadIdentity"
type Bucket struct {
	// endpoint is the server's URL, such as https://s3.example.test.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Endpoint string `json:"endpoint"`

	// bucket is its name. It must exist.
	// +required
	// +kubebuilder:validation:MinLength=3
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"bucket"`

	// region defaults to the one that the server gives for the bucket.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:Pattern=`^[A-Za-z0-9_-]*$`
	Region string `json:"region,omitempty"`

	// secretRef names a Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. It may
	// also have AWS_SESSION_TOKEN, and ca.crt for a server with a private CA.
	// +optional
	SecretRef LocalReference `json:"secretRef,omitempty,omitzero"`

	// workloadIdentity takes the credentials from the manager's own AWS web identity or Pod identity, and only ca.crt from
	// secretRef. The manager's operator must list this namespace in --s3-identity-namespaces.
	// +optional
	WorkloadIdentity bool `json:"workloadIdentity,omitempty"`

	// addressingStyle is VirtualHost, which puts the bucket's name before the endpoint's host, or Path.
	// Defaults to VirtualHost for the storage of Amazon, Google and Alibaba, and to Path for any other.
	// +optional
	AddressingStyle AddressingStyle `json:"addressingStyle,omitempty"`
}

// AddressingStyle says where in a request's URL the bucket's name goes.
// +kubebuilder:validation:Enum=Path;VirtualHost
type AddressingStyle string

// The addressing styles.
const (
	PathAddressing        AddressingStyle = "Path"
	VirtualHostAddressing AddressingStyle = "VirtualHost"
)

// DefragmentPolicy says whether Trellis defragments an etcd.
// +kubebuilder:validation:Enum=Automatic;Never
type DefragmentPolicy string

// The policies.
const (
	AutomaticDefragment DefragmentPolicy = "Automatic"
	NeverDefragment     DefragmentPolicy = "Never"
)

// Defragment says when a member is defragmented: once it passes both thresholds, or has raised NOSPACE.
type Defragment struct {
	// policy is Automatic or Never. If it is unset, an external etcd of your own is left alone. Any other is
	// defragmented to clear NOSPACE, and otherwise only with three members or more, all at v3.5.23, v3.6.5 or later.
	// +optional
	Policy DefragmentPolicy `json:"policy,omitempty"`

	// freePercent is the share of a database that must be free. Defaults to 50.
	// +optional
	// +kubebuilder:validation:Minimum=10
	// +kubebuilder:validation:Maximum=95
	FreePercent int32 `json:"freePercent,omitempty"`

	// minFreeMebibytes is how much must be free. Defaults to 100.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65536
	MinFreeMebibytes int32 `json:"minFreeMebibytes,omitempty"`
}

// EtcdStatus is what maintenance has done.
type EtcdStatus struct {
	// lastSnapshot is the newest that was stored and verified.
	// +optional
	LastSnapshot SnapshotStatus `json:"lastSnapshot,omitempty,omitzero"`
}

// SnapshotStatus describes a stored snapshot.
type SnapshotStatus struct {
	// key is the object's.
	// +required
	// +kubebuilder:validation:MaxLength=1024
	Key string `json:"key"`

	// time is when it was begun.
	// +required
	Time metav1.Time `json:"time"`

	// bytes is its stored size.
	// +required
	Bytes int64 `json:"bytes"`

	// settingsHash identifies the bucket and the recipients that it was stored for. When they change, another is due at once.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	SettingsHash string `json:"settingsHash,omitempty"`

	// machinesHash identifies the control-plane Machines that it was begun with. Once others have settled, another encrypted one is due.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	MachinesHash string `json:"machinesHash,omitempty"`

	// version is what spec.version was when it was begun. A minor upgrade waits for a snapshot with the new one,
	// so it is empty once a window or a pause has held a rollout.
	// +optional
	// +kubebuilder:validation:MaxLength=256
	Version string `json:"version,omitempty"`
}
