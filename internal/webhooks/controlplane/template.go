package controlplane

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/validation/field"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/topology"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// +kubebuilder:webhook:mutating=false,name=validation.trelliscontrolplanetemplate.controlplane.cluster.x-k8s.io,path=/validate-controlplane-cluster-x-k8s-io-v1alpha1-trelliscontrolplanetemplate,groups=controlplane.cluster.x-k8s.io,resources=trelliscontrolplanetemplates,versions=v1alpha1,verbs=create;update,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

var templatePath = field.NewPath("spec", "template")

// Template is the webhook of TrellisControlPlaneTemplates.
type Template struct{}

// ValidateCreate checks the control plane that the template would give.
func (Template) ValidateCreate(ctx context.Context, t *cpv1.TrellisControlPlaneTemplate) (admission.Warnings, error) {
	cp := Sample(t.Spec.Template.Spec)
	if err := (ControlPlane{}).Default(ctx, cp); err != nil {
		return nil, err
	}
	_, err := upstream.ValidateCreate(ctx, forUpstream(cp))
	errs := append(fieldErrors(err), validateSpec(&cp.Spec, field.NewPath("spec"))...)
	for _, e := range errs {
		if strings.HasPrefix(e.Field, "spec") {
			e.Field = templatePath.Child(e.Field).String()
		}
	}
	errs = append(errs, t.Spec.Template.ObjectMeta.Validate(templatePath.Child("metadata"))...)
	return warnings(&cp.Spec.Settings), invalid("TrellisControlPlaneTemplate", t.Name, errs)
}

// ValidateUpdate keeps the spec as it is, because a ClusterClass rolls out a new template and not an edit.
func (Template) ValidateUpdate(ctx context.Context, old, t *cpv1.TrellisControlPlaneTemplate) (admission.Warnings, error) {
	errs := t.Spec.Template.ObjectMeta.Validate(templatePath.Child("metadata"))
	request, err := admission.RequestFromContext(ctx)
	if isDryRun := err == nil && topology.IsDryRunRequest(request, t); !isDryRun && !equality.Semantic.DeepEqual(old.Spec.Template.Spec, t.Spec.Template.Spec) {
		errs = append(errs, field.Forbidden(templatePath.Child("spec"), "is immutable; create another template and point the ClusterClass at it"))
	}
	return nil, invalid("TrellisControlPlaneTemplate", t.Name, errs)
}

// ValidateDelete allows every deletion.
func (Template) ValidateDelete(context.Context, *cpv1.TrellisControlPlaneTemplate) (admission.Warnings, error) {
	return nil, nil
}

// Sample fills the fields that a topology sets with values that pass every check.
func Sample(from cpv1.TrellisControlPlaneTemplateResourceSpec) *cpv1.TrellisControlPlane {
	return &cpv1.TrellisControlPlane{Spec: cpv1.TrellisControlPlaneSpec{
		Replicas: new(int32(99)),
		Version:  "v1.34.0",
		Settings: *from.Settings.DeepCopy(),
		MachineTemplate: kcpv1.KubeadmControlPlaneMachineTemplate{
			ObjectMeta: from.MachineTemplate.ObjectMeta,
			Spec: kcpv1.KubeadmControlPlaneMachineTemplateSpec{
				InfrastructureRef: clusterv1.ContractVersionedObjectReference{APIGroup: "any", Kind: "Any", Name: "any"},
				Taints:            from.MachineTemplate.Spec.Taints,
			},
		},
	}}
}
