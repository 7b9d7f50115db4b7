//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"gomodules.xyz/jsonpatch/v2"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
)

const injectLabel = "lab.test/inject"

// labAddress is where the clusters reach this process.
func labAddress() string {
	return run("docker", "inspect", "--format", "{{.NetworkSettings.Networks.kind.Gateway}}", managementNode())
}

// sidecarPatches add a stand-in for Istio's sidecar. As there, iptables sends it all traffic from the Pod's start on.
func sidecarPatches(context.Context, admission.Request) admission.Response {
	var patches []jsonpatch.Operation
	for i, rule := range []string{"PREROUTING -p tcp -j REDIRECT --to-ports 15006", "OUTPUT -p tcp -m owner --uid-owner 65532 -j REDIRECT --to-ports 15001"} {
		patches = append(patches, jsonpatch.NewOperation("add", "/spec/initContainers/-", corev1.Container{
			Name: fmt.Sprint("redirect-", i), Image: "registry.k8s.io/kube-proxy:" + version, Command: strings.Fields("iptables -t nat -A " + rule),
			Env: []corev1.EnvVar{{Name: "XTABLES_LOCKFILE", Value: "/xtables.lock"}},
			SecurityContext: &corev1.SecurityContext{
				RunAsNonRoot: new(false), RunAsUser: new(int64(0)), Capabilities: &corev1.Capabilities{Add: []corev1.Capability{"NET_ADMIN", "NET_RAW"}},
			},
		}))
	}
	return admission.Patched("", append(patches, jsonpatch.NewOperation("add", "/spec/containers/-", corev1.Container{
		Name: "stand-in-proxy", Image: probeImage, ImagePullPolicy: corev1.PullNever, Args: []string{"sidecar"},
		SecurityContext: &corev1.SecurityContext{RunAsUser: new(int64(1337))},
	}))...)
}

// injectSidecars returns once Pods with injectLabel get one.
func injectSidecars() {
	ca := certs.NewCA("injector")
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", net.JoinHostPort(labAddress(), "0"))
	Expect(err).NotTo(HaveOccurred())
	server := &http.Server{Handler: &admission.Webhook{Handler: admission.HandlerFunc(sidecarPatches)}, ReadHeaderTimeout: time.Minute}
	serving := &tls.Config{MinVersion: tls.VersionTLS12, Certificates: ca.Issue("injector", certs.Hosts(labAddress())).ClientConfig(ca).Certificates}
	go func() { _ = server.Serve(tls.NewListener(listener, serving)) }()
	DeferCleanup(server.Close)
	hook := &admissionv1.MutatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{GenerateName: "inject-"}, Webhooks: []admissionv1.MutatingWebhook{{
		Name: "inject.lab.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone),
		ClientConfig:   admissionv1.WebhookClientConfig{URL: new("https://" + listener.Addr().String()), CABundle: ca.PEM()},
		ObjectSelector: &metav1.LabelSelector{MatchLabels: map[string]string{injectLabel: "true"}},
		Rules: []admissionv1.RuleWithOperations{{
			Operations: []admissionv1.OperationType{admissionv1.Create}, Rule: admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
		}},
	}}}
	Expect(management.GetClient().Create(ctx, hook)).To(Succeed())
	DeferCleanup(func() error { return management.GetClient().Delete(ctx, hook) })
	Eventually(func() (string, error) {
		return try("kubectl", "run", "sample", "--image", probeImage, "--labels", injectLabel+"=true", "--dry-run=server", "--output", "yaml",
			"--overrides", `{"spec": {"initContainers": [{"name": "a", "image": "a"}]}}`)
	}, "1m").Should(ContainSubstring("stand-in-proxy"))
}

// The stand-in starts 15 s after etcd does.
var _ = Describe("A hosted etcd behind a stand-in for Istio's sidecar", Label("hosted-etcd", "mesh"), func() {
	It("forms no cluster without the profile, says so, and forms one with it", func() {
		injectSidecars()
		h := newHosted("mesh", func(s *cpv1.TrellisEtcdSpec) { s.Pods.Labels = map[string]string{injectLabel: "true"} })
		refused := And(HaveField("Reason", cpv1.PeerRefusedReason), HaveField("Message", And(ContainSubstring("spec.mesh.profile"), ContainSubstring("stand-in-proxy"))))
		Eventually(h.state, "5m").Should(refused)
		Consistently(h.object, "30s").Should(HaveField("Status.ReadyReplicas", HaveValue(BeEquivalentTo(1))))
		Expect(h.state()).To(refused)
		Expect(run("kubectl", "logs", "--namespace", h.name, h.pod(0))).To(MatchRegexp(`rejected connection on peer endpoint.*127\.0\.0\.6`))

		h.edit(func(s *cpv1.TrellisEtcdSpec) { s.Mesh.Profile = cpv1.IstioMesh })
		members := h.settle()
		etcd := h.client()
		Expect(etcd.Put(ctx, "through", "the mesh")).Error().NotTo(HaveOccurred())

		By("Restarting every member at once, ahead of its sidecar")
		run("kubectl", "delete", "pods", "--all", "--namespace", h.name)
		Eventually(h.state, "1m").Should(HaveField("Status", metav1.ConditionFalse))
		Expect(h.settle()).To(Equal(members))
		Expect(etcd.Get(ctx, "through")).To(HaveField("Count", int64(1)))
		for _, pod := range list(h.cluster, &corev1.PodList{}).Items {
			Expect(pod.Status.ContainerStatuses).To(HaveEach(HaveField("RestartCount", int32(0))))
		}
	})
})
