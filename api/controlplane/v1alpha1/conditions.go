package v1alpha1

// Conditions that a TrellisControlPlane has besides those of a KubeadmControlPlane.
const (
	// SettledCondition is true when Trellis has nothing left to do. Otherwise its
	// reason and message say what Trellis is doing or waiting for.
	SettledCondition = "Settled"
	// CertificatesExpiringCondition is true when a certificate in a Secret, a kubeconfig or a Machine nears its expiry, and has not been renewed.
	CertificatesExpiringCondition = "CertificatesExpiring"
	// KubeconfigsAvailableCondition is true when both kubeconfig Secrets exist and need no renewal.
	KubeconfigsAvailableCondition = "KubeconfigsAvailable"
	// ServicesAvailableCondition is true when the Services and EndpointSlices are as Trellis wants them.
	ServicesAvailableCondition = "ServicesAvailable"
	// EndpointAvailableCondition is true when the endpoint and the advertise address are known and provided for.
	EndpointAvailableCondition = "EndpointAvailable"
	// AgentAvailableCondition is true when the agent serves the virtual address on every node. It is absent in mode Node.
	AgentAvailableCondition = "AgentAvailable"
	// SnapshotCurrentCondition is true when the latest snapshot that was due has been stored and verified. It is absent without a schedule.
	SnapshotCurrentCondition = "SnapshotCurrent"
)

// Reasons of the Settled condition while Trellis acts.
const (
	SettledReason               = "Settled"
	CreatingMachineReason       = "CreatingMachine"
	AdmittingMachineReason      = "AdmittingMachine"
	DeletingMachineReason       = "DeletingMachine"
	RemediatingMachineReason    = "RemediatingMachine"
	MovingEtcdLeaderReason      = "MovingEtcdLeader"
	RemovingEtcdMemberReason    = "RemovingEtcdMember"
	UpdatingKubeadmConfigReason = "UpdatingKubeadmConfig"
	WritingCertificatesReason   = "WritingCertificates"
)

// Reasons of the Settled condition while Trellis waits. The reasons of
// CertificatesAvailable and EtcdClusterHealthy appear there too.
const (
	WaitingForClusterReason         = "WaitingForCluster"
	WaitingForInfrastructureReason  = "WaitingForInfrastructure"
	WaitingForInitializationReason  = "WaitingForInitialization"
	WaitingForMachinesReason        = "WaitingForMachines"
	WaitingForMachineDeletionReason = "WaitingForMachineDeletion"
	WaitingForWorkersDeletionReason = "WaitingForWorkersDeletion"
	WaitingForTopologyReason        = "WaitingForTopology"
	TemplateMissingReason           = "InfrastructureTemplateMissing"
	ForeignMachinesReason           = "ForeignMachines"
	VersionSkewReason               = "VersionSkew"
	NoAPIServerReason               = "NoAPIServer"
	LastAPIServerReason             = "LastAPIServer"
	QuorumAtRiskReason              = "QuorumAtRisk"
	RemediationLimitReason          = "RemediationLimit"
	// WriteContestedReason means that admission or another writer keeps undoing a write of Trellis.
	WriteContestedReason = "WriteContested"
	// NameTakenReason means that another's object has the name of one that Trellis must create.
	NameTakenReason = "NameTaken"
	// WriteFailedReason means that a request failed and will be retried.
	WriteFailedReason = "WriteFailed"
	// LeftoversReason means that the record or a CA still belongs to an earlier control plane of the same Cluster name.
	LeftoversReason = "LeftoversOfEarlierCluster"
	// FileSecretMissingReason means that a file or a password comes from a Secret, or a value in it, that does not exist.
	FileSecretMissingReason = "FileSecretMissing"
	// EncryptionConflictReason means that a new API server and a running one could not read what the other writes.
	EncryptionConflictReason = "EncryptionConflict"
	// PlaceholderUnknownReason means that the ClusterConfiguration has a placeholder that no joining node could fill in.
	PlaceholderUnknownReason = "PlaceholderUnknown"
	// EtcdPrefixChangedReason means that a new API server would look for the cluster's data under another prefix.
	EtcdPrefixChangedReason = "EtcdPrefixChanged"
	// EtcdVersionSkewReason means that etcd does not support the change from the running version to the image tag in the spec.
	EtcdVersionSkewReason = "EtcdVersionSkew"
	// ReplacementBackoffReason means that new Machines keep turning out to be out of date, so they are replaced at growing intervals.
	ReplacementBackoffReason = "ReplacementBackoff"
)

