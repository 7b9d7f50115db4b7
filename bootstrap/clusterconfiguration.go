package bootstrap

import (
	"encoding/json"
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	kubeadmtypes "sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types"
	"sigs.k8s.io/cluster-api/bootstrap/kubeadm/pkg/types/upstream"

	"github.com/capi-trellis/trellis/util/memo"
)

var documents = memo.New[string]()

// ClusterConfiguration renders the document that kubeadm init gets.
func (c ControlPlane) ClusterConfiguration(cluster *clusterv1.Cluster) (string, error) {
	cc := withClusterEndpoint(c.spec, cluster)
	cc.ControlPlaneEndpoint = c.withPort(cc.ControlPlaneEndpoint)
	return marshalFor(cc, c.spec, cluster, c.Version, "v"+c.Version.String())
}

// withClusterEndpoint returns a copy of a spec's ClusterConfiguration, with the Cluster's endpoint unless it has its own.
func withClusterEndpoint(spec *bootstrapv1.KubeadmConfigSpec, cluster *clusterv1.Cluster) *bootstrapv1.ClusterConfiguration {
	cc := spec.ClusterConfiguration.DeepCopy()
	if cc.ControlPlaneEndpoint == "" && cluster.Spec.ControlPlaneEndpoint.IsValid() {
		cc.ControlPlaneEndpoint = cluster.Spec.ControlPlaneEndpoint.String()
	}
	return cc
}

// marshalFor adds what comes from the Cluster. versionText is the version as the document has it.
func marshalFor(cc *bootstrapv1.ClusterConfiguration, spec *bootstrapv1.KubeadmConfigSpec, cluster *clusterv1.Cluster, version semver.Version, versionText string) (string, error) {
	network := cluster.Spec.ClusterNetwork
	data := &upstream.AdditionalData{
		KubernetesVersion: &versionText,
		ClusterName:       new(cluster.Name),
		DNSDomain:         new(network.ServiceDomain),
		ServiceSubnet:     new(network.Services.String()),
		PodSubnet:         new(network.Pods.String()),

		ControlPlaneComponentHealthCheckSeconds: spec.InitConfiguration.Timeouts.ControlPlaneComponentHealthCheckSeconds,
	}
	input, _ := json.Marshal(struct { //nolint:errchkjson // It was read from JSON.
		Config *bootstrapv1.ClusterConfiguration
		Data   *upstream.AdditionalData
	}{cc, data})
	document, err := documents.Get(input, func() (string, error) { return kubeadmtypes.MarshalClusterConfigurationForVersion(cc, version, data) })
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
