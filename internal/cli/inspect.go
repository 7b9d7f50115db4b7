package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/observe/workload"
	"github.com/capi-trellis/trellis/internal/pass"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/portforward"
)

// source returns the controller's own observer, reading through from. It keeps its connections to etcd until ctx ends.
func (s *session) source(ctx context.Context, from client.Reader, cp *cpv1.TrellisControlPlane) *observe.ControlPlane {
	dial := s.DialEtcd
	switch {
	case dial != nil:
	case cp.Spec.Etcd.Ref.Name != "":
		dial = s.hostedDialer(observe.EtcdOf(cp))
	default:
		dial = etcd.DialTCP
	}
	management := observe.Direct(from)
	return &observe.ControlPlane{Key: client.ObjectKeyFromObject(cp), ControlPlanes: &observe.ControlPlanes{
		Management: management, Workloads: workload.Direct(management.Secret), Etcd: etcd.NewMonitor(ctx, func(client.ObjectKey) {}),
		DialEtcd: func(string) etcd.DialFunc { return dial }, DialPod: s.DialPod,
	}}
}

// inspect runs a pass as far as its decision. It returns the step that is due now,
// and what the controller would go by once it had written the certificates that are due.
func inspect(ctx context.Context, source *observe.ControlPlane, cp *cpv1.TrellisControlPlane, cluster *clusterv1.Cluster) (*assess.Assessment, policy.Step, error) {
	w, now := pass.Decide(ctx, source, controlplane.Preview, source.Given(ctx, cp, cluster, true))
	if now.Err != nil {
		return nil, now.Step, now.Err
	}
	w, err := controlplane.WithCertificates(w)
	if err != nil {
		return nil, now.Step, err
	}
	w, then := pass.Decide(ctx, source, controlplane.Preview, w)
	a, err := controlplane.Assess(w)
	return a, now.Step, cmp.Or(then.Err, err)
}

// hostedDialer uses port-forwards, because Pods' addresses are out of a workstation's reach.
func (s *session) hostedDialer(key client.ObjectKey) etcd.DialFunc {
	return func(ctx context.Context, address string) (net.Conn, error) {
		var e cpv1.TrellisEtcd
		if err := s.Get(ctx, key, &e); err != nil {
			return nil, err
		}
		for _, m := range e.Status.Members {
			if net.JoinHostPort(m.Address, strconv.Itoa(world.EtcdClientPort)) == address {
				return portforward.Dial(ctx, s.config, client.ObjectKey{Namespace: key.Namespace, Name: m.Name}, world.EtcdClientPort)
			}
		}
		return nil, fmt.Errorf("TrellisEtcd %s has no member at %s", key.Name, address)
	}
}

// assess reads a cluster of Trellis's, without the costly reads that only a step needs. It also returns the source for those.
func (s *session) assess(ctx context.Context, name string) (*assess.Assessment, *observe.ControlPlane, error) {
	it, err := s.subject(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	if it.isKCP {
		return nil, nil, fmt.Errorf("KCP runs Cluster %s, and this command is for a TrellisControlPlane", name)
	}
	source := s.source(ctx, s.Client, it.cp)
	w := source.Given(ctx, it.cp, it.cluster, true)
	if w.Err == nil {
		w = source.Read(ctx, w, world.Reads{Cluster: true})
	}
	if w.Err != nil {
		return nil, nil, w.Err
	}
	a, err := controlplane.Assess(w)
	return a, source, err
}
