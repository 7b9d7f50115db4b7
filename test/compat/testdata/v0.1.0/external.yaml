apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-quzf5uxz
  resourceVersion: "877"
  uid: 894121c5-e30b-45c4-b023-a8a970ef438a
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 10974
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
  - lastTransitionTime: "2026-12-25T15:11:13Z"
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
  - lastTransitionTime: "2026-12-25T15:11:15Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T15:11:15Z"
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
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T15:11:26Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T15:11:35Z"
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
    availableReplicas: 2
    desiredReplicas: 2
    readyReplicas: 2
    replicas: 2
    upToDateReplicas: 2
    versions:
    - replicas: 2
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:15Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T15:11:15Z"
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
  creationTimestamp: "2026-12-25T15:11:17Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-r5jm6
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "724"
  uid: 4e835bbd-c709-434c-9411-6f16bfe6ea10
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-r5jm6
    dataSecretName: demo-r5jm6
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: b
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-r5jm6
  providerID: stand-in:///demo-r5jm6
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
  certificatesExpiryDate: "2031-12-24T15:11:08Z"
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:26Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:26Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:17Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:23Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:23Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:23Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:18Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:23Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:21Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:23Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:23Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:23Z"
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
    name: demo-r5jm6
  observedGeneration: 3
  phase: Running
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
  name: demo-xhz9c
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "693"
  uid: 287e3956-06e5-4983-9993-73e39787e575
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-xhz9c
    dataSecretName: demo-xhz9c
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-xhz9c
  providerID: stand-in:///demo-xhz9c
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.1
    type: InternalIP
  certificatesExpiryDate: "2031-12-24T15:11:08Z"
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:16Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:16Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:04Z"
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
  - lastTransitionTime: "2026-12-25T15:11:08Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:16Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:14Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:15Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T15:11:15Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:15Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T15:11:15Z"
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
      - lastTransitionTime: "2026-12-25T15:11:08Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:08Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:14Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:14Z"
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
    name: demo-xhz9c
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T15:11:29Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-vvbdr
    machine-template-hash: 1853385158-vvbdr
  name: workers-vvbdr-r94tm
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-vvbdr
    uid: eefaca9a-6035-4f0b-a397-f31043477daf
  resourceVersion: "887"
  uid: 81fd80ee-76a4-468d-b720-c449539e9607
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-vvbdr-r94tm
    dataSecretName: workers-vvbdr-r94tm-839233a8
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-vvbdr-r94tm
  providerID: stand-in:///workers-vvbdr-r94tm
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.3
    type: InternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T15:11:33Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T15:11:35Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T15:11:34Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T15:11:29Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:35Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T15:11:35Z"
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
    name: workers-vvbdr-r94tm
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  finalizers:
  - machinepool.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 894121c5-e30b-45c4-b023-a8a970ef438a
  resourceVersion: "642"
  uid: 5b72e627-6630-402f-89bc-6fcd32c2415b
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
      - lastTransitionTime: "2026-12-25T15:11:20Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T15:11:01Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T15:11:13Z"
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
  creationTimestamp: "2026-12-25T15:10:58Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 894121c5-e30b-45c4-b023-a8a970ef438a
  resourceVersion: "727"
  uid: febcf32c-541e-4b69-98fc-9b306396be8a
spec:
  certificates:
  - name: etcd
    secretRef:
      keys:
        certificate: trust
      name: corp-etcd
  - name: apiserver-etcd-client
    secretRef:
      keys:
        certificate: client
        privateKey: client-key
      name: corp-etcd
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
      etcd:
        external:
          caFile: /opt/etcd/trust.pem
          certFile: /opt/etcd/client.pem
          endpoints:
          - https://192.0.2.1:12900
          keyFile: /opt/etcd/client-key.pem
    files:
    - content: hello
      path: /etc/motd
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: demo
  replicas: 2
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 2
  bootstrapData:
  - bytes: 7873
    machine: demo-xhz9c
  - bytes: 7520
    machine: demo-r5jm6
  certificates:
  - fingerprint: sha256:62da23f4a593f79a6b5dbd5525720128a218de15d4acdb91e2414e2008c2211f
    name: ca
    notAfter: "2036-12-22T15:11:02Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:316efaea39d53bd9d7be23912191fb235840199023370aff01bdccdf0c0833f1
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:c29bad99f77576603ebade906c9d8a3777108a6618dd6f7070a39b84cf63d809
    name: proxy
    notAfter: "2036-12-22T15:11:02Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:ecac8ba938eb3f03d2dabaec3a1e44e25d5033fba445f8f3d3c443ff01b048ac
    name: etcd
    notAfter: "2031-12-24T15:10:57Z"
    secretName: corp-etcd
    source: Supplied
  - fingerprint: sha256:63b1821a8993392f8d6ac7e9c579f0247c6bc2876e2a736d8c9c8980983a1ed9
    name: apiserver-etcd-client
    notAfter: "2031-12-24T15:10:58Z"
    secretName: corp-etcd
    source: Supplied
  - fingerprint: sha256:bccbf8256ea33e33fbb59669241f7168440cbe8bd9d1bf6a42ab7880648292e1
    name: mesh
    notAfter: "2031-12-24T15:10:58Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:83a3fa6ed7d9660e2eeaa4c43e7099959ab597c6f4a67e663c034b320d96699f
    name: public
    notAfter: "2027-12-25T15:11:03Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:14Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T15:11:03Z"
    message: '* https://192.0.2.1:12900 is healthy'
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T15:11:25Z"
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
  - lastTransitionTime: "2026-12-25T15:11:17Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T15:11:26Z"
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
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-25T15:11:02Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret corp-etcd mesh clusterctl.cluster.x-k8s.io/move='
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
  - lastTransitionTime: "2026-12-25T15:11:25Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-25T15:10:58Z"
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
  readyReplicas: 2
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=demo,cluster.x-k8s.io/control-plane
  upToDateReplicas: 2
  version: v1.34.3
  versions:
  - replicas: 2
    version: v1.34.3
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-25T15:11:17Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-r5jm6
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-r5jm6
    uid: 4e835bbd-c709-434c-9411-6f16bfe6ea10
  resourceVersion: "678"
  uid: 5a975620-0ac8-4b6b-8002-55883b2d51cb
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-r5jm6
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
  creationTimestamp: "2026-12-25T15:11:03Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-xhz9c
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-xhz9c
    uid: 287e3956-06e5-4983-9993-73e39787e575
  resourceVersion: "536"
  uid: 199f7072-4a23-4a9d-8e25-48efcc644c8e
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-xhz9c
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
  creationTimestamp: "2026-12-25T15:11:28Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-vvbdr
    machine-template-hash: 1853385158-vvbdr
  name: workers-vvbdr-r94tm
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-vvbdr-r94tm
    uid: 81fd80ee-76a4-468d-b720-c449539e9607
  resourceVersion: "847"
  uid: 924f0d04-4349-493e-9104-a9e1f8d68edf
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-vvbdr-r94tm
status:
  addresses:
  - address: 203.0.113.3
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
kind: TrellisConfig
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: 5b72e627-6630-402f-89bc-6fcd32c2415b
  resourceVersion: "625"
  uid: c21b21bb-3195-4fb3-ba34-37abf48f5277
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
  - fingerprint: sha256:fafdf963484592e649b6264fd3568b328a860cbf3af2ba51204107914e058ffb
    name: agent
    notAfter: "2027-12-25T15:11:17Z"
    source: Issued
  - fingerprint: sha256:b01d4ff2ae6897880134968078c4c415339f9edf2fd84c3f6a46dc3bf38205cd
    name: node-ca
    notAfter: "2031-12-24T15:10:58Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:20Z"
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
  dataBytes: 2836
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
  creationTimestamp: "2026-12-25T15:11:28Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-vvbdr
    machine-template-hash: 1853385158-vvbdr
  name: workers-vvbdr-r94tm
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-vvbdr-r94tm
    uid: 81fd80ee-76a4-468d-b720-c449539e9607
  resourceVersion: "821"
  uid: 57b7eb2c-5134-4432-a38d-85e4cf642ae7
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
  - fingerprint: sha256:0171294121eaea4455509b1a44f82101885f4a92fd5b0ef70e63abfd082abd4b
    name: agent
    notAfter: "2027-12-25T15:11:30Z"
    source: Issued
  - fingerprint: sha256:b01d4ff2ae6897880134968078c4c415339f9edf2fd84c3f6a46dc3bf38205cd
    name: node-ca
    notAfter: "2031-12-24T15:10:58Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2836
  dataSecretName: workers-vvbdr-r94tm-839233a8
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-24T15:11:08Z"
  creationTimestamp: "2026-12-25T15:11:17Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-r5jm6
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-r5jm6
    uid: 4e835bbd-c709-434c-9411-6f16bfe6ea10
  resourceVersion: "695"
  uid: 6bf0f3d3-8777-4ca7-ab66-a9374af71c5e
