//go:build e2e

package e2e

import (
	"context"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	capi "sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
)

var _ = Describe("Cluster API's own specs", Label("upstream"), func() {
	for _, flavor := range []string{"plain", "topology"} {
		Context("quick start, "+flavor, Label("quick-start"), func() {
			capi.QuickStartSpec(ctx, func() capi.QuickStartSpecInput {
				return capi.QuickStartSpecInput{
					E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
					ControlPlaneWaiters: waiters, Flavor: &flavor,
				}
			})
		})
	}

	Context("MachineDeployment scale", Label("md-scale"), func() {
		capi.MachineDeploymentScaleSpec(ctx, func() capi.MachineDeploymentScaleSpecInput {
			return capi.MachineDeploymentScaleSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters, Flavor: "plain",
			}
		})
	})

	Context("MachinePool", Label("machine-pool"), func() {
		capi.MachinePoolSpec(ctx, func() capi.MachinePoolInput {
			return capi.MachinePoolInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters,
			}
		})
	})

	Context("cluster deletion", Label("deletion"), func() {
		capi.ClusterDeletionSpec(ctx, func() capi.ClusterDeletionSpecInput {
			return capi.ClusterDeletionSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters, Flavor: new("topology"),
				ClusterDeletionPhases: []capi.ClusterDeletionPhase{
					deletionPhase("Machine", "MachineDeployment", "MachineSet"),
					deletionPhase("Machine", cpv1.TrellisControlPlaneKind),
					deletionPhase("DevCluster", "DevCluster"),
				},
			}
		})
	})

	Context("MachineDeployment remediation", Label("md-remediation"), func() {
		capi.MachineDeploymentRemediationSpec(ctx, func() capi.MachineDeploymentRemediationSpecInput {
			return capi.MachineDeploymentRemediationSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters,
			}
		})
	})

	Context("control-plane remediation", Label("kcp-remediation"), func() {
		capi.KCPRemediationSpec(ctx, func() capi.KCPRemediationSpecInput {
			return capi.KCPRemediationSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
			}
		})
	})

	Context("node drain", Label("node-drain"), func() {
		capi.NodeDrainTimeoutSpec(ctx, func() capi.NodeDrainTimeoutSpecInput {
			return capi.NodeDrainTimeoutSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters,
			}
		})
	})

	Context("cluster upgrade", Label("upgrade"), func() {
		capi.ClusterUpgradeConformanceSpec(ctx, func() capi.ClusterUpgradeConformanceSpecInput {
			return capi.ClusterUpgradeConformanceSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters, Flavor: new("topology"), WorkerMachineCount: new(int64(1)), SkipConformanceTests: true,
			}
		})
	})

	Context("ClusterClass changes", Label("class-changes"), func() {
		capi.ClusterClassChangesSpec(ctx, func() capi.ClusterClassChangesSpecInput {
			return capi.ClusterClassChangesSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters, Flavor: "topology",
				ModifyControlPlaneFields:                             map[string]any{"spec.kubeadmConfigSpec.verbosity": int64(4)},
				ModifyMachineDeploymentBootstrapConfigTemplateFields: map[string]any{"spec.template.spec.verbosity": int64(4)},
			}
		})
	})

	Context("ClusterClass rollout", Label("class-rollout"), func() {
		capi.ClusterClassRolloutSpec(ctx, func() capi.ClusterClassRolloutSpecInput {
			return capi.ClusterClassRolloutSpecInput{
				E2EConfig: e2eConfig(), ClusterctlConfigPath: flavorConfig(), BootstrapClusterProxy: management, ArtifactFolder: artifacts,
				ControlPlaneWaiters: waiters, Flavor: "topology-taints",
				FilterMetadataBeforeValidation: func(object client.Object) clusterv1.ObjectMeta {
					// The Docker provider keeps its load balancer's weights there.
					annotations := object.GetAnnotations()
					delete(annotations, "devmachine.infrastructure.cluster.x-k8s.io/weight")
					if object.GetObjectKind().GroupVersionKind().Kind == "KubeadmConfig" {
						delete(annotations, assess.MadeFromAnnotation)
					}
					return clusterv1.ObjectMeta{Labels: object.GetLabels(), Annotations: annotations}
				},
			}
		})
	})
})

// waiters replace the framework's, which list KubeadmControlPlanes.
var waiters = clusterctl.ControlPlaneWaiters{
	WaitForControlPlaneInitialized: func(_ context.Context, in clusterctl.ApplyCustomClusterTemplateAndWaitInput, _ *clusterctl.ApplyCustomClusterTemplateAndWaitResult) {
		awaitInitialized(in.ClusterProxy, client.ObjectKey{Namespace: in.Namespace, Name: in.ClusterName})
	},
	WaitForControlPlaneMachinesReady: func(_ context.Context, in clusterctl.ApplyCustomClusterTemplateAndWaitInput, result *clusterctl.ApplyCustomClusterTemplateAndWaitResult) {
		c := &cluster{name: in.Namespace, proxy: in.ClusterProxy}
		c.settle()
		// Some specs read the replica count from here.
		result.ControlPlane = kcp.From(c.controlPlane())
	},
}

// deletionPhase covers objects of some kinds, and the Machines that they own.
func deletionPhase(blocking string, kinds ...string) capi.ClusterDeletionPhase {
	return capi.ClusterDeletionPhase{
		ObjectFilter: func(object corev1.ObjectReference, owners []metav1.OwnerReference) bool {
			owned := slices.ContainsFunc(owners, func(owner metav1.OwnerReference) bool { return slices.Contains(kinds, owner.Kind) })
			return slices.Contains(kinds, object.Kind) || object.Kind == "Machine" && owned
		},
		BlockingObjectFilter: func(object corev1.ObjectReference, _ []metav1.OwnerReference) bool { return object.Kind == blocking },
	}
}

func e2eConfig() *clusterctl.E2EConfig {
	config := &clusterctl.E2EConfig{
		Variables: map[string]string{
			capi.KubernetesVersion: version, capi.KubernetesVersionUpgradeFrom: oldVersion, capi.KubernetesVersionUpgradeTo: version,
			"KUBETEST_CONFIGURATION": clusterctlConfig, // It must exist, even if conformance is skipped.
		},
		Intervals: map[string][]string{},
	}
	for _, wait := range []string{
		"cluster", "control-plane", "control-plane-upgrade", "delete-cluster", "deployment-available", "machine-deleted",
		"machine-deployment-upgrade", "machine-pool-nodes", "machine-pool-upgrade",
		"machine-provisioned", "machine-remediation", "machine-upgrade", "machines", "nodes-ready", "worker-nodes",
	} {
		config.Intervals["default/wait-"+wait] = []string{"8m", "2s"}
	}
	return config
}
