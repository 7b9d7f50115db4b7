package desired

import (
	"crypto/x509"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"

	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/util/memo"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

const (
	kubeconfigValidity = 365 * 24 * time.Hour
	adminName          = "kubernetes-admin"
)

// Kubeconfig is an administrator's kubeconfig for a cluster.
type Kubeconfig struct {
	SecretName string
	cluster    string
	server     string
	serverName string
	// fixed means that Trellis chooses the server, and corrects any other.
	fixed     bool
	algorithm bootstrapv1.EncryptionAlgorithmType
}

// AdminKubeconfig returns <cluster>-kubeconfig, which uses the cluster's endpoint.
func AdminKubeconfig(a *assess.Assessment, algorithm bootstrapv1.EncryptionAlgorithmType) Kubeconfig {
	k := Kubeconfig{
		SecretName: names.Kubeconfig(a.Cluster.Name), cluster: a.Cluster.Name, algorithm: algorithm,
		server: "https://" + dialAddress(a.Network.Addresses), fixed: a.ControlPlane.Spec.Expose.IsManaged(),
	}
	if a.Network.Address.IsValid() {
		k.serverName = a.Network.Endpoint.Host
	}
	return k
}

// dialAddress returns the endpoint, with HostsFile's address in place of its host.
func dialAddress(a endpoint.Addresses) string {
	if a.Address.IsValid() {
		a.Endpoint.Host = a.Address.String()
	}
	return a.Endpoint.String()
}

// InternalKubeconfig returns <cluster>-kubeconfig-internal, which uses the Service.
// Every API server's certificate has the name "kubernetes", so none needs the Service's.
func InternalKubeconfig(a *assess.Assessment, algorithm bootstrapv1.EncryptionAlgorithmType) Kubeconfig {
	cluster, service := a.Cluster, APIServerService(a.ControlPlane, a.Cluster.Name, a.PinnedEndpoint())
	return Kubeconfig{
		SecretName: names.InternalKubeconfig(cluster.Name), cluster: cluster.Name, algorithm: algorithm,
		server:     fmt.Sprintf("https://%s.%s.svc:%d", service.Name, cluster.Namespace, service.Port()),
		serverName: "kubernetes", fixed: true,
	}
}

// Intent identifies what is to be written, for a given CA.
func (k Kubeconfig) Intent(ca pki.Material) string { return k.server + k.serverName + ca.Fingerprint() }

// IsCurrent reports whether value trusts ca and has over half of its certificate's life left.
func (k Kubeconfig) IsCurrent(value []byte, ca pki.Material, now time.Time) bool {
	server, user := entriesOf(value)
	if server == nil || user == nil || k.fixed && (server.Server != k.server || server.TLSServerName != k.serverName) {
		return false
	}
	trusted, client := certificatesIn(value)
	return trusted.Fingerprint() == ca.Fingerprint() && client.Leaf() != nil && client.Leaf().NotAfter.Sub(now) > kubeconfigValidity/2
}

// Value issues a new kubeconfig. Unless the server is fixed, it keeps that of old, which an infrastructure provider may have set.
func (k Kubeconfig) Value(old []byte, ca pki.Material, now time.Time) ([]byte, error) {
	client, err := pki.Issue(pki.Request{
		CommonName: adminName, Organizations: []string{"system:masters"},
		Usages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}, Validity: kubeconfigValidity, Algorithm: k.algorithm,
	}, ca, now)
	if err != nil {
		return nil, err
	}
	key, err := client.KeyPEM()
	if err != nil {
		return nil, err
	}
	server := &clientcmdapi.Cluster{Server: k.server, TLSServerName: k.serverName}
	if previous, _ := entriesOf(old); previous != nil && previous.Server != "" && !k.fixed {
		server.Server, server.TLSServerName, server.ProxyURL = previous.Server, previous.TLSServerName, previous.ProxyURL
	}
	server.CertificateAuthorityData = ca.CertificatePEM()
	user := k.cluster + "-admin"
	context := user + "@" + k.cluster
	return clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{k.cluster: server},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{user: {ClientCertificateData: client.CertificatePEM(), ClientKeyData: key}},
		Contexts:       map[string]*clientcmdapi.Context{context: {Cluster: k.cluster, AuthInfo: user}},
		CurrentContext: context,
	})
}

// IsOurKubeconfig reports whether Trellis renews a kubeconfig Secret: its own, or one as Cluster API makes them, which nothing else would renew.
func IsOurKubeconfig(s *corev1.Secret, owner types.UID) bool {
	_, client := certificatesIn(s.Data[secret.KubeconfigDataName])
	return certlist.IsOurs(s, owner) || s.Type == clusterv1.ClusterSecretType && client.Leaf() != nil && client.Leaf().Subject.CommonName == adminName
}

// KubeconfigExpiry returns the certificate in a kubeconfig Secret that expires first, or nil.
func KubeconfigExpiry(s *corev1.Secret, now time.Time) *x509.Certificate {
	trusted, client := certificatesIn(s.Data[secret.KubeconfigDataName])
	return certlist.Earliest(client.Expiring(now), trusted.Expiring(now))
}

// certificatesIn returns a zero Material for what is missing or damaged.
func certificatesIn(value []byte) (trusted, client pki.Material) {
	server, user := entriesOf(value)
	if server != nil {
		trusted, _ = pki.Parse(server.CertificateAuthorityData)
	}
	if user != nil {
		client, _ = pki.Parse(user.ClientCertificateData)
	}
	return trusted, client
}

var loaded memo.Cache[*clientcmdapi.Config]

func entriesOf(value []byte) (*clientcmdapi.Cluster, *clientcmdapi.AuthInfo) {
	config, err := memo.Do(&loaded, value, func() (*clientcmdapi.Config, error) { return clientcmd.Load(value) })
	if err != nil || config.Contexts[config.CurrentContext] == nil {
		return nil, nil
	}
	context := config.Contexts[config.CurrentContext]
	return config.Clusters[context.Cluster], config.AuthInfos[context.AuthInfo]
}
