package workload

import (
	"errors"

	"k8s.io/client-go/tools/clientcmd"
)

// ErrUnsafeKubeconfig means that a kubeconfig would have its reader run a program, or read a file such as its own token.
var ErrUnsafeKubeconfig = errors.New("it names a program or a file, and only certificates and tokens within it are used")

// CheckKubeconfig must pass before a client is made from a kubeconfig that a Secret held, since a tenant may have written it.
func CheckKubeconfig(value []byte) error {
	parsed, err := clientcmd.Load(value)
	if err != nil {
		// The parser's error may quote a key.
		return errors.New("it does not parse")
	}
	for _, user := range parsed.AuthInfos {
		if user.Exec != nil || user.AuthProvider != nil || user.TokenFile+user.ClientKey+user.ClientCertificate != "" {
			return ErrUnsafeKubeconfig
		}
	}
	for _, server := range parsed.Clusters {
		if server.CertificateAuthority != "" {
			return ErrUnsafeKubeconfig
		}
	}
	return nil
}
