package cli

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/pki"
)

// longestLife keeps these short, since only a rotation of the CA takes one back.
const longestLife = 7 * 24 * time.Hour

func (a *app) kubeconfigCommand() *cobra.Command {
	var request pki.Request
	c := &cobra.Command{
		Use: "kubeconfig CLUSTER --user NAME [--group GROUP]", Short: "Print a short-lived kubeconfig for a named user",
		Long: `Print a kubeconfig with a new client certificate, which the cluster's CA signs here. Nothing is stored.
The cluster's audit log shows the user's name, and its RBAC says what the user and the groups may do.
kubeadm gives the group kubeadm:cluster-admins all rights, through a binding that can be removed.
It takes the right to read the Secrets CLUSTER-ca and CLUSTER-kubeconfig.`,
		Example: a.examples("kubeconfig demo --user alice --group kubeadm:cluster-admins > demo.kubeconfig", "kubeconfig demo --user ci --group deployers --ttl 30m"),
	}
	c.Flags().StringVar(&request.CommonName, "user", "", "The user's name.")
	c.Flags().StringArrayVar(&request.Organizations, "group", nil, "A group of the user. Repeat it for several.")
	c.Flags().DurationVar(&request.Validity, "ttl", 8*time.Hour, "How long the kubeconfig works, up to 168h.")
	return a.forCluster(c, func(ctx context.Context, s *session, name string) error {
		if err := checkIdentity(request); err != nil {
			return err
		}
		config, err := s.issueKubeconfig(ctx, name, request)
		if err != nil {
			return err
		}
		text, err := clientcmd.Write(*config)
		if err == nil && s.format == "json" {
			text, err = yaml.YAMLToJSON(text)
		}
		if err == nil {
			_, err = s.Out.Write(text)
		}
		return err
	})
}

func checkIdentity(r pki.Request) error {
	const longestName, mostGroups = 253, 32
	isBad := func(name string) bool {
		return name == "" || len(name) > longestName || name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl) || !utf8.ValidString(name)
	}
	switch {
	case r.CommonName == "":
		return errors.New("give --user, the name that the cluster's audit log will show")
	case isBad(r.CommonName) || slices.ContainsFunc(r.Organizations, isBad) || len(r.Organizations) > mostGroups:
		return fmt.Errorf("--user and each --group must be one line of 1 to %d bytes without spaces around it, and there may be %d groups", longestName, mostGroups)
	case slices.Contains(r.Organizations, "system:masters"):
		return errors.New("no binding limits the group system:masters, so its rights cannot be taken back; use --group kubeadm:cluster-admins")
	case r.Validity < time.Minute || r.Validity > longestLife:
		return fmt.Errorf("--ttl is %s, and must be from 1m to 168h", r.Validity)
	}
	return nil
}

// issueKubeconfig takes the server from the administrator's kubeconfig, and trusts every CA that the cluster has now.
func (s *session) issueKubeconfig(ctx context.Context, cluster string, request pki.Request) (*clientcmdapi.Config, error) {
	if _, err := s.cluster(ctx, cluster); err != nil {
		return nil, err
	}
	var authority, admin corev1.Secret
	caName := names.Certificate(cluster, configv1.ClusterCA)
	err := cmp.Or(s.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: caName}, &authority), s.Get(ctx, client.ObjectKey{Namespace: s.namespace, Name: names.Kubeconfig(cluster)}, &admin))
	if err != nil {
		return nil, fmt.Errorf("reading the CA and the address of Cluster %s: %w", cluster, err)
	}
	ca, server := certificates.PairIn(authority.Data, certificates.TLS), world.ReadKubeconfig(admin.Data[secret.KubeconfigDataName])
	switch {
	case ca.IsZero():
		return nil, fmt.Errorf("there is no CA with its key in Secret %s, so nothing can be signed here; use the cluster's own issuer", caName)
	case server.Server == "":
		return nil, fmt.Errorf("the kubeconfig in Secret %s names no server; delete the Secret so that Trellis makes one", admin.Name)
	}
	request.Usages = []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}
	identity, err := pki.Issue(request, ca, time.Now())
	if err != nil {
		return nil, err
	}
	key, err := identity.KeyPEM()
	name := request.CommonName + "@" + cluster
	return &clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{cluster: {
			Server: server.Server, TLSServerName: server.ServerName, ProxyURL: server.ProxyURL, CertificateAuthorityData: ca.Trusting(server.Trusted).CertificatePEM(),
		}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {ClientCertificateData: identity.CertificatePEM(), ClientKeyData: key}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: cluster, AuthInfo: name}},
		CurrentContext: name,
	}, err
}
