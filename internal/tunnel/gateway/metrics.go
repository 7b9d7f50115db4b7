package gateway

import (
	"crypto/subtle"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// flow counts the connections that reach a cluster by one path.
type flow struct {
	total, open atomic.Int64
	traffic     relay.Traffic
}

type refusal int

const (
	badHandshake refusal = iota
	handshakeLimit
	unknownName
	clusterLimit
	gatewayLimit
	namespaceLimit
	sourceLimit
	noBackend
)

var refusalNames = [...]string{"bad_handshake", "handshake_limit", "unknown_name", "cluster_limit", "gateway_limit", "namespace_limit", "source_limit", "no_backend"}

type refusals [len(refusalNames)]atomic.Int64

func (r *refusals) count(why refusal) { r[why].Add(1) }

func perCluster(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("trellis_gateway_"+name, help, append([]string{"cluster_namespace", "cluster"}, labels...), nil)
}

var (
	connectionsDesc  = perCluster("connections_total", "Connections that reached an API server.", "path")
	openDesc         = perCluster("open_connections", "Connections to an API server that are open.", "path")
	bytesDesc        = perCluster("bytes_total", "Bytes passed on.", "path", "direction")
	tunnelsDesc      = perCluster("tunnels", "Agents' tunnels that are open.")
	backendsDesc     = perCluster("backends", "API servers in the route table.")
	readyDesc        = perCluster("ready_backends", "API servers that new connections go to.")
	dialFailuresDesc = perCluster("dial_failures_total", "Dials of an API server that failed, whether or not another then answered.")
	refusedDesc      = perCluster("refused_total", "Connections that were turned away. The cluster is empty where it is not known.", "reason")
	pendingDesc      = prometheus.NewDesc("trellis_gateway_handshakes", "Connections that have yet to name a cluster.", nil, nil)
)

// Describe is part of prometheus.Collector.
func (*Gateway) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{connectionsDesc, openDesc, bytesDesc, tunnelsDesc, backendsDesc, readyDesc, dialFailuresDesc, refusedDesc, pendingDesc} {
		out <- desc
	}
}

// Collect reports the routes in the table, so a cluster's series go when its route does.
func (g *Gateway) Collect(out chan<- prometheus.Metric) {
	out <- prometheus.MustNewConstMetric(pendingDesc, prometheus.GaugeValue, float64(g.pending.len()))
	for _, why := range []refusal{badHandshake, handshakeLimit, unknownName} {
		out <- prometheus.MustNewConstMetric(refusedDesc, prometheus.CounterValue, float64(g.unattributed[why].Load()), "", "", refusalNames[why])
	}
	if t := g.table.Load(); t != nil {
		for _, r := range t.byKey {
			r.collect(out)
		}
	}
}

func (r *route) collect(out chan<- prometheus.Metric) {
	send := func(desc *prometheus.Desc, kind prometheus.ValueType, value int64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, kind, float64(value), append([]string{r.namespace, r.cluster}, labels...)...)
	}
	for path, f := range map[string]*flow{"sni": &r.direct, "tunnel": &r.tunneled} {
		send(connectionsDesc, prometheus.CounterValue, f.total.Load(), path)
		send(openDesc, prometheus.GaugeValue, f.open.Load(), path)
		send(bytesDesc, prometheus.CounterValue, f.traffic.Up.Load(), path, "up")
		send(bytesDesc, prometheus.CounterValue, f.traffic.Down.Load(), path, "down")
	}
	var all, serving int64
	for _, b := range r.allBackends() {
		all++
		if b.rank() == 0 {
			serving++
		}
	}
	send(backendsDesc, prometheus.GaugeValue, all)
	send(readyDesc, prometheus.GaugeValue, serving)
	send(tunnelsDesc, prometheus.GaugeValue, r.tunnels.Load())
	send(dialFailuresDesc, prometheus.CounterValue, r.dialFailures.Load())
	for _, why := range []refusal{badHandshake, clusterLimit, gatewayLimit, namespaceLimit, sourceLimit, noBackend} {
		send(refusedDesc, prometheus.CounterValue, r.refused[why].Load(), refusalNames[why])
	}
}

// Metrics serves the metrics only to a bearer of the token, since their labels list every namespace and cluster.
// It calls token for each request, so that a new one needs no restart.
func (g *Gateway) Metrics(token func() ([]byte, error)) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(g, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4, ErrorHandling: promhttp.ContinueOnError})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		stored, err := token()
		wanted := strings.TrimSpace(string(stored))
		if err != nil || wanted == "" || subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+wanted)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "send the value "+routes.MetricsTokenKey+" of the gateway's Secret as a bearer token", http.StatusUnauthorized)
			return
		}
		metrics.ServeHTTP(w, r)
	})
}
