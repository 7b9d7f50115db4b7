package desired

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world"
)

// TLSRoute is the part of Gateway API's kind that Trellis uses, in whichever version the cluster serves.
type TLSRoute struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		ParentRefs []cpv1.ParentReference `json:"parentRefs"`
		Hostnames  []string               `json:"hostnames"`
		Rules      []tlsRule              `json:"rules"`
	} `json:"spec"`
	Status struct {
		Parents []struct {
			ParentRef  cpv1.ParentReference `json:"parentRef"`
			Conditions []metav1.Condition   `json:"conditions"`
		} `json:"parents"`
	} `json:"status"`
}

type tlsRule struct {
	BackendRefs []tlsBackend `json:"backendRefs"`
}

type tlsBackend struct {
	Name string `json:"name"`
	Port int32  `json:"port"`
}

// TLSRoute sends one host name to the gateway's Service. Tunnels use the same name.
func (g Gateway) TLSRoute(version, host string) *TLSRoute {
	r := &TLSRoute{ObjectMeta: metav1.ObjectMeta{
		Namespace: g.Namespace, Name: names.TLSRoute(g.Name, host), Labels: g.Family().Selector(), OwnerReferences: []metav1.OwnerReference{g.Family().Mark().Controller},
	}}
	r.SetGroupVersionKind(world.TLSRouteKind.WithVersion(version))
	r.Spec.ParentRefs, r.Spec.Hostnames = g.Spec.TLSRoutes.ParentRefs, []string{host}
	r.Spec.Rules = []tlsRule{{BackendRefs: []tlsBackend{{Name: g.ObjectName(), Port: g.Spec.Port}}}}
	return r
}

// Refusal says why the route does not work through one of its Gateways, or returns "".
func (r *TLSRoute) Refusal() string {
	if len(r.Status.Parents) == 0 {
		return "no Gateway has answered"
	}
	for _, ref := range r.Spec.ParentRefs {
		var conditions []metav1.Condition
		for _, parent := range r.Status.Parents {
			// A controller may spell out the namespace that the reference leaves to its default.
			if is := parent.ParentRef; is.Name == ref.Name && is.SectionName == ref.SectionName && cmp.Or(is.Namespace, r.Namespace) == cmp.Or(ref.Namespace, r.Namespace) {
				conditions = append(conditions, parent.Conditions...)
			}
		}
		accepted, resolved := meta.FindStatusCondition(conditions, "Accepted"), meta.FindStatusCondition(conditions, "ResolvedRefs")
		switch {
		case accepted == nil:
			return "Gateway " + ref.Name + " has not answered"
		case accepted.Status != metav1.ConditionTrue:
			return "Gateway " + ref.Name + " says " + accepted.Reason
		case resolved != nil && resolved.Status == metav1.ConditionFalse:
			return "Gateway " + ref.Name + " says " + resolved.Reason
		}
	}
	return ""
}

// IsApplyConfiguration lets a TLSRoute be applied.
func (*TLSRoute) IsApplyConfiguration() {}
