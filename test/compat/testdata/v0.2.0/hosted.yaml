apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:57:12Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-ewuruhdz
  resourceVersion: "1538"
  uid: 351541f6-32d5-4514-9767-5086fd7ee808
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 15502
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
  - lastTransitionTime: "2026-12-31T08:58:08Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:00Z"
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
  - lastTransitionTime: "2026-12-31T08:58:03Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-31T08:58:08Z"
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
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-31T08:58:07Z"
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
  - lastTransitionTime: "2026-12-31T08:57:13Z"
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
      - lastTransitionTime: "2026-12-31T08:58:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:03Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-31T08:58:03Z"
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
  creationTimestamp: "2026-12-31T08:57:53Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-gz64w
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "1420"
  uid: 06d0fbc3-a023-438e-8cd0-4095bf8e0440
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-gz64w
    dataSecretName: demo-gz64w
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-gz64w
  providerID: stand-in:///demo-gz64w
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
  certificatesExpiryDate: "2031-12-30T08:57:58Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:03Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:03Z"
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
  - lastTransitionTime: "2026-12-31T08:58:03Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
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
      - lastTransitionTime: "2026-12-31T08:58:01Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:58:01Z"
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
    name: demo-gz64w
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-31T08:58:00Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-z9xkb
    machine-template-hash: 1853385158-z9xkb
  name: workers-z9xkb-gr2h2
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: workers-z9xkb
    uid: f4787ef9-9f55-4c5c-828e-5216c2daec9e
  resourceVersion: "1534"
  uid: e2c6ffdc-5f3d-4605-977c-18167bcc1e08
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: TrellisConfig
      name: workers-z9xkb-gr2h2
    dataSecretName: workers-z9xkb-gr2h2-6832b0dd
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: workers-z9xkb-gr2h2
  providerID: stand-in:///workers-z9xkb-gr2h2
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.2
    type: InternalIP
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
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:58:07Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:58:07Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:58:00Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:58:07Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:58:07Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:58:07Z"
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
    name: workers-z9xkb-gr2h2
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
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 351541f6-32d5-4514-9767-5086fd7ee808
  resourceVersion: "1500"
  uid: 4e449b25-86f2-484b-8679-c0e8c3dd4ae8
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
      - lastTransitionTime: "2026-12-31T08:57:15Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:05Z"
        reason: Ready
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:57:14Z"
        reason: WaitingForInfrastructure
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:58:00Z"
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
  creationTimestamp: "2026-12-31T08:57:12Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 351541f6-32d5-4514-9767-5086fd7ee808
  resourceVersion: "1422"
  uid: fb9099d5-9202-4766-917f-39aa441ae667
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
  - bytes: 8768
    machine: demo-gz64w
  certificates:
  - fingerprint: sha256:1cd6a4ab369f9b32182e776c1b854b43ee65c03f505546c5858ab65bd22d7bb6
    name: ca
    notAfter: "2036-12-28T08:57:52Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:93684cdfe3bd4dbd3dd5b7952e65df6e9eefde85738c792e51c460bad7ff0baf
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:ba0e8cd2c86bbd07a2deefaa5ed31600784afd77fd600f4b95c080b269f64ead
    name: proxy
    notAfter: "2036-12-28T08:57:52Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:482f83fd42b290b75c14175dc4680a4253b7bda980a5f47778c331db5e8ae66b
    name: etcd
    notAfter: "2126-12-07T08:57:13Z"
    secretName: store-etcd-authority
    source: Supplied
  - fingerprint: sha256:89c476d707e1e6b15d0dc57d95cd59a7f3877ff0ba3219951d6661031bb8402a
    name: apiserver-etcd-client
    notAfter: "2027-12-31T08:57:15Z"
    secretName: demo-apiserver-etcd-client
    source: Issued
  - fingerprint: sha256:6896a23d56dd87c53f48823a1b537b0c9dd2e202f73f91c4988432e1d34d2f67
    name: mesh
    notAfter: "2031-12-30T08:57:11Z"
    secretName: mesh
    source: Supplied
  - fingerprint: sha256:1a24bdb4700779dffbf71b5292c918f5e850e7c49476ae56673a15953112cc22
    name: public
    notAfter: "2027-12-31T08:57:53Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:01Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: '* store-etcd-member-0 is healthy'
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T08:58:01Z"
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
  - lastTransitionTime: "2026-12-31T08:58:03Z"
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
    message: Not every node has a current agent that has reached an API server. If
      that lasts, read the Pods of DaemonSet kube-system/trellis-agent in the workload
      cluster, and check that the nodes can pull example.test/tunnel:1.
    observedGeneration: 1
    reason: AgentNotReady
    status: "False"
    type: AgentAvailable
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
  - lastTransitionTime: "2026-12-31T08:57:53Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because the endpoint or etcd is provided from this management cluster and would not move. Once the target can serve the same hosts and ports, annotate this object with trellis.cluster.x-k8s.io/allow-move.
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret mesh store-etcd-authority clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: EndpointStaysBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-31T08:58:01Z"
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
    port: 15502
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T08:57:58Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T08:57:53Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T08:57:53Z"
    secretName: demo-kubeconfig-internal
    source: Issued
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
  creationTimestamp: "2026-12-31T08:57:53Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-gz64w
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-gz64w
    uid: 06d0fbc3-a023-438e-8cd0-4095bf8e0440
  resourceVersion: "1230"
  uid: 5620058b-0114-4dbd-ad9f-4247aa5517da
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-gz64w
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
  creationTimestamp: "2026-12-31T08:58:00Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-z9xkb
    machine-template-hash: 1853385158-z9xkb
  name: workers-z9xkb-gr2h2
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-z9xkb-gr2h2
    uid: e2c6ffdc-5f3d-4605-977c-18167bcc1e08
  resourceVersion: "1496"
  uid: 09822684-26aa-4ced-b68c-642392358f99
spec:
  backend:
    docker: {}
  providerID: stand-in:///workers-z9xkb-gr2h2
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
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachinePool
    name: pool
    uid: 4e449b25-86f2-484b-8679-c0e8c3dd4ae8
  resourceVersion: "1464"
  uid: a196a53f-10fe-4707-adb0-46cbede502dd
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
  - fingerprint: sha256:086826e9f317881af2cced0e0686d5f41d9f0e19b844061b30698057e2e37313
    name: agent
    notAfter: "2027-12-31T08:58:03Z"
    source: Issued
  - fingerprint: sha256:f30b1977ac23665e51a162f0dc5bc0d79b6f3020897a8fb9f5ef3c64058d5c44
    name: node-ca
    notAfter: "2031-12-30T08:57:12Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:14Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:14Z"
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
  creationTimestamp: "2026-12-31T08:58:00Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/deployment-name: workers
    cluster.x-k8s.io/set-name: workers-z9xkb
    machine-template-hash: 1853385158-z9xkb
  name: workers-z9xkb-gr2h2
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: workers-z9xkb-gr2h2
    uid: e2c6ffdc-5f3d-4605-977c-18167bcc1e08
  resourceVersion: "1489"
  uid: d5148ca8-b90d-4ecc-8671-57944fb30557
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
  - fingerprint: sha256:b76a179e6c7849e5c8f1d7d51e643f90f7e0d8c14b2f11d405a4b1276097a4af
    name: agent
    notAfter: "2027-12-31T08:58:04Z"
    source: Issued
  - fingerprint: sha256:f30b1977ac23665e51a162f0dc5bc0d79b6f3020897a8fb9f5ef3c64058d5c44
    name: node-ca
    notAfter: "2031-12-30T08:57:12Z"
    secretName: node-ca
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret node-ca clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 1
    reason: Replaceable
    status: "True"
    type: Replaceable
  - lastTransitionTime: "2026-12-31T08:58:02Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  dataBytes: 2836
  dataSecretName: workers-z9xkb-gr2h2-6832b0dd
  initialization:
    dataSecretCreated: true
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:57:58Z"
    trellis.cluster.x-k8s.io/made-from: db27cf2b1ef03140ebbdd118f48550b7cabd1ba5e2a7ceedd2777b4aafd783af
  creationTimestamp: "2026-12-31T08:57:53Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-gz64w
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-gz64w
    uid: 06d0fbc3-a023-438e-8cd0-4095bf8e0440
  resourceVersion: "1350"
  uid: ab67fc3b-2221-4273-b674-740f44d941bd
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
    controlPlaneEndpoint: 127.0.0.1:15502
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /etc/kubernetes/pki/etcd/ca.crt
        certFile: /etc/kubernetes/pki/apiserver-etcd-client.crt
        endpoints:
        - https://192.0.2.1:15843
        keyFile: /etc/kubernetes/pki/apiserver-etcd-client.key
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: mesh.crt
        name: demo-gz64w-certificates
    owner: root:root
    path: /etc/mesh.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.crt
        name: demo-gz64w-certificates
    owner: root:root
    path: /etc/public.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: public.key
        name: demo-gz64w-certificates
    owner: root:root
    path: /etc/public.key
    permissions: "0600"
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
  dataSecretName: demo-gz64w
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
  creationTimestamp: "2026-12-31T08:58:03Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: a196a53f-10fe-4707-adb0-46cbede502dd
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachinePool
    name: pool
    uid: 4e449b25-86f2-484b-8679-c0e8c3dd4ae8
  resourceVersion: "1467"
  uid: fa7f78f6-ff32-4dac-b20f-da68f3da8226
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
        apiServerEndpoint: 127.0.0.1:15502
        caCertHashes:
        - sha256:15db367b390b47aa55946aa3298b1bcb7aa0db431325a75c4738d7b061606dd7
        token: hsng8p.cfh3ac5nufcti36q
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:58:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:58:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:58:03Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: pool-27cac550
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:04Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:04Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:58:04Z"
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
  creationTimestamp: "2026-12-31T08:58:04Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-z9xkb-gr2h2-6832b0dd
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-z9xkb-gr2h2
    uid: d5148ca8-b90d-4ecc-8671-57944fb30557
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    name: workers-z9xkb-gr2h2
    uid: e2c6ffdc-5f3d-4605-977c-18167bcc1e08
  resourceVersion: "1491"
  uid: fd194223-1551-426e-9519-414df41c459d
