package hosted

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/hosted/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/owned"
	"github.com/capi-trellis/trellis/internal/util/pki"
)

// certificatesAnnotation on a Pod has the kubelet refresh its Secret now, and not within a minute or two.
const certificatesAnnotation = "trellis.cluster.x-k8s.io/certificates"

// keepCertificates sets ca and identity. The members are still looked after if the CA's Secret is lost.
func (r *reconciler) keepCertificates(ctx context.Context, f *facts) error {
	key := client.ObjectKey{Namespace: f.Namespace, Name: names.EtcdMembers(f.Name)}
	stored, err := r.secrets(ctx, key)
	switch {
	case err != nil:
		return err
	case stored == nil:
		stored = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	case !owned.Is(stored, f, desired.Label, f.Selector()[desired.Label]):
		return &apply.TakenError{Kind: "Secret", Name: key.Name}
	}
	f.useCertificates(stored.Data)
	ca, err := r.authority(ctx, f)
	if err != nil {
		return err
	}
	if err := f.checkAuthority(ca); err != nil {
		return err
	}
	data, err := r.renewed(f, stored.Data, ca)
	if err != nil {
		return err
	}
	if !maps.EqualFunc(data, stored.Data, slices.Equal) || !metav1.IsControlledBy(stored, f) {
		object := stored.DeepCopy()
		err := r.applier.Write(apply.Key{Owner: f.UID, Object: "Secret " + key.Name}, apply.Hash(f.Certificates()), []string{"data"}, func() error {
			return apply.CreateOrEdit(ctx, r.client, object, func() {
				object.Data, object.Labels = data, f.ObjectLabels()
				object.OwnerReferences = util.EnsureOwnerRef(object.OwnerReferences, *metav1.NewControllerRef(f, desired.Kind))
			})
		})
		if err != nil {
			return err
		}
		f.useCertificates(data)
	}
	return r.refreshPods(ctx, f)
}

// checkAuthority accepts only the CA that the API servers and the members have served with. The
// members' Secret is the last witness, because Trellis itself makes that again when it is deleted.
func (f *facts) checkAuthority(ca pki.Material) error {
	remedy := "Put the original back."
	switch known := cmp.Or(f.recorded.Identities[configv1.EtcdCA], f.Status.CAFingerprint); {
	case known != "" && known != ca.Identity():
	case known == "" && !f.identity.IsZero() && !f.ca.HasPublicHalfOf(ca.Key):
		remedy += fmt.Sprintf(" If this is the original, delete Secret %s and then the Pods.", names.EtcdMembers(f.Name))
	default:
		if f.Status.ClusterID != "" {
			f.Status.CAFingerprint = ca.Identity()
		}
		return nil
	}
	return &outcome.WaitError{Reason: configv1.CAChangedReason, Message: fmt.Sprintf(
		"Secret %s does not hold the CA that this etcd has served with, so the members get no certificates from it. %s", names.EtcdAuthority(f.Name), remedy)}
}

func (f *facts) useCertificates(data map[string][]byte) {
	ca, caErr := pki.Parse(data[desired.CAKey])
	if identity := pairIn(data, "server"); caErr == nil && !ca.IsZero() && identity.Key != nil {
		f.ca, f.identity = ca, identity
		f.Status.CertificatesNotAfter = metav1.NewTime(identity.Leaf().NotAfter)
	}
}

// pairIn returns a zero Material for one that is missing or damaged.
func pairIn(data map[string][]byte, name string) pki.Material {
	m, err := pki.ParsePair(data[name+".crt"], data[name+".key"])
	if err != nil || m.Key == nil || m.Leaf() == nil {
		return pki.Material{}
	}
	return m
}

// renewed reissues both certificates if either is due, so that one fingerprint stands for them.
func (r *reconciler) renewed(f *facts, old map[string][]byte, ca pki.Material) (map[string][]byte, error) {
	data, due := map[string][]byte{}, false
	maps.Copy(data, old)
	data[desired.CAKey] = ca.CertificatePEM()
	for name, request := range f.Certificates() {
		due = due || request.Outdated(pairIn(old, name).Leaf(), ca, r.Now()) != ""
	}
	if !due {
		return data, nil
	}
	for name, request := range f.Certificates() {
		issued, err := pki.Issue(request, ca, r.Now())
		if err == nil {
			data[name+".key"], err = issued.KeyPEM()
		}
		if err != nil {
			return nil, err
		}
		data[name+".crt"] = issued.CertificatePEM()
	}
	return data, nil
}

// authority makes a CA only for an etcd that nobody has trusted yet. It has no owner, so that it outlives the TrellisEtcd.
func (r *reconciler) authority(ctx context.Context, f *facts) (ca pki.Material, err error) {
	key := client.ObjectKey{Namespace: f.Namespace, Name: names.EtcdAuthority(f.Name)}
	stored, err := r.secrets(ctx, key)
	switch {
	case err != nil:
		return ca, err
	case stored != nil:
		if ca = pairIn(stored.Data, "tls"); ca.IsZero() || errors.Join(ca.CheckCA(), ca.CheckDates(r.Now())) != nil {
			return ca, &outcome.WaitError{Reason: configv1.CertificateInvalidReason, RecheckAfter: outcome.Recheck, Message: fmt.Sprintf(
				"Secret %s does not hold a valid CA and its key, as tls.crt and tls.key. Restore it.", key.Name)}
		}
		return ca, nil
	case !f.identity.IsZero() || f.Status.ClusterID != "" || f.userHasRun:
		return ca, &outcome.WaitError{Reason: configv1.CertificateMissingReason, Message: fmt.Sprintf(
			"Secret %s does not exist, and an etcd that has served gets no new CA. Restore it from a backup.", key.Name)}
	}
	if ca, err = pki.NewCA(desired.CARequest, r.Now()); err != nil {
		return ca, err
	}
	private, err := ca.KeyPEM()
	if err != nil {
		return ca, err
	}
	object := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Labels: f.Selector()},
		Type:       corev1.SecretTypeTLS, Data: map[string][]byte{corev1.TLSCertKey: ca.CertificatePEM(), corev1.TLSPrivateKeyKey: private},
	}
	return ca, apply.CreateOrEdit(ctx, r.client, object, func() {})
}

// refreshPods restarts nothing: etcd reads its certificates for each handshake.
func (r *reconciler) refreshPods(ctx context.Context, f *facts) error {
	var errs []error
	for _, slot := range f.slots {
		if pod, want := slot.pod, f.identity.Fingerprint(); slot.isRunning() && pod.Annotations[certificatesAnnotation] != want {
			errs = append(errs, r.applier.Write(apply.Key{Owner: f.UID, Object: "Pod " + pod.Name}, want+string(pod.UID), []string{"an annotation"}, func() error {
				return client.IgnoreNotFound(apply.Edit(ctx, r.client, pod, func() { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, certificatesAnnotation, want) }))
			}))
		}
	}
	return errors.Join(errs...)
}
