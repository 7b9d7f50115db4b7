package assess

import (
	"slices"
	"strings"
	"time"

	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/window"
)

// gate says why no planned replacement may start now, or returns nil. A recovery or a migration that has begun is not held.
func (a *Assessment) gate() *reasons.Explanation {
	rollout := a.ControlPlane.Spec.Rollout
	switch {
	case a.Record.Operation.Kind != "":
		return nil
	case ptr.Deref(rollout.Paused, false):
		return reasons.Explain(cpv1.RolloutPausedReason, "No Machine is replaced while spec.rollout.paused is set, unless it fails.%s", a.heldUpgrade())
	case len(rollout.Windows) == 0:
		return nil
	}
	opens, closes, err := window.Next(rollout.Windows, a.Now)
	if err != nil {
		return reasons.Explain(cpv1.RolloutPausedReason, "No Machine is replaced, because of spec.rollout.windows: %s.", err)
	}
	if !opens.After(a.Now) || slices.ContainsFunc(a.Machines, func(m Machine) bool { return a.cannotWait(m, closes) }) {
		return nil
	}
	return reasons.Explain(cpv1.OutsideWindowReason, "No Machine is replaced before the next of spec.rollout.windows opens at %s, unless it fails.%s", certificates.Date(opens), a.heldUpgrade()).
		Recheck(opens.Sub(a.Now))
}

// heldUpgrade warns of what Cluster API does for as long as the spec's version is ahead.
func (a *Assessment) heldUpgrade() string {
	if !slices.ContainsFunc(a.Machines, a.hasOtherVersion) {
		return ""
	}
	return " Until the upgrade is done, Cluster API adds and remediates no workers. Take the version back if that cannot wait."
}

func (a *Assessment) hasOtherVersion(m Machine) bool {
	return m.Spec.Version != a.ControlPlane.Spec.Version
}

// isDriftAnEdit reports whether kubeadm-config may differ because of a spec that the Machines have yet to get. No edit changes the cluster's name.
func (a *Assessment) isDriftAnEdit() bool {
	return !slices.Contains(a.Alignment.Drift, "clusterName") && slices.ContainsFunc(a.Machines, func(m Machine) bool {
		return a.hasOtherVersion(m) || slices.ContainsFunc(m.ConfigDifferences, func(field string) bool { return strings.HasPrefix(field, "clusterConfiguration") })
	})
}

// cannotWait reports whether a certificate that replacing a Machine would renew expires before a time.
func (a *Assessment) cannotWait(m Machine, until time.Time) bool {
	if !m.State.Outdated || m.State.Deleting {
		return false
	}
	due, _ := a.kubeadmRenewal(m)
	if notAfter, _ := a.kubeadmExpiry(m); !due.IsZero() && !a.Now.Before(due) && notAfter.Before(until) {
		return true
	}
	for file, held := range m.NodeCertificates {
		if first := held.Expiring(a.Now); first != nil && first.NotAfter.Before(until) && len(a.Certificates.Outdated(certificates.OnNode{file: held}, a.Now)) > 0 {
			return true
		}
	}
	return false
}
