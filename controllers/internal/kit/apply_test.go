package kit

import (
	"errors"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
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
