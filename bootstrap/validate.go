package bootstrap

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

// Limits of a KubeadmConfig, which what Trellis adds counts towards.
const (
	maxListItems = 100
	maxArgValue  = 1024
	maxCommands  = 1000
)

// ValidateAdditions checks that what Trellis adds for the endpoint fits in with the user's kubeadmConfigSpec.
func ValidateAdditions(s *cpv1.Settings, spec *field.Path) field.ErrorList {
	var errs field.ErrorList
	config := spec.Child("kubeadmConfigSpec")
	server := config.Child("clusterConfiguration", "apiServer")
	for i, arg := range s.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs {
		switch name := strings.ReplaceAll(arg.Name, "_", "-"); {
		case network.IsVirtual(s) && (name == advertiseArg || name == reconcilerArg):
			errs = append(errs, field.Forbidden(server.Child("extraArgs").Index(i), "Trellis sets "+name+" in advertise mode Virtual; use spec.advertise"))
		case len(s.NamedCertificates) > 0 && name == sniArgs[0]:
			errs = append(errs, field.Forbidden(server.Child("extraArgs").Index(i), "Trellis sets "+name+"; move this certificate to spec.namedCertificates"))
		}
	}

	var sample network.Addresses
	if network.IsVirtual(s) {
		sample.Advertise = netip.AddrPortFrom(netip.MustParseAddr("192.0.2.1"), network.AdvertisePort(s))
	}
	if s.Expose.NameResolution == cpv1.HostsFileResolution {
		sample.Endpoint, sample.Address = clusterv1.APIEndpoint{Host: "example.test"}, netip.MustParseAddr("192.0.2.2")
	}
	full := withEndpoint(s, sample)
	fits := func(at *field.Path, count, limit int) {
		if count > limit {
			errs = append(errs, field.Invalid(at, count, fmt.Sprintf("with what Trellis adds for the endpoint, this is more than the %d items that a KubeadmConfig holds", limit)))
		}
	}
	api := full.ClusterConfiguration.APIServer
	fits(server.Child("extraArgs"), len(api.ExtraArgs), maxListItems)
	fits(server.Child("extraVolumes"), len(api.ExtraVolumes), maxListItems)
	fits(server.Child("certSANs"), len(api.CertSANs), maxListItems)
	fits(config.Child("preKubeadmCommands"), len(full.PreKubeadmCommands), maxCommands)
	if slices.ContainsFunc(sniArgs, func(name string) bool { return len(ArgValue(full, name)) > maxArgValue }) {
		errs = append(errs, field.Forbidden(spec.Child("namedCertificates"), "one certificate's paths and names exceed the 1024 characters of an argument; use fewer names"))
	}
	if port := int32(sample.Advertise.Port()); port == APIServerPort(configFor(Init, full)) || port == APIServerPort(configFor(Join, full)) {
		errs = append(errs, field.Invalid(spec.Child("advertise", "port"), port, "is the API server's own port, which it holds on control-plane nodes; choose another"))
	}
	return errs
}

// BindWarnings only warns, because KCP accepts such a spec.
func BindWarnings(s *cpv1.Settings) []string {
	bind, text := BindAddress(&s.KubeadmConfigSpec), ArgValue(&s.KubeadmConfigSpec, "bind-address")
	for _, role := range []Role{Init, Join} {
		advertised := localEndpoint(configFor(role, &s.KubeadmConfigSpec)).AdvertiseAddress
		if advertised == "" && text != "" && !network.ParseAddress(text).IsValid() {
			return []string{fmt.Sprintf("bind-address is not a literal address, so kubeadm may advertise another interface; set the %sConfiguration's localAPIEndpoint.advertiseAddress too", role)}
		}
		if own := network.ParseAddress(advertised); bind.IsValid() && own.IsValid() && own != bind {
			return []string{fmt.Sprintf("the %sConfiguration's localAPIEndpoint.advertiseAddress is %s, but with bind-address the API server listens only on %s; remove the first", role, own, bind)}
		}
	}
	return nil
}
