package integration

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func surge(n int32) func(*cpv1.TrellisControlPlaneSpec) {
	return func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Rollout.Strategy = cpv1.RolloutStrategy{Type: "RollingUpdate", RollingUpdate: cpv1.RollingUpdate{MaxSurge: new(intstr.FromInt32(n))}}
	}
}

func machine(c *harness.Cluster, name string) func() *clusterv1.Machine {
	return func() *clusterv1.Machine { return harness.Get[clusterv1.Machine](c, name) }
}

func TestUpgradeNamesItsCauseAndBringsAddonsAlong(t *testing.T) {
	c := harness.New(t, 1)
	c.Spec.Version = "v1.33.4"
	old := c.Create().Settle().MachineNames()
	c.Hosts.InstallAddons("v1.33.4", "v1.11.3")
	workload := c.Hosts.Workload()
	image := func(object client.Object, name string, pod *corev1.PodSpec) func() string {
		return func() string {
			c.Expect(workload.Get(t.Context(), client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: name}, object)).To(Succeed())
			return pod.Containers[0].Image
		}
	}
	var proxy appsv1.DaemonSet
	var dns appsv1.Deployment

	c.Hosts.SetBoot(stall)
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Version = harness.Version
		spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "v", Value: new("3")}}
		spec.KubeadmConfigSpec.ClusterConfiguration.DNS.ImageTag = "v1.12.1"
	})
	causes := []string{"Version v1.33.4, v1.34.3 required", "KubeadmConfig differs in clusterConfiguration.apiServer.extraArgs"}
	c.Eventually(machine(c, old[0])).Should(harness.HaveCondition("UpToDate", no, "NotUpToDate", causes...))
	c.Eventually(c.Events).Should(ContainElement(And(ContainSubstring(old[0]), ContainSubstring(causes[0]), ContainSubstring(causes[1]))))
	c.Eventually(c.ControlPlane).Should(HaveField("Status.Versions", HaveExactElements(HaveField("Version", "v1.33.4"), HaveField("Version", harness.Version))))
	c.Expect(image(&proxy, "kube-proxy", &proxy.Spec.Template.Spec)()).To(HaveSuffix("v1.33.4"), "add-ons come last")

	// A second step while the first is under way would put the API servers two minor versions apart.
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version = "v1.35.0" })
	c.Await(settled, no, cpv1.VersionSkewReason, old[0])
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version = harness.Version })

	c.Hosts.SetBoot(nil)
	c.SettleWithout(old...)
	c.Expect(c.Hosts.Members()).To(Equal(c.MachineNames()))
	c.Eventually(c.Hosts.All).Should(ConsistOf(HaveField("JoinedWith", And(ContainSubstring("kubernetesVersion: v1.34.3"), ContainSubstring(`value: "3"`)))))
	c.Expect(c.Events()).To(ContainElement(HavePrefix(cpv1.MovingEtcdLeaderReason)))
	c.Eventually(image(&proxy, "kube-proxy", &proxy.Spec.Template.Spec)).Should(HaveSuffix(harness.Version))
	c.Eventually(image(&dns, "coredns", &dns.Spec.Template.Spec)).Should(HaveSuffix("v1.12.1"))
}

func TestTemplateAndTimeTriggerRollouts(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	name := c.MachineNames()[0]
	c.Hosts.SetBoot(stall)
	outdatedBy := func(cause string, edit func(*cpv1.TrellisControlPlaneSpec)) {
		c.EditSpec(edit)
		c.Eventually(machine(c, name)).Should(harness.HaveCondition("UpToDate", no, "NotUpToDate", cause))
	}
	c.Add(&devv1.DevMachineTemplate{ObjectMeta: c.Meta("next"), Spec: harness.Get[devv1.DevMachineTemplate](c, harness.Name).Spec})
	outdatedBy("DevMachineTemplate next required", func(spec *cpv1.TrellisControlPlaneSpec) { spec.MachineTemplate.Spec.InfrastructureRef.Name = "next" })
	outdatedBy("spec.rollout.after has passed", func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Rollout.After = metav1.NewTime(time.Now().Add(3 * time.Second))
	})
	setKubeadmDate(c, name, 150*day)
	outdatedBy("certificatesExpiryDays", func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.Before.CertificatesExpiryDays = 200 })
}

