package assess

import (
	"crypto/x509"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
)

func TestNoMachineIsDueWhenItIsMade(t *testing.T) {
	for name, tc := range map[string]struct {
		version                  string
		specDays, margin         int32
		servedDays, dueAfterDays int
	}{
		"the default":                       {"v1.34.3", 0, 0, 365, 243},
		"a long life":                       {"v1.34.3", 1095, 0, 1095, 730},
		"one that this kubeadm cannot give": {"v1.30.9", 1095, 0, 365, 243},
		"a short one that it cannot give":   {"v1.30.9", 30, 0, 365, 243},
		"a certificate of the user's":       {"v1.34.3", 0, 0, 90, 60},
		"a margin beyond its life":          {"v1.34.3", 0, 120, 90, 60},
		"a margin within it":                {"v1.34.3", 0, 10, 90, 80},
	} {
		g := NewWithT(t)
		f, made := replacing(), time.Unix(1e9, 0)
		m := &f.Machines[1]
		m.CreationTimestamp, m.Spec.Version, m.Config = metav1.NewTime(made), tc.version, &bootstrapv1.KubeadmConfig{}
		m.Config.Spec.ClusterConfiguration.CertificateValidityPeriodDays = tc.specDays
		m.Served.Certificate, f.ControlPlane.Spec.Rollout.Before.CertificatesExpiryDays = &x509.Certificate{NotAfter: made.Add(time.Duration(tc.servedDays) * day)}, tc.margin
		a := judge(g, f)
		at, _ := a.kubeadmRenewal(a.Machines[1])
		g.Expect(int(at.Sub(made)/day)).To(Equal(tc.dueAfterDays), name)
	}
}
