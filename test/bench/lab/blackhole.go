package lab

import (
	"context"
	"errors"
	"fmt"
	"time"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/test/bench/result"
)

const (
	// lostClusters is more than the manager has workers.
	lostClusters = 60
	// noticeTime is how long core and the kubeadm bootstrap provider take to give a connection up.
	noticeTime = 90 * time.Second
)

// BlackHole scales clusters from one Machine to three, first in a healthy fleet and then with half of it lost.
func BlackHole(ctx context.Context, runs int, record result.Recorder) error {
	return withLab(ctx, func(l *lab) error {
		m, err := l.start(ctx, result.Trellis)
		if err != nil {
			return err
		}
		return m.inGroup(ctx, func(g *group) error {
			names := clusterNames(0, 2*max(lostClusters, 2*runs))
			lost, healthy := names[:len(names)/2], names[len(names)/2:]
			if _, err := g.createInMemory(ctx, names, 1); err != nil {
				return err
			}
			scaleUp := func(side result.Side, wait time.Duration, clusters []string) error {
				if err := pause(ctx, wait); err != nil {
					return err
				}
				for _, name := range clusters {
					start := time.Now()
					if err := g.patch(ctx, name, `{"replicas": 3}`); err != nil {
						return err
					}
					done, err := g.await(ctx, []string{name}, version, 3)
					if err != nil {
						return err
					}
					record("black-hole-scale-up", side, done.Sub(start).Seconds())
				}
				return nil
			}
			if err := scaleUp(result.Peer, settling, healthy[:runs]); err != nil {
				return err
			}
			if err = g.drop(ctx, "--insert", lost); err == nil {
				err = scaleUp(result.Trellis, noticeTime, healthy[runs:2*runs])
			}
			_, restarted := g.usage(ctx)
			return errors.Join(err, restarted, g.drop(context.WithoutCancel(ctx), "--delete", lost))
		})
	})
}

// drop inserts or deletes rules on the management node, which routes between its Pods.
func (g *group) drop(ctx context.Context, verb string, clusters []string) error {
	for _, name := range clusters {
		var cluster clusterv1.Cluster
		if err := g.Get(ctx, client.ObjectKey{Namespace: g.namespace, Name: name}, &cluster); err != nil {
			return err
		}
		endpoint := cluster.Spec.ControlPlaneEndpoint
		if _, err := g.onNode(ctx, "iptables", "--wait", verb, "FORWARD", "--protocol", "tcp",
			"--destination", endpoint.Host, "--dport", fmt.Sprint(endpoint.Port), "--jump", "DROP"); err != nil {
			return err
		}
	}
	return nil
}
