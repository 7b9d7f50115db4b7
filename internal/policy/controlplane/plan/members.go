package plan

import (
	"fmt"
	"slices"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/quorum"
)

// MemberOf returns a Machine's etcd member. kubeadm names a member after its
// Node; until both exist, only an address ties them.
func (s State) MemberOf(m Machine) (Member, bool) {
	i := slices.IndexFunc(s.Etcd.Members, func(member Member) bool { return m.Node != "" && member.Name == m.Node })
	if i < 0 && !m.Queued {
		i = slices.IndexFunc(s.Etcd.Members, func(member Member) bool {
			claimed := member.Name != "" && s.all().has(func(other Machine) bool { return other.Node == member.Name })
			atAddress := func(address string) bool { return address == member.Name || slices.Contains(member.PeerHosts, address) }
			return !claimed && slices.ContainsFunc(m.Addresses, atAddress)
		})
	}
	if i < 0 {
		return Member{}, false
	}
	return s.Etcd.Members[i], true
}

// lacksMember is false for a queued Machine, which cannot have one.
func (s State) lacksMember(m Machine) bool {
	_, ok := s.MemberOf(m)
	return !ok && !m.Queued
}

func (s State) lacksVote(m Machine) bool {
	member, _ := s.MemberOf(m)
	return member.Learner || s.lacksMember(m)
}

func (s State) machineOf(member Member) (Machine, bool) {
	for _, m := range s.Machines {
		if own, ok := s.MemberOf(m); ok && own.ID == member.ID {
			return m, true
		}
	}
	return Machine{}, false
}

// Strays returns the members that belong to no Machine, as far as can be told.
func (s State) Strays() []Member {
	return slices.DeleteFunc(slices.Clone(s.Etcd.Members), func(member Member) bool {
		_, ok := s.machineOf(member)
		return ok
	})
}

// isDependable leaves out a member whose host is already on its way out, or that nobody accounts for.
func (s State) isDependable(member Member) bool {
	m, ok := s.machineOf(member)
	return ok && member.Healthy && (!m.Deleting || m.HasPreTerminateHook)
}

// hasQuorumWithout reports whether the dependable voters are a majority once the member with this ID has left.
// If that one is not healthy, a connected member counts too. Two joins that left voters without Nodes could else never be undone.
func (s State) hasQuorumWithout(id uint64) bool {
	isRepair := slices.ContainsFunc(s.Etcd.Members, func(member Member) bool { return member.ID == id && !member.Healthy })
	var voters quorum.Voters
	for _, member := range s.Etcd.Members {
		if member.ID != id && !member.Learner {
			member.Healthy = member.Healthy || isRepair && member.Connected
			voters.Add(s.isDependable(member))
		}
	}
	return voters.HaveQuorum()
}

// removeStray removes a member that has no Machine, such as the learner of a failed join.
func removeStray(s State) Step {
	strays := s.Strays()
	// A Machine that is joining may be a stray's owner.
	if s.Etcd.Unfit != nil || len(strays) == 0 || s.live().has(s.lacksMember) {
		return Step{}
	}
	var step Step
	for _, stray := range strays {
		switch {
		case stray.Healthy && (stray.Identified || !s.deleting().has(s.lacksMember)):
			// Its Machine may only be missing here, as halfway through a restore.
			step = wait(cpv1.EtcdDegradedReason,
				"etcd member %s is running but has no Machine. Restore its Machine, or shut its host down so that Trellis removes it.", stray)
		case !stray.Learner && !s.hasQuorumWithout(stray.ID):
			step = quorumAtRisk("member " + stray.String())
		case s.riskToJoins(stray).Do == Wait:
			step = s.riskToJoins(stray)
		default:
			return removeMember(stray, "it has no Machine")
		}
	}
	return step
}

func removeMember(member Member, why string) Step {
	step := act(RemoveMember, cpv1.RemovingEtcdMemberReason, "Removing etcd member %s: %s", member, why)
	step.Member = member.ID
	return step
}

func quorumAtRisk(what string) Step {
	return wait(cpv1.QuorumAtRiskReason, "Without %s, etcd's healthy members would be no majority. Repair the unhealthy members first.", what)
}

// String returns the name, or the ID of a member that has not started.
func (m Member) String() string {
	if m.Name == "" {
		return fmt.Sprintf("%x", m.ID)
	}
	return m.Name
}
