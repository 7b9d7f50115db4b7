apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:18:55Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-6ktprqjc
  resourceVersion: "606"
  uid: 454af0db-985f-43e4-accc-71abb064c2c2
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 19565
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
  - lastTransitionTime: "2026-12-25T21:19:32Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:19:10Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:19:32Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:19:13Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:19:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:18:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:12Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:19:12Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:18:58Z"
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
  creationTimestamp: "2026-12-25T21:19:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-pbjqr
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "513"
  uid: a4d468fa-fa3e-427f-8d7c-2f7c2af5dc10
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-pbjqr
    dataSecretName: demo-pbjqr
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-pbjqr
  providerID: stand-in:///demo-pbjqr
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
  certificatesExpiryDate: "2031-12-24T21:19:05Z"
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:13Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:19:13Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:00Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:19:04Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:19:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:19:13Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:19:11Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:19:02Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:19:01Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:19:02Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:04Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:19:06Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:19:12Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:19:12Z"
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
    name: demo-pbjqr
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:19:26Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-qz9cv
    machine-template-hash: 1853385158-qz9cv
  name: workers-qz9cv-b8xmz
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-qz9cv
    uid: 23639247-3f72-400e-91b6-02c52bbd6eef
  resourceVersion: "600"
  uid: d3b6fe5b-5411-4ea9-b8bd-cff752acaca7
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-qz9cv-b8xmz
    dataSecretName: workers-qz9cv-b8xmz-67364635
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-qz9cv-b8xmz
  providerID: stand-in:///workers-qz9cv-b8xmz
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:30Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:19:30Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:19:30Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:19:30Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:19:29Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:19:26Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:30Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:30Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:19:30Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:19:30Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:19:30Z"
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
    name: workers-qz9cv-b8xmz
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  creationTimestamp: "2026-12-25T21:18:55Z"
  finalizers:
  - machinepool.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 454af0db-985f-43e4-accc-71abb064c2c2
  resourceVersion: "534"
  uid: 682440e9-341c-4b3e-a919-1abfdab01e91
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
  - lastTransitionTime: "2026-12-25T21:18:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:18:58Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:16Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:18:58Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:19:10Z"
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
    clusterctl.cluster.x-k8s.io/block-move: trellis
  creationTimestamp: "2026-12-25T21:18:55Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 454af0db-985f-43e4-accc-71abb064c2c2
  resourceVersion: "514"
  uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
spec:
  advertise:
    mode: Virtual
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
  etcd:
    ref:
      name: store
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
  namedCertificates:
  - certificate: public
    names:
    - api.example.test
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  advertise:
    address: 10.112.0.0
    port: 7443
  availableReplicas: 1
  bootstrapData:
  - bytes: 8757
    machine: demo-pbjqr
  certificates:
  - fingerprint: sha256:938cf3ca18b39dc195e3f5a49436e915fc121cfaec07fbeb938866b1bb2631b0
    name: ca
    notAfter: "2036-12-22T21:18:59Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:2f919762d5b77ebbe09d649528233bfefa0e106a7ed8f9acdadfc4948f5847cd
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:3034cdc4713a76d1feb6a06721edd664108974e63c875c945d4cf1a59ee4c02e
    name: proxy
    notAfter: "2036-12-22T21:18:59Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:bbf1ae77beb1b95826ec62703a301ef2f90ad26ea31d200f7dd1856213cbe1a6
    name: etcd
    notAfter: "2126-12-01T21:18:57Z"
    secretName: store-etcd-authority
    source: Supplied
  - fingerprint: sha256:786f9073d77ea129704eb14f0f1ad8821d1872903ec2285005c41737f1912121
    name: apiserver-etcd-client
    notAfter: "2027-12-25T21:18:59Z"
    secretName: demo-apiserver-etcd-client
    source: Issued
  - fingerprint: sha256:e933a513696cb9ce85030a3a0b85dc300dcad2e3a52bcb20b065e1271b8c46da
    name: mesh
    notAfter: "2031-12-24T21:18:54Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:fdcf13aef69fea83d22ee85f1a8e455a8dd039dc77cdf658a4778cbeaa2947a3
    name: public
    notAfter: "2027-12-25T21:19:00Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:19:00Z"
    message: '* store-etcd-member-0 is healthy'
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:19:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:19:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: Not every node has a current agent that has reached an API server. If
      that lasts, read the Pods of DaemonSet kube-system/trellis-agent in the workload
      cluster, and check that the nodes can pull example.test/tunnel:1.
    observedGeneration: 1
    reason: AgentNotReady
    status: "False"
    type: AgentAvailable
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: clusterctl move is blocked, because the endpoint or etcd is provided
      from this management cluster and would not move. Once the target can serve the
      same hosts and ports, annotate this object with trellis.cluster.x-k8s.io/allow-move.
    observedGeneration: 1
    reason: EndpointStaysBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-25T21:19:12Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-25T21:18:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:18:59Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  endpoint:
    host: 127.0.0.1
    port: 19565
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=demo,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.34.3
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: demo
  creationTimestamp: "2026-12-25T21:19:00Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-pbjqr
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-pbjqr
    uid: a4d468fa-fa3e-427f-8d7c-2f7c2af5dc10
  resourceVersion: "486"
  uid: 94263230-fed0-433b-b006-e2dc611db3f7
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-pbjqr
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
  creationTimestamp: "2026-12-25T21:19:26Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-qz9cv
    machine-template-hash: 1853385158-qz9cv
  name: workers-qz9cv-b8xmz
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-qz9cv-b8xmz
    uid: d3b6fe5b-5411-4ea9-b8bd-cff752acaca7
  resourceVersion: "589"
  uid: 89532753-7525-4758-8f30-8bb88725a7a3
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-qz9cv-b8xmz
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
  creationTimestamp: "2026-12-25T21:18:55Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: 682440e9-341c-4b3e-a919-1abfdab01e91
  resourceVersion: "527"
  uid: bed7f10b-f67f-4698-adfb-aca46ace2d0e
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
  - fingerprint: sha256:066866ee5e41acf1a689a1940c1f713973b34bd7b6fd1c015f3cbbed7832cdd8
    name: agent
    notAfter: "2027-12-25T21:19:14Z"
    source: Issued
  - fingerprint: sha256:d24ed17557c04b8f6f81ef8f46005af302def05097bc8022e72b43fb9e5eb45c
    name: node-ca
    notAfter: "2031-12-24T21:18:55Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:18:58Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T21:18:58Z"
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
  creationTimestamp: "2026-12-25T21:19:25Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-qz9cv
    machine-template-hash: 1853385158-qz9cv
  name: workers-qz9cv-b8xmz
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-qz9cv-b8xmz
    uid: d3b6fe5b-5411-4ea9-b8bd-cff752acaca7
  resourceVersion: "578"
  uid: 409ff9ab-d8b4-46b7-a25f-558a9b53144c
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
  - fingerprint: sha256:eecc4e46d6ee1b27b89722dbadc4e3f2015c9156dedc3c7b739dc202ebff2b1d
    name: agent
    notAfter: "2027-12-25T21:19:27Z"
    source: Issued
  - fingerprint: sha256:d24ed17557c04b8f6f81ef8f46005af302def05097bc8022e72b43fb9e5eb45c
    name: node-ca
    notAfter: "2031-12-24T21:18:55Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: 'clusterctl move would leave Secrets behind. Before a move, create them
      in the target cluster, or run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move='
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2832
  dataSecretName: workers-qz9cv-b8xmz-67364635
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-24T21:19:05Z"
  creationTimestamp: "2026-12-25T21:19:00Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-pbjqr
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-pbjqr
    uid: a4d468fa-fa3e-427f-8d7c-2f7c2af5dc10
  resourceVersion: "503"
  uid: 310663c3-a8c2-4794-b575-853fac8d9cf5
