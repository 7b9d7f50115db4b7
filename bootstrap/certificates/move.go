package certificates

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/names"
)

const moveLabel = "clusterctl.cluster.x-k8s.io/move"

// BlockMoveAnnotation makes clusterctl move wait.
const BlockMoveAnnotation = "clusterctl.cluster.x-k8s.io/block-move"

// MoveBlock is a value of that annotation which Trellis sets, and so may remove.
type MoveBlock string

// The causes of a block.
const (
	NoBlock       MoveBlock = ""
	EndpointBlock MoveBlock = "trellis"
	SecretsBlock  MoveBlock = "trellis-secrets"
	RotationBlock MoveBlock = "trellis-rotation"
)

// SetMoveBlock adds, changes or removes the annotation, and leaves another's alone.
func SetMoveBlock(on *metav1.ObjectMeta, block MoveBlock) {
	value, has := on.Annotations[BlockMoveAnnotation]
	switch {
	case has && !slices.Contains([]MoveBlock{EndpointBlock, SecretsBlock, RotationBlock}, MoveBlock(value)):
	case block == NoBlock:
		delete(on.Annotations, BlockMoveAnnotation)
	default:
		metav1.SetMetaDataAnnotation(on, BlockMoveAnnotation, string(block))
	}
}

// LeftBehind names the Secrets that a move would not take along. Trellis cannot label them, since it edits no Secret of a user's.
// Any of them may be nil.
func LeftBehind(cluster string, secrets []*corev1.Secret) (left []string) {
	for _, s := range secrets {
		if staysOnMove(s, cluster) {
			left = append(left, s.Name)
		}
	}
	slices.Sort(left)
	return slices.Compact(left)
}

// Movable returns the condition for what LeftBehind has found.
func Movable(left []string) metav1.Condition {
	if len(left) == 0 {
		return metav1.Condition{Type: configv1.MovableCondition, Status: metav1.ConditionTrue, Reason: configv1.MovableReason}
	}
	return metav1.Condition{Type: configv1.MovableCondition, Status: metav1.ConditionFalse, Reason: configv1.SecretsLeftBehindReason, Message: fmt.Sprintf(
		"clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret %s %s=\n"+
			"If the target cluster has one of them already, annotate that with %s instead. Then unpause the Cluster if it is paused, and start the move again.",
		strings.Join(left, " "), moveLabel, cpv1.AllowMoveAnnotation)}
}

// staysOnMove follows clusterctl, which goes by labels, by owners, and by the names of a cluster's own Secrets.
func staysOnMove(s *corev1.Secret, cluster string) bool {
	if s == nil || metav1.HasLabel(s.ObjectMeta, moveLabel) || metav1.HasLabel(s.ObjectMeta, moveLabel+"-hierarchy") {
		return false
	}
	if metav1.HasAnnotation(s.ObjectMeta, cpv1.AllowMoveAnnotation) || s.Annotations[SourceAnnotation] != "" {
		return false
	}
	if len(s.OwnerReferences) == 0 {
		return !isBuiltInSecret(s.Name, cluster) && s.Name != names.Kubeconfig(cluster)
	}
	return !slices.ContainsFunc(s.OwnerReferences, func(ref metav1.OwnerReference) bool {
		return strings.Contains(ref.APIVersion, clusterv1.GroupVersion.Group+"/")
	})
}

func isBuiltInSecret(name, cluster string) bool {
	return slices.ContainsFunc(builtInNames, func(entry string) bool { return name == names.Certificate(cluster, entry) })
}
