package recovery

import (
	"cmp"
	"slices"
	"strconv"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// leastBump is how far a restored etcd must be beyond the frozen one, whose revision still rises as leases expire.
const leastBump = 1_000_000

func needsBothEtcds(a *assess.Assessment) (needs world.Reads) {
	r := a.Record.Operation.Recovery
	if r.To == nil {
		return needs
	}
	if needs = needsSource(a); needs.IsZero() && r.Restorer == record.ByUser && copySurvey(a) == nil {
		needs.Recovery.Survey = new(usersEtcd(a))
	}
	return needs
}

// usersEtcd follows the spec, so that its endpoints and certificates can still be corrected.
func usersEtcd(a *assess.Assessment) probe.Target {
	return destinationTarget(a, cmp.Or(a.Recovery.Wanted, a.Record.Operation.Recovery.To))
}

func copySurvey(a *assess.Assessment) *probe.Report { return a.Recovery.Survey(usersEtcd(a)) }

// usersCopy returns a member of the user's etcd once every endpoint has the frozen data, and else what is wrong.
func usersCopy(a *assess.Assessment) (member probe.Endpoint, problem string) {
	o := a.Record.Operation
	for i, e := range copySurvey(a).Endpoints {
		switch {
		case e.State != probe.Healthy:
			return member, e.Describe(e.URL)
		case e.ClusterID == a.Record.EtcdClusterID || i > 0 && e.ClusterID != member.ClusterID:
			return member, e.URL + " does not belong to one new etcd cluster"
		case !e.HasKey || e.Claim != markOf(o):
			return member, e.URL + " does not hold that snapshot's data"
		case e.Revision < o.Recovery.Snapshot.Revision+leastBump:
			return member, e.URL + " was restored without --bump-revision"
		}
		member = e
	}
	if member.ClusterID == 0 {
		return member, "it has no endpoint"
	}
	return member, ""
}

// thawCopy clears the alarm that has come with the snapshot. Trellis's own launcher leaves it out.
func thawCopy(a *assess.Assessment) policy.Step {
	if a.Record.Operation.Recovery.Restorer != record.ByUser || abortCause(a) != "" {
		return policy.Step{}
	}
	if member, problem := usersCopy(a); problem == "" && slices.Contains(copySurvey(a).Alarms(), probe.NoSpace) {
		return policy.Do("Letting the restored etcd take writes", policy.Thaw{Member: policy.Member{Target: usersEtcd(a), URL: member.URL}})
	}
	return policy.Step{}
}

// restoredID returns the cluster ID of the restored etcd, or else what is waited for.
func restoredID(a *assess.Assessment) (uint64, *reasons.Explanation) {
	r := a.Record.Operation.Recovery
	if r.Restorer == record.ByUser {
		member, problem := usersCopy(a)
		if problem != "" {
			return 0, reasons.Explain(cpv1.WaitingForRestoreReason,
				"The API takes no writes. Restore the snapshot %s into your etcd, with --bump-revision 1000000000 and --mark-compacted, or take the change of the spec back. Now: %s.",
				r.Snapshot.Key, problem).Recheck(pollPeriod)
		}
		return member.ClusterID, nil
	}
	e := a.Hosted.Object
	if r.To != nil {
		e = a.Recovery.Destination
	}
	if e == nil {
		return 0, waiting(a, "TrellisEtcd %s is gone. Create it again.", r.HostedEtcd)
	}
	id, _ := strconv.ParseUint(e.Status.ClusterID, 16, 64)
	if e.Status.VolumeGeneration != r.Since.Unix() || id == 0 || !conditions.IsTrue(e, clusterv1.AvailableCondition) {
		return 0, waiting(a, "TrellisEtcd %s is restoring the snapshot. %s", e.Name, conditions.GetMessage(e, cpv1.SettledCondition))
	}
	return id, nil
}

func awaitRestore(a *assess.Assessment) *reasons.Explanation {
	if a.Record.Operation.Recovery.To != nil && abortCause(a) != "" {
		return nil
	}
	_, why := restoredID(a)
	return why
}

func leaveRestore(a *assess.Assessment, r *record.Record) []policy.Write {
	if o := &r.Operation.Recovery; o.To != nil {
		if writes := abort(a, r); len(writes) > 0 {
			return writes
		}
		o.To = a.Recovery.Wanted
	}
	id, _ := restoredID(a)
	accept(a, r, id)
	return nil
}
