package workload

import (
	"context"
	"errors"
	"fmt"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	kcp "sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// WriteClusterConfiguration stores document in kubeadm-config, unless that has changed since the snapshot.
func (c *Clusters) WriteClusterConfiguration(ctx context.Context, cluster client.ObjectKey, s *Snapshot, document string) error {
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return err
	}
	config := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: kubeadmConfigKey.Namespace, Name: kubeadmConfigKey.Name}}
	if s.KubeadmConfig != nil {
		config = s.KubeadmConfig.DeepCopy()
	}
	if config.Data == nil {
		config.Data = map[string]string{}
	}
	config.Data[clusterConfigurationKey] = document
	if s.KubeadmConfig == nil {
		err = direct.Create(ctx, config)
	} else {
		err = direct.Update(ctx, config)
	}
	if err != nil {
		return fmt.Errorf("writing kubeadm-config: %w", err)
	}
	return nil
}

// EnsurePermissions creates the role bindings that kubeadm join expects of a cluster of this version.
func (c *Clusters) EnsurePermissions(ctx context.Context, cluster client.ObjectKey, version semver.Version) error {
	w, err := c.upstream(ctx, cluster)
	if err != nil {
		return err
	}
	return w.EnsureKubeadmPermissions(ctx, version)
}

// UpdateAddons brings kube-proxy and CoreDNS in line, as KCP does for the given object, with an imageRepository for each.
func (c *Clusters) UpdateAddons(ctx context.Context, cluster client.ObjectKey, as *kcpv1.KubeadmControlPlane, proxyRepository, dnsRepository string) error {
	w, err := c.upstream(ctx, cluster)
	if err != nil {
		return err
	}
	from := func(repository string) *kcpv1.KubeadmControlPlane {
		k := as.DeepCopy()
		k.Spec.KubeadmConfigSpec.ClusterConfiguration.ImageRepository = repository
		return k
	}
	return errors.Join(w.UpdateKubeProxyImageInfo(ctx, from(proxyRepository)), w.UpdateCoreDNS(ctx, from(dnsRepository)))
}

func (c *Clusters) upstream(ctx context.Context, cluster client.ObjectKey) (*kcp.Workload, error) {
	direct, err := c.GetUncachedClient(ctx, cluster)
	return &kcp.Workload{Client: direct, CoreDNSMigrator: &kcp.CoreDNSMigrator{}}, err
}
