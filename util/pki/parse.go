package pki

import (
	"bytes"
	"crypto"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/capi-trellis/trellis/util/memo"
)

// ErrKeyMismatch means that a private key belongs to none of the certificates beside it.
var ErrKeyMismatch = errors.New("the private key does not belong to the certificate")

var parsed, parsedKeys = memo.New[Material](), memo.New[crypto.Signer]()

// Parse reads the certificates and public keys of one value, and ignores any private key in it.
func Parse(value []byte) (Material, error) {
	m, err := parsed.Get(value, func() (Material, error) { return parse(value) })
	return Material{Certificates: slices.Clone(m.Certificates), PublicKeys: slices.Clone(m.PublicKeys)}, err
}

func parse(value []byte) (Material, error) {
	found, err := blocks(value)
	if err != nil {
		return Material{}, err
	}
	var m Material
	for i, block := range found {
		if err := m.add(block); err != nil {
			return Material{}, fmt.Errorf("PEM block %d %w", i+1, err)
		}
	}
	slices.SortFunc(m.PublicKeys, bytes.Compare)
	m.PublicKeys = slices.CompactFunc(m.PublicKeys, bytes.Equal)
	slices.SortFunc(m.Certificates, func(a, b *x509.Certificate) int { return bytes.Compare(a.Raw, b.Raw) })
	m.Certificates = slices.CompactFunc(m.Certificates, (*x509.Certificate).Equal)
	if heads := leaves(m.Certificates); len(heads) == 1 {
		m.Certificates = chainFrom(heads[0], m.Certificates)
	}
	return m, nil
}

func (m *Material) add(block pem.Block) error {
	switch block.Type {
	case certificateBlock:
		cert, err := x509.ParseCertificate(block.Bytes)
		if err != nil {
			return errors.New("is not a valid X.509 certificate")
		}
		m.Certificates = append(m.Certificates, cert)
	case publicKeyBlock, "RSA PUBLIC KEY":
		der := block.Bytes
		if key, err := x509.ParsePKCS1PublicKey(der); err == nil {
			der, _ = x509.MarshalPKIXPublicKey(key) // An RSA key always marshals.
		}
		if _, err := x509.ParsePKIXPublicKey(der); err != nil {
			return errors.New("is not a valid public key")
		}
		m.PublicKeys = append(m.PublicKeys, der)
	}
	return nil
}

// ParseKey reads the private key of a value, in PKCS#1, PKCS#8 or SEC 1 form. It returns nil if there is none.
func ParseKey(value []byte) (crypto.Signer, error) {
	return parsedKeys.Get(value, func() (crypto.Signer, error) { return parseKey(value) })
}

func parseKey(value []byte) (crypto.Signer, error) {
	found, err := blocks(value)
	if err != nil {
		return nil, err
	}
	var key crypto.Signer
	for _, block := range found {
		if !strings.HasSuffix(block.Type, pkcs8Block) {
			continue
		}
		next := signer(block.Bytes)
		switch {
		case next == nil:
			return nil, errors.New("the private key is not a valid PKCS#1, PKCS#8 or SEC 1 key")
		case key != nil && !matches(key, next.Public()):
			return nil, errors.New("it holds more than one private key")
		}
		key = next
	}
	return key, nil
}

// signer goes by the content, because tools mislabel key blocks.
func signer(der []byte) crypto.Signer {
	if key, err := x509.ParsePKCS8PrivateKey(der); err == nil {
		signer, _ := key.(crypto.Signer)
		return signer
	}
	if key, err := x509.ParsePKCS1PrivateKey(der); err == nil {
		return key
	}
	if key, err := x509.ParseECPrivateKey(der); err == nil {
		return key
	}
	return nil
}

// WithKey attaches a private key and puts its certificate first. Of several
// certificates for the key, the one that lasts longest leads.
func (m Material) WithKey(key crypto.Signer) (Material, error) {
	m.Key = key
	var head *x509.Certificate
	for _, cert := range m.Certificates {
		if matches(key, cert.PublicKey) && (head == nil || cert.NotAfter.After(head.NotAfter)) {
			head = cert
		}
	}
	if head != nil {
		m.Certificates = chainFrom(head, m.Certificates)
		return m, nil
	}
	own, err := x509.MarshalPKIXPublicKey(key.Public())
	if err != nil {
		return Material{}, err
	}
	if m.IsZero() {
		m.PublicKeys = [][]byte{own}
	}
	if !slices.ContainsFunc(m.PublicKeys, func(der []byte) bool { return bytes.Equal(der, own) }) {
		return Material{}, ErrKeyMismatch
	}
	return m, nil
}

// ParsePair reads a certificate value and a key value, which may be empty.
func ParsePair(certificate, key []byte) (Material, error) {
	m, err := Parse(certificate)
	if err != nil || len(key) == 0 {
		return m, err
	}
	signer, err := ParseKey(key)
	if err != nil || signer == nil {
		return m, err
	}
	return m.WithKey(signer)
}

// CheckVerbatim says why the two values that m was read from cannot go to a node unchanged.
func (m Material) CheckVerbatim(certificate, key []byte) error {
	if !isPlain(certificate) || !isPlain(key) {
		return errors.New("it holds more than plain PEM")
	}
	if bytes.Contains(certificate, []byte(pkcs8Block)) {
		return errors.New("its certificate value holds a private key")
	}
	first, _ := pem.Decode(certificate)
	if first == nil {
		return errors.New("its certificate value is empty")
	}
	if m.Key != nil && m.Leaf() != nil && !bytes.Equal(first.Bytes, m.Leaf().Raw) {
		return errors.New("the key's certificate does not come first")
	}
	return nil
}

func leaves(all []*x509.Certificate) []*x509.Certificate {
	return slices.DeleteFunc(slices.Clone(all), func(c *x509.Certificate) bool { return c.IsCA })
}

// chainFrom orders certificates as head, its issuers, and the rest.
func chainFrom(head *x509.Certificate, all []*x509.Certificate) []*x509.Certificate {
	rest := slices.DeleteFunc(slices.Clone(all), head.Equal)
	chain := []*x509.Certificate{head}
	for {
		last := chain[len(chain)-1]
		i := slices.IndexFunc(rest, func(c *x509.Certificate) bool { return signs(c, last) })
		if i < 0 {
			return append(chain, rest...)
		}
		chain = append(chain, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
}

func signs(issuer, cert *x509.Certificate) bool {
	return bytes.Equal(issuer.RawSubject, cert.RawIssuer) && cert.CheckSignatureFrom(issuer) == nil
}
