package workload

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/pki"
	"github.com/capi-trellis/trellis/internal/util/portforward"
)

// PortForward returns a dialer whose addresses are pod:port, for Pods in kube-system.
func (c *Clusters) PortForward(cluster client.ObjectKey) etcd.DialFunc {
	return func(ctx context.Context, address string) (net.Conn, error) {
		pod, portText, err := net.SplitHostPort(address)
		if err != nil {
			return nil, err
		}
		port, err := strconv.Atoi(portText)
		if err != nil {
			return nil, err
		}
		config, err := c.GetRESTConfig(ctx, cluster)
		if err != nil {
			return nil, err
		}
		return portforward.Dial(ctx, config, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: pod}, port)
	}
}

// AskAboutEtcd returns an API server's answer to /readyz/etcd.
func (c *Clusters) AskAboutEtcd(ctx context.Context, cluster client.ObjectKey) etcd.Indirect {
	config, err := c.GetRESTConfig(ctx, cluster)
	if err != nil {
		return etcd.NoWord
	}
	api, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return etcd.NoWord
	}
	var status int
	api.RESTClient().Get().AbsPath("/readyz/etcd").Do(ctx).StatusCode(&status)
	switch status {
	case http.StatusOK:
		return etcd.Ready
	case http.StatusInternalServerError:
		return etcd.NotReady
	default:
		return etcd.NoWord
	}
}

// ServedCertificate returns the certificate that a Node's API server presents. kubeadm made the Node's others at the same time.
func ServedCertificate(ctx context.Context, dial etcd.DialFunc, node string, port int32, ca pki.Material) (*x509.Certificate, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	raw, err := dial(ctx, net.JoinHostPort(PodName("kube-apiserver", node), strconv.Itoa(int(port))))
	if err != nil {
		return nil, fmt.Errorf("reaching the API server on Node %s: %w", node, err)
	}
	defer func() { _ = raw.Close() }()
	conn := tls.Client(raw, &tls.Config{MinVersion: tls.VersionTLS12, ServerName: "kubernetes", RootCAs: ca.Pool()})
	if err := conn.HandshakeContext(ctx); err != nil {
		return nil, fmt.Errorf("reading the API server's certificate on Node %s: %w", node, err)
	}
	return conn.ConnectionState().PeerCertificates[0], nil
}
