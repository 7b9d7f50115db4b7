//go:build e2e

package e2e

import (
	"time"

	"filippo.io/age"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
)

// takeSnapshot returns the key of one that has all that was written so far.
func (c *cluster) takeSnapshot(s3 *s3test.Server, recipients ...string) string {
	GinkgoHelper()
	c.add(&corev1.Secret{ObjectMeta: c.meta(s3test.SecretName), Data: s3test.Credentials()})
	start := time.Now().Truncate(time.Second)
	c.edit(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{Schedule: "@daily", S3: cpv1.SnapshotStorage{Bucket: s3.Bucket}, AgeRecipients: recipients}
	})
	Eventually(c.condition(cpv1.SnapshotCurrentCondition), "3m").Should(HaveField("Status", metav1.ConditionTrue))
	last := c.controlPlane().Status.Etcd.LastSnapshot
	Expect(last.Time.Time).To(BeTemporally(">=", start))
	return last.Key
}

var _ = Describe("A cluster on a hosted etcd", Label("hosted-etcd", "drill"), Ordered, func() {
	var (
		c *cluster
		h hosted
	)

	BeforeAll(func() {
		edge := newGateway(cpv1.TrellisGatewaySpec{Port: 8443, Replicas: 1})
		edge.balance(gatewayObjects)
		// etcd goes after the Cluster, and before the gateway.
		DeferCleanup(func() { h.remove() })
		c = newCluster("hosted")
		h = hosted{c}
		c.provisionVolumes()
		c.generate("cluster-template-hosted-etcd", version, 2, 0, "GATEWAY_NAMESPACE="+edge.name, "ETCD_IMAGE_REPOSITORY="+etcdImage)
		generated[*cpv1.TrellisEtcd](c).Spec.Storage.StorageClassName = storageClass
		c.create()
		c.settle()
	})

	It("replaces every Machine without touching etcd's membership", func() {
		members, old := h.settle(), c.nodes()
		Expect(members).To(HaveLen(3))
		Expect(onNode(old[0], "cat", "/etc/kubernetes/manifests/kube-apiserver.yaml")).To(MatchRegexp(`--etcd-servers=https://etcd-0\..*,https://etcd-1\..*,https://etcd-2\.`))
		Expect(onNode(old[0], "ls", "/etc/kubernetes/pki/etcd")).To(Equal("ca.crt"))
		pods := list(c, &corev1.PodList{}).Items
		c.edit(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.After = metav1.Now() })
		c.settle(old...)
		Expect(h.settle()).To(Equal(members))
		for i, pod := range list(c, &corev1.PodList{}).Items {
			Expect(pod.UID).To(Equal(pods[i].UID))
		}
	})

	It("serves its old objects again after its etcd and volumes are destroyed", func() {
		s3 := s3test.Start(GinkgoTB(), labAddress())
		key, err := age.GenerateX25519Identity()
		Expect(err).NotTo(HaveOccurred())
		Expect(c.kubectl("create", "configmap", "before")).Error().NotTo(HaveOccurred())
		snapshot, machines := c.takeSnapshot(s3, key.Recipient().String()), c.nodes()
		Expect(c.kubectl("create", "configmap", "after")).Error().NotTo(HaveOccurred())
		spec, kubectl := h.object().Spec, func(args ...string) { run(append([]string{"kubectl", "--namespace", c.name}, args...)...) }

		Expect(try("kubectl", "--namespace", c.name, "delete", "trellisetcd", c.name)).Error().To(HaveOccurred())
		service := func() string {
			return run("kubectl", "--namespace", c.name, "get", "service", c.name+"-etcd-clients", "--output", "jsonpath={.metadata.uid}")
		}
		endpoint := service()
		kubectl("annotate", "trellisetcd", c.name, cpv1.AllowDeleteAnnotation+"=")
		kubectl("delete", "trellisetcd", c.name)
		Eventually(func() error {
			_, err := c.kubectl("get", "configmap", "before", "--request-timeout", "5s")
			return err
		}, "3m").Should(HaveOccurred())

		stored := s3.Get(snapshot)
		s3.Put("truncated", stored[:len(stored)/2])
		other, _ := age.GenerateX25519Identity()
		kubectl("create", "secret", "generic", "right", "--from-literal", "identity="+key.String())
		kubectl("create", "secret", "generic", "wrong", "--from-literal", "identity="+other.String())
		spec.Restore = cpv1.EtcdRestore{S3: s3.Bucket, Key: snapshot, IdentitySecretRef: cpv1.LocalReference{Name: "wrong"}}
		c.add(&cpv1.TrellisEtcd{ObjectMeta: c.meta(c.name), Spec: spec})
		Eventually(h.state, "2m").Should(HaveField("Message", ContainSubstring("encrypted for another key")))
		h.edit(func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key, s.Restore.IdentitySecretRef.Name = "truncated", "right" })
		Eventually(h.state, "2m").Should(HaveField("Message", ContainSubstring("truncated or damaged")))
		h.edit(func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key = snapshot })
		Eventually(h.state, "2m").Should(HaveField("Reason", cpv1.VolumesExistReason))
		Expect(h.volumes()).To(HaveLen(3), "the old data stays until the snapshot has been verified")

		start := time.Now()
		kubectl("delete", "persistentvolumeclaims", "--selector", "trellis.cluster.x-k8s.io/etcd="+c.name)
		Eventually(func() (string, error) {
			return c.kubectl("get", "configmaps", "--output", "name", "--request-timeout", "5s")
		}).Should(
			And(ContainSubstring("/before"), Not(ContainSubstring("/after"))))
		By("    the old objects were served " + time.Since(start).Round(time.Second).String() + " after the restore began")
		h.settle()
		Eventually(c.condition(kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition), "2m").Should(HaveField("Reason", cpv1.EtcdClusterChangedReason))
		By(must((&survivor{cluster: c}).trellis("recover", c.name, "--keep-etcd", "--yes")))
		c.settle()
		Expect(c.nodes()).To(Equal(machines))
		Expect(service()).To(Equal(endpoint), "the garbage collector has left the Service")

		// The controller manager's caches have followed.
		Expect(c.kubectl("create", "namespace", "later")).Error().NotTo(HaveOccurred())
		Eventually(func() (string, error) {
			return c.kubectl("get", "serviceaccounts", "--namespace", "later", "--output", "name")
		}, "3m").Should(ContainSubstring("default"))
	})
})

