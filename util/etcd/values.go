package etcd

import (
	"context"
	"fmt"
	"math"
	"slices"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
)

// valuesPage keeps a page of the largest values within 100 MiB.
const valuesPage = 64

// CheckValues fails for the first key under a prefix whose value is not accepted. The error has the key, and nothing of the value.
func (t Target) CheckValues(ctx context.Context, url, prefix string, accept func(value []byte) bool) error {
	return t.call(ctx, "checking the values in", url, func(conn *grpc.ClientConn) error {
		request := &pb.RangeRequest{Key: []byte(prefix), RangeEnd: []byte(clientv3.GetPrefixRangeEnd(prefix)), Limit: valuesPage}
		for {
			page, err := pb.NewKVClient(conn).Range(ctx, request, grpc.MaxCallRecvMsgSize(math.MaxInt32))
			if err != nil {
				return err
			}
			for _, pair := range page.Kvs {
				if !accept(pair.Value) {
					return fmt.Errorf("%.300q is not stored as it should be", pair.Key)
				}
				request.Key = append(slices.Clip(pair.Key), 0)
			}
			if !page.More {
				return nil
			}
		}
	})
}
