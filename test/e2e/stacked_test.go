//go:build e2e

package e2e

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
)

var _ = Describe("A cluster with stacked etcd", Label("stacked"), Ordered, func() {
	var (
		c    *cluster
		ca   = certs.NewCA("pool")
		pool []string
	)

	BeforeAll(func() {
		c = newCluster("stacked")
		c.generate("cluster-template", version, 3, 1)
		generated[*cpv1.TrellisControlPlane](c).Spec.Certificates = []cpv1.Certificate{{Certificate: configv1.Certificate{
			Name: "public", CertFile: "/srv/public.crt", KeyFile: "/srv/public.key", Issue: &configv1.CertificateRequest{Signer: "ca"},
		}}}
		useUpstreamTemplate(c)
		addPool(c, ca)
		c.create()
		c.settle()
		Expect(c.awaitNodes(5)).To(ContainElement(HavePrefix(c.name+"-worker-"), &pool))
	})

	It("has an etcd member and a failure domain for each of three nodes", func() {
		nodes := c.nodes()
		Expect(nodes).To(HaveLen(3))
		Expect(stackedMembers(nodes[0])).To(ConsistOf(nodes))
		Expect(c.condition("EtcdClusterHealthy")()).To(HaveField("Status", metav1.ConditionTrue))
		Expect(list(c, &clusterv1.MachineList{}, client.HasLabels{clusterv1.MachineControlPlaneLabel}).Items).To(ConsistOf(
			HaveField("Spec.FailureDomain", "a"), HaveField("Spec.FailureDomain", "b"), HaveField("Spec.FailureDomain", "c")))

		var published []string
		for _, slice := range list(c, &discoveryv1.EndpointSliceList{}, client.MatchingLabels{discoveryv1.LabelServiceName: c.name + "-etcd"}).Items {
			for _, endpoint := range slice.Endpoints {
				Expect(endpoint.Conditions.Ready).To(HaveValue(BeTrue()))
				published = append(published, endpoint.Addresses...)
			}
		}
		Expect(published).To(ContainElements(addressOf(nodes[0]), addressOf(nodes[1]), addressOf(nodes[2])))
	})

	It("gives the pool's node its certificate", func() {
		Expect(pairOn(pool[0], "/srv/agent.crt", "/srv/agent.key").CheckSignatureFrom(ca.Certificate)).To(Succeed())
	})

	It("leaves nothing behind when it is deleted", func() {
		c.delete()
		Eventually(func() []string {
			return strings.Fields(run("kubectl", "get", "--namespace", c.name, "--output", "name", "cluster-api,secrets,configmaps,services,endpointslices"))
		}, "3m").Should(ConsistOf("secret/pool-ca", "configmap/kube-root-ca.crt"))
		Expect(run("docker", "ps", "--all", "--quiet", "--filter", "name="+c.name)).To(BeEmpty())
	})
})

func useUpstreamTemplate(c *cluster) {
	ref := &generated[*clusterv1.MachineDeployment](c).Spec.Template.Spec.Bootstrap.ConfigRef
	ref.Kind = "KubeadmConfigTemplate"
	for i, object := range c.objects {
		if ours, ok := object.(*configv1.TrellisConfigTemplate); ok {
			theirs := &bootstrapv1.KubeadmConfigTemplate{ObjectMeta: ours.ObjectMeta}
			theirs.Spec.Template.Spec = ours.Spec.Template.Spec.KubeadmConfigSpec
			c.objects[i] = theirs
		}
	}
}

func addPool(c *cluster, ca certs.Pair) {
	name := c.name + "-pool"
	infrastructure := &devv1.DevMachinePool{ObjectMeta: c.meta(name)}
	infrastructure.Spec.Backend.Docker = &devv1.DockerMachinePoolBackendSpec{CustomImage: "kindest/node:" + version}
	config := &configv1.TrellisConfig{ObjectMeta: c.meta(name), Spec: configv1.TrellisConfigSpec{Certificates: []configv1.Certificate{
		{Name: "pool-ca", SecretRef: &configv1.CertificateSecretRef{Name: "pool-ca"}},
		{Name: "agent", CertFile: "/srv/agent.crt", KeyFile: "/srv/agent.key", Issue: &configv1.CertificateRequest{Signer: "pool-ca"}},
	}}}
	pool := &clusterv1.MachinePool{ObjectMeta: c.meta(name), Spec: clusterv1.MachinePoolSpec{ClusterName: c.name}}
	pool.Spec.Template.Spec = clusterv1.MachineSpec{
		ClusterName: c.name, Version: version,
		InfrastructureRef: clusterv1.ContractVersionedObjectReference{APIGroup: devv1.GroupVersion.Group, Kind: "DevMachinePool", Name: name},
		Bootstrap: clusterv1.Bootstrap{
			ConfigRef: clusterv1.ContractVersionedObjectReference{APIGroup: configv1.GroupVersion.Group, Kind: configv1.TrellisConfigKind, Name: name},
		},
	}
	c.objects = append(c.objects, &corev1.Secret{ObjectMeta: c.meta("pool-ca"), Data: ca.Data()}, infrastructure, config, pool)
}
