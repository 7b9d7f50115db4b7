package worker

import (
	"cmp"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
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

// Replacement is what the next Machine of a MachineSet would be made from. A template can be edited in place, so that may differ from the owner's config.
type Replacement struct {
	Set *clusterv1.MachineSet
	// Template is nil if it does not exist.
	Template *configv1.TrellisConfigTemplate
	// Secrets holds those that the template refers to, and that exist.
	Secrets map[string]*corev1.Secret
}

// TemplateOf returns the name of a MachineSet's TrellisConfigTemplate, or "".
func TemplateOf(set *clusterv1.MachineSet) string {
	if ref := set.Spec.Template.Spec.Bootstrap.ConfigRef; ref.APIGroup == configv1.GroupVersion.Group && ref.Kind == configv1.TrellisConfigKind+clusterv1.TemplateSuffix {
		return ref.Name
	}
	return ""
}

// ReplacementHold returns what would hold a new Machine of the same MachineSet, or nil. Core defers
// a remediation for a version skew only with upstream's template, and never for a missing Secret.
func (f *Facts) ReplacementHold() *Hold {
	r := f.Replacement
	if r == nil {
		return nil
	}
	if r.Template == nil {
		return &Hold{Reason: configv1.TemplateMissingReason, Message: fmt.Sprintf(
			"TrellisConfigTemplate %s, which MachineSet %s names, does not exist. Create it, or name another.", TemplateOf(r.Set), r.Set.Name)}
	}
	config, machine := r.Template.Spec.Template, r.Set.Spec.Template
	next := Facts{
		Cluster: f.Cluster, Secrets: r.Secrets, Makers: []metav1.Object{r.Set, r.Template},
		Config:       &configv1.TrellisConfig{ObjectMeta: metav1.ObjectMeta{Annotations: config.ObjectMeta.Annotations}, Spec: config.Spec},
		Owner:        Owner{Object: &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: f.Owner.Object.GetName(), Annotations: machine.Annotations}, Spec: machine.Spec}},
		Certificates: certlist.Resolve(certlist.Input{Cluster: f.Cluster.Name, List: certlist.ForWorker(config.Spec.Certificates), Secrets: r.Secrets, Now: f.Now}),
	}
	return cmp.Or(next.holdForSecrets(), next.holdForSkew())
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
