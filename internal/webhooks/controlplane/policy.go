package controlplane

import (
	"context"
	"fmt"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/etcd/desired"
)

// officialRepositories are where etcd's and Kubernetes' maintainers publish etcd's image.
var officialRepositories = []string{desired.DefaultRepository, "quay.io/coreos/etcd", "registry.k8s.io/etcd"}

// Policy is what the manager's operator allows to run in the management cluster.
type Policy struct {
	Gateways, HostedEtcd bool
	// EtcdRepositories are allowed besides the official ones.
	EtcdRepositories []string
}

// Gate applies a Policy. A nil Gate allows everything, for checks that are made without a manager.
type Gate struct {
	Policy
	Client client.Writer
}

// checkEtcd takes an empty old object for a creation. A stored etcd runs on as it is, until an edit would pull another image.
func (g *Gate) checkEtcd(ctx context.Context, old, e *cpv1.TrellisEtcd) field.ErrorList {
	if g == nil {
		return nil
	}
	if !g.HostedEtcd {
		return turnedOff("--hosted-etcd")
	}
	errs := g.checkPods(ctx, e.Namespace, old.Spec.Pods, e.Spec.Pods)
	allowed, repository := slices.Concat(officialRepositories, g.EtcdRepositories), e.Spec.ImageRepository
	isSameImage := repository == old.Spec.ImageRepository && e.Spec.Version == old.Spec.Version
	if !isSameImage && repository != "" && !slices.Contains(allowed, repository) {
		errs = append(errs, field.Forbidden(field.NewPath("spec", "imageRepository"), fmt.Sprintf(
			"%s may not run in the management cluster; use one of %s, or have the manager's operator add it to --extra-etcd-repositories", repository, strings.Join(allowed, ", "))))
	}
	return errs
}

// checkGateway is checkEtcd for a gateway, whose image is always the manager's choice.
func (g *Gate) checkGateway(ctx context.Context, old, gateway *cpv1.TrellisGateway) field.ErrorList {
	if g == nil {
		return nil
	}
	if !g.Gateways {
		return turnedOff("--gateways")
	}
	errs := g.checkPods(ctx, gateway.Namespace, old.Spec.Pods, gateway.Spec.Pods)
	if routes := gateway.Spec.TLSRoutes; len(routes.ParentRefs) > 0 && !equality.Semantic.DeepEqual(old.Spec.TLSRoutes, routes) {
		// A gateway's own namespace may have any name, and Trellis would publish it.
		errs = append(errs, g.requireRight(ctx, field.NewPath("spec", "tlsRoutes"), "TLSRoutes", "remove this field",
			authorizationv1.ResourceAttributes{Namespace: gateway.Namespace, Verb: "create", Group: "gateway.networking.k8s.io", Resource: "tlsroutes"})...)
	}
	return errs
}

func turnedOff(flag string) field.ErrorList {
	return field.ErrorList{field.Forbidden(field.NewPath("kind"), "the manager runs with "+flag+"=false; have its operator turn that on")}
}

// checkPods lets only a user who could create such Pods choose their nodes, priority, labels and annotations.
func (g *Gate) checkPods(ctx context.Context, namespace string, old, pods cpv1.PodSettings) field.ErrorList {
	old.Resources, pods.Resources = cpv1.Resources{}, cpv1.Resources{}
	if equality.Semantic.DeepEqual(old, pods) || equality.Semantic.DeepEqual(pods, cpv1.PodSettings{}) {
		return nil
	}
	return g.requireRight(ctx, field.NewPath("spec", "pods"), "Pods", "set only resources here",
		authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "create", Resource: "pods"})
}

// requireRight refuses a field unless the user could do without Trellis what the field makes Trellis do.
func (g *Gate) requireRight(ctx context.Context, at *field.Path, kind, remedy string, right authorizationv1.ResourceAttributes) field.ErrorList {
	request, err := admission.RequestFromContext(ctx)
	if err != nil {
		return field.ErrorList{field.InternalError(at, err)}
	}
	user := request.UserInfo
	review := &authorizationv1.LocalSubjectAccessReview{ObjectMeta: metav1.ObjectMeta{Namespace: right.Namespace}, Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: map[string]authorizationv1.ExtraValue{},
		ResourceAttributes: &right,
	}}
	for key, values := range user.Extra {
		review.Spec.Extra[key] = authorizationv1.ExtraValue(values)
	}
	if err := g.Client.Create(ctx, review); err != nil {
		return field.ErrorList{field.InternalError(at, fmt.Errorf("asking whether the user may create %s: %w", kind, err))}
	}
	if !review.Status.Allowed {
		return field.ErrorList{field.Forbidden(at, fmt.Sprintf(
			"%s may not create %s in namespace %s; %s, or ask for that right", user.Username, kind, right.Namespace, remedy))}
	}
	return nil
}