spec:
  files:
  - contentFrom:
      secret:
        key: agent.crt
        name: workers-z9xkb-gr2h2-6832b0dd-certificates
    owner: root:root
    path: /etc/agent.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: agent.key
        name: workers-z9xkb-gr2h2-6832b0dd-certificates
    owner: root:root
    path: /etc/agent.key
    permissions: "0600"
  - contentFrom:
      secret:
        key: node-ca.crt
        name: workers-z9xkb-gr2h2-6832b0dd-certificates
    owner: root:root
    path: /etc/node-ca.crt
    permissions: "0644"
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:15502
        caCertHashes:
        - sha256:15db367b390b47aa55946aa3298b1bcb7aa0db431325a75c4738d7b061606dd7
        token: s6o48w.rx78eatpd323vhpd
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:58:05Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:58:04Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: workers-z9xkb-gr2h2-6832b0dd
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:05Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:05Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:58:05Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJsakNDQVQyZ0F3SUJBZ0lVQk5tMlI3ZFcrZVVEclA4S2ZPMlB1OW5JeVpzd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl6TVRBNE5USXhOVm9YRFRJMwpNVEl6TVRBNE5UY3hOVm93SlRFak1DRUdBMVVFQXhNYWEzVmlaUzFoY0dselpYSjJaWEl0WlhSalpDMWpiR2xsCmJuUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUW55b1JPRGJYODFzaGg1KzFwb01EbkQxUTgKb1hEYVJ1aE4zNFRlU01KQXpDZ05ZeUswSTN3ZjNGeWxFNm5ueEVQNTIxVy9LRnRsRkV4NGxrbzhkcGx4bzFZdwpWREFPQmdOVkhROEJBZjhFQkFNQ0I0QXdFd1lEVlIwbEJBd3dDZ1lJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvCkJBSXdBREFmQmdOVkhTTUVHREFXZ0JSQnpib0RiUU9CTnJPSDZnTld2OVd3eVM4Q1lqQUtCZ2dxaGtqT1BRUUQKQWdOSEFEQkVBaUIxcTNXWFdZU2hzVitQcCswc3oyRTdhakRBOXZqd2VueUZOZ0lCUmlyaTdnSWdSaGtSVlgzRgpTTUhZTndyWnRONVhIYjNxRVo3eElQNEdTNEJsNzVaYjZPST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUQ0Y0RUSVFkTXp5eHlVdUQvL2k3UDdDZ2J0Q0JQS0FmTjFEclYvYWpqRTZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSjhxRVRnMjEvTmJJWWVmdGFhREE1dzlVUEtGdzJrYm9UZCtFM2tqQ1FNd29EV01pdENOOApIOXhjcFJPcDU4UkQrZHRWdnloYlpSUk1lSlpLUEhhWmNRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver-etcd-client
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "564"
  uid: c76d44db-a552-4fbe-ae75-78cc82dd5ac9
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjRENDQVJlZ0F3SUJBZ0lVY0ZPSzRsdE81Z0I2WlpJcnZtY3pHTjFBMm1Jd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRKYUZ3MHpOakV5TWpndwpPRFUzTlRKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTNmIwTWNwSmljbExrWDNPYjVBUiswbFdiWk9RT1FGY3QwR3JSa3o0N1BsL2RMcWRray9oQ3cKQkVCZTFZRXgvMFNmQW1vd3pUbTdPdkpKNkZ3RTMyNkpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVWWVl2aDdTVTg2ZW1mRzVuZUViWHZHV2crdnN3CkNnWUlLb1pJemowRUF3SURSd0F3UkFJZ0Z3OHNiYTVlREo1MWY3aUFpa21ETzZiQUx5emVNbmxVRGhrWjZTNXMKY29JQ0lDWVQ3ckRnbDZDa1JVcWoyb3pJWkxLN0RkRWlhQS90TkdBNElGbHFBeERDCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUg4OUFCUWhYdmFpY2VZYW9ZMUszVlU0ZnpxYVZtdjlYRlJiSndVaGp6MU9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdW05REhLU1luSlM1Rjl6bStRRWZ0SlZtMlRrRGtCWExkQnEwWk0rT3o1ZjNTNm5aSlA0UQpzQVJBWHRXQk1mOUVud0pxTU0wNXV6cnlTZWhjQk45dWlRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "953"
  uid: d111bced-c4ce-4070-83ef-521263568dfb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmVENDQVNPZ0F3SUJBZ0lVQWtnYndCMFVza0Z6L1RvYWZBZE5QRFV6TFhnd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl6TVRBNE5USXhNMW9ZRHpJeApNall4TWpBM01EZzFOekV6V2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUnQ4c3Vqc1VXclZZMDJ3ZXBTejE0RVdjelFyMGlNQjI3WCtaMkMKTnVSTGVUdXZ3K2tUc296NjZQd3ZTZ1JUaUNxSU42S1lCaXVRUjdHRUpMVDlyT0hGbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVUWMyNkEyMERnVGF6Cmgrb0RWci9Wc01rdkFtSXdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdGckgva0pTdHJyc2tEcVh3a3VUaWF6QUUKRHBUckdNUnJHL2hyWG9ZNlBKNENJUURLSnExdjIyeTc2M1hRSDlDMWVFYTBQZ3BqMWNJc1dOV3IrQXAwOGR6cAo4UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "563"
  uid: 35e6a4e1-dccf-44b4-86d5-8635f78aedf0
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVY0ZPSzRsdE81Z0I2WlpJcnZtY3pHTjFBMm1Jd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRKYUZ3MHpOakV5TWpndwogICAgICBPRFUzTlRKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTNmIwTWNwSmljbExrWDNPYjVBUiswbFdiWk9RT1FGY3QwR3JSa3o0N1BsL2RMcWRray9oQ3cKICAgICAgQkVCZTFZRXgvMFNmQW1vd3pUbTdPdkpKNkZ3RTMyNkpvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVWWVl2aDdTVTg2ZW1mRzVuZUViWHZHV2crdnN3CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ0Z3OHNiYTVlREo1MWY3aUFpa21ETzZiQUx5emVNbmxVRGhrWjZTNXMKICAgICAgY29JQ0lDWVQ3ckRnbDZDa1JVcWoyb3pJWkxLN0RkRWlhQS90TkdBNElGbHFBeERDCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSDg5QUJRaFh2YWljZVlhb1kxSzNWVTRmenFhVm12OVhGUmJKd1VoanoxT29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUV1bTlESEtTWW5KUzVGOXptK1FFZnRKVm0yVGtEa0JYTGRCcTBaTStPejVmM1M2blpKUDRRCiAgICAgIHNBUkFYdFdCTWY5RW53SnFNTTA1dXpyeVNlaGNCTjl1aVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmZUQ0NBU09nQXdJQkFnSVVBa2did0IwVXNrRnovVG9hZkFkTlBEVXpMWGd3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBHakVZTUJZR0ExVUVBeE1QZEhKbGJHeHBjeTFsZEdOa0xXTmhNQ0FYRFRJMk1USXpNVEE0TlRJeE0xb1lEekl4CiAgICAgIE1qWXhNakEzTURnMU56RXpXakFhTVJnd0ZnWURWUVFERXc5MGNtVnNiR2x6TFdWMFkyUXRZMkV3V1RBVEJnY3EKICAgICAgaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSdDhzdWpzVVdyVlkwMndlcFN6MTRFV2N6UXIwaU1CMjdYK1oyQwogICAgICBOdVJMZVR1dncra1Rzb3o2NlB3dlNnUlRpQ3FJTjZLWUJpdVFSN0dFSkxUOXJPSEZvMFV3UXpBT0JnTlZIUThCCiAgICAgIEFmOEVCQU1DQW9Rd0VnWURWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVRYzI2QTIwRGdUYXoKICAgICAgaCtvRFZyL1ZzTWt2QW1Jd0NnWUlLb1pJemowRUF3SURTQUF3UlFJZ0ZySC9rSlN0cnJza0RxWHdrdVRpYXpBRQogICAgICBEcFRyR01SckcvaHJYb1k2UEo0Q0lRREtKcTF2MjJ5NzYzWFFIOUMxZUVhMFBncGoxY0lzV05XcitBcDA4ZHpwCiAgICAgIDhRPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY1RDQ0FSZWdBd0lCQWdJVU1zOVloQ3RZZXJkb0ZxcVBCOGtqaXhXSVhaQXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU5USmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM05USmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU084Nk9nSGV0ODYvZW1TZ2pqY2tlSXRxdkx4bUFtdXU4aEEyNCtZOXk4ZHIxOC9MdW03RWxZCiAgICAgIHNzUDZsY0hPdDd1MHJYS2N6QXlXNE5XVUg5dzh2ODVsbzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVcU1Oa2hQRUFoejlQeVFQS2tSb3MwYUV2MHY4dwogICAgICBDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBTFFCQ3F1SzA4aTBNYUdRSllsclU5dW9UelpQNHlMQ0ZJTlVyWkJiCiAgICAgIHRZa2JBaUJScURMRmZEaTd4aDZhYlBlQk1nZ0Eyczd0c3pkSHZUc0JYc2FnRGZ2NmZnPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlEbmkyYTJOd1JXUzk4Q0VXdFRrN3gwU3p4QkY1TGk1ajMrWndXd2o2bitNb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWp2T2pvQjNyZk92M3Brb0k0M0pIaUxhcnk4WmdKcnJ2SVFOdVBtUGN2SGE5ZlB5N3B1eEoKICAgICAgV0xMRCtwWEJ6cmU3dEsxeW5Nd01sdURWbEIvY1BML09aUT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUU0RnhFaVI5SCs2Q2RUOUViRUdwOEFteVR3RE9HCiAgICAgIEhuYUtkSGJNU2pxUDBVMXlKaU1mMlhZNVJjL2ZvNHVQalNPTTkyMFV1cXAvRlhjMlZ6RUpPWktzV2c9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRWZmYlhPZmNSelB0cmdtOWhBZ1k5Ky9QdTN6Nk1CWnFuQzhWK2xDMXQ0U29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUU0RnhFaVI5SCs2Q2RUOUViRUdwOEFteVR3RE9HSG5hS2RIYk1TanFQMFUxeUppTWYyWFk1CiAgICAgIFJjL2ZvNHVQalNPTTkyMFV1cXAvRlhjMlZ6RUpPWktzV2c9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9hcGlzZXJ2ZXItZXRjZC1jbGllbnQuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCbGpDQ0FUMmdBd0lCQWdJVUJObTJSN2RXK2VVRHJQOEtmTzJQdTluSXlac3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEdqRVlNQllHQTFVRUF4TVBkSEpsYkd4cGN5MWxkR05rTFdOaE1CNFhEVEkyTVRJek1UQTROVEl4TlZvWERUSTMKICAgICAgTVRJek1UQTROVGN4TlZvd0pURWpNQ0VHQTFVRUF4TWFhM1ZpWlMxaGNHbHpaWEoyWlhJdFpYUmpaQzFqYkdsbAogICAgICBiblF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFueW9ST0RiWDgxc2hoNSsxcG9NRG5EMVE4CiAgICAgIG9YRGFSdWhOMzRUZVNNSkF6Q2dOWXlLMEkzd2YzRnlsRTZubnhFUDUyMVcvS0Z0bEZFeDRsa284ZHBseG8xWXcKICAgICAgVkRBT0JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRFZSMGxCQXd3Q2dZSUt3WUJCUVVIQXdJd0RBWURWUjBUQVFILwogICAgICBCQUl3QURBZkJnTlZIU01FR0RBV2dCUkJ6Ym9EYlFPQk5yT0g2Z05XdjlXd3lTOENZakFLQmdncWhrak9QUVFECiAgICAgIEFnTkhBREJFQWlCMXEzV1hXWVNoc1YrUHArMHN6MkU3YWpEQTl2andlbnlGTmdJQlJpcmk3Z0lnUmhrUlZYM0YKICAgICAgU01IWU53clp0TjVYSGIzcUVaN3hJUDRHUzRCbDc1WmI2T0k9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2FwaXNlcnZlci1ldGNkLWNsaWVudC5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUQ0Y0RUSVFkTXp5eHlVdUQvL2k3UDdDZ2J0Q0JQS0FmTjFEclYvYWpqRTZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFSjhxRVRnMjEvTmJJWWVmdGFhREE1dzlVUEtGdzJrYm9UZCtFM2tqQ1FNd29EV01pdENOOAogICAgICBIOXhjcFJPcDU4UkQrZHRWdnloYlpSUk1lSlpLUEhhWmNRPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9tZXNoLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQllUQ0NBUWlnQXdJQkFnSVVYREJ2SnNxNncxYTI5MnpaTzN3UlZaaFNRekF3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FYldWemFEQWVGdzB5TkRFeU16RXdPRFUzTVRGYUZ3MHpNVEV5TXpBd09EVTNNVEZhCiAgICAgIE1BOHhEVEFMQmdOVkJBTVRCRzFsYzJnd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUUFB4TjcKICAgICAgTkNPZHNlR2k0Z1FaVjQyeHQwcDMxWGYvWTJlRm5VUTl6SS85WXZyMVFyUE5OT3dYbldZVkRDRUI0ajFnZWV6ZwogICAgICBodisxNjU5SWcxdVJYOEp3bzBJd1FEQU9CZ05WSFE4QkFmOEVCQU1DQVFZd0R3WURWUjBUQVFIL0JBVXdBd0VCCiAgICAgIC96QWRCZ05WSFE0RUZnUVViUlJSR3NNSkNaQ3VPOWdkblBhWElXNGlrdzh3Q2dZSUtvWkl6ajBFQXdJRFJ3QXcKICAgICAgUkFJZ2JnUUJCc0JCYXBpajAzTVFPdEdyVkU1Z2grcWVjTVhDeTkvQVc2R1RpNkVDSUcrVVBDak1ocGdrTGlNaAogICAgICBUa05MVW5jOXF0TG9Na1RBNGMwS2ZLcjcvc29tCiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL3B1YmxpYy5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtekNDQVVHZ0F3SUJBZ0lVUzJRYkNiSnFTNzFvbmV3R0pXUC9HSkt0V3cwd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlROYUZ3MHlOekV5TXpFdwogICAgICBPRFUzTlROYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICiAgICAgIEEwSUFCTzZUeGlKVDA2Z3BwZE9yb2VpWEdkNGJnbG1JeDdLVlEzbmdQcTdRZUtXWEc1OU9GS2NzZzRpUE12bnkKICAgICAgL3VtT01BcHJ4dTZ6RGlVRGQzeFdXQ0hOMCsramN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQogICAgICBEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkZXR0w0ZTBsUE9uCiAgICAgIHBueHVaM2hHMTd4bG9QcjdNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKICAgICAgemowRUF3SURTQUF3UlFJZ1B4dlhpUkg4YnIvajhicTU5ZE1NVFRxTmhyMlFjZkd2ZjNKVWZaaTNKeW9DSVFDZAogICAgICBqajY5SVdlZFRvSzU2OXp3YUtzYU1wNEJEQ1lzaThzNDQ3aVlIYWRDeXc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9wdWJsaWMua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQRkxhcW8rSkl3cFlOeEdKVm42UmZYVGVnRS94T2lna0JjMHFpUVBzL3BGb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTdwUEdJbFBUcUNtbDA2dWg2SmNaM2h1Q1dZakhzcFZEZWVBK3J0QjRwWmNibjA0VXB5eUQKICAgICAgaUk4eStmTCs2WTR3Q212RzdyTU9KUU4zZkZaWUljM1Q3dz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLQogICAgICBhcGlTZXJ2ZXI6CiAgICAgICAgY2VydFNBTnM6CiAgICAgICAgLSAxMC4xMTIuMC4wCiAgICAgICAgZXh0cmFBcmdzOgogICAgICAgIC0gbmFtZTogYWR2ZXJ0aXNlLWFkZHJlc3MKICAgICAgICAgIHZhbHVlOiAxMC4xMTIuMC4wCiAgICAgICAgLSBuYW1lOiBlbmRwb2ludC1yZWNvbmNpbGVyLXR5cGUKICAgICAgICAgIHZhbHVlOiBub25lCiAgICAgICAgLSBuYW1lOiBzZXJ2aWNlLWFjY291bnQtandrcy11cmkKICAgICAgICAgIHZhbHVlOiBodHRwczovLzEwLjExMi4wLjA6NzQ0My9vcGVuaWQvdjEvandrcwogICAgICAgIC0gbmFtZTogdGxzLXNuaS1jZXJ0LWtleQogICAgICAgICAgdmFsdWU6IC9ldGMvcHVibGljLmNydCwvZXRjL3B1YmxpYy5rZXk6YXBpLmV4YW1wbGUudGVzdAogICAgICAgIGV4dHJhVm9sdW1lczoKICAgICAgICAtIGhvc3RQYXRoOiAvZXRjL3B1YmxpYy5jcnQKICAgICAgICAgIG1vdW50UGF0aDogL2V0Yy9wdWJsaWMuY3J0CiAgICAgICAgICBuYW1lOiB0cmVsbGlzLW5hbWVkLTAtY3J0CiAgICAgICAgICBwYXRoVHlwZTogRmlsZQogICAgICAgICAgcmVhZE9ubHk6IHRydWUKICAgICAgICAtIGhvc3RQYXRoOiAvZXRjL3B1YmxpYy5rZXkKICAgICAgICAgIG1vdW50UGF0aDogL2V0Yy9wdWJsaWMua2V5CiAgICAgICAgICBuYW1lOiB0cmVsbGlzLW5hbWVkLTAta2V5CiAgICAgICAgICBwYXRoVHlwZTogRmlsZQogICAgICAgICAgcmVhZE9ubHk6IHRydWUKICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBjbHVzdGVyTmFtZTogZGVtbwogICAgICBjb250cm9sUGxhbmVFbmRwb2ludDogMTI3LjAuMC4xOjE1NTAyCiAgICAgIGNvbnRyb2xsZXJNYW5hZ2VyOiB7fQogICAgICBkbnM6IHt9CiAgICAgIGVuY3J5cHRpb25BbGdvcml0aG06IEVDRFNBLVAyNTYKICAgICAgZXRjZDoKICAgICAgICBleHRlcm5hbDoKICAgICAgICAgIGNhRmlsZTogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmNydAogICAgICAgICAgY2VydEZpbGU6IC9ldGMva3ViZXJuZXRlcy9wa2kvYXBpc2VydmVyLWV0Y2QtY2xpZW50LmNydAogICAgICAgICAgZW5kcG9pbnRzOgogICAgICAgICAgLSBodHRwczovLzE5Mi4wLjIuMToxNTg0MwogICAgICAgICAga2V5RmlsZTogL2V0Yy9rdWJlcm5ldGVzL3BraS9hcGlzZXJ2ZXItZXRjZC1jbGllbnQua2V5CiAgICAgIGZlYXR1cmVHYXRlczoKICAgICAgICBDb250cm9sUGxhbmVLdWJlbGV0TG9jYWxNb2RlOiB0cnVlCiAgICAgIGtpbmQ6IENsdXN0ZXJDb25maWd1cmF0aW9uCiAgICAgIGt1YmVybmV0ZXNWZXJzaW9uOiB2MS4zNC4zCiAgICAgIG5ldHdvcmtpbmc6IHt9CiAgICAgIHByb3h5OiB7fQogICAgICBzY2hlZHVsZXI6IHt9CiAgICAgIAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBraW5kOiBJbml0Q29uZmlndXJhdGlvbgogICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0gJ2t1YmVhZG0gaW5pdCAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlJwo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:57Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-gz64w
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-gz64w
    uid: ab67fc3b-2221-4273-b674-740f44d941bd
  resourceVersion: "1185"
  uid: fef27904-a611-4faa-b7c7-2d27e0d4cf66
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  mesh.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWERCdkpzcTZ3MWEyOTJ6Wk8zd1JWWmhTUXpBd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01URmFGdzB6TVRFeU16QXdPRFUzTVRGYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVFBQeE43Ck5DT2RzZUdpNGdRWlY0Mnh0MHAzMVhmL1kyZUZuVVE5ekkvOVl2cjFRclBOTk93WG5XWVZEQ0VCNGoxZ2VlemcKaHYrMTY1OUlnMXVSWDhKd28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVYlJSUkdzTUpDWkN1TzlnZG5QYVhJVzRpa3c4d0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdiZ1FCQnNCQmFwaWowM01RT3RHclZFNWdoK3FlY01YQ3k5L0FXNkdUaTZFQ0lHK1VQQ2pNaHBna0xpTWgKVGtOTFVuYzlxdExvTWtUQTRjMEtmS3I3L3NvbQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtekNDQVVHZ0F3SUJBZ0lVUzJRYkNiSnFTNzFvbmV3R0pXUC9HSkt0V3cwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlROYUZ3MHlOekV5TXpFdwpPRFUzTlROYU1CRXhEekFOQmdOVkJBTVRCbkIxWW14cFl6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCTzZUeGlKVDA2Z3BwZE9yb2VpWEdkNGJnbG1JeDdLVlEzbmdQcTdRZUtXWEc1OU9GS2NzZzRpUE12bnkKL3VtT01BcHJ4dTZ6RGlVRGQzeFdXQ0hOMCsramN6QnhNQTRHQTFVZER3RUIvd1FFQXdJSGdEQVRCZ05WSFNVRQpEREFLQmdnckJnRUZCUWNEQVRBTUJnTlZIUk1CQWY4RUFqQUFNQjhHQTFVZEl3UVlNQmFBRkZXR0w0ZTBsUE9uCnBueHVaM2hHMTd4bG9QcjdNQnNHQTFVZEVRUVVNQktDRUdGd2FTNWxlR0Z0Y0d4bExuUmxjM1F3Q2dZSUtvWkkKemowRUF3SURTQUF3UlFJZ1B4dlhpUkg4YnIvajhicTU5ZE1NVFRxTmhyMlFjZkd2ZjNKVWZaaTNKeW9DSVFDZApqajY5SVdlZFRvSzU2OXp3YUtzYU1wNEJEQ1lzaThzNDQ3aVlIYWRDeXc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  public.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVBGTGFxbytKSXdwWU54R0pWbjZSZlhUZWdFL3hPaWdrQmMwcWlRUHMvcEZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFN3BQR0lsUFRxQ21sMDZ1aDZKY1ozaHVDV1lqSHNwVkRlZUErcnRCNHBaY2JuMDRVcHl5RAppSTh5K2ZMKzZZNHdDbXZHN3JNT0pRTjNmRlpZSWMzVDd3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-gz64w-certificates
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-gz64w
    uid: ab67fc3b-2221-4273-b674-740f44d941bd
  resourceVersion: "1003"
  uid: 48d681b2-2bc2-4c1e-9fb5-8add39181445
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWWTBaUFN6UnNkRTgxWjBJMldscEpjblp0WTNwSFRqRkJNbTFKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRsUktZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUbFJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRObUl3VFdOd1NtbGpiRXhyV0ROUFlqVkJVaXN3YkZkaVdrOVJUMUZHWTNRd1IzSlNhM28wTjFCc0wyUk1jV1JyYXk5b1EzY0tRa1ZDWlRGWlJYZ3ZNRk5tUVcxdmQzcFViVGRQZGtwS05rWjNSVE15Tmtwdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZXV1ZsMmFEZFRWVGcyWlcxbVJ6VnVaVVZpV0haSFYyY3Jkbk4zQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMFozT0hOaVlUVmxSRW8xTVdZM2FVRnBhMjFFVHpaaVFVeDVlbVZOYm14VlJHaHJXalpUTlhNS1kyOUpRMGxEV1ZRM2NrUm5iRFpEYTFKVmNXb3liM3BKV2t4TE4wUmtSV2xoUVM5MFRrZEJORWxHYkhGQmVFUkRDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6MTU1MDIKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdlZFTkRRVlZsWjBGM1NVSkJaMGxWV1hoUldrNUxTVloyTWxwMVNVMXNWSEJTYVU5V05sVlBZMGR6ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRsUk9ZVVozTUhsT2VrVjVUWHBGZHdwUFJGVXpUbFJPWVUxRVVYaEdla0ZXUW1kT1ZrSkJiMVJFYms0MVl6TlNiR0pVY0hSWldFNHdXbGhLZWsxU2EzZEdkMWxFVmxGUlJFVjRRbkprVjBwc0NtTnROV3hrUjFaNlRGZEdhMkpYYkhWTlJtdDNSWGRaU0V0dldrbDZhakJEUVZGWlNVdHZXa2w2YWpCRVFWRmpSRkZuUVVWWmJucFVhV3hETmpsU1N6UUtkVW8wU1M5UVZsYzFlREZUUldVMk1VTldkMHN5TVhWaldtODVNazFDZEdSMFRtRnZhMVZsV1ZvMVNFcENkMDVSZGsxNlIySklOV2t4TDNSd1pVTTVVUXA0V0RaME4yOXRRVmMyVGxkTlJsRjNSR2RaUkZaU01GQkJVVWd2UWtGUlJFRm5aVUZOUWsxSFFURlZaRXBSVVUxTlFXOUhRME56UjBGUlZVWkNkMDFEQ2sxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM1NIZFpSRlpTTUdwQ1FtZDNSbTlCVlZaWldYWm9OMU5WT0RabGJXWkhOVzVsUldKWWRrZFhaeXQyYzNjS1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZOQlFYZFNVVWxuUVRsaWVIaE9NR3hGVjIxWldVWmpialZqU0VRMmQybzJhVWRoT1hNeWVqWjRRMGhXYTIxb1dRbzBWVUZEU1ZGRVJqbFVlSGQ1VFRGcFlsTTJNV1ExVkVkT1lVSkRabWRoV0VzMWN5dDNaMk5xTjBVeFZtWmxNR2xNUVQwOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1V0Qk1UaHNZVWhTVjNVNVZtRkhRbnBJT1dKSlRubDZkWEpPUWxwWU5IZzFNSFZOUmtWVWNHNVNWM3B2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZXVzU2Vkdsc1F6WTVVa3MwZFVvMFNTOVFWbGMxZURGVFJXVTJNVU5XZDBzeU1YVmpXbTg1TWsxQ2RHUjBUbUZ2YTFWbFdRcGFOVWhLUW5kT1VYWk5la2RpU0RWcE1TOTBjR1ZET1ZGNFdEWjBOMjl0UVZkM1BUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "993"
  uid: f2a9b04d-967a-490d-a289-b6597740a142
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWWTBaUFN6UnNkRTgxWjBJMldscEpjblp0WTNwSFRqRkJNbTFKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRsUktZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUbFJLWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRObUl3VFdOd1NtbGpiRXhyV0ROUFlqVkJVaXN3YkZkaVdrOVJUMUZHWTNRd1IzSlNhM28wTjFCc0wyUk1jV1JyYXk5b1EzY0tRa1ZDWlRGWlJYZ3ZNRk5tUVcxdmQzcFViVGRQZGtwS05rWjNSVE15Tmtwdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZXV1ZsMmFEZFRWVGcyWlcxbVJ6VnVaVVZpV0haSFYyY3Jkbk4zQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMFozT0hOaVlUVmxSRW8xTVdZM2FVRnBhMjFFVHpaaVFVeDVlbVZOYm14VlJHaHJXalpUTlhNS1kyOUpRMGxEV1ZRM2NrUm5iRFpEYTFKVmNXb3liM3BKV2t4TE4wUmtSV2xoUVM5MFRrZEJORWxHYkhGQmVFUkRDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly9kZW1vLWFwaXNlcnZlci50ZXN0LWV3dXJ1aGR6LnN2Yzo2NDQzCiAgICB0bHMtc2VydmVyLW5hbWU6IGt1YmVybmV0ZXMKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdmVrTkRRVlZ0WjBGM1NVSkJaMGxWUm5OVmNIRmhkbVZYZVd4VVVHZHJSRGxLVUdJMFVWWnhVMGR2ZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRsUk9ZVVozTUhsT2VrVjVUWHBGZHdwUFJGVXpUbFJPWVUxRVdYaEhWRUZZUW1kT1ZrSkJiMVJGU0ZKNVdsZDRjMkZZVFRaaFZ6VXdXbGhLZFZsWGQzaEhWRUZZUW1kT1ZrSkJUVlJGU0ZKNUNscFhlSE5oV0UxMFlWYzFNRnBZU25WWlYzZDNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUFVGRk5Ra0ozVGtOQlFWRm5jalEyTW5OaFdXWUtMMk5RUkc0M1ZIa3pSMWhOZFhkV1RrWnVhREIwWVhJclVraFVRV0Y1VlRWMWJVeEJXVlEwVTNKTldIZHViSFF3YWpCV2NUQk1aMmhLTVM4M1prTndkQXBvU3pka2FrMWhVbVJXTWxadk1WbDNWa1JCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5DTkVGM1JYZFpSRlpTTUd4Q1FYZDNRMmRaU1V0M1dVSkNVVlZJQ2tGM1NYZEVRVmxFVmxJd1ZFRlJTQzlDUVVsM1FVUkJaa0puVGxaSVUwMUZSMFJCVjJkQ1VsWm9hU3RJZEVwVWVuQTJXamhpYldRMFVuUmxPRnBoUkRZS0szcEJTMEpuWjNGb2EycFBVRkZSUkVGblRrbEJSRUpHUVdsRlFYTkNMemxJYkRGNUt5dEhURlJ5Y2tsR2EyOWFWbVpSUVZkR1NGSnpVM1JZZG01cWFBcDNjbUpWU2tkblEwbENRMFp1U1dkTlpsTk9iemxYY2k4d1IwTnlWakJKZVVoaVNGSkJlVUZKV0ZWbWVtaElZUzkwY1ZrMENpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VWUmQxUjBlbmh0ZG1kTk1UbHZTMlF2SzFOT1ZrTmxaVW8xYm01SFpGWjBhWFJVTjBGRmFGaDRNbFJ2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZTVXNyVDNSeVIyMUlMek5FZHpVck1EaDBlR3g2VEhOR1ZGSmFOR1JNVjNFdmExSXdkMGR6YkU5aWNHbDNSMFVyUlhGNlJnbzRTalZpWkVrNVJtRjBRelJKVTJSbUt6TjNjV0paVTNVeldYcEhhMWhXWkd4UlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "998"
  uid: f5f29281-8907-4f23-b9a3-298630b52a69
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVTXM5WWhDdFllcmRvRnFxUEI4a2ppeFdJWFpBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRKYUZ3MHpOakV5TWpndwpPRFUzTlRKYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTTzg2T2dIZXQ4Ni9lbVNnampja2VJdHF2THhtQW11dThoQTI0K1k5eThkcjE4L0x1bTdFbFkKc3NQNmxjSE90N3UwclhLY3pBeVc0TldVSDl3OHY4NWxvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVxTU5raFBFQWh6OVB5UVBLa1JvczBhRXYwdjh3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJaEFMUUJDcXVLMDhpME1hR1FKWWxyVTl1b1R6WlA0eUxDRklOVXJaQmIKdFlrYkFpQlJxRExGZkRpN3hoNmFiUGVCTWdnQTJzN3RzemRIdlRzQlhzYWdEZnY2Zmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURuaTJhMk53UldTOThDRVd0VGs3eDBTenhCRjVMaTVqMytad1d3ajZuK01vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFanZPam9CM3JmT3YzcGtvSTQzSkhpTGFyeThaZ0pycnZJUU51UG1QY3ZIYTlmUHk3cHV4SgpXTExEK3BYQnpyZTd0SzF5bk13TWx1RFZsQi9jUEwvT1pRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "955"
  uid: 6c99e9a7-7bba-4762-8c38-0aa5e978f3c4
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFNEZ4RWlSOUgrNkNkVDlFYkVHcDhBbXlUd0RPRwpIbmFLZEhiTVNqcVAwVTF5SmlNZjJYWTVSYy9mbzR1UGpTT005MjBVdXFwL0ZYYzJWekVKT1pLc1dnPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUVmZmJYT2ZjUnpQdHJnbTloQWdZOSsvUHUzejZNQlpxbkM4VitsQzF0NFNvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFNEZ4RWlSOUgrNkNkVDlFYkVHcDhBbXlUd0RPR0huYUtkSGJNU2pxUDBVMXlKaU1mMlhZNQpSYy9mbzR1UGpTT005MjBVdXFwL0ZYYzJWekVKT1pLc1dnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "954"
  uid: 3e9c1d8d-a9f2-4aa4-8ab8-bb3d645f7c67
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZVENDQVFpZ0F3SUJBZ0lVWERCdkpzcTZ3MWEyOTJ6Wk8zd1JWWmhTUXpBd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRWJXVnphREFlRncweU5ERXlNekV3T0RVM01URmFGdzB6TVRFeU16QXdPRFUzTVRGYQpNQTh4RFRBTEJnTlZCQU1UQkcxbGMyZ3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVFBQeE43Ck5DT2RzZUdpNGdRWlY0Mnh0MHAzMVhmL1kyZUZuVVE5ekkvOVl2cjFRclBOTk93WG5XWVZEQ0VCNGoxZ2VlemcKaHYrMTY1OUlnMXVSWDhKd28wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVYlJSUkdzTUpDWkN1TzlnZG5QYVhJVzRpa3c4d0NnWUlLb1pJemowRUF3SURSd0F3ClJBSWdiZ1FCQnNCQmFwaWowM01RT3RHclZFNWdoK3FlY01YQ3k5L0FXNkdUaTZFQ0lHK1VQQ2pNaHBna0xpTWgKVGtOTFVuYzlxdExvTWtUQTRjMEtmS3I3L3NvbQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3pvSGI2b29pbmx5Um9jM1MKM3VmRG5GNnVvOW5xL2hTUWkvMzVsRTQzb3JpaFJBTkNBQVRQUHhON05DT2RzZUdpNGdRWlY0Mnh0MHAzMVhmLwpZMmVGblVROXpJLzlZdnIxUXJQTk5Pd1huV1lWRENFQjRqMWdlZXpnaHYrMTY1OUlnMXVSWDhKdwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:11Z"
  name: mesh
  namespace: test-ewuruhdz
  resourceVersion: "371"
  uid: 305c3fe0-d15c-45d7-9268-09d8a054b3c1
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWG9zbVVWOUtHbGR6NjhWYVcyK1ZnaDhWSXVBd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSmpjCmtHSkEwZU9JWWN2bFBIdlVZOVhuaGVWSkkyQ09wdEtUaHdhaEhTVlowLzM3K0dFN3dMQ1FGZHM2Ry96aFlLT3cKUks1OEdPMitZejVIMHBDNUpCT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRMk5KeEhWOUwyL3dpbzVDNDFqekx4aURDU2pUQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUJyMWRpSjBPRlBic2g5WjdlNFVET24rS0VLeUlOR3VnTDl3d2I5aU9GS2tRSWdmMnFHVFFVQTY4RGQKbmF0V2tDNUZ0MjdydllNakxuaS9uZjBVME1HdFNSTT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2x3TjcwU3ZUQUx4VnBqTlgKWUYwL1E0WURCL2dSN09MbWN6LzBBenF5K3BxaFJBTkNBQVNZM0pCaVFOSGppR0hMNVR4NzFHUFY1NFhsU1NOZwpqcWJTazRjR29SMGxXZFA5Ky9oaE84Q3drQlhiT2h2ODRXQ2pzRVN1ZkJqdHZtTStSOUtRdVNRVAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:12Z"
  name: node-ca
  namespace: test-ewuruhdz
  resourceVersion: "394"
  uid: 9a5ce815-c47c-4163-8f15-b3e13924bbba
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtRENDQVQyZ0F3SUJBZ0lVY2xvbTRaa1laeTFZaFByeFJqWjZuQVZzSC8wd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU16QXpXaGNOTWpjeE1qTXhNRGcxT0RBegogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSFNGCiAgICAgIFNpTDErS1l4b2VqMGdXeHg0WHErUHVXVkNqQ0ZHMWhLaXZ2UmQrWi9PMDNLUG1aOFR4R1lCZzdFTWovdDVhd1MKICAgICAgUVp2MmV1UGk5US9qd0xiOEgydWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZEWTBuRWRYMHZiL0NLamtMaldQCiAgICAgIE12R0lNSktOTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSkFEQkdBaUVBNHA3RkJwbk85bk53Y3NzMDVPZGQ4dGxrcDNIZDhPaGlWRllubGV6ZU1Kb0NJUUQwSmdTTgogICAgICBqVVA3bWs5bkdHcCsvYUdjTkxhSUxtZlBFRGp6NU92OFRMZTk2UT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2FnZW50LmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRlRpUGdqRHJrNi9aaDVsSWE0VFBUWTI1QWNpTlk4WWdqcWRnRDdRS3g4NG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVkSVZLSXZYNHBqR2g2UFNCYkhIaGVyNCs1WlVLTUlVYldFcUsrOUYzNW44N1RjbytabnhQCiAgICAgIEVaZ0dEc1F5UCszbHJCSkJtL1o2NCtMMUQrUEF0dndmYXc9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9ub2RlLWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQll6Q0NBUXFnQXdJQkFnSVVYb3NtVVY5S0dsZHo2OFZhVzIrVmdoOFZJdUF3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBFREVPTUF3R0ExVUVBeE1GYm05a1pYTXdIaGNOTWpReE1qTXhNRGcxTnpFeVdoY05NekV4TWpNd01EZzFOekV5CiAgICAgIFdqQVFNUTR3REFZRFZRUURFd1Z1YjJSbGN6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJKamMKICAgICAga0dKQTBlT0lZY3ZsUEh2VVk5WG5oZVZKSTJDT3B0S1Rod2FoSFNWWjAvMzcrR0U3d0xDUUZkczZHL3poWUtPdwogICAgICBSSzU4R08yK1l6NUgwcEM1SkJPalFqQkFNQTRHQTFVZER3RUIvd1FFQXdJQkJqQVBCZ05WSFJNQkFmOEVCVEFECiAgICAgIEFRSC9NQjBHQTFVZERnUVdCQlEyTkp4SFY5TDIvd2lvNUM0MWp6THhpRENTalRBS0JnZ3Foa2pPUFFRREFnTkgKICAgICAgQURCRUFpQnIxZGlKME9GUGJzaDlaN2U0VURPbitLRUt5SU5HdWdMOXd3YjlpT0ZLa1FJZ2YycUdUUVVBNjhEZAogICAgICBuYXRXa0M1RnQyN3J2WU1qTG5pL25mMFUwTUd0U1JNPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjE1NTAyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjoxNWRiMzY3YjM5MGI0N2FhNTU5NDZhYTMyOThiMWJjYjdhYTBkYjQzMTMyNWE3NWM0NzM4ZDdiMDYxNjA2ZGQ3CiAgICAgICAgICB0b2tlbjogaHNuZzhwLmNmaDNhYzVudWZjdGkzNnEKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6CiAgICAgICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAgICAgIGtleTogbm9kZS5jbHVzdGVyLngtazhzLmlvL3VuaW5pdGlhbGl6ZWQKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:04Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: pool-27cac550
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: pool-27cac550
    uid: fa7f78f6-ff32-4dac-b20f-da68f3da8226
  resourceVersion: "1453"
  uid: 37ca0d02-74ae-4779-96ed-62265b963468
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtRENDQVQyZ0F3SUJBZ0lVY2xvbTRaa1laeTFZaFByeFJqWjZuQVZzSC8wd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU16QXpXaGNOTWpjeE1qTXhNRGcxT0RBegpXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSFNGClNpTDErS1l4b2VqMGdXeHg0WHErUHVXVkNqQ0ZHMWhLaXZ2UmQrWi9PMDNLUG1aOFR4R1lCZzdFTWovdDVhd1MKUVp2MmV1UGk5US9qd0xiOEgydWpkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZEWTBuRWRYMHZiL0NLamtMaldQCk12R0lNSktOTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSkFEQkdBaUVBNHA3RkJwbk85bk53Y3NzMDVPZGQ4dGxrcDNIZDhPaGlWRllubGV6ZU1Kb0NJUUQwSmdTTgpqVVA3bWs5bkdHcCsvYUdjTkxhSUxtZlBFRGp6NU92OFRMZTk2UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUZUaVBnakRyazYvWmg1bElhNFRQVFkyNUFjaU5ZOFlnanFkZ0Q3UUt4ODRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZElWS0l2WDRwakdoNlBTQmJISGhlcjQrNVpVS01JVWJXRXFLKzlGMzVuODdUY28rWm54UApFWmdHRHNReVArM2xyQkpCbS9aNjQrTDFEK1BBdHZ3ZmF3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWG9zbVVWOUtHbGR6NjhWYVcyK1ZnaDhWSXVBd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSmpjCmtHSkEwZU9JWWN2bFBIdlVZOVhuaGVWSkkyQ09wdEtUaHdhaEhTVlowLzM3K0dFN3dMQ1FGZHM2Ry96aFlLT3cKUks1OEdPMitZejVIMHBDNUpCT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRMk5KeEhWOUwyL3dpbzVDNDFqekx4aURDU2pUQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUJyMWRpSjBPRlBic2g5WjdlNFVET24rS0VLeUlOR3VnTDl3d2I5aU9GS2tRSWdmMnFHVFFVQTY4RGQKbmF0V2tDNUZ0MjdydllNakxuaS9uZjBVME1HdFNSTT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:03Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: pool-27cac550-certificates
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: pool
    uid: a196a53f-10fe-4707-adb0-46cbede502dd
  resourceVersion: "1414"
  uid: 2bb5e691-d1a0-4680-b049-d91298ad2f12
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmVENDQVNPZ0F3SUJBZ0lVQWtnYndCMFVza0Z6L1RvYWZBZE5QRFV6TFhnd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl6TVRBNE5USXhNMW9ZRHpJeApNall4TWpBM01EZzFOekV6V2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUnQ4c3Vqc1VXclZZMDJ3ZXBTejE0RVdjelFyMGlNQjI3WCtaMkMKTnVSTGVUdXZ3K2tUc296NjZQd3ZTZ1JUaUNxSU42S1lCaXVRUjdHRUpMVDlyT0hGbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVUWMyNkEyMERnVGF6Cmgrb0RWci9Wc01rdkFtSXdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdGckgva0pTdHJyc2tEcVh3a3VUaWF6QUUKRHBUckdNUnJHL2hyWG9ZNlBKNENJUURLSnExdjIyeTc2M1hRSDlDMWVFYTBQZ3BqMWNJc1dOV3IrQXAwOGR6cAo4UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpOaEpOdHVDWWZRVU82Zkk4ODI1OFRLWm5oK0F1NTI4bzFPckdjeis4TjZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFYmZMTG83RkZxMVdOTnNIcVVzOWVCRm5NMEs5SWpBZHUxL21kZ2pia1MzazdyOFBwRTdLTQordWo4TDBvRVU0Z3FpRGVpbUFZcmtFZXhoQ1MwL2F6aHhRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:13Z"
  labels:
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-authority
  namespace: test-ewuruhdz
  resourceVersion: "438"
  uid: 14567437-646f-4181-8e2e-4a39ceed77c9
