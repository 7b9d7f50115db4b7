package integration

import (
	"fmt"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func theGateway(c *harness.Cluster) func() *cpv1.TrellisGateway {
	return func() *cpv1.TrellisGateway { return harness.Get[cpv1.TrellisGateway](c, harness.Gateway) }
}

func table(c *harness.Cluster) func() map[string]string {
	return func() map[string]string { return harness.Get[corev1.ConfigMap](c, harness.GatewayObjects).Data }
}

func editGateway(c *harness.Cluster, change func(*cpv1.TrellisGatewaySpec)) {
	harness.Edit(c, harness.Gateway, func(g *cpv1.TrellisGateway) { change(&g.Spec) })
}

func TestGatewayObjectsFollowTheSpec(t *testing.T) {
	c := harness.New(t, 1)
	gateway, marks := c.UseGateway(), map[string]string{"a": "b"}
	amount := corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1Gi")}
	gateway.Spec.Service = cpv1.GatewayService{LoadBalancerClass: "example.test/lb", Labels: marks, Annotations: marks}
	gateway.Spec.Limits = cpv1.GatewayLimits{Connections: 100, ConnectionsPerCluster: 30}
	gateway.Spec.Pods = cpv1.PodSettings{
		Labels: marks, Annotations: marks, NodeSelector: marks, PriorityClassName: "high", Resources: cpv1.Resources{Requests: amount, Limits: amount},
		Tolerations: []corev1.Toleration{{Key: "edge", Operator: corev1.TolerationOpExists}},
	}
	theirs := &corev1.ServiceAccount{ObjectMeta: c.Meta(harness.GatewayObjects)}
	c.Add(theirs, gateway)
	c.Trellis.Start()
	t.Cleanup(c.Trellis.Stop)
	c.Eventually(theGateway(c)).Should(harness.HaveCondition(settled, no, cpv1.NameTakenReason, "ServiceAccount shared-gateway"))
	c.Expect(c.Has(harness.GatewayObjects, &appsv1.Deployment{})).To(BeFalse(), "no Pod runs as another's account")
	c.Remove(theirs)

	deployment := func() *appsv1.Deployment { return harness.Get[appsv1.Deployment](c, harness.GatewayObjects) }
	marked := And(HaveField("Labels", HaveKeyWithValue("a", "b")), HaveField("Annotations", HaveKeyWithValue("a", "b")))
	c.Expect(deployment().Spec).To(And(HaveField("Replicas", HaveValue(BeEquivalentTo(2))), HaveField("Template", marked), HaveField("Template.Spec", And(
		HaveField("NodeSelector", marks), HaveField("PriorityClassName", "high"), HaveField("Tolerations", gateway.Spec.Pods.Tolerations),
		HaveField("Containers", ConsistOf(And(
			HaveField("Image", harness.TunnelImage), HaveField("Command", ContainElements("--connections=100", "--connections-per-cluster=30")),
			HaveField("Resources", corev1.ResourceRequirements{Requests: amount, Limits: amount}))))))))
	c.Expect(harness.Get[policyv1.PodDisruptionBudget](c, harness.GatewayObjects).Spec.Selector).To(Equal(deployment().Spec.Selector))
	service := func() *corev1.Service { return harness.Get[corev1.Service](c, harness.GatewayObjects) }
	c.Expect(service()).To(And(marked, HaveField("Spec.ExternalTrafficPolicy", corev1.ServiceExternalTrafficPolicyLocal), HaveField("Spec.LoadBalancerClass", HaveValue(Equal("example.test/lb"))), HaveField("Spec.Ports", ConsistOf(And(
		HaveField("Name", "tls-gateway"), HaveField("AppProtocol", HaveValue(Equal("tls"))), HaveField("Port", gateway.Spec.Port))))))

	c.MarkGatewayAvailable()
	c.Eventually(theGateway(c)).Should(harness.HaveCondition("Available", no, cpv1.WaitingForAddressReason))
	c.SetIngress(harness.GatewayObjects, corev1.LoadBalancerIngress{IP: "192.0.2.1"})
	c.Eventually(theGateway(c)).Should(And(harness.HaveCondition(settled, yes, "Settled"), HaveField("Status.Address", "192.0.2.1")))
	c.Trellis.TakeWrites()
	c.Trellis.Start()
	c.Consistently(c.Trellis.TakeWrites).Should(BeEmpty())

	before := theGateway(c)().Status.CACertificate
	c.Remove(harness.Get[corev1.Secret](c, harness.GatewayObjects))
	c.Eventually(theGateway(c)).Should(And(HaveField("Status.CACertificate", Not(Equal(before))), harness.HaveCondition(settled, no, cpv1.WaitingForPodsReason)))
	editGateway(c, func(s *cpv1.TrellisGatewaySpec) {
		s.Service, s.Address, s.Replicas = cpv1.GatewayService{Type: corev1.ServiceTypeNodePort}, "nodes.example.test", 3
	})
	c.Eventually(service).Should(HaveField("Spec.Ports", ConsistOf(HaveField("NodePort", gateway.Spec.Port))))
	c.Eventually(deployment).Should(HaveField("Spec.Replicas", HaveValue(BeEquivalentTo(3))))
	c.Eventually(theGateway(c)).Should(HaveField("Status.Address", "nodes.example.test"))
}

// waitingOnGateway has no infrastructure, so it gets a route and no Machine.
func waitingOnGateway(t *testing.T, change func(*cpv1.TrellisGatewaySpec)) *harness.Cluster {
	c := harness.New(t, 1)
	gateway := c.UseGateway()
	gateway.Spec.Address, c.Unprovisioned = "192.0.2.1", true
	change(&gateway.Spec)
	c.Add(gateway)
	c.Create().MarkGatewayAvailable()
	return c
}

func TestWhoMayAttachAndWhoGetsAName(t *testing.T) {
	c := waitingOnGateway(t, func(s *cpv1.TrellisGatewaySpec) {
		s.AllowedNamespaces = cpv1.AllowedNamespaces{From: cpv1.SelectedNamespaces, Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"edge": "yes"}}}
	})
	table := table(c)
	label := func(value string) {
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.Namespace}}
		c.Expect(tryEdit(t, namespace, func() { namespace.Labels = map[string]string{"edge": value} })).To(Succeed())
	}
	c.Await(endpointAvailable, no, cpv1.NamespaceNotAllowedReason, c.Namespace)
	c.Expect(table()).To(BeEmpty())
	label("yes")
	c.Await(endpointAvailable, yes, "Available")
	c.Expect(c.ControlPlane().Status.Endpoint.Host).To(Equal("demo." + c.Namespace + ".k8s.test"))

	spec := c.Spec.DeepCopy()
	spec.Expose.Host = "wanted.test"
	c.Add(&cpv1.TrellisControlPlane{ObjectMeta: c.Meta("newer"), Spec: *spec}, &clusterv1.Cluster{ObjectMeta: c.Meta("newer"), Spec: clusterv1.ClusterSpec{
		ControlPlaneRef:   clusterv1.ContractVersionedObjectReference{APIGroup: cpv1.GroupVersion.Group, Kind: cpv1.TrellisControlPlaneKind, Name: "newer"},
		InfrastructureRef: clusterv1.ContractVersionedObjectReference{APIGroup: harness.InfrastructureRef("").APIGroup, Kind: "DevCluster", Name: "none"},
	}})
	harness.Edit(c, "newer", func(cp *cpv1.TrellisControlPlane) {
		cp.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(harness.Get[clusterv1.Cluster](c, "newer"), clusterv1.GroupVersion.WithKind("Cluster"))}
	})
	c.Eventually(theGateway(c)).Should(HaveField("Status.Routes", HaveValue(BeEquivalentTo(2))))
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Expose.Host = "wanted.test" })
	c.Await(endpointAvailable, no, cpv1.HostTakenReason, "wanted.test")
	harness.Edit(c, "newer", func(cp *cpv1.TrellisControlPlane) { cp.Spec.Expose.Host = "other.test" })
	c.Await(endpointAvailable, yes, "Available")

	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Expose.Host = "prod.team-b.k8s.test" })
	c.Await(endpointAvailable, no, cpv1.HostNotAllowedReason, "prod.team-b.k8s.test")
	c.Eventually(table).Should(HaveLen(1))
	editGateway(c, func(s *cpv1.TrellisGatewaySpec) { s.AllowedDomains = []string{"other.test"} })
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Expose.Host = "another.test" })
	c.Await(endpointAvailable, no, cpv1.HostNotAllowedReason, "another.test")
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Expose.Host = "prod.k8s.test" })
	c.Await(endpointAvailable, yes, "Available")

	gateway := theGateway(c)()
	c.Expect(tryEdit(t, gateway, func() { gateway.Spec.TLSRoutes.ParentRefs = []cpv1.ParentReference{{Name: "front"}} })).To(
		MatchError(ContainSubstring("from LoadBalancer to ClusterIP")))

	label("no")
	c.Eventually(table).Should(And(HaveLen(2), HaveEach(Not(ContainSubstring(`"names"`)))))
	editGateway(c, func(s *cpv1.TrellisGatewaySpec) {
		s.AllowedNamespaces = cpv1.AllowedNamespaces{From: cpv1.AllNamespaces}
	})
	c.Eventually(table).Should(And(HaveLen(2), HaveEach(ContainSubstring(`"names"`))))
}

