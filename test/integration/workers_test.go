package integration

import (
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// workerSpec stores a CA, and returns a spec with a certificate that it signs.
func workerSpec(c *harness.Cluster) configv1.TrellisConfigSpec {
	c.PutSecret("node-ca", certs.NewCA("nodes").Data())
	return configv1.TrellisConfigSpec{Certificates: []configv1.Certificate{
		supplied("node-ca", "node-ca", "/etc/node-ca.crt"), issued("agent", "node-ca", "agent.example.test"),
	}}
}

func workerTemplate(name, configKind, infrastructureKind, version string) clusterv1.MachineTemplateSpec {
	return clusterv1.MachineTemplateSpec{Spec: clusterv1.MachineSpec{
		ClusterName: harness.Name, Version: version, InfrastructureRef: harness.InfrastructureRef(infrastructureKind),
		Bootstrap: clusterv1.Bootstrap{ConfigRef: clusterv1.ContractVersionedObjectReference{APIGroup: configv1.GroupVersion.Group, Kind: configKind, Name: name}},
	}}
}

func addDeployment(c *harness.Cluster, name, kind, version string, spec configv1.TrellisConfigSpec) {
	if kind == "KubeadmConfigTemplate" {
		template := &bootstrapv1.KubeadmConfigTemplate{ObjectMeta: c.Meta(name)}
		template.Spec.Template.Spec.Format = bootstrapv1.CloudConfig
		c.Add(template)
	} else {
		c.Add(&configv1.TrellisConfigTemplate{ObjectMeta: c.Meta(name), Spec: configv1.TrellisConfigTemplateSpec{
			Template: configv1.TrellisConfigTemplateResource{Spec: spec},
		}})
	}
	c.Add(&clusterv1.MachineDeployment{ObjectMeta: c.Meta(name), Spec: clusterv1.MachineDeploymentSpec{
		ClusterName: harness.Name, Selector: metav1.LabelSelector{MatchLabels: map[string]string{clusterv1.ClusterNameLabel: harness.Name}},
		Template: workerTemplate(name, kind, "DevMachineTemplate", version),
	}})
}

// addPool has no instances: the stand-in does not boot a pool's.
func addPool(c *harness.Cluster, spec configv1.TrellisConfigSpec) {
	const name = "pool"
	infrastructure := &devv1.DevMachinePool{ObjectMeta: c.Meta(harness.Name)}
	infrastructure.Spec.Backend.Docker = &devv1.DockerMachinePoolBackendSpec{}
	c.Add(infrastructure, &configv1.TrellisConfig{ObjectMeta: c.Meta(name), Spec: spec}, &clusterv1.MachinePool{
		ObjectMeta: c.Meta(name),
		Spec: clusterv1.MachinePoolSpec{
			ClusterName: harness.Name, Replicas: new(int32(0)), Template: workerTemplate(name, configv1.TrellisConfigKind, "DevMachinePool", harness.Version),
		},
	})
}

func workerOf(c *harness.Cluster, deployment string) string {
	var machines []clusterv1.Machine
	c.Eventually(func() []clusterv1.Machine {
		machines = harness.List(c, &clusterv1.MachineList{}, client.MatchingLabels{clusterv1.MachineDeploymentNameLabel: deployment}).Items
		return machines
	}).Should(HaveLen(1))
	return machines[0].Name
}

func awaitWorkers(c *harness.Cluster, deployments ...string) {
	for _, name := range deployments {
		c.Eventually(func() *int32 { return harness.Get[clusterv1.MachineDeployment](c, name).Status.ReadyReplicas }).Should(HaveValue(BeEquivalentTo(1)))
	}
}

func config(c *harness.Cluster, name string) func() *configv1.TrellisConfig {
	return func() *configv1.TrellisConfig { return harness.Get[configv1.TrellisConfig](c, name) }
}

// rendered returns the data that a node of a TrellisConfig would get now.
func rendered(c *harness.Cluster, name string) func() harness.Data {
	return func() harness.Data {
		c.Eventually(config(c, name)).Should(HaveField("Status.DataSecretName", Not(BeEmpty())))
		data, err := harness.ParseData(harness.Get[corev1.Secret](c, config(c, name)().Status.DataSecretName).Data["value"])
		c.Expect(err).NotTo(HaveOccurred())
		return data
	}
}

func TestWorkersJoinThroughEitherTemplate(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	spec := workerSpec(c)
	c.Remove(harness.Get[corev1.Secret](c, "node-ca"))
	addDeployment(c, "ours", "TrellisConfigTemplate", harness.Version, spec)
	addDeployment(c, "upstream", "KubeadmConfigTemplate", harness.Version, spec)
	awaitWorkers(c, "upstream")

	name := workerOf(c, "ours")
	c.Eventually(config(c, name)).Should(harness.HaveCondition("Ready", no, configv1.CertificateMissingReason, "Secret node-ca", "Create it"))
	c.Expect(c.Has(names.WorkerConfig(name), &bootstrapv1.KubeadmConfig{})).To(BeFalse())
	ca := certs.NewCA("nodes")
	c.PutSecret("node-ca", ca.Data())
	awaitWorkers(c, "ours")

	data := rendered(c, name)()
	c.Expect(data.Bytes("/etc/node-ca.crt")).To(Equal(ca.PEM()))
	agent, err := certs.Load(data.Bytes("/etc/agent.crt"), data.Bytes("/etc/agent.key"))
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(agent.CheckSignatureFrom(ca.Certificate)).To(Succeed())
	c.Expect(data.Files).To(HaveLen(5), "three of ours, and kubeadm's own two")
	c.Expect(harness.Get[bootstrapv1.KubeadmConfig](c, names.WorkerConfig(name)).OwnerReferences).To(ConsistOf(
		And(HaveField("Kind", "TrellisConfig"), HaveField("Controller", HaveValue(BeTrue()))), HaveField("Kind", "Machine")))
	c.Expect(config(c, name)().Spec).To(Equal(spec), "no token reaches our spec")

	// A joined Machine keeps what it got, whatever becomes of the source.
	status := config(c, name)().Status
	c.Expect(status.Certificates).To(ContainElement(And(HaveField("Name", "agent"), HaveField("NotAfter.Time", BeTemporally("==", agent.NotAfter)))))
	c.PutSecret("node-ca", certs.NewCA("other").Data())
	c.Consistently(config(c, name)).Should(HaveField("Status", status))

	// Workers go before the control plane.
	harness.Edit(c, name, func(m *clusterv1.Machine) {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.PreTerminateDeleteHookAnnotationPrefix+"/test", "")
	})
	c.Remove(c.ControlPlane())
	c.Await("Deleting", yes, "WaitingForWorkersDeletion", name)
	c.Expect(c.Machines()).To(ConsistOf(HaveField("DeletionTimestamp", BeNil())))
}

