//go:build e2e

package e2e

import (
	"crypto/sha256"
	"crypto/tls"
	"fmt"
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
)

var _ = Describe("Two clusters on one gateway", Label("endpoint", "tunneling"), Ordered, ContinueOnFailure, func() {
	const port, virtual = 8443, "10.144.0.0"
	var (
		edge    gateway
		a, b    *cluster
		both    []*cluster
		workers = map[*cluster]string{}
		public  = certs.NewCA("public")
	)
	publicName := func(c *cluster) string { return c.name + ".public.test" }
	viaAgent := func(c *cluster) func() (string, error) {
		return func() (string, error) {
			return try("docker", "exec", workers[c], "curl", "-fsS", "--max-time", "2", "--cacert", "/etc/kubernetes/pki/ca.crt", "https://"+virtual+":7443/livez")
		}
	}

	BeforeAll(func() {
		edge = newGateway(cpv1.TrellisGatewaySpec{Port: port, AllowedDomains: []string{"public.test"}})
		edge.balance(gatewayObjects)
		a, b = edge.attach("a", 3, 1), edge.attach("b", 1, 1)
		both = []*cluster{b, a}
		for _, c := range both {
			// It has the names of the inside too, and must still not be served there.
			bought := public.Issue("public", certs.Hosts(publicName(c), "kubernetes.default", "10.128.0.1", virtual))
			c.add(&corev1.Secret{ObjectMeta: c.meta("public"), Data: bought.Data()})
			spec := &generated[*cpv1.TrellisControlPlane](c).Spec
			spec.Certificates = []cpv1.Certificate{{Certificate: configv1.Certificate{
				Name: "public", SecretRef: &configv1.CertificateSecretRef{Name: "public"}, CertFile: "/srv/public.crt", KeyFile: "/srv/public.key",
			}}}
			spec.NamedCertificates = []cpv1.NamedCertificate{{Certificate: "public", Names: []string{publicName(c)}}}
			generated[*configv1.TrellisConfigTemplate](c).Spec.Template.Spec.PreKubeadmCommands = []string{
				"iptables -I OUTPUT -p tcp --dport 6443 -j REJECT", "iptables -I FORWARD -p tcp --dport 6443 -j REJECT",
			}
			c.create()
		}
		for _, c := range both {
			c.settle()
			nodes := c.awaitNodes(len(c.nodes()) + 1)
			workers[c] = nodes[slices.IndexFunc(nodes, func(name string) bool { return strings.Contains(name, "-md-0-") })]
			lab("network", c.kubeconfig())
			Eventually(c.condition(cpv1.AgentAvailableCondition), "3m").Should(HaveField("Status", metav1.ConditionTrue))
			c.runProbe("pod", workers[c], false, "tick")
			c.runProbe("host", workers[c], true, "tick")
		}
	})

	It("shows the endpoint and the advertise address as two things", func() {
		for _, c := range both {
			Expect(c.controlPlane().Status).To(And(
				HaveField("Endpoint", cpv1.EndpointStatus{Host: c.name + "." + c.name + ".k8s.example.test", Port: port, Address: addressOf(managementNode())}),
				HaveField("Advertise", cpv1.AdvertiseStatus{Address: virtual, Port: 7443})))
		}
	})

	It("carries a Pod and a host-network process to kubernetes.default through the tunnel", func() {
		for _, c := range both {
			for _, node := range c.nodes() {
				target := "https://" + addressOf(node) + ":6443/livez"
				Expect(onNode(node, "curl", "-fsSk", target)).To(Equal("ok"))
				Expect(try("docker", "exec", workers[c], "curl", "-fsk", "--max-time", "3", target)).Error().To(HaveOccurred(), "direct traffic is blocked")
			}
			for _, pod := range []string{"pod", "host"} {
				before := edge.connections(c, "tunnel")
				c.expectPodReachesAPI(pod)
				Expect(edge.connections(c, "tunnel")).To(BeNumerically(">", before))
			}
			Expect(edge.connections(c, "sni")).To(BeNumerically(">", 0))
		}
	})

	It("serves exec and a followed log", func() {
		for _, c := range both {
			input, cat := strings.Repeat("0123456789\n", 100000), exec.CommandContext(ctx, "kubectl", "--kubeconfig", c.kubeconfig(), "exec", "-i", "pod", "--", "/probe", "cat")
			cat.Stdin = strings.NewReader(input)
			out, err := cat.Output()
			Expect(err).NotTo(HaveOccurred())
			Expect(sha256.Sum256(out)).To(Equal(sha256.Sum256([]byte(input))), "got %d bytes", len(out))
			followed, _ := try("timeout", "8", "kubectl", "--kubeconfig", c.kubeconfig(), "logs", "--follow", "--tail", "0", "pod")
			Expect(len(strings.Fields(followed))).To(BeNumerically(">=", 3))
		}
	})

	It("serves the named certificate to those who ask for its name", func() {
		for _, c := range both {
			config := public.ClientConfig(public)
			config.Certificates, config.ServerName = nil, publicName(c)
			conn, err := (&tls.Dialer{Config: config}).DialContext(ctx, "tcp", net.JoinHostPort(addressOf(managementNode()), fmt.Sprint(port)))
			Expect(err).NotTo(HaveOccurred())
			Expect(conn.Close()).To(Succeed())
		}
	})

	It("fails no request during a rollout, and keeps a watch that is idle for as long", func() {
		// HTTP/1.1 sends no pings.
		config := b.restConfig()
		config.NextProtos = []string{"http/1.1"}
		configMaps := kubernetes.NewForConfigOrDie(config).CoreV1().ConfigMaps(metav1.NamespaceDefault)
		idle, err := configMaps.Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=late"})
		Expect(err).NotTo(HaveOccurred())
		defer idle.Stop()
		start, old := time.Now(), a.nodes()
		a.withoutAFailure(workers[a], func() {
			a.edit(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.After = metav1.Now() })
			a.settle(old...)
		})
		Expect(configMaps.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "late"}}, metav1.CreateOptions{})).Error().NotTo(HaveOccurred())
		Eventually(idle.ResultChan(), "30s").Should(Receive(HaveField("Type", watch.Added)))
		By(fmt.Sprint("    the watch was idle for ", time.Since(start).Round(time.Second)))
	})

	It("fails no request while the gateway and the agents restart", func() {
		old := edge.pods()
		a.withoutAFailure(workers[a], func() {
			run("kubectl", "rollout", "restart", "--namespace", edge.name, "deployment", gatewayObjects)
			Eventually(edge.pods, "5m").ShouldNot(ContainElement(BeElementOf(old)))
			edge.settle()
		})
		b.withoutAFailure(workers[b], func() {
			for _, verb := range []string{"restart", "status"} {
				Expect(b.kubectl("rollout", verb, "--namespace", "kube-system", "daemonset", "trellis-agent")).Error().NotTo(HaveOccurred())
			}
			Eventually(func() []string {
				return strings.Fields(onNode(workers[b], "crictl", "ps", "--quiet", "--name", "agent"))
			}, "2m").Should(HaveLen(1))
		})
	})

	It("recovers from a deleted link", func() {
		onNode(workers[b], "ip", "link", "delete", "trellis0")
		Eventually(viaAgent(b), "30s").Should(Equal("ok"))
	})

	It("recovers from a black-holed tunnel within 30 s", func() {
		sockets := regexp.MustCompile(`:(\d+) +\S+ +users:\(\("tunnel"`).FindAllStringSubmatch(onNode(workers[b], "ss", "-Htnp", "dport", "=", fmt.Sprint(":", port)), -1)
		Expect(sockets).To(HaveLen(1))
		onNode(workers[b], "iptables", "-I", "INPUT", "-p", "tcp", "--dport", sockets[0][1], "-j", "DROP")
		onNode(workers[b], "iptables", "-I", "OUTPUT", "-p", "tcp", "--sport", sockets[0][1], "-j", "DROP")
		start := time.Now()
		Expect(viaAgent(b)()).Error().To(HaveOccurred())
		Eventually(viaAgent(b), "28s", "200ms").Should(Equal("ok"))
		By(fmt.Sprint("    it took ", time.Since(start).Round(time.Second)))
	})

	It("recovers from killed gateway Pods", func() {
		edge.kill()
		Eventually(func() []corev1.Pod { return list(edge.cluster, &corev1.PodList{}).Items }, "2m").Should(
			HaveEach(HaveField("Status.ContainerStatuses", ConsistOf(HaveField("RestartCount", int32(1))))))
		for _, c := range both {
			Eventually(viaAgent(c), "2m").Should(Equal("ok"))
		}
	})
})
