package jobs

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
)

func TestJobsThatHangEndAndThenLeaveRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, runner := NewWithT(t), NewRunner[bool](t.Context(), Limits{AtOnce: 4, Deadline: time.Hour}, time.Now, func(types.NamespacedName) {})
		key := func(i int) types.NamespacedName { return types.NamespacedName{Name: fmt.Sprint(i)} }
		startHanging := func() {
			for i := range 12 {
				runner.Start(key(i), Input{}, func(ctx context.Context) (bool, error) {
					<-ctx.Done()
					return false, context.Cause(ctx)
				})
			}
			synctest.Wait()
		}
		startHanging()
		time.Sleep(3*time.Hour + time.Second)
		g.Expect(runner.Latest(key(0)).State).To(And(HaveField("Running", false), HaveField("Err", MatchError(ContainSubstring("within 1h"))), HaveField("Failures", 1)))

		startHanging()
		runner.Start(key(99), Input{}, func(context.Context) (bool, error) { return true, nil })
		synctest.Wait()
		g.Expect(runner.Latest(key(99)).Value).To(BeTrue())
		g.Expect(runner.Latest(key(0)).State).To(And(HaveField("Running", true), HaveField("Failures", 1)))
	})
}
