package etcd

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

const (
	restingInterval = 10 * time.Second
	eagerInterval   = 2 * time.Second
)

// Monitor probes many etcd clusters in the background, so that a slow one holds up no reconcile.
type Monitor struct {
	// ProbeTimeout may be set before the first Watch.
	ProbeTimeout time.Duration

	ctx    context.Context //nolint:containedctx // It bounds the background probes.
	notify func(types.NamespacedName)

	mu       sync.Mutex
	watchers map[types.NamespacedName]*Watcher
}

// NewMonitor returns a Monitor that runs until ctx ends. It calls notify when a report changes.
func NewMonitor(ctx context.Context, notify func(types.NamespacedName)) *Monitor {
	return &Monitor{ctx: ctx, notify: notify, watchers: map[types.NamespacedName]*Watcher{}}
}

// Watch starts probing a target under key, or changes the target.
func (m *Monitor) Watch(key types.NamespacedName, target Target) *Watcher {
	m.mu.Lock()
	defer m.mu.Unlock()
	w, ok := m.watchers[key]
	if ok {
		w.retarget(target)
		return w
	}
	ctx, cancel := context.WithCancel(m.ctx)
	w = &Watcher{target: target, timeout: cmp.Or(m.ProbeTimeout, DefaultProbeTimeout), stop: cancel, stopped: ctx.Done(), wake: make(chan struct{}, 1), notify: func() { m.notify(key) }}
	m.watchers[key] = w
	go w.run(ctx)
	return w
}

// Get returns the watcher of key, or nil.
func (m *Monitor) Get(key types.NamespacedName) *Watcher {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.watchers[key]
}

// Forget stops probing and closes the connections.
func (m *Monitor) Forget(key types.NamespacedName) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if w, ok := m.watchers[key]; ok {
		w.stop()
		delete(m.watchers, key)
	}
}

// Watcher holds the connections to one etcd cluster.
type Watcher struct {
	stop    context.CancelFunc
	stopped <-chan struct{}
	wake    chan struct{}
	notify  func()
	timeout time.Duration

	mu     sync.Mutex
	target Target
	eager  bool
	report probe.Report
	// probed is the target that report is about.
	probed *Target

	// busy is held while connections is in use.
	busy        sync.Mutex
	connections []*connection
	credentials Target
}

// Latest returns the last report and the target that it is about. The report is nil until there is one.
func (w *Watcher) Latest() (*probe.Report, probe.Target) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.probed == nil {
		return nil, probe.Target{}
	}
	return new(w.report), w.probed.Target
}

// SetEager shortens the interval while something is about to happen.
func (w *Watcher) SetEager(eager bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if eager && !w.eager {
		w.poke()
	}
	w.eager = eager
}

// Probe returns a report made from now on, with new handshakes to an external etcd. It is empty once the watcher has been stopped.
func (w *Watcher) Probe(ctx context.Context) probe.Report { return w.round(ctx, true) }

func (w *Watcher) retarget(target Target) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !target.Equal(w.target.Target) {
		w.poke()
	}
	w.target = target
}

func (w *Watcher) poke() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *Watcher) run(ctx context.Context) {
	for ctx.Err() == nil {
		w.round(ctx, false)
		w.mu.Lock()
		interval := restingInterval
		if w.eager {
			interval = eagerInterval
		}
		w.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-w.wake:
		case <-time.After(wait.Jitter(interval, 0.1)):
		}
	}
	w.busy.Lock()
	defer w.busy.Unlock()
	w.connect(Target{})
}

func (w *Watcher) round(ctx context.Context, rehandshake bool) probe.Report {
	w.busy.Lock()
	defer w.busy.Unlock()
	select {
	case <-w.stopped:
		// Nothing would close the connections.
		return probe.Report{}
	default:
	}
	w.mu.Lock()
	target, last := w.target, w.report
	w.mu.Unlock()
	continues := target.History.Continues(last.History)
	if continues {
		target.History.Revision = max(target.History.Revision, last.History.Revision)
	}
	w.connect(target)

	report := w.probeAll(ctx, target, rehandshake)
	// A removed member's host can join again under its old name.
	if !report.IsComplete() && slices.ContainsFunc(w.connections, func(c *connection) bool { return c.removed }) {
		for _, c := range w.connections {
			c.removed = false
		}
		report = w.probeAll(ctx, target, rehandshake)
	}
	report.History, report.Fell = target.History, continues && last.Fell
	follow(&report, w.connections)
	hearsay, cancel := context.WithTimeout(ctx, w.timeout)
	defer cancel()
	target.markConnected(hearsay, &report)
	if target.Indirect != nil && report.IsUnreachable() {
		report.Indirect = target.Indirect(hearsay)
	}
	if ctx.Err() == nil && w.store(target, report) {
		w.notify()
	}
	return report
}

func (w *Watcher) probeAll(ctx context.Context, target Target, rehandshake bool) probe.Report {
	ctx, cancel := context.WithTimeout(ctx, w.timeout)
	defer cancel()
	report := probe.Report{Endpoints: make([]probe.Endpoint, len(w.connections))}
	lists := make([][]probe.Member, len(w.connections))
	var group sync.WaitGroup
	for i, c := range w.connections {
		group.Go(func() { report.Endpoints[i], lists[i] = c.probe(ctx, target, rehandshake) })
	}
	group.Wait()
	for _, c := range w.connections {
		if c.size.URL != "" {
			report.Sizes = append(report.Sizes, c.size)
		}
	}
	// Lists differ only if a member came or went just now. The longest errs towards a larger quorum.
	for _, list := range lists {
		if len(list) > len(report.Members) {
			report.Members = list
		}
	}
	return report
}

// store reports whether anything is new.
func (w *Watcher) store(target Target, report probe.Report) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.report.Revision, w.report.History.Revision, w.report.Sizes = report.Revision, report.History.Revision, report.Sizes
	changed := w.probed == nil || !w.probed.Equal(target.Target) || !reflect.DeepEqual(w.report, report)
	w.report, w.probed = report, &target
	return changed
}

// connect keeps the connections that the target can still use, and closes the rest.
func (w *Watcher) connect(target Target) {
	old, reusable := w.connections, target.HasCredentialsOf(w.credentials.Target)
	w.connections, w.credentials = nil, target
	for _, url := range target.Endpoints {
		c := &connection{url: url}
		if i := slices.IndexFunc(old, func(c *connection) bool { return c.url == url }); i >= 0 {
			c = old[i]
			old = slices.Delete(old, i, i+1)
		}
		if !reusable {
			c.close()
		}
		w.connections = append(w.connections, c)
	}
	for _, c := range old {
		c.close()
	}
}
