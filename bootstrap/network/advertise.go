// Package network works out the addresses and names by which an API server is reached, and checks them. It does no I/O.
package network

import (
	"cmp"
	"net/netip"
	"strings"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

const defaultAdvertisePort = 7443

// kubeadmServiceRange is what kubeadm uses when the Cluster names none.
var kubeadmServiceRange = netip.MustParsePrefix("10.96.0.0/12")

// IsVirtual reports whether the advertise mode is Virtual, by choice or by default.
func IsVirtual(s *cpv1.Settings) bool {
	return s.Advertise.Mode == cpv1.VirtualMode || s.Advertise.Mode == "" && s.Expose.Strategy == cpv1.TunnelingStrategy
}

// AdvertisePort returns the virtual address's port.
func AdvertisePort(s *cpv1.Settings) uint16 {
	return uint16(cmp.Or(s.Advertise.Port, defaultAdvertisePort)) //nolint:gosec // The schema bounds it.
}

// Advertise returns the virtual address. It is invalid in mode Node, and if no address follows the service range.
func Advertise(s *cpv1.Settings, ranges clusterv1.ClusterNetwork) netip.AddrPort {
	switch {
	case !IsVirtual(s):
		return netip.AddrPort{}
	case s.Advertise.Address != "":
		return netip.AddrPortFrom(ParseAddress(s.Advertise.Address), AdvertisePort(s))
	default:
		return netip.AddrPortFrom(after(serviceRanges(ranges)[0]), AdvertisePort(s))
	}
}

// ParseAddress returns an invalid address for text that is not a plain IP address.
func ParseAddress(text string) netip.Addr {
	if address, err := netip.ParseAddr(text); err == nil && address.Zone() == "" && !address.Is4In6() {
		return address
	}
	return netip.Addr{}
}

func after(prefix netip.Prefix) netip.Addr {
	bytes := prefix.Addr().AsSlice()
	for bit := prefix.Bits(); bit < 8*len(bytes); bit++ {
		bytes[bit/8] |= 0x80 >> (bit % 8)
	}
	last, _ := netip.AddrFromSlice(bytes)
	return last.Next()
}

func serviceRanges(ranges clusterv1.ClusterNetwork) []netip.Prefix {
	if given := prefixes(ranges.Services); len(given) > 0 {
		return given
	}
	return []netip.Prefix{kubeadmServiceRange}
}

// prefixes reads the ranges as kubeadm does, which gets them joined by commas.
func prefixes(ranges clusterv1.NetworkRanges) []netip.Prefix {
	var out []netip.Prefix
	for text := range strings.SplitSeq(ranges.String(), ",") {
		if prefix, err := netip.ParsePrefix(strings.TrimSpace(text)); err == nil {
			out = append(out, prefix)
		}
	}
	return out
}
