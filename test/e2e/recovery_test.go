//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
)

// The commands are those of docs/recovery.md.
var _ = Describe("A cluster with stacked etcd, on its worst day", Label("recovery", "quorum"), Ordered, func() {
	var s *survivor

	BeforeAll(func() {
		s3, c := s3test.Start(GinkgoTB(), labAddress()), newCluster("quorum")
		c.generate("cluster-template", version, 3, 1)
		s = newSurvivor(c, s3)
		s.start()
	})

	It("keeps every acknowledged write of the survivor when two of three members are destroyed", func() {
		s.snapshotNow()
		stop, old := s.keepWriting("acknowledged"), s.nodes()
		Eventually(s.stored, "1m").Should(ContainElement("acknowledged-10"))
		written := stop()
		// Once the survivor has applied the last write, it has them all.
		Eventually(func() string {
			return onNode(old[0], "kubectl", "--kubeconfig", "/etc/kubernetes/admin.conf", "--server", "https://"+addressOf(old[0])+":6443", "get", "configmaps", "--output", "name")
		}, "1m").Should(ContainSubstring(written[len(written)-1]))
		s.destroy(old[1:]...)

		Expect(s.recoverWith("two of three members destroyed", s.answers)).To(And(ContainSubstring("surviving member"), ContainSubstring(old[0])))
		Expect(s.stored()).To(ContainElements(written))
		s.expectWhole(old...)
		Expect(stackedMembers(s.nodes()[0])).To(ConsistOf(s.nodes()))
	})

	It("has the snapshot's data when all three are destroyed, after refusing bad input", func() {
		s.write("before")
		key, old := s.snapshotNow(), s.nodes()
		s.write("after")
		Expect(s.trellis("etcd", "snapshots", s.name, "--verify", "--identity", s.identity)).To(ContainSubstring(key + " is whole"))
		s.destroy(old...)
		s.edit(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = new(int32(1)) })

		stored := s.s3.Get(key)
		s.s3.Put("truncated.age", stored[:len(stored)/2])
		s.expectRefusal("recover", s.name, "--yes", "--identity", s.identity, "--snapshot", "truncated.age")
		Expect(list(s.cluster, &cpv1.TrellisRecoveryList{}).Items).To(ContainElement(HaveField("Status.Conditions", ContainElement(HaveField("Message", ContainSubstring("truncated or damaged"))))))
		Expect(list(s.cluster, &clusterv1.MachineList{}).Items).To(HaveEach(HaveField("DeletionTimestamp", BeNil())))

		Expect(s.recoverWith("all three members destroyed", s.answers, "--identity", s.identity)).To(ContainSubstring(key))
		Expect(s.stored()).To(And(ContainElement("before"), Not(ContainElement("after"))))
		s.expectWhole(old...)
	})

	It("rolls back to a named snapshot only on a further word, and replaces a worker that the snapshot does not know", func() {
		key, old := s.snapshotNow(), s.nodes()
		s.write("regretted")
		deployment := list(s.cluster, &clusterv1.MachineDeploymentList{}).Items[0].Name
		scale := func(replicas string) {
			run("kubectl", "scale", "--namespace", s.name, "machinedeployment", deployment, "--replicas", replicas)
		}
		scale("2")
		newer := slices.DeleteFunc(s.awaitNodes(3), func(node string) bool { return node == s.worker || node == old[0] })[0]
		s.expectRefusal("recover", s.name, "--yes", "--identity", s.identity, "--snapshot", key)

		isRolledBack := func() bool {
			if !s.answers() {
				return false
			}
			names, err := s.stored()
			return err == nil && !slices.Contains(names, "regretted")
		}
		s.recoverWith("a healthy cluster rolled back", isRolledBack, "--identity", s.identity, "--snapshot", key, "--roll-back")
		all := s.awaitNodes(3)
		Expect(all).NotTo(ContainElement(newer))
		for _, node := range all {
			if node != s.worker && !slices.Contains(s.nodes(), node) {
				run("kubectl", "annotate", "--namespace", s.name, "machine", node, clusterv1.DeleteMachineAnnotation+"=")
			}
		}
		scale("1")
		s.expectWhole(old...)
	})
})

