package policy

import (
	"slices"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy/condition"
)

// Subject is an object that a controller reports on.
type Subject interface {
	Resource
	conditions.Setter
}

// AddFinalizer is the decision about an object that lacks its finalizer. One that is being deleted is left alone.
func AddFinalizer[T Resource](object T, finalizer string) Decision {
	if !object.GetDeletionTimestamp().IsZero() {
		return Decision{}
	}
	return Decision{Objects: []Object{Keep(Change(object, func(object T) { object.SetFinalizers(append(object.GetFinalizers(), finalizer)) }))}}
}

// RemoveFinalizer lets a deleted object go.
func RemoveFinalizer[T Resource](object T, finalizer string) Step {
	return Do("Removing the finalizer", Change(object, func(object T) {
		object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), func(f string) bool { return f == finalizer }))
	}))
}

// Paused is the decision about a paused gateway or hosted etcd.
func Paused[T Subject](object T, message string) Decision {
	return marking(object, func(after T) {
		condition.MarkUnknown(after, clusterv1.PausedReason, message, clusterv1.AvailableCondition, cpv1.SettledCondition)
	})
}

// Failed is the decision about a gateway or hosted etcd that could not be observed.
func Failed[T Subject](object T, err error) Decision {
	d := marking(object, func(after T) {
		condition.MarkUnknown(after, clusterv1.InspectionFailedReason, err.Error(), cpv1.SettledCondition)
	})
	d.Err = err
	return d
}

func marking[T Subject](object T, mark func(T)) Decision {
	edit := Change(object, func(after T) {
		condition.MarkPaused(after, nil)
		mark(after)
	})
	return Decision{Status: func(*Outcome) []Object { return []Object{Keep(StoreStatus{Before: edit.Before, After: edit.After})} }}
}
