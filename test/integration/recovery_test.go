//go:build slow

package integration

import (
	"context"
	"encoding/base64"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// encrypted is a settled cluster whose snapshots are encrypted for the identity in a file.
type encrypted struct {
	backedUp
	t        *testing.T
	key      *age.X25519Identity
	identity string
}

func withEncryptedSnapshots(t *testing.T, c *harness.Cluster) encrypted {
	e := encrypted{t: t, backedUp: backedUp{Cluster: c, s3: s3test.Start(t, "127.0.0.1")}}
	e.front = e.s3.Front()
	e.key, e.identity = newIdentity(t)
	c.PutSecret(s3test.SecretName, e.front.Secret)
	c.Spec.Etcd.Maintenance.Snapshots = cpv1.Snapshots{Schedule: "@daily", AgeRecipients: []string{e.key.Recipient().String()}, S3: cpv1.SnapshotStorage{Bucket: e.front.Bucket}}
	c.Create().Settle().Await(snapshotCurrent, yes, cpv1.SnapshotStoredReason)
	return e
}

// newIdentity saves the file as a Windows editor would.
func newIdentity(t *testing.T) (*age.X25519Identity, string) {
	key, _ := age.GenerateX25519Identity()
	file := filepath.Join(t.TempDir(), "key.txt")
	NewWithT(t).Expect(os.WriteFile(file, []byte("\ufeff# created today\r\n"+key.String()+"\r\n"), 0o600)).To(Succeed())
	return key, file
}

func recordedID(c *harness.Cluster) string {
	return harness.Get[corev1.ConfigMap](c, recordName).Data["etcdClusterID"]
}

func TestBadInputToARecoveryChangesNothing(t *testing.T) {
	c := withEncryptedSnapshots(t, harness.New(t, 1))
	run := func(args ...string) harness.Outcome { return c.Run(t.Context(), harness.Command{}, args...) }
	rollBack := func(key, identity string) harness.Outcome {
		return run("recover", harness.Name, "--yes", "--roll-back", "--snapshot", key, "--identity", identity)
	}
	machines, id, good := c.MachineNames(), recordedID(c.Cluster), c.last()
	c.Expect(run("etcd", "snapshots", harness.Name, "--verify", "--identity", c.identity).Out).To(ContainSubstring(good + " is whole"))

	c.s3.Put("truncated.age", c.s3.Get(good)[:len(c.s3.Get(good))-100])
	c.Expect(rollBack("truncated.age", c.identity)).To(fails("truncated or damaged"))
	_, otherIdentity := newIdentity(t)
	c.Expect(rollBack(good, otherIdentity)).To(fails("encrypted for another key"))
	c.Expect(rollBack("missing.age", c.identity)).To(fails("404 NoSuchKey"))
	elsewhere := strings.Replace(good, "/demo/", "/other/", 1)
	c.s3.Put(elsewhere, c.s3.Get(good))
	c.Expect(rollBack(elsewhere, c.identity)).To(fails("is of Cluster " + c.Namespace + "/other"))
	c.s3.Put("foreign.db", foreignSnapshot(t))
	c.Expect(rollBack("foreign.db", c.identity)).To(fails("does not hold this cluster's data"))
	c.front.SetFault(s3test.Refuse(func(*http.Request) bool { return true }))
	c.Expect(rollBack(good, c.identity)).To(And(fails("403 AccessDenied"), HaveField("Err", Not(ContainSubstring(s3test.AccessKey)))))
	c.front.SetFault(nil)

	c.Expect(run("recover", harness.Name, "--yes", "--snapshot", good, "--identity", c.identity)).To(fails("--roll-back"))
	c.Expect(run("recover", harness.Name, "--roll-back", "--snapshot", good, "--identity", c.identity)).To(fails("nothing is changed"))
	c.Expect(readOnly(t, c.Cluster, "", "recover", harness.Name, "--dry-run", "--roll-back", "--snapshot", good, "--identity-secret", "age")).To(And(
		HaveField("Out", ContainSubstring(id)), HaveField("Out", ContainSubstring("kind: TrellisRecovery")), HaveField("Err", ContainSubstring(machines[0]))))
	for reason, lost := range map[string]string{cpv1.WrongEtcdClusterIDReason: "bad", cpv1.ClusterAliveReason: id} {
		request := &cpv1.TrellisRecovery{ObjectMeta: c.Meta(strings.ToLower(reason)), Spec: cpv1.TrellisRecoverySpec{
			ControlPlaneRef: cpv1.LocalReference{Name: "typo"}, LostEtcdClusterID: lost, Source: cpv1.RecoverySource{Type: cpv1.LatestSource},
		}}
		c.Expect(harness.Client().Create(t.Context(), request)).To(MatchError(ContainSubstring("no such TrellisControlPlane")))
		request.Spec.ControlPlaneRef.Name = harness.Name
		c.Add(request)
		c.Eventually(func() *cpv1.TrellisRecovery { return harness.Get[cpv1.TrellisRecovery](c.Cluster, request.Name) }).Should(And(
			HaveField("Status.Phase", cpv1.RefusedPhase), harness.HaveCondition(cpv1.SucceededCondition, no, reason)))
		c.Expect(tryEdit(t, request, func() { request.Spec.RollBack = true })).To(MatchError(ContainSubstring("immutable")))
	}

	// The command and Git both create the identity's Secret after the request, which is no cause for alarm.
	c.Add(&cpv1.TrellisRecovery{ObjectMeta: c.Meta("early"), Spec: cpv1.TrellisRecoverySpec{
		ControlPlaneRef: cpv1.LocalReference{Name: harness.Name}, LostEtcdClusterID: id, RollBack: true,
		Source: cpv1.RecoverySource{Type: cpv1.SnapshotSource, Key: "truncated.age"}, IdentitySecretRef: cpv1.LocalReference{Name: "late"},
	}})
	said := func() string {
		return conditions.GetMessage(harness.Get[cpv1.TrellisRecovery](c.Cluster, "early"), cpv1.SucceededCondition)
	}
	c.Eventually(said).Should(ContainSubstring("Secret late"))
	c.Expect(said()).To(HavePrefix("Waiting for"))
	c.Add(&corev1.Secret{ObjectMeta: c.Meta("late"), StringData: map[string]string{"identity": c.key.String()}})
	c.Eventually(said).Should(ContainSubstring("truncated or damaged"))

	c.Expect(c.Settle().MachineNames()).To(Equal(machines))
	c.Expect(recordedID(c.Cluster)).To(Equal(id))
	c.Eventually(func() []corev1.Secret { return harness.List(c.Cluster, &corev1.SecretList{}).Items }).ShouldNot(ContainElement(HaveField("Name", HaveSuffix("-identity"))))
	c.Expect(c.Trellis.Log() + strings.Join(c.Events(), "")).NotTo(ContainSubstring(c.key.String()))
}

// foreignSnapshot is of an etcd that another cluster has used.
func foreignSnapshot(t *testing.T) (data []byte) {
	other := etcdtest.Start(t, certs.NewCA("etcd"), 1)
	NewWithT(t).Expect(etcdtest.Do(t.Context(), other.CA, other.Members, func(ctx context.Context, to *clientv3.Client) error {
		if _, err := to.Put(ctx, "/registry/namespaces/kube-system", "another's"); err != nil {
			return err
		}
		stream, err := to.SnapshotWithVersion(ctx)
		if err == nil {
			data, err = io.ReadAll(stream.Snapshot)
		}
		return err
	})).To(Succeed())
	return data
}

func TestOnlyADeletionOrARequestReplacesSilentHosts(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1).Create().Settle()
	c.Expect(c.Hosts.Workload().Create(t.Context(), marker("before"))).To(Succeed())
	for _, ask := range []func(machine string){
		func(machine string) { c.Remove(&clusterv1.Machine{ObjectMeta: c.Meta(machine)}) },
		func(string) {
			c.Expect(c.Run(t.Context(), harness.Command{Stdin: harness.Name + "\n"}, "recover", harness.Name)).To(HaveField("Out", ContainSubstring("has succeeded")))
		},
	} {
		old := c.MachineNames()
		c.Hosts.StopAPIServer()
		c.Await(settled, no, cpv1.NoAPIServerReason)
		c.Expect(c.Machines()).To(ConsistOf(HaveField("DeletionTimestamp", BeNil())))
		ask(old[0])
		c.SettleWithout(old...)
		c.Expect(c.Hosts.Workload().Get(t.Context(), client.ObjectKeyFromObject(marker("before")), marker("before"))).To(Succeed())
		c.Expect(c.Hosts.Workload().Get(t.Context(), client.ObjectKey{Name: old[0]}, &corev1.Node{})).To(Satisfy(apierrors.IsNotFound))
	}
}

