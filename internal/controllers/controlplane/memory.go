package controlplane

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/status"
)

const (
	// firstContactTime is how long a new process gets to connect before it reports a cluster as lost.
	firstContactTime = 30 * time.Second
	// contactGrace is how long Machines keep their last health without contact, as with KCP.
	contactGrace = 5 * time.Minute
)

// memory holds what only shapes reports and spares reads. Losing it makes no step unsafe.
type memory struct {
	mu    sync.Mutex
	notes map[client.ObjectKey]*notes
}

// notes belong to the reconcile of their control plane, which never runs twice at once.
type notes struct {
	since      time.Time
	hadContact bool
	// lostAt is when contact was first missed, or zero.
	lostAt time.Time
	// watched is the Cluster whose objects are watched.
	watched client.ObjectKey
	// unlisted says when each deleted Machine was first seen to have left the endpoint.
	unlisted map[types.UID]time.Time
	// served holds what each Machine's API server presented.
	served map[types.UID]served
	// selfHosted is nil until it is known.
	selfHosted *bool
	// announced is the end of the last defragmentation that an event has told of.
	announced time.Time
	patience  patience
	// unwritten is the last status that was held back, if none has been written since.
	unwritten *cpv1.TrellisControlPlane
	// chores says when each occasional task last ran, and for which input.
	chores map[string]chore
}

type chore struct {
	input string
	at    time.Time
}

func (m *memory) of(key client.ObjectKey) *notes {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.notes == nil {
		m.notes = map[client.ObjectKey]*notes{}
	}
	if m.notes[key] == nil {
		m.notes[key] = &notes{since: time.Now(), chores: map[string]chore{}}
	}
	return m.notes[key]
}

func (m *memory) forget(key client.ObjectKey) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.notes, key)
}

// sight returns how to report the workload cluster, and how long that holds.
func (n *notes) sight(a *assess.Assessment) (status.Sight, time.Duration) {
	if a.Workload != nil || !a.State.Initialized {
		n.hadContact, n.lostAt = n.hadContact || a.Workload != nil, time.Time{}
		return status.Plain, 0
	}
	if n.lostAt.IsZero() {
		n.lostAt = time.Now()
	}
	if left := firstContactTime - time.Since(n.since); !n.hadContact && left > 0 {
		return status.Starting, left
	}
	if left := contactGrace - time.Since(n.lostAt); left > 0 {
		return status.Interrupted, left
	}
	return status.Plain, 0
}

// every runs a task when its input changes, and otherwise once in a period. A failure does not count as a run.
func (n *notes) every(period time.Duration, name, input string, task func() error) error {
	if last := n.chores[name]; last.input == input && time.Since(last.at) < period {
		return nil
	}
	if err := task(); err != nil {
		return err
	}
	n.chores[name] = chore{input: input, at: time.Now()}
	return nil
}
