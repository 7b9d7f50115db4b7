// Package jobs runs what takes too long for a reconcile, one job at a time for each object.
package jobs

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/world"
)

// Job is the latest of one object.
type Job[T any] struct {
	world.Job
	Value T

	cancel context.CancelFunc
}

// Limits bound a Runner's jobs.
type Limits struct {
	// AtOnce is how many run at a time, of all namespaces together. One namespace gets half of that at the most.
	AtOnce int
	// Deadline is how long one may run.
	Deadline time.Duration
}

// Runner keeps each object's latest job.
type Runner[T any] struct {
	ctx      context.Context //nolint:containedctx // It bounds the jobs.
	now      func() time.Time
	notify   func(types.NamespacedName)
	deadline time.Duration
	slots    *slots

	mu   sync.Mutex
	jobs map[types.NamespacedName]*Job[T]
}

// NewRunner returns a Runner that runs jobs until ctx ends. It calls notify when one ends.
func NewRunner[T any](ctx context.Context, limits Limits, now func() time.Time, notify func(types.NamespacedName)) *Runner[T] {
	return &Runner[T]{
		ctx: ctx, now: now, notify: notify, deadline: limits.Deadline, jobs: map[types.NamespacedName]*Job[T]{},
		slots: &slots{capacity: limits.AtOnce, held: map[string]int{}},
	}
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
func (r *Runner[T]) Start(key types.NamespacedName, input world.JobInput, do func(context.Context) (T, error)) {
	last := r.Latest(key)
	r.Forget(key)
	ctx, cancel := context.WithCancel(r.ctx)
	job := &Job[T]{Job: world.Job{JobInput: input, Running: true}, cancel: cancel}
	if last.Err != nil && last.Settings == input.Settings {
		job.Err, job.Failures = last.Err, last.Failures
	}
	turn := r.slots.request(key.Namespace, job.Err != nil)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.jobs[key] = job
	go func() {
		defer cancel()
		value, err := r.run(ctx, turn, do)
		r.mu.Lock()
		job.Running, job.Ended, job.Value, job.Err = false, r.now(), value, err
		if err == nil {
			job.Failures = 0
		} else {
			job.Failures++
		}
		r.mu.Unlock()
		r.notify(key)
	}()
}

// run starts the deadline once the job has its slot.
func (r *Runner[T]) run(ctx context.Context, turn *request, do func(context.Context) (T, error)) (value T, err error) {
	defer r.slots.end(turn)
	select {
	case <-turn.granted:
	case <-ctx.Done():
		return value, ctx.Err()
	}
	ctx, cancel := context.WithTimeoutCause(ctx, r.deadline, fmt.Errorf("it has not ended within %s", r.deadline))
	defer cancel()
	return do(ctx)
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
