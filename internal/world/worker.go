package world

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
)

// Worker is one observation of a TrellisConfig.
type Worker struct {
	Observation
	// Name is the TrellisConfig's. Config is nil if it is gone, and KubeadmConfig and Owner are then what it has left behind.
	Name   string
	Config *configv1.TrellisConfig
	Owner  Owner
	// Cluster is nil until the config has an owner and the Cluster exists. Nothing that follows is read until then.
	Cluster         *clusterv1.Cluster
	ProviderMissing bool
	// KubeadmConfig and NodeSecret are nil if they do not exist.
	KubeadmConfig *bootstrapv1.KubeadmConfig
	NodeSecret    *corev1.Secret
	// Secrets holds those that the spec refers to, and that exist.
	Secrets map[string]*corev1.Secret
	// Makers are the Machine's MachineSet and its template, or else the template that the config was cloned from, if they exist.
	Makers []metav1.Object
	// Replacement is nil unless a MachineSet would replace the owner from a TrellisConfigTemplate.
	Replacement *Replacement
	Data        bootstrap.Data
}

// WorkerSecretNames returns the Secrets that a spec refers to.
func WorkerSecretNames(spec *configv1.TrellisConfigSpec) []string {
	return append(certificates.ForWorker(spec.Certificates).SecretNames(""), bootstrap.SourceNames(&spec.KubeadmConfigSpec)...)
}

// WorkerLabel marks the KubeadmConfigs and Secrets of TrellisConfigs.
const WorkerLabel = "trellis.cluster.x-k8s.io/worker"

// DataSecretName is empty until the data has been rendered. A Machine remembers it when a move has wiped the status.
func (w *Worker) DataSecretName() string {
	if name := ptr.Deref(w.Owner.Spec().Bootstrap.DataSecretName, ""); name != "" && !w.Owner.IsPool() {
		return name
	}
	if w.IsRendered() && w.IsOurs(w.KubeadmConfig) {
		return w.KubeadmConfig.Status.DataSecretName
	}
	return ""
}

// IsRendered reports whether the KubeadmConfig says that its data exists.
func (w *Worker) IsRendered() bool {
	return w.KubeadmConfig != nil && ptr.Deref(w.KubeadmConfig.Status.Initialization.DataSecretCreated, false)
}

// IsOurs refuses what belongs to an earlier owner of the same name, whose token and keys were for another host.
// It accepts an object without owners, as after a restore.
func (w *Worker) IsOurs(object metav1.Object) bool {
	_, labelled := object.GetLabels()[WorkerLabel]
	return metav1.IsControlledBy(object, w.Config) || labelled && !slices.ContainsFunc(object.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		return ref.UID != w.Owner.Object.GetUID() && (ptr.Deref(ref.Controller, false) || ref.Kind == w.Owner.Kind())
	})
}

// ControlPlaneVersions returns the versions that a Cluster's control plane runs.
func ControlPlaneVersions(cluster *clusterv1.Cluster) []string {
	var out []string
	if status := cluster.Status.ControlPlane; status != nil {
		for _, v := range status.Versions {
			out = append(out, v.Version)
		}
	}
	return out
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

// Owner is the Machine or MachinePool that a TrellisConfig bootstraps.
type Owner struct {
	Object metav1.Object
}

// Spec returns the Machine's spec, or that of the pool's template.
func (o Owner) Spec() clusterv1.MachineSpec {
	switch owner := o.Object.(type) {
	case *clusterv1.Machine:
		return owner.Spec
	case *clusterv1.MachinePool:
		return owner.Spec.Template.Spec
	}
	return clusterv1.MachineSpec{}
}

// ClusterName returns the name of the owner's Cluster.
func (o Owner) ClusterName() string { return o.Spec().ClusterName }

// IsPool reports whether the owner is a MachinePool.
func (o Owner) IsPool() bool {
	_, isPool := o.Object.(*clusterv1.MachinePool)
	return isPool
}

// Kind returns Machine or MachinePool.
func (o Owner) Kind() string {
	if o.IsPool() {
		return "MachinePool"
	}
	return "Machine"
}

func (o Owner) String() string { return o.Kind() + " " + o.Object.GetName() }

// NeedsToken reports whether a node may yet join.
func (o Owner) NeedsToken() bool {
	machine, ok := o.Object.(*clusterv1.Machine)
	return !ok || !machine.Status.NodeRef.IsDefined()
}

// Reference returns an owner reference to it, which is not a controller's.
func (o Owner) Reference() metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: clusterv1.GroupVersion.String(), Kind: o.Kind(), Name: o.Object.GetName(), UID: o.Object.GetUID()}
}

// MachineSet returns the name of the MachineSet that would replace the owner, or "".
func (o Owner) MachineSet() string {
	if ref := metav1.GetControllerOf(o.Object); ref != nil && ref.Kind == "MachineSet" {
		return ref.Name
	}
	return ""
}
