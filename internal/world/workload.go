package world

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
)

// ClusterConfigurationKey is where kubeadm-config holds the ClusterConfiguration.
const ClusterConfigurationKey = "ClusterConfiguration"

// Workload is what Trellis needs to know of a workload cluster.
type Workload struct {
	Nodes []corev1.Node
	Pods  []corev1.Pod
	// KubeadmConfig is nil until kubeadm init has stored it.
	KubeadmConfig *corev1.ConfigMap
	// Agent, and the kubernetes Service's Endpoints and Slice, are read only in advertise mode Virtual. Each is nil if it is missing.
	Agent     *appsv1.DaemonSet
	Endpoints *corev1.Endpoints //nolint:staticcheck // Older clients still read it.
	Slice     *discoveryv1.EndpointSlice
}

// Node returns the named Node, or nil.
func (s *Workload) Node(name string) *corev1.Node {
	if s == nil {
		return nil
	}
	if i := slices.IndexFunc(s.Nodes, func(n corev1.Node) bool { return n.Name == name }); i >= 0 {
		return &s.Nodes[i]
	}
	return nil
}

// Pod returns a component's static Pod on a Node, or nil.
func (s *Workload) Pod(component, node string) *corev1.Pod {
	if i := slices.IndexFunc(s.Pods, func(p corev1.Pod) bool { return p.Name == PodName(component, node) }); i >= 0 {
		return &s.Pods[i]
	}
	return nil
}

// ClusterConfiguration returns the document that kubeadm join reads.
func (s *Workload) ClusterConfiguration() string {
	if s.KubeadmConfig == nil {
		return ""
	}
	return s.KubeadmConfig.Data[ClusterConfigurationKey]
}

// PodName returns the name of a static Pod.
func PodName(component, node string) string { return component + "-" + node }

// ControlPlaneRole is the label and the taint that kubeadm puts on control-plane Nodes.
const ControlPlaneRole = "node-role.kubernetes.io/control-plane"

// OutdatedTaint steers Pods away from a Node that is about to be replaced. It has a key of its own, because core removes that of MachineDeployments from any other Node.
var OutdatedTaint = corev1.Taint{Key: "trellis.cluster.x-k8s.io/outdated", Effect: corev1.TaintEffectPreferNoSchedule}

// IsMarkedOutdated reports whether the scheduler has been asked to avoid a Node.
func IsMarkedOutdated(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return OutdatedTaint.MatchTaint(&t) })
}

// KubeadmConfigName is the ConfigMap in kube-system that kubeadm join reads.
const KubeadmConfigName = "kubeadm-config"

const (
	// InternalGroup is that of the internal kubeconfig's user, and the name of its ClusterRoleBinding.
	InternalGroup = "trellis:internal"
	// BoundAnnotation on kube-system, and on kubeadm-config, which is watched, means that the binding has been made once. It is in the same data, so that a removal lasts through a restore.
	BoundAnnotation = "trellis.cluster.x-k8s.io/internal-group-bound"
)

// HasBoundInternalGroup is false for a cluster that has not been read.
func (s *Workload) HasBoundInternalGroup() bool {
	if s == nil || s.KubeadmConfig == nil {
		return false
	}
	_, has := s.KubeadmConfig.Annotations[BoundAnnotation]
	return has
}
