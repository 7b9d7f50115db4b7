package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

var home = Gateway{Namespace: "ns"}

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
	both := Next(nil, []Claim{newer, older}, home).Table
	g.Expect(owners(both)).To(Equal(map[string]string{"a.test": "older"}), "without its host, a claim gets no other name")
	refused, _ := both.Get(newer.key())
	g.Expect(refused.Taken).To(ConsistOf("a.test"))
	g.Expect(owners(Next(both, []Claim{newer}, home).Table)).To(HaveKeyWithValue("a.test", "newer"))

	inUse := Next(nil, []Claim{newer}, home).Table
	g.Expect(owners(Next(inUse, []Claim{newer, older}, home).Table)).To(HaveEach("newer"), "an edit takes no name that is in use")
	newer.InUse = true
	g.Expect(owners(Next(nil, []Claim{newer, claim("older", 1, "c.test", "a.test")}, home).Table)).To(
		Equal(map[string]string{"a.test": "newer", "b.test": "newer", "c.test": "older"}), "nor does the loss of the table")

	closed := Next(inUse, []Claim{newer, claim("late", 3, "d.test")}, Gateway{Namespace: "ns", Closed: true})
	g.Expect(closed.Routes).To(ConsistOf(HaveField("Cluster", "newer")))
}

func TestABarredClusterGetsItsNameBack(t *testing.T) {
	g := NewWithT(t)
	owner, rival := claim("owner", 2, "a.test"), claim("rival", 1, "a.test")
	stored := Next(nil, []Claim{owner}, home).Table
	owner.Barred = owner.Names
	for range 2 {
		stored = Next(stored, []Claim{owner, rival}, home).Table
		g.Expect(owners(stored)).To(BeEmpty())
	}
	g.Expect(Next(nil, []Claim{owner}, home).Table).To(BeEmpty())
	owner.Barred = nil
	g.Expect(owners(Next(stored, []Claim{owner, rival}, home).Table)).To(HaveKeyWithValue("a.test", "owner"))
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
		before, next := owners(stored), Next(stored, present, home).Table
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

func TestANameWithoutAGrantIsKeptButNotGiven(t *testing.T) {
	g, c := NewWithT(t), claim("tenant", 1, "a.test", "b.test")
	stored := Next(nil, []Claim{claim("tenant", 1, "a.test")}, home).Table
	c.Ungranted, c.InUse = c.Names, true
	kept := Next(stored, []Claim{c}, home)
	g.Expect(owners(kept.Table)).To(Equal(map[string]string{"a.test": "tenant"}))
	g.Expect(kept.Ungranted).To(ConsistOf("ns/a.test"))
	g.Expect(Next(nil, []Claim{c}, home).Table).To(BeEmpty(), "a tenant can make its status say that any host is in use")
}
