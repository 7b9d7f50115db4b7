//go:build slow

package integration

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	snapshotCurrent = cpv1.SnapshotCurrentCondition
)

// nextSnapshot waits for one that is begun from now on.
func nextSnapshot(c *harness.Cluster) cpv1.SnapshotStatus {
	c.Eventually(c.ControlPlane).Should(HaveField("Status.Etcd.LastSnapshot.Time.Time", BeTemporally(">", time.Now())))
	return c.ControlPlane().Status.Etcd.LastSnapshot
}

// backedUp is a settled cluster with one snapshot in plaintext.
type backedUp struct {
	*harness.Cluster
	s3    *s3test.Server
	front *s3test.Front
}

func withSnapshots(t *testing.T, c *harness.Cluster, keep int32) backedUp {
	b := backedUp{Cluster: c, s3: s3test.Start(t, "127.0.0.1")}
	b.front = b.s3.Front()
	c.PutSecret(s3test.SecretName, b.front.Secret)
	c.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{
		Schedule: "@every 24h", Keep: keep, Encryption: cpv1.NoEncryption, S3: cpv1.SnapshotStorage{Bucket: b.front.Bucket, Prefix: "fleet"},
	}
	c.Create().Settle().Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	return b
}

func (b backedUp) snapshots() []string {
	return slices.DeleteFunc(b.s3.Keys("fleet/"), func(key string) bool { return !strings.HasSuffix(key, ".db") })
}

func (b backedUp) last() string { return b.ControlPlane().Status.Etcd.LastSnapshot.Key }

// takeAt moves the clock to when a snapshot is due, and waits for it.
func (b backedUp) takeAt(ahead time.Duration) {
	before := b.last()
	setClock(b.Cluster, ahead)
	b.Eventually(b.last).ShouldNot(Equal(before))
}

func TestAnEmptiedEtcdPrunesNothing(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"watching", "stopped"} {
		t.Run(manager, func(t *testing.T) {
			c := withSnapshots(t, harness.New(t, 1).UseExternalEtcd(1), 1)
			good, machines, member := c.snapshots(), c.MachineNames(), c.Etcd.Members[0]
			if manager == "stopped" {
				c.Trellis.Stop()
			}
			// A configuration tool sets a host up again with the same flags, and so etcd gets the same ID.
			member.Stop()
			c.Expect(member.Wipe()).To(Succeed())
			c.Expect(member.Start("--initial-cluster=" + member.Name + "=" + member.PeerURL())).To(Succeed())
			if manager == "stopped" {
				c.Trellis.Start()
			}
			setClock(c.Cluster, day)
			c.Await(etcdHealthy, no, cpv1.EtcdDataLostReason, "restore a snapshot", "trellis recover")
			c.Await(snapshotCurrent, no, cpv1.EtcdDataLostReason)

			if manager == "stopped" {
				// Neither a revision that climbs past the old one nor a restart ends the hold.
				c.Expect(etcdtest.Do(t.Context(), c.Etcd.CA, c.Etcd.Members, func(ctx context.Context, etcd *clientv3.Client) (err error) {
					for i := 0; i < 400 && err == nil; i++ {
						_, err = etcd.Put(ctx, "busy", "")
					}
					return err
				})).To(Succeed())
				c.Trellis.Start()
			}
			c.EditSpec(change)
			c.Await(etcdHealthy, no, cpv1.EtcdDataLostReason)
			c.Consistently(c.snapshots, "5s").Should(Equal(good))
			c.Expect(c.MachineNames()).To(Equal(machines))
			c.Expect(c.last()).To(Equal(good[0]))

			c.Hosts.SetBoot(stall)
			harness.Edit(c.Cluster, recordName, func(record *corev1.ConfigMap) { delete(record.Data, "etcdClusterID") })
			c.Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
			c.takeAt(2*day + time.Hour)
			c.Eventually(c.snapshots).Should(ConsistOf(good[0], c.last()), "what is accepted prunes only its own snapshots")
		})
	}
}

func TestAnEtcdThatIsAcceptedDuringAPausePrunesNoEarlierSnapshot(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1).UseExternalEtcd(1), 1)
	good := c.last()
	c.SetPaused(true)
	c.Await("Paused", yes, "Paused")
	harness.Edit(c.Cluster, recordName, func(record *corev1.ConfigMap) { delete(record.Data, "etcdClusterID") })
	c.SetPaused(false)
	c.Eventually(c.last).ShouldNot(Equal(good))
	c.takeAt(day + time.Hour)
	c.Eventually(c.snapshots).Should(ConsistOf(good, c.last()))
}

