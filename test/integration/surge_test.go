//go:build slow

package integration

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestSurgeBoundsTheMachines(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		external        bool
		replicas, surge int32
		old, fresh      int
	}{
		"0 on stacked etcd":  {false, 3, 0, 2, 1},
		"3 on stacked etcd":  {false, 3, 3, 3, 3},
		"1 on external etcd": {true, 2, 1, 2, 1},
		"2 on external etcd": {true, 2, 2, 2, 2},
	} {
		t.Run(name, func(t *testing.T) {
			c := harness.New(t, tc.replicas)
			if tc.external {
				c.UseExternalEtcd(1)
			}
			surge(tc.surge)(&c.Spec)
			old := c.Create().Settle().MachineNames()
			counts := func() [2]int {
				names := c.MachineNames()
				fresh := len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(old, name) }))
				return [2]int{len(names) - fresh, fresh}
			}
			c.Hosts.SetBoot(stall)
			c.EditSpec(change)
			c.Eventually(counts).Should(Equal([2]int{tc.old, tc.fresh}))
			c.Consistently(counts).Should(Equal([2]int{tc.old, tc.fresh}))
			c.Hosts.SetBoot(nil)
			c.SettleWithout(old...)
		})
	}
}
