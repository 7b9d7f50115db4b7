package plan

import (
	"fmt"
	"slices"
	"strings"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/quorum"
	"github.com/capi-trellis/trellis/util/reasons"
)

// rules are in order of urgency, and all need quorum. A rule that waits does not keep a later one from acting.
var rules = []func(State) Step{dropDead, tidy, promote, restartBroken, grow, replaceGoing, shrink, roll, awaitHealth}

// Next returns the first step that acts, or else the first reason to wait.
func Next(s State) Step {
	switch size := s.leastSize(); {
	case s.BlocksAll != nil:
		return Step{Do: Wait, Explanation: *s.BlocksAll}
	case s.Size < size:
		return resize(size)
	case !s.Quorum:
		return withoutQuorum(s)
	case len(s.Strangers) > 0:
		return wait(cpv1.ForeignMembersReason, "etcd has members that are not this object's: %s. Remove them with etcdctl.", strings.Join(s.Strangers, ", "))
	}
	return quorum.First(rules, func(rule func(State) Step) Step { return rule(s) })
}

// leastSize gives every member a Pod. While the members are not known, any volume may be one's.
func (s State) leastSize() int {
	size := 1
	for _, slot := range s.where(func(slot Slot) bool { return slot.Member != 0 || !s.Quorum && slot.Volume == HasVolume }) {
		size = slot.Index + 1
	}
	return size
}

func withoutQuorum(s State) Step {
	switch mayHaveData := s.where(func(slot Slot) bool { return !slot.Empty && (slot.Index < s.Size || slot.Volume != NoVolume) }); {
	case len(mayHaveData) > 0:
	case s.HadData:
		return wait(cpv1.DataLostReason,
			"Every volume is empty, and Trellis starts no empty etcd in the place of one that has served. Run trellis recover to restore a snapshot. "+
				"If no control plane uses it, create it anew, with spec.restore and without the annotation trellis.cluster.x-k8s.io/record.")
	case s.Restore:
		return act(Found, s.Slots[0], cpv1.RestoringReason, "Restoring the snapshot in Pod %s")
	default:
		return act(Found, s.Slots[0], cpv1.AddingEtcdMemberReason, "Starting the first member in Pod %s")
	}
	// A ready Pod shows that there is a quorum, and that it is the manager that is cut off.
	if s.has(func(slot Slot) bool { return slot.Pod.Ready && !slot.Pod.Terminating }) {
		return wait(cpv1.EtcdUnknownReason,
			"Pods are ready, but no member serves the manager. If that lasts, check that NetworkPolicies and the mesh let it reach port 2379.")
	}
	if step := restartBroken(s); step.Acts() {
		return step
	}
	if !s.HadData {
		return s.awaitPod(s.Slots[0])
	}
	return wait(cpv1.EtcdNoQuorumReason, "No member can serve a read. Bring a majority of the Pods up with their volumes, or run trellis recover.%s", s.meshHint())
}

// dropDead removes a member that can never serve again, or a learner that is not wanted.
func dropDead(s State) Step {
	for _, slot := range s.where(func(slot Slot) bool { return slot.Member != 0 }) {
		switch dead := slot.Empty || !slot.Answers && slot.isGoing(); {
		case dead && s.canRemove(slot):
			return act(Remove, slot, cpv1.RemovingEtcdMemberReason, "Removing member %s, which has no data")
		case slot.Learner && (slot.Index >= s.Replicas || slot.isGoing()):
			return s.giveUp(slot)
		}
	}
	return Step{}
}

// tidy clears away what is left of a member. Only here is a volume deleted.
func tidy(s State) Step {
	if wanted := max(s.Replicas, s.leastSize()); s.Size > wanted {
		return resize(wanted)
	}
	for _, slot := range s.where(func(slot Slot) bool { return slot.Member == 0 }) {
		switch {
		case slot.Volume == Lost, slot.Volume == HasVolume && (slot.Retired || slot.Index >= s.Size):
			return act(DeleteVolume, slot, cpv1.RemovingEtcdMemberReason, "Deleting the volume of %s, which is no member")
		case slot.Volume == Going && slot.Pod.Scheduled && !slot.Pod.Terminating:
			return act(DeletePod, slot, cpv1.RemovingEtcdMemberReason, "Deleting Pod %s, so that it lets go of its volume")
		}
	}
	return Step{}
}

