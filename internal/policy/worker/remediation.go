package worker

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// skipValue tells our skip-remediation annotation from a user's, which is not ours to remove.
const skipValue = "trellis"

// ReplacementHold returns what would hold a new Machine of the same MachineSet, or nil. Core defers
// a remediation for a version skew only with upstream's template, and never for a missing Secret.
func (f *Facts) ReplacementHold() *reasons.Explanation {
	r := f.Replacement
	if r == nil {
		return nil
	}
	if r.Template == nil {
		return reasons.Explain(configv1.TemplateMissingReason,
			"TrellisConfigTemplate %s, which MachineSet %s names, does not exist. Create it, or name another.", world.TemplateOf(r.Set), r.Set.Name)
	}
	config, machine := r.Template.Spec.Template, r.Set.Spec.Template
	next := factsOf(world.Worker{
		Observation: f.Observation, Cluster: f.Cluster, Secrets: r.Secrets, Makers: []metav1.Object{r.Set, r.Template},
		Config: &configv1.TrellisConfig{ObjectMeta: metav1.ObjectMeta{Annotations: config.ObjectMeta.Annotations}, Spec: config.Spec},
		Owner:  world.Owner{Object: &clusterv1.Machine{ObjectMeta: metav1.ObjectMeta{Name: f.Owner.Object.GetName(), Annotations: machine.Annotations}, Spec: machine.Spec}},
	})
	return cmp.Or(next.holdForSecrets(), next.holdForSkew())
}

// guardOwner has health checks skip a Machine for as long as it could not be replaced.
func (f *Facts) guardOwner(isIrreplaceable bool) policy.Object {
	machine, isMachine := f.Owner.Object.(*clusterv1.Machine)
	value, has := f.Owner.Object.GetAnnotations()[clusterv1.MachineSkipRemediationAnnotation]
	if !isMachine || has == isIrreplaceable || has && value != skipValue {
		return policy.Object{}
	}
	return policy.Keep(policy.Change(machine, func(m *clusterv1.Machine) {
		delete(m.Annotations, clusterv1.MachineSkipRemediationAnnotation)
		if isIrreplaceable {
			metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.MachineSkipRemediationAnnotation, skipValue)
		}
	}))
}

// removeAbandoned deletes the KubeadmConfig of a TrellisConfig that is gone, once its pool uses another.
// As its second owner, the pool would keep that config, its token and its keys for life.
func removeAbandoned(w world.Worker) policy.Step {
	if w.KubeadmConfig == nil || !w.Owner.IsPool() {
		return policy.Step{}
	}
	_, isOurs := w.KubeadmConfig.Labels[world.WorkerLabel]
	uses := w.Owner.Spec().Bootstrap
	isNamed := uses.ConfigRef.Kind == configv1.TrellisConfigKind && uses.ConfigRef.Name == w.Name
	if !isOurs || isNamed || ptr.Deref(uses.DataSecretName, "") == w.KubeadmConfig.Name {
		return policy.Step{}
	}
	return policy.Do("Deleting KubeadmConfig "+w.KubeadmConfig.Name, policy.Delete{Object: w.KubeadmConfig})
}
