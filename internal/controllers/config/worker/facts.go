// Package worker decides what a TrellisConfig's KubeadmConfig, Secret and status should be. It does no I/O.
package worker

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/util/cabpk"
)

// ManagedLabel marks the KubeadmConfigs and Secrets of TrellisConfigs.
const ManagedLabel = "trellis.cluster.x-k8s.io/worker"

// objectRecheck covers the waits that no event ends, such as for an object that is not ours to go.
const objectRecheck = 10 * time.Second

// Facts is one reading of a TrellisConfig's world.
type Facts struct {
	Now     time.Time
	Config  *configv1.TrellisConfig
	Owner   Owner
	Cluster *clusterv1.Cluster

	ProviderMissing bool
	// KubeadmConfig and NodeSecret are nil if they do not exist.
	KubeadmConfig *bootstrapv1.KubeadmConfig
	NodeSecret    *corev1.Secret
	Certificates  certlist.Resolved
	// Secrets holds those that the spec refers to, and that exist.
	Secrets map[string]*corev1.Secret
	// Makers are the Machine's MachineSet and its template, or else the template that the config was cloned from, if they exist.
	Makers []metav1.Object
	// Replacement is nil unless a MachineSet would replace the owner from a TrellisConfigTemplate.
	Replacement *Replacement
	Data        bootstrap.Data
}

// Hold is why nothing new is given to a node.
type Hold struct {
	Reason, Message string
	RecheckAfter    time.Duration
}

// DataSecretName is empty until the data has been rendered. A Machine remembers it when a move has wiped the status.
func (f *Facts) DataSecretName() string {
	if name := ptr.Deref(f.Owner.Spec().Bootstrap.DataSecretName, ""); name != "" && !f.Owner.IsPool() {
		return name
	}
	if f.isRendered() && f.IsOurs(f.KubeadmConfig) {
		return f.KubeadmConfig.Status.DataSecretName
	}
	return ""
}

func (f *Facts) isRendered() bool {
	return f.KubeadmConfig != nil && ptr.Deref(f.KubeadmConfig.Status.Initialization.DataSecretCreated, false)
}

// FollowsSpec reports whether an edit can still reach a node.
func (f *Facts) FollowsSpec() bool { return f.Owner.IsPool() || f.DataSecretName() == "" }

// HasStaleData reports whether a pool's bootstrap data lacks a certificate or a file's content that a Secret holds.
func (f *Facts) HasStaleData() bool {
	if !f.Owner.IsPool() || f.Data.Bytes == 0 {
		return false
	}
	if len(f.plainSources().Changed(f.Data, "")) > 0 {
		return true
	}
	if f.NodeSecret == nil {
		return false
	}
	for path, wanted := range certlist.ForWorker(f.Config.Spec.Certificates).HeldInNodeData(f.NodeSecret.Data) {
		if f.Data.Held[path].Fingerprint() != wanted.Fingerprint() {
			return true
		}
	}
	return false
}

func (f *Facts) sources() bootstrap.Sources {
	return bootstrap.Sources{Spec: &f.Config.Spec.KubeadmConfigSpec, Secrets: f.Secrets}
}

// plainSources leaves out the files that are templates, because the version that they were rendered with is not known here.
func (f *Facts) plainSources() bootstrap.Sources {
	spec := f.Config.Spec.KubeadmConfigSpec
	spec.Files = slices.DeleteFunc(slices.Clone(spec.Files), func(file bootstrapv1.File) bool { return file.ContentFormat == bootstrapv1.FileContentFormatTemplate })
	return bootstrap.Sources{Spec: &spec, Secrets: f.Secrets}
}

// LeftBehind names the Secrets of the spec that clusterctl move would not take along.
func (f *Facts) LeftBehind() []string {
	return certlist.LeftBehind(f.Cluster.Name, slices.Collect(maps.Values(f.Secrets)))
}

// WantsKubeadmConfig reports whether there is one to create or to keep up.
func (f *Facts) WantsKubeadmConfig(hold *Hold) bool {
	if f.KubeadmConfig != nil {
		return f.IsOurs(f.KubeadmConfig)
	}
	return hold == nil && f.FollowsSpec() && f.Owner.Object.GetDeletionTimestamp().IsZero()
}

// IsOurs refuses what belongs to an earlier owner of the same name, whose token and keys were for another host.
// It accepts an object without owners, as after a restore.
func (f *Facts) IsOurs(object metav1.Object) bool {
	_, labelled := object.GetLabels()[ManagedLabel]
	return metav1.IsControlledBy(object, f.Config) || labelled && !slices.ContainsFunc(object.GetOwnerReferences(), func(ref metav1.OwnerReference) bool {
		return ref.UID != f.Owner.Object.GetUID() && (ptr.Deref(ref.Controller, false) || ref.Kind == f.Owner.Kind())
	})
}

