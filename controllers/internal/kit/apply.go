package kit

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/owned"
)

// maxRemembered is well above the objects that one controller writes.
const maxRemembered = 1 << 16

// application is one object to keep as wanted, by server-side apply.
type application struct {
	manager string
	// intent holds the fields that manager sets. With a UID, a deleted object is not created again.
	intent *unstructured.Unstructured
	// seen is the object as a cache had it, or nil.
	seen client.Object
	// label is that of policy.Apply.
	label      string
	inWorkload bool
	// isShared means that other controllers often change the rest of the object, and that the intent names no part of an atomic map.
	isShared bool
}

// verdict says that applying an intent would not change one version of an object.
type verdict struct {
	intent, version string
	// share is the hash of what that version has in the intent's fields.
	share string
	// stripped names the fields of the intent that the object lacks all the same, because admission removes them.
	stripped []string
}

func (s *Sink) applyOwned(ctx context.Context, w policy.Apply) error {
	intent, err := objects.Unstructured(w.Configuration)
	if err != nil {
		return err
	}
	a := application{manager: owned.Manager, intent: intent, label: w.Label, inWorkload: w.InWorkload}
	switch {
	case w.Seen == nil:
		// A kind that the scheme lacks has no cache.
		empty, _ := s.Client.Scheme().New(intent.GroupVersionKind())
		if cached, ok := empty.(client.Object); ok && s.cached.Get(ctx, client.ObjectKeyFromObject(intent), cached, client.UnsafeDisableDeepCopy) == nil {
			a.seen = cached
		}
	case !reflect.ValueOf(w.Seen).IsNil():
		a.seen = w.Seen
	}
	return s.apply(ctx, a)
}

func (s *Sink) applyToMachine(ctx context.Context, w policy.ApplyToMachine) error {
	intent, err := objects.Unstructured(w.Wanted)
	if err != nil {
		return err
	}
	return s.apply(ctx, application{manager: w.Manager, intent: intent, seen: w.Seen, isShared: true})
}

// apply sends nothing while the intent and the object are those of the last verdict. Otherwise a dry run says whether to write.
func (s *Sink) apply(ctx context.Context, a application) (err error) {
	key, intent := Key{Owner: s.Owner().GetUID(), Object: s.nameOf(a.intent, a.inWorkload)}, world.Hash(a.intent.Object)
	remembered, _ := s.verdicts.Get(key)
	last, _ := remembered.(verdict)
	switch {
	case last.intent != intent:
	case len(last.stripped) > 0:
		if err := s.Guard.allow(key, intent, last.stripped); err != nil {
			return err
		}
	case a.seen != nil && last.version == versionOf(a.seen):
		return s.Guard.Held(key, intent)
	case a.isShared && last.share == a.shareOf(a.seen):
		last.version = versionOf(a.seen)
		s.verdicts.Add(key, last)
		return s.Guard.Held(key, intent)
	}
	to, err := s.clientFor(ctx, a.inWorkload)
	if err != nil {
		return err
	}
	live, fields, err := s.compare(ctx, to, a)
	switch {
	case err != nil:
		return fmt.Errorf("applying %s: %w", key.Object, err)
	case live == nil && a.intent.GetUID() != "":
		return nil
	case live != nil && a.label != "" && !owned.Is(live, s.Owner(), a.label, a.intent.GetLabels()[a.label]):
		return policy.Taken(live.GetKind(), live.GetName())
	case live != nil && len(fields) > 0 && a.seen != nil && versionOf(a.seen) != versionOf(live):
		// The intent may rest on the stale copy.
		return world.ErrStale
	case len(fields) > 0:
		if err := s.Guard.allow(key, intent, fields); err != nil && live == nil {
			return errors.Join(err, policy.ErrMissing)
		} else if err != nil {
			return err
		}
		// A write whose answer is lost may have been made.
		s.verdicts.Remove(key)
		if live, err = a.send(ctx, to); err != nil {
			return fmt.Errorf("applying %s: %w", key.Object, err)
		}
		s.Guard.record(key, intent, fields, 1)
	}
	stripped := missing("", a.intent.Object, live.Object)
	s.verdicts.Add(key, verdict{intent: intent, version: versionOf(live), share: a.shareOf(live), stripped: stripped})
	if len(stripped) > 0 {
		// Admission changed this very request, so repeating it at once is of no use.
		s.Guard.record(key, intent, stripped, freeWrites)
		return s.Guard.allow(key, intent, stripped)
	}
	return s.Guard.Held(key, intent)
}

// compare returns the live object, which is nil if there is none, and the fields that applying would change.
func (s *Sink) compare(ctx context.Context, to client.Client, a application) (live *unstructured.Unstructured, fields []string, err error) {
	live, from := &unstructured.Unstructured{}, s.live
	if a.inWorkload {
		from = to
	}
	live.SetGroupVersionKind(a.intent.GroupVersionKind())
	if found, err := objects.Find(ctx, client.ObjectKeyFromObject(a.intent), live, from); !found {
		return nil, []string{"the whole object"}, err
	}
	if a.label != "" && !owned.Is(live, s.Owner(), a.label, a.intent.GetLabels()[a.label]) {
		return live, nil, nil
	}
	tried, err := a.send(ctx, to, client.DryRunAll)
	switch {
	case err != nil:
		return nil, nil, err
	case tried.GetResourceVersion() != live.GetResourceVersion():
		// Another write came between the two requests.
		return nil, nil, world.ErrStale
	}
	return live, differences(live, tried, a.manager), nil
}

func (a application) send(ctx context.Context, to client.Client, options ...client.ApplyOption) (*unstructured.Unstructured, error) {
	result := a.intent.DeepCopy()
	return result, to.Apply(ctx, client.ApplyConfigurationFromUnstructured(result), append(options, client.FieldOwner(a.manager), client.ForceOwnership)...)
}

// versionOf changes with all of an object but its status, if its kind has a generation, and else with all of it.
func versionOf(object client.Object) string {
	if object.GetGeneration() == 0 {
		return string(object.GetUID()) + object.GetResourceVersion()
	}
	return world.Hash(metav1.ObjectMeta{
		UID: object.GetUID(), Generation: object.GetGeneration(), Labels: object.GetLabels(), Annotations: object.GetAnnotations(), OwnerReferences: object.GetOwnerReferences(),
	})
}

// shareOf hashes what a shared object has in the intent's fields. It is empty for any other.
func (a application) shareOf(object client.Object) string {
	if !a.isShared {
		return ""
	}
	content, _ := objects.Unstructured(object) // It has come from JSON.
	share := tree{}
	for _, name := range []string{"metadata", "spec"} {
		if fields, isSet := a.intent.Object[name]; isSet {
			share[name] = within(fields, content.Object[name])
		}
	}
	return world.Hash(share)
}
