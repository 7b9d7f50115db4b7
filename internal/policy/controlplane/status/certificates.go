package status

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
)

func (p Pass) certificates(cp *cpv1.TrellisControlPlane) {
	cp.Status.Certificates = p.Certificates.Status(p.NodeCertificates(), p.Now)
	switch problem := p.Certificates.Problem(); {
	case problem != nil:
		condition.Mark(cp, configv1.CertificatesAvailableCondition, false, problem.Reason, problem.Message)
	case p.Certificates.IsPending():
		condition.Mark(cp, configv1.CertificatesAvailableCondition, false, clusterv1.NotAvailableReason,
			"The Secrets are written once the Cluster's infrastructure is provisioned.")
	default:
		condition.Mark(cp, configv1.CertificatesAvailableCondition, true, clusterv1.AvailableReason, "")
	}
	expiry := p.Expiry()
	cp.Status.KubeadmCertificatesNotAfter = metav1.NewTime(expiry.Kubeadm)
	switch soon := slices.Concat(expiry.Soon, p.kubeconfigs(cp)); {
	case len(soon) > 0:
		condition.Mark(cp, cpv1.CertificatesExpiringCondition, true, cpv1.CertificatesExpiringReason, strings.Join(append(soon, expiry.Unknown...), "\n"))
	case len(expiry.Unknown) > 0:
		condition.Set(cp, metav1.Condition{
			Type: cpv1.CertificatesExpiringCondition, Status: metav1.ConditionUnknown, Reason: cpv1.CertificatesUnknownReason, Message: strings.Join(expiry.Unknown, "\n"),
		})
	default:
		condition.Mark(cp, cpv1.CertificatesExpiringCondition, false, cpv1.CertificatesNotExpiringReason, "")
	}
}

// kubeconfigs lists them in the status, and returns a line for each that nears its expiry.
func (p Pass) kubeconfigs(cp *cpv1.TrellisControlPlane) (soon []string) {
	cp.Status.Kubeconfigs = nil
	for _, name := range []string{names.Kubeconfig(p.Cluster.Name), names.InternalKubeconfig(p.Cluster.Name)} {
		secret := p.Secrets[name]
		if secret == nil {
			continue
		}
		entry := configv1.CertificateStatus{Name: strings.TrimPrefix(name, p.Cluster.Name+"-"), Source: configv1.SuppliedSource, SecretName: name}
		remedy := "It is your own, so renew it there."
		if desired.IsOurKubeconfig(p.Assessment, secret) {
			entry.Source, remedy = configv1.IssuedSource, "Renew the cluster's CA if that is what expires. Otherwise see the KubeconfigsAvailable condition."
		}
		cert := p.Kubeconfigs[name].Expiring(p.Now)
		if cert != nil {
			entry.NotAfter = new(metav1.NewTime(cert.NotAfter))
		}
		if certificates.ExpiresSoon(cert, p.Now) {
			soon = append(soon, fmt.Sprintf("The kubeconfig in Secret %s is valid until %s. %s", name, certificates.Date(cert.NotAfter), remedy))
		}
		cp.Status.Kubeconfigs = append(cp.Status.Kubeconfigs, entry)
	}
	return soon
}
