apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-zyjkubrq
  resourceVersion: "1378"
  uid: b1e5128e-a245-4243-b64b-9144e9399358
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 19490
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
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:49Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:13Z"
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
  - lastTransitionTime: "2026-12-31T08:57:13Z"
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
      - lastTransitionTime: "2026-12-31T08:57:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:52Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-31T08:57:52Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-31T08:57:13Z"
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
  creationTimestamp: "2026-12-31T08:57:17Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-m2nl5
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "976"
  uid: 4952e245-8f93-41de-a1c6-cd32aaecabf3
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-m2nl5
    dataSecretName: demo-m2nl5
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-m2nl5
  providerID: stand-in:///demo-m2nl5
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
  certificatesExpiryDate: "2031-12-30T08:57:22Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:53Z"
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
  - lastTransitionTime: "2026-12-31T08:57:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:57:23Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:57:50Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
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
      - lastTransitionTime: "2026-12-31T08:57:23Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:21Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:23Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:51Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:57:51Z"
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
    name: demo-m2nl5
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-31T08:57:53Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ndf5v
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "1371"
  uid: 5ecdadb5-24cb-4203-a6bb-d98c5055622e
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-ndf5v
    dataSecretName: demo-ndf5v
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: b
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-ndf5v
  providerID: stand-in:///demo-ndf5v
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.3
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:57:22Z"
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
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:57:59Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:57:58Z"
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
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:59Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:57Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:59Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:59Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:57:59Z"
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
    name: demo-ndf5v
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-31T08:57:31Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-fqqnn
    machine-template-hash: 1853385158-fqqnn
  name: workers-fqqnn-tfql6
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-fqqnn
    uid: 23c79e95-ef13-4217-a124-bc4dbc322e60
  resourceVersion: "1169"
  uid: 39510ff7-262f-4908-b894-d998f0c5629b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-fqqnn-tfql6
    dataSecretName: workers-fqqnn-tfql6-abd82530
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-fqqnn-tfql6
  providerID: stand-in:///workers-fqqnn-tfql6
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:32Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:57:55Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:57:32Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:57:31Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:32Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:56Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:56Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:56Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:56Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:57:56Z"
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
    name: workers-fqqnn-tfql6
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  creationTimestamp: "2026-12-31T08:57:11Z"
  finalizers:
  - machinepool.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: b1e5128e-a245-4243-b64b-9144e9399358
  resourceVersion: "1089"
  uid: 6d70b636-4f1e-4fd8-bbe1-2fe6d15b2b5c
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
  - lastTransitionTime: "2026-12-31T08:57:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:14Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:54Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:13Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:57:49Z"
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
  creationTimestamp: "2026-12-31T08:57:10Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: b1e5128e-a245-4243-b64b-9144e9399358
  resourceVersion: "1372"
  uid: 07933c58-8881-441b-b615-bafb939a89aa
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
          - https://192.0.2.1:17874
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
  - bytes: 7865
    machine: demo-m2nl5
  - bytes: 7508
    machine: demo-ndf5v
  certificates:
  - fingerprint: sha256:0cfdce657019cafec77589a609b57e9d5be98c087b2856ec6850bc60b4f10296
    name: ca
    notAfter: "2036-12-28T08:57:16Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:880db3da333680eb1342ed3afad333aee258d7bf1e286efb6228edfdb5e72d90
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:6e5b3007259a23e5ecc6d0c87f32b3af4bab065310d57cd821c855b3b72935e8
    name: proxy
    notAfter: "2036-12-28T08:57:16Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:760c7ae9eef705e762123718ae9eaf1f5c72838bdf01e8b386ce73c5021756a6
    name: etcd
    notAfter: "2031-12-30T08:57:09Z"
    secretName: corp-etcd
    source: Supplied
  - fingerprint: sha256:8a6d59f9ae6fac40a3a928647d93cb6f3810191eac1f70748a36b8a5c78e17b1
    name: apiserver-etcd-client
    notAfter: "2031-12-30T08:57:10Z"
    secretName: corp-etcd
    source: Supplied
  - fingerprint: sha256:44be955503eff33eca55eac76a8e51ce5a6594c0a8fc6dcc929d224e49c0b6d2
    name: mesh
    notAfter: "2031-12-30T08:57:10Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:a8a3820cacb264e2d9f55b135b7e065d8d959d226012e6c90cee2800f3a4b08f
    name: public
    notAfter: "2027-12-31T08:57:17Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T08:57:16Z"
    message: '* https://192.0.2.1:17874 is healthy'
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T08:58:00Z"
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
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:02Z"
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
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret corp-etcd mesh clusterctl.cluster.x-k8s.io/move=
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
  - lastTransitionTime: "2026-12-31T08:58:00Z"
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
    port: 19490
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T08:57:22Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T08:57:17Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T08:57:17Z"
    secretName: demo-kubeconfig-internal
    source: Issued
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
  creationTimestamp: "2026-12-31T08:57:17Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-m2nl5
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-m2nl5
    uid: 4952e245-8f93-41de-a1c6-cd32aaecabf3
  resourceVersion: "789"
  uid: 88040a02-67d2-4db4-ac87-531795d5f2ce
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-m2nl5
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
  creationTimestamp: "2026-12-31T08:57:53Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ndf5v
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ndf5v
    uid: 5ecdadb5-24cb-4203-a6bb-d98c5055622e
  resourceVersion: "1201"
  uid: 0209b0a6-e897-46f3-815b-e4b7c0923ec1
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-ndf5v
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
  creationTimestamp: "2026-12-31T08:57:31Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-fqqnn
    machine-template-hash: 1853385158-fqqnn
  name: workers-fqqnn-tfql6
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-fqqnn-tfql6
    uid: 39510ff7-262f-4908-b894-d998f0c5629b
  resourceVersion: "1095"
  uid: 6402c085-8ce9-4a29-92aa-4ae017f2fa89
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-fqqnn-tfql6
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
  creationTimestamp: "2026-12-31T08:57:11Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: 6d70b636-4f1e-4fd8-bbe1-2fe6d15b2b5c
  resourceVersion: "1024"
  uid: 9ecf97e1-4406-44aa-ac35-31d5fa7efb54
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
  - fingerprint: sha256:d2fa79f038051b8d8bca8ff8ac9a9ad28975d0cee7d9d68fc0047fe575137c59
    name: agent
    notAfter: "2027-12-31T08:57:52Z"
    source: Issued
  - fingerprint: sha256:205cb019bc6cd76a7d16f9d2ce010139088d0339455e4d2db54822022c250891
    name: node-ca
    notAfter: "2031-12-30T08:57:10Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:13Z"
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
  creationTimestamp: "2026-12-31T08:57:31Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-fqqnn
    machine-template-hash: 1853385158-fqqnn
  name: workers-fqqnn-tfql6
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-fqqnn-tfql6
    uid: 39510ff7-262f-4908-b894-d998f0c5629b
  resourceVersion: "1028"
  uid: f6a789be-14c3-4151-b3b7-b3f7744bd70b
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
  - fingerprint: sha256:c1e87bec77f904b69d64d2929d1200e1d1c7672f2690e03dcbfb4becbefaf536
    name: agent
    notAfter: "2027-12-31T08:57:52Z"
    source: Issued
  - fingerprint: sha256:205cb019bc6cd76a7d16f9d2ce010139088d0339455e4d2db54822022c250891
    name: node-ca
    notAfter: "2031-12-30T08:57:10Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:33Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:33Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:33Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:33Z"
    message: ""
    observedGeneration: 1
    reason: Replaceable
    status: "True"
    type: Replaceable
  - lastTransitionTime: "2026-12-31T08:57:33Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2836
  dataSecretName: workers-fqqnn-tfql6-abd82530
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:22Z"
    trellis.cluster.x-k8s.io/made-from: b3318acc53d0147b4a22a5b027d4bf5b5540d3ba2beb0e9b2b0a0a5307b18f57
  creationTimestamp: "2026-12-31T08:57:17Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-m2nl5
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-m2nl5
    uid: 4952e245-8f93-41de-a1c6-cd32aaecabf3
  resourceVersion: "908"
  uid: e5149939-0bb8-45f1-a432-3fb6a72f7a4b
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 127.0.0.1:19490
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:17874
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-m2nl5-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-m2nl5-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-m2nl5-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-m2nl5
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:21Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:21Z"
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
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:22Z"
    trellis.cluster.x-k8s.io/made-from: d4c475eee3fdc5acd4cde07e1b8723184d6a65c47e923b8ab328799d4e046e12
  creationTimestamp: "2026-12-31T08:57:53Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ndf5v
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ndf5v
    uid: 5ecdadb5-24cb-4203-a6bb-d98c5055622e
  resourceVersion: "1281"
  uid: 7d67db14-3ffb-4024-8b56-8e9901a21c38