type: kubernetes.io/tls
---
apiVersion: v1
data:
  ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmVENDQVNPZ0F3SUJBZ0lVQWtnYndCMFVza0Z6L1RvYWZBZE5QRFV6TFhnd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUNBWERUSTJNVEl6TVRBNE5USXhNMW9ZRHpJeApNall4TWpBM01EZzFOekV6V2pBYU1SZ3dGZ1lEVlFRREV3OTBjbVZzYkdsekxXVjBZMlF0WTJFd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUnQ4c3Vqc1VXclZZMDJ3ZXBTejE0RVdjelFyMGlNQjI3WCtaMkMKTnVSTGVUdXZ3K2tUc296NjZQd3ZTZ1JUaUNxSU42S1lCaXVRUjdHRUpMVDlyT0hGbzBVd1F6QU9CZ05WSFE4QgpBZjhFQkFNQ0FvUXdFZ1lEVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVUWMyNkEyMERnVGF6Cmgrb0RWci9Wc01rdkFtSXdDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWdGckgva0pTdHJyc2tEcVh3a3VUaWF6QUUKRHBUckdNUnJHL2hyWG9ZNlBKNENJUURLSnExdjIyeTc2M1hRSDlDMWVFYTBQZ3BqMWNJc1dOV3IrQXAwOGR6cAo4UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  peer.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUN5akNDQW5HZ0F3SUJBZ0lVTkZSZEE1ajRnalNpRGczSFBxc3dLNEpqb2E0d0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl6TVRBNE5USXhORm9YRFRJMwpNVEl6TVRBNE5UY3hORm93SERFYU1CZ0dBMVVFQXhNUmRISmxiR3hwY3kxbGRHTmtMWEJsWlhJd1dUQVRCZ2NxCmhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVGJDcjA5dXYzaEljYVpZYnJXV1VtN0ZNa2FKSlNXM0VJMHdKR0EKd09CVU93U1lkNWJmVWt4ZUtxVXErM2VSOW5rNThEeENva2dybU53UU1YNTlha0M4bzRJQmtUQ0NBWTB3RGdZRApWUjBQQVFIL0JBUURBZ2VBTUIwR0ExVWRKUVFXTUJRR0NDc0dBUVVGQndNQkJnZ3JCZ0VGQlFjREFqQU1CZ05WCkhSTUJBZjhFQWpBQU1COEdBMVVkSXdRWU1CYUFGRUhOdWdOdEE0RTJzNGZxQTFhLzFiREpMd0ppTUlJQkt3WUQKVlIwUkJJSUJJakNDQVI2Q05uTjBiM0psTFdWMFkyUXRiV1Z0WW1WeUxUQXVjM1J2Y21VdFpYUmpaQzF3WldWeQpjeTUwWlhOMExXVjNkWEoxYUdSNkxuTjJZNEkyYzNSdmNtVXRaWFJqWkMxdFpXMWlaWEl0TVM1emRHOXlaUzFsCmRHTmtMWEJsWlhKekxuUmxjM1F0WlhkMWNuVm9aSG91YzNaamdqWnpkRzl5WlMxbGRHTmtMVzFsYldKbGNpMHkKTG5OMGIzSmxMV1YwWTJRdGNHVmxjbk11ZEdWemRDMWxkM1Z5ZFdoa2VpNXpkbU9DTm5OMGIzSmxMV1YwWTJRdApiV1Z0WW1WeUxUTXVjM1J2Y21VdFpYUmpaQzF3WldWeWN5NTBaWE4wTFdWM2RYSjFhR1I2TG5OMlk0STJjM1J2CmNtVXRaWFJqWkMxdFpXMWlaWEl0TkM1emRHOXlaUzFsZEdOa0xYQmxaWEp6TG5SbGMzUXRaWGQxY25Wb1pIb3UKYzNaamh3Ui9BQUFCTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSUVwSGczeDJ4SkhGenFMdXFQR0lLWlZCMEpIbAo4d2RVQU9ORG1Dcm1Tdno4QWlBR2RCNEJ0d2ROdzlxbWU5dGw0RFBmRitxM09iRnBHK2tlL1liMzFValhnZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  peer.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUw2VWxDUG5FMFVEblQwSWRHUWlncU1aLzN1TXZmZWxqRlJpckJPc3N1V1pvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMndxOVBicjk0U0hHbVdHNjFsbEp1eFRKR2lTVWx0eENOTUNSZ01EZ1ZEc0VtSGVXMzFKTQpYaXFsS3Z0M2tmWjVPZkE4UXFKSUs1amNFREYrZldwQXZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  server.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUREekNDQXJXZ0F3SUJBZ0lVUEZRRHhzSjlSREsvQmdTUDc2L2hDaG5WWkprd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXhNUGRISmxiR3hwY3kxbGRHTmtMV05oTUI0WERUSTJNVEl6TVRBNE5USXhORm9YRFRJMwpNVEl6TVRBNE5UY3hORm93RnpFVk1CTUdBMVVFQXhNTWRISmxiR3hwY3kxbGRHTmtNRmt3RXdZSEtvWkl6ajBDCkFRWUlLb1pJemowREFRY0RRZ0FFSjJkblVDaWllb1lLdWhQVnBYc1hWMEVHSklvd1NFUldKcWZKK011cUlncU0KKzBOTWs3TlBNZmFaVFRmM2ptYm15Vng0ZmdrZzcySXJzaGIzT05MYjFhT0NBZG93Z2dIV01BNEdBMVVkRHdFQgovd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyQmdFRkJRY0RBUVlJS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvCkJBSXdBREFmQmdOVkhTTUVHREFXZ0JSQnpib0RiUU9CTnJPSDZnTld2OVd3eVM4Q1lqQ0NBWFFHQTFVZEVRU0MKQVdzd2dnRm5nZ2xzYjJOaGJHaHZjM1NDSkhOMGIzSmxMV1YwWTJRdFkyeHBaVzUwY3k1MFpYTjBMV1YzZFhKMQphR1I2TG5OMlk0STJjM1J2Y21VdFpYUmpaQzF0WlcxaVpYSXRNQzV6ZEc5eVpTMWxkR05rTFhCbFpYSnpMblJsCmMzUXRaWGQxY25Wb1pIb3VjM1pqZ2paemRHOXlaUzFsZEdOa0xXMWxiV0psY2kweExuTjBiM0psTFdWMFkyUXQKY0dWbGNuTXVkR1Z6ZEMxbGQzVnlkV2hrZWk1emRtT0NObk4wYjNKbExXVjBZMlF0YldWdFltVnlMVEl1YzNSdgpjbVV0WlhSalpDMXdaV1Z5Y3k1MFpYTjBMV1YzZFhKMWFHUjZMbk4yWTRJMmMzUnZjbVV0WlhSalpDMXRaVzFpClpYSXRNeTV6ZEc5eVpTMWxkR05rTFhCbFpYSnpMblJsYzNRdFpYZDFjblZvWkhvdWMzWmpnalp6ZEc5eVpTMWwKZEdOa0xXMWxiV0psY2kwMExuTjBiM0psTFdWMFkyUXRjR1ZsY25NdWRHVnpkQzFsZDNWeWRXaGtlaTV6ZG1PSApCSDhBQUFHSEJNQUFBZ0dIRUFBQUFBQUFBQUFBQUFBQUFBQUFBQUV3Q2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloCkFMZVVSUUw5eUhsOTJOazV3NS9nek5qZHdvU1c3LytRSG55SkVPR2pMbzFSQWlCcUc1WUtpZWRyR3NMaEJScUIKTmtOZC9pM0RYUUQ5UVlQN3VvTHBmU1I0dmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  server.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUNJUGZJcWpXSjlTSVJ6SFFsUjRxanhINUs4K0haS1JqK003cExXd1ZDZ3VvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFSjJkblVDaWllb1lLdWhQVnBYc1hWMEVHSklvd1NFUldKcWZKK011cUlncU0rME5NazdOUApNZmFaVFRmM2ptYm15Vng0ZmdrZzcySXJzaGIzT05MYjFRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:14Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-member
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
  resourceVersion: "502"
  uid: 60c34606-8e52-46c8-a2bd-c04ff1343c82
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9hZ2VudC5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJtRENDQVQyZ0F3SUJBZ0lVZUpXejVXVlJQU1dCZDUzMHNTQzB5dWpZQWljd0NnWUlLb1pJemowRUF3SXcKICAgICAgRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU16QTBXaGNOTWpjeE1qTXhNRGcxT0RBMAogICAgICBXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSERvCiAgICAgIHVUZWV1MC9yc1VaTGhDLytFSENWc1ZTL0IwZXpyNXZIYUoyNGswOUtHbTQxejZoSis0ZkxBT1RjSTlLaG9COFUKICAgICAgQWgrS2E3bUJCenBKamlqdUhoR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgogICAgICBCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZEWTBuRWRYMHZiL0NLamtMaldQCiAgICAgIE12R0lNSktOTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKICAgICAgQWdOSkFEQkdBaUVBeVV2bjVkVy9NMnpmUjQvdUIxRlBlNWlneDlQTWxWdm9RUWhrcXI2MWJlQUNJUURKQUZMTgogICAgICBGa3RTS0Zuc2VobDNaQnA3b20yVk1VaUh4WHdUT3E2UFVMd25lUT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2FnZW50LmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJR2NnTmJidEdKRFlzejM1K0xrQkpWTlFET2J3Q1lkaGRrL1U4ZzBvUzgyem9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVjT2k1TjU2N1QrdXhSa3VFTC80UWNKV3hWTDhIUjdPdm04ZG9uYmlUVDBvYWJqWFBxRW43CiAgICAgIGg4c0E1TndqMHFHZ0h4UUNINHBydVlFSE9rbU9LTzRlRVE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9ub2RlLWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQll6Q0NBUXFnQXdJQkFnSVVYb3NtVVY5S0dsZHo2OFZhVzIrVmdoOFZJdUF3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBFREVPTUF3R0ExVUVBeE1GYm05a1pYTXdIaGNOTWpReE1qTXhNRGcxTnpFeVdoY05NekV4TWpNd01EZzFOekV5CiAgICAgIFdqQVFNUTR3REFZRFZRUURFd1Z1YjJSbGN6QlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJKamMKICAgICAga0dKQTBlT0lZY3ZsUEh2VVk5WG5oZVZKSTJDT3B0S1Rod2FoSFNWWjAvMzcrR0U3d0xDUUZkczZHL3poWUtPdwogICAgICBSSzU4R08yK1l6NUgwcEM1SkJPalFqQkFNQTRHQTFVZER3RUIvd1FFQXdJQkJqQVBCZ05WSFJNQkFmOEVCVEFECiAgICAgIEFRSC9NQjBHQTFVZERnUVdCQlEyTkp4SFY5TDIvd2lvNUM0MWp6THhpRENTalRBS0JnZ3Foa2pPUFFRREFnTkgKICAgICAgQURCRUFpQnIxZGlKME9GUGJzaDlaN2U0VURPbitLRUt5SU5HdWdMOXd3YjlpT0ZLa1FJZ2YycUdUUVVBNjhEZAogICAgICBuYXRXa0M1RnQyN3J2WU1qTG5pL25mMFUwTUd0U1JNPQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpVmVyc2lvbjoga3ViZWFkbS5rOHMuaW8vdjFiZXRhNAogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjE1NTAyCiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjoxNWRiMzY3YjM5MGI0N2FhNTU5NDZhYTMyOThiMWJjYjdhYTBkYjQzMTMyNWE3NWM0NzM4ZDdiMDYxNjA2ZGQ3CiAgICAgICAgICB0b2tlbjogczZvNDh3LnJ4NzhlYXRwZDMyM3ZocGQKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6CiAgICAgICAgLSBlZmZlY3Q6IE5vU2NoZWR1bGUKICAgICAgICAgIGtleTogbm9kZS5jbHVzdGVyLngtazhzLmlvL3VuaW5pdGlhbGl6ZWQKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: workers-z9xkb-gr2h2-6832b0dd
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: workers-z9xkb-gr2h2-6832b0dd
    uid: fd194223-1551-426e-9519-414df41c459d
  resourceVersion: "1460"
  uid: 8a5cf1b6-fd83-4561-8cf2-f61995746528
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  agent.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJtRENDQVQyZ0F3SUJBZ0lVZUpXejVXVlJQU1dCZDUzMHNTQzB5dWpZQWljd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qWXhNak14TURnMU16QTBXaGNOTWpjeE1qTXhNRGcxT0RBMApXakFRTVE0d0RBWURWUVFERXdWaFoyVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSERvCnVUZWV1MC9yc1VaTGhDLytFSENWc1ZTL0IwZXpyNXZIYUoyNGswOUtHbTQxejZoSis0ZkxBT1RjSTlLaG9COFUKQWgrS2E3bUJCenBKamlqdUhoR2pkVEJ6TUE0R0ExVWREd0VCL3dRRUF3SUhnREFUQmdOVkhTVUVEREFLQmdncgpCZ0VGQlFjREFUQU1CZ05WSFJNQkFmOEVBakFBTUI4R0ExVWRJd1FZTUJhQUZEWTBuRWRYMHZiL0NLamtMaldQCk12R0lNSktOTUIwR0ExVWRFUVFXTUJTQ0VtRm5aVzUwTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1BRUUQKQWdOSkFEQkdBaUVBeVV2bjVkVy9NMnpmUjQvdUIxRlBlNWlneDlQTWxWdm9RUWhrcXI2MWJlQUNJUURKQUZMTgpGa3RTS0Zuc2VobDNaQnA3b20yVk1VaUh4WHdUT3E2UFVMd25lUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  agent.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUdjZ05iYnRHSkRZc3ozNStMa0JKVk5RRE9id0NZZGhkay9VOGcwb1M4MnpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFY09pNU41NjdUK3V4Umt1RUwvNFFjSld4Vkw4SFI3T3ZtOGRvbmJpVFQwb2FialhQcUVuNwpoOHNBNU53ajBxR2dIeFFDSDRwcnVZRUhPa21PS080ZUVRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  node-ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFxZ0F3SUJBZ0lVWG9zbVVWOUtHbGR6NjhWYVcyK1ZnaDhWSXVBd0NnWUlLb1pJemowRUF3SXcKRURFT01Bd0dBMVVFQXhNRmJtOWtaWE13SGhjTk1qUXhNak14TURnMU56RXlXaGNOTXpFeE1qTXdNRGcxTnpFeQpXakFRTVE0d0RBWURWUVFERXdWdWIyUmxjekJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCSmpjCmtHSkEwZU9JWWN2bFBIdlVZOVhuaGVWSkkyQ09wdEtUaHdhaEhTVlowLzM3K0dFN3dMQ1FGZHM2Ry96aFlLT3cKUks1OEdPMitZejVIMHBDNUpCT2pRakJBTUE0R0ExVWREd0VCL3dRRUF3SUJCakFQQmdOVkhSTUJBZjhFQlRBRApBUUgvTUIwR0ExVWREZ1FXQkJRMk5KeEhWOUwyL3dpbzVDNDFqekx4aURDU2pUQUtCZ2dxaGtqT1BRUURBZ05ICkFEQkVBaUJyMWRpSjBPRlBic2g5WjdlNFVET24rS0VLeUlOR3VnTDl3d2I5aU9GS2tRSWdmMnFHVFFVQTY4RGQKbmF0V2tDNUZ0MjdydllNakxuaS9uZjBVME1HdFNSTT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:04Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/worker: ""
  name: workers-z9xkb-gr2h2-6832b0dd-certificates
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisConfig
    name: workers-z9xkb-gr2h2
    uid: d5148ca8-b90d-4ecc-8671-57944fb30557
  resourceVersion: "1443"
  uid: c10a35c5-39ba-4588-8649-1d8ec5531d05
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
    controlPlaneEndpoint: 127.0.0.1:15502
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /etc/kubernetes/pki/etcd/ca.crt
        certFile: /etc/kubernetes/pki/apiserver-etcd-client.crt
        endpoints:
        - https://192.0.2.1:15843
        keyFile: /etc/kubernetes/pki/apiserver-etcd-client.key
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  advertiseAddress: 10.112.0.0:7443
  etcdClusterID: ea18e4608462d38
  etcdEndpoints: https://192.0.2.1:15843
  etcdRevision: "71"
  etcdSettings: '{"ref":"store"}'
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:6704caafd098051021d9d20a363657c7ea0d4253e28f24cdff5e089359318f68
  keyFingerprint.etcd: sha256:c52ecc19033bd475d5fb1cbd3499e84d2987aed9b364cf143de0fa75e49f448b
  keyFingerprint.proxy: sha256:116c7cb2eeebab63c713c705e7d51ef87ef3fb23e3cf53a5ffa885665c2b17af
  keyFingerprint.sa: sha256:93684cdfe3bd4dbd3dd5b7952e65df6e9eefde85738c792e51c460bad7ff0baf
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "1355"
  uid: 382c57f6-7820-4762-9b01-8f8e694f7625
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "557"
  uid: be8fb9a4-c9f8-411f-bd5f-57b82c47e45d