// Reasons of the EtcdClusterHealthy condition.
const (
	EtcdHealthyReason = "Healthy"
	// EtcdDegradedReason means that etcd has quorum, but not every member or endpoint is well.
	EtcdDegradedReason = "EtcdDegraded"
	// EtcdNoQuorumReason means that no member can serve a linearizable read.
	EtcdNoQuorumReason = "EtcdNoQuorum"
	// EtcdAlarmReason means that a member has raised NOSPACE or CORRUPT.
	EtcdAlarmReason = "EtcdAlarm"
	// EtcdRefusesCertificateReason means that etcd does not accept apiserver-etcd-client.
	EtcdRefusesCertificateReason = "EtcdRefusesCertificate"
	// EtcdUntrustedReason means that etcd's serving certificate fails verification.
	EtcdUntrustedReason = "EtcdUntrusted"
	// EtcdClusterChangedReason means that the endpoints lead to another etcd cluster, or to several.
	EtcdClusterChangedReason = "EtcdClusterChanged"
	// EtcdDataLostReason means that etcd's revision has fallen, so it no longer has what the cluster wrote.
	EtcdDataLostReason = "EtcdDataLost"
	// EtcdAlarmsUnknownReason means that etcd serves reads, but does not let the API server's user see its alarms.
	EtcdAlarmsUnknownReason = "EtcdAlarmsUnknown"
	// EtcdNoRouteReason means that the management cluster cannot reach the external etcd.
	EtcdNoRouteReason = "EtcdNoRoute"
	// EtcdMemberJoiningReason means that a stacked etcd has quorum, and that its newest member has not been seen healthy yet.
	EtcdMemberJoiningReason = "EtcdMemberJoining"
	// EtcdUnknownReason means that etcd could not be inspected.
	EtcdUnknownReason = "EtcdUnknown"
)

// Reasons of the CertificatesExpiring condition.
const (
	CertificatesExpiringReason    = "Expiring"
	CertificatesNotExpiringReason = "NotExpiring"
	// CertificatesUnknownReason means that Trellis cannot tell which certificates a Machine holds.
	CertificatesUnknownReason = "ExpiryUnknown"
)

// Reasons of the EndpointAvailable condition. They appear on Settled too while they hold Machines up.
const (
	// WaitingForAddressReason means that a Service or a gateway has no address yet, or no IP address for HostsFile.
	WaitingForAddressReason = "WaitingForAddress"
	// WaitingForGatewayReason means that the TrellisGateway is missing, is not available, or has no route yet.
	WaitingForGatewayReason = "WaitingForGateway"
	// NamespaceNotAllowedReason means that the TrellisGateway does not let this namespace attach.
	NamespaceNotAllowedReason = "NamespaceNotAllowed"
	// HostTakenReason means that another cluster has the name on the TrellisGateway.
	HostTakenReason = "HostTaken"
	// HostNotAllowedReason means that the name is another namespace's, or that the TrellisGateway has not granted it.
	HostNotAllowedReason = "HostNotAllowed"
	// AddressRefusedReason means that a Machine has an address of the management cluster, to which no traffic is sent.
	AddressRefusedReason = "AddressRefused"
	// KubeconfigRefusedReason means that a kubeconfig Secret names a file or a program, and so is not used.
	KubeconfigRefusedReason = "KubeconfigRefused"
	// EndpointChangedReason means that the endpoint that would be chosen now is not the one that the nodes have.
	EndpointChangedReason = "EndpointChanged"
	// NetworkConflictReason means that an address or a name clashes with the Cluster's network or endpoint.
	NetworkConflictReason = "NetworkConflict"
	// NameNotServedReason means that the certificate which an API server presents lacks a name that clients dial. It holds no Machine up.
	NameNotServedReason = "NameNotServed"
)

// AgentNotReadyReason on AgentAvailable means that some node has no working agent.
const AgentNotReadyReason = "AgentNotReady"

// EndpointStaysBehindReason on Movable means that Trellis blocks clusterctl move, which copies no Service.
const EndpointStaysBehindReason = "EndpointStaysBehind"

// Reasons of a TrellisGateway's conditions, besides WaitingForAddress and those of failed writes.
const (
	// WaitingForPodsReason means that too few of the gateway's Pods are available.
	WaitingForPodsReason = "WaitingForPods"
	// RouteTableFullReason means that a cluster was refused because the route table has no room.
	RouteTableFullReason = "RouteTableFull"
	// InUseReason means that a deleted gateway stays because it has routes.
	InUseReason = "InUse"
	// TLSRoutesNotAcceptedReason means that the TLSRoute kind is missing, or that a Gateway has not accepted a route.
	TLSRoutesNotAcceptedReason = "TLSRoutesNotAccepted"
)

// Reasons of a TrellisControlPlane's Settled condition that have to do with a hosted etcd, or with maintenance.
const (
	// WaitingForEtcdReason means that the TrellisEtcd is missing, or is not ready for clients.
	WaitingForEtcdReason = "WaitingForEtcd"
	// EtcdTakenReason means that the TrellisEtcd serves another control plane, or that an etcd holds another cluster's data.
	EtcdTakenReason = "EtcdTaken"
	// SelfHostedReason means that the TrellisEtcd would run in the very cluster that it stores.
	SelfHostedReason    = "SelfHosted"
	DefragmentingReason = "Defragmenting"
)

