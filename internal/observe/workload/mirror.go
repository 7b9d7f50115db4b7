package workload

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// selection is a few objects of one kind, picked by their labels or by a name.
type selection struct {
	resource, namespace, name string
	labels                    labels.Set
}

func (s selection) has(object client.Object) bool {
	return object.GetNamespace() == s.namespace && (s.name == "" || object.GetName() == s.name) &&
		s.labels.AsSelector().Matches(labels.Set(object.GetLabels()))
}

// source lists and watches a selection. Cluster API's in-memory API server refuses
// a field selector and filters no event, so it may yield other objects too.
type source struct {
	*toolscache.ListWatch
	noFields atomic.Bool
}

func newSource(api toolscache.Getter, of selection) *source {
	s := &source{}
	plain := toolscache.NewFilteredListWatchFromClient(api, of.resource, of.namespace, func(o *metav1.ListOptions) {
		o.LabelSelector = of.labels.String()
		if of.name != "" && !s.noFields.Load() {
			o.FieldSelector = fields.OneTermEqualSelector("metadata.name", of.name).String()
		}
	})
	s.ListWatch = &toolscache.ListWatch{
		WatchFuncWithContext: plain.WatchWithContext,
		ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) {
			s.noFields.Store(false)
			list, err := plain.ListWithContext(ctx, o)
			if of.name == "" || !apierrors.IsInternalError(err) {
				return list, err
			}
			s.noFields.Store(true)
			return plain.ListWithContext(ctx, o)
		},
	}
	return s
}

// IsWatchListSemanticsUnSupported has the reflector list first.
func (*source) IsWatchListSemanticsUnSupported() bool { return true }

// mirror is a reflector's store. An informer would add queues and goroutines for each cluster and kind.
type mirror[T client.Object] struct {
	of selection
	// trim returns what Trellis looks at, which hides heartbeats.
	trim    func(T) T
	changed func()
	listed  chan struct{}

	mu sync.Mutex
	// items is nil until listed is closed.
	items map[string]T
}

func startMirror[T client.Object](ctx context.Context, api toolscache.Getter, of selection, kind T, trim func(T) T, changed func()) *mirror[T] {
	m := &mirror[T]{of: of, trim: trim, changed: changed, listed: make(chan struct{})}
	go toolscache.NewReflectorWithOptions(newSource(api, of), kind, m, toolscache.ReflectorOptions{Name: of.resource}).RunWithContext(ctx)
	return m
}

// each waits for the first list. Callers must not change the objects. A nil mirror has none.
func (m *mirror[T]) each(ctx context.Context, use func(T)) error {
	if m == nil {
		return nil
	}
	select {
	case <-m.listed:
	case <-ctx.Done():
		return fmt.Errorf("waiting for a list of %s: %w", m.of.resource, ctx.Err())
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, item := range m.items {
		use(item)
	}
	return nil
}

func (m *mirror[T]) Add(object any) error { return m.Update(object) }

func (m *mirror[T]) Update(object any) error {
	return m.edit(func(items map[string]T) {
		m.drop(items, object)
		m.put(items, object)
	})
}

func (m *mirror[T]) Delete(object any) error {
	return m.edit(func(items map[string]T) { m.drop(items, object) })
}

func (m *mirror[T]) Replace(objects []any, _ string) error {
	return m.edit(func(items map[string]T) {
		clear(items)
		for _, object := range objects {
			m.put(items, object)
		}
	})
}

func (*mirror[T]) Resync() error { return nil }

func (m *mirror[T]) put(items map[string]T, object any) {
	if item, ok := object.(T); ok && m.of.has(item) {
		items[item.GetName()] = m.trim(item)
	}
}

func (m *mirror[T]) drop(items map[string]T, object any) {
	if gone, ok := object.(T); ok && gone.GetNamespace() == m.of.namespace {
		delete(items, gone.GetName())
	}
}

func (m *mirror[T]) edit(change func(map[string]T)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	before, after := m.items, map[string]T{}
	maps.Copy(after, before)
	change(after)
	m.items = after
	if before == nil {
		close(m.listed)
	}
	if before == nil || !equality.Semantic.DeepEqual(before, after) {
		m.changed()
	}
	return nil
}
