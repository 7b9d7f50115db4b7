package gateway

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/desired"
	"github.com/capi-trellis/trellis/internal/controllers/gateway/table"
	"github.com/capi-trellis/trellis/internal/tunnel/routes"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// caValidity spares the CA any renewal. It guards only the tunnel, inside which each connection has its own TLS.
const caValidity = 100 * 365 * 24 * time.Hour

// keepTable edits with a lock on the version, because who keeps a name depends on the table that was read.
// The result has no table if none could be worked out.
func (r *reconciler) keepTable(ctx context.Context, g desired.Gateway) (table.Result, error) {
	object := &corev1.ConfigMap{}
	found, err := apply.Find(ctx, keyOf(g), object, r.cached, r.live)
	if err != nil {
		return table.Result{}, fmt.Errorf("reading the route table: %w", err)
	}
	if found && !isOurs(object, g) {
		return table.Next(nil, nil, table.Gateway{}), &apply.TakenError{Kind: "ConfigMap", Name: object.Name}
	}
	claims, err := r.claims(ctx, g.TrellisGateway, object.Data)
	if err != nil {
		return table.Result{}, err
	}
	// A table that a foreground deletion has taken is written again for the clusters that use it.
	next := table.Next(object.Data, claims, table.Gateway{Namespace: g.Namespace, Closed: found && !g.DeletionTimestamp.IsZero()})
	if found && maps.Equal(object.Data, next.Table) && isClaimed(object, g) {
		return next, nil
	}
	key := apply.Key{Owner: g.UID, Object: "ConfigMap " + g.ObjectName()}
	return next, r.applier.Write(key, apply.Hash(next.Table), []string{"data"}, func() error {
		return apply.CreateOrEdit(ctx, r.client, object, func() {
			object.Data = next.Table
			claim(object, g)
		})
	})
}

func (r *reconciler) keepCA(ctx context.Context, g desired.Gateway) (pki.Material, error) {
	stored, err := r.secrets(ctx, keyOf(g))
	switch {
	case err != nil:
		return pki.Material{}, err
	case stored == nil:
		return r.createCA(ctx, g)
	case !isOurs(stored, g):
		return pki.Material{}, &apply.TakenError{Kind: "Secret", Name: stored.Name}
	}
	ca, err := pki.ParsePair(stored.Data[corev1.TLSCertKey], stored.Data[corev1.TLSPrivateKeyKey])
	if err != nil || ca.Key == nil || ca.Leaf() == nil {
		return pki.Material{}, &outcome.WaitError{Reason: configv1.CertificateInvalidReason, Message: fmt.Sprintf(
			"Secret %s does not hold the gateway's CA and its key. Restore it, or delete it and Trellis makes another.", stored.Name)}
	}
	if !isClaimed(stored, g) || len(stored.Data[routes.MetricsTokenKey]) == 0 {
		object := stored.DeepCopy()
		err = r.applier.Write(apply.Key{Owner: g.UID, Object: "Secret " + object.Name}, "owner and token", []string{"metadata", routes.MetricsTokenKey}, func() error {
			return apply.Edit(ctx, r.client, object, func() { claimSecret(object, g) })
		})
	}
	return ca, err
}

func (r *reconciler) createCA(ctx context.Context, g desired.Gateway) (ca pki.Material, err error) {
	err = r.applier.Write(apply.Key{Owner: g.UID, Object: "Secret " + g.ObjectName()}, "create", []string{"the whole object"}, func() error {
		if ca, err = pki.NewCA(pki.Request{CommonName: "trellis-gateway", Validity: caValidity}, time.Now()); err != nil {
			return err
		}
		key, err := ca.KeyPEM()
		if err != nil {
			return err
		}
		object := &corev1.Secret{Type: corev1.SecretTypeTLS, Data: map[string][]byte{corev1.TLSCertKey: ca.CertificatePEM(), corev1.TLSPrivateKeyKey: key}}
		return apply.CreateOrEdit(ctx, r.client, object, func() { claimSecret(object, g) })
	})
	if err != nil {
		return pki.Material{}, err
	}
	return ca, nil
}

func isOurs(object metav1.Object, g desired.Gateway) bool {
	return owned.Is(object, g, desired.Label, g.Selector()[desired.Label])
}

func isClaimed(object metav1.Object, g desired.Gateway) bool {
	_, cached := object.GetLabels()[owned.Label]
	return cached && object.GetLabels()[desired.Label] != "" && metav1.IsControlledBy(object, g)
}

func claim(object client.Object, g desired.Gateway) {
	labels := map[string]string{}
	maps.Copy(labels, object.GetLabels())
	maps.Copy(labels, g.ObjectLabels())
	object.SetNamespace(g.Namespace)
	object.SetName(g.ObjectName())
	object.SetLabels(labels)
	object.SetOwnerReferences(util.EnsureOwnerRef(object.GetOwnerReferences(), *metav1.NewControllerRef(g, desired.Kind)))
}

// claimSecret also adds a token for the metrics, unless there is one.
func claimSecret(secret *corev1.Secret, g desired.Gateway) {
	claim(secret, g)
	if len(secret.Data[routes.MetricsTokenKey]) == 0 {
		secret.Data[routes.MetricsTokenKey] = []byte(rand.Text())
	}
}
