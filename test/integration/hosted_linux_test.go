//go:build slow

package integration

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/ledger"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	store   = "store"
	members = "store-etcd-member"
)

// standalone runs a TrellisEtcd that no cluster uses.
func standalone(t *testing.T, replicas int32, change func(*cpv1.TrellisEtcdSpec)) *harness.Cluster {
	c := harness.New(t, 1)
	e := c.NewEtcd(store, replicas)
	change(&e.Spec)
	c.Add(e)
	c.Trellis.Start()
	t.Cleanup(c.Trellis.Stop)
	return c
}

func editEtcd(c *harness.Cluster, change func(*cpv1.TrellisEtcdSpec)) {
	harness.Edit(c, store, func(e *cpv1.TrellisEtcd) { change(&e.Spec) })
}

func ids(of []cpv1.EtcdMemberStatus) (out []string) {
	for _, m := range of {
		out = append(out, m.ID)
	}
	return out
}

func volumes(c *harness.Cluster) func() []corev1.PersistentVolumeClaim {
	return func() []corev1.PersistentVolumeClaim {
		return harness.List(c, &corev1.PersistentVolumeClaimList{}, client.MatchingLabels{harness.EtcdLabel: store}).Items
	}
}

func removeVolumes(c *harness.Cluster) {
	for _, claim := range volumes(c)() {
		c.Remove(&claim)
	}
}

func TestHostedEtcdKeepsEveryAcknowledgedWrite(t *testing.T) {
	c := standalone(t, 3, func(*cpv1.TrellisEtcdSpec) {})
	first := c.SettleEtcd(store)
	writes := ledger.Start(t.Context(), c.EtcdClient(store))
	carriesOn := func() { c.Eventually(writes.Count).Should(BeNumerically(">", writes.Count()+20)) }

	// This includes a StatefulSet that is scaled by hand.
	lost := harness.Get[corev1.Pod](c, members+"-1")
	c.Remove(lost)
	c.Eventually(func() *corev1.Pod { return harness.Get[corev1.Pod](c, lost.Name) }).ShouldNot(HaveField("UID", lost.UID))
	harness.Edit(c, members, func(set *appsv1.StatefulSet) { set.Spec.Replicas = new(int32(2)) })
	c.Eventually(func() int32 { return *harness.Get[appsv1.StatefulSet](c, members).Spec.Replicas }).Should(BeEquivalentTo(3))
	now := c.SettleEtcd(store)
	c.Pods.Kill(false, now[max(slices.IndexFunc(now, func(m cpv1.EtcdMemberStatus) bool { return m.Role == cpv1.LeaderRole }), 0)].Name)
	carriesOn()
	c.Expect(ids(c.SettleEtcd(store))).To(Equal(ids(first)))

	c.Pods.Kill(true, members+"-0")
	c.Expect(ids(c.SettleEtcd(store, first[0].ID))[1:]).To(Equal(ids(first)[1:]))
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Replicas = 5 })
	c.Eventually(volumes(c)).Should(HaveLen(5))
	c.Trellis.Start()
	c.SettleEtcd(store)
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Replicas, s.Pods.Labels = 3, map[string]string{"a": "b"} })
	before := ids(c.SettleEtcd(store))
	c.Expect(harness.List(c, &corev1.PodList{}).Items).To(HaveEach(HaveField("Labels", HaveKey("a"))))
	c.Eventually(volumes(c)).Should(HaveLen(3))

	removeVolumes(c)
	c.SettleEtcd(store, before...)
	carriesOn()
	figures, err := writes.Check(t.Context())
	c.Expect(err).NotTo(HaveOccurred())
	t.Log(figures)
	awaitQuiet(c)
	c.Trellis.Start()
	c.Consistently(c.Trellis.TakeWrites, "5s").Should(BeEmpty())
}

