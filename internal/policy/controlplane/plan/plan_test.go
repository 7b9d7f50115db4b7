package plan

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/reasons"
)

// stacked builds a state from words such as "a+old+leader", one for each Machine.
func stacked(replicas int, machines string, edits ...func(*State)) State {
	s := State{Replicas: replicas, MaxSurge: 1, Initialized: true, ClusterInitialized: true, APIServerAnswers: true, Now: time.Unix(1000, 0)}
	for i, word := range strings.Fields(machines) {
		traits := strings.Split(word, "+")
		is := func(trait string) bool { return slices.Contains(traits, trait) }
		m := Machine{
			Name: traits[0], Node: traits[0], FailureDomain: traits[0][:1], Stacked: true, Created: time.Unix(int64(i), 0), HasPreTerminateHook: true,
			Serving: !is("dead") && !is("joining") && !is("sick"), Outdated: is("old"), Failed: is("failed"), Marked: is("marked"),
			Deleting: is("draining") || is("drained"), Drained: is("drained"),
		}
		m.Queued, m.QueuedUntil, m.HasHost = is("queued"), s.Now.Add(time.Hour), !is("hostless")
		switch {
		case is("voting") || is("learning"):
			m.Node, m.Serving, m.Addresses = "", false, []string{m.Name}
			s.Etcd.Members = append(s.Etcd.Members, Member{ID: uint64(i + 1), PeerHosts: m.Addresses, Learner: is("learning"), Connected: is("voting") && !is("dead")})
		case is("joining") || m.Queued:
			m.Node, m.Serving = "", false
		case !is("removed"):
			s.Etcd.Members = append(s.Etcd.Members, Member{ID: uint64(i + 1), Name: m.Name, Healthy: !is("dead"), Leader: is("leader")})
		}
		s.Machines = append(s.Machines, m)
	}
	for _, edit := range edits {
		edit(&s)
	}
	return s
}

func external(s *State) {
	s.Etcd.External, s.Etcd.Members = true, nil
	for i := range s.Machines {
		s.Machines[i].Stacked = false
	}
}

func blind(s *State)       { s.Etcd.NoRoute = true }
func unfit(s *State)       { s.Etcd.Unfit = &reasons.Explanation{Reason: "Unfit"} }
func fresh(s *State)       { s.Initialized, s.ClusterInitialized, s.APIServerAnswers = false, false, false }
func backingOff(s *State)  { s.ReplaceAfter = s.Now.Add(time.Minute) }
func drifted(s *State)     { s.Drift = []string{"kubernetesVersion"} }
func domains(s *State)     { s.FailureDomains = []string{"a", "b", "c"} }
func withLearner(s *State) { s.Etcd.Members = append(s.Etcd.Members, Member{ID: 9, Learner: true}) }

func gated(s *State) { s.Gate = &reasons.Explanation{Reason: cpv1.OutsideWindowReason} }

func queueing(s *State) { s.CanQueue = true }
func early(s *State)    { s.CanQueue, s.ProvisionsEarly = true, true }

func surging(n int) func(*State) { return func(s *State) { s.MaxSurge = n } }

func retried(count int, limit int32) func(*State) {
	return func(s *State) {
		s.Machines[0].Replaces = &Remediation{Time: s.Now.Add(-time.Minute), RetryCount: count}
		s.Limits = RemediationLimits{MaxRetry: &limit, MinHealthyPeriod: time.Hour}
	}
}

func summary(step Step) string {
	switch step.Do {
	case None:
		return "nothing"
	case Wait:
		return step.Reason
	case Init, Join:
		return fmt.Sprintf("%s %q", map[Action]string{Init: "init", Join: "join"}[step.Do], step.FailureDomains)
	case MoveLeader, RemoveMember:
		return fmt.Sprint(map[Action]string{MoveLeader: "lead ", RemoveMember: "remove "}[step.Do], step.Member)
	default:
		return map[Action]string{Admit: "admit ", Delete: "delete ", Remediate: "remediate ", Release: "release ", AlignKubeadmConfig: "align"}[step.Do] + step.Machine
	}
}

