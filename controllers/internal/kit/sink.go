package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/events"
	"k8s.io/utils/lru"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// maxEventNote is the API server's limit.
const maxEventNote = 1024

// Writer is what the passes of one controller share.
type Writer struct {
	Client client.Client
	Guard  Guard

	cached, live client.Reader
	events       events.EventRecorder
	// verdicts remembers, for each object that is applied, the last version and intent that a dry run has judged.
	verdicts *lru.Cache
	// statuses holds the lastStatus of each UID.
	statuses *lru.Cache
}

func newWriter(mgr manager.Manager, name string) *Writer {
	return &Writer{
		Client: mgr.GetClient(), cached: mgr.GetCache(), live: mgr.GetAPIReader(), events: mgr.GetEventRecorder(name),
		Guard: Guard{now: time.Now, history: lru.New(maxRemembered)}, verdicts: lru.New(maxRemembered), statuses: lru.New(maxRemembered),
	}
}

// Announce logs a message, and emits it as an event.
func (w *Writer) Announce(ctx context.Context, about runtime.Object, event policy.Announce) {
	ctrl.LoggerFrom(ctx).Info(event.Message, "reason", event.Reason)
	eventType := corev1.EventTypeNormal
	if event.IsWarning {
		eventType = corev1.EventTypeWarning
	}
	// The action differs with the message, or the recorder would fold these into one series.
	w.events.Eventf(about, nil, eventType, event.Reason, event.Reason+"/"+world.Hash(event.Message), "%s", condition.Shorten(event.Message, maxEventNote))
}

// Sink makes the writes of one pass that are about Kubernetes objects.
type Sink struct {
	*Writer
	// Owner returns the object of the pass.
	Owner func() client.Object
	// Workload is nil for a pass that has no workload cluster.
	Workload func(context.Context) (client.Client, error)

	// newer maps each resourceVersion that this pass has replaced to the next one, so that it does not lose a race to itself.
	newer map[version]string
	// created holds the UIDs of what this pass has created, by kind and name.
	created map[string]types.UID
}

type version struct {
	uid             types.UID
	resourceVersion string
}

// Write reports a lost race as world.ErrStale.
func (s *Sink) Write(ctx context.Context, write policy.Write) error {
	if s.newer == nil {
		s.newer, s.created = map[version]string{}, map[string]types.UID{}
	}
	err := s.write(ctx, write)
	if objects.IsConflict(err) || errors.Is(err, world.ErrStale) {
		ctrl.LoggerFrom(ctx).V(2).Info("A write has lost a race", "write", fmt.Sprintf("%T", write), "cause", err.Error())
		return world.ErrStale
	}
	return err
}

func (s *Sink) write(ctx context.Context, write policy.Write) error {
	switch w := write.(type) {
	case policy.Apply:
		return s.applyOwned(ctx, w)
	case policy.ApplyToMachine:
		return s.applyToMachine(ctx, w)
	case policy.Create:
		return s.create(ctx, w)
	case policy.Edit:
		return s.edit(ctx, w, nil)
	case policy.StoreSecret:
		return s.edit(ctx, w.Edit, w.Data)
	case policy.StoreStatus:
		return s.storeStatus(ctx, w)
	case policy.Delete:
		return s.delete(ctx, w)
	case policy.Announce:
		s.Announce(ctx, s.Owner(), w)
		return nil
	case policy.Fail:
		return w.Err
	default:
		return fmt.Errorf("this controller makes no write of the type %T", write)
	}
}

func (s *Sink) delete(ctx context.Context, w policy.Delete) error {
	from, err := s.clientFor(ctx, w.InWorkload)
	if err != nil {
		return err
	}
	options := []client.DeleteOption{client.Preconditions{UID: new(w.Object.GetUID())}}
	if w.InWorkload {
		options = append(options, client.GracePeriodSeconds(0))
	} else if w.Quickly {
		options = append(options, client.GracePeriodSeconds(1))
	}
	if err := from.Delete(ctx, w.Object, options...); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %s: %w", s.nameOf(w.Object, w.InWorkload), err)
	}
	return nil
}

// nameOf returns an object's kind and name, for messages.
func (s *Sink) nameOf(object client.Object, inWorkload bool) string {
	kind, _ := s.Client.GroupVersionKindFor(object)
	if inWorkload {
		return kind.Kind + " " + strings.TrimPrefix(object.GetNamespace()+"/", "/") + object.GetName() + " in the workload cluster"
	}
	return kind.Kind + " " + object.GetName()
}

func (s *Sink) clientFor(ctx context.Context, inWorkload bool) (client.Client, error) {
	if inWorkload {
		return s.Workload(ctx)
	}
	return s.Client, nil
}

// fillOwners completes the references to what this pass has created.
func (s *Sink) fillOwners(object client.Object) {
	owners := object.GetOwnerReferences()
	for i, ref := range owners {
		owners[i].UID = cmp.Or(ref.UID, s.created[ref.Kind+" "+ref.Name])
	}
	object.SetOwnerReferences(owners)
}

// ChangeMembers makes a write that is about the members of a watched etcd. It reports whether the write was one.
func ChangeMembers(ctx context.Context, watcher *etcd.Watcher, write policy.Write) (handled bool, err error) {
	switch w := write.(type) {
	case policy.AddLearner:
		err = watcher.AddLearner(ctx, w.PeerURL)
	case policy.Promote:
		err = watcher.Promote(ctx, w.Member)
	case policy.MoveLeader:
		err = watcher.MoveLeader(ctx, w.To)
	case policy.RemoveMember:
		err = watcher.RemoveMember(ctx, w.Member)
	default:
		return false, nil
	}
	return true, err
}

// WatchEtcd makes that write. reach adds the way to the target.
func WatchEtcd(monitor *etcd.Monitor, key client.ObjectKey, w policy.WatchEtcd, reach func(probe.Target) etcd.Target) {
	if w.Target == nil {
		monitor.Forget(key)
		return
	}
	monitor.Watch(key, reach(*w.Target)).SetEager(w.Eager)
}
