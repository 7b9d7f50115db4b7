//go:build slow

package integration

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestDefragmentation(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(3, fmt.Sprint("--quota-backend-bytes=", 24<<20))
	c.Spec.Etcd.Maintenance.Defragment = cpv1.Defragment{FreePercent: 60, MinFreeMebibytes: 4}
	c.Create().Settle()
	with := func(call func(context.Context, *clientv3.Client) error) {
		c.Expect(etcdtest.Do(t.Context(), c.Etcd.CA, c.Etcd.Members, call)).To(Succeed())
	}
	// churn leaves history, and reports whether etcd has run out of space.
	churn := func(mebibytes int) (full bool) {
		for range mebibytes {
			with(func(ctx context.Context, etcd *clientv3.Client) error {
				_, err := etcd.Put(ctx, "churn", strings.Repeat("x", 1<<20))
				full = errors.Is(err, rpctypes.ErrNoSpace)
				if full {
					return nil
				}
				return err
			})
		}
		return full
	}
	churn(12)
	var leader string
	with(func(ctx context.Context, etcd *clientv3.Client) error {
		gone, err := etcd.Delete(ctx, "churn")
		if err == nil {
			_, err = etcd.Compact(ctx, gone.Header.Revision, clientv3.WithCompactPhysical())
		}
		for i, url := range etcd.Endpoints() {
			if status, err := etcd.Status(ctx, url); err == nil && status.Leader == status.Header.MemberId {
				leader = c.Etcd.URLs(etcdtest.RoutedHost)[i]
			}
		}
		return err
	})
	done := func() []string {
		return slices.DeleteFunc(strings.Split(c.Trellis.Log(), "\n"), func(line string) bool { return !strings.Contains(line, `] "Defragmented `) })
	}
	c.Hosts.SetBoot(stall)
	before := c.MachineNames()
	c.Consistently(done).Should(BeEmpty(), "a user's own etcd is left alone")
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		change(s)
		s.Etcd.Maintenance.Defragment.Policy = cpv1.AutomaticDefragment
	})
	c.Eventually(c.Machines).Should(HaveLen(2))
	c.Consistently(done, "5s").Should(BeEmpty(), "not during a rollout")
	c.Hosts.SetBoot(nil)
	c.SettleWithout(before...)
	c.Eventually(done).Should(HaveExactElements(Not(ContainSubstring(leader)), Not(ContainSubstring(leader)), ContainSubstring(leader)))

	c.Eventually(churn).WithArguments(4).Should(BeTrue())
	c.Eventually(c.Events).Should(ContainElement(ContainSubstring("Cleared NOSPACE")))
	c.Expect(churn(2)).To(BeFalse())
	c.Await(etcdHealthy, yes, cpv1.EtcdHealthyReason)
}
