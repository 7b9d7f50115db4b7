package assess

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// replacing has an external etcd and two replicas, of which one Machine is drained and waits to be released.
func replacing(g *WithT) *Facts {
	f := &Facts{
		ControlPlane: &cpv1.TrellisControlPlane{}, Cluster: &clusterv1.Cluster{}, Workload: &workload.Snapshot{},
		Etcd: &etcd.Report{Endpoints: []etcd.Endpoint{{State: etcd.Healthy}}},
	}
	spec := &f.ControlPlane.Spec
	spec.Version, spec.Replicas, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints = "v1.34.3", new(int32(2)), []string{"https://a"}
	f.Cluster.Spec.ControlPlaneEndpoint = clusterv1.APIEndpoint{Host: "api.example.test", Port: 1}
	f.Cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	f.Cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	for _, name := range []string{"leaving", "staying"} {
		m := &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{kcpv1.PreTerminateHookCleanupAnnotation: ""}}}
		m.Spec.Version, m.Status.NodeRef.Name = spec.Version, name
		f.Machines = append(f.Machines, Machine{Machine: m})
		f.Workload.Nodes = append(f.Workload.Nodes, corev1.Node{ObjectMeta: m.ObjectMeta})
		for _, c := range kubernetesComponents {
			f.Workload.Pods = append(f.Workload.Pods, corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Name: workload.PodName(c.name, name)},
				Status:     corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
			})
		}
	}
	f.Machines[0].DeletionTimestamp = new(metav1.Now())
	f.Machines[0].Status.Conditions = []metav1.Condition{{
		Type: clusterv1.MachineDeletingCondition, Status: metav1.ConditionTrue, Reason: clusterv1.MachineDeletingWaitingForPreTerminateHookReason,
	}}
	g.Expect(f.ResolveNetwork()).To(Succeed())
	return f
}

func TestAStepThatOneCheckBringsToTheFrontGetsItsOwn(t *testing.T) {
	for exists, want := range map[bool]plan.Action{true: plan.Join, false: plan.Wait} {
		g := NewWithT(t)
		a := Assess(replacing(g))
		g.Expect(plan.Next(a.State).Do).To(Equal(plan.Release))
		_, step, err := Confirm(a, Checks{
			TemplateExists: func() (bool, error) { return exists, nil },
			CallAPIServers: func(*Assessment) []bool { return []bool{true, false} },
		})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(step.Do).To(Equal(want))
	}
}

func TestADateThatCannotBeReadIsEstimatedFromTheNode(t *testing.T) {
	g := NewWithT(t)
	f := replacing(g)
	f.Now = time.Now()
	// A move has made the Machine anew.
	f.Machines[1].CreationTimestamp, f.Workload.Nodes[1].CreationTimestamp = metav1.NewTime(f.Now), metav1.NewTime(f.Now.Add(-250*day))
	g.Expect(Assess(f).State.Machines[1].Outdated).To(BeFalse())
	f.Machines[1].Unreadable = true
	g.Expect(Assess(f).Reports[1].Differences).To(ConsistOf(ContainSubstring("two thirds")))
	g.Expect(f.Expiry()).To(And(HaveField("Kubeadm", BeTemporally("==", f.Now.Add(115*day))), HaveField("Unknown", ConsistOf(ContainSubstring("estimated")))))
}

func TestAlarmsThatCannotBeReadAreUnknown(t *testing.T) {
	g := NewWithT(t)
	f := replacing(g)
	f.Etcd.Endpoints[0].AlarmsUnknown = true
	g.Expect(Assess(f).EtcdCondition).To(And(HaveField("Status", metav1.ConditionUnknown), HaveField("Reason", cpv1.EtcdAlarmsUnknownReason)))
}
