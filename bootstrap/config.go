// Package bootstrap generates the KubeadmConfigs of control-plane nodes and
// workers, and says whether an existing one is current. It does no I/O.
package bootstrap

import (
	"cmp"
	"fmt"

	"github.com/blang/semver/v4"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg/desiredstate"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/bootstrap/network"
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
	Certificates certificates.List
	spec         *bootstrapv1.KubeadmConfigSpec
}

// NewControlPlane returns the generator for a spec, and for the addresses that have been chosen for it.
func NewControlPlane(spec *cpv1.TrellisControlPlaneSpec, addresses network.Addresses) (ControlPlane, error) {
	version, err := semver.ParseTolerant(spec.Version)
	if err != nil {
		return ControlPlane{}, fmt.Errorf("spec.version %q is not a semantic version: %w", spec.Version, err)
	}
	config := withEndpoint(&spec.Settings, addresses)
	desiredstate.DefaultFeatureGates(config, version)
	return ControlPlane{
		Version:      version,
		Certificates: certificates.ForControlPlane(config.ClusterConfiguration, spec.Certificates),
		spec:         config,
	}, nil
}

func withEndpoint(s *cpv1.Settings, addresses network.Addresses) *bootstrapv1.KubeadmConfigSpec {
	config := s.KubeadmConfigSpec.DeepCopy()
	advertise(config, addresses.Advertise)
	serveNamed(config, s)
	addHostsEntry(config, addresses.Address, addresses.Endpoint.Host)
	return config
}

// Config returns the spec of the KubeadmConfig with the given name. A join keeps
// the whole ClusterConfiguration: it is the Machine's record, and it tells the
// kubeadm bootstrap provider which certificates to write.
func (c ControlPlane) Config(role Role, name string) bootstrapv1.KubeadmConfigSpec {
	spec := configFor(role, c.spec)
	addCertificates(spec, c.Certificates, name)
	followBindAddress(spec)
	return *spec
}

// configFor returns a copy with only one role's section.
func configFor(role Role, from *bootstrapv1.KubeadmConfigSpec) *bootstrapv1.KubeadmConfigSpec {
	spec := from.DeepCopy()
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
func WorkerConfig(spec *configv1.TrellisConfigSpec, cluster *clusterv1.Cluster, name string) bootstrapv1.KubeadmConfigSpec {
	config := spec.KubeadmConfigSpec.DeepCopy()
	addCertificates(config, certificates.ForWorker(spec.Certificates), name)
	addHostsEntry(config, PublishedAddress(cluster), cluster.Spec.ControlPlaneEndpoint.Host)
	return *config
}

func addCertificates(spec *bootstrapv1.KubeadmConfigSpec, list certificates.List, name string) {
	spec.Files = append(spec.Files, list.Files(names.NodeCertificates(name))...)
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
	return cmp.Or(port, DefaultAPIServerPort)
}

// KubeadmLifeDays returns how long the certificates last that kubeadm makes under a config.
func KubeadmLifeDays(spec *bootstrapv1.KubeadmConfigSpec) int32 {
	return cmp.Or(spec.ClusterConfiguration.CertificateValidityPeriodDays, 365)
}

// HasValidityPeriods reports whether the kubeadm of a Kubernetes version can be told how long certificates last.
func HasValidityPeriods(version string) bool {
	parsed, err := semver.ParseTolerant(version)
	return err != nil || parsed.Minor >= 31
}

// ProviderMissingMessage says what to do when the KubeadmConfig kind does not exist.
const ProviderMissingMessage = "The kubeadm bootstrap provider, which renders Trellis's configs, is not installed. Run: clusterctl init --bootstrap kubeadm"

// ConfigKind is the kind that the kubeadm bootstrap provider renders.
var ConfigKind = bootstrapv1.GroupVersion.WithKind("KubeadmConfig")