func TestWorkerOfAnotherMinorVersionWaits(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	addDeployment(c, "old", "TrellisConfigTemplate", "v1.33.4", workerSpec(c))
	name := workerOf(c, "old")
	c.Eventually(config(c, name)).Should(harness.HaveCondition("Ready", no, configv1.KubeadmVersionSkewReason, "v1.33.4", harness.Version))
	c.Consistently(c.Hosts.All).Should(HaveLen(1))

	harness.Edit(c, name, func(m *clusterv1.Machine) {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.MachineSetSkipPreflightChecksAnnotation, "KubeadmVersionSkew")
	})
	awaitWorkers(c, "old")
}

func TestSlowHostsKeepTheirTokens(t *testing.T) {
	c := harness.New(t, 2).UseExternalEtcd(1)
	c.Hosts.SetBoot(stallJoins)
	c.Create()
	addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, workerSpec(c))
	c.Eventually(c.Hosts.All).Should(HaveLen(3))

	// A pause ends the provider's timer, and it hears of no resumption for a worker's config.
	c.SetPaused(true)
	kubeadmConfig := names.WorkerConfig(workerOf(c, "workers"))
	c.Eventually(func() *bootstrapv1.KubeadmConfig { return harness.Get[bootstrapv1.KubeadmConfig](c, kubeadmConfig) }).
		Should(harness.HaveCondition("Paused", yes, "Paused"))
	// Trellis has made the control-plane join's token, for longer than the provider here would.
	token := &corev1.Secret{}
	join := c.Hosts.All()[slices.IndexFunc(c.Hosts.All(), func(h harness.Host) bool { return !h.Data.IsInit() && slices.Contains(c.MachineNames(), h.Name) })]
	c.Expect(c.Hosts.Workload().Get(t.Context(), harness.TokenKey(join.Data.Token()), token)).To(Succeed())
	c.Expect(string(token.Data["description"])).To(Equal("For Machine " + join.Name))
	token.Data["expiration"] = []byte(time.Now().Add(harness.TokenTTL).UTC().Format(time.RFC3339))
	c.Expect(c.Hosts.Workload().Update(t.Context(), token)).To(Succeed())
	time.Sleep(2 * time.Second)
	c.SetPaused(false)

	firstExpiry := time.Now().Add(harness.TokenTTL)
	for _, host := range c.Hosts.All()[1:] {
		c.Eventually(func() (time.Time, error) { return c.Hosts.TokenExpiry(t.Context(), host.Data.Token()) }).
			Should(BeTemporally(">", firstExpiry.Add(harness.TokenTTL)))
	}
	c.Hosts.SetBoot(nil)
	c.Settle()
	awaitWorkers(c, "workers")
}

