package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/bench/result"
)

// slowBoot stands in for the time that a cloud takes to bring a host up.
const slowBoot = "sleep 60"

// Stacked creates and upgrades a cluster of real nodes. Trellis then creates one with parallelProvisioning, which KCP lacks.
func Stacked(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, func(m *manager) error {
		spec, creation := specFor(oldVersion, oldVersion, 3), []string{"create-stacked"}
		if m.side == result.Peer {
			creation = append(creation, "create-stacked-parallel")
		}
		err := m.inGroup(ctx, func(g *group) error {
			if err := g.createOnNodes(ctx, spec, record, creation...); err != nil {
				return err
			}
			return g.upgrade(ctx, record, "upgrade-stacked")
		})
		if err != nil || m.side == result.Peer {
			return err
		}
		spec.Rollout.ParallelProvisioning = new(true)
		return m.inGroup(ctx, func(g *group) error { return g.createOnNodes(ctx, spec, record, "create-stacked-parallel") })
	})
}

// SlowHosts creates a cluster whose hosts each wait a minute before kubeadm.
func SlowHosts(ctx context.Context, runs int, record result.Recorder) error {
	spec := specFor(oldVersion, oldVersion, 3)
	spec.Rollout.ParallelProvisioning, spec.KubeadmConfigSpec.PreKubeadmCommands = new(true), []string{slowBoot}
	return inTurn(ctx, runs, func(m *manager) error {
		return m.inGroup(ctx, func(g *group) error { return g.createOnNodes(ctx, spec, record, "create-slow-hosts") })
	})
}

// External creates and upgrades a cluster on a new external etcd of one member.
func External(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, func(m *manager) error {
		name := m.name + "-etcd"
		endpoint, err := script(ctx, "etcd", name)
		if err != nil {
			return err
		}
		defer func() { _, _ = run(context.WithoutCancel(ctx), "docker", "rm", "--force", "--volumes", name+"-1") }()
		spec := specFor(oldVersion, oldVersion, 3)
		spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External = bootstrapv1.ExternalEtcd{
			Endpoints: []string{endpoint}, CAFile: "/etc/kubernetes/pki/etcd/ca.crt",
			CertFile: "/etc/kubernetes/pki/apiserver-etcd-client.crt", KeyFile: "/etc/kubernetes/pki/apiserver-etcd-client.key",
		}
		spec.Rollout.ParallelProvisioning = new(true)
		return m.inGroup(ctx, func(g *group) error {
			if err := g.addEtcdSecrets(ctx, filepath.Join(os.Getenv("LAB_HOME"), "etcd", name)); err != nil {
				return err
			}
			if err := g.createOnNodes(ctx, spec, record, "create-external"); err != nil {
				return err
			}
			return g.upgrade(ctx, record, "upgrade-external")
		})
	})
}

func (g *group) addEtcdSecrets(ctx context.Context, folder string) (err error) {
	read := func(file string) []byte {
		content, readErr := os.ReadFile(filepath.Join(folder, file))
		err = errors.Join(err, readErr)
		return content
	}
	ca := &corev1.Secret{ObjectMeta: g.meta(g.namespace + "-etcd"), Data: map[string][]byte{"tls.crt": read("ca.crt")}}
	client := &corev1.Secret{ObjectMeta: g.meta(g.namespace + "-apiserver-etcd-client"), Data: map[string][]byte{"tls.crt": read("client.crt"), "tls.key": read("client.key")}}
	return errors.Join(err, g.add(ctx, ca, client))
}

// createOnNodes names the cluster after its namespace, and each template after its version.
func (g *group) createOnNodes(ctx context.Context, spec cpv1.TrellisControlPlaneSpec, record result.Recorder, figures ...string) error {
	for _, v := range []string{oldVersion, version} {
		if err := g.addTemplate(ctx, v, devv1.DevMachineBackendSpec{Docker: &devv1.DockerMachineBackendSpec{CustomImage: "kindest/node:" + v}}); err != nil {
			return err
		}
	}
	names, start := []string{g.namespace}, time.Now()
	if err := errors.Join(g.create(ctx, names, devv1.DevClusterBackendSpec{Docker: &devv1.DockerClusterBackendSpec{}}, spec), g.addNetwork(ctx)); err != nil {
		return err
	}
	done, err := g.await(ctx, names, oldVersion, 3)
	if err != nil {
		return err
	}
	for _, figure := range figures {
		record(figure, g.side, done.Sub(start).Seconds())
	}
	return nil
}

// upgrade uses the highest surge that the provider allows.
func (g *group) upgrade(ctx context.Context, record result.Recorder, figure string) error {
	if err := pause(ctx, settling); err != nil {
		return err
	}
	start, surge := time.Now(), map[result.Side]int{result.Trellis: 3, result.Peer: 1}[g.side]
	if err := g.patch(ctx, g.namespace, fmt.Sprintf(`{"version": %[1]q, "machineTemplate": {"spec": {"infrastructureRef": {"name": %[1]q}}},
		"rollout": {"strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": %d}}}}`, version, surge)); err != nil {
		return err
	}
	done, err := g.await(ctx, []string{g.namespace}, version, 3)
	if err == nil {
		record(figure, g.side, done.Sub(start).Seconds())
	}
	return err
}

// addNetwork gives published node images the CNI that the lab's own come with.
func (g *group) addNetwork(ctx context.Context) error {
	if os.Getenv("LAB_ENGINE") == "private" {
		return nil
	}
	return retry(ctx, func() error {
		kubeconfig, err := script(ctx, "kubeconfig", g.namespace, g.namespace)
		if err == nil {
			_, err = script(ctx, "network", kubeconfig)
		}
		return err
	})
}