spec:
  clusterConfiguration:
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:12900
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-r5jm6-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-r5jm6-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-r5jm6-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:10974
        caCertHashes:
        - sha256:4aa20b17309229e08c3027e89e81bba324db9c588161060c70196bfdc3a80aaf
        token: tscx5i.hmtz4vk28tq4u3v9
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-r5jm6
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:21Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:21Z"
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
  creationTimestamp: "2026-12-25T15:11:03Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-xhz9c
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-xhz9c
    uid: 287e3956-06e5-4983-9993-73e39787e575
  resourceVersion: "690"
  uid: dc86bc3d-5c96-41d3-92a1-c7d84364bde7
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 127.0.0.1:10974
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:12900
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-xhz9c-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-xhz9c-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-xhz9c-certificates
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
  dataSecretName: demo-xhz9c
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
    trellis.cluster.x-k8s.io/touched: "2026-12-25T15:11:19Z"
  creationTimestamp: "2026-12-25T15:11:17Z"
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: c21b21bb-3195-4fb3-ba34-37abf48f5277
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: 5b72e627-6630-402f-89bc-6fcd32c2415b
  resourceVersion: "810"
  uid: dc83b025-5480-4dbe-b816-c496a6d61fc2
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
        apiServerEndpoint: 127.0.0.1:10974
        caCertHashes:
        - sha256:4aa20b17309229e08c3027e89e81bba324db9c588161060c70196bfdc3a80aaf
        token: 8bjzm2.fkfqnx6mwadx1rjh
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:19Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:18Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:19Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:19Z"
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
    trellis.cluster.x-k8s.io/touched: "2026-12-25T15:11:32Z"
  creationTimestamp: "2026-12-25T15:11:30Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-vvbdr-r94tm-839233a8
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-vvbdr-r94tm
    uid: 57b7eb2c-5134-4432-a38d-85e4cf642ae7
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-vvbdr-r94tm
    uid: 81fd80ee-76a4-468d-b720-c449539e9607
  resourceVersion: "825"
  uid: 69c1350c-c080-4a64-8f53-d11284fe5cfa
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-vvbdr-r94tm-839233a8-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-vvbdr-r94tm-839233a8-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-vvbdr-r94tm-839233a8-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:10974
        caCertHashes:
        - sha256:4aa20b17309229e08c3027e89e81bba324db9c588161060c70196bfdc3a80aaf
        token: znywg4.hxmlw4p1xil0bekg