func TestPoolFollowsEditsAndKeepsItsToken(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	addPool(c, workerSpec(c))
	data := rendered(c, "pool")
	c.Expect(data().Token()).NotTo(BeEmpty())
	c.Eventually(func() *string {
		return harness.Get[clusterv1.MachinePool](c, "pool").Spec.Template.Spec.Bootstrap.DataSecretName
	}).
		Should(HaveValue(Equal(names.WorkerConfig("pool"))))

	ca := certs.NewCA("next")
	c.PutSecret("node-ca", ca.Data())
	harness.Edit(c, "pool", func(config *configv1.TrellisConfig) { config.Spec.PostKubeadmCommands = []string{"edited"} })
	c.Eventually(data).Should(And(HaveField("Commands", ContainElement("edited")), HaveField("Files", ContainElement(HaveField("Content", string(ca.PEM()))))))
	latest := data()
	agent, err := certs.Load(latest.Bytes("/etc/agent.crt"), latest.Bytes("/etc/agent.key"))
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(agent.CheckSignatureFrom(ca.Certificate)).To(Succeed())

	// While an instance has yet to join, the provider only extends the token and renders nothing by itself.
	harness.Edit(c, "pool", func(pool *clusterv1.MachinePool) { pool.Spec.Replicas = new(int32(1)) })
	ca = certs.NewCA("third")
	c.PutSecret("node-ca", ca.Data())
	c.Eventually(func() []byte { return data().Bytes("/etc/node-ca.crt") }).Should(Equal(ca.PEM()))
	c.Eventually(config(c, "pool")).Should(harness.HaveCondition("Ready", yes, "Ready"))
	harness.Edit(c, "pool", func(pool *clusterv1.MachinePool) { pool.Spec.Template.Spec.Version = "v1.35.0" })
	c.Eventually(config(c, "pool")).Should(harness.HaveCondition("Ready", no, configv1.KubeadmVersionSkewReason))

	kubeadmConfig := func() *bootstrapv1.KubeadmConfig {
		return harness.Get[bootstrapv1.KubeadmConfig](c, names.WorkerConfig("pool"))
	}
	harness.Edit(c, "pool", func(config *configv1.TrellisConfig) {
		metav1.SetMetaDataAnnotation(&config.ObjectMeta, clusterv1.PausedAnnotation, "")
		metav1.SetMetaDataLabel(&config.ObjectMeta, clusterv1.WatchLabel, "shard")
	})
	c.Eventually(kubeadmConfig).Should(And(harness.HaveCondition("Paused", yes, "Paused"), HaveField("Labels", HaveKeyWithValue(clusterv1.WatchLabel, "shard"))))
	harness.Edit(c, "pool", func(config *configv1.TrellisConfig) { delete(config.Annotations, clusterv1.PausedAnnotation) })
	c.Eventually(kubeadmConfig).Should(harness.HaveCondition("Paused", no, "NotPaused"))
}

func TestPoolThatHadOtherDataGetsOurs(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Hosts.SetBoot(stall)
	c.Create()
	addPool(c, workerSpec(c))
	harness.Edit(c, "pool", func(pool *clusterv1.MachinePool) { pool.Spec.Template.Spec.Bootstrap.DataSecretName = new("earlier") })
	c.Eventually(config(c, "pool")).Should(harness.HaveCondition("Ready", no, configv1.WaitingForControlPlaneReason))
	c.Hosts.SetBoot(nil)
	c.Eventually(func() *string {
		return harness.Get[clusterv1.MachinePool](c, "pool").Spec.Template.Spec.Bootstrap.DataSecretName
	}).
		Should(HaveValue(Equal(names.WorkerConfig("pool"))))
	c.Expect(rendered(c, "pool")().Token()).NotTo(BeEmpty())
}

func TestPoolGetsANewTokenAfterALongPause(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	addPool(c, workerSpec(c))
	data := rendered(c, "pool")
	data()
	c.SetPaused(true)
	c.Eventually(func() *bootstrapv1.KubeadmConfig {
		return harness.Get[bootstrapv1.KubeadmConfig](c, names.WorkerConfig("pool"))
	}).
		Should(harness.HaveCondition("Paused", yes, "Paused"))
	old := data().Token()
	key := harness.TokenKey(old)
	c.Expect(c.Hosts.Workload().Delete(t.Context(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}})).To(Succeed())
	harness.Edit(c, "pool", func(pool *clusterv1.MachinePool) { pool.Spec.Replicas = new(int32(1)) })
	c.Consistently(func() string { return data().Token() }).Should(Equal(old))

	c.SetPaused(false)
	c.Eventually(func() (time.Time, error) { return c.Hosts.TokenExpiry(t.Context(), data().Token()) }).Should(BeTemporally(">", time.Now()))
	c.Expect(data().Token()).NotTo(Equal(old))
}

