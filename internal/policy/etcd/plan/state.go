// Package plan decides the next step for a TrellisEtcd. It does no I/O.
package plan

import (
	"slices"

	"github.com/capi-trellis/trellis/internal/policy/quorum"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Slots is the most members that there can be.
const Slots = 5

// State is one reading of a TrellisEtcd's world.
type State struct {
	// Replicas is the wanted number of members, and Size the StatefulSet's number of Pods.
	Replicas, Size int
	Slots          [Slots]Slot
	// Quorum means that the membership comes from a linearizable read. Without it, no slot has a Member.
	Quorum bool
	// Strangers are members that belong to no slot.
	Strangers []string
	// HadData means that an empty etcd would take the place of one that has served.
	HadData bool
	// Restore means that the first member is to start from a snapshot.
	Restore bool
	// BlocksAll stops every step. Alarm is reported, but blocks nothing.
	BlocksAll, Alarm *reasons.Explanation
}

// Volume is the state of a slot's claim.
type Volume int

// The states of a claim.
const (
	NoVolume Volume = iota
	HasVolume
	// Going means that it has been deleted, and lasts as long as its Pod.
	Going
	// Lost means that what was behind it is gone.
	Lost
)

// Slot is one of the StatefulSet's ordinals.
type Slot struct {
	Index  int
	Name   string
	Volume Volume
	// Retired means that the claim is marked to go once the slot has no member.
	Retired bool
	Pod     Pod
	// Empty means that the Pod's launcher has no data and waits for an order.
	Empty bool
	// Refused and Isolated mean that the members turn that launcher away, or are out of its reach.
	Refused, Isolated bool

	// Member is zero if the slot has none.
	Member          uint64
	Learner, Leader bool
	// Answers means that the member was reached and, unless it is a learner, served a linearizable read.
	Answers bool
}

// Pod is zero if there is none.
type Pod struct {
	Exists, Scheduled, Terminating, Ready, Outdated bool
	// Trouble is why it does not run, or "".
	Trouble string
	// Sidecar names a container that is not ours, or is "".
	Sidecar string
}

func (s Slot) votes() bool { return s.Member != 0 && !s.Learner }

// serves also needs the kubelet's word, without which no Service leads to it.
func (s Slot) serves() bool { return s.votes() && s.Answers && s.Pod.Ready && !s.Pod.Terminating }

func (s Slot) isGoing() bool { return s.Volume == Going || s.Volume == Lost }

func (s State) where(test func(Slot) bool) []Slot {
	return slices.DeleteFunc(slices.Clone(s.Slots[:]), func(slot Slot) bool { return !test(slot) })
}

func (s State) has(test func(Slot) bool) bool { return slices.ContainsFunc(s.Slots[:], test) }

func (s State) voters() int { return len(s.where(Slot.votes)) }

// othersServing counts the serving voters but one.
func (s State) othersServing(but Slot) int {
	return len(s.where(func(slot Slot) bool { return slot.serves() && slot.Index != but.Index }))
}

// canRemove reports whether the voters that would be left have a serving majority.
func (s State) canRemove(slot Slot) bool {
	return slot.Learner || quorum.Voters{All: s.voters() - 1, Dependable: s.othersServing(slot)}.HaveQuorum()
}

// isComplete reports whether every wanted slot has a voter.
func (s State) isComplete() bool {
	return !s.has(func(slot Slot) bool { return slot.Index < s.Replicas && !slot.votes() })
}

// Action is what a step does.
type Action int

// The actions. All from Resize on change something.
const (
	None Action = iota
	Wait
	Resize
	// Found starts the first member, empty or from a snapshot.
	Found
	// Join adds a learner and starts it.
	Join
	Promote
	MoveLeader
	// MarkVolume notes on a claim that it goes once its member has.
	MarkVolume
	Remove
	DeletePod
	DeleteVolume
)

// Step is the planner's answer.
type Step struct {
	Do Action
	reasons.Explanation
	// Slot is what it acts on: for MoveLeader, the new leader.
	Slot int
	// Size is Resize's.
	Size int
}

// IsNone reports whether there is nothing to do, and nothing to wait for.
func (s Step) IsNone() bool { return s.Do == None }

// Acts reports whether the step changes anything.
func (s Step) Acts() bool { return s.Do > Wait }
