package workload

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/util/apply"
)

// outdatedTaint has a key of its own, because core removes that of MachineDeployments from any other Node.
var outdatedTaint = corev1.Taint{Key: "trellis.cluster.x-k8s.io/outdated", Effect: corev1.TaintEffectPreferNoSchedule}

func isOutdatedTaint(t corev1.Taint) bool { return outdatedTaint.MatchTaint(&t) }

// IsMarkedOutdated reports whether the scheduler has been asked to avoid a Node.
func IsMarkedOutdated(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, isOutdatedTaint)
}

// MarkOutdated asks that, or takes it back. If a write is needed, it goes through guard.
func (c *Clusters) MarkOutdated(ctx context.Context, cluster client.ObjectKey, name string, outdated bool, guard func(write func() error) error) error {
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return err
	}
	node := &corev1.Node{}
	if err = direct.Get(ctx, client.ObjectKey{Name: name}, node); err == nil && IsMarkedOutdated(node) != outdated {
		err = guard(func() error {
			return apply.Edit(ctx, direct, node, func() {
				if node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, isOutdatedTaint); outdated {
					node.Spec.Taints = append(node.Spec.Taints, outdatedTaint)
				}
			})
		})
	}
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("tainting Node %s: %w", name, err)
	}
	return nil
}
