package kit

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
)

// refusalTime is how long a conflict is taken to mean that a copy is old. Admission may give the same answer to one that is not.
const refusalTime = 10 * time.Second

// lastStatus is what became of the last writes of an object's status.
type lastStatus struct {
	// written is the resourceVersion that a write has made, and refused that of a copy whose write has met a conflict.
	written, refused string
	refusedAt        time.Time
}

// storeStatus fails as stale, and sends nothing, for a copy that is known to be old. An overloaded API server's watches
// lag, and a write that it must refuse, for each Machine in each pass, would keep it overloaded.
// A copy from before the last write is stale even if nothing differs: that write may need taking back, and the watches drop its event.
func (s *Sink) storeStatus(ctx context.Context, w policy.StoreStatus) error {
	remembered, _ := s.statuses.Get(w.Before.GetUID())
	last, _ := remembered.(lastStatus)
	read := w.Before.GetResourceVersion()
	if order, err := resourceversion.CompareResourceVersion(read, last.written); err == nil && order < 0 {
		return world.ErrStale
	}
	// The first test is far cheaper, and is the one that mostly decides.
	if reflect.DeepEqual(w.Before, w.After) || equality.Semantic.DeepEqual(w.Before, w.After) {
		return nil
	}
	if read == last.refused && s.Guard.now().Sub(last.refusedAt) < refusalTime {
		return world.ErrStale
	}
	after, _ := w.After.DeepCopyObject().(client.Object)
	if err := s.patch(ctx, s.Client, w.Before, after, true); err != nil {
		if apierrors.IsConflict(err) {
			s.statuses.Add(w.Before.GetUID(), lastStatus{written: last.written, refused: read, refusedAt: s.Guard.now()})
		}
		return fmt.Errorf("writing the status of %s: %w", after.GetName(), err)
	}
	s.statuses.Add(after.GetUID(), lastStatus{written: after.GetResourceVersion()})
	return nil
}
