// Package sim runs the production pass of a control plane, write by write, against a seeded model of Cluster API, kubeadm and etcd.
package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/internal/world/record"
)

// config is what a Machine is made from.
type config struct {
	minor int
	// variant is an API server flag. With badVariant a node never becomes ready.
	variant   int
	endpoints int
}

const badVariant = 2

// phase is how far a Machine's host has come.
type phase int

const (
	created phase = iota
	rendered
	provisioned
	// learning, started and voting concern only a join of a stacked etcd.
	learning
	started
	voting
	registered
	ready
)

type machine struct {
	name    string
	created time.Time
	config  config
	// forInit is the role that Trellis meant, and runsInit the one that the bootstrap provider chose.
	forInit, runsInit bool
	ca, client        int
	remediationFor    string

	ticket

	phase phase
	// bootedAt is when kubeadm began.
	bootedAt time.Time
	readyAt  time.Time
	nodeRef  bool
	// off means that the host is down, and noticed that its Node says so.
	off, noticed bool
	// returnedAt is when its Node last stopped saying so.
	returnedAt time.Time
	// apiDown, memberDown and schedulerDown are crashes of one component.
	apiDown, memberDown, schedulerDown bool
	// neverRegisters means that its kubelet is broken.
	neverRegisters bool
	// gaveUp means that its kubeadm stopped waiting before the token was signed.
	gaveUp bool
	// lost means that the host runs but its Machine is missing, as halfway through a restore.
	lost bool
	// ownerless means that the Machine has no controller, and is to be adopted.
	ownerless bool
	// listed means that the endpoint sends it connections.
	listed bool
	// serial gives it its address.
	serial int

	failed, deleting, drained, hooked bool
}

type member struct {
	id uint64
	// host is empty once the Machine is gone.
	host                    string
	address                 string
	named, learner, bloated bool
	// stale means that the members changed before it had started, so it never will.
	stale bool
}

// parts are the KubeadmConfig and the infrastructure of a Machine that has yet to be created.
type parts struct {
	name                       string
	config                     config
	forInit, hasInfrastructure bool
	ticket
}

// state is all that Trellis can observe. A copy of it is a cache.
type state struct {
	now             time.Time
	replicas, surge int
	config          config
	machines        []machine

	parts []parts
	// version counts the changes, each of which is an event for the controller.
	version int
	// stored is the record's ConfigMap, which is replaced and never changed. record is what it holds.
	stored *corev1.ConfigMap
	record record.Record
	// annotations are the control plane's, and are likewise replaced.
	annotations                       map[string]string
	hasFinalizer, deleted, hasWorkers bool
	// hasService and published concern a managed endpoint.
	hasService, published bool
	// statusInitialized is the control plane's, and clusterInitialized the Cluster's condition.
	statusInitialized, clusterInitialized bool
	// ca, source and client are Secrets: the cluster's CA, the user's etcd client certificate, and Trellis's copy.
	ca, source, client int

	kubeadmConfig string
	members       []member
	leader        uint64
	// etcdDown and endpointDown concern an external etcd.
	etcdDown, endpointDown bool
	alarm, partitioned     bool
}

func (s *state) clone() *state {
	out := *s
	out.machines, out.members, out.parts = slices.Clone(s.machines), slices.Clone(s.members), slices.Clone(s.parts)
	return &out
}

type model struct {
	*state
	*fixtures
	random *rand.Rand
	// external is how etcd runs, and blind whether the management cluster has no route to it.
	external, blind bool
	// managed means that Trellis provides the endpoint, and scheduled that snapshots are set up.
	managed, scheduled bool
	// early is rollout.parallelProvisioning.
	early     bool
	discovery discovery
	process   process
	cache     *state
	// frozen counts the ticks for which the cache still gets no events.
	frozen int
	// faults is the share of writes that fail or are followed by a crash.
	faults float64
	// isCalm means that the faults have stopped.
	isCalm bool
	// crashAfter is the number of one more write that is followed by a crash, or zero.
	crashAfter int

	// The truth that invariants are judged by.
	initHost    string
	initialized bool
	dataCluster uint64
	firstCA     int
	// lastSigned is the Machine whose token was signed last. It may be yet to be created.
	lastSigned string
	// justElected means that the leader changed during this pass.
	justElected             bool
	made, writes, snapshots int

	trace []string
}

func (w *model) chance(p float64) bool { return w.random.Float64() < p }

func (w *model) log(format string, args ...any) {
	w.version++
	w.trace = append(w.trace, fmt.Sprintf(format, args...))
}

func (s *state) machine(name string) *machine {
	if i := slices.IndexFunc(s.machines, func(m machine) bool { return m.name == name }); i >= 0 {
		return &s.machines[i]
	}
	return nil
}

func (s *state) memberOf(name string) *member {
	if i := slices.IndexFunc(s.members, func(m member) bool { return m.host == name }); i >= 0 {
		return &s.members[i]
	}
	return nil
}

func (s *state) count(test func(*machine) bool) (n int) {
	for i := range s.machines {
		if test(&s.machines[i]) {
			n++
		}
	}
	return n
}

func (m *machine) isReleased() bool { return m.deleting && !m.hooked }

// looksSick reports whether a Machine shows as unhealthy although its API server may work.
func (m *machine) looksSick() bool { return m.schedulerDown || m.noticed }

func (m *machine) isJoining() bool { return !m.deleting && !m.isQueued() && m.phase < registered }

func (s *state) runs(m member) bool {
	host := s.machine(m.host)
	return host != nil && m.named && !host.off && !host.memberDown
}

// majority reports whether the voters that pass a test are one.
func (s *state) majority(test func(member) bool) bool {
	voters, passing := 0, 0
	for _, m := range s.members {
		if !m.learner {
			voters++
			if test(m) {
				passing++
			}
		}
	}
	return passing > voters/2
}

func (w *model) hasQuorum(s *state) bool {
	if w.external {
		return !s.etcdDown
	}
	return s.majority(s.runs)
}

// serves reports whether a Machine's API server would answer if etcd had quorum.
func (w *model) serves(s *state, m *machine) bool {
	if m.phase < registered || m.off || m.apiDown || m.config.variant == badVariant {
		return false
	}
	own := s.memberOf(m.name)
	return w.external || own != nil && s.runs(*own)
}

func (w *model) apiIsUp(s *state) bool {
	return w.hasQuorum(s) && s.count(func(m *machine) bool { return w.serves(s, m) }) > 0
}

func (w *model) answers(s *state) bool { return !s.partitioned && w.apiIsUp(s) }
