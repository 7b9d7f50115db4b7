package assess

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

func TestAJoinIsNoFaultOfEtcd(t *testing.T) {
	g := NewWithT(t)
	report := &probe.Report{
		Endpoints: []probe.Endpoint{{URL: MemberURL("a"), State: probe.Healthy, MemberID: 1}},
		Members:   []probe.Member{{ID: 1, Name: "a"}},
	}
	registered := time.Now()
	cluster := &world.Workload{Nodes: []corev1.Node{{ObjectMeta: metav1.ObjectMeta{Name: "b", CreationTimestamp: metav1.NewTime(registered)}}}}
	after := func(wait time.Duration) metav1.Condition {
		a := &Assessment{World: world.World{Observation: world.Observation{Now: registered.Add(wait)}, Workload: cluster}, Etcd: report, Machines: make([]Machine, 2)}
		a.State.Machines = []plan.Machine{{Name: "a", Node: "a"}, {Name: "b", Node: "b"}}
		a.judgeStackedEtcd()
		g.Expect(a.Machines[1].Report.Member.Status).NotTo(Equal(metav1.ConditionTrue))
		return a.EtcdCondition
	}
	joining := And(HaveField("Status", metav1.ConditionUnknown), HaveField("Reason", cpv1.EtcdMemberJoiningReason))
	degraded := And(HaveField("Status", metav1.ConditionFalse), HaveField("Reason", cpv1.EtcdDegradedReason))
	g.Expect(after(0)).To(joining, "the report is older than the second Node")

	report.Endpoints = append(report.Endpoints, probe.Endpoint{URL: MemberURL("b"), State: probe.Unreachable})
	g.Expect(after(time.Minute)).To(joining, "there is no member yet")
	g.Expect(after(joinTime)).To(And(degraded, HaveField("Message", ContainSubstring("no member for this Machine"))))

	report.Members = append(report.Members, probe.Member{ID: 2, Name: "b", IsLearner: true})
	g.Expect(after(time.Minute)).To(joining, "it is a learner")
	g.Expect(after(joinTime)).To(degraded)

	report.Members[1].IsLearner = false
	g.Expect(after(time.Minute)).To(joining, "its Pod is not listed yet")
	g.Expect(after(-time.Hour)).To(degraded, "the Node's clock is wrong")

	report.Endpoints[1].WasHealthy = true
	g.Expect(after(time.Minute)).To(degraded, "it has gone down")
}
