package jobs

import (
	"slices"
	"sync"

	"github.com/capi-trellis/trellis/util/share"
)

// slots shares a Runner's capacity out by namespace.
type slots struct {
	capacity int

	mu      sync.Mutex
	total   int
	held    map[string]int
	waiting []*request
}

type request struct {
	namespace string
	isRetry   bool
	granted   chan struct{}
}

// request joins the queue. The caller must call end, whether or not it waits for the grant.
func (s *slots) request(namespace string, isRetry bool) *request {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := &request{namespace: namespace, isRetry: isRetry, granted: make(chan struct{})}
	s.waiting = append(s.waiting, r)
	s.grant()
	return r
}

func (s *slots) end(r *request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.Index(s.waiting, r); i >= 0 {
		s.waiting = slices.Delete(s.waiting, i, i+1)
		return
	}
	s.total--
	s.held[r.namespace]--
	if s.held[r.namespace] == 0 {
		delete(s.held, r.namespace)
	}
	s.grant()
}

// grant serves the namespace that holds the least, and within that the request that came first.
func (s *slots) grant() {
	for {
		next := -1
		for i, r := range s.waiting {
			if s.hasRoomFor(r) && (next < 0 || s.held[r.namespace] < s.held[s.waiting[next].namespace]) {
				next = i
			}
		}
		if next < 0 {
			return
		}
		s.total++
		s.held[s.waiting[next].namespace]++
		close(s.waiting[next].granted)
		s.waiting = slices.Delete(s.waiting, next, next+1)
	}
}

// hasRoomFor keeps a quarter of the slots from jobs that failed last time, so that they cannot keep the others waiting.
func (s *slots) hasRoomFor(r *request) bool {
	capacity := s.capacity
	if r.isRetry {
		capacity -= s.capacity / 4
	}
	return share.Fits(s.held[r.namespace], s.total+1, capacity)
}
