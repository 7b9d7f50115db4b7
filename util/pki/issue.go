package pki

import (
	"bytes"
	"crypto"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"net"
	"runtime"
	"slices"
	"time"

	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/certs"
)

// backdate allows for nodes whose clocks run behind.
const backdate = 5 * time.Minute

// keySlots keeps a burst of new clusters from queueing so much RSA work that probes and other passes wait behind it.
var keySlots = make(chan struct{}, runtime.GOMAXPROCS(0))

// Request describes a certificate to sign.
type Request struct {
	CommonName    string
	Organizations []string
	DNSNames      []string
	IPAddresses   []net.IP
	Usages        []x509.ExtKeyUsage
	Validity      time.Duration
	// Algorithm defaults to ECDSA P-256, which keeps bootstrap data small.
	Algorithm bootstrapv1.EncryptionAlgorithmType
}

// NewKey returns a key pair without a certificate.
func NewKey(algorithm bootstrapv1.EncryptionAlgorithmType) (Material, error) {
	key, err := newKey(algorithm)
	if err != nil {
		return Material{}, err
	}
	return Material{}.WithKey(key)
}

// NewCA returns a self-signed CA.
func NewCA(r Request, now time.Time) (Material, error) {
	template := r.template(now)
	template.IsCA, template.MaxPathLenZero = true, true
	template.KeyUsage |= x509.KeyUsageCertSign
	return sign(template, r.Algorithm, Material{})
}

// Issue returns a new key and its certificate, followed by the signer's intermediates.
func Issue(r Request, signer Material, now time.Time) (Material, error) {
	m, err := sign(r.template(now), r.Algorithm, signer)
	if err != nil {
		return Material{}, err
	}
	for _, issuer := range signer.Certificates {
		if bytes.Equal(issuer.RawIssuer, issuer.RawSubject) || !signs(issuer, m.Certificates[len(m.Certificates)-1]) {
			break
		}
		m.Certificates = append(m.Certificates, issuer)
	}
	return m, nil
}

// Outdated says why cert no longer answers the request, or returns "".
func (r Request) Outdated(cert *x509.Certificate, signer Material, now time.Time) string {
	switch {
	case cert == nil:
		return "is not issued"
	case !signs(signer.Leaf(), cert):
		return "has another signer"
	case cert.Subject.CommonName != r.CommonName,
		!slices.Equal(cert.DNSNames, r.DNSNames),
		!slices.EqualFunc(cert.IPAddresses, r.IPAddresses, net.IP.Equal),
		!slices.Equal(cert.ExtKeyUsage, r.Usages),
		cert.NotAfter.Sub(cert.NotBefore) != r.Validity+backdate:
		return "was issued with other settings"
	case !now.Before(RenewAt(cert)):
		return "is due for renewal"
	}
	return ""
}

// RenewAt returns the time two thirds through a certificate's life.
func RenewAt(cert *x509.Certificate) time.Time {
	return cert.NotAfter.Add(-cert.NotAfter.Sub(cert.NotBefore) / 3)
}

// TLS returns m as a certificate to present.
func (m Material) TLS() *tls.Certificate {
	out := &tls.Certificate{PrivateKey: m.Key, Leaf: m.Leaf()}
	for _, cert := range m.Certificates {
		out.Certificate = append(out.Certificate, cert.Raw)
	}
	return out
}

func (r Request) template(now time.Time) *x509.Certificate {
	return &x509.Certificate{
		Subject:               pkix.Name{CommonName: r.CommonName, Organization: r.Organizations},
		DNSNames:              r.DNSNames,
		IPAddresses:           r.IPAddresses,
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(r.Validity),
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           r.Usages,
		BasicConstraintsValid: true,
	}
}

// sign makes a key and signs its certificate, by itself if signer is zero.
func sign(template *x509.Certificate, algorithm bootstrapv1.EncryptionAlgorithmType, signer Material) (Material, error) {
	key, err := newKey(algorithm)
	if err != nil {
		return Material{}, err
	}
	parent, parentKey := template, key
	if !signer.IsZero() {
		parent, parentKey = signer.Leaf(), signer.Key
	}
	der, err := x509.CreateCertificate(rand.Reader, template, parent, key.Public(), parentKey)
	if err != nil {
		return Material{}, fmt.Errorf("signing a certificate: %w", err)
	}
	cert, err := x509.ParseCertificate(der)
	if err != nil {
		return Material{}, fmt.Errorf("reading a new certificate: %w", err)
	}
	return Material{Certificates: []*x509.Certificate{cert}, Key: key}, nil
}

func newKey(algorithm bootstrapv1.EncryptionAlgorithmType) (crypto.Signer, error) {
	if algorithm == "" {
		algorithm = bootstrapv1.EncryptionAlgorithmECDSAP256
	}
	if algorithm != bootstrapv1.EncryptionAlgorithmECDSAP256 {
		keySlots <- struct{}{}
		defer func() { <-keySlots }()
	}
	return certs.NewSigner(algorithm)
}
