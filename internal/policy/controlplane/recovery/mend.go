package recovery

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// maxMends bounds the writes of one step.
const maxMends = 100

func needsRestored(a *assess.Assessment) world.Reads {
	needs := world.Reads{Recovery: world.RecoveryReads{Restored: a.Workload != nil && a.Recovery.Restored == nil}}
	// The data may name a CA that has been rotated since, and no node could then join.
	if a.Workload != nil && a.Record.Rotation.Phase != "" && a.Keys.Published == nil {
		needs.Keys.Published = &world.Expected{}
	}
	return needs
}

// mend removes what the data has of hosts that are gone, and the workers that the data does not know.
func mend(a *assess.Assessment) policy.Step {
	seen := a.Recovery.Restored
	if seen == nil || seen.Err != nil {
		return policy.Step{}
	}
	var pods, nodes []policy.Write
	alive := map[string]bool{}
	for i, node := range seen.Nodes {
		alive[node.Name] = !isDead(a, &seen.Nodes[i])
		if !alive[node.Name] && node.DeletionTimestamp.IsZero() {
			nodes = append(nodes, policy.Delete{Object: &seen.Nodes[i], InWorkload: true})
		}
	}
	// kubeadm join finds etcd through these Pods. Kubernetes removes the others by itself.
	for i, pod := range seen.Pods {
		if !alive[pod.Spec.NodeName] && pod.Spec.NodeName != "" && ptr.Deref(pod.DeletionGracePeriodSeconds, 1) > 0 {
			pods = append(pods, policy.Delete{Object: &seen.Pods[i], InWorkload: true})
		}
	}
	writes := slices.Concat(pods, nodes, replaceUnknownJoins(a), replaceUnknownWorkers(a))
	return policy.Do("Deleting the Nodes of hosts that are gone, and the Machines that have no Node", writes[:min(len(writes), maxMends)]...)
}

func isNodeOf(m *clusterv1.Machine, node *corev1.Node) bool {
	return m.Status.NodeRef.Name == node.Name || m.Spec.ProviderID != "" && m.Spec.ProviderID == node.Spec.ProviderID
}

// isDead spares a Node that Cluster API never had, and one that may be a new Machine's.
func isDead(a *assess.Assessment, node *corev1.Node) bool {
	if slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return isNodeOf(m.Object(), node) }) {
		return false
	}
	if _, isControlPlane := node.Labels[world.ControlPlaneRole]; isControlPlane {
		mayOwnIt := func(m plan.Machine) bool {
			return m.Node == "" && !m.Queued && (!m.HasHost || node.Spec.ProviderID == "")
		}
		return !slices.ContainsFunc(a.State.Machines, mayOwnIt)
	}
	machine := node.Annotations[clusterv1.MachineAnnotation]
	return a.Record.Operation.Recovery.Rewinds && machine != "" && node.Annotations[clusterv1.ClusterNameAnnotation] == a.Cluster.Name &&
		!slices.ContainsFunc(a.Recovery.Restored.Workers, func(m clusterv1.Machine) bool { return m.Name == machine || isNodeOf(&m, node) })
}

// replaceUnknownJoins deletes a control-plane Machine whose join the restore has undone before Cluster API saw it. Another must be left to serve.
func replaceUnknownJoins(a *assess.Assessment) (writes []policy.Write) {
	r := a.Record.Operation.Recovery
	hasNode := func(m assess.Machine) bool {
		return slices.ContainsFunc(a.Recovery.Restored.Nodes, func(node corev1.Node) bool { return isNodeOf(m.Object(), &node) })
	}
	if !r.Rewinds || !slices.ContainsFunc(a.Machines, func(m assess.Machine) bool { return hasNode(m) && m.State.Serving && !m.State.Deleting }) {
		return nil
	}
	for _, m := range a.Machines {
		if !hasNode(m) && !m.Status.NodeRef.IsDefined() && !m.State.Deleting && m.State.Created.Before(r.Since) {
			writes = append(writes, policy.Delete{Object: m.Object()},
				warning(reasons.Explain(cpv1.DeletingMachineReason, "Deleting Machine %s: the restored data has no Node for it", m.Name)))
		}
	}
	return writes
}

// replaceUnknownWorkers deletes those that are newer than the data, since a kubelet registers only once. Their owners make others.
func replaceUnknownWorkers(a *assess.Assessment) (writes []policy.Write) {
	seen, r := a.Recovery.Restored, a.Record.Operation.Recovery
	for i, m := range seen.Workers {
		hasNode := slices.ContainsFunc(seen.Nodes, func(node corev1.Node) bool { return isNodeOf(&m, &node) })
		hasLostToken := m.Spec.Bootstrap.DataSecretName != nil && m.CreationTimestamp.After(r.Snapshot.Time) && m.CreationTimestamp.Time.Before(r.Since)
		if r.Rewinds && !hasNode && (m.Status.NodeRef.IsDefined() || hasLostToken) && m.DeletionTimestamp.IsZero() && metav1.GetControllerOf(&m) != nil {
			writes = append(writes, policy.Delete{Object: &seen.Workers[i]},
				warning(reasons.Explain(cpv1.DeletingMachineReason, "Deleting Machine %s: the restored data has no Node for it", m.Name)))
		}
	}
	return writes
}

func awaitMend(a *assess.Assessment) *reasons.Explanation {
	seed, hasSeed := seedOf(a)
	switch seen := a.Recovery.Restored; {
	case seen == nil:
		return waiting(a, "Waiting for an API server to answer. If the hosts are lost, run trellis recover with --start-over.")
	case seen.Err != nil:
		return waiting(a, "The cluster's Nodes cannot be read: %s.", seen.Err)
	case a.Keys.Published != nil && a.Keys.Published.Err != nil:
		return waiting(a, "The cluster's ConfigMaps cannot be read: %s.", a.Keys.Published.Err)
	case hasSeed && seed.State.Node == "":
		return waiting(a, "Waiting for a Node with the provider ID of Machine %s. If that lasts, read the log of the provider that sets that ID, "+
			"and look for an admission webhook in the cluster that refuses the Node.", seed.Name)
	case restores(a) && a.ClusterID() == 0:
		return waiting(a, "Waiting for the new etcd to answer through a port-forward.")
	}
	return nil
}

func leaveMend(a *assess.Assessment, r *record.Record) []policy.Write {
	if restores(a) {
		accept(a, r, a.ClusterID())
	}
	return nil
}
