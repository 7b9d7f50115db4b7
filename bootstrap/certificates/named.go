package certificates

import (
	"crypto/x509"
	"fmt"
	"slices"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/util/reasons"
)

// CheckNamed gives a problem to each entry that could not serve the names that it is meant for.
func (r Resolved) CheckNamed(named []cpv1.NamedCertificate) {
	for _, n := range named {
		if i := slices.IndexFunc(r, func(it Item) bool { return it.Name == n.Certificate }); i >= 0 && r[i].Problem == nil {
			if why := r[i].whyNotServe(n.Names); why != "" {
				r[i].Problem = &reasons.Explanation{Reason: configv1.CertificateInvalidReason, Message: why}
			}
		}
	}
}

func (it Item) whyNotServe(names []string) string {
	leaf := it.Material.Leaf()
	if it.Issue != nil && !slices.Contains(it.request().Usages, x509.ExtKeyUsageServerAuth) {
		return fmt.Sprintf("Certificate %s is a named certificate, and is issued without the usage Server. Add that to its issue.usages.", it.Name)
	} else if leaf == nil {
		return ""
	}
	if usages := leaf.ExtKeyUsage; len(usages) > 0 && !slices.Contains(usages, x509.ExtKeyUsageServerAuth) && !slices.Contains(usages, x509.ExtKeyUsageAny) {
		return fmt.Sprintf("Certificate %s in Secret %s is a named certificate, and is not for server authentication. Replace it.", it.Name, it.SecretName)
	}
	for _, name := range names {
		if !slices.ContainsFunc(leaf.DNSNames, func(has string) bool { return network.Covers(has, name) }) {
			return fmt.Sprintf("Certificate %s in Secret %s is not valid for %s. Replace it, or take that name out of spec.namedCertificates.", it.Name, it.SecretName, name)
		}
	}
	return ""
}
