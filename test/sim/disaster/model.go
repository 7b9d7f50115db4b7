// Package disaster runs the production pass of a control plane through recoveries, migrations and rotations, write by write, against a
// seeded model that knows which writes each copy of the data has, and which keys each node. A hosted etcd's own controller is not run: a stand-in follows the record.
package disaster

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// data is what an etcd holds. It is a value, and the zero one is an empty etcd.
type data struct {
	// writes are the serial numbers of those that a client has had acknowledged.
	writes []int
	// nodes are the names of the control plane's Nodes, and workers those of the others.
	nodes, workers []string
	published
	kubeadmConfig string
	mark          string
	revision      int64
	isFrozen      bool
}

func (d data) isEmpty() bool { return d.kubeadmConfig == "" }

func (d data) has(writes []int) bool {
	return !slices.ContainsFunc(writes, func(write int) bool { return !slices.Contains(d.writes, write) })
}

func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

func without(list []string, item string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == item })
}

// etcd is one etcd cluster.
type etcd struct {
	id uint64
	data
	// members are the hosts of a stacked one. isDown is for any other.
	members           []string
	isStacked, isDown bool
}

// host is a control-plane Machine and its server.
type host struct {
	*clusterv1.Machine
	config  *bootstrapv1.KubeadmConfig
	address string
	// etcd is what its API server uses, once it has booted. applied is what its own member has.
	etcd    *etcd
	applied data
	// isOff is for a while, and isDestroyed for good.
	isOff, isDestroyed bool
	// isUnsigned means that its kubeadm waits for its token.
	isUnsigned bool
	// failure is what its launcher says.
	failure string
	// hasServed means that its API server has taken a write.
	hasServed, isDeletedByUser bool
	// given is nil until its bootstrap data is rendered, and pod while its Pod is not running. Both are only for a model with keys.
	given *given
	pod   *pod
}

func (h *host) runs() bool       { return h.etcd != nil && !h.isOff && !h.isDestroyed }
func (h *host) isDeleting() bool { return !h.DeletionTimestamp.IsZero() }
func (h *host) isSeed() bool     { return metav1.HasAnnotation(h.ObjectMeta, world.SeedAnnotation) }
func (h *host) isHooked() bool {
	return metav1.HasAnnotation(h.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation)
}

// edit replaces the Machine, which earlier observations still hold.
func (h *host) edit(change func(*clusterv1.Machine)) {
	h.Machine = h.DeepCopy()
	change(h.Machine)
}

// process is what a manager holds in memory.
type process struct {
	snapshot, recovery, rewrite world.Job
	stored                      cpv1.SnapshotStatus
	ready                       world.ReadySnapshot
	// taking and preparing are the jobs that run.
	taking    policy.StartSnapshot
	preparing policy.Write
	rewriting policy.StartRewrite
	lostAt    time.Time
	watched   *probe.Target
}

type model struct {
	*fixtures
	random *rand.Rand
	now    time.Time
	serial int

	// The management cluster. Each object is replaced, and never changed.
	cp       *cpv1.TrellisControlPlane
	secrets  map[string]*corev1.Secret
	stored   *corev1.ConfigMap
	record   record.Record
	hosts    []*host
	configs  map[string]*bootstrapv1.KubeadmConfig
	requests []*cpv1.TrellisRecovery
	workers  []*worker
	// keys is nil unless the run follows them, which is costly.
	keys *keys
	// generation is that of the hosted etcd's volumes.
	generation int64

	hosted, external *etcd
	bucket           map[string]data
	// isCut is a partition between the manager and the API servers, and hasNoRoute one between it and etcd.
	isCut, hasNoRoute, bucketIsDown, nodesLackBucket bool
	isSelfHosted                                     bool
	// needs is what is stored with each snapshot.
	needs snapshotspec.Needs

	resolved map[string]certificates.Resolved
	pairs    map[pairKey]pki.Material
	process  process
	cache    world.World
	// faults is the share of writes that fail or are followed by a crash, and crashAfter the number of one more that is.
	faults             float64
	writes, crashAfter int

	// owed are the acknowledged writes that the cluster must not lose.
	owed []int
	// seeds counts those that Trellis has given up by itself in the open operation.
	seeds int
	trace []string
}

// violation ends a run.
type violation string

// require judges by the model's truth. The numbers are those of docs/architecture.md.
func (m *model) require(holds bool, invariant int, format string, args ...any) {
	if !holds {
		panic(violation(fmt.Sprintf("invariant %d: %s", invariant, fmt.Sprintf(format, args...))))
	}
}

func (m *model) log(format string, args ...any) {
	m.trace = append(m.trace, fmt.Sprintf(format, args...))
}
func (m *model) chance(p float64) bool { return m.random.Float64() < p }

func (m *model) next() int {
	m.serial++
	return m.serial
}

func (m *model) newEtcd(d data) *etcd { return &etcd{id: uint64(m.next()), data: d} }

func (m *model) host(name string) *host {
	if i := slices.IndexFunc(m.hosts, func(h *host) bool { return h.Name == name }); i >= 0 {
		return m.hosts[i]
	}
	return nil
}

func (m *model) hasQuorum(e *etcd) bool {
	running := 0
	for _, name := range e.members {
		if h := m.host(name); h != nil && h.runs() {
			running++
		}
	}
	return e.isStacked && running > len(e.members)/2 || !e.isStacked && !e.isDown
}

func (m *model) serves(h *host) bool {
	return h.runs() && m.hasQuorum(h.etcd) && !h.etcd.isEmpty() && (!h.etcd.isStacked || slices.Contains(h.etcd.members, h.Name))
}

// serving returns the etcd behind the cluster's endpoint, or nil.
func (m *model) serving() (e *etcd) {
	for _, h := range m.hosts {
		if m.serves(h) {
			m.require(e == nil || e == h.etcd, 9, "two etcds serve at one endpoint")
			e = h.etcd
		}
	}
	return e
}

// answers reports whether the manager reaches an API server.
func (m *model) answers() bool { return !m.isCut && m.serving() != nil }
