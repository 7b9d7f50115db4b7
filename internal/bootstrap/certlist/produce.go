package certlist

import (
	"cmp"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// SecretData is the data of a Secret.
type SecretData = map[string][]byte

// Algorithm returns the key type of a cluster's CAs and kubeconfig, which defaults as in kubeadm.
func Algorithm(cc bootstrapv1.ClusterConfiguration) bootstrapv1.EncryptionAlgorithmType {
	return cmp.Or(cc.EncryptionAlgorithm, bootstrapv1.EncryptionAlgorithmRSA2048)
}

// BuiltInData returns what <cluster>-<name> should hold for an item that needs a write.
func (r Resolved) BuiltInData(it Item, cc bootstrapv1.ClusterConfiguration, now time.Time) (SecretData, error) {
	m := it.Material
	var err error
	switch {
	case it.Source == configv1.IssuedSource:
		m, err = pki.Issue(it.request(), r.Get(it.signer()).Material, now)
	case it.Source == configv1.GeneratedSource && it.Kind == SigningKey:
		m, err = pki.NewKey(Algorithm(cc))
	case it.Source == configv1.GeneratedSource:
		days := cmp.Or(cc.CACertificateValidityPeriodDays, secret.DefaultCACertificatesExpiryDays)
		m, err = pki.NewCA(pki.Request{CommonName: "kubernetes", Validity: time.Duration(days) * day, Algorithm: Algorithm(cc)}, now)
	}
	data := SecretData{}
	if err == nil {
		err = put(data, it.Entry, m, corev1.TLSCertKey, corev1.TLSPrivateKeyKey)
	}
	if err != nil {
		return nil, fmt.Errorf("making certificate %s: %w", it.Name, err)
	}
	return data, nil
}

// NodeData returns the Secret that List.Files points at. It keeps the issued
// certificates of previous that are still current. The list must have no problem.
func (r Resolved) NodeData(previous SecretData, now time.Time) (SecretData, error) {
	data := SecretData{}
	for _, it := range r {
		if it.Kind != Additional || it.CertFile == "" {
			continue
		}
		m := it.Material
		var err error
		if it.Issue != nil {
			signer := r.Get(it.signer()).Material
			m, err = pki.ParsePair(previous[it.certificateKey()], previous[it.privateKeyKey()])
			if err != nil || m.Key == nil || it.request().Outdated(m.Leaf(), signer, now) != "" {
				m, err = pki.Issue(it.request(), signer, now)
			}
		}
		if err == nil {
			err = put(data, it.Entry, m, it.certificateKey(), it.privateKeyKey())
		}
		if err != nil {
			return nil, fmt.Errorf("making certificate %s: %w", it.Name, err)
		}
	}
	return data, nil
}

// put stores the private key only for an entry that has a path for it.
func put(data SecretData, e Entry, m pki.Material, certificateKey, privateKeyKey string) (err error) {
	data[certificateKey] = m.CertificatePEM()
	if e.KeyFile != "" {
		data[privateKeyKey], err = m.KeyPEM()
	}
	return err
}
