apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:57:11Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-f6bjvc73
  resourceVersion: "1541"
  uid: 911e7647-dbce-448b-b718-506391f6bbe7
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 13512
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: TrellisControlPlane
    name: demo
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: demo
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:59Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-31T08:57:59Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:08Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-31T08:57:59Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 3
    desiredReplicas: 3
    readyReplicas: 3
    replicas: 3
    upToDateReplicas: 3
    versions:
    - replicas: 3
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:54Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:54Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-31T08:57:54Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-31T08:57:14Z"
        status: "True"
        type: InfrastructureReady
  failureDomains:
  - controlPlane: true
    name: a
  - controlPlane: true
    name: b
  - controlPlane: true
    name: c
  - controlPlane: false
    name: workers-only
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-31T08:57:16Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-8dvsl
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "1091"
  uid: 3112eac4-7626-44dc-853b-6731b96ba7cb
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-8dvsl
    dataSecretName: demo-8dvsl
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-8dvsl
  providerID: stand-in:///demo-8dvsl
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.1
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:57:20Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:57:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:18Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:18Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:20Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:21Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:57:53Z"
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: demo-8dvsl
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-31T08:57:54Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hds5d
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "1522"
  uid: 1c8998ab-9ed3-4930-a4dd-14b98c5162cf
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-hds5d
    dataSecretName: demo-hds5d
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: c
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-hds5d
  providerID: stand-in:///demo-hds5d
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:57:20Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:07Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:07Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:58:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:58:00Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:58:05Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:58:05Z"
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: demo-hds5d
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-31T08:57:54Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-jznjx
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "1394"
  uid: 69b32d82-0e75-4d94-897e-8c46dbcac994
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-jznjx
    dataSecretName: demo-jznjx
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: b
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-jznjx
  providerID: stand-in:///demo-jznjx
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.3
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:57:20Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:58:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:58:00Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:58:00Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:58:00Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:58:00Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:58:00Z"
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: demo-jznjx
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-31T08:57:18Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-v8hpb
    machine-template-hash: 1853385158-v8hpb
  name: workers-v8hpb-tf64w
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-v8hpb
    uid: 318b0cd9-b066-4f6c-86a6-de15f1a95676
  resourceVersion: "1249"
  uid: 6dd29cde-e892-4847-b8a2-565fc01a7471
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-v8hpb-tf64w
    dataSecretName: workers-v8hpb-tf64w-27478461
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-v8hpb-tf64w
  providerID: stand-in:///workers-v8hpb-tf64w
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:18Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:57:58Z"
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
  nodeRef:
    name: workers-v8hpb-tf64w
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  creationTimestamp: "2026-12-31T08:57:12Z"
  finalizers:
  - machinepool.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 911e7647-dbce-448b-b718-506391f6bbe7
  resourceVersion: "1180"
  uid: f8472e7e-0f5a-40b8-bba0-6431609d2f96
spec:
  clusterName: demo
  replicas: 0
  template:
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: TrellisConfig
          name: pool
        dataSecretName: pool-27cac550
      clusterName: demo
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachinePool
        name: demo
      version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:16Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:56Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:14Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:51Z"
        status: "True"
        type: ReplicasReady
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: false
  observedGeneration: 2
  phase: Provisioning
  upToDateReplicas: 0
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: TrellisControlPlane
metadata:
  annotations:
    clusterctl.cluster.x-k8s.io/block-move: trellis-secrets
  creationTimestamp: "2026-12-31T08:57:11Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 911e7647-dbce-448b-b718-506391f6bbe7
  resourceVersion: "1539"
  uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
spec:
  certificates:
  - certFile: /etc/public.crt
    issue:
      dnsNames:
      - api.example.test
      signer: ca
    keyFile: /etc/public.key
    name: public
  - certFile: /etc/mesh.crt
    name: mesh
    secretRef:
      name: mesh
  kubeadmConfigSpec:
    clusterConfiguration:
      encryptionAlgorithm: ECDSA-P256
    files:
    - content: hello
      path: /etc/motd
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: demo
  replicas: 3
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 3
  bootstrapData:
  - bytes: 6970
    machine: demo-8dvsl
  - bytes: 6850
    machine: demo-hds5d
  - bytes: 6808
    machine: demo-jznjx
  certificates:
  - fingerprint: sha256:c1ed3e4e951b629622bdbadfbbc357933c60e64e606981abb9a558ab4ee99a03
    name: ca
    notAfter: "2036-12-28T08:57:15Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:aa6f9c70c5be4c58488eeacef7a213304cd47f23b5a40b2f077142e29d09f01f
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:63395ffb10110f92515d95e52e07754e79fd7436cc259fef82eaf0e89b5ab978
    name: proxy
    notAfter: "2036-12-28T08:57:15Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:ac372e5ba8888e8676228c092d064300941b91d05a260581fca40d4a463ed5a6
    name: etcd
    notAfter: "2036-12-28T08:57:15Z"
    secretName: demo-etcd
    source: Generated
  - fingerprint: sha256:a2e6a2b7216e7314f7f81b7a8a1c1a788056a0784fd51d72dc577a2f5fc39a84
    name: mesh
    notAfter: "2031-12-30T08:57:09Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:c64d0045f48f41e2ee0229ac06b2711b7262ea94bc8df09c7ee77461b8bad532
    name: public
    notAfter: "2027-12-31T08:57:16Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:16Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-31T08:57:16Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret mesh clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-31T08:57:12Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  endpoint:
    host: 127.0.0.1
    port: 13512
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T08:57:20Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T08:57:16Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T08:57:16Z"
    secretName: demo-kubeconfig-internal
    source: Issued
  observedGeneration: 1
  readyReplicas: 3
  replicas: 3
  selector: cluster.x-k8s.io/cluster-name=demo,cluster.x-k8s.io/control-plane
  upToDateReplicas: 3
  version: v1.34.3
  versions:
  - replicas: 3
    version: v1.34.3
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-31T08:57:16Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-8dvsl
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-8dvsl
    uid: 3112eac4-7626-44dc-853b-6731b96ba7cb
  resourceVersion: "748"
  uid: edcc190f-328c-4b10-851f-43c10afb6c27
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-8dvsl
status:
  addresses:
  - address: 203.0.113.1
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hds5d
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-hds5d
    uid: 1c8998ab-9ed3-4930-a4dd-14b98c5162cf
  resourceVersion: "1276"
  uid: ef3d57a1-312d-424d-81d7-8f48fb1ec6b5
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-hds5d
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-jznjx
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-jznjx
    uid: 69b32d82-0e75-4d94-897e-8c46dbcac994
  resourceVersion: "1265"
  uid: d8f7fb6a-55a7-4a0c-82f9-1cd2c3342d41
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-jznjx
status:
  addresses:
  - address: 203.0.113.3
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-31T08:57:18Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-v8hpb
    machine-template-hash: 1853385158-v8hpb
  name: workers-v8hpb-tf64w
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-v8hpb-tf64w
    uid: 6dd29cde-e892-4847-b8a2-565fc01a7471
  resourceVersion: "1181"
  uid: fff16eea-4609-4e85-abd2-4e65a6927e6e
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-v8hpb-tf64w
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: TrellisConfig
metadata:
  creationTimestamp: "2026-12-31T08:57:12Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: f8472e7e-0f5a-40b8-bba0-6431609d2f96
  resourceVersion: "1131"
  uid: eddd1600-d664-4400-9c44-7696c7764b87
spec:
  certificates:
  - certFile: /etc/node-ca.crt
    name: node-ca
    secretRef:
      name: node-ca
  - certFile: /etc/agent.crt
    issue:
      dnsNames:
      - agent.example.test
      signer: node-ca
    keyFile: /etc/agent.key
    name: agent
status:
  certificates:
  - fingerprint: sha256:091a6afd9d3299173bb43d4b87336aa73bec0b08155077e7af33a25410c898ed
    name: agent
    notAfter: "2027-12-31T08:57:54Z"
    source: Issued
  - fingerprint: sha256:9432025f764864c575b5c1b8f2ad173ccd418ac558b400d5d5ba87a5254ba9f1
    name: node-ca
    notAfter: "2031-12-30T08:57:12Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2832
  dataSecretName: pool-27cac550
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: TrellisConfig
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: TrellisConfigTemplate.bootstrap.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: workers
  creationTimestamp: "2026-12-31T08:57:18Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-v8hpb
    machine-template-hash: 1853385158-v8hpb
  name: workers-v8hpb-tf64w
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-v8hpb-tf64w
    uid: 6dd29cde-e892-4847-b8a2-565fc01a7471
  resourceVersion: "1137"
  uid: 635897f3-264c-45ea-964d-c95cde62c9e3
