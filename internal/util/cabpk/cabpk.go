// Package cabpk lets a controller start before the kubeadm bootstrap provider is installed.
package cabpk

import (
	"context"
	"fmt"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util/contract"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// RecheckAfter is how soon to look again for a provider that is missing.
const RecheckAfter = 10 * time.Second

// ConfigKind is the kind that the provider renders.
var ConfigKind = bootstrapv1.GroupVersion.WithKind("KubeadmConfig")

// CRDName is the name of that kind's CustomResourceDefinition.
var CRDName = contract.CalculateCRDName(ConfigKind.Group, ConfigKind.Kind)

// Watch watches KubeadmConfigs from the time that their kind exists.
type Watch struct {
	Controller controller.Controller
	Cache      cache.Cache
	// CRDs reads the metadata of CustomResourceDefinitions.
	CRDs    client.Reader
	Handler handler.EventHandler
	Filters []predicate.Predicate

	mu      sync.Mutex
	started bool
}

// Start starts the watch if it can, and reports whether the provider is installed.
func (w *Watch) Start(ctx context.Context) (bool, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.started {
		return true, nil
	}
	if installed, err := IsInstalled(ctx, w.CRDs); !installed {
		return false, err
	}
	if err := w.Controller.Watch(source.Kind[client.Object](w.Cache, &bootstrapv1.KubeadmConfig{}, w.Handler, w.Filters...)); err != nil {
		return false, fmt.Errorf("watching KubeadmConfigs: %w", err)
	}
	w.started = true
	return true, nil
}

// IsInstalled reports whether the provider's kind exists.
func IsInstalled(ctx context.Context, from client.Reader) (bool, error) {
	err := from.Get(ctx, client.ObjectKey{Name: CRDName}, CRDMetadata())
	return err == nil, client.IgnoreNotFound(err)
}

// CRDMetadata returns an object to read a CustomResourceDefinition's metadata into.
func CRDMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}}
}
