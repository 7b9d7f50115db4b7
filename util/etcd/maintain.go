package etcd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// connect opens a connection apart from the probes', which a long call would hold up.
func (t Target) connect(ctx context.Context, url string) (*connection, error) {
	c := &connection{url: url}
	if state, detail := c.open(ctx, t); state != probe.Healthy {
		return nil, errors.New(probe.Endpoint{State: state, Detail: detail}.Describe(url))
	}
	return c, nil
}

// call takes what is being done, for the error, which goes on with the URL.
func (t Target) call(ctx context.Context, doing, url string, do func(*grpc.ClientConn) error) error {
	c, err := t.connect(ctx, url)
	if err == nil {
		defer c.close()
		err = rpctypes.Error(do(c.client.ActiveConnection()))
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w", doing, url, err)
	}
	return nil
}

// Snapshot streams a member's database, and then its SHA-256.
func (t Target) Snapshot(ctx context.Context, url string) (io.ReadCloser, error) {
	c, err := t.connect(ctx, url)
	if err != nil {
		return nil, err
	}
	stream, err := pb.NewMaintenanceClient(c.client.ActiveConnection()).Snapshot(ctx, &pb.SnapshotRequest{})
	if err != nil {
		c.close()
		return nil, rpctypes.Error(err)
	}
	return &download{stream: stream, connection: c}, nil
}

type download struct {
	connection *connection
	stream     pb.Maintenance_SnapshotClient
	unread     []byte
}

func (d *download) Read(p []byte) (int, error) {
	for len(d.unread) == 0 {
		response, err := d.stream.Recv()
		if err != nil {
			return 0, rpctypes.Error(err)
		}
		d.unread = response.Blob
	}
	n := copy(p, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}

func (d *download) Close() error {
	d.connection.close()
	return nil
}

// Members lists them through one endpoint.
func (t Target) Members(ctx context.Context, url string) (members []probe.Member, err error) {
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	err = t.call(ctx, "listing members through", url, func(conn *grpc.ClientConn) error {
		list, err := pb.NewClusterClient(conn).MemberList(ctx, &pb.MemberListRequest{Linearizable: true})
		if err == nil {
			members = membersOf(list)
		}
		return err
	})
	return members, err
}

// Defragment blocks the member's reads and writes until it is done.
func (t Target) Defragment(ctx context.Context, url string) error {
	return t.call(ctx, "defragmenting", url, func(conn *grpc.ClientConn) error {
		_, err := pb.NewMaintenanceClient(conn).Defragment(ctx, &pb.DefragmentRequest{})
		return err
	})
}

// Compact drops all history, as a member has it applied. Under NOSPACE the API server cannot, because it writes a key first.
func (t Target) Compact(ctx context.Context, url string) error {
	err := t.call(ctx, "compacting through", url, func(conn *grpc.ClientConn) error {
		status, err := pb.NewMaintenanceClient(conn).Status(ctx, &pb.StatusRequest{})
		if err == nil {
			_, err = pb.NewKVClient(conn).Compact(ctx, &pb.CompactionRequest{Revision: status.GetHeader().GetRevision(), Physical: true})
		}
		return err
	})
	if errors.Is(err, rpctypes.ErrCompacted) {
		return nil
	}
	return err
}

// Size returns the bytes of a member's database, and its quota, which is zero before etcd 3.6.
func (t Target) Size(ctx context.Context, url string) (size, quota int64, err error) {
	err = t.call(ctx, "asking for the size of", url, func(conn *grpc.ClientConn) error {
		status, err := pb.NewMaintenanceClient(conn).Status(ctx, &pb.StatusRequest{})
		size, quota = status.GetDbSize(), status.GetDbSizeQuota()
		return err
	})
	return size, quota, err
}

// ClearNoSpace disarms that alarm, and no other.
func (t Target) ClearNoSpace(ctx context.Context, url string) error {
	return t.call(ctx, "clearing NOSPACE through", url, func(conn *grpc.ClientConn) error {
		maintenance := pb.NewMaintenanceClient(conn)
		raised, err := maintenance.Alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_GET})
		for _, alarm := range slices.DeleteFunc(raised.GetAlarms(), func(a *pb.AlarmMember) bool { return a.Alarm != pb.AlarmType_NOSPACE }) {
			_, failed := maintenance.Alarm(ctx, &pb.AlarmRequest{Action: pb.AlarmRequest_DEACTIVATE, MemberID: alarm.MemberID, Alarm: alarm.Alarm})
			err = errors.Join(err, failed)
		}
		return err
	})
}
