package netguard

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"syscall"
	"time"
)

// Dialer checks each address at the moment when it is dialled, so that no answer of DNS can get around the rules.
func (g *Guard) Dialer(namespace string) *net.Dialer {
	return &net.Dialer{ControlContext: func(ctx context.Context, _, address string, _ syscall.RawConn) error {
		at, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		return g.Check(ctx, namespace, at.Addr())
	}}
}

// Confine makes a transport to one endpoint dial only what the namespace may.
// A proxy from the manager's environment is its operator's, so then the endpoint's addresses are checked in its place.
func (g *Guard) Confine(transport *http.Transport, namespace string, endpoint *url.URL) error {
	proxy, err := transport.Proxy(&http.Request{URL: endpoint})
	if err != nil {
		return err
	}
	if proxy == nil {
		dialer := g.Dialer(namespace)
		dialer.Timeout = 30 * time.Second
		transport.Proxy, transport.DialContext = nil, dialer.DialContext
		return nil
	}
	transport.Proxy = func(r *http.Request) (*url.URL, error) {
		// Behind a proxy, outside names often do not resolve. The proxy's own rules then apply.
		addresses, _ := net.DefaultResolver.LookupNetIP(r.Context(), "ip", r.URL.Hostname())
		for _, address := range addresses {
			if err := g.Check(r.Context(), namespace, address); err != nil {
				return nil, err
			}
		}
		return proxy, nil
	}
	return nil
}
