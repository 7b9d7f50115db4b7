package plan

import (
	"cmp"
	"fmt"
	"strings"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/quorum"
	"github.com/capi-trellis/trellis/util/reasons"
)

// rules are in order of urgency. Each checks its own safety, so a rule that
// waits does not keep a later one from acting.
var rules = []func(State) Step{
	removeStray,
	admit,
	retire,
	dismiss,
	discardUnjoined,
	alignKubeadmConfig,
	replaceRemediated,
	remediate,
	grow,
	shrink,
	awaitHealth,
	awaitGate,
}

// Next returns the first step that acts, or else the first reason to wait.
func Next(s State) Step {
	switch {
	case s.BlocksAll != nil:
		return waitFor(s.BlocksAll)
	case !s.Initialized:
		return initialize(s)
	case !s.APIServerAnswers:
		return noAPIServer(s)
	}
	return quorum.First(rules, func(rule func(State) Step) Step { return rule(s) })
}

func noAPIServer(s State) Step {
	step := wait(cpv1.NoAPIServerReason,
		"No API server answers, so Trellis creates and deletes nothing. Restore an API server, its etcd, or the route to the cluster's endpoint. If they are lost, run trellis recover.")
	if !s.all().has(hasJoined) {
		step.Message += " If this cluster has never served, as when its record was deleted during kubeadm init, delete the Cluster and create it again."
	}
	return step
}

// initialize may run kubeadm init any number of times, on one Machine at a time.
func initialize(s State) Step {
	deleting, first := s.deleting(), s.all().where(isLetIn)
	if drained := deleting.where(func(m Machine) bool { return m.HasPreTerminateHook && m.Drained }); len(drained) > 0 {
		return release(drained[0])
	}
	if step := dismiss(s); step.Acts() {
		return step
	}
	if deleting.has(isLetIn) || len(deleting) > 0 && len(first) == 0 {
		return awaitDeletion(deleting)
	}
	if blocker := s.joinBlocker(); blocker != nil {
		return waitFor(blocker)
	}
	if len(first) == 0 {
		return s.createFirst()
	}
	switch m := first[0]; {
	case m.Outdated && !m.Failed && hasJoined(m) && !s.APIServerAnswers:
		return wait(cpv1.NoAPIServerReason,
			"Machine %s is out of date, but its kubeadm init may have succeeded, and no API server answers. Restore the route, or delete the Machine to start over.", m.Name)
	case m.Outdated && (!m.Failed || !s.Now.Before(s.ReplaceAfter)):
		return s.deleteMachine(m, "it is out of date and has not initialised the cluster")
	case m.Failed:
		return s.withinLimits(m)
	default:
		return wait(cpv1.WaitingForInitializationReason,
			"Waiting for kubeadm init on Machine %s. If it has failed, read that host's bootstrap log, then delete the Machine to try again.", m.Name)
	}
}

func (s State) createFirst() Step {
	step, count := act(Init, cpv1.CreatingMachineReason, "Creating the first Machine"), 1
	if missing := s.Replicas - len(s.Machines); s.ProvisionsEarly && s.CanQueue && missing > 1 {
		step, count = act(Init, cpv1.CreatingMachineReason, "Creating the first %d Machines", missing), missing
	}
	step.FailureDomains, step.Queues, step.Remediation = s.emptiestDomains(count), true, s.Pending
	return step
}

// alignKubeadmConfig comes before any join, because kubeadm join reads kubeadm-config and not its own file.
func alignKubeadmConfig(s State) Step {
	needsNoJoin := len(s.live()) >= s.Replicas && !s.live().has(func(m Machine) bool { return m.Failed || !hasJoined(m) })
	// Workers read it too, so a change that is held does not reach it before a Machine needs it.
	if len(s.Drift) == 0 || s.IsDriftAnEdit && !awaitGate(s).IsNone() && needsNoJoin {
		return Step{}
	}
	if blocker := s.blocker(); blocker != nil {
		return waitFor(blocker)
	}
	if joining := s.live().where(isJoining); len(joining) > 0 && s.all().has(hasJoined) {
		return wait(cpv1.WaitingForMachinesReason,
			"kubeadm-config needs an update, which waits for %s to join. Delete a Machine that will never join.", joining)
	}
	return act(AlignKubeadmConfig, cpv1.UpdatingKubeadmConfigReason, "Updating kubeadm-config: %s", strings.Join(s.Drift, ", "))
}

