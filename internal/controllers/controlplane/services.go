package controlplane

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/owned"
)

func (r *reconciler) keepServices(ctx context.Context, a *assess.Assessment) error {
	return errors.Join(
		r.keepService(ctx, a, desired.APIServerService(a.ControlPlane, a.Cluster.Name, a.PinnedEndpoint()), desired.APIServerBackends),
		r.keepService(ctx, a, desired.EtcdService(a.ControlPlane, a.Cluster.Name), desired.EtcdBackends))
}

func (r *reconciler) keepService(ctx context.Context, a *assess.Assessment, service desired.Service,
	backends func(*assess.Assessment, []desired.Backend) []desired.Backend,
) error {
	ours := apply.Owned{Applier: r.applier, Cache: r.cached, Owner: a.ControlPlane, Label: owned.Label}
	serviceErr := apply.Keep(ctx, ours, service.Object(), &corev1.Service{})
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
	for _, slice := range service.Slices(backends(a, endpoint.BackendsOf(existing.Items))) {
		wanted = append(wanted, *slice.Name)
		errs = append(errs, apply.Keep(ctx, ours, slice, &discoveryv1.EndpointSlice{}))
	}
	for _, slice := range existing.Items {
		// Kubernetes mirrors a user's Endpoints into slices that carry the Service's labels.
		if !slices.Contains(wanted, slice.Name) && metav1.IsControlledBy(&slice, a.ControlPlane) {
			errs = append(errs, r.delete(ctx, &slice))
		}
	}
	return errors.Join(errs...)
}
