// Package feed brings a gateway its route table.
package feed

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

// fallbackAfter is how long the API server gets to answer before the mounted copy is used.
const fallbackAfter = 3 * time.Second

// Feed follows one ConfigMap.
type Feed struct {
	API             *rest.Config
	Namespace, Name string
	// Mount is where the kubelet keeps a copy, which may be a minute old. It lets
	// a gateway restart while the management cluster's API server is down.
	Mount string
	Log   *slog.Logger
}

// Run calls set with each version until ctx ends. A deleted ConfigMap leaves the last one in use.
func (f Feed) Run(ctx context.Context, set func(routes.Table)) error {
	client, err := coreClient(f.API)
	if err != nil {
		return fmt.Errorf("making a client for the route table: %w", err)
	}
	var (
		mu    sync.Mutex
		heard bool
	)
	changed := func(object any) {
		if table, ok := object.(*corev1.ConfigMap); ok {
			mu.Lock()
			defer mu.Unlock()
			heard = true
			set(table.Data)
		}
	}
	defer time.AfterFunc(fallbackAfter, func() {
		mu.Lock()
		defer mu.Unlock()
		if !heard {
			f.fallBack(set)
		}
	}).Stop()
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(client, "configmaps", f.Namespace, fields.OneTermEqualSelector("metadata.name", f.Name)),
		ObjectType:    &corev1.ConfigMap{},
		Handler:       cache.ResourceEventHandlerFuncs{AddFunc: changed, UpdateFunc: func(_, object any) { changed(object) }},
	})
	informer.RunWithContext(ctx)
	return nil
}

// coreClient does without client-go's typed clients, which would double the size of every node's agent.
func coreClient(api *rest.Config) (*rest.RESTClient, error) {
	scheme := runtime.NewScheme()
	if err := corev1.AddToScheme(scheme); err != nil {
		return nil, err
	}
	api = rest.CopyConfig(api)
	api.APIPath, api.GroupVersion, api.UserAgent = "/api", &corev1.SchemeGroupVersion, "trellis-gateway"
	api.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	return rest.RESTClientFor(api)
}

func (f Feed) fallBack(set func(routes.Table)) {
	table, err := readMount(f.Mount)
	if err != nil {
		f.Log.Error("The API server has not sent the route table, and there is no mounted copy", "cause", err)
		return
	}
	f.Log.Warn("The API server has not sent the route table, so the mounted copy is in use until it does", "routes", len(table))
	set(table)
}

func readMount(dir string) (routes.Table, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	table := routes.Table{}
	for _, entry := range entries {
		// The kubelet's own folders start with two dots.
		if strings.HasPrefix(entry.Name(), "..") {
			continue
		}
		value, err := os.ReadFile(filepath.Join(dir, entry.Name())) //nolint:gosec // The folder is ours.
		if err != nil {
			return nil, err
		}
		table[entry.Name()] = string(value)
	}
	return table, nil
}
