package etcd

import (
	"context"
	"errors"
	"fmt"
	"time"

	pb "go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc"

	"github.com/capi-trellis/trellis/util/etcd/probe"
)

const changeTimeout = 15 * time.Second

// IsEarly reports whether etcd refused a change only because a member has just connected, or is catching up.
func IsEarly(err error) bool {
	return errors.Is(err, rpctypes.ErrUnhealthy) || errors.Is(err, rpctypes.ErrMemberLearnerNotReady)
}

// AddLearner adds a member that has yet to start.
func (w *Watcher) AddLearner(ctx context.Context, peerURL string) error {
	return w.change(ctx, "adding an etcd learner at "+peerURL, anyMember, func(ctx context.Context, conn *grpc.ClientConn) error {
		_, err := pb.NewClusterClient(conn).MemberAdd(ctx, &pb.MemberAddRequest{PeerURLs: []string{peerURL}, IsLearner: true})
		return err
	})
}

// Promote makes a learner a voter.
func (w *Watcher) Promote(ctx context.Context, id uint64) error {
	return w.change(ctx, fmt.Sprintf("promoting etcd learner %x", id), isLeader, func(ctx context.Context, conn *grpc.ClientConn) error {
		_, err := pb.NewClusterClient(conn).MemberPromote(ctx, &pb.MemberPromoteRequest{ID: id})
		return err
	})
}

// RemoveMember asks another member, because one that removes itself may not answer.
func (w *Watcher) RemoveMember(ctx context.Context, id uint64) error {
	err := w.change(ctx, fmt.Sprintf("removing etcd member %x", id), func(e probe.Endpoint) bool { return e.MemberID != id }, func(ctx context.Context, conn *grpc.ClientConn) error {
		_, err := pb.NewClusterClient(conn).MemberRemove(ctx, &pb.MemberRemoveRequest{ID: id})
		for _, c := range w.connections {
			c.removed = c.removed || err == nil && c.last.MemberID == id && w.credentials.IsStacked()
		}
		return err
	})
	if errors.Is(err, rpctypes.ErrMemberNotFound) {
		return nil
	}
	return err
}

// MoveLeader hands leadership to a member. Only the leader takes the request.
func (w *Watcher) MoveLeader(ctx context.Context, to uint64) error {
	return w.change(ctx, fmt.Sprintf("moving etcd leadership to member %x", to), isLeader, func(ctx context.Context, conn *grpc.ClientConn) error {
		_, err := pb.NewMaintenanceClient(conn).MoveLeader(ctx, &pb.MoveLeaderRequest{TargetID: to})
		return err
	})
}

func isLeader(e probe.Endpoint) bool { return e.MemberID == e.LeaderID }

func anyMember(probe.Endpoint) bool { return true }

// change asks the next member that suits if one calls the cluster unhealthy. etcd goes by that member's own view of its peers,
// and after one failed request to a peer whose streams stay open, that view can be wrong until the member restarts.
func (w *Watcher) change(ctx context.Context, doing string, suits func(probe.Endpoint) bool, call func(context.Context, *grpc.ClientConn) error) error {
	w.busy.Lock()
	defer w.busy.Unlock()
	defer w.poke()
	ctx, cancel := context.WithTimeout(ctx, changeTimeout)
	defer cancel()
	err := errors.New("no suitable member is connected")
	for _, c := range w.connections {
		if c.client == nil || c.last.State != probe.Healthy || !suits(c.last) {
			continue
		}
		if err = rpctypes.Error(call(ctx, c.client.ActiveConnection())); !errors.Is(err, rpctypes.ErrUnhealthy) {
			break
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", doing, err)
	}
	return nil
}

// Delete removes keys, if they exist.
func (w *Watcher) Delete(ctx context.Context, keys []string) error {
	return w.change(ctx, "deleting keys in etcd", anyMember, func(ctx context.Context, conn *grpc.ClientConn) (err error) {
		for _, key := range keys {
			if _, err = pb.NewKVClient(conn).DeleteRange(ctx, &pb.DeleteRangeRequest{Key: []byte(key)}); err != nil {
				break
			}
		}
		return err
	})
}
