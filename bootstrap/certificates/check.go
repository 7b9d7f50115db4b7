package certificates

import (
	"bytes"
	"crypto/ed25519"
	"crypto/x509"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

// check looks at one item's Material by itself.
func (in Input) check(it Item, from source) *reasons.Explanation {
	m := it.Material
	if in.isChanged(it.Entry, m) {
		return from.problem(configv1.CAChangedReason,
			"this is not the key that the cluster uses. Put the original back. To replace it, name the new one in nextSecretRef and run trellis rotate.")
	}
	if _, isEd25519 := m.Key.(ed25519.PrivateKey); isEd25519 && (it.Kind == Authority || it.Kind == SigningKey) {
		return from.problem(configv1.CertificateInvalidReason, "kubeadm cannot use an Ed25519 key. Store an RSA or ECDSA one.")
	}
	if it.Kind == SigningKey {
		return nil
	}
	if err := m.CheckDates(in.Now); err != nil {
		return from.problem(configv1.CertificateExpiredReason, "%v. Replace %s with a certificate that is valid now.", err, from.certificateKey())
	}
	if it.Kind == EtcdTrust {
		if !slices.ContainsFunc(m.Certificates, canAnchor) {
			return from.problem(configv1.CertificateInvalidReason,
				"%s holds no CA certificate. Name the value with etcd's CA, often ca.crt, in secretRef.keys.certificate.", from.certificateKey())
		}
		return nil
	}
	if err := m.CheckOwnChain(); err != nil {
		return from.problem(configv1.CertificateUntrustedReason, "%v. Store it with its own issuers only.", err)
	}
	if err := m.CheckCA(); it.Kind == Authority && err != nil {
		return from.problem(configv1.CertificateInvalidReason, "%v. Store a CA certificate and its key.", err)
	}
	if err := m.CheckClientUsage(); it.Kind == EtcdClient && err != nil {
		return from.problem(configv1.CertificateInvalidReason, "%v. Reissue it with clientAuth.", err)
	}
	return nil
}

func canAnchor(c *x509.Certificate) bool {
	return c.IsCA || bytes.Equal(c.RawIssuer, c.RawSubject)
}

func (in Input) isChanged(e Entry, m pki.Material) bool {
	// Of the CAs of an external etcd, only a hosted one's is on record. The nodes' copy has no key, and so another identity.
	if e.Kind == EtcdTrust && m.Key != nil && in.Identities[e.Name] != "" {
		return in.Identities[e.Name] != m.Identity()
	}
	if e.Kind != Authority && e.Kind != SigningKey {
		return false
	}
	if want := in.Identities[e.Name]; want != "" {
		return m.Identity() != want
	}
	// Without a record, as after a partial restore, the nodes' bootstrap data tells.
	nodes := slices.DeleteFunc(slices.Clone(in.Nodes), func(held OnNode) bool { return held[e.CertFile].IsZero() })
	return len(nodes) > 0 && !slices.ContainsFunc(nodes, func(held OnNode) bool { return held[e.CertFile].HasPublicHalfOf(m.Key) })
}

// checkVerbatim applies to <cluster>-<name>, which reaches nodes byte for byte.
func checkVerbatim(it Item, own source) *reasons.Explanation {
	const remedy = "Move it to a Secret of another name, and point the entry's secretRef at that."
	key := own.secret.Data[corev1.TLSPrivateKeyKey]
	if it.Kind == EtcdTrust && (len(key) > 0 || it.Material.Key != nil) {
		return own.problem(configv1.CertificateRefusedReason, "it holds the key of an external etcd's CA, which would be sent to every node. "+remedy)
	}
	if err := it.Material.CheckVerbatim(own.secret.Data[corev1.TLSCertKey], key); err != nil {
		return own.problem(configv1.CertificateRefusedReason, "this Secret goes to nodes unchanged, and %v. "+remedy, err)
	}
	return nil
}

// checkSigner leaves a signer's own problems to the signer's item.
func checkSigner(e Entry, signer Item) *reasons.Explanation {
	from := source{entry: e.Name, name: signer.SecretName}
	switch {
	case signer.Name == "" || signer.Issue != nil:
		return &reasons.Explanation{Reason: configv1.CertificateInvalidReason,
			Message: fmt.Sprintf("Certificate %s: its signer %s is no CA of this list. Correct issue.signer.", e.Name, e.signer())}
	case signer.Problem != nil || signer.Material.IsZero():
		return nil //nolint:nilerr // That entry reports its own problem.
	case signer.Material.Key == nil:
		return from.problem(configv1.CertificateMissingReason,
			"its signer %s has no private key. Name the key in the signer's secretRef.keys.privateKey.", signer.Name)
	case signer.Material.CheckCA() != nil:
		return from.problem(configv1.CertificateInvalidReason, "its signer %s is not a CA. Store a CA there, or name another signer.", signer.Name)
	}
	return nil
}

func (in Input) checkAgainstOthers(it Item, all Resolved) *reasons.Explanation {
	from := source{entry: it.Name, name: it.SecretName}
	if it.Source != configv1.SuppliedSource {
		return nil
	}
	if in.Owner == "" {
		return in.checkWorker(it, from)
	}
	etcd := all.Get(configv1.EtcdCA)
	if etcd.Kind != EtcdTrust || etcd.Problem != nil {
		return nil //nolint:nilerr // That entry reports its own problem.
	}
	if it.KeyFile != "" && it.Material.CheckCA() == nil && etcd.Material.HasPublicHalfOf(it.Material.Key) {
		return from.problem(configv1.CertificateRefusedReason,
			"this is the key of the external etcd's CA, which never goes to a node. Use a certificate that the CA signed.")
	}
	// etcd may trust another CA for its clients than the one that signs its own certificates, so the probe judges the client's.
	return nil
}

func (in Input) checkWorker(it Item, from source) *reasons.Explanation {
	if it.KeyFile != "" && it.Material.Leaf().IsCA {
		return from.problem(configv1.CertificateRefusedReason, "a CA's key does not go to a worker. Remove keyFile, or use a certificate that the CA signed.")
	}
	if isBuiltInSecret(it.SecretName, in.Cluster) && it.Material.Key != nil {
		return from.problem(configv1.CertificateRefusedReason, "the control plane's keys are not used for workers. Use a Secret with a CA of your own.")
	}
	return nil
}
