package certificates

import (
	"crypto/ed25519"
	"crypto/x509"
	"maps"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/cloudinit"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/ignition"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/userdata"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

var (
	ca, other = certs.NewCA("ca"), certs.NewCA("other")
	stacked   = bootstrapv1.ClusterConfiguration{EncryptionAlgorithm: bootstrapv1.EncryptionAlgorithmECDSAP256}
	external  = bootstrapv1.ClusterConfiguration{Etcd: bootstrapv1.Etcd{
		External: bootstrapv1.ExternalEtcd{Endpoints: []string{"https://a"}, CAFile: "/ca", CertFile: "/crt", KeyFile: "/key"},
	}}
)

type secretsByName = map[string]SecretData

func input(cc bootstrapv1.ClusterConfiguration, secrets secretsByName, entries ...configv1.Certificate) Input {
	var user []cpv1.Certificate
	for _, entry := range entries {
		user = append(user, cpv1.Certificate{Certificate: entry})
	}
	in := Input{Cluster: "demo", Owner: "uid", List: ForControlPlane(cc, user), Secrets: map[string]*corev1.Secret{}, Now: time.Now()}
	for name, data := range secrets {
		in.Secrets[name] = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data}
	}
	return in
}

func from(name, secret string, files ...string) configv1.Certificate {
	files = append(files, "", "")
	return configv1.Certificate{Name: name, SecretRef: &configv1.CertificateSecretRef{Name: secret}, CertFile: files[0], KeyFile: files[1]}
}

func signedByX() configv1.Certificate {
	return configv1.Certificate{Name: "leaf", Issue: &configv1.CertificateRequest{Signer: "x"}, CertFile: "/leaf.crt", KeyFile: "/leaf.key"}
}

func public(pem ...[]byte) SecretData { return SecretData{"tls.crt": slices.Concat(pem...)} }

func forWorker(secrets secretsByName, entries ...configv1.Certificate) Input {
	in := input(stacked, secrets)
	in.Owner, in.List = "", ForWorker(entries)
	return in
}

func TestBuiltInListFollowsTheClusterConfiguration(t *testing.T) {
	paths := func(cc bootstrapv1.ClusterConfiguration) (out []string) {
		for _, e := range ForControlPlane(cc, nil) {
			out = append(out, e.Name+" "+e.CertFile+" "+e.KeyFile)
		}
		return out
	}
	g := NewWithT(t)
	g.Expect(paths(bootstrapv1.ClusterConfiguration{CertificatesDir: "/p"})).To(Equal([]string{
		"ca /p/ca.crt /p/ca.key", "sa /p/sa.pub /p/sa.key", "proxy /p/front-proxy-ca.crt /p/front-proxy-ca.key", "etcd /p/etcd/ca.crt /p/etcd/ca.key",
	}))
	g.Expect(paths(external)[3:]).To(Equal([]string{"etcd /ca ", "apiserver-etcd-client /crt /key"}))
}

