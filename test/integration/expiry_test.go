package integration

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const expiring = cpv1.CertificatesExpiringCondition

// setKubeadmDate makes a Machine look as if its certificates expire so far from now.
func setKubeadmDate(c *harness.Cluster, machine string, left time.Duration) time.Time {
	date := time.Now().Add(left).Truncate(time.Second)
	annotate[bootstrapv1.KubeadmConfig](c, machine, clusterv1.MachineCertificatesExpiryDateAnnotation, date.UTC().Format(time.RFC3339))
	return date
}

func TestKubeadmsCertificatesAreReplacedAndReported(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	old := c.MachineNames()
	date := setKubeadmDate(c, old[0], 123*day)
	c.Eventually(metric(c, "trellis_certificate_expiry_timestamp_seconds", "kubeadm")).Should(BeEquivalentTo(date.Unix()))
	// A margin as long as their life would replace every new Machine too.
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Rollout.Before.CertificatesExpiryDays = 2000 })
	c.Expect(c.Settle().MachineNames()).To(Equal(old))
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Rollout.Before.CertificatesExpiryDays = 0 })

	c.Trellis.Stop()
	setKubeadmDate(c, old[0], 121*day)
	c.Expect(readOnly(t, c, "", "plan", harness.Name)).To(And(HaveField("Status", 2), HaveField("Out", ContainSubstring("two thirds through their life"))))
	c.Hosts.SetBoot(stall)
	c.Trellis.Start()
	c.Eventually(c.Machines).Should(HaveLen(2))
	c.Await(expiring, no, cpv1.CertificatesNotExpiringReason)
	setKubeadmDate(c, old[0], 3*day)
	c.Await(expiring, yes, cpv1.CertificatesExpiringReason, "Machine "+old[0])
	c.Hosts.SetBoot(nil)
	c.SettleWithout(old...)
	c.Await(expiring, no, cpv1.CertificatesNotExpiringReason)

	// The stand-in's one API server keeps its first certificate, as a node does that joined with an old kubeadm-config.
	roll(c, func(s *cpv1.TrellisControlPlaneSpec) {
		s.KubeadmConfigSpec.ClusterConfiguration.APIServer.CertSANs = []string{"new.example.test"}
	})
	c.Await(cpv1.EndpointAvailableCondition, no, cpv1.NameNotServedReason, "new.example.test")
}

