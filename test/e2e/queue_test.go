//go:build e2e

package e2e

import (
	"slices"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
)

var _ = Describe("Hosts that boot together", Label("queue"), Ordered, func() {
	var (
		c            *cluster
		first, other string
		joins        []string
	)
	queued := func() (names []string) {
		for _, config := range list(c, &bootstrapv1.KubeadmConfigList{}).Items {
			if config.Annotations[bootstrap.TurnAnnotation] == bootstrap.Waiting && slices.Contains(c.nodes(), config.Name) {
				names = append(names, config.Name)
			}
		}
		return names
	}
	besides := func(names ...string) []string {
		return slices.DeleteFunc(c.nodes(), func(name string) bool { return slices.Contains(names, name) })
	}
	awaitOn := func(node, command string) {
		GinkgoHelper()
		Eventually(func() error {
			_, err := try("docker", "exec", node, "sh", "-c", command)
			return err
		}).Should(Succeed())
	}
	remove := func(name string) {
		Expect(c.proxy.GetClient().Delete(ctx, &clusterv1.Machine{ObjectMeta: c.meta(name)})).To(Succeed())
	}
	type member struct{ IsLearner bool }
	members := func() []member {
		var answer struct{ Members []member }
		askStackedEtcd(first, "cluster/member/list", "{}", &answer)
		return answer.Members
	}
	// A learner that is cut off from its peers never catches up.
	const isolate = "iptables -I INPUT -p tcp --dport 2380 -j DROP && iptables -I OUTPUT -p tcp --dport 2380 -j DROP"

	BeforeAll(func() {
		c = newCluster("queue")
		c.generate("cluster-template", version, 3, 0)
		spec := &generated[*cpv1.TrellisControlPlane](c).Spec
		spec.Rollout.ParallelProvisioning = new(true)
		spec.KubeadmConfigSpec.PreKubeadmCommands = []string{"while [ -e /run/kubeadm/kubeadm.yaml -a ! -e /run/go ]; do sleep 0.2; done"}
		generated[*devv1.DevMachineTemplate](c).Spec.Template.Spec.Backend.Docker.BootstrapTimeout = &metav1.Duration{Duration: 20 * time.Minute}
		c.add(c.objects...)
		Eventually(queued).Should(HaveLen(2))
		joins = queued()
	})

	It("wait on while a failed kubeadm init is tried again", func() {
		failed := besides(joins...)[0]
		awaitOn(failed, "test -e /run/kubeadm/kubeadm.yaml && echo broken >/etc/kubernetes/pki/ca.key && touch /run/go")
		for _, join := range joins {
			awaitOn(join, "grep -qs '^kubeadm$' /proc/[0-9]*/comm && "+isolate)
		}
		Eventually(func() []devv1.DevMachine { return list(c, &devv1.DevMachineList{}).Items }).Should(ContainElement(And(
			HaveField("Name", failed), HaveField("Status.Conditions", ContainElement(HaveField("Reason", devv1.DevMachineDockerBootstrapFailedReason))))))
		remove(failed)
		Eventually(func() []string { return besides(append(joins, failed)...) }).Should(HaveLen(1))
		first = besides(append(joins, failed)...)[0]
		awaitOn(first, "touch /run/go")
		awaitInitialized(c.proxy, c.key(c.name))
		Eventually(members).Should(ContainElement(member{IsLearner: true}))
		Expect(c.nodes()).To(ContainElements(joins))
		Consistently(queued, "10s").Should(HaveLen(1))
		other = queued()[0]
	})

	It("are replaced when a learner is killed", func() {
		learner := besides(first, other)[0]
		run("docker", "kill", learner)
		check := &clusterv1.MachineHealthCheck{ObjectMeta: c.meta(c.name), Spec: clusterv1.MachineHealthCheckSpec{
			ClusterName: c.name, Selector: metav1.LabelSelector{MatchLabels: map[string]string{clusterv1.MachineControlPlaneLabel: ""}},
			Checks: clusterv1.MachineHealthCheckChecks{NodeStartupTimeoutSeconds: new(int32(30))},
		}}
		Eventually(func() []clusterv1.Machine { return list(c, &clusterv1.MachineList{}).Items }).Should(ContainElement(HaveField("Status.NodeRef.Name", first)))
		c.add(check)
		Eventually(c.nodes).ShouldNot(ContainElement(BeElementOf(joins)))
		Expect(c.proxy.GetClient().Delete(ctx, check)).To(Succeed())
	})

	It("settle after one is deleted while it waits, and one while it joins", func() {
		Eventually(queued).Should(HaveLen(1))
		waiting := queued()[0]
		joining := besides(first, waiting)[0]
		awaitOn(waiting, "grep -qs '^kubeadm$' /proc/[0-9]*/comm")
		remove(waiting)
		Eventually(members).WithPolling(200 * time.Millisecond).Should(HaveLen(2))
		remove(joining)
		c.settle(waiting, joining)
		Expect(c.awaitNodes(3)).To(ConsistOf(c.nodes()))
		Expect(stackedMembers(first)).To(ConsistOf(c.nodes()))
	})
})