func TestNext(t *testing.T) {
	for _, tc := range []struct {
		rule  string
		state State
		want  string
	}{
		{"rests", stacked(3, "a b c"), "nothing"},
		{"starts with one Machine", stacked(3, "", fresh, external, domains), `init ["a"]`},
		{"waits for init", stacked(3, "a+joining", fresh), cpv1.WaitingForInitializationReason},
		{"retries an outdated init", stacked(3, "a+joining+old", fresh), "delete a"},
		{"backs off from that", stacked(3, "a+joining+old", fresh, backingOff), cpv1.ReplacementBackoffReason},
		{"but not from a remediation", stacked(3, "a+joining+old+failed", fresh, backingOff), "remediate a"},
		{"keeps an init that may have succeeded unseen", stacked(3, "a+old", fresh), cpv1.NoAPIServerReason},
		{"holds init for an unfit external etcd", stacked(1, "", fresh, external, unfit), "Unfit"},
		{"never inits again", stacked(1, "", func(s *State) { s.APIServerAnswers = false }), cpv1.NoAPIServerReason},
		{"joins only when the Cluster knows of init", stacked(3, "a", func(s *State) { s.ClusterInitialized = false }), cpv1.WaitingForClusterReason},
		{"joins a stacked etcd one by one", stacked(3, "a", domains), `join ["b"]`},
		{"and waits for each", stacked(3, "a b+joining"), cpv1.WaitingForMachinesReason},
		{"joins an external etcd at once", stacked(3, "a", external, domains), `join ["b" "c"]`},
		{"aligns kubeadm-config first", stacked(3, "a", drifted), "align"},
		{"but not under a join", stacked(3, "a b+joining", drifted, external), cpv1.WaitingForMachinesReason},
		{"after dropping an outdated join", stacked(1, "a b+joining+old", drifted), "delete b"},

		{"asks for the joining hosts together", stacked(3, "a", domains, queueing), `join ["b" "c"]`},
		{"once the first member is healthy", stacked(3, "a+sick", queueing), `join ["" ""]`},
		{"or for all before init", stacked(3, "", fresh, domains, early), `init ["a" "b" "c"]`},
		{"and keeps those when init is tried again", stacked(3, "b+queued c+queued", fresh, domains, early), `init ["a"]`},
		{"admits none before init", stacked(3, "a+joining b+queued", fresh, early), cpv1.WaitingForInitializationReason},
		{"nor beside a learner", stacked(3, "a b+learning c+queued", queueing), cpv1.WaitingForMachinesReason},
		{"but as soon as that votes", stacked(3, "a b+voting c+queued", queueing), "admit c"},
		{"unless nobody hears from it", stacked(3, "a b+voting+dead c+queued", queueing), cpv1.EtcdDegradedReason},
		{"admits to an external etcd beside a join", stacked(3, "a b+joining c+queued", external), "admit c"},
		{"aligns kubeadm-config under a queue", stacked(3, "a b+queued c+queued", drifted), "align"},
		{"drops a queued Machine that has failed its check", stacked(3, "a b+joining c+queued+failed"), "delete c"},
		{"undoes two joins that left no Node", stacked(3, "a b+voting+old c+voting+old"), "delete b"},
		{"and one whose member no address ties to it", stacked(1, "a b+voting+old", func(s *State) { s.Machines[1].Addresses = nil }), "delete b"},
		{"surges a stacked etcd up to replicas", stacked(3, "a+old b+old c+old", queueing, surging(3)), `join ["" "" ""]`},
		{"but by one if no host can wait", stacked(3, "a+old b+old c+old", surging(3)), `join [""]`},
		{"drains the old together", stacked(3, "a+old+draining b+old c+old d e f", queueing, surging(3)), "delete b"},
		{"and keeps their members during a join", stacked(3, "a+old+drained b+old c+old d e+learning f+queued", queueing, surging(3)), cpv1.WaitingForMachinesReason},
		{"frees the host that a join may need", stacked(3, "a+old+drained b+old c+old d+joining+hostless"), "remove 1"},
		{"keeps a majority of tried members in a rollout", stacked(3, "a+old b+old c+old d+voting e+voting f+queued", queueing, surging(3)), cpv1.WaitingForMachinesReason},
		{"which one healthy new member gives", stacked(3, "a+old b+old c+old d+sick e+voting f+queued", queueing, surging(3)), "admit f"},
		{"removes no stray before a learner has started", stacked(3, "a b c+learning", func(s *State) { s.Etcd.Members = append(s.Etcd.Members, Member{ID: 9, Name: "gone"}) }), cpv1.WaitingForMachinesReason},
		{"keeps no member for a join that has failed", stacked(3, "a+old+drained b+old c+old d e+learning+failed", queueing, surging(3)), "remove 1"},

		{"surges", stacked(3, "a+old b+old c+old"), `join [""]`},
		{"surges up to replicas", stacked(3, "a+old b+old c+old", external, surging(3)), `join ["" "" ""]`},
		{"surges by one without a route", stacked(3, "a+old b+old c+old", external, blind, surging(3)), `join [""]`},
		{"deletes first without surge", stacked(3, "a+old b+old c+old", surging(0)), "delete a"},
		{"waits for the new Machine", stacked(1, "a+old b+sick"), cpv1.WaitingForMachinesReason},
		{"rolls nothing on an unfit etcd", stacked(1, "a+old b", external, unfit), "Unfit"},
		{"drops the marked", stacked(1, "a+old b c+marked"), "delete c"},
		{"then the outdated and unhealthy", stacked(3, "a+old b+old+sick c d"), "delete b"},
		{"but not before its successor serves", stacked(3, "a+old b+old+sick c+old d+joining"), cpv1.WaitingForMachinesReason},
		{"unless its member is in the successor's way", stacked(3, "a+old b+old+dead c+old d+joining"), "delete b"},
		{"then from the fullest domain", stacked(3, "a b1 b2 c", domains), "delete b1"},
		{"then, of those made together, the first to have joined", stacked(1, "a b c", func(s *State) {
			for i, joined := range []int64{30, 10, 20} {
				s.Machines[i].Created, s.Machines[i].Registered = time.Unix(0, 0), time.Unix(joined, 0)
			}
		}), "delete b"},

		{"starts no replacement behind the gate", stacked(3, "a+old b+old c+old", gated, drifted, func(s *State) { s.IsDriftAnEdit = true }), cpv1.OutsideWindowReason},
		{"but repairs kubeadm-config", stacked(3, "a+old b+old c+old", gated, drifted), "align"},
		{"nor without surge", stacked(3, "a+old b+old c+old", gated, surging(0)), cpv1.OutsideWindowReason},
		{"but finishes the one under way", stacked(3, "a+old b+old c+old d", gated), "delete a"},
		{"also without surge", stacked(3, "b+old c+old", gated, surging(0)), `join [""]`},
		{"after aligning kubeadm-config", stacked(3, "b+old c+old", gated, drifted), "align"},
		{"and remediates", stacked(3, "a+old b+old c+old+dead+failed", gated), "remediate c"},
		{"rests there with nothing to replace", stacked(3, "a b c", gated), "nothing"},

		{"drains first", stacked(1, "a+draining b"), cpv1.WaitingForMachineDeletionReason},
		{"then moves leadership to a current Machine", stacked(3, "a+drained+leader b c+old"), "lead 2"},
		{"then removes the member", stacked(1, "a+drained b"), "remove 1"},
		{"then releases the host", stacked(1, "a+drained+removed b"), "release a"},
		{"releases no host whose member it cannot see", stacked(1, "a+drained b", external, func(s *State) { s.Machines[0].Stacked = true }), cpv1.EtcdUnknownReason},
		{"keeps quorum", stacked(3, "a+drained b c+dead"), cpv1.QuorumAtRiskReason},
		{"and repairs what holds a deletion", stacked(3, "a+drained b c+dead+failed"), "remediate c"},
		{"holds the last Machine and replaces it", stacked(1, "a+drained"), `join [""]`},
		{"lets a broken Machine go before a held one", stacked(1, "a+drained b+drained+sick", external), "release b"},
		{"spares a joining Machine's learner", stacked(3, "a b+joining", withLearner), cpv1.WaitingForMachinesReason},
		{"keeps a running member that is not the leaving Machine's", stacked(1, "a b+joining+draining", func(s *State) {
			s.Etcd.Members = append(s.Etcd.Members, Member{ID: 9, Name: "other", Healthy: true, Identified: true})
		}), cpv1.EtcdDegradedReason},
		{"removes a learner that has no Machine", stacked(3, "a", withLearner), "remove 9"},

		{"remediates the most broken", stacked(3, "a+failed b+failed+dead c"), "remediate b"},
		{"with external etcd too", stacked(2, "a b+failed+dead", external), "remediate b"},
		{"but not the only Machine", stacked(1, "a+failed"), cpv1.LastAPIServerReason},
		{"nor at the cost of quorum", stacked(3, "a+failed b+dead c"), cpv1.QuorumAtRiskReason},
		{"retries within the limit", stacked(3, "a+failed b c", retried(0, 1)), "remediate a"},
		{"and no further", stacked(3, "a+failed b c", retried(1, 1)), cpv1.RemediationLimitReason},
	} {
		if got := summary(Next(tc.state)); got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.rule, got, tc.want)
		}
	}
}
