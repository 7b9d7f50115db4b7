package integration

import (
	"bytes"
	"crypto/x509"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestUnfitEtcdCertificateCreatesNoMachineUntilFixed(t *testing.T) {
	t.Parallel()
	other := certs.NewCA("other")
	for name, tc := range map[string]struct {
		damage                    func(c *harness.Cluster, ca certs.Pair)
		condition, reason, remedy string
	}{
		"missing": {
			func(c *harness.Cluster, _ certs.Pair) { c.Remove(harness.Get[corev1.Secret](c, harness.EtcdSecret)) },
			certificates, configv1.CertificateMissingReason, "Create it",
		},
		"expired": {
			func(c *harness.Cluster, ca certs.Pair) {
				c.PutEtcdSecret(ca.PEM(), ca.Issue("client", certs.Valid(-366*certs.Day, -certs.Day)))
			},
			certificates, configv1.CertificateExpiredReason, "Replace client",
		},
		"mismatched": {
			func(c *harness.Cluster, ca certs.Pair) {
				c.PutEtcdSecret(ca.PEM(), certs.Pair{Certificate: ca.Issue("client").Certificate, Key: other.Key})
			},
			certificates, configv1.CertificateKeyMismatchReason, "Store the matching pair",
		},
		"wrongly signed": {
			func(c *harness.Cluster, ca certs.Pair) { c.PutEtcdSecret(ca.PEM(), other.Issue("client")) },
			etcdHealthy, cpv1.EtcdRefusesCertificateReason, "Store one there that etcd trusts",
		},
		"for servers": {
			func(c *harness.Cluster, ca certs.Pair) {
				c.PutEtcdSecret(ca.PEM(), ca.Issue("client", certs.Usages(x509.ExtKeyUsageServerAuth)))
			},
			certificates, configv1.CertificateInvalidReason, "Reissue it",
		},
		"refused by etcd": {
			func(c *harness.Cluster, ca certs.Pair) {
				c.PutEtcdSecret(slices.Concat(ca.PEM(), other.PEM()), other.Issue("client"))
			},
			etcdHealthy, cpv1.EtcdRefusesCertificateReason, "Store one there that etcd trusts",
		},
		"of another etcd": {
			func(c *harness.Cluster, _ certs.Pair) { c.PutEtcdSecret(other.PEM(), other.Issue("client")) },
			etcdHealthy, cpv1.EtcdUntrustedReason, "Store etcd's CA there",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := harness.New(t, 1).UseExternalEtcd(1)
			c.Hosts.SetBoot(stall)
			tc.damage(c, c.Etcd.CA)
			c.Create()
			c.Await(tc.condition, no, tc.reason, "Secret "+harness.EtcdSecret, tc.remedy)
			c.Await(settled, no, tc.reason, "Secret "+harness.EtcdSecret)
			c.Consistently(c.Machines).Should(BeEmpty())
			c.Eventually(c.Events).Should(ContainElement(HavePrefix(tc.reason)))

			c.PutEtcdSecret(c.Etcd.CA.PEM(), c.Etcd.CA.Issue("client"))
			fixed := time.Now()
			c.Eventually(c.Machines).Should(HaveLen(1))
			t.Logf("a Machine exists %s after the fix", time.Since(fixed).Round(100*time.Millisecond))
		})
	}
}

func TestBrokenSourceHoldsAJoinAndSparesTheCluster(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	c.Remove(harness.Get[corev1.Secret](c, harness.EtcdSecret))
	c.Await(certificates, no, configv1.CertificateMissingReason, harness.EtcdSecret)
	c.EditSpec(scaleTo(2))
	c.Await(settled, no, configv1.CertificateMissingReason, harness.EtcdSecret)
	c.Consistently(c.Machines).Should(HaveLen(1))
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
	c.Await("Available", yes, "Available")
}

