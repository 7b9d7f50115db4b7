package integration

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func fileFrom(path, secret string) bootstrapv1.File {
	return bootstrapv1.File{Path: path, ContentFrom: bootstrapv1.FileSource{Secret: bootstrapv1.SecretFileSource{Name: secret, Key: "content"}}}
}

func putContent(c *harness.Cluster, secret, content string) {
	c.PutSecret(secret, map[string][]byte{"content": []byte(content)})
}

func secretManifest(name, content string) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": %q}, "stringData": {"content": %q}}`, name, content)
}

func newestHost(c *harness.Cluster) harness.Host { return c.Hosts.All()[len(c.Hosts.All())-1] }

// roll makes an edit, and waits until every Machine has been replaced.
func roll(c *harness.Cluster, edit func(*cpv1.TrellisControlPlaneSpec)) {
	old := c.MachineNames()
	c.EditSpec(edit)
	c.SettleWithout(old...)
}

func TestAFilesSecretReachesTheNodes(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	old := c.MachineNames()
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.KubeadmConfigSpec.Files = []bootstrapv1.File{fileFrom("/etc/policy.yaml", "policy")}
	})
	c.Await(settled, no, cpv1.FileSecretMissingReason, "/etc/policy.yaml", "Secret policy")
	c.Expect(readOnly(t, c, "", "plan", harness.Name)).To(isHeldBy(cpv1.FileSecretMissingReason, "files[/etc/policy.yaml]"))
	c.Expect(c.MachineNames()).To(Equal(old))
	putContent(c, "policy", "level: None")
	c.SettleWithout(old...)

	old = c.MachineNames()
	c.Expect(readOnly(t, c, secretManifest("policy", "level: Metadata"), "plan", harness.Name, "-f", "-")).To(And(
		HaveField("Status", 2), HaveField("Out", ContainSubstring("File /etc/policy.yaml has changed in Secret policy"))))
	putContent(c, "policy", "level: Metadata")
	c.SettleWithout(old...)
	c.Expect(newestHost(c).Data.File("/etc/policy.yaml").Content).To(Equal("level: Metadata\n"))

	old = c.MachineNames()
	annotate[corev1.Secret](c, "policy", configv1.OnChangeAnnotation, "Ignore")
	putContent(c, "policy", "level: Request")
	c.Consistently(c.MachineNames, "4s").Should(Equal(old))

	c.Remove(harness.Get[corev1.Secret](c, old[0]))
	setClock(c, time.Minute)
	c.Await(cpv1.CertificatesExpiringCondition, unknown, cpv1.CertificatesUnknownReason, old[0], "bootstrap data")
}

