package hosted

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/controllers/hosted/plan"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/util/apply"
	"github.com/capi-trellis/trellis/internal/util/etcd"
)

const orderTimeout = 15 * time.Second

func (r *reconciler) act(ctx context.Context, f *facts, step plan.Step) (err error) {
	watcher, state := r.etcd.Get(client.ObjectKeyFromObject(f)), f.state()
	switch slot := step.Slot; step.Do {
	case plan.None, plan.Wait:
	case plan.Resize:
		err = r.keepSet(ctx, f, step.Size)
	case plan.Found:
		// A token of its own gives it a cluster ID that no other etcd has had.
		order := launcher.Order{Members: f.membersWith(state, slot), Token: rand.Text()}
		if state.Restore {
			return r.restore(ctx, f, order)
		}
		err = r.start(ctx, f, slot, order)
	case plan.Join:
		if err = watcher.AddLearner(ctx, f.PeerURL(slot)); err == nil {
			err = r.start(ctx, f, slot, launcher.Order{Members: f.membersWith(state, slot)})
		}
	case plan.Promote:
		err = watcher.Promote(ctx, state.Slots[slot].Member)
	case plan.MoveLeader:
		err = watcher.MoveLeader(ctx, state.Slots[slot].Member)
	case plan.Retire:
		volume := f.slots[slot].volume
		err = apply.Edit(ctx, r.client, volume, func() { metav1.SetMetaDataAnnotation(&volume.ObjectMeta, retiredAnnotation, "") })
	case plan.Remove:
		err = watcher.RemoveMember(ctx, state.Slots[slot].Member)
	case plan.DeletePod:
		err = r.delete(ctx, f.slots[slot].pod)
	case plan.DeleteVolume:
		err = r.delete(ctx, f.slots[slot].volume)
	}
	if etcd.IsEarly(err) {
		return nil
	}
	return err
}

// membersWith returns etcd's --initial-cluster for a slot that is to start.
func (f *facts) membersWith(s plan.State, starting int) string {
	var members []string
	for _, slot := range s.Slots {
		if slot.Member != 0 || slot.Index == starting {
			members = append(members, slot.Name+"="+f.PeerURL(slot.Index))
		}
	}
	return strings.Join(members, ",")
}

func (r *reconciler) start(ctx context.Context, f *facts, slot int, order launcher.Order) error {
	ctx, cancel := context.WithTimeout(ctx, orderTimeout)
	defer cancel()
	return r.launcher(f, slot).Start(ctx, order, nil)
}

func (r *reconciler) delete(ctx context.Context, object client.Object) error {
	if err := r.client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %s: %w", object.GetName(), err)
	}
	return nil
}
