package controlplane

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
)

func validateEncryption(s *cpv1.Settings, at *field.Path) field.ErrorList {
	if len(s.Encryption.Resources) > 0 && bootstrap.ArgValue(&s.KubeadmConfigSpec, bootstrap.EncryptionArg) != "" {
		return field.ErrorList{field.Forbidden(at.Child("encryption"), "apiServer.extraArgs has an "+bootstrap.EncryptionArg+" of your own; remove one of the two")}
	}
	return nil
}

// validateRotationUpdate goes by the status. The controller keeps to the record, whatever gets past this.
func validateRotationUpdate(old, cp *cpv1.TrellisControlPlane) (errs field.ErrorList) {
	open, was, is, at := old.Status.Rotation, old.Spec.Rotation, cp.Spec.Rotation, field.NewPath("spec", "rotation")
	if !open.IsOpen() {
		return nil
	}
	// A topology's version is refused at the Cluster. Once that has it, core makes no worker until the control plane has it too.
	if old.Spec.Version != cp.Spec.Version && !metav1.HasLabel(cp.ObjectMeta, clusterv1.ClusterTopologyOwnedLabel) {
		errs = append(errs, upgradeInRotation(field.NewPath("spec", "version")))
	}
	isEnding := open.Stage == cpv1.DropStage || open.Stage == cpv1.AbortStage
	switch {
	case open.ID == "" || was.ID != open.ID:
	case is.ID != was.ID:
		errs = append(errs, field.Forbidden(at.Child("id"), fmt.Sprintf("rotation %s is under way; end it first, with proceedTo Drop or Abort", open.ID)))
	case !sets.New(was.Include...).Equal(sets.New(is.Include...)):
		errs = append(errs, field.Forbidden(at.Child("include"), "it cannot change while its rotation is under way; rotate the other keys afterwards"))
	case isEnding && is.ProceedTo != was.ProceedTo && is.ProceedTo != open.Stage:
		errs = append(errs, field.Forbidden(at.Child("proceedTo"), fmt.Sprintf("stage %s has begun, and there is no way back from it", open.Stage)))
	}
	return errs
}

func upgradeInRotation(at *field.Path) *field.Error {
	return field.Forbidden(at, "keys are being rotated; upgrade once the control plane's status.rotation has completed Drop or Abort")
}
