package hosted

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/outcome"
)

const (
	// No event tells of a launcher that has come up, or a learner that has caught up.
	afterAct  = 500 * time.Millisecond
	afterWait = 2 * time.Second
)

func (r *reconciler) report(ctx context.Context, before *cpv1.TrellisEtcd, f *facts, step plan.Step, err error) (ctrl.Result, error) {
	if watcher := r.etcd.Get(client.ObjectKeyFromObject(f)); watcher != nil {
		watcher.SetEager(step.Do != plan.None)
	}
	var out outcome.Outcome
	reason, message := out.Add(err)
	if !f.probed {
		// The status stays as the manager before left it. The first report brings another pass.
		return out.Result()
	}
	e, state := f.TrellisEtcd, f.state()
	e.Status.ObservedGeneration = e.Generation
	f.describeMembers(state)
	out.Mark(e, cpv1.EndpointAvailableCondition, f.exposure)
	switch exposed := conditions.Get(e, cpv1.EndpointAvailableCondition); {
	case reason != "":
	case step.Do != plan.None:
		reason, message = step.Reason, step.Message
	case !f.isSetCurrent() || (before.Status.ObservedGeneration != e.Generation || !conditions.IsTrue(before, cpv1.SettledCondition)) && r.isSetBehind(ctx, f):
		reason, message = cpv1.WaitingForPodsReason, "Waiting for the StatefulSet's controller."
	case f.exposure != nil && exposed != nil:
		reason, message = exposed.Reason, exposed.Message
	}
	condition.Mark(e, cpv1.SettledCondition, reason == "", cmp.Or(reason, cpv1.SettledReason), message)
	if e.DeletionTimestamp.IsZero() {
		condition.Mark(e, clusterv1.DeletingCondition, false, clusterv1.NotDeletingReason, "")
	} else {
		condition.Mark(e, clusterv1.DeletingCondition, true, cpv1.InUseReason, fmt.Sprintf("etcd stays until TrellisControlPlane %s is gone.", e.Status.ControlPlane))
	}
	storeErr := condition.Store(ctx, r.client, before, e)
	if out.Add(storeErr); storeErr == nil && step.Acts() && step.Message != conditions.GetMessage(before, cpv1.SettledCondition) && err == nil {
		r.events.Announce(ctx, e, corev1.EventTypeNormal, step.Reason, step.Message)
	}
	if step.Acts() {
		out.ComeBack(afterAct)
	} else if reason != "" {
		out.ComeBack(afterWait)
	}
	return out.Result()
}

// isSetBehind reports whether this pass has changed the StatefulSet, so that its Pods only seem current.
func (r *reconciler) isSetBehind(ctx context.Context, f *facts) bool {
	now := f.set.DeepCopy()
	return r.live.Get(ctx, client.ObjectKeyFromObject(now), now) != nil || now.Generation != f.set.Generation
}

func (f *facts) describeMembers(state plan.State) {
	s, lines, ready := &f.Status, []string{}, int32(0)
	var oldest *semver.Version
	s.Members = nil
	for _, slot := range state.Slots {
		seen := f.endpoint(slot.Index)
		if !slot.Pod.Exists && slot.Member == 0 {
			continue
		}
		member := cpv1.EtcdMemberStatus{Name: slot.Name, Healthy: slot.Answers && !slot.Learner}
		if slot.Pod.Exists {
			member.Address = f.slots[slot.Index].pod.Status.PodIP
		}
		if slot.Member != 0 {
			member.ID, member.Role = strconv.FormatUint(slot.Member, 16), roleOf(slot)
		}
		if member.Healthy {
			ready++
		} else if slot.Member != 0 || !state.Quorum {
			lines = append(lines, "\n* "+seen.Describe("Pod "+slot.Name))
		}
		if version, err := semver.Parse(seen.Version); err == nil && (oldest == nil || version.LT(*oldest)) {
			oldest = &version
		}
		if s.Members = append(s.Members, member); member.Healthy && s.ClusterID == "" && f.otherCluster() == nil {
			s.ClusterID = strconv.FormatUint(seen.ClusterID, 16)
		}
	}
	// A member that is silent may be the one with the oldest.
	if s.ReadyReplicas = &ready; oldest != nil && (len(lines) == 0 || s.Version == "") {
		s.Version = "v" + oldest.String()
	}
	switch alarms := f.report.Alarms(); {
	case ready == 0:
		condition.Mark(f, clusterv1.AvailableCondition, false, cpv1.EtcdNoQuorumReason, "No member serves the manager."+strings.Join(lines, ""))
	case len(alarms) > 0:
		condition.Mark(f, clusterv1.AvailableCondition, false, cpv1.EtcdAlarmReason, "etcd has raised "+strings.Join(alarms, " and ")+".")
	default:
		condition.Mark(f, clusterv1.AvailableCondition, true, clusterv1.AvailableReason, strings.TrimSpace(strings.Join(lines, "")))
	}
}

func roleOf(slot plan.Slot) cpv1.MemberRole {
	switch {
	case slot.Learner:
		return cpv1.LearnerRole
	case slot.Leader:
		return cpv1.LeaderRole
	default:
		return cpv1.FollowerRole
	}
}
