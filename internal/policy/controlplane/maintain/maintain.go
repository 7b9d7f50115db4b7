// Package maintain decides when to defragment etcd or to take a snapshot, and on which member. It does no I/O.
package maintain

import (
	"cmp"
	"slices"
	"time"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// Bloat returns the thresholds, which are zero if Trellis is not to defragment. It only reads a user's own etcd unless asked.
func Bloat(s *cpv1.Settings) probe.Bloat {
	d := s.Etcd.Maintenance.Defragment
	if ours := s.IsStacked() || s.Etcd.Ref.Name != ""; d.Policy == cpv1.NeverDefragment || d.Policy == "" && !ours {
		return probe.Bloat{}
	}
	return probe.Bloat{Percent: cmp.Or(d.FreePercent, 50), Bytes: int64(cmp.Or(d.MinFreeMebibytes, 100)) << 20}
}

// safeMembers is how many it takes for the API to go on while one of them stalls.
const safeMembers = 3

// MayDefragmentBloat reports whether members may be defragmented for their size alone. Unless the user has asked
// for it, that needs members to spare, and no version that defragmenting is known to corrupt.
func MayDefragmentBloat(policy cpv1.DefragmentPolicy, report probe.Report) bool {
	members := leaderLast(report)
	return policy == cpv1.AutomaticDefragment ||
		len(members) >= safeMembers && !slices.ContainsFunc(members, func(e probe.Endpoint) bool { return !probe.DefragmentsSafely(e.Version) })
}

const (
	// defragmentPause lets a member's clients catch up before the next one stalls.
	defragmentPause = 5 * time.Second
	// defragmentRetry is the first wait after a failure, and the wait after clearing NOSPACE, which a full database raises again at once.
	defragmentRetry        = 5 * time.Minute
	longestDefragmentRetry = time.Hour
	// DefragmentTries is how many failures in a row end defragmentation for size. Each try stalls a member, and a kubelet may kill it halfway.
	DefragmentTries = 3
)

// DefragmentAt returns when the next defragmentation may start, and false if it is given up. clearedNoSpace is about the last job.
func DefragmentAt(next policy.Defragmentation, last world.Job, clearedNoSpace bool) (time.Time, bool) {
	switch {
	case last.Err != nil:
		return last.RetryAt(defragmentRetry, longestDefragmentRetry), next.NoSpace || last.Failures < DefragmentTries
	case clearedNoSpace && next.NoSpace:
		return last.Ended.Add(defragmentRetry), true
	default:
		return last.Ended.Add(defragmentPause), true
	}
}

// NextDefragmentation takes one member at a time, so that a rollout never waits for more. atRest
// says that nothing else is under way. NOSPACE waits neither for that nor for a member that is
// down, since nothing can be repaired until it is cleared.
func NextDefragmentation(report probe.Report, atRest bool) policy.Defragmentation {
	members, alarms := leaderLast(report), report.Alarms()
	degraded := slices.ContainsFunc(report.Endpoints, func(e probe.Endpoint) bool { return e.State != probe.Healthy })
	if slices.Contains(alarms, probe.Corrupt) || degraded && len(alarms) == 0 {
		return policy.Defragmentation{}
	}
	next := policy.Defragmentation{NoSpace: len(alarms) > 0}
	for _, e := range members {
		if next.NoSpace || atRest && e.Bloated && len(next.Members) == 0 {
			next.Members = append(next.Members, e.URL)
		}
	}
	return next
}

// Unseen names the voters that no healthy endpoint leads to, as behind a load balancer.
func Unseen(report probe.Report, members []probe.Member) (names []string) {
	for _, m := range members {
		if !m.IsLearner && !slices.ContainsFunc(report.Endpoints, func(e probe.Endpoint) bool { return e.State == probe.Healthy && e.MemberID == m.ID }) {
			names = append(names, m.Name)
		}
	}
	return names
}

// SnapshotSource spares the leader. It returns false if no member is sure to be current.
func SnapshotSource(report probe.Report) (probe.Endpoint, bool) {
	if members := leaderLast(report); len(members) > 0 && !slices.Contains(report.Alarms(), probe.Corrupt) {
		return members[0], true
	}
	return probe.Endpoint{}, false
}

// leaderLast returns one healthy endpoint for each member.
func leaderLast(report probe.Report) []probe.Endpoint {
	var followers, leaders []probe.Endpoint
	seen := map[uint64]bool{}
	for _, e := range report.Endpoints {
		switch {
		case e.State != probe.Healthy || seen[e.MemberID]:
			continue
		case e.MemberID == e.LeaderID:
			leaders = append(leaders, e)
		default:
			followers = append(followers, e)
		}
		seen[e.MemberID] = true
	}
	return append(followers, leaders...)
}
