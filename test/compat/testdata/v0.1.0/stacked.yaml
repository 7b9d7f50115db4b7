apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T15:10:57Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-r7az35oq
  resourceVersion: "962"
  uid: d89a83be-0d69-4db7-a451-e722aa148635
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 14512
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
  - lastTransitionTime: "2026-12-25T15:11:00Z"
    message: |-
      * WorkersAvailable:
        * MachineDeployment workers: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:18Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T15:11:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T15:11:04Z"
    message: '* MachineDeployment workers: 0 available replicas, at least 1 required
      (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T15:11:01Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T15:11:00Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T15:11:01Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T15:11:36Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T15:11:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T15:11:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T15:11:00Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T15:11:00Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T15:10:59Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:00Z"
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
      - lastTransitionTime: "2026-12-25T15:11:20Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:20Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T15:11:20Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T15:11:00Z"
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
    availableReplicas: 0
    desiredReplicas: 1
    readyReplicas: 0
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
  creationTimestamp: "2026-12-25T15:11:03Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hs7ng
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "927"
  uid: 76f03bd0-e18e-4780-807f-d8485226ffc7
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-hs7ng
    dataSecretName: demo-hs7ng
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-hs7ng
  providerID: stand-in:///demo-hs7ng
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
  certificatesExpiryDate: "2031-12-24T15:11:08Z"
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:03Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:07Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:09Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:05Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:04Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:05Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:09Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:09Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:20Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:20Z"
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
    name: demo-hs7ng
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T15:11:21Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ph66t
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "931"
  uid: d052bd39-c886-454a-b639-4da271073434
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-ph66t
    dataSecretName: demo-ph66t
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: b
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-ph66t
  providerID: stand-in:///demo-ph66t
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
  - address: 203.0.113.2
    type: InternalIP
  certificatesExpiryDate: "2031-12-24T15:11:08Z"
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:31Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:31Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:22Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:29Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:31Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:24Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:22Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:24Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:26Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:28Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:29Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:29Z"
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
    name: demo-ph66t
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T15:11:31Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-rjfqv
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "950"
  uid: 91c2e849-a04c-4e9e-8031-fa445ada3174
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-rjfqv
    dataSecretName: demo-rjfqv
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: c
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-rjfqv
  providerID: stand-in:///demo-rjfqv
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
  certificatesExpiryDate: "2031-12-24T15:11:08Z"
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:31Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:37Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:37Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:33Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:32Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:33Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:37Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:38Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:38Z"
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
    name: demo-rjfqv
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T15:11:34Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-pk6vk
    machine-template-hash: 1853385158-pk6vk
  name: workers-pk6vk-gltq4
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-pk6vk
    uid: 38672d3f-bbaf-4981-938f-3094fbeced97
  resourceVersion: "964"
  uid: eab1d5a4-c8fd-416b-91d4-bc1d2ad41ca4
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-pk6vk-gltq4
    dataSecretName: workers-pk6vk-gltq4-31111896
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-pk6vk-gltq4
  providerID: stand-in:///workers-pk6vk-gltq4
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:34Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:39Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:39Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:39Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:39Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:39Z"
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
    name: workers-pk6vk-gltq4
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  creationTimestamp: "2026-12-25T15:10:57Z"
  finalizers:
  - machinepool.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: d89a83be-0d69-4db7-a451-e722aa148635
  resourceVersion: "726"
  uid: b7e0e034-86f8-4917-bef4-56cca1874a07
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
  - lastTransitionTime: "2026-12-25T15:10:59Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:01Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:25Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:00Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:18Z"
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
  creationTimestamp: "2026-12-25T15:10:57Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: d89a83be-0d69-4db7-a451-e722aa148635
  resourceVersion: "952"
  uid: d016f36d-4b7a-438f-a498-c004435fc48f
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
  - bytes: 6962
    machine: demo-hs7ng
  - bytes: 6808
    machine: demo-ph66t
  - bytes: 6808
    machine: demo-rjfqv
  certificates:
  - fingerprint: sha256:1c562db5aafc6ae1b28212d126d377fa11bc7fe440489636ff7b5beaeb81a423
    name: ca
    notAfter: "2036-12-22T15:11:02Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:4b42cffcaa6384121227496c96ea1b3b38fa04f2f640112212d60d43b3762810
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:e17d123f920ccd0197f6059848c12a2dd87165e6e1296558a2a99d4f7f0ed912
    name: proxy
    notAfter: "2036-12-22T15:11:02Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:3e2e499414abc1e152943eba94a21f67f5382fa9bef6bb3876ebee0b51885f45
    name: etcd
    notAfter: "2036-12-22T15:11:02Z"
    secretName: demo-etcd
    source: Generated
  - fingerprint: sha256:394f1994ad3c4c49f0a0d6273240b61b984c9af990ab90fde093e2b54032f314
    name: mesh
    notAfter: "2031-12-24T15:10:57Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:3ea5b60976b70624983a975501bed81117ba0a2a17be309c75561c494bffd897
    name: public
    notAfter: "2027-12-25T15:11:02Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:03Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T15:11:32Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T15:11:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-25T15:11:03Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret mesh clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-25T15:10:59Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  initialization:
    controlPlaneInitialized: true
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
  creationTimestamp: "2026-12-25T15:11:03Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hs7ng
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-hs7ng
    uid: 76f03bd0-e18e-4780-807f-d8485226ffc7
  resourceVersion: "542"
  uid: cbb049d4-46a0-4087-9847-5200872ce54a
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-hs7ng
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
  creationTimestamp: "2026-12-25T15:11:21Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ph66t
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ph66t
    uid: d052bd39-c886-454a-b639-4da271073434
  resourceVersion: "734"
  uid: 18a748b3-3bfd-4c7f-b876-82d6f2588a8f
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-ph66t
status:
  addresses:
  - address: 203.0.113.2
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
  creationTimestamp: "2026-12-25T15:11:30Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-rjfqv
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-rjfqv
    uid: 91c2e849-a04c-4e9e-8031-fa445ada3174
  resourceVersion: "890"
  uid: 16369cad-26f9-426f-bf53-9a758b21941f
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-rjfqv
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
  creationTimestamp: "2026-12-25T15:11:33Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-pk6vk
    machine-template-hash: 1853385158-pk6vk
  name: workers-pk6vk-gltq4
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-pk6vk-gltq4
    uid: eab1d5a4-c8fd-416b-91d4-bc1d2ad41ca4
  resourceVersion: "942"
  uid: f8f2e449-b11d-46fa-a70d-0429951877fc
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-pk6vk-gltq4
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: TrellisConfig
metadata:
  creationTimestamp: "2026-12-25T15:10:57Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: b7e0e034-86f8-4917-bef4-56cca1874a07
  resourceVersion: "710"
  uid: 63eaf3f5-b95c-4d23-b070-48a73e7a3331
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
  - fingerprint: sha256:8d71c2dfd15db53ae4475a454440841fb7154286493d6079ffcfedba3dbb8c28
    name: agent
    notAfter: "2027-12-25T15:11:22Z"
    source: Issued
  - fingerprint: sha256:87fdf9accc60d9a7bbd03c87b195762fe407c11a7254aa3f94183eb6dd6ea62c
    name: node-ca
    notAfter: "2031-12-24T15:10:57Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:01Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:01Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T15:11:01Z"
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
  creationTimestamp: "2026-12-25T15:11:33Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-pk6vk
    machine-template-hash: 1853385158-pk6vk
  name: workers-pk6vk-gltq4
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-pk6vk-gltq4
    uid: eab1d5a4-c8fd-416b-91d4-bc1d2ad41ca4
  resourceVersion: "919"
  uid: 2e0c8fc1-4387-4fb0-b6bd-e4a6aa6b1a7f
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
  - fingerprint: sha256:1f9125d34b95de4630c9f35787282924ad7239665907dcfe18f23c61bf917fb1
    name: agent
    notAfter: "2027-12-25T15:11:35Z"
    source: Issued
  - fingerprint: sha256:87fdf9accc60d9a7bbd03c87b195762fe407c11a7254aa3f94183eb6dd6ea62c
    name: node-ca
    notAfter: "2031-12-24T15:10:57Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:38Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2832
  dataSecretName: workers-pk6vk-gltq4-31111896
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-24T15:11:08Z"
  creationTimestamp: "2026-12-25T15:11:03Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-hs7ng
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-hs7ng
    uid: 76f03bd0-e18e-4780-807f-d8485226ffc7
  resourceVersion: "923"
  uid: 4eee10c3-ccaf-437d-9b5b-1d68c3cf6e9e
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 127.0.0.1:14512
    encryptionAlgorithm: ECDSA-P256
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-hs7ng-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-hs7ng-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-hs7ng-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:06Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-hs7ng
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:07Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:07Z"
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
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-24T15:11:08Z"
  creationTimestamp: "2026-12-25T15:11:21Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ph66t
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ph66t
    uid: d052bd39-c886-454a-b639-4da271073434
  resourceVersion: "928"
  uid: e707fcb6-d458-4724-b663-1f01417d5797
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
        name: demo-ph66t-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-ph66t-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-ph66t-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:14512
        caCertHashes:
        - sha256:cbe6715c2cad8d505246ddc627d0cd92dcd59fafd1e72f7774a23150819c9af3
        token: 4vbjgk.ykr4r26evjsx5wov
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-ph66t
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:25Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:25Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:25Z"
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
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-24T15:11:08Z"
  creationTimestamp: "2026-12-25T15:11:30Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-rjfqv
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-rjfqv
    uid: 91c2e849-a04c-4e9e-8031-fa445ada3174
  resourceVersion: "933"
  uid: 61d3d9df-ced5-4344-8fe7-8a8e2c3cf3ed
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
        name: demo-rjfqv-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-rjfqv-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-rjfqv-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:14512
        caCertHashes:
        - sha256:cbe6715c2cad8d505246ddc627d0cd92dcd59fafd1e72f7774a23150819c9af3
        token: k8wrjq.68o53l5bxg7bonfn
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:34Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:33Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-rjfqv
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:34Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:35Z"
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
    trellis.cluster.x-k8s.io/touched: "2026-12-25T15:11:24Z"
  creationTimestamp: "2026-12-25T15:11:22Z"
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: 63eaf3f5-b95c-4d23-b070-48a73e7a3331
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: b7e0e034-86f8-4917-bef4-56cca1874a07
  resourceVersion: "960"
  uid: 8e8b0c9b-ab35-4b3d-a31c-729fdb241d31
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
        apiServerEndpoint: 127.0.0.1:14512
        caCertHashes:
        - sha256:cbe6715c2cad8d505246ddc627d0cd92dcd59fafd1e72f7774a23150819c9af3
        token: mrkq6f.jj8yxo14wptw81ks
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:24Z"
    message: ""
    observedGeneration: 4
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 4
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:22Z"
    message: ""
    observedGeneration: 4
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:25Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:24Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:25Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 4
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    trellis.cluster.x-k8s.io/touched: "2026-12-25T15:11:37Z"
  creationTimestamp: "2026-12-25T15:11:35Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-pk6vk-gltq4-31111896
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-pk6vk-gltq4
    uid: 2e0c8fc1-4387-4fb0-b6bd-e4a6aa6b1a7f
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-pk6vk-gltq4
    uid: eab1d5a4-c8fd-416b-91d4-bc1d2ad41ca4
  resourceVersion: "937"
  uid: e9cd01b3-4651-4fdc-87f4-5e439b6db095
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-pk6vk-gltq4-31111896-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-pk6vk-gltq4-31111896-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-pk6vk-gltq4-31111896-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:14512
        caCertHashes:
        - sha256:cbe6715c2cad8d505246ddc627d0cd92dcd59fafd1e72f7774a23150819c9af3
        token: b79he3.39w3bxlw3ntgo9r2
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:36Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:37Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-pk6vk-gltq4-31111896
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:36Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:37Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjakNDQVJlZ0F3SUJBZ0lVQmpvMlh0b012aWRJRDEwd28yOU5MUzhOYTlNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeApOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRMkFVQnZVT0x6bWJNemd0eVR5NUxFVjJhb3BXNmpVaHFkN2wwNExnOVRkSVI1bnA1YldCd2wKdWtyS1I1ZjFlMlpXU1NtM2tHeHZhd3QzbG1vRnhBQTBvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVqcHhEN0MrVitScmRSc0xSbUNlTk9PdlNLdGt3CkNnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJMk95KzBVV0thcnNpS1lBTUZtanAvekJCdG02VnI2bXlJREd3dXEKWU9IWEFpRUFydkVqaCtVejZpSkZHMGVCYTlZSGRLYlJZaFlRald2dVZVQytPemM3VWJNPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJRbzlXM3VrUVhjbUpKdTk0TFJ6dDU2TEMrZG5BN1hnQVp2NGo1RHRlelJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTmdGQWIxRGk4NW16TTRMY2s4dVN4RmRtcUtWdW8xSWFuZTVkT0M0UFUzU0VlWjZlVzFnYwpKYnBLeWtlWDlYdG1Wa2twdDVCc2Iyc0xkNVpxQmNRQU5BPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "435"
  uid: 156e930c-12b7-4bb4-9a79-490f0f2f6e8e
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVSUZzUEVQM25FVDFUVjZ2ZmpUNGRqL2Juc3pBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeApOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTjVvdUdlaFE0ZTBIMXhKZGt4bHBTQklNUWNQQzF5Z0QxaDIzT3Z0QkxNcnRuaDJwN1k2bDgKQlVlYUdnc3c2TVRoYXBhcllRN2k0a3pYTkRvVW01TjhvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVuUGFkNlNoeGhKN2l2SFlKZ1BUN3BmWlNsTHd3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJaEFKMXRVWVZ4cVZCNGVMN2orWEttYTVjNHNkSWdjV1NDV3NMNi9JRVQKdHU4dkFpQWN6V3pBU08zbk0zeGw4bkEzZ0x2K2ZRejdCcEJyZ2pVaEYrWnhMOTlNWkE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU04emxoZTltNXNvRnhSbFd1TDFUbDBuaythcXZFbllEMlNwWEJwSE9HUE5vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRGVhTGhub1VPSHRCOWNTWFpNWmFVZ1NERUhEd3Rjb0E5WWR0enI3UVN6SzdaNGRxZTJPcApmQVZIbWhvTE1PakU0V3FXcTJFTzR1Sk0xelE2Rkp1VGZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "440"
  uid: e23885fd-9310-43cc-b37d-dd2daaa5ffb9
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVQmpvMlh0b012aWRJRDEwd28yOU5MUzhOYTlNd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRMkFVQnZVT0x6bWJNemd0eVR5NUxFVjJhb3BXNmpVaHFkN2wwNExnOVRkSVI1bnA1YldCd2wKICAgICAgdWtyS1I1ZjFlMlpXU1NtM2tHeHZhd3QzbG1vRnhBQTBvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVqcHhEN0MrVitScmRSc0xSbUNlTk9PdlNLdGt3CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJMk95KzBVV0thcnNpS1lBTUZtanAvekJCdG02VnI2bXlJREd3dXEKICAgICAgWU9IWEFpRUFydkVqaCtVejZpSkZHMGVCYTlZSGRLYlJZaFlRald2dVZVQytPemM3VWJNPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUJRbzlXM3VrUVhjbUpKdTk0TFJ6dDU2TEMrZG5BN1hnQVp2NGo1RHRlelJvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFTmdGQWIxRGk4NW16TTRMY2s4dVN4RmRtcUtWdW8xSWFuZTVkT0M0UFUzU0VlWjZlVzFnYwogICAgICBKYnBLeWtlWDlYdG1Wa2twdDVCc2Iyc0xkNVpxQmNRQU5BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVSUZzUEVQM25FVDFUVjZ2ZmpUNGRqL2Juc3pBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRTjVvdUdlaFE0ZTBIMXhKZGt4bHBTQklNUWNQQzF5Z0QxaDIzT3Z0QkxNcnRuaDJwN1k2bDgKICAgICAgQlVlYUdnc3c2TVRoYXBhcllRN2k0a3pYTkRvVW01TjhvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVuUGFkNlNoeGhKN2l2SFlKZ1BUN3BmWlNsTHd3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJaEFKMXRVWVZ4cVZCNGVMN2orWEttYTVjNHNkSWdjV1NDV3NMNi9JRVQKICAgICAgdHU4dkFpQWN6V3pBU08zbk0zeGw4bkEzZ0x2K2ZRejdCcEJyZ2pVaEYrWnhMOTlNWkE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTTh6bGhlOW01c29GeFJsV3VMMVRsMG5rK2FxdkVuWUQyU3BYQnBIT0dQTm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVEZWFMaG5vVU9IdEI5Y1NYWk1aYVVnU0RFSER3dGNvQTlZZHR6cjdRU3pLN1o0ZHFlMk9wCiAgICAgIGZBVkhtaG9MTU9qRTRXcVdxMkVPNHVKTTF6UTZGSnVUZkE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVQkpBWk9pcGhoNm5HS1JBQytZaG42T21oc1ZBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTb2VoS1BJSUhjMVRlT0NLanBxNG5mSnJHZFRxcko3N1RUMnpHSjZGQUtqWWVmR2lMRHVTN2wKICAgICAgeU15R09GRWVudFBFUmlGVVo1T05nVmpOMmVvL2VzYUpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtdzFmbWdNZ3ljWXpjVFIzWDdVTXdUVVIvRE13CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ1MvK29Vd21VRWlWbWRIM0pkWlFJSW1qZmNPVW1UWVVTVWNsQWp4UDcKICAgICAgWG5JQ0lEVHVGODVpV0MzY0hxOVo5ekdHcnpJVWlldSt1cXRRUEJ5R2lXbVgyN09JCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRG9WcGVMOTNFV040M1ZlMWRhRVl5RTlPekhMYytpQ1VzNU9tOFYwRFJSam9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVxSG9TanlDQjNOVTNqZ2lvNmF1SjN5YXhuVTZxeWUrMDA5c3hpZWhRQ28ySG54b2l3N2t1CiAgICAgIDVjak1oamhSSHA3VHhFWWhWR2VUallGWXpkbnFQM3JHaVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOMwogICAgICB3dmtLcGNKZm9Pb0tNeWM3UU9MQUdFdmhoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVA5S1VObk5Ibm9QQTlmRTVGczdmak5lSHpKaG5oeTZoTVZpNUtJTXBGWmpvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOM3d2a0twY0pmb09vS015YzdRT0xBR0V2aAogICAgICBoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllqQ0NBUWlnQXdJQkFnSVVScUhDb2VGN1U0Y2dUMXZQZlN1em9rUUQ3dXN3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU1qVXhOVEV3TlRkYUZ3MHpNVEV5TWpReE5URXdOVGRhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSbmJBR3oKICAgICAgM2F2VmtObXhNRWxlMDcvVk9kWkUzK2pMVnpZRGcrT1NEWG5UWnN2VDY4WVpvcHNTcUVDSm9DT2kxMEhVMTVkVQogICAgICBMSGRZZjBXOXc2MDhlZFNHbzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVVIRS9DM0JIWXkybjhmTlg3cG5xMzBEd3FVYzB3Q2dZSUtvWkl6ajBFQXdJRFNBQXcKICAgICAgUlFJaEFKZEQ2UlpXMkh4aWRKQWlHRHpSQ1JoS1lYTUpucXREc2tDdUVOUERWS3oyQWlCL1N4RG5wZi9LOVZNMwogICAgICBBZHVyOWwvbVF3RG92M3lvdWxLK0VlVVROd3pFcFE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCbWpDQ0FVR2dBd0lCQWdJVVdhTXJpU2ZGVG5hNXU1TzhSdEJSK0g2S0lKRXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNalV4TlRBMk1ESmFGdzB5TnpFeU1qVXgKICAgICAgTlRFeE1ESmFNQkV4RHpBTkJnTlZCQU1UQm5CMVlteHBZekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSAogICAgICBBMElBQkYybGhUazl1L2ZuZllkTytsaFZvd0Z2OGkvcnR4U0N0MHFRRnVpVThNRHJiTG1aZWJvaVVXNWtTZ29sCiAgICAgIFppRFM0NHVUZVYvYjZudkF1OThNeHlNamp0R2pjekJ4TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUUKICAgICAgRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZJNmNRK3d2bGZrYQogICAgICAzVWJDMFpnbmpUanIwaXJaTUJzR0ExVWRFUVFVTUJLQ0VHRndhUzVsZUdGdGNHeGxMblJsYzNRd0NnWUlLb1pJCiAgICAgIHpqMEVBd0lEUndBd1JBSWdac2hiTGlwWURqWTBPRUpZR1ZxOEI3QVp2anpEVnNqNFA0bjcvNlNGUXFRQ0lIOTgKICAgICAgNmR6RlFhSm9FOCtsM3h3N24rSHljOU9pdXptRy9vVHlZcU1Vbk1WMwogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlJQlVqSUg0TUNicUxyQ3A5dkRFc0dOZTNiVmcrQ1pYTnVSQW5vOGVGRmR4b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRVhhV0ZPVDI3OStkOWgwNzZXRldqQVcveUwrdTNGSUszU3BBVzZKVHd3T3RzdVpsNXVpSlIKICAgICAgYm1SS0NpVm1JTkxqaTVONVg5dnFlOEM3M3d6SEl5T08wUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlTZXJ2ZXI6IHt9CiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY2x1c3Rlck5hbWU6IGRlbW8KICAgICAgY29udHJvbFBsYW5lRW5kcG9pbnQ6IDEyNy4wLjAuMToxNDUxMgogICAgICBjb250cm9sbGVyTWFuYWdlcjoge30KICAgICAgZG5zOiB7fQogICAgICBlbmNyeXB0aW9uQWxnb3JpdGhtOiBFQ0RTQS1QMjU2CiAgICAgIGV0Y2Q6IHt9CiAgICAgIGZlYXR1cmVHYXRlczoKICAgICAgICBDb250cm9sUGxhbmVLdWJlbGV0TG9jYWxNb2RlOiB0cnVlCiAgICAgIGtpbmQ6IENsdXN0ZXJDb25maWd1cmF0aW9uCiAgICAgIGt1YmVybmV0ZXNWZXJzaW9uOiB2MS4zNC4zCiAgICAgIG5ldHdvcmtpbmc6IHt9CiAgICAgIHByb3h5OiB7fQogICAgICBzY2hlZHVsZXI6IHt9CiAgICAgIAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBraW5kOiBJbml0Q29uZmlndXJhdGlvbgogICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0gJ2t1YmVhZG0gaW5pdCAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlJwo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-hs7ng
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-hs7ng
    uid: 4eee10c3-ccaf-437d-9b5b-1d68c3cf6e9e
  resourceVersion: "516"
  uid: 8cb5cb69-a287-4c45-a0da-f4176d9eaf8c
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVUnFIQ29lRjdVNGNnVDF2UGZTdXpva1FEN3Vzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUm5iQUd6CjNhdlZrTm14TUVsZTA3L1ZPZFpFMytqTFZ6WURnK09TRFhuVFpzdlQ2OFlab3BzU3FFQ0pvQ09pMTBIVTE1ZFUKTEhkWWYwVzl3NjA4ZWRTR28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVSEUvQzNCSFl5Mm44Zk5YN3BucTMwRHdxVWMwd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBSmRENlJaVzJIeGlkSkFpR0R6UkNSaEtZWE1KbnF0RHNrQ3VFTlBEVkt6MkFpQi9TeERucGYvSzlWTTMKQWR1cjlsL21Rd0RvdjN5b3VsSytFZVVUTnd6RXBRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVV2FNcmlTZkZUbmE1dTVPOFJ0QlIrSDZLSUpFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHlOekV5TWpVeApOVEV4TURKYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCRjJsaFRrOXUvZm5mWWRPK2xoVm93RnY4aS9ydHhTQ3QwcVFGdWlVOE1EcmJMbVplYm9pVVc1a1Nnb2wKWmlEUzQ0dVRlVi9iNm52QXU5OE14eU1qanRHamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkk2Y1Erd3ZsZmthCjNVYkMwWmdualRqcjBpclpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ1pzaGJMaXBZRGpZME9FSllHVnE4QjdBWnZqekRWc2o0UDRuNy82U0ZRcVFDSUg5OAo2ZHpGUWFKb0U4K2wzeHc3bitIeWM5T2l1em1HL29UeVlxTVVuTVYzCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlCVWpJSDRNQ2JxTHJDcDl2REVzR05lM2JWZytDWlhOdVJBbm84ZUZGZHhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWGFXRk9UMjc5K2Q5aDA3NldGV2pBVy95TCt1M0ZJSzNTcEFXNkpUd3dPdHN1Wmw1dWlKUgpibVJLQ2lWbUlOTGppNU41WDl2cWU4Qzczd3pISXlPTzBRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:03Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-hs7ng-certificates
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-hs7ng
    uid: 4eee10c3-ccaf-437d-9b5b-1d68c3cf6e9e
  resourceVersion: "458"
  uid: e3b95871-f044-469c-8341-a60d5264456a
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKamFrTkRRVkpsWjBGM1NVSkJaMGxWUW1wdk1saDBiMDEyYVdSSlJERXdkMjh5T1U1TVV6aE9ZVGxOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkVFeVRVUktZVVozTUhwT2FrVjVUV3BKZUFwT1ZFVjRUVVJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJNa0ZWUW5aVlQweDZiV0pOZW1kMGVWUjVOVXhGVmpKaGIzQlhObXBWYUhGa04yd3dORXhuT1ZSa1NWSTFibkExWWxkQ2Qyd0tkV3R5UzFJMVpqRmxNbHBYVTFOdE0ydEhlSFpoZDNRemJHMXZSbmhCUVRCdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZxY0hoRU4wTXJWaXRTY21SU2MweFNiVU5sVGs5UGRsTkxkR3QzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUVVVGM1VtZEphRUZKTWs5NUt6QlZWMHRoY25OcFMxbEJUVVp0YW5BdmVrSkNkRzAyVm5JMmJYbEpSRWQzZFhFS1dVOUlXRUZwUlVGeWRrVnFhQ3RWZWpacFNrWkhNR1ZDWVRsWlNHUkxZbEpaYUZsUmFsZDJkVlpWUXl0UGVtTTNWV0pOUFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMToxNDUxMgogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2VkVORFFWVmxaMEYzU1VKQlowbFZSV05RVmxCVVpYaHBXVWR0T1dGWmRuZEpPRTVSVEd4SWJGcDNkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9WRUV5VFVSS1lVWjNNSGxPZWtWNVRXcFZlQXBPVkVWNFRVUktZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVYzT0VOTUx6QnJZVEozTjBNS1l5OUhjRlJ5YUdZNWQydHBlR3haTWxCYWNsWk9aWGxvUkRaRlMySXhVa1ZvWlU1bGVuQjNRaXN2UXpaTGVrRnNjMjVKVFZkdkwyazVOR2x5TkVvclV3cGtNMlExYkU1bFluZzJUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWV3B3ZUVRM1F5dFdLMUp5WkZKelRGSnRRMlZPVDA5MlUwdDBhM2NLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhkU1VVbG5ZbGQ0VFhabWRISlpVM1o0YjNCMWFFcHlTRWQyUlZZMk9YZHlPSFl2VWtGNUt6RkRNMXAwTXdvMFNWRkRTVkZEWTJGMmRsZzFXVmhwV1hNNFRWcFdaR05USzNBMmJtUlJZbFJSZUhoUWFYWnhOMFlyV0VwNlNURnBaejA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVWxDT1VRMFJEbFFSV05VV2xoRVdubDVVa2hEU0ZWd00wNWlNMmRFVlV0R01IZExkVGd5Y2k5VVIxQnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmR6aERUQzh3YTJFeWR6ZERZeTlIY0ZSeWFHWTVkMnRwZUd4Wk1sQmFjbFpPWlhsb1JEWkZTMkl4VWtWb1pVNWxlbkIzUWdvckwwTTJTM3BCYkhOdVNVMVhieTlwT1RScGNqUktLMU5rTTJRMWJFNWxZbmgzUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "444"
  uid: 9014b3bf-9f30-4a79-b37e-445de6cea9cf
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKamFrTkRRVkpsWjBGM1NVSkJaMGxWUW1wdk1saDBiMDEyYVdSSlJERXdkMjh5T1U1TVV6aE9ZVGxOZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkVFeVRVUktZVVozTUhwT2FrVjVUV3BKZUFwT1ZFVjRUVVJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlJNa0ZWUW5aVlQweDZiV0pOZW1kMGVWUjVOVXhGVmpKaGIzQlhObXBWYUhGa04yd3dORXhuT1ZSa1NWSTFibkExWWxkQ2Qyd0tkV3R5UzFJMVpqRmxNbHBYVTFOdE0ydEhlSFpoZDNRemJHMXZSbmhCUVRCdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZxY0hoRU4wTXJWaXRTY21SU2MweFNiVU5sVGs5UGRsTkxkR3QzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUVVVGM1VtZEphRUZKTWs5NUt6QlZWMHRoY25OcFMxbEJUVVp0YW5BdmVrSkNkRzAyVm5JMmJYbEpSRWQzZFhFS1dVOUlXRUZwUlVGeWRrVnFhQ3RWZWpacFNrWkhNR1ZDWVRsWlNHUkxZbEpaYUZsUmFsZDJkVlpWUXl0UGVtTTNWV0pOUFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovL2RlbW8tYXBpc2VydmVyLnRlc3QtcjdhejM1b3Euc3ZjOjY0NDMKICAgIHRscy1zZXJ2ZXItbmFtZToga3ViZXJuZXRlcwogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2VkVORFFWVmxaMEYzU1VKQlowbFZRamxtTm1wRFlVRnlVMHBWTTB4UFYxUk5PRVV5YkRaS09HZE5kME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9WRUV5VFVSS1lVWjNNSGxPZWtWNVRXcFZlQXBPVkVWNFRVUktZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVZzWWtwUE9GVXhWSHBIS3pNS2JYWkZhVEJ5VDJGR1NqUXJkMk13TTJsa2QzTjRWMHBSTjNKS2JXZHFWREZXU3pGaWRFcFVjVXRVTTBGS1JUSkNiRnB3TmpsaEsxbE1TWGhvTkVKUk5Bb3JRbVpMYkhac2RGUnhUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWV3B3ZUVRM1F5dFdLMUp5WkZKelRGSnRRMlZPVDA5MlUwdDBhM2NLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5CUVhkU1VVbG9RVXBqVjFGUGRGVm1RVmhtTmpFMFJWbFVibEIzVEd3dlZISnRjVzVZYlhOaGVYaGpMMnd2ZUFwd1pYWjBRV2xCSzFndlRsbzJkelY1YTBSMGVDdHBWVEpxZUdGNVRtOU1kbGhrVG1GNWFYcHJWVk5tVlZKdmIwOTRRVDA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVUYxWmxGRE16QkpOVEpxVmpWMlJERkJRU3RyYUZGWVdVdG5PRzloVWtKSlNVMDBkRmxXVlRGYWVqSnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmJHSktUemhWTVZSNlJ5c3piWFpGYVRCeVQyRkdTalFyZDJNd00ybGtkM040VjBwUk4zSktiV2RxVkRGV1N6RmlkRXBVY1FwTFZETkJTa1V5UW14YWNEWTVZU3RaVEVsNGFEUkNVVFFyUW1aTGJIWnNkRlJuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "447"
  uid: e346ead4-8f88-4c74-a687-8c0a7912c3e7
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVQmpvMlh0b012aWRJRDEwd28yOU5MUzhOYTlNd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRMkFVQnZVT0x6bWJNemd0eVR5NUxFVjJhb3BXNmpVaHFkN2wwNExnOVRkSVI1bnA1YldCd2wKICAgICAgdWtyS1I1ZjFlMlpXU1NtM2tHeHZhd3QzbG1vRnhBQTBvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVqcHhEN0MrVitScmRSc0xSbUNlTk9PdlNLdGt3CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJMk95KzBVV0thcnNpS1lBTUZtanAvekJCdG02VnI2bXlJREd3dXEKICAgICAgWU9IWEFpRUFydkVqaCtVejZpSkZHMGVCYTlZSGRLYlJZaFlRald2dVZVQytPemM3VWJNPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUJRbzlXM3VrUVhjbUpKdTk0TFJ6dDU2TEMrZG5BN1hnQVp2NGo1RHRlelJvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFTmdGQWIxRGk4NW16TTRMY2s4dVN4RmRtcUtWdW8xSWFuZTVkT0M0UFUzU0VlWjZlVzFnYwogICAgICBKYnBLeWtlWDlYdG1Wa2twdDVCc2Iyc0xkNVpxQmNRQU5BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVSUZzUEVQM25FVDFUVjZ2ZmpUNGRqL2Juc3pBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRTjVvdUdlaFE0ZTBIMXhKZGt4bHBTQklNUWNQQzF5Z0QxaDIzT3Z0QkxNcnRuaDJwN1k2bDgKICAgICAgQlVlYUdnc3c2TVRoYXBhcllRN2k0a3pYTkRvVW01TjhvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVuUGFkNlNoeGhKN2l2SFlKZ1BUN3BmWlNsTHd3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJaEFKMXRVWVZ4cVZCNGVMN2orWEttYTVjNHNkSWdjV1NDV3NMNi9JRVQKICAgICAgdHU4dkFpQWN6V3pBU08zbk0zeGw4bkEzZ0x2K2ZRejdCcEJyZ2pVaEYrWnhMOTlNWkE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTTh6bGhlOW01c29GeFJsV3VMMVRsMG5rK2FxdkVuWUQyU3BYQnBIT0dQTm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVEZWFMaG5vVU9IdEI5Y1NYWk1aYVVnU0RFSER3dGNvQTlZZHR6cjdRU3pLN1o0ZHFlMk9wCiAgICAgIGZBVkhtaG9MTU9qRTRXcVdxMkVPNHVKTTF6UTZGSnVUZkE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVQkpBWk9pcGhoNm5HS1JBQytZaG42T21oc1ZBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTb2VoS1BJSUhjMVRlT0NLanBxNG5mSnJHZFRxcko3N1RUMnpHSjZGQUtqWWVmR2lMRHVTN2wKICAgICAgeU15R09GRWVudFBFUmlGVVo1T05nVmpOMmVvL2VzYUpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtdzFmbWdNZ3ljWXpjVFIzWDdVTXdUVVIvRE13CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ1MvK29Vd21VRWlWbWRIM0pkWlFJSW1qZmNPVW1UWVVTVWNsQWp4UDcKICAgICAgWG5JQ0lEVHVGODVpV0MzY0hxOVo5ekdHcnpJVWlldSt1cXRRUEJ5R2lXbVgyN09JCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRG9WcGVMOTNFV040M1ZlMWRhRVl5RTlPekhMYytpQ1VzNU9tOFYwRFJSam9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVxSG9TanlDQjNOVTNqZ2lvNmF1SjN5YXhuVTZxeWUrMDA5c3hpZWhRQ28ySG54b2l3N2t1CiAgICAgIDVjak1oamhSSHA3VHhFWWhWR2VUallGWXpkbnFQM3JHaVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOMwogICAgICB3dmtLcGNKZm9Pb0tNeWM3UU9MQUdFdmhoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVA5S1VObk5Ibm9QQTlmRTVGczdmak5lSHpKaG5oeTZoTVZpNUtJTXBGWmpvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOM3d2a0twY0pmb09vS015YzdRT0xBR0V2aAogICAgICBoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllqQ0NBUWlnQXdJQkFnSVVScUhDb2VGN1U0Y2dUMXZQZlN1em9rUUQ3dXN3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU1qVXhOVEV3TlRkYUZ3MHpNVEV5TWpReE5URXdOVGRhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSbmJBR3oKICAgICAgM2F2VmtObXhNRWxlMDcvVk9kWkUzK2pMVnpZRGcrT1NEWG5UWnN2VDY4WVpvcHNTcUVDSm9DT2kxMEhVMTVkVQogICAgICBMSGRZZjBXOXc2MDhlZFNHbzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVVIRS9DM0JIWXkybjhmTlg3cG5xMzBEd3FVYzB3Q2dZSUtvWkl6ajBFQXdJRFNBQXcKICAgICAgUlFJaEFKZEQ2UlpXMkh4aWRKQWlHRHpSQ1JoS1lYTUpucXREc2tDdUVOUERWS3oyQWlCL1N4RG5wZi9LOVZNMwogICAgICBBZHVyOWwvbVF3RG92M3lvdWxLK0VlVVROd3pFcFE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCbXpDQ0FVR2dBd0lCQWdJVUUva1p0d0VTUTZQTGRib3NzVVFMZUhJUFNSMHdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNalV4TlRBMk1qQmFGdzB5TnpFeU1qVXgKICAgICAgTlRFeE1qQmFNQkV4RHpBTkJnTlZCQU1UQm5CMVlteHBZekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSAogICAgICBBMElBQkNDd0xsVWpNVVUvSmJJWlUzb2RMUVpTOFc4My91MkRsTHE0NUh2U3o4ck9GZ2lBaEJWS1lmL0xvVFljCiAgICAgIFpiWmJsVDByZXUwbEs5OUVKeVlrZG5pL29VS2pjekJ4TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUUKICAgICAgRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZJNmNRK3d2bGZrYQogICAgICAzVWJDMFpnbmpUanIwaXJaTUJzR0ExVWRFUVFVTUJLQ0VHRndhUzVsZUdGdGNHeGxMblJsYzNRd0NnWUlLb1pJCiAgICAgIHpqMEVBd0lEU0FBd1JRSWdEUXlzekx5RFo5d1FLbFJodVFYVkVCa0xGVDduWFpGZERrbHJraER5TUZRQ0lRRHEKICAgICAgMTk0QWpnMmxmMjdzL1owdXAweFc5OXJaQko2NXJMcXhhSXhiUmZIcUlRPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRFBOckpHZmIrZExaZEViL1VkNDFhTHFPNW9PWW83OU52clJwVXNJU3E5cG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVJTEF1VlNNeFJUOGxzaGxUZWgwdEJsTHhiemYrN1lPVXVyamtlOUxQeXM0V0NJQ0VGVXBoCiAgICAgIC84dWhOaHhsdGx1VlBTdDY3U1VyMzBRbkppUjJlTCtoUWc9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNvbnRyb2xQbGFuZToKICAgICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjE0NTEyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjpjYmU2NzE1YzJjYWQ4ZDUwNTI0NmRkYzYyN2QwY2Q5MmRjZDU5ZmFmZDFlNzJmNzc3NGEyMzE1MDgxOWM5YWYzCiAgICAgICAgICB0b2tlbjogNHZiamdrLnlrcjRyMjZldmpzeDV3b3YKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:25Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-ph66t
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-ph66t
    uid: e707fcb6-d458-4724-b663-1f01417d5797
  resourceVersion: "712"
  uid: 739f91cc-9974-44a9-9af4-22607ed0bbac
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVUnFIQ29lRjdVNGNnVDF2UGZTdXpva1FEN3Vzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUm5iQUd6CjNhdlZrTm14TUVsZTA3L1ZPZFpFMytqTFZ6WURnK09TRFhuVFpzdlQ2OFlab3BzU3FFQ0pvQ09pMTBIVTE1ZFUKTEhkWWYwVzl3NjA4ZWRTR28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVSEUvQzNCSFl5Mm44Zk5YN3BucTMwRHdxVWMwd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBSmRENlJaVzJIeGlkSkFpR0R6UkNSaEtZWE1KbnF0RHNrQ3VFTlBEVkt6MkFpQi9TeERucGYvSzlWTTMKQWR1cjlsL21Rd0RvdjN5b3VsSytFZVVUTnd6RXBRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVRS9rWnR3RVNRNlBMZGJvc3NVUUxlSElQU1Iwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTWpCYUZ3MHlOekV5TWpVeApOVEV4TWpCYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCQ0N3TGxVak1VVS9KYklaVTNvZExRWlM4VzgzL3UyRGxMcTQ1SHZTejhyT0ZnaUFoQlZLWWYvTG9UWWMKWmJaYmxUMHJldTBsSzk5RUp5WWtkbmkvb1VLamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkk2Y1Erd3ZsZmthCjNVYkMwWmdualRqcjBpclpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ0RReXN6THlEWjl3UUtsUmh1UVhWRUJrTEZUN25YWkZkRGtscmtoRHlNRlFDSVFEcQoxOTRBamcybGYyN3MvWjB1cDB4Vzk5clpCSjY1ckxxeGFJeGJSZkhxSVE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURQTnJKR2ZiK2RMWmRFYi9VZDQxYUxxTzVvT1lvNzlOdnJScFVzSVNxOXBvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSUxBdVZTTXhSVDhsc2hsVGVoMHRCbEx4YnpmKzdZT1V1cmprZTlMUHlzNFdDSUNFRlVwaAovOHVoTmh4bHRsdVZQU3Q2N1NVcjMwUW5KaVIyZUwraFFnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-ph66t-certificates
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-ph66t
    uid: e707fcb6-d458-4724-b663-1f01417d5797
  resourceVersion: "647"
  uid: c3abccc6-52d9-4696-b78b-d1072a437878
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjRENDQVJlZ0F3SUJBZ0lVQkpBWk9pcGhoNm5HS1JBQytZaG42T21oc1ZBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeApOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTb2VoS1BJSUhjMVRlT0NLanBxNG5mSnJHZFRxcko3N1RUMnpHSjZGQUtqWWVmR2lMRHVTN2wKeU15R09GRWVudFBFUmlGVVo1T05nVmpOMmVvL2VzYUpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtdzFmbWdNZ3ljWXpjVFIzWDdVTXdUVVIvRE13CkNnWUlLb1pJemowRUF3SURSd0F3UkFJZ1MvK29Vd21VRWlWbWRIM0pkWlFJSW1qZmNPVW1UWVVTVWNsQWp4UDcKWG5JQ0lEVHVGODVpV0MzY0hxOVo5ekdHcnpJVWlldSt1cXRRUEJ5R2lXbVgyN09JCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURvVnBlTDkzRVdONDNWZTFkYUVZeUU5T3pITGMraUNVczVPbThWMERSUmpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFcUhvU2p5Q0IzTlUzamdpbzZhdUozeWF4blU2cXllKzAwOXN4aWVoUUNvMkhueG9pdzdrdQo1Y2pNaGpoUkhwN1R4RVloVkdlVGpZRll6ZG5xUDNyR2lRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "438"
  uid: ff4843be-0ab8-4d33-9b2c-9ecf23d3ac43
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjakNDQVJlZ0F3SUJBZ0lVQmpvMlh0b012aWRJRDEwd28yOU5MUzhOYTlNd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRMkFVQnZVT0x6bWJNemd0eVR5NUxFVjJhb3BXNmpVaHFkN2wwNExnOVRkSVI1bnA1YldCd2wKICAgICAgdWtyS1I1ZjFlMlpXU1NtM2tHeHZhd3QzbG1vRnhBQTBvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVqcHhEN0MrVitScmRSc0xSbUNlTk9PdlNLdGt3CiAgICAgIENnWUlLb1pJemowRUF3SURTUUF3UmdJaEFJMk95KzBVV0thcnNpS1lBTUZtanAvekJCdG02VnI2bXlJREd3dXEKICAgICAgWU9IWEFpRUFydkVqaCtVejZpSkZHMGVCYTlZSGRLYlJZaFlRald2dVZVQytPemM3VWJNPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUJRbzlXM3VrUVhjbUpKdTk0TFJ6dDU2TEMrZG5BN1hnQVp2NGo1RHRlelJvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFTmdGQWIxRGk4NW16TTRMY2s4dVN4RmRtcUtWdW8xSWFuZTVkT0M0UFUzU0VlWjZlVzFnYwogICAgICBKYnBLeWtlWDlYdG1Wa2twdDVCc2Iyc0xkNVpxQmNRQU5BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVSUZzUEVQM25FVDFUVjZ2ZmpUNGRqL2Juc3pBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFRTjVvdUdlaFE0ZTBIMXhKZGt4bHBTQklNUWNQQzF5Z0QxaDIzT3Z0QkxNcnRuaDJwN1k2bDgKICAgICAgQlVlYUdnc3c2TVRoYXBhcllRN2k0a3pYTkRvVW01TjhvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVuUGFkNlNoeGhKN2l2SFlKZ1BUN3BmWlNsTHd3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJaEFKMXRVWVZ4cVZCNGVMN2orWEttYTVjNHNkSWdjV1NDV3NMNi9JRVQKICAgICAgdHU4dkFpQWN6V3pBU08zbk0zeGw4bkEzZ0x2K2ZRejdCcEJyZ2pVaEYrWnhMOTlNWkE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTTh6bGhlOW01c29GeFJsV3VMMVRsMG5rK2FxdkVuWUQyU3BYQnBIT0dQTm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVEZWFMaG5vVU9IdEI5Y1NYWk1aYVVnU0RFSER3dGNvQTlZZHR6cjdRU3pLN1o0ZHFlMk9wCiAgICAgIGZBVkhtaG9MTU9qRTRXcVdxMkVPNHVKTTF6UTZGSnVUZkE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVQkpBWk9pcGhoNm5HS1JBQytZaG42T21oc1ZBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTb2VoS1BJSUhjMVRlT0NLanBxNG5mSnJHZFRxcko3N1RUMnpHSjZGQUtqWWVmR2lMRHVTN2wKICAgICAgeU15R09GRWVudFBFUmlGVVo1T05nVmpOMmVvL2VzYUpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtdzFmbWdNZ3ljWXpjVFIzWDdVTXdUVVIvRE13CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ1MvK29Vd21VRWlWbWRIM0pkWlFJSW1qZmNPVW1UWVVTVWNsQWp4UDcKICAgICAgWG5JQ0lEVHVGODVpV0MzY0hxOVo5ekdHcnpJVWlldSt1cXRRUEJ5R2lXbVgyN09JCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRG9WcGVMOTNFV040M1ZlMWRhRVl5RTlPekhMYytpQ1VzNU9tOFYwRFJSam9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVxSG9TanlDQjNOVTNqZ2lvNmF1SjN5YXhuVTZxeWUrMDA5c3hpZWhRQ28ySG54b2l3N2t1CiAgICAgIDVjak1oamhSSHA3VHhFWWhWR2VUallGWXpkbnFQM3JHaVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOMwogICAgICB3dmtLcGNKZm9Pb0tNeWM3UU9MQUdFdmhoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVA5S1VObk5Ibm9QQTlmRTVGczdmak5lSHpKaG5oeTZoTVZpNUtJTXBGWmpvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOM3d2a0twY0pmb09vS015YzdRT0xBR0V2aAogICAgICBoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllqQ0NBUWlnQXdJQkFnSVVScUhDb2VGN1U0Y2dUMXZQZlN1em9rUUQ3dXN3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU1qVXhOVEV3TlRkYUZ3MHpNVEV5TWpReE5URXdOVGRhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSbmJBR3oKICAgICAgM2F2VmtObXhNRWxlMDcvVk9kWkUzK2pMVnpZRGcrT1NEWG5UWnN2VDY4WVpvcHNTcUVDSm9DT2kxMEhVMTVkVQogICAgICBMSGRZZjBXOXc2MDhlZFNHbzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVVIRS9DM0JIWXkybjhmTlg3cG5xMzBEd3FVYzB3Q2dZSUtvWkl6ajBFQXdJRFNBQXcKICAgICAgUlFJaEFKZEQ2UlpXMkh4aWRKQWlHRHpSQ1JoS1lYTUpucXREc2tDdUVOUERWS3oyQWlCL1N4RG5wZi9LOVZNMwogICAgICBBZHVyOWwvbVF3RG92M3lvdWxLK0VlVVROd3pFcFE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCbkRDQ0FVR2dBd0lCQWdJVVRTVEh4OWtTRVZON0FjZ1JadkkrSXhCOGIrc3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNalV4TlRBMk1qbGFGdzB5TnpFeU1qVXgKICAgICAgTlRFeE1qbGFNQkV4RHpBTkJnTlZCQU1UQm5CMVlteHBZekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSAogICAgICBBMElBQkdmc3dIVDRTcCt5LzVoRFhhU2dnNzcxVzMwS0ErUWp4QzFLY280STJCT2E5SkJSKzcxTnJ3UTJhRHhlCiAgICAgIHN0Z0xIY0c3K1dvU3luOE5qR001R0doNmNPV2pjekJ4TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUUKICAgICAgRERBS0JnZ3JCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZJNmNRK3d2bGZrYQogICAgICAzVWJDMFpnbmpUanIwaXJaTUJzR0ExVWRFUVFVTUJLQ0VHRndhUzVsZUdGdGNHeGxMblJsYzNRd0NnWUlLb1pJCiAgICAgIHpqMEVBd0lEU1FBd1JnSWhBSTJ1cHhQTTM1bmdWQVFTd0ZwTTU5d0I5Qm8zLzZseTBZSjhkYWJKd3RIVEFpRUEKICAgICAgNDljMWJzSTh4c3EzMFBZSzQ0NzB3RURsWHlmUE1PVHBoemtkSUd2Z3liQT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJUCtLUnBsVHBDVVp3QW5EK0pkUWVOVlFOSCsvWDRmVU41QkFFdjBWZFEyem9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVaK3pBZFBoS243TC9tRU5kcEtDRHZ2VmJmUW9ENUNQRUxVcHlqZ2pZRTVyMGtGSDd2VTJ2CiAgICAgIEJEWm9QRjZ5MkFzZHdidjVhaExLZncyTVl6a1lhSHB3NVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNvbnRyb2xQbGFuZToKICAgICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjE0NTEyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjpjYmU2NzE1YzJjYWQ4ZDUwNTI0NmRkYzYyN2QwY2Q5MmRjZDU5ZmFmZDFlNzJmNzc3NGEyMzE1MDgxOWM5YWYzCiAgICAgICAgICB0b2tlbjogazh3cmpxLjY4bzUzbDVieGc3Ym9uZm4KICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:35Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-rjfqv
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-rjfqv
    uid: 61d3d9df-ced5-4344-8fe7-8a8e2c3cf3ed
  resourceVersion: "854"
  uid: 8e323fae-a86e-4f8f-9ddd-a373bd091207
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVUnFIQ29lRjdVNGNnVDF2UGZTdXpva1FEN3Vzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUm5iQUd6CjNhdlZrTm14TUVsZTA3L1ZPZFpFMytqTFZ6WURnK09TRFhuVFpzdlQ2OFlab3BzU3FFQ0pvQ09pMTBIVTE1ZFUKTEhkWWYwVzl3NjA4ZWRTR28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVSEUvQzNCSFl5Mm44Zk5YN3BucTMwRHdxVWMwd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBSmRENlJaVzJIeGlkSkFpR0R6UkNSaEtZWE1KbnF0RHNrQ3VFTlBEVkt6MkFpQi9TeERucGYvSzlWTTMKQWR1cjlsL21Rd0RvdjN5b3VsSytFZVVUTnd6RXBRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJuRENDQVVHZ0F3SUJBZ0lVVFNUSHg5a1NFVk43QWNnUlp2SStJeEI4Yitzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTWpsYUZ3MHlOekV5TWpVeApOVEV4TWpsYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCR2Zzd0hUNFNwK3kvNWhEWGFTZ2c3NzFXMzBLQStRanhDMUtjbzRJMkJPYTlKQlIrNzFOcndRMmFEeGUKc3RnTEhjRzcrV29TeW44TmpHTTVHR2g2Y09XamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkk2Y1Erd3ZsZmthCjNVYkMwWmdualRqcjBpclpNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTUUF3UmdJaEFJMnVweFBNMzVuZ1ZBUVN3RnBNNTl3QjlCbzMvNmx5MFlKOGRhYkp3dEhUQWlFQQo0OWMxYnNJOHhzcTMwUFlLNDQ3MHdFRGxYeWZQTU9UcGh6a2RJR3ZneWJBPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVArS1JwbFRwQ1Vad0FuRCtKZFFlTlZRTkgrL1g0ZlVONUJBRXYwVmRRMnpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWit6QWRQaEtuN0wvbUVOZHBLQ0R2dlZiZlFvRDVDUEVMVXB5amdqWUU1cjBrRkg3dlUydgpCRFpvUEY2eTJBc2R3YnY1YWhMS2Z3Mk1ZemtZYUhwdzVRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:30Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-rjfqv-certificates
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-rjfqv
    uid: 61d3d9df-ced5-4344-8fe7-8a8e2c3cf3ed
  resourceVersion: "779"
  uid: d2f190eb-2c52-457c-a4b7-f731cb27a21d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOMwp3dmtLcGNKZm9Pb0tNeWM3UU9MQUdFdmhoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVA5S1VObk5Ibm9QQTlmRTVGczdmak5lSHpKaG5oeTZoTVZpNUtJTXBGWmpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMXJTUWJTdEkxVFNwU3pPUkZTQy9WKzZmV2NOM3d2a0twY0pmb09vS015YzdRT0xBR0V2aApoa3NWcnh2ZW4wUEFIRlJhY1VkdVFsV2xNczcyMWtvbE9BPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "436"
  uid: 1eeb4862-27c8-4e0f-90a0-ea2d0aea6a85
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVUnFIQ29lRjdVNGNnVDF2UGZTdXpva1FEN3Vzd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUm5iQUd6CjNhdlZrTm14TUVsZTA3L1ZPZFpFMytqTFZ6WURnK09TRFhuVFpzdlQ2OFlab3BzU3FFQ0pvQ09pMTBIVTE1ZFUKTEhkWWYwVzl3NjA4ZWRTR28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVSEUvQzNCSFl5Mm44Zk5YN3BucTMwRHdxVWMwd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBSmRENlJaVzJIeGlkSkFpR0R6UkNSaEtZWE1KbnF0RHNrQ3VFTlBEVkt6MkFpQi9TeERucGYvSzlWTTMKQWR1cjlsL21Rd0RvdjN5b3VsSytFZVVUTnd6RXBRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ280NkROVVQ4SThWK2JzbTYKNXpXbHZ6Q3NtUTdCalQvN05LVENzaFlXaXZHaFJBTkNBQVJuYkFHejNhdlZrTm14TUVsZTA3L1ZPZFpFMytqTApWellEZytPU0RYblRac3ZUNjhZWm9wc1NxRUNKb0NPaTEwSFUxNWRVTEhkWWYwVzl3NjA4ZWRTRwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:10:57Z"
  name: mesh
  namespace: test-r7az35oq
  resourceVersion: "329"
  uid: c9d21738-e4d6-42bd-8d30-cba84fca489d
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVUW1hRWJWQ2hNdHJIUm5NSThjbHZVV1FNaElJd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTNXaGNOTXpFeE1qSTBNVFV4TURVMwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRGVUClZibnF2Q3NWemVVMXB0VEhUeEhFS3NiOUhiVUZzRG5KMnJUb0k2UXNKODFNbnlwekZQQVVLVG9DdEd1QVM5RVAKRVRKQkRUcng0eFlaRnYxTFkwQ2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJSdVFrUFc5c3ZqUUE4OXRJT0wxK1VxazU5QmREQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFGdmplQXVnUTdTVUFPVURKWGoyS2xma09sV20yUjY0WldQRkhCNm5TSVlRSWdZL2xXbjNBdEpkTUwKczlqTndXd0tEcDFtdUMrYVNlY0hBSEhON3ZPUVE4VT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZzdBRXBMNXlWcm4xY05PNVEKSHJFZ3BzVTlUWWVtYXVoZm5uQkI3TGZaL0FHaFJBTkNBQVEzazFXNTZyd3JGYzNsTmFiVXgwOFJ4Q3JHL1IyMQpCYkE1eWRxMDZDT2tMQ2ZOVEo4cWN4VHdGQ2s2QXJScmdFdlJEeEV5UVEwNjhlTVdHUmI5UzJOQQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:10:57Z"
  name: node-ca
  namespace: test-r7az35oq
  resourceVersion: "335"
  uid: 0a15fc98-b62f-4b8c-80bb-0726b1c563bf
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVRCtXMWRrbWZ1aGR2dkNiRS9Jb0ozK1ZsQm9nd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qSXlXaGNOTWpjeE1qSTFNVFV4TVRJeQogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTEdNCiAgICAgIENxbWN1REFKSENhRCtOZ1dCVWdUVjE1U05VanEwZGlrT2loOGdXT3ZCWXhYUHQrdno4Y0ZwOHNLVUJ0NHVSNFYKICAgICAgSVd0dG1kYzU3SVF4K1ZsV2FCS2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZHNUNROWIyeStOQUR6MjBnNHZYCiAgICAgIDVTcVRuMEYwTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUVBcmp5ZGpCSURzUGFVRUg5WkoyR3V1SDJhTS9TbExVYmZ5bG55YlN6MDhDTUNJRUp5TS96YgogICAgICA5V21QZ2RBY2lPUHZ1R1Y1QTlwMTlGNTFUb1VkVUxzVjdaTkUKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlEUXBCL05ZazE4cDdoUUFmUG9FRE16Kzltbzg2cjNlU2Q1R3p6VWd4djlzb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRXNZd0txWnk0TUFrY0pvUDQyQllGU0JOWFhsSTFTT3JSMktRNktIeUJZNjhGakZjKzM2L1AKICAgICAgeHdXbnl3cFFHM2k1SGhVaGEyMloxem5zaERINVdWWm9FZz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWXpDQ0FRcWdBd0lCQWdJVVFtYUViVkNoTXRySFJuTUk4Y2x2VVdRTWhJSXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpJMU1UVXhNRFUzV2hjTk16RXhNakkwTVRVeE1EVTMKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkRlVAogICAgICBWYm5xdkNzVnplVTFwdFRIVHhIRUtzYjlIYlVGc0RuSjJyVG9JNlFzSjgxTW55cHpGUEFVS1RvQ3RHdUFTOUVQCiAgICAgIEVUSkJEVHJ4NHhZWkZ2MUxZMENqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCUnVRa1BXOXN2alFBODl0SU9MMStVcWs1OUJkREFLQmdncWhrak9QUVFEQWdOSAogICAgICBBREJFQWlBRnZqZUF1Z1E3U1VBT1VESlhqMktsZmtPbFdtMlI2NFpXUEZIQjZuU0lZUUlnWS9sV24zQXRKZE1MCiAgICAgIHM5ak53V3dLRHAxbXVDK2FTZWNIQUhITjd2T1FROFU9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTQ1MTIKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmNiZTY3MTVjMmNhZDhkNTA1MjQ2ZGRjNjI3ZDBjZDkyZGNkNTlmYWZkMWU3MmY3Nzc0YTIzMTUwODE5YzlhZjMKICAgICAgICAgIHRva2VuOiBtcmtxNmYuamo4eXhvMTR3cHR3ODFrcwogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:25Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: 8e8b0c9b-ab35-4b3d-a31c-729fdb241d31
  resourceVersion: "946"
  uid: b8b1e403-9a91-4320-8bf6-7f73dc706cdf
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVRCtXMWRrbWZ1aGR2dkNiRS9Jb0ozK1ZsQm9nd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qSXlXaGNOTWpjeE1qSTFNVFV4TVRJeQpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTEdNCkNxbWN1REFKSENhRCtOZ1dCVWdUVjE1U05VanEwZGlrT2loOGdXT3ZCWXhYUHQrdno4Y0ZwOHNLVUJ0NHVSNFYKSVd0dG1kYzU3SVF4K1ZsV2FCS2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZHNUNROWIyeStOQUR6MjBnNHZYCjVTcVRuMEYwTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUVBcmp5ZGpCSURzUGFVRUg5WkoyR3V1SDJhTS9TbExVYmZ5bG55YlN6MDhDTUNJRUp5TS96Ygo5V21QZ2RBY2lPUHZ1R1Y1QTlwMTlGNTFUb1VkVUxzVjdaTkUKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURRcEIvTllrMThwN2hRQWZQb0VETXorOW1vODZyM2VTZDVHenpVZ3h2OXNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFc1l3S3FaeTRNQWtjSm9QNDJCWUZTQk5YWGxJMVNPclIyS1E2S0h5Qlk2OEZqRmMrMzYvUAp4d1dueXdwUUczaTVIaFVoYTIyWjF6bnNoREg1V1Zab0VnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVUW1hRWJWQ2hNdHJIUm5NSThjbHZVV1FNaElJd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTNXaGNOTXpFeE1qSTBNVFV4TURVMwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRGVUClZibnF2Q3NWemVVMXB0VEhUeEhFS3NiOUhiVUZzRG5KMnJUb0k2UXNKODFNbnlwekZQQVVLVG9DdEd1QVM5RVAKRVRKQkRUcng0eFlaRnYxTFkwQ2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJSdVFrUFc5c3ZqUUE4OXRJT0wxK1VxazU5QmREQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFGdmplQXVnUTdTVUFPVURKWGoyS2xma09sV20yUjY0WldQRkhCNm5TSVlRSWdZL2xXbjNBdEpkTUwKczlqTndXd0tEcDFtdUMrYVNlY0hBSEhON3ZPUVE4VT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: 63eaf3f5-b95c-4d23-b070-48a73e7a3331
  resourceVersion: "669"
  uid: 4187f6cd-b602-411f-8f8a-5e50c1d91b25
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsakNDQVQyZ0F3SUJBZ0lVRG9EcVJwV2wrR3B0TmRaR09vcGl3d0V1MTFrd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qTTFXaGNOTWpjeE1qSTFNVFV4TVRNMQogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCQUJNCiAgICAgIEhjVis0SjBjOW5LWlVmSndaMEdqRTRWMlJwaEp0NXFyaXd0Z2RMaWN6ZmN6VCtCeFd0MllaZEx4RVJ4akNHcksKICAgICAgM3B3d3N1RVlGcExrQzRNZksyMmpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZHNUNROWIyeStOQUR6MjBnNHZYCiAgICAgIDVTcVRuMEYwTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSEFEQkVBaUE4RVJDZ0NJYzdZQ1dTcVRjNlNtSW1GZlFjYS9tRHhkWFN0MCtjamZzTkt3SWdGSXkzVVlFZgogICAgICBiRWZmTGZtcFE0d3hXSEhaSk1QdGF1WjdUdWFMNmZwdHFFZz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQbXlBcjN1T3BBMnZ2bkhSWUxVWGFZeU1SMjZDdUo0TTd3NitLeVNCSm5Bb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRUFFd2R4WDdnblJ6MmNwbFI4bkJuUWFNVGhYWkdtRW0zbXF1TEMyQjB1SnpOOXpOUDRIRmEKICAgICAgM1pobDB2RVJIR01JYXNyZW5EQ3k0UmdXa3VRTGd4OHJiUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWXpDQ0FRcWdBd0lCQWdJVVFtYUViVkNoTXRySFJuTUk4Y2x2VVdRTWhJSXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpJMU1UVXhNRFUzV2hjTk16RXhNakkwTVRVeE1EVTMKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkRlVAogICAgICBWYm5xdkNzVnplVTFwdFRIVHhIRUtzYjlIYlVGc0RuSjJyVG9JNlFzSjgxTW55cHpGUEFVS1RvQ3RHdUFTOUVQCiAgICAgIEVUSkJEVHJ4NHhZWkZ2MUxZMENqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCUnVRa1BXOXN2alFBODl0SU9MMStVcWs1OUJkREFLQmdncWhrak9QUVFEQWdOSAogICAgICBBREJFQWlBRnZqZUF1Z1E3U1VBT1VESlhqMktsZmtPbFdtMlI2NFpXUEZIQjZuU0lZUUlnWS9sV24zQXRKZE1MCiAgICAgIHM5ak53V3dLRHAxbXVDK2FTZWNIQUhITjd2T1FROFU9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTQ1MTIKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmNiZTY3MTVjMmNhZDhkNTA1MjQ2ZGRjNjI3ZDBjZDkyZGNkNTlmYWZkMWU3MmY3Nzc0YTIzMTUwODE5YzlhZjMKICAgICAgICAgIHRva2VuOiBiNzloZTMuMzl3M2J4bHczbnRnbzlyMgogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:37Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-pk6vk-gltq4-31111896
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-pk6vk-gltq4-31111896
    uid: e9cd01b3-4651-4fdc-87f4-5e439b6db095
  resourceVersion: "899"
  uid: 969b31ea-c616-472c-9359-7f634721ddd5
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsakNDQVQyZ0F3SUJBZ0lVRG9EcVJwV2wrR3B0TmRaR09vcGl3d0V1MTFrd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qTTFXaGNOTWpjeE1qSTFNVFV4TVRNMQpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCQUJNCkhjVis0SjBjOW5LWlVmSndaMEdqRTRWMlJwaEp0NXFyaXd0Z2RMaWN6ZmN6VCtCeFd0MllaZEx4RVJ4akNHcksKM3B3d3N1RVlGcExrQzRNZksyMmpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZHNUNROWIyeStOQUR6MjBnNHZYCjVTcVRuMEYwTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSEFEQkVBaUE4RVJDZ0NJYzdZQ1dTcVRjNlNtSW1GZlFjYS9tRHhkWFN0MCtjamZzTkt3SWdGSXkzVVlFZgpiRWZmTGZtcFE0d3hXSEhaSk1QdGF1WjdUdWFMNmZwdHFFZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBteUFyM3VPcEEydnZuSFJZTFVYYVl5TVIyNkN1SjRNN3c2K0t5U0JKbkFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQUV3ZHhYN2duUnoyY3BsUjhuQm5RYU1UaFhaR21FbTNtcXVMQzJCMHVKek45ek5QNEhGYQozWmhsMHZFUkhHTUlhc3JlbkRDeTRSZ1drdVFMZ3g4cmJRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVUW1hRWJWQ2hNdHJIUm5NSThjbHZVV1FNaElJd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTNXaGNOTXpFeE1qSTBNVFV4TURVMwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRGVUClZibnF2Q3NWemVVMXB0VEhUeEhFS3NiOUhiVUZzRG5KMnJUb0k2UXNKODFNbnlwekZQQVVLVG9DdEd1QVM5RVAKRVRKQkRUcng0eFlaRnYxTFkwQ2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJSdVFrUFc5c3ZqUUE4OXRJT0wxK1VxazU5QmREQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFGdmplQXVnUTdTVUFPVURKWGoyS2xma09sV20yUjY0WldQRkhCNm5TSVlRSWdZL2xXbjNBdEpkTUwKczlqTndXd0tEcDFtdUMrYVNlY0hBSEhON3ZPUVE4VT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:35Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-pk6vk-gltq4-31111896-certificates
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-pk6vk-gltq4
    uid: 2e0c8fc1-4387-4fb0-b6bd-e4a6aa6b1a7f
  resourceVersion: "869"
  uid: 9d89df23-3038-43b2-8a1a-950e0712fedb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:14512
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
  etcdClusterID: 726a4521da3ecc35
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:1f8826c0bc42b1ed4e54ceb6fbbe2562c757e337fbe6fb186792c2de16fad675
  keyFingerprint.etcd: sha256:aa2b79664719194bdef0b4a292777a6bfd8f9e1321c91a0c787f58b8e46798aa
  keyFingerprint.proxy: sha256:53cece396f85eb3920da574a445e2559b243646c85077bbcfbf2ee648b698ac8
  keyFingerprint.sa: sha256:4b42cffcaa6384121227496c96ea1b3b38fa04f2f640112212d60d43b3762810
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T15:11:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "623"
  uid: e260313d-3234-4c57-81e4-8e02386f72d7
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T15:11:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "424"
  uid: f231a79b-2312-4cfa-9ba7-517ff9c7be8e
spec:
  clusterIP: 10.0.176.76
  clusterIPs:
  - 10.0.176.76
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
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-r7az35oq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: d016f36d-4b7a-438f-a498-c004435fc48f
  resourceVersion: "428"
  uid: 77081e23-d242-42cc-a226-13254a62bc7f
spec:
  clusterIP: 10.0.210.72
  clusterIPs:
  - 10.0.210.72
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