func TestProblems(t *testing.T) {
	client, middle := ca.Issue("client"), ca.Issue("middle", certs.AsCA)
	deep := middle.Issue("deep")
	certManager := SecretData{"ca.crt": ca.PEM(), "tls.crt": slices.Concat(middle.PEM(), deep.PEM()), "tls.key": deep.KeyPEM()}
	trustFromCA := from("etcd", "s")
	trustFromCA.SecretRef.Keys.Certificate = "ca.crt"
	expiredCA := certs.NewCA("old", certs.Valid(-2*certs.Day, -certs.Day))

	for name, tc := range map[string]struct {
		in              Input
		reason, message string
	}{
		"nothing supplied":    {in: input(stacked, nil)},
		"as KCP wants them":   {in: input(external, secretsByName{"demo-etcd": public(ca.PEM()), "demo-apiserver-etcd-client": client.Data()})},
		"cert-manager's form": {in: input(external, secretsByName{"s": certManager}, trustFromCA, from("apiserver-etcd-client", "s"))},
		"an expired CA in a bundle": {in: input(external, secretsByName{
			"demo-etcd": public(expiredCA.PEM(), ca.PEM()), "demo-apiserver-etcd-client": client.Data(),
		})},
		"only a service-account key": {in: input(stacked, secretsByName{"s": {"tls.key": ca.KeyPEM()}}, from("sa", "s"))},
		"external CA is never made":  {input(external, nil), configv1.CertificateMissingReason, "Secret demo-etcd"},
		"no client and no CA key":    {input(external, secretsByName{"demo-etcd": public(ca.PEM())}), configv1.CertificateMissingReason, "demo-apiserver-etcd-client"},
		"a leaf as etcd's CA":        {input(external, secretsByName{"s": client.Data()}, from("etcd", "s")), configv1.CertificateInvalidReason, "often ca.crt"},
		"wrong value name":           {input(stacked, secretsByName{"s": {"cert": ca.PEM()}}, from("x", "s", "/x")), configv1.CertificateMissingReason, "the Secret has: cert"},
		"a CA without its key":       {input(stacked, secretsByName{"demo-ca": public(ca.PEM())}), configv1.CertificateMissingReason, "no private key"},
		"a leaf as the cluster's CA": {input(stacked, secretsByName{"demo-ca": client.Data()}), configv1.CertificateInvalidReason, "not a CA"},
		"an expired CA":              {input(stacked, secretsByName{"demo-ca": expiredCA.Data()}), configv1.CertificateExpiredReason, "expired at"},
		"a key that kubeadm cannot use": {
			input(stacked, secretsByName{"demo-ca": certs.NewCA("ed", certs.Key(ed25519.NewKeyFromSeed(make([]byte, 32)))).Data()}),
			configv1.CertificateInvalidReason, "Ed25519",
		},
		"not yet valid": {
			input(stacked, secretsByName{"s": ca.Issue("x", certs.Valid(certs.Day, 2*certs.Day)).Data()}, from("x", "s", "/x")),
			configv1.CertificateExpiredReason, "not valid before",
		},
		"text in a Secret that goes out as it is": {
			input(stacked, secretsByName{"demo-ca": {"tls.crt": append([]byte("{{ x }}\n"), ca.PEM()...), "tls.key": ca.KeyPEM()}}),
			configv1.CertificateRefusedReason, "secretRef",
		},
		"a user's Secret in the way": {
			input(stacked, secretsByName{"demo-ca": other.Data(), "s": ca.Data()}, from("ca", "s")), configv1.CertificateRefusedReason, "it is yours",
		},
		"etcd's CA key as an extra file": {
			input(external, secretsByName{"s": ca.Data()}, from("etcd", "s"), from("x", "s", "/x.crt", "/x.key")), configv1.CertificateRefusedReason, "never goes to a node",
		},
		"a leaf as a signer":   {input(stacked, secretsByName{"s": client.Data()}, from("x", "s"), signedByX()), configv1.CertificateInvalidReason, "is not a CA"},
		"a stranger's chain":   {input(stacked, secretsByName{"s": public(client.PEM(), other.PEM())}, from("x", "s", "/x")), configv1.CertificateUntrustedReason, "own issuers"},
		"a CA key to a worker": {forWorker(secretsByName{"s": ca.Data()}, from("x", "s", "/x.crt", "/x.key")), configv1.CertificateRefusedReason, "does not go to a worker"},
		"the cluster's CA under another name, for a worker": {
			forWorker(secretsByName{"demo-ca": ca.Data()}, from("x", "demo-ca"), signedByX()), configv1.CertificateRefusedReason, "not used for workers",
		},
	} {
		t.Run(name, func(t *testing.T) {
			problem := Resolve(tc.in).Problem()
			if tc.reason == "" {
				NewWithT(t).Expect(problem).NotTo(HaveOccurred())
			} else {
				NewWithT(t).Expect(problem).To(HaveValue(And(HaveField("Reason", tc.reason), HaveField("Message", ContainSubstring(tc.message)))))
			}
		})
	}
}