func TestAChangeOfEtcdNeedsItsPermitAndADestinationThatIsReady(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1), 5)
	machines, cp := c.MachineNames(), c.ControlPlane()
	c.Expect(tryEdit(t, cp, func() { harness.PointAtEtcd(&cp.Spec, "https://etcd.example.test:2379") })).To(MatchError(ContainSubstring("spec.etcd.migration")))
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Etcd.Migration.Strategy = cpv1.RestoreMigration
		harness.PointAtEtcd(spec, "https://etcd.example.test:2379")
	})
	c.Await(settled, no, cpv1.MigrationHeldReason, harness.EtcdSecret, "does not exist")
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
	c.Expect(readOnly(t, c.Cluster, "", "plan", harness.Name)).To(isHeldBy(cpv1.MigrationHeldReason, "moves from a stacked etcd to an external etcd"))

	// Frozen, it waits for the user's restore. Taking the edit back gives it its writes again.
	ca := certs.NewCA("corp")
	c.PutEtcdSecret(ca.PEM(), ca.Issue("client"))
	c.Await(settled, no, cpv1.MigrationHeldReason, "port 2379")
	c.Hosts.OpenEtcdPort(machines[0])
	c.Await(settled, no, cpv1.WaitingForRestoreReason, "--bump-revision")
	c.Expect(c.Hosts.Workload().Create(t.Context(), marker("frozen"))).To(MatchError(ContainSubstring("database space exceeded")))
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Certificates, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd = nil, bootstrapv1.Etcd{}
	})
	c.Expect(c.Settle().MachineNames()).To(Equal(machines))
	c.Expect(c.Hosts.Workload().Create(t.Context(), marker("thawed"))).To(Succeed())
}

