package bootstrap

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	kubeadmtypes "sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types/upstream"
)

// ClusterConfiguration renders the document that kubeadm init gets.
func (c ControlPlane) ClusterConfiguration(cluster *clusterv1.Cluster) (string, error) {
	cc := c.spec.ClusterConfiguration.DeepCopy()
	if cc.ControlPlaneEndpoint == "" && cluster.Spec.ControlPlaneEndpoint.IsValid() {
		cc.ControlPlaneEndpoint = cluster.Spec.ControlPlaneEndpoint.String()
	}
	cc.ControlPlaneEndpoint = c.withPort(cc.ControlPlaneEndpoint)
	network := cluster.Spec.ClusterNetwork
	data := &upstream.AdditionalData{
		KubernetesVersion: new("v" + c.Version.String()),
		ClusterName:       new(cluster.Name),
		DNSDomain:         new(network.ServiceDomain),
		ServiceSubnet:     new(network.Services.String()),
		PodSubnet:         new(network.Pods.String()),

		ControlPlaneComponentHealthCheckSeconds: c.spec.InitConfiguration.Timeouts.ControlPlaneComponentHealthCheckSeconds,
	}
	document, err := kubeadmtypes.MarshalClusterConfigurationForVersion(cc, c.Version, data)
	if err != nil {
		return "", fmt.Errorf("rendering the ClusterConfiguration: %w", err)
	}
	return document, nil
}

// withPort completes an endpoint as kubeadm init does, because kubeadm join would take 6443 for a missing port.
// It leaves one with a placeholder alone, since that may stand for a port too.
func (c ControlPlane) withPort(endpoint string) string {
	if _, _, err := net.SplitHostPort(endpoint); err == nil || endpoint == "" || placeholder.MatchString(endpoint) {
		return endpoint
	}
	return net.JoinHostPort(strings.Trim(endpoint, "[]"), strconv.Itoa(int(c.initPort())))
}

func (c ControlPlane) initPort() int32 { return APIServerPort(configFor(Init, c.spec)) }
