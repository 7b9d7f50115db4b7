package assess

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/etcd"
)

func TestAJoinIsNoFaultOfEtcd(t *testing.T) {
	g := NewWithT(t)
	report := &etcd.Report{
		Endpoints: []etcd.Endpoint{{URL: MemberURL("a"), State: etcd.Healthy, MemberID: 1}},
		Members:   []etcd.Member{{ID: 1, Name: "a"}},
	}
	judge := func() metav1.Condition {
		a := &Assessment{Facts: &Facts{Etcd: report}, Reports: make([]MachineReport, 2)}
		a.State.Machines = []plan.Machine{{Name: "a", Node: "a"}, {Name: "b", Node: "b"}}
		a.judgeStackedEtcd()
		g.Expect(a.Reports[1].Member.Status).NotTo(Equal(metav1.ConditionTrue))
		return a.EtcdCondition
	}
	g.Expect(judge()).To(And(HaveField("Status", metav1.ConditionUnknown), HaveField("Reason", cpv1.EtcdMemberJoiningReason)), "the report is older than the second Node")
	report.Endpoints = append(report.Endpoints, etcd.Endpoint{URL: MemberURL("b"), State: etcd.Unreachable})
	g.Expect(judge()).To(And(HaveField("Reason", cpv1.EtcdDegradedReason), HaveField("Message", ContainSubstring("no member for this Machine"))))
}
