package worker

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/util/reasons"
)

// report writes the outcome of a pass into a config's status. blocked is what would hold a replacement.
func (f *Facts) report(config *configv1.TrellisConfig, hold, blocked, failure *reasons.Explanation) {
	config.Status.ObservedGeneration, config.Status.DataBytes = config.Generation, f.Data.Bytes
	data := f.DataSecretName()
	if data != "" {
		config.Status.DataSecretName, config.Status.Initialization.DataSecretCreated = data, new(true)
	}
	switch {
	case hold != nil:
		condition.Mark(config, clusterv1.ReadyCondition, false, hold.Reason, hold.Message)
	case failure != nil && f.FollowsSpec():
		condition.Mark(config, clusterv1.ReadyCondition, false, configv1.WriteFailedReason, failure.Message)
	case data != "" && !f.HasStaleData():
		condition.Mark(config, clusterv1.ReadyCondition, true, clusterv1.ReadyReason, "")
	default:
		condition.Mark(config, clusterv1.ReadyCondition, false, configv1.WaitingForRenderingReason, f.renderingMessage())
	}

	condition.Set(config, certificates.Movable(f.LeftBehind()))
	f.reportCertificates(config)
	if blocked != nil {
		condition.Mark(config, configv1.ReplaceableCondition, false, blocked.Reason,
			fmt.Sprintf("Health checks skip %s, because a replacement could not be bootstrapped. %s", f.Owner, blocked.Message))
	} else if f.Owner.MachineSet() != "" {
		condition.Mark(config, configv1.ReplaceableCondition, true, configv1.ReplaceableCondition, "")
	}
}

// reportCertificates goes by the earliest date that any of the config's nodes holds.
func (f *Facts) reportCertificates(config *configv1.TrellisConfig) {
	resolved := f.Certificates
	if !f.FollowsSpec() {
		resolved = resolved.AsHeld(f.Data.NodeCertificates)
	}
	known := config.Status.Certificates
	config.Status.Certificates = resolved.Status([]certificates.OnNode{f.Data.NodeCertificates}, f.Now)
	var soon, expired []string
	for i := range config.Status.Certificates {
		c, it := &config.Status.Certificates[i], resolved[i]
		if j := slices.IndexFunc(known, func(k configv1.CertificateStatus) bool { return k.Name == c.Name }); j >= 0 && !f.FollowsSpec() && !f.Data.Parsed {
			// The node still holds what it was given.
			*c = known[j]
		}
		for _, s := range f.stillHeld(f.NodeSecret) {
			if date, has := s.NotAfter[c.Name]; has && (c.NotAfter == nil || date.Before(c.NotAfter.Time)) {
				c.NotAfter = new(metav1.NewTime(date))
			}
		}
		if c.NotAfter == nil || !certificates.DateIsNear(it.Life(f.Data.NodeCertificates), c.NotAfter.Time, f.Now) {
			continue
		}
		line := fmt.Sprintf("Certificate %s of %s is valid until %s. Renew its source if that expires too, and replace the nodes, which never get a new one.", c.Name, f.Owner, certificates.Date(c.NotAfter.Time))
		soon = append(soon, line)
		if f.Now.After(c.NotAfter.Time) && it.CertFile != "" {
			expired = append(expired, line)
		}
	}
	switch problem := resolved.Problem(); {
	case problem != nil:
		condition.Mark(config, configv1.CertificatesAvailableCondition, false, problem.Reason, problem.Message)
	case len(expired) > 0:
		condition.Mark(config, configv1.CertificatesAvailableCondition, false, configv1.CertificateExpiredReason, strings.Join(expired, "\n"))
	default:
		condition.Mark(config, configv1.CertificatesAvailableCondition, true, clusterv1.AvailableReason, "")
	}
	isUndated := func(c configv1.CertificateStatus) bool { return c.NotAfter == nil }
	switch {
	case len(soon) > 0:
		condition.Mark(config, cpv1.CertificatesExpiringCondition, true, cpv1.CertificatesExpiringReason, strings.Join(soon, "\n"))
	case !f.FollowsSpec() && !f.Data.Parsed && slices.ContainsFunc(config.Status.Certificates, isUndated):
		condition.Set(config, metav1.Condition{Type: cpv1.CertificatesExpiringCondition, Status: metav1.ConditionUnknown, Reason: cpv1.CertificatesUnknownReason,
			Message: fmt.Sprintf("The bootstrap data in Secret %s is missing or does not parse. Replace %s to know its certificates again.", f.DataSecretName(), f.Owner)})
	default:
		condition.Mark(config, cpv1.CertificatesExpiringCondition, false, cpv1.CertificatesNotExpiringReason, "")
	}
}

func (f *Facts) renderingMessage() string {
	message := fmt.Sprintf("Waiting for the kubeadm bootstrap provider to render KubeadmConfig %s. If this lasts, read that provider's log.",
		names.WorkerConfig(f.Config.Name))
	if f.KubeadmConfig != nil && conditions.IsFalse(f.KubeadmConfig, clusterv1.ReadyCondition) {
		message += "\n" + conditions.GetMessage(f.KubeadmConfig, clusterv1.ReadyCondition)
	}
	return message
}
