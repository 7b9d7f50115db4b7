package gateway

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
)

// Authority is the gateway's own CA, which only its agents trust.
type Authority struct {
	ca tls.Certificate
	// key is that of every certificate that this process presents.
	key *ecdsa.PrivateKey
}

// NewAuthority takes a CA's certificate and key in PEM.
func NewAuthority(certificate, key []byte) (Authority, error) {
	ca, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return Authority{}, fmt.Errorf("reading the gateway's CA: %w", err)
	}
	own, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	return Authority{ca: ca, key: own}, err
}

// certificateFor signs anew for each tunnel, which costs no more than the handshake does.
func (a Authority) certificateFor(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		DNSNames: []string{hello.ServerName}, NotBefore: a.ca.Leaf.NotBefore, NotAfter: a.ca.Leaf.NotAfter,
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}, a.ca.Leaf, a.key.Public(), a.ca.PrivateKey)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: a.key}, err
}
