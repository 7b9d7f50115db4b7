package certlist

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/vincent-petithory/dataurl"
	"go.yaml.in/yaml/v3"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	"github.com/capi-trellis/trellis/internal/util/pki"
)

// Held is the certificates that a node was given, by path.
type Held map[string]pki.Material

// errUnreadable hides the parser's own message, which may quote keys.
var errUnreadable = errors.New("the bootstrap data does not parse")

// HeldIn reads the certificates out of a rendered bootstrap data Secret.
func HeldIn(data SecretData) (Held, error) {
	read := cloudConfigFiles
	if bootstrapv1.Format(data["format"]) == bootstrapv1.Ignition {
		read = ignitionFiles
	}
	held := Held{}
	err := read(data["value"], func(path string, content []byte) {
		// Built-in certificates come first, and a user's file may append to one.
		if m, err := pki.Parse(content); err == nil && !m.IsZero() && held[path].IsZero() {
			held[path] = m
		}
	})
	return held, err
}

// HeldInNodeData reads the certificates out of what NodeData returned.
func (l List) HeldInNodeData(data SecretData) Held {
	held := Held{}
	for _, e := range l {
		if m, err := pki.Parse(data[e.certificateKey()]); err == nil {
			held[e.CertFile] = m
		}
	}
	return held
}

func cloudConfigFiles(value []byte, visit func(string, []byte)) error {
	var config struct {
		// A node, because a path may be a Jinja expression that YAML reads as a map.
		Files []struct{ Path, Content yaml.Node } `yaml:"write_files"`
	}
	if yaml.Unmarshal(value, &config) != nil {
		return errUnreadable
	}
	for _, file := range config.Files {
		visit(file.Path.Value, []byte(file.Content.Value))
	}
	return nil
}

func ignitionFiles(value []byte, visit func(string, []byte)) error {
	var config struct {
		Storage struct {
			Files []struct {
				Path     string
				Contents struct{ Source string }
			}
		}
	}
	if json.Unmarshal(value, &config) != nil {
		return errUnreadable
	}
	for _, file := range config.Storage.Files {
		if url, err := dataurl.DecodeString(file.Contents.Source); err == nil {
			visit(file.Path, url.Data)
		}
	}
	return nil
}

// Outdated says which of a node's certificates differ from what a new node would get.
// What cannot be known, because a source is broken or the data is gone, is no difference.
func (r Resolved) Outdated(held Held, now time.Time) []string {
	var out []string
	for _, it := range r {
		has, want := held[it.CertFile], it.Stored
		if it.Kind == Additional {
			want = it.Material
		}
		switch {
		case it.IgnoreChanges || it.Problem != nil || has.IsZero():
		case it.isIssuedPerNode():
			signer := r.Get(it.signer())
			if signer.Problem != nil || signer.Material.IsZero() {
				continue
			}
			if why := it.request().Outdated(has.Leaf(), signer.Material, now); why != "" {
				out = append(out, fmt.Sprintf("Certificate %s %s", it.Name, why))
			}
		case !want.IsZero() && has.Fingerprint() != want.Fingerprint():
			out = append(out, fmt.Sprintf("Certificate %s has changed", it.Name))
		}
	}
	return out
}

func (e Entry) isIssuedPerNode() bool { return e.Kind == Additional && e.Issue != nil }
