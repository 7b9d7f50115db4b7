package gateway

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/gateway/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// keepTLSRoutes also returns why one of them does not work, or nil.
func (f *facts) keepTLSRoutes() (all []policy.Object, refusal *reasons.Explanation) {
	seen, isWanted := f.TLSRoutes, len(f.Object.Spec.TLSRoutes.ParentRefs) > 0
	switch {
	case seen.Err != nil:
		return []policy.Object{policy.Keep(policy.Fail{Err: seen.Err})}, nil //nolint:nilerr // The write carries it.
	case seen.Version == "" && isWanted:
		return nil, reasons.Explain(cpv1.TLSRoutesNotAcceptedReason, "This cluster has no TLSRoute kind. Install Gateway API's CRDs, or remove spec.tlsRoutes.")
	}
	spare := map[string]*unstructured.Unstructured{}
	for i := range seen.Items {
		spare[seen.Items[i].GetName()] = &seen.Items[i]
	}
	var hosts []string
	for _, route := range f.routes.Routes {
		if isWanted {
			hosts = append(hosts, route.Names...)
		}
	}
	for _, host := range slices.Sorted(slices.Values(hosts)) {
		wanted := f.wanted.TLSRoute(seen.Version, host)
		all = append(all, policy.Keep(policy.Apply{Configuration: wanted, Label: world.GatewayLabel, Seen: spare[wanted.Name]}))
		if refusal == nil {
			refusal = refusalOf(wanted.Name, spare[wanted.Name])
		}
		delete(spare, wanted.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(spare)) {
		// A table that has yet to be stored may rest on a stale one, and lack a name that is in use.
		if f.wanted.Family().Has(spare[name]) && f.Table != nil && maps.Equal(f.Table.Data, f.routes.Table) {
			all = append(all, policy.Keep(policy.Delete{Object: spare[name]}))
		}
	}
	return all, refusal
}

// refusalOf takes nil for a route that does not exist yet.
func refusalOf(name string, existing *unstructured.Unstructured) *reasons.Explanation {
	var route desired.TLSRoute
	if existing != nil {
		// What does not convert counts as not answered.
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(existing.Object, &route)
	}
	why := route.Refusal()
	if why == "" {
		return nil
	}
	return reasons.Explain(cpv1.TLSRoutesNotAcceptedReason,
		"TLSRoute %s is not accepted: %s. Check spec.tlsRoutes.parentRefs, and that the listener is in Passthrough mode and allows this namespace and host name.", name, why)
}
