package endpoint

import (
	"net/netip"

	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"
)

// Backend is one address behind a Service.
type Backend struct {
	netip.AddrPort
	Ready bool
}

// BackendsOf reads the EndpointSlices that Trellis writes, which have one port each.
func BackendsOf(slices []discoveryv1.EndpointSlice) []Backend {
	var out []Backend
	for _, slice := range slices {
		for _, e := range slice.Endpoints {
			if len(slice.Ports) == 0 || len(e.Addresses) == 0 {
				continue
			}
			port := uint16(ptr.Deref(slice.Ports[0].Port, 0)) //nolint:gosec // The API server bounds it.
			out = append(out, Backend{AddrPort: netip.AddrPortFrom(ParseAddress(e.Addresses[0]), port), Ready: ptr.Deref(e.Conditions.Ready, true)})
		}
	}
	return out
}
