package desired

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy/endpoint"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Exposure is what was read of the objects that provide the endpoints.
type Exposure struct {
	// Service is the clients', or empty.
	Service    *corev1.Service
	Attachment world.Attachment
}

// Endpoints is what nodes are to be given.
type Endpoints struct {
	URLs    []string
	Address string
	Problem *reasons.Explanation
}

// Endpoints keeps those that are published, whatever becomes of the objects that they came from.
func (e Etcd) Endpoints(from Exposure) Endpoints {
	hosts, port, addresses, problem := e.offer(from)
	out := Endpoints{URLs: e.Status.Endpoints, Problem: problem}
	var offered []string
	for _, host := range hosts {
		offered = append(offered, "https://"+net.JoinHostPort(host, strconv.Itoa(int(port))))
	}
	switch {
	case len(out.URLs) == 0 && problem == nil:
		out.URLs = offered
	case len(out.URLs) > 0 && len(offered) > 0 && !slices.Equal(out.URLs, offered):
		out.Problem = reasons.Explain(cpv1.EndpointChangedReason, "API servers dial %s, which cannot change, and spec.expose now leads to %s. Restore the load balancer's address or the gateway.",
			strings.Join(out.URLs, ", "), strings.Join(offered, ", "))
	}
	if e.Spec.Expose.NameResolution != cpv1.HostsFileResolution {
		return out
	}
	if address := cmp.Or(network.ParseAddress(e.Spec.Expose.Address), endpoint.ChooseAddress(addresses, network.ParseAddress(e.Status.Address))); address.IsValid() {
		out.Address = address.String()
	} else {
		out.Problem = cmp.Or(out.Problem, reasons.Explain(cpv1.WaitingForAddressReason,
			"HostsFile needs an IP address, and the load balancer or gateway has only a name. Set spec.expose.address, or use DNS."))
	}
	return out
}

func (e Etcd) offer(from Exposure) (hosts []string, port int32, addresses []string, problem *reasons.Explanation) {
	expose, service := e.Spec.Expose, from.Service
	if gateway := from.Attachment.Gateway; expose.Strategy == cpv1.EtcdTunnelingStrategy {
		if gateway != nil {
			hosts, port, addresses = endpoint.EtcdNamesOn(gateway, e.TrellisEtcd), gateway.Spec.Port, []string{gateway.Status.Address}
		}
		return hosts, port, addresses, endpoint.Problem(from.Attachment, world.GatewayOfEtcd(e.TrellisEtcd), e.Namespace, hosts)
	}
	waiting := func(fact string) *reasons.Explanation {
		return reasons.Explain(cpv1.WaitingForAddressReason, "Service %s %s", names.EtcdClients(e.Name), fact)
	}
	if len(service.Spec.Ports) == 0 {
		return nil, 0, nil, waiting("does not exist yet.")
	}
	switch p := service.Spec.Ports[0]; expose.Strategy {
	case cpv1.EtcdNodePortStrategy:
		return []string{expose.Host}, p.NodePort, nil, nil
	case cpv1.EtcdLoadBalancerStrategy:
		addresses = endpoint.IngressOf(service)
		if len(addresses) == 0 {
			return nil, 0, nil, waiting("has no load balancer yet. If that lasts, read its events.")
		}
		inUse := slices.Index(addresses, e.published().Hostname())
		return []string{cmp.Or(expose.Host, addresses[max(inUse, 0)])}, p.Port, addresses, nil
	default:
		return []string{cmp.Or(expose.Host, e.ClientsHost())}, p.Port, service.Spec.ClusterIPs, nil
	}
}

// published returns the first endpoint, or an empty URL.
func (e Etcd) published() *url.URL {
	for _, text := range e.Status.Endpoints {
		if u, err := url.Parse(text); err == nil {
			return u
		}
	}
	return &url.URL{}
}

func (e Etcd) publishedPort() int32 {
	port, _ := strconv.ParseInt(e.published().Port(), 10, 32)
	return int32(port)
}