spec:
  clusterConfiguration:
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:17874
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-ndf5v-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-ndf5v-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-ndf5v-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:19490
        caCertHashes:
        - sha256:75f61dd2315031331d02ff8a4905100c6b7e052535f53390844dc329e44644a6
        token: 21ikxl.0wz811nc94bwto7y
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-ndf5v
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:57Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:57Z"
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
  creationTimestamp: "2026-12-31T08:57:52Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: 9ecf97e1-4406-44aa-ac35-31d5fa7efb54
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: 6d70b636-4f1e-4fd8-bbe1-2fe6d15b2b5c
  resourceVersion: "1026"
  uid: 18e94d6d-b21d-4e9b-aa88-d429ba352d01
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
        apiServerEndpoint: 127.0.0.1:19490
        caCertHashes:
        - sha256:75f61dd2315031331d02ff8a4905100c6b7e052535f53390844dc329e44644a6
        token: hjdt4q.vmdfqlzan93z7sy9
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:53Z"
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
  creationTimestamp: "2026-12-31T08:57:52Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-fqqnn-tfql6-abd82530
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-fqqnn-tfql6
    uid: f6a789be-14c3-4151-b3b7-b3f7744bd70b
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-fqqnn-tfql6
    uid: 39510ff7-262f-4908-b894-d998f0c5629b
  resourceVersion: "1035"
  uid: d5619693-62fa-4a2e-8289-042acafa38f8
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-fqqnn-tfql6-abd82530-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-fqqnn-tfql6-abd82530-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-fqqnn-tfql6-abd82530-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:19490
        caCertHashes:
        - sha256:75f61dd2315031331d02ff8a4905100c6b7e052535f53390844dc329e44644a6
        token: oq20m5.ku0y21yul9e3zs41
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-fqqnn-tfql6-abd82530
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:57:53Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  client: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnakNDQVNpZ0F3SUJBZ0lVTEdKaFkzcDJuWFVaNzljQ21QbnNrZ29CV2ZNd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUEw3Ck8weUc2M0VMa1BkTVlkVHVmQWtJS3U5N0x3UUZoQ1QzTW96aWRBTjQ3eSt2TWU5aGlwUlV4SEdEanBuMWFkbloKdlFYOENOQWVXSjNSNGVuVDdYT2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVFk0ZEtsCkFBN0RYSldyellrUm5vTkpTR1h3dFRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlCM3c1a2JOZVM3VjQ3Z3dLWHcKSFA2N1FWa05vV1ROeWg2MStWai9mZURYbXdJaEFKZjd3eHVkelMxUWJDMTRJVk54WmRnbDEzUkRZTGJ3VGVvawp1cW1EMHlzegotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  client-key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZzRoUUw0Q0M2WTgrZUNRUkwKVlhTSGthSmVIWjFoWFlhM1FqbjhRWUlqNVFLaFJBTkNBQVR5K3p0TWh1dHhDNUQzVEdIVTdud0pDQ3J2ZXk4RQpCWVFrOXpLTTRuUURlTzh2cnpIdllZcVVWTVJ4ZzQ2WjlXbloyYjBGL0FqUUhsaWQwZUhwMCsxegotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  trust: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWVpOdHk5OWJPa2gvMkFXcDJCZ1pjYjRYREJVd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdnUUszClNuemRMRWRqWHFocGZXUzJIN0F0TEhtc1lkVkVyVFpGMjhVUzlBSVd2ak91TncwZ0diRzF5WkRMZWpwQTUxd0IKeDFRMHNvUGd1SUZpT2NhU28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVMk9IU3BRQU93MXlWcTgySkVaNkRTVWhsOExVd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdMaEdBU3dWSXZiVUFHcnRJeGhZWHdnUEZOQzdyUSt0MWpySXpxUVJvc2lBQ0lBMEJrcnhQVnFwQkNOdDcKcUVwRlRvNm1pZmFGMWhVZ3ptVnBPVDRuTDR1bgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  name: corp-etcd
  namespace: test-zyjkubrq
  resourceVersion: "347"
  uid: 08eb91e5-013a-4c01-8efa-20752ba3b59e
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnakNDQVNpZ0F3SUJBZ0lVTEdKaFkzcDJuWFVaNzljQ21QbnNrZ29CV2ZNd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUEw3Ck8weUc2M0VMa1BkTVlkVHVmQWtJS3U5N0x3UUZoQ1QzTW96aWRBTjQ3eSt2TWU5aGlwUlV4SEdEanBuMWFkbloKdlFYOENOQWVXSjNSNGVuVDdYT2pZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVFk0ZEtsCkFBN0RYSldyellrUm5vTkpTR1h3dFRBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlCM3c1a2JOZVM3VjQ3Z3dLWHcKSFA2N1FWa05vV1ROeWg2MStWai9mZURYbXdJaEFKZjd3eHVkelMxUWJDMTRJVk54WmRnbDEzUkRZTGJ3VGVvawp1cW1EMHlzegotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9JVUMrQWd1bVBQbmdrRVMxVjBoNUdpWGgyZFlWMkd0MEk1L0VHQ0krVUNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOHZzN1RJYnJjUXVROTB4aDFPNThDUWdxNzNzdkJBV0VKUGN5ak9KMEEzanZMNjh4NzJHSwpsRlRFY1lPT21mVnAyZG05QmZ3STBCNVluZEhoNmRQdGN3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver-etcd-client
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "547"
  uid: 8a07eff8-47a4-4da5-b7d4-63aa80d66d9e
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVWkl4UVpiZVhoYWxyWmhFeFlZdEk5dW04MkFjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwpPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSdlFqZ3Q4Vm9jb1FsOVdjOU95enVWNm9oRVhsRmw5OHlmYkpJOHJVRXp3NHRxU3o3ZTA5a2YKekdZWWs4aHY0c3BldmczREJ0eHZTNFhvZWhBTTI3aTFvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVvbzdneFFLQTZnUHloMlBtUXJxWkF5QlpKV0V3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1hZTVVkRWJSUXdJdnNzYVN1UktjRzgxazlGMWdlOUN0Z1I5bXlYRGMKV3NRQ0lRRERWNzQ5ZU9uaGd1ajFOL1BYTUp2bU1zcGRKNUpXZWZMNGU0V1M1K0s5WEE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBKYUhBb1VPOW1WYm4zbXpuYjJFZU0vYWQxSE5CME5RRlpwY2ZGVys2OVZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYjBJNExmRmFIS0VKZlZuUFRzczdsZXFJUkY1UlpmZk1uMnlTUEsxQk04T0xha3MrM3RQWgpIOHhtR0pQSWIrTEtYcjROd3diY2IwdUY2SG9RRE51NHRRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "595"
  uid: 7e8c3f2d-31e8-4b4a-9f28-7a06b83e234b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWVpOdHk5OWJPa2gvMkFXcDJCZ1pjYjRYREJVd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdnUUszClNuemRMRWRqWHFocGZXUzJIN0F0TEhtc1lkVkVyVFpGMjhVUzlBSVd2ak91TncwZ0diRzF5WkRMZWpwQTUxd0IKeDFRMHNvUGd1SUZpT2NhU28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVMk9IU3BRQU93MXlWcTgySkVaNkRTVWhsOExVd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdMaEdBU3dWSXZiVUFHcnRJeGhZWHdnUEZOQzdyUSt0MWpySXpxUVJvc2lBQ0lBMEJrcnhQVnFwQkNOdDcKcUVwRlRvNm1pZmFGMWhVZ3ptVnBPVDRuTDR1bgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "546"
  uid: b9dfd249-b1ee-4e96-92b8-b91b85e43965
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWV2tsNFVWcGlaVmhvWVd4eVdtaEZlRmxaZEVrNWRXMDRNa0ZqZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNkbEZxWjNRNFZtOWpiMUZzT1Zkak9VOTVlblZXTm05b1JWaHNSbXc1T0hsbVlrcEpPSEpWUlhwM05IUnhVM28zWlRBNWEyWUtla2RaV1dzNGFIWTBjM0JsZG1jelJFSjBlSFpUTkZodlpXaEJUVEkzYVRGdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZ2YnpkbmVGRkxRVFpuVUhsb01sQnRVWEp4V2tGNVFscEtWMFYzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMWhaVFZWa1JXSlNVWGRKZG5OellWTjFVa3RqUnpneGF6bEdNV2RsT1VOMFoxSTViWGxZUkdNS1YzTlJRMGxSUkVSV056UTVaVTl1YUdkMWFqRk9MMUJZVFVwMmJVMXpjR1JLTlVwWFpXWk1OR1UwVjFNMUswczVXRUU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMToxOTQ5MAogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2YWtORFFWVmxaMEYzU1VKQlowbFZTMHRFWmpWQmQzUjZWMnc0YlZneGRUUjVORVVyV25WS2JuZGpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSa1lVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmtZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVZ0VlV0Q1FXVktkWEJtVFhJS2JEUjBaRkI0U2xNMVozZGlVU3Q2YWxKRFRrRkVjV3hJY0hKdWJtbHJXWEY0VEdsVU1GWXJSbUZaSzNKaVVFaHpUMFI1VEdaWGNrdE9SV1ZOUmxOaVJBcExWbGhrVTA1ak1YRnhUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWVzl2TjJkNFVVdEJObWRRZVdneVVHMVJjbkZhUVhsQ1drcFhSWGNLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5SUVhkU1owbG9RVXcxZWxsd09GQnFMM05LYlUxM1ZIQlNkbWswUXpScGVraHNkRGRRVjJVM1MzaHpWVGd5WlFweFRubHVRV2xGUVdseVVUWk5UVkoxVkdkTFJFODJaMWhvVVRaWE5Ua3JiRGN5UkVSb01XTnBRMlZoY0VOMVZVRmtWVkU5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVUZaU0VSc2JtSnhObXRQZVhSdWNVdDZlRWxzTWtkRmFVNXJNMHd5YW1JdmVESlBZekYxYnk5TVJ6VnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmJWVkxRa0ZsU25Wd1prMXliRFIwWkZCNFNsTTFaM2RpVVN0NmFsSkRUa0ZFY1d4SWNISnVibWxyV1hGNFRHbFVNRllyUmdwaFdTdHlZbEJJYzA5RWVVeG1WM0pMVGtWbFRVWlRZa1JMVmxoa1UwNWpNWEZuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "624"
  uid: 0f1bdf30-d191-4015-9d91-476a8e8ac168
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWV2tsNFVWcGlaVmhvWVd4eVdtaEZlRmxaZEVrNWRXMDRNa0ZqZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlNkbEZxWjNRNFZtOWpiMUZzT1Zkak9VOTVlblZXTm05b1JWaHNSbXc1T0hsbVlrcEpPSEpWUlhwM05IUnhVM28zWlRBNWEyWUtla2RaV1dzNGFIWTBjM0JsZG1jelJFSjBlSFpUTkZodlpXaEJUVEkzYVRGdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZ2YnpkbmVGRkxRVFpuVUhsb01sQnRVWEp4V2tGNVFscEtWMFYzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMWhaVFZWa1JXSlNVWGRKZG5OellWTjFVa3RqUnpneGF6bEdNV2RsT1VOMFoxSTViWGxZUkdNS1YzTlJRMGxSUkVSV056UTVaVTl1YUdkMWFqRk9MMUJZVFVwMmJVMXpjR1JLTlVwWFpXWk1OR1UwVjFNMUswczVXRUU5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovL2RlbW8tYXBpc2VydmVyLnRlc3Qtenlqa3VicnEuc3ZjOjY0NDMKICAgIHRscy1zZXJ2ZXItbmFtZToga3ViZXJuZXRlcwogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2ZWtORFFWVnRaMEYzU1VKQlowbFZUSGhLZGxwbWF6QkRhbm92V1U5cVdHdG1UVTltYURkU2FYQnpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSa1lVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmtZVTFFV1hoSFZFRllRbWRPVmtKQmIxUkZTRko1V2xkNGMyRllUVFpoVnpVd1dsaEtkVmxYZDNoSFZFRllRbWRPVmtKQlRWUkZTRko1Q2xwWGVITmhXRTEwWVZjMU1GcFlTblZaVjNkM1YxUkJWRUpuWTNGb2EycFBVRkZKUWtKblozRm9hMnBQVUZGTlFrSjNUa05CUVZGT2FIUlRVV3MxTWpjS1ZIbFNORFZQYUhCbmF6aFRUR1ZzUkVORlpVWjNlVFZUVjFVeVJFUnBSM2RUT1ROSEwxVnJibHBaVFRRelQzUktVbmsxT0RCR1NYRk5SM2xOVTNneVVncHVXVUZ1Ykhoa1luRXhhRk52TVZsM1ZrUkJUMEpuVGxaSVVUaENRV1k0UlVKQlRVTkNORUYzUlhkWlJGWlNNR3hDUVhkM1EyZFpTVXQzV1VKQ1VWVklDa0YzU1hkRVFWbEVWbEl3VkVGUlNDOUNRVWwzUVVSQlprSm5UbFpJVTAxRlIwUkJWMmRDVTJscWRVUkdRVzlFY1VFdlMwaFpLMXBEZFhCclJFbEdhMndLV1ZSQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xDVW01TlNIVTJibE5oY0dwVmFHaHNWMGx5Tnl0RU5WcHZPRGhYUkdGQ2FYQmpUQ3RCVVFwdU1sUkZVMEZKYUVGTU9FUkZlVUoyU0hRelRVTlRaSGQyWVRKU1MzTkZPV3R0WjNCSmRIQlVTakZ1WTJOclkwaFFNbU15Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVVZRVHpKMWJHWklUMVZVYUZCNlNGTXdWRUpEUldKNFoxRkliVWxzSzFOUFpscGlSV3BVUldGVlFtbHZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlJGbGlWV3RLVDJSMU1EaHJaVTlVYjJGWlNsQkZhVE53VVhkb1NHaGpUWFZWYkd4T1ozYzBhSE5GZG1SNGRqRktTakpYUkFwUFRucHlVMVZqZFdaT1FsTkxha0p6YWtWelpHdGFNa0ZLTldOWVZ6WjBXVlZuUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "625"
  uid: 0250f24e-411b-43cf-b35c-2bef824368e0
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVWkl4UVpiZVhoYWxyWmhFeFlZdEk5dW04MkFjd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSdlFqZ3Q4Vm9jb1FsOVdjOU95enVWNm9oRVhsRmw5OHlmYkpJOHJVRXp3NHRxU3o3ZTA5a2YKICAgICAgekdZWWs4aHY0c3BldmczREJ0eHZTNFhvZWhBTTI3aTFvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVvbzdneFFLQTZnUHloMlBtUXJxWkF5QlpKV0V3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1hZTVVkRWJSUXdJdnNzYVN1UktjRzgxazlGMWdlOUN0Z1I5bXlYRGMKICAgICAgV3NRQ0lRRERWNzQ5ZU9uaGd1ajFOL1BYTUp2bU1zcGRKNUpXZWZMNGU0V1M1K0s5WEE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVBKYUhBb1VPOW1WYm4zbXpuYjJFZU0vYWQxSE5CME5RRlpwY2ZGVys2OVZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFYjBJNExmRmFIS0VKZlZuUFRzczdsZXFJUkY1UlpmZk1uMnlTUEsxQk04T0xha3MrM3RQWgogICAgICBIOHhtR0pQSWIrTEtYcjROd3diY2IwdUY2SG9RRE51NHRRPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZVENDQVFpZ0F3SUJBZ0lVWVpOdHk5OWJPa2gvMkFXcDJCZ1pjYjRYREJVd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdnUUszCiAgICAgIFNuemRMRWRqWHFocGZXUzJIN0F0TEhtc1lkVkVyVFpGMjhVUzlBSVd2ak91TncwZ0diRzF5WkRMZWpwQTUxd0IKICAgICAgeDFRMHNvUGd1SUZpT2NhU28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVMk9IU3BRQU93MXlWcTgySkVaNkRTVWhsOExVd0NnWUlLb1pJemowRUF3SURSd0F3CiAgICAgIFJBSWdMaEdBU3dWSXZiVUFHcnRJeGhZWHdnUEZOQzdyUSt0MWpySXpxUVJvc2lBQ0lBMEJrcnhQVnFwQkNOdDcKICAgICAgcUVwRlRvNm1pZmFGMWhVZ3ptVnBPVDRuTDR1bgogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVQmU3OTREbTAxNVBIRXhXdDFkYUxYb0RDVldzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFUWndRS2NxRWFHVmVteENtS1Jud05sQXFuVHhlQlk2OGdGSEZ5Z0wxWXV6RXN1Q2tRR1VmY3MKICAgICAgTWM5R0tOOFMyaklFK2hmRFNBMTltbkdoSU44Zkh1MnJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVBNW5YMWpiVDdOTkIvRmo0OGtqQXBUYzhpOTR3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ01QdUJ0eXUyc3FhSFhtN3lsRW16OThuazRRdmFvM0JLZ3cyMXNJZW4KICAgICAga244Q0lRQzVKY1R6V054SDcvZ0NmWmVXVzU5enJSRzBQYXNxZTVzZWkzbEtOZW9NWkE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUpjeE85RG5icFc0L1orQzFGaHpJN283VzB3OXZ6MGJ4THB0M3lqbDNkKzZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFMmNFQ25LaEdobFhwc1FwaWtaOERaUUtwMDhYZ1dPdklCUnhjb0M5V0xzeExMZ3BFQmxIMwogICAgICBMREhQUmlqZkV0b3lCUG9YdzBnTmZacHhvU0RmSHg3dHF3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUFkME5nVHRWN0R5NTc2U0FiSnNBaGJRYkRCR0sKICAgICAgWTlYOWhoSEVpZ1J5c1MvV0JyVS9aaXBwbzFYcG9xdXcwbzFvcFEvSnNMSXY2TERhaU9GTlhaSmxDdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlHQTRPY09pbUIwMlBYSXZlQmxlUnRmYmJ1K0ZaQ21KZUVVVjVMNmxQem5hb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRUFkME5nVHRWN0R5NTc2U0FiSnNBaGJRYkRCR0tZOVg5aGhIRWlnUnlzUy9XQnJVL1ppcHAKICAgICAgbzFYcG9xdXcwbzFvcFEvSnNMSXY2TERhaU9GTlhaSmxDdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmdqQ0NBU2lnQXdJQkFnSVVMR0poWTNwMm5YVVo3OWNDbVBuc2tnb0JXZk13Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FWlhSalpEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1CRXhEekFOQmdOVkJBTVRCbU5zYVdWdWREQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJQTDcKICAgICAgTzB5RzYzRUxrUGRNWWRUdWZBa0lLdTk3THdRRmhDVDNNb3ppZEFONDd5K3ZNZTloaXBSVXhIR0RqcG4xYWRuWgogICAgICB2UVg4Q05BZVdKM1I0ZW5UN1hPallEQmVNQTRHQTFVZER3RUIvd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyCiAgICAgIEJnRUZCUWNEQVFZSUt3WUJCUVVIQXdJd0RBWURWUjBUQVFIL0JBSXdBREFmQmdOVkhTTUVHREFXZ0JUWTRkS2wKICAgICAgQUE3RFhKV3J6WWtSbm9OSlNHWHd0VEFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUIzdzVrYk5lUzdWNDdnd0tYdwogICAgICBIUDY3UVZrTm9XVE55aDYxK1ZqL2ZlRFhtd0loQUpmN3d4dWR6UzFRYkMxNElWTnhaZGdsMTNSRFlMYndUZW9rCiAgICAgIHVxbUQweXN6CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LWtleS5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU9JVUMrQWd1bVBQbmdrRVMxVjBoNUdpWGgyZFlWMkd0MEk1L0VHQ0krVUNvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFOHZzN1RJYnJjUXVROTB4aDFPNThDUWdxNzNzdkJBV0VKUGN5ak9KMEEzanZMNjh4NzJHSwogICAgICBsRlRFY1lPT21mVnAyZG05QmZ3STBCNVluZEhoNmRQdGN3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllUQ0NBUWlnQXdJQkFnSVVEZVp1WW1HQjd6VThxU0dlNnhwZ2dwcFJTc3d3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUYXh2amUKICAgICAgZVhleG1zajR2d1BOM0dSY3Z5dldINndHeFNTTm5sa1B2SW9yeDVidHY0QnpBRUdKVDYrMTh2cUErZjN3TGFwMgogICAgICB3c1FOVktjUUdXaSswMlBkbzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVVwNWhpMWQrOHNsTldoNCs1SXh4YU9lNjN0OHN3Q2dZSUtvWkl6ajBFQXdJRFJ3QXcKICAgICAgUkFJZ0NXa1ZDWFZrNXU5V2ZSRERjUnR0ZVc0djh0Y0JkM1lKV21BRVBWWXcvdHNDSUJaS0xtbHlEMmhCN2VhMQogICAgICBDWEh5RWo5MjlvVzJ6NlhWWUhwSEtwRHpVaXQ3CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtekNDQVVHZ0F3SUJBZ0lVYkJkUUxjMzNCU2pIRm05ZkpmRytjekU2NmdZd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRkYUZ3MHlOekV5TXpFdwogICAgICBPRFUzTVRkYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICiAgICAgIEEwSUFCTzhjNzUxa1o0Z2dMbC9FdHNJbzRYVjJDQWljQjEybkMrYVRsdGduMnhDVm1jT2hTdnAvRTJZaTdyeXoKICAgICAgbEpsSTFmQVJ0czBYRUQ3Z0FKSWVHSDRpZU9hamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQogICAgICBEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRktLTzRNVUNnT29ECiAgICAgIDhvZGo1a0s2bVFNZ1dTVmhNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKICAgICAgemowRUF3SURTQUF3UlFJaEFPQmptS3pNSFFwYk5YeVlnbE42a05GcVJWeXFRaUFqYmVQc3JJMHBmTFBTQWlCUwogICAgICBFNWtqbkhlR3BzU1JmNnY3OXFlRGxab0xvaHprWTMrM1RPSmtvZjJWcmc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlNTDh3bTBpY09OMTJ0c2Nhcnk1RGpBWlBSM2RmWHg0Y0NUSzZyQUU4UDB0b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTd4enZuV1JuaUNBdVg4UzJ3aWpoZFhZSUNKd0hYYWNMNXBPVzJDZmJFSldadzZGSytuOFQKICAgICAgWmlMdXZMT1VtVWpWOEJHMnpSY1FQdUFBa2g0WWZpSjQ1Zz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlTZXJ2ZXI6IHt9CiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY2x1c3Rlck5hbWU6IGRlbW8KICAgICAgY29udHJvbFBsYW5lRW5kcG9pbnQ6IDEyNy4wLjAuMToxOTQ5MAogICAgICBjb250cm9sbGVyTWFuYWdlcjoge30KICAgICAgZG5zOiB7fQogICAgICBlbmNyeXB0aW9uQWxnb3JpdGhtOiBFQ0RTQS1QMjU2CiAgICAgIGV0Y2Q6CiAgICAgICAgZXh0ZXJuYWw6CiAgICAgICAgICBjYUZpbGU6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgICAgICAgIGNlcnRGaWxlOiAvb3B0L2V0Y2QvY2xpZW50LnBlbQogICAgICAgICAgZW5kcG9pbnRzOgogICAgICAgICAgLSBodHRwczovLzE5Mi4wLjIuMToxNzg3NAogICAgICAgICAga2V5RmlsZTogL29wdC9ldGNkL2NsaWVudC1rZXkucGVtCiAgICAgIGZlYXR1cmVHYXRlczoKICAgICAgICBDb250cm9sUGxhbmVLdWJlbGV0TG9jYWxNb2RlOiB0cnVlCiAgICAgIGtpbmQ6IENsdXN0ZXJDb25maWd1cmF0aW9uCiAgICAgIGt1YmVybmV0ZXNWZXJzaW9uOiB2MS4zNC4zCiAgICAgIG5ldHdvcmtpbmc6IHt9CiAgICAgIHByb3h5OiB7fQogICAgICBzY2hlZHVsZXI6IHt9CiAgICAgIAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBraW5kOiBJbml0Q29uZmlndXJhdGlvbgogICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0gJ2t1YmVhZG0gaW5pdCAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlJwo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-m2nl5
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-m2nl5
    uid: e5149939-0bb8-45f1-a432-3fb6a72f7a4b
  resourceVersion: "759"
  uid: b45d4f8f-d72c-4147-a110-bb08b4e0fb39
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVRGVadVltR0I3elU4cVNHZTZ4cGdncHBSU3N3d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGF4dmplCmVYZXhtc2o0dndQTjNHUmN2eXZXSDZ3R3hTU05ubGtQdklvcng1YnR2NEJ6QUVHSlQ2KzE4dnFBK2Yzd0xhcDIKd3NRTlZLY1FHV2krMDJQZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVcDVoaTFkKzhzbE5XaDQrNUl4eGFPZTYzdDhzd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdDV2tWQ1hWazV1OVdmUkREY1J0dGVXNHY4dGNCZDNZSldtQUVQVll3L3RzQ0lCWktMbWx5RDJoQjdlYTEKQ1hIeUVqOTI5b1cyejZYVllIcEhLcER6VWl0NwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVYkJkUUxjMzNCU2pIRm05ZkpmRytjekU2NmdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRkYUZ3MHlOekV5TXpFdwpPRFUzTVRkYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCTzhjNzUxa1o0Z2dMbC9FdHNJbzRYVjJDQWljQjEybkMrYVRsdGduMnhDVm1jT2hTdnAvRTJZaTdyeXoKbEpsSTFmQVJ0czBYRUQ3Z0FKSWVHSDRpZU9hamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRktLTzRNVUNnT29ECjhvZGo1a0s2bVFNZ1dTVmhNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJaEFPQmptS3pNSFFwYk5YeVlnbE42a05GcVJWeXFRaUFqYmVQc3JJMHBmTFBTQWlCUwpFNWtqbkhlR3BzU1JmNnY3OXFlRGxab0xvaHprWTMrM1RPSmtvZjJWcmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1MOHdtMGljT04xMnRzY2FyeTVEakFaUFIzZGZYeDRjQ1RLNnJBRThQMHRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFN3h6dm5XUm5pQ0F1WDhTMndpamhkWFlJQ0p3SFhhY0w1cE9XMkNmYkVKV1p3NkZLK244VApaaUx1dkxPVW1ValY4QkcyelJjUVB1QUFraDRZZmlKNDVnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-m2nl5-certificates
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-m2nl5
    uid: e5149939-0bb8-45f1-a432-3fb6a72f7a4b
  resourceVersion: "631"
  uid: c7daff4b-4e4c-4168-99e2-9aaff21db89d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVWkl4UVpiZVhoYWxyWmhFeFlZdEk5dW04MkFjd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFSdlFqZ3Q4Vm9jb1FsOVdjOU95enVWNm9oRVhsRmw5OHlmYkpJOHJVRXp3NHRxU3o3ZTA5a2YKICAgICAgekdZWWs4aHY0c3BldmczREJ0eHZTNFhvZWhBTTI3aTFvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVvbzdneFFLQTZnUHloMlBtUXJxWkF5QlpKV0V3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1hZTVVkRWJSUXdJdnNzYVN1UktjRzgxazlGMWdlOUN0Z1I5bXlYRGMKICAgICAgV3NRQ0lRRERWNzQ5ZU9uaGd1ajFOL1BYTUp2bU1zcGRKNUpXZWZMNGU0V1M1K0s5WEE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVBKYUhBb1VPOW1WYm4zbXpuYjJFZU0vYWQxSE5CME5RRlpwY2ZGVys2OVZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFYjBJNExmRmFIS0VKZlZuUFRzczdsZXFJUkY1UlpmZk1uMnlTUEsxQk04T0xha3MrM3RQWgogICAgICBIOHhtR0pQSWIrTEtYcjROd3diY2IwdUY2SG9RRE51NHRRPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZVENDQVFpZ0F3SUJBZ0lVWVpOdHk5OWJPa2gvMkFXcDJCZ1pjYjRYREJVd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGdnUUszCiAgICAgIFNuemRMRWRqWHFocGZXUzJIN0F0TEhtc1lkVkVyVFpGMjhVUzlBSVd2ak91TncwZ0diRzF5WkRMZWpwQTUxd0IKICAgICAgeDFRMHNvUGd1SUZpT2NhU28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVMk9IU3BRQU93MXlWcTgySkVaNkRTVWhsOExVd0NnWUlLb1pJemowRUF3SURSd0F3CiAgICAgIFJBSWdMaEdBU3dWSXZiVUFHcnRJeGhZWHdnUEZOQzdyUSt0MWpySXpxUVJvc2lBQ0lBMEJrcnhQVnFwQkNOdDcKICAgICAgcUVwRlRvNm1pZmFGMWhVZ3ptVnBPVDRuTDR1bgogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVQmU3OTREbTAxNVBIRXhXdDFkYUxYb0RDVldzd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFUWndRS2NxRWFHVmVteENtS1Jud05sQXFuVHhlQlk2OGdGSEZ5Z0wxWXV6RXN1Q2tRR1VmY3MKICAgICAgTWM5R0tOOFMyaklFK2hmRFNBMTltbkdoSU44Zkh1MnJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVBNW5YMWpiVDdOTkIvRmo0OGtqQXBUYzhpOTR3CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ01QdUJ0eXUyc3FhSFhtN3lsRW16OThuazRRdmFvM0JLZ3cyMXNJZW4KICAgICAga244Q0lRQzVKY1R6V054SDcvZ0NmWmVXVzU5enJSRzBQYXNxZTVzZWkzbEtOZW9NWkE9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUpjeE85RG5icFc0L1orQzFGaHpJN283VzB3OXZ6MGJ4THB0M3lqbDNkKzZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFMmNFQ25LaEdobFhwc1FwaWtaOERaUUtwMDhYZ1dPdklCUnhjb0M5V0xzeExMZ3BFQmxIMwogICAgICBMREhQUmlqZkV0b3lCUG9YdzBnTmZacHhvU0RmSHg3dHF3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRUFkME5nVHRWN0R5NTc2U0FiSnNBaGJRYkRCR0sKICAgICAgWTlYOWhoSEVpZ1J5c1MvV0JyVS9aaXBwbzFYcG9xdXcwbzFvcFEvSnNMSXY2TERhaU9GTlhaSmxDdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlHQTRPY09pbUIwMlBYSXZlQmxlUnRmYmJ1K0ZaQ21KZUVVVjVMNmxQem5hb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRUFkME5nVHRWN0R5NTc2U0FiSnNBaGJRYkRCR0tZOVg5aGhIRWlnUnlzUy9XQnJVL1ppcHAKICAgICAgbzFYcG9xdXcwbzFvcFEvSnNMSXY2TERhaU9GTlhaSmxDdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmdqQ0NBU2lnQXdJQkFnSVVMR0poWTNwMm5YVVo3OWNDbVBuc2tnb0JXZk13Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FWlhSalpEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1CRXhEekFOQmdOVkJBTVRCbU5zYVdWdWREQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJQTDcKICAgICAgTzB5RzYzRUxrUGRNWWRUdWZBa0lLdTk3THdRRmhDVDNNb3ppZEFONDd5K3ZNZTloaXBSVXhIR0RqcG4xYWRuWgogICAgICB2UVg4Q05BZVdKM1I0ZW5UN1hPallEQmVNQTRHQTFVZER3RUIvd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyCiAgICAgIEJnRUZCUWNEQVFZSUt3WUJCUVVIQXdJd0RBWURWUjBUQVFIL0JBSXdBREFmQmdOVkhTTUVHREFXZ0JUWTRkS2wKICAgICAgQUE3RFhKV3J6WWtSbm9OSlNHWHd0VEFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUIzdzVrYk5lUzdWNDdnd0tYdwogICAgICBIUDY3UVZrTm9XVE55aDYxK1ZqL2ZlRFhtd0loQUpmN3d4dWR6UzFRYkMxNElWTnhaZGdsMTNSRFlMYndUZW9rCiAgICAgIHVxbUQweXN6CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LWtleS5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU9JVUMrQWd1bVBQbmdrRVMxVjBoNUdpWGgyZFlWMkd0MEk1L0VHQ0krVUNvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFOHZzN1RJYnJjUXVROTB4aDFPNThDUWdxNzNzdkJBV0VKUGN5ak9KMEEzanZMNjh4NzJHSwogICAgICBsRlRFY1lPT21mVnAyZG05QmZ3STBCNVluZEhoNmRQdGN3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllUQ0NBUWlnQXdJQkFnSVVEZVp1WW1HQjd6VThxU0dlNnhwZ2dwcFJTc3d3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUYXh2amUKICAgICAgZVhleG1zajR2d1BOM0dSY3Z5dldINndHeFNTTm5sa1B2SW9yeDVidHY0QnpBRUdKVDYrMTh2cUErZjN3TGFwMgogICAgICB3c1FOVktjUUdXaSswMlBkbzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVVwNWhpMWQrOHNsTldoNCs1SXh4YU9lNjN0OHN3Q2dZSUtvWkl6ajBFQXdJRFJ3QXcKICAgICAgUkFJZ0NXa1ZDWFZrNXU5V2ZSRERjUnR0ZVc0djh0Y0JkM1lKV21BRVBWWXcvdHNDSUJaS0xtbHlEMmhCN2VhMQogICAgICBDWEh5RWo5MjlvVzJ6NlhWWUhwSEtwRHpVaXQ3CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtakNDQVVHZ0F3SUJBZ0lVTFJhS1pvRjg1Y05RRlNtdGgwSFJuSE9kNndVd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlROYUZ3MHlOekV5TXpFdwogICAgICBPRFUzTlROYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICiAgICAgIEEwSUFCSlhLTExQVThzdVR2VUN5T0Mxemc4V2tMWFN2N3VoR3JUR1ZxQnhZbGs5a0R2cndwVjJrNVU4c2QzVUYKICAgICAgdXBFWXFFZXBZRjdBY0w1dm9zSStKT3AxTW5XamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQogICAgICBEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRktLTzRNVUNnT29ECiAgICAgIDhvZGo1a0s2bVFNZ1dTVmhNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKICAgICAgemowRUF3SURSd0F3UkFJZ1o3d0tIUEIya3FTVml1ckRXK0xVbHdVdG1jS25lbWdjSGt1TncwcTJBQ29DSUNDNgogICAgICBGM1JhS2QrSTFNNitiOXh2cy9QcnZ4cUMrZjc4Ky9aZUtBMXUrY05XCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSURIeC9IYzd1SmhaMG0xMXNWUndYRGZXSEt1RWQwKzBVUkU3ak9rWnhNbTFvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFbGNvc3M5VHl5NU85UUxJNExYT0R4YVF0ZEsvdTZFYXRNWldvSEZpV1QyUU8rdkNsWGFUbAogICAgICBUeXgzZFFXNmtSaW9SNmxnWHNCd3ZtK2l3ajRrNm5VeWRRPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBjb250cm9sUGxhbmU6CiAgICAgICAgbG9jYWxBUElFbmRwb2ludDoge30KICAgICAgZGlzY292ZXJ5OgogICAgICAgIGJvb3RzdHJhcFRva2VuOgogICAgICAgICAgYXBpU2VydmVyRW5kcG9pbnQ6IDEyNy4wLjAuMToxOTQ5MAogICAgICAgICAgY2FDZXJ0SGFzaGVzOgogICAgICAgICAgLSBzaGEyNTY6NzVmNjFkZDIzMTUwMzEzMzFkMDJmZjhhNDkwNTEwMGM2YjdlMDUyNTM1ZjUzMzkwODQ0ZGMzMjllNDQ2NDRhNgogICAgICAgICAgdG9rZW46IDIxaWt4bC4wd3o4MTFuYzk0Ynd0bzd5CiAgICAgIGtpbmQ6IEpvaW5Db25maWd1cmF0aW9uCiAgICAgIG5vZGVSZWdpc3RyYXRpb246CiAgICAgICAgdGFpbnRzOiBudWxsCiAgICAgIAotICAgcGF0aDogL3J1bi9jbHVzdGVyLWFwaS9wbGFjZWhvbGRlcgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogIlRoaXMgcGxhY2Vob2xkZXIgZmlsZSBpcyB1c2VkIHRvIGNyZWF0ZSB0aGUgL3J1bi9jbHVzdGVyLWFwaSBzdWIgZGlyZWN0b3J5IGluIGEgd2F5IHRoYXQgaXMgY29tcGF0aWJsZSB3aXRoIGJvdGggTGludXggYW5kIFdpbmRvd3MgKG1rZGlyIC1wIC9ydW4vY2x1c3Rlci1hcGkgZG9lcyBub3Qgd29yayB3aXRoIFdpbmRvd3MpIgpydW5jbWQ6CiAgLSBrdWJlYWRtIGpvaW4gLS1jb25maWcgL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbCAgJiYgZWNobyBzdWNjZXNzID4gL3J1bi9jbHVzdGVyLWFwaS9ib290c3RyYXAtc3VjY2Vzcy5jb21wbGV0ZQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:57Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-ndf5v
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-ndf5v
    uid: 7d67db14-3ffb-4024-8b56-8e9901a21c38
  resourceVersion: "1160"
  uid: 41e46226-3163-4ef5-aac6-196f922c9932
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVRGVadVltR0I3elU4cVNHZTZ4cGdncHBSU3N3d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGF4dmplCmVYZXhtc2o0dndQTjNHUmN2eXZXSDZ3R3hTU05ubGtQdklvcng1YnR2NEJ6QUVHSlQ2KzE4dnFBK2Yzd0xhcDIKd3NRTlZLY1FHV2krMDJQZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVcDVoaTFkKzhzbE5XaDQrNUl4eGFPZTYzdDhzd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdDV2tWQ1hWazV1OVdmUkREY1J0dGVXNHY4dGNCZDNZSldtQUVQVll3L3RzQ0lCWktMbWx5RDJoQjdlYTEKQ1hIeUVqOTI5b1cyejZYVllIcEhLcER6VWl0NwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVTFJhS1pvRjg1Y05RRlNtdGgwSFJuSE9kNndVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlROYUZ3MHlOekV5TXpFdwpPRFUzTlROYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCSlhLTExQVThzdVR2VUN5T0Mxemc4V2tMWFN2N3VoR3JUR1ZxQnhZbGs5a0R2cndwVjJrNVU4c2QzVUYKdXBFWXFFZXBZRjdBY0w1dm9zSStKT3AxTW5XamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRktLTzRNVUNnT29ECjhvZGo1a0s2bVFNZ1dTVmhNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ1o3d0tIUEIya3FTVml1ckRXK0xVbHdVdG1jS25lbWdjSGt1TncwcTJBQ29DSUNDNgpGM1JhS2QrSTFNNitiOXh2cy9QcnZ4cUMrZjc4Ky9aZUtBMXUrY05XCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURIeC9IYzd1SmhaMG0xMXNWUndYRGZXSEt1RWQwKzBVUkU3ak9rWnhNbTFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbGNvc3M5VHl5NU85UUxJNExYT0R4YVF0ZEsvdTZFYXRNWldvSEZpV1QyUU8rdkNsWGFUbApUeXgzZFFXNmtSaW9SNmxnWHNCd3ZtK2l3ajRrNm5VeWRRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-ndf5v-certificates
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-ndf5v
    uid: 7d67db14-3ffb-4024-8b56-8e9901a21c38
  resourceVersion: "969"
  uid: db29b537-9e54-4b6a-acd5-ff71575851d3
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVQmU3OTREbTAxNVBIRXhXdDFkYUxYb0RDVldzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwpPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUWndRS2NxRWFHVmVteENtS1Jud05sQXFuVHhlQlk2OGdGSEZ5Z0wxWXV6RXN1Q2tRR1VmY3MKTWM5R0tOOFMyaklFK2hmRFNBMTltbkdoSU44Zkh1MnJvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVBNW5YMWpiVDdOTkIvRmo0OGtqQXBUYzhpOTR3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ01QdUJ0eXUyc3FhSFhtN3lsRW16OThuazRRdmFvM0JLZ3cyMXNJZW4Ka244Q0lRQzVKY1R6V054SDcvZ0NmWmVXVzU5enJSRzBQYXNxZTVzZWkzbEtOZW9NWkE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpjeE85RG5icFc0L1orQzFGaHpJN283VzB3OXZ6MGJ4THB0M3lqbDNkKzZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMmNFQ25LaEdobFhwc1FwaWtaOERaUUtwMDhYZ1dPdklCUnhjb0M5V0xzeExMZ3BFQmxIMwpMREhQUmlqZkV0b3lCUG9YdzBnTmZacHhvU0RmSHg3dHF3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "597"
  uid: 1c600d0b-63e9-4982-9ecd-627781a89c7c
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFQWQwTmdUdFY3RHk1NzZTQWJKc0FoYlFiREJHSwpZOVg5aGhIRWlnUnlzUy9XQnJVL1ppcHBvMVhwb3F1dzBvMW9wUS9Kc0xJdjZMRGFpT0ZOWFpKbEN3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdBNE9jT2ltQjAyUFhJdmVCbGVSdGZiYnUrRlpDbUplRVVWNUw2bFB6bmFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFQWQwTmdUdFY3RHk1NzZTQWJKc0FoYlFiREJHS1k5WDloaEhFaWdSeXNTL1dCclUvWmlwcApvMVhwb3F1dzBvMW9wUS9Kc0xJdjZMRGFpT0ZOWFpKbEN3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "596"
  uid: 922fea3f-04c3-43f8-9c2c-d19662519ba5
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVRGVadVltR0I3elU4cVNHZTZ4cGdncHBSU3N3d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGF4dmplCmVYZXhtc2o0dndQTjNHUmN2eXZXSDZ3R3hTU05ubGtQdklvcng1YnR2NEJ6QUVHSlQ2KzE4dnFBK2Yzd0xhcDIKd3NRTlZLY1FHV2krMDJQZG8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVcDVoaTFkKzhzbE5XaDQrNUl4eGFPZTYzdDhzd0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdDV2tWQ1hWazV1OVdmUkREY1J0dGVXNHY4dGNCZDNZSldtQUVQVll3L3RzQ0lCWktMbWx5RDJoQjdlYTEKQ1hIeUVqOTI5b1cyejZYVllIcEhLcER6VWl0NwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2NTTkp2NE16amw3SGIrQ1kKbUxnZ2tLeG51OWJ3Ykp4c3p0d3dXYkR0by9LaFJBTkNBQVRheHZqZWVYZXhtc2o0dndQTjNHUmN2eXZXSDZ3Rwp4U1NObmxrUHZJb3J4NWJ0djRCekFFR0pUNisxOHZxQStmM3dMYXAyd3NRTlZLY1FHV2krMDJQZAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  name: mesh
  namespace: test-zyjkubrq
  resourceVersion: "348"
  uid: f8f5cb88-7461-4665-83fa-813148dcb277
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVUVdOc2xDUWZxbmprVkkzdjFJTkZJeTBkL2hFd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXdXaGNOTXpFeE1qTXdNRGcxTnpFdwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCQUI2CnVDdEREMDdnQVljblhkWnN3RnJSaFEydTdQTHFkUzJheUQ4QWtNQ2lKalZBMDVyemQwakVYWVgyREF0Wm5CcDYKdGJqck9aNWFSdlNna2Nnb2J1YWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUWTg3amRLUHNGRGQ1Q09vdHZnVUpZZ3F5bjBqQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUFkajVKTnZMdUtXUWZrODRBd2ZrZnNva2JrSkthNnpnRWd5Z3lHeDlNWnhnSWhBT2hhVjhnLzBBNGcKMGV0emI1VjRYNzZPTHZoN3RadXVXSVN5WHpQWmxqR2UKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZytRSGhzZVZCbDBXMmhkRG4KZ1ZZeFNLS1g1c3QxZnZNQVcvQW9HNWhJY3BxaFJBTkNBQVFBZXJnclF3OU80QUdISjEzV2JNQmEwWVVOcnV6eQo2blV0bXNnL0FKREFvaVkxUU5PYTgzZEl4RjJGOWd3TFdad2Flclc0NnptZVdrYjBvSkhJS0c3bQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  name: node-ca
  namespace: test-zyjkubrq
  resourceVersion: "359"
  uid: f6398c9e-c9a3-4ab0-86aa-11afa52060f2
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVUG9yU25tZUYzSERSMzMzVkt2ZEl1TjNEeDNFd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVXlXaGNOTWpjeE1qTXhNRGcxTnpVeQogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSVNtCiAgICAgIEt2YWdUeEQzWkxpK3ZyZHFOTzZ6UzdFVEtMdkNlcEhOOXV4M01EZkVhOE9rNlNvZDJUaCtoa3hWMW5tRVpaajEKICAgICAgQmhFVWJBdnorZWp2NFN3Rlo3R2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOanp1TjBvK3dVTjNrSTZpMitCCiAgICAgIFFsaUNyS2ZTTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUFPZWdPZlM0ZUE3aUNCZ0hyWXduZkNOdXUrc21lSEtBRG14NG9oTDdJZnp3SWhBUEJGR3hHWAogICAgICB5VEVublVrMXpoOGtCcncvUFVxR2NvOVA2dFZVeE1zeUxiRnUKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlNc3VXb0hTQzBBeWExckZrcDhlNSt6M3BWT2lKQUlsdWVkWG9OcUZKWkUvb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWhLWXE5cUJQRVBka3VMNit0Mm8wN3JOTHNSTW91OEo2a2MzMjdIY3dOOFJydzZUcEtoM1oKICAgICAgT0g2R1RGWFdlWVJsbVBVR0VSUnNDL1A1Nk8vaExBVm5zUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWkRDQ0FRcWdBd0lCQWdJVVFXTnNsQ1FmcW5qa1ZJM3YxSU5GSXkwZC9oRXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpNeE1EZzFOekV3V2hjTk16RXhNak13TURnMU56RXcKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkFCNgogICAgICB1Q3RERDA3Z0FZY25YZFpzd0ZyUmhRMnU3UExxZFMyYXlEOEFrTUNpSmpWQTA1cnpkMGpFWFlYMkRBdFpuQnA2CiAgICAgIHRianJPWjVhUnZTZ2tjZ29idWFqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCVFk4N2pkS1BzRkRkNUNPb3R2Z1VKWWdxeW4wakFLQmdncWhrak9QUVFEQWdOSQogICAgICBBREJGQWlBZGo1Sk52THVLV1Fmazg0QXdma2Zzb2tia0pLYTZ6Z0VneWd5R3g5TVp4Z0loQU9oYVY4Zy8wQTRnCiAgICAgIDBldHpiNVY0WDc2T0x2aDd0WnV1V0lTeVh6UFpsakdlCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTk0OTAKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2Ojc1ZjYxZGQyMzE1MDMxMzMxZDAyZmY4YTQ5MDUxMDBjNmI3ZTA1MjUzNWY1MzM5MDg0NGRjMzI5ZTQ0NjQ0YTYKICAgICAgICAgIHRva2VuOiBoamR0NHEudm1kZnFsemFuOTN6N3N5OQogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: 18e94d6d-b21d-4e9b-aa88-d429ba352d01
  resourceVersion: "983"
  uid: 6bbe1367-3b63-496f-a307-43000e5bd253
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVUG9yU25tZUYzSERSMzMzVkt2ZEl1TjNEeDNFd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVXlXaGNOTWpjeE1qTXhNRGcxTnpVeQpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSVNtCkt2YWdUeEQzWkxpK3ZyZHFOTzZ6UzdFVEtMdkNlcEhOOXV4M01EZkVhOE9rNlNvZDJUaCtoa3hWMW5tRVpaajEKQmhFVWJBdnorZWp2NFN3Rlo3R2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOanp1TjBvK3dVTjNrSTZpMitCClFsaUNyS2ZTTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUFPZWdPZlM0ZUE3aUNCZ0hyWXduZkNOdXUrc21lSEtBRG14NG9oTDdJZnp3SWhBUEJGR3hHWAp5VEVublVrMXpoOGtCcncvUFVxR2NvOVA2dFZVeE1zeUxiRnUKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1zdVdvSFNDMEF5YTFyRmtwOGU1K3ozcFZPaUpBSWx1ZWRYb05xRkpaRS9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFaEtZcTlxQlBFUGRrdUw2K3QybzA3ck5Mc1JNb3U4SjZrYzMyN0hjd044UnJ3NlRwS2gzWgpPSDZHVEZYV2VZUmxtUFVHRVJSc0MvUDU2Ty9oTEFWbnNRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVUVdOc2xDUWZxbmprVkkzdjFJTkZJeTBkL2hFd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXdXaGNOTXpFeE1qTXdNRGcxTnpFdwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCQUI2CnVDdEREMDdnQVljblhkWnN3RnJSaFEydTdQTHFkUzJheUQ4QWtNQ2lKalZBMDVyemQwakVYWVgyREF0Wm5CcDYKdGJqck9aNWFSdlNna2Nnb2J1YWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUWTg3amRLUHNGRGQ1Q09vdHZnVUpZZ3F5bjBqQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUFkajVKTnZMdUtXUWZrODRBd2ZrZnNva2JrSkthNnpnRWd5Z3lHeDlNWnhnSWhBT2hhVjhnLzBBNGcKMGV0emI1VjRYNzZPTHZoN3RadXVXSVN5WHpQWmxqR2UKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: 9ecf97e1-4406-44aa-ac35-31d5fa7efb54
  resourceVersion: "939"
  uid: 692e9163-6131-46d1-8e01-0fced5b67bc6
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtRENDQVQyZ0F3SUJBZ0lVYlk5QTJTQklWSDF5aHdFNzN4MkttZGkzM1owd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVXlXaGNOTWpjeE1qTXhNRGcxTnpVeQogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTGg4CiAgICAgIG5CaTQzb3owZjB3RFBkMU5GbFBjMlNoRHd6YXlWUUdzZnp6c3o3dXdSMTRSVWswRENDS3BMQ1A4TGtkR0JjV2wKICAgICAgZDdmZXBZZXhKOFcyakxiUUh5eWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOanp1TjBvK3dVTjNrSTZpMitCCiAgICAgIFFsaUNyS2ZTTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSkFEQkdBaUVBb1E5NHVPMkNoTzBOcFZlSms1c2VHcUZpVXlHaWpDVnVxa2UvYnBtL0JKRUNJUUQ5c1Y3dQogICAgICBzQ2JoWXpLL01Pcjd5b1NvSGNOUzJzc0dtemt3ZXZpQTJpY1VSUT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2FnZW50LmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSnQvOExibXErMGp5QmxwQyt0NHh6RW1tQW13UWN3L1VPQVQwZUwrL1pHdm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUV1SHljR0xqZWpQUi9UQU05M1UwV1U5elpLRVBETnJKVkFheC9QT3pQdTdCSFhoRlNUUU1JCiAgICAgIElxa3NJL3d1UjBZRnhhVjN0OTZsaDdFbnhiYU10dEFmTEE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9ub2RlLWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQlpEQ0NBUXFnQXdJQkFnSVVRV05zbENRZnFuamtWSTN2MUlORkl5MGQvaEV3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBFREVPTUF3R0ExVUVBeE1GYm05a1pYTXdIaGNOTWpReE1qTXhNRGcxTnpFd1doY05NekV4TWpNd01EZzFOekV3CiAgICAgIFdqQVFNUTR3REFZRFZRUURFd1Z1YjJSbGN6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJBQjYKICAgICAgdUN0REQwN2dBWWNuWGRac3dGclJoUTJ1N1BMcWRTMmF5RDhBa01DaUpqVkEwNXJ6ZDBqRVhZWDJEQXRabkJwNgogICAgICB0YmpyT1o1YVJ2U2drY2dvYnVhalFqQkFNQTRHQTFVZER3RUIvd1FFQXdJQkJqQVBCZ05WSFJNQkFmOEVCVEFECiAgICAgIEFRSC9NQjBHQTFVZERnUVdCQlRZODdqZEtQc0ZEZDVDT290dmdVSllncXluMGpBS0JnZ3Foa2pPUFFRREFnTkkKICAgICAgQURCRkFpQWRqNUpOdkx1S1dRZms4NEF3Zmtmc29rYmtKS2E2emdFZ3lneUd4OU1aeGdJaEFPaGFWOGcvMEE0ZwogICAgICAwZXR6YjVWNFg3Nk9Mdmg3dFp1dVdJU3lYelBabGpHZQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjE5NDkwCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1Njo3NWY2MWRkMjMxNTAzMTMzMWQwMmZmOGE0OTA1MTAwYzZiN2UwNTI1MzVmNTMzOTA4NDRkYzMyOWU0NDY0NGE2CiAgICAgICAgICB0b2tlbjogb3EyMG01Lmt1MHkyMXl1bDllM3pzNDEKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6CiAgICAgICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAgICAgIGtleTogbm9kZS5jbHVzdGVyLngtazhzLmlvL3VuaW5pdGlhbGl6ZWQKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-fqqnn-tfql6-abd82530
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-fqqnn-tfql6-abd82530
    uid: d5619693-62fa-4a2e-8289-042acafa38f8
  resourceVersion: "989"
  uid: ef2c7cd8-6c38-44e9-ae1b-64eb953fd415
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtRENDQVQyZ0F3SUJBZ0lVYlk5QTJTQklWSDF5aHdFNzN4MkttZGkzM1owd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU1qVXlXaGNOTWpjeE1qTXhNRGcxTnpVeQpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTGg4Cm5CaTQzb3owZjB3RFBkMU5GbFBjMlNoRHd6YXlWUUdzZnp6c3o3dXdSMTRSVWswRENDS3BMQ1A4TGtkR0JjV2wKZDdmZXBZZXhKOFcyakxiUUh5eWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZOanp1TjBvK3dVTjNrSTZpMitCClFsaUNyS2ZTTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSkFEQkdBaUVBb1E5NHVPMkNoTzBOcFZlSms1c2VHcUZpVXlHaWpDVnVxa2UvYnBtL0JKRUNJUUQ5c1Y3dQpzQ2JoWXpLL01Pcjd5b1NvSGNOUzJzc0dtemt3ZXZpQTJpY1VSUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUp0LzhMYm1xKzBqeUJscEMrdDR4ekVtbUFtd1Fjdy9VT0FUMGVMKy9aR3ZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdUh5Y0dMamVqUFIvVEFNOTNVMFdVOXpaS0VQRE5ySlZBYXgvUE96UHU3QkhYaEZTVFFNSQpJcWtzSS93dVIwWUZ4YVYzdDk2bGg3RW54YmFNdHRBZkxBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVUVdOc2xDUWZxbmprVkkzdjFJTkZJeTBkL2hFd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXdXaGNOTXpFeE1qTXdNRGcxTnpFdwpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCQUI2CnVDdEREMDdnQVljblhkWnN3RnJSaFEydTdQTHFkUzJheUQ4QWtNQ2lKalZBMDVyemQwakVYWVgyREF0Wm5CcDYKdGJqck9aNWFSdlNna2Nnb2J1YWpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJUWTg3amRLUHNGRGQ1Q09vdHZnVUpZZ3F5bjBqQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUFkajVKTnZMdUtXUWZrODRBd2ZrZnNva2JrSkthNnpnRWd5Z3lHeDlNWnhnSWhBT2hhVjhnLzBBNGcKMGV0emI1VjRYNzZPTHZoN3RadXVXSVN5WHpQWmxqR2UKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-fqqnn-tfql6-abd82530-certificates
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-fqqnn-tfql6
    uid: f6a789be-14c3-4151-b3b7-b3f7744bd70b
  resourceVersion: "946"
  uid: a3e593d2-4db2-4bec-b928-f064d00d6fec
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer: {}
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:19490
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:17874
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  etcdClusterID: 2c197de3962cad1
  etcdEndpoints: https://192.0.2.1:17874
  etcdRevision: "67"
  etcdSettings: '{"kubeadm":{"external":{"endpoints":["https://192.0.2.1:17874"],"caFile":"/opt/etcd/trust.pem","certFile":"/opt/etcd/client.pem","keyFile":"/opt/etcd/client-key.pem"}},"certificates":[{"name":"etcd","secretRef":{"name":"corp-etcd","keys":{"certificate":"trust"}}},{"name":"apiserver-etcd-client","secretRef":{"name":"corp-etcd","keys":{"certificate":"client","privateKey":"client-key"}}}]}'
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:967e63375301fb747fad76013525db23c2e32d2d037d3770ed2bbf0253c4e86b
  keyFingerprint.proxy: sha256:c6e28dee83cdb7a3eeab65e3f740d0aad3798caef6f5c571aed12a617230bfa6
  keyFingerprint.sa: sha256:880db3da333680eb1342ed3afad333aee258d7bf1e286efb6228edfdb5e72d90
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "909"
  uid: b291d26b-f444-4143-b551-837e3d1b6857
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "539"
  uid: f558c050-6b3a-4988-8267-bbfce87a3137
spec:
  clusterIP: 10.0.10.166
  clusterIPs:
  - 10.0.10.166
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
  namespace: test-zyjkubrq
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 07933c58-8881-441b-b615-bafb939a89aa
  resourceVersion: "541"
  uid: 3267a5f3-9e62-4577-a6da-7bb1272157cd
spec:
  clusterIP: 10.0.229.115
  clusterIPs:
  - 10.0.229.115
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