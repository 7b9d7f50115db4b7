package workload

import (
	"cmp"
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	appsv1client "k8s.io/client-go/kubernetes/typed/apps/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	discoveryv1client "k8s.io/client-go/kubernetes/typed/discovery/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/world"
)

// watches follows what one cluster's Workload is made of.
type watches struct {
	connection Connection
	stop       func()

	nodes   *mirror[*corev1.Node]
	pods    *mirror[*corev1.Pod]
	configs *mirror[*corev1.ConfigMap]
	// These are nil except in advertise mode Virtual.
	agents    *mirror[*appsv1.DaemonSet]
	endpoints *mirror[*corev1.Endpoints] //nolint:staticcheck // Older clients still read it.
	slices    *mirror[*discoveryv1.EndpointSlice]
}

func startWatches(ctx context.Context, connection Connection, virtual bool, changed func()) (*watches, error) {
	config := rest.CopyConfig(connection.Config)
	// The timeout would end each watch, and the warning is that Endpoints are deprecated.
	config.Timeout, config.WarningHandlerWithContext = 0, rest.NoWarnings{}
	config.ContentType, config.AcceptContentTypes = runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	core, coreErr := corev1client.NewForConfig(config)
	apps, appsErr := appsv1client.NewForConfig(config)
	discovery, err := discoveryv1client.NewForConfig(config)
	if err := cmp.Or(coreErr, appsErr, err); err != nil {
		return nil, err
	}
	w := &watches{connection: connection}
	ctx, w.stop = context.WithCancel(ctx)
	w.nodes = startMirror(ctx, core.RESTClient(), controlPlaneNodes, &corev1.Node{}, trimNode, changed)
	w.pods = startMirror(ctx, core.RESTClient(), staticPods, &corev1.Pod{}, trimPod, changed)
	w.configs = startMirror(ctx, core.RESTClient(), kubeadmConfig, &corev1.ConfigMap{}, trimFields, changed)
	if virtual {
		w.agents = startMirror(ctx, apps.RESTClient(), agent, &appsv1.DaemonSet{}, trimFields, changed)
		w.endpoints = startMirror(ctx, core.RESTClient(), kubernetesEndpoints, &corev1.Endpoints{}, trimFields, changed) //nolint:staticcheck // Older clients still read it.
		w.slices = startMirror(ctx, discovery.RESTClient(), kubernetesSlice, &discoveryv1.EndpointSlice{}, trimFields, changed)
	}
	return w, nil
}

func (w *watches) isVirtual() bool { return w.agents != nil }

func (w *watches) read(ctx context.Context) (*world.Workload, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	seen := &world.Workload{}
	return seen, errors.Join(
		w.nodes.each(ctx, func(node *corev1.Node) { seen.Nodes = append(seen.Nodes, *node) }),
		w.pods.each(ctx, func(pod *corev1.Pod) { seen.Pods = append(seen.Pods, *pod) }),
		w.configs.each(ctx, storeIn(&seen.KubeadmConfig)), w.agents.each(ctx, storeIn(&seen.Agent)),
		w.endpoints.each(ctx, storeIn(&seen.Endpoints)), w.slices.each(ctx, storeIn(&seen.Slice)))
}

func storeIn[T any](field *T) func(T) { return func(value T) { *field = value } }

func trimFields[T client.Object](object T) T {
	object.SetManagedFields(nil)
	return object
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
	out := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Status: corev1.PodStatus{Phase: pod.Status.Phase}}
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