spec:
  certificates:
  - certFile: /etc/node-ca.crt
    name: node-ca
    secretRef:
      name: node-ca
  - certFile: /etc/agent.crt
    issue:
      dnsNames:
      - agent.example.test
      signer: node-ca
    keyFile: /etc/agent.key
    name: agent
status:
  certificates:
  - fingerprint: sha256:1ca46bf519df98ed9a451ecac96a2a31aa47aeeb5932bba09fa508f39b4726fe
    name: agent
    notAfter: "2027-12-31T08:57:54Z"
    source: Issued
  - fingerprint: sha256:9432025f764864c575b5c1b8f2ad173ccd418ac558b400d5d5ba87a5254ba9f1
    name: node-ca
    notAfter: "2031-12-30T08:57:12Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 1
    reason: Replaceable
    status: "True"
    type: Replaceable
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2832
  dataSecretName: workers-v8hpb-tf64w-27478461
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:20Z"
    trellis.cluster.x-k8s.io/made-from: 0b9bcdf7a6599f3f1bbcccf31cb57a521a46952c53dea44e847e2493f7583215
  creationTimestamp: "2026-12-31T08:57:16Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-8dvsl
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-8dvsl
    uid: 3112eac4-7626-44dc-853b-6731b96ba7cb
  resourceVersion: "997"
  uid: e6b4fa54-6980-4260-8c63-13b7172f3bd2
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 127.0.0.1:13512
    encryptionAlgorithm: ECDSA-P256
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-8dvsl-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-8dvsl-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-8dvsl-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-8dvsl
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:20Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:20Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:20Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:20Z"
    trellis.cluster.x-k8s.io/made-from: b4ac0d317e6b40a44af93c6091bfa20f80565ccf1fd45924b275a3f03e929692
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hds5d
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-hds5d
    uid: 1c8998ab-9ed3-4930-a4dd-14b98c5162cf
  resourceVersion: "1471"
  uid: a8e49316-b874-47c1-a388-0b099694048a
spec:
  clusterConfiguration:
    encryptionAlgorithm: ECDSA-P256
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-hds5d-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-hds5d-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-hds5d-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13512
        caCertHashes:
        - sha256:aba601c0e9411e0e32050659249b20e4c6dd6a5b795bbb0011c69b9399700787
        token: d8dgv5.xfcrz9lc4tc87aow
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-hds5d
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:20Z"
    trellis.cluster.x-k8s.io/made-from: b4ac0d317e6b40a44af93c6091bfa20f80565ccf1fd45924b275a3f03e929692
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-jznjx
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-jznjx
    uid: 69b32d82-0e75-4d94-897e-8c46dbcac994
  resourceVersion: "1348"
  uid: c1ab4f80-a055-4b0a-9663-729539499640
