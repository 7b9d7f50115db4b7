package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestExternalEtcdReachesEveryNode(t *testing.T) {
	c := harness.New(t, 3).UseExternalEtcd(1)
	addCertificates(&c.Spec, issued("public", "ca", "api.example.test"))
	c.Hosts.SetBoot(stallJoins)
	c.Create()

	// Both joins exist before either has finished.
	c.Eventually(c.Hosts.All).Should(HaveLen(3))
	c.Hosts.SetBoot(nil)
	c.Settle()

	source := harness.Get[corev1.Secret](c, harness.EtcdSecret)
	c.Expect(source.OwnerReferences).To(BeEmpty())
	c.Expect(source.Labels).To(BeEmpty())
	serials := map[string]bool{}
	for i, host := range c.Hosts.All() {
		c.Expect(host.Data.IsInit()).To(Equal(i == 0))
		c.Expect(host.Data.Bytes(harness.EtcdCAFile)).To(Equal(c.Etcd.CA.PEM()))
		identity, err := certs.Load(host.Data.Bytes(harness.EtcdCertFile), host.Data.Bytes(harness.EtcdKeyFile))
		c.Expect(err).NotTo(HaveOccurred())
		c.Expect(identity.PEM()).To(Equal(source.Data["client"]))
		c.Expect(host.Data.Files).NotTo(ContainElement(HaveField("Path", Or(BeEmpty(), HaveSuffix("etcd/ca.key")))))

		public, err := certs.Load(host.Data.Bytes("/etc/public.crt"), host.Data.Bytes("/etc/public.key"))
		c.Expect(err).NotTo(HaveOccurred())
		c.Expect(public.DNSNames).To(ConsistOf("api.example.test"))
		c.Expect(host.Data.File("/etc/public.key").Permissions).To(Equal("0600"))
		serials[public.SerialNumber.String()] = true

		config := harness.Get[bootstrapv1.KubeadmConfig](c, host.Name)
		c.Expect(config.Spec.ClusterConfiguration.Etcd).To(Equal(c.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd))
	}
	c.Expect(serials).To(HaveLen(3))
	c.Expect(c.Machines()).To(ConsistOf(HaveField("Spec.FailureDomain", "a"), HaveField("Spec.FailureDomain", "b"), HaveField("Spec.FailureDomain", "c")))

	record := harness.Get[corev1.ConfigMap](c, "demo-cluster-configuration")
	c.Expect(record.Data["ClusterConfiguration"]).To(MatchYAML(c.Hosts.All()[0].JoinedWith))
	c.Expect(record.Data).To(And(HaveKeyWithValue("initialized", "true"), HaveKey("etcdClusterID")))

	cp := c.ControlPlane()
	c.Expect(cp).To(harness.HaveCondition(etcdHealthy, yes, cpv1.EtcdHealthyReason, c.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints...))
	c.Expect(cp.Status.Versions).To(ConsistOf(clusterv1.StatusVersion{Version: harness.Version, Replicas: 3}))
	var sources []string
	for _, status := range cp.Status.Certificates {
		sources = append(sources, fmt.Sprint(status.Name, " ", status.Source, " ", status.SecretName))
		c.Expect(status.Fingerprint).To(HavePrefix("sha256:"))
		c.Expect(status.NotAfter == nil).To(Equal(status.Name == "sa"))
	}
	c.Expect(sources).To(Equal([]string{
		"ca Generated demo-ca", "sa Generated demo-sa", "proxy Generated demo-proxy",
		"etcd Supplied corp-etcd", "apiserver-etcd-client Supplied corp-etcd", "public Issued ",
	}))
	expectNoSecretsShown(c)
}

// expectNoSecretsShown looks for each private key and token in whatever people read.
func expectNoSecretsShown(c *harness.Cluster) {
	object, err := yaml.Marshal(c.ControlPlane())
	c.Expect(err).NotTo(HaveOccurred())
	shown := string(object) + strings.Join(c.Events(), "\n") + c.Trellis.Log() + fmt.Sprint(harness.List(c, &corev1.ConfigMapList{}))
	for _, host := range c.Hosts.All() {
		secrets := strings.Fields(host.Data.Token())
		for _, file := range host.Data.Files {
			if strings.Contains(file.Content, "PRIVATE KEY") {
				secrets = append(secrets, strings.Split(file.Content, "\n")[1])
			}
		}
		c.Expect(secrets).NotTo(BeEmpty())
		for _, secret := range secrets {
			c.Expect(strings.Contains(shown, secret)).To(BeFalse(), "a secret of %s is shown", host.Name)
		}
	}
}

