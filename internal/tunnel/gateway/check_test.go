package gateway

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func servingRoute() (*route, *backend, []routes.Backend) {
	r, listed := &route{}, []routes.Backend{{Address: netip.MustParseAddrPort("127.0.0.1:6443"), Ready: true}}
	r.setBackends(listed, func(*route, *backend) {})
	return r, r.allBackends()[0], listed
}

func TestOnlyALargeTablesServingBackendsAreCheckedLessOften(t *testing.T) {
	g, gateway := NewWithT(t), New(Options{})
	_, b, _ := servingRoute()
	gateway.checked.Store(600)
	g.Expect(gateway.interval(b)).To(Equal(2 * time.Second))
	gateway.checked.Store(30000)
	g.Expect(gateway.interval(b)).To(BeNumerically("~", 45*time.Second, 15*time.Second))
	b.route.use.lingering.Add(1)
	g.Expect(gateway.interval(b)).To(BeNumerically("~", 8*time.Second, 2*time.Second))
	b.verdict.Store(int32(unready))
	g.Expect(gateway.interval(b)).To(Equal(2 * time.Second))
}

func TestAClientThatIsKeptWaitingBringsOnTheChecksOfItsCluster(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewWithT(t)
		r, b, _ := servingRoute()
		r.noteUse()()
		time.Sleep(time.Second)
		g.Expect(r.use.isOn()).To(BeFalse(), "a connection that was over at once")

		start, ends := time.Now(), make(chan func(), 1)
		time.AfterFunc(5*time.Second, func() { ends <- r.noteUse() })
		g.Expect(New(Options{}).await(t.Context(), b, time.Minute)).To(BeTrue())
		g.Expect(time.Since(start)).To(Equal(5*time.Second + lingerTime))
		time.Sleep(time.Hour)
		g.Expect(r.use.isOn()).To(BeTrue())
		(<-ends)()
		g.Expect(r.use.isOn()).To(BeTrue())
		time.Sleep(coolingTime)
		g.Expect(r.use.isOn()).To(BeFalse())
	})
}

func TestAChangeOfRoutesEndsALongWaitForACheck(t *testing.T) {
	for name, kept := range map[string]int{"departed": 0, "no longer ready": 1} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, start := NewWithT(t), time.Now()
				r, b, listed := servingRoute()
				listed[0].Ready = false
				time.AfterFunc(3*time.Second, func() { r.setBackends(listed[:kept], nil) })
				g.Expect(New(Options{}).await(t.Context(), b, 10*time.Second)).To(BeTrue())
				g.Expect(time.Since(start)).To(Equal(3 * time.Second))
			})
		})
	}
}
