package integration

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// absent is the value of a series that does not exist.
const absent = -1.0

// metric returns the value of the cluster's series that has a label of this value.
func metric(c *harness.Cluster, name, labelValue string) func() float64 {
	return func() float64 {
		families, err := metrics.Registry.Gather()
		c.Expect(err).NotTo(HaveOccurred())
		for _, family := range families {
			for _, series := range family.Metric {
				var values []string
				for _, label := range series.Label {
					values = append(values, label.GetValue())
				}
				if family.GetName() == name && slices.Contains(values, c.Namespace) && slices.Contains(values, labelValue) {
					return series.Gauge.GetValue()
				}
			}
		}
		return absent
	}
}

func adminExpiry(c *harness.Cluster, secret string) func() time.Time {
	return func() time.Time {
		config, err := clientcmd.RESTConfigFromKubeConfig(harness.Get[corev1.Secret](c, secret).Data["value"])
		c.Expect(err).NotTo(HaveOccurred())
		pair, err := certs.Load(config.CertData, config.KeyData)
		c.Expect(err).NotTo(HaveOccurred())
		return pair.NotAfter
	}
}

func TestChangedSourceRollsMachinesUnlessToldNotTo(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.PutSecret("mesh", certs.NewCA("mesh").Data())
	c.Spec.Certificates = append(c.Spec.Certificates, cpv1.Certificate{Certificate: supplied("mesh", "mesh", "/etc/mesh.crt"), OnChange: cpv1.IgnoreOnChange})
	old := c.Create().Settle().MachineNames()
	mesh := certs.NewCA("next mesh")
	c.PutSecret("mesh", mesh.Data())
	c.Consistently(c.MachineNames).Should(Equal(old))

	c.Hosts.SetBoot(stall)
	bundle, rotated := slices.Concat(c.Etcd.CA.PEM(), certs.NewCA("next etcd").PEM()), c.Etcd.CA.Issue("rotated")
	c.PutEtcdSecret(bundle, rotated)
	c.Eventually(machine(c, old[0])).Should(harness.HaveCondition("UpToDate", no, "NotUpToDate", "Certificate etcd has changed", "Certificate apiserver-etcd-client has changed"))
	c.Eventually(metric(c, "trellis_machines", "False")).Should(BeEquivalentTo(1))
	c.Eventually(metric(c, "trellis_settled", harness.Name)).Should(BeZero())
	c.Hosts.SetBoot(nil)
	c.SettleWithout(old...)
	c.Eventually(c.Hosts.All).Should(HaveLen(1))
	data := c.Hosts.All()[0].Data
	c.Expect(data.Bytes(harness.EtcdCertFile)).To(Equal(rotated.PEM()))
	c.Expect(strings.Count(data.File(harness.EtcdCAFile).Content, "BEGIN CERTIFICATE")).To(Equal(2))
	c.Expect(data.Bytes("/etc/mesh.crt")).To(Equal(mesh.PEM()))
	c.Eventually(metric(c, "trellis_etcd_healthy", harness.Name)).Should(BeEquivalentTo(1))

	// A bundle that drops the CA in use must not reach a node.
	current, other := c.MachineNames(), certs.NewCA("other")
	c.PutEtcdSecret(other.PEM(), other.Issue("client"))
	c.Await(settled, no, cpv1.EtcdUntrustedReason)
	c.Consistently(c.MachineNames).Should(Equal(current))
	c.Eventually(metric(c, "trellis_etcd_usable", harness.Name)).Should(BeZero())
}

// The cluster is made 300 days ago, since real servers would refuse certificates from the future.
func TestCertificatesRenewOrWarnAfterAQuietYear(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	aging := certs.NewCA("mesh", certs.Valid(-350*certs.Day, 16*certs.Day))
	c.PutSecret("mesh", aging.Data())
	c.PutSecret("etcd-ca", c.Etcd.CA.Data())
	c.Spec.Certificates = nil
	addCertificates(&c.Spec, supplied("etcd", "etcd-ca", ""), supplied("mesh", "mesh", "/etc/mesh.crt"), issued("public", "ca"))
	c.Trellis.ShiftClock(-300 * certs.Day)
	old := c.Create().Settle().MachineNames()
	c.Await(cpv1.CertificatesExpiringCondition, no, cpv1.CertificatesNotExpiringReason)
	inAYear := BeTemporally("~", time.Now().Add(365*certs.Day), time.Hour)
	c.Expect(adminExpiry(c, "demo-kubeconfig")()).NotTo(inAYear)

	c.Trellis.ShiftClock(0)
	c.Trellis.Start()
	c.SettleWithout(old...)
	c.Eventually(c.Hosts.All).Should(HaveLen(1))
	data := c.Hosts.All()[0].Data
	for _, files := range [][2]string{{harness.EtcdCertFile, harness.EtcdKeyFile}, {"/etc/public.crt", "/etc/public.key"}} {
		c.Expect(certs.Load(data.Bytes(files[0]), data.Bytes(files[1]))).To(HaveField("NotAfter", inAYear))
	}
	c.Expect(adminExpiry(c, "demo-kubeconfig")()).To(inAYear)
	c.Expect(adminExpiry(c, "demo-kubeconfig-internal")()).To(inAYear)

	c.Await(cpv1.CertificatesExpiringCondition, yes, cpv1.CertificatesExpiringReason, "Certificate mesh, Secret mesh")
	c.Eventually(c.Events).Should(ContainElement(HavePrefix("Expiring: Certificate mesh")))
	c.Eventually(metric(c, "trellis_certificates_expiring", harness.Name)).Should(BeEquivalentTo(1))
	c.Expect(metric(c, "trellis_certificate_expiry_timestamp_seconds", "mesh")()).To(BeEquivalentTo(aging.NotAfter.Unix()))
}

