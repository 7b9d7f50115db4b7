package integration

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func setEndpoints(urls ...string) func(*cpv1.TrellisControlPlaneSpec) {
	return func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints = urls
	}
}

func TestExternalEtcdConditionTellsOfEachEndpoint(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(3).Create().Settle()
	urls, members := c.Etcd.URLs(etcdtest.RoutedHost), c.Etcd.Members
	before := c.MachineNames()

	members[2].Stop()
	c.Await(etcdHealthy, no, cpv1.EtcdDegradedReason, urls[0]+" is healthy", urls[1]+" is healthy", urls[2]+" refuses connections")
	c.Await("Available", yes, "Available")

	members[1].Stop()
	c.Await(etcdHealthy, no, cpv1.EtcdNoQuorumReason, urls[0]+" has no quorum")
	c.Await("Available", no, "NotAvailable")
	c.EditSpec(change)
	c.Await("RollingOut", yes, "RollingOut")
	c.Consistently(c.MachineNames).Should(Equal(before))

	c.Expect(members[1].Start()).To(Succeed())
	c.Expect(members[2].Start()).To(Succeed())
	c.SettleWithout(before...)
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
}

func TestEtcdAlarmHoldsTheFirstMachine(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	alarm := func(action pb.AlarmRequest_AlarmAction) {
		c.Expect(etcdtest.Do(t.Context(), c.Etcd.CA, c.Etcd.Members, func(ctx context.Context, etcd *clientv3.Client) error {
			_, err := pb.NewMaintenanceClient(etcd.ActiveConnection()).Alarm(ctx, &pb.AlarmRequest{Action: action, MemberID: 1, Alarm: pb.AlarmType_NOSPACE})
			return err
		})).To(Succeed())
	}
	alarm(pb.AlarmRequest_ACTIVATE)
	c.Hosts.SetBoot(stall)
	c.Create().Await(settled, no, cpv1.EtcdAlarmReason, "NOSPACE", "alarm disarm")
	c.Expect(c.Machines()).To(BeEmpty())
	alarm(pb.AlarmRequest_DEACTIVATE)
	c.Eventually(c.Machines).Should(HaveLen(1))
}

func TestEndpointsMayChangeOnlyWithinOneEtcd(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(2)
	urls := c.Etcd.URLs(etcdtest.RoutedHost)
	setEndpoints(urls[0])(&c.Spec)
	before := c.Create().Settle().MachineNames()

	c.EditSpec(setEndpoints(etcdtest.Start(t, c.Etcd.CA, 1).URLs(etcdtest.RoutedHost)...))
	c.Await(settled, no, cpv1.EtcdClusterChangedReason, "Correct the endpoints")
	c.Consistently(c.MachineNames).Should(Equal(before))
	c.Expect(kubeadmConfig(t, c).Data["ClusterConfiguration"]).To(ContainSubstring(urls[0]))

	c.EditSpec(setEndpoints(urls[1]))
	c.SettleWithout(before...)
	c.Eventually(c.Hosts.All).Should(ConsistOf(HaveField("JoinedWith", And(ContainSubstring(urls[1]), Not(ContainSubstring(urls[0]))))))
}

func TestEtcdWithoutARouteIsJudgedThroughTheAPIServer(t *testing.T) {
	c := harness.New(t, 2).UseExternalEtcd(1)
	setEndpoints(c.Etcd.URLs(etcdtest.UnroutedHost)...)(&c.Spec)
	c.Hosts.SetBoot(stall)
	c.Create().Await(etcdHealthy, unknown, cpv1.EtcdNoRouteReason, "no route")
	c.Hosts.SetBoot(nil)
	before := c.Settle().MachineNames()
	c.Await(etcdHealthy, yes, cpv1.EtcdNoRouteReason, "The API server reports it ready")
	c.Expect(readOnly(t, c, "", "etcd", "snapshot", harness.Name, "-f", filepath.Join(t.TempDir(), "demo.db"))).To(
		And(fails("this machine has no route"), fails(etcdtest.UnroutedHost), Not(fails("management cluster"))))

	// Adding an endpoint does not vouch for it until the rollout is over.
	const elsewhere = "https://198.51.100.2:2379"
	c.Hosts.SetBoot(stall)
	c.EditSpec(setEndpoints(append(c.Etcd.URLs(etcdtest.UnroutedHost), elsewhere)...))
	c.Eventually(c.MachineNames).Should(And(HaveLen(3), ContainElements(before)))
	during := c.MachineNames()
	c.EditSpec(setEndpoints(elsewhere))
	c.Await(settled, no, cpv1.EtcdClusterChangedReason, "Keep one of")
	c.Consistently(c.MachineNames).Should(Equal(during))

	c.EditSpec(setEndpoints(c.Etcd.URLs(etcdtest.UnroutedHost)...))
	c.Settle()
	c.Etcd.Members[0].Stop()
	c.Await(etcdHealthy, no, cpv1.EtcdNoQuorumReason, "not ready")
}