func TestStackedEtcdGrowsOneMemberAtATimeAndDeletesCleanly(t *testing.T) {
	c := harness.New(t, 3)
	c.Hosts.SetBoot(stallJoins)
	c.Create()
	c.Eventually(c.Hosts.All).Should(HaveLen(3))
	c.Consistently(signed(c)).Should(HaveLen(1))
	c.Expect(queued(c)()).To(HaveLen(1))
	c.Hosts.SetBoot(nil)
	c.Settle()
	c.Expect(c.Hosts.Members()).To(ConsistOf(c.MachineNames()))
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
	c.Eventually(func() bool {
		return conditions.IsTrue(harness.Get[clusterv1.Cluster](c, harness.Name), clusterv1.ClusterControlPlaneAvailableCondition)
	}).Should(BeTrue())
	for _, m := range c.Machines() {
		c.Eventually(func() time.Time { return harness.Get[clusterv1.Machine](c, m.Name).Status.CertificatesExpiryDate.Time }).ShouldNot(BeZero())
	}

	// envtest has no garbage collector, so this checks that one would find everything.
	for _, secret := range harness.List(c, &corev1.SecretList{}).Items {
		c.Expect(secret.OwnerReferences).NotTo(BeEmpty(), secret.Name)
	}
	c.Expect(harness.Get[devv1.DevMachineTemplate](c, harness.Name).OwnerReferences).To(ConsistOf(HaveField("Kind", "Cluster")))
	c.Delete()
	c.Eventually(func() bool { return c.Has(harness.Name, &clusterv1.Cluster{}) }).Should(BeFalse())
	c.Expect(c.Has(harness.Name, &cpv1.TrellisControlPlane{})).To(BeFalse())
	c.Expect(c.Machines()).To(BeEmpty())
	c.Expect(harness.List(c, &devv1.DevMachineList{}).Items).To(BeEmpty())
	c.Expect(harness.List(c, &bootstrapv1.KubeadmConfigList{}).Items).To(BeEmpty())
}

// A restart takes the place of many reconciles.
func TestSettledClusterCausesNoWrites(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"stacked", "external"} {
		t.Run(mode, func(t *testing.T) {
			c := harness.New(t, 1)
			if mode == "external" {
				c.UseExternalEtcd(1)
			}
			addCertificates(&c.Spec, issued("public", "ca", "api.example.test"))
			c.Spec.MachineTemplate.ObjectMeta = clusterv1.ObjectMeta{Labels: map[string]string{"a": "b"}, Annotations: map[string]string{"c": "d"}}
			c.Create()
			addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, workerSpec(c))
			c.Settle()
			awaitWorkers(c, "workers")
			machines := c.MachineNames()
			awaitQuiet(c)

			inWorkload := c.Hosts.TrellisWrites()
			c.Trellis.Start()
			for i := range 12 {
				time.Sleep(time.Second)
				harness.Edit(c, harness.Name, func(cp *cpv1.TrellisControlPlane) { metav1.SetMetaDataLabel(&cp.ObjectMeta, "pass", fmt.Sprint(i)) })
			}
			c.Expect(c.Trellis.TakeWrites()).To(BeEmpty())
			c.Expect(c.Hosts.TrellisWrites()).To(Equal(inWorkload))
			c.Expect(c.MachineNames()).To(Equal(machines))

			// The managers were awake all along.
			c.Remove(harness.Get[corev1.Service](c, "demo-apiserver"))
			c.Eventually(c.Trellis.TakeWrites).Should(ContainElement("PATCH services/demo-apiserver"))
		})
	}
}

func TestAnothersEditOfAMachineCostsNoDryRun(t *testing.T) {
	c := harness.New(t, 1)
	c.Spec.MachineTemplate.ObjectMeta.Labels = map[string]string{"ours": "a"}
	name := c.Create().Settle().MachineNames()[0]
	awaitQuiet(c)
	c.Trellis.TakeDryRuns()

	annotate[clusterv1.Machine](c, name, "theirs", "b")
	c.Consistently(c.Trellis.TakeDryRuns).Should(BeZero())

	harness.Edit(c, name, func(m *clusterv1.Machine) { delete(m.Labels, "ours") })
	c.Eventually(c.Machines).Should(ConsistOf(HaveField("Labels", HaveKeyWithValue("ours", "a"))))
	c.Expect(c.Trellis.TakeDryRuns()).NotTo(BeZero())
}

