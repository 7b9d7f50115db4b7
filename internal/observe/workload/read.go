package workload

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/objects"
	"github.com/capi-trellis/trellis/internal/world"
)

// selection is a few objects of one kind, picked by their labels or by a name.
type selection struct {
	kind                      client.Object
	resource, namespace, name string
	labels                    labels.Set
}

// has is true for what an informer passes in place of an object whose deletion it has missed.
func (s selection) has(item any) bool {
	o, isObject := item.(client.Object)
	return !isObject || o.GetNamespace() == s.namespace && (s.name == "" || o.GetName() == s.name) && s.labels.AsSelectorPreValidated().Matches(labels.Set(o.GetLabels()))
}

var (
	controlPlaneNodes   = selection{kind: &corev1.Node{}, resource: "nodes", labels: labels.Set{world.ControlPlaneRole: ""}}
	staticPods          = selection{kind: &corev1.Pod{}, resource: "pods", namespace: metav1.NamespaceSystem, labels: labels.Set{"tier": "control-plane"}}
	kubeadmConfig       = selection{kind: &corev1.ConfigMap{}, resource: "configmaps", namespace: metav1.NamespaceSystem, name: world.KubeadmConfigName}
	agent               = selection{kind: &appsv1.DaemonSet{}, resource: "daemonsets", namespace: metav1.NamespaceSystem, name: names.Agent}
	kubernetesEndpoints = selection{kind: &corev1.Endpoints{}, resource: "endpoints", namespace: metav1.NamespaceDefault, name: names.KubernetesService} //nolint:staticcheck // Older clients still read it.
	kubernetesSlice     = selection{kind: &discoveryv1.EndpointSlice{}, resource: "endpointslices", namespace: metav1.NamespaceDefault, name: names.KubernetesService}
)

// Wanted is what to read beyond the control-plane Nodes, their static Pods and kubeadm-config.
type Wanted struct {
	// Nodes are included even if they have lost kubeadm's label.
	Nodes []string
	// Virtual adds the objects of advertise mode Virtual.
	Virtual bool
	// Trusted is the TrustedSum of the cluster's kubeconfig, for Follow. It may be zero.
	Trusted [sha256.Size]byte
	// Insist has Read try a cluster that the manager has no contact with.
	Insist bool
}

// Read asks the cluster's API server.
func (c *Clusters) Read(ctx context.Context, cluster client.ObjectKey, wanted Wanted) (*world.Workload, error) {
	from, err := c.Connection(ctx, cluster)
	if err != nil && wanted.Insist {
		from, err = c.connect(ctx, cluster, requestTimeout)
	}
	if err != nil {
		return nil, err
	}
	var nodes corev1.NodeList
	if err := from.List(ctx, &nodes, client.MatchingLabels(controlPlaneNodes.labels)); err != nil {
		return nil, fmt.Errorf("listing Nodes: %w", err)
	}
	var pods corev1.PodList
	if err := from.List(ctx, &pods, client.InNamespace(staticPods.namespace), client.MatchingLabels(staticPods.labels)); err != nil {
		return nil, fmt.Errorf("listing control-plane Pods: %w", err)
	}
	seen := &world.Workload{Nodes: nodes.Items, Pods: pods.Items}
	err = get(ctx, from, kubeadmConfig, &seen.KubeadmConfig)
	if err == nil && wanted.Virtual {
		err = errors.Join(get(ctx, from, agent, &seen.Agent), get(ctx, from, kubernetesEndpoints, &seen.Endpoints), get(ctx, from, kubernetesSlice, &seen.Slice))
	}
	if err != nil {
		return nil, err
	}
	return withNodes(ctx, from, seen, wanted.Nodes)
}

// ReadNodes returns every Node without its status, and the control plane's Pods.
func (c *Clusters) ReadNodes(ctx context.Context, cluster client.ObjectKey) (nodes []corev1.Node, _ []corev1.Pod, _ error) {
	from, err := c.Connection(ctx, cluster)
	if err != nil {
		return nil, nil, err
	}
	// The Pods come first, so that the Node of each has had its chance to be listed.
	var pods corev1.PodList
	if err := from.List(ctx, &pods, client.InNamespace(staticPods.namespace), client.MatchingLabels(staticPods.labels)); err != nil {
		return nil, nil, fmt.Errorf("listing control-plane Pods: %w", err)
	}
	err = eachPage(ctx, from, nil, func(page *corev1.NodeList) {
		for _, node := range page.Items {
			node.Status, node.ManagedFields = corev1.NodeStatus{}, nil
			nodes = append(nodes, node)
		}
	})
	if err != nil {
		return nil, nil, fmt.Errorf("listing Nodes: %w", err)
	}
	return nodes, pods.Items, nil
}

func get[T any, P objects.Pointer[T]](ctx context.Context, from client.Reader, one selection, into *P) (err error) {
	*into, err = objects.Get[T, P](ctx, client.ObjectKey{Namespace: one.namespace, Name: one.name}, from)
	return err
}

func withNodes(ctx context.Context, from client.Reader, seen *world.Workload, nodes []string) (*world.Workload, error) {
	for _, name := range nodes {
		if seen.Node(name) != nil {
			continue
		}
		node, err := objects.Get[corev1.Node](ctx, client.ObjectKey{Name: name}, from)
		if err != nil {
			return nil, err
		}
		if node != nil {
			seen.Nodes = append(seen.Nodes, *node)
		}
	}
	return seen, nil
}
