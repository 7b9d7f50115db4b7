// Package memo remembers the results of costly pure functions, which each pass over a cluster calls again with the same input.
package memo

import (
	"crypto/sha256"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"
)

// life spans the passes of a cluster that is changing. One at rest, or gone, then takes no memory.
const life = time.Minute

// Results holds those of one function. It keeps only a hash of each input.
type Results[T any] struct{ recent *cache.Expiring }

type result[T any] struct {
	value T
	err   error
}

// New returns empty Results.
func New[T any]() Results[T] { return Results[T]{cache.NewExpiring()} }

// Get calls compute unless it has lately done so for this input. Callers share the value, and must not change it.
func (r Results[T]) Get(input []byte, compute func() (T, error)) (T, error) {
	key := sha256.Sum256(input)
	known, _ := r.recent.Get(key)
	found, isKnown := known.(result[T])
	if !isKnown {
		found.value, found.err = compute()
		r.recent.Set(key, found, life)
	}
	return found.value, found.err
}
