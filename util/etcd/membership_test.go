package etcd

import (
	"context"
	"crypto/x509"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"k8s.io/apimachinery/pkg/types"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
)

func TestARemovedMemberIsNotProbedUntilItsHostJoinsAgain(t *testing.T) {
	g, ctx, ca := NewWithT(t), t.Context(), certs.NewCA("etcd")
	g.SetDefaultEventuallyTimeout(time.Minute)
	g.SetDefaultEventuallyPollingInterval(200 * time.Millisecond)
	members := etcdtest.Start(t, ca, 3).Members
	target := Target{Target: probe.Target{CA: pki.Material{Certificates: []*x509.Certificate{ca.Certificate}, Key: ca.Key}}}
	target.Dial = func(ctx context.Context, address string) (net.Conn, error) {
		i := slices.IndexFunc(members, func(m *etcdtest.Member) bool { return address == "etcd-"+m.Name+":2379" })
		return (&net.Dialer{}).DialContext(ctx, "tcp", process.Address(members[i].Port))
	}
	var peers []string
	for _, m := range members {
		target.Endpoints, peers = append(target.Endpoints, fmt.Sprintf("https://etcd-%s:2379", m.Name)), append(peers, m.Name+"="+m.PeerURL())
	}
	w := &Watcher{target: target, timeout: DefaultProbeTimeout, notify: func() {}}
	t.Cleanup(func() { w.connect(Target{}) })
	states := func() []probe.Endpoint { return w.Probe(ctx).Endpoints }
	healthy := HaveField("State", probe.Healthy)
	g.Eventually(states).Should(HaveEach(healthy))

	// The refusals are injected: a member keeps a wrong view of its peer only after a race.
	ask := func(answers ...error) (asked int, err error) {
		seen := map[*grpc.ClientConn]bool{}
		err = w.change(ctx, "asking", anyMember, func(_ context.Context, conn *grpc.ClientConn) error {
			seen[conn] = true
			return answers[len(seen)-1]
		})
		return len(seen), err
	}
	g.Expect(ask(rpctypes.ErrGRPCUnhealthy, nil)).To(Equal(2), "another member is asked")
	asked, err := ask(rpctypes.ErrGRPCUnhealthy, rpctypes.ErrGRPCUnhealthy, rpctypes.ErrGRPCUnhealthy)
	g.Expect(asked).To(Equal(3))
	g.Expect(err).To(Satisfy(IsEarly))
	asked, err = ask(rpctypes.ErrGRPCTimeout)
	g.Expect(asked).To(Equal(1), "a change that may have been made is not sent again")
	g.Expect(err).To(MatchError(rpctypes.ErrTimeout))

	// A follower leaves, so that no election disturbs the probes.
	endpoints := states()
	i := slices.IndexFunc(endpoints, func(e probe.Endpoint) bool { return !isLeader(e) })
	g.Eventually(func() error { return w.RemoveMember(ctx, endpoints[i].MemberID) }).Should(Succeed())
	g.Expect(states()).To(ConsistOf(healthy, healthy, HaveField("Detail", "it is not probed")))

	members[i].Stop()
	again, err := etcdtest.NewMember(t, members[i].Name, ca)
	g.Expect(err).NotTo(HaveOccurred())
	again.Port, again.PeerPort = members[i].Port, members[i].PeerPort
	for _, c := range w.connections {
		if isLeader(c.last) {
			c.last.State = probe.Unreachable
		}
	}
	g.Eventually(func() error { return w.AddLearner(ctx, again.PeerURL()) }).Should(Succeed(), "a follower takes the request")
	g.Expect(again.Start("--initial-cluster="+strings.Join(peers, ","), "--initial-cluster-state=existing")).To(Succeed())
	g.Expect(etcdtest.Do(ctx, ca, []*etcdtest.Member{again}, func(ctx context.Context, client *clientv3.Client) error {
		_, err := client.Get(ctx, "health", clientv3.WithSerializable())
		return err
	})).To(Succeed())
	g.Expect(states()[i].State).To(Equal(probe.Learner), "the first report that lists it")
}

func TestAMemberGetsTheTimeThatWasSet(t *testing.T) {
	g, ca := NewWithT(t), certs.NewCA("etcd")
	member := etcdtest.Start(t, ca, 1).Members[0]
	target := Target{Target: probe.Target{Endpoints: []string{"https://etcd-a:2379"}, CA: pki.Material{Certificates: []*x509.Certificate{ca.Certificate}, Key: ca.Key}}}
	target.Dial = func(ctx context.Context, _ string) (net.Conn, error) {
		return DialTCP(ctx, process.Address(member.Port))
	}
	for timeout, state := range map[time.Duration]OmegaMatcher{time.Nanosecond: Not(Equal(probe.Healthy)), time.Minute: Equal(probe.Healthy)} {
		monitor := NewMonitor(t.Context(), func(types.NamespacedName) {})
		monitor.ProbeTimeout = timeout
		for _, report := range []probe.Report{monitor.Watch(types.NamespacedName{}, target).Probe(t.Context()), target.Survey(t.Context(), timeout)} {
			g.Expect(report.Endpoints[0].State).To(state, "with %s: %v", timeout, report)
		}
	}
}

func TestASurveyOfSilentMembersEnds(t *testing.T) {
	ca := certs.NewCA("etcd")
	target := Target{Target: probe.Target{Endpoints: []string{"https://etcd-a:2379"}, CA: pki.Material{Certificates: []*x509.Certificate{ca.Certificate}, Key: ca.Key}}}
	target.Dial = func(ctx context.Context, _ string) (net.Conn, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	NewWithT(t).Expect(target.Survey(t.Context(), time.Second).Endpoints).To(ConsistOf(HaveField("State", Not(Equal(probe.Healthy)))))
}