func promote(s State) Step {
	switch learners := s.where(func(slot Slot) bool { return slot.Learner }); {
	case len(learners) == 0:
		return Step{}
	case learners[0].Answers && !learners[0].Pod.Terminating:
		return act(Promote, learners[0], cpv1.AddingEtcdMemberReason, "Promoting learner %s once it has caught up")
	default:
		return s.awaitPod(learners[0])
	}
}

// restartBroken gives a Pod that serves nobody the new settings, which may be what mends it.
func restartBroken(s State) Step {
	if s.has(func(slot Slot) bool { return slot.Pod.Terminating && slot.Pod.Scheduled && slot.Answers }) {
		return Step{}
	}
	for _, slot := range s.Slots {
		// The manager may be wrong about it, so the others must have quorum if any is known.
		spare := !s.Quorum || !slot.votes() || quorum.Voters{All: s.voters(), Dependable: s.othersServing(slot)}.HaveQuorum()
		if pod := slot.Pod; pod.Outdated && !pod.Terminating && !pod.Ready && !slot.Answers && slot.Volume != Going && spare {
			return act(DeletePod, slot, cpv1.RestartingEtcdMemberReason, "Restarting Pod %s, which is out of date and does not serve")
		}
	}
	return Step{}
}

// grow adds one learner at a time, and only to a cluster whose voters all serve.
func grow(s State) Step {
	vacant := s.where(func(slot Slot) bool { return slot.Index < s.Replicas && slot.Member == 0 })
	if len(vacant) == 0 {
		return Step{}
	}
	// A new Pod must not get the volume of a member that was.
	if s.Size < s.Replicas && !s.has(func(slot Slot) bool { return slot.Index >= s.Size && slot.Volume != NoVolume }) {
		return resize(s.Replicas)
	}
	if s.has(func(slot Slot) bool { return slot.Member != 0 && !slot.serves() }) {
		return Step{}
	}
	for _, slot := range vacant {
		if slot.Empty && !slot.Refused && !slot.Isolated && slot.Volume == HasVolume && !slot.Pod.Terminating {
			return act(Join, slot, cpv1.AddingEtcdMemberReason, "Adding %s as a learner")
		}
	}
	return s.awaitPod(vacant[0])
}

// replaceGoing moves the members off deleted volumes one at a time, so that deleting them all loses nothing.
func replaceGoing(s State) Step {
	for _, slot := range s.where(func(slot Slot) bool { return slot.votes() && slot.isGoing() }) {
		switch {
		case s.voters() == 1 && s.Replicas == 1:
			return wait(cpv1.QuorumAtRiskReason,
				"The volume of the only member, %s, has been deleted and goes when its Pod does. Set spec.replicas to 3 to save the data.", slot.Name)
		case s.isComplete() && s.canRemove(slot):
			return s.giveUp(slot)
		}
	}
	return Step{}
}

func shrink(s State) Step {
	spare := s.where(func(slot Slot) bool { return slot.Index >= s.Replicas && slot.votes() })
	if len(spare) == 0 || !s.isComplete() {
		return Step{}
	}
	// One that does not serve goes first, and otherwise the last.
	slot := spare[len(spare)-1]
	if i := slices.IndexFunc(spare, func(slot Slot) bool { return !slot.serves() }); i >= 0 {
		slot = spare[i]
	}
	if slot.serves() && s.othersServing(slot) < s.voters()-1 || !s.canRemove(slot) {
		return wait(cpv1.QuorumAtRiskReason, "Member %s stays until the others serve.", slot.Name)
	}
	return s.giveUp(slot)
}

// giveUp marks the volume before the member goes, so that no crash in between can leave
// a removed member's data for a new Pod to start on. Until then, quorum may need that data.
func (s State) giveUp(slot Slot) Step {
	switch {
	case slot.Leader:
		return s.moveLeader(slot)
	case slot.Volume == HasVolume && !slot.Retired:
		return act(MarkVolume, slot, cpv1.RemovingEtcdMemberReason, "Marking the volume of member %s, which is to go")
	default:
		return act(Remove, slot, cpv1.RemovingEtcdMemberReason, "Removing member %s")
	}
}

