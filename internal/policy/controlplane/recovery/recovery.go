// Package recovery brings a cluster back on its own data, and moves that data into another kind of etcd. The two share their stages.
package recovery

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/rotation"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// The kinds of operation, as the record has them.
const (
	recoveryKind  = "Recovery"
	migrationKind = "Migration"
)

// pollPeriod is for the waits during an outage that no event ends.
const pollPeriod = 2 * time.Second

// Recovery carries out a TrellisRecovery, and replaces the last Machines of an etcd that is whole.
func Recovery() operation.Operation {
	return operation.Operation{Kind: recoveryKind, Reason: cpv1.RecoveringReason, Start: startRecovery, Interrupts: true, Stages: stages()}
}

// Migration moves a cluster's data to the etcd that its spec names.
func Migration() operation.Operation {
	return operation.Operation{Kind: migrationKind, Reason: cpv1.MigratingReason, Start: startMigration, Stages: stages()}
}

func stages() []operation.Stage {
	when := func(test func(record.Recovery) bool) func(record.Operation) bool {
		return func(o record.Operation) bool { return o.Recovery.Aborted == "" && test(o.Recovery) }
	}
	always, fences := when(func(record.Recovery) bool { return true }), when(func(r record.Recovery) bool { return r.Fences })
	return []operation.Stage{
		{
			Name: record.FreezeStage, Alone: true, Applies: when(func(r record.Recovery) bool { return r.To != nil }),
			Needs: needsSource, Rules: []operation.Rule{freeze}, Done: awaitFrozenCopy, Leave: leaveFreeze,
		},
		{
			Name: record.RestoreStage, Alone: true, Applies: when(func(r record.Recovery) bool { return r.Restorer == record.ByHosted || r.Restorer == record.ByUser }),
			Needs: needsBothEtcds, Rules: []operation.Rule{thawCopy}, Done: awaitRestore, Leave: leaveRestore,
		},
		{
			Name: record.ThawStage, Alone: true, Applies: func(o record.Operation) bool { return o.Recovery.To != nil && o.Recovery.Aborted != "" },
			Needs: needsSource, Rules: []operation.Rule{thawSource}, Done: awaitThaw,
		},
		{Name: record.FenceStage, Alone: true, Applies: fences, Enter: enterFence, Rules: []operation.Rule{fence}, Done: awaitFence, Leave: leaveFence},
		{Name: record.SeedStage, Alone: true, Applies: fences, Needs: needsForSeed, Rules: []operation.Rule{generateEtcdCA, discardSeed, createSeed}, Done: awaitSeed},
		{Name: record.MendStage, Alone: true, Applies: always, Needs: needsRestored, Rules: []operation.Rule{mend, rotation.AlignClusterInfo}, Done: awaitMend, Leave: leaveMend},
		{Name: record.GrowStage, Applies: always},
	}
}

// waiting says what the open operation waits for.
func waiting(a *assess.Assessment, format string, args ...any) *reasons.Explanation {
	reason := cpv1.RecoveringReason
	if a.Record.Operation.Kind == migrationKind {
		reason = cpv1.MigratingReason
	}
	return reasons.Explain(reason, format, args...).Recheck(pollPeriod)
}

func warning(why *reasons.Explanation) policy.Write {
	return policy.Announce{Explanation: *why, IsWarning: true}
}

// accept makes an etcd the cluster's. Its snapshots are a series of their own, which prunes none from before.
func accept(a *assess.Assessment, r *record.Record, clusterID uint64) {
	r.EtcdClusterID, r.EtcdRevision, r.EtcdDataLost, r.EtcdEpoch = clusterID, 0, false, a.NextEpoch()
}

// seedBlocker says why no seed could be made, or returns nil.
func seedBlocker(a *assess.Assessment) *reasons.Explanation {
	return cmp.Or(a.State.BlocksAll, a.State.BlocksMachines, a.TemplateProblem())
}

// keepFileKey stores what opens the snapshot, so that the restore outlasts the manager and the user's identity.
func keepFileKey(a *assess.Assessment, _ *record.Record) []policy.Write {
	missing := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: a.Cluster.Namespace, Name: names.Recovery(a.Cluster.Name)}, Type: clusterv1.ClusterSecretType}
	if s := a.Recovery.Secret; s != nil && !isOurs(a, s) {
		return []policy.Write{policy.Fail{Err: policy.Taken("Secret", s.Name)}}
	}
	edit := policy.Change(cmp.Or(a.Recovery.Secret, missing), func(s *corev1.Secret) { desired.Mark(a.ControlPlane, a.Cluster.Name).Put(s) })
	edit.Intent = a.Recovery.Ready.SHA256
	return []policy.Write{policy.StoreSecret{Edit: edit, Data: func() (certificates.SecretData, error) {
		return certificates.SecretData{world.FileKeyKey: a.Recovery.Ready.FileKey}, nil
	}}}
}

func isOurs(a *assess.Assessment, s *corev1.Secret) bool {
	return owned.Is(s, a.ControlPlane, owned.Label, desired.Labels(a.ControlPlane, a.Cluster.Name)[owned.Label])
}

// Tidy removes the keys that no recovery needs any more: an identity that belongs to its request, and the snapshot's own.
func Tidy(a *assess.Assessment) policy.Step {
	var writes []policy.Write
	for _, request := range a.Recovery.Requests {
		s := a.Recovery.Identities[request.Spec.IdentitySecretRef.Name]
		if s != nil && !isPending(a, request) && slices.ContainsFunc(s.OwnerReferences, func(ref metav1.OwnerReference) bool { return ref.UID == request.UID }) {
			writes = append(writes, policy.Delete{Object: s})
		}
	}
	if s := a.Recovery.Secret; s != nil && isOurs(a, s) && !a.IsRecovering() {
		writes = append(writes, policy.Delete{Object: s})
	}
	if a.Recovery.Job.Settings != "" && !a.IsRecovering() {
		writes = append(writes, policy.ForgetRecoveryJob{})
	}
	return policy.Do("Removing the keys of a recovery that needs them no more", writes...)
}
