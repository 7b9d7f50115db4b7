package controlplane

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestACrowdTakesSeveralControlPlanesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, c := NewWithT(t), &crowd{}
		join := func(i int) bool { return c.join(client.ObjectKey{Name: fmt.Sprint(i)}) }
		for i := range 3 * crowdSize {
			g.Expect(join(i % (crowdSize - 1))).To(BeFalse())
		}
		for i := range 3 * crowdSize {
			g.Expect(join(crowdSize + i)).To(BeTrue())
		}
		g.Expect(c.seen).To(HaveLen(crowdSize))
		time.Sleep(maxLateness)
		g.Expect(join(0)).To(BeFalse())
	})
}

func TestPatienceRunsFromTheFirstReportThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, p := NewWithT(t), &patience{}
		g.Expect(p.note(true)).To(Equal(maxLateness))
		time.Sleep(maxLateness - time.Second)
		g.Expect(p.note(true)).To(Equal(time.Second))
		time.Sleep(time.Second)
		g.Expect(p.left()).To(BeZero())
		g.Expect(p.note(false)).To(BeZero())
		g.Expect(p.left()).To(Equal(maxLateness))
	})
}
