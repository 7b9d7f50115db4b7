package controlplane

import (
	"os"
	"regexp"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
)

func TestAlertsUseMetricsThatExistAndGoWithTheControlPlane(t *testing.T) {
	g, cp := NewWithT(t), &cpv1.TrellisControlPlane{}
	exported := func() (names []string) {
		families, err := metrics.Registry.Gather()
		g.Expect(err).NotTo(HaveOccurred())
		for _, family := range families {
			names = append(names, family.GetName())
		}
		return names
	}
	cp.Status.Certificates = []configv1.CertificateStatus{{Name: "ca", NotAfter: &cp.CreationTimestamp}}
	recordMetrics(&assess.Assessment{Facts: &assess.Facts{}, State: plan.State{Initialized: true}}, cp)

	alerts, err := os.ReadFile("../../../config/prometheus/alerts.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(regexp.MustCompile(`trellis_\w+`).FindAllString(string(alerts), -1)).To(HaveEach(BeElementOf(exported())))

	forgetMetrics(client.ObjectKeyFromObject(cp))
	g.Expect(exported()).NotTo(ContainElement(HavePrefix("trellis_")))
}
