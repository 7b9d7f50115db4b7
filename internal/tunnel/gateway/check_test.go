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
	g.Expect(gateway.interval(b)).To(BeNumerically("~", 8*time.Second, 2*time.Second))
	b.verdict.Store(int32(unready))
	g.Expect(gateway.interval(b)).To(Equal(2 * time.Second))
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
