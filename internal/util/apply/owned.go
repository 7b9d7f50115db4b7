package apply

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/util/owned"
)

// TakenError means that a name of ours belongs to another's object.
type TakenError struct{ Kind, Name string }

func (e *TakenError) Error() string {
	return fmt.Sprintf("%s %s exists and is not this object's. Delete or rename it, and Trellis creates its own.", e.Kind, e.Name)
}

// Owned applies objects on behalf of one owner, and leaves others' objects of the same name alone.
type Owned struct {
	*Applier
	Cache client.Reader
	Owner metav1.Object
	// Label tells the owner's objects apart when they have lost their owner references.
	Label string
}

// Keep applies an apply configuration. It reads the cached object into cached, which stays empty if there is none.
func Keep[T any](ctx context.Context, o Owned, wanted *T, cached client.Object) error {
	intent, err := Intent(wanted)
	if err != nil {
		return err
	}
	if found, err := Find(ctx, client.ObjectKeyFromObject(intent), cached, o.Cache); err != nil {
		return err
	} else if !found {
		cached = nil
	}
	return o.KeepIntent(ctx, intent, cached)
}

// KeepIntent is Keep for an object that the caller has looked up. cached may be nil.
func (o Owned) KeepIntent(ctx context.Context, intent *unstructured.Unstructured, cached client.Object) error {
	return o.Apply(ctx, Request{
		Owner: o.Owner.GetUID(), Manager: owned.Manager, Intent: intent, Cached: cached,
		Check: func(live client.Object) error {
			if owned.Is(live, o.Owner, o.Label, intent.GetLabels()[o.Label]) {
				return nil
			}
			return &TakenError{Kind: intent.GetKind(), Name: intent.GetName()}
		},
	})
}