func TestCAMayBeExtendedButNotReplaced(t *testing.T) {
	g := NewWithT(t)
	pinned := Resolve(input(stacked, secretsByName{"demo-ca": ca.Data()})).Identities(nil)
	held, _ := pki.Parse(ca.PEM())
	for _, know := range []func(*Input){
		func(in *Input) { in.Identities = pinned },
		func(in *Input) { in.Nodes = []OnNode{{"/etc/kubernetes/pki/ca.crt": held}} },
	} {
		problemWith := func(now certs.Pair) *reasons.Explanation {
			in := input(stacked, secretsByName{"demo-ca": now.Data()})
			know(&in)
			return Resolve(in).Get("ca").Problem
		}
		g.Expect(problemWith(certs.NewCA("ca", certs.Key(ca.Key)))).NotTo(HaveOccurred())
		g.Expect(problemWith(certs.NewCA("ca"))).To(HaveField("Reason", configv1.CAChangedReason))
	}
}

func TestIssuedCertificatesAgeInEitherFormatOfBootstrapData(t *testing.T) {
	g := NewWithT(t)
	in := input(stacked, secretsByName{"s": ca.Data()}, from("x", "s", "/x.crt"), signedByX())
	resolved := Resolve(in)
	data, err := resolved.NodeData(nil, in.Now)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(slices.Sorted(maps.Keys(data))).To(Equal([]string{"leaf.crt", "leaf.key", "x.crt"}))
	g.Expect(resolved.NodeData(data, in.Now.Add(200*day))).To(Equal(data))
	g.Expect(resolved.NodeData(data, in.Now.Add(250*day))).NotTo(Equal(data))

	node := func() *cloudinit.NodeInput {
		files := in.List.Files("")
		for i, file := range files {
			files[i] = bootstrapv1.File{Path: file.Path, Permissions: file.Permissions, Content: string(data[file.ContentFrom.Secret.Key])}
		}
		return &cloudinit.NodeInput{BaseUserData: cloudinit.BaseUserData{AdditionalFiles: files}}
	}
	cloudConfig, err := cloudinit.NewNode(node())
	g.Expect(err).NotTo(HaveOccurred())
	ignitionData, _, err := ignition.NewNode(&ignition.NodeInput{NodeInput: node()})
	g.Expect(err).NotTo(HaveOccurred())
	for format, value := range map[string][]byte{"cloud-config": cloudConfig, "ignition": ignitionData} {
		document, err := userdata.Parse(SecretData{"format": []byte(format), "value": value})
		g.Expect(err).NotTo(HaveOccurred())
		held := OnNodeIn(document.Files)
		g.Expect(resolved.Outdated(held, in.Now)).To(BeEmpty())
		g.Expect(resolved.Outdated(held, in.Now.Add(366*day))).To(ConsistOf("Certificate leaf is due for renewal"), format)
		changed := Resolve(input(stacked, secretsByName{"s": other.Data()}, from("x", "s", "/x.crt"), signedByX()))
		g.Expect(changed.Outdated(held, in.Now)).To(ConsistOf("Certificate leaf has another signer", "Certificate x has changed"))
		g.Expect(Resolve(input(stacked, nil, from("x", "s", "/x.crt"), signedByX())).Outdated(held, in.Now)).To(BeEmpty(), "a broken source replaces nothing")
	}
}

func TestIssuedCertificateFollowsItsRequest(t *testing.T) {
	g, entry := NewWithT(t), signedByX()
	entry.Issue.CommonName, entry.Issue.ValidityPeriodDays = "chosen", 10
	entry.Issue.Usages = []configv1.CertificateUsage{configv1.ClientUsage}
	in := input(stacked, secretsByName{"s": ca.Data()}, from("x", "s"), entry)
	data, err := Resolve(in).NodeData(nil, in.Now)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(certs.Load(data["leaf.crt"], data["leaf.key"])).To(And(
		HaveField("Subject.CommonName", "chosen"),
		HaveField("ExtKeyUsage", ConsistOf(x509.ExtKeyUsageClientAuth)),
		HaveField("NotAfter", BeTemporally("~", in.Now.Add(10*day), time.Second))))
}
