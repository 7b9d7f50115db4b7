package desired

import (
	"cmp"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// WriteRecord returns no step if the record is stored as it should be, or if the cluster is not this control plane's to write for.
func WriteRecord(a *assess.Assessment, next record.Record) policy.Step {
	stored := cmp.Or(a.RecordObject, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: a.Cluster.Namespace, Name: names.ClusterConfiguration(a.Cluster.Name)}})
	data, mark := next.Data(stored.Data), Mark(a.ControlPlane, a.Cluster.Name)
	if !a.OwnsCluster() || maps.Equal(data, stored.Data) && mark.IsOn(stored) {
		return policy.Step{}
	}
	return policy.Do("Updating the record in ConfigMap "+stored.Name, policy.Change(stored, func(object *corev1.ConfigMap) {
		object.Data = data
		mark.Put(object)
	}))
}

// StoreSecret writes one of the control plane's own Secrets.
func StoreSecret(a *assess.Assessment, name string, source configv1.CertificateSource, intent string, data func() (certificates.SecretData, error)) policy.StoreSecret {
	missing := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: a.ControlPlane.Namespace, Name: name}, Type: clusterv1.ClusterSecretType}
	edit := policy.Change(cmp.Or(a.Secrets[name], missing), func(s *corev1.Secret) {
		metav1.SetMetaDataAnnotation(&s.ObjectMeta, certificates.SourceAnnotation, string(source))
		Mark(a.ControlPlane, a.Cluster.Name).Put(s)
	})
	edit.Intent = intent
	return policy.StoreSecret{Edit: edit, Data: data}
}
