package network

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// Validate checks what can be known without the Cluster.
func Validate(s *cpv1.Settings, spec *field.Path) field.ErrorList {
	return slices.Concat(validateExpose(s, spec), validateAdvertise(s, spec.Child("advertise")), validateNamed(s, spec))
}

// IsName reports whether text is a DNS name in lower case that could not be taken for an address.
func IsName(text string) bool {
	labels := strings.Split(text, ".")
	return len(validation.IsDNS1123Subdomain(text)) == 0 && strings.Trim(labels[len(labels)-1], "0123456789") != "" &&
		!slices.ContainsFunc(labels, func(label string) bool { return len(label) > validation.DNS1123LabelMaxLength })
}

func validateAddress(text string, at *field.Path) field.ErrorList {
	if text != "" && !ParseAddress(text).IsGlobalUnicast() {
		return field.ErrorList{field.Invalid(at, text, "must be an IPv4 or IPv6 address, and not loopback, link-local or multicast")}
	}
	return nil
}

// ValidateEtcdExpose applies a control plane's rules. A ClusterIP Service, like a gateway, has a name of its own.
func ValidateEtcdExpose(e cpv1.EtcdExpose, at *field.Path) field.ErrorList {
	as := cpv1.Expose{Strategy: cpv1.ExposeStrategy(e.Strategy), Host: e.Host, LoadBalancerClass: e.LoadBalancerClass, NameResolution: e.NameResolution, Address: e.Address}
	if e.Host == "" && (e.Strategy == "" || e.Strategy == cpv1.EtcdClusterIPStrategy) {
		as.Strategy = cpv1.TunnelingStrategy
	}
	return validateHost(as, at)
}

func validateExpose(s *cpv1.Settings, spec *field.Path) field.ErrorList {
	errs := validateHost(s.Expose, spec.Child("expose"))
	if s.Expose.IsManaged() && s.KubeadmConfigSpec.ClusterConfiguration.ControlPlaneEndpoint != "" {
		errs = append(errs, field.Forbidden(spec.Child("kubeadmConfigSpec", "clusterConfiguration", "controlPlaneEndpoint"), "Trellis provides the endpoint; use spec.expose.host"))
	}
	return errs
}

func validateHost(e cpv1.Expose, at *field.Path) field.ErrorList {
	errs := validateAddress(e.Address, at.Child("address"))
	hostsFile, isAddress := e.NameResolution == cpv1.HostsFileResolution, ParseAddress(e.Host).IsValid()
	switch {
	case e.Host != "" && !isAddress && !IsName(e.Host):
		errs = append(errs, field.Invalid(at.Child("host"), e.Host, "must be a DNS name in lower case or an IP address, without a scheme or a port"))
	case isAddress && e.Strategy == cpv1.TunnelingStrategy:
		errs = append(errs, field.Invalid(at.Child("host"), e.Host, "must be a DNS name, because the gateway routes by SNI; without DNS, set nameResolution to HostsFile"))
	case hostsFile && (isAddress || e.Host == "" && e.Strategy != cpv1.TunnelingStrategy):
		errs = append(errs, field.Invalid(at.Child("host"), e.Host, "must be a DNS name for HostsFile to map; an IP address needs no nameResolution"))
	case isAddress:
		errs = append(errs, validateAddress(e.Host, at.Child("host"))...)
	}
	if hostsFile && e.Strategy == cpv1.NodePortStrategy && e.Address == "" {
		errs = append(errs, field.Required(at.Child("address"), "with NodePort, HostsFile needs the address of the management cluster's nodes"))
	}
	if e.LoadBalancerClass != "" && len(validation.IsQualifiedName(e.LoadBalancerClass)) > 0 {
		errs = append(errs, field.Invalid(at.Child("loadBalancerClass"), e.LoadBalancerClass, "must be a name such as example.test/internal"))
	}
	return errs
}

func validateAdvertise(s *cpv1.Settings, at *field.Path) field.ErrorList {
	switch a := s.Advertise; {
	case a.Mode == cpv1.NodeMode && s.Expose.Strategy == cpv1.TunnelingStrategy:
		return field.ErrorList{field.Invalid(at.Child("mode"), a.Mode, "must be Virtual with the Tunneling strategy")}
	case !IsVirtual(s) && (a.Address != "" || a.Port != 0):
		return field.ErrorList{field.Forbidden(at, "address and port need mode Virtual")}
	default:
		return validateAddress(a.Address, at.Child("address"))
	}
}

func validateNamed(s *cpv1.Settings, spec *field.Path) field.ErrorList {
	var always []reserved
	for _, name := range []string{"kubernetes", "kubernetes.default", "kubernetes.default.svc", "localhost", "apiserver-loopback-client"} {
		always = append(always, reserved{name, podsUse})
	}
	own, _, _ := strings.Cut(s.KubeadmConfigSpec.ClusterConfiguration.ControlPlaneEndpoint, ":")
	errs := clashes(s, spec, append(always, reserved{s.Expose.Host, kubeletsUse}, reserved{own, kubeletsUse})...)
	var seen []string
	for i, named := range s.NamedCertificates {
		at := spec.Child("namedCertificates").Index(i)
		entry, found := EntryOf(s, named)
		if !found || entry.KeyFile == "" {
			errs = append(errs, field.Invalid(at.Child("certificate"), named.Certificate, "must name an entry of spec.certificates that has certFile and keyFile"))
		}
		for j, name := range named.Names {
			if why := whyNotServed(s, entry, name, seen); why != "" {
				errs = append(errs, field.Invalid(at.Child("names").Index(j), name, why))
			}
			seen = append(seen, name)
		}
	}
	return errs
}

func whyNotServed(s *cpv1.Settings, entry cpv1.Certificate, name string, seen []string) string {
	bare, wildcard := strings.CutPrefix(name, "*.")
	switch {
	case ParseAddress(name).IsValid():
		return "is an IP address, and clients that dial one, as Pods and kubelets do, must get the cluster's own certificate; use a DNS name"
	case !IsName(bare):
		return "must be a DNS name in lower case"
	case wildcard && s.Expose.Strategy == cpv1.TunnelingStrategy:
		return "cannot be a wildcard on a shared gateway; list the names"
	case slices.Contains(seen, name):
		return "is claimed by an earlier named certificate"
	case entry.Issue != nil && !slices.ContainsFunc(entry.Issue.DNSNames, func(issued string) bool { return Covers(issued, name) }):
		return fmt.Sprintf("is not among the issue.dnsNames of certificate %s; add it there", entry.Name)
	}
	return ""
}

// EntryOf returns the certificate that is named.
func EntryOf(s *cpv1.Settings, named cpv1.NamedCertificate) (cpv1.Certificate, bool) {
	i := slices.IndexFunc(s.Certificates, func(c cpv1.Certificate) bool { return c.Name == named.Certificate })
	if i < 0 {
		return cpv1.Certificate{}, false
	}
	return s.Certificates[i], true
}
