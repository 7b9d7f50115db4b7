// Package gateway is the whole policy of a TrellisGateway. Decide is where to start reading.
package gateway

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/gateway/desired"
	"github.com/capi-trellis/trellis/internal/policy/gateway/table"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/pki"
)

// facts is a world, and what follows from it.
type facts struct {
	world.Gateway
	wanted desired.Gateway
	routes table.Result
	// ca is zero until there is a usable one.
	ca pki.Material
}

// Decide returns all that is to be done about a gateway now.
func Decide(w world.Gateway) policy.Decision {
	g := w.Object
	switch {
	case g == nil:
		return policy.Decision{Err: w.Err}
	case condition.IsPaused(g, nil):
		return policy.Paused(g, "Trellis is paused, and does not watch the gateway.")
	case !slices.Contains(g.Finalizers, cpv1.GatewayFinalizer):
		return policy.AddFinalizer(g, cpv1.GatewayFinalizer)
	case w.Err != nil:
		return policy.Failed(g, w.Err)
	}
	f := &facts{Gateway: w, wanted: desired.Gateway{TrellisGateway: g}}
	keepTable := f.keepTable()
	if !g.DeletionTimestamp.IsZero() && len(f.routes.Routes) == 0 {
		return policy.Decision{Objects: []policy.Object{keepTable}, Step: policy.RemoveFinalizer(g, cpv1.GatewayFinalizer)}
	}
	tlsRoutes, refusal := f.keepTLSRoutes()
	d := policy.Decision{
		Objects: append([]policy.Object{keepTable, policy.Keep(apply(f.wanted.Service(&f.Service))), f.keepPods(), policy.Keep(apply(f.wanted.DisruptionBudget()))}, tlsRoutes...),
		Step:    f.createCA(),
		Status:  func(out *policy.Outcome) []policy.Object { return f.status(out, refusal) },
	}
	// Neither TLSRoutes, whose kind may come and go, nor Namespaces without the right to, are watched.
	if len(g.Spec.TLSRoutes.ParentRefs) > 0 {
		d.Recheck = time.Minute
	}
	if refusal != nil || g.Status.ObservedGeneration != g.Generation || g.Spec.AllowedNamespaces.From == cpv1.SelectedNamespaces && !w.NamespacesWatched {
		d.Recheck = policy.RecheckPeriod
	}
	return d
}

func apply(wanted runtime.ApplyConfiguration) policy.Apply {
	return policy.Apply{Configuration: wanted, Label: world.GatewayLabel}
}

// keepPods needs each object to be the gateway's before the next refers to it, or the Pods would get another's rights or key.
func (f *facts) keepPods() policy.Object {
	writes := append([]policy.Write{apply(f.wanted.ServiceAccount()), apply(f.wanted.Role()), apply(f.wanted.RoleBinding())}, f.keepSecret()...)
	if !f.ca.IsZero() {
		writes = append(writes, apply(f.wanted.Deployment(f.Image, f.ca.Fingerprint())))
	}
	return policy.Keep(writes...)
}
