package table

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/bootstrap/endpoint"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func claim(name string, created int64, names ...string) Claim {
	return Claim{Namespace: "ns", ControlPlane: name, Cluster: name, Names: names, Created: time.Unix(created, 0)}
}

func owners(t routes.Table) map[string]string {
	out := map[string]string{}
	for key := range t {
		route, _ := t.Get(key)
		for _, name := range route.Names {
			out[name] += route.Cluster
		}
	}
	return out
}

func TestWhoGetsAName(t *testing.T) {
	g := NewWithT(t)
	older, newer := claim("older", 1, "a.test"), claim("newer", 2, "a.test", "b.test")
	both := Next(nil, []Claim{newer, older}, false).Table
	g.Expect(owners(both)).To(Equal(map[string]string{"a.test": "older"}), "without its host, a claim gets no other name")
	refused, _ := both.Get(newer.key())
	g.Expect(refused.Taken).To(ConsistOf("a.test"))
	g.Expect(owners(Next(both, []Claim{newer}, false).Table)).To(HaveKeyWithValue("a.test", "newer"))

	inUse := Next(nil, []Claim{newer}, false).Table
	g.Expect(owners(Next(inUse, []Claim{newer, older}, false).Table)).To(HaveEach("newer"), "an edit takes no name that is in use")
	newer.InUse = true
	g.Expect(owners(Next(nil, []Claim{newer, claim("older", 1, "c.test", "a.test")}, false).Table)).To(
		Equal(map[string]string{"a.test": "newer", "b.test": "newer", "c.test": "older"}), "nor does the loss of the table")

	closed := Next(inUse, []Claim{newer, claim("late", 3, "d.test")}, true)
	g.Expect(closed.Routes).To(ConsistOf(HaveField("Cluster", "newer")))
}

func TestABarredClusterGetsItsNameBack(t *testing.T) {
	g := NewWithT(t)
	owner, rival := claim("owner", 2, "a.test"), claim("rival", 1, "a.test")
	stored := Next(nil, []Claim{owner}, false).Table
	owner.Barred = owner.Names
	for range 2 {
		stored = Next(stored, []Claim{owner, rival}, false).Table
		g.Expect(owners(stored)).To(BeEmpty())
	}
	g.Expect(Next(nil, []Claim{owner}, false).Table).To(BeEmpty())
	owner.Barred = nil
	g.Expect(owners(Next(stored, []Claim{owner, rival}, false).Table)).To(HaveKeyWithValue("a.test", "owner"))
}

func TestANameHasOneRouteAndNeverChangesHands(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	var stored routes.Table
	claims := make([]Claim, 6)
	for range 2000 {
		i := random.IntN(len(claims))
		claims[i] = claim(string(rune('a'+i)), random.Int64N(3))
		for _, n := range random.Perm(10)[:1+random.IntN(3)] {
			claims[i].Names = append(claims[i].Names, fmt.Sprintf("n%d.test", n))
		}
		present := slices.DeleteFunc(slices.Clone(claims), func(c Claim) bool { return c.Names == nil })
		before, next := owners(stored), Next(stored, present, false).Table
		after := owners(next)
		g.Expect(after).To(HaveEach(HaveLen(1)))
		for name, owner := range before {
			if owner != claims[i].Cluster {
				g.Expect(after).To(HaveKeyWithValue(name, owner))
			}
		}
		stored = next
	}
}

func TestTheTableAlwaysFitsInAConfigMap(t *testing.T) {
	g := NewWithT(t)
	withBackends := func(count int) (claims []Claim) {
		for i := range 4000 {
			c := claim(fmt.Sprint("cluster-", i), int64(i), fmt.Sprintf("cluster-%d.team.k8s.example.test", i))
			for j := range count {
				c.Backends = append(c.Backends, endpoint.Backend{AddrPort: netip.MustParseAddrPort(fmt.Sprintf("10.100.100.%d:6443", 100+j)), Ready: j > count-3})
			}
			claims = append(claims, c)
		}
		return claims
	}
	full := Next(nil, withBackends(3), false)
	t.Log(len(full.Routes), "routes fit")
	g.Expect(len(full.Routes)).To(BeNumerically(">", 2000))
	g.Expect(full.NoRoom).To(Equal(4000 - len(full.Routes)))
	g.Expect(Next(full.Table, withBackends(3), false).Table).To(Equal(full.Table))

	grown, total := Next(full.Table, withBackends(40), false), 0
	for key, value := range grown.Table {
		total += size(key, value)
	}
	g.Expect(total).To(BeNumerically("<", 1<<20))
	g.Expect(grown.Routes).To(HaveLen(len(full.Routes)))
	route, _ := grown.Table.Get(grown.Routes[0].Key())
	g.Expect(route.Backends).To(And(HaveLen(2), HaveEach(HaveField("Ready", true))))
}