func TestTLSRoutesArePublishedAndWithdrawn(t *testing.T) {
	c := waitingOnGateway(t, func(s *cpv1.TrellisGatewaySpec) {
		s.TLSRoutes.ParentRefs = []cpv1.ParentReference{{Name: "front", Namespace: "ingress", SectionName: "tls"}}
	})
	c.Eventually(theGateway(c)).Should(harness.HaveCondition(settled, no, cpv1.TLSRoutesNotAcceptedReason, "Install Gateway API"))
	c.Expect(harness.Get[corev1.Service](c, harness.GatewayObjects).Spec.Type).To(Equal(corev1.ServiceTypeClusterIP))
	c.Expect(harness.InstallCRD(filepath.Join(tool.Path("gateway-api-crds"), "gateway.networking.k8s.io_tlsroutes.yaml"))).To(Succeed())
	published := func() []unstructured.Unstructured {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "gateway.networking.k8s.io/v1", "kind": "TLSRouteList"}}
		return harness.List(c, list).Items
	}
	c.Eventually(theGateway(c)).Should(harness.HaveCondition(settled, no, cpv1.TLSRoutesNotAcceptedReason, "no Gateway has answered"))
	c.Expect(published()).To(HaveLen(1))
	route := published()[0]
	c.Expect(route.MarshalJSON()).To(And(
		ContainSubstring(`"hostnames":["demo.%s.k8s.test"]`, c.Namespace), ContainSubstring(`"name":"front","namespace":"ingress","sectionName":"tls"`),
		ContainSubstring(`"name":"shared-gateway","port":%d`, theGateway(c)().Spec.Port)))

	accepted := fmt.Appendf(nil, `{"status": {"parents": [{"controllerName": "example.test/c", "parentRef": {"name": "front", "namespace": "ingress", "sectionName": "tls"},
		"conditions": [{"type": "Accepted", "status": "True", "reason": "Accepted", "message": "", "lastTransitionTime": %q}]}]}}`, "2026-01-01T00:00:00Z")
	c.Expect(harness.Client().Status().Patch(t.Context(), &route, client.RawPatch("application/merge-patch+json", accepted))).To(Succeed())
	c.Eventually(theGateway(c)).Should(harness.HaveCondition(settled, yes, "Settled"))
	c.Expect(countWrites(c, "tlsroutes/")).To(Equal(1))
	editGateway(c, func(s *cpv1.TrellisGatewaySpec) {
		s.TLSRoutes, s.Service.Type = cpv1.TLSRoutes{}, corev1.ServiceTypeClusterIP
	})
	c.Eventually(published).Should(BeEmpty())
}
