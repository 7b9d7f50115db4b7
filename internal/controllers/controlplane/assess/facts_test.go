package assess

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

func TestARegisteredNodeDoesNotShowThatInitSucceeded(t *testing.T) {
	g, m := NewWithT(t), &clusterv1.Machine{}
	m.Spec.ProviderID, m.Status.NodeRef.Name = "a", "a"
	f := &Facts{ControlPlane: &cpv1.TrellisControlPlane{}, Cluster: &clusterv1.Cluster{}, Machines: []Machine{{Machine: m}}, Workload: &workload.Snapshot{}}
	g.Expect(f.IsInitialized()).To(BeTrue(), "without a record the Machine may be years old")
	f.Record.HadMachine = true
	g.Expect(f.IsInitialized()).To(BeFalse())
	f.Workload.KubeadmConfig = &corev1.ConfigMap{}
	g.Expect(f.IsInitialized()).To(BeTrue())
}

func TestSilenceCountsOnlyWhereAnAnswerWasPossible(t *testing.T) {
	g, bound := NewWithT(t), &bootstrapv1.KubeadmConfig{}
	bound.Spec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "bind-address", Value: new("192.0.2.10")}}
	f := &Facts{Machines: []Machine{{}, {}, {Config: bound}}}
	f.MarkSilent([]bool{true, false, false})
	g.Expect(f.Machines).To(HaveExactElements(HaveField("Silent", false), HaveField("Silent", true), HaveField("Silent", false)))
	f.MarkSilent([]bool{false, false, false})
	g.Expect(f.Machines).To(HaveEach(HaveField("Silent", false)))
}
