//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

const frontGateway = `
{"apiVersion": "gateway.networking.k8s.io/v1", "kind": "GatewayClass", "metadata": {"name": "traefik"}, "spec": {"controllerName": "traefik.io/gateway-controller"}}
{"apiVersion": "gateway.networking.k8s.io/v1", "kind": "Gateway", "metadata": {"name": "front", "namespace": "default"}, "spec": {"gatewayClassName": "traefik",
  "listeners": [{"name": "tls", "port": 9443, "protocol": "TLS", "tls": {"mode": "Passthrough"}, "allowedRoutes": {"namespaces": {"from": "All"}}}]}}`

// startTraefik runs it as a process of the management node, on port 9443.
func startTraefik() {
	node, manifest := managementNode(), filepath.Join(labHome, "front.json")
	run("kubectl", "apply", "--server-side", "--filename", tool.Path("gateway-api-crds"))
	run("kubectl", "wait", "crd", "--all", "--for", "condition=Established")
	writeFile(manifest, []byte(frontGateway))
	run("kubectl", "apply", "--filename", manifest)
	run("docker", "cp", "--follow-link", tool.Path("traefik"), node+":/traefik")
	run("docker", "exec", "--detach", "--env", "KUBECONFIG=/etc/kubernetes/admin.conf", node, "sh", "-c",
		"echo $$ >/traefik.pid; exec /traefik --providers.kubernetesgateway --entrypoints.tls.address=:9443 --global.checknewversion=false >/traefik.log 2>&1")
	DeferCleanup(func() {
		AddReportEntry("Traefik", ReportEntryVisibilityFailureOrVerbose, onNode(node, "sh", "-c", "kill $(cat /traefik.pid); tail /traefik.log"))
	})
}

var _ = Describe("One cluster", Label("endpoint", "strategies"), func() {
	// plain drops the gateway from the tunneling flavor, and keeps its preloaded image.
	plain := func(purpose string, expose cpv1.Expose, mode cpv1.AdvertiseMode) *cluster {
		c := gateway{&cluster{name: "none"}}.attach(purpose, 1, 0)
		spec := &generated[*cpv1.TrellisControlPlane](c).Spec
		spec.Expose, spec.Advertise.Mode = expose, mode
		return c
	}
	// bringUp returns where the kubernetes Service leads.
	bringUp := func(c *cluster) string {
		GinkgoHelper()
		c.create()
		c.settle()
		c.runProbe("pod", c.awaitNodes(1)[0], false, "tick")
		c.expectPodReachesAPI("pod")
		Expect(c.condition(cpv1.EndpointAvailableCondition)()).To(HaveField("Status", metav1.ConditionTrue))
		return run("kubectl", "--kubeconfig", c.kubeconfig(), "get", "endpointslice", "kubernetes", "--output", "jsonpath={.endpoints[*].addresses[*]}:{.ports[*].port}")
	}

	It("comes up on a NodePort", func() {
		c := plain("node-port", cpv1.Expose{Strategy: cpv1.NodePortStrategy, Host: addressOf(managementNode())}, "")
		Expect(bringUp(c)).To(Equal(addressOf(c.nodes()[0]) + ":6443"))
		Expect(c.restConfig().Host).To(MatchRegexp(`^https://%s:3\d{4}$`, addressOf(managementNode())))
	})

	It("comes up on a LoadBalancer", func() {
		c := plain("balanced", cpv1.Expose{Strategy: cpv1.LoadBalancerStrategy, Port: 16443}, "")
		c.add(c.objects...)
		c.balance(c.name + "-apiserver")
		c.objects = nil
		bringUp(c)
		Expect(c.restConfig().Host).To(Equal(fmt.Sprintf("https://%s:16443", addressOf(managementNode()))))
	})

	It("has a virtual address in front of the infrastructure's endpoint", func() {
		c := plain("virtual", cpv1.Expose{}, cpv1.VirtualMode)
		Expect(bringUp(c)).To(Equal("10.144.0.0:7443"))
		Expect(c.restConfig().Host).To(Equal("https://" + addressOf(c.name+"-lb") + ":6443"))
	})

	It("comes up behind Traefik, through TLSRoutes", Label("traefik"), func() {
		startTraefik()
		edge := newGateway(cpv1.TrellisGatewaySpec{
			Address: addressOf(managementNode()), Port: 9443, Replicas: 1,
			TLSRoutes: cpv1.TLSRoutes{ParentRefs: []cpv1.ParentReference{{Namespace: metav1.NamespaceDefault, Name: "front"}}},
		})
		c := edge.attach("behind", 1, 0)
		Expect(bringUp(c)).To(Equal("10.144.0.0:7443"))
		edge.settle()
		Expect(edge.connections(c, "tunnel")).To(BeNumerically(">", 0))
	})
})
