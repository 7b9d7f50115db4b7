package controlplane

import (
	"context"

	"k8s.io/apimachinery/pkg/util/validation/field"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/objects"
)

// +kubebuilder:webhook:mutating=false,name=validation.trellisrecovery.controlplane.cluster.x-k8s.io,path=/validate-controlplane-cluster-x-k8s-io-v1alpha1-trellisrecovery,groups=controlplane.cluster.x-k8s.io,resources=trellisrecoveries,versions=v1alpha1,verbs=create,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

// Recovery is the webhook of TrellisRecoveries.
type Recovery struct{ Reader client.Reader }

// ValidateCreate refuses a request that no control plane would answer.
func (w Recovery) ValidateCreate(ctx context.Context, r *cpv1.TrellisRecovery) (admission.Warnings, error) {
	name := r.Spec.ControlPlaneRef.Name
	cp, err := objects.Get[cpv1.TrellisControlPlane](ctx, client.ObjectKey{Namespace: r.Namespace, Name: name}, w.Reader)
	switch {
	case err != nil:
		return nil, err
	case cp == nil || !cp.DeletionTimestamp.IsZero():
		return nil, invalid(cpv1.TrellisRecoveryKind, r.Name, field.ErrorList{field.Invalid(field.NewPath("spec", "controlPlaneRef", "name"), name,
			"this namespace has no such TrellisControlPlane, or it is being deleted; correct the name, or run trellis import first")})
	case conditions.IsTrue(cp, clusterv1.PausedCondition):
		return admission.Warnings{"the control plane is paused, and the request lapses unless the pause ends within an hour"}, nil
	}
	return nil, nil
}

// ValidateUpdate leaves it to the schema, which keeps the spec as it is.
func (Recovery) ValidateUpdate(_ context.Context, _, _ *cpv1.TrellisRecovery) (admission.Warnings, error) {
	return nil, nil
}

// ValidateDelete allows every deletion. One that has changed the cluster goes on all the same.
func (Recovery) ValidateDelete(context.Context, *cpv1.TrellisRecovery) (admission.Warnings, error) {
	return nil, nil
}
