package plan

import (
	"cmp"
	"slices"
	"time"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/quorum"
)

// Remediation is one replacement of a failed Machine. It is stored in annotations, in KCP's format.
type Remediation struct {
	Machine    string    `json:"machine"`
	Time       time.Time `json:"timestamp"`
	RetryCount int       `json:"retryCount"`
}

// RemediationLimits bounds the retries when replacements fail in turn.
type RemediationLimits struct {
	// MaxRetry is nil for no limit.
	MaxRetry    *int32
	RetryPeriod time.Duration
	// MinHealthyPeriod is how long a replacement must last for its failure to count as a new one.
	MinHealthyPeriod time.Duration
}

// PendingIsOver reports whether the pending remediation needs no replacement after all, or has one.
func (s State) PendingIsOver() bool {
	if s.Pending == nil {
		return false
	}
	if s.all().has(func(m Machine) bool { return m.Replaces != nil && m.Replaces.Machine == s.Pending.Machine }) {
		return true
	}
	if i := slices.IndexFunc(s.Machines, func(m Machine) bool { return m.Name == s.Pending.Machine }); i >= 0 {
		return !s.Machines[i].Deleting && !s.Machines[i].Failed
	}
	return len(s.live().where(isCurrent)) >= s.Replicas
}

// replaceRemediated puts a replacement ahead of the next remediation.
func replaceRemediated(s State) Step {
	if s.Pending == nil || s.all().has(func(m Machine) bool { return m.Name == s.Pending.Machine }) {
		return Step{}
	}
	if step := grow(s); step.Acts() {
		return step
	}
	return Step{}
}

// remediate deletes the most broken of the failed Machines that the cluster can spare. grow then replaces it.
func remediate(s State) Step {
	failed := s.live().where(func(m Machine) bool { return m.Failed && !m.Queued })
	if len(failed) == 0 {
		return Step{}
	}
	if blocker := s.joinBlocker(); blocker != nil {
		return waitFor(blocker)
	}
	if leaving := s.leaving(); len(leaving) > 0 {
		return awaitDeletion(leaving)
	}
	if joining := s.live().where(func(m Machine) bool { return isJoining(m) && !m.Failed }); len(joining) > 0 {
		return s.awaitMachines(joining)
	}
	slices.SortFunc(failed, s.moreBroken)
	return quorum.First(failed, s.remediateOne)
}

func (s State) remediateOne(m Machine) Step {
	// A second Machine goes before the first is replaced only if it stands in the replacement's way.
	if s.Pending != nil && s.Pending.Machine != m.Name && len(s.live()) < s.Replicas && (!m.Stacked || s.isHealthy(m)) && hasJoined(m) {
		return Step{}
	}
	if len(s.Machines) == 1 {
		return wait(cpv1.LastAPIServerReason, "Machine %s is the only one, so it is not remediated. Repair it, or add replicas.", m.Name)
	}
	return s.safely(m, s.withinLimits(m))
}

func (s State) moreBroken(a, b Machine) int {
	requested := func(m Machine) bool { return m.FailedByRequest }
	etcdTrouble := func(m Machine) bool {
		member, _ := s.MemberOf(m)
		return m.Stacked && !member.Healthy
	}
	return cmp.Or(
		preferring(requested, a, b),
		preferring(isJoining, a, b),
		preferring(etcdTrouble, a, b),
		preferring(s.isUnhealthy, a, b),
		a.Created.Compare(b.Created),
		cmp.Compare(a.Name, b.Name))
}

// withinLimits remediates m, unless it is a replacement that failed too soon or too often.
func (s State) withinLimits(m Machine) Step {
	next := &Remediation{Machine: m.Name, Time: s.Now.UTC().Truncate(time.Second)}
	if last := m.Replaces; last != nil && s.Now.Before(last.Time.Add(s.Limits.MinHealthyPeriod)) {
		if limit := s.Limits.MaxRetry; limit != nil && last.RetryCount >= int(*limit) {
			step := wait(cpv1.RemediationLimitReason,
				"Machine %s has failed, and spec.remediation.maxRetry (%d) is used up. Mend the cause, then delete the Machine.", m.Name, *limit)
			step.RecheckAfter = last.Time.Add(s.Limits.MinHealthyPeriod).Sub(s.Now)
			return step
		}
		if at := last.Time.Add(s.Limits.RetryPeriod); s.Now.Before(at) {
			step := wait(cpv1.RemediationLimitReason,
				"Machine %s has failed, and spec.remediation.retryPeriodSeconds allows the next try at %s.", m.Name, at.UTC().Format(time.RFC3339))
			step.RecheckAfter = at.Sub(s.Now)
			return step
		}
		next.RetryCount = last.RetryCount + 1
	}
	step := act(Remediate, cpv1.RemediatingMachineReason, "Deleting Machine %s: its health check has failed", m.Name)
	step.Machine, step.Remediation = m.Name, next
	return step
}
