// Package netguard keeps the addresses that a namespace chooses from leading into the management cluster.
package netguard

import (
	"context"
	"fmt"
	"net/netip"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/cache"
)

// SharedLabel on a Service or a Pod, with the value "true", lets the clusters of every namespace use its address.
const SharedLabel = "trellis.cluster.x-k8s.io/shared"

// metadataServices are those of clouds that are not at a link-local address: Alibaba's, Azure's WireServer, and AWS's and Google's for IPv6.
var metadataServices = []netip.Prefix{
	netip.MustParsePrefix("100.100.100.200/32"), netip.MustParsePrefix("168.63.129.16/32"),
	netip.MustParsePrefix("fd00:ec2::/64"), netip.MustParsePrefix("fd20:ce::254/128"),
}

// Guard judges addresses. A nil Guard allows all of them, as suits a command that runs with its user's own rights.
type Guard struct {
	// Allow exempts ranges from every rule but Deny, which refuses further ones.
	Allow, Deny []netip.Prefix
	// holders is nil unless the management cluster's addresses are watched.
	holders cache.Cache
}

// RefusedError does not say whose address it is, which would tell a tenant about other namespaces.
type RefusedError struct {
	Address netip.Addr
	why     string
}

func (e *RefusedError) Error() string { return fmt.Sprintf("the address %s %s", e.Address, e.why) }

const remedy = "; use another, or have the manager's operator add it to --allow-cidrs"

// Check returns a RefusedError unless Trellis may dial the address for a namespace.
func (g *Guard) Check(ctx context.Context, namespace string, address netip.Addr) error {
	if g == nil {
		return nil
	}
	address = address.Unmap().WithZone("")
	isIn := func(ranges []netip.Prefix) bool {
		return slices.ContainsFunc(ranges, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	switch {
	case isIn(g.Deny):
		return &RefusedError{address, "is in the manager's --deny-cidrs; use another"}
	case isIn(g.Allow):
		return nil
	case !address.IsGlobalUnicast() || isIn(metadataServices):
		return &RefusedError{address, "is local to the manager's host" + remedy}
	}
	// A load balancer is meant to be dialled from anywhere.
	holders := slices.DeleteFunc(g.holdersOf(ctx, address), func(h holder) bool { return slices.Contains(h.balancers, address.String()) })
	if len(holders) > 0 && !slices.ContainsFunc(holders, func(h holder) bool { return h.shared || h.namespace == namespace }) {
		return &RefusedError{address, "is the management cluster's" + remedy}
	}
	return nil
}

// CheckBackend is Check for an address in an EndpointSlice, which kube-proxy does not allow to be another Service's.
// That of a load balancer could lead a gateway back to itself.
func (g *Guard) CheckBackend(ctx context.Context, namespace string, address netip.Addr) error {
	if err := g.Check(ctx, namespace, address); err != nil {
		return err
	}
	// Some load balancers give a Service the addresses of the Nodes, which Check has judged.
	holders := g.holdersOf(ctx, address)
	if len(holders) > 0 && !slices.ContainsFunc(holders, func(h holder) bool { return !h.isService }) {
		return &RefusedError{address, "is a Service's, which cannot stand behind another; use another"}
	}
	return nil
}
