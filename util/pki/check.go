package pki

import (
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"time"
)

// CheckDates fails unless the head certificate, or in a bundle any one, is valid now.
func (m Material) CheckDates(now time.Time) error {
	candidates := m.Certificates
	if len(candidates) > 1 && m.hasHead() {
		candidates = candidates[:1]
	}
	var err error
	for _, cert := range candidates {
		switch {
		case now.After(cert.NotAfter):
			err = fmt.Errorf("the certificate expired at %s", cert.NotAfter.UTC().Format(time.RFC3339))
		case now.Before(cert.NotBefore):
			err = fmt.Errorf("the certificate is not valid before %s", cert.NotBefore.UTC().Format(time.RFC3339))
		default:
			return nil
		}
	}
	return err
}

// CheckCA fails unless the head certificate may sign others.
func (m Material) CheckCA() error {
	leaf := m.Leaf()
	if leaf == nil || !leaf.IsCA || leaf.KeyUsage != 0 && leaf.KeyUsage&x509.KeyUsageCertSign == 0 {
		return errors.New("the certificate is not a CA's")
	}
	return nil
}

// CheckClientUsage fails unless the head certificate may authenticate a client.
func (m Material) CheckClientUsage() error {
	leaf := m.Leaf()
	unrestricted := len(leaf.ExtKeyUsage)+len(leaf.UnknownExtKeyUsage) == 0
	if unrestricted || slices.Contains(leaf.ExtKeyUsage, x509.ExtKeyUsageClientAuth) || slices.Contains(leaf.ExtKeyUsage, x509.ExtKeyUsageAny) {
		return nil
	}
	return errors.New("the certificate lacks the client-authentication usage")
}

// CheckOwnChain fails if a leaf comes with other certificates and none of them signed it.
func (m Material) CheckOwnChain() error {
	if len(m.Certificates) < 2 || !m.hasHead() || m.Leaf().IsCA || signs(m.Certificates[1], m.Leaf()) {
		return nil
	}
	return errors.New("none of the certificates stored with it signed it")
}

// ChainsTo reports whether the head certificate leads to one of ca's, through its own intermediates.
func (m Material) ChainsTo(ca Material, now time.Time) bool {
	_, err := m.Leaf().Verify(x509.VerifyOptions{
		Roots:         ca.Pool(),
		Intermediates: Material{Certificates: m.Certificates[1:]}.Pool(),
		CurrentTime:   now,
		KeyUsages:     []x509.ExtKeyUsage{x509.ExtKeyUsageAny},
	})
	return err == nil
}
