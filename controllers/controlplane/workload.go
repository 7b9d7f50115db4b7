package controlplane

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	upstream "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// addonsPeriod is how often the add-ons, which are not watched, are checked while nothing changes.
const addonsPeriod = 5 * time.Minute

func (s *sink) workload(ctx context.Context) (client.Client, error) {
	return s.source.Workloads.Connection(ctx, client.ObjectKeyFromObject(s.source.Latest.Cluster))
}

// taintNode reads the Node whole, because a patch replaces its list of taints.
func (s *sink) taintNode(ctx context.Context, w policy.TaintNode) error {
	to, err := s.workload(ctx)
	if err != nil {
		return err
	}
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

func (s *sink) ensurePermissions(ctx context.Context, w policy.EnsurePermissions) error {
	to, err := s.workload(ctx)
	if err != nil {
		return err
	}
	return (&upstream.Workload{Client: to}).EnsureKubeadmPermissions(ctx, w.Version)
}

// updateAddons runs KCP's own code, with an imageRepository for each add-on.
func (s *sink) updateAddons(ctx context.Context, w policy.UpdateAddons) error {
	if last, _ := s.r.addons.Get(w.ControlPlane.UID); last == w.Input {
		return nil
	}
	to, err := s.workload(ctx)
	if err != nil {
		return err
	}
	from := func(repository string) *kcpv1.KubeadmControlPlane {
		as := kcp.From(w.ControlPlane).DeepCopy()
		as.Spec.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = repository
		return as
	}
	cluster := &upstream.Workload{Client: to, CoreDNSMigrator: &upstream.CoreDNSMigrator{}}
	if err := errors.Join(cluster.UpdateKubeProxyImageInfo(ctx, from(w.ProxyRepository)), cluster.UpdateCoreDNS(ctx, from(w.DNSRepository))); err != nil {
		return err
	}
	s.r.addons.Set(w.ControlPlane.UID, w.Input, addonsPeriod)
	return nil
}
