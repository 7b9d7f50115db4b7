// Package kcp converts between a TrellisControlPlane and a KubeadmControlPlane.
package kcp

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

// From returns the KubeadmControlPlane that has a control plane's shared fields, for upstream code that wants one.
func From(cp *cpv1.TrellisControlPlane) *kcpv1.KubeadmControlPlane {
	spec := cp.Spec.DeepCopy()
	return &kcpv1.KubeadmControlPlane{
		ObjectMeta: metav1.ObjectMeta{Name: cp.Name, Namespace: cp.Namespace, Annotations: cp.Annotations},
		Spec: kcpv1.KubeadmControlPlaneSpec{
			Replicas:          spec.Replicas,
			Version:           spec.Version,
			MachineTemplate:   spec.MachineTemplate,
			KubeadmConfigSpec: spec.KubeadmConfigSpec,
			Remediation:       spec.Remediation,
			MachineNaming:     spec.MachineNaming,
			Rollout: kcpv1.KubeadmControlPlaneRolloutSpec{
				Before: spec.Rollout.Before,
				After:  spec.Rollout.After,
				Strategy: kcpv1.KubeadmControlPlaneRolloutStrategy{
					Type:          spec.Rollout.Strategy.Type,
					RollingUpdate: kcpv1.KubeadmControlPlaneRolloutStrategyRollingUpdate(spec.Rollout.Strategy.RollingUpdate),
				},
			},
		},
	}
}

// ToTrellis is the reverse of From, and keeps all of the metadata.
func ToTrellis(k *kcpv1.KubeadmControlPlane) *cpv1.TrellisControlPlane {
	k = k.DeepCopy()
	spec, strategy := k.Spec, k.Spec.Rollout.Strategy
	return &cpv1.TrellisControlPlane{ObjectMeta: k.ObjectMeta, Spec: cpv1.TrellisControlPlaneSpec{
		Replicas: spec.Replicas, Version: spec.Version, MachineTemplate: spec.MachineTemplate,
		Settings: cpv1.Settings{
			KubeadmConfigSpec: spec.KubeadmConfigSpec, Remediation: spec.Remediation, MachineNaming: spec.MachineNaming,
			Rollout: cpv1.Rollout{
				Before: spec.Rollout.Before, After: spec.Rollout.After,
				Strategy: cpv1.RolloutStrategy{Type: strategy.Type, RollingUpdate: cpv1.RollingUpdate(strategy.RollingUpdate)},
			},
		},
	}}
}
