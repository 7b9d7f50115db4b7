package assess

import (
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

// Library is the costly pure functions that an assessment calls. The simulation
// remembers their results, which is what makes its millions of passes affordable.
type Library struct {
	Generator   func(*cpv1.TrellisControlPlaneSpec, network.Addresses) (bootstrap.ControlPlane, error)
	Resolve     func(certificates.Input) certificates.Resolved
	Differences func(bootstrap.ControlPlane, *bootstrapv1.KubeadmConfig) []string
	Render      func(bootstrap.ControlPlane, *clusterv1.Cluster) (string, error)
	Learn       func(g bootstrap.ControlPlane, past bootstrap.Past, configs []*bootstrapv1.ClusterConfiguration, live, rendered string) bootstrap.Past
	Align       func(g bootstrap.ControlPlane, live, rendered string, past bootstrap.Past) (bootstrap.Alignment, error)
}

// Direct returns the functions themselves.
func Direct() Library {
	return Library{
		Generator: bootstrap.NewControlPlane, Resolve: certificates.Resolve, Differences: bootstrap.ControlPlane.Differences,
		Render: bootstrap.ControlPlane.ClusterConfiguration, Learn: bootstrap.ControlPlane.Learn, Align: bootstrap.ControlPlane.Align,
	}
}