var _ = Describe("A cluster on an external etcd", Label("recovery", "heal"), func() {
	It("heals by itself when its only Machine is destroyed and deleted", func() {
		etcd, s3, c := startEtcd("heal", 1), s3test.Start(GinkgoTB(), labAddress()), newCluster("heal")
		c.generate("cluster-template-external-etcd", version, 1, 1, "ETCD_ENDPOINTS="+etcd.endpoints)
		c.add(etcd.secret(c, etcd.client))
		s := newSurvivor(c, s3)
		s.start()
		s.write("before")
		old := s.nodes()
		s.destroy(old...)
		Consistently(s.nodes, "20s").Should(Equal(old), "silence alone changes nothing")

		deleted := time.Now()
		s.timeOutage("the only Machine on an external etcd", func() time.Time { return deleted }, s.answers, func() {
			run("kubectl", "delete", "--namespace", s.name, "machine", old[0], "--wait=false")
		})
		Expect(s.stored()).To(ContainElement("before"))
		s.expectWhole(old...)
		Expect(list(c, &cpv1.TrellisRecoveryList{}).Items).To(BeEmpty())
	})
})

var _ = Describe("A cluster whose management cluster is lost", Label("recovery", "import"), func() {
	It("is imported with the same hosts after Git has applied its manifests, and then grows", func() {
		target := labName + "-target-management"
		DeferCleanup(func() {
			run("kind", "delete", "cluster", "--name", target, "--kubeconfig", filepath.Join(labHome, target+".kubeconfig"))
		})
		s3, c := s3test.Start(GinkgoTB(), labAddress()), newCluster("import")
		c.generate("cluster-template", version, 1, 1)
		s := newSurvivor(c, s3)
		var manifests []client.Object
		for _, object := range c.objects {
			manifests = append(manifests, object.DeepCopyObject().(client.Object))
		}
		s.start()
		s.snapshotNow()
		hosts := func() (out []string) {
			for _, m := range list(c, &clusterv1.MachineList{}).Items {
				out = append(out, fmt.Sprint(m.Name, " ", m.DeletionTimestamp, " ", run("docker", "inspect", "--format", "{{.Id}}", m.Name)))
			}
			return out
		}
		before := hosts()
		lab("management", target)
		// Frozen, it is as good as lost. It is thawed for the other specs once the cluster has been deleted.
		run("docker", "pause", managementNode())
		DeferCleanup(func() {
			run("docker", "unpause", managementNode())
			c.proxy = management
			c.forgetHosts()
		})

		c.proxy = proxyFor(target)
		DeferCleanup(c.delete)
		c.add(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.name}}, &corev1.Secret{ObjectMeta: c.meta(s3test.SecretName), Data: s3test.Credentials()})
		c.add(manifests...)
		Eventually(c.condition(cpv1.SettledCondition), "3m").Should(HaveField("Reason", cpv1.ClusterExistsReason))
		Expect(list(c, &corev1.SecretList{}).Items).NotTo(ContainElement(HaveField("Name", c.name+"-ca")))
		Expect(c.nodes()).To(BeEmpty())

		By(must(s.trellis("import", s.name, "--yes", "--endpoint", s3.Bucket.Endpoint, "--bucket", s3.Bucket.Name, "--secret", s3test.SecretName, "--identity", s.identity)))
		s.expectWhole()
		Consistently(hosts, "20s").Should(Equal(before))
		s.edit(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = new(int32(3)) })
		s.expectWhole()
		Expect(hosts()).To(And(HaveLen(4), ContainElements(before)))
	})
})

func must(out string, err error) string {
	GinkgoHelper()
	Expect(err).NotTo(HaveOccurred())
	return out
}

func (s *survivor) expectRefusal(args ...string) {
	GinkgoHelper()
	_, err := s.trellis(args...)
	Expect(err).To(HaveOccurred())
}

// forgetHosts deletes a Cluster whose containers are gone. The Docker provider would wait for its load balancer for ever.
func (c *cluster) forgetHosts() {
	GinkgoHelper()
	Eventually(func() error { return c.proxy.GetClient().Delete(ctx, &clusterv1.Cluster{ObjectMeta: c.meta(c.name)}) }, "3m").Should(Succeed())
	Eventually(func(g Gomega) []devv1.DevMachine {
		hosts := list(c, &devv1.DevMachineList{}).Items
		for _, host := range hosts {
			if !host.DeletionTimestamp.IsZero() {
				release := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`))
				g.Expect(client.IgnoreNotFound(c.proxy.GetClient().Patch(ctx, &host, release))).To(Succeed())
			}
		}
		return hosts
	}).Should(BeEmpty())
}
