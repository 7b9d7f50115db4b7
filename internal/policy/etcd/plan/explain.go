package plan

import (
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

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
