package desired

import (
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/yaml"
)

func TestEveryGatewayMustAcceptAndResolveARoute(t *testing.T) {
	const (
		accepted = `{type: Accepted, status: "True"}`
		first    = `{parentRef: {name: a, namespace: edge}, conditions: [` + accepted + `]}`
	)
	for parents, want := range map[string]string{
		``:    "no Gateway has answered",
		first: "Gateway b has not answered",
		first + `, {parentRef: {name: b}, conditions: [` + accepted + `]}`:                                                                                   "Gateway b has not answered",
		first + `, {parentRef: {name: b, sectionName: tls}, conditions: [` + accepted + `]}`:                                                                 "",
		first + `, {parentRef: {name: b, sectionName: tls}, conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners}]}`:                 "Gateway b says NotAllowedByListeners",
		first + `, {parentRef: {name: b, sectionName: tls}, conditions: [` + accepted + `, {type: ResolvedRefs, status: "False", reason: BackendNotFound}]}`: "Gateway b says BackendNotFound",
	} {
		g, route := NewWithT(t), &TLSRoute{}
		g.Expect(yaml.Unmarshal([]byte(`{metadata: {namespace: edge}, spec: {parentRefs: [{name: a}, {name: b, sectionName: tls}]}, status: {parents: [`+parents+`]}}`), route)).To(Succeed())
		g.Expect(route.Refusal()).To(Equal(want), parents)
	}
}
