package table

import (
	"fmt"
	"net/netip"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/world"
)

const (
	ipv4 = "10.120.130.%d:6443"
	ipv6 = "[2001:1db8:1234:5678:9abc:def0:1234:1%d]:16443"
)

type fleet struct {
	namespace          func(int) string
	address            string
	clusters, backends int
	hosted             bool
}

func in(namespace string) func(int) string { return func(int) string { return namespace } }

// claims has the last two backends of each cluster ready.
func (f fleet) claims() (claims []Claim) {
	for i := range f.clusters {
		namespace, cluster := f.namespace(i), fmt.Sprintf("prod-eu-west-%04d", i)
		host := cluster + "." + namespace + ".k8s.example.test"
		c := Claim{Namespace: namespace, ControlPlane: cluster + "-control-plane", Cluster: cluster, Names: []string{host}, Created: time.Unix(int64(i), 0)}
		for b := range f.backends {
			c.Backends = append(c.Backends, world.Backend{AddrPort: netip.MustParseAddrPort(fmt.Sprintf(f.address, 100+b)), Ready: b >= f.backends-2})
		}
		claims = append(claims, c)
		for member := 0; f.hosted && member < world.EtcdNames; member++ {
			claims = append(claims, Claim{
				Namespace: namespace, Etcd: cluster, Cluster: routes.OfEtcd(namespace, cluster, member).Cluster,
				Names: []string{fmt.Sprint("etcd-", member, ".", host)}, Created: c.Created, Backends: c.Backends[:2],
			})
		}
	}
	return claims
}

func bytesOf(table routes.Table) (total int) {
	for key, value := range table {
		total += len(key) + len(value)
	}
	return total
}

// The gateway's page gives these figures.
func TestCapacity(t *testing.T) {
	teams := func(i int) string { return fmt.Sprintf("team-%03d", i%100) }
	for name, c := range map[string]struct {
		fleet
		fits int
	}{
		"the gateway's own namespace": {fleet{in("team-000"), ipv4, 2200, 3, false}, 2142},
		"the same with IPv6":          {fleet{in("team-000"), ipv6, 2200, 3, false}, 2142},
		"100 namespaces":              {fleet{teams, ipv4, 2200, 3, false}, 2120},
		"one other namespace":         {fleet{in("team-001"), ipv4, 2200, 3, false}, 1071},
		"each with an etcd on it too": {fleet{in("team-000"), ipv4, 600, 3, true}, 553},
	} {
		g, gateway := NewWithT(t), Gateway{Namespace: "team-000"}
		full := Next(nil, c.claims(), gateway)
		clusters := slices.DeleteFunc(full.Routes, func(r routes.Route) bool { return r.Etcd != "" })
		g.Expect(clusters).To(HaveLen(c.fits), name)
		route, _ := full.Table.Get(clusters[0].Key())
		g.Expect(route.Backends).To(HaveLen(3), name)
		g.Expect(Next(full.Table, c.claims(), gateway).Table).To(Equal(full.Table), name)
	}
}

func TestTheTableAlwaysFitsInAConfigMap(t *testing.T) {
	g, f := NewWithT(t), fleet{namespace: in("ns"), address: ipv6, clusters: 3500}
	admitted := Next(nil, f.claims(), home)
	uncharged := routes.Table{}
	for _, c := range f.claims() {
		route := c.owner()
		route.Names = c.Names
		uncharged[c.key()] = route.Value()
	}
	f.backends = 40
	grown := Next(admitted.Table, f.claims(), home)
	g.Expect(bytesOf(grown.Table)).To(BeNumerically("<=", maxBytes))
	g.Expect(grown.Routes).To(HaveLen(len(admitted.Routes)))
	for key := range grown.Table {
		route, _ := grown.Table.Get(key)
		g.Expect(route.Backends[:2]).To(HaveEach(HaveField("Ready", true)))
	}

	inherited := Next(uncharged, f.claims(), home)
	g.Expect(bytesOf(inherited.Table)).To(BeNumerically("<=", maxBytes))
	g.Expect(inherited.Routes).To(HaveLen(f.clusters), "no name is lost")
}

func TestANamespaceAtItsLimitLeavesRoomAndBackendsToOthers(t *testing.T) {
	g, greedy := NewWithT(t), fleet{namespace: in("greedy"), address: ipv6, clusters: 1200, backends: 40}.claims()
	for i := range greedy {
		greedy[i].InUse = true
	}
	full := Next(nil, greedy, home)
	g.Expect(full.NoRoom).To(ConsistOf("greedy"))

	others := fleet{namespace: in("other"), address: ipv6, clusters: 100, backends: 5}.claims()
	next := Next(full.Table, append(greedy, others...), home)
	g.Expect(next.Routes).To(HaveLen(len(full.Routes) + len(others)))
	for _, c := range others {
		route, _ := next.Table.Get(c.key())
		g.Expect(route.Backends).To(HaveLen(5))
	}
}
