// Package plan decides the next step for a control plane. It is pure: all that
// it knows is in State, and progress is derived from what exists.
package plan

import (
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/reasons"
)

// State is one observation of a control plane. Whatever is unknown is false.
type State struct {
	Now      time.Time
	Replicas int
	MaxSurge int
	Version  semver.Version
	// FailureDomains are those that take control-plane Machines.
	FailureDomains []string
	Machines       []Machine
	Etcd           Etcd
	// CanQueue means that a new Machine can be made to wait for its turn to join.
	CanQueue bool
	// ProvisionsEarly means that the Machines that will join are created with the one that runs kubeadm init.
	ProvisionsEarly bool

	// BlocksAll stops everything.
	BlocksAll *reasons.Explanation
	// BlocksMachines means that no Machine can be created. None is then deleted either, though deletions under way finish.
	BlocksMachines *reasons.Explanation

	// Gate means that no planned replacement starts. The one that is under way is finished.
	Gate *reasons.Explanation
	// Initialized means that kubeadm init has succeeded, at any time.
	Initialized bool
	// ClusterInitialized means that the Cluster says so too, so a new Machine is rendered as a join.
	ClusterInitialized bool
	// APIServerAnswers means that the workload cluster was observed.
	APIServerAnswers bool
	// Drift lists the fields of kubeadm-config that are not as wanted.
	Drift []string
	// IsDriftAnEdit means that it comes from the spec, and not from damage.
	IsDriftAnEdit bool

	// ReplaceAfter is when the next outdated Machine may be deleted, after replacements that made no progress.
	ReplaceAfter time.Time

	Limits RemediationLimits
	// Pending is a remediation whose Machine has no replacement yet.
	Pending *Remediation
}

// Machine is a control-plane Machine.
type Machine struct {
	Name string
	// Node is empty until the Machine has joined.
	Node string
	// Registered is when that Node was created, or zero.
	Registered time.Time
	// Addresses are its IP addresses and host names.
	Addresses     []string
	FailureDomain string
	Version       semver.Version
	Created       time.Time
	Outdated      bool
	// Stacked means that its own config gives it an etcd member, whatever a new Machine would get.
	Stacked bool
	// Serving means that all of its static Pods are ready.
	Serving bool
	// APIServerUnresponsive means that they are, but its API server did not answer a call. It is then not Serving.
	APIServerUnresponsive bool

	// Queued means that its host boots and then waits, because its token is unsigned. It is neither joining nor healthy.
	Queued bool
	// QueuedUntil is the earliest time at which its kubeadm may give up.
	QueuedUntil time.Time
	// Unsigned means that it has left the queue, and that its token may still lack the signature.
	Unsigned bool
	// HasHost means that its infrastructure provider has reported one.
	HasHost bool

	// Unregistered means that its Node is not in the restored data, so it will never be healthy.
	Unregistered bool

	Deleting bool
	// HasPreTerminateHook means that our pre-terminate hook holds its host.
	HasPreTerminateHook bool
	// Drained means that only that hook is left.
	Drained bool
	// StillInEndpoints means that the endpoint may still send it connections.
	StillInEndpoints bool

	// Marked means that the user prefers it for deletion.
	Marked bool
	// Failed means that a MachineHealthCheck wants it replaced.
	Failed bool
	// FailedByRequest means that the user asked for that.
	FailedByRequest bool
	// Replaces is the remediation that it was created for.
	Replaces *Remediation
}

// Etcd is what is known of the cluster's etcd.
type Etcd struct {
	// External means that a new Machine gets no member.
	External bool
	// Unfit means that etcd is not known to be fit for any step.
	Unfit *reasons.Explanation
	// BlocksJoins means that kubeadm would fail on an external etcd that is otherwise fit.
	BlocksJoins *reasons.Explanation
	// NoRoute means that an external etcd is known only through the API servers.
	NoRoute bool
	// Members of a stacked etcd, complete unless Unfit is set.
	Members []Member
}

