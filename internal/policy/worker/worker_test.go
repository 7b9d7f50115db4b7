package worker

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/world"
)

func joinable() *Facts {
	f := &Facts{Worker: world.Worker{
		Observation: world.Observation{Now: time.Unix(1000, 0)}, Cluster: &clusterv1.Cluster{},
		Config: &configv1.TrellisConfig{ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "config"}},
		Owner:  world.Owner{Object: &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "machine"}, Spec: clusterv1.MachineSpec{Version: "v1.34.0"}}},
	}}
	f.Cluster.Status.Initialization.InfrastructureProvisioned = new(true)
	f.Cluster.Status.Conditions = []metav1.Condition{{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: metav1.ConditionTrue}}
	return f
}

func withKubeadmConfig(f *Facts) {
	f.KubeadmConfig, _ = f.WantedKubeadmConfig(true)
	f.KubeadmConfig.CreationTimestamp = metav1.NewTime(f.Now)
}

func running(versions ...string) func(*Facts) {
	return func(f *Facts) {
		f.Cluster.Status.ControlPlane = &clusterv1.ClusterControlPlaneStatus{}
		for _, version := range versions {
			f.Cluster.Status.ControlPlane.Versions = append(f.Cluster.Status.ControlPlane.Versions, clusterv1.StatusVersion{Version: version})
		}
	}
}

func TestHold(t *testing.T) {
	for name, tc := range map[string]struct {
		edit func(*Facts)
		want string
	}{
		"another patch version": {running("v1.34.3"), ""},
		"during an upgrade":     {running("v1.33.4", "v1.34.3"), configv1.KubeadmVersionSkewReason},
		"before init":           {func(f *Facts) { f.Cluster.Status.Conditions = nil }, configv1.WaitingForControlPlaneReason},
		"no provider":           {func(f *Facts) { f.ProviderMissing = true }, configv1.BootstrapProviderMissingReason},
		"control-plane Machine": {func(f *Facts) { f.Owner.Object.SetLabels(map[string]string{clusterv1.MachineControlPlaneLabel: ""}) }, configv1.UnsupportedOwnerReason},
		"restored":              {func(f *Facts) { withKubeadmConfig(f); f.KubeadmConfig.OwnerReferences = nil }, ""},
		"an earlier Machine's":  {func(f *Facts) { withKubeadmConfig(f); f.Config.UID = "new"; f.Owner.Object.SetUID("new too") }, configv1.NameTakenReason},
	} {
		f, got := joinable(), ""
		tc.edit(f)
		if hold := f.Hold(); hold != nil {
			got = hold.Reason
		}
		NewWithT(t).Expect(got).To(Equal(tc.want), name)
	}
}

// touches runs a pass each second, and returns when the KubeadmConfig was written.
func touches(f *Facts, during time.Duration) (at []time.Duration) {
	for start := f.Now; f.Now.Sub(start) < during; f.Now = f.Now.Add(time.Second) {
		if wanted, _ := f.WantedKubeadmConfig(true); len(f.editConfig(wanted)) > 0 {
			f.KubeadmConfig, at = wanted, append(at, f.Now.Sub(start))
		}
	}
	return at
}

func TestTouchesBackOffAndFollowAReconnect(t *testing.T) {
	g, f := NewWithT(t), joinable()
	withKubeadmConfig(f)
	g.Expect(touches(f, time.Hour)).To(And(ContainElements(2*time.Second, 4*time.Second, 8*time.Second), HaveLen(19)))

	f.KubeadmConfig.Status.Initialization.DataSecretCreated = new(true)
	g.Expect(touches(f, time.Hour)).To(BeEmpty())

	f.Cluster.Status.Conditions = append(f.Cluster.Status.Conditions, metav1.Condition{
		Type: clusterv1.ClusterRemoteConnectionProbeCondition, Status: metav1.ConditionTrue, LastTransitionTime: metav1.NewTime(f.Now),
	})
	g.Expect(touches(f, time.Hour)).To(ConsistOf(providerReconnect))
}

func TestAPoolReportsTheOldestCertificateThatANodeHolds(t *testing.T) {
	g, f, pool := NewWithT(t), joinable(), &clusterv1.MachinePool{}
	f.Now, f.Owner.Object, f.Secrets = time.Now(), pool, map[string]*corev1.Secret{"ca": {Data: certs.NewCA("ca").Data()}}
	f.Config.Spec.Certificates = []configv1.Certificate{
		{Name: "signer", SecretRef: &configv1.CertificateSecretRef{Name: "ca"}},
		{Name: "agent", Issue: &configv1.CertificateRequest{Signer: "signer", ValidityPeriodDays: 30}, CertFile: "/a.crt", KeyFile: "/a.key"},
	}
	list, start := certificates.ForWorker(f.Config.Spec.Certificates), f.Now
	daysLeftOn := func(day int, nodes ...string) int {
		f.Now, pool.Status.NodeRefs = start.AddDate(0, 0, day), nil
		for _, node := range nodes {
			pool.Status.NodeRefs = append(pool.Status.NodeRefs, corev1.ObjectReference{Name: node})
		}
		f.Certificates = certificates.Resolve(certificates.Input{List: list, Secrets: f.Secrets, Now: f.Now})
		for _, write := range f.KeepNodeSecret(true) {
			edit, _ := write.(policy.Edit)
			if store, hasData := write.(policy.StoreSecret); hasData {
				data, err := store.Data()
				g.Expect(err).NotTo(HaveOccurred())
				edit = policy.Change(store.After.(*corev1.Secret), func(s *corev1.Secret) { s.Data = data })
			}
			f.NodeSecret = edit.After.(*corev1.Secret)
		}
		f.Data.NodeCertificates = list.InNodeData(f.NodeSecret.Data)
		f.report(f.Config, nil, nil, nil)
		return int(f.Config.Status.Certificates[0].NotAfter.Sub(f.Now).Round(24*time.Hour).Hours() / 24)
	}
	g.Expect(daysLeftOn(0)).To(Equal(30))
	g.Expect(daysLeftOn(21, "old", "older")).To(Equal(9), "new instances get a renewed one, and these keep theirs")
	g.Expect(conditions.IsTrue(f.Config, cpv1.CertificatesExpiringCondition)).To(BeTrue())
	g.Expect(daysLeftOn(22)).To(Equal(8), "a wiped status says nothing of the nodes")
	g.Expect(daysLeftOn(23, "old", "new")).To(Equal(7))
	g.Expect(daysLeftOn(24, "new")).To(Equal(27))
	g.Expect(conditions.IsFalse(f.Config, cpv1.CertificatesExpiringCondition)).To(BeTrue())
}