func TestOutdatedNodesAreAvoidedUntilTheRolloutIsTakenBack(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	old, spec := c.MachineNames()[0], c.ControlPlane().Spec
	taints := func() ([]corev1.Taint, error) {
		var node corev1.Node
		err := c.Hosts.Workload().Get(t.Context(), client.ObjectKey{Name: old}, &node)
		return node.Spec.Taints, err
	}
	kubeadms := HaveField("Key", "node-role.kubernetes.io/control-plane")
	ours := Equal(corev1.Taint{Key: "trellis.cluster.x-k8s.io/outdated", Effect: corev1.TaintEffectPreferNoSchedule})
	c.Hosts.SetBoot(stall)
	c.EditSpec(change)
	c.Eventually(taints).Should(ContainElements(kubeadms, ours))
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { *s = spec })
	c.Eventually(taints).Should(And(ContainElement(kubeadms), Not(ContainElement(ours))))
}

func TestMachineSettingsChangeInPlace(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Spec.MachineTemplate.ObjectMeta = clusterv1.ObjectMeta{Labels: map[string]string{"old": "1"}, Annotations: map[string]string{"old": "1"}}
	c.Spec.MachineTemplate.Spec.Deletion.NodeVolumeDetachTimeoutSeconds = new(int32(5))
	before := c.Create().Settle().MachineNames()
	name := before[0]
	harness.Edit(c, name, func(m *clusterv1.Machine) { m.Labels["theirs"] = "1" })

	taint := clusterv1.MachineTaint{Key: "dedicated", Effect: corev1.TaintEffectNoSchedule, Propagation: clusterv1.MachineTaintPropagationAlways}
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.MachineTemplate.ObjectMeta = clusterv1.ObjectMeta{Labels: map[string]string{"new": "1"}, Annotations: map[string]string{"new": "1"}}
		settings := &spec.MachineTemplate.Spec
		settings.Deletion.NodeVolumeDetachTimeoutSeconds, settings.Deletion.NodeDrainTimeoutSeconds = nil, new(int32(7))
		settings.Taints, settings.ReadinessGates = []clusterv1.MachineTaint{taint}, []clusterv1.MachineReadinessGate{{ConditionType: "UpToDate"}}
	})
	swapped := And(HaveKey("new"), Not(HaveKey("old")))
	metadata := And(HaveField("Labels", swapped), HaveField("Annotations", swapped))
	c.Eventually(machine(c, name)).Should(And(metadata, HaveField("Labels", HaveKey("theirs")),
		HaveField("Spec.Deletion.NodeDrainTimeoutSeconds", HaveValue(BeEquivalentTo(7))), HaveField("Spec.Deletion.NodeVolumeDetachTimeoutSeconds", BeNil()),
		HaveField("Spec.Taints", ConsistOf(taint)), HaveField("Spec.ReadinessGates", ContainElement(HaveField("ConditionType", "UpToDate")))))
	c.Eventually(func() *bootstrapv1.KubeadmConfig { return harness.Get[bootstrapv1.KubeadmConfig](c, name) }).Should(metadata)
	c.Eventually(func() *devv1.DevMachine { return harness.Get[devv1.DevMachine](c, name) }).Should(metadata)
	c.Expect(c.Settle().MachineNames()).To(Equal(before))
	awaitQuiet(c)
}

func TestMachineThatNeverJoinsIsNamedAndGoesFirst(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	healthy := c.MachineNames()
	c.Hosts.SetBoot(stall)
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "tls-cipher-suites", Value: new("A, B")}}
	})
	c.Eventually(c.Hosts.All).Should(HaveLen(2))
	broken := c.Hosts.All()[1]
	c.Await(settled, no, cpv1.WaitingForMachinesReason, "Machine "+broken.Name+" to join", "bootstrap log")
	c.Expect(broken.Data.Commands).To(ConsistOf(MatchRegexp(`^kubeadm join .* && echo success > /run/cluster-api/bootstrap-success.complete$`)))

	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = nil
	})
	c.SettleWithout(broken.Name)
	c.Expect(c.MachineNames()).To(Equal(healthy))
	c.Expect(kubeadmConfig(t, c).Data["ClusterConfiguration"]).NotTo(ContainSubstring("tls-cipher-suites"))
}

func kubeadmConfig(t *testing.T, c *harness.Cluster) *corev1.ConfigMap {
	t.Helper()
	var config corev1.ConfigMap
	c.Expect(c.Hosts.Workload().Get(t.Context(), harness.KubeadmConfigKey, &config)).To(Succeed())
	return &config
}

func TestKubeadmConfigIsRepaired(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	document := func() string { return kubeadmConfig(t, c).Data["ClusterConfiguration"] }
	right, config := document()+"futureField: kept\n", kubeadmConfig(t, c)
	config.Data["ClusterConfiguration"] = strings.Replace(right, harness.EtcdCAFile, "/wrong", 1)
	c.Expect(c.Hosts.Workload().Update(t.Context(), config)).To(Succeed())
	c.Eventually(document).Should(MatchYAML(right))
	c.Eventually(c.Events).Should(ContainElement(ContainSubstring("Updating kubeadm-config: etcd.external.caFile")))
}
