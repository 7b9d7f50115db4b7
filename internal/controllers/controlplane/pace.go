package controlplane

import (
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
)

// passGap is the least time between the starts of two passes over one control plane. Core
// answers each of our writes with several of its own, and one pass can take them in together.
const passGap = 500 * time.Millisecond

// pacedQueue lets the first event through at once, and holds those that follow it closely.
type pacedQueue struct {
	priorityqueue.PriorityQueue[ctrl.Request]

	mu      sync.Mutex
	started map[ctrl.Request]time.Time
	swept   time.Time
}

func newPacedQueue(name string, limiter workqueue.TypedRateLimiter[ctrl.Request]) workqueue.TypedRateLimitingInterface[ctrl.Request] {
	return &pacedQueue{
		PriorityQueue: priorityqueue.New(name, func(o *priorityqueue.Opts[ctrl.Request]) { o.RateLimiter = limiter }),
		started:       map[ctrl.Request]time.Time{},
	}
}

func (q *pacedQueue) Add(item ctrl.Request) { q.AddWithOpts(priorityqueue.AddOpts{}, item) }

func (q *pacedQueue) AddWithOpts(o priorityqueue.AddOpts, items ...ctrl.Request) {
	for _, item := range items {
		own := o
		// The queue would take the shorter of this and the back-off.
		if !o.RateLimited {
			q.mu.Lock()
			own.After = max(o.After, time.Until(q.started[item].Add(passGap)))
			q.mu.Unlock()
		}
		q.PriorityQueue.AddWithOpts(own, item)
	}
}

func (q *pacedQueue) GetWithPriority() (ctrl.Request, int, bool) {
	item, priority, shutdown := q.PriorityQueue.GetWithPriority()
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	if now.Sub(q.swept) > time.Minute {
		clear(q.started)
		q.swept = now
	}
	q.started[item] = now
	return item, priority, shutdown
}