spec:
  clusterConfiguration:
    apiServer:
      certSANs:
      - 10.112.0.0
      extraArgs:
      - name: advertise-address
        value: 10.112.0.0
      - name: endpoint-reconciler-type
        value: none
      - name: service-account-jwks-uri
        value: https://10.112.0.0:7443/openid/v1/jwks
      - name: tls-sni-cert-key
        value: /etc/public.crt,/etc/public.key:api.example.test
      extraVolumes:
      - hostPath: /etc/public.crt
        mountPath: /etc/public.crt
        name: trellis-named-0-crt
        pathType: File
        readOnly: true
      - hostPath: /etc/public.key
        mountPath: /etc/public.key
        name: trellis-named-0-key
        pathType: File
        readOnly: true
    controlPlaneEndpoint: 127.0.0.1:19565
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /etc/kubernetes/pki/etcd/ca.crt
        certFile: /etc/kubernetes/pki/apiserver-etcd-client.crt
        endpoints:
        - https://192.0.2.1:17488
        keyFile: /etc/kubernetes/pki/apiserver-etcd-client.key
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-pbjqr-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-pbjqr-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-pbjqr-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:19:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:19:03Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-pbjqr
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:04Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:04Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:19:04Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T21:19:14Z"
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: bed7f10b-f67f-4698-adfb-aca46ace2d0e
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: 682440e9-341c-4b3e-a919-1abfdab01e91
  resourceVersion: "572"
  uid: fcd5aee8-0d65-46af-8a0c-5122a36aaf31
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
        apiServerEndpoint: 127.0.0.1:19565
        caCertHashes:
        - sha256:7be6e6556a1ca4a675d8c37f6dcf86076a9c3adf274305463c195097c85b9454
        token: j0z9ud.sw1rdlmgcirrfj7z
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:15Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:19:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:19:14Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:15Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:19:15Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 3
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T21:19:27Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-qz9cv-b8xmz-67364635
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-qz9cv-b8xmz
    uid: 409ff9ab-d8b4-46b7-a25f-558a9b53144c
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-qz9cv-b8xmz
    uid: d3b6fe5b-5411-4ea9-b8bd-cff752acaca7
  resourceVersion: "587"
  uid: a14d1acd-9c61-4519-8419-3f13ab0e7f4e
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-qz9cv-b8xmz-67364635-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-qz9cv-b8xmz-67364635-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-qz9cv-b8xmz-67364635-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:19565
        caCertHashes:
        - sha256:7be6e6556a1ca4a675d8c37f6dcf86076a9c3adf274305463c195097c85b9454
        token: vf7phz.01mvpnhlw3bvs2pw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:19:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:19:27Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-qz9cv-b8xmz-67364635
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:19:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:19:28Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:19:28Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVVGJRR3NBNE1ZYU85ZCtmQk44YnJsaW9tTDc4d0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl5TlRJeE1UTTFPVm9YRFRJMwpNVEl5TlRJeE1UZzFPVm93SlRFak1DRUdBMVVFQXhNYWEzVmlaUzFoY0dselpYSjJaWEl0WlhSalpDMWpiR2xsCmJuUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU1JaQXo4ajRBN3A2WE8vOGREdDhMVEIrRUMKc0FNMzQ2Sko0SllMUnFxSXA1ZDFlbkxEdFBwYWtYSnE5VmlyU2xBNzlYSk91amthT2NMNkhQclpqdy95bzFZdwpWREFPQmdOVkhROEJBZjhFQkFNQ0I0QXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvCkJBSXdBREFmQmdOVkhTTUVHREFXZ0JSelY5bDUwZUx5NldZbEE1QUtxVFBDeGwyQk96QUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUF3WldYSHdCN2JZTXkwL1NmaGo0QldpVDdTeFRwUnVicWxib3FydXVkVjlnSWhBTndReXFwWApjSUhtTUNCbFk3Q1lJaXEzaXdCNjZVNEsxKzdNVVIrSVR4WjQKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNaRGtwSVZUQUFWNDFpNmdoeVN2a1BXbnplWDBWWERxTGQyYmc4dkc1Mm9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFa1dRTS9JK0FPNmVsenYvSFE3ZkMwd2ZoQXJBRE4rT2lTZUNXQzBhcWlLZVhkWHB5dzdUNgpXcEZ5YXZWWXEwcFFPL1Z5VHJvNUdqbkMraHo2Mlk4UDhnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver-etcd-client
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "429"
  uid: daa15b8b-18a5-4229-b736-6df03030cb46
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjRENDQVJlZ0F3SUJBZ0lVUXNYclY4eVBZbVAzSG53TXBkazNQNFBCVnEwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXlNVEV6TlRsYUZ3MHpOakV5TWpJeQpNVEU0TlRsYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTMTRocVg2UlkvZnJjUVNKdHZtdVRtN2hPWXBxN2FpMTlHSU5FYlR0V3BlWTZLZExPMmwwTEsKc1h3eU5WRXNsMnM5UnZvaVdxZTZVQm5abUd5MXg4empvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVjazNGYnhzanRGT2NpeWZyVUR3b2puTTF2eGN3CkNnWUlLb1pJemowRUF3SURSd0F3UkFJZ2VwTU5vb05IUjUxaGVxV0s2Y0x2ZTBTOE16a2hjNTRzd0dNMjVFNDkKc0tJQ0lIT3QrMFlPcGh3Sm1ONVMxTUZIVnF1ZFpWZW4vTFpGYWRiRllLZEpYeVloCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUREOXE1V0crQ2kxWUwzRXJ5MzhBRDZ1cDU5ZEh1UlVkY002Yit3SXhwNjNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdGVJYWwra1dQMzYzRUVpYmI1cms1dTRUbUthdTJvdGZSaURSRzA3VnFYbU9pblN6dHBkQwp5ckY4TWpWUkxKZHJQVWI2SWxxbnVsQVoyWmhzdGNmTTR3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "425"
  uid: b77e3e44-5f7c-4941-a821-bfbf98c4ca00
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNPZ0F3SUJBZ0lVVFZjYVFBTWEzTm5KREpTQU0rejZtVHpGNG5rd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl5TlRJeE1UTTFOMW9ZRHpJeApNall4TWpBeE1qRXhPRFUzV2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDFZL1lNY0dkUjZad1BGRW5hZjc5ejM4TUNUWjYwMnhpMlFaUDEKYWkrSGlxTFhWWDVTU3RGQ3JCUVVzdE85UXp3d3greFFLdzJqMis2Q1ZMYlhDVURqbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVYzFmWmVkSGk4dWxtCkpRT1FDcWt6d3NaZGdUc3dDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdNT0ZwQ0xVcWtNMjlJZGozbE51MDdYN2UKZmFtR3dtOU1FUFpTYm9IckxtY0NJRWhQN3FtanI1RjZKbmYxTnpVOEk0RWJqVG5QaERuanY1R0FoeitCNEVXcwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "428"
  uid: af5603fe-d819-416f-9191-b5442dd650a3
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWVVhOWWNsWTRlVkJaYlZBelNHNTNUWEJrYXpOUU5GQkNWbkV3ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGxOVkVWNlRsUnNZVVozTUhwT2FrVjVUV3BKZVFwTlZFVTBUbFJzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVFJvY1ZnMlVsa3ZabkpqVVZOS2RIWnRkVlJ0TjJoUFdYQnhOMkZwTVRsSFNVNUZZbFIwVjNCbFdUWkxaRXhQTW13d1RFc0tjMWgzZVU1V1JYTnNNbk01VW5admFWZHhaVFpWUW01YWJVZDVNWGc0ZW1wdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZqYXpOR1luaHphblJHVDJOcGVXWnlWVVIzYjJwdVRURjJlR04zQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMlZ3VFU1dmIwNUlValV4YUdWeFYwczJZMHgyWlRCVE9FMTZhMmhqTlRSemQwZE5NalZGTkRrS2MwdEpRMGxJVDNRck1GbFBjR2gzU20xT05WTXhUVVpJVm5GMVpGcFdaVzR2VEZwR1lXUmlSbGxMWkVwWWVWbG9DaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6MTk1NjUKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdmFrTkRRVlZsWjBGM1NVSkJaMGxWU0RZek1ISTNkbGhzTTNNMmFEQmtTMjFuU2xKTldrMXZVVkJ6ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGxOVkVWNlRsUnNZVVozTUhsT2VrVjVUV3BWZVFwTlZFVTBUbFJzWVUxRVVYaEdla0ZXUW1kT1ZrSkJiMVJFYms0MVl6TlNiR0pVY0hSWldFNHdXbGhLZWsxU2EzZEdkMWxFVmxGUlJFVjRRbkprVjBwc0NtTnROV3hrUjFaNlRGZEdhMkpYYkhWTlJtdDNSWGRaU0V0dldrbDZhakJEUVZGWlNVdHZXa2w2YWpCRVFWRmpSRkZuUVVWdmFsWmthSE1yV1hSalZIQUtSbmh2SzJkcVowMDJiV3dyTlhVelNIVmFXVTlPZG5aRmMyNHdhSGc1UTFscE1GcEZVM0JGWlZWWmJIQlJUa2R1U1ROSmNFMTNlbXhrVkRaNU5VdHhSUXBGY2padmFFdG9jekUyVGxkTlJsRjNSR2RaUkZaU01GQkJVVWd2UWtGUlJFRm5aVUZOUWsxSFFURlZaRXBSVVUxTlFXOUhRME56UjBGUlZVWkNkMDFEQ2sxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM1NIZFpSRlpTTUdwQ1FtZDNSbTlCVldOck0wWmllSE5xZEVaUFkybDVabkpWUkhkdmFtNU5NWFo0WTNjS1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZOUlFYZFNaMGxvUVU5U1MyTlJUVkJWYTIxT1owTnZWVWR4Ym1selkxaDJUbEZNWm14a1duUXlOVW94VnpSTWFBcDBLMUZPUVdsRlFUUTBLMVIxZEM5T2JVZFVhRTg1UWtoSFFXeDJiV2sxTVd0UGIwNURjRzQyVW05NmJYaG5NV2RsVVdjOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VveVRFYzJURzV3VEZadlIycGlkMVJRY3pSeGQyTlVXR2RHU3k5eE1YTTJVMm94YkhnNFZGSm1RakZ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZiMnBXWkdoeksxbDBZMVJ3Um5odksyZHFaMDAyYld3ck5YVXpTSFZhV1U5T2RuWkZjMjR3YUhnNVExbHBNRnBGVTNCRlpRcFZXV3h3VVU1SGJra3pTWEJOZDNwc1pGUTJlVFZMY1VWRmNqWnZhRXRvY3pGM1BUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "431"
  uid: 31044457-b28a-402b-890a-b3a76896bb55
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWVVhOWWNsWTRlVkJaYlZBelNHNTNUWEJrYXpOUU5GQkNWbkV3ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGxOVkVWNlRsUnNZVVozTUhwT2FrVjVUV3BKZVFwTlZFVTBUbFJzWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRNVFJvY1ZnMlVsa3ZabkpqVVZOS2RIWnRkVlJ0TjJoUFdYQnhOMkZwTVRsSFNVNUZZbFIwVjNCbFdUWkxaRXhQTW13d1RFc0tjMWgzZVU1V1JYTnNNbk01VW5admFWZHhaVFpWUW01YWJVZDVNWGc0ZW1wdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZqYXpOR1luaHphblJHVDJOcGVXWnlWVVIzYjJwdVRURjJlR04zQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMlZ3VFU1dmIwNUlValV4YUdWeFYwczJZMHgyWlRCVE9FMTZhMmhqTlRSemQwZE5NalZGTkRrS2MwdEpRMGxJVDNRck1GbFBjR2gzU20xT05WTXhUVVpJVm5GMVpGcFdaVzR2VEZwR1lXUmlSbGxMWkVwWWVWbG9DaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly9kZW1vLWFwaXNlcnZlci50ZXN0LTZrdHBycWpjLnN2Yzo2NDQzCiAgICB0bHMtc2VydmVyLW5hbWU6IGt1YmVybmV0ZXMKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdlZFTkRRVlZsWjBGM1NVSkJaMGxWVUdsWlVXTlFjR0ZUZVhZMFlYVjJSbXN3VTFsdFlUWmlORmRaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMXFWWGxOVkVWNlRsUnNZVVozTUhsT2VrVjVUV3BWZVFwTlZFVTBUbFJzWVUxRVVYaEdla0ZXUW1kT1ZrSkJiMVJFYms0MVl6TlNiR0pVY0hSWldFNHdXbGhLZWsxU2EzZEdkMWxFVmxGUlJFVjRRbkprVjBwc0NtTnROV3hrUjFaNlRGZEdhMkpYYkhWTlJtdDNSWGRaU0V0dldrbDZhakJEUVZGWlNVdHZXa2w2YWpCRVFWRmpSRkZuUVVWd0syVndhREpUYWpsNE1tTUtWMkZPY1VaMFpDdElaMlEwU2t3MVVHVjFUM0JPVFRJd1JGRk9VV3RwYkRSRWEwNWlSbEpXVkRWcWRVVXJOelJZYUdOTVRXaHZUWHBvY25KU1dETXdlUXBLTVRWYVFWY3pVQzlMVGxkTlJsRjNSR2RaUkZaU01GQkJVVWd2UWtGUlJFRm5aVUZOUWsxSFFURlZaRXBSVVUxTlFXOUhRME56UjBGUlZVWkNkMDFEQ2sxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM1NIZFpSRlpTTUdwQ1FtZDNSbTlCVldOck0wWmllSE5xZEVaUFkybDVabkpWUkhkdmFtNU5NWFo0WTNjS1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZOQlFYZFNVVWxuUVRGSk5Wb3ZTRkp4Y2xoRFRFdE9aMkl2VjFZMlVsZDJkVE5rV0dJMFIwZHhiekZ0ZVM5RGJRcDRlbWREU1ZGRU0xRklNVFJPZFc4NWIyVmpTbXgwSzJocllrOUJjVGR1ZUVJeVpUVjRjMXBIUlN0bFdqSlJUSGd3WnowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1ZCcFltdFpRMnd5WlVGVVUybEhlRGhJTUROSWFFVm1URlZaZERaT09Ha3dNVzVaZEc5cE9YVm5MMDF2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZjQ3RsY0dneVUybzVlREpqVjJGT2NVWjBaQ3RJWjJRMFNrdzFVR1YxVDNCT1RUSXdSRkZPVVd0cGJEUkVhMDVpUmxKV1ZBbzFhblZGS3pjMFdHaGpURTFvYjAxNmFISnlVbGd6TUhsS01UVmFRVmN6VUM5QlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "432"
  uid: f7209e61-237f-43ff-8679-075a2fffec6f
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVUXNYclY4eVBZbVAzSG53TXBkazNQNFBCVnEwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXlNVEV6TlRsYUZ3MHpOakV5TWpJeQogICAgICBNVEU0TlRsYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTMTRocVg2UlkvZnJjUVNKdHZtdVRtN2hPWXBxN2FpMTlHSU5FYlR0V3BlWTZLZExPMmwwTEsKICAgICAgc1h3eU5WRXNsMnM5UnZvaVdxZTZVQm5abUd5MXg4empvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVjazNGYnhzanRGT2NpeWZyVUR3b2puTTF2eGN3CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ2VwTU5vb05IUjUxaGVxV0s2Y0x2ZTBTOE16a2hjNTRzd0dNMjVFNDkKICAgICAgc0tJQ0lIT3QrMFlPcGh3Sm1ONVMxTUZIVnF1ZFpWZW4vTFpGYWRiRllLZEpYeVloCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJREQ5cTVXRytDaTFZTDNFcnkzOEFENnVwNTlkSHVSVWRjTTZiK3dJeHA2M29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUV0ZUlhbCtrV1AzNjNFRWliYjVyazV1NFRtS2F1Mm90ZlJpRFJHMDdWcVhtT2luU3p0cGRDCiAgICAgIHlyRjhNalZSTEpkclBVYjZJbHFudWxBWjJaaHN0Y2ZNNHc9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmZEQ0NBU09nQXdJQkFnSVVUVmNhUUFNYTNObkpESlNBTSt6Nm1UekY0bmt3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBHakVZTUJZR0ExVUVBeE1QZEhKbGJHeHBjeTFsZEdOa0xXTmhNQ0FYRFRJMk1USXlOVEl4TVRNMU4xb1lEekl4CiAgICAgIE1qWXhNakF4TWpFeE9EVTNXakFhTVJnd0ZnWURWUVFERXc5MGNtVnNiR2x6TFdWMFkyUXRZMkV3V1RBVEJnY3EKICAgICAgaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUMVkvWU1jR2RSNlp3UEZFbmFmNzl6MzhNQ1RaNjAyeGkyUVpQMQogICAgICBhaStIaXFMWFZYNVNTdEZDckJRVXN0TzlRend3eCt4UUt3MmoyKzZDVkxiWENVRGpvMFV3UXpBT0JnTlZIUThCCiAgICAgIEFmOEVCQU1DQW9Rd0VnWURWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVjMWZaZWRIaTh1bG0KICAgICAgSlFPUUNxa3p3c1pkZ1Rzd0NnWUlLb1pJemowRUF3SURSd0F3UkFJZ01PRnBDTFVxa00yOUlkajNsTnUwN1g3ZQogICAgICBmYW1Hd205TUVQWlNib0hyTG1jQ0lFaFA3cW1qcjVGNkpuZjFOelU4STRFYmpUblBoRG5qdjVHQWh6K0I0RVdzCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmNqQ0NBUmVnQXdJQkFnSVVhSUQwMVBxSlFCMWlySDMwVTRPWFdTR3FWcWd3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TWpVeU1URXpOVGxhRncwek5qRXlNakl5CiAgICAgIE1URTROVGxhTUJVeEV6QVJCZ05WQkFNVENtdDFZbVZ5Ym1WMFpYTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak8KICAgICAgUFFNQkJ3TkNBQVFWMVJvUW5CSVMzZUxtUzNPbnZMVXVkT3lPWnZSelhQd0xVM2E5VjdGWlJteDJLVnQvUFc1SwogICAgICA3SURWSGVhNjVLcXB5MmhuSi8vK1pCN2lZeU1STUFEZ28wVXdRekFPQmdOVkhROEJBZjhFQkFNQ0FvUXdFZ1lECiAgICAgIFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBZEJnTlZIUTRFRmdRVURHUGw0UWRpRFVMeFpGTVB5NkNLaHJiNDRla3cKICAgICAgQ2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQU5pRGhyWkhsOXU3Z1RFZ2g5eGRBNTN6S2lqc3JOOEFCSjdiSnJ0egogICAgICAyOEJGQWlFQWxrVXA0TVR6S2k0eW8yeXFwUWhxWFo5bUdHTzJqV1JiWVNYS0ZIUGx3M1k9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRk0xUUYyZEd5ckdTRVcvM05jbFhEK0ZaMFc5YzBxNzAyTFJXRFZqV2lwcG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVGZFVhRUp3U0V0M2k1a3R6cDd5MUxuVHNqbWIwYzF6OEMxTjJ2VmV4V1Vac2RpbGJmejF1CiAgICAgIFN1eUExUjNtdXVTcXFjdG9aeWYvL21RZTRtTWpFVEFBNEE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFazdrY3ZxTy9QTFRoUWVYeGgwbktPRHpURXpOcQogICAgICBpZFl5QzM3UVI1TzFGa3l2U0w4R2w2cjJBZVA2T3FGNlhDdUF0NkN1bDJJRGFPbDFXWkovQndpTW9RPT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUoxVjJiMWFWdDQxSE5nQ3RHcUpJdkFjcGZubjZKS3ZSeU9xdnJIdVNvSmpvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFazdrY3ZxTy9QTFRoUWVYeGgwbktPRHpURXpOcWlkWXlDMzdRUjVPMUZreXZTTDhHbDZyMgogICAgICBBZVA2T3FGNlhDdUF0NkN1bDJJRGFPbDFXWkovQndpTW9RPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvYXBpc2VydmVyLWV0Y2QtY2xpZW50LmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmx6Q0NBVDJnQXdJQkFnSVVUYlFHc0E0TVlhTzlkK2ZCTjhicmxpb21MNzh3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBHakVZTUJZR0ExVUVBeE1QZEhKbGJHeHBjeTFsZEdOa0xXTmhNQjRYRFRJMk1USXlOVEl4TVRNMU9Wb1hEVEkzCiAgICAgIE1USXlOVEl4TVRnMU9Wb3dKVEVqTUNFR0ExVUVBeE1hYTNWaVpTMWhjR2x6WlhKMlpYSXRaWFJqWkMxamJHbGwKICAgICAgYm5Rd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTUlpBejhqNEE3cDZYTy84ZER0OExUQitFQwogICAgICBzQU0zNDZKSjRKWUxScXFJcDVkMWVuTER0UHBha1hKcTlWaXJTbEE3OVhKT3Vqa2FPY0w2SFByWmp3L3lvMVl3CiAgICAgIFZEQU9CZ05WSFE4QkFmOEVCQU1DQjRBd0V3WURWUjBsQkF3d0NnWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC8KICAgICAgQkFJd0FEQWZCZ05WSFNNRUdEQVdnQlJ6VjlsNTBlTHk2V1lsQTVBS3FUUEN4bDJCT3pBS0JnZ3Foa2pPUFFRRAogICAgICBBZ05JQURCRkFpQXdaV1hId0I3YllNeTAvU2ZoajRCV2lUN1N4VHBSdWJxbGJvcXJ1dWRWOWdJaEFOd1F5cXBYCiAgICAgIGNJSG1NQ0JsWTdDWUlpcTNpd0I2NlU0SzErN01VUitJVHhaNAogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9hcGlzZXJ2ZXItZXRjZC1jbGllbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlDWkRrcElWVEFBVjQxaTZnaHlTdmtQV256ZVgwVlhEcUxkMmJnOHZHNTJvb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWtXUU0vSStBTzZlbHp2L0hRN2ZDMHdmaEFyQUROK09pU2VDV0MwYXFpS2VYZFhweXc3VDYKICAgICAgV3BGeWF2VllxMHBRTy9WeVRybzVHam5DK2h6NjJZOFA4Zz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMvbWVzaC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZakNDQVFpZ0F3SUJBZ0lVV3NnQkh5ZlliTmgzcllxTm1lZzViWXZFbW1Zd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV5TVRFNE5UUmFGdzB6TVRFeU1qUXlNVEU0TlRSYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjZuVTh0CiAgICAgIDVQMHJteUU5cysraGQ3M3RLQlBja21oanAxbHJydUNtbFNJdG9sTW5MNk9EeFMrWWNuOXEybWp5TWZGMzJEZVcKICAgICAgeEQ4QStTbHRjbEFkYS9qTW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVQjhGdlZPbHA3MTViZ3Z4c2NueDczckRyVXpzd0NnWUlLb1pJemowRUF3SURTQUF3CiAgICAgIFJRSWhBTUU4MmNJendkdWVWTnFraHVtR0tmanlJQUZyVFZQMUhXN3VkSGVFTk9mcEFpQTBydHdxZE00OU5ncTEKICAgICAgOWl1RVk1NloyOWZlT2ZCOVBaKy9zZ0Iwb2N1OERnPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQm1qQ0NBVUdnQXdJQkFnSVVJdHNaQ2dnc0N2QWNEL2c3YkRyRGRXNmdsanN3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TWpVeU1URTBNREJhRncweU56RXlNalV5CiAgICAgIE1URTVNREJhTUJFeER6QU5CZ05WQkFNVEJuQjFZbXhwWXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUgKICAgICAgQTBJQUJKbHZNUGR5WGpRZjdYL0lUSUVVTE1lRkhaOEErNVc3NVlYMERpdGR2eU4xTUxDUklVUlh0akNNazVBdQogICAgICB4THN1UDlKeWlwdXN6ekhYNDU2WVpTV3ZiejJqY3pCeE1BNEdBMVVkRHdFQi93UUVBd0lIZ0RBVEJnTlZIU1VFCiAgICAgIEREQUtCZ2dyQmdFRkJRY0RBVEFNQmdOVkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGSEpOeFc4Ykk3UlQKICAgICAgbklzbjYxQThLSTV6TmI4WE1Cc0dBMVVkRVFRVU1CS0NFR0Z3YVM1bGVHRnRjR3hsTG5SbGMzUXdDZ1lJS29aSQogICAgICB6ajBFQXdJRFJ3QXdSQUlnYmhSMEpzNURCZ0VLNzA2QS94YnAxYTRuZDFJckx6NjI3aUZ5ODF2UWgrZ0NJQ0FaCiAgICAgIGZNV3g4eU9ZcllTRmxEaXVkRHE0VExHdWNzbks4WXhXbWM1MS9mNG8KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvcHVibGljLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSGQvTG9uVDRVSU1mQW1naGhNK0QyUlVkUFR0TlNCQksxc0xtMUFDcnRuMW9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVtVzh3OTNKZU5CL3RmOGhNZ1JRc3g0VWRud0Q3bGJ2bGhmUU9LMTIvSTNVd3NKRWhSRmUyCiAgICAgIE1JeVRrQzdFdXk0LzBuS0ttNnpQTWRmam5waGxKYTl2UFE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpU2VydmVyOgogICAgICAgIGNlcnRTQU5zOgogICAgICAgIC0gMTAuMTEyLjAuMAogICAgICAgIGV4dHJhQXJnczoKICAgICAgICAtIG5hbWU6IGFkdmVydGlzZS1hZGRyZXNzCiAgICAgICAgICB2YWx1ZTogMTAuMTEyLjAuMAogICAgICAgIC0gbmFtZTogZW5kcG9pbnQtcmVjb25jaWxlci10eXBlCiAgICAgICAgICB2YWx1ZTogbm9uZQogICAgICAgIC0gbmFtZTogc2VydmljZS1hY2NvdW50LWp3a3MtdXJpCiAgICAgICAgICB2YWx1ZTogaHR0cHM6Ly8xMC4xMTIuMC4wOjc0NDMvb3BlbmlkL3YxL2p3a3MKICAgICAgICAtIG5hbWU6IHRscy1zbmktY2VydC1rZXkKICAgICAgICAgIHZhbHVlOiAvZXRjL3B1YmxpYy5jcnQsL2V0Yy9wdWJsaWMua2V5OmFwaS5leGFtcGxlLnRlc3QKICAgICAgICBleHRyYVZvbHVtZXM6CiAgICAgICAgLSBob3N0UGF0aDogL2V0Yy9wdWJsaWMuY3J0CiAgICAgICAgICBtb3VudFBhdGg6IC9ldGMvcHVibGljLmNydAogICAgICAgICAgbmFtZTogdHJlbGxpcy1uYW1lZC0wLWNydAogICAgICAgICAgcGF0aFR5cGU6IEZpbGUKICAgICAgICAgIHJlYWRPbmx5OiB0cnVlCiAgICAgICAgLSBob3N0UGF0aDogL2V0Yy9wdWJsaWMua2V5CiAgICAgICAgICBtb3VudFBhdGg6IC9ldGMvcHVibGljLmtleQogICAgICAgICAgbmFtZTogdHJlbGxpcy1uYW1lZC0wLWtleQogICAgICAgICAgcGF0aFR5cGU6IEZpbGUKICAgICAgICAgIHJlYWRPbmx5OiB0cnVlCiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY2x1c3Rlck5hbWU6IGRlbW8KICAgICAgY29udHJvbFBsYW5lRW5kcG9pbnQ6IDEyNy4wLjAuMToxOTU2NQogICAgICBjb250cm9sbGVyTWFuYWdlcjoge30KICAgICAgZG5zOiB7fQogICAgICBlbmNyeXB0aW9uQWxnb3JpdGhtOiBFQ0RTQS1QMjU2CiAgICAgIGV0Y2Q6CiAgICAgICAgZXh0ZXJuYWw6CiAgICAgICAgICBjYUZpbGU6IC9ldGMva3ViZXJuZXRlcy9wa2kvZXRjZC9jYS5jcnQKICAgICAgICAgIGNlcnRGaWxlOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2FwaXNlcnZlci1ldGNkLWNsaWVudC5jcnQKICAgICAgICAgIGVuZHBvaW50czoKICAgICAgICAgIC0gaHR0cHM6Ly8xOTIuMC4yLjE6MTc0ODgKICAgICAgICAgIGtleUZpbGU6IC9ldGMva3ViZXJuZXRlcy9wa2kvYXBpc2VydmVyLWV0Y2QtY2xpZW50LmtleQogICAgICBmZWF0dXJlR2F0ZXM6CiAgICAgICAgQ29udHJvbFBsYW5lS3ViZWxldExvY2FsTW9kZTogdHJ1ZQogICAgICBraW5kOiBDbHVzdGVyQ29uZmlndXJhdGlvbgogICAgICBrdWJlcm5ldGVzVmVyc2lvbjogdjEuMzQuMwogICAgICBuZXR3b3JraW5nOiB7fQogICAgICBwcm94eToge30KICAgICAgc2NoZWR1bGVyOiB7fQogICAgICAKICAgICAgLS0tCiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAga2luZDogSW5pdENvbmZpZ3VyYXRpb24KICAgICAgbG9jYWxBUElFbmRwb2ludDoge30KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtICdrdWJlYWRtIGluaXQgLS1jb25maWcgL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbCAgJiYgZWNobyBzdWNjZXNzID4gL3J1bi9jbHVzdGVyLWFwaS9ib290c3RyYXAtc3VjY2Vzcy5jb21wbGV0ZScK
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:04Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-pbjqr
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-pbjqr
    uid: 310663c3-a8c2-4794-b575-853fac8d9cf5
  resourceVersion: "472"
  uid: d0abc3ae-ef75-4377-b92b-42218f833cc0
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVV3NnQkh5ZlliTmgzcllxTm1lZzViWXZFbW1Zd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV5TVRFNE5UUmFGdzB6TVRFeU1qUXlNVEU0TlRSYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjZuVTh0CjVQMHJteUU5cysraGQ3M3RLQlBja21oanAxbHJydUNtbFNJdG9sTW5MNk9EeFMrWWNuOXEybWp5TWZGMzJEZVcKeEQ4QStTbHRjbEFkYS9qTW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVQjhGdlZPbHA3MTViZ3Z4c2NueDczckRyVXpzd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBTUU4MmNJendkdWVWTnFraHVtR0tmanlJQUZyVFZQMUhXN3VkSGVFTk9mcEFpQTBydHdxZE00OU5ncTEKOWl1RVk1NloyOWZlT2ZCOVBaKy9zZ0Iwb2N1OERnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtakNDQVVHZ0F3SUJBZ0lVSXRzWkNnZ3NDdkFjRC9nN2JEckRkVzZnbGpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXlNVEUwTURCYUZ3MHlOekV5TWpVeQpNVEU1TURCYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCSmx2TVBkeVhqUWY3WC9JVElFVUxNZUZIWjhBKzVXNzVZWDBEaXRkdnlOMU1MQ1JJVVJYdGpDTWs1QXUKeExzdVA5SnlpcHVzenpIWDQ1NllaU1d2YnoyamN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkhKTnhXOGJJN1JUCm5Jc242MUE4S0k1ek5iOFhNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURSd0F3UkFJZ2JoUjBKczVEQmdFSzcwNkEveGJwMWE0bmQxSXJMejYyN2lGeTgxdlFoK2dDSUNBWgpmTVd4OHlPWXJZU0ZsRGl1ZERxNFRMR3Vjc25LOFl4V21jNTEvZjRvCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUhkL0xvblQ0VUlNZkFtZ2hoTStEMlJVZFBUdE5TQkJLMXNMbTFBQ3J0bjFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFbVc4dzkzSmVOQi90ZjhoTWdSUXN4NFVkbndEN2xidmxoZlFPSzEyL0kzVXdzSkVoUkZlMgpNSXlUa0M3RXV5NC8wbktLbTZ6UE1kZmpucGhsSmE5dlBRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-pbjqr-certificates
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-pbjqr
    uid: 310663c3-a8c2-4794-b575-853fac8d9cf5
  resourceVersion: "444"
  uid: b4b293b9-4ff4-4b8f-a3c6-6fe73452da8f
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjakNDQVJlZ0F3SUJBZ0lVYUlEMDFQcUpRQjFpckgzMFU0T1hXU0dxVnFnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU1qVXlNVEV6TlRsYUZ3MHpOakV5TWpJeQpNVEU0TlRsYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRVjFSb1FuQklTM2VMbVMzT252TFV1ZE95T1p2UnpYUHdMVTNhOVY3RlpSbXgyS1Z0L1BXNUsKN0lEVkhlYTY1S3FweTJobkovLytaQjdpWXlNUk1BRGdvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVER1BsNFFkaURVTHhaRk1QeTZDS2hyYjQ0ZWt3CkNnWUlLb1pJemowRUF3SURTUUF3UmdJaEFOaURoclpIbDl1N2dURWdoOXhkQTUzektpanNyTjhBQko3YkpydHoKMjhCRkFpRUFsa1VwNE1UektpNHlvMnlxcFFocVhaOW1HR08yaldSYllTWEtGSFBsdzNZPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZNMVFGMmRHeXJHU0VXLzNOY2xYRCtGWjBXOWMwcTcwMkxSV0RWaldpcHBvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFRmRVYUVKd1NFdDNpNWt0enA3eTFMblRzam1iMGMxejhDMU4ydlZleFdVWnNkaWxiZnoxdQpTdXlBMVIzbXV1U3FxY3RvWnlmLy9tUWU0bU1qRVRBQTRBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "427"
  uid: ad3ec858-340a-40de-890d-078743f4ee8c
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFazdrY3ZxTy9QTFRoUWVYeGgwbktPRHpURXpOcQppZFl5QzM3UVI1TzFGa3l2U0w4R2w2cjJBZVA2T3FGNlhDdUF0NkN1bDJJRGFPbDFXWkovQndpTW9RPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUoxVjJiMWFWdDQxSE5nQ3RHcUpJdkFjcGZubjZKS3ZSeU9xdnJIdVNvSmpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFazdrY3ZxTy9QTFRoUWVYeGgwbktPRHpURXpOcWlkWXlDMzdRUjVPMUZreXZTTDhHbDZyMgpBZVA2T3FGNlhDdUF0NkN1bDJJRGFPbDFXWkovQndpTW9RPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-25T21:18:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "426"
  uid: 16fd2b79-b147-4da4-92a7-340c500207f4
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZakNDQVFpZ0F3SUJBZ0lVV3NnQkh5ZlliTmgzcllxTm1lZzViWXZFbW1Zd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNalV5TVRFNE5UUmFGdzB6TVRFeU1qUXlNVEU0TlRSYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUjZuVTh0CjVQMHJteUU5cysraGQ3M3RLQlBja21oanAxbHJydUNtbFNJdG9sTW5MNk9EeFMrWWNuOXEybWp5TWZGMzJEZVcKeEQ4QStTbHRjbEFkYS9qTW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVQjhGdlZPbHA3MTViZ3Z4c2NueDczckRyVXpzd0NnWUlLb1pJemowRUF3SURTQUF3ClJRSWhBTUU4MmNJendkdWVWTnFraHVtR0tmanlJQUZyVFZQMUhXN3VkSGVFTk9mcEFpQTBydHdxZE00OU5ncTEKOWl1RVk1NloyOWZlT2ZCOVBaKy9zZ0Iwb2N1OERnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZzZ0aFhSbythdjVJbnNlc3YKclVTMXowNlE2UWQ5bXZvbGVFMmdlV2dLdDY2aFJBTkNBQVI2blU4dDVQMHJteUU5cysraGQ3M3RLQlBja21oagpwMWxycnVDbWxTSXRvbE1uTDZPRHhTK1ljbjlxMm1qeU1mRjMyRGVXeEQ4QStTbHRjbEFkYS9qTQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:18:54Z"
  name: mesh
  namespace: test-6ktprqjc
  resourceVersion: "347"
  uid: b433f42e-ebf0-4f87-a2fc-09e571017ca4
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVzFnc05ndmRIYTFuUzMzWjFhN3FnamJrbnZ3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTWpFeE9EVTFXaGNOTXpFeE1qSTBNakV4T0RVMQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRXlGClpYaVN1OVJ5MGtYZWI0RElwZUxTdmVNOGJJdU9xQ2ZZcUtqV3BSK2tpb2ZqMXpBZmxQMVY3MmpGM1lvWmRsWVEKazd6VDhoSWVOK3FidjFJN2xUMmpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJURHVUS2VuYzUvVWdDMjNlTzdoa2crdkZHWHB6QUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBMzFBMTVJWmNGV2d1RGIzUnlrcy9Va0RGckNZN1ZmR0hDOUhTVjAyM00rWUNJRWZ5UDQxSm5kWkIKNDZtMWlJVW5URit6eDJkTk1YRXJjQ3hXTTdMNUZLZ04KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0dkT0hZY1hySWs1cWNqWUQKUENTRG5CTG1JeUFtd2RkMzkvaWtyckxWQURlaFJBTkNBQVJNaFdWNGtydlVjdEpGM20rQXlLWGkwcjNqUEd5TApqcWduMktpbzFxVWZwSXFINDljd0g1VDlWZTlveGQyS0dYWldFSk84MC9JU0hqZnFtNzlTTzVVOQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:18:55Z"
  name: node-ca
  namespace: test-6ktprqjc
  resourceVersion: "353"
  uid: 55dc8cee-65d1-4203-8bcd-4c711e78a909
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVYUE2MkxBdnYrMlNoMmdaMk4wUGJXU3B2d1Rrd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTWpFeE5ERTBXaGNOTWpjeE1qSTFNakV4T1RFMAogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUDQwCiAgICAgIEJHVDNWVUhtaUlrNjhqVzFVUVJoTjNrWVZ2QmdrOERzVDlaSW42bW9WVURvVk5BbTNsVExtdUZEMnF3bkNYWU8KICAgICAgZ2xkbEc5ejlSRENhQW1zblBCbWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZNTzVNcDZkem45U0FMYmQ0N3VHCiAgICAgIFNENjhVWmVuTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUJ2NTZFUEpOc2FkNFNaRVlDb2VON255QnlRVnJJZ0JxSTNmR24vdzNOU3FnSWhBUGV1RmRabgogICAgICB1ZkViNnMxdTdPODZGNEdabUx6b3BEZGRYVEhaZW1ETUs5cHgKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlMRmVrSnpIWGdqd3VVWU1OQTVPZGtEdll0aXlqMC9heWNSZ05vamtqekNWb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRS9qUUVaUGRWUWVhSWlUcnlOYlZSQkdFM2VSaFc4R0NUd094UDFraWZxYWhWUU9oVTBDYmUKICAgICAgVk11YTRVUGFyQ2NKZGc2Q1YyVWIzUDFFTUpvQ2F5YzhHUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWkRDQ0FRcWdBd0lCQWdJVVcxZ3NOZ3ZkSGExblMzM1oxYTdxZ2pia252d3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpJMU1qRXhPRFUxV2hjTk16RXhNakkwTWpFeE9EVTEKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkV5RgogICAgICBaWGlTdTlSeTBrWGViNERJcGVMU3ZlTThiSXVPcUNmWXFLaldwUitraW9majF6QWZsUDFWNzJqRjNZb1pkbFlRCiAgICAgIGs3elQ4aEllTitxYnYxSTdsVDJqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCVER1VEtlbmM1L1VnQzIzZU83aGtnK3ZGR1hwekFLQmdncWhrak9QUVFEQWdOSQogICAgICBBREJGQWlFQTMxQTE1SVpjRldndURiM1J5a3MvVWtERnJDWTdWZkdIQzlIU1YwMjNNK1lDSUVmeVA0MUpuZFpCCiAgICAgIDQ2bTFpSVVuVEYrengyZE5NWEVyY0N4V003TDVGS2dOCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTk1NjUKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OjdiZTZlNjU1NmExY2E0YTY3NWQ4YzM3ZjZkY2Y4NjA3NmE5YzNhZGYyNzQzMDU0NjNjMTk1MDk3Yzg1Yjk0NTQKICAgICAgICAgIHRva2VuOiBqMHo5dWQuc3cxcmRsbWdjaXJyZmo3egogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: fcd5aee8-0d65-46af-8a0c-5122a36aaf31
  resourceVersion: "562"
  uid: cc2f97fd-2c7f-4f66-bf1b-9366e4aa3aab
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVYUE2MkxBdnYrMlNoMmdaMk4wUGJXU3B2d1Rrd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTWpFeE5ERTBXaGNOTWpjeE1qSTFNakV4T1RFMApXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUDQwCkJHVDNWVUhtaUlrNjhqVzFVUVJoTjNrWVZ2QmdrOERzVDlaSW42bW9WVURvVk5BbTNsVExtdUZEMnF3bkNYWU8KZ2xkbEc5ejlSRENhQW1zblBCbWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZNTzVNcDZkem45U0FMYmQ0N3VHClNENjhVWmVuTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUJ2NTZFUEpOc2FkNFNaRVlDb2VON255QnlRVnJJZ0JxSTNmR24vdzNOU3FnSWhBUGV1RmRabgp1ZkViNnMxdTdPODZGNEdabUx6b3BEZGRYVEhaZW1ETUs5cHgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUxGZWtKekhYZ2p3dVVZTU5BNU9ka0R2WXRpeWowL2F5Y1JnTm9qa2p6Q1ZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFL2pRRVpQZFZRZWFJaVRyeU5iVlJCR0UzZVJoVzhHQ1R3T3hQMWtpZnFhaFZRT2hVMENiZQpWTXVhNFVQYXJDY0pkZzZDVjJVYjNQMUVNSm9DYXljOEdRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVzFnc05ndmRIYTFuUzMzWjFhN3FnamJrbnZ3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTWpFeE9EVTFXaGNOTXpFeE1qSTBNakV4T0RVMQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRXlGClpYaVN1OVJ5MGtYZWI0RElwZUxTdmVNOGJJdU9xQ2ZZcUtqV3BSK2tpb2ZqMXpBZmxQMVY3MmpGM1lvWmRsWVEKazd6VDhoSWVOK3FidjFJN2xUMmpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJURHVUS2VuYzUvVWdDMjNlTzdoa2crdkZHWHB6QUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBMzFBMTVJWmNGV2d1RGIzUnlrcy9Va0RGckNZN1ZmR0hDOUhTVjAyM00rWUNJRWZ5UDQxSm5kWkIKNDZtMWlJVW5URit6eDJkTk1YRXJjQ3hXTTdMNUZLZ04KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:14Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: bed7f10b-f67f-4698-adfb-aca46ace2d0e
  resourceVersion: "517"
  uid: 811c65a2-f5f9-47e1-bb46-6506bafd5506
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNPZ0F3SUJBZ0lVVFZjYVFBTWEzTm5KREpTQU0rejZtVHpGNG5rd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl5TlRJeE1UTTFOMW9ZRHpJeApNall4TWpBeE1qRXhPRFUzV2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDFZL1lNY0dkUjZad1BGRW5hZjc5ejM4TUNUWjYwMnhpMlFaUDEKYWkrSGlxTFhWWDVTU3RGQ3JCUVVzdE85UXp3d3greFFLdzJqMis2Q1ZMYlhDVURqbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVYzFmWmVkSGk4dWxtCkpRT1FDcWt6d3NaZGdUc3dDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdNT0ZwQ0xVcWtNMjlJZGozbE51MDdYN2UKZmFtR3dtOU1FUFpTYm9IckxtY0NJRWhQN3FtanI1RjZKbmYxTnpVOEk0RWJqVG5QaERuanY1R0FoeitCNEVXcwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlSbUF2NkZUanlmRlF2OFhpYVhqOVorcFU4SjBvSXZqZXp2czJjdU1MUktvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFOVdQMkRIQm5VZW1jRHhSSjJuKy9jOS9EQWsyZXROc1l0a0dUOVdvdmg0cWkxMVYrVWtyUgpRcXdVRkxMVHZVTThNTWZzVUNzTm85dnVnbFMyMXdsQTR3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:18:57Z"
  labels:
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-authority
  namespace: test-6ktprqjc
  resourceVersion: "371"
  uid: 34716cdb-08d8-46a1-942e-d5dc6c4ea15d
