package world

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

// Backend is one address behind a Service.
type Backend struct {
	netip.AddrPort
	Ready bool
}

// BackendsOf reads the EndpointSlices that Trellis writes, which have one port each.
func BackendsOf(all []discoveryv1.EndpointSlice) []Backend {
	var out []Backend
	for _, slice := range all {
		for _, e := range slice.Endpoints {
			if len(slice.Ports) == 0 || len(e.Addresses) == 0 {
				continue
			}
			port := uint16(ptr.Deref(slice.Ports[0].Port, 0)) //nolint:gosec // The API server bounds it.
			out = append(out, Backend{AddrPort: netip.AddrPortFrom(network.ParseAddress(e.Addresses[0]), port), Ready: ptr.Deref(e.Conditions.Ready, true)})
		}
	}
	return out
}

// GatewayOf returns the gateway that a control plane asks for. The name is empty if there is none.
func GatewayOf(cp *cpv1.TrellisControlPlane) types.NamespacedName {
	ref := cp.Spec.Expose.GatewayRef
	return types.NamespacedName{Namespace: cmp.Or(ref.Namespace, cp.Namespace), Name: ref.Name}
}

// EtcdNames is how many names a hosted etcd has on a gateway. It is the same
// at every size, so that a change of size leaves the API servers' flags as they are.
const EtcdNames = 3

// GatewayOfEtcd is GatewayOf for a hosted etcd.
func GatewayOfEtcd(e *cpv1.TrellisEtcd) types.NamespacedName {
	ref := e.Spec.Expose.GatewayRef
	return types.NamespacedName{Namespace: cmp.Or(ref.Namespace, e.Namespace), Name: ref.Name}
}

// Attachment is what a gateway has given a control plane or a hosted etcd.
type Attachment struct {
	// Gateway is nil if it was not found.
	Gateway *cpv1.TrellisGateway
	// NamespaceLabels are those of the client's namespace. They are read only if the gateway selects by them.
	NamespaceLabels labels.Set
	// Names are those that have a route, and Taken those that another has.
	Names, Taken []string
}

// NoteDepartures sets Unlisted on the Machines of a World that is being read. It takes and returns those times by UID.
// A new process counts from the start, which only delays a deletion.
func (w *World) NoteDepartures(known map[types.UID]time.Time) map[types.UID]time.Time {
	// A successor may have the address of the Machine that it replaces.
	listed := slices.DeleteFunc(BackendsOf(w.SlicesOf(names.APIServerService(w.Cluster.Name))), func(b Backend) bool {
		return !b.Ready || slices.ContainsFunc(w.Machines, func(m Machine) bool { return m.DeletionTimestamp.IsZero() && m.HasAddress(b.Addr()) })
	})
	unlisted := map[types.UID]time.Time{}
	for i, m := range w.Machines {
		if !m.DeletionTimestamp.IsZero() && !slices.ContainsFunc(listed, func(b Backend) bool { return m.HasAddress(b.Addr()) }) {
			unlisted[m.UID] = cmp.Or(known[m.UID], w.Now)
		}
		w.Machines[i].Unlisted = unlisted[m.UID]
	}
	return unlisted
}