func TestLostCAIsNeverReplaced(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	original := harness.Get[corev1.Secret](c, "demo-ca")
	exists := func() bool { return c.Has("demo-ca", &corev1.Secret{}) }
	c.Remove(original)
	c.EditSpec(scaleTo(2))
	c.Await(certificates, no, configv1.CertificateMissingReason, "Secret demo-ca", "Restore it")
	c.Consistently(exists).Should(BeFalse())

	// As after a restore that brings neither status nor the record.
	c.Trellis.Stop()
	cp := c.ControlPlane()
	cp.Status = cpv1.TrellisControlPlaneStatus{}
	c.Expect(harness.Client().Status().Update(t.Context(), cp)).To(Succeed())
	record := harness.Get[corev1.ConfigMap](c, "demo-cluster-configuration")
	c.Remove(record)
	c.Trellis.Start()
	c.Await(certificates, no, configv1.CertificateMissingReason, "Secret demo-ca")
	c.Consistently(exists).Should(BeFalse())

	c.Eventually(func() map[string]string { return harness.Get[corev1.ConfigMap](c, record.Name).Data }).Should(HaveKey("keyFingerprint.sa"))
	c.PutSecret("demo-ca", certs.NewCA("kubernetes").Data())
	c.Await(certificates, no, configv1.CAChangedReason, "Secret demo-ca", "Put the original back")
	c.Expect(c.Machines()).To(HaveLen(1))

	c.PutSecret("demo-ca", original.Data)
	c.Settle()
}

func TestEtcdCAKeyIssuesTheClientCertificateAndStaysOffNodes(t *testing.T) {
	c := harness.New(t, 2).UseExternalEtcd(1)
	c.Spec.Certificates = nil
	c.PutSecret("demo-etcd", c.Etcd.CA.Data())
	c.Create().Await(certificates, no, configv1.CertificateRefusedReason, "Secret demo-etcd", "secretRef")
	c.Expect(c.Machines()).To(BeEmpty())

	c.Remove(harness.Get[corev1.Secret](c, "demo-etcd"))
	c.PutSecret("etcd-ca", c.Etcd.CA.Data())
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { addCertificates(spec, supplied("etcd", "etcd-ca", "")) })
	c.Settle()
	for _, host := range c.Hosts.All() {
		identity, err := certs.Load(host.Data.Bytes(harness.EtcdCertFile), host.Data.Bytes(harness.EtcdKeyFile))
		c.Expect(err).NotTo(HaveOccurred())
		c.Expect(identity.CheckSignatureFrom(c.Etcd.CA.Certificate)).To(Succeed())
		for _, file := range host.Data.Files {
			_, err := certs.Load(c.Etcd.CA.PEM(), []byte(file.Content))
			c.Expect(err).To(HaveOccurred(), "%s holds the key of etcd's CA", file.Path)
		}
	}
}

func TestSuppliedCAIsCopiedInNormalFormAndReformattingRollsNothing(t *testing.T) {
	ca, root := certs.NewCA("corp"), certs.NewCA("mesh")
	untidy := func(parts ...[]byte) map[string][]byte {
		text := slices.Concat([]byte("\xef\xbb\xbfBag Attributes: {{ x }}\n"), slices.Concat(parts...))
		return map[string][]byte{"tls.crt": bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))}
	}
	c := harness.New(t, 1)
	c.PutSecret("corp-ca", untidy(ca.KeyPEM(), ca.PEM()))
	c.PutSecret("mesh", untidy(root.KeyPEM(), root.PEM()))
	addCertificates(&c.Spec, supplied("ca", "corp-ca", ""), supplied("mesh-root", "mesh", "/etc/mesh/ca.pem"))
	c.Create().Settle()
	host := c.Hosts.All()[0]
	c.Expect(host.Data.Bytes("/etc/kubernetes/pki/ca.crt")).To(Equal(ca.PEM()))
	c.Expect(host.Data.Bytes("/etc/mesh/ca.pem")).To(Equal(root.PEM()))
	awaitQuiet(c)

	c.PutSecret("corp-ca", ca.Data())
	c.PutSecret("mesh", map[string][]byte{"tls.crt": root.PEM()})
	c.Consistently(c.Trellis.TakeWrites).Should(BeEmpty())
}
