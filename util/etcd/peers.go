package etcd

import (
	"context"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

const (
	// activePeers is 1 for each peer whose stream is alive. etcd's own check of a change of members goes by the same state.
	activePeers = "etcd_network_active_peers"
	// maxMetrics is about twenty times what a member serves.
	maxMetrics = 4 << 20
)

// markConnected asks a healthy member about the voters that could not be asked themselves. A failure leaves them unknown.
func (t Target) markConnected(ctx context.Context, report *probe.Report) {
	isSilent := func(m probe.Member) bool {
		return !m.IsLearner && !slices.ContainsFunc(report.Endpoints, func(e probe.Endpoint) bool { return e.MemberID == m.ID && e.State != probe.Unreachable })
	}
	witness := slices.IndexFunc(report.Endpoints, func(e probe.Endpoint) bool { return e.State == probe.Healthy })
	if !t.IsStacked() || witness < 0 || !slices.ContainsFunc(report.Members, isSilent) {
		return
	}
	peers, _ := t.peersOf(ctx, report.Endpoints[witness].URL)
	for i, m := range report.Members {
		report.Members[i].Connected = isSilent(m) && slices.Contains(peers, strconv.FormatUint(m.ID, 16))
	}
}

// peersOf returns the IDs of those that a member hears from.
func (t Target) peersOf(ctx context.Context, endpoint string) (ids []string, _ error) {
	host, _ := hostPort(endpoint)
	config, err := t.tlsConfig(host)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	dial := func(_ context.Context, _, address string) (net.Conn, error) { return t.Dial(ctx, address) }
	response, err := (&http.Transport{DialContext: dial, TLSClientConfig: config, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(io.LimitReader(response.Body, maxMetrics))
	for _, peer := range families[activePeers].GetMetric() {
		for _, label := range peer.GetLabel() {
			if label.GetName() == "Remote" && peer.GetGauge().GetValue() > 0 {
				ids = append(ids, label.GetValue())
			}
		}
	}
	return ids, err
}