func TestALabelWhoseWriteWasNotAnsweredCanBeTakenBack(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	awaitQuiet(c)
	label := func(labels map[string]string) {
		c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.MachineTemplate.ObjectMeta.Labels = labels })
	}
	var once sync.Once
	sent, takenBack := make(chan struct{}), make(chan struct{})
	c.Trellis.SetFault(func(r *http.Request, send func() (*http.Response, error)) (response *http.Response, err error) {
		response, err = send()
		if err == nil && strings.Contains(r.URL.Path, "/machines/") {
			once.Do(func() {
				close(sent)
				select {
				case <-takenBack:
				case <-r.Context().Done():
				}
				response, err = nil, errors.Join(errInjected, response.Body.Close())
			})
		}
		return response, err
	})
	label(map[string]string{"ours": "a"})
	c.Eventually(sent).Should(BeClosed())
	label(nil)
	hasLabel := ConsistOf(HaveField("Labels", HaveKey("ours")))
	c.Consistently(c.Machines).Should(hasLabel)
	close(takenBack)
	c.Eventually(c.Machines).ShouldNot(hasLabel)
}

// awaitQuiet lets the last reactions to upstream's controllers pass.
func awaitQuiet(c *harness.Cluster) {
	c.Eventually(c.Trellis.TakeWrites).WithPolling(time.Second).MustPassRepeatedly(5).Should(BeEmpty())
}

func TestCommandsReachTheNodeByteForByte(t *testing.T) {
	commands := []string{`printf '%s' 'x: y'`, `echo "a\\b\n" \`, "echo one\necho two", `echo {{ not_a_variable }}`, `echo $(id) # & [x] é`}
	c := harness.New(t, 2).UseExternalEtcd(1)
	c.Spec.KubeadmConfigSpec.PostKubeadmCommands = commands
	addCertificates(&c.Spec, issued("public", "ca"))
	c.Create()
	worker := workerSpec(c)
	worker.PostKubeadmCommands = commands
	addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, worker)

	c.Eventually(c.Hosts.All).Should(HaveLen(3))
	for _, host := range c.Hosts.All() {
		// Trellis adds no command of its own, so no name or path of its can be run as shell.
		c.Expect(host.Data.Commands[0]).To(HavePrefix("kubeadm "))
		c.Expect(host.Data.Commands[1:]).To(Equal(commands))
	}
}

func TestPauseStopsEveryWrite(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	c.SetPaused(true)
	c.EditSpec(scaleTo(2))
	c.Await(clusterv1.PausedCondition, yes, clusterv1.PausedReason)
	c.Trellis.TakeWrites()
	c.Remove(harness.Get[corev1.Service](c, "demo-etcd"))
	c.Consistently(c.Trellis.TakeWrites).Should(BeEmpty())
	c.Expect(c.Machines()).To(HaveLen(1))

	c.SetPaused(false)
	c.Settle()
	c.Expect(c.Machines()).To(HaveLen(2))
	c.Expect(c.Has("demo-etcd", &corev1.Service{})).To(BeTrue())
}

func TestInitIsRetriedOnOneMachineWithTheSameCA(t *testing.T) {
	c := harness.New(t, 3)
	c.Hosts.SetBoot(stall)
	c.Create()
	c.Eventually(c.Hosts.All).Should(HaveLen(1))
	first := c.Hosts.All()[0]
	c.Await(settled, no, cpv1.WaitingForInitializationReason, first.Name)

	c.Remove(&c.Machines()[0])
	c.Eventually(c.Hosts.All).Should(HaveExactElements(HaveField("Name", Not(Equal(first.Name)))))
	second := c.Hosts.All()[0]
	c.Expect(second.Data.IsInit()).To(BeTrue())
	c.Expect(second.Data.File("/etc/kubernetes/pki/ca.crt")).To(Equal(first.Data.File("/etc/kubernetes/pki/ca.crt")))
}

func TestMissingTemplateIsNamed(t *testing.T) {
	c := harness.New(t, 1)
	c.Spec.MachineTemplate.Spec.InfrastructureRef.Name = "late"
	c.Hosts.SetBoot(stall)
	c.Create().Await(settled, no, cpv1.TemplateMissingReason, "DevMachineTemplate late")
	c.Expect(harness.List(c, &bootstrapv1.KubeadmConfigList{}).Items).To(BeEmpty())

	c.Add(&devv1.DevMachineTemplate{ObjectMeta: c.Meta("late"), Spec: harness.Get[devv1.DevMachineTemplate](c, harness.Name).Spec})
	c.Eventually(c.Machines).Should(HaveLen(1))
}
