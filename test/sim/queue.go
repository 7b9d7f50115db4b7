package sim

import (
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	tokenapi "k8s.io/cluster-bootstrap/token/api"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
)

// discovery is what the user has set in joinConfiguration.
type discovery int

const (
	byDefault discovery = iota
	// impatient gives up after shortPatience.
	impatient
	// byOwnToken is never made to wait.
	byOwnToken
)

const shortPatience = 5 * time.Minute

func (d discovery) put(join *bootstrapv1.JoinConfiguration) {
	switch d {
	case impatient:
		join.Timeouts.DiscoverySeconds = new(int32(shortPatience.Seconds()))
	case byOwnToken:
		join.Discovery.BootstrapToken.Token = "abcdef.0123456789abcdef"
	case byDefault:
	}
}

// ticket is what a KubeadmConfig and its token say about the turn of its Machine.
type ticket struct {
	turn string
	// unsigned is the truth about the token, and patient means that the config has a timeout which Trellis added.
	unsigned, patient bool
}

func (w *model) ticketOf(config *bootstrapv1.KubeadmConfig) ticket {
	turn := config.Annotations[bootstrap.TurnAnnotation]
	return ticket{turn: turn, unsigned: turn != "", patient: w.discovery == byDefault && config.Spec.JoinConfiguration.Timeouts.DiscoverySeconds != nil}
}

func (t ticket) isQueued() bool { return t.turn == bootstrap.Waiting }

func (t ticket) version() string { return t.turn + strconv.FormatBool(t.patient) }

// configWith returns the config that all Machines of a spec share, unless this one has a ticket.
func (m *machine) configWith(shared *bootstrapv1.KubeadmConfig) *bootstrapv1.KubeadmConfig {
	if m.turn == "" && !m.patient {
		return shared
	}
	own := *shared
	own.Name, own.ResourceVersion, own.Annotations = m.name, m.version(), labels.Merge(shared.Annotations, labels.Set{bootstrap.TurnAnnotation: m.turn})
	if m.patient {
		bootstrap.AddPatience(&own.Spec)
	}
	return &own
}

func (r *run) editConfig(after *bootstrapv1.KubeadmConfig) error {
	m := r.machine(after.Name)
	if m == nil || after.ResourceVersion != m.version() {
		return world.ErrStale
	}
	next := r.ticketOf(after)
	r.require(next.patient || !m.patient || m.phase >= rendered, 2, "%s loses its timeout before it is rendered", m.name)
	r.require(next.turn != "" || !m.unsigned, 2, "%s is forgotten with its token unsigned", m.name)
	store := func() {
		m := r.machineOrNone(after.Name)
		m.turn, m.patient = next.turn, next.patient
	}
	if m.isQueued() && !next.isQueued() {
		return r.change(change{do: plan.Admit, message: "admitting", machine: m.name}, store)
	}
	return r.send("editing the config of "+m.name, store)
}

func (r *run) storeToken(secret *corev1.Secret) error {
	name := strings.TrimPrefix(string(secret.Data[tokenapi.BootstrapTokenDescriptionKey]), "For Machine ")
	if string(secret.Data[tokenapi.BootstrapTokenUsageSigningKey]) != "true" {
		return r.send("storing the token of "+name, func() {})
	}
	r.require(r.record.Initialized, 2, "the token of %s is signed while kubeadm init may be tried again", name)
	r.require(!r.machineOrNone(name).isQueued(), 3, "the token of %s is signed while it counts as queued", name)
	return r.send("signing the token of "+name, func() {
		m := r.machineOrNone(name)
		m.gaveUp, m.unsigned, r.lastSigned = m.gaveUp || r.hasGivenUp(m), false, name
	})
}

func (w *model) hasGivenUp(m *machine) bool {
	return w.discovery == impatient && m.unsigned && m.phase == provisioned && w.now.Sub(m.bootedAt) > shortPatience
}

func (w *model) checkAdmission(m *machine) {
	w.require(w.isAligned() && m.config == w.target(), 2, "%s is admitted, and would join with another kubeadm-config", m.name)
	w.require(!w.hasGivenUp(m), 3, "%s is admitted after its kubeadm has given up", m.name)
	w.require(w.count(func(other *machine) bool {
		return !other.deleting && !other.isQueued() && !other.lost && other.config == w.target() && other.client == m.client
	}) < w.replicas || m.phase < rendered, 4,
		"%s is admitted, and is one too many", m.name)
}

// checkLearners allows a removal that strands only the learner of a Machine which was known to be going anyway.
func (w *model) checkLearners(read *state, removed member) {
	for _, learner := range w.members {
		host := read.machine(learner.host)
		isWanted := host != nil && host.phase >= provisioned && !host.deleting && !host.failed && host.config == w.target()
		w.require(learner.named || learner.stale || !isWanted || learner.id == removed.id, 3, "the member of %s is removed before the learner of %s has started", removed.host, learner.host)
	}
}