// roll restarts one member at a time, the leader last. An etcd of one is down meanwhile.
func roll(s State) Step {
	if !s.isComplete() || s.voters() != s.Replicas || s.has(func(slot Slot) bool { return slot.Member != 0 && (!slot.serves() || slot.isGoing()) }) {
		return Step{}
	}
	outdated := s.where(func(slot Slot) bool { return slot.votes() && slot.Pod.Outdated })
	for _, slot := range slices.Backward(outdated) {
		if !slot.Leader || s.Replicas == 1 {
			return act(DeletePod, slot, cpv1.RestartingEtcdMemberReason, "Restarting Pod %s, which is out of date")
		}
	}
	if len(outdated) > 0 {
		return s.moveLeader(outdated[0])
	}
	return Step{}
}

// moveLeader prefers a member that is staying.
func (s State) moveLeader(from Slot) Step {
	heirs := s.where(func(slot Slot) bool { return slot.serves() && slot.Index != from.Index })
	if len(heirs) == 0 {
		return wait(cpv1.QuorumAtRiskReason, "Member %s leads, and stays until another serves.", from.Name)
	}
	staying := slices.IndexFunc(heirs, func(slot Slot) bool { return !slot.isGoing() })
	return act(MoveLeader, heirs[max(staying, 0)], cpv1.MovingEtcdLeaderReason, "Moving leadership to member %s")
}

func awaitHealth(s State) Step {
	for _, slot := range s.where(func(slot Slot) bool { return slot.Member != 0 && !slot.serves() }) {
		return s.awaitPod(slot)
	}
	if s.Alarm != nil {
		return Step{Do: Wait, Explanation: *s.Alarm}
	}
	return Step{}
}

func resize(size int) Step {
	return Step{Do: Resize, Size: size, Explanation: reasons.Explanation{Reason: cpv1.ResizingReason, Message: fmt.Sprintf("Setting the number of Pods to %d", size)}}
}

func act(do Action, slot Slot, reason, format string) Step {
	return Step{Do: do, Slot: slot.Index, Explanation: reasons.Explanation{Reason: reason, Message: fmt.Sprintf(format, slot.Name)}}
}

func wait(reason, format string, args ...any) Step {
	return Step{Do: Wait, Explanation: reasons.Explanation{Reason: reason, Message: fmt.Sprintf(format, args...)}}
}

const meshRemedy = "etcd checks a peer's source address, which a sidecar changes: set spec.mesh.profile, or add that address to spec.mesh.extraIPAddresses."

// awaitPod says what a slot that does not serve is waiting for.
func (s State) awaitPod(slot Slot) Step {
	switch pod := slot.Pod; {
	case slot.Empty && slot.Refused && s.meshHint() != "":
		return wait(cpv1.PeerRefusedReason, "The members refuse Pod %s as a peer.%s", slot.Name, s.meshHint())
	case slot.Empty && slot.Refused:
		return wait(cpv1.WaitingForPodsReason,
			"The members do not accept Pod %s as a peer yet. Its name may be slow to reach DNS. If that lasts, %s", slot.Name, meshRemedy)
	case slot.Empty && slot.Isolated:
		return wait(cpv1.WaitingForPodsReason,
			"Pod %s does not reach the members yet. If that lasts, check DNS, its sidecar, and that NetworkPolicies allow port 2380.", slot.Name)
	case !pod.Exists:
		return wait(cpv1.WaitingForPodsReason, "Waiting for Pod %s to be created. If that lasts, read the StatefulSet's events.", slot.Name)
	case pod.Terminating:
		return wait(cpv1.WaitingForPodsReason, "Waiting for Pod %s to stop. If its node is gone, delete the Node.", slot.Name)
	case pod.Trouble != "":
		return wait(cpv1.WaitingForPodsReason,
			"Pod %s does not run: %s. If its volume is broken or out of reach, delete its PersistentVolumeClaim and Trellis replaces the member.", slot.Name, pod.Trouble)
	default:
		return wait(cpv1.WaitingForPodsReason, "Waiting for Pod %s to serve. If that lasts, read its log.%s", slot.Name, s.meshHint())
	}
}

func (s State) meshHint() string {
	for _, slot := range s.where(func(slot Slot) bool { return slot.Pod.Sidecar != "" }) {
		return " Pod " + slot.Name + " has the container " + slot.Pod.Sidecar + ". " + meshRemedy
	}
	return ""
}
