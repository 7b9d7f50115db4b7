package assess

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// departure is how long a deleted Machine's API server goes on serving, so that
// gateways and kube-proxy have stopped sending it connections when it goes.
const departure = 5 * time.Second

// Exposure is what was read of the objects that provide the endpoint. Any of them may be missing.
type Exposure struct {
	Service *corev1.Service
	endpoint.Attachment
}

// Network is how the API server is reached.
type Network struct {
	endpoint.Addresses
	// Problem is the first thing that is wrong, and Hold the first that a new Machine must wait for.
	Problem, Hold *plan.Blocker
}

// offer is the endpoint that would be chosen now.
type offer struct {
	endpoint  clusterv1.APIEndpoint
	addresses []string
	problem   *plan.Blocker
}

// ResolveNetwork sets Network and Generator. What nodes were given outlasts the
// objects that it came from, so losing a Service or a gateway replaces no Machine.
func (f *Facts) ResolveNetwork() (err error) {
	spec, n := f.resolveHosted(), &f.Network
	*n = Network{Addresses: endpoint.Addresses{Endpoint: f.Cluster.Spec.ControlPlaneEndpoint}}
	var outage *plan.Blocker
	if spec.Expose.IsManaged() {
		outage = f.resolveEndpoint()
	}
	refused, refusalHold := f.refusedAddress()
	if n.Hold = cmp.Or(f.resolveAdvertise(), f.abandoned(), f.conflict(), refusalHold, f.unpublished(outage)); !f.IsInitialized() {
		n.Hold = cmp.Or(n.Hold, outage)
	}
	n.Problem = cmp.Or(n.Hold, outage, refused)
	f.Generator, err = bootstrap.NewControlPlane(spec, n.Addresses)
	return err
}

// resolveEndpoint returns what keeps the endpoint from working.
func (f *Facts) resolveEndpoint() *plan.Blocker {
	expose, n, pinned := f.ControlPlane.Spec.Expose, &f.Network, f.PinnedEndpoint()
	o := f.gatewayOffer
	if expose.Strategy != cpv1.TunnelingStrategy {
		o = f.serviceOffer
	}
	offered := o()
	switch n.Endpoint = pinned; {
	case !pinned.IsValid() && offered.problem == nil:
		n.Endpoint = offered.endpoint
	case pinned.IsValid() && offered.endpoint.IsValid() && offered.endpoint != pinned:
		offered.problem = blocker(cpv1.EndpointChangedReason,
			"The nodes use the endpoint %s, which cannot change, and spec.expose now leads to %s. Restore the load balancer's address, the gateway or spec.expose.", pinned, offered.endpoint)
	}
	if expose.NameResolution == cpv1.HostsFileResolution {
		if offered.problem != nil {
			offered.addresses = nil
		}
		n.Address = cmp.Or(endpoint.ParseAddress(expose.Address), endpoint.ChooseAddress(offered.addresses, bootstrap.PublishedAddress(f.Cluster)))
	}
	return offered.problem
}

// PinnedEndpoint returns the endpoint that nodes have been given, which is invalid before the first Machine.
func (f *Facts) PinnedEndpoint() clusterv1.APIEndpoint {
	if f.Record.Endpoint.IsValid() || !f.HadMachine() {
		return f.Record.Endpoint
	}
	return f.Cluster.Spec.ControlPlaneEndpoint
}

func (f *Facts) serviceOffer() offer {
	expose, service, name := f.ControlPlane.Spec.Expose, f.Exposure.Service, names.APIServerService(f.Cluster.Name)
	if service == nil || string(service.Spec.Type) != string(expose.Strategy) || len(service.Spec.Ports) == 0 {
		return offer{problem: blocker(cpv1.WaitingForAddressReason, "Waiting for Service %s. The ServicesAvailable condition says what holds it.", name)}
	}
	port := service.Spec.Ports[0]
	if expose.Strategy == cpv1.NodePortStrategy {
		return offer{endpoint: clusterv1.APIEndpoint{Host: expose.Host, Port: cmp.Or(expose.Port, port.NodePort)}}
	}
	addresses := endpoint.IngressOf(service)
	if len(addresses) == 0 {
		return offer{problem: blocker(cpv1.WaitingForAddressReason,
			"Service %s has no load balancer yet. If that lasts, read its events, and check that the management cluster has a load-balancer controller.", name)}
	}
	host := addresses[0]
	if pinned := f.PinnedEndpoint().Host; slices.Contains(addresses, pinned) {
		host = pinned
	}
	return offer{endpoint: clusterv1.APIEndpoint{Host: cmp.Or(expose.Host, host), Port: cmp.Or(expose.Port, bootstrap.DefaultAPIServerPort)}, addresses: addresses}
}

