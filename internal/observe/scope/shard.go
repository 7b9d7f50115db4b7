package scope

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// Shard is the objects that a manager reconciles, by their watch-filter label. The zero value has all.
type Shard struct {
	// Name is the label's value. If it is empty, the shard has every object but those of Others.
	Name   string
	Others []string
	// IsInstalled means that the shards are Trellis's own, so every object has a manager whatever its label.
	IsInstalled bool
}

// IsPart reports whether some objects are left to other managers.
func (s Shard) IsPart() bool { return s.Name != "" || len(s.Others) > 0 }

// Has reports whether an object is the shard's.
func (s Shard) Has(object metav1.Object) bool {
	value := object.GetLabels()[clusterv1.WatchLabel]
	if s.Name != "" {
		return value == s.Name
	}
	return !slices.Contains(s.Others, value)
}

// Narrow adds to a selector that a label has the value of one of the shard's objects.
func (s Shard) Narrow(selector labels.Selector, label string) (labels.Selector, error) {
	if !s.IsPart() {
		return selector, nil
	}
	operator, values := selection.NotIn, s.Others
	if s.Name != "" {
		operator, values = selection.In, []string{s.Name}
	}
	requirement, err := labels.NewRequirement(label, operator, values)
	if err != nil {
		return nil, err
	}
	return selector.Add(*requirement), nil
}
