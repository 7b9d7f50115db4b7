package bootstrap

import (
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

func TestPlaceholdersAreFilledInAsOnTheFirstNode(t *testing.T) {
	with := func(sans, arg string) string {
		return `kubeadmConfigSpec: {clusterConfiguration: {apiServer: {certSANs: [` + sans + `], extraArgs: [{name: a, value: "` + arg + `"}]}}}`
	}
	first, _ := generator(t, with(`"{{ host }}", b.test`, "${IP}:1/{{ host }}"))
	rendered, err := first.ClusterConfiguration(&clusterv1.Cluster{})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	// kubeadm stores names in lower case.
	live := strings.NewReplacer("${IP}:1/{{ host }}", "192.0.2.10:1/Node", "{{ host }}", "node").Replace(rendered)
	past := first.Learn(Past{}, []*bootstrapv1.ClusterConfiguration{&first.spec.ClusterConfiguration}, live, rendered)

	for name, tc := range map[string]struct{ edit, want, unknown string }{
		"no edit":             {with(`"{{ host }}", b.test`, "${IP}:1/{{ host }}"), "192.0.2.10:1/Node", ""},
		"text beside them":    {with(`"{{ host }}", b.test`, "${IP}:2/{{host}}"), "192.0.2.10:2/Node", ""},
		"an item before":      {with(`new.test, "{{ host }}"`, "x"), "- new.test\n  - node\n", ""},
		"another placeholder": {with(`"{{ other }}", b.test`, "x"), "- node\n", "{{ other }} in apiServer.certSANs"},
		"one for a literal":   {with(`"{{ host }}", "{{ b }}"`, "x"), "- b.test\n", "{{ b }} in apiServer.certSANs"},
		"a statement":         {with(`b.test`, "{% if x %}y{% endif %}"), "192.0.2.10:1/Node", "{% if x %}y{% endif %} in apiServer.extraArgs"},
	} {
		g := NewWithT(t)
		next, _ := generator(t, tc.edit)
		rendered, err := next.ClusterConfiguration(&clusterv1.Cluster{})
		g.Expect(err).NotTo(HaveOccurred())
		got, err := next.Align(live, rendered, past)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(got.Document).To(And(ContainSubstring(tc.want), Not(MatchRegexp(`\{[{%]|\$\{`))), name)
		g.Expect(strings.Join(got.Unknown, "")).To(Equal(tc.unknown), name)
		if name == "no edit" {
			g.Expect(got.Drift).To(BeEmpty())
		}
	}
}

func TestAnEndpointWithoutAPortGetsThatOfKubeadmInit(t *testing.T) {
	for endpoint, want := range map[string]string{"api.example.test": "api.example.test:443", "2001:db8::1": "[2001:db8::1]:443", "api.example.test:1": "api.example.test:1"} {
		c, _ := generator(t, `kubeadmConfigSpec: {initConfiguration: {localAPIEndpoint: {bindPort: 443}}, clusterConfiguration: {controlPlaneEndpoint: "`+endpoint+`"}}`)
		NewWithT(t).Expect(c.ClusterConfiguration(&clusterv1.Cluster{})).To(MatchRegexp(`controlPlaneEndpoint: '?` + regexp.QuoteMeta(want)))
	}
}

func TestWhatTheFirstNodeStoredIsNoDrift(t *testing.T) {
	issuers := func(second string) string {
		return `apiServer: {extraArgs: [{name: issuer, value: "https://old"}, {name: other, value: x}, {name: issuer, value: "` + second + `"}]}`
	}
	for given, made := range map[string]string{
		`controlPlaneEndpoint: "{{ region }}.example.test"`:                         `controlPlaneEndpoint: "eu.example.test:6443"`,
		`controlPlaneEndpoint: "{{ host }}:443"`:                                    `controlPlaneEndpoint: "api:443"`,
		`controlPlaneEndpoint: "${BOTH}"`:                                           `controlPlaneEndpoint: "api:443"`,
		`controlPlaneEndpoint: "${IP}"`:                                             `controlPlaneEndpoint: "[2001:db8::1]:6443"`,
		`controlPlaneEndpoint: "{{ host }}", apiServer: {certSANs: ["{{ host }}"]}`: `controlPlaneEndpoint: "api:6443", apiServer: {certSANs: [api]}`,
		issuers("https://{{ host }}/oidc"):                                          issuers("https://new/oidc"),
		issuers("${ISSUER}"):                                                        issuers("https://new"),
	} {
		g := NewWithT(t)
		render := func(fields string) (ControlPlane, string) {
			c, _ := generator(t, `kubeadmConfigSpec: {clusterConfiguration: {`+fields+`}}`)
			document, err := c.ClusterConfiguration(&clusterv1.Cluster{})
			g.Expect(err).NotTo(HaveOccurred())
			return c, document
		}
		c, rendered := render(given)
		_, live := render(made)
		configs := []*bootstrapv1.ClusterConfiguration{&c.spec.ClusterConfiguration}
		past := c.Learn(Past{}, configs, live, rendered)
		g.Expect(c.Align(live, rendered, past)).To(And(HaveField("Drift", BeEmpty()), HaveField("Unknown", BeEmpty())), given)
		g.Expect([]bool{Past{}.Covers(configs), past.Covers(configs)}).To(Equal([]bool{false, true}), given)
	}
}
