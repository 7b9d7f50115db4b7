package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/recovery"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// preview chooses a recovery's source, and says what it would delete and lose. The manager checks all of it again.
func (s *session) preview(ctx context.Context, a *assess.Assessment, source *observe.ControlPlane, f recoverFlags, spec *cpv1.TrellisRecoverySpec) (string, error) {
	if annotations.IsPaused(a.Cluster, a.ControlPlane) {
		return "", fmt.Errorf("the Cluster %s or its control plane is paused, so the manager would do nothing; unpause it", a.Cluster.Name)
	}
	if f.keepEtcd || !f.namesSource() && keepsEtcd(a) {
		spec.Source.Type = cpv1.ExistingSource
		return fmt.Sprintf("Cluster %s keeps the data that its etcd holds now.\n"+
			"If that etcd has been restored, it is accepted, and workers that it does not know are replaced.\n"+
			"If it is the recorded one and no API server answers, these Machines are deleted with their hosts, and replaced: %s", a.Cluster.Name, machineNames(a)), nil
	}
	if a.Workload != nil && (!f.rollBack || !f.namesSource()) {
		return "", fmt.Errorf("an API server of Cluster %s answers; to throw away what it has written since a snapshot, give --snapshot KEY and --roll-back", a.Cluster.Name)
	}
	data, err := s.previewData(ctx, a, source, f, spec)
	if err != nil {
		return "", err
	}
	effect := "These Machines are deleted with their hosts, and replaced: " + machineNames(a)
	if a.IsHosted() {
		effect = fmt.Sprintf("TrellisEtcd %s starts over on new volumes, and the old ones are deleted once the cluster has served. No Machine that has a Node in that data is replaced.", a.ControlPlane.Spec.Etcd.Ref.Name)
	}
	return fmt.Sprintf("Cluster %s gets %s\n%s\nWorkers that the data knows stay, and their Pods keep running. Newer workers are replaced, and newer Pods are stopped.", a.Cluster.Name, data, effect), nil
}

// keepsEtcd is true for a user's own etcd, and for a hosted one that is whole.
func keepsEtcd(a *assess.Assessment) bool {
	if e := a.Hosted.Object; a.IsHosted() {
		return e != nil && conditions.IsTrue(e, clusterv1.AvailableCondition) && !a.HasLostData()
	}
	return a.State.Etcd.External
}

func machineNames(a *assess.Assessment) string {
	var all []string
	for _, m := range a.Machines {
		all = append(all, m.Name)
	}
	return cmp.Or(strings.Join(all, ", "), "none is left")
}

func (s *session) previewData(ctx context.Context, a *assess.Assessment, source *observe.ControlPlane, f recoverFlags, spec *cpv1.TrellisRecoverySpec) (string, error) {
	const ofSurvivor = "the data of the surviving member that has the most. Only writes that never reached it are lost."
	spec.Source = cpv1.RecoverySource{Type: cpv1.SnapshotSource, Key: f.snapshot}
	if f.snapshot == "" {
		spec.Source.Type = cpv1.SurvivorSource
		if f.survivor {
			return ofSurvivor, nil
		}
		if _, found := recovery.BestSurvivor(a, source.EtcdTarget(a.Cluster, recovery.DirectTarget(a)).Survey(ctx, etcd.DefaultProbeTimeout), false); found {
			return ofSurvivor, nil
		}
		spec.Source.Type = cpv1.LatestSource
	}
	key := cmp.Or(f.snapshot, s.newestSnapshot(ctx, a))
	if strings.HasSuffix(key, ".age") && spec.IdentitySecretRef.Name == "" {
		return "", fmt.Errorf("the snapshot %s is encrypted; give its key with --identity FILE, or use --survivor if a member of etcd still runs", key)
	}
	text := fmt.Sprintf("the snapshot %s, whose age is not known here. Every write since then is lost.", cmp.Or(key, "that is the newest"))
	if taken := snapshotspec.OriginOf(key).Time; !taken.IsZero() {
		text = fmt.Sprintf("the snapshot %s, which is %s old. Every write since %s is lost.", key, ageOf(taken), taken.Format(time.RFC3339))
	}
	if spec.Source.Type == cpv1.LatestSource {
		text += "\nIf the manager reaches a surviving member of etcd, it takes that one's data instead."
	}
	return text, nil
}

// newestSnapshot goes by the status where this machine cannot read the bucket. It returns "" if neither tells.
func (s *session) newestSnapshot(ctx context.Context, a *assess.Assessment) string {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if bucket, err := s.openBucket(ctx, desired.Bucket(a).Spec); err == nil {
		defer bucket.Close()
		if newest, err := bucket.Newest(ctx, desired.Series(a)); err == nil {
			return newest.Key
		}
	}
	return a.LastSnapshot().Key
}