// Member is a member of a stacked etcd.
type Member struct {
	ID uint64
	// Name is empty until the member has started.
	Name      string
	PeerHosts []string
	Learner   bool
	Leader    bool
	// Healthy means that it served a linearizable read.
	Healthy bool
	// Connected means that it is too new to be probed, and that a healthy member hears from it.
	Connected bool
	// Identified means that its Node has a provider ID, which would tie it to its Machine if there were one.
	Identified bool
}

// Action is what a step does.
type Action int

// The actions. None means that the control plane is settled.
const (
	None Action = iota
	Wait
	// Init and Join create one Machine for each of Step.FailureDomains. Init's first runs kubeadm init.
	Init
	Join
	// Admit takes a Machine out of the queue.
	Admit
	Delete
	// Remediate records Step.Remediation, and then deletes.
	Remediate
	MoveLeader
	// RemoveMember then releases Step.Machine, if set. That cannot wait for another pass, whose
	// connection may be to the API server that has just lost its member.
	RemoveMember
	// Release removes the pre-terminate hook.
	Release
	AlignKubeadmConfig
	// Abandon deletes every Machine, without regard for etcd.
	Abandon
	// Finalize lets a deleted control plane go.
	Finalize
)

// Step is the one thing to do next, and the words for it.
type Step struct {
	Do Action
	reasons.Explanation
	Machine        string
	Member         uint64
	FailureDomains []string
	// Queues means that the Machines after the first wait for their turn.
	Queues      bool
	Remediation *Remediation
}

// IsNone reports whether there is nothing to do, and nothing to wait for.
func (s Step) IsNone() bool { return s.Do == None }

// IsAtRest reports whether there is nothing to do, or nothing but to wait for the Gate.
func (s Step) IsAtRest() bool {
	return s.IsNone() || s.Do == Wait && IsGate(s.Reason)
}

// IsGate reports whether a reason is one that the Gate gives.
func IsGate(reason string) bool {
	return reason == cpv1.RolloutPausedReason || reason == cpv1.OutsideWindowReason
}

// Acts reports whether the step changes anything.
func (s Step) Acts() bool { return s.Do != None && s.Do != Wait }

// NeedsTemplate reports whether the step creates a Machine, or counts on one being created.
func (s Step) NeedsTemplate() bool {
	return s.Do == Init || s.Do == Join || s.Do == Delete || s.Do == Remediate
}

type machines []Machine

func (s State) all() machines  { return s.Machines }
func (s State) live() machines { return s.all().where(isStaying) }
func (s State) deleting() machines {
	return s.all().where(func(m Machine) bool { return m.Deleting })
}

func (ms machines) where(keep func(Machine) bool) machines {
	return slices.DeleteFunc(slices.Clone(ms), func(m Machine) bool { return !keep(m) })
}

func (ms machines) without(m Machine) machines {
	return ms.where(func(other Machine) bool { return other.Name != m.Name })
}

func (ms machines) has(test func(Machine) bool) bool { return slices.ContainsFunc(ms, test) }

func (ms machines) String() string {
	var names []string
	for _, m := range ms {
		names = append(names, m.Name)
	}
	slices.Sort(names)
	if len(names) == 1 {
		return "Machine " + names[0]
	}
	return "Machines " + strings.Join(names, ", ")
}

func isOutdated(m Machine) bool { return m.Outdated }
func isCurrent(m Machine) bool  { return !m.Outdated }
func isStaying(m Machine) bool  { return !m.Deleting }
func hasJoined(m Machine) bool  { return m.Node != "" }
func isJoining(m Machine) bool  { return m.Node == "" && !m.Queued }
func isQueued(m Machine) bool   { return m.Queued }
func isLetIn(m Machine) bool    { return !m.Queued }
func isWanted(m Machine) bool   { return !m.Deleting && !m.Outdated && !m.Failed }

// isHealthy reports whether a Machine can serve the cluster by itself.
func (s State) isHealthy(m Machine) bool {
	if !m.Stacked {
		return m.Serving
	}
	member, ok := s.MemberOf(m)
	return m.Serving && ok && member.Healthy
}

func (s State) isUnhealthy(m Machine) bool { return !s.isHealthy(m) }