// Hold returns nil if the spec can be passed on, or need not be.
func (f *Facts) Hold() *Hold {
	_, isControlPlane := f.Owner.Object.GetLabels()[clusterv1.MachineControlPlaneLabel]
	unusable := f.holdForSecrets()
	switch {
	case !f.FollowsSpec():
		return nil
	case isControlPlane:
		return &Hold{Reason: configv1.UnsupportedOwnerReason, Message: fmt.Sprintf(
			"%s is in the control plane, and a TrellisConfig bootstraps only workers. Use a TrellisControlPlane.", f.Owner)}
	case f.ProviderMissing:
		return &Hold{Reason: configv1.BootstrapProviderMissingReason, Message: bootstrap.ProviderMissingMessage, RecheckAfter: cabpk.RecheckAfter}
	case f.KubeadmConfig != nil && !f.IsOurs(f.KubeadmConfig):
		return taken("KubeadmConfig", f.KubeadmConfig)
	case f.NodeSecret != nil && !f.IsOurs(f.NodeSecret):
		return taken("Secret", f.NodeSecret)
	case unusable != nil:
		return unusable
	case f.KubeadmConfig == nil:
		return f.holdForControlPlane()
	case f.Owner.IsPool():
		// A pool may start an instance at any time.
		return f.holdForSkew()
	}
	return nil
}

func (f *Facts) holdForSecrets() *Hold {
	if problem := f.Certificates.Problem(); problem != nil {
		return &Hold{Reason: problem.Reason, Message: problem.Message, RecheckAfter: time.Minute}
	}
	if missing := f.sources().Missing(); missing != "" {
		return &Hold{Reason: cpv1.FileSecretMissingReason, Message: missing}
	}
	return nil
}

func taken(kind string, object metav1.Object) *Hold {
	return &Hold{Reason: configv1.NameTakenReason, RecheckAfter: objectRecheck, Message: fmt.Sprintf(
		"%s %s exists and is not this TrellisConfig's. Delete it, and Trellis creates its own.", kind, object.GetName())}
}

// holdForControlPlane delays the KubeadmConfig until it can be rendered, because the kubeadm bootstrap provider would not hear of the change.
func (f *Facts) holdForControlPlane() *Hold {
	kind := f.Cluster.Spec.ControlPlaneRef.Kind
	versionIsComing := len(ControlPlaneVersions(f.Cluster)) == 0 && (kind == cpv1.TrellisControlPlaneKind || kind == "KubeadmControlPlane")
	if versionIsComing || !ptr.Deref(f.Cluster.Status.Initialization.InfrastructureProvisioned, false) ||
		!conditions.IsTrue(f.Cluster, clusterv1.ClusterControlPlaneInitializedCondition) {
		return &Hold{Reason: configv1.WaitingForControlPlaneReason, Message: fmt.Sprintf("Waiting for the control plane of Cluster %s.", f.Cluster.Name)}
	}
	return f.holdForSkew()
}

func (f *Facts) holdForSkew() *Hold {
	versions := ControlPlaneVersions(f.Cluster)
	own, err := semver.ParseTolerant(f.Owner.Spec().Version)
	if err != nil || skipsSkewCheck(f.Config) || skipsSkewCheck(f.Owner.Object) || slices.ContainsFunc(f.Makers, skipsSkewCheck) {
		return nil
	}
	for _, text := range versions {
		if theirs, err := semver.ParseTolerant(text); err == nil && (theirs.Major != own.Major || theirs.Minor != own.Minor) {
			return &Hold{Reason: configv1.KubeadmVersionSkewReason, Message: fmt.Sprintf(
				"%s has version %s and the control plane runs %s, but kubeadm joins only its own minor version. "+
					"Change the worker's version, or let the control plane's upgrade finish. To try anyway, annotate the MachineDeployment or MachinePool, or the TrellisConfigTemplate, with %s=%s.",
				f.Owner, f.Owner.Spec().Version, strings.Join(versions, " and "),
				clusterv1.MachineSetSkipPreflightChecksAnnotation, clusterv1.MachineSetPreflightCheckKubeadmVersionSkew)}
		}
	}
	return nil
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

// skipsSkewCheck honours the annotation that turns off the same check for a KubeadmConfigTemplate.
func skipsSkewCheck(object metav1.Object) bool {
	for check := range strings.SplitSeq(object.GetAnnotations()[clusterv1.MachineSetSkipPreflightChecksAnnotation], ",") {
		if check := clusterv1.MachineSetPreflightCheck(strings.TrimSpace(check)); check == clusterv1.MachineSetPreflightCheckAll ||
			check == clusterv1.MachineSetPreflightCheckKubeadmVersionSkew {
			return true
		}
	}
	return false
}
