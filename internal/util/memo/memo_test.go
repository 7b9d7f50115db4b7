package memo

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
)

type doubler struct {
	cache Cache[int]
	calls int
}

func (d *doubler) of(n int) int {
	twice, _ := Do(&d.cache, n, func() (int, error) {
		d.calls++
		return 2 * n, nil
	})
	return twice
}

func TestAResultLastsWhileItIsUsed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, d := NewWithT(t), &doubler{}
		for range 10 {
			g.Expect([]int{d.of(1), d.of(2)}).To(Equal([]int{2, 4}))
			time.Sleep(period - time.Second)
		}
		g.Expect(d.calls).To(Equal(2))

		time.Sleep(2 * period)
		g.Expect(d.of(1)).To(Equal(2))
		g.Expect(d.calls).To(Equal(3))
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &doubler{}
		for n := range 5 * maxRecent {
			d.of(n)
		}
		NewWithT(t).Expect(len(d.cache.recent) + len(d.cache.old)).To(BeNumerically("<=", 2*maxRecent))
	})
}

func TestAnErrorIsNotKept(t *testing.T) {
	g, d := NewWithT(t), &doubler{}
	_, err := Do(&d.cache, 1, func() (int, error) { return 0, errors.ErrUnsupported })
	g.Expect(err).To(MatchError(errors.ErrUnsupported))
	g.Expect(d.of(1)).To(Equal(2))
}