func TestRevokedCertificateIsARefusalAndNoMissingRoute(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	revoked, file := c.Etcd.CA.Issue("revoked"), filepath.Join(t.TempDir(), "crl")
	c.Expect(os.WriteFile(file, c.Etcd.CA.Revoke(revoked), 0o600)).To(Succeed())
	c.Etcd.Members[0].Stop()
	c.Expect(c.Etcd.Members[0].Start("--client-crl-file=" + file)).To(Succeed())
	c.PutEtcdSecret(c.Etcd.CA.PEM(), revoked)
	c.Hosts.SetBoot(stall)
	c.Create().Await(settled, no, cpv1.EtcdRefusesCertificateReason, "revoked")
	c.Expect(c.Machines()).To(BeEmpty())

	harness.Edit(c, harness.Name, func(cp *cpv1.TrellisControlPlane) {
		cp.Annotations = map[string]string{cpv1.SkipEtcdProbeAnnotation: ""}
	})
	c.Await(etcdHealthy, unknown, cpv1.EtcdNoRouteReason, "not probed")
	c.Eventually(c.Machines).Should(HaveLen(1))
	c.Expect(backends(c, "demo-etcd")()).To(BeEmpty(), "an address that is not verified is not published")
}

func TestEtcdMayTrustAnotherCAForItsClients(t *testing.T) {
	c, clients, dir := harness.New(t, 1), certs.NewCA("clients"), t.TempDir()
	c.UseExternalEtcd(1)
	member := c.Etcd.Members[0]
	c.Expect(process.WriteFiles(dir, map[string][]byte{"trusted.crt": append(c.Etcd.CA.PEM(), clients.PEM()...)})).To(Succeed())
	member.Stop()
	c.Expect(member.Start("--trusted-ca-file=" + filepath.Join(dir, "trusted.crt"))).To(Succeed())
	c.PutEtcdSecret(c.Etcd.CA.PEM(), clients.Issue("client"))
	c.Create().Settle().Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
}

// With authentication on, etcd 3.6.5 lets only root ask for its status.
func TestAnAlarmIsSeenByAUserWhoIsNotRoot(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	member := c.Etcd.Members[0]
	member.Stop()
	member.Program = "etcd-3.6.5"
	c.Expect(member.Start()).To(Succeed())
	do := func(call func(context.Context, *clientv3.Client) error) {
		c.Expect(etcdtest.Do(t.Context(), c.Etcd.CA, c.Etcd.Members, call)).To(Succeed())
	}
	do(func(ctx context.Context, etcd *clientv3.Client) error {
		for _, user := range []string{"root", "client"} {
			_, _ = etcd.UserAddWithOptions(ctx, user, "", &clientv3.UserAddOptions{NoPassword: true})
			_, _ = etcd.RoleAdd(ctx, user)
			_, _ = etcd.UserGrantRole(ctx, user, user)
		}
		_, _ = etcd.RoleGrantPermission(ctx, "client", "/registry/", clientv3.GetPrefixRangeEnd("/registry/"), clientv3.PermissionType(clientv3.PermReadWrite))
		_, err := etcd.AuthEnable(ctx)
		return err
	})
	c.Create().Settle().Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
	do(func(ctx context.Context, etcd *clientv3.Client) error {
		_, err := pb.NewMaintenanceClient(etcd.ActiveConnection()).Alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_ACTIVATE, MemberID: 1, Alarm: pb.AlarmType_NOSPACE})
		return err
	})
	c.Await(etcdHealthy, no, cpv1.EtcdAlarmReason, "NOSPACE")
}
