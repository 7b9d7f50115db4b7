package policy

import (
	"filippo.io/age"

	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Member is one endpoint of an etcd.
type Member struct {
	Target probe.Target
	URL    string
}

// StartCopy replaces the job that makes a snapshot ready for a restore, with one that stores a member's data. It prunes nothing.
type StartCopy struct {
	Input      world.JobInput
	From       Member
	Bucket     Bucket
	Series     snapshotspec.Series
	Needs      snapshotspec.Needs
	Recipients []age.Recipient
	Marks      snapshotspec.Marks
	// Freeze is nil unless etcd is to take no more writes first.
	Freeze *probe.Freeze
}

// StartVerification replaces that job with one that reads a stored snapshot whole.
type StartVerification struct {
	Input  world.JobInput
	Bucket Bucket
	// Key is empty for the newest snapshot that Series may restore.
	Key        string
	Series     snapshotspec.Series
	Identities []age.Identity
	Marks      snapshotspec.Marks
}

// ForgetRecoveryJob ends that job, and drops its result.
type ForgetRecoveryJob struct{}

// Thaw clears the NOSPACE alarm.
type Thaw struct{ Member }

func (StartCopy) isWrite()         {}
func (StartVerification) isWrite() {}
func (ForgetRecoveryJob) isWrite() {}
func (Thaw) isWrite()              {}
