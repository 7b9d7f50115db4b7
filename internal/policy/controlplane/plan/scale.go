package plan

import (
	"cmp"
	"slices"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// bounds returns the fewest and the most Machines to have.
func (s State) bounds() (floor, ceiling int) {
	surge := s.MaxSurge
	switch {
	case !s.all().has(isOutdated), s.Gate != nil:
		return s.Replicas, s.Replicas
	case s.Etcd.NoRoute:
		// A certificate that nobody has tried may cost one spare Machine and no more.
		surge = 1
	case !s.Etcd.External && !s.CanQueue:
		surge = min(surge, 1)
	}
	if surge == 0 {
		return s.Replicas - 1, s.Replicas
	}
	return s.Replicas, s.Replicas + surge
}

// grow creates Machines, to scale up or to replace outdated ones.
func grow(s State) Step {
	_, ceiling := s.bounds()
	count := min(s.Replicas-len(s.live().where(isCurrent)), ceiling-len(s.live())-len(s.leaving()))
	// When every Machine has been deleted, the hook holds them until there is a new one.
	// So it is after a restore that knows none of them, even if a rollout has used up the surge.
	rescue := len(s.live()) == 0
	if !s.live().has(func(m Machine) bool { return !m.Unregistered }) {
		count = max(min(count, len(s.live())), 1)
	}
	if count <= 0 {
		return Step{}
	}
	switch hold := s.joinHold(); {
	case hold.Do == Wait:
		return hold
	case !s.ClusterInitialized:
		return wait(cpv1.WaitingForClusterReason, "Waiting for the Cluster's ControlPlaneInitialized condition, without which a new Machine would run kubeadm init.")
	}
	if !s.Etcd.External {
		risk := s.riskOfAddingMember(rescue)
		if !s.CanQueue {
			count = 1
		} else if len(s.Machines) == 1 && count > 1 && s.all().has(isWanted) && s.all().has(isLetIn) {
			// The first join, like the later ones, needs only the member before it. The Pods beside that take 20 seconds more to be ready.
			risk = s.riskOfAdmitting()
		}
		if risk.Do == Wait {
			return risk
		}
	}
	step := act(Join, cpv1.CreatingMachineReason, "Creating a Machine")
	if count > 1 {
		step = act(Join, cpv1.CreatingMachineReason, "Creating %d Machines", count)
	}
	step.FailureDomains, step.Queues, step.Remediation = s.emptiestDomains(count), !s.Etcd.External, s.Pending
	return step
}

// riskOfAddingMember requires a whole etcd, no join under way and an empty queue. An outdated
// Machine's other components may be broken, since the new one may be the cure.
func (s State) riskOfAddingMember(rescue bool) Step {
	if leaving := s.leaving(); len(leaving) > 0 && !rescue || s.deleting().has(isJoining) {
		return awaitDeletion(s.deleting())
	}
	if step := s.awaitMachines(s.live().where(func(m Machine) bool { return isCurrent(m) || s.lacksMember(m) })); step.Do == Wait {
		return step
	}
	for _, member := range s.Etcd.Members {
		if !s.isDependable(member) {
			return awaitMember(member)
		}
	}
	return Step{}
}

func awaitMember(member Member) Step {
	return wait(cpv1.EtcdDegradedReason, "Waiting for etcd member %s, because etcd takes a new member only when all are healthy. Repair it, or delete its Machine.", member)
}

// shrink deletes a Machine that is outdated or one too many.
func shrink(s State) Step {
	floor, _ := s.bounds()
	live := s.live()
	if len(live) <= floor || len(live) <= s.Replicas && !live.has(isOutdated) {
		return Step{}
	}
	blocker := s.blocker()
	if len(live) <= s.Replicas {
		blocker = s.joinBlocker()
	}
	if blocker != nil {
		return waitFor(blocker)
	}
	m, why := s.victim(), "there are more Machines than replicas"
	if m.Outdated {
		why = "it is out of date"
	}
	rest := live.without(m)
	if s.isHealthy(m) && len(rest.where(s.isHealthy)) < floor {
		return s.awaitMachines(rest)
	}
	// An unhealthy Machine may be in a passing restart, so it too waits for its successor, unless its member keeps that from joining.
	if member, _ := s.MemberOf(m); m.Outdated && s.isUnhealthy(m) && (!m.Stacked || member.Healthy) {
		if step := s.awaitMachines(rest.where(isCurrent)); step.Do == Wait {
			return step
		}
	}
	return s.safely(m, s.deleteMachine(m, why))
}

// discardUnjoined deletes an outdated Machine that never joined, so that it cannot join with a newer kubeadm-config.
func discardUnjoined(s State) Step {
	unjoined := s.live().where(isJoining).where(isOutdated)
	if len(unjoined) == 0 || !s.all().has(hasJoined) {
		return Step{}
	}
	if blocker := s.blocker(); blocker != nil {
		return waitFor(blocker)
	}
	return s.safely(unjoined[0], s.deleteMachine(unjoined[0], "it is out of date and has not joined"))
}

// safely returns step, which deletes m, if the cluster can spare m.
func (s State) safely(m Machine, step Step) Step {
	deleting, atOnce := s.deleting(), 1
	if s.isUnhealthy(m) {
		deleting = s.leaving()
	} else if m.Outdated && !m.Failed {
		// Their successors serve, so they drain together. retire takes their members out in turn.
		atOnce = max(s.MaxSurge, 1)
	}
	if len(deleting) >= atOnce && m.Stacked {
		return awaitDeletion(deleting)
	}
	// A stray may be the member of a join that left no Node. removeStray takes it out once that Machine is deleted, and the hook holds the host until then.
	canShedStray := isJoining(m) && s.lacksMember(m) && slices.ContainsFunc(s.Strays(), func(stray Member) bool { return !stray.Healthy && s.hasQuorumWithout(stray.ID) })
	if risk := s.riskOfLosing(m); risk.Do == Wait && (risk.Reason != cpv1.QuorumAtRiskReason || !canShedStray) {
		return risk
	}
	return step
}

// victim follows the user's mark, then prefers the outdated, the unhealthy,
// a failure domain that is gone, the fullest one, and the oldest Machine.
func (s State) victim() Machine {
	live := s.live()
	marked := func(m Machine) bool { return m.Marked }
	misplaced := func(m Machine) bool {
		return len(s.FailureDomains) > 0 && !slices.Contains(s.FailureDomains, m.FailureDomain)
	}
	return slices.MinFunc(live, func(a, b Machine) int {
		return cmp.Or(
			preferring(marked, a, b),
			preferring(isOutdated, a, b),
			preferring(isQueued, a, b),
			preferring(isJoining, a, b),
			preferring(s.isUnhealthy, a, b),
			preferring(misplaced, a, b),
			live.countIn(b.FailureDomain)-live.countIn(a.FailureDomain),
			a.Created.Compare(b.Created),
			// Of Machines made together, the first Node has gathered the Pods, and so takes longest to drain.
			a.Registered.Compare(b.Registered),
			cmp.Compare(a.Name, b.Name))
	})
}

// EmptiestDomain places one Machine.
func (s State) EmptiestDomain() string { return s.emptiestDomains(1)[0] }

// emptiestDomains places count Machines, going by the current ones first, since the others will leave.
func (s State) emptiestDomains(count int) []string {
	domains := make([]string, count)
	if len(s.FailureDomains) == 0 {
		return domains
	}
	placed := s.live()
	for i := range domains {
		current := placed.where(isCurrent)
		domains[i] = slices.MinFunc(s.FailureDomains, func(a, b string) int {
			return cmp.Or(current.countIn(a)-current.countIn(b), placed.countIn(a)-placed.countIn(b), cmp.Compare(a, b))
		})
		placed = append(placed, Machine{FailureDomain: domains[i]})
	}
	return domains
}

func (ms machines) countIn(domain string) int {
	return len(ms.where(func(m Machine) bool { return m.FailureDomain == domain }))
}