// The stand-in's peers come from 127.0.0.1, which is in no peer certificate at first.
func TestHostedEtcdBehindAProxy(t *testing.T) {
	c := standalone(t, 3, func(s *cpv1.TrellisEtcdSpec) { s.Mesh = cpv1.EtcdMesh{Profile: cpv1.IstioMesh} })
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.WaitingForPodsReason, "do not accept Pod "+members+"-1", "spec.mesh"))
	c.Expect(c.HostedEtcd(store)().Status.ReadyReplicas).To(HaveValue(BeEquivalentTo(1)))
	pods := harness.List(c, &corev1.PodList{}).Items
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) {
		s.Mesh.ExtraIPAddresses, s.CertificateValidityPeriodDays = []string{"127.0.0.1"}, 30
	})
	c.SettleEtcd(store)
	for _, pod := range pods {
		c.Expect(harness.Get[corev1.Pod](c, pod.Name).UID).To(Equal(pod.UID), "no Pod is restarted")
	}
	served := func() (leaf *x509.Certificate) {
		config := &tls.Config{InsecureSkipVerify: true, VerifyConnection: func(s tls.ConnectionState) error { //nolint:gosec // The test reads the certificate.
			leaf = s.PeerCertificates[0]
			return context.Canceled
		}}
		_, _ = (&tls.Dialer{Config: config}).DialContext(t.Context(), "tcp", process.Address(int(c.HostedEtcd(store)().Spec.Expose.Port)))
		return leaf
	}
	c.Expect(served().NotAfter).To(BeTemporally("~", time.Now().AddDate(0, 0, 30), time.Hour))
	data := harness.Get[corev1.Secret](c, members).Data
	peer, err := certs.Load(data["peer.crt"], data["peer.key"])
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect([]error{peer.VerifyHostname("127.0.0.6"), peer.VerifyHostname("::6")}).To(HaveEach(Succeed()))

	port := func(name, protocol string) OmegaMatcher {
		return And(HaveField("Name", name), HaveField("AppProtocol", HaveValue(Equal(protocol))))
	}
	c.Expect(harness.Get[corev1.Service](c, "store-etcd-peers").Spec).To(And(HaveField("PublishNotReadyAddresses", true),
		HaveField("Ports", ConsistOf(port("https-client", "https"), port("tls-peer", "tls"), port("http-metrics", "http")))))
	c.Expect(harness.Get[corev1.Service](c, "store-etcd-clients").Spec.Ports).To(ConsistOf(port("https-client", "https")))

	// A lost CA is not replaced, and a certificate is renewed when its time comes.
	authority := harness.Get[corev1.Secret](c, "store-etcd-authority")
	c.Remove(authority)
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, configv1.CertificateMissingReason, authority.Name))
	c.PutSecret(authority.Name, certs.NewCA("other").Data())
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, configv1.CAChangedReason))
	c.Trellis.ShiftClock(21 * 24 * time.Hour)
	c.PutSecret(authority.Name, authority.Data)
	c.Eventually(c.HostedEtcd(store)).Should(HaveField("Status.CertificatesNotAfter.Time", BeTemporally("~", time.Now().AddDate(0, 0, 51), 2*time.Hour)))
}

