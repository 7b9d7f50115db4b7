package sim

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

func (r *run) startSnapshot(w policy.StartSnapshot) {
	r.log("TRELLIS: starting a snapshot")
	r.require(!r.process.defragmentation.Running, 3, "a snapshot starts during a defragmentation")
	r.require(w.Series.ClusterID == r.dataCluster || !r.initialized, 4, "a snapshot is filed under another etcd")
	r.require(!r.external || clusterAt(endpointsOf(w.Target.Endpoints)) == r.dataCluster, 4, "a snapshot is taken of another etcd")
	r.process.taking, r.process.snapshot = w, world.Job{JobInput: w.Input, Running: true}
}

func (r *run) startDefragmentation(w policy.StartDefragmentation) {
	r.log("TRELLIS: starting a defragmentation")
	r.require(!r.external, 4, "a user's own etcd is defragmented unasked")
	r.require(!r.process.snapshot.Running, 3, "a defragmentation starts during a snapshot")
	r.require(r.alarm || r.count(func(m *machine) bool { return m.isJoining() || m.deleting && m.hooked }) == 0, 3, "a member is defragmented for its size during a rollout")
	r.process.defragmenting, r.process.defragmentation = w, world.Job{JobInput: w.Input, Running: true}
}

// endJobs gives each running job a chance to end.
func (w *model) endJobs() {
	p := &w.process
	if p.snapshot.Running && w.chance(0.3) {
		w.end(&p.snapshot, "the snapshot", w.hasQuorum(w.state) && !w.partitioned)
		if p.snapshot.Err == nil {
			w.snapshots++
			p.stored = cpv1.SnapshotStatus{Key: p.taking.Series.Key(w.now, false), Time: metav1.NewTime(w.now), SettingsHash: p.taking.SettingsHash, MachinesHash: p.taking.MachinesHash, Version: p.taking.Version}
		}
	}
	if p.defragmentation.Running && w.chance(0.3) {
		w.end(&p.defragmentation, "the defragmentation", w.defragment(p.defragmenting))
	}
}

func (w *model) end(job *world.Job, what string, succeeds bool) {
	job.Running, job.Ended = false, w.now
	if !succeeds {
		job.Err, job.Failures = errFault, job.Failures+1
	}
	w.log("%s ends: %v", what, job.Err)
}

// defragment has the job choose again, as it does when its turn has come.
func (w *model) defragment(job policy.StartDefragmentation) (succeeds bool) {
	report := w.probe(w.state, job.Target)
	next, err := job.Choose(*report, func(string) ([]probe.Member, error) { return report.Members, nil })
	if err != nil || len(next.Members) == 0 {
		return err == nil
	}
	running := 0
	for i, m := range w.members {
		if w.runs(m) && !m.learner {
			running++
		}
		w.members[i].bloated = m.bloated && !slices.Contains(next.Members, assess.MemberURL(m.host))
	}
	w.require(next.NoSpace || len(next.Members) == 1 && running >= 3 && running == len(w.members), 3, "a member is stalled that etcd cannot spare")
	w.alarm = w.alarm && !next.NoSpace
	return true
}
