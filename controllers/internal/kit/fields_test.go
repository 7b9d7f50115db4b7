package kit

import (
	"errors"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func TestWhichFieldsOfAnIntentAreMissing(t *testing.T) {
	for _, tc := range []struct{ want, have, missing string }{
		{`{a: 1}`, `{a: 1, b: 2}`, ""},
		{`{a: {b: 1, c: 2}}`, `{a: {b: 3}}`, "a.b a.c"},
		{`{a: false, b: "", c: {}}`, `{}`, ""},
		{`{a: false}`, `{a: true}`, "a"},
		{`{ports: [{port: 1}]}`, `{ports: [{port: 2}, {port: 1, protocol: TCP}]}`, ""},
		{`{ports: [{port: 1, appProtocol: tls}, {port: 2}]}`, `{ports: [{port: 1}]}`, "ports[0].appProtocol ports[1]"},
	} {
		g := NewWithT(t)
		var want, have tree
		g.Expect(errors.Join(yaml.Unmarshal([]byte(tc.want), &want), yaml.Unmarshal([]byte(tc.have), &have))).To(Succeed())
		g.Expect(strings.Join(missing("", want, have), " ")).To(Equal(tc.missing), tc.want)
	}
}

func TestOnlyTheFieldsOfAnIntentCountAsItsShare(t *testing.T) {
	parse := func(text string) *unstructured.Unstructured {
		object := &unstructured.Unstructured{}
		NewWithT(t).Expect(yaml.Unmarshal([]byte(text), &object.Object)).To(Succeed())
		return object
	}
	a := application{isShared: true, intent: parse(`{metadata: {uid: a, annotations: {hook: ""}}, spec: {gates: [one], drain: 0}}`)}
	for object, isSame := range map[string]bool{
		`{metadata: {uid: a, annotations: {hook: "", more: x}}, spec: {gates: [one], drain: 0, providerID: x}}`: true,
		`{metadata: {uid: a}, spec: {gates: [one], drain: 0}}`:                                                  false,
		`{metadata: {uid: b, annotations: {hook: ""}}, spec: {gates: [one], drain: 0}}`:                         false,
		`{metadata: {uid: a, annotations: {hook: ""}}, spec: {gates: [one, two], drain: 0}}`:                    false,
		`{metadata: {uid: a, annotations: {hook: ""}}, spec: {gates: [one]}}`:                                   false,
	} {
		isEqual := a.shareOf(parse(object)) == a.shareOf(a.intent)
		NewWithT(t).Expect(isEqual).To(Equal(isSame), object)
	}
	a.intent = parse(`{metadata: {uid: a}}`)
	NewWithT(t).Expect(a.shareOf(parse(`{metadata: {uid: a}, spec: {providerID: x}}`))).To(Equal(a.shareOf(a.intent)), "a part's intent has no spec")
}