func TestHostedEtcdOutlivesItsObjectAndNeverStartsOverEmpty(t *testing.T) {
	class := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{GenerateName: "class-"}, Provisioner: "example.test/none"}
	NewWithT(t).Expect(harness.Client().Create(t.Context(), class)).To(Succeed())
	c := standalone(t, 1, func(s *cpv1.TrellisEtcdSpec) {
		s.Storage, s.ImageRepository = cpv1.EtcdStorage{Size: new(resource.MustParse("2Gi")), StorageClassName: class.Name}, harness.MirrorRepository
	})
	first := c.SettleEtcd(store)
	etcd := c.EtcdClient(store)
	c.Expect(etcd.Put(t.Context(), "kept", "yes")).Error().NotTo(HaveOccurred())
	c.Expect(harness.Get[policyv1.PodDisruptionBudget](c, members).Spec.MaxUnavailable.IntValue()).To(Equal(1))
	pod := func() *corev1.Pod { return harness.Get[corev1.Pod](c, members+"-0") }
	c.Expect(pod().Spec).To(And(HaveField("Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution", HaveLen(1)),
		HaveField("Containers", ConsistOf(HaveField("Image", harness.MirrorRepository+":v3.6.14")))))

	// The peer port can bypass the mesh.
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) {
		s.Mesh.Profile, s.AntiAffinity = cpv1.LinkerdMesh, cpv1.PreferredAntiAffinity
		s.Pods.Annotations, s.Expose.Annotations = map[string]string{"config.linkerd.io/skip-inbound-ports": "2381"}, map[string]string{"a": "b"}
	})
	c.SettleEtcd(store)
	c.Expect(pod()).To(And(HaveField("Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution", BeEmpty()), HaveField("Annotations", And(
		HaveKeyWithValue("config.linkerd.io/skip-inbound-ports", "2381,2380"), HaveKeyWithValue("config.linkerd.io/skip-outbound-ports", "2380")))))
	c.Expect(harness.Get[corev1.Service](c, "store-etcd-clients").Annotations).To(HaveKey("a"))

	// The quota follows the volume, and not the spec.
	small := pod().UID
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Storage.Size = new(resource.MustParse("8Gi")) })
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.ExpansionRefusedReason, "8Gi"))
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Storage.Size = new(resource.MustParse("4Gi")) })
	c.Expect(tryEdit(t, class, func() { class.AllowVolumeExpansion = new(true) })).To(Succeed())
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.WaitingForVolumesReason, "4Gi"))
	c.Expect(pod().UID).To(Equal(small))
	claim := volumes(c)()[0]
	claim.Status.Capacity = claim.Spec.Resources.Requests
	c.Expect(harness.Client().Status().Update(t.Context(), &claim)).To(Succeed())
	c.Eventually(func() []corev1.Pod { return harness.List(c, &corev1.PodList{}).Items }).Should(ConsistOf(Not(HaveField("UID", small))))
	c.SettleEtcd(store)
	c.Expect(pod().Spec.Containers[0].Command).To(ContainElement("--quota-backend-bytes=1073741824"))

	spec := c.HostedEtcd(store)().Spec
	c.RemoveEtcd(store)
	c.Add(&cpv1.TrellisEtcd{ObjectMeta: c.Meta(store), Spec: spec})
	c.Expect(ids(c.SettleEtcd(store))).To(Equal(ids(first)))
	c.Expect(etcd.Get(t.Context(), "kept", clientv3.WithCountOnly())).To(HaveField("Count", int64(1)))

	c.Pods.Kill(true, members+"-0")
	dataLost := harness.HaveCondition(settled, no, cpv1.DataLostReason, "spec.restore")
	c.Eventually(c.HostedEtcd(store)).Should(dataLost)
	c.Consistently(c.HostedEtcd(store)).Should(dataLost)
}

func TestHostedEtcdGetsANameForEachMemberOnAGateway(t *testing.T) {
	c := harness.New(t, 1)
	gateway := c.UseGateway()
	gateway.Spec.Address = "192.0.2.9"
	c.Spec.Expose, c.Spec.Etcd.Ref.Name = cpv1.Expose{}, store
	e := c.NewEtcd(store, 1)
	e.Spec.Expose = cpv1.EtcdExpose{Strategy: cpv1.EtcdTunnelingStrategy, GatewayRef: cpv1.GatewayReference{Name: harness.Gateway}, NameResolution: cpv1.HostsFileResolution}
	c.Hosts.SetBoot(stall)
	c.Add(gateway, e)
	c.Create().Await(settled, no, cpv1.WaitingForEtcdReason, "No Pod is available")
	c.MarkGatewayAvailable()
	c.Eventually(c.Hosts.All).Should(HaveLen(1))
	name := "etcd-2.store." + c.Namespace + ".k8s.test"
	config := harness.Get[bootstrapv1.KubeadmConfig](c, c.Machines()[0].Spec.Bootstrap.ConfigRef.Name).Spec
	c.Expect(config.ClusterConfiguration.Etcd.External.Endpoints).To(And(HaveLen(3), ContainElement(fmt.Sprintf("https://%s:%d", name, gateway.Spec.Port))))
	c.Expect(config.PreKubeadmCommands).To(ContainElement(ContainSubstring("192.0.2.9 " + name)))
	at := func(service string) string { return harness.Get[corev1.Service](c, service).Spec.ClusterIP + ":2379" }
	c.Expect(table(c)()).To(And(HaveLen(3), ContainElement(MatchRegexp("%s.*%s.*%s", name, at(members+"-2"), at("store-etcd-clients")))))
}
