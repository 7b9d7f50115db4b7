package integration

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const snapshotCurrent = cpv1.SnapshotCurrentCondition

// nextSnapshot waits for one that is begun from now on.
func nextSnapshot(c *harness.Cluster) cpv1.SnapshotStatus {
	c.Eventually(c.ControlPlane).Should(HaveField("Status.Etcd.LastSnapshot.Time.Time", BeTemporally(">", time.Now())))
	return c.ControlPlane().Status.Etcd.LastSnapshot
}

func marker(name string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: name}}
}

func TestAClusterOnHostedEtcdComesBackFromASnapshot(t *testing.T) {
	c := harness.New(t, 2)
	s3 := s3test.Start(t, "127.0.0.1")
	key, _ := age.GenerateX25519Identity()
	c.PutSecret(s3test.SecretName, s3test.Credentials())
	c.Spec.Etcd = cpv1.Etcd{Ref: cpv1.LocalReference{Name: store}, Maintenance: cpv1.EtcdMaintenance{Snapshots: cpv1.Snapshots{
		Schedule: "@every 10s", S3: cpv1.SnapshotStorage{Bucket: s3.Bucket}, AgeRecipients: []string{key.Recipient().String()},
	}}}
	c.Create().Await(settled, no, cpv1.WaitingForEtcdReason, "store does not exist")
	e := c.NewEtcd(store, 1)
	spec := e.Spec
	c.Add(e)
	machines := c.Settle().MachineNames()
	authority := harness.Get[corev1.Secret](c, "store-etcd-authority")
	c.Expect(harness.Get[corev1.Secret](c, "demo-etcd").Data["tls.key"]).To(BeEmpty(), "the CA's key reaches no node")
	c.Expect(c.ControlPlane().Annotations).To(HaveKey(blockMove))
	c.Expect(harness.Client().Delete(t.Context(), e)).To(MatchError(ContainSubstring("is in use by TrellisControlPlane demo")))
	cp := c.ControlPlane()
	c.Expect(tryEdit(t, cp, func() { cp.Spec.Etcd.Ref.Name = "typo" })).To(MatchError(ContainSubstring("immutable once there are Machines")))

	c.Expect(c.Hosts.Workload().Create(t.Context(), marker("before"))).To(Succeed())
	taken := nextSnapshot(c)
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Etcd.Maintenance.Snapshots.Schedule = "@yearly" })
	stored := s3.Get(taken.Key)
	c.Expect(int64(len(stored))).To(Equal(taken.Bytes))
	c.Expect(strings.Contains(string(stored), "/registry/")).To(BeFalse(), "it is encrypted")
	after := marker("after")
	c.Expect(c.Hosts.Workload().Create(t.Context(), after)).To(Succeed())
	etcd := c.EtcdClient(store)
	old, err := etcd.Get(t.Context(), "any")
	c.Expect(err).NotTo(HaveOccurred())

	harness.Edit(c, store, func(e *cpv1.TrellisEtcd) { e.Annotations = map[string]string{cpv1.AllowDeleteAnnotation: ""} })
	c.RemoveEtcd(store)
	s3.Put("truncated", stored[:len(stored)-1000])
	spec.Restore = cpv1.EtcdRestore{S3: s3.Bucket, Key: "truncated", IdentitySecretRef: cpv1.LocalReference{Name: "age"}}
	c.Add(&cpv1.TrellisEtcd{ObjectMeta: c.Meta(store), Spec: spec})
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.VolumesExistReason))
	removeVolumes(c)
	refused := func(why string) {
		c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.SnapshotRefusedReason, why))
		c.Expect(c.Has(members, &appsv1.StatefulSet{})).To(BeFalse())
		c.Expect(volumes(c)()).To(BeEmpty())
	}
	refused("no Secret age")
	other, _ := age.GenerateX25519Identity()
	c.PutSecret("age", map[string][]byte{"identity": []byte(other.String())})
	refused("encrypted for another key")
	c.PutSecret("age", map[string][]byte{"identity": []byte(key.String())})
	refused("truncated or damaged")
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key = "none" })
	refused("404 NoSuchKey")
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore = cpv1.EtcdRestore{} })
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.DataLostReason), "a cluster that has run gets no empty etcd")
	spec.Restore.Key, spec.Replicas = taken.Key, 3
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { *s = spec })
	c.SettleEtcd(store)

	c.Expect(harness.Get[corev1.Secret](c, authority.Name).Data).To(Equal(authority.Data))
	c.Expect(etcd.Get(t.Context(), "any")).To(HaveField("Header.Revision", BeNumerically(">", old.Header.Revision+1e9)))
	c.Expect(etcd.Get(t.Context(), "any", clientv3.WithRev(old.Header.Revision))).Error().To(MatchError(rpctypes.ErrCompacted))
	c.Await(etcdHealthy, no, cpv1.EtcdClusterChangedReason, "etcdClusterID")
	harness.Edit(c, "demo-cluster-configuration", func(record *corev1.ConfigMap) { delete(record.Data, "etcdClusterID") })
	c.Expect(c.Settle().MachineNames()).To(Equal(machines))
	c.Eventually(inWorkload[corev1.ConfigMap](t, c, client.ObjectKeyFromObject(marker("before")))).ShouldNot(BeNil())
	c.Expect(c.Hosts.Workload().Get(t.Context(), client.ObjectKeyFromObject(after), after)).To(MatchError(ContainSubstring("not found")))
	c.Eventually(c.ControlPlane).Should(HaveField("Status.Etcd.LastSnapshot.Key", ContainSubstring(c.HostedEtcd(store)().Status.ClusterID)))
	c.Expect(c.Trellis.Log() + fmt.Sprint(c.Events())).NotTo(Or(ContainSubstring(key.String()), ContainSubstring(s3test.SecretKey)))
}

