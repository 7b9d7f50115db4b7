package controlplane

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/secret"
	"sigs.k8s.io/controller-runtime/pkg/client"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
	"github.com/capi-trellis/trellis/internal/util/names"
	"github.com/capi-trellis/trellis/internal/util/outcome"
	"github.com/capi-trellis/trellis/internal/util/workload"
)

// writeCertificates brings the Secrets <cluster>-<name> in line, and the facts with them.
func (r *reconciler) writeCertificates(ctx context.Context, a *assess.Assessment) error {
	cc := a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration
	// In the list's order, which puts a generated signer before what it signs.
	for i := range a.Certificates {
		it := a.Certificates[i]
		if !it.NeedsWrite {
			continue
		}
		intent := it.Material.Fingerprint()
		if it.Source != configv1.SuppliedSource {
			intent = apply.Hash(a.ControlPlane.Generation) + a.Certificates.Get(configv1.EtcdCA).Material.Fingerprint()
		}
		err := r.writeSecret(ctx, a, names.Certificate(a.Cluster.Name, it.Name), it.Source, intent, func() (certlist.SecretData, error) {
			return a.Certificates.BuiltInData(it, cc, a.Now)
		})
		a.ResolveCertificates()
		if err != nil {
			return err
		}
	}
	return nil
}

// writeSecret creates or replaces one of our Secrets. It fails if the Secret has come or changed since it was read.
func (r *reconciler) writeSecret(ctx context.Context, a *assess.Assessment, name string, source configv1.CertificateSource,
	intent string, produce func() (certlist.SecretData, error),
) error {
	cp := a.ControlPlane
	return r.applier.Write(apply.Key{Owner: cp.UID, Object: "Secret " + name}, intent, []string{"data"}, func() error {
		data, err := produce()
		if err != nil {
			return err
		}
		object := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: cp.Namespace, Name: name}, Type: clusterv1.ClusterSecretType}
		if old := a.Secrets[name]; old != nil {
			object = old.DeepCopy()
		}
		err = apply.CreateOrEdit(ctx, r.client, object, func() {
			object.Data = data
			metav1.SetMetaDataAnnotation(&object.ObjectMeta, certlist.SourceAnnotation, string(source))
			claim(object, cp, a.Cluster.Name)
		})
		if err == nil {
			a.Secrets[name] = object
		}
		return err
	})
}

// isOurs adds what comes with adopted Machines: the CAs that the first one's KubeadmConfig
// would take with it, and the kubeconfig that core made, which nothing else renews.
func isOurs(s *corev1.Secret, a *assess.Assessment) bool {
	if s.Name == names.Kubeconfig(a.Cluster.Name) {
		return desired.IsOurKubeconfig(s, a.ControlPlane.UID)
	}
	return certlist.IsOurs(s, a.ControlPlane.UID) || slices.ContainsFunc(a.Machines, func(m assess.Machine) bool {
		return m.Config != nil && metav1.IsControlledBy(s, m.Config)
	})
}

// reownSecrets makes the control plane the owner of our Secrets, after an adoption or a restore.
func (r *reconciler) reownSecrets(ctx context.Context, a *assess.Assessment) error {
	cp := a.ControlPlane
	own := []string{names.Kubeconfig(a.Cluster.Name), names.InternalKubeconfig(a.Cluster.Name)}
	for _, it := range a.Certificates {
		if it.Kind != certlist.Additional {
			own = append(own, names.Certificate(a.Cluster.Name, it.Name))
		}
	}
	var errs []error
	for _, name := range own {
		old := a.Secrets[name]
		if old == nil || !isOurs(old, a) || isClaimed(old, cp, a.Cluster.Name) {
			continue
		}
		object := old.DeepCopy()
		errs = append(errs, r.applier.Write(apply.Key{Owner: cp.UID, Object: "Secret " + name}, "owner", []string{"metadata"}, func() error {
			return r.edit(ctx, object, func() { claim(object, cp, a.Cluster.Name) })
		}))
	}
	return errors.Join(errs...)
}

