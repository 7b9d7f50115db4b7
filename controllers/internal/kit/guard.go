package kit

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

const (
	// freeWrites repairs are made at once, so that a stray edit is undone promptly.
	freeWrites = 3
	firstDelay = 10 * time.Second
	maxDelay   = 10 * time.Minute
	// holdTime is how long a contested write must last before it counts as having held.
	holdTime = 20 * time.Second
	// memory is how long writes are remembered. It exceeds maxDelay, or a fight would start over.
	memory = 30 * time.Minute
)

// contested means that Trellis has stopped repeating a write for now.
func contested(key Key, fields []string, wait time.Duration) error {
	return reasons.Explain(cpv1.WriteContestedReason, "%s: admission or another controller keeps changing %s. Exempt the object there; Trellis retries at growing intervals.",
		key.Object, strings.Join(fields, ", ")).Recheck(wait)
}

// Key identifies a series of writes.
type Key struct {
	// Owner is the object on whose behalf Trellis writes.
	Owner types.UID
	// Object is the kind and name, for messages.
	Object string
}

// Guard limits how often the same write is repeated.
type Guard struct {
	now     func() time.Time
	history *lru.Cache
}

type history struct {
	intent string
	writes int
	last   time.Time
	fields []string
}

func (h history) retryAt() time.Time {
	if h.writes < freeWrites {
		return h.last
	}
	return h.last.Add(world.Backoff(firstDelay, maxDelay, h.writes-freeWrites))
}

// Write calls write, unless the same intent has been written too often of late.
// fields names what is wrong with the object.
func (g *Guard) Write(key Key, intent string, fields []string, write func() error) error {
	if err := g.allow(key, intent, fields); err != nil {
		return err
	}
	if err := write(); err != nil {
		return err
	}
	g.record(key, intent, fields, 1)
	return g.Held(key, intent)
}

// Held is for an object that is as wanted. It still fails while the last of many repairs is fresh.
func (g *Guard) Held(key Key, intent string) error {
	h := g.lookup(key, intent)
	if wait := h.last.Add(holdTime).Sub(g.now()); h.writes >= freeWrites && wait > 0 {
		return contested(key, h.fields, wait)
	}
	return nil
}

func (g *Guard) allow(key Key, intent string, fields []string) error {
	h := g.lookup(key, intent)
	if wait := h.retryAt().Sub(g.now()); wait > 0 {
		return contested(key, fields, wait)
	}
	return nil
}

func (g *Guard) lookup(key Key, intent string) history {
	entry, _ := g.history.Get(key)
	if h, _ := entry.(history); h.intent == intent && g.now().Sub(h.last) < memory {
		return h
	}
	return history{}
}

// record counts a write, and raises the count to at least floor.
func (g *Guard) record(key Key, intent string, fields []string, floor int) {
	g.history.Add(key, history{intent: intent, writes: max(g.lookup(key, intent).writes+1, floor), last: g.now(), fields: fields})
}
