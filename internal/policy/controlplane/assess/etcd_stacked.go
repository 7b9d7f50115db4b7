package assess

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// joinTime is how long a new Node's member may take to become healthy.
const joinTime = 2 * time.Minute

// MemberURL returns the endpoint by which a Node's etcd member is probed, through a port-forward to its Pod.
func MemberURL(node string) string { return "https://" + world.PodName("etcd", node) + ":2379" }

func (a *Assessment) judgeStackedEtcd() {
	var lines []string
	degraded, joining := false, false
	if a.Etcd != nil {
		a.State.Etcd.Members = a.members()
		a.markConnected()
	}
	for _, stray := range a.State.Strays() {
		lines, degraded = append(lines, "Member "+stray.String()+" has no Machine"), true
	}
	for i, m := range a.State.Machines {
		condition := a.memberCondition(m)
		condition.Type = kcpv1.KubeadmControlPlaneMachineEtcdMemberHealthyCondition
		a.Machines[i].Report.Member = &condition
		_, hasMember := a.State.MemberOf(m)
		if condition.Status != metav1.ConditionTrue && (hasMember || m.Node != "" && !m.Deleting) {
			lines = append(lines, "Machine "+m.Name+": "+condition.Message)
			if a.isJoiningEtcd(m) {
				joining = true
			} else {
				degraded = true
			}
		}
	}
	a.conclude(a.stackedVerdict(degraded, joining), lines)
}

// isJoiningEtcd allows for a new Node whose member has no vote yet, or whose Pod is not yet there to forward a port to.
func (a *Assessment) isJoiningEtcd(m plan.Machine) bool {
	seen, probed := a.probeOf(m)
	if !probed {
		return true
	}
	if seen.WasHealthy || a.Workload == nil {
		return false
	}
	node := a.Workload.Node(m.Node)
	// The workload cluster's clock may be ahead.
	return node != nil && a.Now.Sub(node.CreationTimestamp.Time).Abs() < joinTime
}

func (a *Assessment) stackedVerdict(degraded, joining bool) verdict {
	if a.Etcd == nil || len(a.Etcd.Endpoints) == 0 {
		return unknown("Waiting for a Node whose etcd member can be probed.")
	}
	if v, found := a.commonFault(); found {
		return v
	}
	switch {
	case len(a.Etcd.Members) == 0 && a.anyEndpoint(probe.NoQuorum):
		return unfit(cpv1.EtcdNoQuorumReason, "No etcd member can serve a read. Bring a majority of the control-plane hosts up.")
	case len(a.Etcd.Members) == 0:
		return unknown("No etcd member answers through a port-forward. Check the API server, and its route to the kubelets.")
	case degraded:
		return verdict{status: metav1.ConditionFalse, reason: cpv1.EtcdDegradedReason, summary: "etcd has quorum, but not every member is healthy.", fit: true}
	case joining:
		return verdict{status: metav1.ConditionUnknown, reason: cpv1.EtcdMemberJoiningReason, summary: "etcd has quorum, and a member is joining.", fit: true}
	default:
		return verdict{status: metav1.ConditionTrue, reason: cpv1.EtcdHealthyReason, fit: true}
	}
}

func (a *Assessment) members() []plan.Member {
	var out []plan.Member
	for _, m := range a.Etcd.Members {
		member := plan.Member{ID: m.ID, Name: m.Name, PeerHosts: m.PeerHosts, Learner: m.IsLearner}
		if node := a.Workload.Node(m.Name); node != nil {
			member.Identified = node.Spec.ProviderID != ""
		}
		for _, e := range a.Etcd.Endpoints {
			if e.State == probe.Healthy && e.MemberID == m.ID {
				member.Healthy, member.Leader = !m.IsLearner, e.LeaderID == m.ID
			}
		}
		out = append(out, member)
	}
	return out
}

// markConnected takes its peers' word only for a new member. One that has served may be stalled, with its connections still open.
func (a *Assessment) markConnected() {
	for _, m := range a.State.Machines {
		own, hasMember := a.State.MemberOf(m)
		if i := slices.IndexFunc(a.Etcd.Members, func(other probe.Member) bool { return other.ID == own.ID }); hasMember && a.isJoiningEtcd(m) {
			a.State.Etcd.Members[i].Connected = a.Etcd.Members[i].Connected
		}
	}
}

func (a *Assessment) memberCondition(m plan.Machine) metav1.Condition {
	const notHealthy = kcpv1.KubeadmControlPlaneMachineEtcdMemberNotHealthyReason
	member, hasMember := a.State.MemberOf(m)
	if m.Queued {
		return inspectionFailed("Waiting for the Machine's turn to join")
	}
	if m.Node == "" {
		return inspectionFailed("Waiting for the Machine to join")
	}
	seen, probed := a.probeOf(m)
	switch {
	case !probed:
		return inspectionFailed("Waiting for the member's first probe")
	case len(a.State.Etcd.Members) > 0 && !hasMember:
		return failed(notHealthy, "etcd has no member for this Machine")
	case len(seen.Alarms) > 0:
		return failed(notHealthy, "etcd has raised %s", seen.Alarms[0])
	case member.Healthy:
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: kcpv1.KubeadmControlPlaneMachineEtcdMemberHealthyReason}
	case member.Learner:
		return failed(notHealthy, "The member %s", probe.Learner)
	case seen.State == probe.Unreachable:
		return inspectionFailed("%s", seen.Describe("The member"))
	default:
		return failed(notHealthy, "%s", seen.Describe("The member"))
	}
}

// probeOf finds nothing if the Machine has no Node, or the report is older than its Node.
func (a *Assessment) probeOf(m plan.Machine) (probe.Endpoint, bool) {
	if a.Etcd != nil && m.Node != "" {
		if i := slices.IndexFunc(a.Etcd.Endpoints, func(e probe.Endpoint) bool { return e.URL == MemberURL(m.Node) }); i >= 0 {
			return a.Etcd.Endpoints[i], true
		}
	}
	return probe.Endpoint{}, false
}
