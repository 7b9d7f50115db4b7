// Package jobs runs what takes too long for a reconcile, one job at a time for each object.
package jobs

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Job is the latest of one object.
type Job[T any] struct {
	// Input identifies what it was started for.
	Input   string
	Running bool
	// Ended, Value and Err are set once it has ended.
	Ended time.Time
	Value T
	Err   error

	cancel context.CancelFunc
}

// Runner keeps each object's latest job.
type Runner[T any] struct {
	ctx    context.Context //nolint:containedctx // It bounds the jobs.
	now    func() time.Time
	notify func(types.NamespacedName)
	slots  chan struct{}

	mu   sync.Mutex
	jobs map[types.NamespacedName]*Job[T]
}

// NewRunner returns a Runner that runs up to limit jobs at once, until ctx ends. It calls notify when one ends.
func NewRunner[T any](ctx context.Context, limit int, now func() time.Time, notify func(types.NamespacedName)) *Runner[T] {
	return &Runner[T]{ctx: ctx, now: now, notify: notify, slots: make(chan struct{}, limit), jobs: map[types.NamespacedName]*Job[T]{}}
}

// Latest returns a zero Job if there has been none.
func (r *Runner[T]) Latest(key types.NamespacedName) Job[T] {
	r.mu.Lock()
	defer r.mu.Unlock()
	if job := r.jobs[key]; job != nil {
		return *job
	}
	return Job[T]{}
}

// Start replaces the object's job, and cancels one that is running. A job that waits for its turn counts as running.
func (r *Runner[T]) Start(key types.NamespacedName, input string, do func(context.Context) (T, error)) {
	r.Forget(key)
	ctx, cancel := context.WithCancel(r.ctx)
	job := &Job[T]{Input: input, Running: true, cancel: cancel}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.jobs[key] = job
	go func() {
		defer cancel()
		select {
		case r.slots <- struct{}{}:
			defer func() { <-r.slots }()
		case <-ctx.Done():
			return
		}
		value, err := do(ctx)
		r.mu.Lock()
		job.Running, job.Ended, job.Value, job.Err = false, r.now(), value, err
		r.mu.Unlock()
		r.notify(key)
	}()
}

// Forget cancels the object's job, and drops it.
func (r *Runner[T]) Forget(key types.NamespacedName) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if job := r.jobs[key]; job != nil {
		job.cancel()
		delete(r.jobs, key)
	}
}
