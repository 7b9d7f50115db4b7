package sim

import (
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
)

// memory holds the results of Trellis's costly pure functions, which is what makes thousands of seeds affordable.
// Each key has all that varies in the function's arguments.
type memory struct {
	generators  map[generatorKey]bootstrap.ControlPlane
	rendered    map[generatorKey]string
	differences map[comparison][]string
	learnt      map[alignmentKey]bootstrap.Past
	alignments  map[alignmentKey]bootstrap.Alignment
	resolved    map[resolveKey]certificates.Resolved
}

type generatorKey struct {
	specKey
	network.Addresses
}

type comparison struct {
	generatorKey
	with       *bootstrapv1.KubeadmConfig
	hasTimeout bool
}

type alignmentKey struct {
	generatorKey
	live, rendered string
}

type resolveKey struct {
	secretsKey
	hadMachine bool
	pinned     string
	// heldCAs has a bit for each CA that a Machine holds.
	heldCAs int
}

func newMemory() memory {
	return memory{
		generators: map[generatorKey]bootstrap.ControlPlane{}, rendered: map[generatorKey]string{}, differences: map[comparison][]string{},
		learnt: map[alignmentKey]bootstrap.Past{}, alignments: map[alignmentKey]bootstrap.Alignment{}, resolved: map[resolveKey]certificates.Resolved{},
	}
}

// library is for one assessment, which asks for its generator first.
func (r *run) library() assess.Library {
	var (
		direct = assess.Direct()
		key    generatorKey
	)
	return assess.Library{
		Pair: direct.Pair,
		Generator: func(spec *cpv1.TrellisControlPlaneSpec, addresses network.Addresses) (bootstrap.ControlPlane, error) {
			key = generatorKey{specKey{config: configOf(spec.Version, &spec.KubeadmConfigSpec), external: r.external, managed: r.managed, discovery: r.discovery}, addresses}
			return remember(r.generators, key, func() bootstrap.ControlPlane { return must(direct.Generator(spec, addresses)) }), nil
		},
		Render: func(g bootstrap.ControlPlane, cluster *clusterv1.Cluster) (string, error) {
			// The Cluster's endpoint is the one argument that the key lacks.
			if !cluster.Spec.ControlPlaneEndpoint.IsValid() {
				return direct.Render(g, cluster)
			}
			return remember(r.rendered, key, func() string { return must(direct.Render(g, cluster)) }), nil
		},
		Differences: func(g bootstrap.ControlPlane, config *bootstrapv1.KubeadmConfig) []string {
			shared := config
			if m := r.management.machine(config.Name); m != nil {
				shared = r.specFor(m.config, m.forInit).config
			}
			return remember(r.differences, comparison{key, shared, config.Spec.JoinConfiguration.Timeouts.DiscoverySeconds != nil}, func() []string { return direct.Differences(g, config) })
		},
		// No spec here has a placeholder or an image of its own, so the past and the Machines' configs add nothing.
		Learn: func(g bootstrap.ControlPlane, past bootstrap.Past, configs []*bootstrapv1.ClusterConfiguration, live, rendered string) bootstrap.Past {
			return remember(r.learnt, alignmentKey{key, live, rendered}, func() bootstrap.Past { return direct.Learn(g, past, configs, live, rendered) })
		},
		Align: func(g bootstrap.ControlPlane, live, rendered string, past bootstrap.Past) (bootstrap.Alignment, error) {
			return remember(r.alignments, alignmentKey{key, live, rendered}, func() bootstrap.Alignment { return must(direct.Align(g, live, rendered, past)) }), nil
		},
		Resolve: func(in certificates.Input) certificates.Resolved {
			s := r.management
			key := resolveKey{secretsKey: secretsKey{r.external, s.ca, s.source, s.client}, hadMachine: in.HadMachine, pinned: in.Identities[configv1.ClusterCA]}
			for _, m := range s.machines {
				if m.phase >= rendered && !m.lost && !m.ownerless {
					key.heldCAs |= 1 << m.ca
				}
			}
			return remember(r.resolved, key, func() certificates.Resolved { return direct.Resolve(in) })
		},
	}
}
