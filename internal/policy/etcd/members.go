package etcd

import (
	"net"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/policy/etcd/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// chooseReport sets report. The target is nil while there is nothing to probe, and isProbed false while the first report is on its way.
func (f *facts) chooseReport() (target *probe.Target, isProbed bool) {
	if f.identity.IsZero() || f.size() == 0 || f.hasOldMembers() {
		return nil, true
	}
	target = &probe.Target{CA: f.ca, Client: f.identity, ListMembers: true}
	for slot := range f.size() {
		target.Endpoints = append(target.Endpoints, f.ClientURL(slot))
	}
	// A report from before a change of size or certificates will do until a step is confirmed.
	f.report = ptr.Deref(f.seen.Probe.Report, probe.Report{})
	return target, f.seen.Probe.Report != nil
}

// needs asks for a live probe, and then for the state of each Pod that runs and has no member that answers.
func (f *facts) needs(target *probe.Target, isProbed bool) (needs world.Reads) {
	if f.seen.Live && !isProbed {
		return world.Reads{Etcd: target}
	}
	for slot := range f.slots {
		state := f.endpoint(slot).State
		if target != nil && f.seen.Launchers == nil && state != probe.Healthy && state != probe.Learner && f.slots[slot].isRunning() {
			needs.Launchers = append(needs.Launchers, f.launcher(slot))
		}
	}
	return needs
}

func (f *facts) launcher(slot int) world.Launcher {
	pod := f.slots[slot].pod
	l := world.Launcher{Slot: slot, Pod: pod.Name, Address: net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(desired.ClientPort)), Host: f.Host(slot), CA: f.ca, Client: f.identity}
	for peer := range f.slots {
		if f.endpoint(peer).State == probe.Healthy {
			l.Peers = append(l.Peers, f.PeerURL(peer))
		}
	}
	return l
}

// changeMembers lists the writes of the planner's step, or says why a restore cannot start.
func (f *facts) changeMembers(state plan.State, next plan.Step) (policy.Step, *reasons.Explanation) {
	var writes []policy.Write
	slot, member := f.slots[next.Slot], state.Slots[next.Slot].Member
	start := func(token string) policy.StartMember {
		return policy.StartMember{Launcher: f.launcher(next.Slot), Order: protocol.Order{Members: f.membersWith(state, next.Slot), Token: token}}
	}
	switch next.Do {
	case plan.None, plan.Wait:
		return policy.Step{}, nil
	case plan.Resize:
		writes = append(writes, f.keepSet(next.Size))
	case plan.Found:
		// A token of its own gives it a cluster ID that no other etcd has had.
		first := start(f.seen.Token())
		if state.Restore {
			return f.restore(next, first)
		}
		writes = append(writes, first)
	case plan.Join:
		writes = append(writes, policy.AddLearner{PeerURL: f.PeerURL(next.Slot)}, start(""))
	case plan.Promote:
		writes = append(writes, policy.Promote{Member: member})
	case plan.MoveLeader:
		writes = append(writes, policy.MoveLeader{To: member})
	case plan.MarkVolume:
		writes = append(writes, policy.Change(slot.volume, func(v *corev1.PersistentVolumeClaim) {
			metav1.SetMetaDataAnnotation(&v.ObjectMeta, retiredAnnotation, "")
		}))
	case plan.Remove:
		writes = append(writes, policy.RemoveMember{Member: member})
	case plan.DeletePod:
		writes = append(writes, policy.Delete{Object: slot.pod})
	case plan.DeleteVolume:
		writes = append(writes, policy.Delete{Object: slot.volume})
	}
	return announced(next, writes...), nil
}

func announced(next plan.Step, writes ...policy.Write) policy.Step {
	return policy.Step{Explanation: next.Explanation, Writes: append(writes, policy.Announce{Explanation: next.Explanation})}
}

// membersWith returns etcd's --initial-cluster for a slot that is to start.
func (f *facts) membersWith(s plan.State, starting int) string {
	var members []string
	for _, slot := range s.Slots {
		if slot.Member != 0 || slot.Index == starting {
			members = append(members, slot.Name+"="+f.PeerURL(slot.Index))
		}
	}
	return strings.Join(members, ",")
}
