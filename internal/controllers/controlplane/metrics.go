package controlplane

import (
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/util/etcd"
)

var (
	certificateExpiryMetric = describe("certificate_expiry_timestamp_seconds", "When a certificate of the list expires.", "certificate", "source")
	expiringMetric          = describe("certificates_expiring", "1 if the CertificatesExpiring condition is true.")
	etcdHealthyMetric       = describe("etcd_healthy", "1 if the EtcdClusterHealthy condition is true.")
	etcdUsableMetric        = describe("etcd_usable", "1 if etcd is known to have quorum, no alarm and the right cluster ID, and accepts its certificates.")
	etcdEndpointMetric      = describe("etcd_endpoint_healthy", "1 if an etcd endpoint served a linearizable read.", "endpoint")
	snapshotTimeMetric      = describe("etcd_snapshot_timestamp_seconds", "When the newest verified snapshot was begun.")
	snapshotBytesMetric     = describe("etcd_snapshot_bytes", "The stored size of the newest verified snapshot.")
	snapshotCurrentMetric   = describe("etcd_snapshot_current", "1 if the SnapshotCurrent condition is true.")
	machinesMetric          = describe("machines", "Control-plane Machines, by whether they are up to date.", "up_to_date")
	settledMetric           = describe("settled", "1 if Trellis has nothing left to do.")

	latest = &collector{byControlPlane: map[client.ObjectKey][]prometheus.Metric{}}
)

func init() { metrics.Registry.MustRegister(latest) }

// The labels avoid "namespace", which Prometheus gives the namespace of the manager's Pod.
func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("trellis_"+name, help, append([]string{"cluster_namespace", "control_plane"}, labels...), nil)
}

// collector swaps a control plane's series as one, so that a scrape never sees half of a pass.
type collector struct {
	mu             sync.Mutex
	byControlPlane map[client.ObjectKey][]prometheus.Metric
}

func (c *collector) Describe(chan<- *prometheus.Desc) {}

func (c *collector) Collect(out chan<- prometheus.Metric) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, series := range c.byControlPlane {
		for _, metric := range series {
			out <- metric
		}
	}
}

func recordMetrics(a *assess.Assessment, cp *cpv1.TrellisControlPlane) {
	var series []prometheus.Metric
	add := func(desc *prometheus.Desc, value float64, labels ...string) {
		series = append(series, prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, append([]string{cp.Namespace, cp.Name}, labels...)...))
	}
	for _, c := range cp.Status.Certificates {
		if c.NotAfter != nil {
			add(certificateExpiryMetric, float64(c.NotAfter.Unix()), c.Name, string(c.Source))
		}
	}
	add(expiringMetric, oneIf(conditions.IsTrue(cp, cpv1.CertificatesExpiringCondition)))
	if a.State.Initialized {
		add(etcdHealthyMetric, oneIf(conditions.IsTrue(cp, kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition)))
		add(etcdUsableMetric, oneIf(a.State.Etcd.Blocker == nil))
	}
	if a.Etcd != nil {
		seen := map[string]bool{}
		for _, e := range a.Etcd.Endpoints {
			if !seen[e.URL] {
				add(etcdEndpointMetric, oneIf(e.State == etcd.Healthy), a.EtcdName(e.URL))
			}
			seen[e.URL] = true
		}
	}
	if conditions.Has(cp, cpv1.SnapshotCurrentCondition) && a.State.Initialized {
		add(snapshotCurrentMetric, oneIf(conditions.IsTrue(cp, cpv1.SnapshotCurrentCondition)))
	}
	if last := cp.Status.Etcd.LastSnapshot; last.Key != "" {
		add(snapshotTimeMetric, float64(last.Time.Unix()))
		add(snapshotBytesMetric, float64(last.Bytes))
	}
	outdated := 0.0
	for _, m := range a.State.Machines {
		outdated += oneIf(m.Outdated)
	}
	add(machinesMetric, float64(len(a.Machines))-outdated, string(metav1.ConditionTrue))
	add(machinesMetric, outdated, string(metav1.ConditionFalse))
	add(settledMetric, oneIf(conditions.IsTrue(cp, cpv1.SettledCondition)))

	latest.mu.Lock()
	defer latest.mu.Unlock()
	latest.byControlPlane[client.ObjectKeyFromObject(cp)] = series
}

func forgetMetrics(key client.ObjectKey) {
	latest.mu.Lock()
	defer latest.mu.Unlock()
	delete(latest.byControlPlane, key)
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
