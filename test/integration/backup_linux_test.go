//go:build slow

package integration

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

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
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Etcd.Migration.Strategy, s.Etcd.Ref.Name = cpv1.RestoreMigration, "next"
	})
	c.Await(settled, no, cpv1.MigrationHeldReason)
	c.Expect(harness.Client().Delete(t.Context(), e)).To(MatchError(ContainSubstring("is in use")), "it has the data until that has moved")
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Etcd.Ref.Name = store })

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
	service := harness.Get[corev1.Service](c, "store-etcd-clients")
	c.RemoveEtcd(store)
	s3.Put("truncated", stored[:len(stored)-1000])
	spec.Restore = cpv1.EtcdRestore{S3: s3.Bucket, Key: "truncated", IdentitySecretRef: cpv1.LocalReference{Name: "age"}}
	c.Add(&cpv1.TrellisEtcd{ObjectMeta: c.Meta(store), Spec: spec})
	refused := func(why string) {
		c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.SnapshotRefusedReason, why))
		c.Expect(c.Has(members, &appsv1.StatefulSet{})).To(BeFalse())
		c.Expect(volumes(c)()).To(HaveLen(1), "nothing asks for the old volume to go")
	}
	refused("no Secret age")
	other, _ := age.GenerateX25519Identity()
	c.PutSecret("age", map[string][]byte{"identity": []byte(other.String())})
	refused("encrypted for another key")
	c.PutSecret("age", map[string][]byte{"identity": []byte(key.String())})
	refused("truncated or damaged")
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key = "none" })
	refused("404 NoSuchKey")
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key = taken.Key })
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.VolumesExistReason, "The snapshot is whole"))
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore.Key = "none" })
	refused("404 NoSuchKey")
	removeVolumes(c)
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { s.Restore = cpv1.EtcdRestore{} })
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, cpv1.DataLostReason), "a cluster that has run gets no empty etcd")
	spec.Restore.Key, spec.Replicas = taken.Key, 3
	editEtcd(c, func(s *cpv1.TrellisEtcdSpec) { *s = spec })
	c.SettleEtcd(store)

	c.Expect(harness.Get[corev1.Secret](c, authority.Name).Data).To(Equal(authority.Data))
	c.Expect(harness.Get[corev1.Service](c, service.Name).UID).To(Equal(service.UID), "the endpoint outlasts the TrellisEtcd")
	c.Expect(etcd.Get(t.Context(), "any")).To(HaveField("Header.Revision", BeNumerically(">", old.Header.Revision+1e9)))
	c.Expect(etcd.Get(t.Context(), "any", clientv3.WithRev(old.Header.Revision))).Error().To(MatchError(rpctypes.ErrCompacted))
	c.Await(etcdHealthy, no, cpv1.EtcdClusterChangedReason, "trellis recover --keep-etcd")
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

	c.Expect(etcd.Delete(t.Context(), kubeSystem)).Error().NotTo(HaveOccurred())
	c.Settle()
	// With its own record in it, the workload cluster looks as the management cluster does.
	record := harness.Get[corev1.ConfigMap](c, "demo-cluster-configuration")
	same := fmt.Sprintf(`{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": %q, "name": %q, "uid": %q}}`, record.Namespace, record.Name, record.UID)
	c.Expect(etcd.Put(t.Context(), "/registry/configmaps/"+record.Namespace+"/"+record.Name, same)).Error().NotTo(HaveOccurred())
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
			front := s3.Front()
			front.Bucket.Region = "north-1"
			c.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{
				Schedule: "@every 10s", Keep: 1, Encryption: cpv1.NoEncryption, S3: cpv1.SnapshotStorage{Bucket: front.Bucket, Prefix: "fleet"},
			}
			c.Create().Settle().Await(snapshotCurrent, no, cpv1.SnapshotFailedReason, "no Secret s3")
			wrong := maps.Clone(front.Secret)
			wrong["AWS_SECRET_ACCESS_KEY"] = []byte("wrong")
			c.PutSecret(s3test.SecretName, wrong)
			c.Await(snapshotCurrent, no, cpv1.SnapshotFailedReason, "403 SignatureDoesNotMatch")
			c.Await(configv1.MovableCondition, no, configv1.SecretsLeftBehindReason, s3test.SecretName)
			c.PutSecret(s3test.SecretName, front.Secret)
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
			e.Spec.Restore = cpv1.EtcdRestore{S3: front.Bucket, Key: key}
			c.Add(e)
			c.SettleEtcd(store)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			c.Expect(c.EtcdClient(store).Get(ctx, "/registry/configmaps/default/before")).To(HaveField("Count", int64(1)))
			c.Expect(c.ControlPlane().Status.Etcd.LastSnapshot.Key).To(Equal(key), "a restart takes no snapshot that is not due")
		})
	}
}

