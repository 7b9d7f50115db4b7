package certlist

import (
	"fmt"
	"time"

	"github.com/capi-trellis/trellis/internal/bootstrap/userdata"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// Held is the certificates that a node was given, by path.
type Held map[string]pki.Material

// HeldIn reads the certificates among the files of a node's bootstrap data.
func HeldIn(files []userdata.File) Held {
	held := Held{}
	for _, file := range files {
		// Built-in certificates come first, and a user's file may append to one.
		if m, err := pki.Parse(file.Content); err == nil && !m.IsZero() && held[file.Path].IsZero() {
			held[file.Path] = m
		}
	}
	return held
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
