package jobs

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/world"
)

func TestJobsThatHangEndAndThenLeaveRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, runner := NewWithT(t), NewRunner[bool](t.Context(), Limits{AtOnce: 8, Deadline: time.Hour}, time.Now, func(types.NamespacedName) {})
		key := func(i int) types.NamespacedName { return types.NamespacedName{Name: fmt.Sprint(i)} }
		startHanging := func() {
			for i := range 12 {
				runner.Start(key(i), world.JobInput{}, func(ctx context.Context) (bool, error) {
					<-ctx.Done()
					return false, context.Cause(ctx)
				})
			}
			synctest.Wait()
		}
		startHanging()
		time.Sleep(3*time.Hour + time.Second)
		g.Expect(runner.Latest(key(0)).Job).To(And(HaveField("Running", false), HaveField("Err", MatchError(ContainSubstring("within 1h"))), HaveField("Failures", 1)))

		startHanging()
		runner.Start(key(99), world.JobInput{}, func(context.Context) (bool, error) { return true, nil })
		synctest.Wait()
		g.Expect(runner.Latest(key(99)).Value).To(BeTrue())
		g.Expect(runner.Latest(key(0)).Job).To(And(HaveField("Running", true), HaveField("Failures", 1)))
	})
}

func TestNamespacesShareTheSlots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, runner := NewWithT(t), NewRunner[bool](t.Context(), Limits{AtOnce: 8, Deadline: time.Hour}, time.Now, func(types.NamespacedName) {})
		started := make(chan string, 100)
		flood := func(namespace string) int {
			for i := range 20 {
				runner.Start(types.NamespacedName{Namespace: namespace, Name: fmt.Sprint(i)}, world.JobInput{}, func(ctx context.Context) (bool, error) {
					started <- namespace
					<-ctx.Done()
					return false, nil
				})
			}
			synctest.Wait()
			count := len(started)
			for range count {
				g.Expect(<-started).To(Equal(namespace))
			}
			return count
		}
		g.Expect([]int{flood("a"), flood("b"), flood("c"), flood("d"), flood("e")}).To(Equal([]int{4, 2, 1, 1, 0}))
		runner.Forget(types.NamespacedName{Namespace: "a", Name: "0"})
		g.Expect(<-started).To(Equal("e"), "a free slot goes to the namespace that has the fewest")
	})
}
