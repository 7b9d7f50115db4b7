// Package bootstrap generates the KubeadmConfigs of control-plane nodes and
// workers, and says whether an existing one is current. It does no I/O.
package bootstrap

import (
	"fmt"

	"github.com/blang/semver/v4"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg/desiredstate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// Role is how a control-plane node enters the cluster.
type Role string

// The roles.
const (
	Init Role = "init"
	Join Role = "join"
)

// ControlPlane generates what the nodes of one control plane get.
type ControlPlane struct {
	Version      semver.Version
	Certificates certlist.List
	spec         *bootstrapv1.KubeadmConfigSpec
}

// NewControlPlane returns the generator for a spec.
func NewControlPlane(spec *cpv1.TrellisControlPlaneSpec) (ControlPlane, error) {
	version, err := semver.ParseTolerant(spec.Version)
	if err != nil {
		return ControlPlane{}, fmt.Errorf("spec.version %q is not a semantic version: %w", spec.Version, err)
	}
	config := spec.KubeadmConfigSpec.DeepCopy()
	desiredstate.DefaultFeatureGates(config, version)
	return ControlPlane{
		Version:      version,
		Certificates: certlist.ForControlPlane(config.ClusterConfiguration, spec.Certificates),
		spec:         config,
	}, nil
}

// Config returns the spec of the KubeadmConfig with the given name. A join keeps
// the whole ClusterConfiguration: it is the Machine's record, and it tells the
// kubeadm bootstrap provider which certificates to write.
func (c ControlPlane) Config(role Role, name string) bootstrapv1.KubeadmConfigSpec {
	spec := withCertificates(c.spec, c.Certificates, name)
	if role == Init {
		spec.JoinConfiguration = bootstrapv1.JoinConfiguration{}
		return spec
	}
	spec.InitConfiguration = bootstrapv1.InitConfiguration{}
	if spec.JoinConfiguration.ControlPlane == nil {
		spec.JoinConfiguration.ControlPlane = &bootstrapv1.JoinControlPlane{}
	}
	return spec
}

// WorkerConfig returns the spec of a worker's KubeadmConfig with the given name.
func WorkerConfig(spec *configv1.TrellisConfigSpec, name string) bootstrapv1.KubeadmConfigSpec {
	return withCertificates(&spec.KubeadmConfigSpec, certlist.ForWorker(spec.Certificates), name)
}

func withCertificates(from *bootstrapv1.KubeadmConfigSpec, list certlist.List, name string) bootstrapv1.KubeadmConfigSpec {
	spec := *from.DeepCopy()
	spec.Files = append(spec.Files, list.Files(names.NodeCertificates(name))...)
	return spec
}

// RoleOf returns the role that a control-plane KubeadmConfig was created with.
func RoleOf(spec *bootstrapv1.KubeadmConfigSpec) Role {
	if spec.JoinConfiguration.ControlPlane != nil || len(spec.JoinConfiguration.NodeRegistration.KubeletExtraArgs) > 0 {
		return Join
	}
	return Init
}

// DefaultAPIServerPort is the port that kubeadm gives the API server unless told otherwise.
const DefaultAPIServerPort int32 = 6443

// APIServerPort returns the port that a control-plane node's API server listens on.
func APIServerPort(spec *bootstrapv1.KubeadmConfigSpec) int32 {
	port := spec.InitConfiguration.LocalAPIEndpoint.BindPort
	if join := spec.JoinConfiguration.ControlPlane; join != nil {
		port = join.LocalAPIEndpoint.BindPort
	}
	if port == 0 {
		return DefaultAPIServerPort
	}
	return port
}

// ProviderMissingMessage says what to do when the KubeadmConfig kind does not exist.
const ProviderMissingMessage = "The kubeadm bootstrap provider, which renders Trellis's configs, is not installed. Run: clusterctl init --bootstrap kubeadm"