func TestOnlyTheScheduleTakesAndPrunesSnapshots(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1).UseExternalEtcd(1), 2)
	c.takeAt(day)
	history := c.snapshots()
	c.Expect(history).To(HaveLen(2))

	annotate[corev1.Secret](c.Cluster, s3test.SecretName, "example.test/synced", "now")
	c.front.Secret["unused"] = []byte("as a new session token would be")
	c.PutSecret(s3test.SecretName, c.front.Secret)
	c.Consistently(c.snapshots, "4s").Should(Equal(history))

	// New recipients get a snapshot at once, which pushes none out.
	key, _ := age.GenerateX25519Identity()
	settings := c.ControlPlane().Spec.Etcd.Maintenance.Snapshots
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Etcd.Maintenance.Snapshots.Encryption, s.Etcd.Maintenance.Snapshots.AgeRecipients = "", []string{key.Recipient().String()}
	})
	c.Eventually(c.last).Should(HaveSuffix(".age"))
	c.Expect(c.snapshots()).To(Equal(history))

	// Only the hash in the status tells one recipient's snapshot from another's.
	forFirst := c.last()
	key, _ = age.GenerateX25519Identity()
	setClock(c.Cluster, day+time.Minute)
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Etcd.Maintenance.Snapshots.AgeRecipients = []string{key.Recipient().String()}
	})
	c.Eventually(c.last).ShouldNot(Equal(forFirst))
	c.Expect(c.snapshots()).To(Equal(history))

	// Credentials that may only put leave one object, however often Trellis tries.
	c.front.SetFault(s3test.Refuse(func(r *http.Request) bool {
		return strings.HasSuffix(r.URL.Path, ".db") && r.Method != http.MethodPut && r.Method != http.MethodPost
	}))
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Etcd.Maintenance.Snapshots = settings })
	c.Await(snapshotCurrent, no, cpv1.SnapshotFailedReason, "403", "could not be removed")
	for hour := range 4 {
		setClock(c.Cluster, day+time.Duration(hour+1)*time.Hour)
		c.Consistently(c.snapshots, "1500ms").Should(HaveLen(3))
	}
	c.front.SetFault(nil)
	c.takeAt(day + 6*time.Hour)
	c.Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	c.Expect(c.snapshots()).To(ConsistOf(append(history, c.last())))
}

func TestSnapshotsNeverStopUnseen(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1).UseExternalEtcd(1), 3)
	gauge := func(name string) func() float64 { return metric(c.Cluster, "trellis_"+name, harness.Name) }
	due := float64(c.ControlPlane().Status.Etcd.LastSnapshot.Time.Add(day).Unix())

	// Storage that never answers.
	var hanging atomic.Int32
	c.front.SetFault(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodDelete {
			return false
		}
		hanging.Add(1)
		defer hanging.Add(-1)
		<-r.Context().Done()
		return true
	})
	setClock(c.Cluster, day+time.Hour)
	c.Await(snapshotCurrent, no, cpv1.SnapshotOverdueReason)
	c.Eventually(hanging.Load).ShouldNot(BeZero())

	c.SetPaused(true)
	c.Await(snapshotCurrent, no, "Paused")
	c.Eventually(hanging.Load).Should(BeZero(), "a pause ends the job")
	c.front.SetFault(nil)
	for _, health := range []string{etcdHealthy, "Available", "MachinesReady", "ControlPlaneComponentsHealthy", cpv1.CertificatesExpiringCondition} {
		c.Await(health, unknown, "Paused")
	}
	for name, want := range map[string]float64{
		"etcd_snapshot_current": 0, "etcd_snapshot_due_timestamp_seconds": due, "settled": 0, "watched": 0, "etcd_healthy": absent, "etcd_usable": absent,
	} {
		c.Eventually(gauge(name)).Should(Equal(want), name)
	}
	c.Expect(readOnly(t, c.Cluster, "", "status", harness.Name).Out).To(And(ContainSubstring("readiness unknown"), ContainSubstring("external, Unknown")))
	before := c.last()
	c.SetPaused(false)
	c.Eventually(c.last).ShouldNot(Equal(before))

	// The control plane is deleted by mistake, and a worker holds it.
	addDeployment(c.Cluster, "workers", "KubeadmConfigTemplate", harness.Version, workerSpec(c.Cluster))
	awaitWorkers(c.Cluster, "workers")
	foreground := func() error {
		return harness.Client().Delete(t.Context(), c.ControlPlane(), client.PropagationPolicy(metav1.DeletePropagationForeground))
	}
	c.Expect(foreground()).To(MatchError(ContainSubstring("would take the cluster's CAs")))
	c.Remove(c.ControlPlane())
	c.Await(settled, no, cpv1.WaitingForWorkersDeletionReason)
	c.Expect(foreground()).To(MatchError(ContainSubstring("would take the cluster's CAs")), "nor as a second try")
	c.takeAt(3 * day)
	c.Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
	c.Eventually(gauge("settled")).Should(BeZero())
}

func TestAStoredObjectWithoutAChoiceOfEncryptionUploadsNothing(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	s3 := s3test.Start(t, "127.0.0.1")
	c.PutSecret(s3test.SecretName, s3test.Credentials())
	c.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{Schedule: "@every 10s", S3: cpv1.SnapshotStorage{Bucket: s3.Bucket, Prefix: "fleet"}}
	c.Stored = true
	c.Create().Settle().Await(snapshotCurrent, no, cpv1.EncryptionUnsetReason, "ageRecipients", "None")
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { s.Etcd.Maintenance.Snapshots.Keep = 5 })
	c.Expect(readOnly(t, c, "", "plan", harness.Name)).To(isHeldBy(cpv1.EncryptionUnsetReason))
	c.Consistently(func() []string { return s3.Keys("fleet") }).Should(BeEmpty())

	key, _ := age.GenerateX25519Identity()
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Etcd.Maintenance.Snapshots.AgeRecipients = []string{key.Recipient().String()}
	})
	c.Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	cp := c.ControlPlane()
	c.Expect(tryEdit(t, cp, func() { cp.Spec.Etcd.Maintenance.Snapshots.AgeRecipients = nil })).To(MatchError(ContainSubstring("set ageRecipients")))
}
