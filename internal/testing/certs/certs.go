// Package certs makes certificates for tests, with the standard library alone.
package certs

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"
)

// Day is for lifetimes.
const Day = 24 * time.Hour

// Pair is a certificate and its key.
type Pair struct {
	*x509.Certificate
	Key crypto.Signer
}

// Option changes a certificate before it is signed.
type Option func(*Pair)

// Valid sets the lifetime, relative to now.
func Valid(from, until time.Duration) Option {
	return func(p *Pair) { p.NotBefore, p.NotAfter = time.Now().Add(from), time.Now().Add(until) }
}

// Hosts adds DNS names and IP addresses.
func Hosts(hosts ...string) Option {
	return func(p *Pair) {
		for _, host := range hosts {
			if ip := net.ParseIP(host); ip != nil {
				p.IPAddresses = append(p.IPAddresses, ip)
			} else {
				p.DNSNames = append(p.DNSNames, host)
			}
		}
	}
}

// Usages replaces the extended key usages, which are server and client by default.
func Usages(usages ...x509.ExtKeyUsage) Option { return func(p *Pair) { p.ExtKeyUsage = usages } }

// Group sets the organisation, which Kubernetes reads as the user's group.
func Group(name string) Option { return func(p *Pair) { p.Subject.Organization = []string{name} } }

// Key replaces the new ECDSA key.
func Key(key crypto.Signer) Option { return func(p *Pair) { p.Key = key } }

// AsCA makes an intermediate CA.
func AsCA(p *Pair) {
	p.IsCA, p.KeyUsage, p.ExtKeyUsage = true, x509.KeyUsageCertSign|x509.KeyUsageCRLSign, nil
}

// NewCA returns a self-signed CA.
func NewCA(name string, options ...Option) Pair {
	return Pair{}.Issue(name, append([]Option{AsCA}, options...)...)
}

// Issue signs a certificate that has been valid for two years and lasts five more.
func (p Pair) Issue(name string, options ...Option) Pair {
	out := Pair{Key: must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), Certificate: &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}}
	Valid(-730*Day, 1825*Day)(&out)
	for _, option := range options {
		option(&out)
	}
	if p.Certificate == nil {
		p = out
	}
	out.Certificate = must(x509.ParseCertificate(must(x509.CreateCertificate(rand.Reader, out.Certificate, p.Certificate, out.Key.Public(), p.Key))))
	return out
}

// Revoke returns a revocation list, in DER.
func (p Pair) Revoke(revoked Pair) []byte {
	return must(x509.CreateRevocationList(rand.Reader, &x509.RevocationList{
		Number: revoked.SerialNumber, ThisUpdate: time.Now(), NextUpdate: time.Now().Add(Day),
		RevokedCertificateEntries: []x509.RevocationListEntry{{SerialNumber: revoked.SerialNumber, RevocationTime: time.Now()}},
	}, p.Certificate, p.Key))
}

// Load reads a PEM certificate and its key.
func Load(certificate, key []byte) (Pair, error) {
	pair, err := tls.X509KeyPair(certificate, key)
	signer, _ := pair.PrivateKey.(crypto.Signer)
	return Pair{Certificate: pair.Leaf, Key: signer}, err
}

// PEM returns the certificate.
func (p Pair) PEM() []byte { return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.Raw}) }

// KeyPEM returns the key as PKCS#8.
func (p Pair) KeyPEM() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(p.Key))})
}

// Data returns the values of a TLS Secret.
func (p Pair) Data() map[string][]byte {
	return map[string][]byte{"tls.crt": p.PEM(), "tls.key": p.KeyPEM()}
}

// ClientConfig presents p and trusts ca.
func (p Pair) ClientConfig(ca Pair) *tls.Config {
	pool := x509.NewCertPool()
	pool.AddCert(ca.Certificate)
	return &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: pool, Certificates: []tls.Certificate{{Certificate: [][]byte{p.Raw}, PrivateKey: p.Key}}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
