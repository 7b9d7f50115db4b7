// Package protocol holds what the manager and a launcher say to each other. A manager may talk
// to the launcher of the release before, so fields are only ever added.
package protocol

// ServerName is the common name of the members' serving certificate, which the manager presents too.
const ServerName = "trellis-etcd"

// Peers is how the running members treat this Pod's peer certificate. The values follow "its peers".
type Peers string

// State is the answer of a launcher whose volume is empty.
type State struct {
	// Busy means that it has taken an order.
	Busy  bool  `json:"busy,omitempty"`
	Peers Peers `json:"peers,omitempty"`
}

// Order starts a member, once.
type Order struct {
	// Members is etcd's --initial-cluster.
	Members string `json:"members"`
	// Token founds a cluster. Without one, the member joins.
	Token string `json:"token,omitempty"`
	// Revision is set if a snapshot comes with the order. The restored etcd goes on from there or later.
	Revision int64 `json:"revision,omitempty"`
}

// What a Pod can find.
const (
	PeersAccept      Peers = "accept it"
	PeersRefuse      Peers = "refuse it"
	PeersUnreachable Peers = "cannot be reached"
)