spec:
  clusterConfiguration:
    encryptionAlgorithm: ECDSA-P256
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-jznjx-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-jznjx-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-jznjx-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13512
        caCertHashes:
        - sha256:aba601c0e9411e0e32050659249b20e4c6dd6a5b795bbb0011c69b9399700787
        token: b1wl5t.z8wz4w8w8ax1k4pk
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-jznjx
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:58Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    clusterctl.cluster.x-k8s.io/block-move: trellis-secrets
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: eddd1600-d664-4400-9c44-7696c7764b87
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: f8472e7e-0f5a-40b8-bba0-6431609d2f96
  resourceVersion: "1536"
  uid: 77e3f82d-d476-4e5e-9e36-80181012d9f3
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: pool-27cac550-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: pool-27cac550-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: pool-27cac550-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13512
        caCertHashes:
        - sha256:aba601c0e9411e0e32050659249b20e4c6dd6a5b795bbb0011c69b9399700787
        token: 1rbee4.3ihjjrp5x9rjwdj0
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    clusterctl.cluster.x-k8s.io/block-move: trellis-secrets
  creationTimestamp: "2026-12-31T08:57:54Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-v8hpb-tf64w-27478461
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-v8hpb-tf64w
    uid: 635897f3-264c-45ea-964d-c95cde62c9e3
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-v8hpb-tf64w
    uid: 6dd29cde-e892-4847-b8a2-565fc01a7471
  resourceVersion: "1142"
  uid: a9707f2d-90e3-4f4a-9173-797889cfe08d
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-v8hpb-tf64w-27478461-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-v8hpb-tf64w-27478461-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-v8hpb-tf64w-27478461-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13512
        caCertHashes:
        - sha256:aba601c0e9411e0e32050659249b20e4c6dd6a5b795bbb0011c69b9399700787
        token: 8olu3u.mflod6azkmz1uof5
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-v8hpb-tf64w-27478461
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:55Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVRFp6UnJKNHRabkdIa2Q1Szk3V2JZMzBic3Q4d0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTYllmam1Hcnh0dGh5cXlWUVBwVXNVTlEzWlpyVzhWbEtvT0UwZk1aRTJKa0pnUUpPdjMzd1EKICAgICAgMGY5ZzJNUHZTaUU2MUp4LzBWMXRxQlZORFVYeDRQSnlvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVmVlBMOUwzanJvY0NrVXhtQ083S0phdllGdU13CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQL1JZRzFnZFdyVFQxc2NpeEFhWlNyTzVHNUlQam9JdUcvcFk4aWMKICAgICAgYXNXRkFpRUE1L3p5dW9xN2NrcmQwaTN2bUZKMDk2TWxiTTF1UTluTmlhYXBENElhdDNnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVBVUXVaRGgrdHFDNUxjRG54NWFrc2VSM05FQWxwQXIxQUU2ZXkxa1laN29vQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFbTJINDVocThiYlljcXNsVUQ2VkxGRFVOMldhMXZGWlNxRGhOSHpHUk5pWkNZRUNUcjk5OAogICAgICBFTkgvWU5qRDcwb2hPdFNjZjlGZGJhZ1ZUUTFGOGVEeWNnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVTXZwYXhwdHZRdnF0OWNpbVQ1OS8vbDlRR2wwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSVG84V24vbFp0b0VxVnZWTHNlV3U0b2p1emtFYmNmRE44UVdMYk5WTW1WUzJ1Z2ZMcno5dGgKICAgICAgellCVmVvYTI0TDJYaFd1NlNTQ0lUREpzWHNKajZ3ZkJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVGeGZnaHcvRVNhYkoxWG91Z21jNXBkR2tqZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQdDVFT2UzVnNkc0NudVBrSDV6S1prYUZ6TzFwOE0vT3IzOC9pVFgKICAgICAgd0hTNEFpRUF3enNucm8yY2VkZWF4bmw5WkVnWXVUVFRkaktwR0JhZXNhY2xidGdiV0ZnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJREJ3YjN1bnRESlZhWS83ZFplVkwzSlBFQU5kY3ZiS0t1c3BzbkVrYndiK29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVVNlBGcC81V2JhQktsYjFTN0hscnVLSTdzNUJHM0h3emZFRmkyelZUSmxVdHJvSHk2OC9iCiAgICAgIFljMkFWWHFHdHVDOWw0VnJ1a2tnaUV3eWJGN0NZK3NId1E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTTNYaytHV09PTHJZUnhwL2FqT1VjMGkvRTVrd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTcDhQR3loOG5SMmdLUnRhTElxTng4SE1zOHV1Ky9OM3ZuN29wK0tsREpLRVBVQUNwZmIxZGcKICAgICAgSU14bldlK3ZXbGQ2WG9iZ05sYlV3dnhLSXVFUVNlbk9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVUwYi94aDFQM2c4Qm9zRXBQcEJPZ2NvbFdTYjB3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1RGYVBlSjRIdU1YM1dBbUhYbG94Rm5yOXZEY1praHRxeHNJa2JBa0cKICAgICAgSHVNQ0lRQ1NYOHh6ZlQybzVRcXZiRjROUG1YM1JkcVJ5b3RObUVpTENOR0w2Ym1nWlE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUhKaC9oWmwwWCtGT1ZNMWJQQ1BENnVLSWYrd1JWN2Y0TS9nOHJVb09zeTVvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFcWZEeHNvZkowZG9Da2JXaXlLamNmQnpMUExydnZ6ZDc1KzZLZmlwUXlTaEQxQUFxWDI5WAogICAgICBZQ0RNWjFudnIxcFhlbDZHNERaVzFNTDhTaUxoRUVucHpnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0IKICAgICAgUEk0RjJrNlg0UGR2Q3RreEx1QzYxUTkzWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQcUdCWkhBTDd6THpKVmY2NDM2MHczaERuN3pmUGJwK2R1YVgycXZQV250b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0JQSTRGMms2WDRQZHZDdGt4THVDNjFROTMKICAgICAgWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMvbWVzaC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1CiAgICAgIFFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKICAgICAgR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KICAgICAgYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm16Q0NBVUdnQXdJQkFnSVVkVGhtVHdWbUlMelNZMjN4T052aVo1Sy9WN2t3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVXlNVFphRncweU56RXlNekV3CiAgICAgIE9EVTNNVFphTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJCaUZ1ckI4SW9aUnBCRGc1ck1SVENyMjRKNDhPWFJDMVU3dTA1WkhoWVlQZE9iN05MNzYrUzV2K1E1NgogICAgICBWendJR2cyZFpsVnp3M1F6YWh0MU1JU2dVZzJqY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGSDFUeS9TOTQ2NkgKICAgICAgQXBGTVpnanV5aVdyMkJiak1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFNBQXdSUUlnRFNsc2NoRnZ6YVpkZU94SElKL3djRmlVYitvNDF2S09ZZ3h2ZEIxVHpvOENJUURQCiAgICAgIHJSeWV6U2JmUmw1TC9MYnJRdWhzN2dnOWRWVEVXR1RXanpSemNiS0JaQT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU56VDVwUGVPMEVTSEwxbm1GZjd0VXVkbEpTRUpPZk1qck9TSHRmZHJSdFFvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFR0lXNnNId2lobEdrRU9EbXN4Rk1LdmJnbmp3NWRFTFZUdTdUbGtlRmhnOTA1dnMwdnZyNQogICAgICBMbS81RG5wWFBBZ2FEWjFtVlhQRGRETnFHM1V3aEtCU0RRPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ydW4va3ViZWFkbS9rdWJlYWRtLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tCiAgICAgIGFwaVNlcnZlcjoge30KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBjbHVzdGVyTmFtZTogZGVtbwogICAgICBjb250cm9sUGxhbmVFbmRwb2ludDogMTI3LjAuMC4xOjEzNTEyCiAgICAgIGNvbnRyb2xsZXJNYW5hZ2VyOiB7fQogICAgICBkbnM6IHt9CiAgICAgIGVuY3J5cHRpb25BbGdvcml0aG06IEVDRFNBLVAyNTYKICAgICAgZXRjZDoge30KICAgICAgZmVhdHVyZUdhdGVzOgogICAgICAgIENvbnRyb2xQbGFuZUt1YmVsZXRMb2NhbE1vZGU6IHRydWUKICAgICAga2luZDogQ2x1c3RlckNvbmZpZ3VyYXRpb24KICAgICAga3ViZXJuZXRlc1ZlcnNpb246IHYxLjM0LjMKICAgICAgbmV0d29ya2luZzoge30KICAgICAgcHJveHk6IHt9CiAgICAgIHNjaGVkdWxlcjoge30KICAgICAgCiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGtpbmQ6IEluaXRDb25maWd1cmF0aW9uCiAgICAgIGxvY2FsQVBJRW5kcG9pbnQ6IHt9CiAgICAgIG5vZGVSZWdpc3RyYXRpb246CiAgICAgICAgdGFpbnRzOiBudWxsCiAgICAgIAotICAgcGF0aDogL3J1bi9jbHVzdGVyLWFwaS9wbGFjZWhvbGRlcgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogIlRoaXMgcGxhY2Vob2xkZXIgZmlsZSBpcyB1c2VkIHRvIGNyZWF0ZSB0aGUgL3J1bi9jbHVzdGVyLWFwaSBzdWIgZGlyZWN0b3J5IGluIGEgd2F5IHRoYXQgaXMgY29tcGF0aWJsZSB3aXRoIGJvdGggTGludXggYW5kIFdpbmRvd3MgKG1rZGlyIC1wIC9ydW4vY2x1c3Rlci1hcGkgZG9lcyBub3Qgd29yayB3aXRoIFdpbmRvd3MpIgpydW5jbWQ6CiAgLSAna3ViZWFkbSBpbml0IC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUnCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-8dvsl
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-8dvsl
    uid: e6b4fa54-6980-4260-8c63-13b7172f3bd2
  resourceVersion: "735"
  uid: 784718b5-20e5-4e6b-bbb1-225e932d7bc8
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1ClFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVZFRobVR3Vm1JTHpTWTIzeE9OdmlaNUsvVjdrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHlOekV5TXpFdwpPRFUzTVRaYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCQmlGdXJCOElvWlJwQkRnNXJNUlRDcjI0SjQ4T1hSQzFVN3UwNVpIaFlZUGRPYjdOTDc2K1M1ditRNTYKVnp3SUdnMmRabFZ6dzNRemFodDFNSVNnVWcyamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkgxVHkvUzk0NjZICkFwRk1aZ2p1eWlXcjJCYmpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ0RTbHNjaEZ2emFaZGVPeEhJSi93Y0ZpVWIrbzQxdktPWWd4dmRCMVR6bzhDSVFEUApyUnllelNiZlJsNUwvTGJyUXVoczdnZzlkVlRFV0dUV2p6UnpjYktCWkE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU56VDVwUGVPMEVTSEwxbm1GZjd0VXVkbEpTRUpPZk1qck9TSHRmZHJSdFFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFR0lXNnNId2lobEdrRU9EbXN4Rk1LdmJnbmp3NWRFTFZUdTdUbGtlRmhnOTA1dnMwdnZyNQpMbS81RG5wWFBBZ2FEWjFtVlhQRGRETnFHM1V3aEtCU0RRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-8dvsl-certificates
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-8dvsl
    uid: e6b4fa54-6980-4260-8c63-13b7172f3bd2
  resourceVersion: "588"
  uid: 5281f3e2-b128-4841-a592-60865fc88eb3
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjakNDQVJlZ0F3SUJBZ0lVRFp6UnJKNHRabkdIa2Q1Szk3V2JZMzBic3Q4d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwpPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTYllmam1Hcnh0dGh5cXlWUVBwVXNVTlEzWlpyVzhWbEtvT0UwZk1aRTJKa0pnUUpPdjMzd1EKMGY5ZzJNUHZTaUU2MUp4LzBWMXRxQlZORFVYeDRQSnlvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVmVlBMOUwzanJvY0NrVXhtQ083S0phdllGdU13CkNnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQL1JZRzFnZFdyVFQxc2NpeEFhWlNyTzVHNUlQam9JdUcvcFk4aWMKYXNXRkFpRUE1L3p5dW9xN2NrcmQwaTN2bUZKMDk2TWxiTTF1UTluTmlhYXBENElhdDNnPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBVUXVaRGgrdHFDNUxjRG54NWFrc2VSM05FQWxwQXIxQUU2ZXkxa1laN29vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbTJINDVocThiYlljcXNsVUQ2VkxGRFVOMldhMXZGWlNxRGhOSHpHUk5pWkNZRUNUcjk5OApFTkgvWU5qRDcwb2hPdFNjZjlGZGJhZ1ZUUTFGOGVEeWNnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "530"
  uid: 4c4608af-0084-4f58-95c9-69efe2775f0e
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjakNDQVJlZ0F3SUJBZ0lVTXZwYXhwdHZRdnF0OWNpbVQ1OS8vbDlRR2wwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwpPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVG84V24vbFp0b0VxVnZWTHNlV3U0b2p1emtFYmNmRE44UVdMYk5WTW1WUzJ1Z2ZMcno5dGgKellCVmVvYTI0TDJYaFd1NlNTQ0lUREpzWHNKajZ3ZkJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVGeGZnaHcvRVNhYkoxWG91Z21jNXBkR2tqZ293CkNnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQdDVFT2UzVnNkc0NudVBrSDV6S1prYUZ6TzFwOE0vT3IzOC9pVFgKd0hTNEFpRUF3enNucm8yY2VkZWF4bmw5WkVnWXVUVFRkaktwR0JhZXNhY2xidGdiV0ZnPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURCd2IzdW50REpWYVkvN2RaZVZMM0pQRUFOZGN2YktLdXNwc25Fa2J3YitvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVTZQRnAvNVdiYUJLbGIxUzdIbHJ1S0k3czVCRzNId3pmRUZpMnpWVEpsVXRyb0h5NjgvYgpZYzJBVlhxR3R1QzlsNFZydWtrZ2lFd3liRjdDWStzSHdRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "533"
  uid: 865b5ab2-6a80-454c-b3af-e553c618030d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVRFp6UnJKNHRabkdIa2Q1Szk3V2JZMzBic3Q4d0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTYllmam1Hcnh0dGh5cXlWUVBwVXNVTlEzWlpyVzhWbEtvT0UwZk1aRTJKa0pnUUpPdjMzd1EKICAgICAgMGY5ZzJNUHZTaUU2MUp4LzBWMXRxQlZORFVYeDRQSnlvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVmVlBMOUwzanJvY0NrVXhtQ083S0phdllGdU13CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQL1JZRzFnZFdyVFQxc2NpeEFhWlNyTzVHNUlQam9JdUcvcFk4aWMKICAgICAgYXNXRkFpRUE1L3p5dW9xN2NrcmQwaTN2bUZKMDk2TWxiTTF1UTluTmlhYXBENElhdDNnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVBVUXVaRGgrdHFDNUxjRG54NWFrc2VSM05FQWxwQXIxQUU2ZXkxa1laN29vQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFbTJINDVocThiYlljcXNsVUQ2VkxGRFVOMldhMXZGWlNxRGhOSHpHUk5pWkNZRUNUcjk5OAogICAgICBFTkgvWU5qRDcwb2hPdFNjZjlGZGJhZ1ZUUTFGOGVEeWNnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVTXZwYXhwdHZRdnF0OWNpbVQ1OS8vbDlRR2wwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSVG84V24vbFp0b0VxVnZWTHNlV3U0b2p1emtFYmNmRE44UVdMYk5WTW1WUzJ1Z2ZMcno5dGgKICAgICAgellCVmVvYTI0TDJYaFd1NlNTQ0lUREpzWHNKajZ3ZkJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVGeGZnaHcvRVNhYkoxWG91Z21jNXBkR2tqZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQdDVFT2UzVnNkc0NudVBrSDV6S1prYUZ6TzFwOE0vT3IzOC9pVFgKICAgICAgd0hTNEFpRUF3enNucm8yY2VkZWF4bmw5WkVnWXVUVFRkaktwR0JhZXNhY2xidGdiV0ZnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJREJ3YjN1bnRESlZhWS83ZFplVkwzSlBFQU5kY3ZiS0t1c3BzbkVrYndiK29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVVNlBGcC81V2JhQktsYjFTN0hscnVLSTdzNUJHM0h3emZFRmkyelZUSmxVdHJvSHk2OC9iCiAgICAgIFljMkFWWHFHdHVDOWw0VnJ1a2tnaUV3eWJGN0NZK3NId1E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTTNYaytHV09PTHJZUnhwL2FqT1VjMGkvRTVrd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTcDhQR3loOG5SMmdLUnRhTElxTng4SE1zOHV1Ky9OM3ZuN29wK0tsREpLRVBVQUNwZmIxZGcKICAgICAgSU14bldlK3ZXbGQ2WG9iZ05sYlV3dnhLSXVFUVNlbk9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVUwYi94aDFQM2c4Qm9zRXBQcEJPZ2NvbFdTYjB3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1RGYVBlSjRIdU1YM1dBbUhYbG94Rm5yOXZEY1praHRxeHNJa2JBa0cKICAgICAgSHVNQ0lRQ1NYOHh6ZlQybzVRcXZiRjROUG1YM1JkcVJ5b3RObUVpTENOR0w2Ym1nWlE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUhKaC9oWmwwWCtGT1ZNMWJQQ1BENnVLSWYrd1JWN2Y0TS9nOHJVb09zeTVvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFcWZEeHNvZkowZG9Da2JXaXlLamNmQnpMUExydnZ6ZDc1KzZLZmlwUXlTaEQxQUFxWDI5WAogICAgICBZQ0RNWjFudnIxcFhlbDZHNERaVzFNTDhTaUxoRUVucHpnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0IKICAgICAgUEk0RjJrNlg0UGR2Q3RreEx1QzYxUTkzWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQcUdCWkhBTDd6THpKVmY2NDM2MHczaERuN3pmUGJwK2R1YVgycXZQV250b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0JQSTRGMms2WDRQZHZDdGt4THVDNjFROTMKICAgICAgWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMvbWVzaC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1CiAgICAgIFFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKICAgICAgR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KICAgICAgYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm1qQ0NBVUdnQXdJQkFnSVVMWS8wbTkvUkVDeTJTWUkwejVRcXFFaXEvL3N3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVXlOVFJhRncweU56RXlNekV3CiAgICAgIE9EVTNOVFJhTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJGL3g4MVZTaUFPeU55VlAwTFhIaUsrU1RHWk52N2tEUzhlMnF5RmlQRWJSTXdQSUtkL0kxMmNnYWhCdAogICAgICBXN0VGNll6eTExNk1jdGFKWDNia082Sllpb09qY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGSDFUeS9TOTQ2NkgKICAgICAgQXBGTVpnanV5aVdyMkJiak1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFJ3QXdSQUlnSEdxWG9pZXd0czRIT0U5V0RhZTFjeDZUUWtMRzVLWTBTR01rbnhnMVRCVUNJR2wyCiAgICAgIFB1dGlGTEptUkVENUVWYW9lOC9lVERiQXA5aXF4Y1J1dFhYTG9SOUkKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRFBSNmZsM213V0p1SGpVNnhhdndLYktCcGlINkpRWlU5UlZTTERHVFpSR29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVYL0h6VlZLSUE3STNKVS9RdGNlSXI1Sk1aazIvdVFOTHg3YXJJV0k4UnRFekE4Z3AzOGpYCiAgICAgIFp5QnFFRzFic1FYcGpQTFhYb3h5MW9sZmR1UTdvbGlLZ3c9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNvbnRyb2xQbGFuZToKICAgICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjEzNTEyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjphYmE2MDFjMGU5NDExZTBlMzIwNTA2NTkyNDliMjBlNGM2ZGQ2YTViNzk1YmJiMDAxMWM2OWI5Mzk5NzAwNzg3CiAgICAgICAgICB0b2tlbjogZDhkZ3Y1LnhmY3J6OWxjNHRjODdhb3cKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgdGltZW91dHM6CiAgICAgICAgZGlzY292ZXJ5OiAyaDBtMHMKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-hds5d
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-hds5d
    uid: a8e49316-b874-47c1-a388-0b099694048a
  resourceVersion: "1223"
  uid: 97532c3e-18ed-42d7-8924-1af4906103aa
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1ClFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVTFkvMG05L1JFQ3kyU1lJMHo1UXFxRWlxLy9zd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRSYUZ3MHlOekV5TXpFdwpPRFUzTlRSYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCRi94ODFWU2lBT3lOeVZQMExYSGlLK1NUR1pOdjdrRFM4ZTJxeUZpUEViUk13UElLZC9JMTJjZ2FoQnQKVzdFRjZZenkxMTZNY3RhSlgzYmtPNkpZaW9PamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkgxVHkvUzk0NjZICkFwRk1aZ2p1eWlXcjJCYmpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ0hHcVhvaWV3dHM0SE9FOVdEYWUxY3g2VFFrTEc1S1kwU0dNa254ZzFUQlVDSUdsMgpQdXRpRkxKbVJFRDVFVmFvZTgvZVREYkFwOWlxeGNSdXRYWExvUjlJCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURQUjZmbDNtd1dKdUhqVTZ4YXZ3S2JLQnBpSDZKUVpVOVJWU0xER1RaUkdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWC9IelZWS0lBN0kzSlUvUXRjZUlyNUpNWmsyL3VRTkx4N2FySVdJOFJ0RXpBOGdwMzhqWApaeUJxRUcxYnNRWHBqUExYWG94eTFvbGZkdVE3b2xpS2d3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:54Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-hds5d-certificates
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-hds5d
    uid: a8e49316-b874-47c1-a388-0b099694048a
  resourceVersion: "1062"
  uid: cec3431f-979b-4cbc-b997-3659eb8d568d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVRFp6UnJKNHRabkdIa2Q1Szk3V2JZMzBic3Q4d0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTYllmam1Hcnh0dGh5cXlWUVBwVXNVTlEzWlpyVzhWbEtvT0UwZk1aRTJKa0pnUUpPdjMzd1EKICAgICAgMGY5ZzJNUHZTaUU2MUp4LzBWMXRxQlZORFVYeDRQSnlvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVmVlBMOUwzanJvY0NrVXhtQ083S0phdllGdU13CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQL1JZRzFnZFdyVFQxc2NpeEFhWlNyTzVHNUlQam9JdUcvcFk4aWMKICAgICAgYXNXRkFpRUE1L3p5dW9xN2NrcmQwaTN2bUZKMDk2TWxiTTF1UTluTmlhYXBENElhdDNnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVBVUXVaRGgrdHFDNUxjRG54NWFrc2VSM05FQWxwQXIxQUU2ZXkxa1laN29vQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFbTJINDVocThiYlljcXNsVUQ2VkxGRFVOMldhMXZGWlNxRGhOSHpHUk5pWkNZRUNUcjk5OAogICAgICBFTkgvWU5qRDcwb2hPdFNjZjlGZGJhZ1ZUUTFGOGVEeWNnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVTXZwYXhwdHZRdnF0OWNpbVQ1OS8vbDlRR2wwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSVG84V24vbFp0b0VxVnZWTHNlV3U0b2p1emtFYmNmRE44UVdMYk5WTW1WUzJ1Z2ZMcno5dGgKICAgICAgellCVmVvYTI0TDJYaFd1NlNTQ0lUREpzWHNKajZ3ZkJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVGeGZnaHcvRVNhYkoxWG91Z21jNXBkR2tqZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFQdDVFT2UzVnNkc0NudVBrSDV6S1prYUZ6TzFwOE0vT3IzOC9pVFgKICAgICAgd0hTNEFpRUF3enNucm8yY2VkZWF4bmw5WkVnWXVUVFRkaktwR0JhZXNhY2xidGdiV0ZnPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJREJ3YjN1bnRESlZhWS83ZFplVkwzSlBFQU5kY3ZiS0t1c3BzbkVrYndiK29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVVNlBGcC81V2JhQktsYjFTN0hscnVLSTdzNUJHM0h3emZFRmkyelZUSmxVdHJvSHk2OC9iCiAgICAgIFljMkFWWHFHdHVDOWw0VnJ1a2tnaUV3eWJGN0NZK3NId1E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTTNYaytHV09PTHJZUnhwL2FqT1VjMGkvRTVrd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTcDhQR3loOG5SMmdLUnRhTElxTng4SE1zOHV1Ky9OM3ZuN29wK0tsREpLRVBVQUNwZmIxZGcKICAgICAgSU14bldlK3ZXbGQ2WG9iZ05sYlV3dnhLSXVFUVNlbk9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVUwYi94aDFQM2c4Qm9zRXBQcEJPZ2NvbFdTYjB3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1RGYVBlSjRIdU1YM1dBbUhYbG94Rm5yOXZEY1praHRxeHNJa2JBa0cKICAgICAgSHVNQ0lRQ1NYOHh6ZlQybzVRcXZiRjROUG1YM1JkcVJ5b3RObUVpTENOR0w2Ym1nWlE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUhKaC9oWmwwWCtGT1ZNMWJQQ1BENnVLSWYrd1JWN2Y0TS9nOHJVb09zeTVvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFcWZEeHNvZkowZG9Da2JXaXlLamNmQnpMUExydnZ6ZDc1KzZLZmlwUXlTaEQxQUFxWDI5WAogICAgICBZQ0RNWjFudnIxcFhlbDZHNERaVzFNTDhTaUxoRUVucHpnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0IKICAgICAgUEk0RjJrNlg0UGR2Q3RreEx1QzYxUTkzWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQcUdCWkhBTDd6THpKVmY2NDM2MHczaERuN3pmUGJwK2R1YVgycXZQV250b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5vY2lDa0NjNThGUENyWCtsSFRpYVR5SlNaK0JQSTRGMms2WDRQZHZDdGt4THVDNjFROTMKICAgICAgWE1paGhaTmgyQUVPbEpjZCt5VFpid1lnSnp1NGRNOUQvdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMvbWVzaC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1CiAgICAgIFFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKICAgICAgR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KICAgICAgYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm1qQ0NBVUdnQXdJQkFnSVVMS25OUGFwMkx4VDJZU1Rsdnl2N0hpdVZrWll3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVXlOVFJhRncweU56RXlNekV3CiAgICAgIE9EVTNOVFJhTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJIUlBQSklqNVduYVdBWWtyazdXaC9kOG91V2lLdGhBQXUxTlNMUFlybGRyekhyK2x1Ym5yTU9pR2lTbgogICAgICBqZ3JFZWhGT2R2Wi9zUzlwWG05bSsyb2kvOGVqY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGSDFUeS9TOTQ2NkgKICAgICAgQXBGTVpnanV5aVdyMkJiak1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFJ3QXdSQUlnY09Lc1J4Z0dIeDVvT0tFU0ZHTElvOGtydzlXczZUV3kvZi9QK0xDaHFmRUNJQ0NsCiAgICAgIEhYbnVVeXN0Vlh0VEdFZ0dWRGU3cVpZVC9QYlU3d3c3R0JaVTRldkoKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTElqbmhsbkVtWWRYbkt3Zk1iYjUxdGplc0N1VUlxUGxCdTFmMW9tY3l1Sm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVkRTg4a2lQbGFkcFlCaVN1VHRhSDkzeWk1YUlxMkVBQzdVMUlzOWl1VjJ2TWV2Nlc1dWVzCiAgICAgIHc2SWFKS2VPQ3NSNkVVNTI5bit4TDJsZWIyYjdhaUwveHc9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNvbnRyb2xQbGFuZToKICAgICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjEzNTEyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjphYmE2MDFjMGU5NDExZTBlMzIwNTA2NTkyNDliMjBlNGM2ZGQ2YTViNzk1YmJiMDAxMWM2OWI5Mzk5NzAwNzg3CiAgICAgICAgICB0b2tlbjogYjF3bDV0Lno4d3o0dzh3OGF4MWs0cGsKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-jznjx
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-jznjx
    uid: c1ab4f80-a055-4b0a-9663-729539499640
  resourceVersion: "1215"
  uid: 85c95730-ab69-4477-a257-f6c3944a9bb1
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1ClFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVTEtuTlBhcDJMeFQyWVNUbHZ5djdIaXVWa1pZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRSYUZ3MHlOekV5TXpFdwpPRFUzTlRSYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCSFJQUEpJajVXbmFXQVlrcms3V2gvZDhvdVdpS3RoQUF1MU5TTFBZcmxkcnpIcitsdWJuck1PaUdpU24KamdyRWVoRk9kdlovc1M5cFhtOW0rMm9pLzhlamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkgxVHkvUzk0NjZICkFwRk1aZ2p1eWlXcjJCYmpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2NPS3NSeGdHSHg1b09LRVNGR0xJbzhrcnc5V3M2VFd5L2YvUCtMQ2hxZkVDSUNDbApIWG51VXlzdFZYdFRHRWdHVkRlN3FaWVQvUGJVN3d3N0dCWlU0ZXZKCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxJam5obG5FbVlkWG5Ld2ZNYmI1MXRqZXNDdVVJcVBsQnUxZjFvbWN5dUpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZEU4OGtpUGxhZHBZQmlTdVR0YUg5M3lpNWFJcTJFQUM3VTFJczlpdVYydk1ldjZXNXVlcwp3NklhSktlT0NzUjZFVTUyOW4reEwybGViMmI3YWlML3h3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:54Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-jznjx-certificates
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-jznjx
    uid: c1ab4f80-a055-4b0a-9663-729539499640
  resourceVersion: "1052"
  uid: 49bf579d-44bd-40f6-8883-fb493a1783ff
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKamFrTkRRVkpsWjBGM1NVSkJaMGxWUkZwNlVuSktOSFJhYmtkSWEyUTFTemszVjJKWk16QmljM1E0ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUldZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRZbGxtYW0xSGNuaDBkR2g1Y1hsV1VWQndWWE5WVGxFeldscHlWemhXYkV0dlQwVXdaazFhUlRKS2EwcG5VVXBQZGpNemQxRUtNR1k1WnpKTlVIWlRhVVUyTVVwNEx6QldNWFJ4UWxaT1JGVlllRFJRU25sdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZtVmxCTU9Vd3phbkp2WTBOclZYaHRRMDgzUzBwaGRsbEdkVTEzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUVVVGM1VtZEphRUZRTDFKWlJ6Rm5aRmR5VkZReGMyTnBlRUZoV2xOeVR6VkhOVWxRYW05SmRVY3ZjRms0YVdNS1lYTlhSa0ZwUlVFMUwzcDVkVzl4TjJOcmNtUXdhVE4yYlVaS01EazJUV3hpVFRGMVVUbHVUbWxoWVhCRU5FbGhkRE5uUFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMToxMzUxMgogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2YWtORFFWVmxaMEYzU1VKQlowbFZSazFrVEdrMU1pOHlhbXhrYkNzelJsaDZOM0JPVldWbVpGaHpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSYVlVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmFZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVZoTWt0UU5YQXlXalJaV1c4S05UTTNibmhNYUhaVk5rbEllUzlrTnk5R0wwSnRaamRIVWxBelRUZHVkMWxYVlVSTU1IRnJRamQwUzFONmREQjBjbXBNVG5OdVlrcFdTekI2ZEdKa1FncGtXazVJV0dWbFpGSmhUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWV1pXVUV3NVRETnFjbTlqUTJ0VmVHMURUemRMU21GMldVWjFUWGNLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5SUVhkU1owbG9RVTQ1TVRZMGFtZHhiWGxuU0hacmQyWnhNazFaV0VoNlRtaFZNREJJZFc4M1lTdE1XR1U0ZGdwVVVIUjZRV2xGUVhGS1lrSlNXRXRzZDA5TWFuTTRiQzkzTjFCblJ6aG9ORXA0Y1dZeFZsTXlibVJ2TjFBM0szbFpTakE5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVWhaTlVFemRHVlNTV2sxVGpVdkswdFNNVVl5VGl0eVRGTXdaVFJqZHpGd1ZUZGxkVTVaVFdkaFlWSnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRllUSkxVRFZ3TWxvMFdWbHZOVE0zYm5oTWFIWlZOa2xJZVM5a055OUdMMEp0WmpkSFVsQXpUVGR1ZDFsWFZVUk1NSEZyUWdvM2RFdFRlblF3ZEhKcVRFNXpibUpLVmtzd2VuUmlaRUprV2s1SVdHVmxaRkpSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "570"
  uid: bb29cacb-40b4-4a9e-81e6-068a138c1b7f
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKamFrTkRRVkpsWjBGM1NVSkJaMGxWUkZwNlVuSktOSFJhYmtkSWEyUTFTemszVjJKWk16QmljM1E0ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUldZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJXWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRZbGxtYW0xSGNuaDBkR2g1Y1hsV1VWQndWWE5WVGxFeldscHlWemhXYkV0dlQwVXdaazFhUlRKS2EwcG5VVXBQZGpNemQxRUtNR1k1WnpKTlVIWlRhVVUyTVVwNEx6QldNWFJ4UWxaT1JGVlllRFJRU25sdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZtVmxCTU9Vd3phbkp2WTBOclZYaHRRMDgzUzBwaGRsbEdkVTEzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUVVVGM1VtZEphRUZRTDFKWlJ6Rm5aRmR5VkZReGMyTnBlRUZoV2xOeVR6VkhOVWxRYW05SmRVY3ZjRms0YVdNS1lYTlhSa0ZwUlVFMUwzcDVkVzl4TjJOcmNtUXdhVE4yYlVaS01EazJUV3hpVFRGMVVUbHVUbWxoWVhCRU5FbGhkRE5uUFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovL2RlbW8tYXBpc2VydmVyLnRlc3QtZjZianZjNzMuc3ZjOjY0NDMKICAgIHRscy1zZXJ2ZXItbmFtZToga3ViZXJuZXRlcwogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp3UkVORFFWVnRaMEYzU1VKQlowbFZXR2gzZFM4cmEzaG1kR3h6YUVKWFZEY3dZa3g1YjJoNWVWUnJkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSYVlVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmFZVTFFV1hoSFZFRllRbWRPVmtKQmIxUkZTRko1V2xkNGMyRllUVFpoVnpVd1dsaEtkVmxYZDNoSFZFRllRbWRPVmtKQlRWUkZTRko1Q2xwWGVITmhXRTEwWVZjMU1GcFlTblZaVjNkM1YxUkJWRUpuWTNGb2EycFBVRkZKUWtKblozRm9hMnBQVUZGTlFrSjNUa05CUVZGV1pFaERNMWcwVkdjS1ZrRTFjQ3RSVkRsQ01IZzNkRGh0WWxOSFpEaExiSEI2YkhoaWF6Tm5ZbFpTUVVKcVlXdHJURkUwY1RSdmJXZHRVVEpyWW1SRlQwdEpSRUkzZUV0R05Rb3Jaa0prV0hOSFQwUjFRVFZ2TVZsM1ZrUkJUMEpuVGxaSVVUaENRV1k0UlVKQlRVTkNORUYzUlhkWlJGWlNNR3hDUVhkM1EyZFpTVXQzV1VKQ1VWVklDa0YzU1hkRVFWbEVWbEl3VkVGUlNDOUNRVWwzUVVSQlprSm5UbFpJVTAxRlIwUkJWMmRDVWpsVk9IWXdkbVZQZFdoM1MxSlVSMWxKTjNOdmJIRTVaMWNLTkhwQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtwQlJFSkhRV2xGUVRGTFYwVXdTM0ZLVFRVMFlWRlJNbXhxYUdJMlFVRjVjbk5QVVZkcU1VOU5TVWQzYkFwbkx6WjVWM2c0UTBsUlEwODJOSGxhUkRsSGNWVmtWRVo2YWsxR1ZIcFNNazkzWW1wVWNGZFJZV2RqYm0xMk9HeFlWRXRrVVdjOVBRb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KICAgIGNsaWVudC1rZXktZGF0YTogTFMwdExTMUNSVWRKVGlCRlF5QlFVa2xXUVZSRklFdEZXUzB0TFMwdENrMUlZME5CVVVWRlNVdENaR042WkhsdGFWQXhSRFZOYjBWQk1TOUJRa0kzUXpjemJ5OWpOa2hsWmswMmJGRmlURlozUjJkdlFXOUhRME54UjFOTk5Ea0tRWGRGU0c5VlVVUlJaMEZGUmxoU2QzUXhLMFUwUmxGUFlXWnJSUzlSWkUxbE4yWktiVEJvYm1aRGNHRmpOV05YTlU0MFJ6RlZVVUZaTW5CS1F6QlBTd3AxUzBwdlNtdE9jRWN6VWtScGFVRjNaVGhUYUdWbWJuZFlWamRDYW1jM1owOVJQVDBLTFMwdExTMUZUa1FnUlVNZ1VGSkpWa0ZVUlNCTFJWa3RMUzB0TFFvPQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "571"
  uid: ad1ef515-adf0-4e49-a1aa-f61fa3320c60
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVTTNYaytHV09PTHJZUnhwL2FqT1VjMGkvRTVrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRWYUZ3MHpOakV5TWpndwpPRFUzTVRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTcDhQR3loOG5SMmdLUnRhTElxTng4SE1zOHV1Ky9OM3ZuN29wK0tsREpLRVBVQUNwZmIxZGcKSU14bldlK3ZXbGQ2WG9iZ05sYlV3dnhLSXVFUVNlbk9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVUwYi94aDFQM2c4Qm9zRXBQcEJPZ2NvbFdTYjB3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1RGYVBlSjRIdU1YM1dBbUhYbG94Rm5yOXZEY1praHRxeHNJa2JBa0cKSHVNQ0lRQ1NYOHh6ZlQybzVRcXZiRjROUG1YM1JkcVJ5b3RObUVpTENOR0w2Ym1nWlE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhKaC9oWmwwWCtGT1ZNMWJQQ1BENnVLSWYrd1JWN2Y0TS9nOHJVb09zeTVvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFcWZEeHNvZkowZG9Da2JXaXlLamNmQnpMUExydnZ6ZDc1KzZLZmlwUXlTaEQxQUFxWDI5WApZQ0RNWjFudnIxcFhlbDZHNERaVzFNTDhTaUxoRUVucHpnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "532"
  uid: a9281bba-bc0b-4e9a-bb2a-cd4e039a3872
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFTm9jaUNrQ2M1OEZQQ3JYK2xIVGlhVHlKU1orQgpQSTRGMms2WDRQZHZDdGt4THVDNjFROTNYTWloaFpOaDJBRU9sSmNkK3lUWmJ3WWdKenU0ZE05RC93PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBxR0JaSEFMN3pMekpWZjY0MzYwdzNoRG43emZQYnArZHVhWDJxdlBXbnRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTm9jaUNrQ2M1OEZQQ3JYK2xIVGlhVHlKU1orQlBJNEYyazZYNFBkdkN0a3hMdUM2MVE5MwpYTWloaFpOaDJBRU9sSmNkK3lUWmJ3WWdKenU0ZE05RC93PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "531"
  uid: a8c2908d-4a80-433c-bd89-a09291b9436b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVQ3ZFbFpMSWk0SThzK2NEZjl0THFEbG44M2Nzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVElyOTE1ClFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeVFSYksreXJmQU1YbnJRcmVZU2JEN2ZRajJiUnkwVzUxVUE5aFZwTkYKR2NveVRFYTZkMWZNSzBmeW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWNURkMybVFHVUJjMjV0Y2J5ajdicVNDNHBzd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBS2hhMG1EeGRmYy94enMva3BqbU12Qm9BNUowTzdLUkg3M0FUeHFxTjhRK0FpRUFtckRvSWVvT0FMdE4KYTZCY0NkaWJOSlp0ZkNKclY0VEEyN3hNU2FoVjNLcz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1FTOW1BZEZ6SUZlU3F1U0cKekhDR2tWcTVNRVRpTnBOc0FJQm8yWjlGREI2aFJBTkNBQVRJcjkxNVFLbnlIS3VHRzhJanRlV0ZDWWJ4b2ZqeQpRUmJLK3lyZkFNWG5yUXJlWVNiRDdmUWoyYlJ5MFc1MVVBOWhWcE5GR2NveVRFYTZkMWZNSzBmeQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:09Z"
  name: mesh
  namespace: test-f6bjvc73
  resourceVersion: "346"
  uid: 4c928c95-8c37-4f9a-b0fb-d427e9ac612b
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVWnltYUlhbFNFcFVZL3A0QWtGd3JtSWVoTDkwd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUEVkClBKRHBlY3RmZ1VNcVBqUkcxUGorMXlHTTg1b001WFF3UEtPajJyNlpJcy9MUGExK0h5TmNIMHdZSTQwVk1GeGsKK1grdTNCdHdhRmx2V1VXOGdjYWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRa1ZDTGxqUzFnNjYrMktoa3VTSnFsdGVWV3hEQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUJhRms2RG1tdG1yb1JSQ0ROTkRqMVdZNEZZdWVzUmphOWNGeXRCQTR1b1lRSWhBSklnZXZKNnFJb2UKRlNCVkR5SEhzbzdxMEg3S2pYQkpJb0tsNUZTMlQ4MkEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0VjM25VVFdSZ1crcXRWOXYKRUxxaHlYYjFRNE5qaVJta0pHSWZWeTJJSk82aFJBTkNBQVR4SFR5UTZYbkxYNEZES2o0MFJ0VDQvdGNoalBPYQpET1YwTUR5am85cSttU0xQeXoydGZoOGpYQjlNR0NPTkZUQmNaUGwvcnR3YmNHaFpiMWxGdklIRwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:12Z"
  name: node-ca
  namespace: test-f6bjvc73
  resourceVersion: "379"
  uid: 0bf3d715-b832-447d-832e-8b13e77b218f
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVWS9HaTlKV2x5ZHVDZ3VxUnBKcytmTjZMM1cwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVTBXaGNOTWpjeE1qTXhNRGcxTnpVMAogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT0ptCiAgICAgIEF1c1lFM1hCUVBpanFRdm5yL05za2JhR0REM0dzaXBPaitJUUhkUHM2WXBOSmhRd0J0M3RCV1I3eFU5T3Z1cmgKICAgICAgakM4QnEwbUZlbUtuNkk5cHdoR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZDUlVJdVdOTFdEcnI3WXFHUzVJCiAgICAgIG1xVzE1VmJFTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUVBMzgzR0Y5SEw3QlRSaWxKZkdzaUFzU3ZOOTgyeGRvb2VkK3ZGQTBEbGluOENJRHhDWkdGSQogICAgICBpUEsxOFNpMHZNL0ZZbUZKb09qREpoamM4YlNKVDA3ZmU3NVQKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQL1krcXhWNHI1bGtFZ1FmVGVOKzFkSFNtRWZjOU9OeW1tNnRibnpZN1g2b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTRtWUM2eGdUZGNGQStLT3BDK2V2ODJ5UnRvWU1QY2F5S2s2UDRoQWQwK3pwaWswbUZEQUcKICAgICAgM2UwRlpIdkZUMDYrNnVHTUx3R3JTWVY2WXFmb2oybkNFUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWkRDQ0FRcWdBd0lCQWdJVVp5bWFJYWxTRXBVWS9wNEFrRndybUllaEw5MHdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpNeE1EZzFOekV5V2hjTk16RXhNak13TURnMU56RXkKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQlBFZAogICAgICBQSkRwZWN0ZmdVTXFQalJHMVBqKzF5R004NW9NNVhRd1BLT2oycjZaSXMvTFBhMStIeU5jSDB3WUk0MFZNRnhrCiAgICAgICtYK3UzQnR3YUZsdldVVzhnY2FqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCUWtWQ0xsalMxZzY2KzJLaGt1U0pxbHRlVld4REFLQmdncWhrak9QUVFEQWdOSQogICAgICBBREJGQWlCYUZrNkRtbXRtcm9SUkNETk5EajFXWTRGWXVlc1JqYTljRnl0QkE0dW9ZUUloQUpJZ2V2SjZxSW9lCiAgICAgIEZTQlZEeUhIc283cTBIN0tqWEJKSW9LbDVGUzJUODJBCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTM1MTIKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmFiYTYwMWMwZTk0MTFlMGUzMjA1MDY1OTI0OWIyMGU0YzZkZDZhNWI3OTViYmIwMDExYzY5YjkzOTk3MDA3ODcKICAgICAgICAgIHRva2VuOiAxcmJlZTQuM2loampycDV4OXJqd2RqMAogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:55Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: 77e3f82d-d476-4e5e-9e36-80181012d9f3
  resourceVersion: "1520"
  uid: 6d2069da-2aff-4d17-8eda-44ec804e9b4b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVWS9HaTlKV2x5ZHVDZ3VxUnBKcytmTjZMM1cwd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVTBXaGNOTWpjeE1qTXhNRGcxTnpVMApXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT0ptCkF1c1lFM1hCUVBpanFRdm5yL05za2JhR0REM0dzaXBPaitJUUhkUHM2WXBOSmhRd0J0M3RCV1I3eFU5T3Z1cmgKakM4QnEwbUZlbUtuNkk5cHdoR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZDUlVJdVdOTFdEcnI3WXFHUzVJCm1xVzE1VmJFTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUVBMzgzR0Y5SEw3QlRSaWxKZkdzaUFzU3ZOOTgyeGRvb2VkK3ZGQTBEbGluOENJRHhDWkdGSQppUEsxOFNpMHZNL0ZZbUZKb09qREpoamM4YlNKVDA3ZmU3NVQKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVAvWStxeFY0cjVsa0VnUWZUZU4rMWRIU21FZmM5T055bW02dGJuelk3WDZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNG1ZQzZ4Z1RkY0ZBK0tPcEMrZXY4MnlSdG9ZTVBjYXlLazZQNGhBZDArenBpazBtRkRBRwozZTBGWkh2RlQwNis2dUdNTHdHclNZVjZZcWZvajJuQ0VRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVWnltYUlhbFNFcFVZL3A0QWtGd3JtSWVoTDkwd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUEVkClBKRHBlY3RmZ1VNcVBqUkcxUGorMXlHTTg1b001WFF3UEtPajJyNlpJcy9MUGExK0h5TmNIMHdZSTQwVk1GeGsKK1grdTNCdHdhRmx2V1VXOGdjYWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRa1ZDTGxqUzFnNjYrMktoa3VTSnFsdGVWV3hEQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUJhRms2RG1tdG1yb1JSQ0ROTkRqMVdZNEZZdWVzUmphOWNGeXRCQTR1b1lRSWhBSklnZXZKNnFJb2UKRlNCVkR5SEhzbzdxMEg3S2pYQkpJb0tsNUZTMlQ4MkEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:54Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: eddd1600-d664-4400-9c44-7696c7764b87
  resourceVersion: "1038"
  uid: 7f29f037-f423-47e0-8612-9c9a42d6320f
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVVmNZNzFUcm1FcytwRnJScUk0Q2orNCsrRGowd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVTBXaGNOTWpjeE1qTXhNRGcxTnpVMAogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTEJhCiAgICAgIDJudWdRcXVaZWUwL1gySHdaSVdtbkNLRTl2dDU3bVVqMVVqa2JDVUtteGNvSnBSaCtER3N0YXBiOWdETXZDT0MKICAgICAgRmp3dzVDbkZhaWVkamVCcGRweWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZDUlVJdVdOTFdEcnI3WXFHUzVJCiAgICAgIG1xVzE1VmJFTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUIrbVVIbFpvY3dObThHSDdqaUZzdGRwVldOa0VOdU1mK1hUZGk1K1JtQVlnSWhBTkxXanJNYwogICAgICBvbWZkcVFiTk1QR0xBdGJMK01oM25OYjYyamxMT1hGY1lIV3gKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlCczRyZTNNNHRmNkpQb0xoQU14d1p5YW1abmIxVk5FQ3FDWUl2dVBmOHRWb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRXNGcmFlNkJDcTVsNTdUOWZZZkJraGFhY0lvVDIrM251WlNQVlNPUnNKUXFiRnlnbWxHSDQKICAgICAgTWF5MXFsdjJBTXk4STRJV1BERGtLY1ZxSjUyTjRHbDJuQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWkRDQ0FRcWdBd0lCQWdJVVp5bWFJYWxTRXBVWS9wNEFrRndybUllaEw5MHdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpNeE1EZzFOekV5V2hjTk16RXhNak13TURnMU56RXkKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQlBFZAogICAgICBQSkRwZWN0ZmdVTXFQalJHMVBqKzF5R004NW9NNVhRd1BLT2oycjZaSXMvTFBhMStIeU5jSDB3WUk0MFZNRnhrCiAgICAgICtYK3UzQnR3YUZsdldVVzhnY2FqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCUWtWQ0xsalMxZzY2KzJLaGt1U0pxbHRlVld4REFLQmdncWhrak9QUVFEQWdOSQogICAgICBBREJGQWlCYUZrNkRtbXRtcm9SUkNETk5EajFXWTRGWXVlc1JqYTljRnl0QkE0dW9ZUUloQUpJZ2V2SjZxSW9lCiAgICAgIEZTQlZEeUhIc283cTBIN0tqWEJKSW9LbDVGUzJUODJBCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTM1MTIKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmFiYTYwMWMwZTk0MTFlMGUzMjA1MDY1OTI0OWIyMGU0YzZkZDZhNWI3OTViYmIwMDExYzY5YjkzOTk3MDA3ODcKICAgICAgICAgIHRva2VuOiA4b2x1M3UubWZsb2Q2YXprbXoxdW9mNQogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:55Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-v8hpb-tf64w-27478461
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-v8hpb-tf64w-27478461
    uid: a9707f2d-90e3-4f4a-9173-797889cfe08d
  resourceVersion: "1103"
  uid: b7a19588-557b-4d86-8f71-a565b611e123
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVVmNZNzFUcm1FcytwRnJScUk0Q2orNCsrRGowd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVTBXaGNOTWpjeE1qTXhNRGcxTnpVMApXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTEJhCjJudWdRcXVaZWUwL1gySHdaSVdtbkNLRTl2dDU3bVVqMVVqa2JDVUtteGNvSnBSaCtER3N0YXBiOWdETXZDT0MKRmp3dzVDbkZhaWVkamVCcGRweWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZDUlVJdVdOTFdEcnI3WXFHUzVJCm1xVzE1VmJFTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUIrbVVIbFpvY3dObThHSDdqaUZzdGRwVldOa0VOdU1mK1hUZGk1K1JtQVlnSWhBTkxXanJNYwpvbWZkcVFiTk1QR0xBdGJMK01oM25OYjYyamxMT1hGY1lIV3gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJzNHJlM000dGY2SlBvTGhBTXh3WnlhbVpuYjFWTkVDcUNZSXZ1UGY4dFZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFc0ZyYWU2QkNxNWw1N1Q5ZllmQmtoYWFjSW9UMiszbnVaU1BWU09Sc0pRcWJGeWdtbEdINApNYXkxcWx2MkFNeThJNElXUEREa0tjVnFKNTJONEdsMm5BPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVWnltYUlhbFNFcFVZL3A0QWtGd3JtSWVoTDkwd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUEVkClBKRHBlY3RmZ1VNcVBqUkcxUGorMXlHTTg1b001WFF3UEtPajJyNlpJcy9MUGExK0h5TmNIMHdZSTQwVk1GeGsKK1grdTNCdHdhRmx2V1VXOGdjYWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRa1ZDTGxqUzFnNjYrMktoa3VTSnFsdGVWV3hEQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUJhRms2RG1tdG1yb1JSQ0ROTkRqMVdZNEZZdWVzUmphOWNGeXRCQTR1b1lRSWhBSklnZXZKNnFJb2UKRlNCVkR5SEhzbzdxMEg3S2pYQkpJb0tsNUZTMlQ4MkEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:54Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-v8hpb-tf64w-27478461-certificates
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-v8hpb-tf64w
    uid: 635897f3-264c-45ea-964d-c95cde62c9e3
  resourceVersion: "1043"
  uid: 1d136dbb-4980-405f-be7f-0f7126dceeeb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:13512
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd: {}
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  etcdClusterID: 6cd42d2a6a52529b
  etcdRevision: "68"
  etcdSettings: '{}'
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:09352464a8915a9556cade7636a101f723e73625029c04a591646fd56f8f732d
  keyFingerprint.etcd: sha256:a4133c0fb62745b0c532f73a6b6e62ea8e41d3a6f69f3449b2ba72a9f524a717
  keyFingerprint.proxy: sha256:2cdf939ba6329899f36a1536f8c15186110b87454f3b5efc908b351b34641f3d
  keyFingerprint.sa: sha256:aa6f9c70c5be4c58488eeacef7a213304cd47f23b5a40b2f077142e29d09f01f
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "957"
  uid: a8156fbc-6ca9-4946-a59f-1ad23e93d3f8
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "527"
  uid: fdafd0c1-75d4-4c3c-be94-a2eaae403b95
spec:
  clusterIP: 10.0.174.115
  clusterIPs:
  - 10.0.174.115
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - appProtocol: https
    name: https-apiserver
    port: 6443
    protocol: TCP
    targetPort: 6443
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-f6bjvc73
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: c26dfd70-4deb-4dd6-837b-f3b0ad0dac70
  resourceVersion: "529"
  uid: 96681d9c-7a0d-4f4b-a832-64895da02490
spec:
  clusterIP: 10.0.146.235
  clusterIPs:
  - 10.0.146.235
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - appProtocol: https
    name: https-etcd
    port: 2379
    protocol: TCP
    targetPort: 2379
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}