type: kubernetes.io/tls
---
apiVersion: v1
data:
  ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNPZ0F3SUJBZ0lVVFZjYVFBTWEzTm5KREpTQU0rejZtVHpGNG5rd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl5TlRJeE1UTTFOMW9ZRHpJeApNall4TWpBeE1qRXhPRFUzV2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDFZL1lNY0dkUjZad1BGRW5hZjc5ejM4TUNUWjYwMnhpMlFaUDEKYWkrSGlxTFhWWDVTU3RGQ3JCUVVzdE85UXp3d3greFFLdzJqMis2Q1ZMYlhDVURqbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVYzFmWmVkSGk4dWxtCkpRT1FDcWt6d3NaZGdUc3dDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdNT0ZwQ0xVcWtNMjlJZGozbE51MDdYN2UKZmFtR3dtOU1FUFpTYm9IckxtY0NJRWhQN3FtanI1RjZKbmYxTnpVOEk0RWJqVG5QaERuanY1R0FoeitCNEVXcwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  peer.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUN5ekNDQW5HZ0F3SUJBZ0lVUTdLYWxXb2drWWtySnBFN3kwQnFGRjVQdVpBd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl5TlRJeE1UTTFOMW9YRFRJMwpNVEl5TlRJeE1UZzFOMW93SERFYU1CZ0dBMVVFQXhNUmRISmxiR3hwY3kxbGRHTmtMWEJsWlhJd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUmcxUG5uQTFCM3lhL2hjbzRDNDBzMVY2MzhFbGdHb0d0WmxYVXEKUzU1NHNFZDRaUUlwUXN3REJ5SktURjNkVVFFb3ZYZTNPd2RpaEZ1ZnV1S1hxWWpsbzRJQmtUQ0NBWTB3RGdZRApWUjBQQVFIL0JBUURBZ2VBTUIwR0ExVWRKUVFXTUJRR0NDc0dBUVVGQndNQkJnZ3JCZ0VGQlFjREFqQU1CZ05WCkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGSE5YMlhuUjR2THBaaVVEa0FxcE04TEdYWUU3TUlJQkt3WUQKVlIwUkJJSUJJakNDQVI2Q05uTjBiM0psTFdWMFkyUXRiV1Z0WW1WeUxUQXVjM1J2Y21VdFpYUmpaQzF3WldWeQpjeTUwWlhOMExUWnJkSEJ5Y1dwakxuTjJZNEkyYzNSdmNtVXRaWFJqWkMxdFpXMWlaWEl0TVM1emRHOXlaUzFsCmRHTmtMWEJsWlhKekxuUmxjM1F0Tm10MGNISnhhbU11YzNaamdqWnpkRzl5WlMxbGRHTmtMVzFsYldKbGNpMHkKTG5OMGIzSmxMV1YwWTJRdGNHVmxjbk11ZEdWemRDMDJhM1J3Y25GcVl5NXpkbU9DTm5OMGIzSmxMV1YwWTJRdApiV1Z0WW1WeUxUTXVjM1J2Y21VdFpYUmpaQzF3WldWeWN5NTBaWE4wTFRacmRIQnljV3BqTG5OMlk0STJjM1J2CmNtVXRaWFJqWkMxdFpXMWlaWEl0TkM1emRHOXlaUzFsZEdOa0xYQmxaWEp6TG5SbGMzUXRObXQwY0hKeGFtTXUKYzNaamh3Ui9BQUFCTUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUF3TWx0Tlk1R0lsQlM4M0tMYjRqTkdMbkRiQwphU3dxT0tlZmd5QlV3UWVEQWlFQTRkS2JlVHhMUmZoeXNybUJkQ3BZNHJCdDQwM3ZUcVlXeTNueXpGWnJjdXc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  peer.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUlWa1Z0aHJoSU16ek4ycXc5eUFFSUxsQ1h3YWR5cEFLaTVWUy9rNTVRbjFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFWU5UNTV3TlFkOG12NFhLT0F1TkxOVmV0L0JKWUJxQnJXWlYxS2t1ZWVMQkhlR1VDS1VMTQpBd2NpU2t4ZDNWRUJLTDEzdHpzSFlvUmJuN3JpbDZtSTVRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  server.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUREakNDQXJXZ0F3SUJBZ0lVUnhRMVdPdGxNREFEQTNWVjQvdW1Yb1NLNGZjd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl5TlRJeE1UTTFOMW9YRFRJMwpNVEl5TlRJeE1UZzFOMW93RnpFVk1CTUdBMVVFQXhNTWRISmxiR3hwY3kxbGRHTmtNRmt3RXdZSEtvWkl6ajBDCkFRWUlLb1pJemowREFRY0RRZ0FFYlU5aVJpemorbUlkWXRhZ2pyL3NIUm5YV3VEaEV0UE90dmVHZldtdm5WYUwKM3ZSK3ZQbWZPZlgxT0JwQndLWjBpaFZkS0d5cnlVcVZsZWZIREpFNUFxT0NBZG93Z2dIV01BNEdBMVVkRHdFQgovd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyQmdFRkJRY0RBUVlJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvCkJBSXdBREFmQmdOVkhTTUVHREFXZ0JSelY5bDUwZUx5NldZbEE1QUtxVFBDeGwyQk96Q0NBWFFHQTFVZEVRU0MKQVdzd2dnRm5nZ2xzYjJOaGJHaHZjM1NDSkhOMGIzSmxMV1YwWTJRdFkyeHBaVzUwY3k1MFpYTjBMVFpyZEhCeQpjV3BqTG5OMlk0STJjM1J2Y21VdFpYUmpaQzF0WlcxaVpYSXRNQzV6ZEc5eVpTMWxkR05rTFhCbFpYSnpMblJsCmMzUXRObXQwY0hKeGFtTXVjM1pqZ2paemRHOXlaUzFsZEdOa0xXMWxiV0psY2kweExuTjBiM0psTFdWMFkyUXQKY0dWbGNuTXVkR1Z6ZEMwMmEzUndjbkZxWXk1emRtT0NObk4wYjNKbExXVjBZMlF0YldWdFltVnlMVEl1YzNSdgpjbVV0WlhSalpDMXdaV1Z5Y3k1MFpYTjBMVFpyZEhCeWNXcGpMbk4yWTRJMmMzUnZjbVV0WlhSalpDMXRaVzFpClpYSXRNeTV6ZEc5eVpTMWxkR05rTFhCbFpYSnpMblJsYzNRdE5tdDBjSEp4YW1NdWMzWmpnalp6ZEc5eVpTMWwKZEdOa0xXMWxiV0psY2kwMExuTjBiM0psTFdWMFkyUXRjR1ZsY25NdWRHVnpkQzAyYTNSd2NuRnFZeTV6ZG1PSApCSDhBQUFHSEJNQUFBZ0dIRUFBQUFBQUFBQUFBQUFBQUFBQUFBQUV3Q2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnCk1lZ0szNXlsUncxYWUyWXJvaEFHVFBGUTBPWWtLWXJnWXIyalY2VGU0c1lDSUF4RnBnQTZWVnFwbzZueTk2di8KK281VUt3UE05TXFjY05peCs5bURGRVhlCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  server.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU5lT01TaHdhK1c4WVhWdFdqZ0F6Rmd2d2ZPemFkdXcrajJoMG91RkM3SXdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYlU5aVJpemorbUlkWXRhZ2pyL3NIUm5YV3VEaEV0UE90dmVHZldtdm5WYUwzdlIrdlBtZgpPZlgxT0JwQndLWjBpaFZkS0d5cnlVcVZsZWZIREpFNUFnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:18:57Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-member
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 045a508b-3ea5-4476-beef-c9a68a327ef9
  resourceVersion: "379"
  uid: d777b67a-bcfe-4777-a587-dc1496342526
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJsekNDQVQyZ0F3SUJBZ0lVSFArZzRZTVgxQUlOUStUQ2FwbTcwdmFWZUNZd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTWpFeE5ESTNXaGNOTWpjeE1qSTFNakV4T1RJMwogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRkkrCiAgICAgIGY3L0drd3F3cDM5Z01RREVnQkJZRy9QcDVQMkoyOHViZVBOTXUza1p4Q0l4ZXVnRlJjcEcvOEM5aENUTm4yRHgKICAgICAgMGVDREV0dDlwbmNtVVl4WmYvU2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZNTzVNcDZkem45U0FMYmQ0N3VHCiAgICAgIFNENjhVWmVuTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSUFEQkZBaUE1bzR3b0MzeHk3UTZmUzNZOVZqenAvYnVzT0VmK0hHNmVCY0o1QllnZlJBSWhBUEVQbDF6aQogICAgICBjUkl1OVdJdUg4SzJEcTBxZk8xOTIwN1YrN21YK0hJOE93dDEKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvYWdlbnQua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlDYkZZcmt6M1VhaEFQQ0s3NTE1RjB0ZFNETDBFN3pvK1EzckNycHE5TmlCb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRVVqNS92OGFUQ3JDbmYyQXhBTVNBRUZnYjgrbmsvWW5ieTV0NDgweTdlUm5FSWpGNjZBVkYKICAgICAgeWtiL3dMMkVKTTJmWVBIUjRJTVMyMzJtZHlaUmpGbC85QT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL25vZGUtY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDQnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWkRDQ0FRcWdBd0lCQWdJVVcxZ3NOZ3ZkSGExblMzM1oxYTdxZ2pia252d3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEVERU9NQXdHQTFVRUF4TUZibTlrWlhNd0hoY05NalF4TWpJMU1qRXhPRFUxV2hjTk16RXhNakkwTWpFeE9EVTEKICAgICAgV2pBUU1RNHdEQVlEVlFRREV3VnViMlJsY3pCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkV5RgogICAgICBaWGlTdTlSeTBrWGViNERJcGVMU3ZlTThiSXVPcUNmWXFLaldwUitraW9majF6QWZsUDFWNzJqRjNZb1pkbFlRCiAgICAgIGs3elQ4aEllTitxYnYxSTdsVDJqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQUQKICAgICAgQVFIL01CMEdBMVVkRGdRV0JCVER1VEtlbmM1L1VnQzIzZU83aGtnK3ZGR1hwekFLQmdncWhrak9QUVFEQWdOSQogICAgICBBREJGQWlFQTMxQTE1SVpjRldndURiM1J5a3MvVWtERnJDWTdWZkdIQzlIU1YwMjNNK1lDSUVmeVA0MUpuZFpCCiAgICAgIDQ2bTFpSVVuVEYrengyZE5NWEVyY0N4V003TDVGS2dOCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTk1NjUKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OjdiZTZlNjU1NmExY2E0YTY3NWQ4YzM3ZjZkY2Y4NjA3NmE5YzNhZGYyNzQzMDU0NjNjMTk1MDk3Yzg1Yjk0NTQKICAgICAgICAgIHRva2VuOiB2ZjdwaHouMDFtdnBuaGx3M2J2czJwdwogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czoKICAgICAgICAtIGVmZmVjdDogTm9TY2hlZHVsZQogICAgICAgICAga2V5OiBub2RlLmNsdXN0ZXIueC1rOHMuaW8vdW5pbml0aWFsaXplZAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:28Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-qz9cv-b8xmz-67364635
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-qz9cv-b8xmz-67364635
    uid: a14d1acd-9c61-4519-8419-3f13ab0e7f4e
  resourceVersion: "574"
  uid: 0072a726-8818-45b3-9ba0-621bf1374f14
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsekNDQVQyZ0F3SUJBZ0lVSFArZzRZTVgxQUlOUStUQ2FwbTcwdmFWZUNZd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNakkxTWpFeE5ESTNXaGNOTWpjeE1qSTFNakV4T1RJMwpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRkkrCmY3L0drd3F3cDM5Z01RREVnQkJZRy9QcDVQMkoyOHViZVBOTXUza1p4Q0l4ZXVnRlJjcEcvOEM5aENUTm4yRHgKMGVDREV0dDlwbmNtVVl4WmYvU2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZNTzVNcDZkem45U0FMYmQ0N3VHClNENjhVWmVuTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSUFEQkZBaUE1bzR3b0MzeHk3UTZmUzNZOVZqenAvYnVzT0VmK0hHNmVCY0o1QllnZlJBSWhBUEVQbDF6aQpjUkl1OVdJdUg4SzJEcTBxZk8xOTIwN1YrN21YK0hJOE93dDEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNiRllya3ozVWFoQVBDSzc1MTVGMHRkU0RMMEU3em8rUTNyQ3JwcTlOaUJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFVWo1L3Y4YVRDckNuZjJBeEFNU0FFRmdiOCtuay9ZbmJ5NXQ0ODB5N2VSbkVJakY2NkFWRgp5a2Ivd0wyRUpNMmZZUEhSNElNUzIzMm1keVpSakZsLzlBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVzFnc05ndmRIYTFuUzMzWjFhN3FnamJrbnZ3d0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNakkxTWpFeE9EVTFXaGNOTXpFeE1qSTBNakV4T0RVMQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRXlGClpYaVN1OVJ5MGtYZWI0RElwZUxTdmVNOGJJdU9xQ2ZZcUtqV3BSK2tpb2ZqMXpBZmxQMVY3MmpGM1lvWmRsWVEKazd6VDhoSWVOK3FidjFJN2xUMmpRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJURHVUS2VuYzUvVWdDMjNlTzdoa2crdkZHWHB6QUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBMzFBMTVJWmNGV2d1RGIzUnlrcy9Va0RGckNZN1ZmR0hDOUhTVjAyM00rWUNJRWZ5UDQxSm5kWkIKNDZtMWlJVW5URit6eDJkTk1YRXJjQ3hXTTdMNUZLZ04KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:19:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-qz9cv-b8xmz-67364635-certificates
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-qz9cv-b8xmz
    uid: 409ff9ab-d8b4-46b7-a25f-558a9b53144c
  resourceVersion: "554"
  uid: 760ffbe9-ce56-45e4-b1cf-26f4f5931284
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer:
      certSANs:
      - 10.112.0.0
      extraArgs:
      - name: advertise-address
        value: 10.112.0.0
      - name: endpoint-reconciler-type
        value: none
      - name: service-account-jwks-uri
        value: https://10.112.0.0:7443/openid/v1/jwks
      - name: tls-sni-cert-key
        value: /etc/public.crt,/etc/public.key:api.example.test
      extraVolumes:
      - hostPath: /etc/public.crt
        mountPath: /etc/public.crt
        name: trellis-named-0-crt
        pathType: File
        readOnly: true
      - hostPath: /etc/public.key
        mountPath: /etc/public.key
        name: trellis-named-0-key
        pathType: File
        readOnly: true
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:19565
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /etc/kubernetes/pki/etcd/ca.crt
        certFile: /etc/kubernetes/pki/apiserver-etcd-client.crt
        endpoints:
        - https://192.0.2.1:17488
        keyFile: /etc/kubernetes/pki/apiserver-etcd-client.key
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  advertiseAddress: 10.112.0.0:7443
  etcdClusterID: e73b07082fad66d2
  etcdEndpoints: https://192.0.2.1:17488
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:d7720b9ed6d2e3ef71b41b70d01989b4bda91e546c59ec822a2148492b2d1892
  keyFingerprint.proxy: sha256:cea413a054edcaac38ba72253ab4ec391439db446d9ffefa5d76dc8dd5ec57c4
  keyFingerprint.sa: sha256:2f919762d5b77ebbe09d649528233bfefa0e106a7ed8f9acdadfc4948f5847cd
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:18:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "502"
  uid: 837f3365-0c56-4d94-b791-4b625ca1dcb1
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T21:18:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "415"
  uid: 268e84b5-c641-47ab-bfed-f2ab51300e4e
