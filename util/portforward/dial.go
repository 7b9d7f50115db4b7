// Package portforward opens a connection to a Pod's port, through an API server.
//
// client-go's keeps a header compressor of about a megabyte, and eight goroutines, for as long as
// it is open. One is open to each etcd member of a fleet, so this one keeps neither.
package portforward

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg/proxy"
)

const openTimeout = 15 * time.Second

// errNoSPDY means that something on the way, such as an HTTP proxy, does not pass the upgrade on.
var errNoSPDY = errors.New("the upgrade to SPDY was refused")

// Dial returns once the kubelet's side has taken the stream. ctx bounds only that.
func Dial(ctx context.Context, config *rest.Config, pod types.NamespacedName, port int) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	upgraded, err := upgrade(ctx, config, pod)
	if errors.Is(err, errNoSPDY) {
		return dialWebSocket(ctx, config, pod, port)
	} else if err != nil {
		return nil, fmt.Errorf("forwarding a port of Pod %s: %w", pod.Name, err)
	}
	stop := context.AfterFunc(ctx, func() { _ = upgraded.Close() })
	s, err := openStream(upgraded, port)
	if !stop() {
		err = ctx.Err()
	}
	if err != nil {
		_ = upgraded.Close()
		return nil, fmt.Errorf("forwarding port %d of Pod %s: %w", port, pod.Name, err)
	}
	return s, nil
}

// upgradedConn reads and writes through the response, which may hold bytes that came with its headers.
type upgradedConn struct {
	net.Conn
	body io.ReadWriter
}

func (c upgradedConn) Read(p []byte) (int, error)  { return c.body.Read(p) }
func (c upgradedConn) Write(p []byte) (int, error) { return c.body.Write(p) }

func upgrade(ctx context.Context, config *rest.Config, pod types.NamespacedName) (net.Conn, error) {
	transport, err := transportFor(config)
	if err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	var conn net.Conn
	traced := httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(info httptrace.GotConnInfo) { conn = info.Conn }})
	request, err := http.NewRequestWithContext(traced, http.MethodPost, server.JoinPath("api/v1/namespaces", pod.Namespace, "pods", pod.Name, "portforward").String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"SPDY/3.1"}, "X-Stream-Protocol-Version": {portforward.PortForwardProtocolV1Name}}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if body, ok := response.Body.(io.ReadWriter); ok && response.StatusCode == http.StatusSwitchingProtocols {
		return upgradedConn{Conn: conn, body: body}, nil
	}
	defer func() { _, _ = conn.Close(), response.Body.Close() }()
	switch response.StatusCode {
	case http.StatusUnauthorized, http.StatusNotFound, http.StatusInternalServerError:
		why, _ := io.ReadAll(io.LimitReader(response.Body, 512))
		return nil, fmt.Errorf("the API server answered %s: %s", response.Status, strings.TrimSpace(string(why)))
	default:
		return nil, errNoSPDY
	}
}

// transportFor speaks only HTTP/1.1, since HTTP/2 has no upgrades.
func transportFor(config *rest.Config) (http.RoundTripper, error) {
	security, err := rest.TLSConfigFor(config)
	if err != nil {
		return nil, err
	}
	if security == nil {
		security = &tls.Config{MinVersion: tls.VersionTLS12}
	}
	security.NextProtos = []string{"http/1.1"}
	transport := &http.Transport{TLSClientConfig: security, TLSHandshakeTimeout: openTimeout, DialContext: config.Dial, Proxy: config.Proxy}
	if transport.Proxy == nil {
		transport.Proxy = utilnet.NewProxierWithNoProxyCIDR(http.ProxyFromEnvironment)
	}
	return rest.HTTPWrappersForConfig(config, transport)
}

// dialWebSocket is KCP's way. Its dial takes no context, and given a deadline it would also close the connection at that time.
func dialWebSocket(ctx context.Context, config *rest.Config, pod types.NamespacedName, port int) (net.Conn, error) {
	// A copy, because the dialer changes the timeout.
	dialer, err := proxy.NewDialer(proxy.Proxy{Kind: "pods", Namespace: pod.Namespace, KubeConfig: rest.CopyConfig(config), Port: port})
	if err != nil {
		return nil, err
	}
	type result struct {
		conn net.Conn
		err  error
	}
	done := make(chan result)
	go func() {
		conn, err := dialer.DialContextWithAddr(context.WithoutCancel(ctx), pod.Name)
		select {
		case done <- result{conn, err}:
		case <-ctx.Done():
			if err == nil {
				_ = conn.Close()
			}
		}
	}()
	select {
	case r := <-done:
		return r.conn, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
