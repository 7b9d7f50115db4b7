package workload

import (
	"context"
	"errors"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// watches follows what one cluster's snapshot is made of.
type watches struct {
	// config identifies the connection that they were started for.
	config *rest.Config
	stop   func()

	nodes   *mirror[*corev1.Node]
	pods    *mirror[*corev1.Pod]
	configs *mirror[*corev1.ConfigMap]
}

type watchSet struct {
	mu sync.Mutex
	of map[client.ObjectKey]*watches
}

// Follow is Read from watches, which call changed whenever a snapshot would change, until Forget.
// It must not run twice at once for a cluster.
func (c *Clusters) Follow(ctx context.Context, cluster client.ObjectKey, nodeNames []string, changed func()) (*Snapshot, error) {
	config, configErr := c.GetRESTConfig(ctx, cluster)
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err := errors.Join(configErr, err); err != nil {
		c.Forget(cluster)
		return nil, err
	}
	w, err := c.watchesOf(cluster, config, changed)
	if err != nil {
		return nil, err
	}
	if c.GetHealthCheckingState(ctx, cluster).ConsecutiveFailures > 0 {
		return nil, errors.New("the last probe of the API server failed, so the watches may be stale")
	}
	s, err := w.snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return s.withNodes(ctx, direct, nodeNames)
}

// Forget ends all of a cluster's watches.
func (c *Clusters) Forget(cluster client.ObjectKey) {
	c.forgetVirtual(cluster)
	c.watches.mu.Lock()
	defer c.watches.mu.Unlock()
	if w := c.watches.of[cluster]; w != nil {
		w.stop()
		delete(c.watches.of, cluster)
	}
}

func (c *Clusters) watchesOf(cluster client.ObjectKey, config *rest.Config, changed func()) (*watches, error) {
	c.watches.mu.Lock()
	defer c.watches.mu.Unlock()
	if w := c.watches.of[cluster]; w != nil {
		if w.config == config {
			return w, nil
		}
		w.stop()
	}
	// The timeout would end each watch.
	own := rest.CopyConfig(config)
	own.Timeout, own.ContentType, own.AcceptContentTypes = 0, runtime.ContentTypeProtobuf, runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON
	core, err := corev1client.NewForConfig(own)
	if err != nil {
		return nil, err
	}
	ctx, stop := c.background()
	ctx, api := klog.NewContext(ctx, klog.Background().WithValues("Cluster", klog.KRef(cluster.Namespace, cluster.Name))), core.RESTClient()
	w := &watches{
		config: config, stop: stop,
		nodes:   startMirror(ctx, api, controlPlaneNodes, &corev1.Node{}, trimNode, changed),
		pods:    startMirror(ctx, api, staticPods, &corev1.Pod{}, trimPod, changed),
		configs: startMirror(ctx, api, kubeadmConfig, &corev1.ConfigMap{}, trimConfigMap, changed),
	}
	c.watches.of[cluster] = w
	return w, nil
}

func (w *watches) snapshot(ctx context.Context) (*Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	nodes, nodesErr := w.nodes.all(ctx)
	pods, podsErr := w.pods.all(ctx)
	configs, err := w.configs.all(ctx)
	s := &Snapshot{}
	for _, node := range nodes {
		s.Nodes = append(s.Nodes, *node)
	}
	for _, pod := range pods {
		s.Pods = append(s.Pods, *pod)
	}
	if len(configs) > 0 {
		s.KubeadmConfig = configs[0]
	}
	return s, errors.Join(nodesErr, podsErr, err)
}

func trimNode(node *corev1.Node) *corev1.Node {
	out := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, Labels: node.Labels, CreationTimestamp: node.CreationTimestamp},
		Spec:       corev1.NodeSpec{ProviderID: node.Spec.ProviderID, Taints: node.Spec.Taints},
		Status:     corev1.NodeStatus{Addresses: node.Status.Addresses},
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

func trimConfigMap(config *corev1.ConfigMap) *corev1.ConfigMap {
	out := config.DeepCopy()
	out.ManagedFields = nil
	return out
}
