package assess

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world"
)

func TestARegisteredNodeDoesNotShowThatInitSucceeded(t *testing.T) {
	g, m := NewWithT(t), &clusterv1.Machine{}
	m.Spec.ProviderID, m.Status.NodeRef.Name = "a", "a"
	f := &Assessment{World: world.World{ControlPlane: &cpv1.TrellisControlPlane{}, Cluster: &clusterv1.Cluster{}, Workload: &world.Workload{}}, Machines: []Machine{{Machine: world.Machine{Machine: m}}}}
	g.Expect(f.IsInitialized()).To(BeTrue(), "without a record the Machine may be years old")
	f.Record.HadMachine = true
	g.Expect(f.IsInitialized()).To(BeFalse())
	f.Workload.KubeadmConfig = &corev1.ConfigMap{}
	g.Expect(f.IsInitialized()).To(BeTrue())
}

func TestSilenceCountsOnlyWhereAnAnswerWasPossible(t *testing.T) {
	g, bound := NewWithT(t), &bootstrapv1.KubeadmConfig{}
	bound.Spec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "bind-address", Value: new("192.0.2.10")}}
	a := &Assessment{World: world.World{CalledAPIServers: true}, Machines: make([]Machine, 3)}
	unresponsive := func() []bool {
		return []bool{a.isUnresponsive(a.Machines[0]), a.isUnresponsive(a.Machines[1]), a.isUnresponsive(a.Machines[2])}
	}
	a.Machines[2].Config = bound
	g.Expect(unresponsive()).To(HaveEach(false))
	a.Machines[0].Answered = true
	g.Expect(unresponsive()).To(Equal([]bool{false, true, false}))
}
