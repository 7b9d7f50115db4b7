// Package encryption writes the EncryptionConfiguration of spec.encryption, and tells whether two API servers can read what the other writes to etcd.
package encryption

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	apiserverv1 "k8s.io/apiserver/pkg/apis/apiserver/v1"
	"sigs.k8s.io/yaml"
)

// key is one way to store a value. It holds only a hash of the secret.
type key struct {
	provider, name string
	secret         [sha256.Size]byte
}

var plaintext = key{provider: "identity"}

func (k key) String() string {
	if k == plaintext {
		return "the provider identity"
	}
	return fmt.Sprintf("the %s key %.64q", k.provider, k.name)
}

// Config is what matters of an EncryptionConfiguration. The zero value encrypts nothing.
type Config struct {
	// keys holds each resource's keys in order. The first writes, and all read.
	keys map[string][]key
}

// Parse returns false for content that is no EncryptionConfiguration.
func Parse(content []byte) (Config, bool) {
	var file apiserverv1.EncryptionConfiguration
	if !bytes.Contains(content, []byte("EncryptionConfig")) || yaml.Unmarshal(content, &file) != nil || !strings.HasPrefix(file.Kind, "EncryptionConfig") {
		return Config{}, false
	}
	config := Config{keys: map[string][]key{}}
	for _, rule := range file.Resources {
		for _, resource := range rule.Resources {
			// The API server reads "secrets." as "secrets", and so "*." as the core group's "*".
			resource = strings.TrimSuffix(resource, ".")
			for _, provider := range rule.Providers {
				config.keys[resource] = append(config.keys[resource], keysOf(provider)...)
			}
		}
	}
	return config, true
}

func keysOf(p apiserverv1.ProviderConfiguration) (keys []key) {
	add := func(provider string, listed []apiserverv1.Key) {
		for _, k := range listed {
			keys = append(keys, key{provider, k.Name, sha256.Sum256([]byte(strings.TrimSpace(k.Secret)))})
		}
	}
	switch {
	case p.AESCBC != nil:
		add("aescbc", p.AESCBC.Keys)
	case p.AESGCM != nil:
		add("aesgcm", p.AESGCM.Keys)
	case p.Secretbox != nil:
		add("secretbox", p.Secretbox.Keys)
	case p.KMS != nil:
		keys = []key{{provider: "kms " + cmp.Or(p.KMS.APIVersion, "v1"), name: p.KMS.Name}}
	default:
		keys = []key{plaintext}
	}
	return keys
}

// keysFor takes the most specific rule, as the API server does.
func (c Config) keysFor(resource string) []key {
	_, group, _ := strings.Cut(resource, ".")
	for _, rule := range []string{resource, strings.TrimSuffix("*."+group, "."), "*.*"} {
		if keys := c.keys[rule]; len(keys) > 0 {
			return keys
		}
	}
	return []key{plaintext}
}

// Conflict says what would go wrong while a running API server and a new one serve together, and
// gives the two steps that are safe. It returns "" if each can read what the other writes.
func Conflict(running, next Config) string {
	resources := slices.Concat(slices.Collect(maps.Keys(running.keys)), slices.Collect(maps.Keys(next.keys)))
	slices.Sort(resources)
	for _, resource := range slices.Compact(resources) {
		was, is := running.keysFor(resource), next.keysFor(resource)
		switch {
		case !slices.Contains(was, is[0]) && is[0].provider == was[0].provider && is[0].name == was[0].name:
			return fmt.Sprintf("%s for %s has another secret under the same name, so neither could read what the other writes. "+
				"First put the old secret back, list the new one after it under a new name, and let that rollout finish. Then move the new key to the top.", is[0], resource)
		case !slices.Contains(was, is[0]):
			return fmt.Sprintf("a new API server would write %[1]s with %[2]s, which the running one cannot read. "+
				"First list %[2]s after %[3]s, and let that rollout finish. Then move it to the top.", resource, is[0], was[0])
		case !slices.Contains(is, was[0]):
			return fmt.Sprintf("the running API server writes %[1]s with %[2]s, which a new one could not read. "+
				"First keep %[2]s in the list, below the top, and let that rollout finish. Then rewrite all %[1]s, and remove it.", resource, was[0])
		}
	}
	return ""
}

// fingerprint gives nothing of a key away.
func (k key) fingerprint() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q %q %x", k.provider, k.name, k.secret)))
}

// Writing returns the fingerprint of each key that encrypts something.
func (c Config) Writing() (fingerprints []string) {
	for _, keys := range c.keys {
		if len(keys) > 0 && keys[0] != plaintext {
			fingerprints = append(fingerprints, keys[0].fingerprint())
		}
	}
	return fingerprints
}

// Has reports whether any resource can be read with the key of a fingerprint.
func (c Config) Has(fingerprint string) bool {
	return slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(c.keys))...), func(k key) bool { return k.fingerprint() == fingerprint })
}
