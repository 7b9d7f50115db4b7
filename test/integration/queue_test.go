package integration

import (
	"context"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	upstreamkcp "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/cluster-api/util/collections"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// queued lists the Machines that wait for their turn.
func queued(c *harness.Cluster) func() []string {
	return func() (names []string) {
		for _, config := range harness.List(c, &bootstrapv1.KubeadmConfigList{}).Items {
			if config.Annotations[bootstrap.TurnAnnotation] == bootstrap.Waiting && slices.Contains(c.MachineNames(), config.Name) {
				names = append(names, config.Name)
			}
		}
		return names
	}
}

// signed lists the hosts whose kubeadm join would get past discovery.
func signed(c *harness.Cluster) func() []string {
	return func() (names []string) {
		for _, host := range c.Hosts.All() {
			if !host.Data.IsInit() && c.Hosts.IsSigned(context.Background(), host.Data.Token()) {
				names = append(names, host.Name)
			}
		}
		return names
	}
}

func stallAsLearner(host harness.Host) harness.Boot {
	if host.Data.IsInit() {
		return harness.Finish
	}
	return harness.StallAsLearner
}

func TestAQueuedMachineIsCurrentToKCPAndOutlastsAFailedLearner(t *testing.T) {
	c := harness.New(t, 3)
	c.Hosts.SetBoot(stallAsLearner)
	c.Create().Eventually(c.Hosts.All).Should(HaveLen(3))
	c.Eventually(c.Hosts.Members).Should(ContainElement(harness.Unstarted))
	learner, waiting := signed(c)()[0], queued(c)()[0]
	c.Expect(c.Hosts.All()).To(ContainElement(And(HaveField("Name", waiting), HaveField("Data.Text", ContainSubstring("discovery: 2h0m0s")))))
	c.Eventually(func() string { return readOnly(t, c, "", "status", harness.Name).Out }).Should(ContainSubstring("waits for its turn"))

	c.Eventually(func(g Gomega) {
		cluster, asKCP := harness.Get[clusterv1.Cluster](c, harness.Name), kcp.From(harness.Get[cpv1.TrellisControlPlane](c, harness.Name))
		view, err := upstreamkcp.NewControlPlane(t.Context(), nil, harness.Client(), cluster, asKCP, collections.FromMachineList(harness.List(c, &clusterv1.MachineList{})))
		g.Expect(err).NotTo(HaveOccurred())
		outdated, _ := view.NotUpToDateMachines()
		g.Expect(outdated.Names()).To(BeEmpty())
		g.Expect(conditions.IsTrue(machine(c, waiting)(), clusterv1.MachineUpToDateCondition)).To(BeTrue())
	}).Should(Succeed())

	c.Hosts.SetBoot(func(host harness.Host) harness.Boot {
		if host.Name == learner {
			return harness.Stall
		}
		return harness.Finish
	})
	c.Remove(machine(c, learner)())
	c.SettleWithout(learner)
	c.Expect(c.MachineNames()).To(ContainElement(waiting))
	c.Expect(c.Hosts.Members()).To(ConsistOf(c.MachineNames()))
	expectNoSecretsShown(c)
}

func TestAMachineThatHasWaitedTooLongIsReplaced(t *testing.T) {
	c := harness.New(t, 3)
	c.Hosts.SetBoot(stallJoins)
	c.Create().Eventually(queued(c)).Should(HaveLen(1))
	waiting := queued(c)()[0]
	setClock(c, 2*time.Hour)
	c.Eventually(c.MachineNames).Should(And(HaveLen(2), Not(ContainElement(waiting))))
	c.Consistently(c.Machines).Should(HaveLen(2), "no host is asked for while the join before it is stuck")
}

func TestParallelProvisioningKeepsItsJoinsWhileInitIsRetried(t *testing.T) {
	for _, etcd := range []string{"stacked", "external"} {
		t.Run(etcd, func(t *testing.T) {
			c := harness.New(t, 3)
			if etcd == "external" {
				c.UseExternalEtcd(1)
			}
			c.Spec.Rollout.ParallelProvisioning = new(true)
			c.Hosts.SetBoot(stall)
			c.Create().Eventually(c.Hosts.All).Should(HaveLen(3))
			joins := queued(c)()
			c.Expect(joins).To(HaveLen(2))
			failed := slices.DeleteFunc(c.MachineNames(), func(name string) bool { return slices.Contains(joins, name) })[0]
			c.Await(settled, no, cpv1.WaitingForInitializationReason, failed)

			c.Remove(machine(c, failed)())
			c.Eventually(c.MachineNames).Should(And(HaveLen(3), Not(ContainElement(failed))))
			c.Hosts.SetBoot(func(host harness.Host) harness.Boot {
				if host.Name == failed {
					return harness.Stall
				}
				return harness.Finish
			})
			c.Settle()
			c.Expect(c.MachineNames()).To(ContainElements(joins))
			c.Eventually(func() []bootstrapv1.KubeadmConfig { return harness.List(c, &bootstrapv1.KubeadmConfigList{}).Items }).
				Should(HaveEach(HaveField("Spec.JoinConfiguration.Timeouts.DiscoverySeconds", BeNil())))
		})
	}
}