spec:
  clusterIP: 10.0.220.192
  clusterIPs:
  - 10.0.220.192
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
  creationTimestamp: "2026-12-25T21:18:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 1316871b-b26d-44a9-bfb2-a6efb6da76ca
  resourceVersion: "418"
  uid: 76a27c8d-77f4-439b-9e2c-90b07ba06921
spec:
  clusterIP: 10.0.53.182
  clusterIPs:
  - 10.0.53.182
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
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T21:18:57Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-clients
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 045a508b-3ea5-4476-beef-c9a68a327ef9
  resourceVersion: "370"
  uid: 3d745b5e-6cd5-4ead-92c9-5b72fdd87682
spec:
  clusterIP: 10.0.168.75
  clusterIPs:
  - 10.0.168.75
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - appProtocol: https
    name: https-client
    nodePort: 17488
    port: 2379
    protocol: TCP
    targetPort: 2379
  selector:
    trellis.cluster.x-k8s.io/etcd: store
  sessionAffinity: None
  type: NodePort
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T21:18:57Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-peers
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 045a508b-3ea5-4476-beef-c9a68a327ef9
  resourceVersion: "367"
  uid: 049acdf5-cf2f-4cf5-981c-4da0dc0ed01e
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - appProtocol: https
    name: https-client
    port: 2379
    protocol: TCP
    targetPort: 2379
  - appProtocol: tls
    name: tls-peer
    port: 2380
    protocol: TCP
    targetPort: 2380
  - appProtocol: http
    name: http-metrics
    port: 2381
    protocol: TCP
    targetPort: 2381
  publishNotReadyAddresses: true
  selector:
    trellis.cluster.x-k8s.io/etcd: store
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: TrellisEtcd
metadata:
  creationTimestamp: "2026-12-25T21:18:54Z"
  finalizers:
  - trellis.cluster.x-k8s.io/etcd
  generation: 1
  name: store
  namespace: test-6ktprqjc
  resourceVersion: "438"
  uid: 045a508b-3ea5-4476-beef-c9a68a327ef9
