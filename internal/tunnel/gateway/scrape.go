package gateway

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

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
