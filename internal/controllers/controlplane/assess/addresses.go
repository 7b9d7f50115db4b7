package assess

import (
	"net/netip"
	"slices"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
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
func (f *Facts) refusedAddress() (problem, hold *plan.Blocker) {
	for _, m := range f.Machines {
		for _, address := range m.APIServerAddresses() {
			if why := f.Refused[address]; why != "" && m.DeletionTimestamp.IsZero() && f.ControlPlane.Spec.Expose.IsManaged() {
				problem = blocker(cpv1.AddressRefusedReason, "The endpoint does not lead to Machine %s: %s.", m.Name, why)
				if m.Status.NodeRef.IsDefined() {
					return problem, problem
				}
			}
		}
	}
	return problem, nil
}
