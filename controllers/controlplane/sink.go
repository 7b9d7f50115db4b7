package controlplane

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/types"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	upstream "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/controllers/internal/metrics"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// sink makes the writes of one pass.
type sink struct {
	kit.Sink
	r      *reconciler
	source *observe.ControlPlane
}

func (s *sink) Write(ctx context.Context, write policy.Write) error {
	key := s.source.Key
	if handled, err := kit.ChangeMembers(ctx, s.source.Etcd.Get(key), write); handled {
		return err
	}
	switch w := write.(type) {
	case policy.Release:
		return s.release(ctx, w.Machine)
	case policy.TaintNode:
		return s.inWorkload(ctx, func(to client.Client) error { return s.taintNode(ctx, to, w) })
	case policy.EnsurePermissions:
		return s.inWorkload(ctx, func(to client.Client) error {
			return (&upstream.Workload{Client: to}).EnsureKubeadmPermissions(ctx, w.Version)
		})
	case policy.StoreToken:
		return s.inWorkload(ctx, func(to client.Client) error { return storeToken(ctx, to, w.Secret) })
	case policy.UpdateAddons:
		return s.inWorkload(ctx, func(to client.Client) error { return updateAddons(ctx, to, w) })
	case policy.WithdrawAPIServer:
		// After a failure its lease runs out, as it would have.
		if err := s.inWorkload(ctx, func(to client.Client) error { return s.withdrawAPIServer(ctx, to, w) }); err != nil {
			log.FromContext(ctx).V(2).Info("Cannot take an API server out of the kubernetes Service", "cause", err.Error())
		}
	case policy.BindInternalGroup:
		return s.inWorkload(ctx, func(to client.Client) error { return bindInternalGroup(ctx, to) })
	case policy.ClaimEtcd:
		return s.claimEtcd(ctx, w)
	case policy.WatchEtcd:
		kit.WatchEtcd(s.source.Etcd, key, w, s.reach)
	case policy.StartSnapshot:
		s.startSnapshot(w)
	case policy.CancelSnapshot:
		s.r.snapshots.Forget(key)
	case policy.StartDefragmentation:
		s.startDefragmentation(w)
	case policy.StartCopy:
		s.startCopy(w)
	case policy.StartVerification:
		s.startVerification(w)
	case policy.ForgetRecoveryJob:
		s.r.recoveries.Forget(key)
	case policy.Thaw:
		return s.reach(w.Target).Thaw(ctx, w.URL)
	case policy.StartRewrite:
		return s.startRewrite(ctx, w)
	case policy.Evict:
		return s.inWorkload(ctx, func(to client.Client) error { return evict(ctx, to, w.Pod) })
	case policy.RenewToken:
		return s.inWorkload(ctx, func(to client.Client) error { return renewToken(ctx, to, w.Secret) })
	case policy.StopWatching:
		s.r.stopWatching(key)
	case policy.SetMetrics:
		cp, _ := w.Object.(*cpv1.TrellisControlPlane)
		metrics.SetControlPlane(cp, w.Health)
	default:
		return s.Sink.Write(ctx, write)
	}
	return nil
}

func (s *sink) reach(target probe.Target) etcd.Target {
	return s.source.EtcdTarget(s.source.Latest.Cluster, target)
}

// release goes by the UID and not the resourceVersion, which core moves all the time during a deletion.
func (s *sink) release(ctx context.Context, m *clusterv1.Machine) error {
	patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "annotations": {%q: null}}}`, m.UID, kcpv1.PreTerminateHookCleanupAnnotation)
	if err := s.Client.Patch(ctx, m.DeepCopy(), client.RawPatch(types.MergePatchType, patch)); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("releasing Machine %s: %w", m.Name, err)
	}
	return nil
}

func (s *sink) claimEtcd(ctx context.Context, w policy.ClaimEtcd) error {
	won, err := s.reach(w.Target).Claim(ctx, w.URL, w.Seen, w.Claim)
	if err == nil && !won {
		return world.ErrStale
	}
	return err
}

func (s *sink) workload(ctx context.Context) (client.Client, error) {
	return s.source.Workloads.Connection(ctx, client.ObjectKeyFromObject(s.source.Latest.Cluster))
}

func (s *sink) inWorkload(ctx context.Context, write func(client.Client) error) error {
	to, err := s.workload(ctx)
	if err != nil {
		return err
	}
	return write(to)
}
