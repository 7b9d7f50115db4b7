package controlplane

import (
	"context"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// hasNodes reports whether a node has been given the endpoint. A control plane that reports a mismatch
// may be edited, since that is how it is mended; the controller keeps to what the nodes have in any case.
func hasNodes(cp *cpv1.TrellisControlPlane) bool {
	return (ptr.Deref(cp.Status.Replicas, 0) > 0 || ptr.Deref(cp.Status.Initialization.ControlPlaneInitialized, false)) &&
		conditions.GetReason(cp, cpv1.EndpointAvailableCondition) != cpv1.EndpointChangedReason
}

// validateEndpointUpdate lets a field be spelt out, or left out, where that changes nothing.
func validateEndpointUpdate(old, cp *cpv1.TrellisControlPlane) field.ErrorList {
	var errs field.ErrorList
	was, is := old.Spec.Expose, cp.Spec.Expose
	expose, advertise := field.NewPath("spec", "expose"), field.NewPath("spec", "advertise")
	if was.Strategy == is.Strategy && was.LoadBalancerClass != is.LoadBalancerClass {
		errs = append(errs, field.Forbidden(expose.Child("loadBalancerClass"), "is immutable, as it is on a Service"))
	}
	if !hasNodes(old) {
		if was.IsManaged() && !is.IsManaged() && old.Status.Endpoint.Host != "" && conditions.GetReason(old, cpv1.EndpointAvailableCondition) != cpv1.EndpointChangedReason {
			errs = append(errs, field.Forbidden(expose.Child("strategy"), "cannot go back to Infrastructure, because the Cluster has Trellis's endpoint; create the cluster anew"))
		}
		return errs
	}
	fixed := func(at *field.Path, same bool) {
		if !same {
			errs = append(errs, field.Forbidden(at, "is immutable from the first Machine on, because it is in the nodes' certificates and kubeconfigs; "+
				"to serve another name, add it to spec.namedCertificates"))
		}
	}
	fixed(expose.Child("strategy"), was.Strategy == is.Strategy || !was.IsManaged() && !is.IsManaged())
	fixed(expose.Child("gatewayRef"), world.GatewayOf(old) == world.GatewayOf(cp))
	fixed(expose.Child("host"), was.Host == is.Host || is.Host != "" && is.Host == old.Status.Endpoint.Host)
	fixed(expose.Child("port"), was.Port == is.Port || is.Port != 0 && is.Port == old.Status.Endpoint.Port)
	before, after := &old.Spec.Settings, &cp.Spec.Settings
	fixed(advertise.Child("mode"), network.IsVirtual(before) == network.IsVirtual(after))
	fixed(advertise.Child("port"), network.AdvertisePort(before) == network.AdvertisePort(after))
	address := network.ParseAddress(after.Advertise.Address)
	fixed(advertise.Child("address"), before.Advertise.Address == after.Advertise.Address || address.IsValid() && address == network.ParseAddress(old.Status.Advertise.Address))
	return errs
}

// usesNetwork reports whether any of a control plane's settings can conflict with its Cluster's.
func usesNetwork(cp *cpv1.TrellisControlPlane) bool {
	return cp.Spec.Expose.IsManaged() || network.IsVirtual(&cp.Spec.Settings) || len(cp.Spec.NamedCertificates)+len(network.NodeAddresses(&cp.Spec.Settings)) > 0
}

// conflicts takes what has been chosen already from the status, and the rest from the specs.
func conflicts(cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) field.ErrorList {
	a := network.Declared(&cp.Spec.Settings, cluster)
	if cp.Spec.Expose.IsManaged() && cp.Spec.Expose.Host == "" {
		a.Endpoint = clusterv1.APIEndpoint{Host: cp.Status.Endpoint.Host, Port: cp.Status.Endpoint.Port}
	}
	if chosen := network.ParseAddress(cp.Status.Advertise.Address); chosen.IsValid() && hasNodes(cp) {
		a.Advertise = netip.AddrPortFrom(chosen, a.Advertise.Port())
	}
	return network.Conflicts(&cp.Spec.Settings, cluster.Spec.ClusterNetwork, a)
}

// conflictsWithCluster finds nothing if the Cluster comes later or cannot be read. Its own webhook and the controller check too.
func (w ControlPlane) conflictsWithCluster(ctx context.Context, cp *cpv1.TrellisControlPlane) field.ErrorList {
	var clusters clusterv1.ClusterList
	if !usesNetwork(cp) || w.Reader.List(ctx, &clusters, client.InNamespace(cp.Namespace)) != nil {
		return nil
	}
	i := slices.IndexFunc(clusters.Items, func(c clusterv1.Cluster) bool {
		// A topology creates the control plane before it sets the reference.
		return owned.ControlPlaneOf(&c) == cp.Name || !c.Spec.ControlPlaneRef.IsDefined() && c.Name == cp.Labels[clusterv1.ClusterNameLabel]
	})
	if i < 0 {
		return nil
	}
	return conflicts(cp, &clusters.Items[i])
}
