// Package condition sets conditions.
package condition

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/reasons"
)

// maxMessage leaves room for core, which quotes several messages in one of the Cluster's.
const maxMessage = 4096

// Object is an object with conditions.
type Object interface {
	metav1.Object
	conditions.Setter
}

// Set stores a condition with a bounded message.
func Set(on conditions.Setter, c metav1.Condition) {
	c.Message = Shorten(c.Message, maxMessage)
	conditions.Set(on, c)
}

// Mark sets a condition that is true or false.
func Mark(on conditions.Setter, conditionType string, status bool, reason, message string) {
	Set(on, metav1.Condition{Type: conditionType, Status: conditions.BoolToStatus(status), Reason: reason, Message: message})
}

// MarkUnknown takes back those of the conditions that the object has.
func MarkUnknown(on conditions.Setter, reason, message string, conditionTypes ...string) {
	for _, conditionType := range conditionTypes {
		if conditions.Has(on, conditionType) {
			Set(on, metav1.Condition{Type: conditionType, Status: metav1.ConditionUnknown, Reason: reason, Message: message})
		}
	}
}

// MarkPaused sets the Paused condition and returns it. cluster may be nil.
func MarkPaused(on Object, cluster *clusterv1.Cluster) bool {
	switch {
	case cluster != nil && ptr.Deref(cluster.Spec.Paused, false):
		Mark(on, clusterv1.PausedCondition, true, clusterv1.PausedReason, "The Cluster's spec.paused is true")
	case annotations.HasPaused(on):
		Mark(on, clusterv1.PausedCondition, true, clusterv1.PausedReason, "The annotation "+clusterv1.PausedAnnotation+" is set")
	default:
		Mark(on, clusterv1.PausedCondition, false, clusterv1.NotPausedReason, "")
	}
	return conditions.IsTrue(on, clusterv1.PausedCondition)
}

// Shorten cuts text to at most limit bytes.
func Shorten(text string, limit int) string {
	const ellipsis = "..."
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}

// IsPaused reports what MarkPaused would. cluster may be nil.
func IsPaused(object metav1.Object, cluster *clusterv1.Cluster) bool {
	return cluster != nil && ptr.Deref(cluster.Spec.Paused, false) || annotations.HasPaused(object)
}

// MarkSettled sets the Settled condition, which is true if problem is nil.
func MarkSettled(on conditions.Setter, problem *reasons.Explanation) {
	why := ptr.Deref(problem, reasons.Explanation{Reason: cpv1.SettledReason})
	Mark(on, cpv1.SettledCondition, problem == nil, why.Reason, why.Message)
}
