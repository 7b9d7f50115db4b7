// Package controlplane is the whole policy of a TrellisControlPlane. Decide is where to start reading.
package controlplane

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/recovery"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/rotation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/status"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// teardownRecheck stands in for events, because workers are not watched.
const teardownRecheck = 3 * time.Second

// Policy is what Decide goes by. The simulation and tests make their own.
type Policy struct {
	Library    assess.Library
	Operations []operation.Operation
}

// Decide returns all that is to be done about a control plane now.
func Decide(w world.World) policy.Decision { return production().Decide(w) }

func production() Policy { return Policy{Library: assess.Direct(), Operations: Operations()} }

// Operations returns those of this release, the most urgent first.
func Operations() []operation.Operation {
	return []operation.Operation{recovery.Recovery(), rotation.Rotation(), recovery.Migration()}
}

// Decide is the package's Decide, with this policy's library and operations.
func (p Policy) Decide(w world.World) (d policy.Decision) {
	cp := w.ControlPlane
	switch {
	case cp == nil || errors.Is(w.Err, world.ErrStale):
		return policy.Decision{Err: w.Err}
	case w.FollowsClusterShard && w.Cluster != nil && cp.Labels[clusterv1.WatchLabel] != w.Cluster.Labels[clusterv1.WatchLabel]:
		// Even while paused, since this shard would not see the pause end.
		return policy.Decision{Step: followCluster(w)}
	case condition.IsPaused(cp, w.Cluster):
		d = unwatched(w, status.Paused)
	case w.Err != nil:
		d = failed(w, w.Err)
	case !cp.DeletionTimestamp.IsZero():
		d = p.tearDown(w)
	case w.Cluster == nil:
		d = unwatched(w, status.NoCluster)
	case !slices.Contains(cp.Finalizers, cpv1.Finalizer):
		d = policy.AddFinalizer(cp, cpv1.Finalizer)
	default:
		d = p.withAssessment(w, p.run)
	}
	// Even while paused, because clusterctl pauses a Cluster and then waits for the block to go.
	if w.Err == nil {
		d.Objects = append(d.Objects, moveBlock(w))
	}
	d.Err = cmp.Or(d.Err, w.Err)
	return d
}

// withAssessment asks for the reads that any decision about a running cluster needs, and then calls decide.
func (p Policy) withAssessment(w world.World, decide func(*assess.Assessment, operation.Progress) policy.Decision) policy.Decision {
	if !w.HasCluster {
		return policy.Decision{Needs: world.Reads{Cluster: true}}
	}
	a, progress, err := p.Assess(w)
	if err != nil {
		return failed(w, err)
	}
	if needs := a.Needs(); !needs.IsZero() {
		return policy.Decision{Needs: needs}
	}
	return decide(a, progress)
}

// Assess judges a World against what its nodes should have, which an open operation may have changed.
func (p Policy) Assess(w world.World) (*assess.Assessment, operation.Progress, error) {
	progress, err := operation.ProgressOf(p.Operations, w.Record)
	if err != nil {
		return nil, progress, err
	}
	w = w.WithRecordedEtcd()
	a, err := assess.Assess(progress.WithTarget(w.WithEncryption()), p.Library)
	return a, progress, err
}

// run lists every step that Trellis takes for a running cluster, in order of urgency.
func (p Policy) run(a *assess.Assessment, progress operation.Progress) policy.Decision {
	next := nextForMachines(a)
	staged := progress.Next(a, next.IsNone())
	switch {
	case !staged.Needs.IsZero():
		return policy.Decision{Needs: staged.Needs}
	case staged.Alone:
		return runAlone(a, staged)
	case a.Live && next.Machine != "" && next.Do != plan.Admit && !a.Machine(next.Machine).State.Stacked && !a.CalledAPIServers:
		return policy.Decision{Needs: a.NeedsCalls()}
	}
	// A rotation may wait for days between its stages, and the Machines are at rest meanwhile.
	forMaintenance := next
	// No Machine changes while a step of the stage is due, even if that step fails.
	if staged.Step.Acts() || next.IsNone() && staged.Why != nil {
		next = plan.Step{Do: plan.Wait, Explanation: *staged.Why}
	}
	if staged.Step.Acts() || a.Record.Operation.Kind != "" {
		forMaintenance = next
	}
	if a.Defragmentation.Running {
		staged.Step = policy.Step{}
	}
	orphans, machines := removeOrphans(a), changeMachines(a, next)
	if next.Do == plan.Init || next.Do == plan.Join {
		// As one step, a creation that keeps failing ends each pass with an error, and so backs off.
		orphans, machines.Writes = policy.Step{}, append(orphans.Writes, machines.Writes...)
	}
	snapshots, defragmentation := decideSnapshots(a, forMaintenance), decideDefragmentation(a, forMaintenance)
	d := report(a, next, snapshots, slices.Concat(serving(a), syncMachines(a, next)))
	d.Recheck = policy.Soonest(d.Recheck, defragmentation.recheck)
	if writes := withdrawAPIServers(a, isAboutToStop); len(writes) > 0 {
		d.Objects, d.Recheck = append(d.Objects, policy.Keep(writes...)), policy.Soonest(d.Recheck, withdrawPeriod)
	}
	d.Step = policy.First(
		snapshots.startWithRecord,
		snapshots.start,
		adopt(a),
		writeCertificates(a),
		closeRemediation(a),
		staged.Step,
		machines,
		orphans,
		defragmentation.start,
		desired.WriteRecord(a, a.NextRecord(false)),
		staged.Advance,
		recovery.Tidy(a),
		rotation.Tidy(a),
	)
	return d
}

