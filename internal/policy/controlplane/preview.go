package controlplane

import (
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world"
)

// Preview is Decide for a person who asks: it goes on as if the control plane were neither paused nor new.
func Preview(w world.World) policy.Decision {
	if w.Err != nil {
		return policy.Decision{Err: w.Err}
	}
	p := production()
	return p.withAssessment(w, p.run)
}

// Assess returns what Decide makes of a World whose Cluster has been read.
func Assess(w world.World) (*assess.Assessment, error) {
	a, _, err := production().Assess(w)
	return a, err
}

// WithCertificates returns the World as it will be once the certificates that are due have been written. It stores nothing.
func WithCertificates(w world.World) (world.World, error) {
	// A CA, and then a certificate that it signs.
	for range 2 {
		a, err := Assess(w)
		if err != nil {
			return w, err
		}
		w.Secrets = maps.Clone(w.Secrets)
		for _, write := range writeCertificates(a).Writes {
			store, _ := write.(policy.StoreSecret)
			secret, _ := store.After.(*corev1.Secret)
			if secret.Data, err = store.Data(); err != nil {
				return w, err
			}
			w.Secrets[secret.Name] = secret
		}
	}
	return w, nil
}