func TestOneHostedEtcdServesOneClusterThatIsNotItsHost(t *testing.T) {
	c := harness.New(t, 1)
	c.Spec.Etcd.Ref.Name = store
	rival := &cpv1.TrellisControlPlane{ObjectMeta: c.Meta("rival"), Spec: c.Spec}
	c.Add(c.NewEtcd(store, 1), rival)
	c.Trellis.Start()
	c.SettleEtcd(store)
	c.Create().Await(settled, no, cpv1.EtcdTakenReason, "serves TrellisControlPlane rival")
	etcd := c.EtcdClient(store)
	const kubeSystem = "/registry/namespaces/kube-system"
	c.Expect(etcd.Put(t.Context(), kubeSystem, "")).Error().NotTo(HaveOccurred())
	c.Remove(rival)
	c.Await(settled, no, cpv1.EtcdTakenReason, "the data of an earlier cluster")
	c.Expect(c.Machines()).To(BeEmpty())

	// With this, the workload cluster looks as the management cluster does.
	var ours corev1.Namespace
	c.Expect(harness.Client().Get(t.Context(), client.ObjectKey{Name: metav1.NamespaceSystem}, &ours)).To(Succeed())
	c.Expect(etcd.Delete(t.Context(), kubeSystem)).Error().NotTo(HaveOccurred())
	c.Settle()
	c.Expect(etcd.Put(t.Context(), kubeSystem, fmt.Sprintf(`{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "kube-system", "uid": %q}}`, ours.UID))).Error().NotTo(HaveOccurred())
	c.Trellis.Start()
	c.Await(settled, no, cpv1.SelfHostedReason)

	c.Delete()
	c.Remove(c.HostedEtcd(store)())
	c.Eventually(func() bool { return c.Has(store, &cpv1.TrellisEtcd{}) }).Should(BeFalse())
	c.Expect(c.Has(harness.Name, &cpv1.TrellisControlPlane{})).To(BeFalse(), "etcd goes last")
}

func TestSnapshotsOfStackedAndExternalEtcdRestore(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"stacked", "external"} {
		t.Run(mode, func(t *testing.T) {
			c := harness.New(t, 1)
			if mode == "external" {
				c.UseExternalEtcd(1)
			}
			s3 := s3test.Start(t, "127.0.0.1")
			s3.Bucket.Region = "north-1"
			c.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{Schedule: "@every 10s", Keep: 1, S3: cpv1.SnapshotStorage{Bucket: s3.Bucket, Prefix: "fleet"}}
			c.Create().Settle().Await(snapshotCurrent, no, cpv1.SnapshotFailedReason, "no Secret s3")
			wrong := s3test.Credentials()
			wrong["AWS_SECRET_ACCESS_KEY"] = []byte("wrong")
			c.PutSecret(s3test.SecretName, wrong)
			c.Await(snapshotCurrent, no, cpv1.SnapshotFailedReason, "403 SignatureDoesNotMatch")
			c.Await(configv1.MovableCondition, no, configv1.SecretsLeftBehindReason, s3test.SecretName)
			c.PutSecret(s3test.SecretName, s3test.Credentials())
			c.Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
			c.Expect(c.Hosts.Workload().Create(t.Context(), marker("before"))).To(Succeed())
			nextSnapshot(c)
			c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Etcd.Maintenance.Snapshots.Schedule = "@yearly" })
			var key string
			c.Eventually(func(g Gomega) {
				key = c.ControlPlane().Status.Etcd.LastSnapshot.Key
				g.Expect(s3.Keys("fleet/" + c.Namespace + "/demo/")).To(ConsistOf(key, key+".sha256"))
			}).Should(Succeed())
			c.Trellis.Start()

			e := c.NewEtcd(store, 1)
			e.Spec.Restore = cpv1.EtcdRestore{S3: s3.Bucket, Key: key}
			c.Add(e)
			c.SettleEtcd(store)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			c.Expect(c.EtcdClient(store).Get(ctx, "/registry/configmaps/default/before")).To(HaveField("Count", int64(1)))
			c.Expect(c.ControlPlane().Status.Etcd.LastSnapshot.Key).To(Equal(key), "a restart takes no snapshot that is not due")
		})
	}
}
