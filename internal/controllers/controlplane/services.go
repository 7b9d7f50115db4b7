package controlplane

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
)

func (r *reconciler) keepServices(ctx context.Context, a *assess.Assessment) error {
	return errors.Join(
		r.keepService(ctx, a, desired.APIServerService(a.ControlPlane, a.Cluster.Name), desired.APIServerBackends),
		r.keepService(ctx, a, desired.EtcdService(a.ControlPlane, a.Cluster.Name), desired.EtcdBackends))
}

func (r *reconciler) keepService(ctx context.Context, a *assess.Assessment, service desired.Service,
	backends func(*assess.Assessment, []desired.Backend) []desired.Backend,
) error {
	intent, err := apply.Intent(service.Object())
	if err != nil {
		return err
	}
	serviceErr := r.applyOwned(ctx, a, intent, &corev1.Service{})
	// Slices would send the traffic of someone else's Service here.
	if _, contested := errors.AsType[*apply.ContestedError](serviceErr); serviceErr != nil && !contested {
		return serviceErr
	}

	var existing discoveryv1.EndpointSliceList
	labels := desired.Labels(a.ControlPlane, a.Cluster.Name)
	labels[discoveryv1.LabelServiceName] = service.Name
	if err := r.cached.List(ctx, &existing, client.InNamespace(a.Cluster.Namespace), client.MatchingLabels(labels)); err != nil {
		return fmt.Errorf("listing EndpointSlices: %w", err)
	}
	errs, wanted := []error{serviceErr}, []string{}
	for _, slice := range service.Slices(backends(a, published(existing.Items))) {
		if intent, err = apply.Intent(slice); err != nil {
			return err
		}
		wanted = append(wanted, intent.GetName())
		errs = append(errs, r.applyOwned(ctx, a, intent, &discoveryv1.EndpointSlice{}))
	}
	for _, slice := range existing.Items {
		// Kubernetes mirrors a user's Endpoints into slices that carry the Service's labels.
		if !slices.Contains(wanted, slice.Name) && metav1.IsControlledBy(&slice, a.ControlPlane) {
			errs = append(errs, r.delete(ctx, &slice))
		}
	}
	return errors.Join(errs...)
}

// takenError means that a name of ours belongs to another's object.
type takenError struct{ kind, name string }

func (e *takenError) Error() string {
	return fmt.Sprintf("%s %s exists and is not this control plane's. Delete or rename it, and Trellis creates its own.", e.kind, e.name)
}

func (r *reconciler) applyOwned(ctx context.Context, a *assess.Assessment, intent *unstructured.Unstructured, cached client.Object) error {
	if err := r.cached.Get(ctx, client.ObjectKeyFromObject(intent), cached); client.IgnoreNotFound(err) != nil {
		return err
	} else if err != nil {
		cached = nil
	}
	return r.applier.Apply(ctx, apply.Request{
		Owner: a.ControlPlane.UID, Manager: desired.Manager, Intent: intent, Cached: cached,
		Check: func(live client.Object) error {
			restored := metav1.GetControllerOf(live) == nil && live.GetLabels()[desired.ControlPlaneLabel] == intent.GetLabels()[desired.ControlPlaneLabel]
			if restored || metav1.IsControlledBy(live, a.ControlPlane) {
				return nil
			}
			return &takenError{kind: intent.GetKind(), name: intent.GetName()}
		},
	})
}

func published(existing []discoveryv1.EndpointSlice) []desired.Backend {
	var out []desired.Backend
	for _, slice := range existing {
		for _, endpoint := range slice.Endpoints {
			if len(slice.Ports) == 0 || len(endpoint.Addresses) == 0 {
				continue
			}
			address, _ := netip.ParseAddr(endpoint.Addresses[0])
			port := uint16(ptr.Deref(slice.Ports[0].Port, 0)) //nolint:gosec // The API server bounds it.
			out = append(out, desired.Backend{AddrPort: netip.AddrPortFrom(address, port), Ready: ptr.Deref(endpoint.Conditions.Ready, true)})
		}
	}
	return out
}
