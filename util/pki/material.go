// Package pki reads, checks and issues certificates. It does no I/O, and none
// of its errors holds any part of its input.
package pki

import (
	"bytes"
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"slices"
	"time"

	"sigs.k8s.io/cluster-api/util/certs"
)

// Material is what one certificate entry holds. Values that differ only in
// formatting or order parse to equal Material.
type Material struct {
	// Certificates starts with the one that Key belongs to, or else the only
	// leaf; then come its issuers; then any others.
	Certificates []*x509.Certificate
	// PublicKeys holds bare PKIX keys, as a service-account key pair has.
	PublicKeys [][]byte
	Key        crypto.Signer
}

// Leaf returns the first certificate, or nil.
func (m Material) Leaf() *x509.Certificate {
	if len(m.Certificates) == 0 {
		return nil
	}
	return m.Certificates[0]
}

// IsZero reports whether there is no public part.
func (m Material) IsZero() bool {
	return len(m.Certificates)+len(m.PublicKeys) == 0
}

// CertificatePEM returns the public part in normal form.
func (m Material) CertificatePEM() []byte {
	var out []byte
	for _, cert := range m.Certificates {
		out = append(out, certs.EncodeCertPEM(cert)...)
	}
	for _, key := range m.PublicKeys {
		out = append(out, pem.EncodeToMemory(&pem.Block{Type: publicKeyBlock, Bytes: key})...)
	}
	return out
}

// KeyPEM returns the private key in the form that kubeadm writes, or nil.
func (m Material) KeyPEM() ([]byte, error) {
	if m.Key == nil {
		return nil, nil
	}
	if out, err := certs.EncodePrivateKeyPEMFromSigner(m.Key); err == nil {
		return out, nil
	}
	der, err := x509.MarshalPKCS8PrivateKey(m.Key)
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(&pem.Block{Type: pkcs8Block, Bytes: der}), nil
}

// Fingerprint hashes the public part, whatever its order. For one certificate
// it is the usual SHA-256 fingerprint.
func (m Material) Fingerprint() string {
	if m.IsZero() {
		return ""
	}
	parts := slices.Clone(m.PublicKeys)
	for _, cert := range m.Certificates {
		parts = append(parts, cert.Raw)
	}
	slices.SortFunc(parts, bytes.Compare)
	return hash(parts...)
}

// Identity hashes what makes a CA or service-account key the same one: the
// key and, for a CA, its subject. Extending a CA's life keeps its identity.
func (m Material) Identity() string {
	if m.Key == nil {
		return m.Fingerprint()
	}
	key, err := x509.MarshalPKIXPublicKey(m.Key.Public())
	if err != nil {
		return m.Fingerprint()
	}
	if leaf := m.Leaf(); leaf != nil {
		return hash(key, leaf.RawSubject)
	}
	return hash(key)
}

// Expiring returns the certificate that ends this Material's use first: the
// earliest to expire of those still valid, or else the last that expired.
func (m Material) Expiring(now time.Time) *x509.Certificate {
	if len(m.Certificates) == 0 {
		return nil
	}
	if m.hasHead() && m.Leaf().NotAfter.Before(now) {
		return m.Leaf()
	}
	byExpiry := slices.SortedFunc(slices.Values(m.Certificates), func(a, b *x509.Certificate) int {
		return a.NotAfter.Compare(b.NotAfter)
	})
	if i := slices.IndexFunc(byExpiry, func(c *x509.Certificate) bool { return !c.NotAfter.Before(now) }); i >= 0 {
		return byExpiry[i]
	}
	return byExpiry[len(byExpiry)-1]
}

// Pool returns the certificates as trust anchors.
func (m Material) Pool() *x509.CertPool {
	pool := x509.NewCertPool()
	for _, cert := range m.Certificates {
		pool.AddCert(cert)
	}
	return pool
}

// HasPublicHalfOf reports whether key belongs to one of the certificates or public keys.
func (m Material) HasPublicHalfOf(key crypto.Signer) bool {
	if key == nil {
		return false
	}
	own, _ := x509.MarshalPKIXPublicKey(key.Public())
	return slices.ContainsFunc(m.PublicKeys, func(der []byte) bool { return bytes.Equal(der, own) }) ||
		slices.ContainsFunc(m.Certificates, func(c *x509.Certificate) bool { return matches(key, c.PublicKey) })
}

// hasHead reports whether the first certificate stands for the whole, as opposed to a bundle of equals.
func (m Material) hasHead() bool {
	return m.Key != nil || len(leaves(m.Certificates)) == 1
}

func matches(key crypto.Signer, public crypto.PublicKey) bool {
	own, ok := key.Public().(interface{ Equal(crypto.PublicKey) bool })
	return ok && own.Equal(public)
}

func hash(parts ...[]byte) string {
	sum := sha256.Sum256(bytes.Join(parts, nil))
	return "sha256:" + hex.EncodeToString(sum[:])
}

// PublicHalfOf returns a key's public half as Material, which is zero for a kind of key that has no PKIX form.
func PublicHalfOf(key crypto.Signer) Material {
	der, err := x509.MarshalPKIXPublicKey(key.Public())
	if err != nil {
		return Material{}
	}
	return Material{PublicKeys: [][]byte{der}}
}

// Trusting returns m with the public part of another behind its own. Its key still signs.
func (m Material) Trusting(other Material) Material {
	m.Certificates, m.PublicKeys = slices.Clip(m.Certificates), slices.Clip(m.PublicKeys)
	for _, cert := range other.Certificates {
		if !slices.ContainsFunc(m.Certificates, cert.Equal) {
			m.Certificates = append(m.Certificates, cert)
		}
	}
	for _, key := range other.PublicKeys {
		if !slices.ContainsFunc(m.PublicKeys, func(has []byte) bool { return bytes.Equal(has, key) }) {
			m.PublicKeys = append(m.PublicKeys, key)
		}
	}
	return m
}
