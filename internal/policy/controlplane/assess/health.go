package assess

import (
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/world"
)

type component struct{ name, condition string }

var (
	kubernetesComponents = []component{
		{"kube-apiserver", kcpv1.KubeadmControlPlaneMachineAPIServerPodHealthyCondition},
		{"kube-controller-manager", kcpv1.KubeadmControlPlaneMachineControllerManagerPodHealthyCondition},
		{"kube-scheduler", kcpv1.KubeadmControlPlaneMachineSchedulerPodHealthyCondition},
	}
	etcdComponent = component{"etcd", kcpv1.KubeadmControlPlaneMachineEtcdPodHealthyCondition}
)

func (a *Assessment) podConditions(m Machine) []metav1.Condition {
	components := slices.Clone(kubernetesComponents)
	if a.hasMember(m) {
		components = append(components, etcdComponent)
	}
	node, unknown := a.inspectNode(m)
	var out []metav1.Condition
	for _, c := range components {
		var condition metav1.Condition
		switch {
		case node == nil:
			condition = unknown
		case isSilent(node):
			// Its Pods keep the status that they last had.
			condition = inspectionFailed("Node %s is unreachable", node.Name)
		default:
			condition = podCondition(a.Workload.Pod(c.name, node.Name))
		}
		condition.Type = c.condition
		out = append(out, condition)
	}
	return out
}

// inspectNode returns the Machine's Node, or else the condition for whatever depends on it.
func (a *Assessment) inspectNode(m Machine) (*corev1.Node, metav1.Condition) {
	name := a.NodeOf(m)
	switch {
	case name == "":
		return nil, inspectionFailed("Waiting for the Machine to join")
	case a.Workload == nil:
		return nil, metav1.Condition{Status: metav1.ConditionUnknown, Reason: clusterv1.ConnectionDownReason, Message: "No API server answers"}
	default:
		return a.Workload.Node(name), inspectionFailed("Node %s does not exist", name)
	}
}

func isSilent(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Key == corev1.TaintNodeUnreachable }) ||
		slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
			return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
		})
}

func podCondition(pod *corev1.Pod) metav1.Condition {
	if pod == nil {
		return failed(kcpv1.KubeadmControlPlaneMachinePodDoesNotExistReason, "The Pod does not exist")
	}
	ready := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
	if ready && pod.Status.Phase == corev1.PodRunning {
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: kcpv1.KubeadmControlPlaneMachinePodRunningReason}
	}
	for _, container := range pod.Status.ContainerStatuses {
		if last := container.LastTerminationState.Terminated; last != nil && last.ExitCode != 0 {
			return failed(kcpv1.KubeadmControlPlaneMachinePodFailedReason, "Container %s last exited with code %d", container.Name, last.ExitCode)
		}
	}
	if pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded {
		return failed(kcpv1.KubeadmControlPlaneMachinePodFailedReason, "The Pod has stopped")
	}
	return failed(kcpv1.KubeadmControlPlaneMachinePodProvisioningReason, "The Pod is not ready")
}

func (a *Assessment) nodeCondition(m Machine) metav1.Condition {
	node, condition := a.inspectNode(m)
	if node != nil {
		_, labelled := node.Labels[world.ControlPlaneRole]
		switch {
		case !labelled:
			condition = failed(kcpv1.KubeadmControlPlaneMachineNodeKubeadmLabelsAndTaintsNotSetReason,
				"Node %s lacks the label %s", node.Name, world.ControlPlaneRole)
		case wantsTaint(m) && !slices.ContainsFunc(node.Spec.Taints, isControlPlaneTaint):
			condition = failed(kcpv1.KubeadmControlPlaneMachineNodeKubeadmLabelsAndTaintsNotSetReason,
				"Node %s lacks the taint %s:NoSchedule", node.Name, world.ControlPlaneRole)
		default:
			condition = metav1.Condition{Status: metav1.ConditionTrue, Reason: kcpv1.KubeadmControlPlaneMachineNodeKubeadmLabelsAndTaintsSetReason}
		}
	}
	condition.Type = kcpv1.KubeadmControlPlaneMachineNodeKubeadmLabelsAndTaintsSetCondition
	return condition
}

// wantsTaint follows kubeadm, which taints the Node unless it is given a list, even an empty one.
func wantsTaint(m Machine) bool {
	for _, taint := range m.Spec.Taints {
		if isControlPlaneTaint(corev1.Taint{Key: taint.Key, Effect: taint.Effect}) {
			return true
		}
	}
	if m.Config == nil {
		return false
	}
	taints := m.Config.Spec.InitConfiguration.NodeRegistration.Taints
	if bootstrap.RoleOf(&m.Config.Spec) == bootstrap.Join {
		taints = m.Config.Spec.JoinConfiguration.NodeRegistration.Taints
	}
	return taints == nil || slices.ContainsFunc(*taints, isControlPlaneTaint)
}

func isControlPlaneTaint(t corev1.Taint) bool {
	return t.Key == world.ControlPlaneRole && t.Effect == corev1.TaintEffectNoSchedule
}

func failed(reason, format string, args ...any) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func inspectionFailed(format string, args ...any) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionUnknown, Reason: clusterv1.InspectionFailedReason, Message: fmt.Sprintf(format, args...)}
}

// listensOnLoopback reports whether a port-forward can reach the API server at all.
func (m Machine) listensOnLoopback() bool {
	return m.Config == nil || !slices.ContainsFunc(m.Config.Spec.ClusterConfiguration.APIServer.ExtraArgs, func(arg bootstrapv1.Arg) bool {
		address, _ := netip.ParseAddr(ptr.Deref(arg.Value, ""))
		return arg.Name == "bind-address" && !address.IsUnspecified() && !address.IsLoopback()
	})
}