spec:
  clusterIP: 10.0.87.217
  clusterIPs:
  - 10.0.87.217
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
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "559"
  uid: 40680de2-1b0d-402b-b6f0-a039dfc54328
spec:
  clusterIP: 10.0.188.86
  clusterIPs:
  - 10.0.188.86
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
  creationTimestamp: "2026-12-31T08:57:13Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-clients
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: false
    controller: false
    kind: TrellisControlPlane
    name: demo
    uid: fb9099d5-9202-4766-917f-39aa441ae667
  resourceVersion: "431"
  uid: e9ebfc4e-9a53-4b53-ae7d-e7fc0a92fed9
spec:
  clusterIP: 10.0.45.218
  clusterIPs:
  - 10.0.45.218
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - appProtocol: https
    name: https-client
    nodePort: 15843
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
  creationTimestamp: "2026-12-31T08:57:13Z"
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-peers
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
  resourceVersion: "427"
  uid: e94c3bd4-4a76-4d69-83b3-b53f4a492229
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
  annotations:
    trellis.cluster.x-k8s.io/record: '{"name":"test-ewuruhdz/store","clusterID":"ea18e4608462d38","caFingerprint":"sha256:c52ecc19033bd475d5fb1cbd3499e84d2987aed9b364cf143de0fa75e49f448b","controlPlane":"demo","endpoints":["https://192.0.2.1:15843"]}'
  creationTimestamp: "2026-12-31T08:57:11Z"
  finalizers:
  - trellis.cluster.x-k8s.io/etcd
  generation: 1
  name: store
  namespace: test-ewuruhdz
  resourceVersion: "924"
  uid: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
