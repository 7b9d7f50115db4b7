package world

import (
	"cmp"
	"crypto/sha256"
	"crypto/x509"
	"errors"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/util/memo"
	"github.com/capi-trellis/trellis/util/pki"
)

// ErrUnsafeKubeconfig means that a kubeconfig would have its reader run a program, or read a file such as its own token.
var ErrUnsafeKubeconfig = errors.New("it names a program or a file, and only certificates and tokens within it are used")

// Kubeconfig is the current context of a kubeconfig, without its key. What is missing or damaged is zero.
type Kubeconfig struct {
	Server, ServerName, ProxyURL string
	Trusted, Client              pki.Material
	// TrustedSum identifies the text of Trusted.
	TrustedSum [sha256.Size]byte
	// Refusal must be nil before a client is made from the kubeconfig, since a tenant may have written it.
	Refusal error
}

var kubeconfigs = memo.New[Kubeconfig]()

// ReadKubeconfig parses the value of a kubeconfig Secret.
func ReadKubeconfig(value []byte) Kubeconfig {
	k, _ := kubeconfigs.Get(value, func() (Kubeconfig, error) { return parseKubeconfig(value), nil })
	return k
}

func parseKubeconfig(value []byte) (k Kubeconfig) {
	parsed, err := clientcmd.Load(value)
	if err != nil {
		// The parser's error may quote a key.
		return Kubeconfig{Refusal: errors.New("it does not parse")}
	}
	current := cmp.Or(parsed.Contexts[parsed.CurrentContext], &clientcmdapi.Context{})
	for name, user := range parsed.AuthInfos {
		if user.Exec != nil || user.AuthProvider != nil || user.TokenFile+user.ClientKey+user.ClientCertificate != "" {
			k.Refusal = ErrUnsafeKubeconfig
		}
		if name == current.AuthInfo {
			k.Client, _ = pki.Parse(user.ClientCertificateData)
		}
	}
	for name, server := range parsed.Clusters {
		if server.CertificateAuthority != "" {
			k.Refusal = ErrUnsafeKubeconfig
		}
		if name == current.Cluster {
			k.Server, k.ServerName, k.ProxyURL = server.Server, server.TLSServerName, server.ProxyURL
			k.Trusted, _ = pki.Parse(server.CertificateAuthorityData)
			k.TrustedSum = sha256.Sum256(server.CertificateAuthorityData)
		}
	}
	return k
}

// Expiring returns the certificate in it that expires first, or nil.
func (k Kubeconfig) Expiring(now time.Time) *x509.Certificate {
	return certificates.Earliest(k.Client.Expiring(now), k.Trusted.Expiring(now))
}
