package bootstrap

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"path"
	"slices"
	"strings"

	clientcmdv1 "k8s.io/client-go/tools/clientcmd/api/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/yaml"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/util/pki"
)

// SigningArg names the file with the CA that signs kubelets' certificates.
const SigningArg = "cluster-signing-cert-file"

const adminKubeconfig = "/etc/kubernetes/admin.conf"

// TrustingTwoCAs returns the generator for the stages of a rotation in which ca.crt holds the old CA and the new.
func (c ControlPlane) TrustingTwoCAs(signer *x509.Certificate, cluster *clusterv1.Cluster) (ControlPlane, error) {
	c.spec = c.spec.DeepCopy()
	folder := certificatesFolder(c.spec)
	c.Certificates = c.Certificates.WithRotationAdmin(folder)

	// The controller manager refuses to sign with a file that has two certificates.
	signerFile, manager := path.Join(folder, "signer.crt"), &c.spec.ClusterConfiguration.ControllerManager
	manager.ExtraArgs = append(manager.ExtraArgs, bootstrapv1.Arg{Name: SigningArg, Value: &signerFile})

	// kubeadm's own admin.conf trusts only the signer, and a join uses it on an endpoint that may still serve the other.
	const name = "kubernetes"
	admin, server := c.Certificates[len(c.Certificates)-1], c.withPort(withClusterEndpoint(c.spec, cluster).ControlPlaneEndpoint)
	kubeconfig, err := yaml.Marshal(clientcmdv1.Config{
		APIVersion: "v1", Kind: "Config", CurrentContext: name,
		Clusters:  []clientcmdv1.NamedCluster{{Name: name, Cluster: clientcmdv1.Cluster{Server: "https://" + server, CertificateAuthority: path.Join(folder, "ca.crt")}}},
		AuthInfos: []clientcmdv1.NamedAuthInfo{{Name: name, AuthInfo: clientcmdv1.AuthInfo{ClientCertificate: admin.CertFile, ClientKey: admin.KeyFile}}},
		Contexts:  []clientcmdv1.NamedContext{{Name: name, Context: clientcmdv1.Context{Cluster: name, AuthInfo: name}}},
	})
	c.spec.Files = append(c.spec.Files,
		bootstrapv1.File{Path: signerFile, Owner: "root:root", Permissions: "0644", Content: string(pki.Material{Certificates: []*x509.Certificate{signer}}.CertificatePEM())},
		bootstrapv1.File{Path: adminKubeconfig, Owner: "root:root", Permissions: "0600", Content: string(kubeconfig)})
	return c, err
}

func certificatesFolder(spec *bootstrapv1.KubeadmConfigSpec) string {
	return cmp.Or(spec.ClusterConfiguration.CertificatesDir, secret.DefaultCertificatesDir)
}

// ObstacleToRotating says what in the config would keep a new key of a built-in entry from taking effect, or returns "".
func (c ControlPlane) ObstacleToRotating(entry certificates.Entry) string {
	cc := c.spec.ClusterConfiguration
	// Each of these arguments must name the entry's own file, or be left to kubeadm. An empty file means that it must be left.
	type reader struct {
		args       []bootstrapv1.Arg
		name, file string
	}
	server, manager, etcd := cc.APIServer.ExtraArgs, cc.ControllerManager.ExtraArgs, cc.Etcd.Local.ExtraArgs
	var readers []reader
	switch entry.Name {
	case configv1.ClusterCA:
		if on, isSet := cc.FeatureGates["ControlPlaneKubeletLocalMode"]; isSet && !on || c.Version.Minor < 31 {
			return "It needs Kubernetes v1.31 or later, with kubeadm's feature gate ControlPlaneKubeletLocalMode on."
		}
		readers = []reader{
			{server, "client-ca-file", entry.CertFile}, {manager, "root-ca-file", entry.CertFile}, {manager, "client-ca-file", entry.CertFile},
			{manager, SigningArg, ""}, {manager, "cluster-signing-key-file", entry.KeyFile},
		}
	case configv1.FrontProxyCA:
		readers = []reader{{server, "requestheader-client-ca-file", entry.CertFile}}
	case configv1.EtcdCA:
		readers = []reader{{server, "etcd-cafile", entry.CertFile}, {etcd, "trusted-ca-file", entry.CertFile}, {etcd, "peer-trusted-ca-file", entry.CertFile}}
	case configv1.ServiceAccountKey:
		readers = []reader{
			{server, "service-account-key-file", entry.CertFile}, {server, "service-account-signing-key-file", entry.KeyFile},
			{manager, "service-account-private-key-file", entry.KeyFile},
		}
	}
	for _, r := range readers {
		given := slices.DeleteFunc(slices.Clone(r.args), func(arg bootstrapv1.Arg) bool { return strings.ReplaceAll(arg.Name, "_", "-") != r.name })
		if len(given) > 0 && !slices.ContainsFunc(given, func(arg bootstrapv1.Arg) bool { return path.Clean(ptr.Deref(arg.Value, "")) == r.file }) {
			return fmt.Sprintf("The argument %s in clusterConfiguration names a file of your own, which would keep the old key. Remove it.", r.name)
		}
	}
	return ""
}

// HasFixedCA reports whether a join goes by a CA that was written into its config, in place of the cluster's.
func HasFixedCA(d bootstrapv1.Discovery) bool {
	return len(d.BootstrapToken.CACertHashes) > 0 ||
		d.File.IsDefined() && (!d.File.KubeConfig.IsDefined() || len(d.File.KubeConfig.Cluster.CertificateAuthorityData) > 0)
}
