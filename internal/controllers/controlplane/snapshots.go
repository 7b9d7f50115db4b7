package controlplane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/snapshot"
)

const (
	// snapshotsAtOnce bounds the manager's memory and bandwidth when a fleet shares a schedule.
	snapshotsAtOnce = 4
	snapshotRetry   = time.Minute
	defaultKeep     = 24
)

// keepSnapshots writes the last job's outcome into cp's status, and starts the next if it is due. It returns when to come back.
func (r *reconciler) keepSnapshots(a *assess.Assessment, cp *cpv1.TrellisControlPlane) time.Duration {
	key, spec, last := client.ObjectKeyFromObject(cp), cp.Spec.Etcd.Maintenance.Snapshots, &cp.Status.Etcd.LastSnapshot
	if spec.Schedule == "" {
		r.snapshots.Forget(key)
		conditions.Delete(cp, cpv1.SnapshotCurrentCondition)
		return 0
	}
	// Only the last word is written, so that the time of transition stays.
	var reason, message string
	mark := func(why, format string, args ...any) { reason, message = why, fmt.Sprintf(format, args...) }
	defer func() {
		if reason != "" {
			condition.Mark(cp, cpv1.SnapshotCurrentCondition, reason == cpv1.SnapshotStoredReason, reason, message)
		}
	}()
	job := r.snapshots.Latest(key)
	if stored := job.Value; stored.Key != "" {
		*last = cpv1.SnapshotStatus{Key: stored.Key, Time: metav1.NewTime(stored.Time), Bytes: stored.Bytes}
	}
	switch {
	case job.Err != nil:
		mark(cpv1.SnapshotFailedReason, "The last snapshot did not go well: %s.", job.Err)
	case job.Value.Key != "":
		mark(cpv1.SnapshotStoredReason, "")
	case !conditions.Has(cp, cpv1.SnapshotCurrentCondition):
		mark(cpv1.WaitingForSnapshotReason, "Waiting for the first snapshot.")
	}
	schedule, err := snapshot.ParseSchedule(spec.Schedule)
	if err != nil {
		mark(cpv1.SnapshotFailedReason, "spec.etcd.maintenance.snapshots.schedule %s.", err)
		return 0
	}

	series := snapshot.Series{Prefix: spec.S3.Prefix, Namespace: cp.Namespace, Cluster: a.Cluster.Name, UID: a.Cluster.UID, ClusterID: a.Record.EtcdClusterID}
	input, due := snapshotInput(a, series), schedule.Next(last.Time.Time)
	switch {
	case job.Running && job.Input == input, !a.Record.Initialized, series.ClusterID == 0:
		return 0
	case job.Input != "" && job.Input != input:
		// New settings are tried at once.
		due = a.Now
	case job.Err != nil && job.Value.Key == "":
		due = job.Ended.Add(snapshotRetry)
	case !series.Has(last.Key), job.Input == "" && !conditions.IsTrue(cp, cpv1.SnapshotCurrentCondition):
		due = a.Now
	}
	if due.After(a.Now) {
		return due.Sub(a.Now)
	}
	if r.defragments.Latest(key).Running {
		return 0
	}
	take, err := r.snapshotJob(a, series)
	if err == nil {
		r.snapshots.Start(key, input, take)
		return 0
	}
	// A manager that has just started has yet to reach etcd.
	if !errors.Is(err, errNoMember) || !a.EtcdPending && time.Since(r.memory.of(key).since) > firstContactTime {
		mark(cpv1.SnapshotFailedReason, "A snapshot is due, but %s.", err)
	}
	return outcome.Recheck
}

// snapshotInput leaves out the schedule and the count, whose change is no reason for a snapshot.
func snapshotInput(a *assess.Assessment, series snapshot.Series) string {
	spec := a.ControlPlane.Spec.Etcd.Maintenance.Snapshots
	input := apply.Hash(spec.S3) + apply.Hash(spec.AgeRecipients) + apply.Hash(series)
	if secret := a.Secrets[spec.S3.SecretRef.Name]; secret != nil {
		input += secret.ResourceVersion
	}
	return input
}

var errNoMember = errors.New("no member of the cluster's etcd serves the manager; see the EtcdClusterHealthy condition")

func (r *reconciler) snapshotJob(a *assess.Assessment, series snapshot.Series) (func(context.Context) (snapshot.Stored, error), error) {
	spec := a.ControlPlane.Spec.Etcd.Maintenance.Snapshots
	bucket, bucketErr := snapshot.NewBucket(spec.S3.Bucket, a.Secrets[spec.S3.SecretRef.Name])
	recipients, recipientsErr := snapshot.ParseRecipients(spec.AgeRecipients)
	if err := cmp.Or(bucketErr, recipientsErr); err != nil {
		return nil, err
	}
	target, ok := r.etcdTarget(a.Facts)
	if !ok || a.Etcd == nil {
		return nil, errNoMember
	}
	member, ok := maintain.SnapshotSource(*a.Etcd)
	if !ok || member.ClusterID != series.ClusterID {
		return nil, errNoMember
	}
	source := func(ctx context.Context) (io.ReadCloser, error) { return target.Snapshot(ctx, member.URL) }
	return func(ctx context.Context) (snapshot.Stored, error) {
		defer bucket.Close()
		stored, err := bucket.Store(ctx, series, r.Now().Truncate(time.Second), recipients, source)
		if err != nil {
			return stored, err
		}
		if err := bucket.Prune(ctx, series, int(cmp.Or(spec.Keep, defaultKeep)), stored.Key); err != nil {
			return stored, fmt.Errorf("it is stored, but pruning is not done: %w", err)
		}
		return stored, nil
	}, nil
}
