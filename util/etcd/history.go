package etcd

import (
	"cmp"
	"context"
	"errors"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// follow takes in the revisions that the members gave in one round. Each is zero if it is unknown.
func follow(r *probe.Report, connections []*connection) {
	reached := r.History.Revision
	for _, c := range connections {
		if c.last.State != probe.Healthy || c.revision == 0 {
			continue
		}
		r.Revision = max(r.Revision, c.revision)
		if r.History.ClusterID != 0 && c.last.ClusterID == r.History.ClusterID {
			r.Fell = r.Fell || c.revision < reached
			r.History.Revision = max(r.History.Revision, c.revision)
		}
	}
}

// currentHeader makes a linearizable read, so a member that lags does not look as if it had lost data.
func (t Target) currentHeader(ctx context.Context, conn *grpc.ClientConn) (*pb.ResponseHeader, error) {
	read, err := pb.NewKVClient(conn).Range(ctx, &pb.RangeRequest{Key: []byte(cmp.Or(t.Key, "health")), CountOnly: true})
	return read.GetHeader(), err
}

// CheckHistory fails unless an endpoint leads to the etcd of a history, with all of its revisions.
func (t Target) CheckHistory(ctx context.Context, url string, h probe.History) error {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	return t.call(ctx, "checking the revision at", url, func(conn *grpc.ClientConn) error {
		header, err := t.currentHeader(ctx, conn)
		if err == nil && (header.GetClusterId() != h.ClusterID || header.GetRevision() < h.Revision) {
			return errors.New("etcd no longer has the cluster's data")
		}
		return err
	})
}

// Claim stores value under the Target's ClaimKey, provided that the key still has the value that was seen, or is still missing.
func (t Target) Claim(ctx context.Context, url, seen, value string) (won bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	unchanged := clientv3.Compare(clientv3.Value(t.ClaimKey), "=", seen)
	if seen == "" {
		unchanged = clientv3.Compare(clientv3.CreateRevision(t.ClaimKey), "=", 0)
	}
	err = t.call(ctx, "writing the key "+t.ClaimKey+" through", url, func(conn *grpc.ClientConn) error {
		result, err := clientv3.NewKVFromKVClient(pb.NewKVClient(conn), nil).Txn(ctx).If(unchanged).Then(clientv3.OpPut(t.ClaimKey, value)).Commit()
		won = err == nil && result.Succeeded
		return err
	})
	return won, err
}
