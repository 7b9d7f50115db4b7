// Package secrets reads Secrets of any name without keeping every Secret's data in memory.
package secrets

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// Cache watches only the metadata of Secrets. It fetches one when asked, and
// keeps what it derived from it until the Secret changes or goes.
type Cache[T any] struct {
	metadata, live client.Reader
	derive         func(*corev1.Secret) T

	mu    sync.Mutex
	items map[client.ObjectKey]item[T]
	// absent holds the keys that Get has lately found no Secret for. Most clusters lack some that every pass asks for.
	absent *cache.Expiring
}

const absenceLife = time.Minute

type item[T any] struct {
	resourceVersion string
	value           T
}

// Metadata returns the object to watch for changes of Secrets.
func Metadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}}
}

// New returns a cache of derive's results.
func New[T any](ctx context.Context, mgr manager.Manager, derive func(*corev1.Secret) T) (*Cache[T], error) {
	c := &Cache[T]{metadata: mgr.GetCache(), live: mgr.GetAPIReader(), derive: derive, items: map[client.ObjectKey]item[T]{}, absent: cache.NewExpiring()}
	informer, err := mgr.GetCache().GetInformer(ctx, Metadata())
	if err == nil {
		_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{DeleteFunc: c.evict})
	}
	if err != nil {
		return nil, fmt.Errorf("watching Secrets: %w", err)
	}
	return c, nil
}

// Get returns the zero value for a Secret that does not exist. Callers must not change the result.
func (c *Cache[T]) Get(ctx context.Context, key client.ObjectKey) (value T, err error) {
	if metadata := Metadata(); c.metadata.Get(ctx, key, metadata) == nil {
		c.mu.Lock()
		known, ok := c.items[key]
		c.mu.Unlock()
		if ok && known.resourceVersion == metadata.ResourceVersion {
			return known.value, nil
		}
	} else if _, isAbsent := c.absent.Get(key); isAbsent {
		return value, nil
	}
	value, exists, err := c.fetch(ctx, key)
	if err == nil && !exists {
		c.absent.Set(key, true, absenceLife)
	}
	return value, err
}

// GetLive is Get, from the API server. It comes before each step that may create the Secret, so the next Get does not rely on the watch.
func (c *Cache[T]) GetLive(ctx context.Context, key client.ObjectKey) (T, error) {
	c.absent.Delete(key)
	value, _, err := c.fetch(ctx, key)
	return value, err
}

func (c *Cache[T]) fetch(ctx context.Context, key client.ObjectKey) (none T, exists bool, _ error) {
	secret := &corev1.Secret{}
	if err := c.live.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return none, false, nil
	} else if err != nil {
		return none, false, fmt.Errorf("reading Secret %s: %w", key.Name, err)
	}
	secret.ManagedFields = nil
	value := c.derive(secret)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.items[key] = item[T]{resourceVersion: secret.ResourceVersion, value: value}
	return value, true, nil
}

func (c *Cache[T]) evict(object any) {
	if name, err := toolscache.DeletionHandlingObjectToName(object); err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.items, name.AsNamespacedName())
	}
}

// Whole is the derive function of a cache of Secrets as they are.
func Whole(secret *corev1.Secret) *corev1.Secret { return secret }

// Getter is Get or GetLive of such a cache.
type Getter func(context.Context, client.ObjectKey) (*corev1.Secret, error)

// All returns those of the named Secrets that exist.
func (get Getter) All(ctx context.Context, namespace string, names []string) (map[string]*corev1.Secret, error) {
	out := map[string]*corev1.Secret{}
	for _, name := range names {
		secret, err := get(ctx, client.ObjectKey{Namespace: namespace, Name: name})
		if err != nil {
			return nil, err
		}
		if secret != nil {
			out[name] = secret
		}
	}
	return out, nil
}

// TrimMetadata is the cache's transform for Secrets. An annotation may hold a copy of the data.
func TrimMetadata(object any) (any, error) {
	if m, ok := object.(*metav1.PartialObjectMetadata); ok {
		m.ObjectMeta = metav1.ObjectMeta{Namespace: m.Namespace, Name: m.Name, ResourceVersion: m.ResourceVersion}
	}
	return object, nil
}
