package controlplane

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy/gateway/desired"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// +kubebuilder:webhook:mutating=false,name=validation.trellisgateway.controlplane.cluster.x-k8s.io,path=/validate-controlplane-cluster-x-k8s-io-v1alpha1-trellisgateway,groups=controlplane.cluster.x-k8s.io,resources=trellisgateways,versions=v1alpha1,verbs=create;update;delete,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1

// Gateway is the webhook of TrellisGateways.
type Gateway struct{ Gate *Gate }

// ValidateCreate holds the checks that the schema cannot.
func (w Gateway) ValidateCreate(ctx context.Context, g *cpv1.TrellisGateway) (admission.Warnings, error) {
	return w.validate(ctx, &cpv1.TrellisGateway{}, g)
}

func (w Gateway) validate(ctx context.Context, old, g *cpv1.TrellisGateway) (admission.Warnings, error) {
	s, at := g.Spec, field.NewPath("spec")
	errs := slices.Concat(
		metav1validation.ValidateLabelSelector(s.AllowedNamespaces.Selector, metav1validation.LabelSelectorValidationOptions{}, at.Child("allowedNamespaces", "selector")),
		metav1validation.ValidateLabels(s.Service.Labels, at.Child("service", "labels")),
		apivalidation.ValidateAnnotations(s.Service.Annotations, at.Child("service", "annotations")),
		validatePods(s.Pods, at.Child("pods")), w.Gate.checkGateway(ctx, old, g))
	if s.Address != "" && !network.IsName(s.Address) && !network.ParseAddress(s.Address).IsGlobalUnicast() {
		errs = append(errs, field.Invalid(at.Child("address"), s.Address,
			"must be a DNS name in lower case, or an IP address that is not loopback or link-local, without a scheme or a port"))
	}
	if s.Limits.ConnectionsPerCluster > cmp.Or(s.Limits.Connections, routes.DefaultConnections) {
		errs = append(errs, field.Invalid(at.Child("limits", "connectionsPerCluster"), s.Limits.ConnectionsPerCluster, "must not exceed connections"))
	}
	return nil, invalid(cpv1.TrellisGatewayKind, g.Name, errs)
}

// ValidateUpdate lets any edit of the metadata through, so that a finalizer can always go.
func (w Gateway) ValidateUpdate(ctx context.Context, old, g *cpv1.TrellisGateway) (admission.Warnings, error) {
	if equality.Semantic.DeepEqual(old.Spec, g.Spec) {
		return nil, nil
	}
	was, is := desired.Gateway{TrellisGateway: old}, desired.Gateway{TrellisGateway: g}
	if was.Spec.Service.LoadBalancerClass != is.Spec.Service.LoadBalancerClass && was.ServiceType() == is.ServiceType() {
		return nil, invalid(cpv1.TrellisGatewayKind, g.Name, field.ErrorList{
			field.Forbidden(field.NewPath("spec", "service", "loadBalancerClass"), "changes only together with service.type, as on a Service")})
	}
	if g.Spec.Service.Type == "" && was.ServiceType() != is.ServiceType() && ptr.Deref(old.Status.Routes, 0) > 0 {
		return nil, invalid(cpv1.TrellisGatewayKind, g.Name, field.ErrorList{field.Required(field.NewPath("spec", "service", "type"),
			fmt.Sprintf("this edit changes its default from %s to %s, and clusters may be using the address; set the one that you want", was.ServiceType(), is.ServiceType()))})
	}
	return w.validate(ctx, old, g)
}

// ValidateDelete refuses only what would get around the finalizer, which holds a gateway that is in use.
func (Gateway) ValidateDelete(ctx context.Context, g *cpv1.TrellisGateway) (admission.Warnings, error) {
	if isForeground(ctx, g) && ptr.Deref(g.Status.Routes, 0) > 0 {
		return nil, fmt.Errorf("TrellisGateway %s has routes, and a foreground deletion would take its Service at once; delete its clusters first", g.Name)
	}
	return nil, nil
}
