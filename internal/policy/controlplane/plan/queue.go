package plan

import (
	"cmp"
	"slices"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// dismiss deletes a queued Machine that is not to join. Its host has never been part of the cluster.
func dismiss(s State) Step {
	for _, m := range slices.Backward(s.live().where(isQueued)) {
		why := s.caseAgainst(m)
		if why == "" {
			continue
		}
		if blocker := s.blocker(); blocker != nil {
			return waitFor(blocker)
		}
		return s.deleteMachine(m, why)
	}
	return Step{}
}

// caseAgainst says why a queued Machine is not to join, or returns "".
func (s State) caseAgainst(m Machine) string {
	current := s.live().where(isCurrent)
	// Before kubeadm init, one place is kept for the Machine that runs it.
	places := s.Replicas - len(current.where(isLetIn))
	if !s.Initialized {
		places = s.Replicas - 1
	}
	switch {
	case m.Outdated:
		return "it is out of date and has not joined"
	case m.Failed:
		return "its health check has failed while it waited to join"
	case !s.Now.Before(m.QueuedUntil):
		return "its kubeadm may have given up waiting to join"
	case len(current.where(isQueued)) > places:
		return "there are more Machines than replicas"
	}
	return ""
}

// admit lets the next queued Machine join.
func admit(s State) Step {
	if unsigned := s.live().where(isCurrent).where(func(m Machine) bool { return m.Unsigned }); len(unsigned) > 0 {
		return admitMachine(unsigned[0])
	}
	queue := s.live().where(func(m Machine) bool { return m.Queued && s.caseAgainst(m) == "" })
	if len(queue) == 0 {
		return Step{}
	}
	m := slices.MinFunc(queue, func(a, b Machine) int {
		return cmp.Or(preferring(func(m Machine) bool { return m.HasHost }, a, b), a.Created.Compare(b.Created), cmp.Compare(a.Name, b.Name))
	})
	if hold := s.joinHold(); hold.Do == Wait {
		return hold
	}
	if risk := s.riskOfAdmitting(); m.Stacked && risk.Do == Wait {
		return risk
	}
	return admitMachine(m)
}

func admitMachine(m Machine) Step {
	step := act(Admit, cpv1.AdmittingMachineReason, "Letting Machine %s join", m.Name)
	step.Machine = m.Name
	return step
}

// riskOfAdmitting requires that every Machine which has been let in has a member that votes. The rest of its node need not be up yet.
func (s State) riskOfAdmitting() Step {
	// A host that is on its way out may still add a learner, or its API server may still be sent the join's requests.
	isUnsettling := func(m Machine) bool { return isLetIn(m) && (!m.HasPreTerminateHook || isJoining(m) || s.lacksVote(m)) }
	if going := s.deleting().where(isUnsettling); len(going) > 0 {
		return awaitDeletion(going)
	}
	if step := s.awaitMachines(s.live().where(s.lacksVote)); step.Do == Wait {
		return step
	}
	for _, member := range s.Etcd.Members {
		if !s.isPresent(member) {
			return awaitMember(member)
		}
	}
	// The new Machines of a rollout may all have one fault, which must leave the others a majority.
	untried := s.live().where(isLetIn).where(func(m Machine) bool {
		member, _ := s.MemberOf(m)
		return !member.Healthy
	})
	if s.all().has(isOutdated) && 2*(len(untried)+1) >= len(s.Etcd.Members)+1 {
		return s.awaitMachines(untried)
	}
	return Step{}
}

// isPresent takes the word of the other members for a new one, which cannot be probed before its Node has registered.
func (s State) isPresent(member Member) bool {
	m, ok := s.machineOf(member)
	return s.isDependable(member) || ok && member.Connected && isWanted(m)
}

// riskToJoins keeps a voter in place during a join. A learner starts with the list of members from when
// it was added, and can never start once that list has changed. etcd adds none while a voter is down.
func (s State) riskToJoins(leaving Member) Step {
	hasUnstarted := slices.ContainsFunc(s.Etcd.Members, func(member Member) bool { return member.Name == "" })
	// A Machine without a host may be waiting for the very one that is leaving.
	joining := s.all().where(func(m Machine) bool {
		return isWanted(m) && isJoining(m) && s.lacksVote(m) && (m.HasHost || hasUnstarted)
	})
	isAnyDown := slices.ContainsFunc(s.Etcd.Members, func(member Member) bool { return !member.Learner && !member.Healthy && !member.Connected })
	if len(joining) == 0 || leaving.Learner || isAnyDown && !hasUnstarted {
		return Step{}
	}
	return wait(cpv1.WaitingForMachinesReason,
		"etcd member %s is removed once %s has joined. If kubeadm has failed, read the host's bootstrap log, then delete the Machine to try again.", leaving, joining)
}
