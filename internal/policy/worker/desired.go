package worker

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// TouchedAnnotation holds the time at which Trellis last made the kubeadm bootstrap provider look at a KubeadmConfig.
const TouchedAnnotation = "trellis.cluster.x-k8s.io/touched"

const (
	minTouchInterval = 2 * time.Second
	maxTouchInterval = 5 * time.Minute
	// providerReconnect is how long after core the provider may take to reach a cluster again.
	providerReconnect = 35 * time.Second
)

// WantedKubeadmConfig returns the object as it should be, and when that changes by itself. The spec is left alone unless follow is set.
func (f *Facts) WantedKubeadmConfig(follow bool) (*bootstrapv1.KubeadmConfig, time.Duration) {
	name := names.WorkerConfig(f.Config.Name)
	from := f.KubeadmConfig
	if from == nil {
		from = &bootstrapv1.KubeadmConfig{ObjectMeta: metav1.ObjectMeta{Namespace: f.Config.Namespace, Name: name}}
	}
	wanted := f.WithMarks(from)
	f.claim(&wanted.ObjectMeta)
	wanted.OwnerReferences = util.EnsureOwnerRef(wanted.OwnerReferences, f.Owner.Reference())
	block := certificates.NoBlock
	if len(f.LeftBehind()) > 0 {
		block = certificates.SecretsBlock
	}
	certificates.SetMoveBlock(&wanted.ObjectMeta, block)
	if follow {
		wanted.Spec = bootstrap.WorkerConfig(&f.Config.Spec, f.Cluster, name)
	}
	if f.KubeadmConfig == nil {
		return wanted, minTouchInterval
	}
	// The provider keeps the token, the endpoint and the CA's hashes there.
	from.Spec.JoinConfiguration.Discovery.DeepCopyInto(&wanted.Spec.JoinConfiguration.Discovery)
	at, needed := f.nextTouch()
	switch {
	case !needed:
		return wanted, 0
	case at.After(f.Now):
		return wanted, at.Sub(f.Now)
	}
	metav1.SetMetaDataAnnotation(&wanted.ObjectMeta, TouchedAnnotation, f.Now.UTC().Format(time.RFC3339))
	return wanted, 0
}

// WithMarks returns a copy with the TrellisConfig's paused annotation and watch filter.
func (f *Facts) WithMarks(from *bootstrapv1.KubeadmConfig) *bootstrapv1.KubeadmConfig {
	out := from.DeepCopy()
	delete(out.Annotations, clusterv1.PausedAnnotation)
	if value, ok := f.Config.Annotations[clusterv1.PausedAnnotation]; ok {
		metav1.SetMetaDataAnnotation(&out.ObjectMeta, clusterv1.PausedAnnotation, value)
	}
	delete(out.Labels, clusterv1.WatchLabel)
	if value, ok := f.Config.Labels[clusterv1.WatchLabel]; ok {
		metav1.SetMetaDataLabel(&out.ObjectMeta, clusterv1.WatchLabel, value)
	}
	return out
}

// nextTouch stands in for the Cluster and Machine events that the provider maps only to configs that a Machine names.
// While it lags, each wait is as long as the lag so far, which backs off without any memory.
func (f *Facts) nextTouch() (time.Time, bool) {
	last := f.KubeadmConfig.CreationTimestamp.Time
	if at, err := time.Parse(time.RFC3339, f.KubeadmConfig.Annotations[TouchedAnnotation]); err == nil && at.After(last) && !at.After(f.Now) {
		last = at
	}
	if !f.IsRendered() || conditions.IsTrue(f.KubeadmConfig, clusterv1.PausedCondition) {
		since := f.KubeadmConfig.CreationTimestamp.Time
		if paused := conditions.Get(f.Config, clusterv1.PausedCondition); paused != nil && paused.Status == metav1.ConditionTrue {
			return f.Now, true
		} else if paused != nil && paused.LastTransitionTime.After(since) {
			since = paused.LastTransitionTime.Time
		}
		return last.Add(min(max(last.Sub(since), minTouchInterval), maxTouchInterval)), true
	}
	probe := conditions.Get(f.Cluster, clusterv1.ClusterRemoteConnectionProbeCondition)
	if !f.Owner.NeedsToken() || probe == nil || probe.Status != metav1.ConditionTrue || !f.KubeadmConfig.CreationTimestamp.Before(&probe.LastTransitionTime) {
		return time.Time{}, false
	}
	at := probe.LastTransitionTime.Add(providerReconnect)
	return at, last.Before(at)
}

// KeepNodeSecret returns the write that the Secret needs, if any. The data is left alone unless follow is set.
func (f *Facts) KeepNodeSecret(follow bool) []policy.Write {
	from := f.NodeSecret
	switch {
	case from == nil && follow && len(f.Certificates) > 0:
		from = &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: f.Config.Namespace, Name: names.NodeCertificates(names.WorkerConfig(f.Config.Name))},
			Type:       clusterv1.ClusterSecretType,
		}
	case from == nil || !f.IsOurs(from):
		return nil
	}
	isDue := follow && !f.Certificates.NodeDataIsCurrent(from.Data, f.Now)
	edit := policy.Change(from, func(wanted *corev1.Secret) {
		f.claim(&wanted.ObjectMeta)
		f.noteSuperseded(wanted, isDue)
	})
	edit.Intent = f.certificatesIntent()
	switch {
	case isDue:
		return []policy.Write{policy.StoreSecret{Edit: edit, Data: func() (certificates.SecretData, error) { return f.Certificates.NodeData(from.Data, f.Now) }}}
	case !equality.Semantic.DeepEqual(edit.Before, edit.After):
		return []policy.Write{edit}
	}
	return nil
}

// certificatesIntent changes when the node's Secret should, and holds nothing secret.
func (f *Facts) certificatesIntent() string {
	intent := fmt.Sprint(f.Config.Generation, f.stillHeld(f.NodeSecret))
	for _, it := range f.Certificates {
		intent += it.Material.Fingerprint()
	}
	return intent
}

func (f *Facts) claim(object *metav1.ObjectMeta) {
	metav1.SetMetaDataLabel(object, world.WorkerLabel, "")
	metav1.SetMetaDataLabel(object, clusterv1.ClusterNameLabel, f.Cluster.Name)
	object.OwnerReferences = util.EnsureOwnerRef(object.OwnerReferences,
		*metav1.NewControllerRef(f.Config, configv1.GroupVersion.WithKind(configv1.TrellisConfigKind)))
}
