package pki

import (
	"bytes"
	"testing"

	"github.com/capi-trellis/trellis/internal/testing/certs"
)

func FuzzPair(f *testing.F) {
	ca := certs.NewCA("ca")
	leaf := ca.Issue("leaf")
	f.Add(append(leaf.PEM(), ca.PEM()...), leaf.KeyPEM())
	f.Add(append([]byte("\ufeffsubject=x\r\n"), ca.PEM()...), ca.KeyPEM())
	f.Add(leaf.KeyPEM(), leaf.KeyPEM())
	f.Fuzz(func(t *testing.T, certificate, key []byte) {
		m, err := Parse(certificate)
		if err != nil {
			return
		}
		if signer, err := ParseKey(key); err == nil && signer != nil {
			if m, err = m.WithKey(signer); err != nil {
				return
			}
			_, _ = m.KeyPEM()
			_ = m.Identity()
		}
		_ = m.CheckVerbatim(certificate, key)
		if m.IsZero() {
			return
		}
		text := m.CertificatePEM()
		again, err := Parse(text)
		if err != nil || len(again.Certificates) != len(m.Certificates) || bytes.Contains(text, []byte("PRIVATE")) || !isPlain(text) {
			t.Fatalf("the normal form does not read back: %v", err)
		}
		if m.Key == nil && again.Fingerprint() != m.Fingerprint() {
			t.Fatal("the fingerprint changes")
		}
	})
}
