package workload

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// clusterConfigurationKey is where kubeadm-config holds the ClusterConfiguration.
const clusterConfigurationKey = "ClusterConfiguration"

// Snapshot is what Trellis needs to know of a workload cluster.
type Snapshot struct {
	Nodes []corev1.Node
	Pods  []corev1.Pod
	// KubeadmConfig is nil until kubeadm init has stored it.
	KubeadmConfig *corev1.ConfigMap
}

// Node returns the named Node, or nil.
func (s *Snapshot) Node(name string) *corev1.Node {
	if i := slices.IndexFunc(s.Nodes, func(n corev1.Node) bool { return n.Name == name }); i >= 0 {
		return &s.Nodes[i]
	}
	return nil
}

// Pod returns a component's static Pod on a Node, or nil.
func (s *Snapshot) Pod(component, node string) *corev1.Pod {
	if i := slices.IndexFunc(s.Pods, func(p corev1.Pod) bool { return p.Name == PodName(component, node) }); i >= 0 {
		return &s.Pods[i]
	}
	return nil
}

// ClusterConfiguration returns the document that kubeadm join reads.
func (s *Snapshot) ClusterConfiguration() string {
	if s.KubeadmConfig == nil {
		return ""
	}
	return s.KubeadmConfig.Data[clusterConfigurationKey]
}

// PodName returns the name of a static Pod.
func PodName(component, node string) string { return component + "-" + node }

// Read takes a snapshot from the cache, or if live is set from the API server.
// It includes the named Nodes even if they have lost kubeadm's label.
func (c *Clusters) Read(ctx context.Context, cluster client.ObjectKey, nodeNames []string, live bool) (*Snapshot, error) {
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return nil, err
	}
	reader := client.Reader(direct)
	if !live {
		if c.GetHealthCheckingState(ctx, cluster).ConsecutiveFailures > 0 {
			return nil, errors.New("the last probe of the API server failed, so the cache may be stale")
		}
		if reader, err = c.GetReader(ctx, cluster); err != nil {
			return nil, err
		}
	}
	var nodes corev1.NodeList
	if err := reader.List(ctx, &nodes, client.MatchingLabels(nodeLabels)); err != nil {
		return nil, fmt.Errorf("listing Nodes: %w", err)
	}
	var pods corev1.PodList
	if err := reader.List(ctx, &pods, client.InNamespace(metav1.NamespaceSystem), client.MatchingLabels(podLabels)); err != nil {
		return nil, fmt.Errorf("listing control-plane Pods: %w", err)
	}
	s := &Snapshot{Nodes: nodes.Items, Pods: pods.Items, KubeadmConfig: &corev1.ConfigMap{}}
	if err := reader.Get(ctx, kubeadmConfigKey, s.KubeadmConfig); apierrors.IsNotFound(err) {
		s.KubeadmConfig = nil
	} else if err != nil {
		return nil, fmt.Errorf("reading kubeadm-config: %w", err)
	}
	for _, name := range nodeNames {
		if s.Node(name) != nil {
			continue
		}
		var node corev1.Node
		if err := direct.Get(ctx, client.ObjectKey{Name: name}, &node); err == nil {
			s.Nodes = append(s.Nodes, node)
		} else if !apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("reading Node %s: %w", name, err)
		}
	}
	return s, nil
}

// Notify has the controller reconcile request whenever a snapshot of the cluster would change.
func (c *Clusters) Notify(ctx context.Context, cluster client.ObjectKey, controller clustercache.SourceWatcher[reconcile.Request], request reconcile.Request) error {
	for _, kind := range []client.Object{&corev1.Node{}, &corev1.Pod{}, &corev1.ConfigMap{}} {
		err := c.Watch(ctx, cluster, clustercache.NewWatcher(clustercache.WatcherOptions{
			Name:         fmt.Sprintf("%s-%T", request.Name, kind),
			Watcher:      controller,
			Kind:         kind,
			EventHandler: handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []reconcile.Request { return []reconcile.Request{request} }),
			Predicates:   []predicate.Predicate{predicate.Funcs{UpdateFunc: differsBeyondVersion}},
		}))
		if err != nil {
			return err
		}
	}
	return nil
}

func differsBeyondVersion(e event.UpdateEvent) bool {
	old, ok := e.ObjectOld.DeepCopyObject().(client.Object)
	if !ok {
		return true
	}
	old.SetResourceVersion(e.ObjectNew.GetResourceVersion())
	return !equality.Semantic.DeepEqual(old, e.ObjectNew)
}