func TestAnEncryptionEditTakesTwoSteps(t *testing.T) {
	const (
		file     = "/etc/kubernetes/encryption.yaml"
		identity = "{identity: {}}"
		key      = "{aescbc: {keys: [{name: one, secret: MDEyMzQ1Njc4OWFiY2RlZg==}]}}"
	)
	with := func(providers ...string) string {
		return "{apiVersion: apiserver.config.k8s.io/v1, kind: EncryptionConfiguration, resources: [{resources: [secrets], providers: [" + strings.Join(providers, ", ") + "]}]}"
	}
	c := harness.New(t, 1).UseExternalEtcd(1)
	addCommandOnAdmission(c)
	old := c.Create().Settle().MachineNames()
	putContent(c, "encryption", with(key, identity))
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.KubeadmConfigSpec.Files = []bootstrapv1.File{fileFrom(file, "encryption")}
		s.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "encryption-provider-config", Value: new(file)}}
	})
	c.Await(settled, no, cpv1.EncryptionConflictReason, `First list the aescbc key "one" after the provider identity`, "Then move it to the top")
	c.Expect(c.MachineNames()).To(Equal(old))
	for _, step := range []string{with(identity, key), with(key, identity)} {
		old = c.MachineNames()
		putContent(c, "encryption", step)
		c.SettleWithout(old...)
	}

	replaced := secretManifest("encryption", with(strings.Replace(key, "MDEy", "OTk5", 1), identity))
	c.Expect(readOnly(t, c, replaced, "plan", harness.Name, "-f", "-")).To(isHeldBy(cpv1.EncryptionConflictReason, "another secret under the same name"))
	// The next remediation would still bring that key.
	ignored := strings.Replace(replaced, `"metadata": {`, `"metadata": {"annotations": {"`+configv1.OnChangeAnnotation+`": "Ignore"}, `, 1)
	c.Expect(readOnly(t, c, ignored, "plan", harness.Name, "-f", "-")).To(isHeldBy(cpv1.EncryptionConflictReason, "spec.rollout.after"))
	annotate[cpv1.TrellisControlPlane](c, harness.Name, cpv1.SkipEncryptionCheckAnnotation, "")
	c.Expect(readOnly(t, c, ignored, "plan", harness.Name, "-f", "-")).To(HaveField("Status", 0))
	c.Expect(readOnly(t, c, replaced, "plan", harness.Name, "-f", "-")).To(HaveField("Status", 2))
	c.Expect(c.Trellis.Log() + fmt.Sprint(c.Events())).NotTo(ContainSubstring("MDEyMzQ1"))
}

func addCommandOnAdmission(c *harness.Cluster) {
	c.Mutate(`[{"op": "add", "path": "/spec/postKubeadmCommands", "value": ["echo policy"]}]`,
		registrationv1.Rule{APIGroups: []string{bootstrapv1.GroupVersion.Group}, APIVersions: []string{"*"}, Resources: []string{"kubeadmconfigs"}},
		&bootstrapv1.KubeadmConfig{ObjectMeta: c.Meta("probe"), Spec: bootstrapv1.KubeadmConfigSpec{Format: bootstrapv1.CloudConfig}})
}

func TestWhatAdmissionAddsReplacesNoMachine(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	addCommandOnAdmission(c)
	first := c.Create().Settle().MachineNames()
	c.Expect(newestHost(c).Data.Commands).To(ContainElement("echo policy"))
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.KubeadmConfigSpec.ClusterConfiguration.DNS.ImageTag = "v1.12.1"
	})
	c.Expect(c.Settle().MachineNames()).To(Equal(first))
	roll(c, change)
	awaitQuiet(c)
}

func TestReplacementsThatMakeNoProgressBackOff(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Hosts.SetBoot(stall)
	// Every Machine gets this date, and so is due as soon as it exists.
	c.Spec.MachineTemplate.ObjectMeta.Annotations = map[string]string{clusterv1.MachineCertificatesExpiryDateAnnotation: time.Now().Add(day).UTC().Format(time.RFC3339)}
	c.Create().Await(settled, no, cpv1.ReplacementBackoffReason, "keep turning out to be out of date")
	waiting := c.MachineNames()
	c.Trellis.Start()
	c.Consistently(c.MachineNames, "5s").Should(Equal(waiting), "a restart does not end the wait")
	setClock(c, time.Minute)
	c.Eventually(c.MachineNames).ShouldNot(ContainElement(waiting[0]))
	c.Await(settled, no, cpv1.ReplacementBackoffReason)

	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.MachineTemplate.ObjectMeta.Annotations = nil })
	c.Hosts.SetBoot(nil)
	c.Settle()
}

