package harness

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	. "github.com/onsi/gomega"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
)

// Unstarted is how Members shows a member that has no name yet.
const Unstarted = "(unstarted)"

// Members returns the names of a stacked etcd's members, as etcd has them.
func (h *Hosts) Members() []string {
	names, err := h.members(h.c.t.Context())
	h.c.Expect(err).NotTo(HaveOccurred())
	return names
}

func (h *Hosts) members(ctx context.Context) (names []string, err error) {
	err = h.withEtcd(ctx, func(ctx context.Context, etcd *clientv3.Client) error {
		list, err := etcd.MemberList(ctx)
		if err == nil {
			for _, member := range list.Members {
				names = append(names, cmp.Or(member.Name, Unstarted))
			}
		}
		return err
	})
	return names, err
}

func (h *Hosts) withEtcd(ctx context.Context, call func(context.Context, *clientv3.Client) error) error {
	var ca certs.Pair
	h.locked(func() { ca = h.etcdCA })
	return etcdtest.Do(ctx, ca, h.liveMembers(), call)
}

func (h *Hosts) liveMembers() []*etcdtest.Member {
	var out []*etcdtest.Member
	for _, host := range h.All() {
		if host.member != nil && !host.dead && (host.joined || host.Data.IsInit()) {
			out = append(out, host.member)
		}
	}
	return out
}

// newMember takes the CA from the host, so that a host with another CA cannot join.
func (h *Hosts) newMember(host *Host) (certs.Pair, error) {
	ca, err := certs.Load(host.Data.Bytes(pkiFolder+"etcd/ca.crt"), host.Data.Bytes(pkiFolder+"etcd/ca.key"))
	if err != nil || host.member != nil {
		return ca, err
	}
	member, err := etcdtest.NewMember(h.c.t, host.Name, ca)
	h.locked(func() { host.member = member })
	return ca, err
}

// startEtcd starts the first member, and returns the URL for the API server.
func (h *Hosts) startEtcd(ctx context.Context, host *Host) (string, error) {
	ca, err := h.newMember(host)
	if err != nil {
		return "", err
	}
	h.locked(func() { h.etcdCA = ca })
	if err := host.member.Start("--initial-cluster=" + host.Name + "=" + host.member.PeerURL()); err != nil {
		return "", err
	}
	listener, err := process.Listen(h.c.t, 0)
	if err != nil {
		return "", err
	}
	go h.serveEtcd(ctx, listener)
	return "https://" + listener.Addr().String(), etcdtest.AwaitServing(ctx, ca, host.member)
}

// joinEtcd adds a learner, starts it and promotes it, as kubeadm does.
func (h *Hosts) joinEtcd(ctx context.Context, host *Host, boot Boot) error {
	if _, err := h.newMember(host); err != nil {
		return err
	}
	var peers []string
	err := h.withEtcd(ctx, func(ctx context.Context, etcd *clientv3.Client) error {
		if host.memberID == 0 {
			if _, err := etcd.MemberAddAsLearner(ctx, []string{host.member.PeerURL()}); err != nil && !errors.Is(err, rpctypes.ErrPeerURLExist) {
				return err
			}
		}
		list, err := etcd.MemberList(ctx)
		if err != nil {
			return err
		}
		for _, member := range list.Members {
			if slices.Contains(member.PeerURLs, host.member.PeerURL()) {
				h.locked(func() { member.Name, host.memberID = host.Name, member.ID })
			}
			peers = append(peers, member.Name+"="+member.PeerURLs[0])
		}
		return nil
	})
	if err != nil || boot == StallAsLearner {
		return err
	}
	host.member.Stop()
	if err := host.member.Start("--initial-cluster-state=existing", "--initial-cluster="+strings.Join(peers, ",")); err != nil {
		return err
	}
	return h.withEtcd(ctx, func(ctx context.Context, etcd *clientv3.Client) error {
		if _, err := etcd.MemberPromote(ctx, host.memberID); !errors.Is(err, rpctypes.ErrMemberNotLearner) {
			return err
		}
		return nil
	})
}
