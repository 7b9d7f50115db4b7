package controlplane

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/create"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
)

// changeMachines lists the writes of the planner's step.
func changeMachines(a *assess.Assessment, next plan.Step) policy.Step {
	step := policy.Step{Explanation: next.Explanation}
	switch next.Do {
	case plan.Init, plan.Join:
		step.Writes = create.Machines(a, next)
		return step
	case plan.Admit:
		m := a.Machine(next.Machine)
		if step.Writes = create.Admission(a, m); !m.State.Queued {
			return step
		}
	case plan.Remediate:
		// Noted first, so that a crash cannot lose the count of retries.
		step.Writes = append(step.Writes, policy.Change(a.ControlPlane, func(cp *cpv1.TrellisControlPlane) {
			metav1.SetMetaDataAnnotation(&cp.ObjectMeta, kcpv1.RemediationInProgressAnnotation, desired.RemediationAnnotation(next.Remediation))
		}))
		step.Writes = append(step.Writes, deleteMachine(a.Machine(next.Machine))...)
	case plan.Delete:
		// Counted first, so that a crash cannot hide a loop of replacements.
		counted := a.NextRecord(false)
		counted.Replacements = a.ReplacementsWith(next.Machine)
		step.Writes = slices.Concat(desired.WriteRecord(a, counted).Writes, deleteMachine(a.Machine(next.Machine)))
	case plan.MoveLeader:
		step.Writes = append(step.Writes, policy.MoveLeader{To: next.Member})
	case plan.RemoveMember:
		step.Writes = append(withdrawAPIServers(a, func(m plan.Machine) bool { return m.Name == next.Machine }), policy.RemoveMember{Member: next.Member})
		if next.Machine != "" {
			step.Writes = append(step.Writes, policy.Release{Machine: a.Machine(next.Machine).Object()})
		}
	case plan.Release:
		step.Writes = append(step.Writes, policy.Release{Machine: a.Machine(next.Machine).Object()})
	case plan.AlignKubeadmConfig:
		step.Writes = append(step.Writes, alignKubeadmConfig(a))
	default:
		return policy.Step{}
	}
	step.Writes = append(step.Writes, policy.Announce{Explanation: next.Explanation})
	return step
}

// deleteMachine first puts the hook on a Machine that lacks it, or its host would go before its etcd member.
func deleteMachine(m assess.Machine) (writes []policy.Write) {
	if !m.HasPreTerminateHook() {
		writes = append(writes, policy.Change(m.Object(), func(m *clusterv1.Machine) {
			metav1.SetMetaDataAnnotation(&m.ObjectMeta, kcpv1.PreTerminateHookCleanupAnnotation, "")
		}))
	}
	return append(writes, policy.Delete{Object: m.Object()})
}

func alignKubeadmConfig(a *assess.Assessment) policy.Edit {
	missing := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: world.KubeadmConfigName}}
	edit := policy.Change(cmp.Or(a.Workload.KubeadmConfig, missing), func(config *corev1.ConfigMap) {
		config.Data = labels.Merge(config.Data, map[string]string{world.ClusterConfigurationKey: a.Alignment.Document})
	})
	edit.InWorkload = true
	return edit
}

// adopt takes the control-plane Machines that have no controller, all of them or none.
func adopt(a *assess.Assessment) (step policy.Step) {
	for _, m := range a.Foreign {
		version, err := semver.ParseTolerant(m.Spec.Version)
		isSkewed := m.Spec.Version != "" && (err != nil || !util.IsSupportedVersionSkew(a.Generator.Version, version))
		if isSkewed || metav1.GetControllerOf(m) != nil || m.Spec.Bootstrap.ConfigRef.GroupKind() != bootstrap.ConfigKind.GroupKind() {
			return policy.Step{}
		}
		step.Message = fmt.Sprintf("Adopting %d Machines", len(a.Foreign))
		step.Writes = append(step.Writes, policy.Change(m, func(m *clusterv1.Machine) {
			m.OwnerReferences = util.EnsureOwnerRef(m.OwnerReferences, desired.ControllerRef(a.ControlPlane))
		}))
	}
	return step
}

// removeOrphans deletes the parts of a Machine whose creation was cut short. The config goes last, since the rest is found by it.
func removeOrphans(a *assess.Assessment) (step policy.Step) {
	isOrphan := func(part metav1.Object) bool {
		owners := part.GetOwnerReferences()
		return len(owners) == 1 && owners[0].UID == a.ControlPlane.UID && part.GetDeletionTimestamp().IsZero()
	}
	for _, parts := range a.Unattached {
		if !a.OwnsCluster() || !isOrphan(parts.Config) {
			continue
		}
		if parts.Infrastructure != nil && isOrphan(parts.Infrastructure) {
			step.Writes = append(step.Writes, policy.Delete{Object: parts.Infrastructure})
		}
		step.Message = "Deleting the parts of a Machine that was never created"
		step.Writes = append(step.Writes, policy.Delete{Object: parts.Config})
	}
	return step
}

// closeRemediation removes the annotation of a remediation that is over.
func closeRemediation(a *assess.Assessment) policy.Step {
	if !a.OwnsCluster() || !a.State.PendingIsOver() {
		return policy.Step{}
	}
	return policy.Do("Closing the remediation of Machine "+a.State.Pending.Machine,
		policy.Change(a.ControlPlane, func(cp *cpv1.TrellisControlPlane) { delete(cp.Annotations, kcpv1.RemediationInProgressAnnotation) }))
}

// followCluster hands a control plane to the shard of its Cluster.
func followCluster(w world.World) policy.Step {
	return policy.Do("Moving to the Cluster's shard", policy.Change(w.ControlPlane, func(cp *cpv1.TrellisControlPlane) {
		delete(cp.Labels, clusterv1.WatchLabel)
		if shard := w.Cluster.Labels[clusterv1.WatchLabel]; shard != "" {
			metav1.SetMetaDataLabel(&cp.ObjectMeta, clusterv1.WatchLabel, shard)
		}
	}))
}
