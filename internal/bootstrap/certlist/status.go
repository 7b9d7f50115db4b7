package certlist

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// warningPeriod is how long before its expiry a certificate is reported, unless that is over a third of its life.
const warningPeriod = 30 * day

// Problem joins the problems of all items under the first one's reason, or returns nil.
func (r Resolved) Problem() *Problem {
	var out *Problem
	for _, it := range r {
		switch {
		case it.Problem == nil:
		case out == nil:
			out = new(*it.Problem)
		default:
			out.Message += "\n" + it.Problem.Message
		}
	}
	return out
}

// IsPending reports whether a Secret has yet to be written.
func (r Resolved) IsPending() bool {
	return slices.ContainsFunc(r, func(it Item) bool { return it.NeedsWrite })
}

// Identities returns the identity of each CA and of the service-account key, by entry name.
func (r Resolved) Identities() map[string]string {
	out := map[string]string{}
	for _, it := range r {
		if (it.Kind == Authority || it.Kind == SigningKey) && !it.Stored.IsZero() {
			out[it.Name] = it.Stored.Identity()
		}
	}
	return out
}

// Status describes each item. Entries that are issued for each node are taken from nodes.
func (r Resolved) Status(nodes []Held, now time.Time) []configv1.CertificateStatus {
	var out []configv1.CertificateStatus
	for _, it := range r {
		m := it.Material
		if it.isIssuedPerNode() {
			m = firstToExpire(nodes, it.CertFile)
		}
		status := configv1.CertificateStatus{Name: it.Name, Source: it.Source, SecretName: it.SecretName, Fingerprint: m.Fingerprint()}
		if cert := m.Expiring(now); cert != nil && it.Kind != SigningKey {
			status.NotAfter = new(metav1.NewTime(cert.NotAfter))
		}
		out = append(out, status)
	}
	return out
}

// AsHeld returns the list as one node has it, whatever has become of the sources since.
func (r Resolved) AsHeld(held Held) Resolved {
	out := slices.Clone(r)
	for i, it := range out {
		if out[i].Problem = nil; it.CertFile != "" {
			out[i].Material = held[it.CertFile]
		}
	}
	return out
}

func firstToExpire(nodes []Held, path string) pki.Material {
	var first pki.Material
	for _, held := range nodes {
		if m := held[path]; m.Leaf() != nil && (first.IsZero() || m.Leaf().NotAfter.Before(first.Leaf().NotAfter)) {
			first = m
		}
	}
	return first
}

// Expiring describes the certificates that near their expiry and that Trellis will not replace, or returns "".
func (r Resolved) Expiring(nodes []Held, now time.Time) string {
	var lines []string
	for _, it := range r {
		if it.Kind == SigningKey {
			continue
		}
		if at, soon := expiresSoon(it.Material, now); soon && it.Source != configv1.IssuedSource {
			lines = append(lines, fmt.Sprintf("Certificate %s, Secret %s: it is valid until %s. Renew it there.", it.Name, it.SecretName, at))
		} else if at, soon := expiresSoon(firstToExpire(nodes, it.CertFile), now); soon && it.IgnoreChanges {
			lines = append(lines, fmt.Sprintf(
				"Certificate %s: a Machine holds one that is valid until %s, and onChange is Ignore. Set spec.rollout.after to replace it.", it.Name, at))
		}
	}
	return strings.Join(lines, "\n")
}

func expiresSoon(m pki.Material, now time.Time) (string, bool) {
	cert := m.Expiring(now)
	if cert == nil {
		return "", false
	}
	return cert.NotAfter.UTC().Format(time.RFC3339), cert.NotAfter.Sub(now) < warningPeriod && now.After(pki.RenewAt(cert))
}
