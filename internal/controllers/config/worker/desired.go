package worker

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/bootstrap"
	"github.com/capi-trellis/trellis/internal/bootstrap/certlist"
	"github.com/capi-trellis/trellis/internal/util/names"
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
	wanted.OwnerReferences = util.EnsureOwnerRef(wanted.OwnerReferences, f.Owner.reference())
	block := certlist.NoBlock
	if len(f.LeftBehind()) > 0 {
		block = certlist.SecretsBlock
	}
	certlist.SetMoveBlock(&wanted.ObjectMeta, block)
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
	if !f.isRendered() || conditions.IsTrue(f.KubeadmConfig, clusterv1.PausedCondition) {
		since := f.KubeadmConfig.CreationTimestamp.Time
		if paused := conditions.Get(f.Config, clusterv1.PausedCondition); paused != nil && paused.Status == metav1.ConditionTrue {
			return f.Now, true
		} else if paused != nil && paused.LastTransitionTime.After(since) {
			since = paused.LastTransitionTime.Time
		}
		return last.Add(min(max(last.Sub(since), minTouchInterval), maxTouchInterval)), true
	}
	probe := conditions.Get(f.Cluster, clusterv1.ClusterRemoteConnectionProbeCondition)
	if !f.Owner.needsToken() || probe == nil || probe.Status != metav1.ConditionTrue || !f.KubeadmConfig.CreationTimestamp.Before(&probe.LastTransitionTime) {
		return time.Time{}, false
	}
	at := probe.LastTransitionTime.Add(providerReconnect)
	return at, last.Before(at)
}

// WantedNodeSecret returns the Secret as it should be, and the fields in which it is not. The data is left alone unless follow is set.
func (f *Facts) WantedNodeSecret(follow bool) (*corev1.Secret, []string, error) {
	from := f.NodeSecret
	switch {
	case from == nil && follow && len(f.Certificates) > 0:
		from = &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: f.Config.Namespace, Name: names.NodeCertificates(names.WorkerConfig(f.Config.Name))},
			Type:       clusterv1.ClusterSecretType,
		}
	case from == nil || !f.IsOurs(from):
		return nil, nil, nil
	}
	wanted := from.DeepCopy()
	f.claim(&wanted.ObjectMeta)
	if follow {
		var err error
		if wanted.Data, err = f.Certificates.NodeData(from.Data, f.Now); err != nil {
			return nil, nil, err
		}
	}
	f.noteSuperseded(from, wanted)
	fields := metadataDifferences(from.ObjectMeta, wanted.ObjectMeta)
	if !maps.EqualFunc(from.Data, wanted.Data, slices.Equal) {
		fields = append(fields, "data")
	}
	return wanted, fields, nil
}

// CertificatesIntent changes when the node's Secret should, and holds nothing secret.
func (f *Facts) CertificatesIntent() string {
	intent := fmt.Sprint(f.Config.Generation, f.stillHeld(f.NodeSecret))
	for _, it := range f.Certificates {
		intent += it.Material.Fingerprint()
	}
	return intent
}

// Differences names the parts in which two KubeadmConfigs differ.
func Differences(have, want *bootstrapv1.KubeadmConfig) []string {
	fields := metadataDifferences(have.ObjectMeta, want.ObjectMeta)
	if !equality.Semantic.DeepEqual(have.Spec, want.Spec) {
		fields = append(fields, "spec")
	}
	return fields
}

func metadataDifferences(have, want metav1.ObjectMeta) []string {
	if equality.Semantic.DeepEqual(have, want) {
		return nil
	}
	return []string{"metadata"}
}

func (f *Facts) claim(object *metav1.ObjectMeta) {
	metav1.SetMetaDataLabel(object, ManagedLabel, "")
	metav1.SetMetaDataLabel(object, clusterv1.ClusterNameLabel, f.Cluster.Name)
	object.OwnerReferences = util.EnsureOwnerRef(object.OwnerReferences,
		*metav1.NewControllerRef(f.Config, configv1.GroupVersion.WithKind(configv1.TrellisConfigKind)))
}
