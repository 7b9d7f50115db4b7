package worker

import (
	"cmp"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
)

// skipValue tells our skip-remediation annotation from a user's, which is not ours to remove.
const skipValue = "trellis"

// MachineSet returns the name of the MachineSet that would replace the owner, or "".
func (o Owner) MachineSet() string {
	if ref := metav1.GetControllerOf(o.Object); ref != nil && ref.Kind == "MachineSet" {
		return ref.Name
	}
	return ""
}

// ReplacementHold returns what would hold a new Machine of the same MachineSet, or nil. Core defers
// a remediation for a version skew only with upstream's template, and never for a missing Secret.
func (f *Facts) ReplacementHold() *Hold {
	if f.Owner.MachineSet() == "" {
		return nil
	}
	return cmp.Or(f.holdForSecrets(), f.holdForSkew())
}

// WantedOwnerAnnotations has health checks skip a Machine for as long as it could not be replaced.
func (f *Facts) WantedOwnerAnnotations() map[string]string {
	wanted := map[string]string{}
	maps.Copy(wanted, f.Owner.Object.GetAnnotations())
	switch value, has := wanted[clusterv1.MachineSkipRemediationAnnotation]; {
	case has && value != skipValue:
	case f.ReplacementHold() != nil:
		wanted[clusterv1.MachineSkipRemediationAnnotation] = skipValue
	default:
		delete(wanted, clusterv1.MachineSkipRemediationAnnotation)
	}
	return wanted
}

// IsAbandoned reports whether a pool has moved on from the KubeadmConfig of a TrellisConfig that is gone.
// As its second owner, the pool would keep that config, its token and its keys for life.
func IsAbandoned(kubeadmConfig *bootstrapv1.KubeadmConfig, config string, pool *clusterv1.MachinePool) bool {
	_, isOurs := kubeadmConfig.Labels[ManagedLabel]
	uses := pool.Spec.Template.Spec.Bootstrap
	isNamed := uses.ConfigRef.Kind == configv1.TrellisConfigKind && uses.ConfigRef.Name == config
	return isOurs && !isNamed && ptr.Deref(uses.DataSecretName, "") != kubeadmConfig.Name
}
