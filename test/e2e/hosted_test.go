//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
)

// What `lab etcd-images` builds.
const (
	etcdImage                   = "lab.test/etcd"
	oldEtcdVersion, etcdVersion = "v3.5.36", "v3.6.14"
)

const storageClass = "lab"

// hosted is a TrellisEtcd named like its namespace, for which it borrows a cluster's helpers.
type hosted struct{ *cluster }

// newHosted returns an etcd on a node port, which no cluster uses.
func newHosted(purpose string, change func(*cpv1.TrellisEtcdSpec)) hosted {
	h := hosted{newCluster(purpose)}
	e := &cpv1.TrellisEtcd{ObjectMeta: h.meta(h.name), Spec: cpv1.TrellisEtcdSpec{
		Version: etcdVersion, ImageRepository: etcdImage, AntiAffinity: cpv1.PreferredAntiAffinity, Storage: cpv1.EtcdStorage{StorageClassName: storageClass},
		Expose: cpv1.EtcdExpose{Strategy: cpv1.EtcdNodePortStrategy, Host: addressOf(managementNode())},
	}}
	change(&e.Spec)
	h.provisionVolumes()
	DeferCleanup(h.remove)
	h.add(e)
	return h
}

func (h hosted) remove() {
	Expect(management.GetClient().DeleteAllOf(ctx, &cpv1.TrellisEtcd{}, client.InNamespace(h.name))).To(Succeed())
	Eventually(func() []corev1.Pod { return list(h.cluster, &corev1.PodList{}).Items }).Should(BeEmpty())
}

// provisionVolumes stands in for a storage provisioner, with folders on the management node.
func (c *cluster) provisionVolumes() {
	c.add(&storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: storageClass}, Provisioner: "kubernetes.io/no-provisioner"})
	running, stop := context.WithCancel(ctx)
	DeferCleanup(stop)
	go func() {
		for ticks := time.Tick(time.Second); running.Err() == nil; <-ticks {
			var claims corev1.PersistentVolumeClaimList
			_ = management.GetClient().List(running, &claims, client.InNamespace(c.name))
			for _, claim := range claims.Items {
				if claim.Spec.VolumeName != "" {
					// The scheduler can miss a binding, and without another event tries the Pod again only after five minutes.
					if time.Since(claim.CreationTimestamp.Time) > 15*time.Second && claim.Annotations["lab.test/bound"] == "" {
						_ = management.GetClient().Patch(running, &claim, client.RawPatch("application/merge-patch+json", []byte(`{"metadata": {"annotations": {"lab.test/bound": "true"}}}`)))
					}
					continue
				}
				if _, err := try("docker", "exec", managementNode(), "mkdir", "-p", folderOf(claim)); err == nil {
					_ = management.GetClient().Create(running, volumeFor(claim))
				}
			}
		}
	}()
}

func folderOf(claim corev1.PersistentVolumeClaim) string {
	return "/var/lab-volumes/" + string(claim.UID)
}

func volumeFor(claim corev1.PersistentVolumeClaim) *corev1.PersistentVolume {
	anyNode := []corev1.NodeSelectorTerm{{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpExists}}}}
	return &corev1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: string(claim.UID)}, Spec: corev1.PersistentVolumeSpec{
		StorageClassName: storageClass, AccessModes: claim.Spec.AccessModes, Capacity: claim.Spec.Resources.Requests,
		ClaimRef:               &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
		PersistentVolumeSource: corev1.PersistentVolumeSource{Local: &corev1.LocalVolumeSource{Path: folderOf(claim)}},
		NodeAffinity:           &corev1.VolumeNodeAffinity{Required: &corev1.NodeSelector{NodeSelectorTerms: anyNode}},
	}}
}

func (h hosted) object() *cpv1.TrellisEtcd {
	GinkgoHelper()
	items := list(h.cluster, &cpv1.TrellisEtcdList{}).Items
	Expect(items).To(HaveLen(1))
	return &items[0]
}

func (h hosted) edit(change func(*cpv1.TrellisEtcdSpec)) {
	GinkgoHelper()
	e := h.object()
	patch := client.MergeFrom(e.DeepCopy())
	change(&e.Spec)
	Expect(management.GetClient().Patch(ctx, e, patch)).To(Succeed())
}

// state returns the Settled condition of the latest generation, and prints its changes.
func (h hosted) state() metav1.Condition {
	e := h.object()
	state := conditions.Get(e, cpv1.SettledCondition)
	if state == nil || state.ObservedGeneration != e.Generation {
		return metav1.Condition{}
	}
	if state.Message != h.said && state.Message != "" {
		h.said = state.Message
		By("    " + h.said)
	}
	return *state
}

// settle waits until etcd is at rest without the members of these IDs, and returns the IDs that it has.
func (h hosted) settle(without ...string) (ids []string) {
	GinkgoHelper()
	Eventually(func(g Gomega) {
		g.Expect(h.state()).To(HaveField("Status", metav1.ConditionTrue))
		e := h.object()
		g.Expect(e.Status.Members).To(And(HaveLen(int(e.Spec.Replicas)), HaveEach(HaveField("Healthy", true))))
		ids = nil
		for _, m := range e.Status.Members {
			ids = append(ids, m.ID)
			g.Expect(without).NotTo(ContainElement(m.ID))
		}
	}, "6m", "1s").Should(Succeed())
	return ids
}

func (h hosted) tlsConfig() *tls.Config {
	var secret corev1.Secret
	Expect(management.GetClient().Get(ctx, h.key(h.name+"-etcd-authority"), &secret)).To(Succeed())
	ca, err := certs.Load(secret.Data["tls.crt"], secret.Data["tls.key"])
	Expect(err).NotTo(HaveOccurred())
	return ca.Issue("test").ClientConfig(ca)
}

func (h hosted) client() *clientv3.Client {
	etcd, err := clientv3.New(clientv3.Config{Endpoints: h.object().Status.Endpoints, TLS: h.tlsConfig(), Logger: zap.NewNop()})
	Expect(err).NotTo(HaveOccurred())
	DeferCleanup(etcd.Close)
	return etcd
}

// servedUntil returns when the certificates expire that new connections get.
func (h hosted) servedUntil() (times []time.Time) {
	for range 20 {
		conn, err := (&tls.Dialer{Config: h.tlsConfig(), NetDialer: &net.Dialer{Timeout: 5 * time.Second}}).DialContext(ctx, "tcp", strings.TrimPrefix(h.object().Status.Endpoints[0], "https://"))
		if err == nil {
			times = append(times, conn.(*tls.Conn).ConnectionState().PeerCertificates[0].NotAfter)
			_ = conn.Close()
		}
	}
	return times
}

func (h hosted) leader() string {
	members := h.object().Status.Members
	return members[slices.IndexFunc(members, func(m cpv1.EtcdMemberStatus) bool { return m.Role == cpv1.LeaderRole })].Name
}

func (h hosted) pod(slot int) string { return fmt.Sprint(h.name, "-etcd-member-", slot) }

// kill ends a member's process without a shutdown.
func (h hosted) kill(pod string) {
	id := onNode(managementNode(), "crictl", "ps", "--quiet", "--name", "^etcd$", "--label", "io.kubernetes.pod.name="+pod)
	onNode(managementNode(), "ctr", "--namespace", "k8s.io", "task", "kill", "--signal", "SIGKILL", id)
}

func (h hosted) volumes() []corev1.PersistentVolumeClaim {
	return list(h.cluster, &corev1.PersistentVolumeClaimList{}).Items
}
