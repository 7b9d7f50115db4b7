package gateway

import (
	"cmp"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/gateway/table"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/reasons"
)

// caRequest spares the CA any renewal. It guards only the tunnel, inside which each connection has its own TLS.
var caRequest = pki.Request{CommonName: "trellis-gateway", Validity: 100 * 365 * 24 * time.Hour}

func (f *facts) newObject() metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: f.Object.Namespace, Name: f.wanted.ObjectName()}
}

// keepTable sets routes. Its write fails if the table has changed, because who keeps a name depends on the table that was read.
func (f *facts) keepTable() policy.Object {
	if f.Table != nil && !f.wanted.Family().Has(f.Table) {
		return policy.Keep(policy.Fail{Err: policy.Taken("ConfigMap", f.Table.Name)})
	}
	stored := cmp.Or(f.Table, &corev1.ConfigMap{ObjectMeta: f.newObject()})
	// A table that a foreground deletion has taken is written again for the clusters that use it.
	f.routes = table.Next(stored.Data, f.claims(), table.Gateway{Namespace: f.Object.Namespace, Closed: f.Table != nil && !f.Object.DeletionTimestamp.IsZero()})
	if maps.Equal(stored.Data, f.routes.Table) && f.wanted.Family().Mark().IsOn(stored) {
		return policy.Object{}
	}
	return policy.Keep(policy.Change(stored, func(object *corev1.ConfigMap) {
		object.Data = f.routes.Table
		f.wanted.Family().Mark().Put(object)
	}))
}

// keepSecret sets ca. Without one, the Pods that run go on serving.
func (f *facts) keepSecret() []policy.Write {
	switch {
	case f.Secret == nil:
		return nil
	case !f.wanted.Family().Has(f.Secret):
		return []policy.Write{policy.Fail{Err: policy.Taken("Secret", f.Secret.Name)}}
	}
	f.ca = certificates.PairIn(f.Secret.Data, certificates.TLS)
	switch {
	case f.ca.IsZero():
		return []policy.Write{policy.Fail{Err: reasons.Explain(configv1.CertificateInvalidReason,
			"Secret %s does not hold the gateway's CA and its key. Restore it, or delete it and Trellis makes another.", f.Secret.Name)}}
	case !f.wanted.Family().Mark().IsOn(f.Secret) || len(f.Secret.Data[routes.MetricsTokenKey]) == 0:
		return []policy.Write{f.storeSecret(f.Secret, func() (certificates.SecretData, error) { return maps.Clone(f.Secret.Data), nil })}
	}
	return nil
}

func (f *facts) createCA() policy.Step {
	if f.Secret != nil {
		return policy.Step{}
	}
	return policy.Do("Creating the gateway's CA", f.storeSecret(&corev1.Secret{ObjectMeta: f.newObject(), Type: corev1.SecretTypeTLS},
		func() (certificates.SecretData, error) { return certificates.NewCAData(caRequest, f.Now) }))
}

// storeSecret adds a token for the metrics, unless there is one.
func (f *facts) storeSecret(from *corev1.Secret, ca func() (certificates.SecretData, error)) policy.StoreSecret {
	return policy.StoreSecret{
		Edit: policy.Change(from, func(s *corev1.Secret) { f.wanted.Family().Mark().Put(s) }),
		Data: func() (certificates.SecretData, error) {
			data, err := ca()
			if err == nil && len(data[routes.MetricsTokenKey]) == 0 {
				data[routes.MetricsTokenKey] = []byte(f.Token())
			}
			return data, err
		},
	}
}
