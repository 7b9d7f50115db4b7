//go:build e2e

package e2e

import (
	"crypto/x509"
	"fmt"
	"net"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
)

var _ = Describe("A cluster on an external etcd", Label("smoke"), Ordered, func() {
	const caFile, certFile, keyFile = "/srv/etcd/trust.pem", "/srv/etcd/client.pem", "/srv/etcd/client-key.pem"
	var (
		c       *cluster
		etcd    externalEtcd
		meshCA  = certs.NewCA("mesh")
		nodes   []string
		workers []string
	)

	BeforeAll(func() {
		etcd = startEtcd("smoke", 1)
		c = newCluster("smoke")
		c.generate("cluster-template-external-etcd", version, 3, 1, "ETCD_ENDPOINTS="+etcd.endpoints)
		c.add(&corev1.Secret{ObjectMeta: c.meta("mesh"), Data: meshCA.Data()}, &corev1.Secret{ObjectMeta: c.meta("corp-datastore"), Data: map[string][]byte{
			"trust.pem": etcd.ca.PEM(), "signer.pem": etcd.ca.KeyPEM(), "user.pem": etcd.client.PEM(), "user-key.pem": etcd.client.KeyPEM(),
		}})
		from := func(certificate, key string) *configv1.CertificateSecretRef {
			return &configv1.CertificateSecretRef{Name: "corp-datastore", Keys: configv1.CertificateSecretKeys{Certificate: certificate, PrivateKey: key}}
		}
		spec := &generated[*cpv1.TrellisControlPlane](c).Spec
		external := &spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External
		external.CAFile, external.CertFile, external.KeyFile = caFile, certFile, keyFile
		spec.Certificates = []cpv1.Certificate{
			{Certificate: configv1.Certificate{Name: "etcd", SecretRef: from("trust.pem", "signer.pem")}},
			{Certificate: configv1.Certificate{Name: "apiserver-etcd-client", SecretRef: from("user.pem", "user-key.pem")}},
			// Trellis uses the key of etcd's CA here, so it could leak.
			{Certificate: configv1.Certificate{Name: "exporter", CertFile: "/srv/exporter.crt", KeyFile: "/srv/exporter.key", Issue: &configv1.CertificateRequest{
				Signer: "etcd", DNSNames: []string{"exporter.example.test"}, IPAddresses: []string{"127.0.0.6", "::6"},
			}}},
		}
		generated[*configv1.TrellisConfigTemplate](c).Spec.Template.Spec.Certificates = []configv1.Certificate{
			{Name: "mesh", SecretRef: &configv1.CertificateSecretRef{Name: "mesh"}, CertFile: "/srv/mesh.crt"},
			{Name: "agent", CertFile: "/srv/agent.crt", KeyFile: "/srv/agent.key", Issue: &configv1.CertificateRequest{Signer: "mesh", DNSNames: []string{"agent.example.test"}}},
		}
		c.create()
		c.settle()
		nodes = c.nodes()
		Expect(nodes).To(HaveLen(3))
		Expect(c.awaitNodes(4)).To(ContainElement(ContainSubstring("-md-0-"), &workers))
	})

	It("reports on etcd", func() {
		Expect(c.condition("EtcdClusterHealthy")()).To(And(HaveField("Status", metav1.ConditionTrue), HaveField("Message", ContainSubstring(etcd.endpoints))))
	})

	It("gives every control-plane node the etcd files, at their paths", func() {
		for _, node := range nodes {
			Expect(pemOn(node, caFile)).To(BeEquivalentTo(etcd.ca.PEM()))
			Expect(pairOn(node, certFile, keyFile).Raw).To(Equal(etcd.client.Raw))
			Expect(onNode(node, "stat", "-c", "%a", keyFile)).To(Equal("600"))
			Expect(onNode(node, "cat", "/etc/kubernetes/manifests/kube-apiserver.yaml")).To(ContainSubstring("--etcd-certfile=" + certFile))
			Expect(onNode(node, "ls", "/etc/kubernetes/manifests")).NotTo(ContainSubstring("etcd"))
		}
	})

	It("gives no node the key of etcd's CA or the mesh's", func() {
		for _, node := range append(workers, nodes...) {
			files := keyFilesOn(node)
			Expect(files).To(ContainElement(HavePrefix("/srv/")))
			for _, file := range files {
				key := []byte(pemOn(node, file))
				for _, ca := range []certs.Pair{etcd.ca, meshCA} {
					_, err := certs.Load(ca.PEM(), key)
					Expect(err).To(HaveOccurred(), "%s on %s is the key of %s", file, node, ca.Subject)
				}
			}
		}
	})

	It("issues each node a certificate of its own, with its names", func() {
		keys := map[string]bool{}
		for _, node := range nodes {
			issued := pairOn(node, "/srv/exporter.crt", "/srv/exporter.key")
			Expect(issued.CheckSignatureFrom(etcd.ca.Certificate)).To(Succeed())
			Expect(issued.DNSNames).To(ConsistOf("exporter.example.test"))
			Expect(issued.IPAddresses).To(ConsistOf(net.ParseIP("127.0.0.6").To4(), net.ParseIP("::6")))
			Expect(issued.ExtKeyUsage).To(ConsistOf(x509.ExtKeyUsageServerAuth))
			keys[string(issued.RawSubjectPublicKeyInfo)] = true
		}
		Expect(keys).To(HaveLen(3))
		agent := pairOn(workers[0], "/srv/agent.crt", "/srv/agent.key")
		Expect(agent.CheckSignatureFrom(meshCA.Certificate)).To(Succeed())
		Expect(agent.DNSNames).To(ConsistOf("agent.example.test"))
		Expect(pemOn(workers[0], "/srv/mesh.crt")).To(BeEquivalentTo(meshCA.PEM()))
	})

	It("serves a Pod of the management cluster through the Service, with verified TLS", func() {
		c.add(&corev1.Pod{ObjectMeta: c.meta("probe"), Spec: corev1.PodSpec{
			RestartPolicy: corev1.RestartPolicyOnFailure,
			Containers: []corev1.Container{{
				Name: "probe", Image: "lab.test/probe:latest", ImagePullPolicy: corev1.PullNever, Args: []string{"nodes", "/kubeconfig/value"},
				VolumeMounts: []corev1.VolumeMount{{Name: "kubeconfig", MountPath: "/kubeconfig"}},
			}},
			Volumes: []corev1.Volume{{Name: "kubeconfig", VolumeSource: corev1.VolumeSource{
				Secret: &corev1.SecretVolumeSource{SecretName: c.name + "-kubeconfig-internal"},
			}}},
		}})
		Eventually(func() []corev1.Pod { return list(c, &corev1.PodList{}).Items }, "4m").Should(ConsistOf(HaveField("Status.Phase", corev1.PodSucceeded)))
		lines := strings.Split(run("kubectl", "logs", "--namespace", c.name, "probe"), "\n")
		Expect(lines[0]).To(Equal(fmt.Sprintf("https://%s-apiserver.%s.svc:6443 verified=true", c.name, c.name)))
		Expect(lines[1:]).To(ConsistOf(append(workers, nodes...)))
	})
})
