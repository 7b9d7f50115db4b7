package encryption

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	apiserverv1 "k8s.io/apiserver/pkg/apis/apiserver/v1"
	"sigs.k8s.io/yaml"
)

// The values of the Secret that holds the generations.
const (
	// FileKey holds the API server's file. It is absent if no generation encrypts anything.
	FileKey        = "config.yaml"
	generationsKey = "generations.json"
)

// MaxGenerations bounds the keys that an API server may have to try.
const MaxGenerations = 64

// Generation is one setting of spec.encryption, with its key. One without resources stores all in plaintext.
type Generation struct {
	Name      string   `json:"name"`
	Resources []string `json:"resources,omitempty"`
	// Key is for secretbox, and is empty until it is stored.
	Key []byte `json:"key,omitempty"`
	// Retired is a time by which no object in etcd was stored under it any more. It is zero until then.
	Retired time.Time `json:"retired,omitzero"`
}

// Generations are those that the API servers read. The first also writes.
type Generations []Generation

// Read parses a Secret's data.
func Read(data map[string][]byte) (Generations, error) {
	var all Generations
	if json.Unmarshal(data[generationsKey], &all) != nil || len(all) == 0 {
		// The parser's error may quote a key.
		return nil, fmt.Errorf("its value %s is missing or damaged", generationsKey)
	}
	return all, nil
}

// Data returns the Secret's data. It makes the keys that are missing.
func (all Generations) Data() (map[string][]byte, error) {
	all = slices.Clone(all)
	for i, g := range all {
		if len(g.Resources) > 0 && len(g.Key) == 0 {
			all[i].Key = make([]byte, 32)
			_, _ = rand.Read(all[i].Key) // It never fails.
		}
	}
	stored, err := json.Marshal(all)
	data := map[string][]byte{generationsKey: stored}
	if err == nil && len(all.Resources()) > 0 {
		data[FileKey], err = yaml.Marshal(all.file())
	}
	return data, err
}

// Resources returns those that any generation encrypts.
func (all Generations) Resources() (resources []string) {
	for _, g := range all {
		resources = append(resources, g.Resources...)
	}
	slices.Sort(resources)
	return slices.Compact(resources)
}

// Index returns the place of the named generation, or -1.
func (all Generations) Index(name string) int {
	return slices.IndexFunc(all, func(g Generation) bool { return g.Name == name })
}

// WrittenBy returns the generations with the named one first.
func (all Generations) WrittenBy(name string) Generations {
	i := max(all.Index(name), 0)
	return slices.Concat(all[i:i+1], all[:i], all[i+1:])
}

// Prefix returns how a resource's values begin in etcd under this generation. It is empty for plaintext.
func (g Generation) Prefix(resource string) string {
	if !slices.Contains(g.Resources, resource) {
		return ""
	}
	return Marker + "secretbox:v1:" + g.Name + ":"
}

// Marker is how every encrypted value begins in etcd.
const Marker = "k8s:enc:"

func (all Generations) file() (file apiserverv1.EncryptionConfiguration) {
	file.APIVersion, file.Kind = apiserverv1.SchemeGroupVersion.String(), "EncryptionConfiguration"
	for _, resource := range all.Resources() {
		rule, hasIdentity := apiserverv1.ResourceConfiguration{Resources: []string{resource}}, false
		for _, g := range all {
			if slices.Contains(g.Resources, resource) {
				keys := []apiserverv1.Key{{Name: g.Name, Secret: base64.StdEncoding.EncodeToString(g.Key)}}
				rule.Providers = append(rule.Providers, apiserverv1.ProviderConfiguration{Secretbox: &apiserverv1.SecretboxConfiguration{Keys: keys}})
			} else if !hasIdentity {
				rule.Providers, hasIdentity = append(rule.Providers, apiserverv1.ProviderConfiguration{Identity: &apiserverv1.IdentityConfiguration{}}), true
			}
		}
		file.Resources = append(file.Resources, rule)
	}
	return file
}
