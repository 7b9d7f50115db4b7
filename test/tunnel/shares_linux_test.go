package tunnel

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/tunnel/gateway"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// fill holds connections from a source until one is refused, and returns how many it got. Linux has all of 127/8 on loopback.
func (w way) fill(t *testing.T, source string) (count int) {
	for ; ; count++ {
		c, err := w.openFrom(source)
		if err != nil {
			return count
		}
		t.Cleanup(func() { _ = c.raw.Close() })
	}
}

func inNamespace(namespace string, r routes.Route) routes.Route {
	r.Namespace = namespace
	return r
}

func TestOneNamespaceGetsHalfOfThePodHoweverManyRoutesItHas(t *testing.T) {
	t.Parallel()
	server := newServer(t, "server")
	table := []routes.Route{inNamespace("other", route("other", server))}
	for i := range 6 {
		table = append(table, inNamespace("greedy", route(fmt.Sprint("greedy-", i), server)))
	}
	p, held := newPod(t, gateway.Options{Connections: 100}, table...), 0
	for _, r := range table[1:] {
		for _, source := range []string{"127.0.0.1", "127.0.0.2", "127.0.0.3"} {
			held += way{p.address, r.Names[0]}.fill(t, source)
		}
	}
	p.Expect(held).To(Equal(50))
	p.Expect(p.metric("refused_total", "greedy-5", "namespace_limit")()).To(Equal(3))
	p.Expect(way{p.address, "other.test"}.fill(t, "127.0.0.4")).To(Equal(16), "as many as with the gateway to itself")
}

func TestOneSourceCannotShutOthersOut(t *testing.T) {
	bothPaths(t, func(t *testing.T, path string, to func(string, string) way) {
		server := newServer(t, "server")
		var table []routes.Route
		for i := range 8 {
			table = append(table, route(fmt.Sprint("c", i), server))
		}
		p, tunnel := newPod(t, gateway.Options{Connections: 100}, table...), 0
		if path == "tunnel" {
			tunnel = 1
		}
		p.Expect(to(p.address, "c0").fill(t, "127.0.0.1")+tunnel).To(Equal(16), "four fifths of the cluster's limit")
		p.Expect(p.metric("refused_total", "c0", "source_limit")()).To(BeNumerically(">", 0))
		for _, r := range table[1:] {
			way{p.address, r.Names[0]}.fill(t, "127.0.0.1")
		}
		for _, r := range table {
			c, err := way{p.address, r.Names[0]}.openFrom("127.0.0.2")
			p.Expect(err).NotTo(HaveOccurred(), r.Cluster)
			p.Expect(c.raw.Close()).To(Succeed())
		}
	})
}

func TestTheLimitOfASourceCanBeSet(t *testing.T) {
	t.Parallel()
	p := newPod(t, gateway.Options{ConnectionsPerSource: 3}, route("a", newServer(t, "a")))
	for _, source := range []string{"127.0.0.1", "127.0.0.2"} {
		p.Expect(way{p.address, "a.test"}.fill(t, source)).To(Equal(3))
	}
}
