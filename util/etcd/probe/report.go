// Package probe holds what is asked of an etcd cluster and what it answers, as plain data.
package probe

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/capi-trellis/trellis/util/pki"
)

// Target says how to reach one etcd cluster.
type Target struct {
	// Endpoints are https URLs.
	Endpoints []string
	// NoRoute means that they are not dialled, and an API server is asked instead.
	NoRoute bool
	CA      pki.Material
	// Client is the certificate to present to an external etcd. If it is zero,
	// etcd is stacked: CA signs one, and the dialer leads to the Pod that the URL's host names.
	Client pki.Material
	// Direct means that the URLs hold the members' own addresses, although Client is zero.
	Direct bool
	// Key is read from an external etcd, to see that Client may read it.
	Key string
	// ClaimKey is read too, if it is set.
	ClaimKey string
	// History is what etcd's revision is checked against.
	History History
	// ServerName is what the members' certificates must be valid for, if not each URL's host.
	ServerName string
	// ListMembers means that the members of an etcd that is not stacked are listed, in place of reading Key.
	ListMembers bool
	Bloat       Bloat
}

// IsStacked reports whether the members are reached through port-forwards.
func (t Target) IsStacked() bool { return t.Client.IsZero() }

// HasCredentialsOf reports whether a connection that was made for one serves the other.
func (t Target) HasCredentialsOf(other Target) bool {
	return t.ServerName == other.ServerName && t.CA.Fingerprint() == other.CA.Fingerprint() && t.Client.Fingerprint() == other.Client.Fingerprint()
}

// Equal reports whether a report on one is a report on the other.
func (t Target) Equal(other Target) bool {
	return t.Key == other.Key && t.Bloat == other.Bloat && t.NoRoute == other.NoRoute && t.Direct == other.Direct && slices.Equal(t.Endpoints, other.Endpoints) && t.HasCredentialsOf(other)
}

// State is what a probe found at one endpoint.
type State string

// The states, worded to follow an endpoint's name.
const (
	Healthy     State = "is healthy"
	Learner     State = "is a learner"
	NoQuorum    State = "has no quorum"
	Refused     State = "refuses the client certificate"
	Untrusted   State = "presents a certificate that fails verification"
	Down        State = "refuses connections"
	Unreachable State = "cannot be reached"
	Failing     State = "does not answer as etcd"
)

// Indirect is an API server's word on etcd.
type Indirect int

// What an API server can say.
const (
	NoWord Indirect = iota
	Ready
	NotReady
)

// Endpoint is the result of one probe. Nothing in it changes unless etcd does.
type Endpoint struct {
	URL   string
	State State
	// Detail adds to State.
	Detail string
	// ClusterID, MemberID and LeaderID are zero if the endpoint did not say.
	ClusterID, MemberID, LeaderID uint64
	Alarms                        []string
	Version                       string
	// Bloated means that its database has passed the Target's thresholds, and HasKey that the Target's key exists.
	Bloated, HasKey bool
	// Claim is the value of the Target's ClaimKey.
	Claim string
	// AlarmsUnknown means that the client's user may not read them.
	AlarmsUnknown bool
	// Revision is set only by a survey, since it changes all the time.
	Revision int64
	// WasHealthy means that this probe or an earlier one found it so.
	WasHealthy bool
	// Addresses are those of an external endpoint's host at which etcd has shown its certificate.
	Addresses []netip.AddrPort
}

// Describe returns a sentence about the endpoint, under a name.
func (e Endpoint) Describe(name string) string {
	if e.Detail == "" {
		return fmt.Sprintf("%s %s", name, e.State)
	}
	return fmt.Sprintf("%s %s: %s", name, e.State, e.Detail)
}

// The alarms.
const (
	NoSpace = "NOSPACE"
	Corrupt = "CORRUPT"
)

// Member is a member of the cluster. Its name is empty until it has started.
type Member struct {
	ID        uint64
	Name      string
	PeerHosts []string
	IsLearner bool
	// Connected is set only for a voter of a stacked etcd that could not be reached. It means that a healthy member hears from it.
	Connected bool
}

// Report is the result of probing every endpoint of a Target.
type Report struct {
	Endpoints []Endpoint
	// Members comes from a linearizable read. It is empty if no endpoint could serve one.
	Members  []Member
	Indirect Indirect
	// History is the Target's, with the highest revision that has been seen. A new revision alone is no change of the report.
	History History
	// Revision is the highest that a healthy member gave in this round, or zero. It starts a History.
	Revision int64
	// Fell means that etcd has since been seen with a lower revision. It stays set, although the revision climbs again.
	Fell bool
	// Sizes has an item for each member that gave its status. New sizes alone are no change of the report.
	Sizes []Size
}

// Size is that of a member's database, in bytes. Quota is zero before etcd 3.6.
type Size struct {
	URL                 string
	Bytes, InUse, Quota int64
}

// IsUnreachable reports whether nothing at all answered.
func (r Report) IsUnreachable() bool {
	return !slices.ContainsFunc(r.Endpoints, func(e Endpoint) bool { return e.State != Unreachable })
}

// IsComplete reports whether the members are known, and each of them answered.
func (r Report) IsComplete() bool {
	return len(r.Members) > 0 && !slices.ContainsFunc(r.Members, func(m Member) bool {
		return !slices.ContainsFunc(r.Endpoints, func(e Endpoint) bool { return e.MemberID == m.ID })
	})
}

// Alarms returns those that any endpoint reports.
func (r Report) Alarms() []string {
	var all []string
	for _, e := range r.Endpoints {
		all = append(all, e.Alarms...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// History is one unbroken run of an etcd's revisions. The zero value checks nothing.
type History struct {
	ClusterID uint64
	// Epoch tells the runs of one cluster apart.
	Epoch int64
	// Revision is one that etcd is known to have reached.
	Revision int64
}

// Continues reports whether both are about the same run.
func (h History) Continues(other History) bool {
	return h.ClusterID != 0 && h.ClusterID == other.ClusterID && h.Epoch == other.Epoch
}

// Freeze is how an etcd is stopped from taking writes.
type Freeze struct {
	// Key gets Mark as the last write, which then shows in any copy.
	Key, Mark string
	// OnlyUnder is a prefix outside which etcd must hold no key, if it is set.
	OnlyUnder string
}

// Bloat says when a database is worth defragmenting. The zero value says never.
type Bloat struct {
	Percent int32
	Bytes   int64
}

// IsIn reports whether a database of this size, of which so much is in use, has passed the thresholds.
func (b Bloat) IsIn(size, inUse int64) bool {
	free := size - inUse
	return b.Percent > 0 && inUse > 0 && free >= b.Bytes && free*100 >= size*int64(b.Percent)
}
