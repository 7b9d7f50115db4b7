package controlplane

import (
	"slices"
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// crowdSize is how many control planes must be gaining Machines at once before their progress is reported late.
	// Core answers each report with several writes, which in a burst take the time that it needs for the Machines.
	crowdSize = 5
	// maxLateness is how late.
	maxLateness = 30 * time.Second
)

// crowd holds the last few control planes that had progress to report, the latest at the end.
type crowd struct {
	mu   sync.Mutex
	seen []sighting
}

type sighting struct {
	key client.ObjectKey
	at  time.Time
}

// join reports whether there is a crowd.
func (c *crowd) join(key client.ObjectKey) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.seen = append(slices.DeleteFunc(c.seen, func(s sighting) bool { return s.key == key }), sighting{key, time.Now()})
	c.seen = slices.Delete(c.seen, 0, max(len(c.seen)-crowdSize, 0))
	return len(c.seen) == crowdSize && time.Since(c.seen[0].at) < maxLateness
}

// patience is the time that one control plane's reports of progress have waited.
type patience struct {
	// since is zero while nothing is held back.
	since time.Time
}

// left is not positive once what was held back is due.
func (p *patience) left() time.Duration {
	if p.since.IsZero() {
		return maxLateness
	}
	return maxLateness - time.Since(p.since)
}

// note takes whether a pass has held anything back, and returns when that is due.
func (p *patience) note(held bool) time.Duration {
	if !held {
		p.since = time.Time{}
		return 0
	}
	if p.since.IsZero() {
		p.since = time.Now()
	}
	return max(p.left(), time.Millisecond)
}
