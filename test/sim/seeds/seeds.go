// Package seeds runs a simulation over the seeds that the test's flags name.
package seeds

import (
	"flag"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
)

// Range is the seeds of one run.
type Range struct{ first, count *uint64 }

// FromFlags adds the flags -seeds and -first-seed.
func FromFlags(count uint64) Range {
	return Range{first: flag.Uint64("first-seed", 1, "The first seed."), count: flag.Uint64("seeds", count, "How many seeds to run.")}
}

// Run gives each core a runner of its own, and stops at the first failure. target is the make target that repeats one.
func (r Range) Run(t *testing.T, target string, newRunner func() func(seed uint64) error) {
	// A pass makes much garbage and keeps none of it.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	var next atomic.Uint64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			run := newRunner()
			for i := next.Add(1) - 1; i < *r.count && !t.Failed(); i = next.Add(1) - 1 {
				if err := run(*r.first + i); err != nil {
					t.Errorf("%v\nRepeat it with: make %s SEEDS=1 FIRST_SEED=%d", err, target, *r.first+i)
				}
			}
		})
	}
	workers.Wait()
	t.Logf("ran %d seeds", min(next.Load(), *r.count))
}

// Count returns how many seeds are to run.
func (r Range) Count() uint64 { return *r.count }
