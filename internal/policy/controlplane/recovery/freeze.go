package recovery

import (
	"fmt"
	"path"
	"slices"

	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// freezeTries is how often the snapshot of a frozen etcd is tried before the cluster is given its writes back.
const freezeTries = 2

func markKey(a *assess.Assessment) string {
	return path.Join(bootstrap.EtcdPrefix(&a.ControlPlane.Spec.KubeadmConfigSpec), "trellis-migration")
}

// markOf is the last write before the freeze. An etcd that has it has all the others.
func markOf(o record.Operation) string { return fmt.Sprint(o.ID, "/", o.Recovery.Since.Unix()) }

func needsSource(a *assess.Assessment) (needs world.Reads) {
	if target := DirectTarget(a); !a.State.Etcd.External && a.Recovery.Survey(target) == nil {
		needs.Recovery.Survey = &target
	}
	return needs
}

// source is a member of the etcd that a migration leaves.
type source struct {
	policy.Member
	isFrozen bool
}

// sourceOf prefers the direct route, because a virtual IP that needs a lease goes with the freeze, and port-forwards with it.
func sourceOf(a *assess.Assessment) (source, bool) {
	target := DirectTarget(a)
	report := a.Recovery.Survey(target)
	if _, isDirect := maintain.SnapshotSource(ptr.Deref(report, probe.Report{})); !isDirect && a.Etcd != nil {
		target, report = *a.EtcdTarget, a.Etcd
	}
	member, found := maintain.SnapshotSource(ptr.Deref(report, probe.Report{}))
	if !found || member.ClusterID != a.Record.EtcdClusterID {
		return source{}, false
	}
	return source{Member: policy.Member{Target: target, URL: member.URL}, isFrozen: slices.Contains(report.Alarms(), probe.NoSpace)}, true
}

// abortCause says why a migration that has a frozen copy, or has failed to get one, does not go on. It returns "" if it does.
func abortCause(a *assess.Assessment) string {
	from, isSeen := sourceOf(a)
	switch wanted, o := a.Recovery.Wanted, a.Record.Operation; {
	case wanted == nil || wanted.Place() != o.Recovery.To.Place():
		return "the spec has changed"
	case o.Stage == record.FreezeStage && !hasCopyJob(a):
		return ""
	case o.Stage == record.FreezeStage && a.Recovery.Job.Err != nil:
		if a.Recovery.Job.Failures < freezeTries {
			return ""
		}
		return a.Recovery.Job.Err.Error()
	case isSeen && !from.isFrozen:
		return "etcd's NOSPACE alarm has been cleared, so the snapshot may lack writes"
	}
	return ""
}

func hasCopyJob(a *assess.Assessment) bool {
	return a.Recovery.Job.Settings == markOf(a.Record.Operation)
}

func freeze(a *assess.Assessment) policy.Step {
	job, bucket := a.Recovery.Job, desired.Bucket(a)
	from, isSeen := sourceOf(a)
	settings, err := snapshotspec.Parse(a.ControlPlane.Spec.Etcd.Maintenance.Snapshots, bucket.Secret)
	if !isSeen || err != nil || hasCopyJob(a) && (job.Running || job.Err == nil) || abortCause(a) != "" {
		return policy.Step{}
	}
	how := &probe.Freeze{Key: markKey(a), Mark: markOf(a.Record.Operation)}
	if a.State.Etcd.External && !a.IsHosted() {
		how.OnlyUnder = path.Dir(how.Key) + "/"
	}
	return policy.Do("Freezing etcd, and taking a snapshot", policy.StartCopy{
		Input: world.JobInput{Settings: how.Mark}, From: from.Member, Freeze: how, Bucket: bucket, Series: desired.Series(a),
		Needs: a.DataNeeds(), Recipients: settings.Recipients, Marks: Marks(a),
	})
}

// awaitFrozenCopy lets a job end even if the migration is off, or its alarm could come after the thaw.
func awaitFrozenCopy(a *assess.Assessment) *reasons.Explanation {
	switch job := a.Recovery.Job; {
	case hasCopyJob(a) && job.Running:
		return waiting(a, "etcd takes no writes, and its snapshot is being stored.")
	case abortCause(a) != "":
		return nil
	case !hasCopyJob(a) || job.Err != nil:
		return waiting(a, "Waiting for a member of etcd that serves, and for usable settings of snapshots. To stop, take the change of the spec back.")
	}
	return nil
}

func leaveFreeze(a *assess.Assessment, r *record.Record) []policy.Write {
	if writes := abort(a, r); len(writes) > 0 {
		return writes
	}
	r.Operation.Recovery.Snapshot = a.Recovery.Ready.Snapshot
	return keepFileKey(a, r)
}

func abort(a *assess.Assessment, r *record.Record) []policy.Write {
	cause := abortCause(a)
	if cause == "" {
		return nil
	}
	r.Operation.Recovery.Aborted = condition.Shorten(cause, 1024)
	return []policy.Write{warning(reasons.Explain(cpv1.MigrationHeldReason, "The migration to %s is given up: %s.", r.Operation.Recovery.To.Place(), cause))}
}

func thawSource(a *assess.Assessment) policy.Step {
	if from, _ := sourceOf(a); from.isFrozen {
		return policy.Do("Letting etcd take writes again", policy.Thaw{Member: from.Member})
	}
	return policy.Step{}
}

func awaitThaw(a *assess.Assessment) *reasons.Explanation {
	if _, isSeen := sourceOf(a); !isSeen {
		return waiting(a, "The migration is given up, and etcd may still take no writes. Waiting for a member that serves, to clear its NOSPACE alarm.")
	}
	return nil
}
