package certificates

import (
	"fmt"
	"time"

	"github.com/capi-trellis/trellis/bootstrap/userdata"
	"github.com/capi-trellis/trellis/util/pki"
)

// OnNode holds the certificates that a node was given, by path. For the file of a private key it holds the public key.
type OnNode map[string]pki.Material

// OnNodeIn reads the certificates among the files of a node's bootstrap data.
func OnNodeIn(files []userdata.File) OnNode {
	held := OnNode{}
	for _, file := range files {
		// Built-in certificates come first, and a user's file may append to one.
		if !held[file.Path].IsZero() {
			continue
		}
		if m, err := pki.Parse(file.Content); err == nil && !m.IsZero() {
			held[file.Path] = m
		} else if key, _ := pki.ParseKey(file.Content); key != nil {
			held[file.Path] = pki.PublicHalfOf(key)
		}
	}
	return held
}

// InNodeData reads the certificates out of what NodeData returned.
func (l List) InNodeData(data SecretData) OnNode {
	held := OnNode{}
	for _, e := range l {
		if m, err := pki.Parse(data[e.certificateKey()]); err == nil {
			held[e.CertFile] = m
		}
	}
	return held
}

// Outdated says which of a node's certificates differ from what a new node would get.
// What cannot be known, because a source is broken or the data is gone, is no difference.
func (r Resolved) Outdated(held OnNode, now time.Time) []string {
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
		case it.hasOtherSigner(held):
			out = append(out, fmt.Sprintf("Certificate %s has another signer", it.Name))
		}
	}
	return out
}

func (e Entry) isIssuedPerNode() bool { return e.Kind == Additional && e.Issue != nil }

// hasOtherSigner covers what a fingerprint cannot. A CA's entry is a trust set, which is all of its certificates,
// and a signer, which is the one whose key it has. A rotation changes the two in separate steps.
func (it Item) hasOtherSigner(held OnNode) bool {
	signer := held[it.KeyFile]
	return (it.Kind == Authority || it.Kind == SigningKey) && it.Stored.Key != nil && !signer.IsZero() && !signer.HasPublicHalfOf(it.Stored.Key)
}
