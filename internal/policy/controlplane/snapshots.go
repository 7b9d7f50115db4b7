package controlplane

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/rotation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/status"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// snapshots is the decision about a control plane's snapshots.
type snapshots struct {
	maintain.SnapshotDecision
	// startWithRecord first notes etcd's revision, so that a later manager can tell an emptied etcd from the one in this snapshot.
	// start is its fallback, because a record that cannot be written is no reason to go without a backup.
	startWithRecord, start policy.Step
	cancel                 policy.Object
	last                   cpv1.SnapshotStatus
}

// decideSnapshots takes the step for the Machines, since a snapshot follows each change of them.
func decideSnapshots(a *assess.Assessment, machines plan.Step) snapshots {
	s := snapshots{last: a.LastSnapshot()}
	if a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.Schedule == "" {
		s.cancel = policy.Keep(policy.CancelSnapshot{})
		return s
	}
	start, state := snapshotFacts(a, s.last)
	state.NotBefore = snapshotNotBefore(a, machines.IsAtRest() && s.last.MachinesHash != start.MachinesHash)
	switch {
	case plan.IsGate(machines.Reason):
		// Either would be old by the time that an upgrade may begin.
		start.Version, s.last.Version = "", ""
	case a.State.Gate != nil && !machines.Acts() && machines.Reason != cpv1.WaitingForSnapshotReason:
		start.Version = ""
	case lacksUpgradeSnapshot(a):
		// A repair or a scale-up is not held, and brings a Machine of the new version too.
		state.NotBefore = a.Now
	}
	s.SnapshotDecision = maintain.NextSnapshot(state)
	if state.Waiting || state.NoSource {
		s.Recheck = policy.Soonest(s.Recheck, policy.RecheckPeriod)
	}
	if s.Cancel {
		s.cancel = policy.Keep(policy.CancelSnapshot{})
	}
	if s.Start {
		const message = "Taking a snapshot of etcd, and then pruning"
		start.Needs = a.DataNeeds()
		noted := a.Record
		noted.EtcdRevision = start.History.Revision
		s.startWithRecord, s.start = policy.Do(message, append(desired.WriteRecord(a, noted).Writes, start)...), policy.Do(message, start)
	}
	return s
}

// restingSnapshots also ends one that is under way, whose pruning could take the snapshot that is to be restored.
func restingSnapshots(a *assess.Assessment, why *reasons.Explanation) snapshots {
	s := snapshots{last: a.LastSnapshot()}
	if a.Snapshot.Running {
		s.cancel = policy.Keep(policy.CancelSnapshot{})
	}
	if a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.Schedule != "" {
		s.Explanation = *reasons.Explain(cpv1.WaitingForSnapshotReason, "No snapshot is taken or deleted while Settled has the reason %s.", why.Reason)
	}
	return s
}

// snapshotNotBefore returns a time before which no snapshot is current, whatever the schedule says. It may be zero, or yet to come.
func snapshotNotBefore(a *assess.Assessment, hasNewMachines bool) time.Time {
	// The bundle must name the hosts that an import is to take over.
	if hasNewMachines && len(a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.AgeRecipients) > 0 {
		return a.Now
	}
	asked, _ := time.Parse(time.RFC3339, strings.TrimSpace(a.ControlPlane.Annotations[cpv1.SnapshotAfterAnnotation]))
	// Its bundle has the keys, and the phase that the hosts are in.
	if r := a.Record.Rotation; r.IsOpen() && asked.Before(rotation.SnapshotDue(r)) {
		return rotation.SnapshotDue(r)
	}
	return asked.Truncate(time.Second)
}

func machinesHash(a *assess.Assessment) string {
	var hosts []string
	for _, m := range a.Machines {
		hosts = append(hosts, fmt.Sprint(m.Name, " ", m.Spec.ProviderID, " ", m.State.Deleting))
	}
	slices.Sort(hosts)
	return world.Hash(hosts)
}

