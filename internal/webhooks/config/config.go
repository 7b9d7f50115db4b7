// Package config holds the admission webhooks of the bootstrap provider.
// They run KubeadmConfig's own checks, and then ours.
package config

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
	kubeadmadmission "sigs.k8s.io/cluster-api/bootstrap/kubeadm/webhooks/admission"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
)

// +kubebuilder:webhook:mutating=false,name=validation.trellisconfig.bootstrap.cluster.x-k8s.io,path=/validate-bootstrap-cluster-x-k8s-io-v1alpha1-trellisconfig,groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigs,versions=v1alpha1,verbs=create;update,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
// +kubebuilder:webhook:mutating=false,name=validation.trellisconfigtemplate.bootstrap.cluster.x-k8s.io,path=/validate-bootstrap-cluster-x-k8s-io-v1alpha1-trellisconfigtemplate,groups=bootstrap.cluster.x-k8s.io,resources=trellisconfigtemplates,versions=v1alpha1,verbs=create;update,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

// Setup adds the webhooks to a manager.
func Setup(mgr ctrl.Manager) error {
	return errors.Join(
		ctrl.NewWebhookManagedBy(mgr, &configv1.TrellisConfig{}).WithValidator(Config{}).Complete(),
		ctrl.NewWebhookManagedBy(mgr, &configv1.TrellisConfigTemplate{}).WithValidator(Template{}).Complete())
}

// Config is the webhook of TrellisConfigs.
type Config struct{}

// ValidateCreate checks a new object.
func (Config) ValidateCreate(_ context.Context, c *configv1.TrellisConfig) (admission.Warnings, error) {
	return nil, invalid(configv1.TrellisConfigKind, c.Name, validateSpec(&c.Spec, field.NewPath("spec")))
}

// ValidateUpdate lets any edit of the metadata through.
func (w Config) ValidateUpdate(ctx context.Context, old, c *configv1.TrellisConfig) (admission.Warnings, error) {
	if equality.Semantic.DeepEqual(old.Spec, c.Spec) {
		return nil, nil
	}
	return w.ValidateCreate(ctx, c)
}

// ValidateDelete allows every deletion.
func (Config) ValidateDelete(context.Context, *configv1.TrellisConfig) (admission.Warnings, error) {
	return nil, nil
}

// Template is the webhook of TrellisConfigTemplates.
type Template struct{}

// ValidateCreate checks a new object.
func (Template) ValidateCreate(_ context.Context, t *configv1.TrellisConfigTemplate) (admission.Warnings, error) {
	at := field.NewPath("spec", "template")
	errs := append(validateSpec(&t.Spec.Template.Spec, at.Child("spec")), t.Spec.Template.ObjectMeta.Validate(at.Child("metadata"))...)
	return nil, invalid("TrellisConfigTemplate", t.Name, errs)
}

// ValidateUpdate allows edits, as a KubeadmConfigTemplate does.
func (w Template) ValidateUpdate(ctx context.Context, old, t *configv1.TrellisConfigTemplate) (admission.Warnings, error) {
	if equality.Semantic.DeepEqual(old.Spec, t.Spec) {
		return nil, nil
	}
	return w.ValidateCreate(ctx, t)
}

// ValidateDelete allows every deletion.
func (Template) ValidateDelete(context.Context, *configv1.TrellisConfigTemplate) (admission.Warnings, error) {
	return nil, nil
}

func validateSpec(spec *configv1.TrellisConfigSpec, at *field.Path) field.ErrorList {
	errs := append(kubeadmadmission.Validate(&spec.KubeadmConfigSpec, false, at), certificates.ValidateWorker(spec, at.Child("certificates"))...)
	if spec.JoinConfiguration.ControlPlane != nil {
		errs = append(errs, field.Forbidden(at.Child("joinConfiguration", "controlPlane"),
			"a TrellisConfig bootstraps only workers; remove it, or use a TrellisControlPlane"))
	}
	return errs
}

func invalid(kind, name string, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return apierrors.NewInvalid(configv1.GroupVersion.WithKind(kind).GroupKind(), name, errs)
}