func TestFailedKubeconfigRenewalDoesNotBlockRepair(t *testing.T) {
	c := harness.New(t, 3).UseExternalEtcd(1)
	c.Trellis.ShiftClock(-200 * certs.Day)
	c.Create().Settle()
	secret, expiry := harness.Get[corev1.Secret](c, "demo-kubeconfig"), adminExpiry(c, "demo-kubeconfig")
	aged := expiry()
	c.Trellis.SetFault(func(request *http.Request, send func() (*http.Response, error)) (*http.Response, error) {
		if strings.HasSuffix(request.URL.Path, "/demo-kubeconfig") {
			return nil, errInjected
		}
		return send()
	})
	c.Trellis.ShiftClock(0)
	gone := newest(c)
	c.Remove(machine(c, gone)())
	c.SettleWithout(gone)
	c.Await(cpv1.KubeconfigsAvailableCondition, no, cpv1.WriteFailedReason, "demo-kubeconfig")

	c.Trellis.SetFault(nil)
	c.Trellis.Start()
	c.Eventually(expiry).Should(BeTemporally(">", aged))
	c.Expect(harness.Get[corev1.Secret](c, "demo-kubeconfig").UID).To(Equal(secret.UID))
}

func TestBootstrapDataStaysSmallAndItsSizeIsShown(t *testing.T) {
	c := harness.New(t, 1)
	addCertificates(&c.Spec, issued("public", "ca", "api.example.test"))
	c.Hosts.SetBoot(stall)
	c.Create()
	c.Eventually(c.Hosts.All).Should(HaveLen(1))
	host := c.Hosts.All()[0]
	c.Expect(len(host.Data.Bytes("/etc/public.crt")) + len(host.Data.Bytes("/etc/public.key"))).To(BeNumerically("<", 1000))
	c.Eventually(c.ControlPlane).Should(HaveField("Status.BootstrapData", ConsistOf(cpv1.BootstrapDataStatus{Machine: host.Name, Bytes: int32(len(host.Data.Text))})))

	c.Hosts.SetBoot(nil)
	addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, workerSpec(c))
	worker := workerOf(c, "workers")
	c.Eventually(config(c, worker)).Should(HaveField("Status.DataBytes", BeEquivalentTo(len(rendered(c, worker)().Text))))
}

func TestSecretsThatAMoveWouldLeaveAreNamed(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Hosts.SetBoot(stall)
	c.Create().Await(configv1.MovableCondition, no, configv1.SecretsLeftBehindReason, "kubectl label secret corp-etcd clusterctl.cluster.x-k8s.io/move=")
	harness.Edit(c, harness.EtcdSecret, func(s *corev1.Secret) { s.Labels = map[string]string{"clusterctl.cluster.x-k8s.io/move": ""} })
	c.Await(configv1.MovableCondition, yes, configv1.MovableReason)
}

func TestWatchFilterLeavesOtherObjectsAlone(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Trellis.Shard.Name = "ours"
	c.Create()
	addPool(c, workerSpec(c))
	c.Eventually(c.ControlPlane).Should(HaveField("OwnerReferences", HaveLen(1)))
	c.Eventually(config(c, "pool")).Should(HaveField("OwnerReferences", HaveLen(1)))
	c.Consistently(c.Trellis.TakeWrites).Should(BeEmpty())

	harness.Edit(c, harness.Name, func(cluster *clusterv1.Cluster) { cluster.Labels = map[string]string{clusterv1.WatchLabel: "ours"} })
	harness.Edit(c, harness.Name, func(cp *cpv1.TrellisControlPlane) { cp.Labels[clusterv1.WatchLabel] = "ours" })
	harness.Edit(c, "pool", func(config *configv1.TrellisConfig) { config.Labels[clusterv1.WatchLabel] = "ours" })
	c.Settle()
	c.Expect(rendered(c, "pool")().Token()).NotTo(BeEmpty())
}
