package handover

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/objects"
)

var (
	// swapped has the CAs first, and the Machines last.
	swapped = []schema.GroupVersionKind{
		corev1.SchemeGroupVersion.WithKind("Secret"), corev1.SchemeGroupVersion.WithKind("ConfigMap"), bootstrap.ConfigKind, clusterv1.GroupVersion.WithKind("Machine"),
	}
	dropped = []schema.GroupVersionKind{corev1.SchemeGroupVersion.WithKind("Service"), discoveryv1.SchemeGroupVersion.WithKind("EndpointSlice")}
)

// ownedByOld goes by owner and not by label, and fetches no Secret's data.
func (h *Handover) ownedByOld(ctx context.Context, kinds []schema.GroupVersionKind) (out []*metav1.PartialObjectMetadata, _ error) {
	for _, kind := range kinds {
		var list metav1.PartialObjectMetadataList
		list.SetGroupVersionKind(kind)
		if err := h.Client.List(ctx, &list, client.InNamespace(h.cluster.Namespace)); err != nil {
			return nil, fmt.Errorf("listing %ss: %w", kind.Kind, err)
		}
		for _, item := range list.Items {
			item.SetGroupVersionKind(kind)
			if slices.ContainsFunc(item.OwnerReferences, h.isOld) {
				out = append(out, &item)
			}
		}
	}
	return out, nil
}

func (h *Handover) isOld(ref metav1.OwnerReference) bool {
	return h.old != nil && ref.UID == h.old.GetUID()
}

// swapOwners changes each reference in one patch, so that no object ever has two controllers or none.
func (h *Handover) swapOwners(ctx context.Context) error {
	kinds := swapped
	if h.Direction == Adopt {
		// A KCP owns no Service of its own making, so any is a user's, and stays.
		kinds = slices.Concat(dropped, swapped)
	}
	all, err := h.ownedByOld(ctx, kinds)
	if err != nil {
		return err
	}
	if h.successor == nil {
		return fmt.Errorf("the %s is gone", h.Direction.To())
	}
	kind := kindOf(h.Direction.To())
	for _, object := range all {
		if err := objects.Edit(ctx, h.Client, object, func() {
			for i, ref := range object.OwnerReferences {
				if h.isOld(ref) {
					ref.APIVersion, ref.Kind, ref.UID = kind.GroupVersion().String(), kind.Kind, h.successor.GetUID()
					object.OwnerReferences[i] = ref
				}
			}
		}); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

func (h *Handover) dropServices(ctx context.Context) error {
	objects, err := h.ownedByOld(ctx, dropped)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if err := h.Client.Delete(ctx, object, client.Preconditions{UID: &object.UID}); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("deleting %s %s: %w", object.Kind, object.Name, err)
		}
	}
	return nil
}
