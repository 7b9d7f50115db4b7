// Package routes is the format of a gateway's route table: a ConfigMap that the
// manager writes and the gateway's Pods read. Pods of the release before may read
// it too, so fields are only ever added.
package routes

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/netip"
	"strconv"
	"strings"
)

// Protocol is the ALPN name of an agent's tunnel, which carries HTTP/2. The gateway ends
// TLS for it and for nothing else, so a tunnel needs no host name of its own.
const Protocol = "trellis-tunnel"

// MetricsTokenKey is where the gateway's Secret has the token that scrapers of its metrics must send.
const MetricsTokenKey = "metrics-token"

// Route is the entry of one control plane, or of one name of a hosted etcd.
type Route struct {
	Namespace    string `json:"namespace"`
	ControlPlane string `json:"controlPlane,omitempty"`
	// Cluster labels its metrics. For an etcd it is the TrellisEtcd's name, a slash and the member's number.
	Cluster string `json:"cluster"`
	// Etcd names a TrellisEtcd. Its backends are Services, which are tried in order and not checked.
	Etcd string `json:"etcd,omitempty"`
	// Names lead to Backends. The first is the endpoint's host.
	Names []string `json:"names,omitempty"`
	// Reserved are names that it had, and may not use for now. Nobody else gets them.
	Reserved []string `json:"reserved,omitempty"`
	// Taken are names that it wants, and that another route has.
	Taken    []string  `json:"taken,omitempty"`
	Backends []Backend `json:"backends,omitempty"`
}

// Backend is an API server, or a Service of an etcd.
type Backend struct {
	Address netip.AddrPort `json:"address"`
	// Ready is the manager's word, which counts where the gateway's own check cannot tell.
	Ready bool `json:"ready,omitempty"`
}

// Table is the ConfigMap's data: a Route in JSON under each Key.
type Table map[string]string

// Key returns where a control plane's route is.
func Key(namespace, controlPlane string) string {
	const limit = 253
	key := namespace + "_" + controlPlane
	if len(key) <= limit {
		return key
	}
	sum := sha256.Sum256([]byte(key))
	return key[:limit-17] + "_" + hex.EncodeToString(sum[:8])
}

// Get returns false for an entry that is missing or damaged.
func (t Table) Get(key string) (Route, bool) {
	var r Route
	if json.Unmarshal([]byte(t[key]), &r) != nil {
		return Route{}, false
	}
	return r, true
}

// Key returns where the route belongs.
func (r Route) Key() string {
	if r.Etcd != "" {
		return Key(r.Namespace, strings.ReplaceAll(r.Cluster, "/", "_"))
	}
	return Key(r.Namespace, r.ControlPlane)
}

// OfEtcd returns the route of one of an etcd's names, without names or backends.
func OfEtcd(namespace, etcd string, member int) Route {
	return Route{Namespace: namespace, Etcd: etcd, Cluster: etcd + "/etcd-" + strconv.Itoa(member)}
}

// Value returns the route as it is stored.
func (r Route) Value() string {
	value, _ := json.Marshal(r) //nolint:errchkjson // An address always has a text form.
	return string(value)
}

// DefaultConnections is a gateway's limit for all clusters together.
const DefaultConnections = 50000
