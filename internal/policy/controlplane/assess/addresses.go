package assess

import (
	"net/netip"
	"slices"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/util/reasons"
)

// APIServerAddresses follows bind-address, since the Machine's first address may be on another interface.
// It must be one of the Machine's, or a spec could point a gateway anywhere.
func (m Machine) APIServerAddresses() []netip.Addr {
	if m.Config != nil && m.HasAddress(bootstrap.BindAddress(&m.Config.Spec)) {
		return []netip.Addr{bootstrap.BindAddress(&m.Config.Spec)}
	}
	return m.Addresses()
}

// Addresses returns one address of each family, an internal one if there is one.
func (m Machine) Addresses() []netip.Addr {
	var out []netip.Addr
	for _, kind := range []clusterv1.MachineAddressType{clusterv1.MachineInternalIP, clusterv1.MachineExternalIP} {
		for _, candidate := range m.Status.Addresses {
			address, _ := netip.ParseAddr(candidate.Address)
			address = address.Unmap()
			sameFamily := func(other netip.Addr) bool { return other.Is4() == address.Is4() }
			if candidate.Type == kind && address.IsGlobalUnicast() && !slices.ContainsFunc(out, sameFamily) {
				out = append(out, address)
			}
		}
	}
	return out
}

// refusedAddress names a Machine that the endpoint leaves out. hold is set only for one that has joined, since a rollout could then
// end with no backend at all. Any other may be a self-managing cluster's Node that core has yet to annotate, and can be remediated.
func (a *Assessment) refusedAddress() (problem, hold *reasons.Explanation) {
	for _, m := range a.Machines {
		for _, address := range m.APIServerAddresses() {
			if why := a.Refused[address]; why != "" && m.DeletionTimestamp.IsZero() && a.ControlPlane.Spec.Expose.IsManaged() {
				problem = reasons.Explain(cpv1.AddressRefusedReason, "The endpoint does not lead to Machine %s: %s.", m.Name, why)
				if m.Status.NodeRef.IsDefined() {
					return problem, problem
				}
			}
		}
	}
	return problem, nil
}