func TestAWorkerThatCannotBeReplacedIsNotRemediated(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	addDeployment(c, "old", "TrellisConfigTemplate", "v1.33.4", workerSpec(c))
	name := workerOf(c, "old")
	allowSkew := func(value string) {
		annotate[clusterv1.MachineDeployment](c, "old", clusterv1.MachineSetSkipPreflightChecksAnnotation, value)
	}
	allowSkew("KubeadmVersionSkew")
	awaitWorkers(c, "old")

	allowSkew("")
	c.Eventually(config(c, name)).Should(harness.HaveCondition(configv1.ReplaceableCondition, no, configv1.KubeadmVersionSkewReason, "Health checks skip"))
	c.Add(&clusterv1.MachineHealthCheck{ObjectMeta: c.Meta("workers"), Spec: clusterv1.MachineHealthCheckSpec{
		ClusterName: harness.Name, Selector: metav1.LabelSelector{MatchLabels: map[string]string{clusterv1.MachineDeploymentNameLabel: "old"}},
	}})
	requestRemediation(c, name)
	c.Consistently(machine(c, name), "5s").Should(HaveField("DeletionTimestamp", BeNil()))

	ca := harness.Get[corev1.Secret](c, "node-ca")
	c.Remove(ca)
	c.Eventually(config(c, name)).Should(harness.HaveCondition(configv1.ReplaceableCondition, no, configv1.CertificateMissingReason))
	annotate[configv1.TrellisConfigTemplate](c, "old", clusterv1.MachineSetSkipPreflightChecksAnnotation, "All")
	c.Consistently(machine(c, name)).Should(HaveField("DeletionTimestamp", BeNil()))
	c.PutSecret(ca.Name, ca.Data)
	c.Eventually(func() bool { return c.Has(name, &clusterv1.Machine{}) }).Should(BeFalse())
	awaitWorkers(c, "old")
}

func TestAReplacementIsJudgedByTheTemplate(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	putContent(c, "motd-1", "one")
	addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, configv1.TrellisConfigSpec{
		KubeadmConfigSpec: bootstrapv1.KubeadmConfigSpec{Files: []bootstrapv1.File{fileFrom("/etc/motd", "motd-1")}},
	})
	awaitWorkers(c, "workers")
	name := workerOf(c, "workers")
	isSkipped := func() bool {
		return metav1.HasAnnotation(harness.Get[clusterv1.Machine](c, name).ObjectMeta, clusterv1.MachineSkipRemediationAnnotation)
	}

	harness.Edit(c, "workers", func(template *configv1.TrellisConfigTemplate) {
		template.Spec.Template.Spec.Files[0].ContentFrom.Secret.Name = "motd-2"
	})
	c.Eventually(config(c, name)).Should(harness.HaveCondition(configv1.ReplaceableCondition, no, cpv1.FileSecretMissingReason, "motd-2"))
	c.Eventually(isSkipped).Should(BeTrue())
	putContent(c, "motd-2", "two")
	c.Eventually(isSkipped).Should(BeFalse())
	c.Remove(harness.Get[corev1.Secret](c, "motd-1"))
	c.Consistently(isSkipped).Should(BeFalse())

	c.Remove(harness.Get[configv1.TrellisConfigTemplate](c, "workers"))
	c.Eventually(config(c, name)).Should(harness.HaveCondition(configv1.ReplaceableCondition, no, configv1.TemplateMissingReason))
	c.Eventually(isSkipped).Should(BeTrue())
}

func TestAPoolsKeysGoWithTheirConfig(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	addPool(c, workerSpec(c))
	rendered(c, "pool")()
	isLeft := func() bool { return c.Has(names.WorkerConfig("pool"), &bootstrapv1.KubeadmConfig{}) }
	c.Eventually(func() *string {
		return harness.Get[clusterv1.MachinePool](c, "pool").Spec.Template.Spec.Bootstrap.DataSecretName
	}).ShouldNot(BeNil())
	c.Add(&configv1.TrellisConfig{ObjectMeta: c.Meta("next"), Spec: configv1.TrellisConfigSpec{
		KubeadmConfigSpec: bootstrapv1.KubeadmConfigSpec{Files: []bootstrapv1.File{fileFrom("/etc/next", "next")}},
	}})
	harness.Edit(c, "pool", func(pool *clusterv1.MachinePool) { pool.Spec.Template.Spec.Bootstrap.ConfigRef.Name = "next" })
	c.Remove(config(c, "pool")())
	c.Eventually(config(c, "next")).Should(harness.HaveCondition("Ready", no, cpv1.FileSecretMissingReason, "Secret next"))
	c.Consistently(isLeft).Should(BeTrue(), "the pool still boots from the old data")
	putContent(c, "next", "x")
	c.Eventually(isLeft).Should(BeFalse())
}