var _ = Describe("A snapshot of a stacked etcd", Label("hosted-etcd", "stacked-snapshot"), func() {
	It("restores", func() {
		s3, c := s3test.Start(GinkgoTB(), labAddress()), newCluster("source")
		c.generate("cluster-template", version, 1, 0)
		c.create()
		c.settle()
		Expect(c.kubectl("create", "configmap", "before")).Error().NotTo(HaveOccurred())
		key, err := age.GenerateX25519Identity()
		Expect(err).NotTo(HaveOccurred())
		snapshot := c.takeSnapshot(s3, key.Recipient().String())
		h := newHosted("copy", func(s *cpv1.TrellisEtcdSpec) {
			s.Replicas, s.Restore = 1, cpv1.EtcdRestore{S3: s3.Bucket, Key: snapshot, IdentitySecretRef: cpv1.LocalReference{Name: "age"}}
		})
		h.add(&corev1.Secret{ObjectMeta: h.meta("age"), StringData: map[string]string{"identity": key.String()}})
		h.add(&corev1.Secret{ObjectMeta: h.meta(s3test.SecretName), Data: s3test.Credentials()})
		h.settle()
		Expect(h.client().Get(ctx, "/registry/configmaps/default/before")).To(HaveField("Count", int64(1)))
	})
})
