package workload

import (
	"context"
	"fmt"
	"sync/atomic"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/capi-trellis/trellis/internal/world"
)

// watches follows what one cluster's Workload is made of. The cluster cache's own informers cannot do that: their selectors
// are the same for every cluster, and one for EndpointSlices fails the whole connection to Cluster API's in-memory API server.
type watches struct {
	connection Connection
	isVirtual  bool
	stop       func()
	informers  []informer
}

type informer struct {
	selection
	store toolscache.Store
	toolscache.Controller
}

func startWatches(ctx context.Context, connection Connection, virtual bool, changed func()) (*watches, error) {
	config := rest.CopyConfig(connection.Config)
	// The timeout would end each watch, and the warning is that Endpoints are deprecated.
	config.Timeout, config.WarningHandlerWithContext = 0, rest.NoWarnings{}
	transport, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	w, selections := &watches{connection: connection, isVirtual: virtual}, []selection{controlPlaneNodes, staticPods, kubeadmConfig}
	if virtual {
		selections = append(selections, agent, kubernetesEndpoints, kubernetesSlice)
	}
	for _, of := range selections {
		kind, _ := apiutil.GVKForObject(of.kind, scheme.Scheme) // Each kind is built in.
		api, err := apiutil.RESTClientForGVK(kind, false, false, config, scheme.Codecs, transport)
		if err != nil {
			return nil, err
		}
		w.informers = append(w.informers, newInformer(newSource(api, of), of, changed))
	}
	ctx, w.stop = context.WithCancel(ctx)
	for _, i := range w.informers {
		go i.RunWithContext(ctx)
	}
	return w, nil
}

func newInformer(from toolscache.ListerWatcher, of selection, changed func()) informer {
	notify := func(any) { changed() }
	store, controller := toolscache.NewInformerWithOptions(toolscache.InformerOptions{
		ListerWatcher: from, ObjectType: of.kind, Transform: trim,
		Handler: toolscache.FilteringResourceEventHandler{FilterFunc: of.has, Handler: toolscache.ResourceEventHandlerFuncs{
			AddFunc: notify, DeleteFunc: notify,
			UpdateFunc: func(before, after any) {
				if !equality.Semantic.DeepEqual(before, after) {
					changed()
				}
			},
		}},
	})
	return informer{selection: of, store: store, Controller: controller}
}

// source lists and watches a selection. The in-memory API server refuses
// a field selector and filters no event, so it may yield other objects too.
type source struct{ *toolscache.ListWatch }

func newSource(api toolscache.Getter, of selection) source {
	var noFields atomic.Bool
	plain := toolscache.NewFilteredListWatchFromClient(api, of.resource, of.namespace, func(o *metav1.ListOptions) {
		o.LabelSelector = of.labels.String()
		if of.name != "" && !noFields.Load() {
			o.FieldSelector = fields.OneTermEqualSelector("metadata.name", of.name).String()
		}
	})
	return source{&toolscache.ListWatch{
		WatchFuncWithContext: plain.WatchWithContext,
		ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) {
			noFields.Store(false)
			list, err := plain.ListWithContext(ctx, o)
			if of.name == "" || !apierrors.IsInternalError(err) {
				return list, err
			}
			noFields.Store(true)
			return plain.ListWithContext(ctx, o)
		},
	}}
}

// IsWatchListSemanticsUnSupported has the reflector list first.
func (source) IsWatchListSemanticsUnSupported() bool { return true }

// read waits for the first lists. Callers must not change the objects.
func (w *watches) read(ctx context.Context) (*world.Workload, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	seen := &world.Workload{}
	for _, i := range w.informers {
		select {
		case <-i.HasSyncedChecker().Done():
		case <-ctx.Done():
			return nil, fmt.Errorf("waiting for a list of %s: %w", i.resource, ctx.Err())
		}
		for _, object := range i.store.List() {
			if i.has(object) {
				add(seen, object)
			}
		}
	}
	return seen, nil
}

func add(seen *world.Workload, object any) {
	switch o := object.(type) {
	case *corev1.Node:
		seen.Nodes = append(seen.Nodes, *o)
	case *corev1.Pod:
		seen.Pods = append(seen.Pods, *o)
	case *corev1.ConfigMap:
		seen.KubeadmConfig = o
	case *appsv1.DaemonSet:
		seen.Agent = o
	case *corev1.Endpoints: //nolint:staticcheck // Older clients still read it.
		seen.Endpoints = o
	case *discoveryv1.EndpointSlice:
		seen.Slice = o
	}
}

// trim keeps what Trellis looks at, which hides heartbeats.
func trim(object any) (any, error) {
	switch o := object.(type) {
	case *corev1.Node:
		object = trimNode(o)
	case *corev1.Pod:
		object = trimPod(o)
	case metav1.Object:
		o.SetManagedFields(nil)
	}
	return object, nil
}

func trimNode(node *corev1.Node) *corev1.Node {
	out := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, Labels: node.Labels, CreationTimestamp: node.CreationTimestamp},
		Spec:       corev1.NodeSpec{ProviderID: node.Spec.ProviderID, Taints: node.Spec.Taints},
	}
	for _, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			out.Status.Conditions = []corev1.NodeCondition{{Type: c.Type, Status: c.Status}}
		}
	}
	return out
}

func trimPod(pod *corev1.Pod) *corev1.Pod {
	out := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name, Labels: pod.Labels}, Status: corev1.PodStatus{Phase: pod.Status.Phase}}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodReady {
			out.Status.Conditions = []corev1.PodCondition{{Type: c.Type, Status: c.Status}}
		}
	}
	for _, c := range pod.Status.ContainerStatuses {
		out.Status.ContainerStatuses = append(out.Status.ContainerStatuses, corev1.ContainerStatus{Name: c.Name, LastTerminationState: c.LastTerminationState})
	}
	return out
}
