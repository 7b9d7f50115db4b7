package certlist

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	"github.com/capi-trellis/trellis/internal/util/names"
)

const moveLabel = "clusterctl.cluster.x-k8s.io/move"

// Movable names the sources that a move would leave behind. Trellis cannot label them, since it edits no Secret of a user's.
// others are more Secrets that the object needs, and may be nil.
func (r Resolved) Movable(others ...*corev1.Secret) metav1.Condition {
	var left []string
	for _, s := range others {
		if staysOnMove(s, "") {
			left = append(left, s.Name)
		}
	}
	for _, it := range r {
		if it.StaysOnMove && !slices.Contains(left, it.SecretName) {
			left = append(left, it.SecretName)
		}
	}
	if len(left) == 0 {
		return metav1.Condition{Type: configv1.MovableCondition, Status: metav1.ConditionTrue, Reason: configv1.MovableReason}
	}
	return metav1.Condition{Type: configv1.MovableCondition, Status: metav1.ConditionFalse, Reason: configv1.SecretsLeftBehindReason, Message: fmt.Sprintf(
		"clusterctl move would leave Secrets behind. Before a move, create them in the target cluster, or run: kubectl label secret %s %s=",
		strings.Join(left, " "), moveLabel)}
}

// staysOnMove follows clusterctl, which goes by labels, by owners, and by the names of a cluster's own Secrets.
func staysOnMove(s *corev1.Secret, cluster string) bool {
	if s == nil || metav1.HasLabel(s.ObjectMeta, moveLabel) || metav1.HasLabel(s.ObjectMeta, moveLabel+"-hierarchy") {
		return false
	}
	if len(s.OwnerReferences) == 0 {
		return !isBuiltInSecret(s.Name, cluster)
	}
	return !slices.ContainsFunc(s.OwnerReferences, func(ref metav1.OwnerReference) bool {
		return strings.Contains(ref.APIVersion, clusterv1.GroupVersion.Group+"/")
	})
}

func isBuiltInSecret(name, cluster string) bool {
	return slices.ContainsFunc(builtInNames, func(entry string) bool { return name == names.Certificate(cluster, entry) })
}
