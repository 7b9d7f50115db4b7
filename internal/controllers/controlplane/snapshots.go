package controlplane

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/snapshot"
)

// snapshotLimits bound the manager's memory and bandwidth when a fleet shares a schedule.
var snapshotLimits = jobs.Limits{AtOnce: 8, Deadline: snapshot.Deadline}

// keepSnapshots writes the last job's outcome into cp's status, and starts the next if it is due. It returns when to come back.
func (r *reconciler) keepSnapshots(ctx context.Context, a *assess.Assessment, cp *cpv1.TrellisControlPlane, out *outcome.Outcome) time.Duration {
	key := client.ObjectKeyFromObject(cp)
	if cp.Spec.Etcd.Maintenance.Snapshots.Schedule == "" {
		r.snapshots.Forget(key)
		conditions.Delete(cp, cpv1.SnapshotCurrentCondition)
		return 0
	}
	job := r.snapshots.Latest(key)
	if job.Value.Key != "" {
		cp.Status.Etcd.LastSnapshot = job.Value
	}
	task, state := r.snapshotTask(a, cp)
	state.Job = job.State
	decision := maintain.NextSnapshot(state)
	condition.Mark(cp, cpv1.SnapshotCurrentCondition, decision.Reason == cpv1.SnapshotStoredReason, decision.Reason, decision.Message)
	if decision.Cancel {
		r.snapshots.Forget(key)
	}
	if decision.Start {
		// First, so that a manager that starts later can tell an emptied etcd from the one in this snapshot.
		if next := a.Record; a.OwnsCluster() {
			next.EtcdRevision = task.history.Revision
			if err := r.storeRecord(ctx, a, next); apply.IsStale(err) {
				return apply.StaleRetry
			} else if err != nil {
				out.Add(err)
			}
		}
		if job.Settings == state.Input.Settings {
			task.leftBehind, _ = errors.AsType[*snapshot.LeftBehindError](job.Err)
		}
		r.snapshots.Start(key, state.Input, task.run)
	}
	if state.Waiting || state.NoSource {
		out.ComeBack(outcome.Recheck)
	}
	return decision.Recheck
}

// snapshotTask returns what a snapshot would be made with, and the facts for deciding on one.
func (r *reconciler) snapshotTask(a *assess.Assessment, cp *cpv1.TrellisControlPlane) (snapshotTask, maintain.Snapshots) {
	key, spec := client.ObjectKeyFromObject(cp), cp.Spec.Etcd.Maintenance.Snapshots
	t := snapshotTask{now: r.Now, history: a.History(), series: snapshot.Series{
		Prefix: spec.S3.Prefix, Namespace: cp.Namespace, Cluster: a.Cluster.Name, UID: a.Cluster.UID, ClusterID: a.Record.EtcdClusterID, Epoch: a.Record.EtcdEpoch,
	}}
	t.history.Revision = a.SeenRevision()
	// The schedule, the count and the way to the bucket are left out, since their change is no reason for a snapshot.
	t.settings = apply.Hash(append([]string{strings.TrimSuffix(spec.S3.Endpoint, "/"), spec.S3.Name}, slices.Sorted(slices.Values(spec.AgeRecipients))...))
	s := maintain.Snapshots{Now: a.Now, Input: jobs.Input{Settings: t.settings + apply.Hash(t.series), Credentials: apply.Hash(spec.S3)}}
	secret := a.Secrets[spec.S3.SecretRef.Name]
	if secret != nil {
		s.Input.Credentials += apply.Hash(secret.Data)
	}
	t.Settings, s.Fault = snapshot.NewSettings(spec, secret, r.Addresses)
	switch {
	case errors.Is(s.Fault, snapshot.ErrEncryptionUnset):
		s.Refusal = &plan.Blocker{Reason: cpv1.EncryptionUnsetReason, Message: fmt.Sprintf("No snapshot is uploaded, because spec.etcd.maintenance.snapshots is incomplete: %s.", s.Fault)}
	case t.Schedule == nil:
		s.Refusal = &plan.Blocker{Reason: cpv1.SnapshotFailedReason, Message: fmt.Sprintf("No snapshot can be taken: %s.", s.Fault)}
	case a.HasLostData():
		s.Refusal = &plan.Blocker{Reason: cpv1.EtcdDataLostReason, Message: "No snapshot is taken or deleted, because etcd has lost its data. See the EtcdClusterHealthy condition."}
	}
	s.Schedule = t.Schedule
	// One from before the hash was kept is taken to fit, if it is encrypted as today's would be.
	last := cp.Status.Etcd.LastSnapshot
	if t.series.Has(last.Key) && (last.SettingsHash == t.settings || last.SettingsHash == "" && strings.HasSuffix(last.Key, ".age") == (len(spec.AgeRecipients) > 0)) {
		s.Last = last.Time.Time
	}
	target, ok := r.etcdTarget(a.Facts)
	var member etcd.Endpoint
	if ok && a.Etcd != nil {
		member, _ = maintain.SnapshotSource(*a.Etcd)
	}
	t.target, t.url = target, member.URL
	s.NoSource = member.URL == "" || member.ClusterID != t.series.ClusterID
	// A manager that has just started has yet to reach etcd.
	isConnecting := a.EtcdPending || time.Since(r.memory.of(key).since) < firstContactTime || t.series.ClusterID == 0 && member.URL != ""
	s.Waiting = !a.Record.Initialized || r.defragments.Latest(key).Running || s.NoSource && isConnecting
	return t, s
}

// snapshotTask takes one snapshot, and prunes.
type snapshotTask struct {
	snapshot.Settings
	now      func() time.Time
	settings string
	series   snapshot.Series
	target   etcd.Target
	url      string
	history  etcd.History
	// leftBehind is the last try's unverified object, or nil.
	leftBehind *snapshot.LeftBehindError
}

func (t snapshotTask) run(ctx context.Context) (cpv1.SnapshotStatus, error) {
	defer t.Bucket.Close()
	now := t.now().Truncate(time.Second)
	// Each try would leave another whole snapshot in the bucket.
	if left := t.leftBehind; left != nil && t.Bucket.Remove(ctx, left.Key) != nil && now.Before(t.Schedule.Next(left.Time)) {
		return cpv1.SnapshotStatus{}, left
	}
	// etcd may have been emptied while the job waited for its turn.
	stored, err := t.Bucket.Store(ctx, t.series, now, t.Recipients, func(ctx context.Context) (io.ReadCloser, error) {
		if err := t.target.CheckHistory(ctx, t.url, t.history); err != nil {
			return nil, err
		}
		return t.target.Snapshot(ctx, t.url)
	})
	if err != nil {
		return cpv1.SnapshotStatus{}, err
	}
	status := cpv1.SnapshotStatus{Key: stored.Key, Time: metav1.NewTime(stored.Time), Bytes: stored.Bytes, SettingsHash: t.settings}
	if err := t.Bucket.Prune(ctx, t.series, t.Retention, stored.Key); err != nil {
		return status, fmt.Errorf("it is stored, but pruning is not done: %w", err)
	}
	return status, nil
}
