package sim

import (
	"fmt"
	"slices"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
)

// change is a write that changes a Machine, an etcd member or kubeadm-config.
type change struct {
	do               plan.Action
	message, machine string
	member           uint64
	// isQueued and isRendered are about a Machine that is being created.
	isQueued, isRendered bool
}

// violation ends a run.
type violation string

// require judges by the model's truth, never by what Trellis believes. The numbers are those of docs/architecture.md.
func (w *model) require(holds bool, invariant int, format string, args ...any) {
	if !holds {
		panic(violation(fmt.Sprintf("invariant %d: %s", invariant, fmt.Sprintf(format, args...))))
	}
}

// margins is what the cluster has left once the released hosts are gone.
type margins struct {
	quorum bool
	// servers counts the API servers, and staying those whose Machine is not being deleted.
	// One that turns ready, or whose Node comes back, during a pass is not yet staying: Trellis cannot know, and the hook holds it.
	servers, staying int
}

func (w *model) margins() margins {
	return margins{
		quorum:  w.external || w.majority(func(m member) bool { return w.runs(m) && !w.machine(m.host).isReleased() }),
		servers: w.count(func(m *machine) bool { return w.serves(w.state, m) && !m.isReleased() }),
		staying: w.count(w.isStaying),
	}
}

func (w *model) checkAfter(before margins, step change) {
	if after := w.margins(); w.initialized {
		w.require(after.quorum || !before.quorum, 1, "%q loses etcd's quorum", step.message)
		w.require(after.servers > 0 || before.servers == 0, 1, "%q loses the last API server", step.message)
		w.require(w.count(w.works) > 0 || before.staying == 0, 1, "%q deletes the Machine of the last API server", step.message)
	}
}

func (w *model) checkBefore(read *state, seen *world.Workload, step change) {
	w.require(seen != nil || !w.initialized, 2, "%q is decided with no API server in sight", step.message)
	w.require(!w.process.defragmentation.Running, 3, "%q during a defragmentation", step.message)
	w.require(w.count(func(m *machine) bool { return m.ownerless && !m.lost }) == 0, 2, "%q while a Machine is not yet adopted", step.message)
	w.require(step.do != plan.Release || !w.initialized || !w.machineOrNone(step.machine).listed, 1, "%q while the endpoint leads to it", step.message)
	if step.do == plan.Init || step.do == plan.Join {
		w.checkCreation(step)
	}
	if step.do == plan.Admit {
		w.checkAdmission(w.machineOrNone(step.machine))
	}
	if step.do == plan.Delete && w.initialized {
		w.checkFloor(w.machineOrNone(step.machine))
	}
	if step.do == plan.AlignKubeadmConfig {
		w.require(w.count((*machine).isJoining) == 0 || w.count(func(m *machine) bool { return m.phase >= registered && !m.lost }) == 0, 2,
			"kubeadm-config changes while a Machine joins")
	}
	if w.external {
		w.checkExternal(step)
	} else {
		w.checkMembership(read, seen, step)
	}
}

func (w *model) works(m *machine) bool {
	return w.serves(w.state, m) && m.phase == ready && !m.deleting
}

func (w *model) isStaying(m *machine) bool {
	return w.works(m) && m.readyAt.Before(w.now) && m.returnedAt.Before(w.now) && !m.looksSick()
}

// checkFloor requires that a working Machine goes only once the spec's number of others work, or those that are to stay all do.
func (w *model) checkFloor(victim *machine) {
	floor := w.replicas
	if w.surge == 0 && !w.blind {
		floor--
	}
	if !w.works(victim) || !victim.readyAt.Before(w.now) {
		return
	}
	unproven := w.count(func(m *machine) bool {
		return m != victim && m.config == w.target() && m.phase < ready && m.client == w.client && !m.deleting
	})
	excused := victim.looksSick() && (unproven == 0 || victim.config == w.target())
	w.require(w.count(w.works)-1 >= floor || excused, 1, "%s is deleted before its successor works", victim.name)
	atOnce := 1
	if victim.config != w.target() {
		atOnce = max(w.surge, 1)
	}
	w.require(w.external || victim.looksSick() || w.count(func(m *machine) bool { return m.deleting && m.hooked }) < atOnce, 3,
		"%s is deleted while others are leaving", victim.name)
}

