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

	existing, err := r.slicesOf(ctx, a.Facts, service.Name)
	if err != nil {
		return err
	}
	allowed := slices.DeleteFunc(backends(a, endpoint.BackendsOf(existing)), func(b desired.Backend) bool { return a.Refused[b.Addr()] != "" })
	errs, wanted := []error{serviceErr}, []string{}
	for _, slice := range service.Slices(allowed) {
		wanted = append(wanted, *slice.Name)
		errs = append(errs, apply.Keep(ctx, ours, slice, &discoveryv1.EndpointSlice{}))
	}
	for _, slice := range existing {
		// Kubernetes mirrors a user's Endpoints into slices that carry the Service's labels.
		if !slices.Contains(wanted, slice.Name) && metav1.IsControlledBy(&slice, a.ControlPlane) {
			errs = append(errs, r.delete(ctx, &slice))
		}
	}
	return errors.Join(errs...)
}

func (r *reconciler) slicesOf(ctx context.Context, f *assess.Facts, service string) ([]discoveryv1.EndpointSlice, error) {
	var list discoveryv1.EndpointSliceList
	labels := desired.Labels(f.ControlPlane, f.Cluster.Name)
	labels[discoveryv1.LabelServiceName] = service
	if err := r.cached.List(ctx, &list, client.InNamespace(f.Cluster.Namespace), client.MatchingLabels(labels)); err != nil {
		return nil, fmt.Errorf("listing EndpointSlices: %w", err)
	}
	return list.Items, nil
}