status:
  conditions:
  - lastTransitionTime: "2026-12-25T15:11:32Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T15:11:31Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T15:11:32Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T15:11:30Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-vvbdr-r94tm-839233a8
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T15:11:32Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T15:11:31Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T15:11:32Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  client: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnekNDQVNpZ0F3SUJBZ0lVRzk2ZFRGWS9BZVNEVXFoZ2w1Rk9Kems4Z0pZd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT2tsCjRZanZqa28vOVdkTEJnZEdNVlJtZnZXNUdGbCtsbVJpVXNIU2hiOWIvc08yN2hQVXhodmFVR0FUaDcwd01XK3kKSkhQdnc3OHVmUVVMbVM4REFmR2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCUVJJRnBECjFDZW5pTHlnOVdhZ1gvcWRmTFFibVRBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQWpUblRWMXZIR0RYWjVna1UKVFlZN25FN0dBR2dtckQ3U3NZb2RLV1B6RXNjQ0lRQ2p2S3pJcnJmRVpCSmdCSVByT00xaEx5eVRZdkhKd2J1cAp6ajFjak5SMzVBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  client-key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3NhU3BhNHJteWRGMDYzUUQKOFBLMHhQRWVjSCtXWUk3amxFME1OYytTUEZPaFJBTkNBQVRwSmVHSTc0NUtQL1ZuU3dZSFJqRlVabjcxdVJoWgpmcFprWWxMQjBvVy9XLzdEdHU0VDFNWWIybEJnRTRlOU1ERnZzaVJ6NzhPL0xuMEZDNWt2QXdIeAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  trust: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVR3dtbmozNEFHMlZ3c01pbXVuZW9qYXN2NnJ3d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVEtMeGFKCmtoS2VXRnJzbDlBWHdZenhyaGZDMUhiQkkyZnkzZGJUZ2g2Rks0bC9CUTlIK0JQT0pIZlltMGVud3ZUTlhwV1MKSFo0S0xPTVRKcHhRV0liWG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVRVNCYVE5UW5wNGk4b1BWbW9GLzZuWHkwRzVrd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBUHg5RFRKVGlRcXJ4N1Z6Rm9TRGRnWStSeHJKb21MVHVkLzZVSHRoSDB1YkFpQU9OWVBXa3pWcHg4MUcKZ0VnL09mVUZaYjZaRU9UOFl1RUt2Q2NXTnhFK3JRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  name: corp-etcd
  namespace: test-quzf5uxz
  resourceVersion: "341"
  uid: fe003041-3414-40f3-8cdd-c76a000ac13f
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnekNDQVNpZ0F3SUJBZ0lVRzk2ZFRGWS9BZVNEVXFoZ2w1Rk9Kems4Z0pZd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT2tsCjRZanZqa28vOVdkTEJnZEdNVlJtZnZXNUdGbCtsbVJpVXNIU2hiOWIvc08yN2hQVXhodmFVR0FUaDcwd01XK3kKSkhQdnc3OHVmUVVMbVM4REFmR2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCUVJJRnBECjFDZW5pTHlnOVdhZ1gvcWRmTFFibVRBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQWpUblRWMXZIR0RYWjVna1UKVFlZN25FN0dBR2dtckQ3U3NZb2RLV1B6RXNjQ0lRQ2p2S3pJcnJmRVpCSmdCSVByT00xaEx5eVRZdkhKd2J1cAp6ajFjak5SMzVBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxHa3FXdUs1c25SZE90MEEvRHl0TVR4SG5CL2xtQ080NVJORERYUGtqeFRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNlNYaGlPK09Tai8xWjBzR0IwWXhWR1orOWJrWVdYNldaR0pTd2RLRnYxdit3N2J1RTlURwpHOXBRWUJPSHZUQXhiN0lrYysvRHZ5NTlCUXVaTHdNQjhRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver-etcd-client
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "451"
  uid: 3a5b761a-f13b-4782-8d00-61c34b888a1a
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVZldqWHlJYWxQZ3FJMFJ3UENpcmRrcDNVTTZnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeApOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSdjMxTEM4UXZ5by9wcm5nN3hKQ3dobzhNaW1sdlN0QkRDY2VTWGxKTE9YM1JmS1hleGJuS1AKa0luNk9vOUsreUd0Vk9LbHo3N3BHeEJpMnFXV3Z4QW9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV1Ymt6QXhkZmJjYzZJUEE2aHhzWXRnUDBZQUF3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ2FYSFhxeDlCZ0FWOHNEclY4THM4N3Rxc1d3VGZqRm9GMllGUGtsdTEKWXh3Q0lRQ1lCUTBENG5xM3ZmNjRYOTBPS20xTUZvK1U5eWFzUVpTdkdESDJUMUwxcVE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5FditEUkZXWUxkRDRYMXNKQnB0ZWZWOFcvSTRsdW1kUURMRnZSMURxd3dvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYjk5U3d2RUw4cVA2YTU0TzhTUXNJYVBESXBwYjByUVF3bkhrbDVTU3psOTBYeWwzc1c1eQpqNUNKK2pxUFN2c2hyVlRpcGMrKzZSc1FZdHFsbHI4UUtBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "443"
  uid: ac3fbb56-5c6d-4f0a-9952-87e11743dda1
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVR3dtbmozNEFHMlZ3c01pbXVuZW9qYXN2NnJ3d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVEtMeGFKCmtoS2VXRnJzbDlBWHdZenhyaGZDMUhiQkkyZnkzZGJUZ2g2Rks0bC9CUTlIK0JQT0pIZlltMGVud3ZUTlhwV1MKSFo0S0xPTVRKcHhRV0liWG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVRVNCYVE5UW5wNGk4b1BWbW9GLzZuWHkwRzVrd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBUHg5RFRKVGlRcXJ4N1Z6Rm9TRGRnWStSeHJKb21MVHVkLzZVSHRoSDB1YkFpQU9OWVBXa3pWcHg4MUcKZ0VnL09mVUZaYjZaRU9UOFl1RUt2Q2NXTnhFK3JRPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "450"
  uid: 662efb1f-4bcb-44f2-9c5d-2a37eb1d17a2
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWWmxkcVdIbEpZV3hRWjNGSk1GSjNVRU5wY21ScmNETlZUVFpuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkVFeVRVUktZVVozTUhwT2FrVjVUV3BKZUFwT1ZFVjRUVVJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNkak14VEVNNFVYWjVieTl3Y201bk4zaEtRM2RvYnpoTmFXMXNkbE4wUWtSRFkyVlRXR3hLVEU5WU0xSm1TMWhsZUdKdVMxQUthMGx1Tms5dk9Vc3JlVWQwVms5TGJIbzNOM0JIZUVKcE1uRlhWM1o0UVc5dk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlYxWW10NlFYaGtabUpqWXpaSlVFRTJhSGh6V1hSblVEQlpRVUYzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMkZZU0ZoeGVEbENaMEZXT0hORWNsWTRUSE00TjNSeGMxZDNWR1pxUm05R01sbEdVR3RzZFRFS1dYaDNRMGxSUTFsQ1VUQkVORzV4TTNabU5qUllPVEJQUzIweFRVWnZLMVU1ZVdGelVWcFRka2RFU0RKVU1Vd3hjVkU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMToxMDk3NAogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2YWtORFFWVmxaMEYzU1VKQlowbFZVVk4xZERkbVJHYzBiVkF4UzJvck1tRlZka1ZHVTNoVVdXRnZkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9WRUV5VFVSS1lVWjNNSGxPZWtWNVRXcFZlQXBPVkVWNFRVUktZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVZJUWtvMlQybDJNblZ2Y21FS09DdENVVEZRYkVadmRrSjVSSHByUkZGUk5YSmFTMnRHZEU1eFlVVk1iekphTjJWTFVXMWxUVTVNWkdOT1MxRk1VSG92ZEUwck5VMXNkaXRsVWtWMFVRcHpNMUZRYlZkWE9IbzJUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWWFZpYTNwQmVHUm1ZbU5qTmtsUVFUWm9lSE5aZEdkUU1GbEJRWGNLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5SUVhkU1owbG9RVXhuY25SSVRHNUpjU3RWZUVaMVFXaFRORUZUTVdaeGExQjZlR055U1VKRmEzY3JhRWhZY3dwMmQwZExRV2xGUVRWUFJVbFlhelF3YVVWbE1tNDJXbGMxU1hVdk1rTkJlaTluV2s1NlduQTRWRXhyTjI1UVNVZzROMDA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVkJsZDBseldtZEJVbWRhYW5WM2NsUnRSR1ZyTTA4emNEaDZZMlpQUXpJd1VHUnhVakZoU2xkTlVUWnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlNFSktOazlwZGpKMWIzSmhPQ3RDVVRGUWJFWnZka0o1UkhwclJGRlJOWEphUzJ0R2RFNXhZVVZNYnpKYU4yVkxVVzFsVFFwT1RHUmpUa3RSVEZCNkwzUk5LelZOYkhZclpWSkZkRkZ6TTFGUWJWZFhPSHAzUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "452"
  uid: cf45e6e1-0ebb-41ca-b7f5-050720984fcd
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWWmxkcVdIbEpZV3hRWjNGSk1GSjNVRU5wY21ScmNETlZUVFpuZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGhPVkVFeVRVUktZVVozTUhwT2FrVjVUV3BKZUFwT1ZFVjRUVVJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNkak14VEVNNFVYWjVieTl3Y201bk4zaEtRM2RvYnpoTmFXMXNkbE4wUWtSRFkyVlRXR3hLVEU5WU0xSm1TMWhsZUdKdVMxQUthMGx1Tms5dk9Vc3JlVWQwVms5TGJIbzNOM0JIZUVKcE1uRlhWM1o0UVc5dk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlYxWW10NlFYaGtabUpqWXpaSlVFRTJhSGh6V1hSblVEQlpRVUYzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMkZZU0ZoeGVEbENaMEZXT0hORWNsWTRUSE00TjNSeGMxZDNWR1pxUm05R01sbEdVR3RzZFRFS1dYaDNRMGxSUTFsQ1VUQkVORzV4TTNabU5qUllPVEJQUzIweFRVWnZLMVU1ZVdGelVWcFRka2RFU0RKVU1Vd3hjVkU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovL2RlbW8tYXBpc2VydmVyLnRlc3QtcXV6ZjV1eHouc3ZjOjY0NDMKICAgIHRscy1zZXJ2ZXItbmFtZToga3ViZXJuZXRlcwogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2YWtORFFWVmxaMEYzU1VKQlowbFZZbEp1VFU0ME1YTTNVM1JvV0VaSFFrUkJaRUp1Wm1Rd1FtdEZkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxcVZYaE9WRUV5VFVSS1lVWjNNSGxPZWtWNVRXcFZlQXBPVkVWNFRVUktZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVY0VUhWdGFsb3JkMFJDVlU4S2NqaGFZa1J0ZW5WaWFtTmxRblZvWmpoYVZsQnFTVFJDVkdaUlNWTTRUVmQ2VnpSck0ySlBOa1pXWWxSUUswSldjMngyUjFSVEszZDNXa1ptVHpseFNRcExOREp0WVZWdE5VaGhUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWWFZpYTNwQmVHUm1ZbU5qTmtsUVFUWm9lSE5aZEdkUU1GbEJRWGNLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5SUVhkU1owbG9RVkJIWTJrdlIxaGpRemd2SzI0dk5WbHJSRll2YUhaamNXcFVRMFZMV1dJNU9UQm9aR2wyVWdvNEwxaFlRV2xGUVc5RVNtaFZSRTVqTms1V1JWQk5jM3BPU25FNGNVUnBaV1o1TW5BMmVtbEZXVXBqYlhKV2NUaFBTVTA5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVkIwTkZrdlREWjVTVzVwVjFONlNISlZVR2h1TVUwd05WZG1TMjVJYVVjME9HSlhZekJFYVhONWFrcHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmVGQjFiV3BhSzNkRVFsVlBjamhhWWtSdGVuVmlhbU5sUW5Wb1pqaGFWbEJxU1RSQ1ZHWlJTVk00VFZkNlZ6UnJNMkpQTmdwR1ZtSlVVQ3RDVm5Oc2RrZFVVeXQzZDFwR1prODVjVWxMTkRKdFlWVnROVWhSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "453"
  uid: 59dddad9-54b7-4a67-a61f-764ea1c13c83
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVQ2QwWTdOUGhRa1ZYNXkwdmR6Y3Z5Z1JCdjlBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeApOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTVndSQXcxMkhyb0pTR1JKdmdhTmtFc2VaSnpHdjlxKzdFSUh0YjhBN1dlSEM4NVM3N2RRWjAKWjFtTXZ6NWViTUFacGRuUll1YWVGKzFxQUpjR29wbFlvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVUdm9SSWR0VHhCejZpdjBaRmFqMU1mVjJuQXN3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1ZTR1J5ck0wNUZGVnRDN0FtRTNVbmJNNng1S2lLT3MwSVpxM3pLUXIKRHFvQ0lRRDVXUXRZVnB1SWUvQlhuOWNuNVlIVlE1a0JwQUdOSWxMV1pEaFJiOFkrTHc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdHUHlVVDB6QmxXWThQTDV1c2dOVm4rdlQwWGVkMlN4SnU3by9TRGFYOFlvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbGNFUU1OZGg2NkNVaGtTYjRHalpCTEhtU2N4ci9hdnV4Q0I3Vy9BTzFuaHd2T1V1KzNVRwpkR2Raakw4K1htekFHYVhaMFdMbW5oZnRhZ0NYQnFLWldBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "448"
  uid: 750d9669-eadd-4343-b43a-aa33e454312b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVZldqWHlJYWxQZ3FJMFJ3UENpcmRrcDNVTTZnd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSdjMxTEM4UXZ5by9wcm5nN3hKQ3dobzhNaW1sdlN0QkRDY2VTWGxKTE9YM1JmS1hleGJuS1AKICAgICAga0luNk9vOUsreUd0Vk9LbHo3N3BHeEJpMnFXV3Z4QW9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV1Ymt6QXhkZmJjYzZJUEE2aHhzWXRnUDBZQUF3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ2FYSFhxeDlCZ0FWOHNEclY4THM4N3Rxc1d3VGZqRm9GMllGUGtsdTEKICAgICAgWXh3Q0lRQ1lCUTBENG5xM3ZmNjRYOTBPS20xTUZvK1U5eWFzUVpTdkdESDJUMUwxcVE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU5FditEUkZXWUxkRDRYMXNKQnB0ZWZWOFcvSTRsdW1kUURMRnZSMURxd3dvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFYjk5U3d2RUw4cVA2YTU0TzhTUXNJYVBESXBwYjByUVF3bkhrbDVTU3psOTBYeWwzc1c1eQogICAgICBqNUNKK2pxUFN2c2hyVlRpcGMrKzZSc1FZdHFsbHI4UUtBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZakNDQVFpZ0F3SUJBZ0lVR3dtbmozNEFHMlZ3c01pbXVuZW9qYXN2NnJ3d0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVEtMeGFKCiAgICAgIGtoS2VXRnJzbDlBWHdZenhyaGZDMUhiQkkyZnkzZGJUZ2g2Rks0bC9CUTlIK0JQT0pIZlltMGVud3ZUTlhwV1MKICAgICAgSFo0S0xPTVRKcHhRV0liWG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVRVNCYVE5UW5wNGk4b1BWbW9GLzZuWHkwRzVrd0NnWUlLb1pJemowRUF3SURTQUF3CiAgICAgIFJRSWhBUHg5RFRKVGlRcXJ4N1Z6Rm9TRGRnWStSeHJKb21MVHVkLzZVSHRoSDB1YkFpQU9OWVBXa3pWcHg4MUcKICAgICAgZ0VnL09mVUZaYjZaRU9UOFl1RUt2Q2NXTnhFK3JRPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY1RDQ0FSZWdBd0lCQWdJVUNkMFk3TlBoUWtWWDV5MHZkemN2eWdSQnY5QXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNalV4TlRBMk1ESmFGdzB6TmpFeU1qSXgKICAgICAgTlRFeE1ESmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU1Z3UkF3MTJIcm9KU0dSSnZnYU5rRXNlWkp6R3Y5cSs3RUlIdGI4QTdXZUhDODVTNzdkUVowCiAgICAgIFoxbU12ejVlYk1BWnBkblJZdWFlRisxcUFKY0dvcGxZbzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVVHZvUklkdFR4Qno2aXYwWkZhajFNZlYybkFzdwogICAgICBDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdWU0dSeXJNMDVGRlZ0QzdBbUUzVW5iTTZ4NUtpS09zMElacTN6S1FyCiAgICAgIERxb0NJUUQ1V1F0WVZwdUllL0JYbjljbjVZSFZRNWtCcEFHTklsTFdaRGhSYjhZK0x3PT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlHR1B5VVQwekJsV1k4UEw1dXNnTlZuK3ZUMFhlZDJTeEp1N28vU0RhWDhZb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWxjRVFNTmRoNjZDVWhrU2I0R2paQkxIbVNjeHIvYXZ1eENCN1cvQU8xbmh3dk9VdSszVUcKICAgICAgZEdkWmpMOCtYbXpBR2FYWjBXTG1uaGZ0YWdDWEJxS1pXQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUreXNGQ2p0REVsaFJ5b1djTno4UW1pNjkwZW1NCiAgICAgICtqclFkN0pFUHY0T3R3bEY1bTFWangxSVdPL1dIdy8vZzh0dlhNTUFERTBZaTZWWmQ1WC96TC9TREE9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRHh1bWRpVnEvcEw0azdPSzJIZGp4VWhXazFpR3JZdkFDdTh5dVVFekRGcG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUreXNGQ2p0REVsaFJ5b1djTno4UW1pNjkwZW1NK2pyUWQ3SkVQdjRPdHdsRjVtMVZqeDFJCiAgICAgIFdPL1dIdy8vZzh0dlhNTUFERTBZaTZWWmQ1WC96TC9TREE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJnekNDQVNpZ0F3SUJBZ0lVRzk2ZFRGWS9BZVNEVXFoZ2w1Rk9Kems4Z0pZd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQogICAgICBNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT2tsCiAgICAgIDRZanZqa28vOVdkTEJnZEdNVlJtZnZXNUdGbCtsbVJpVXNIU2hiOWIvc08yN2hQVXhodmFVR0FUaDcwd01XK3kKICAgICAgSkhQdnc3OHVmUVVMbVM4REFmR2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgogICAgICBCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCUVJJRnBECiAgICAgIDFDZW5pTHlnOVdhZ1gvcWRmTFFibVRBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQWpUblRWMXZIR0RYWjVna1UKICAgICAgVFlZN25FN0dBR2dtckQ3U3NZb2RLV1B6RXNjQ0lRQ2p2S3pJcnJmRVpCSmdCSVByT00xaEx5eVRZdkhKd2J1cAogICAgICB6ajFjak5SMzVBPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC9jbGllbnQta2V5LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTEdrcVd1SzVzblJkT3QwQS9EeXRNVHhIbkIvbG1DTzQ1Uk5ERFhQa2p4VG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUU2U1hoaU8rT1NqLzFaMHNHQjBZeFZHWis5YmtZV1g2V1pHSlN3ZEtGdjF2K3c3YnVFOVRHCiAgICAgIEc5cFFZQk9IdlRBeGI3SWtjKy9Ednk1OUJRdVpMd01COFE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9tb3RkCiAgICBjb250ZW50OiB8CiAgICAgIGhlbGxvCi0gICBwYXRoOiAvZXRjL21lc2guY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWVRDQ0FRaWdBd0lCQWdJVVgwanZBTm9Qd1hNWGJPQjdTV3pVaGpITU8vUXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIER6RU5NQXNHQTFVRUF4TUViV1Z6YURBZUZ3MHlOREV5TWpVeE5URXdOVGhhRncwek1URXlNalF4TlRFd05UaGEKICAgICAgTUE4eERUQUxCZ05WQkFNVEJHMWxjMmd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRiKzZyOQogICAgICA2Skc2V3Yvb284alVrbW1nbjFRL2dWZDdIOUlBZjNMb2JOcEpGaXp2WDJmNkgzOVIreW5DQ0pZVS9RNkVGUEdmCiAgICAgIDYvclZYSmI4U0cwVnRhcmRvMEl3UURBT0JnTlZIUThCQWY4RUJBTUNBUVl3RHdZRFZSMFRBUUgvQkFVd0F3RUIKICAgICAgL3pBZEJnTlZIUTRFRmdRVVdvYVBBQnU3akI5V3BsT0xwZzRLbGhXb2ZiUXdDZ1lJS29aSXpqMEVBd0lEUndBdwogICAgICBSQUlnVGtTeG83b3JpUWFXMGJKUUgyS3N3REtqa1B5L2FrSCtJTHg4eUVBR2dFNENJRmZRNWZLeE5jQXRUOUhvCiAgICAgIHdFQnkyMXJVS1g0Y0twU2toeldiSnJIb3dyWEgKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm16Q0NBVUdnQXdJQkFnSVVGNmNiK0F3RmdFbmZ4dXE1VENCeDBadUgrK293Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TWpVeE5UQTJNVFphRncweU56RXlNalV4CiAgICAgIE5URXhNVFphTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJHejFkdnNYUHl0eUhDV3ZsKzdPcjBiR3c0MFFUVnJ4QUtnTmppYXBmc0VKV29BZG5kQ2hwOFhCWVBlbgogICAgICBLN3F0QWZHbFVOTTIwN3Z4ZnpYNTJWdWtQN2FqY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGTG01TXdNWFgyM0gKICAgICAgT2lEd09vY2JHTFlEOUdBQU1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFNBQXdSUUloQUtGSHpGMFBLTnIvQ0RUMldla2FJMVRYMG9OeFl6YkpjdlYyVUxoR3pic1hBaUF2CiAgICAgIDRnUmptRU43SVMzUU13YWJLRnVvcDN5bVdQS2VNN24wK2ZIOTlGUG80UT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUtiZXhlUG93M1FEaTlMdWJ3Zmt5K3VId0xUd0lzNk01YXpHZVFQOHNLYVZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFYlBWMit4Yy9LM0ljSmErWDdzNnZSc2JEalJCTld2RUFxQTJPSnFsK3dRbGFnQjJkMEtHbgogICAgICB4Y0ZnOTZjcnVxMEI4YVZRMHpiVHUvRi9OZm5aVzZRL3RnPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBjb250cm9sUGxhbmU6CiAgICAgICAgbG9jYWxBUElFbmRwb2ludDoge30KICAgICAgZGlzY292ZXJ5OgogICAgICAgIGJvb3RzdHJhcFRva2VuOgogICAgICAgICAgYXBpU2VydmVyRW5kcG9pbnQ6IDEyNy4wLjAuMToxMDk3NAogICAgICAgICAgY2FDZXJ0SGFzaGVzOgogICAgICAgICAgLSBzaGEyNTY6NGFhMjBiMTczMDkyMjllMDhjMzAyN2U4OWU4MWJiYTMyNGRiOWM1ODgxNjEwNjBjNzAxOTZiZmRjM2E4MGFhZgogICAgICAgICAgdG9rZW46IHRzY3g1aS5obXR6NHZrMjh0cTR1M3Y5CiAgICAgIGtpbmQ6IEpvaW5Db25maWd1cmF0aW9uCiAgICAgIG5vZGVSZWdpc3RyYXRpb246CiAgICAgICAgdGFpbnRzOiBudWxsCiAgICAgIAotICAgcGF0aDogL3J1bi9jbHVzdGVyLWFwaS9wbGFjZWhvbGRlcgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogIlRoaXMgcGxhY2Vob2xkZXIgZmlsZSBpcyB1c2VkIHRvIGNyZWF0ZSB0aGUgL3J1bi9jbHVzdGVyLWFwaSBzdWIgZGlyZWN0b3J5IGluIGEgd2F5IHRoYXQgaXMgY29tcGF0aWJsZSB3aXRoIGJvdGggTGludXggYW5kIFdpbmRvd3MgKG1rZGlyIC1wIC9ydW4vY2x1c3Rlci1hcGkgZG9lcyBub3Qgd29yayB3aXRoIFdpbmRvd3MpIgpydW5jbWQ6CiAgLSBrdWJlYWRtIGpvaW4gLS1jb25maWcgL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbCAgJiYgZWNobyBzdWNjZXNzID4gL3J1bi9jbHVzdGVyLWFwaS9ib290c3RyYXAtc3VjY2Vzcy5jb21wbGV0ZQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-r5jm6
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-r5jm6
    uid: 6bf0f3d3-8777-4ca7-ab66-a9374af71c5e
  resourceVersion: "645"
  uid: a5f2a10a-3410-4b67-a8c0-df48cbbc1961
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWDBqdkFOb1B3WE1YYk9CN1NXelVoakhNTy9Rd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGIrNnI5CjZKRzZXdi9vbzhqVWttbWduMVEvZ1ZkN0g5SUFmM0xvYk5wSkZpenZYMmY2SDM5Uit5bkNDSllVL1E2RUZQR2YKNi9yVlhKYjhTRzBWdGFyZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVV29hUEFCdTdqQjlXcGxPTHBnNEtsaFdvZmJRd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdUa1N4bzdvcmlRYVcwYkpRSDJLc3dES2prUHkvYWtIK0lMeDh5RUFHZ0U0Q0lGZlE1Zkt4TmNBdFQ5SG8Kd0VCeTIxclVLWDRjS3BTa2h6V2JKckhvd3JYSAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVRjZjYitBd0ZnRW5meHVxNVRDQngwWnVIKytvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTVRaYUZ3MHlOekV5TWpVeApOVEV4TVRaYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCR3oxZHZzWFB5dHlIQ1d2bCs3T3IwYkd3NDBRVFZyeEFLZ05qaWFwZnNFSldvQWRuZENocDhYQllQZW4KSzdxdEFmR2xVTk0yMDd2eGZ6WDUyVnVrUDdhamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkxtNU13TVhYMjNICk9pRHdPb2NiR0xZRDlHQUFNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJaEFLRkh6RjBQS05yL0NEVDJXZWthSTFUWDBvTnhZemJKY3ZWMlVMaEd6YnNYQWlBdgo0Z1JqbUVON0lTM1FNd2FiS0Z1b3AzeW1XUEtlTTduMCtmSDk5RlBvNFE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUtiZXhlUG93M1FEaTlMdWJ3Zmt5K3VId0xUd0lzNk01YXpHZVFQOHNLYVZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYlBWMit4Yy9LM0ljSmErWDdzNnZSc2JEalJCTld2RUFxQTJPSnFsK3dRbGFnQjJkMEtHbgp4Y0ZnOTZjcnVxMEI4YVZRMHpiVHUvRi9OZm5aVzZRL3RnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-r5jm6-certificates
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-r5jm6
    uid: 6bf0f3d3-8777-4ca7-ab66-a9374af71c5e
  resourceVersion: "585"
  uid: 81f9de99-cab3-44d1-b19c-b8a5fb796f7b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFK3lzRkNqdERFbGhSeW9XY056OFFtaTY5MGVtTQoranJRZDdKRVB2NE90d2xGNW0xVmp4MUlXTy9XSHcvL2c4dHZYTU1BREUwWWk2VlpkNVgvekwvU0RBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUR4dW1kaVZxL3BMNGs3T0sySGRqeFVoV2sxaUdyWXZBQ3U4eXVVRXpERnBvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFK3lzRkNqdERFbGhSeW9XY056OFFtaTY5MGVtTStqclFkN0pFUHY0T3R3bEY1bTFWangxSQpXTy9XSHcvL2c4dHZYTU1BREUwWWk2VlpkNVgvekwvU0RBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T15:11:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "445"
  uid: 20e80581-233b-4cee-af93-126255a6464e
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVZldqWHlJYWxQZ3FJMFJ3UENpcmRrcDNVTTZnd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTURKYUZ3MHpOakV5TWpJeAogICAgICBOVEV4TURKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSdjMxTEM4UXZ5by9wcm5nN3hKQ3dobzhNaW1sdlN0QkRDY2VTWGxKTE9YM1JmS1hleGJuS1AKICAgICAga0luNk9vOUsreUd0Vk9LbHo3N3BHeEJpMnFXV3Z4QW9vMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV1Ymt6QXhkZmJjYzZJUEE2aHhzWXRnUDBZQUF3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ2FYSFhxeDlCZ0FWOHNEclY4THM4N3Rxc1d3VGZqRm9GMllGUGtsdTEKICAgICAgWXh3Q0lRQ1lCUTBENG5xM3ZmNjRYOTBPS20xTUZvK1U5eWFzUVpTdkdESDJUMUwxcVE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU5FditEUkZXWUxkRDRYMXNKQnB0ZWZWOFcvSTRsdW1kUURMRnZSMURxd3dvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFYjk5U3d2RUw4cVA2YTU0TzhTUXNJYVBESXBwYjByUVF3bkhrbDVTU3psOTBYeWwzc1c1eQogICAgICBqNUNKK2pxUFN2c2hyVlRpcGMrKzZSc1FZdHFsbHI4UUtBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZakNDQVFpZ0F3SUJBZ0lVR3dtbmozNEFHMlZ3c01pbXVuZW9qYXN2NnJ3d0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UZGFGdzB6TVRFeU1qUXhOVEV3TlRkYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVEtMeGFKCiAgICAgIGtoS2VXRnJzbDlBWHdZenhyaGZDMUhiQkkyZnkzZGJUZ2g2Rks0bC9CUTlIK0JQT0pIZlltMGVud3ZUTlhwV1MKICAgICAgSFo0S0xPTVRKcHhRV0liWG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVRVNCYVE5UW5wNGk4b1BWbW9GLzZuWHkwRzVrd0NnWUlLb1pJemowRUF3SURTQUF3CiAgICAgIFJRSWhBUHg5RFRKVGlRcXJ4N1Z6Rm9TRGRnWStSeHJKb21MVHVkLzZVSHRoSDB1YkFpQU9OWVBXa3pWcHg4MUcKICAgICAgZ0VnL09mVUZaYjZaRU9UOFl1RUt2Q2NXTnhFK3JRPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY1RDQ0FSZWdBd0lCQWdJVUNkMFk3TlBoUWtWWDV5MHZkemN2eWdSQnY5QXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNalV4TlRBMk1ESmFGdzB6TmpFeU1qSXgKICAgICAgTlRFeE1ESmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU1Z3UkF3MTJIcm9KU0dSSnZnYU5rRXNlWkp6R3Y5cSs3RUlIdGI4QTdXZUhDODVTNzdkUVowCiAgICAgIFoxbU12ejVlYk1BWnBkblJZdWFlRisxcUFKY0dvcGxZbzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVVHZvUklkdFR4Qno2aXYwWkZhajFNZlYybkFzdwogICAgICBDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdWU0dSeXJNMDVGRlZ0QzdBbUUzVW5iTTZ4NUtpS09zMElacTN6S1FyCiAgICAgIERxb0NJUUQ1V1F0WVZwdUllL0JYbjljbjVZSFZRNWtCcEFHTklsTFdaRGhSYjhZK0x3PT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlHR1B5VVQwekJsV1k4UEw1dXNnTlZuK3ZUMFhlZDJTeEp1N28vU0RhWDhZb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWxjRVFNTmRoNjZDVWhrU2I0R2paQkxIbVNjeHIvYXZ1eENCN1cvQU8xbmh3dk9VdSszVUcKICAgICAgZEdkWmpMOCtYbXpBR2FYWjBXTG1uaGZ0YWdDWEJxS1pXQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUreXNGQ2p0REVsaFJ5b1djTno4UW1pNjkwZW1NCiAgICAgICtqclFkN0pFUHY0T3R3bEY1bTFWangxSVdPL1dIdy8vZzh0dlhNTUFERTBZaTZWWmQ1WC96TC9TREE9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRHh1bWRpVnEvcEw0azdPSzJIZGp4VWhXazFpR3JZdkFDdTh5dVVFekRGcG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUreXNGQ2p0REVsaFJ5b1djTno4UW1pNjkwZW1NK2pyUWQ3SkVQdjRPdHdsRjVtMVZqeDFJCiAgICAgIFdPL1dIdy8vZzh0dlhNTUFERTBZaTZWWmQ1WC96TC9TREE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJnekNDQVNpZ0F3SUJBZ0lVRzk2ZFRGWS9BZVNEVXFoZ2w1Rk9Kems4Z0pZd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQogICAgICBNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCT2tsCiAgICAgIDRZanZqa28vOVdkTEJnZEdNVlJtZnZXNUdGbCtsbVJpVXNIU2hiOWIvc08yN2hQVXhodmFVR0FUaDcwd01XK3kKICAgICAgSkhQdnc3OHVmUVVMbVM4REFmR2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgogICAgICBCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCUVJJRnBECiAgICAgIDFDZW5pTHlnOVdhZ1gvcWRmTFFibVRBS0JnZ3Foa2pPUFFRREFnTkpBREJHQWlFQWpUblRWMXZIR0RYWjVna1UKICAgICAgVFlZN25FN0dBR2dtckQ3U3NZb2RLV1B6RXNjQ0lRQ2p2S3pJcnJmRVpCSmdCSVByT00xaEx5eVRZdkhKd2J1cAogICAgICB6ajFjak5SMzVBPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC9jbGllbnQta2V5LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTEdrcVd1SzVzblJkT3QwQS9EeXRNVHhIbkIvbG1DTzQ1Uk5ERFhQa2p4VG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUU2U1hoaU8rT1NqLzFaMHNHQjBZeFZHWis5YmtZV1g2V1pHSlN3ZEtGdjF2K3c3YnVFOVRHCiAgICAgIEc5cFFZQk9IdlRBeGI3SWtjKy9Ednk1OUJRdVpMd01COFE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9tb3RkCiAgICBjb250ZW50OiB8CiAgICAgIGhlbGxvCi0gICBwYXRoOiAvZXRjL21lc2guY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWVRDQ0FRaWdBd0lCQWdJVVgwanZBTm9Qd1hNWGJPQjdTV3pVaGpITU8vUXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIER6RU5NQXNHQTFVRUF4TUViV1Z6YURBZUZ3MHlOREV5TWpVeE5URXdOVGhhRncwek1URXlNalF4TlRFd05UaGEKICAgICAgTUE4eERUQUxCZ05WQkFNVEJHMWxjMmd3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRiKzZyOQogICAgICA2Skc2V3Yvb284alVrbW1nbjFRL2dWZDdIOUlBZjNMb2JOcEpGaXp2WDJmNkgzOVIreW5DQ0pZVS9RNkVGUEdmCiAgICAgIDYvclZYSmI4U0cwVnRhcmRvMEl3UURBT0JnTlZIUThCQWY4RUJBTUNBUVl3RHdZRFZSMFRBUUgvQkFVd0F3RUIKICAgICAgL3pBZEJnTlZIUTRFRmdRVVdvYVBBQnU3akI5V3BsT0xwZzRLbGhXb2ZiUXdDZ1lJS29aSXpqMEVBd0lEUndBdwogICAgICBSQUlnVGtTeG83b3JpUWFXMGJKUUgyS3N3REtqa1B5L2FrSCtJTHg4eUVBR2dFNENJRmZRNWZLeE5jQXRUOUhvCiAgICAgIHdFQnkyMXJVS1g0Y0twU2toeldiSnJIb3dyWEgKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm5EQ0NBVUdnQXdJQkFnSVVWL1JITTNaeFJCcUhLZ2xadXpieDBEYisxNlV3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TWpVeE5UQTJNRE5hRncweU56RXlNalV4CiAgICAgIE5URXhNRE5hTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJFdWtweWgvNDhnVkwveHBXT3RpelBSejAvMUlWZzRTZG5Ra0hQSDZGOFd5VHoraVhrckRnazlaOUpIZwogICAgICBIL3NGMU5Ea1lmMUJhZ2pMWXQ3THBVS1lqQU9qY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGTG01TXdNWFgyM0gKICAgICAgT2lEd09vY2JHTFlEOUdBQU1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFNRQXdSZ0loQVAvWXRpcGhWSVpJMjZEZS93UmhRdU1uenI4TlJzQnhEcUZoT3pPTTJwUXVBaUVBCiAgICAgIHhMQ3ZEcVp6MnkzZW93Y1QvN0p2VmlIdWJLakFGTjR1b3o0cmVpcStXTjg9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUN6TWwxTGtuby9WUHVTMk5NQ0NuaTdLZVJKbk5vcmVBNlNaNTlQdGZSUjNvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFUzZTbktIL2p5QlV2L0dsWTYyTE05SFBUL1VoV0RoSjJkQ1FjOGZvWHhiSlBQNkplU3NPQwogICAgICBUMW4wa2VBZit3WFUwT1JoL1VGcUNNdGkzc3VsUXBpTUF3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ydW4va3ViZWFkbS9rdWJlYWRtLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tCiAgICAgIGFwaVNlcnZlcjoge30KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBjbHVzdGVyTmFtZTogZGVtbwogICAgICBjb250cm9sUGxhbmVFbmRwb2ludDogMTI3LjAuMC4xOjEwOTc0CiAgICAgIGNvbnRyb2xsZXJNYW5hZ2VyOiB7fQogICAgICBkbnM6IHt9CiAgICAgIGVuY3J5cHRpb25BbGdvcml0aG06IEVDRFNBLVAyNTYKICAgICAgZXRjZDoKICAgICAgICBleHRlcm5hbDoKICAgICAgICAgIGNhRmlsZTogL29wdC9ldGNkL3RydXN0LnBlbQogICAgICAgICAgY2VydEZpbGU6IC9vcHQvZXRjZC9jbGllbnQucGVtCiAgICAgICAgICBlbmRwb2ludHM6CiAgICAgICAgICAtIGh0dHBzOi8vMTkyLjAuMi4xOjEyOTAwCiAgICAgICAgICBrZXlGaWxlOiAvb3B0L2V0Y2QvY2xpZW50LWtleS5wZW0KICAgICAgZmVhdHVyZUdhdGVzOgogICAgICAgIENvbnRyb2xQbGFuZUt1YmVsZXRMb2NhbE1vZGU6IHRydWUKICAgICAga2luZDogQ2x1c3RlckNvbmZpZ3VyYXRpb24KICAgICAga3ViZXJuZXRlc1ZlcnNpb246IHYxLjM0LjMKICAgICAgbmV0d29ya2luZzoge30KICAgICAgcHJveHk6IHt9CiAgICAgIHNjaGVkdWxlcjoge30KICAgICAgCiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGtpbmQ6IEluaXRDb25maWd1cmF0aW9uCiAgICAgIGxvY2FsQVBJRW5kcG9pbnQ6IHt9CiAgICAgIG5vZGVSZWdpc3RyYXRpb246CiAgICAgICAgdGFpbnRzOiBudWxsCiAgICAgIAotICAgcGF0aDogL3J1bi9jbHVzdGVyLWFwaS9wbGFjZWhvbGRlcgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogIlRoaXMgcGxhY2Vob2xkZXIgZmlsZSBpcyB1c2VkIHRvIGNyZWF0ZSB0aGUgL3J1bi9jbHVzdGVyLWFwaSBzdWIgZGlyZWN0b3J5IGluIGEgd2F5IHRoYXQgaXMgY29tcGF0aWJsZSB3aXRoIGJvdGggTGludXggYW5kIFdpbmRvd3MgKG1rZGlyIC1wIC9ydW4vY2x1c3Rlci1hcGkgZG9lcyBub3Qgd29yayB3aXRoIFdpbmRvd3MpIgpydW5jbWQ6CiAgLSAna3ViZWFkbSBpbml0IC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUnCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-xhz9c
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-xhz9c
    uid: dc86bc3d-5c96-41d3-92a1-c7d84364bde7
  resourceVersion: "524"
  uid: 9b1f305f-7a54-47ab-aa21-021c292d8b94
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWDBqdkFOb1B3WE1YYk9CN1NXelVoakhNTy9Rd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGIrNnI5CjZKRzZXdi9vbzhqVWttbWduMVEvZ1ZkN0g5SUFmM0xvYk5wSkZpenZYMmY2SDM5Uit5bkNDSllVL1E2RUZQR2YKNi9yVlhKYjhTRzBWdGFyZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVV29hUEFCdTdqQjlXcGxPTHBnNEtsaFdvZmJRd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdUa1N4bzdvcmlRYVcwYkpRSDJLc3dES2prUHkvYWtIK0lMeDh5RUFHZ0U0Q0lGZlE1Zkt4TmNBdFQ5SG8Kd0VCeTIxclVLWDRjS3BTa2h6V2JKckhvd3JYSAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJuRENDQVVHZ0F3SUJBZ0lVVi9SSE0zWnhSQnFIS2dsWnV6YngwRGIrMTZVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXhOVEEyTUROYUZ3MHlOekV5TWpVeApOVEV4TUROYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCRXVrcHloLzQ4Z1ZML3hwV090aXpQUnowLzFJVmc0U2RuUWtIUEg2RjhXeVR6K2lYa3JEZ2s5WjlKSGcKSC9zRjFORGtZZjFCYWdqTFl0N0xwVUtZakFPamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkxtNU13TVhYMjNICk9pRHdPb2NiR0xZRDlHQUFNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTUUF3UmdJaEFQL1l0aXBoVklaSTI2RGUvd1JoUXVNbnpyOE5Sc0J4RHFGaE96T00ycFF1QWlFQQp4TEN2RHFaejJ5M2Vvd2NULzdKdlZpSHViS2pBRk40dW96NHJlaXErV044PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUN6TWwxTGtuby9WUHVTMk5NQ0NuaTdLZVJKbk5vcmVBNlNaNTlQdGZSUjNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFUzZTbktIL2p5QlV2L0dsWTYyTE05SFBUL1VoV0RoSjJkQ1FjOGZvWHhiSlBQNkplU3NPQwpUMW4wa2VBZit3WFUwT1JoL1VGcUNNdGkzc3VsUXBpTUF3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:03Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-xhz9c-certificates
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-xhz9c
    uid: dc86bc3d-5c96-41d3-92a1-c7d84364bde7
  resourceVersion: "478"
  uid: 0b76a043-863f-4d21-a3f8-026398fa7237
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWDBqdkFOb1B3WE1YYk9CN1NXelVoakhNTy9Rd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV4TlRFd05UaGFGdzB6TVRFeU1qUXhOVEV3TlRoYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGIrNnI5CjZKRzZXdi9vbzhqVWttbWduMVEvZ1ZkN0g5SUFmM0xvYk5wSkZpenZYMmY2SDM5Uit5bkNDSllVL1E2RUZQR2YKNi9yVlhKYjhTRzBWdGFyZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVV29hUEFCdTdqQjlXcGxPTHBnNEtsaFdvZmJRd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdUa1N4bzdvcmlRYVcwYkpRSDJLc3dES2prUHkvYWtIK0lMeDh5RUFHZ0U0Q0lGZlE1Zkt4TmNBdFQ5SG8Kd0VCeTIxclVLWDRjS3BTa2h6V2JKckhvd3JYSAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0czd3kzMXRhcXJCK0hjelEKb0lsamhJSDBlL1hnNGtHYU5NQ2c1T3lwajNXaFJBTkNBQVRiKzZyOTZKRzZXdi9vbzhqVWttbWduMVEvZ1ZkNwpIOUlBZjNMb2JOcEpGaXp2WDJmNkgzOVIreW5DQ0pZVS9RNkVGUEdmNi9yVlhKYjhTRzBWdGFyZAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  name: mesh
  namespace: test-quzf5uxz
  resourceVersion: "342"
  uid: 6e6f5cae-66ee-4073-ad15-99d80047d9b7
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWkV5RUhJa0pnQWlXNi9JekZHTm0zcWxBelh3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTRXaGNOTXpFeE1qSTBNVFV4TURVNApXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTdvCmZKakxDVUhCUUZndVJ6dUZtUnU2MGNpeEFPYWlxWE4vTFZGSkdsNFc2b292T1VKQUdwM3Zuc3ozTHRubERsakIKTWVPaFdLWWRQSXhScjIwY3dJT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUYlJ2Z0xNVWlKTW80a0xTano0blZvRE9kRTdqQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFtckdrUVA4VnphTWhKRWdGdkdBVDJVbm5FNkhML053N0pXbkdhY1RFYXNnSWdmOTl3Vkt5TGVzbDIKRTQzbm55dnhaRjA0ZzllTkNpenhaUk9GMTBPeXNOND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2s1Yk84T3BmMk9XY1NkVjUKVTRWRzRHOEFIUEIyRmcyVmlFcjNEWDh2UWIraFJBTkNBQVRPNkh5WXl3bEJ3VUJZTGtjN2haa2J1dEhJc1FEbQpvcWx6ZnkxUlNScGVGdXFLTHpsQ1FCcWQ3NTdNOXk3WjVRNVl3VEhqb1ZpbUhUeU1VYTl0SE1DRAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:10:58Z"
  name: node-ca
  namespace: test-quzf5uxz
  resourceVersion: "352"
  uid: 14d9f0a4-9580-4636-9925-04aec2e01e6e
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtRENDQVQyZ0F3SUJBZ0lVYy9vOVN5VTlrciszeDFERUtrc0ZPczZVLzdzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qRTNXaGNOTWpjeE1qSTFNVFV4TVRFMwogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCR25DCiAgICAgIHduREJIUkoyRURFUVZUVXFSMm9kK2hGMlJFbjFHZDBkcmJXZkVWcCs4Z2VXRWhSWjZpQ2xvbmpnOWM5cHA0aUgKICAgICAgc3luTUt3STdHVllJRGhUOGhvR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOdEcrQXN4U0lreWppUXRLUFBpCiAgICAgIGRXZ001MFR1TUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSkFEQkdBaUVBbThySks0ZkZzM21URXYrbENkWnlPV3hiVy95ckRhdVNkd0UzNzZpYkt2OENJUURITVIzVQogICAgICBoZjdORHFhajJFaWdiM3A2V25MU0MzWFcvYWxjWUorUllRQ0NOZz09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2FnZW50LmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTDlUOTZwWklYQWFOUitvNTZYQXhSaHl0VzlDMGd5WkJiVTcxSWlDV0dRam9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVhY0xDY01FZEVuWVFNUkJWTlNwSGFoMzZFWFpFU2ZVWjNSMnR0WjhSV243eUI1WVNGRm5xCiAgICAgIElLV2llT0QxejJtbmlJZXpLY3dyQWpzWlZnZ09GUHlHZ1E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9ub2RlLWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQll6Q0NBUXFnQXdJQkFnSVVaRXlFSElrSmdBaVc2L0l6RkdObTNxbEF6WHd3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBFREVPTUF3R0ExVUVBeE1GYm05a1pYTXdIaGNOTWpReE1qSTFNVFV4TURVNFdoY05NekV4TWpJME1UVXhNRFU0CiAgICAgIFdqQVFNUTR3REFZRFZRUURFd1Z1YjJSbGN6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJNN28KICAgICAgZkpqTENVSEJRRmd1Unp1Rm1SdTYwY2l4QU9haXFYTi9MVkZKR2w0VzZvb3ZPVUpBR3Azdm5zejNMdG5sRGxqQgogICAgICBNZU9oV0tZZFBJeFJyMjBjd0lPalFqQkFNQTRHQTFVZER3RUIvd1FFQXdJQkJqQVBCZ05WSFJNQkFmOEVCVEFECiAgICAgIEFRSC9NQjBHQTFVZERnUVdCQlRiUnZnTE1VaUpNbzRrTFNqejRuVm9ET2RFN2pBS0JnZ3Foa2pPUFFRREFnTkgKICAgICAgQURCRUFpQW1yR2tRUDhWemFNaEpFZ0Z2R0FUMlVubkU2SEwvTnc3SlduR2FjVEVhc2dJZ2Y5OXdWS3lMZXNsMgogICAgICBFNDNubnl2eFpGMDRnOWVOQ2l6eFpST0YxME95c040PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjEwOTc0CiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1Njo0YWEyMGIxNzMwOTIyOWUwOGMzMDI3ZTg5ZTgxYmJhMzI0ZGI5YzU4ODE2MTA2MGM3MDE5NmJmZGMzYTgwYWFmCiAgICAgICAgICB0b2tlbjogOGJqem0yLmZrZnFueDZtd2FkeDFyamgKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6CiAgICAgICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAgICAgIGtleTogbm9kZS5jbHVzdGVyLngtazhzLmlvL3VuaW5pdGlhbGl6ZWQKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:19Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: dc83b025-5480-4dbe-b816-c496a6d61fc2
  resourceVersion: "796"
  uid: 37339624-b3ad-4b65-ad3a-49db84b7e463
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtRENDQVQyZ0F3SUJBZ0lVYy9vOVN5VTlrciszeDFERUtrc0ZPczZVLzdzd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qRTNXaGNOTWpjeE1qSTFNVFV4TVRFMwpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCR25DCnduREJIUkoyRURFUVZUVXFSMm9kK2hGMlJFbjFHZDBkcmJXZkVWcCs4Z2VXRWhSWjZpQ2xvbmpnOWM5cHA0aUgKc3luTUt3STdHVllJRGhUOGhvR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOdEcrQXN4U0lreWppUXRLUFBpCmRXZ001MFR1TUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSkFEQkdBaUVBbThySks0ZkZzM21URXYrbENkWnlPV3hiVy95ckRhdVNkd0UzNzZpYkt2OENJUURITVIzVQpoZjdORHFhajJFaWdiM3A2V25MU0MzWFcvYWxjWUorUllRQ0NOZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUw5VDk2cFpJWEFhTlIrbzU2WEF4Umh5dFc5QzBneVpCYlU3MUlpQ1dHUWpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYWNMQ2NNRWRFbllRTVJCVk5TcEhhaDM2RVhaRVNmVVozUjJ0dFo4UlduN3lCNVlTRkZucQpJS1dpZU9EMXoybW5pSWV6S2N3ckFqc1pWZ2dPRlB5R2dRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWkV5RUhJa0pnQWlXNi9JekZHTm0zcWxBelh3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTRXaGNOTXpFeE1qSTBNVFV4TURVNApXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTdvCmZKakxDVUhCUUZndVJ6dUZtUnU2MGNpeEFPYWlxWE4vTFZGSkdsNFc2b292T1VKQUdwM3Zuc3ozTHRubERsakIKTWVPaFdLWWRQSXhScjIwY3dJT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUYlJ2Z0xNVWlKTW80a0xTano0blZvRE9kRTdqQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFtckdrUVA4VnphTWhKRWdGdkdBVDJVbm5FNkhML053N0pXbkdhY1RFYXNnSWdmOTl3Vkt5TGVzbDIKRTQzbm55dnhaRjA0ZzllTkNpenhaUk9GMTBPeXNOND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: c21b21bb-3195-4fb3-ba34-37abf48f5277
  resourceVersion: "598"
  uid: 8e9461d0-d6be-442a-8ecc-bbe87f235ebe
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtRENDQVQyZ0F3SUJBZ0lVRDlFdHNLMDFqK253OWpzUFc2T1pva2k5R1Y4d0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qTXdXaGNOTWpjeE1qSTFNVFV4TVRNdwogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUDA2CiAgICAgIElYaGR4bG1tdVZKcnd1L3lKZWdNcW0xcUtGd0FCTkxxMmd3VGEwS2M4cFlvWWNSSEZhVUxUVlZVTStpZTZzVHQKICAgICAgQ0p0dDhrbXlvTm5LUlNaSzQwR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOdEcrQXN4U0lreWppUXRLUFBpCiAgICAgIGRXZ001MFR1TUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSkFEQkdBaUVBNGtSZkFiS2ZhR2d5S0tDaDh2STlUdWtNRmFUcXluWnVYTlJJb3BYYk0xWUNJUUNjb0wxNwogICAgICAxTnAyTnBFZ0lYQ1FGbzFBZ0x3WTRCYXFiR2pYT0VrNUE2SFVYQT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2FnZW50LmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSTVtVHY0VEpGVGlMTjExekEzMTduYXlwRk5hbG1RVHhRblJpbUJlRHNpam9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUvVG9oZUYzR1dhYTVVbXZDNy9JbDZBeXFiV29vWEFBRTB1cmFEQk5yUXB6eWxpaGh4RWNWCiAgICAgIHBRdE5WVlF6Nko3cXhPMEltMjN5U2JLZzJjcEZKa3JqUVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9ub2RlLWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQll6Q0NBUXFnQXdJQkFnSVVaRXlFSElrSmdBaVc2L0l6RkdObTNxbEF6WHd3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBFREVPTUF3R0ExVUVBeE1GYm05a1pYTXdIaGNOTWpReE1qSTFNVFV4TURVNFdoY05NekV4TWpJME1UVXhNRFU0CiAgICAgIFdqQVFNUTR3REFZRFZRUURFd1Z1YjJSbGN6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJNN28KICAgICAgZkpqTENVSEJRRmd1Unp1Rm1SdTYwY2l4QU9haXFYTi9MVkZKR2w0VzZvb3ZPVUpBR3Azdm5zejNMdG5sRGxqQgogICAgICBNZU9oV0tZZFBJeFJyMjBjd0lPalFqQkFNQTRHQTFVZER3RUIvd1FFQXdJQkJqQVBCZ05WSFJNQkFmOEVCVEFECiAgICAgIEFRSC9NQjBHQTFVZERnUVdCQlRiUnZnTE1VaUpNbzRrTFNqejRuVm9ET2RFN2pBS0JnZ3Foa2pPUFFRREFnTkgKICAgICAgQURCRUFpQW1yR2tRUDhWemFNaEpFZ0Z2R0FUMlVubkU2SEwvTnc3SlduR2FjVEVhc2dJZ2Y5OXdWS3lMZXNsMgogICAgICBFNDNubnl2eFpGMDRnOWVOQ2l6eFpST0YxME95c040PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjEwOTc0CiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1Njo0YWEyMGIxNzMwOTIyOWUwOGMzMDI3ZTg5ZTgxYmJhMzI0ZGI5YzU4ODE2MTA2MGM3MDE5NmJmZGMzYTgwYWFmCiAgICAgICAgICB0b2tlbjogem55d2c0Lmh4bWx3NHAxeGlsMGJla2cKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6CiAgICAgICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAgICAgIGtleTogbm9kZS5jbHVzdGVyLngtazhzLmlvL3VuaW5pdGlhbGl6ZWQKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:32Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-vvbdr-r94tm-839233a8
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-vvbdr-r94tm-839233a8
    uid: 69c1350c-c080-4a64-8f53-d11284fe5cfa
  resourceVersion: "811"
  uid: 69d35664-fb92-4949-abc2-5c1b8490c854
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtRENDQVQyZ0F3SUJBZ0lVRDlFdHNLMDFqK253OWpzUFc2T1pva2k5R1Y4d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTVRVd05qTXdXaGNOTWpjeE1qSTFNVFV4TVRNdwpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUDA2CklYaGR4bG1tdVZKcnd1L3lKZWdNcW0xcUtGd0FCTkxxMmd3VGEwS2M4cFlvWWNSSEZhVUxUVlZVTStpZTZzVHQKQ0p0dDhrbXlvTm5LUlNaSzQwR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOdEcrQXN4U0lreWppUXRLUFBpCmRXZ001MFR1TUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSkFEQkdBaUVBNGtSZkFiS2ZhR2d5S0tDaDh2STlUdWtNRmFUcXluWnVYTlJJb3BYYk0xWUNJUUNjb0wxNwoxTnAyTnBFZ0lYQ1FGbzFBZ0x3WTRCYXFiR2pYT0VrNUE2SFVYQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUk1bVR2NFRKRlRpTE4xMXpBMzE3bmF5cEZOYWxtUVR4UW5SaW1CZURzaWpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFL1RvaGVGM0dXYWE1VW12QzcvSWw2QXlxYldvb1hBQUUwdXJhREJOclFwenlsaWhoeEVjVgpwUXROVlZRejZKN3F4TzBJbTIzeVNiS2cyY3BGSmtyalFRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWkV5RUhJa0pnQWlXNi9JekZHTm0zcWxBelh3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTVRVeE1EVTRXaGNOTXpFeE1qSTBNVFV4TURVNApXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTTdvCmZKakxDVUhCUUZndVJ6dUZtUnU2MGNpeEFPYWlxWE4vTFZGSkdsNFc2b292T1VKQUdwM3Zuc3ozTHRubERsakIKTWVPaFdLWWRQSXhScjIwY3dJT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUYlJ2Z0xNVWlKTW80a0xTano0blZvRE9kRTdqQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUFtckdrUVA4VnphTWhKRWdGdkdBVDJVbm5FNkhML053N0pXbkdhY1RFYXNnSWdmOTl3Vkt5TGVzbDIKRTQzbm55dnhaRjA0ZzllTkNpenhaUk9GMTBPeXNOND0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T15:11:30Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-vvbdr-r94tm-839233a8-certificates
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-vvbdr-r94tm
    uid: 57b7eb2c-5134-4432-a38d-85e4cf642ae7
  resourceVersion: "773"
  uid: 47bce2e7-40f4-4f5a-983e-a9847dffca2f
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:10974
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:12900
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  etcdClusterID: 1b1c8b0839f7a02
  etcdEndpoints: https://192.0.2.1:12900
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:c85da06dd4e92e945728cc42f49051dd92e4da62b5cb36e50002a7422b5d91c6
  keyFingerprint.proxy: sha256:7ae21045e7871843d6a97ad1bd3ce4bfd1bb13c9b4d38f6cfa806543004a6d47
  keyFingerprint.sa: sha256:316efaea39d53bd9d7be23912191fb235840199023370aff01bdccdf0c0833f1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T15:11:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "572"
  uid: 5dafaa8e-2a64-4058-85a9-05f172e62229
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T15:11:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "426"
  uid: a1c0b27a-538e-4a5a-b62b-f6a709a28fdb
spec:
  clusterIP: 10.0.3.113
  clusterIPs:
  - 10.0.3.113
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
  namespace: test-quzf5uxz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: febcf32c-541e-4b69-98fc-9b306396be8a
  resourceVersion: "431"
  uid: 357cec43-156f-4128-a389-7a90c6fde623
spec:
  clusterIP: 10.0.158.173
  clusterIPs:
  - 10.0.158.173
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