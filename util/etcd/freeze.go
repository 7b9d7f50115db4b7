package etcd

import (
	"context"
	"errors"
	"fmt"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// compactionKey is the one key that an API server keeps outside its prefix.
const compactionKey = "compact_rev_key"

// Freeze raises NOSPACE, under which etcd refuses every put. It returns the revision, once the member has applied all before that.
func (t Target) Freeze(ctx context.Context, url string, f probe.Freeze) (revision int64, err error) {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	err = t.call(ctx, "freezing etcd through", url, func(conn *grpc.ClientConn) error {
		keys := clientv3.NewKVFromKVClient(pb.NewKVClient(conn), nil)
		if err := checkOnlyUnder(ctx, keys, f.OnlyUnder); err != nil {
			return err
		}
		// An earlier try may have frozen it already.
		if _, err := keys.Put(ctx, f.Key, f.Mark); err != nil && !errors.Is(err, rpctypes.ErrNoSpace) {
			return err
		}
		marked, err := keys.Get(ctx, f.Key)
		if err != nil {
			return err
		}
		if len(marked.Kvs) == 0 || string(marked.Kvs[0].Value) != f.Mark {
			return rpctypes.ErrNoSpace
		}
		raised, err := pb.NewMaintenanceClient(conn).Alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_ACTIVATE, Alarm: pb.AlarmType_NOSPACE, MemberID: marked.Header.MemberId})
		revision = raised.GetHeader().GetRevision()
		return err
	})
	return revision, err
}

// Thaw lets etcd take writes again.
func (t Target) Thaw(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	return t.withClient().ClearNoSpace(ctx, url)
}

func checkOnlyUnder(ctx context.Context, keys clientv3.KV, prefix string) error {
	if prefix == "" {
		return nil
	}
	// etcd takes a zero byte for either end of all keys.
	for _, span := range [][2]string{{"\x00", prefix}, {clientv3.GetPrefixRangeEnd(prefix), "\x00"}} {
		found, err := keys.Get(ctx, span[0], clientv3.WithRange(span[1]), clientv3.WithKeysOnly(), clientv3.WithLimit(2))
		if err != nil {
			return err
		}
		for _, pair := range found.Kvs {
			if string(pair.Key) != compactionKey {
				return fmt.Errorf("it holds keys outside %s, whose users would be stopped too", prefix)
			}
		}
	}
	return nil
}