func awaitHealth(s State) Step {
	if blocker := s.blocker(); blocker != nil {
		return waitFor(blocker)
	}
	return s.awaitMachines(s.live())
}

func awaitGate(s State) Step {
	if s.Gate == nil || !s.live().has(isOutdated) {
		return Step{}
	}
	return waitFor(s.Gate)
}

// awaitMachines names those of the Machines that are not healthy, or returns no step.
func (s State) awaitMachines(among machines) Step {
	if joining := among.where(isJoining); len(joining) > 0 {
		return wait(cpv1.WaitingForMachinesReason,
			"Waiting for %s to join. If kubeadm has failed, read the host's bootstrap log, then delete the Machine to try again.", joining)
	}
	if silent := among.where(func(m Machine) bool { return m.APIServerUnresponsive }); len(silent) > 0 {
		return wait(cpv1.WaitingForMachinesReason,
			"The API server of %s does not answer through a port-forward, though another does. Check the host, and that it listens on loopback.", silent)
	}
	if unhealthy := among.where(isLetIn).where(s.isUnhealthy); len(unhealthy) > 0 {
		return wait(cpv1.WaitingForMachinesReason,
			"Waiting for %s to be healthy. See the Machine's conditions; delete a Machine that will not recover.", unhealthy)
	}
	if queued := among.where(isQueued); len(queued) > 0 {
		return wait(cpv1.WaitingForMachinesReason, "Waiting for the turn of %s to join.", queued)
	}
	return Step{}
}

// blocker stops every step that starts a change.
func (s State) blocker() *reasons.Explanation {
	return cmp.Or(s.BlocksMachines, s.versionSkew(), s.etcdBlocker())
}

// joinBlocker also stops the steps that count on a new Machine.
func (s State) joinBlocker() *reasons.Explanation { return cmp.Or(s.blocker(), s.Etcd.BlocksJoins) }

// joinHold returns a wait if no Machine may start to join now, and else no step.
func (s State) joinHold() Step {
	if blocker := s.joinBlocker(); blocker != nil {
		return waitFor(blocker)
	}
	if len(s.Drift) > 0 {
		return wait(cpv1.UpdatingKubeadmConfigReason, "Waiting for kubeadm-config to be updated.")
	}
	return Step{}
}

// etcdBlocker leaves out a stacked etcd that has yet to exist.
func (s State) etcdBlocker() *reasons.Explanation {
	if !s.Initialized && !s.Etcd.External {
		return nil
	}
	return s.Etcd.Unfit
}

// versionSkew catches what admission cannot: a second edit of the version during a rollout.
func (s State) versionSkew() *reasons.Explanation {
	for _, m := range s.all().where(hasJoined) {
		if max(m.Version.Minor, s.Version.Minor)-min(m.Version.Minor, s.Version.Minor) > 1 {
			return reasons.Explain(cpv1.VersionSkewReason,
				"Machine %s runs v%s, more than one minor version from v%s. Set spec.version to the version between, and let that rollout finish.",
				m.Name, m.Version, s.Version)
		}
	}
	return nil
}

func act(do Action, reason, format string, args ...any) Step {
	return Step{Do: do, Explanation: reasons.Explanation{Reason: reason, Message: fmt.Sprintf(format, args...)}}
}

func wait(reason, format string, args ...any) Step { return act(Wait, reason, format, args...) }

func waitFor(b *reasons.Explanation) Step { return Step{Do: Wait, Explanation: *b} }
