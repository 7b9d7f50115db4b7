package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/bench/result"
)

// Stacked creates and upgrades a cluster of real nodes.
func Stacked(ctx context.Context, runs int, record result.Recorder) error {
	return inTurn(ctx, runs, func(m *manager) error {
		return m.inGroup(ctx, func(g *group) error {
			return g.createAndUpgrade(ctx, "stacked", specFor(oldVersion, oldVersion, 3), record)
		})
	})
}

// External does the same on a new external etcd of one member.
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
		// KCP allows no more than its default of one.
		if m.side == result.Trellis {
			spec.Rollout.Strategy.Type, spec.Rollout.Strategy.RollingUpdate.MaxSurge = "RollingUpdate", new(intstr.FromInt32(3))
		}
		return m.inGroup(ctx, func(g *group) error {
			if err := g.addEtcdSecrets(ctx, filepath.Join(os.Getenv("LAB_HOME"), "etcd", name)); err != nil {
				return err
			}
			return g.createAndUpgrade(ctx, "external", spec, record)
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

// createAndUpgrade names the cluster after its namespace, and each template after its version.
func (g *group) createAndUpgrade(ctx context.Context, mode string, spec cpv1.TrellisControlPlaneSpec, record result.Recorder) error {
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
	record("create-"+mode, g.side, done.Sub(start).Seconds())

	if err := pause(ctx, settling); err != nil {
		return err
	}
	start = time.Now()
	if err := g.patch(ctx, g.namespace, fmt.Sprintf(`{"version": %[1]q, "machineTemplate": {"spec": {"infrastructureRef": {"name": %[1]q}}}}`, version)); err != nil {
		return err
	}
	if done, err = g.await(ctx, names, version, 3); err == nil {
		record("upgrade-"+mode, g.side, done.Sub(start).Seconds())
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
