package sim

import (
	"slices"

	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// probe returns what etcd answers in a state.
func (w *model) probe(s *state, target probe.Target) *probe.Report {
	if w.external {
		return w.probeExternal(s, target)
	}
	report, hasQuorum := &probe.Report{}, w.hasQuorum(s)
	for _, url := range target.Endpoints {
		endpoint := probe.Endpoint{URL: url, State: probe.Unreachable}
		i := slices.IndexFunc(s.members, func(m member) bool { return assess.MemberURL(m.host) == url })
		switch {
		case i < 0 || !s.runs(s.members[i]) || s.partitioned:
		case !hasQuorum:
			// A port-forward that is open outlasts the quorum.
			endpoint.State = probe.NoQuorum
		case w.apiIsUp(s):
			own := s.members[i]
			endpoint = probe.Endpoint{URL: url, State: probe.Healthy, ClusterID: w.dataCluster, MemberID: own.id, LeaderID: s.leader, Bloated: own.bloated, Version: "3.6.5"}
			report.Members = s.listMembers(target)
			if s.alarm {
				endpoint.Alarms = []string{probe.NoSpace}
			}
		}
		report.Endpoints = append(report.Endpoints, endpoint)
	}
	return report
}

func (s *state) listMembers(target probe.Target) (listed []probe.Member) {
	for _, m := range s.members {
		member := probe.Member{ID: m.id, IsLearner: m.learner, PeerHosts: []string{m.address}}
		// A member that is down may be stalled, and keep its connections.
		isProbed, host := slices.Contains(target.Endpoints, assess.MemberURL(m.host)), s.machineOrNone(m.host)
		member.Connected = !m.learner && (s.runs(m) && !isProbed || isProbed && host.memberDown && !host.off)
		if m.named {
			member.Name = m.host
		}
		listed = append(listed, member)
	}
	return listed
}

func (w *model) probeExternal(s *state, target probe.Target) *probe.Report {
	report := &probe.Report{}
	for _, url := range target.Endpoints {
		endpoint := probe.Endpoint{URL: url, State: probe.Healthy, ClusterID: clusterAt(endpointsOf(target.Endpoints))}
		switch {
		case w.blind:
			endpoint.State, endpoint.ClusterID = probe.Unreachable, 0
		case target.Client.Leaf().Subject.CommonName == "refused":
			endpoint.State, endpoint.ClusterID = probe.Refused, 0
		case s.etcdDown:
			endpoint.State = probe.NoQuorum
		case s.alarm:
			endpoint.Alarms = []string{probe.NoSpace}
		}
		report.Endpoints = append(report.Endpoints, endpoint)
	}
	if s.endpointDown {
		report.Endpoints = append(report.Endpoints, probe.Endpoint{State: probe.Down})
	}
	if w.answers(s) {
		report.Indirect = probe.Ready
	}
	return report
}
