package etcd

import (
	"context"
	"net"
	"testing"

	. "github.com/onsi/gomega"
	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"google.golang.org/grpc"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// faultyMember has a leader by its status, and then may fail to list the members.
type faultyMember struct {
	pb.UnimplementedMaintenanceServer
	pb.UnimplementedClusterServer
	faults chan error
}

func (*faultyMember) Status(context.Context, *pb.StatusRequest) (*pb.StatusResponse, error) {
	return &pb.StatusResponse{Leader: 1}, nil
}

func (m *faultyMember) MemberList(context.Context, *pb.MemberListRequest) (*pb.MemberListResponse, error) {
	return &pb.MemberListResponse{}, <-m.faults
}

func TestASlowReadIsNoLossOfQuorumUnlessItLasts(t *testing.T) {
	g := NewWithT(t)
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	g.Expect(err).NotTo(HaveOccurred())
	server, member := grpc.NewServer(), &faultyMember{faults: make(chan error, 1)}
	pb.RegisterMaintenanceServer(server, member)
	pb.RegisterClusterServer(server, member)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)

	var c connection
	// The client would repeat a call whose deadline the server says has passed.
	c.client, err = clientv3.New(clientv3.Config{Endpoints: []string{"http://" + listener.Addr().String()}, MaxUnaryRetries: 1, Logger: zap.NewNop()})
	g.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(c.close)
	slow := context.DeadlineExceeded
	for i, step := range []struct {
		fault error
		want  probe.State
	}{
		{slow, probe.Unreachable}, {nil, probe.Healthy}, {rpctypes.ErrGRPCNoLeader, probe.NoQuorum},
		{slow, probe.Unreachable}, {slow, probe.Unreachable}, {slow, probe.NoQuorum}, {slow, probe.NoQuorum},
		{nil, probe.Healthy}, {slow, probe.Unreachable},
	} {
		member.faults <- step.fault
		result, _ := c.probe(t.Context(), Target{}, false)
		g.Expect(result).To(And(HaveField("State", step.want), HaveField("WasHealthy", i > 0)), "probe %d", i)
	}
}
