package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/outcome"
)

// publishPeriod is how often TLSRoutes are checked. They are not watched, because their kind may come and go.
const publishPeriod = time.Minute

// publication spares the API server a list of every TLSRoute for each change of a backend.
type publication struct {
	input string
	until time.Time
	err   error
}

func (r *reconciler) keepTLSRoutes(ctx context.Context, g desired.Gateway, served []routes.Route) error {
	var hosts []string
	if len(g.Spec.TLSRoutes.ParentRefs) > 0 {
		for _, route := range served {
			hosts = append(hosts, route.Names...)
		}
	}
	key, input := client.ObjectKeyFromObject(g), fmt.Sprint(g.UID, apply.Hash(g.Spec.TLSRoutes), apply.Hash(hosts))
	r.mu.Lock()
	last := r.published[key]
	r.mu.Unlock()
	if last.input == input && time.Now().Before(last.until) {
		return last.err
	}
	next := publication{input: input, err: r.publish(ctx, g, hosts)}
	if _, waiting := errors.AsType[*outcome.WaitError](next.err); waiting {
		next.until = time.Now().Add(outcome.Recheck / 2)
	} else if next.err == nil {
		next.until = time.Now().Add(publishPeriod / 2)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.published[key] = next
	return next.err
}

func (r *reconciler) forget(key client.ObjectKey) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.published, key)
}

func (r *reconciler) publish(ctx context.Context, g desired.Gateway, hosts []string) error {
	version, err := r.Scope.ServedVersion(desired.TLSRouteResource)
	switch {
	case err != nil:
		return fmt.Errorf("looking for the TLSRoute kind: %w", err)
	case version == "" && len(g.Spec.TLSRoutes.ParentRefs) == 0:
		return nil
	case version == "":
		return notAccepted("This cluster has no TLSRoute kind. Install Gateway API's CRDs, or remove spec.tlsRoutes.")
	}
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(desired.TLSRouteKind.WithVersion(version))
	if err := r.live.List(ctx, &list, client.InNamespace(g.Namespace), client.MatchingLabels(g.Selector())); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("listing TLSRoutes: %w", err)
	}
	spare := map[string]*unstructured.Unstructured{}
	for i := range list.Items {
		spare[list.Items[i].GetName()] = &list.Items[i]
	}
	var refusal, failure error
	for _, host := range slices.Sorted(slices.Values(hosts)) {
		wanted := g.TLSRoute(version, host)
		why, err := r.keepTLSRoute(ctx, g, wanted, spare[wanted.Name])
		failure = cmp.Or(failure, err)
		if delete(spare, wanted.Name); why != "" && refusal == nil {
			refusal = notAccepted(fmt.Sprintf("TLSRoute %s is not accepted: %s. Check spec.tlsRoutes.parentRefs, and that the listener is in Passthrough mode "+
				"and allows this namespace and host name.", wanted.Name, why))
		}
	}
	for _, route := range spare {
		if isOurs(route, g) {
			if err := r.client.Delete(ctx, route); client.IgnoreNotFound(err) != nil {
				return fmt.Errorf("deleting TLSRoute %s: %w", route.GetName(), err)
			}
		}
	}
	return cmp.Or(failure, refusal)
}

// keepTLSRoute returns why the route is not accepted, or "". existing may be nil.
func (r *reconciler) keepTLSRoute(ctx context.Context, g desired.Gateway, wanted *desired.TLSRoute, existing *unstructured.Unstructured) (string, error) {
	intent, err := apply.Intent(wanted)
	if err != nil {
		return "", err
	}
	var seen desired.TLSRoute
	if existing != nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(existing.Object, &seen)
	}
	return seen.Refusal(), errors.Join(err, r.owned(g).KeepIntent(ctx, intent, existing))
}

func notAccepted(message string) error {
	return &outcome.WaitError{Reason: cpv1.TLSRoutesNotAcceptedReason, Message: message, RecheckAfter: outcome.Recheck}
}