func TestEditsReachKubeadmConfigOrAreHeld(t *testing.T) {
	const placeholder = "{{ ds.meta_data.local_ipv4 }}"
	c := harness.New(t, 1)
	metricsAt := func(address string) func(*cpv1.TrellisControlPlaneSpec) {
		return func(s *cpv1.TrellisControlPlaneSpec) {
			s.KubeadmConfigSpec.ClusterConfiguration.Etcd.Local.ExtraArgs = []bootstrapv1.Arg{{Name: "listen-metrics-urls", Value: new("http://" + address)}}
		}
	}
	metricsAt(placeholder + ":9100")(&c.Spec)
	c.Spec.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = "mirror.example.test"
	c.Hosts.FillIn = strings.NewReplacer(placeholder, "203.0.113.1")
	c.Create().Settle().Hosts.InstallAddons(harness.Version, "v1.12.1")
	roll(c, func(s *cpv1.TrellisControlPlaneSpec) {
		metricsAt(placeholder + ":9200")(s)
		s.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = ""
	})
	c.Expect(newestHost(c).JoinedWith).To(And(ContainSubstring("http://203.0.113.1:9200"), Not(ContainSubstring("mirror.example.test"))))
	c.Eventually(inWorkload[appsv1.DaemonSet](t, c, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kube-proxy"})).Should(
		HaveField("Spec.Template.Spec.Containers", ConsistOf(HaveField("Image", "registry.k8s.io/kube-proxy:"+harness.Version))))

	current := c.MachineNames()
	for reason, edit := range map[string]func(*cpv1.TrellisControlPlaneSpec){
		cpv1.PlaceholderUnknownReason: metricsAt("{{ ds.meta_data.public_ipv4 }}:9200"),
		cpv1.EtcdPrefixChangedReason: func(s *cpv1.TrellisControlPlaneSpec) {
			s.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "etcd-prefix", Value: new("/elsewhere")}}
		},
		cpv1.EtcdVersionSkewReason: func(s *cpv1.TrellisControlPlaneSpec) {
			s.KubeadmConfigSpec.ClusterConfiguration.Etcd.Local.ImageTag = "3.8.0-0"
		},
	} {
		before := c.ControlPlane().Spec
		c.EditSpec(edit)
		c.Await(settled, no, reason)
		c.Expect(kubeadmConfig(t, c).Data["ClusterConfiguration"]).NotTo(ContainSubstring("{{"))
		c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { *s = before })
		c.Expect(c.Settle().MachineNames()).To(Equal(current), reason)
	}

	// The record is enough for a pipeline that has no route to the cluster.
	c.Trellis.Stop()
	c.Hosts.StopAPIServer()
	c.EditSpec(metricsAt("{{ ds.meta_data.public_ipv4 }}:9200"))
	c.Expect(readOnly(t, c, "", "plan", harness.Name)).To(isHeldBy(cpv1.PlaceholderUnknownReason, "public_ipv4"))
}

func TestRemovingPartOfAPodSettingIsApplied(t *testing.T) {
	c := harness.New(t, 1)
	gateway := c.UseGateway()
	gateway.Spec.Pods.NodeSelector = map[string]string{"pool": "edge", "zone": "a"}
	gateway.Spec.Pods.Tolerations = []corev1.Toleration{{Key: "edge", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: new(int64(5))}}
	c.Add(gateway)
	c.Trellis.Start()
	pods := func() corev1.PodSpec {
		var deployment appsv1.Deployment
		c.Has(harness.GatewayObjects, &deployment)
		return deployment.Spec.Template.Spec
	}
	for range 2 {
		editGateway(c, func(s *cpv1.TrellisGatewaySpec) { s.Pods.NodeSelector["zone"] = "a" })
		c.Eventually(pods).Should(HaveField("NodeSelector", HaveLen(2)))
		editGateway(c, func(s *cpv1.TrellisGatewaySpec) { delete(s.Pods.NodeSelector, "zone") })
		c.Eventually(pods).Should(HaveField("NodeSelector", Equal(map[string]string{"pool": "edge"})))
	}
	editGateway(c, func(s *cpv1.TrellisGatewaySpec) { s.Pods.Tolerations[0].TolerationSeconds = nil })
	c.Eventually(pods).Should(HaveField("Tolerations", ConsistOf(HaveField("TolerationSeconds", BeNil()))))
}