// errNotYet means that something waits for an earlier thing, whose own condition says why.
var errNotYet = &outcome.WaitError{Reason: clusterv1.NotAvailableReason, Message: "Waiting for the cluster's CA and endpoint."}

// keepKubeconfigs creates and renews both kubeconfigs, but leaves a user's own alone.
func (r *reconciler) keepKubeconfigs(ctx context.Context, a *assess.Assessment) error {
	ca := a.Certificates.Get(configv1.ClusterCA).Stored
	if ca.Key == nil || !a.HasDialAddress() || !a.IsProvisioned() {
		return errNotYet
	}
	cc := a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration
	var errs []error
	for _, k := range []desired.Kubeconfig{
		desired.AdminKubeconfig(a, certlist.Algorithm(cc)),
		desired.InternalKubeconfig(a, cc.EncryptionAlgorithm),
	} {
		var value []byte
		if old := a.Secrets[k.SecretName]; old != nil {
			value = old.Data[secret.KubeconfigDataName]
			if !isOurs(old, a) {
				errs = append(errs, checkUsersKubeconfig(old, a.Now))
				continue
			}
			if errors.Is(workload.CheckKubeconfig(value), workload.ErrUnsafeKubeconfig) {
				value = nil
			}
			if k.IsCurrent(value, ca, a.Now) {
				continue
			}
		}
		errs = append(errs, r.writeSecret(ctx, a, k.SecretName, configv1.IssuedSource, k.Intent(ca), func() (certlist.SecretData, error) {
			renewed, err := k.Value(value, ca, a.Now)
			if err != nil {
				return nil, fmt.Errorf("making the kubeconfig for Secret %s: %w", k.SecretName, err)
			}
			return certlist.SecretData{secret.KubeconfigDataName: renewed}, nil
		}))
	}
	return errors.Join(errs...)
}

func checkUsersKubeconfig(s *corev1.Secret, now time.Time) error {
	if err := workload.CheckKubeconfig(s.Data[secret.KubeconfigDataName]); err != nil {
		return &outcome.WaitError{Reason: cpv1.KubeconfigRefusedReason, Message: fmt.Sprintf(
			"The kubeconfig in Secret %s is not used: %s. Correct it, or delete the Secret so that Trellis makes one.", s.Name, err)}
	}
	if cert := desired.KubeconfigExpiry(s, now); cert != nil && now.After(cert.NotAfter) {
		return &outcome.WaitError{Reason: configv1.CertificateExpiredReason, Message: fmt.Sprintf(
			"The kubeconfig in Secret %s is your own, and a certificate in it expired at %s. Renew it, or delete the Secret so that Trellis makes one.", s.Name, certlist.Date(cert.NotAfter))}
	}
	return nil
}

// reownNodeCertificates ties each Machine's keys to its KubeadmConfig again after a restore, so that they go when the Machine does.
func (r *reconciler) reownNodeCertificates(ctx context.Context, a *assess.Assessment) error {
	var errs []error
	for _, m := range a.Machines {
		if m.Config == nil || !slices.Contains(bootstrap.SourceNames(&m.Config.Spec), names.NodeCertificates(m.Config.Name)) {
			continue
		}
		old, err := r.cached.secrets(ctx, client.ObjectKey{Namespace: m.Namespace, Name: names.NodeCertificates(m.Config.Name)})
		if old == nil || len(old.OwnerReferences) > 0 || old.Labels[clusterv1.ClusterNameLabel] != a.Cluster.Name {
			errs = append(errs, err)
			continue
		}
		object := old.DeepCopy()
		errs = append(errs, r.applier.Write(apply.Key{Owner: a.ControlPlane.UID, Object: "Secret " + old.Name}, "owner", []string{"metadata"}, func() error {
			return r.edit(ctx, object, func() { object.OwnerReferences = ownedByConfig(m.Config) })
		}))
	}
	return errors.Join(errs...)
}

func ownedByConfig(config metav1.Object) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: bootstrapv1.GroupVersion.String(), Kind: cabpk.ConfigKind.Kind, Name: config.GetName(), UID: config.GetUID()}}
}
