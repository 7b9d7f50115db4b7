// Package etcd keeps connections to etcd clusters, reports on each endpoint, and changes membership.
package etcd

import (
	"context"
	"net"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// DialFunc opens a connection to host:port.
type DialFunc func(ctx context.Context, address string) (net.Conn, error)

// Target is an etcd cluster and the way to it.
type Target struct {
	probe.Target
	Dial DialFunc
	// Indirect asks an API server about etcd. It is used when no endpoint can be reached, and may be nil.
	Indirect func(context.Context) probe.Indirect
}
