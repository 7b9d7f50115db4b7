package maintain

import (
	"fmt"
	"time"

	"github.com/robfig/cron/v3"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

const (
	// grace is how long a snapshot that is due may take before it counts as overdue.
	grace = 10 * time.Minute
	// A failed snapshot is tried again after a wait that doubles from the first of these to the second.
	firstSnapshotRetry   = time.Minute
	longestSnapshotRetry = time.Hour
)

// Snapshots is all that the decision about the next snapshot goes by.
type Snapshots struct {
	Now      time.Time
	Schedule cron.Schedule
	// Input identifies today's settings and credentials.
	Input world.JobInput
	// Last is when the newest snapshot that fits today's settings was begun, or zero.
	Last time.Time
	// NotBefore makes one due from that time on, unless the last is as new. It may be zero.
	NotBefore time.Time
	Job       world.Job

	// Refusal is why no snapshot may be taken, not even one that is under way.
	Refusal *reasons.Explanation
	// Fault is why none could be taken with these settings and their Secret.
	Fault error
	// Waiting means that one that is due must wait for something that ends by itself.
	Waiting bool
	// NoSource means that no etcd member could give one.
	NoSource bool
}

// SnapshotDecision is what to do about snapshots, and what to say.
type SnapshotDecision struct {
	Start, Cancel bool
	// Explanation is that of the SnapshotCurrent condition, which is true for the reason Stored.
	reasons.Explanation
	// Recheck is when time alone changes the decision, or zero.
	Recheck time.Duration
}

// NextSnapshot starts one when the schedule comes round, when there is none for today's settings, when one is asked for, or to try a failed one again.
func NextSnapshot(s Snapshots) SnapshotDecision {
	if s.Refusal != nil {
		return SnapshotDecision{Cancel: true, Explanation: *s.Refusal}
	}
	var d SnapshotDecision
	if s.Job.Settings != s.Input.Settings {
		// What it stores may be for a recipient or a bucket that the user no longer trusts.
		d.Cancel, s.Job = s.Job.Running, world.Job{}
	}
	due, startAt := s.due(), s.startAt()
	isDue := !s.Job.Running && !s.Now.Before(startAt)
	d.Start = isDue && s.Fault == nil && !s.Waiting && !s.NoSource
	switch {
	case s.Fault != nil:
		d.Reason, d.Message = cpv1.SnapshotFailedReason, fmt.Sprintf("No snapshot can be taken: %s.", s.Fault)
	case isDue && s.NoSource && !s.Waiting:
		d.Reason, d.Message = cpv1.SnapshotFailedReason, "A snapshot is due, but no member of the cluster's etcd serves the manager. See the EtcdClusterHealthy condition."
	case s.Job.Err != nil:
		d.Reason, d.Message = cpv1.SnapshotFailedReason, fmt.Sprintf("The last snapshot did not go well: %s.", s.Job.Err)
	case s.Last.IsZero():
		d.Reason, d.Message = cpv1.WaitingForSnapshotReason, "Waiting for the first snapshot with these settings."
	case !s.Now.Before(due.Add(grace)):
		d.Reason, d.Message = cpv1.SnapshotOverdueReason, fmt.Sprintf(
			"The snapshot that was due at %s is not stored yet. It may be slow, or be waiting for other clusters' snapshots or for a defragmentation.", due.UTC().Format(time.RFC3339))
	default:
		d.Reason = cpv1.SnapshotStoredReason
	}
	d.Recheck = policy.Soonest(startAt.Sub(s.Now), due.Add(grace).Sub(s.Now))
	return d
}

// due returns the zero time if there is no snapshot yet.
func (s Snapshots) due() time.Time {
	if s.Last.IsZero() {
		return time.Time{}
	}
	next := s.Schedule.Next(s.Last)
	if s.NotBefore.After(s.Last) && s.NotBefore.Before(next) {
		return s.NotBefore
	}
	return next
}

// startAt heeds new credentials only after a failure, since a Secret with a session token changes all the time.
func (s Snapshots) startAt() time.Time {
	due := s.due()
	if s.Job.Err == nil || s.Job.Credentials != s.Input.Credentials {
		return due
	}
	retry := s.Job.RetryAt(firstSnapshotRetry, longestSnapshotRetry)
	if next := s.Schedule.Next(s.Job.Ended); next.Before(retry) {
		retry = next
	}
	// A snapshot that was stored, and whose pruning failed, is not repeated.
	if due.After(retry) {
		return due
	}
	return retry
}
