package worker

import (
	"fmt"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/util/condition"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// Report writes the outcome of a pass into a config's status.
func (f *Facts) Report(config *configv1.TrellisConfig, hold *Hold, writeErr error) {
	config.Status.ObservedGeneration, config.Status.DataBytes = config.Generation, f.Data.Bytes
	data := f.DataSecretName()
	if data != "" {
		config.Status.DataSecretName, config.Status.Initialization.DataSecretCreated = data, new(true)
	}
	switch {
	case hold != nil:
		condition.Mark(config, clusterv1.ReadyCondition, false, hold.Reason, hold.Message)
	case writeErr != nil && f.FollowsSpec():
		condition.Mark(config, clusterv1.ReadyCondition, false, configv1.WriteFailedReason, writeErr.Error())
	case data != "" && !f.HasStaleData():
		condition.Mark(config, clusterv1.ReadyCondition, true, clusterv1.ReadyReason, "")
	default:
		condition.Mark(config, clusterv1.ReadyCondition, false, configv1.WaitingForRenderingReason, f.renderingMessage())
	}

	held, certificates := f.Data.Held, f.Certificates
	if !f.FollowsSpec() {
		certificates = certificates.AsHeld(held)
	}
	config.Status.Certificates = certificates.Status([]certlist.Held{held}, f.Now)
	condition.Set(config, f.Certificates.Movable())
	if problem := certificates.Problem(); problem != nil {
		condition.Mark(config, configv1.CertificatesAvailableCondition, false, problem.Reason, problem.Message)
	} else {
		condition.Mark(config, configv1.CertificatesAvailableCondition, true, clusterv1.AvailableReason, "")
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
