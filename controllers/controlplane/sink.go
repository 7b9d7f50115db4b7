package controlplane

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	upstream "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/controllers/internal/metrics"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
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
	case policy.UpdateAddons:
		return s.inWorkload(ctx, func(to client.Client) error { return updateAddons(ctx, to, w) })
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

// taintNode reads the Node whole, because a patch replaces its list of taints.
func (s *sink) taintNode(ctx context.Context, to client.Client, w policy.TaintNode) error {
	node, err := objects.Get[corev1.Node](ctx, client.ObjectKey{Name: w.Node}, to)
	if node == nil || world.IsMarkedOutdated(node) == w.Outdated {
		return err
	}
	edit := policy.Change(node, func(node *corev1.Node) {
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t corev1.Taint) bool { return world.OutdatedTaint.MatchTaint(&t) })
		if w.Outdated {
			node.Spec.Taints = append(node.Spec.Taints, world.OutdatedTaint)
		}
	})
	edit.InWorkload, edit.Intent = true, strconv.FormatBool(w.Outdated)
	return s.Sink.Write(ctx, edit)
}

// updateAddons runs KCP's own code, with an imageRepository for each add-on.
func updateAddons(ctx context.Context, to client.Client, w policy.UpdateAddons) error {
	from := func(repository string) *kcpv1.KubeadmControlPlane {
		as := kcp.From(w.ControlPlane).DeepCopy()
		as.Spec.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = repository
		return as
	}
	cluster := &upstream.Workload{Client: to, CoreDNSMigrator: &upstream.CoreDNSMigrator{}}
	return errors.Join(cluster.UpdateKubeProxyImageInfo(ctx, from(w.ProxyRepository)), cluster.UpdateCoreDNS(ctx, from(w.DNSRepository)))
}

func evict(ctx context.Context, from client.Client, pod *corev1.Pod) error {
	err := from.SubResource("eviction").Create(ctx, pod.DeepCopy(), &policyv1.Eviction{DeleteOptions: metav1.NewPreconditionDeleteOptions(string(pod.UID))})
	switch {
	case apierrors.IsTooManyRequests(err):
		return reasons.Explain(cpv1.RotatingReason, "Pod %s/%s is to be restarted, and its disruption budget does not allow that yet.", pod.Namespace, pod.Name).Recheck(policy.RecheckPeriod)
	case client.IgnoreNotFound(err) != nil:
		return fmt.Errorf("evicting Pod %s/%s: %w", pod.Namespace, pod.Name, err)
	}
	return nil
}

func renewToken(ctx context.Context, in client.Client, key client.ObjectKey) error {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	if err := in.Patch(ctx, secret, client.RawPatch(types.MergePatchType, []byte(`{"data": {"token": null}}`))); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("renewing the token in Secret %s: %w", key, err)
	}
	return nil
}
