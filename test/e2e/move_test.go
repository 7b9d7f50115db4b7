//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/cmd/manager/shards"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

var _ = Describe("clusterctl", Label("upstream", "move"), Ordered, func() {
	var (
		c      *cluster
		ca     = certs.NewCA("corp")
		target = labName + "-target-management"
		before []string
	)
	// hosts returns each Machine with the ID of its container.
	hosts := func() (out []string) {
		for _, m := range list(c, &clusterv1.MachineList{}).Items {
			out = append(out, fmt.Sprint(m.Name, " ", m.DeletionTimestamp, " ", run("docker", "inspect", "--format", "{{.Id}}", m.Name)))
		}
		return out
	}
	expectSameMachines := func() {
		GinkgoHelper()
		c.settle()
		Eventually(func() []configv1.TrellisConfig { return list(c, &configv1.TrellisConfigList{}).Items }).Should(ConsistOf(
			HaveField("Status.Conditions", ContainElement(And(HaveField("Type", "Ready"), HaveField("Status", metav1.ConditionTrue))))))
		Consistently(hosts, "20s").Should(Equal(before))
	}

	const managers = "trellis-control-plane-system"
	awaitShard := func() types.UID {
		GinkgoHelper()
		var shard appsv1.Deployment
		Eventually(func(g Gomega) {
			g.Expect(c.proxy.GetClient().Get(ctx, client.ObjectKey{Namespace: managers, Name: "trellis-control-plane-manager-a"}, &shard)).To(Succeed())
			g.Expect(shard.Status.AvailableReplicas).To(BeEquivalentTo(1))
		}).Should(Succeed())
		return shard.UID
	}

	BeforeAll(func() {
		etcd := startEtcd("move", 1)
		lab("management", target)
		DeferCleanup(func() {
			run("kind", "delete", "cluster", "--name", target, "--kubeconfig", filepath.Join(labHome, target+".kubeconfig"))
		})
		c = newCluster("move")
		c.generate("cluster-template-external-etcd", version, 1, 1, "ETCD_ENDPOINTS="+etcd.endpoints)
		spec := &generated[*cpv1.TrellisControlPlane](c).Spec
		spec.Certificates = append(spec.Certificates,
			cpv1.Certificate{Certificate: configv1.Certificate{Name: "ca", SecretRef: &configv1.CertificateSecretRef{Name: "corp-ca"}}},
			cpv1.Certificate{Certificate: configv1.Certificate{
				Name: "public", CertFile: "/srv/public.crt", KeyFile: "/srv/public.key", Issue: &configv1.CertificateRequest{Signer: "ca"},
			}})
		c.add(etcd.secret(c, etcd.client), &corev1.Secret{ObjectMeta: c.meta("corp-ca"), Data: ca.Data()})
		c.create()
		c.settle()
		c.awaitNodes(2)
		Eventually(func() []clusterv1.Machine { return list(c, &clusterv1.MachineList{}).Items }).Should(HaveEach(HaveField("Status.NodeRef.Name", Not(BeEmpty()))))
		before = hosts()
	})

	It("is told beforehand which Secrets a move would leave behind", func() {
		Expect(c.condition(configv1.MovableCondition)()).To(HaveField("Message", ContainSubstring("kubectl label secret corp-ca etcd-client")))
		run("kubectl", "label", "secret", "--namespace", c.name, "corp-ca", etcdSecret, "clusterctl.cluster.x-k8s.io/move=")
		Eventually(c.condition(configv1.MovableCondition)).Should(HaveField("Status", metav1.ConditionTrue))
	})

	It("moves the cluster to another management cluster, and no Machine is replaced", func() {
		to := proxyFor(target)
		clusterctl.Move(ctx, clusterctl.MoveInput{
			LogFolder: artifacts, ClusterctlConfigPath: clusterctlConfig, Namespace: c.name,
			FromKubeconfigPath: management.GetKubeconfigPath(), ToKubeconfigPath: to.GetKubeconfigPath(),
		})
		Expect(list(c, &clusterv1.MachineList{}).Items).To(BeEmpty())
		c.proxy = to
		expectSameMachines()
		Expect(list(c, &corev1.SecretList{}).Items).To(ContainElement(And(HaveField("Name", c.name+"-ca"), HaveField("Data", HaveKeyWithValue("tls.crt", ca.PEM())))))
		Expect(list(c, &discoveryv1.EndpointSliceList{}).Items).To(HaveLen(2))
	})

	It("gives the cluster to a shard there", func() {
		Expect(c.proxy.GetClient().Create(ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Namespace: managers, Name: shards.ConfigMap}, Data: map[string]string{shards.NamesKey: "a"},
		})).To(Succeed())
		awaitShard()
		run("kubectl", "--kubeconfig", c.proxy.GetKubeconfigPath(), "label", "cluster", "--namespace", c.name, c.name, clusterv1.WatchLabel+"=a")
		Eventually(func() []clusterv1.Machine {
			return list(c, &clusterv1.MachineList{}, client.MatchingLabels{owned.ShardLabel: "a"}).Items
		}).Should(HaveLen(1))
		expectSameMachines()
	})

	It("upgrades Trellis and its shard from a copy of the release, and no Machine is replaced", func() {
		old := awaitShard()
		dist := filepath.Join(GinkgoT().TempDir(), "dist")
		Expect(os.CopyFS(dist, os.DirFS(filepath.Join(tool.Root(), "dist")))).To(Succeed())
		for _, provider := range []string{"control-plane-trellis", "bootstrap-trellis"} {
			versions, err := filepath.Glob(filepath.Join(dist, provider, "v*"))
			Expect(err).NotTo(HaveOccurred())
			Expect(os.CopyFS(filepath.Join(dist, provider, "v0.2.99"), os.DirFS(versions[0]))).To(Succeed())
		}
		run("TRELLIS_DIST="+dist, "clusterctl", "upgrade", "apply", "--config", clusterctlConfig, "--kubeconfig", c.proxy.GetKubeconfigPath(),
			"--control-plane", "trellis:v0.2.99", "--bootstrap", "trellis:v0.2.99")
		lab("providers", target)
		Expect(run("kubectl", "--kubeconfig", c.proxy.GetKubeconfigPath(), "get", "providers", "--all-namespaces")).To(ContainSubstring("v0.2.99"))
		Expect(awaitShard()).NotTo(Equal(old))
		expectSameMachines()
	})

	It("grows there", func() {
		c.edit(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = new(int32(2)) })
		c.settle()
		c.awaitNodes(3)
		Expect(hosts()).To(ContainElements(before))
	})
})