// runAlone is run while a recovery or a migration has the cluster to itself.
func runAlone(a *assess.Assessment, staged operation.Next) policy.Decision {
	waiting := plan.Step{Do: plan.Wait, Explanation: *staged.Why}
	d := report(a, waiting, restingSnapshots(a, staged.Why), slices.Concat(serving(a), syncMachines(a, waiting)))
	d.Step = policy.First(adopt(a), writeCertificates(a), removeOrphans(a), staged.Step, staged.Advance, recovery.Tidy(a))
	if a.Live {
		d.Step = policy.First(staged.Looks, d.Step)
	} else {
		d.Objects = append(d.Objects, policy.Keep(staged.Looks.Writes...))
	}
	return d
}

// nextForMachines adds three checks to the planner's rules.
func nextForMachines(a *assess.Assessment) plan.Step {
	next := plan.Next(a.State)
	if problem := a.TemplateProblem(); problem != nil && next.NeedsTemplate() {
		state := a.State
		state.BlocksMachines = problem
		next = plan.Next(state)
	}
	if next.Acts() && a.Defragmentation.Running {
		return plan.Step{Do: plan.Wait, Explanation: *reasons.Explain(cpv1.DefragmentingReason, "Waiting for etcd's defragmentation to end.")}
	}
	// A replacement for a Machine that has failed or is missing does not wait.
	isPlanned := next.Do == plan.Delete || next.Do == plan.Join && len(a.Machines) >= a.State.Replicas && a.State.Pending == nil
	if isPlanned && lacksUpgradeSnapshot(a) && a.Record.Operation.Kind == "" {
		return plan.Step{Do: plan.Wait, Explanation: *reasons.Explain(cpv1.WaitingForSnapshotReason,
			"The upgrade to %s waits for a snapshot. If that lasts, see the SnapshotCurrent condition.", a.ControlPlane.Spec.Version)}
	}
	return next
}

// tearDown deletes all Machines together once the workers are gone. The garbage collector takes the rest.
func (p Policy) tearDown(w world.World) policy.Decision {
	cp := w.ControlPlane
	if !slices.Contains(cp.Finalizers, cpv1.Finalizer) {
		return policy.Decision{Objects: []policy.Object{policy.Keep(policy.StopWatching{})}}
	}
	next := plan.TearDown(len(w.Remaining), w.Workers, slices.Contains(cp.Finalizers, metav1.FinalizerOrphanDependents))
	next.RecheckAfter = teardownRecheck
	// The garbage collector takes the dependents of a foreground deletion at once, so none is made again.
	if next.Reason == cpv1.WaitingForWorkersDeletionReason && w.Cluster != nil && !slices.Contains(cp.Finalizers, metav1.FinalizerDeleteDependents) {
		return p.withAssessment(w, func(a *assess.Assessment, _ operation.Progress) policy.Decision { return serveUntilDeleted(a, next) })
	}
	d := reportDeletion(w, next)
	d.Step.Explanation = next.Explanation
	if next.Do == plan.Finalize {
		d.Status, d.Step = nil, policy.RemoveFinalizer(cp, cpv1.Finalizer)
	}
	for _, m := range w.Remaining {
		if next.Do == plan.Abandon && metav1.HasAnnotation(m.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation) {
			d.Step.Writes = append(d.Step.Writes, policy.Try{Write: policy.Release{Machine: m}})
		}
		if next.Do == plan.Abandon && m.DeletionTimestamp.IsZero() {
			d.Step.Writes = append(d.Step.Writes, policy.Try{Write: policy.Delete{Object: m}})
		}
	}
	return d
}

// serveUntilDeleted looks after a cluster that runs on while its deletion waits for the workers, which may be for long.
// It changes no Machine, but keeps the endpoint and the kubeconfigs, reports health and takes snapshots.
func serveUntilDeleted(a *assess.Assessment, waiting plan.Step) policy.Decision {
	snapshots := decideSnapshots(a, waiting)
	d := report(a, waiting, snapshots, serving(a))
	d.Step = policy.First(snapshots.startWithRecord, snapshots.start, decideDefragmentation(a, waiting).start, desired.WriteRecord(a, a.NextRecord(false)))
	return d
}

// Preview is Decide for a person who asks: it goes on as if the control plane were neither paused nor new.
func Preview(w world.World) policy.Decision {
	if w.Err != nil {
		return policy.Decision{Err: w.Err}
	}
	p := production()
	return p.withAssessment(w, p.run)
}

// Assess returns what Decide makes of a World whose Cluster has been read.
func Assess(w world.World) (*assess.Assessment, error) {
	a, _, err := production().Assess(w)
	return a, err
}

// WithCertificates returns the World as it will be once the certificates that are due have been written. It stores nothing.
func WithCertificates(w world.World) (world.World, error) {
	// A CA, a certificate that it signs, and an encryption key.
	for range 3 {
		a, err := Assess(w)
		if err != nil {
			return w, err
		}
		w.Secrets = maps.Clone(w.Secrets)
		for _, write := range certificateWrites(a, true).Writes {
			store, _ := write.(policy.StoreSecret)
			secret, _ := store.After.(*corev1.Secret)
			if secret.Data, err = store.Data(); err != nil {
				return w, err
			}
			w.Secrets[secret.Name] = secret
		}
	}
	return w, nil
}
