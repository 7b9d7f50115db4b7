package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/capi-trellis/trellis/test/bench/lab"
	"github.com/capi-trellis/trellis/test/bench/result"
	"github.com/capi-trellis/trellis/test/bench/wire"
)

// place is what a suite needs.
type place string

const (
	loopback   place = "loopback"
	management place = "management"
	nodes      place = "nodes"
)

// suite measures figures that come from the same work.
type suite struct {
	name    string
	place   place
	run     func(ctx context.Context, runs int, record result.Recorder) error
	figures []result.Figure
	// onRequest means that it runs only when it is named.
	onRequest bool
}

// Those on loopback come first, so that they run before there is a lab to share the cores with.
var suites = []suite{
	{name: "gateway", place: loopback, run: wire.Gateway, figures: []result.Figure{
		{Name: "gateway-transfer", Unit: "s", Peer: "HAProxy", Target: 0.8},
		{Name: "gateway-connect", Unit: "ms", Peer: "HAProxy", Target: 1.15},
		{Name: "gateway-connect-checked", Unit: "ms", Peer: "checking HAProxy"},
	}},
	{name: "tunnel", place: loopback, run: wire.Tunnel, figures: []result.Figure{
		{Name: "tunnel-transfer", Unit: "s", Peer: "no proxy"},
		{Name: "tunnel-connect", Unit: "ms", Peer: "no proxy"},
		{Name: "tunnel-round-trip", Unit: "ms", Peer: "no proxy"},
	}},
	{name: "fleet", place: management, run: lab.Fleet, figures: []result.Figure{
		{Name: "fleet-time", Unit: "s", Peer: "KCP", Target: 0.6},
		{Name: "fleet-cpu", Unit: "s", Peer: "KCP", Target: 0.6},
		{Name: "fleet-memory", Unit: "MiB", Peer: "KCP", Target: 0.6},
	}},
	{name: "external", place: nodes, run: lab.External, figures: []result.Figure{
		{Name: "create-external", Unit: "s", Peer: "KCP", Target: 0.5},
		{Name: "upgrade-external", Unit: "s", Peer: "KCP", Target: 0.4},
	}},
	{name: "stacked", place: nodes, run: lab.Stacked, figures: []result.Figure{
		{Name: "create-stacked", Unit: "s", Peer: "KCP", Target: 0.75},
		{Name: "create-stacked-parallel", Unit: "s", Peer: "KCP", Target: 0.6},
		{Name: "upgrade-stacked", Unit: "s", Peer: "KCP", Target: 0.6},
	}},
	{name: "slow-hosts", place: nodes, run: lab.SlowHosts, figures: []result.Figure{
		{Name: "create-slow-hosts", Unit: "s", Peer: "KCP", Target: 0.5},
	}},
	{name: "black-hole", place: management, run: lab.BlackHole, onRequest: true, figures: []result.Figure{
		{Name: "black-hole-onset", Unit: "s", Peer: "all reachable", Target: 1.2},
		{Name: "black-hole-scale-up", Unit: "s", Peer: "all reachable", Target: 1.2},
	}},
	{name: "shards", place: management, run: lab.Shards, onRequest: true, figures: []result.Figure{
		{Name: "shard-memory", Unit: "MiB", Peer: "one manager", Target: 0.6},
	}},
	{name: "scale", place: management, run: lab.Scale, onRequest: true, figures: []result.Figure{
		{Name: "scale-cpu", Unit: "s/cluster", Peer: "20 clusters", Target: 1},
		{Name: "scale-cpu-at-rest", Unit: "millicores/cluster", Peer: "20 clusters", Target: 1},
		{Name: "scale-memory", Unit: "MiB/cluster", Peer: "20 clusters", Target: 1},
	}},
}

func figures() (all []result.Figure) {
	for _, s := range suites {
		all = append(all, s.figures...)
	}
	return all
}

func (s suite) names() []string {
	names := []string{s.name}
	for _, f := range s.figures {
		names = append(names, f.Name)
	}
	return names
}

// choose takes the names of suites and of figures.
func choose(names []string) (chosen []suite, err error) {
	var known []string
	for _, s := range suites {
		known = append(known, s.names()...)
		if len(names) == 0 && !s.onRequest || slices.ContainsFunc(s.names(), func(name string) bool { return slices.Contains(names, name) }) {
			chosen = append(chosen, s)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no benchmark %q; set ONLY to any of %s", name, strings.Join(known, " "))
		}
	}
	return chosen, nil
}
