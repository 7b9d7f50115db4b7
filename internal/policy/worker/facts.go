package worker

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Facts is a world, and its certificates.
type Facts struct {
	world.Worker
	Certificates certificates.Resolved
}

func factsOf(w world.Worker) *Facts {
	list := certificates.ForWorker(w.Config.Spec.Certificates)
	return &Facts{Worker: w, Certificates: certificates.Resolve(certificates.Input{Cluster: w.Cluster.Name, List: list, Secrets: w.Secrets, Now: w.Now})}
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
	if f.Certificates.Problem() == nil && !f.Certificates.NodeDataIsCurrent(f.NodeSecret.Data, f.Now) {
		return true
	}
	for path, wanted := range certificates.ForWorker(f.Config.Spec.Certificates).InNodeData(f.NodeSecret.Data) {
		if f.Data.NodeCertificates[path].Fingerprint() != wanted.Fingerprint() {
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
	return certificates.LeftBehind(f.Cluster.Name, slices.Collect(maps.Values(f.Secrets)))
}

// WantsKubeadmConfig reports whether there is one to create or to keep up.
func (f *Facts) WantsKubeadmConfig(hold *reasons.Explanation) bool {
	if f.KubeadmConfig != nil {
		return f.IsOurs(f.KubeadmConfig)
	}
	return hold == nil && f.FollowsSpec() && f.Owner.Object.GetDeletionTimestamp().IsZero()
}

// Hold returns nil if the spec can be passed on, or need not be.
func (f *Facts) Hold() *reasons.Explanation {
	_, isControlPlane := f.Owner.Object.GetLabels()[clusterv1.MachineControlPlaneLabel]
	unusable := f.holdForSecrets()
	switch {
	case !f.FollowsSpec():
		return nil
	case isControlPlane:
		return reasons.Explain(configv1.UnsupportedOwnerReason,
			"%s is in the control plane, and a TrellisConfig bootstraps only workers. Use a TrellisControlPlane.", f.Owner)
	case f.ProviderMissing:
		return &reasons.Explanation{Reason: configv1.BootstrapProviderMissingReason, Message: bootstrap.ProviderMissingMessage, RecheckAfter: policy.RecheckPeriod}
	case f.KubeadmConfig != nil && !f.IsOurs(f.KubeadmConfig):
		return policy.Taken("KubeadmConfig", f.KubeadmConfig.Name)
	case f.NodeSecret != nil && !f.IsOurs(f.NodeSecret):
		return policy.Taken("Secret", f.NodeSecret.Name)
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

func (f *Facts) holdForSecrets() *reasons.Explanation {
	if problem := f.Certificates.Problem(); problem != nil {
		return &reasons.Explanation{Reason: problem.Reason, Message: problem.Message, RecheckAfter: time.Minute}
	}
	if missing := f.sources().Missing(); missing != "" {
		return &reasons.Explanation{Reason: cpv1.FileSecretMissingReason, Message: missing}
	}
	return nil
}

// holdForControlPlane delays the KubeadmConfig until it can be rendered, because the kubeadm bootstrap provider would not hear of the change.
func (f *Facts) holdForControlPlane() *reasons.Explanation {
	kind := f.Cluster.Spec.ControlPlaneRef.Kind
	versionIsComing := len(world.ControlPlaneVersions(f.Cluster)) == 0 && (kind == cpv1.TrellisControlPlaneKind || kind == "KubeadmControlPlane")
	if versionIsComing || !ptr.Deref(f.Cluster.Status.Initialization.InfrastructureProvisioned, false) ||
		!conditions.IsTrue(f.Cluster, clusterv1.ClusterControlPlaneInitializedCondition) {
		return reasons.Explain(configv1.WaitingForControlPlaneReason, "Waiting for the control plane of Cluster %s.", f.Cluster.Name)
	}
	return f.holdForSkew()
}

func (f *Facts) holdForSkew() *reasons.Explanation {
	versions := world.ControlPlaneVersions(f.Cluster)
	own, err := semver.ParseTolerant(f.Owner.Spec().Version)
	if err != nil || skipsSkewCheck(f.Config) || skipsSkewCheck(f.Owner.Object) || slices.ContainsFunc(f.Makers, skipsSkewCheck) {
		return nil //nolint:nilerr // What does not parse is not judged here.
	}
	for _, text := range versions {
		if theirs, err := semver.ParseTolerant(text); err == nil && (theirs.Major != own.Major || theirs.Minor != own.Minor) {
			return reasons.Explain(configv1.KubeadmVersionSkewReason,
				"%s has version %s and the control plane runs %s, but kubeadm joins only its own minor version. "+
					"Change the worker's version, or let the control plane's upgrade finish. To try anyway, annotate the MachineDeployment or MachinePool, or the TrellisConfigTemplate, with %s=%s.",
				f.Owner, f.Owner.Spec().Version, strings.Join(versions, " and "),
				clusterv1.MachineSetSkipPreflightChecksAnnotation, clusterv1.MachineSetPreflightCheckKubeadmVersionSkew)
		}
	}
	return nil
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
