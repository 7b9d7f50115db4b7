package etcd

import (
	"context"
	"net"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
)

func TestAWatcherNoticesAFallAndOpensNothingOnceStopped(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"external", "stacked"} {
		g, ca := NewWithT(t), certs.NewCA("etcd")
		member := etcdtest.Start(t, ca, 1).Members[0]
		var dials atomic.Int32
		target := Target{Target: probe.Target{Endpoints: []string{member.URL("127.0.0.1")}, Key: "any"}, Dial: func(ctx context.Context, address string) (net.Conn, error) {
			dials.Add(1)
			return DialTCP(ctx, address)
		}}
		var err error
		target.CA, err = pki.ParsePair(ca.PEM(), ca.KeyPEM())
		if client := ca.Issue("client"); mode == "external" && err == nil {
			target.Client, err = pki.ParsePair(client.PEM(), client.KeyPEM())
		}
		g.Expect(err).NotTo(HaveOccurred())
		write := func(count int) {
			for range count {
				g.Expect(etcdtest.Do(t.Context(), ca, []*etcdtest.Member{member}, func(ctx context.Context, etcd *clientv3.Client) error {
					_, err := etcd.Put(ctx, "key", "")
					return err
				})).To(Succeed())
			}
		}
		monitor, key := NewMonitor(t.Context(), func(types.NamespacedName) {}), types.NamespacedName{}
		probe := func() (report probe.Report) {
			g.Eventually(func() []probe.Endpoint {
				report = monitor.Watch(key, target).Probe(t.Context())
				return report.Endpoints
			}, "1m").Should(ConsistOf(HaveField("State", probe.Healthy)))
			return report
		}
		first := probe()
		g.Expect(first.Revision).To(BeEquivalentTo(1), mode)
		target.History.ClusterID = first.Endpoints[0].ClusterID
		write(3)
		reached := probe()
		g.Expect(reached).To(And(HaveField("Fell", false), HaveField("History.Revision", int64(4))), mode)
		g.Expect(target.CheckHistory(t.Context(), target.Endpoints[0], reached.History)).To(Succeed())

		member.Stop()
		g.Expect(member.Wipe()).To(Succeed())
		g.Expect(member.Start("--initial-cluster=" + member.Name + "=" + member.PeerURL())).To(Succeed())
		g.Expect(probe().Fell).To(BeTrue(), mode)
		g.Expect(target.CheckHistory(t.Context(), target.Endpoints[0], reached.History)).To(MatchError(ContainSubstring("no longer has")))
		write(5)
		g.Expect(probe().Fell).To(BeTrue(), "%s, after the revision has climbed again", mode)
		target.History.Epoch++
		g.Expect(probe().Fell).To(BeFalse(), mode)

		watcher := monitor.Get(key)
		monitor.Forget(key)
		g.Expect(watcher.Probe(t.Context()).Endpoints).To(BeEmpty())
		before := dials.Load()
		watcher.Probe(t.Context())
		g.Expect(dials.Load()).To(Equal(before))
	}
}
