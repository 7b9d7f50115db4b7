package hosted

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
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// facts is one reading of the world. Its TrellisEtcd is a copy, whose status the pass fills in.
type facts struct {
	desired.Etcd
	// userHasRun means that the control plane that it serves has been initialised.
	userHasRun bool
	// user is that control plane, or nil, and recorded what it remembers of this etcd from any earlier TrellisEtcd.
	user     *cpv1.TrellisControlPlane
	recorded record.Record
	// set is empty if there is none.
	set   appsv1.StatefulSet
	slots [plan.Slots]slotFacts
	// ca and identity are what the members have. They are zero until there are any.
	ca, identity pki.Material
	report       etcd.Report
	// probed is false while the first report is on its way.
	probed bool
	// hold is what upkeep found that must stop every step.
	hold *plan.Step
	// exposure is what is wrong with the endpoints.
	exposure error
}

// slotFacts has nil for what is missing.
type slotFacts struct {
	pod      *corev1.Pod
	volume   *corev1.PersistentVolumeClaim
	launcher *launcher.State
}

func (s slotFacts) isRunning() bool {
	return s.pod != nil && s.pod.Status.PodIP != "" && slices.ContainsFunc(s.pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.Name == desired.Container && c.State.Running != nil
	})
}

func (f *facts) size() int { return min(int(ptr.Deref(f.set.Spec.Replicas, 0)), plan.Slots) }

func (f *facts) endpoint(slot int) etcd.Endpoint {
	if i := slices.IndexFunc(f.report.Endpoints, func(e etcd.Endpoint) bool { return e.URL == f.ClientURL(slot) }); i >= 0 {
		return f.report.Endpoints[i]
	}
	return etcd.Endpoint{State: etcd.Unreachable}
}

// isRestoring is true until etcd has been seen to serve.
func (f *facts) isRestoring() bool { return f.Spec.Restore.Key != "" && f.Status.ClusterID == "" }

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
		slot.Answers = seen.MemberID == m.ID && (seen.State == etcd.Healthy || seen.State == etcd.Learner && m.IsLearner)
		slot.Leader = slot.Answers && seen.LeaderID == m.ID
	}
	switch alarms := f.report.Alarms(); {
	case slices.Contains(alarms, etcd.Corrupt):
		s.Hold = new(plan.Waiting(cpv1.EtcdAlarmReason, "etcd has raised CORRUPT. Remove the damaged member with etcdctl and disarm the alarm, or restore a snapshot."))
	case len(alarms) > 0:
		s.Alarm = new(plan.Waiting(cpv1.EtcdAlarmReason,
			"etcd has raised NOSPACE. Its control plane's defragmentation clears that, unless the data itself is too large: then raise spec.storage.size."))
	}
	s.Hold = cmp.Or(f.hold, f.otherCluster(), s.Hold)
	return s
}

// otherCluster catches a volume that has come from elsewhere.
func (f *facts) otherCluster() *plan.Step {
	want := f.Status.ClusterID
	for i, e := range f.report.Endpoints {
		if e.ClusterID == 0 {
			continue
		}
		id := strconv.FormatUint(e.ClusterID, 16)
		if want = cmp.Or(want, id); id != want {
			return new(plan.Waiting(cpv1.EtcdClusterChangedReason,
				"Pod %s belongs to etcd cluster %s, and not to %s. Delete the claim and the Pod that have the wrong data.", names.EtcdMember(f.Name, i), id, want))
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
		slot.Empty, slot.Refused, slot.Isolated = true, l.Peers == launcher.PeersRefuse, l.Peers == launcher.PeersUnreachable
	}
	if pod, set := found.pod, f.set; pod != nil {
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
	return f.set.Status.UpdateRevision != "" && f.set.Status.ObservedGeneration == f.set.Generation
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