func TestADateIsWrittenOnlyFromAFreshReading(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	name := c.MachineNames()[0]
	date := func() string {
		return harness.Get[bootstrapv1.KubeadmConfig](c, name).Annotations[clusterv1.MachineCertificatesExpiryDateAnnotation]
	}
	setReady := func(status corev1.ConditionStatus) {
		pod, err := inWorkload[corev1.Pod](t, c, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kube-apiserver-" + harness.Get[clusterv1.Machine](c, name).Status.NodeRef.Name})()
		c.Expect(err).NotTo(HaveOccurred())
		pod.Status.Conditions[0].Status = status
		c.Expect(c.Hosts.Workload().Status().Update(t.Context(), pod)).To(Succeed())
	}
	c.Eventually(date).ShouldNot(BeEmpty())
	// The user has renewed the certificates by hand, and the API server is starting again.
	setReady(corev1.ConditionFalse)
	c.Consistently(date, policy.RecheckPeriod).ShouldNot(BeEmpty())
	harness.Edit(c, name, func(config *bootstrapv1.KubeadmConfig) {
		delete(config.Annotations, clusterv1.MachineCertificatesExpiryDateAnnotation)
	})
	c.Consistently(date, "3s").Should(BeEmpty())
	setReady(corev1.ConditionTrue)
	c.Eventually(date).ShouldNot(BeEmpty())
}

func TestDatesAreThoseThatNodesAndKubeconfigsHold(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	short := c.Etcd.CA.Issue("client", certs.Valid(-300*day, 10*day))
	c.PutEtcdSecret(c.Etcd.CA.PEM(), short)
	c.Create().Settle()
	c.Hosts.SetBoot(stall)
	c.PutEtcdSecret(c.Etcd.CA.PEM(), c.Etcd.CA.Issue("client"))
	c.Await(expiring, yes, cpv1.CertificatesExpiringReason, "apiserver-etcd-client: a Machine holds one")
	c.Eventually(metric(c, "trellis_certificate_expiry_timestamp_seconds", "apiserver-etcd-client")).Should(BeEquivalentTo(short.NotAfter.Unix()))
	c.Hosts.SetBoot(nil)
	c.Await(expiring, no, cpv1.CertificatesNotExpiringReason)

	stored := harness.Get[corev1.Secret](c, "demo-ca").Data
	ca, err := certs.Load(stored["tls.crt"], stored["tls.key"])
	c.Expect(err).NotTo(HaveOccurred())
	mine := ca.Issue("me", certs.Group("system:masters"), certs.Valid(-300*day, 10*day))
	kubeconfig, err := clientcmd.Load(harness.Get[corev1.Secret](c, "demo-kubeconfig").Data["value"])
	c.Expect(err).NotTo(HaveOccurred())
	kubeconfig.AuthInfos["demo-admin"].ClientCertificateData, kubeconfig.AuthInfos["demo-admin"].ClientKeyData = mine.PEM(), mine.KeyPEM()
	value, err := clientcmd.Write(*kubeconfig)
	c.Expect(err).NotTo(HaveOccurred())
	// It has the type that Cluster API's contract asks for, and is the user's all the same.
	harness.Edit(c, "demo-kubeconfig", func(s *corev1.Secret) { s.Annotations, s.OwnerReferences, s.Data["value"] = nil, nil, value })
	c.Await(expiring, yes, cpv1.CertificatesExpiringReason, "Secret demo-kubeconfig", "your own")
	c.Eventually(metric(c, "trellis_certificate_expiry_timestamp_seconds", "kubeconfig")).Should(BeEquivalentTo(mine.NotAfter.Unix()))
	c.Expect(strings.Split(readOnly(t, c, "", "certs").Out, "\n")[:3]).To(ContainElement(ContainSubstring("Secret/demo-kubeconfig")))
	setClock(c, 11*day)
	c.Await(cpv1.KubeconfigsAvailableCondition, no, configv1.CertificateExpiredReason, "demo-kubeconfig")
	c.Expect(harness.Get[corev1.Secret](c, "demo-kubeconfig").Data["value"]).To(Equal(value))
}

func TestAWorkersCertificateDoesNotExpireUnseen(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create()
	spec := workerSpec(c)
	spec.Certificates[1].Issue.ValidityPeriodDays = 30
	addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, spec)
	awaitWorkers(c, "workers")
	name := workerOf(c, "workers")
	c.Eventually(config(c, name)).Should(harness.HaveCondition(expiring, no, cpv1.CertificatesNotExpiringReason))
	c.Eventually(metric(c, "trellis_worker_certificate_expiry_timestamp_seconds", "agent")).Should(BeNumerically("~", time.Now().Add(30*day).Unix(), 600))
	after := func(ahead time.Duration) {
		c.Trellis.ShiftClock(ahead)
		annotate[configv1.TrellisConfig](c, name, "example.test/clock", ahead.String())
	}
	after(21 * day)
	c.Eventually(config(c, name)).Should(harness.HaveCondition(expiring, yes, cpv1.CertificatesExpiringReason, "Certificate agent"))
	c.Eventually(metric(c, "trellis_worker_certificates_expiring", name)).Should(BeEquivalentTo(1))
	c.Remove(harness.Get[corev1.Secret](c, config(c, name)().Status.DataSecretName))
	after(31 * day)
	c.Eventually(config(c, name)).Should(harness.HaveCondition(certificates, no, configv1.CertificateExpiredReason, "Certificate agent"))
}
