package jobs

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// Turns admits a few reconciles at once to costly work. The others return, and so hold no worker.
type Turns struct {
	// Limit is how many are admitted, and Notify asks for a pass of the one that has waited longest.
	Limit  int
	Notify func(types.NamespacedName)

	mu      sync.Mutex
	taken   int
	waiting []types.NamespacedName
}

// Take returns the function that ends the turn, or nil if the object must wait.
func (t *Turns) Take(key types.NamespacedName) (end func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.Index(t.waiting, key)
	if t.taken == t.Limit {
		if i < 0 {
			t.waiting = append(t.waiting, key)
		}
		return nil
	}
	if t.taken++; i >= 0 {
		t.waiting = slices.Delete(t.waiting, i, i+1)
	}
	return t.end
}

// end forgets the object that it notifies, which may be gone. So a waiting object must also come back by itself.
func (t *Turns) end() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.taken--; len(t.waiting) > 0 {
		t.Notify(t.waiting[0])
		t.waiting = slices.Delete(t.waiting, 0, 1)
	}
}