// lacksUpgradeSnapshot reports whether a minor upgrade is about to begin, and no snapshot has been taken for it.
func lacksUpgradeSnapshot(a *assess.Assessment) bool {
	if a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.Schedule == "" || !a.State.Initialized || a.State.Etcd.NoRoute || len(a.Machines) == 0 {
		return false
	}
	wanted := a.Generator.Version.Minor
	takenFor, _ := semver.ParseTolerant(a.LastSnapshot().Version)
	return takenFor.Minor != wanted && !slices.ContainsFunc(a.State.Machines, func(m plan.Machine) bool { return m.Version.Minor >= wanted })
}

func (s snapshots) report(cp *cpv1.TrellisControlPlane) {
	cp.Status.Etcd.LastSnapshot = s.last
	if s.Reason == "" {
		conditions.Delete(cp, cpv1.SnapshotCurrentCondition)
	} else {
		condition.Mark(cp, cpv1.SnapshotCurrentCondition, s.Reason == cpv1.SnapshotStoredReason, s.Reason, s.Message)
	}
}

// snapshotFacts returns what a snapshot would be made with, and the facts for deciding on one.
func snapshotFacts(a *assess.Assessment, last cpv1.SnapshotStatus) (policy.StartSnapshot, maintain.Snapshots) {
	spec := a.ControlPlane.Spec.Etcd.Maintenance.Snapshots
	secret := a.Secrets[spec.S3.SecretRef.Name]
	settings, fault := snapshotspec.Parse(spec, secret)
	start := policy.StartSnapshot{
		History: a.History(), Bucket: desired.Bucket(a), Series: desired.Series(a), Recipients: settings.Recipients, Prune: settings.Retention,
		Version: a.ControlPlane.Spec.Version, MachinesHash: machinesHash(a),
		// The schedule, the count and the way to the bucket are left out, since their change is no reason for a snapshot.
		SettingsHash: world.Hash(append([]string{strings.TrimSuffix(spec.S3.Endpoint, "/"), spec.S3.Name}, slices.Sorted(slices.Values(spec.AgeRecipients))...)),
	}
	start.History.Revision = a.SeenRevision()
	start.Input = world.JobInput{Settings: start.SettingsHash + world.Hash(start.Series), Credentials: world.Hash(spec.S3) + world.Hash(ptr.Deref(secret, corev1.Secret{}).Data)}
	if a.Snapshot.Settings == start.Input.Settings {
		start.LastErr = a.Snapshot.Err
	}
	s := maintain.Snapshots{Now: a.Now, Schedule: settings.Schedule, Input: start.Input, Job: a.Snapshot, Fault: fault, Refusal: snapshotRefusal(a, settings, fault)}
	// One from before the hash was kept is taken to fit, if it is encrypted as today's would be.
	fits := last.SettingsHash == start.SettingsHash || last.SettingsHash == "" && strings.HasSuffix(last.Key, ".age") == (len(spec.AgeRecipients) > 0)
	if fits && start.Series.Has(last.Key) {
		s.Last = last.Time.Time
	}
	member, hasMember := maintain.SnapshotSource(ptr.Deref(a.Etcd, probe.Report{}))
	if hasMember {
		start.Target, start.URL = *a.EtcdTarget, member.URL
	}
	s.NoSource = !hasMember || member.ClusterID != start.Series.ClusterID
	// A manager that has just started has yet to reach etcd.
	isConnecting := a.EtcdPending || a.Contact.Watched < status.FirstContactTime || start.Series.ClusterID == 0 && hasMember
	s.Waiting = !a.Record.Initialized || a.Defragmentation.Running || s.NoSource && isConnecting
	return start, s
}

func snapshotRefusal(a *assess.Assessment, settings snapshotspec.Settings, fault error) *reasons.Explanation {
	switch {
	case errors.Is(fault, snapshotspec.ErrEncryptionUnset):
		return reasons.Explain(cpv1.EncryptionUnsetReason, "No snapshot is uploaded, because spec.etcd.maintenance.snapshots is incomplete: %s.", fault)
	case settings.Schedule == nil:
		return reasons.Explain(cpv1.SnapshotFailedReason, "No snapshot can be taken: %s.", fault)
	case a.HasLostData():
		return reasons.Explain(cpv1.EtcdDataLostReason, "No snapshot is taken or deleted, because etcd has lost its data. See the EtcdClusterHealthy condition.")
	}
	return nil
}
