package lab

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/bench/result"
)

const (
	// lostClusters is more than the manager has workers.
	lostClusters = 60
	// noticeTime is how long core and the kubeadm bootstrap provider take to give a connection up.
	noticeTime = 90 * time.Second
)

// BlackHole scales a cluster from one Machine to three: in a healthy fleet, as half of the fleet is lost, and once that is known.
func BlackHole(ctx context.Context, runs int, record result.Recorder) error {
	return withLab(ctx, func(l *lab) error {
		m, err := l.start(ctx, result.Trellis)
		if err != nil {
			return err
		}
		return m.inGroup(ctx, func(g *group) error {
			names := clusterNames(0, 2*max(lostClusters, 3*runs))
			lost, healthy := names[:len(names)/2], names[len(names)/2:]
			if _, err := g.createInMemory(ctx, names, 1); err != nil {
				return err
			}
			for three := range slices.Chunk(healthy[:3*runs], 3) {
				if err := g.loseAndScaleUp(ctx, lost, three, record); err != nil {
					return err
				}
			}
			_, restarted := g.usage(ctx)
			return restarted
		})
	})
}

func (g *group) loseAndScaleUp(ctx context.Context, lost, healthy []string, record result.Recorder) (err error) {
	if err := errors.Join(g.awaitReason(ctx, lost, cpv1.SettledReason), pause(ctx, settling)); err != nil {
		return err
	}
	usual, err := g.scaleUp(ctx, healthy[0])
	if err != nil {
		return err
	}
	if err := g.drop(ctx, "--insert", lost); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, g.drop(context.WithoutCancel(ctx), "--delete", lost)) }()
	onset, err := g.scaleUp(ctx, healthy[1])
	if err := errors.Join(err, pause(ctx, noticeTime-onset), g.awaitReason(ctx, lost, cpv1.NoAPIServerReason)); err != nil {
		return err
	}
	known, err := g.scaleUp(ctx, healthy[2])
	if err != nil {
		return err
	}
	for name, took := range map[string]time.Duration{"black-hole-onset": onset, "black-hole-scale-up": known} {
		record(name, result.Peer, usual.Seconds())
		record(name, result.Trellis, took.Seconds())
	}
	return nil
}

func (g *group) scaleUp(ctx context.Context, name string) (time.Duration, error) {
	start := time.Now()
	if err := g.patch(ctx, name, `{"replicas": 3}`); err != nil {
		return 0, err
	}
	done, err := g.await(ctx, []string{name}, version, 3)
	return done.Sub(start), err
}

// awaitReason waits for that reason in each control plane's Settled condition.
func (g *group) awaitReason(ctx context.Context, names []string, reason string) error {
	return retry(ctx, func() error {
		for _, name := range names {
			var cp cpv1.TrellisControlPlane
			if err := g.watched.Get(ctx, client.ObjectKey{Namespace: g.namespace, Name: name}, &cp); err != nil {
				return err
			}
			if got := conditions.GetReason(&cp, cpv1.SettledCondition); got != reason {
				return fmt.Errorf("control plane %s says %s, and not %s", name, got, reason)
			}
		}
		return nil
	})
}

// drop inserts or deletes rules on the management node, which routes between its Pods.
func (g *group) drop(ctx context.Context, verb string, clusters []string) error {
	var commands []string
	for _, name := range clusters {
		var cluster clusterv1.Cluster
		if err := g.Get(ctx, client.ObjectKey{Namespace: g.namespace, Name: name}, &cluster); err != nil {
			return err
		}
		host, err := netip.ParseAddr(cluster.Spec.ControlPlaneEndpoint.Host)
		if err != nil {
			return err
		}
		commands = append(commands, fmt.Sprintf("iptables --wait %s FORWARD --protocol tcp --destination %s --dport %d --jump DROP", verb, host, cluster.Spec.ControlPlaneEndpoint.Port))
	}
	_, err := g.onNode(ctx, "sh", "-ec", strings.Join(commands, "\n"))
	return err
}
