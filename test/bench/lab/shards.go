package lab

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/cmd/manager/shards"
	"github.com/capi-trellis/trellis/test/bench/result"
)

// warmUp is how long a manager that has just started gets, to connect to its clusters and to free what that took.
const warmUp = 150 * time.Second

// Shards compares the memory of the larger of two shards with that of one manager, each without what a manager
// has before any cluster. It fails if a manager restarts during a burst.
func Shards(ctx context.Context, runs int, record result.Recorder) error {
	return withLab(ctx, func(l *lab) error {
		for range runs {
			m, err := l.start(ctx, result.Trellis)
			if err != nil {
				return err
			}
			if err := m.inGroup(ctx, func(g *group) error { return g.divide(ctx, record) }); err != nil {
				return err
			}
		}
		return nil
	})
}

func (g *group) divide(ctx context.Context, record result.Recorder) error {
	base, err := g.atRest(ctx, settling)
	for i := 0; i < 2 && err == nil; i++ {
		_, err = g.burst(ctx, clusterNames(i*burstSize, (i+1)*burstSize))
	}
	if err != nil {
		return err
	}
	for _, name := range clusterNames(0, burstSize) {
		label := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"labels": {%q: "a"}}}`, clusterv1.WatchLabel))
		if err := retry(ctx, func() error { return g.Patch(ctx, &clusterv1.Cluster{ObjectMeta: g.meta(name)}, label) }); err != nil {
			return err
		}
	}
	measure := func(side result.Side, managers int) error {
		mib, err := g.largestAfterStart(ctx, managers)
		if err == nil {
			record("shard-memory", side, mib-base.mib)
		}
		return err
	}
	names := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: deployments[result.Trellis][0].Namespace, Name: shards.ConfigMap}, Data: map[string]string{shards.NamesKey: "a"},
	}
	// The pause lets the clusters move, which no later start of a shard repeats.
	if err := errors.Join(measure(result.Peer, 1), g.add(ctx, names), pause(ctx, time.Minute)); err != nil {
		return err
	}
	return errors.Join(measure(result.Trellis, 2), g.Delete(ctx, names))
}

// largestAfterStart starts the control-plane managers anew, and returns the memory of the largest at rest.
func (g *group) largestAfterStart(ctx context.Context, managers int) (mib float64, _ error) {
	key := deployments[result.Trellis][0]
	if err := errors.Join(g.DeleteAllOf(ctx, &corev1.Pod{}, client.InNamespace(key.Namespace)), pause(ctx, warmUp)); err != nil {
		return 0, err
	}
	pods, err := g.pods(ctx, key)
	if len(pods) != managers {
		return 0, errors.Join(fmt.Errorf("there are %d managers in place of %d", len(pods), managers), err)
	}
	for _, pod := range pods {
		used, err := g.usageOf(ctx, pod)
		if err != nil {
			return 0, err
		}
		log.Printf("Pod %s has %.0f MiB.", pod.Name, used.mib)
		mib = max(mib, used.mib)
	}
	return mib, nil
}
