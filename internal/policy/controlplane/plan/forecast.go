package plan

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/capi-trellis/trellis/util/reasons"
)

// maxForecast is well above the steps of replacing 99 Machines.
const maxForecast = 1000

// Forecast returns the steps that Next takes from here on, if each goes well. A wait is
// among them, and is followed by the steps that come once its cause is gone.
func Forecast(s State) []Step {
	s.Machines, s.Etcd.Members = slices.Clone(s.Machines), slices.Clone(s.Etcd.Members)
	for i := range s.Machines {
		s.Machines[i].Drained, s.Machines[i].StillInEndpoints = true, false
	}
	var steps []Step
	for len(steps) < maxForecast {
		step := Next(s)
		// A wait that outlasts mending, such as for a version that is too far off, is the end.
		if step.Do == None || step.Do == Wait && len(steps) > 0 && steps[len(steps)-1].Explanation == step.Explanation {
			break
		}
		steps = append(steps, step)
		s.Now = s.Now.Add(time.Second)
		s.applyStep(step, len(steps))
	}
	return steps
}

// applyStep gives a step its effect. serial is different for each.
func (s *State) applyStep(step Step, serial int) {
	switch step.Do {
	case Wait:
		s.clearBlocker(step.Explanation)
	case Init, Join:
		for i, domain := range step.FailureDomains {
			s.Machines = append(s.Machines, Machine{
				Name: fmt.Sprintf("(new %d.%d)", serial, i), FailureDomain: domain, Version: s.Version, Created: s.Now, Stacked: !s.Etcd.External, HasPreTerminateHook: true, Drained: true,
			})
			s.join(len(s.Machines) - 1)
		}
		s.Pending = nil
	case Admit:
		s.join(slices.IndexFunc(s.Machines, func(m Machine) bool { return m.Name == step.Machine }))
	case Delete, Remediate:
		s.Machines[slices.IndexFunc(s.Machines, func(m Machine) bool { return m.Name == step.Machine })].Deleting = true
		s.Pending = cmp.Or(step.Remediation, s.Pending)
	case MoveLeader:
		for i, member := range s.Etcd.Members {
			s.Etcd.Members[i].Leader = member.ID == step.Member
		}
	case RemoveMember, Release:
		s.Etcd.Members = slices.DeleteFunc(s.Etcd.Members, func(m Member) bool { return step.Do == RemoveMember && m.ID == step.Member })
		s.Machines = s.all().where(func(m Machine) bool { return m.Name != step.Machine })
	case AlignKubeadmConfig:
		s.Drift = nil
	default:
	}
}

// clearBlocker takes one cause for waiting away, so that the next one shows.
func (s *State) clearBlocker(cause reasons.Explanation) {
	for _, blocker := range []**reasons.Explanation{&s.BlocksAll, &s.BlocksMachines, &s.Etcd.Unfit, &s.Etcd.BlocksJoins, &s.Gate} {
		if *blocker != nil && **blocker == cause {
			*blocker = nil
			return
		}
	}
	s.Limits, s.ReplaceAfter = RemediationLimits{}, time.Time{}
	s.Machines = s.all().where(func(m Machine) bool { return !m.Deleting || m.HasPreTerminateHook })
	for i := range s.Machines {
		s.join(i)
	}
	s.Etcd.Members = slices.DeleteFunc(slices.Clone(s.Etcd.Members), func(member Member) bool {
		_, owned := s.machineOf(member)
		return !owned
	})
}

// join makes a Machine a healthy part of the cluster.
func (s *State) join(i int) {
	m := &s.Machines[i]
	m.Serving, m.APIServerUnresponsive, m.Queued, m.Unsigned = true, false, false, false
	if m.Node == "" {
		m.Node = m.Name
	}
	s.Initialized, s.ClusterInitialized, s.APIServerAnswers = true, true, true
	if !m.Stacked {
		return
	}
	member, known := s.MemberOf(*m)
	for !known {
		member.ID++
		known = !slices.ContainsFunc(s.Etcd.Members, func(other Member) bool { return other.ID == member.ID })
	}
	member.Name, member.Healthy, member.Learner = m.Node, true, false
	s.Etcd.Members = append(slices.DeleteFunc(s.Etcd.Members, func(other Member) bool { return other.ID == member.ID }), member)
}
