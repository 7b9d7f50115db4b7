package encryption

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func TestConflict(t *testing.T) {
	const identity, kms = "{identity: {}}", "{kms: {apiVersion: v2, name: vault}}"
	aes := func(keys ...string) string { return "{aescbc: {keys: [" + strings.Join(keys, ", ") + "]}}" }
	const one, two, forged = "{name: one, secret: AAAA}", "{name: two, secret: BBBB}", "{name: one, secret: CCCC}"
	rule := func(resources string, providers ...string) string {
		return "{resources: [" + resources + "], providers: [" + strings.Join(providers, ", ") + "]},"
	}
	secrets := func(providers ...string) string { return rule("secrets", providers...) }
	for name, tc := range map[string]struct{ running, next, want string }{
		"turning it on at once":          {"", secrets(aes(one), identity), `First list the aescbc key "one" after the provider identity`},
		"the first step":                 {"", secrets(identity, aes(one)), ""},
		"the second step":                {secrets(identity, aes(one)), secrets(aes(one), identity), ""},
		"dropping identity too soon":     {secrets(identity, aes(one)), secrets(aes(one)), "First keep the provider identity"},
		"dropping identity last":         {secrets(aes(one), identity), secrets(aes(one)), ""},
		"turning it off at once":         {secrets(aes(one), identity), "", `First keep the aescbc key "one"`},
		"a new key on top":               {secrets(aes(one)), secrets(aes(two, one)), `First list the aescbc key "two"`},
		"a new key below":                {secrets(aes(one)), secrets(aes(one, two)), ""},
		"a new secret under the name":    {secrets(aes(one)), secrets(aes(forged)), "another secret under the same name"},
		"another provider":               {secrets(aes(one)), secrets(kms, aes(one)), `the kms v2 key "vault"`},
		"another resource":               {secrets(aes(one), identity), rule("secrets, configmaps", aes(one), identity), "write configmaps"},
		"a wildcard for the same":        {rule(`"*.*"`, aes(one)), secrets(aes(one)) + rule(`"*.*"`, aes(one)), ""},
		"a wildcard for the core group":  {rule(`"*."`, aes(one)), secrets(aes(one)) + rule(`"*."`, aes(one)), ""},
		"a wildcard for more":            {rule(`"*."`, aes(one), identity), rule(`"*.*"`, aes(one), identity), "write *.*"},
		"an exception from the wildcard": {rule(`"*.apps"`, aes(one), identity), rule("deployments.apps", identity) + rule(`"*.apps"`, aes(one), identity), "writes deployments.apps"},
	} {
		g := NewWithT(t)
		parse := func(rules string) Config {
			config, ok := Parse([]byte("{kind: EncryptionConfiguration, resources: [" + rules + "]}"))
			g.Expect(ok).To(BeTrue(), name)
			return config
		}
		got := Conflict(parse(tc.running), parse(tc.next))
		g.Expect(got).To(And(ContainSubstring(tc.want), Not(MatchRegexp("AAAA|BBBB|CCCC"))), name)
		if tc.want == "" {
			g.Expect(got).To(BeEmpty(), name)
		}
	}
}

func TestAFingerprintFindsItsKeyInAnyPlace(t *testing.T) {
	g := NewWithT(t)
	with := func(keys string) Config {
		config, _ := Parse([]byte("kind: EncryptionConfiguration\nresources: [{resources: [secrets], providers: [{secretbox: {keys: [" + keys + "]}}, {identity: {}}]}]"))
		return config
	}
	writing := with("{name: a, secret: one}, {name: b, secret: two}").Writing()
	g.Expect(writing).To(ConsistOf(HaveLen(16)))
	g.Expect(with("{name: b, secret: two}, {name: a, secret: one}").Has(writing[0])).To(BeTrue())
	g.Expect(with("{name: a, secret: two}, {name: b, secret: one}").Has(writing[0])).To(BeFalse())
	g.Expect(with("").Writing()).To(BeEmpty())
}
