package bootstrap

import (
	"cmp"
	"fmt"
	"net/netip"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

const (
	advertiseArg  = "advertise-address"
	reconcilerArg = "endpoint-reconciler-type"
	jwksArg       = "service-account-jwks-uri"
)

// sniArgs are spellings of one flag. A KubeadmConfig refuses an argument's name
// twice, and Kubernetes' programs read an underscore in a flag as a dash.
var sniArgs = []string{
	"tls-sni-cert-key", "tls-sni-cert_key", "tls-sni_cert-key", "tls-sni_cert_key",
	"tls_sni-cert-key", "tls_sni-cert_key", "tls_sni_cert-key", "tls_sni_cert_key",
}

// ArgValue returns the value of one of the API server's extra arguments, or "".
func ArgValue(spec *bootstrapv1.KubeadmConfigSpec, name string) string {
	for _, arg := range slices.Backward(spec.ClusterConfiguration.APIServer.ExtraArgs) {
		// The API server reads an underscore as a dash, and takes the last value.
		if arg.Name == name || strings.ReplaceAll(arg.Name, "_", "-") == name && !slices.Contains(sniArgs, name) {
			return ptr.Deref(arg.Value, "")
		}
	}
	return ""
}

// EtcdPrefix returns the folder in etcd that the API server keeps its objects under.
func EtcdPrefix(spec *bootstrapv1.KubeadmConfigSpec) string {
	return path.Join("/", cmp.Or(ArgValue(spec, "etcd-prefix"), "registry"))
}

func addArg(spec *bootstrapv1.KubeadmConfigSpec, name, value string) {
	server := &spec.ClusterConfiguration.APIServer
	server.ExtraArgs = append(server.ExtraArgs, bootstrapv1.Arg{Name: name, Value: &value})
}

// advertise leaves localAPIEndpoint alone, because a stacked etcd takes its URLs from there.
func advertise(spec *bootstrapv1.KubeadmConfigSpec, virtual netip.AddrPort) {
	if !virtual.IsValid() {
		return
	}
	addArg(spec, advertiseArg, virtual.Addr().String())
	addArg(spec, reconcilerArg, "none")
	if ArgValue(spec, jwksArg) == "" {
		// The default has the API server's own port, on which no agent listens.
		addArg(spec, jwksArg, "https://"+virtual.String()+"/openid/v1/jwks")
	}
	if server := &spec.ClusterConfiguration.APIServer; !slices.Contains(server.CertSANs, virtual.Addr().String()) {
		server.CertSANs = append(server.CertSANs, virtual.Addr().String())
	}
}

// AdvertisedBy returns the virtual address in a Machine's config. It is invalid in mode Node.
func AdvertisedBy(spec *bootstrapv1.KubeadmConfigSpec) netip.Addr {
	if ArgValue(spec, reconcilerArg) != "none" {
		return netip.Addr{}
	}
	return network.ParseAddress(ArgValue(spec, advertiseArg))
}

// serveNamed always gives the names, or the API server would take all that a certificate has, addresses included.
func serveNamed(spec *bootstrapv1.KubeadmConfigSpec, s *cpv1.Settings) {
	byName := func(a, b cpv1.NamedCertificate) int { return cmp.Compare(a.Certificate, b.Certificate) }
	for i, named := range slices.SortedFunc(slices.Values(s.NamedCertificates), byName) {
		if entry, found := network.EntryOf(s, named); found && i < len(sniArgs) {
			addArg(spec, sniArgs[i], entry.CertFile+","+entry.KeyFile+":"+strings.Join(slices.Sorted(slices.Values(named.Names)), ","))
			mount(spec, fmt.Sprintf("trellis-named-%d-crt", i), entry.CertFile)
			mount(spec, fmt.Sprintf("trellis-named-%d-key", i), entry.KeyFile)
		}
	}
}

// mount makes a node's file visible to the API server, unless it is already.
func mount(spec *bootstrapv1.KubeadmConfigSpec, name, file string) {
	cc := &spec.ClusterConfiguration
	isIn := func(dir string) bool { return strings.HasPrefix(file+"/", path.Clean(dir)+"/") }
	shown := func(v bootstrapv1.HostPathMount) bool {
		return isIn(v.MountPath) && path.Clean(v.HostPath) == path.Clean(v.MountPath)
	}
	if !isIn(certificatesFolder(spec)) && !slices.ContainsFunc(cc.APIServer.ExtraVolumes, shown) {
		cc.APIServer.ExtraVolumes = append(cc.APIServer.ExtraVolumes,
			bootstrapv1.HostPathMount{Name: name, HostPath: file, MountPath: file, ReadOnly: new(true), PathType: corev1.HostPathFile})
	}
}

// BindAddress returns the one address that the API server listens on. It is invalid if it listens on all.
func BindAddress(spec *bootstrapv1.KubeadmConfigSpec) netip.Addr {
	if address := network.ParseAddress(ArgValue(spec, "bind-address")); address.IsGlobalUnicast() {
		return address
	}
	return netip.Addr{}
}

// localEndpoint returns where the node's own address is set, or nil.
func localEndpoint(spec *bootstrapv1.KubeadmConfigSpec) *bootstrapv1.APIEndpoint {
	switch join := spec.JoinConfiguration.ControlPlane; {
	case join != nil:
		return &join.LocalAPIEndpoint
	case RoleOf(spec) == Init:
		return &spec.InitConfiguration.LocalAPIEndpoint
	default:
		return nil
	}
}

// followBindAddress keeps kubeadm from advertising the default route's interface while the API server listens on another.
func followBindAddress(spec *bootstrapv1.KubeadmConfigSpec) {
	if bind, local := BindAddress(spec), localEndpoint(spec); bind.IsValid() && local != nil && local.AdvertiseAddress == "" {
		local.AdvertiseAddress = bind.String()
	}
}
