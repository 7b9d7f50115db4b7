processor:
  ignoreTypes: ["List$"]
  ignoreFields: ["TypeMeta$"]
render:
  kubernetesVersion: "1.34"
  knownTypes:
    - {name: ClusterConfiguration, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#ClusterConfiguration"}
    - {name: DiskSetup, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#DiskSetup"}
    - {name: File, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#File"}
    - {name: Format, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#Format"}
    - {name: IgnitionSpec, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#IgnitionSpec"}
    - {name: InitConfiguration, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#InitConfiguration"}
    - {name: JoinConfiguration, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#JoinConfiguration"}
    - {name: KubeadmConfigInitializationStatus, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#KubeadmConfigInitializationStatus"}
    - {name: KubeadmConfigSpec, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#KubeadmConfigSpec"}
    - {name: MountPoints, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#MountPoints"}
    - {name: NTP, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#NTP"}
    - {name: User, package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#User"}
    - {name: KubeadmControlPlaneInitializationStatus, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneInitializationStatus"}
    - {name: KubeadmControlPlaneMachineTemplate, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneMachineTemplate"}
    - {name: KubeadmControlPlaneRemediationSpec, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneRemediationSpec"}
    - {name: KubeadmControlPlaneRolloutBeforeSpec, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneRolloutBeforeSpec"}
    - {name: KubeadmControlPlaneRolloutStrategyType, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneRolloutStrategyType"}
    - {name: KubeadmControlPlaneTemplateMachineTemplate, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#KubeadmControlPlaneTemplateMachineTemplate"}
    - {name: LastRemediationStatus, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#LastRemediationStatus"}
    - {name: MachineNamingSpec, package: sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2#MachineNamingSpec"}
    - {name: ObjectMeta, package: sigs.k8s.io/cluster-api/api/core/v1beta2, link: "https://pkg.go.dev/sigs.k8s.io/cluster-api/api/core/v1beta2#ObjectMeta"}
