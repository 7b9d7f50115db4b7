package etcd

import (
	"context"
	"net"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
)

func TestAMemberThatCannotBeProbedIsConnectedWhileItRuns(t *testing.T) {
	g, ca := NewWithT(t), certs.NewCA("etcd")
	cluster := etcdtest.Start(t, ca, 3)
	authority, err := pki.ParsePair(ca.Data()["tls.crt"], ca.Data()["tls.key"])
	g.Expect(err).NotTo(HaveOccurred())
	watcher := NewMonitor(t.Context(), func(types.NamespacedName) {}).Watch(types.NamespacedName{}, Target{
		Target: probe.Target{CA: authority, Endpoints: []string{"https://etcd-first:2379"}},
		Dial: func(ctx context.Context, _ string) (net.Conn, error) {
			return DialTCP(ctx, process.Address(cluster.Members[0].Port))
		},
	})
	connected := func() (names []string) {
		for _, m := range watcher.Probe(t.Context()).Members {
			if m.Connected {
				names = append(names, m.Name)
			}
		}
		return names
	}
	g.Eventually(connected, "30s").Should(ConsistOf(cluster.Members[1].Name, cluster.Members[2].Name))
	cluster.Members[2].Stop()
	g.Eventually(connected, "30s").Should(ConsistOf(cluster.Members[1].Name))
}
