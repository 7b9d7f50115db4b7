package pki

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/capi-trellis/trellis/internal/testing/certs"
)

var (
	root         = certs.NewCA("root")
	intermediate = root.Issue("intermediate", certs.AsCA)
	leaf         = intermediate.Issue("leaf")
	chain        = slices.Concat(leaf.PEM(), intermediate.PEM(), root.PEM())
)

func replaced(in []byte, old, replacement string) []byte {
	return bytes.ReplaceAll(in, []byte(old), []byte(replacement))
}

func block(kind string, der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})
}

func TestValuesAsPeopleStoreThemGiveTheNormalForm(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(chain)
	for name, value := range map[string][]byte{
		"clean":            chain,
		"CRLF":             replaced(chain, "\n", "\r\n"),
		"CR":               replaced(chain, "\n", "\r"),
		"byte-order mark":  slices.Concat([]byte("\xef\xbb\xbf"), chain),
		"UTF-16":           utf16,
		"no final newline": bytes.TrimSpace(chain),
		"joined by cat":    replaced(chain, "-----\n-----", "----------"),
		"indented":         replaced(chain, "\n", "\n    "),
		"on one line":      replaced(chain, "\n", " "),
		"escaped newlines": replaced(chain, "\n", `\n`),
		"text around":      replaced(chain, "-----BEGIN", "subject=/CN=x\nBag Attributes\n-----BEGIN"),
		"root first":       slices.Concat(root.PEM(), leaf.PEM(), intermediate.PEM()),
		"repeated":         slices.Concat(chain, intermediate.PEM()),
		"with the key":     slices.Concat(leaf.KeyPEM(), chain),
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			m, err := ParsePair(value, leaf.KeyPEM())
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(string(m.CertificatePEM())).To(Equal(string(chain)))
		})
	}
}

func TestEveryKeyFormIsRead(t *testing.T) {
	g := NewWithT(t)
	rsaKey, _ := rsa.GenerateKey(rand.Reader, 2048)
	_, edKey, _ := ed25519.GenerateKey(rand.Reader)
	withRSA, withEd := root.Issue("rsa", certs.Key(rsaKey)), root.Issue("ed", certs.Key(edKey))
	sec1, _ := x509.MarshalECPrivateKey(leaf.Key.(*ecdsa.PrivateKey))
	for _, pair := range [][2][]byte{
		{leaf.PEM(), leaf.KeyPEM()},
		{leaf.PEM(), slices.Concat(block("EC PARAMETERS", []byte{6, 0}), block("EC PRIVATE KEY", sec1))},
		{withRSA.PEM(), withRSA.KeyPEM()},
		{withRSA.PEM(), block("RSA PRIVATE KEY", x509.MarshalPKCS1PrivateKey(rsaKey))},
		{withRSA.PEM(), block("PRIVATE KEY", x509.MarshalPKCS1PrivateKey(rsaKey))},
		{withEd.PEM(), withEd.KeyPEM()},
	} {
		m, err := ParsePair(pair[0], pair[1])
		g.Expect(err).NotTo(HaveOccurred())
		key, err := m.KeyPEM()
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(certs.Load(m.CertificatePEM(), key)).Error().NotTo(HaveOccurred())
	}
}

func TestBadValuesAreRefusedWithoutBeingQuoted(t *testing.T) {
	key := leaf.KeyPEM()
	for want, pair := range map[string][2][]byte{
		"no PEM block":         {leaf.Raw, nil},
		"base64-encoded twice": {[]byte(base64.StdEncoding.EncodeToString(chain)), nil},
		"cut short":            {chain[:len(chain)-40], nil},
		"is damaged":           {replaced(chain, "MII", "M!I"), nil},
		"not a valid X.509":    {block("CERTIFICATE", []byte("x")), nil},
		"more than 1000":       {bytes.Repeat(root.PEM(), 1001), nil},
		"encrypted":            {chain, replaced(key, "PRIVATE KEY", "ENCRYPTED PRIVATE KEY")},
		"more than one":        {chain, slices.Concat(key, root.KeyPEM())},
		"does not belong":      {root.PEM(), key},
	} {
		_, err := ParsePair(pair[0], pair[1])
		NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring(want), Not(ContainSubstring(strings.Split(string(key), "\n")[1][:20])))))
	}
}

func TestOrderNeverChangesABundle(t *testing.T) {
	g, random := NewWithT(t), mathrand.New(mathrand.NewPCG(1, 0))
	parts := [][]byte{root.PEM(), intermediate.PEM(), certs.NewCA("a").PEM(), certs.NewCA("b").PEM()}
	first, _ := Parse(slices.Concat(parts...))
	for range 30 {
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		m, err := Parse(slices.Concat(parts...))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(m.CertificatePEM()).To(Equal(first.CertificatePEM()))
	}
	fewer, _ := Parse(slices.Concat(parts[1:]...))
	g.Expect(fewer.Fingerprint()).NotTo(Equal(first.Fingerprint()))
}

func TestIssuedCertificateChainsAndIsDueAtTwoThirds(t *testing.T) {
	g, now := NewWithT(t), time.Now().Truncate(time.Second)
	signer, _ := ParsePair(slices.Concat(root.PEM(), intermediate.PEM()), intermediate.KeyPEM())
	trust, _ := ParsePair(root.PEM(), root.KeyPEM())
	request := Request{CommonName: "a", DNSNames: []string{"a.example.test"}, Validity: 30 * certs.Day}
	m, err := Issue(request, signer, now)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(m.ChainsTo(trust, now)).To(BeTrue())
	g.Expect(request.Outdated(m.Leaf(), signer, now.Add(19*certs.Day))).To(BeEmpty())
	g.Expect(request.Outdated(m.Leaf(), signer, now.Add(20*certs.Day))).To(Equal("is due for renewal"))
	g.Expect(request.Outdated(m.Leaf(), trust, now)).To(Equal("has another signer"))
	request.DNSNames = nil
	g.Expect(request.Outdated(m.Leaf(), signer, now)).To(Equal("was issued with other settings"))
}