func (w *model) checkCreation(step change) {
	w.require(step.do == plan.Join || !w.initialized && w.count(func(m *machine) bool { return !m.isQueued() }) == 0, 2, "a second Machine is created for kubeadm init")
	w.require(step.do == plan.Init || w.clusterInitialized || step.isRendered, 2, "a Machine is created that would be rendered for kubeadm init")
	w.require(w.ca != absent && (w.firstCA == absent || w.ca == w.firstCA), 2, "a Machine is created with another CA")
	w.require(!step.isQueued || w.discovery != byOwnToken, 3, "a Machine is queued whose token is the user's")
	if step.do == plan.Join && !step.isQueued {
		w.require(w.initialized, 2, "a Machine may join while kubeadm init may be tried again")
		w.require(w.isAligned(), 2,
			"a Machine is created that would join with another kubeadm-config")
	}
	w.require(w.count(func(m *machine) bool {
		return m.phase >= registered && m.nodeRef && !m.lost && w.config.minor-m.config.minor > 1
	}) == 0, 1,
		"a Machine is created two minor versions ahead")
	surge := w.surge
	if w.blind {
		surge = 1
	} else if !w.external && w.discovery == byOwnToken {
		surge = min(surge, 1)
	}
	staying := w.count(func(m *machine) bool { return !m.deleting && !m.lost })
	w.require(staying+1 <= w.replicas+surge, 4, "%q exceeds the surge", step.message)
}

func (w *model) checkExternal(step change) {
	w.require(step.do != plan.MoveLeader && step.do != plan.RemoveMember, 4, "an external etcd is changed")
	if step.do == plan.Release || w.blind && !w.initialized {
		return
	}
	w.require(!w.etcdDown && !w.alarm, 4, "%q while etcd is unfit", step.message)
	w.require(!w.endpointDown || step.do != plan.Init && step.do != plan.Join && step.do != plan.Admit, 4, "%q, which kubeadm would refuse for a dead endpoint", step.message)
	w.require(w.blind || w.client != refusedClient, 4, "%q while etcd refuses the certificate", step.message)
	w.require(w.client == w.source, 4, "%q while the certificate's source is broken", step.message)
	w.require(!w.initialized || clusterAt(w.config.endpoints) == w.dataCluster, 4, "%q towards another etcd", step.message)
}

func (w *model) checkMembership(read *state, seen *world.Workload, step change) {
	if !w.initialized {
		return
	}
	w.require(!w.alarm, 3, "%q while etcd has an alarm", step.message)
	switch step.do {
	case plan.Join, plan.Admit:
		if step.isQueued {
			return
		}
		w.require(step.do == plan.Join || w.count(func(m *machine) bool {
			return m.deleting && !m.isQueued() && m.phase >= provisioned && m.phase < voting
		}) == 0, 3,
			"a Machine is admitted while a deleted one may still add a learner")
		w.require(w.count(func(m *machine) bool { return m.isJoining() && m.phase < voting }) == 0, 3, "two Machines join at once")
		w.require(!slices.ContainsFunc(w.members, func(m member) bool { return !m.learner && !w.runs(m) }), 3, "a Machine is let in that etcd would not take")
	case plan.RemoveMember:
		i := slices.IndexFunc(w.members, func(m member) bool { return m.id == step.member })
		if i < 0 {
			return
		}
		removed := w.members[i]
		w.checkLearners(read, removed)
		host := w.machine(removed.host)
		if host != nil && host.lost && !w.runs(removed) {
			return
		}
		w.require(host == nil || host.deleting, 3, "the member of %s is removed, and its Machine is staying", removed.host)
		w.require(host == nil || host.drained || host.phase < ready || !host.readyAt.Before(w.now), 3, "the member of %s is removed before the drain", removed.host)
		// Only the leader itself can hand over, and it is reached through its Node.
		w.require(removed.id != w.leader || !w.runs(removed) || seen.Node(removed.host) == nil || w.justElected, 3, "the leader is removed")
	case plan.Release:
		own := w.memberOf(step.machine)
		w.require(own == nil || own.learner, 3, "%s is released while its member votes", step.machine)
	default:
	}
}

func (w *model) isAligned() bool {
	wanted := w.specFor(w.target(), false)
	return w.kubeadmConfig == wanted.rendered || len(remember(w.alignments, alignmentKey{live: w.kubeadmConfig, rendered: wanted.rendered}, func() bootstrap.Alignment {
		return must(wanted.generator.Align(w.kubeadmConfig, wanted.rendered, bootstrap.Past{}))
	}).Drift) == 0
}
