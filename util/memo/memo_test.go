package memo

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
)

func TestAResultIsKeptForItsInputAndForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, results, calls := NewWithT(t), New[int](), 0
		count := func() (int, error) {
			calls++
			return calls, nil
		}
		g.Expect(results.Get([]byte("a"), count)).To(Equal(1))
		g.Expect(results.Get([]byte("b"), count)).To(Equal(2))
		g.Expect(results.Get([]byte("a"), count)).To(Equal(1))
		time.Sleep(life)
		g.Expect(results.Get([]byte("a"), func() (int, error) { return 0, errors.ErrUnsupported })).Error().To(MatchError(errors.ErrUnsupported))
		g.Expect(results.Get([]byte("a"), count)).Error().To(MatchError(errors.ErrUnsupported))
	})
}
