package policy

import (
	"filippo.io/age"
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// WatchEtcd has a target probed in the background, and more often if Eager is set. A nil target ends that.
type WatchEtcd struct {
	Target *probe.Target
	Eager  bool
}

// AddLearner, Promote, MoveLeader and RemoveMember change the etcd that is being watched.
type (
	// AddLearner adds a member that has yet to start.
	AddLearner struct{ PeerURL string }
	// Promote makes a learner a voter.
	Promote struct{ Member uint64 }
	// MoveLeader hands leadership to a member.
	MoveLeader struct{ To uint64 }
	// RemoveMember succeeds if the member is gone already.
	RemoveMember struct{ Member uint64 }
)

// ClaimEtcd lets only one of several new clusters that name the same etcd and prefix go ahead. It is stale for the others.
type ClaimEtcd struct {
	Target           probe.Target
	URL, Seen, Claim string
}

// Bucket is a bucket and the Secret with its credentials.
type Bucket struct {
	Spec   cpv1.Bucket
	Secret *corev1.Secret
}

// StartSnapshot replaces the job that takes one snapshot and then prunes its series.
type StartSnapshot struct {
	Input  world.JobInput
	Target probe.Target
	URL    string
	// History is what etcd must still have when the job's turn comes.
	History    probe.History
	Bucket     Bucket
	Series     snapshotspec.Series
	Needs      snapshotspec.Needs
	Recipients []age.Recipient
	Prune      snapshotspec.Retention
	// SettingsHash, MachinesHash and Version go into the status.
	SettingsHash, MachinesHash, Version string
	// LastErr is that of the last try with these settings, which may name an object that it left behind.
	LastErr error
}

// CancelSnapshot ends that job, and forgets it.
type CancelSnapshot struct{}

// Defragmentation is what to defragment. It is zero for nothing.
type Defragmentation struct {
	// Members are URLs, to be done one after the other.
	Members []string
	// NoSpace means that history is dropped first, and the alarm cleared afterwards.
	NoSpace bool
}

// StartDefragmentation starts a job.
type StartDefragmentation struct {
	Input  world.JobInput
	Target probe.Target
	// Choose decides again when the job's turn has come, on a new report and the list of members, which it asks for only if it needs it.
	Choose func(probe.Report, func(url string) ([]probe.Member, error)) (Defragmentation, error)
	// Names holds what people know each URL by.
	Names map[string]string
	// IfFailed is added to the event of a failure.
	IfFailed string
}

// StartMember gives the launcher of a hosted etcd its order.
type StartMember struct {
	Launcher world.Launcher
	Order    protocol.Order
}

// StartDownload replaces the job that reads a snapshot whole.
type StartDownload struct {
	Input      world.JobInput
	Bucket     Bucket
	Key        string
	Identities []age.Identity
	// SHA256 is what the stored object must have, if it is set.
	SHA256 string
	// To is nil if the snapshot is only checked.
	To *StartMember
}

func (WatchEtcd) isWrite()            {}
func (AddLearner) isWrite()           {}
func (Promote) isWrite()              {}
func (MoveLeader) isWrite()           {}
func (RemoveMember) isWrite()         {}
func (ClaimEtcd) isWrite()            {}
func (StartSnapshot) isWrite()        {}
func (CancelSnapshot) isWrite()       {}
func (StartDefragmentation) isWrite() {}
func (StartMember) isWrite()          {}
func (StartDownload) isWrite()        {}
