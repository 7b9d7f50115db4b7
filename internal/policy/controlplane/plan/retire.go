package plan

import (
	"cmp"
	"slices"
	"time"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/quorum"
)

// retire sees deleting Machines out, whoever deleted them: after the drain it
// moves leadership, removes the member, and only then lets the host go.
func retire(s State) Step {
	deleting := s.deleting()
	if len(deleting) == 0 {
		return Step{}
	}
	// Those that etcd can best spare go first.
	slices.SortStableFunc(deleting, func(a, b Machine) int { return preferring(s.isUnhealthy, a, b) })
	if step := quorum.First(deleting, s.retireOne); !step.IsNone() {
		return step
	}
	return awaitDeletion(deleting)
}

func (s State) retireOne(m Machine) Step {
	member, hasMember := s.MemberOf(m)
	if m.HasPreTerminateHook && !m.Drained || !m.HasPreTerminateHook && !hasMember {
		return Step{}
	}
	if risk := s.riskOfLosing(m); risk.Do == Wait {
		return risk
	}
	switch risk := s.riskToJoins(member); {
	case m.StillInEndpoints:
		return Step{}
	case !hasMember:
		return release(m)
	case risk.Do == Wait:
		return risk
	case member.Leader:
		return s.moveLeader(m)
	}
	step := removeMember(member, "Machine "+m.Name+" is being deleted")
	if m.HasPreTerminateHook {
		step.Machine = m.Name
	}
	return step
}

// riskOfLosing returns a wait if the cluster cannot spare a Machine now, and else no step.
func (s State) riskOfLosing(m Machine) Step {
	// A deleting Machine that the hook still holds counts as a survivor, but only when the one to remove is unhealthy.
	others := s.all().without(m).where(func(other Machine) bool { return !other.Deleting || other.HasPreTerminateHook && s.isUnhealthy(m) })
	member, hasMember := s.MemberOf(m)
	neverServed := !hasJoined(m) && s.all().has(hasJoined)
	if s.Etcd.Unfit != nil && (m.Stacked || !neverServed) {
		return waitFor(s.Etcd.Unfit)
	}
	// A stacked node's API server is of no use without its own member.
	cannotServe := neverServed || m.Stacked && !hasMember && len(s.Strays()) == 0
	if !cannotServe && !others.has(s.isHealthy) {
		return wait(cpv1.LastAPIServerReason, "Machine %s stays until another control-plane Machine is healthy.", m.Name)
	}
	switch {
	case !m.Stacked, member.Learner:
	case len(s.Etcd.Members) == 0:
		return wait(cpv1.EtcdUnknownReason, "Machine %s has an etcd member, but the spec names another etcd, so that member is not known. Restore the spec.", m.Name)
	case hasMember && !s.hasQuorumWithout(member.ID):
		return quorumAtRisk("Machine " + m.Name)
	case !hasMember && len(s.Strays()) > 0 && !s.hasQuorumWithout(0):
		// A stray may be this Machine's, and would die with it while it still votes.
		return quorumAtRisk("Machine " + m.Name)
	}
	return Step{}
}

// IsNeeded reports whether the cluster cannot spare a Machine now.
func (s State) IsNeeded(m Machine) bool { return s.riskOfLosing(m).Do == Wait }

// isStuck reports whether a deleted Machine is held because it is needed.
// What would free it, a repair or a new Machine, must not wait for it in turn.
func (s State) isStuck(m Machine) bool {
	return m.Deleting && m.HasPreTerminateHook && m.Drained && s.IsNeeded(m)
}

// leaving returns the deleted Machines that are not stuck.
func (s State) leaving() machines {
	return s.deleting().where(func(m Machine) bool { return !s.isStuck(m) })
}

// moveLeader picks the member that will stay longest.
func (s State) moveLeader(from Machine) Step {
	heirs := s.all().without(from).where(func(m Machine) bool { return s.isHealthy(m) && (!m.Deleting || m.HasPreTerminateHook) })
	if len(heirs) == 0 {
		return wait(cpv1.LastAPIServerReason, "Machine %s leads etcd, and stays until another control-plane Machine is healthy.", from.Name)
	}
	heir := slices.MinFunc(heirs, func(a, b Machine) int {
		return cmp.Or(preferring(isStaying, a, b), preferring(isCurrent, a, b), b.Created.Compare(a.Created), cmp.Compare(a.Name, b.Name))
	})
	member, _ := s.MemberOf(heir)
	step := act(MoveLeader, cpv1.MovingEtcdLeaderReason, "Moving etcd leadership from Machine %s to Machine %s", from.Name, heir.Name)
	step.Member = member.ID
	return step
}

func release(m Machine) Step {
	step := act(Release, cpv1.DeletingMachineReason, "Releasing the host of Machine %s", m.Name)
	step.Machine = m.Name
	return step
}

func (s State) deleteMachine(m Machine, why string) Step {
	if m.Outdated && s.Now.Before(s.ReplaceAfter) {
		step := wait(cpv1.ReplacementBackoffReason,
			"New Machines keep turning out to be out of date, so Machine %s is not replaced before %s. Its UpToDate condition says what differs. "+
				"Stop whatever keeps changing that; any edit of the spec ends this wait.", m.Name, s.ReplaceAfter.UTC().Format(time.RFC3339))
		step.RecheckAfter = s.ReplaceAfter.Sub(s.Now)
		return step
	}
	step := act(Delete, cpv1.DeletingMachineReason, "Deleting Machine %s: %s", m.Name, why)
	step.Machine = m.Name
	return step
}

func awaitDeletion(deleting machines) Step {
	return wait(cpv1.WaitingForMachineDeletionReason, "Waiting for %s to be deleted. A Machine's Deleting condition says what holds it.", deleting)
}

// preferring sorts the Machines that pass a test first.
func preferring(test func(Machine) bool, a, b Machine) int {
	switch {
	case test(a) == test(b):
		return 0
	case test(a):
		return -1
	default:
		return 1
	}
}
