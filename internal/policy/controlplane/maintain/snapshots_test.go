package maintain

import (
	"errors"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

func TestNextSnapshot(t *testing.T) {
	midnight := time.Date(2026, time.January, 2, 0, 0, 0, 0, time.UTC)
	input, refreshed, moved := world.JobInput{Settings: "s", Credentials: "c"}, world.JobInput{Settings: "s", Credentials: "old"}, world.JobInput{Settings: "old"}
	daily, err := snapshotspec.ParseSchedule("@daily")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	failed := func(in world.JobInput, failures int) world.Job {
		return world.Job{JobInput: in, Ended: midnight, Err: errors.New("refused"), Failures: failures}
	}
	type want struct {
		start, cancel bool
		reason        string
	}
	const stored, failure, overdue = cpv1.SnapshotStoredReason, cpv1.SnapshotFailedReason, cpv1.SnapshotOverdueReason
	for name, tc := range map[string]struct {
		at   time.Duration
		s    Snapshots
		want want
	}{
		"not due":                          {-time.Hour, Snapshots{}, want{reason: stored}},
		"due":                              {0, Snapshots{}, want{start: true, reason: stored}},
		"new credentials after a success":  {-time.Hour, Snapshots{Job: world.Job{JobInput: refreshed}}, want{reason: stored}},
		"new credentials during an upload": {time.Minute, Snapshots{Job: world.Job{JobInput: refreshed, Running: true}}, want{reason: stored}},
		"new credentials after a failure":  {time.Second, Snapshots{Job: failed(refreshed, 9)}, want{start: true, reason: failure}},
		"new settings during an upload":    {0, Snapshots{Job: world.Job{JobInput: moved, Running: true}}, want{true, true, stored}},
		"slow":                             {grace, Snapshots{Job: world.Job{JobInput: input, Running: true}}, want{reason: overdue}},
		"behind a defragmentation":         {grace, Snapshots{Waiting: true}, want{reason: overdue}},
		"no member":                        {0, Snapshots{NoSource: true}, want{reason: failure}},
		"no Secret":                        {-time.Hour, Snapshots{Fault: errors.New("none")}, want{reason: failure}},
		"the first retry":                  {time.Minute, Snapshots{Job: failed(input, 1)}, want{start: true, reason: failure}},
		"too soon for the fourth":          {7 * time.Minute, Snapshots{Job: failed(input, 4)}, want{reason: failure}},
		"the fourth":                       {8 * time.Minute, Snapshots{Job: failed(input, 4)}, want{start: true, reason: failure}},
		"the longest wait":                 {time.Hour, Snapshots{Job: failed(input, 99)}, want{start: true, reason: failure}},
		"refused":                          {0, Snapshots{Refusal: &reasons.Explanation{Reason: "Lost"}}, want{cancel: true, reason: "Lost"}},
	} {
		s := tc.s
		s.Now, s.Schedule, s.Input, s.Last = midnight.Add(tc.at), daily, input, midnight.AddDate(0, 0, -1)
		d := NextSnapshot(s)
		NewWithT(t).Expect(want{d.Start, d.Cancel, d.Reason}).To(Equal(tc.want), name)
	}
}
