//go:build slow

package integration

import (
	"net/http"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestAMinorUpgradeWaitsForASnapshot(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1), 5)
	machines, before := c.MachineNames(), c.last()
	c.front.SetFault(s3test.Refuse(func(*http.Request) bool { return true }))
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version = "v1.35.0" })
	c.Await(snapshotCurrent, no, cpv1.SnapshotFailedReason)
	c.Await(settled, no, cpv1.WaitingForSnapshotReason)
	c.Expect(c.MachineNames()).To(Equal(machines))

	c.front.SetFault(nil)
	setClock(c.Cluster, 2*time.Minute)
	c.SettleWithout(machines...)
	c.Expect(c.snapshots()).To(And(HaveLen(2), ContainElement(before)))
}

func TestASnapshotFromAPauseIsTooOldForAnUpgrade(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1), 5)
	machines, before := c.MachineNames(), c.last()
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version, spec.Rollout.Paused = "v1.35.0", new(true) })
	c.Await(settled, no, cpv1.RolloutPausedReason)
	setClock(c.Cluster, 25*time.Hour)
	c.Eventually(c.last).ShouldNot(Equal(before))
	during := c.last()

	setClock(c.Cluster, 26*time.Hour)
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.Paused = nil })
	c.SettleWithout(machines...)
	c.Expect(c.last()).NotTo(Equal(during))
}

func TestAnUpgradeThatIsHeldAfterItsSnapshotTakesAnother(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1), 5)
	machines, before := c.MachineNames(), c.last()
	c.Trellis.SetFault(func(r *http.Request, send func() (*http.Response, error)) (*http.Response, error) {
		if strings.Contains(r.URL.Path, "machines") {
			return nil, errInjected
		}
		return send()
	})
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version = "v1.35.0" })
	c.Eventually(c.ControlPlane).Should(HaveField("Status.Etcd.LastSnapshot", And(HaveField("Version", "v1.35.0"), HaveField("Key", Not(Equal(before))))))
	early := c.last()
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.Paused = new(true) })
	c.Await(settled, no, cpv1.RolloutPausedReason)
	c.Trellis.SetFault(nil)

	setClock(c.Cluster, 20*time.Hour)
	c.Expect(c.MachineNames()).To(Equal(machines))
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Rollout.Paused = nil })
	c.SettleWithout(machines...)
	c.Expect(c.last()).NotTo(Equal(early))
}

func TestAMachineThatIsAddedDuringAHeldUpgradeBringsASnapshot(t *testing.T) {
	c := withSnapshots(t, harness.New(t, 1), 5)
	before := c.last()
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Version, spec.Rollout.Paused = "v1.35.0", new(true) })
	c.Await(settled, no, cpv1.RolloutPausedReason)
	setClock(c.Cluster, time.Hour)
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = new(int32(3)) })
	c.Eventually(c.Machines).Should(ContainElement(HaveField("Spec.Version", "v1.35.0")))
	c.Eventually(c.last).ShouldNot(Equal(before))
}
