//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/util/portforward"
)

const gatewayName, gatewayObjects = "shared", "shared-gateway"

// gateway is a TrellisGateway in a namespace of its own, for which it borrows a cluster's helpers.
type gateway struct{ *cluster }

func managementNode() string { return labName + "-management-control-plane" }

// newGateway must come before its clusters, so that it is deleted after them.
func newGateway(spec cpv1.TrellisGatewaySpec) gateway {
	g := gateway{newCluster("edge")}
	spec.Domain, spec.AllowedNamespaces.From = "k8s.example.test", cpv1.AllNamespaces
	object := &cpv1.TrellisGateway{ObjectMeta: g.meta(gatewayName), Spec: spec}
	g.add(object)
	DeferCleanup(func() {
		Expect(management.GetClient().Delete(ctx, object)).To(Succeed())
		Eventually(func() []corev1.Service { return list(g.cluster, &corev1.ServiceList{}).Items }, "2m").Should(BeEmpty())
	})
	return g
}

// balance stands in for a load-balancer controller. kube-proxy then serves the Service's port on the management node's address.
func (c *cluster) balance(name string) {
	service := &corev1.Service{ObjectMeta: c.meta(name)}
	patch := client.MergeFrom(service.DeepCopy())
	Eventually(func() error {
		service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: addressOf(managementNode())}}
		return management.GetClient().Status().Patch(ctx, service, patch)
	}, "2m").Should(Succeed())
}

func (g gateway) settle() {
	GinkgoHelper()
	Eventually(func(g2 Gomega) {
		object := &list(g.cluster, &cpv1.TrellisGatewayList{}).Items[0]
		g2.Expect(conditions.IsTrue(object, cpv1.SettledCondition)).To(BeTrue(), conditions.GetMessage(object, cpv1.SettledCondition))
		g2.Expect(g.pods()).To(HaveLen(int(object.Spec.Replicas)))
	}, "5m").Should(Succeed())
}

func (g gateway) pods() (names []string) {
	for _, pod := range list(g.cluster, &corev1.PodList{}).Items {
		names = append(names, pod.Name)
	}
	return names
}

// connections adds up the Pods' counters.
func (g gateway) connections(c *cluster, path string) (total int) {
	series := regexp.MustCompile(fmt.Sprintf(`trellis_gateway_connections_total\{cluster=%q,cluster_namespace=%[1]q,path=%q\} (\d+)`, c.name, path))
	secrets := list(g.cluster, &corev1.SecretList{}).Items
	Expect(secrets).To(HaveLen(1))
	for _, pod := range list(g.cluster, &corev1.PodList{}).Items {
		status, _ := scrape(pod, "")
		Expect(status).To(Equal(http.StatusUnauthorized))
		_, text := scrape(pod, string(secrets[0].Data[routes.MetricsTokenKey]))
		match := series.FindStringSubmatch(text)
		Expect(match).NotTo(BeNil())
		count, _ := strconv.Atoi(match[1])
		total += count
	}
	return total
}

// scrape uses a port-forward, because the API server's proxy drops the token.
func scrape(pod corev1.Pod, token string) (status int, text string) {
	transport := &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return portforward.Dial(ctx, management.GetRESTConfig(), client.ObjectKeyFromObject(&pod), 8080)
	}}
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, "http://localhost/metrics", nil)
	Expect(err).NotTo(HaveOccurred())
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := transport.RoundTrip(request)
	Expect(err).NotTo(HaveOccurred())
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	Expect(err).NotTo(HaveOccurred())
	return response.StatusCode, string(body)
}

// attach generates a cluster from the tunneling flavor.
func (g gateway) attach(purpose string, controlPlane, workers int) *cluster {
	c := newCluster(purpose)
	c.generate("cluster-template-tunneling", version, controlPlane, workers, "GATEWAY_NAMESPACE="+g.name)
	c.preloadProbe()
	return c
}

// kill ends every Pod's process without a drain.
func (g gateway) kill() {
	for _, id := range strings.Fields(onNode(managementNode(), "crictl", "ps", "--quiet", "--label", "io.kubernetes.pod.namespace="+g.name)) {
		onNode(managementNode(), "ctr", "--namespace", "k8s.io", "task", "kill", "--signal", "SIGKILL", id)
	}
}
