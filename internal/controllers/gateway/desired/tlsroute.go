package desired

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// TLSRouteKind has had the fields below in each of its versions.
var TLSRouteKind = schema.GroupKind{Group: "gateway.networking.k8s.io", Kind: "TLSRoute"}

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
			Conditions []metav1.Condition `json:"conditions"`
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
		Namespace: g.Namespace, Name: names.TLSRoute(g.Name, host), Labels: g.Selector(), OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(g, Kind)},
	}}
	r.SetGroupVersionKind(TLSRouteKind.WithVersion(version))
	r.Spec.ParentRefs, r.Spec.Hostnames = g.Spec.TLSRoutes.ParentRefs, []string{host}
	r.Spec.Rules = []tlsRule{{BackendRefs: []tlsBackend{{Name: g.ObjectName(), Port: g.Spec.Port}}}}
	return r
}

// Refusal says why no Gateway has accepted the route, or returns "".
func (r *TLSRoute) Refusal() string {
	why := "no Gateway has answered"
	for _, parent := range r.Status.Parents {
		switch accepted := meta.FindStatusCondition(parent.Conditions, "Accepted"); {
		case accepted == nil:
		case accepted.Status == metav1.ConditionTrue:
			return ""
		default:
			why = "the Gateway says " + accepted.Reason
		}
	}
	return why
}
