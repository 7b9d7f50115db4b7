package etcd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/policy/etcd/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

// facts is a world, and what follows from it. Its TrellisEtcd is a copy, whose status is filled in on the way.
type facts struct {
	desired.Etcd
	seen world.Etcd
	// user is the control plane that it serves, or nil, and recorded what that remembers of this etcd from any earlier TrellisEtcd.
	user     *cpv1.TrellisControlPlane
	recorded record.Record
	// userHasRun means that this control plane has been initialised.
	userHasRun bool
	// order is nil unless its record has this etcd restore a snapshot now.
	order *order
	slots [plan.Slots]slotFacts
	// ca and identity are what the members have. They are zero until there are any.
	ca, identity pki.Material
	// isRenewing means that their Secret is about to change.
	isRenewing bool
	report     probe.Report
	// hold stops every change of members, if it is set.
	hold *reasons.Explanation
}

func factsOf(w world.Etcd) *facts {
	f := &facts{Etcd: desired.Etcd{TrellisEtcd: w.Object.DeepCopy()}, seen: w}
	f.recall()
	f.chooseUser()
	f.chooseGeneration()
	for slot := range f.slots {
		if i := slices.IndexFunc(w.Pods, func(pod corev1.Pod) bool { return pod.Name == names.EtcdMember(f.Name, slot) }); i >= 0 {
			f.slots[slot].pod = &w.Pods[i]
		}
		if i := slices.IndexFunc(w.Volumes, func(v corev1.PersistentVolumeClaim) bool { return v.Name == f.VolumeName(slot) }); i >= 0 {
			f.slots[slot].volume = &w.Volumes[i]
		}
		if state, answered := w.Launchers[slot]; answered {
			f.slots[slot].launcher = &state
		}
	}
	return f
}

// slotFacts has nil for what is missing.
type slotFacts struct {
	pod      *corev1.Pod
	volume   *corev1.PersistentVolumeClaim
	launcher *protocol.State
}

func (s slotFacts) isRunning() bool {
	return s.pod != nil && s.pod.Status.PodIP != "" && slices.ContainsFunc(s.pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.Name == desired.Container && c.State.Running != nil
	})
}

func (f *facts) size() int { return min(int(ptr.Deref(f.seen.Set.Spec.Replicas, 0)), plan.Slots) }

func (f *facts) endpoint(slot int) probe.Endpoint {
	if i := slices.IndexFunc(f.report.Endpoints, func(e probe.Endpoint) bool { return e.URL == f.ClientURL(slot) }); i >= 0 {
		return f.report.Endpoints[i]
	}
	return probe.Endpoint{State: probe.Unreachable}
}

// isRestoring is true until etcd has been seen to serve.
func (f *facts) isRestoring() bool {
	return f.Status.ClusterID == "" && (f.order != nil || f.Spec.Restore.Key != "" && f.Status.VolumeGeneration == 0)
}

func (f *facts) state() plan.State {
	s := plan.State{
		Replicas: int(f.Spec.Replicas), Size: f.size(), Quorum: len(f.report.Members) > 0,
		HadData: f.Status.ClusterID != "" || f.userHasRun && !f.isRestoring(), Restore: f.isRestoring(),
	}
	for i := range s.Slots {
		s.Slots[i] = f.slot(i)
	}
	for _, m := range f.report.Members {
		i := slices.IndexFunc(s.Slots[:], func(slot plan.Slot) bool {
			return slot.Member == 0 && slices.Equal(m.PeerHosts, []string{f.Host(slot.Index)})
		})
		if i < 0 {
			s.Strangers = append(s.Strangers, fmt.Sprintf("%x", m.ID))
			continue
		}
		slot, seen := &s.Slots[i], f.endpoint(i)
		slot.Member, slot.Learner = m.ID, m.IsLearner
		slot.Answers = seen.MemberID == m.ID && (seen.State == probe.Healthy || seen.State == probe.Learner && m.IsLearner)
		slot.Leader = slot.Answers && seen.LeaderID == m.ID
	}
	switch alarms := f.report.Alarms(); {
	case slices.Contains(alarms, probe.Corrupt):
		s.BlocksAll = reasons.Explain(cpv1.EtcdAlarmReason, "etcd has raised CORRUPT. Remove the damaged member with etcdctl and disarm the alarm, or restore a snapshot.")
	case len(alarms) > 0:
		s.Alarm = reasons.Explain(cpv1.EtcdAlarmReason,
			"etcd has raised NOSPACE. Its control plane's defragmentation clears that, unless the data itself is too large: then raise spec.storage.size.")
	}
	s.BlocksAll = cmp.Or(f.hold, f.otherCluster(), s.BlocksAll)
	return s
}

// otherCluster catches a volume that has come from elsewhere.
func (f *facts) otherCluster() *reasons.Explanation {
	want := f.Status.ClusterID
	for i, e := range f.report.Endpoints {
		if e.ClusterID == 0 {
			continue
		}
		id := strconv.FormatUint(e.ClusterID, 16)
		want = cmp.Or(want, id)
		if id != want {
			return reasons.Explain(cpv1.EtcdClusterChangedReason,
				"Pod %s belongs to etcd cluster %s, and not to %s. Delete the claim and the Pod that have the wrong data.", names.EtcdMember(f.Name, i), id, want)
		}
	}
	return nil
}

func (f *facts) slot(i int) plan.Slot {
	found, slot := f.slots[i], plan.Slot{Index: i, Name: names.EtcdMember(f.Name, i)}
	switch v := found.volume; {
	case v == nil:
	case !v.DeletionTimestamp.IsZero():
		slot.Volume = plan.Going
	case v.Status.Phase == corev1.ClaimLost:
		slot.Volume = plan.Lost
	default:
		slot.Volume, slot.Retired = plan.HasVolume, metav1.HasAnnotation(v.ObjectMeta, retiredAnnotation)
	}
	if l := found.launcher; l != nil && !l.Busy {
		slot.Empty, slot.Refused, slot.Isolated = true, l.Peers == protocol.PeersRefuse, l.Peers == protocol.PeersUnreachable
	}
	if pod, set := found.pod, f.seen.Set; pod != nil {
		revision := set.Status.UpdateRevision
		slot.Pod = plan.Pod{
			Exists: true, Scheduled: pod.Spec.NodeName != "", Terminating: !pod.DeletionTimestamp.IsZero(), Trouble: troubleOf(pod), Sidecar: sidecarOf(pod),
			Ready:    slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue }),
			Outdated: f.isSetCurrent() && pod.Labels[appsv1.ControllerRevisionHashLabelKey] != revision,
		}
	}
	return slot
}

// isSetCurrent reports whether the StatefulSet's controller has seen its latest template.
func (f *facts) isSetCurrent() bool {
	return f.seen.Set.Status.UpdateRevision != "" && f.seen.Set.Status.ObservedGeneration == f.seen.Set.Generation
}

func troubleOf(pod *corev1.Pod) string {
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return "it cannot be scheduled; see its events, its volume and spec.antiAffinity"
		}
	}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := c.State.Waiting; waiting != nil && (strings.Contains(waiting.Reason, "Err") || strings.Contains(waiting.Reason, "BackOff")) {
			return "its container " + c.Name + " is in " + waiting.Reason
		}
	}
	return ""
}

// sidecarOf also finds a native sidecar, which is an init container that keeps running.
func sidecarOf(pod *corev1.Pod) string {
	for i, c := range slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers) {
		if c.Name != desired.Container && (i < len(pod.Spec.Containers) || c.RestartPolicy != nil) {
			return c.Name
		}
	}
	return ""
}