spec:
  expose:
    host: 192.0.2.1
    port: 15843
    strategy: NodePort
  mesh:
    extraIPAddresses:
    - 127.0.0.1
  replicas: 1
  version: v3.6.14
status:
  caFingerprint: sha256:c52ecc19033bd475d5fb1cbd3499e84d2987aed9b364cf143de0fa75e49f448b
  certificatesNotAfter: "2027-12-31T08:57:14Z"
  clusterID: ea18e4608462d38
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:50Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-31T08:57:50Z"
    message: ""
    observedGeneration: 1
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane: demo
  endpoints:
  - https://192.0.2.1:15843
  members:
  - address: 100.71.219.1
    healthy: true
    id: 647c7bf7ec0de090
    name: store-etcd-member-0
    role: Leader
  observedGeneration: 1
  readyReplicas: 1
  version: v3.6.14
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    trellis.cluster.x-k8s.io/template: 7c946f56d8769915
  creationTimestamp: "2026-12-31T08:57:15Z"
  generation: 1
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: store-etcd-member
  namespace: test-ewuruhdz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisEtcd
    name: store
    uid: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
  resourceVersion: "542"
  uid: 58f27330-1113-4fa2-8098-1c10506a602e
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
        istio.io/dataplane-mode: none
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
        - --peer-url=https://$(POD_NAME).store-etcd-peers.test-ewuruhdz.svc:2380
        - --data-dir=/var/lib/etcd/data
        - --cert-dir=/etc/etcd/pki
        - --listen=0.0.0.0:2379
        - --
        - --advertise-client-urls=https://$(POD_NAME).store-etcd-peers.test-ewuruhdz.svc:2379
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
        trellis.cluster.x-k8s.io/created-for: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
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
  updateRevision: 11bd9264d1d6abb2
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    trellis.cluster.x-k8s.io/created-for: 5a9570a4-72bc-40cb-a47e-20bd9abb6bc8
  creationTimestamp: "2026-12-31T08:57:15Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    trellis.cluster.x-k8s.io/control-plane: ""
    trellis.cluster.x-k8s.io/etcd: store
  name: data-store-etcd-member-0
  namespace: test-ewuruhdz
  resourceVersion: "544"
  uid: 7647558d-6057-4d5b-ac64-0fb3da33324d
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