package bootstrap

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controlplane/kubeadm/pkg/desiredstate"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/network"
)

const base = `
version: v1.34.3
kubeadmConfigSpec:
  clusterConfiguration:
    apiServer: {certSANs: [API.example.test]}
    etcd: {external: {endpoints: ["https://a:2379"], caFile: /ca, certFile: /crt, keyFile: /key}}
  initConfiguration: {nodeRegistration: {name: node}}
  joinConfiguration: {nodeRegistration: {name: node}}
`

func generator(t *testing.T, edits ...string) (ControlPlane, *cpv1.TrellisControlPlaneSpec) {
	t.Helper()
	spec := &cpv1.TrellisControlPlaneSpec{}
	for _, text := range append([]string{base}, edits...) {
		NewWithT(t).Expect(yaml.UnmarshalStrict([]byte(text), spec)).To(Succeed())
	}
	c, err := NewControlPlane(spec, network.Addresses{})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return c, spec
}

func TestWithoutTrellisFeaturesTheConfigIsKCPs(t *testing.T) {
	g := NewWithT(t)
	for _, version := range []string{"v1.30.0", "v1.34.3", "v1.36.0"} {
		c, spec := generator(t, "version: "+version)
		kcp := &kcpv1.KubeadmControlPlane{Spec: kcpv1.KubeadmControlPlaneSpec{Version: spec.Version, KubeadmConfigSpec: spec.KubeadmConfigSpec}}
		for _, role := range []Role{Init, Join} {
			theirs, err := desiredstate.ComputeDesiredKubeadmConfig(kcp, &clusterv1.Cluster{}, role == Join, "m", nil)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(c.Config(role, "m")).To(Equal(theirs.Spec))
		}
	}
}

func TestDifferences(t *testing.T) {
	const extra = `certificates: [{name: a, secretRef: {name: a}, certFile: /a`
	for name, tc := range map[string]struct{ stored, spec, want string }{
		"fresh":                           {},
		"defaults in the stored config":   {stored: `{format: cloud-config, joinConfiguration: {nodeRegistration: {imagePullPolicy: IfNotPresent}}}`},
		"defaults in the spec":            {spec: `kubeadmConfigSpec: {format: cloud-config, joinConfiguration: {nodeRegistration: {imagePullPolicy: IfNotPresent}}}`},
		"what the bootstrap provider set": {stored: `{clusterConfiguration: {controlPlaneEndpoint: "a:1"}, joinConfiguration: {discovery: {bootstrapToken: {token: x}}}}`},
		"empty lists":                     {spec: `kubeadmConfigSpec: {files: [], preKubeadmCommands: []}`},
		"DNS":                             {spec: `kubeadmConfigSpec: {clusterConfiguration: {dns: {imageTag: v1.12.1}}}`},
		"an ignored certificate":          {spec: extra + `, onChange: Ignore}]`},
		"a certificate":                   {spec: extra + `}]`, want: "files[/a]"},
		"an argument, without its value": {
			spec: `kubeadmConfigSpec: {clusterConfiguration: {apiServer: {extraArgs: [{name: v, value: "2"}, {name: token, value: hidden}]}}}`,
			want: "clusterConfiguration.apiServer.extraArgs[token v]",
		},
		"a feature gate": {spec: `kubeadmConfigSpec: {clusterConfiguration: {featureGates: {X: true}}}`, want: "clusterConfiguration.featureGates[X]"},
		"endpoints": {
			spec: `kubeadmConfigSpec: {verbosity: 2, clusterConfiguration: {etcd: {external: {endpoints: ["https://b"]}}}}`,
			want: "clusterConfiguration.etcd.external.endpoints verbosity",
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			before, _ := generator(t)
			after, _ := generator(t, tc.spec)
			for _, role := range []Role{Init, Join} {
				config := &bootstrapv1.KubeadmConfig{Spec: before.Config(role, "")}
				if role == Join {
					g.Expect(yaml.UnmarshalStrict([]byte(tc.stored), &config.Spec)).To(Succeed())
				}
				g.Expect(RoleOf(&config.Spec)).To(Equal(role))
				g.Expect(strings.Join(after.Differences(config), " ")).To(Equal(tc.want), string(role))
			}
		})
	}
}

func TestAlign(t *testing.T) {
	g := NewWithT(t)
	c, _ := generator(t)
	rendered, err := c.ClusterConfiguration(&clusterv1.Cluster{})
	g.Expect(err).NotTo(HaveOccurred())
	asKubeadmStoresIt := strings.Replace(rendered, "API.", "api.", 1) +
		"certificatesDir: /etc/kubernetes/pki\nencryptionAlgorithm: RSA-2048\ncertificateValidityPeriod: 8760h0m0s\nimageRepository: example.test\nfuture: 1\n"
	g.Expect(c.Align(asKubeadmStoresIt, rendered, Past{})).To(HaveField("Drift", BeEmpty()))
	g.Expect(c.Align(strings.Replace(asKubeadmStoresIt, "https://a", "https://b", 1), rendered, Past{})).To(And(
		HaveField("Drift", ConsistOf("etcd.external.endpoints")), HaveField("Document", MatchYAML(asKubeadmStoresIt))))
	for _, broken := range []string{"", "{", "just text"} {
		g.Expect(c.Align(broken, rendered, Past{})).To(HaveField("Document", MatchYAML(rendered)))
	}
}

func TestAlignDropsHTTPEndpointsOnlyIfTheyWereACopy(t *testing.T) {
	g := NewWithT(t)
	c, _ := generator(t)
	rendered, err := c.ClusterConfiguration(&clusterv1.Cluster{})
	g.Expect(err).NotTo(HaveOccurred())
	live := func(http string) string {
		return strings.NewReplacer("https://a", "https://old", "    caFile:", "    httpEndpoints: ['"+http+"']\n    caFile:").Replace(rendered)
	}
	g.Expect(c.Align(live("https://old:2379"), rendered, Past{})).To(HaveField("Document", MatchYAML(rendered)))
	g.Expect(c.Align(live("https://own:2381"), rendered, Past{})).To(HaveField("Document", ContainSubstring("https://own:2381")))
}