func TestASnapshotUnderAnEncryptionKeyThatIsGoneIsRefused(t *testing.T) {
	const file = "/etc/kubernetes/encryption.yaml"
	cluster := harness.New(t, 1)
	useKey := func(secret string) {
		putContent(cluster, "encryption", "{apiVersion: apiserver.config.k8s.io/v1, kind: EncryptionConfiguration, "+
			"resources: [{resources: [secrets], providers: [{aescbc: {keys: [{name: one, secret: "+secret+"}]}}]}]}")
	}
	useKey("MDEyMzQ1Njc4OWFiY2RlZg==")
	cluster.Spec.KubeadmConfigSpec.Files = []bootstrapv1.File{fileFrom(file, "encryption")}
	cluster.Spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = []bootstrapv1.Arg{{Name: "encryption-provider-config", Value: new(file)}}
	c := withEncryptedSnapshots(t, cluster)
	old, taken := c.MachineNames(), c.last()
	annotate[cpv1.TrellisControlPlane](cluster, harness.Name, cpv1.SkipEncryptionCheckAnnotation, "")
	useKey("OTk5MzQ1Njc4OWFiY2RlZg==")
	c.SettleWithout(old...)
	harness.Edit(cluster, harness.Name, func(cp *cpv1.TrellisControlPlane) { delete(cp.Annotations, cpv1.SkipEncryptionCheckAnnotation) })
	c.Expect(c.Run(t.Context(), harness.Command{}, "recover", harness.Name, "--yes", "--roll-back", "--snapshot", taken, "--identity", c.identity)).To(fails("list that key again"))
}

func TestARecoveryNamesItsSeedAndCanBeStartedOver(t *testing.T) {
	cluster := harness.New(t, 1)
	cluster.Spec.Etcd.RestoreImage = "mirror.example.test/etcd:v3.6.5"
	c := withEncryptedSnapshots(t, cluster)
	taken := c.ControlPlane().Status.Etcd.LastSnapshot
	c.Hosts.GiveUp(c.MachineNames()[0])
	c.Hosts.SetBoot(func(harness.Host) harness.Boot { return harness.Stall })
	requests := func() []cpv1.TrellisRecovery { return harness.List(c.Cluster, &cpv1.TrellisRecoveryList{}).Items }
	// askUntilSeed interrupts the command once a request has a seed other than the old one.
	askUntilSeed := func(old string, flags ...string) (found []cpv1.TrellisRecovery) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		ended := make(chan harness.Outcome, 1)
		go func() {
			ended <- c.Run(ctx, harness.Command{}, append([]string{"recover", harness.Name, "--yes", "--roll-back", "--snapshot", taken.Key, "--identity", c.identity}, flags...)...)
		}()
		c.Eventually(requests).Should(ContainElement(HaveField("Status", And(HaveField("Phase", BeEquivalentTo("Seed")), HaveField("SeedMachine", Not(BeElementOf("", old))))), &found))
		interrupt()
		c.Expect(<-ended).To(fails("goes on"))
		return found
	}

	first := askUntilSeed("")[0]
	c.Expect(c.MachineNames()).To(ConsistOf(first.Status.SeedMachine))
	c.Expect(first.Status.Snapshot).To(Equal(taken.Key))
	c.Expect(first.Status.SnapshotTime.Time).To(BeTemporally("~", taken.Time.Time, time.Second))
	c.Await(settled, no, cpv1.RecoveringReason, first.Status.SeedMachine)
	c.Expect(c.ControlPlane()).To(harness.HaveCondition(clusterv1.AvailableCondition, no, clusterv1.NotAvailableReason))
	c.Eventually(c.Hosts.All).Should(ConsistOf(HaveField("Name", first.Status.SeedMachine)))
	patch, _ := base64.StdEncoding.DecodeString(c.Hosts.All()[0].Data.File("/etc/kubernetes/trellis/patches/etcdzz-trellis+strategic.json").Content)
	c.Expect(string(patch)).To(ContainSubstring(c.Spec.Etcd.RestoreImage))

	second := askUntilSeed(first.Status.SeedMachine, "--start-over")[0]
	c.Expect(c.MachineNames()).To(ConsistOf(second.Status.SeedMachine))
	c.Eventually(func() *cpv1.TrellisRecovery { return harness.Get[cpv1.TrellisRecovery](c.Cluster, first.Name) }).Should(
		harness.HaveCondition(cpv1.SucceededCondition, no, cpv1.RequestOutdatedReason))
}