spec:
  expose:
    host: 192.0.2.1
    port: 17488
    strategy: NodePort
  mesh:
    extraIPAddresses:
    - 127.0.0.1
  replicas: 1
  version: v3.6.14
status:
  certificatesNotAfter: "2027-12-25T21:18:57Z"
  clusterID: e73b07082fad66d2
  conditions:
  - lastTransitionTime: "2026-12-25T21:19:00Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:18:57Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-25T21:19:00Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-25T21:18:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:18:57Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: demo
  endpoints:
  - https://192.0.2.1:17488
  members:
  - address: 100.44.201.1
    healthy: true
    id: a0d94f07403d5bd0
    name: store-etcd-member-0
    role: Leader
  observedGeneration: 1
  readyReplicas: 1
  version: v3.6.14
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: "2026-12-25T21:18:57Z"
  generation: 1
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-member
  namespace: test-6ktprqjc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 045a508b-3ea5-4476-beef-c9a68a327ef9
  resourceVersion: "380"
  uid: 37b2f4d2-9208-40b1-85bb-97ecf20b4a4d
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: Parallel
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      trellis.cluster.x-k8s.io/etcd: store
  serviceName: store-etcd-peers
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: etcd
      labels:
        trellis.cluster.x-k8s.io/control-plane: ""
        trellis.cluster.x-k8s.io/etcd: store
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                trellis.cluster.x-k8s.io/etcd: store
            topologyKey: kubernetes.io/hostname
      automountServiceAccountToken: false
      containers:
      - command:
        - /opt/trellis/launcher
        - --name=$(POD_NAME)
        - --peer-url=https://$(POD_NAME).store-etcd-peers.test-6ktprqjc.svc:2380
        - --data-dir=/var/lib/etcd/data
        - --cert-dir=/etc/etcd/pki
        - --listen=0.0.0.0:2379
        - --
        - --advertise-client-urls=https://$(POD_NAME).store-etcd-peers.test-6ktprqjc.svc:2379
        - --listen-client-urls=https://0.0.0.0:2379
        - --listen-peer-urls=https://0.0.0.0:2380
        - --listen-metrics-urls=http://0.0.0.0:2381
        - --client-cert-auth
        - --trusted-ca-file=/etc/etcd/pki/ca.crt
        - --cert-file=/etc/etcd/pki/server.crt
        - --key-file=/etc/etcd/pki/server.key
        - --peer-client-cert-auth
        - --peer-trusted-ca-file=/etc/etcd/pki/ca.crt
        - --peer-cert-file=/etc/etcd/pki/peer.crt
        - --peer-key-file=/etc/etcd/pki/peer.key
        - --peer-cert-allowed-cn=trellis-etcd-peer
        - --snapshot-count=10000
        - --quota-backend-bytes=2147483648
        - --feature-gates=InitialCorruptCheck=true
        - --watch-progress-notify-interval=5s
        env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: ETCDCTL_CACERT
          value: /etc/etcd/pki/ca.crt
        - name: ETCDCTL_CERT
          value: /etc/etcd/pki/server.crt
        - name: ETCDCTL_KEY
          value: /etc/etcd/pki/server.key
        image: gcr.io/etcd-development/etcd:v3.6.14
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 60
          httpGet:
            path: /livez
            port: http-metrics
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 5
        name: etcd
        ports:
        - containerPort: 2379
          name: https-client
          protocol: TCP
        - containerPort: 2380
          name: tls-peer
          protocol: TCP
        - containerPort: 2381
          name: http-metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 2
          httpGet:
            path: /readyz
            port: http-metrics
            scheme: HTTP
          periodSeconds: 2
          successThreshold: 1
          timeoutSeconds: 5
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        startupProbe:
          failureThreshold: 86400
          httpGet:
            path: /livez
            port: http-metrics
            scheme: HTTP
          periodSeconds: 1
          successThreshold: 1
          timeoutSeconds: 5
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /opt/trellis
          name: launcher
        - mountPath: /var/lib/etcd
          name: data
        - mountPath: /etc/etcd/pki
          name: pki
          readOnly: true
      dnsPolicy: ClusterFirst
      enableServiceLinks: false
      initContainers:
      - command:
        - /launcher
        - --install=/opt/trellis/launcher
        image: example.test/tunnel:1
        imagePullPolicy: IfNotPresent
        name: launcher
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /opt/trellis
          name: launcher
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            trellis.cluster.x-k8s.io/etcd: store
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
      volumes:
      - emptyDir: {}
        name: launcher
      - name: pki
        secret:
          defaultMode: 288
          secretName: store-etcd-member
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        trellis.cluster.x-k8s.io/created-for: 045a508b-3ea5-4476-beef-c9a68a327ef9
      labels:
        trellis.cluster.x-k8s.io/control-plane: ""
        trellis.cluster.x-k8s.io/etcd: store
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 8Gi
      volumeMode: Filesystem
    status:
      phase: Pending
status:
  availableReplicas: 0
  observedGeneration: 1
  replicas: 0
  updateRevision: 5e863172d3856237
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    trellis.cluster.x-k8s.io/created-for: 045a508b-3ea5-4476-beef-c9a68a327ef9
  creationTimestamp: "2026-12-25T21:18:57Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: data-store-etcd-member-0
  namespace: test-6ktprqjc
  resourceVersion: "382"
  uid: f9e59c64-fbf7-4e61-8476-dd8e72fe88af
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 8Gi
  volumeMode: Filesystem
status:
  capacity:
    storage: 8Gi
  phase: Bound