func TestARestoreNeverBringsAnotherCAOrEndpoint(t *testing.T) {
	c := harness.New(t, 1)
	s3 := s3test.Start(t, "127.0.0.1")
	front := s3.Front()
	c.PutSecret(s3test.SecretName, front.Secret)
	c.Spec.Etcd = cpv1.Etcd{Ref: cpv1.LocalReference{Name: store}, Maintenance: cpv1.EtcdMaintenance{Snapshots: cpv1.Snapshots{
		Schedule: "@yearly", Encryption: cpv1.NoEncryption, S3: cpv1.SnapshotStorage{Bucket: front.Bucket},
	}}}
	e := c.NewEtcd(store, 1)
	spec := e.Spec
	c.Add(e)
	c.Create().Settle().Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	authority, trust, endpoints := harness.Get[corev1.Secret](c, "store-etcd-authority"), harness.Get[corev1.Secret](c, "demo-etcd"), c.HostedEtcd(store)().Status.Endpoints
	spec.Restore = cpv1.EtcdRestore{S3: front.Bucket, Key: c.ControlPlane().Status.Etcd.LastSnapshot.Key}

	annotate[cpv1.TrellisEtcd](c, store, cpv1.AllowDeleteAnnotation, "")
	c.RemoveEtcd(store)
	removeVolumes(c)
	c.Remove(authority)
	c.Add(&cpv1.TrellisEtcd{ObjectMeta: c.Meta(store), Spec: spec})
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, configv1.CertificateMissingReason, authority.Name))
	c.Expect(c.HostedEtcd(store)().Status.Endpoints).To(Equal(endpoints))

	c.PutSecret(authority.Name, certs.NewCA("other").Data())
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, configv1.CAChangedReason))
	c.Await(certificates, no, configv1.CAChangedReason)
	c.Expect(c.Has(members, &corev1.Secret{})).To(BeFalse())
	c.Expect(harness.Get[corev1.Secret](c, trust.Name).Data).To(Equal(trust.Data))

	c.PutSecret(authority.Name, authority.Data)
	c.SettleEtcd(store)
	c.Eventually(inWorkload[corev1.ConfigMap](t, c, harness.KubeadmConfigKey)).ShouldNot(BeNil())
}

func TestAnEtcdThatHasServedGetsNoOtherCA(t *testing.T) {
	c := standalone(t, 1, func(*cpv1.TrellisEtcdSpec) {})
	c.SettleEtcd(store)
	authority := harness.Get[corev1.Secret](c, "store-etcd-authority")
	c.Eventually(c.HostedEtcd(store)).ShouldNot(HaveField("Status.CAFingerprint", BeEmpty()))
	c.PutSecret(authority.Name, certs.NewCA("other").Data())
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition(settled, no, configv1.CAChangedReason))
	c.Remove(harness.Get[corev1.Secret](c, members))
	c.Consistently(func() bool { return c.Has(members, &corev1.Secret{}) }, "4s").Should(BeFalse())
	c.PutSecret(authority.Name, authority.Data)
	c.SettleEtcd(store)
	c.Expect(harness.Get[corev1.Secret](c, members).Data).To(HaveKeyWithValue("ca.crt", authority.Data["tls.crt"]))

	annotate[cpv1.TrellisEtcd](c, store, "cluster.x-k8s.io/paused", "")
	c.Eventually(c.HostedEtcd(store)).Should(harness.HaveCondition("Available", unknown, "Paused"))
}
