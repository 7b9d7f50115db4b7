// Package memo keeps the results of costly pure functions while they are asked for often.
package memo

import (
	"crypto/sha256"
	"encoding/json"
	"sync"
	"time"
)

const (
	// period is how long an unused result lasts at least, and half as long as it lasts at most.
	// A cluster that is changing comes back sooner, and a settled one holds no memory.
	period = 15 * time.Second
	// maxRecent ends a period early.
	maxRecent = 2048
)

type key = [sha256.Size]byte

// Cache holds the results of one function. The zero value is ready to use.
type Cache[V any] struct {
	mu          sync.Mutex
	recent, old map[key]V
	// aging runs while there is a result.
	aging *time.Timer
}

// Do returns compute's result, which must follow from input's JSON form alone.
// Callers share the result and must not change it. An error is not kept.
func Do[I, V any](c *Cache[V], input I, compute func() (V, error)) (V, error) {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(input); err != nil {
		return compute()
	}
	k := key(hash.Sum(nil))
	if value, ok := c.find(k); ok {
		return value, nil
	}
	value, err := compute()
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.store(k, value)
	}
	return value, err
}

func (c *Cache[V]) find(k key) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if value, ok = c.recent[k]; !ok {
		if value, ok = c.old[k]; ok {
			c.store(k, value)
		}
	}
	return value, ok
}

func (c *Cache[V]) store(k key, value V) {
	if len(c.recent) >= maxRecent {
		c.old, c.recent = c.recent, nil
	}
	if c.recent == nil {
		c.recent = map[key]V{}
	}
	c.recent[k] = value
	if c.aging == nil {
		c.aging = time.AfterFunc(period, c.age)
	}
}

func (c *Cache[V]) age() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.old, c.recent = c.recent, nil; c.old == nil {
		c.aging = nil
	} else {
		c.aging.Reset(period)
	}
}