func (f *Facts) gatewayOffer() (o offer) {
	var wanted []string
	if gateway := f.Exposure.Gateway; gateway != nil {
		wanted = endpoint.NamesOn(gateway, f.ControlPlane, f.Cluster.Name)
		o = offer{endpoint: clusterv1.APIEndpoint{Host: wanted[0], Port: gateway.Spec.Port}, addresses: []string{gateway.Status.Address}}
	}
	o.problem = (*plan.Blocker)(f.Exposure.Problem(endpoint.GatewayOf(f.ControlPlane), f.Cluster.Namespace, wanted))
	return o
}

// resolveAdvertise keeps the address that the cluster was initialised with, whatever happens to the service range.
func (f *Facts) resolveAdvertise() *plan.Blocker {
	s := &f.ControlPlane.Spec.Settings
	wanted := endpoint.Advertise(s, f.Cluster.Spec.ClusterNetwork)
	pinned, known := f.Record.Advertise, f.Record.Advertise.IsValid()
	if i := slices.IndexFunc(f.Machines, func(m Machine) bool { return m.Config != nil }); !known && i >= 0 && endpoint.IsVirtual(s) && f.IsInitialized() {
		if known = true; bootstrap.AdvertisedBy(&f.Machines[i].Config.Spec).IsValid() {
			pinned = netip.AddrPortFrom(bootstrap.AdvertisedBy(&f.Machines[i].Config.Spec), wanted.Port())
		}
	}
	if f.Network.Advertise = wanted; !known {
		return nil
	}
	f.Network.Advertise = pinned
	switch {
	case !pinned.IsValid():
		return blocker(cpv1.EndpointChangedReason, "The cluster was built in advertise mode Node, which cannot change. Restore spec.advertise and spec.expose.")
	case pinned.Port() != wanted.Port() || s.Advertise.Address != "" && pinned != wanted:
		return blocker(cpv1.EndpointChangedReason, "The cluster was built with the virtual address %s, which cannot change. Restore spec.advertise.", pinned)
	}
	return nil
}

// abandoned catches a change to the Infrastructure strategy that admission could not judge, as after a restore.
func (f *Facts) abandoned() *plan.Blocker {
	if f.ControlPlane.Spec.Expose.IsManaged() || !f.Record.Endpoint.IsValid() {
		return nil
	}
	return blocker(cpv1.EndpointChangedReason, "The nodes use the endpoint %s, which Trellis provided and which cannot change. Restore spec.expose.", f.Record.Endpoint)
}

func (f *Facts) conflict() *plan.Blocker {
	if errs := endpoint.Conflicts(&f.ControlPlane.Spec.Settings, f.Cluster.Spec.ClusterNetwork, f.Network.Addresses); len(errs) > 0 {
		return blocker(cpv1.NetworkConflictReason, "%s.", errs[0].Error())
	}
	return nil
}

// unpublished holds Machines until the Cluster has the endpoint, because the kubeadm bootstrap provider takes it from there.
func (f *Facts) unpublished(outage *plan.Blocker) *plan.Blocker {
	expose, n := f.ControlPlane.Spec.Expose, f.Network
	switch {
	case !expose.IsManaged():
		return nil
	case !n.Endpoint.IsValid():
		return cmp.Or(outage, blocker(cpv1.WaitingForAddressReason, "Waiting for the endpoint's port."))
	case !f.HasDialAddress():
		return cmp.Or(outage, blocker(cpv1.WaitingForAddressReason,
			"HostsFile needs an IP address, and the load balancer or gateway has only a name. Set spec.expose.address, or use DNS."))
	case !f.IsPublished():
		return blocker(cpv1.WaitingForClusterReason, "Waiting for spec.controlPlaneEndpoint of Cluster %s to be %s.", f.Cluster.Name, n.Endpoint)
	}
	return nil
}

// IsPublished reports whether the Cluster says what Network does.
func (f *Facts) IsPublished() bool {
	return !f.ControlPlane.Spec.Expose.IsManaged() ||
		f.Cluster.Spec.ControlPlaneEndpoint == f.Network.Endpoint && bootstrap.PublishedAddress(f.Cluster) == f.Network.Address
}

// HasDialAddress reports whether clients can be told what to dial.
func (f *Facts) HasDialAddress() bool {
	return f.Network.Endpoint.IsValid() && (f.Network.Address.IsValid() || f.ControlPlane.Spec.Expose.NameResolution != cpv1.HostsFileResolution)
}

// departureLeft returns how much longer a deleted Machine must serve.
func (f *Facts) departureLeft(m Machine) time.Duration {
	switch {
	case !f.ControlPlane.Spec.Expose.IsManaged() || m.DeletionTimestamp.IsZero():
		return 0
	case m.Unlisted.IsZero():
		return departure
	default:
		return max(m.Unlisted.Add(departure).Sub(f.Now), 0)
	}
}

// GatewayCA returns what the agent verifies its gateway with, which is empty without Tunneling, and whether that is known.
func (f *Facts) GatewayCA() (string, bool) {
	gateway := f.Exposure.Gateway
	if gateway == nil {
		return "", f.ControlPlane.Spec.Expose.Strategy != cpv1.TunnelingStrategy
	}
	return gateway.Status.CACertificate, gateway.Status.CACertificate != ""
}