// Reasons of the SnapshotCurrent condition.
const (
	SnapshotStoredReason     = "Stored"
	SnapshotFailedReason     = "SnapshotFailed"
	WaitingForSnapshotReason = "WaitingForSnapshot"
	// SnapshotOverdueReason means that a snapshot was due over ten minutes ago, and is not stored yet.
	SnapshotOverdueReason = "SnapshotOverdue"
	// EncryptionUnsetReason means that the settings have neither ageRecipients nor encryption, so nothing is uploaded.
	EncryptionUnsetReason = "EncryptionUnset"
)

// Reasons of a TrellisEtcd's Settled condition, besides those that it shares with a control plane and a gateway.
const (
	ResizingReason             = "Resizing"
	AddingEtcdMemberReason     = "AddingEtcdMember"
	RestartingEtcdMemberReason = "RestartingEtcdMember"
	RestoringReason            = "Restoring"
	// PeerRefusedReason means that the members refuse a Pod's source address, as behind a sidecar.
	PeerRefusedReason = "PeerRefused"
	// ForeignMembersReason means that someone has added a member by hand.
	ForeignMembersReason = "ForeignMembers"
	// ExpansionRefusedReason means that a volume cannot be given spec.storage.size.
	ExpansionRefusedReason = "ExpansionRefused"
	// WaitingForVolumesReason means that a volume has yet to grow.
	WaitingForVolumesReason = "WaitingForVolumes"
	// DataLostReason means that every volume is empty, though etcd has served.
	DataLostReason = "DataLost"
	// SnapshotRefusedReason means that the snapshot to restore cannot be read, decrypted or verified.
	SnapshotRefusedReason = "SnapshotRefused"
	// VolumesExistReason means that the snapshot of spec.restore has been verified, and an earlier TrellisEtcd's volumes are still there.
	VolumesExistReason = "VolumesExist"
)

// Reasons of a control plane's Settled condition, and of a TrellisRecovery's Succeeded condition, during a recovery or a migration.
const (
	RecoveringReason = "Recovering"
	MigratingReason  = "Migrating"
	// MigrationHeldReason means that the spec names another kind of etcd than the cluster has, and that the move cannot begin.
	MigrationHeldReason = "MigrationHeld"
	// WaitingForRestoreReason means that the cluster is frozen until a snapshot has been restored into the user's own etcd.
	WaitingForRestoreReason = "WaitingForRestore"
	// SeedFailedReason means that no Machine has brought the API back, and that Trellis makes no other by itself.
	SeedFailedReason = "SeedFailed"
	// RecoveredReason means that the cluster has settled.
	RecoveredReason = "Recovered"
	// ClusterExistsReason means that a new control plane has found an API server at its endpoint.
	ClusterExistsReason = "ClusterExists"
)

// Reasons of a control plane's Settled condition during a rotation, or a change of spec.encryption.
const (
	RotatingReason = "Rotating"
	// RotationPausedReason means that the stage of spec.rotation.proceedTo is over.
	RotationPausedReason = "RotationPaused"
	// RotationHeldReason means that a rotation cannot begin or go on until a person has mended something.
	RotationHeldReason = "RotationHeld"
	// KeysLostReason means that a Secret with keys, or the record of an open rotation, is gone or damaged.
	KeysLostReason = "KeysLost"
)

// Reasons for which a TrellisRecovery is refused, besides SnapshotRefused and those that hold a new Machine.
const (
	// WrongEtcdClusterIDReason means that spec.lostEtcdClusterID is not the one on record.
	WrongEtcdClusterIDReason = "WrongEtcdClusterID"
	// ClusterAliveReason means that etcd has quorum, or that an API server answers.
	ClusterAliveReason = "ClusterAlive"
	// NoSourceReason means that the data that spec.source asks for is not there.
	NoSourceReason = "NoSource"
	// RequestOutdatedReason means that the request is over an hour old, or that another has taken its place.
	RequestOutdatedReason = "RequestOutdated"
)

// StalledCondition is there, and true, only while the Settled condition has a reason that needs a person. It repeats that reason.
const StalledCondition = "Stalled"

// Reasons for which outdated Machines stay for now.
const (
	// RolloutPausedReason means that spec.rollout.paused is set.
	RolloutPausedReason = "RolloutPaused"
	// OutsideWindowReason means that none of spec.rollout.windows is open.
	OutsideWindowReason = "OutsideWindow"
)

// NoAddressReason means that spec.machineAddresses leaves a Machine none of its addresses.
const NoAddressReason = "NoAddress"
