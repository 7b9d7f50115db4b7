package kit

import (
	"errors"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"k8s.io/utils/lru"
)

func TestGuardBacksOffAndRecovers(t *testing.T) {
	g, now, writes := NewWithT(t), time.Unix(0, 0), 0
	guard, key := &Guard{now: func() time.Time { return now }, history: lru.New(maxRemembered)}, Key{Object: "Service a"}
	write := func(intent string) error {
		return guard.Write(key, intent, []string{"spec"}, func() error { writes++; return nil })
	}
	for range 24 * 3600 {
		now = now.Add(time.Second)
		_ = write("same")
	}
	g.Expect(writes).To(BeNumerically("~", 24*6, 10), "a day-long fight costs one write in ten minutes")
	g.Expect(write("same")).To(MatchError(ContainSubstring("Service a: admission or another controller keeps changing spec")))
	g.Expect(write("other")).To(Succeed(), "a new intent is written at once")

	refused := errors.New("refused")
	for range 10 {
		g.Expect(guard.Write(key, "failing", nil, func() error { return refused })).To(MatchError(refused), "a failure is no fight")
	}
}
