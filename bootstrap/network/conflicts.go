package network

import (
	"cmp"
	"fmt"
	"net/netip"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// Addresses is how an API server is reached. Whatever is not known, or not in use, is zero.
type Addresses struct {
	Endpoint clusterv1.APIEndpoint
	// Address is what HostsFile maps the endpoint's host to.
	Address   netip.Addr
	Advertise netip.AddrPort
}

// Declared returns what follows from the two specs alone.
func Declared(s *cpv1.Settings, cluster *clusterv1.Cluster) Addresses {
	a := Addresses{Endpoint: cluster.Spec.ControlPlaneEndpoint, Address: ParseAddress(s.Expose.Address), Advertise: Advertise(s, cluster.Spec.ClusterNetwork)}
	if s.Expose.Host != "" {
		a.Endpoint = clusterv1.APIEndpoint{Host: s.Expose.Host, Port: s.Expose.Port}
	}
	return a
}

// Conflicts checks the addresses and the named certificates against a Cluster's network.
// It leaves an infrastructure provider's endpoint alone, as KCP does.
func Conflicts(s *cpv1.Settings, ranges clusterv1.ClusterNetwork, a Addresses) field.ErrorList {
	var errs field.ErrorList
	spec := field.NewPath("spec")
	outside := func(at *field.Path, address netip.Addr) {
		if inside := RangeOf(ranges, address); inside != "" {
			errs = append(errs, field.Invalid(at, address.String(), "is inside the Cluster's "+inside+"; set another address, or change that range"))
		}
	}
	if s.Expose.IsManaged() {
		outside(spec.Child("expose", "host"), ParseAddress(a.Endpoint.Host))
		outside(spec.Child("expose", "address"), a.Address)
	}
	for _, own := range NodeAddresses(s) {
		outside(own.Path, own.Address)
	}
	if at, virtual := spec.Child("advertise", "address"), a.Advertise.Addr(); IsVirtual(s) {
		switch first := serviceRanges(ranges)[0]; {
		case !virtual.IsGlobalUnicast():
			errs = append(errs, field.Required(at, fmt.Sprintf("no unicast address follows the Cluster's spec.clusterNetwork.services, %s", first)))
		case virtual.Is4() != first.Addr().Is4():
			errs = append(errs, field.Invalid(at, virtual.String(), fmt.Sprintf("must be of the same family as the first of the Cluster's spec.clusterNetwork.services, %s", first)))
		case virtual == a.Address || virtual == ParseAddress(a.Endpoint.Host):
			errs = append(errs, field.Invalid(at, virtual.String(), "is the endpoint's address, which nodes would no longer reach; set another"))
		default:
			outside(at, virtual)
		}
	}
	inCluster := "kubernetes.default.svc." + strings.ToLower(cmp.Or(ranges.ServiceDomain, "cluster.local"))
	return append(errs, clashes(s, spec, reserved{inCluster, podsUse}, reserved{strings.ToLower(a.Endpoint.Host), kubeletsUse})...)
}

// Setting is an address in a spec.
type Setting struct {
	Path    *field.Path
	Address netip.Addr
}

// NodeAddresses returns the literal addresses that kubeadm is told to advertise.
func NodeAddresses(s *cpv1.Settings) (out []Setting) {
	config := &s.KubeadmConfigSpec
	add := func(text string, path ...string) {
		if address := ParseAddress(text); address.IsValid() {
			out = append(out, Setting{field.NewPath("spec", "kubeadmConfigSpec").Child(path[0], path[1:]...), address})
		}
	}
	add(config.InitConfiguration.LocalAPIEndpoint.AdvertiseAddress, "initConfiguration", "localAPIEndpoint", "advertiseAddress")
	if join := config.JoinConfiguration.ControlPlane; join != nil {
		add(join.LocalAPIEndpoint.AdvertiseAddress, "joinConfiguration", "controlPlane", "localAPIEndpoint", "advertiseAddress")
	}
	for _, arg := range config.ClusterConfiguration.APIServer.ExtraArgs {
		if arg.Name == "advertise-address" && arg.Value != nil {
			add(*arg.Value, "clusterConfiguration", "apiServer", "extraArgs")
		}
	}
	return out
}

// RangeOf names the service or pod range that holds an address, or returns "".
func RangeOf(ranges clusterv1.ClusterNetwork, address netip.Addr) string {
	for _, prefix := range serviceRanges(ranges) {
		if prefix.Contains(address) {
			return "spec.clusterNetwork.services, " + prefix.String()
		}
	}
	for _, prefix := range prefixes(ranges.Pods) {
		if prefix.Contains(address) {
			return "spec.clusterNetwork.pods, " + prefix.String()
		}
	}
	return ""
}

const (
	podsUse     = "which clients inside the cluster use"
	kubeletsUse = "the endpoint's host, which kubelets use"
)

// reserved is a name whose clients trust only the cluster's CA.
type reserved struct{ name, why string }

func clashes(s *cpv1.Settings, spec *field.Path, against ...reserved) field.ErrorList {
	var errs field.ErrorList
	for i, named := range s.NamedCertificates {
		for j, name := range named.Names {
			for _, r := range against {
				if Covers(name, r.name) {
					errs = append(errs, field.Invalid(spec.Child("namedCertificates").Index(i).Child("names").Index(j), name,
						fmt.Sprintf("clashes with %s, %s and which must get the cluster's own certificate; choose another name", r.name, r.why)))
				}
			}
		}
	}
	return errs
}

// Covers reports whether a name or a wildcard matches a name, as the API server and TLS clients see it.
func Covers(pattern, name string) bool {
	_, parent, _ := strings.Cut(name, ".")
	return name != "" && (strings.EqualFold(pattern, name) || strings.EqualFold(pattern, "*."+parent))
}
