package workload

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var (
	kubeadmConfigKey = client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: "kubeadm-config"}

	controlPlaneNodes = selection{resource: "nodes", labels: labels.Set{ControlPlaneRole: ""}}
	staticPods        = selection{resource: "pods", namespace: metav1.NamespaceSystem, labels: labels.Set{"tier": "control-plane"}}
	kubeadmConfig     = selection{resource: "configmaps", namespace: kubeadmConfigKey.Namespace, name: kubeadmConfigKey.Name}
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

// Read takes a snapshot from the API server. It includes the named Nodes even if they have lost kubeadm's label.
func (c *Clusters) Read(ctx context.Context, cluster client.ObjectKey, nodeNames []string) (*Snapshot, error) {
	direct, err := c.GetUncachedClient(ctx, cluster)
	if err != nil {
		return nil, err
	}
	var nodes corev1.NodeList
	if err := direct.List(ctx, &nodes, client.MatchingLabels(controlPlaneNodes.labels)); err != nil {
		return nil, fmt.Errorf("listing Nodes: %w", err)
	}
	var pods corev1.PodList
	if err := direct.List(ctx, &pods, client.InNamespace(staticPods.namespace), client.MatchingLabels(staticPods.labels)); err != nil {
		return nil, fmt.Errorf("listing control-plane Pods: %w", err)
	}
	s := &Snapshot{Nodes: nodes.Items, Pods: pods.Items, KubeadmConfig: &corev1.ConfigMap{}}
	if err := direct.Get(ctx, kubeadmConfigKey, s.KubeadmConfig); apierrors.IsNotFound(err) {
		s.KubeadmConfig = nil
	} else if err != nil {
		return nil, fmt.Errorf("reading kubeadm-config: %w", err)
	}
	return s.withNodes(ctx, direct, nodeNames)
}

func (s *Snapshot) withNodes(ctx context.Context, direct client.Reader, names []string) (*Snapshot, error) {
	for _, name := range names {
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
