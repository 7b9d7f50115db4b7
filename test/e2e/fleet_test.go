//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// applyTemplate pipes one of the converter's samples from clusterctl through a filter to kubectl.
func (c *cluster) applyTemplate(name string, replicas int, filter string) {
	run("PATH="+filepath.Join(tool.Root(), "dist", "bin", runtime.GOOS+"-"+runtime.GOARCH)+":"+run("printenv", "PATH"), "bash", "-o", "pipefail", "-c",
		`clusterctl generate cluster "$0" --config "$1" --target-namespace "$0" --from "$2" --kubernetes-version "$3" --control-plane-machine-count "$4" | `+filter+` | kubectl apply -f -`,
		c.name, clusterctlConfig, filepath.Join(tool.Root(), "internal", "cli", "testdata", "convert", name+".yaml"), version, fmt.Sprint(replicas))
}

func installBootstrapIn(namespace string) {
	run("clusterctl", "delete", "--config", clusterctlConfig, "--bootstrap", "trellis")
	run("EXP_MACHINE_TAINT_PROPAGATION=true", "clusterctl", "init", "--config", clusterctlConfig, "--bootstrap", "trellis", "--target-namespace", namespace)
	lab("providers")
}

var _ = Describe("A fleet that KCP has run", Label("fleet"), Ordered, ContinueOnFailure, func() {
	BeforeAll(func() {
		lab("kcp")
		DeferCleanup(func() {
			run("kubectl", "delete", "kubeadmcontrolplanetemplates", "--all", "--all-namespaces")
			removeKCP()
		})
		installBootstrapIn("trellis-control-plane-system")
		DeferCleanup(installBootstrapIn, "trellis-bootstrap-system")
	})

	It("is served by both providers from one namespace", func() {
		c := newCluster("namespace")
		c.generate("cluster-template-topology", version, 1, 1)
		// Each webhook's certificate is checked for its own Service's name.
		c.add(generated[*cpv1.TrellisControlPlaneTemplate](c), generated[*configv1.TrellisConfigTemplate](c))
		Expect(run("kubectl", "get", "deployments", "--namespace", "trellis-control-plane-system", "-o", "jsonpath={.items[*].status.availableReplicas}")).To(Equal("1 1"))
	})

	It("has a ClusterClass cluster adopted and released with the same Machines", Label("fleet-class"), func() {
		l := &life{cluster: newCluster("class")}
		l.applyTemplate("class-v1beta1", 1, "cat")
		awaitInitialized(l.proxy, l.key(l.name))
		awaitTopology := func() {
			Eventually(func() bool {
				return conditions.IsTrue(&list(l.cluster, &clusterv1.ClusterList{}).Items[0], clusterv1.ClusterTopologyReconciledCondition)
			}).Should(BeTrue())
		}
		l.settleKCP()
		l.applyTemplate("class-v1beta1", 1, `trellis convert -f - --class-suffix -trellis | awk -v RS='---\n' -v ORS='---\n' '!/(^|\n)kind: Cluster\n/'`)
		Eventually(l.trellis).WithArguments("adopt", "--class", "standard-trellis", "--dry-run").WithTimeout(time.Minute).Should(ContainSubstring("nothing has changed"))
		l.moves("adopt", func() { l.settle(); awaitTopology() }, "--class", "standard-trellis")
		Expect(l.trellis("plan")).Error().NotTo(HaveOccurred())
		edited := filepath.Join(GinkgoT().TempDir(), "cluster.yaml")
		writeFile(edited, []byte(strings.ReplaceAll(run("kubectl", "get", "cluster", l.name, "--namespace", l.name, "-o", "yaml"), `value: "14"`, `value: "30"`)))
		out, _ := l.trellis("plan", "-f", edited)
		Expect(out).To(ContainSubstring("extraArgs[audit-log-maxage]"), "a variable reaches the Machines through the class's patch")
		l.moves("release", func() { l.settleKCP(); awaitTopology() }, "--class", "standard")
		Expect(run("kubectl", "get", "validatingwebhookconfigurations", "-o", "jsonpath={..matchConditions[*].name}")).NotTo(ContainSubstring("trellis.cluster.x-k8s.io/"))
	})

	It("has a v1beta1 manifest converted, and replaces only a dead host outside the window", Label("fleet-window"), func() {
		l := &life{cluster: newCluster("convert")}
		l.applyTemplate("plain-v1beta1", 3, "trellis convert -f -")
		awaitInitialized(l.proxy, l.key(l.name))
		l.settle()
		before, state := l.nodes(), l.condition(cpv1.SettledCondition)
		Expect(onNode(before[0], "cat", "/etc/kubernetes/manifests/kube-apiserver.yaml")).To(ContainSubstring("--audit-log-maxage=7"))
		l.edit(func(spec *cpv1.TrellisControlPlaneSpec) {
			spec.Rollout.Windows = []cpv1.Window{{Schedule: fmt.Sprintf("0 %d * * *", time.Now().UTC().Add(12*time.Hour).Hour()), DurationMinutes: 60}}
			spec.KubeadmConfigSpec.PreKubeadmCommands = []string{"true"}
		})
		Eventually(state).Should(HaveField("Reason", cpv1.OutsideWindowReason))
		l.checkHealth()
		run("docker", "kill", before[0])
		Eventually(l.controlPlane).Should(HaveField("Status", And(
			HaveField("LastRemediation.Machine", before[0]), HaveField("UpToDateReplicas", HaveValue(BeEquivalentTo(1))), HaveField("AvailableReplicas", HaveValue(BeEquivalentTo(3))))))
		Eventually(state).Should(HaveField("Reason", cpv1.OutsideWindowReason))
		Expect(l.nodes()).To(And(HaveLen(3), ContainElements(before[1:]), Not(ContainElement(before[0]))))
	})
})
