package disaster

import (
	"flag"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

var (
	seeds = flag.Uint64("seeds", 20, "How many seeds to run.")
	first = flag.Uint64("first-seed", 1, "The first seed.")
)

func TestSimulation(t *testing.T) {
	// A pass makes much garbage and keeps none of it.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	var next atomic.Uint64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			runner := NewRunner()
			for i := next.Add(1) - 1; i < *seeds && !t.Failed(); i = next.Add(1) - 1 {
				if err := runner.Run(*first + i); err != nil {
					t.Errorf("%v\nRepeat it with: make sim-disasters SEEDS=1 FIRST_SEED=%d", err, *first+i)
				}
			}
		})
	}
	workers.Wait()
	t.Logf("ran %d seeds", min(next.Load(), *seeds))
}

// story is a disaster and the one thing that the user does about it.
type story struct {
	name     string
	at       place
	replicas int32
	happen   func(*model)
}

func destroying(hosts int, then func(*model)) func(*model) {
	return func(m *model) {
		for _, h := range m.hosts[:hosts] {
			h.isDestroyed = true
		}
		then(m)
	}
}

func asking(source cpv1.RecoverySourceType) func(*model) {
	return func(m *model) { m.ask(cpv1.RecoverySource{Type: source}, false) }
}

func movingTo(to place) func(*model) { return func(m *model) { m.moveTo(to, true) } }

var stories = []story{
	{"two of three members are destroyed", stacked, 3, destroying(2, asking(cpv1.LatestSource))},
	{"the only member is destroyed", stacked, 1, destroying(1, asking(cpv1.LatestSource))},
	{"the only host is destroyed and deleted", external, 1, destroying(1, func(m *model) { m.deleteByHand(m.hosts[0]) })},
	{"the only host is silent", hosted, 1, destroying(1, asking(cpv1.ExistingSource))},
	{"a hosted etcd is lost", hosted, 1, func(m *model) {
		m.hosted.isDown = true
		asking(cpv1.LatestSource)(m)
	}},
	{"the user has restored their etcd", external, 1, func(m *model) {
		*m.external = *m.restore(m.newest())
		m.owed = m.external.writes
		asking(cpv1.ExistingSource)(m)
	}},
	{"stacked to hosted", stacked, 1, movingTo(hosted)},
	{"stacked to external", stacked, 1, movingTo(external)},
	{"hosted to stacked", hosted, 1, movingTo(stacked)},
	{"hosted to external", hosted, 1, movingTo(external)},
	{"external to stacked", external, 1, movingTo(stacked)},
	{"external to hosted", external, 1, movingTo(hosted)},
}

// Nobody helps, so each must end by itself.
func TestEachStorySurvivesACrashAfterEachWrite(t *testing.T) {
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			runner := NewRunner()
			for crash, isOver := 1, false; !isOver; crash++ {
				if err := runner.guarded(1, func(m *model) {
					m.start(s.at, s.replicas)
					s.happen(m)
					m.crashAfter = m.writes + crash
					m.settle(func() {})
					m.require(len(m.record.Finished) == 1, 9, "no operation has run")
					isOver = m.writes < m.crashAfter
				}); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
