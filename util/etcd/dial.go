package etcd

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/pki"
)

const (
	// verdictWait is how long a server gets to refuse a certificate after the handshake.
	verdictWait  = time.Second
	maxAddresses = 16
)

// DialTCP is the DialFunc of an external etcd.
func DialTCP(ctx context.Context, address string) (net.Conn, error) {
	return (&net.Dialer{}).DialContext(ctx, "tcp", address)
}

func hostPort(endpoint string) (host, port string) {
	u, err := url.Parse(endpoint)
	if err != nil {
		return endpoint, "443"
	}
	return u.Hostname(), cmp.Or(u.Port(), "443")
}

// TLS returns the configuration for an endpoint of an external etcd.
func (t Target) TLS(host string) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12, ServerName: cmp.Or(t.ServerName, host), RootCAs: t.CA.Pool(),
		// Always present it, as the API server does, even if the server asks for other CAs.
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return t.Client.TLS(), nil },
	}
}

// IssueClient makes a certificate that lasts a day.
func IssueClient(name string, ca pki.Material) (pki.Material, error) {
	return pki.Issue(pki.Request{CommonName: name, Usages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}, Validity: 24 * time.Hour}, ca, time.Now())
}

func (t Target) tlsConfig(host string) (_ *tls.Config, err error) {
	if !t.IsStacked() {
		return t.TLS(host), nil
	}
	if t.Client, err = IssueClient("trellis", t.CA); err != nil {
		return nil, err
	}
	config := t.TLS(host)
	// A pod's name is in no certificate, and the port-forward has already chosen the peer.
	config.InsecureSkipVerify = true
	config.VerifyConnection = func(state tls.ConnectionState) error {
		if !(pki.Material{Certificates: state.PeerCertificates}).ChainsTo(t.CA, time.Now()) {
			return errors.New("the cluster's etcd CA did not sign the member's certificate")
		}
		return nil
	}
	return config, nil
}

// diagnose makes a handshake of its own, because gRPC turns every such failure
// into text. It returns Healthy if the endpoint accepts the connection.
func (t Target) diagnose(ctx context.Context, endpoint string, config *tls.Config) (probe.State, string) {
	host, port := hostPort(endpoint)
	raw, err := t.Dial(ctx, net.JoinHostPort(host, port))
	if err != nil {
		return dialFailure(host, err)
	}
	defer func() { _ = raw.Close() }()
	config = config.Clone()
	config.NextProtos = []string{"h2"}
	conn := tls.Client(raw, config)
	if err = conn.HandshakeContext(ctx); err != nil {
		return handshakeFailure(err)
	}
	// In TLS 1.3 the server judges the client's certificate after the client has finished.
	_ = conn.SetReadDeadline(time.Now().Add(verdictWait))
	if _, err = conn.Read(make([]byte, 1)); err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
		if state, detail := handshakeFailure(err); state != probe.Unreachable {
			return state, detail
		}
		// etcd itself has answered. It checks its revocation list last, and sends no alert.
		return probe.Refused, "it closes the connection after the handshake, as for a revoked one"
	}
	return probe.Healthy, ""
}

func dialFailure(host string, err error) (probe.State, string) {
	address, _ := netip.ParseAddr(host)
	refused, isRefused := errors.AsType[*netguard.RefusedError](err)
	_, isDNS := errors.AsType[*net.DNSError](err)
	switch {
	case isDNS:
		return probe.Unreachable, "its name does not resolve"
	case isRefused:
		return probe.Unreachable, refused.Error()
	case host == "localhost" || address.IsLoopback():
		return probe.Unreachable, "it is local to each node"
	case errors.Is(err, syscall.ECONNREFUSED):
		return probe.Down, ""
	default:
		return probe.Unreachable, ""
	}
}

func handshakeFailure(err error) (probe.State, string) {
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return probe.Untrusted, "it is not valid for this host"
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return probe.Untrusted, "it has expired"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return probe.Untrusted, "it does not chain to the CA"
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "remote error" {
		return probe.Refused, op.Err.Error()
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return probe.Failing, "it does not speak TLS"
	}
	// A mesh sidecar accepts every connection, and closes those that it cannot forward.
	return probe.Unreachable, "the connection ends before the TLS handshake"
}

// verifiedAddresses returns those of an endpoint's addresses at which etcd has shown its certificate, now or as one of
// known. Anyone can make a name resolve to any address, and these are published. It returns known if the name does not resolve.
func (t Target) verifiedAddresses(ctx context.Context, endpoint string, known []netip.AddrPort) []netip.AddrPort {
	host, portText := hostPort(endpoint)
	wide, portErr := strconv.ParseUint(portText, 10, 16)
	port := uint16(wide)
	addresses, err := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	if portErr != nil || err != nil {
		return known
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	verified := make([]netip.AddrPort, min(len(addresses), maxAddresses))
	var group sync.WaitGroup
	for i := range verified {
		group.Go(func() {
			at := netip.AddrPortFrom(addresses[i].Unmap(), port)
			if slices.Contains(known, at) || t.isServedAt(ctx, at, host) {
				verified[i] = at
			}
		})
	}
	group.Wait()
	return slices.DeleteFunc(verified, func(at netip.AddrPort) bool { return !at.IsValid() })
}

func (t Target) isServedAt(ctx context.Context, at netip.AddrPort, host string) bool {
	ctx, cancel := context.WithTimeout(ctx, verdictWait)
	defer cancel()
	raw, err := t.Dial(ctx, at.String())
	if err != nil {
		return false
	}
	defer func() { _ = raw.Close() }()
	return tls.Client(raw, t.TLS(host)).HandshakeContext(ctx) == nil
}
