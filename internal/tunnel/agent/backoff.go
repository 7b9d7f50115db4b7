package agent

import (
	"math/rand/v2"
	"time"
)

// backoff spaces out the tries of something that keeps failing. Its zero value allows a try at once.
type backoff struct {
	wait  time.Duration
	until time.Time
}

func (b *backoff) isDue() bool { return !time.Now().Before(b.until) }

// extend doubles the wait, from first up to longest. A third of it is random, so that a fleet does not return all at once.
func (b *backoff) extend(first, longest time.Duration) {
	b.wait = min(max(2*b.wait, first), longest)
	b.until = time.Now().Add(b.wait - rand.N(b.wait/3)) //nolint:gosec // Not a secret.
}
