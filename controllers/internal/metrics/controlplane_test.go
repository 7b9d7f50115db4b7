package metrics

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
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
	cp.Status.Conditions = []metav1.Condition{{Type: cpv1.SnapshotCurrentCondition}, {Type: cpv1.CertificatesExpiringCondition}}
	cp.Finalizers, cp.Spec.Etcd.Maintenance.Snapshots.Schedule = []string{cpv1.Finalizer}, "@daily"
	Lead()
	SetControlPlane(cp, &policy.Health{Initialized: true})

	alerts, err := os.ReadFile("../../../config/prometheus/alerts.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	known, descriptions := exported(), make(chan *prometheus.Desc, 100)
	gateway.New(gateway.Options{}).Describe(descriptions)
	metric := regexp.MustCompile(`trellis_\w+`)
	for range len(descriptions) {
		known = append(known, metric.FindString((<-descriptions).String()))
	}
	// The bootstrap manager's are read in the integration tests.
	known = append(known, "trellis_worker_certificates_expiring", "trellis_worker_certificate_expiry_timestamp_seconds")
	g.Expect(metric.FindAllString(string(alerts), -1)).To(HaveEach(BeElementOf(known)))

	ForgetControlPlane(client.ObjectKeyFromObject(cp), false)
	g.Expect(exported()).NotTo(ContainElement("trellis_etcd_snapshot_scheduled"), "one that no shard takes over must raise the alert")
	SetControlPlane(cp, nil)
	ForgetControlPlane(client.ObjectKeyFromObject(cp), true)
	left := slices.DeleteFunc(exported(), func(name string) bool { return !strings.HasPrefix(name, "trellis_") })
	g.Expect(left).To(ConsistOf("trellis_control_planes", "trellis_etcd_snapshot_scheduled"))
}
