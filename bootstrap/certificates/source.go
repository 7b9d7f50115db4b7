package certificates

import (
	"cmp"
	"crypto"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

const maxKeysShown = 10

type keyNeed int

const (
	noKey keyNeed = iota
	optionalKey
	requiredKey
)

// source is where an entry is read from.
type source struct {
	entry  string
	name   string
	keys   configv1.CertificateSecretKeys
	secret *corev1.Secret
}

func (s source) problem(reason, format string, args ...any) *reasons.Explanation {
	return reasons.Explain(reason, "Certificate %s, Secret %s: %s", s.entry, s.name, fmt.Sprintf(format, args...))
}

func (s source) certificateKey() string { return cmp.Or(s.keys.Certificate, corev1.TLSCertKey) }
func (s source) privateKeyKey() string  { return cmp.Or(s.keys.PrivateKey, corev1.TLSPrivateKeyKey) }

// read parses the source. A service-account key may come without its public half.
func (s source) read(kind Kind, need keyNeed) (pki.Material, *reasons.Explanation) {
	if s.secret == nil {
		return pki.Material{}, s.problem(configv1.CertificateMissingReason,
			"the Secret does not exist. Create it in this namespace, or correct the entry's secretRef.")
	}
	var m pki.Material
	value := s.secret.Data[s.certificateKey()]
	if len(value) == 0 && (kind != SigningKey || s.keys.Certificate != "") {
		return m, s.missingValue(s.certificateKey(), "certificate")
	}
	if len(value) > 0 {
		var err error
		if m, err = pki.Parse(value); err != nil {
			return m, s.unreadable(s.certificateKey(), err)
		}
	}
	if kind != SigningKey {
		m.PublicKeys = nil
		if m.IsZero() {
			return m, s.problem(configv1.CertificateInvalidReason, "%s holds no certificate. Store a PEM certificate there.", s.certificateKey())
		}
	}
	key, problem := s.readKey(need)
	if key == nil {
		return m, problem
	}
	keyed, err := m.WithKey(key)
	if err != nil {
		return m, s.problem(configv1.CertificateKeyMismatchReason,
			"the private key does not belong to the certificate in %s. Store the matching pair.", s.certificateKey())
	}
	return keyed, nil
}

// readKey looks in the value that the entry names. If it names none, it looks
// in the certificate's value and then in tls.key.
func (s source) readKey(need keyNeed) (crypto.Signer, *reasons.Explanation) {
	var places []string
	switch {
	case need == noKey:
	case s.keys.PrivateKey != "":
		places, need = []string{s.keys.PrivateKey}, requiredKey
	case need == optionalKey && s.certificateKey() != corev1.TLSCertKey:
		// tls.key belongs to tls.crt, as in a Secret that also has ca.crt.
		places = []string{s.certificateKey()}
	default:
		places = []string{s.certificateKey(), corev1.TLSPrivateKeyKey}
	}
	for _, place := range places {
		if len(s.secret.Data[place]) == 0 {
			continue
		}
		key, err := pki.ParseKey(s.secret.Data[place])
		if err != nil {
			return nil, s.unreadable(place, err)
		}
		if key != nil {
			return key, nil
		}
	}
	if need == requiredKey {
		return nil, s.missingValue(s.privateKeyKey(), "privateKey")
	}
	return nil, nil
}

func (s source) unreadable(key string, err error) *reasons.Explanation {
	return s.problem(configv1.CertificateInvalidReason, "cannot read %s: %v. Replace that value.", key, err)
}

func (s source) missingValue(key, field string) *reasons.Explanation {
	present := slices.Sorted(maps.Keys(s.secret.Data))
	what := "certificate"
	if field == "privateKey" {
		what = "private key"
	}
	return s.problem(configv1.CertificateMissingReason,
		"no %s at %s (the Secret has: %s). Add it, or name the right value in secretRef.keys.%s.",
		what, key, cmp.Or(strings.Join(present[:min(len(present), maxKeysShown)], ", "), "nothing"), field)
}
