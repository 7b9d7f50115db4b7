// Package worker is the whole policy of a TrellisConfig. Each gets a KubeadmConfig, which the kubeadm bootstrap provider renders.
package worker

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/world"
)

// Decide returns all that is to be done about a TrellisConfig now.
func Decide(w world.Worker) policy.Decision {
	switch {
	case w.Err != nil:
		return policy.Decision{Err: w.Err}
	case w.Config == nil:
		return policy.Decision{Step: removeAbandoned(w)}
	case w.Cluster == nil || !w.Config.DeletionTimestamp.IsZero():
		return policy.Decision{}
	}
	f := factsOf(w)
	if condition.IsPaused(w.Config, w.Cluster) {
		return f.paused()
	}
	hold, blocked := f.Hold(), f.ReplacementHold()
	var d policy.Decision
	if f.WantsKubeadmConfig(hold) {
		d = f.keepConfig(hold == nil && f.FollowsSpec())
	}
	if hold != nil {
		d.Recheck = hold.RecheckAfter
	}
	d.Objects = append(d.Objects, f.guardOwner(blocked != nil))
	d.Status = f.status(func(config *configv1.TrellisConfig, out *policy.Outcome) {
		f.report(config, hold, blocked, out.Problem(""))
	})
	return d
}

// paused passes a config's own pause on to its KubeadmConfig.
func (f *Facts) paused() (d policy.Decision) {
	if annotations.HasPaused(f.Config) && f.KubeadmConfig != nil && f.IsOurs(f.KubeadmConfig) {
		d.Objects = append(d.Objects, policy.Keep(f.editConfig(f.WithMarks(f.KubeadmConfig))...))
	}
	d.Status = f.status(func(config *configv1.TrellisConfig, _ *policy.Outcome) {
		condition.MarkUnknown(config, clusterv1.PausedReason, "Trellis is paused, and does not watch the certificates.",
			configv1.CertificatesAvailableCondition, cpv1.CertificatesExpiringCondition)
	})
	return d
}

func (f *Facts) status(mark func(*configv1.TrellisConfig, *policy.Outcome)) func(*policy.Outcome) []policy.Object {
	return func(out *policy.Outcome) []policy.Object {
		after := f.Config.DeepCopy()
		condition.MarkPaused(after, f.Cluster)
		mark(after, out)
		return []policy.Object{policy.Keep(policy.SetMetrics{Object: after, Cluster: f.Cluster.Name}, policy.StoreStatus{Before: f.Config, After: after})}
	}
}

// keepConfig writes the Secret before the KubeadmConfig that refers to it. Without follow, only their metadata changes.
func (f *Facts) keepConfig(follow bool) policy.Decision {
	wanted, recheck := f.WantedKubeadmConfig(follow)
	secret, config := f.KeepNodeSecret(follow), f.editConfig(wanted)
	if follow && len(config) == 0 && f.HasStaleData() {
		config = append(config, f.renderAgain())
	}
	return policy.Decision{Objects: []policy.Object{policy.Keep(append(secret, config...)...)}, Recheck: recheck}
}

// editConfig is a merge patch, so that the token which the kubeadm bootstrap provider keeps in the spec stays.
func (f *Facts) editConfig(wanted *bootstrapv1.KubeadmConfig) []policy.Write {
	if equality.Semantic.DeepEqual(f.KubeadmConfig, wanted) {
		return nil
	}
	return []policy.Write{policy.Edit{Before: cmp.Or(f.KubeadmConfig, &bootstrapv1.KubeadmConfig{}), After: wanted}}
}

// renderAgain clears the status, as a move does. The provider would otherwise wait for the token's
// rotation, which never comes with file discovery, or while an instance fails to join.
func (f *Facts) renderAgain() policy.Edit {
	edit := policy.Change(f.KubeadmConfig, func(config *bootstrapv1.KubeadmConfig) { config.Status.Initialization.DataSecretCreated = new(false) })
	var versions []string
	for _, secret := range append(slices.Collect(maps.Values(f.Secrets)), cmp.Or(f.NodeSecret, &corev1.Secret{})) {
		versions = append(versions, secret.ResourceVersion)
	}
	slices.Sort(versions)
	edit.OfStatus, edit.Intent = true, strings.Join(versions, " ")
	return edit
}
