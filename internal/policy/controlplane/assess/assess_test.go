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
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// replacing has an external etcd and two replicas, of which one Machine is drained and waits to be released.
func replacing() *world.World {
	f := &world.World{
		ControlPlane: &cpv1.TrellisControlPlane{}, Cluster: &clusterv1.Cluster{}, Workload: &world.Workload{},
		EtcdProbe: world.EtcdProbe{Report: &probe.Report{Endpoints: []probe.Endpoint{{State: probe.Healthy}}}},
	}
	spec := &f.ControlPlane.Spec
	spec.Version, spec.Replicas, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints = "v1.34.3", new(int32(2)), []string{"https://a"}
	ca := certs.NewCA("ca")
	f.Cluster.Name, f.ControlPlane.UID, f.Secrets = "demo", "uid", map[string]*corev1.Secret{"demo-apiserver-etcd-client": {Data: ca.Issue("client").Data()}}
	for _, name := range []string{"demo-ca", "demo-sa", "demo-proxy", "demo-etcd"} {
		f.Secrets[name] = &corev1.Secret{Data: ca.Data()}
	}
	f.Cluster.Spec.ControlPlaneEndpoint = clusterv1.APIEndpoint{Host: "api.example.test", Port: 1}
	f.Cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	f.Cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	for _, name := range []string{"leaving", "staying"} {
		m := &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{kcpv1.PreTerminateHookCleanupAnnotation: ""}}}
		m.Spec.Version, m.Status.NodeRef.Name = spec.Version, name
		f.Machines = append(f.Machines, world.Machine{Machine: m})
		f.Workload.Nodes = append(f.Workload.Nodes, corev1.Node{ObjectMeta: m.ObjectMeta})
		for _, c := range kubernetesComponents {
			f.Workload.Pods = append(f.Workload.Pods, corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Name: world.PodName(c.name, name)},
				Status:     corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
			})
		}
	}
	f.Machines[0].DeletionTimestamp = new(metav1.Now())
	f.Machines[0].Status.Conditions = []metav1.Condition{{
		Type: clusterv1.MachineDeletingCondition, Status: metav1.ConditionTrue, Reason: clusterv1.MachineDeletingWaitingForPreTerminateHookReason,
	}}
	return f
}

func TestADateThatCannotBeReadIsEstimatedFromTheNode(t *testing.T) {
	g := NewWithT(t)
	f := replacing()
	f.Now = time.Now()
	// A move has made the Machine anew.
	f.Machines[1].CreationTimestamp, f.Workload.Nodes[1].CreationTimestamp = metav1.NewTime(f.Now), metav1.NewTime(f.Now.Add(-250*day))
	g.Expect(judge(g, f).State.Machines[1].Outdated).To(BeFalse())
	f.Machines[1].Served.Failures = world.ServedTries
	g.Expect(judge(g, f).Machines[1].Report.Differences).To(ConsistOf(ContainSubstring("two thirds")))
	g.Expect(judge(g, f).Expiry()).To(And(HaveField("Kubeadm", BeTemporally("==", f.Now.Add(115*day))), HaveField("Unknown", ConsistOf(ContainSubstring("estimated")))))
}

func TestThePlannerIsToldWhenEachNodeRegistered(t *testing.T) {
	g := NewWithT(t)
	f := replacing()
	joined := time.Unix(1000, 0)
	f.Workload.Nodes = f.Workload.Nodes[1:]
	f.Workload.Nodes[0].CreationTimestamp = metav1.NewTime(joined)
	g.Expect(judge(g, f).State.Machines).To(HaveExactElements(HaveField("Registered", BeZero()), HaveField("Registered", joined)))
}

func TestAlarmsThatCannotBeReadAreUnknown(t *testing.T) {
	g := NewWithT(t)
	f := replacing()
	f.EtcdProbe.Report.Endpoints[0].AlarmsUnknown = true
	g.Expect(judge(g, f).EtcdCondition).To(And(HaveField("Status", metav1.ConditionUnknown), HaveField("Reason", cpv1.EtcdAlarmsUnknownReason)))
}

// judge takes the World's report to be about whatever would be probed.
func judge(g *WithT, w *world.World) *Assessment {
	first, err := Assess(*w, Direct())
	g.Expect(err).NotTo(HaveOccurred())
	w.EtcdProbe.Target = *first.EtcdTarget
	a, err := Assess(*w, Direct())
	g.Expect(err).NotTo(HaveOccurred())
	return a
}
