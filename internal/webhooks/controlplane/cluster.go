package controlplane

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// Failures are ignored, so that Clusters never depend on this provider. config/ narrows it to those that refer to a TrellisControlPlane.
// +kubebuilder:webhook:mutating=false,name=cluster.trelliscontrolplane.controlplane.cluster.x-k8s.io,path=/validate-trellis-cluster,groups=cluster.x-k8s.io,resources=clusters,versions=v1beta2,verbs=create;update,failurePolicy=ignore,timeoutSeconds=5,sideEffects=None,admissionReviewVersions=v1

const clusterPath = "/validate-trellis-cluster"

// Cluster checks a Cluster's network, endpoint and version against its TrellisControlPlane.
type Cluster struct{ Reader client.Reader }

// ValidateCreate covers a control plane that was created first.
func (w Cluster) ValidateCreate(ctx context.Context, cluster *clusterv1.Cluster) (admission.Warnings, error) {
	return w.ValidateUpdate(ctx, &clusterv1.Cluster{}, cluster)
}

// ValidateUpdate looks only at what the request changes.
func (w Cluster) ValidateUpdate(ctx context.Context, old, cluster *clusterv1.Cluster) (admission.Warnings, error) {
	was, is := old.Spec.ControlPlaneEndpoint, cluster.Spec.ControlPlaneEndpoint
	sameNetwork := old.Name != "" && equality.Semantic.DeepEqual(old.Spec.ClusterNetwork, cluster.Spec.ClusterNetwork)
	cp, sameVersion := &cpv1.TrellisControlPlane{}, old.Name == "" || old.Spec.Topology.Version == cluster.Spec.Topology.Version
	if name := owned.ControlPlaneOf(cluster); name == "" || sameNetwork && sameVersion && was == is || w.Reader.Get(ctx, client.ObjectKey{Namespace: cluster.Namespace, Name: name}, cp) != nil {
		return nil, nil //nolint:nilerr // What cannot be read here, the controller checks.
	}
	var errs field.ErrorList
	if !sameVersion && cp.Status.Rotation.IsOpen() {
		errs = append(errs, upgradeInRotation(field.NewPath("spec", "topology", "version")))
	}
	if !sameNetwork {
		for _, conflict := range conflicts(cp, cluster) {
			errs = append(errs, field.Forbidden(field.NewPath("spec", "clusterNetwork"), fmt.Sprintf("conflicts with TrellisControlPlane %s: %s", cp.Name, conflict)))
		}
	}
	ours := clusterv1.APIEndpoint{Host: cp.Status.Endpoint.Host, Port: cp.Status.Endpoint.Port}
	if cp.Spec.Expose.IsManaged() && hasNodes(cp) && was == ours && is != ours {
		errs = append(errs, field.Forbidden(field.NewPath("spec", "controlPlaneEndpoint"), fmt.Sprintf(
			"is provided by TrellisControlPlane %s, and is in the nodes' certificates and kubeconfigs; keep %s", cp.Name, ours)))
	}
	if !cp.Spec.Expose.IsManaged() {
		errs = append(errs, validateForeignEndpoint(cp, old, cluster)...)
	}
	if len(errs) > 0 {
		return nil, apierrors.NewInvalid(clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind).GroupKind(), cluster.Name, errs)
	}
	return endpointWarnings(cp, was, cluster), nil
}

// validateForeignEndpoint checks an endpoint that Trellis does not provide. It lets pass what core copies
// from the infrastructure, and a paused Cluster that is being moved or restored.
func validateForeignEndpoint(cp *cpv1.TrellisControlPlane, old, cluster *clusterv1.Cluster) field.ErrorList {
	was, is, at := old.Spec.ControlPlaneEndpoint, cluster.Spec.ControlPlaneEndpoint, field.NewPath("spec", "controlPlaneEndpoint")
	services := clusterv1.ClusterNetwork{Services: cluster.Spec.ClusterNetwork.Services}
	if inside := network.RangeOf(services, network.ParseAddress(is.Host)); inside != "" && old.Name == "" && !ptr.Deref(cluster.Spec.Paused, false) {
		return field.ErrorList{field.Invalid(at.Child("host"), is.Host, "is inside "+inside+"; change one of them")}
	}
	served := cp.Spec.KubeadmConfigSpec.ClusterConfiguration.APIServer.CertSANs
	servesBoth := slices.Contains(served, was.Host) && slices.Contains(served, is.Host) &&
		cp.Status.ObservedGeneration == cp.Generation && ptr.Equal(cp.Status.UpToDateReplicas, cp.Status.Replicas)
	if was.IsValid() && is.IsValid() && was.Host != is.Host && hasNodes(cp) && !servesBoth {
		return field.ErrorList{field.Forbidden(at.Child("host"), fmt.Sprintf(
			"is in the nodes' certificates and kubeconfigs; first add both %s and %s to the certSANs of TrellisControlPlane %s, and let that rollout finish", was.Host, is.Host, cp.Name))}
	}
	return nil
}

// endpointWarnings covers what validateForeignEndpoint lets pass, and the pod range, which often overlaps a working endpoint.
func endpointWarnings(cp *cpv1.TrellisControlPlane, was clusterv1.APIEndpoint, cluster *clusterv1.Cluster) (warnings admission.Warnings) {
	is := cluster.Spec.ControlPlaneEndpoint
	if cp.Spec.Expose.IsManaged() {
		return nil
	}
	if inside := network.RangeOf(cluster.Spec.ClusterNetwork, network.ParseAddress(is.Host)); inside != "" {
		warnings = append(warnings, fmt.Sprintf("spec.controlPlaneEndpoint.host, %s, is inside %s", is.Host, inside))
	}
	if was.IsValid() && was != is && hasNodes(cp) {
		warnings = append(warnings, "a new spec.controlPlaneEndpoint reaches neither existing nodes nor the kubeconfig Secret; the old one must go on working")
	}
	return warnings
}

// ValidateDelete allows every deletion.
func (Cluster) ValidateDelete(context.Context, *clusterv1.Cluster) (admission.Warnings, error) {
	return nil, nil
}
