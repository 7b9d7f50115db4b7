apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-5aahp2ss
  resourceVersion: "1811"
  uid: 3183af74-f2cf-4f4d-9c0a-19bad888ca83
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 13434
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
  - lastTransitionTime: "2026-12-31T08:57:51Z"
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
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-31T08:58:55Z"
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
  - lastTransitionTime: "2026-12-31T08:58:55Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:20Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:13Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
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
  workers: {}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-31T08:58:41Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-74cb5
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1789"
  uid: 195a01fd-27e6-4c88-84d2-517184e4329f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-74cb5
    dataSecretName: demo-74cb5
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: b
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-74cb5
  providerID: stand-in:///demo-74cb5
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:58:46Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:50Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:50Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:58:42Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:58:45Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:58:47Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:58:49Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:58:48Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:58:49Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:58:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T08:58:43Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:58:42Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:58:43Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:47Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:45Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:58:47Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:58:49Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:58:49Z"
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
    name: demo-74cb5
  observedGeneration: 3
  phase: Running
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: TrellisControlPlane
metadata:
  annotations:
    clusterctl.cluster.x-k8s.io/block-move: trellis-secrets
  creationTimestamp: "2026-12-31T08:57:10Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 3183af74-f2cf-4f4d-9c0a-19bad888ca83
  resourceVersion: "1818"
  uid: 856bb034-62ad-4419-bbc2-d490bd192165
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
  encryption:
    resources:
    - secrets
  kubeadmConfigSpec:
    clusterConfiguration:
      encryptionAlgorithm: ECDSA-P256
      etcd:
        external:
          caFile: /opt/etcd/trust.pem
          certFile: /opt/etcd/client.pem
          endpoints:
          - https://192.0.2.1:18801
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
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  rotation:
    id: one
    include:
    - proxy
    - encryption
    proceedTo: Drop
  version: v1.34.3
status:
  availableReplicas: 1
  bootstrapData:
  - bytes: 6240
    machine: demo-74cb5
  certificates:
  - fingerprint: sha256:c9e403e0bda0abd396280e2418ba6cec81a931285ce9a00de052f7acc7eddbae
    name: ca
    notAfter: "2036-12-28T08:57:16Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:4e0d075d5d50a4cffafc47cdcf30af86da842d4b14cec95ab9ec34243f2df708
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:3abc8450c6658f6a3c1186527c9e4ae3b7a2630a862291c0310162cb6eadad38
    name: proxy
    notAfter: "2036-12-28T08:57:55Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:3829a16e9cbc848573428ff393d863c655640e1c18022aaf9ae92b1099694488
    name: etcd
    notAfter: "2031-12-30T08:57:09Z"
    secretName: corp-etcd
    source: Supplied
  - fingerprint: sha256:b84953abf2b0a49f3750a88edd14dc03957f51da94691a151c6f64b6dbb61616
    name: apiserver-etcd-client
    notAfter: "2031-12-30T08:57:10Z"
    secretName: corp-etcd
    source: Supplied
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:58:40Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T08:57:16Z"
    message: '* https://192.0.2.1:18801 is healthy'
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T08:58:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret corp-etcd clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 2
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-31T08:58:57Z"
    message: ""
    observedGeneration: 2
    reason: Settled
    status: "True"
    type: Settled
  - lastTransitionTime: "2026-12-31T08:57:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  endpoint:
    host: 127.0.0.1
    port: 13434
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T08:58:46Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T08:57:17Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T08:57:17Z"
    secretName: demo-kubeconfig-internal
    source: Issued
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  rotation:
    complete: true
    id: one
    include:
    - proxy
    - encryption
    stage: Drop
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
  creationTimestamp: "2026-12-31T08:58:41Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-74cb5
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-74cb5
    uid: 195a01fd-27e6-4c88-84d2-517184e4329f
  resourceVersion: "1759"
  uid: 901ab720-18b8-4d35-b7ea-80e9666f5f8f
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-74cb5
status:
  addresses:
  - address: 203.0.113.4
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:58:46Z"
    trellis.cluster.x-k8s.io/made-from: 0c02d736ec8b9a8b177c8ca77a3900776caea7ec27e279ac218dfde983610209
  creationTimestamp: "2026-12-31T08:58:41Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-74cb5
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-74cb5
    uid: 195a01fd-27e6-4c88-84d2-517184e4329f
  resourceVersion: "1774"
  uid: 7fba0d60-7ee8-4000-8307-68159d462914
spec:
  clusterConfiguration:
    apiServer:
      extraArgs:
      - name: encryption-provider-config
        value: /etc/kubernetes/pki/trellis-encryption.yaml
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:18801
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
  files:
  - content: hello
    path: /etc/motd
  - contentFrom:
      secret:
        key: config.yaml
        name: demo-encryption-keys
    owner: root:root
    path: /etc/kubernetes/pki/trellis-encryption.yaml
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13434
        caCertHashes:
        - sha256:beb1788e2835eee407fbd15891ff896ec3e6a1079449e5142a4679ad94b75b08
        token: oz86nt.u5jq01wkxni7j5r3
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:58:45Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:58:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:58:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:58:44Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-74cb5
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:58:45Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:58:45Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:58:45Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  client: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnakNDQVNpZ0F3SUJBZ0lVTXV4LzVzNlVpemxIK2pGMFJWa0V6V2dacGVBd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRFkrCjhaMkNiaXFWVzVoZVU5U21Xd0tjRHF0Y2VBRkg5bnhlYWVpd3VRU2hTaVFXWkl5U3JFK2p4cDVCc3JVS1JwSlkKMllTR3A3NWd3SmxTRkVsM1lWZWpZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVEtWelJECkFiTjJIUHNBdXJKS3lhaDNoeHJzZWpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTdqbmRIbHFnblh5dzkwVkQKdE5xbGl2bFRuVStDYmhsK2ZXbFNjSGNSOTZ3Q0lCL1VMbTJtdGhjaEFWSXFJOWt4MXBuUlJhOEZyeHZYN1gvdAo0cWVUVDcrOAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  client-key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZysrcklRazFkYk05d2ZWM1oKczZrUUhLYjM1L2RCa2djcGZZYS8wTThwd1JDaFJBTkNBQVEyUHZHZGdtNHFsVnVZWGxQVXBsc0NuQTZyWEhnQgpSL1o4WG1ub3NMa0VvVW9rRm1TTWtxeFBvOGFlUWJLMUNrYVNXTm1FaHFlK1lNQ1pVaFJKZDJGWAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==
  trust: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CmNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  name: corp-etcd
  namespace: test-5aahp2ss
  resourceVersion: "349"
  uid: 66632381-2cf9-4a8e-bbdc-8fcbcf664803
type: Opaque
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRAogICAgICBXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CiAgICAgIGNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKICAgICAgYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKICAgICAgb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY2pDQ0FSZWdBd0lCQWdJVUpDMC9MaUVKcE5CbHhFaG9uKzE4NmpTWlJRa3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU5UVmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM05UVmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU2l2Y1AybmFEc2Rrb3c3T21Yd0xINEZMVmM2ZkUybUNmaGYxREFsSUFvQm8vMzdFemc2aHA3CiAgICAgIGowdXVxWFlFYUFsSGNDRWtPVmRYYzduZUNqdVFGbFRobzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVTkh3aGpYK2R4Yit3ZlpoYUdiQVNXU2lJWXp3dwogICAgICBDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBT0VaT3E2cnNPNU5iM1J3NFBRVlJ6R1Q1ekhwV2Z2aXduWjlvRSs0CiAgICAgIDZ3S0xBaUVBdzRCa3B2aUw5RFNhcjNpRktZNTJjVlRJenhERnFZQzJBT0F1aUswVytiWT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlFMzVVazhLQmlQdzA1TTRNYTVIcUZUNjB0K3hzbzRqdFlEVFh4WFljNHJ6b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRW9yM0Q5cDJnN0haS01PenBsOEN4K0JTMVhPbnhOcGduNFg5UXdKU0FLQWFQOSt4TTRPb2EKICAgICAgZTQ5THJxbDJCR2dKUjNBaEpEbFhWM081M2dvN2tCWlU0UT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3CiAgICAgIGZaRy9JcThYV1hMZDlGTzJPVzd2eXhORDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSk1LN1pzVFdQM0M3a3RxeEF4UTB0U3BuemJLNVROQldGZ3BZMGkzNW5JQm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3ZlpHL0lxOFhXWExkOUZPMk9XN3Z5eE5ECiAgICAgIDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJnakNDQVNpZ0F3SUJBZ0lVTXV4LzVzNlVpemxIK2pGMFJWa0V6V2dacGVBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQogICAgICBNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRFkrCiAgICAgIDhaMkNiaXFWVzVoZVU5U21Xd0tjRHF0Y2VBRkg5bnhlYWVpd3VRU2hTaVFXWkl5U3JFK2p4cDVCc3JVS1JwSlkKICAgICAgMllTR3A3NWd3SmxTRkVsM1lWZWpZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgogICAgICBCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVEtWelJECiAgICAgIEFiTjJIUHNBdXJKS3lhaDNoeHJzZWpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTdqbmRIbHFnblh5dzkwVkQKICAgICAgdE5xbGl2bFRuVStDYmhsK2ZXbFNjSGNSOTZ3Q0lCL1VMbTJtdGhjaEFWSXFJOWt4MXBuUlJhOEZyeHZYN1gvdAogICAgICA0cWVUVDcrOAogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC1rZXkucGVtCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQdnF5RUpOWFd6UGNIMWQyYk9wRUJ5bTkrZjNRWklIS1gyR3Y5RFBLY0VRb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5qN3huWUp1S3BWYm1GNVQxS1piQXB3T3ExeDRBVWYyZkY1cDZMQzVCS0ZLSkJaa2pKS3MKICAgICAgVDZQR25rR3l0UXBHa2xqWmhJYW52bURBbVZJVVNYZGhWdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvdHJlbGxpcy1lbmNyeXB0aW9uLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKICAgICAga2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KICAgICAgcmVzb3VyY2VzOgogICAgICAtIHByb3ZpZGVyczoKICAgICAgICAtIHNlY3JldGJveDoKICAgICAgICAgICAga2V5czoKICAgICAgICAgICAgLSBuYW1lOiB0cXdqa2wKICAgICAgICAgICAgICBzZWNyZXQ6IEd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9CiAgICAgICAgLSBzZWNyZXRib3g6CiAgICAgICAgICAgIGtleXM6CiAgICAgICAgICAgIC0gbmFtZTogdHF3amppCiAgICAgICAgICAgICAgc2VjcmV0OiB2QW56VTM3cTUvZG9HL2NGekttQ0RXTzAyY2JjbmszR29xZlgvNmJSbVlNPQogICAgICAgIHJlc291cmNlczoKICAgICAgICAtIHNlY3JldHMKICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY29udHJvbFBsYW5lOgogICAgICAgIGxvY2FsQVBJRW5kcG9pbnQ6IHt9CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTM0MzQKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmJlYjE3ODhlMjgzNWVlZTQwN2ZiZDE1ODkxZmY4OTZlYzNlNmExMDc5NDQ5ZTUxNDJhNDY3OWFkOTRiNzViMDgKICAgICAgICAgIHRva2VuOiBvejg2bnQudTVqcTAxd2t4bmk3ajVyMwogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-74cb5
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-74cb5
    uid: 7fba0d60-7ee8-4000-8307-68159d462914
  resourceVersion: "1746"
  uid: e041a033-1eaa-4465-86fe-809d6a4b7846
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJnakNDQVNpZ0F3SUJBZ0lVTXV4LzVzNlVpemxIK2pGMFJWa0V6V2dacGVBd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQpNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRFkrCjhaMkNiaXFWVzVoZVU5U21Xd0tjRHF0Y2VBRkg5bnhlYWVpd3VRU2hTaVFXWkl5U3JFK2p4cDVCc3JVS1JwSlkKMllTR3A3NWd3SmxTRkVsM1lWZWpZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgpCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVEtWelJECkFiTjJIUHNBdXJKS3lhaDNoeHJzZWpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTdqbmRIbHFnblh5dzkwVkQKdE5xbGl2bFRuVStDYmhsK2ZXbFNjSGNSOTZ3Q0lCL1VMbTJtdGhjaEFWSXFJOWt4MXBuUlJhOEZyeHZYN1gvdAo0cWVUVDcrOAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSVB2cXlFSk5YV3pQY0gxZDJiT3BFQnltOStmM1FaSUhLWDJHdjlEUEtjRVFvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTmo3eG5ZSnVLcFZibUY1VDFLWmJBcHdPcTF4NEFVZjJmRjVwNkxDNUJLRktKQlprakpLcwpUNlBHbmtHeXRRcEdrbGpaaElhbnZtREFtVklVU1hkaFZ3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver-etcd-client
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "561"
  uid: 2f0045b7-57a0-4c6a-b5c1-3b572650b99d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwpPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRApXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "600"
  uid: 2f8a78be-bf61-4cee-b0b2-86f1a7ef7deb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  config.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiB0cXdqa2wKICAgICAgICBzZWNyZXQ6IEd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9CiAgLSBzZWNyZXRib3g6CiAgICAgIGtleXM6CiAgICAgIC0gbmFtZTogdHF3amppCiAgICAgICAgc2VjcmV0OiB2QW56VTM3cTUvZG9HL2NGekttQ0RXTzAyY2JjbmszR29xZlgvNmJSbVlNPQogIHJlc291cmNlczoKICAtIHNlY3JldHMK
  generations.json: W3sibmFtZSI6InRxd2prbCIsInJlc291cmNlcyI6WyJzZWNyZXRzIl0sImtleSI6Ikd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9In0seyJuYW1lIjoidHF3amppIiwicmVzb3VyY2VzIjpbInNlY3JldHMiXSwia2V5IjoidkFuelUzN3E1L2RvRy9jRnpLbUNEV08wMmNiY25rM0dvcWZYLzZiUm1ZTT0iLCJyZXRpcmVkIjoiMjAyNi0xMi0zMVQwODo1ODozOVoifV0=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-encryption-keys
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1721"
  uid: 27eb36a8-89da-4faa-9f1f-3fef0a3f3fe4
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQpNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CmNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgovekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3ClJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Supplied
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "560"
  uid: 37e581f2-edbc-4055-9eb1-d5e44a3aec6b
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRAogICAgICBXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CiAgICAgIGNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKICAgICAgYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKICAgICAgb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY0RDQ0FSZWdBd0lCQWdJVWVFYmRDSlI1Z3VpL1ViYzRBWHFubkFELzJ5a3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU1UWmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM01UWmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBUWhMUGQ0MnordzJoM2ZENDBGWnBIRTdVbW9SelozeE5zTWF0K1M5NFlwdzF1dnQ0clExY2U2CiAgICAgIG9NUWpaWllrbXZ6TEY2UXhPazN1NXlEeWRuUzd5NDlybzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVWU5SWEtIVXFXSHE3REdDampUK1JRc2VDWUE0dwogICAgICBDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdXSmlBVGkxalVwRWFENHhwdHo1N1lTM1c4bmxCMjh3R0E5WmxrLzBHCiAgICAgIDBqQUNJQnZIUkg0UjRxL3ZxSkgvZlFRSXE1UnZ2SXhzOTFyQkxUa05icWxNYVhTVgogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY2pDQ0FSZWdBd0lCQWdJVUpDMC9MaUVKcE5CbHhFaG9uKzE4NmpTWlJRa3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU5UVmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM05UVmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU2l2Y1AybmFEc2Rrb3c3T21Yd0xINEZMVmM2ZkUybUNmaGYxREFsSUFvQm8vMzdFemc2aHA3CiAgICAgIGowdXVxWFlFYUFsSGNDRWtPVmRYYzduZUNqdVFGbFRobzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVTkh3aGpYK2R4Yit3ZlpoYUdiQVNXU2lJWXp3dwogICAgICBDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBT0VaT3E2cnNPNU5iM1J3NFBRVlJ6R1Q1ekhwV2Z2aXduWjlvRSs0CiAgICAgIDZ3S0xBaUVBdzRCa3B2aUw5RFNhcjNpRktZNTJjVlRJenhERnFZQzJBT0F1aUswVytiWT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlISlpCa0R3TXQwS2p5SXFJQnV3QlBLc2FnV1ZCR3NDS1JTM1dvQ29XVUVGb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRUlTejNlTnMvc05vZDN3K05CV2FSeE8xSnFFYzJkOFRiREdyZmt2ZUdLY05icjdlSzBOWEgKICAgICAgdXFERUkyV1dKSnI4eXhla01UcE43dWNnOG5aMHU4dVBhdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3CiAgICAgIGZaRy9JcThYV1hMZDlGTzJPVzd2eXhORDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSk1LN1pzVFdQM0M3a3RxeEF4UTB0U3BuemJLNVROQldGZ3BZMGkzNW5JQm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3ZlpHL0lxOFhXWExkOUZPMk9XN3Z5eE5ECiAgICAgIDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJnakNDQVNpZ0F3SUJBZ0lVTXV4LzVzNlVpemxIK2pGMFJWa0V6V2dacGVBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQogICAgICBNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRFkrCiAgICAgIDhaMkNiaXFWVzVoZVU5U21Xd0tjRHF0Y2VBRkg5bnhlYWVpd3VRU2hTaVFXWkl5U3JFK2p4cDVCc3JVS1JwSlkKICAgICAgMllTR3A3NWd3SmxTRkVsM1lWZWpZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgogICAgICBCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVEtWelJECiAgICAgIEFiTjJIUHNBdXJKS3lhaDNoeHJzZWpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTdqbmRIbHFnblh5dzkwVkQKICAgICAgdE5xbGl2bFRuVStDYmhsK2ZXbFNjSGNSOTZ3Q0lCL1VMbTJtdGhjaEFWSXFJOWt4MXBuUlJhOEZyeHZYN1gvdAogICAgICA0cWVUVDcrOAogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC1rZXkucGVtCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQdnF5RUpOWFd6UGNIMWQyYk9wRUJ5bTkrZjNRWklIS1gyR3Y5RFBLY0VRb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5qN3huWUp1S3BWYm1GNVQxS1piQXB3T3ExeDRBVWYyZkY1cDZMQzVCS0ZLSkJaa2pKS3MKICAgICAgVDZQR25rR3l0UXBHa2xqWmhJYW52bURBbVZJVVNYZGhWdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvdHJlbGxpcy1lbmNyeXB0aW9uLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKICAgICAga2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KICAgICAgcmVzb3VyY2VzOgogICAgICAtIHByb3ZpZGVyczoKICAgICAgICAtIHNlY3JldGJveDoKICAgICAgICAgICAga2V5czoKICAgICAgICAgICAgLSBuYW1lOiB0cXdqamkKICAgICAgICAgICAgICBzZWNyZXQ6IHZBbnpVMzdxNS9kb0cvY0Z6S21DRFdPMDJjYmNuazNHb3FmWC82YlJtWU09CiAgICAgICAgLSBzZWNyZXRib3g6CiAgICAgICAgICAgIGtleXM6CiAgICAgICAgICAgIC0gbmFtZTogdHF3amtsCiAgICAgICAgICAgICAgc2VjcmV0OiBHdnphZmFiczh3eW44VnF3Y01VeWxNdHlVWTE3Vk93NUhtUWJFL1NXVWEwPQogICAgICAgIHJlc291cmNlczoKICAgICAgICAtIHNlY3JldHMKICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY29udHJvbFBsYW5lOgogICAgICAgIGxvY2FsQVBJRW5kcG9pbnQ6IHt9CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTM0MzQKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmJlYjE3ODhlMjgzNWVlZTQwN2ZiZDE1ODkxZmY4OTZlYzNlNmExMDc5NDQ5ZTUxNDJhNDY3OWFkOTRiNzViMDgKICAgICAgICAgIHRva2VuOiBsYXpnOGYuYW54dWVqbXNuNGV0NjlqYQogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-g65kp
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-g65kp
    uid: 0607aa85-16dd-4816-b705-f530c2c27dbf
  resourceVersion: "1478"
  uid: 60c869cb-5b4b-4dba-b114-7b55df03d67d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWVG5VMWFVaGlWVFZyT0RFM1JGaGthbGRFVnpkNVptdHRSa3hKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRVRkJoT1dKMVpqVTBSSFZCWTFsM2NuSjNhbkptU1VoR1NreEJXVUpvUTFCVVZWRmpiMWhRUjNWS01XUnBTV2hNVTAxalRsa0tWMHhTT0dkWVQxSjRNbk5NY0dKR2FEQnhhMWxuUW1SMVJGTm9ZV2hNY0ZWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlY2YjBOVk9GaHZNa3hVTDFScWMyczFiVGxZYVZRM2VVVnRaMjkzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMUIxT0Zab1RWYzVlbFE0YVdwRlZIUnBlbk15ZHpWQk0yRjRUekpGVURsVVdrNVZjR2R5T1M4S1NGRlZRMGxSUkZwbVEweG9ZbFp4WlRZMlYzaHBTSEVyYXpaeVIwcExabWR4VTIxMVoxY3hVMVoyTkRkd1pTdDFOR2M5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovLzEyNy4wLjAuMToxMzQzNAogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2YWtORFFWVmxaMEYzU1VKQlowbFZWazFCVFZrdk5XWkllSG8yV0RKVlRITTNWRTB5ZDNZcmJrRXdkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSa1lVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmtZVTFFVVhoR2VrRldRbWRPVmtKQmIxUkViazQxWXpOU2JHSlVjSFJaV0U0d1dsaEtlazFTYTNkR2QxbEVWbEZSUkVWNFFuSmtWMHBzQ21OdE5XeGtSMVo2VEZkR2EySlhiSFZOUm10M1JYZFpTRXR2V2tsNmFqQkRRVkZaU1V0dldrbDZhakJFUVZGalJGRm5RVVZxZEVocmJXcG9iMDF1TDB3S1NHVjZkVlpJTW1OUVprNWtiVWh1TVN0VmFEQnhkRTFrTlZGTlVFRkpaMkZsYTNWaWNrazRPRnBST0dwUE5tUnVaVlpyU1hkdk1EUkpXR3RZV2t4TUt3b3pWV1JuVTNVclMzZGhUbGROUmxGM1JHZFpSRlpTTUZCQlVVZ3ZRa0ZSUkVGblpVRk5RazFIUVRGVlpFcFJVVTFOUVc5SFEwTnpSMEZSVlVaQ2QwMURDazFCZDBkQk1WVmtSWGRGUWk5M1VVTk5RVUYzU0hkWlJGWlNNR3BDUW1kM1JtOUJWWHB2UTFVNFdHOHlURlF2VkdwemF6VnRPVmhwVkRkNVJXMW5iM2NLUTJkWlNVdHZXa2w2YWpCRlFYZEpSRk5SUVhkU1owbG9RVWxqV2tsTmF6QmtTbFUyY1hGQ1JFeHFiM0Z5U1VRclduQjBWRkZsUWtOWVFYaFBhRXRYY3dwbGRVMDFRV2xGUVROR0szSmpkR3B2VVhSNmVtMUdhWEZyYkVWWE5FaG1hVFJIVVdvelFtRlBNRkphYTFKTmNXRjRTalE5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVUoxZVVGTlZqYzJNMnBETmxoTGJXcEhXakIyT1ZKT2QxaDJUVXh4YUdkRlRVOVJMMm95T0hoeFdVSnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmFuUklhMjFxYUc5TmJpOU1TR1Y2ZFZaSU1tTlFaazVrYlVodU1TdFZhREJ4ZEUxa05WRk5VRUZKWjJGbGEzVmlja2s0T0FwYVVUaHFUelprYm1WV2EwbDNiekEwU1ZocldGcE1UQ3N6VldSblUzVXJTM2RSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "638"
  uid: c1d1d464-bc54-445c-accf-5a9450bba88a
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWVG5VMWFVaGlWVFZyT0RFM1JGaGthbGRFVnpkNVptdHRSa3hKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRVRkJoT1dKMVpqVTBSSFZCWTFsM2NuSjNhbkptU1VoR1NreEJXVUpvUTFCVVZWRmpiMWhRUjNWS01XUnBTV2hNVTAxalRsa0tWMHhTT0dkWVQxSjRNbk5NY0dKR2FEQnhhMWxuUW1SMVJGTm9ZV2hNY0ZWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlY2YjBOVk9GaHZNa3hVTDFScWMyczFiVGxZYVZRM2VVVnRaMjkzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMUIxT0Zab1RWYzVlbFE0YVdwRlZIUnBlbk15ZHpWQk0yRjRUekpGVURsVVdrNVZjR2R5T1M4S1NGRlZRMGxSUkZwbVEweG9ZbFp4WlRZMlYzaHBTSEVyYXpaeVIwcExabWR4VTIxMVoxY3hVMVoyTkRkd1pTdDFOR2M5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2c9PQogICAgc2VydmVyOiBodHRwczovL2RlbW8tYXBpc2VydmVyLnRlc3QtNWFhaHAyc3Muc3ZjOjY0NDMKICAgIHRscy1zZXJ2ZXItbmFtZToga3ViZXJuZXRlcwogIG5hbWU6IGRlbW8KY29udGV4dHM6Ci0gY29udGV4dDoKICAgIGNsdXN0ZXI6IGRlbW8KICAgIHVzZXI6IGRlbW8tYWRtaW4KICBuYW1lOiBkZW1vLWFkbWluQGRlbW8KY3VycmVudC1jb250ZXh0OiBkZW1vLWFkbWluQGRlbW8Ka2luZDogQ29uZmlnCnVzZXJzOgotIG5hbWU6IGRlbW8tYWRtaW4KICB1c2VyOgogICAgY2xpZW50LWNlcnRpZmljYXRlLWRhdGE6IExTMHRMUzFDUlVkSlRpQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENrMUpTVUp2ZWtORFFWVnRaMEYzU1VKQlowbFZZVE5OY3k5U1ltUlBkRkp2ZGt3NU4wdGxTSGxwVm1KSFdtMUpkME5uV1VsTGIxcEplbW93UlVGM1NYY0tSbFJGVkUxQ1JVZEJNVlZGUVhoTlMyRXpWbWxhV0VwMVdsaFNiR042UVdWR2R6QjVUbXBGZVUxNlJYZFBSRlY1VFZSa1lVWjNNSGxPZWtWNVRYcEZkd3BQUkZVelRWUmtZVTFFV1hoSFZFRllRbWRPVmtKQmIxUkZTRko1V2xkNGMyRllUVFpoVnpVd1dsaEtkVmxYZDNoSFZFRllRbWRPVmtKQlRWUkZTRko1Q2xwWGVITmhXRTEwWVZjMU1GcFlTblZaVjNkM1YxUkJWRUpuWTNGb2EycFBVRkZKUWtKblozRm9hMnBQVUZGTlFrSjNUa05CUVZObFpXRldOMnBET1drS1pVaGtNRTlLYVd4T0syazNNazlUS3pSalZWcE5jbkpoWkd0cGRtUXdNblFyWVc1M1pIUkdOa1l4Y0RKamEyRlpNR2hHVEVNMVdYbFBWbHAzVlZscmN3cGpaRTlaVkd4cGVtUlhjVEJ2TVZsM1ZrUkJUMEpuVGxaSVVUaENRV1k0UlVKQlRVTkNORUYzUlhkWlJGWlNNR3hDUVhkM1EyZFpTVXQzV1VKQ1VWVklDa0YzU1hkRVFWbEVWbEl3VkVGUlNDOUNRVWwzUVVSQlprSm5UbFpJVTAxRlIwUkJWMmRDVkU5blNsUjRaV3BaZEZBNVQwOTVWRzFpTVdWS1VIWkpVMkVLUTJwQlMwSm5aM0ZvYTJwUFVGRlJSRUZuVGtsQlJFSkdRV2xGUVcxT1lWSkJka2hGVFVsQldHb3lMM0pwZUZsbGRsWnRZVzFJZFRGVlRXeExhRUpYV0FwTlRtZGpZbWhuUTBsRkt6bHdhMlZITjI5VkswNVVVbGhQTVhGQ1ltaEVObTh6VjFneFFYSkhXakpwZG5scE1FZGhNM0l5Q2kwdExTMHRSVTVFSUVORlVsUkpSa2xEUVZSRkxTMHRMUzBLCiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVkIyUTJ4NmVXRlFTSGszWlUwMFpVVkNjMlV4VFdoQ1UwNUdObUkwZUROS1ZuZHNTa0l4WTFwQldHRnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRmJtNXRiR1UwZDNaWmJtZ3paRVJwV1hCVVptOTFPV3ByZG5WSVJrZFVTell5YmxwSmNqTmtUbkptYlhBNFNHSlNaV2hrWVFwa2JrcEhiVTVKVWxOM2RWZE5hbXhYWTBaSFNreElTRlJ0UlRWWmN6TldjWFJCUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T08:57:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "639"
  uid: ea226869-cff5-4d10-94ae-b0522bf555be
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRAogICAgICBXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CiAgICAgIGNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKICAgICAgYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKICAgICAgb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY0RDQ0FSZWdBd0lCQWdJVWVFYmRDSlI1Z3VpL1ViYzRBWHFubkFELzJ5a3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU1UWmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM01UWmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBUWhMUGQ0MnordzJoM2ZENDBGWnBIRTdVbW9SelozeE5zTWF0K1M5NFlwdzF1dnQ0clExY2U2CiAgICAgIG9NUWpaWllrbXZ6TEY2UXhPazN1NXlEeWRuUzd5NDlybzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVWU5SWEtIVXFXSHE3REdDampUK1JRc2VDWUE0dwogICAgICBDZ1lJS29aSXpqMEVBd0lEUndBd1JBSWdXSmlBVGkxalVwRWFENHhwdHo1N1lTM1c4bmxCMjh3R0E5WmxrLzBHCiAgICAgIDBqQUNJQnZIUkg0UjRxL3ZxSkgvZlFRSXE1UnZ2SXhzOTFyQkxUa05icWxNYVhTVgogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9mcm9udC1wcm94eS1jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSUhKWkJrRHdNdDBLanlJcUlCdXdCUEtzYWdXVkJHc0NLUlMzV29Db1dVRUZvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFSVN6M2VOcy9zTm9kM3crTkJXYVJ4TzFKcUVjMmQ4VGJER3Jma3ZlR0tjTmJyN2VLME5YSAogICAgICB1cURFSTJXV0pKcjh5eGVrTVRwTjd1Y2c4blowdTh1UGF3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2EucHViCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRTJiV0kwVXFQYm9wR1ZvL08rU01SV0JQNVdxNzcKICAgICAgZlpHL0lxOFhXWExkOUZPMk9XN3Z5eE5EMHlIbEd6WVNDTHVZQnR1dFU5V2E3Nk80TmpWTFdVWkxTQT09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlKTUs3WnNUV1AzQzdrdHF4QXhRMHRTcG56Yks1VE5CV0ZncFkwaTM1bklCb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTJiV0kwVXFQYm9wR1ZvL08rU01SV0JQNVdxNzdmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQKICAgICAgMHlIbEd6WVNDTHVZQnR1dFU5V2E3Nk80TmpWTFdVWkxTQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmdqQ0NBU2lnQXdJQkFnSVVNdXgvNXM2VWl6bEgrakYwUlZrRXpXZ1pwZUF3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FWlhSalpEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1CRXhEekFOQmdOVkJBTVRCbU5zYVdWdWREQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJEWSsKICAgICAgOFoyQ2JpcVZXNWhlVTlTbVd3S2NEcXRjZUFGSDlueGVhZWl3dVFTaFNpUVdaSXlTckUranhwNUJzclVLUnBKWQogICAgICAyWVNHcDc1Z3dKbFNGRWwzWVZlallEQmVNQTRHQTFVZER3RUIvd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyCiAgICAgIEJnRUZCUWNEQVFZSUt3WUJCUVVIQXdJd0RBWURWUjBUQVFIL0JBSXdBREFmQmdOVkhTTUVHREFXZ0JUS1Z6UkQKICAgICAgQWJOMkhQc0F1ckpLeWFoM2h4cnNlakFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBN2puZEhscWduWHl3OTBWRAogICAgICB0TnFsaXZsVG5VK0NiaGwrZldsU2NIY1I5NndDSUIvVUxtMm10aGNoQVZJcUk5a3gxcG5SUmE4RnJ4dlg3WC90CiAgICAgIDRxZVRUNys4CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LWtleS5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVB2cXlFSk5YV3pQY0gxZDJiT3BFQnltOStmM1FaSUhLWDJHdjlEUEtjRVFvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFTmo3eG5ZSnVLcFZibUY1VDFLWmJBcHdPcTF4NEFVZjJmRjVwNkxDNUJLRktKQlprakpLcwogICAgICBUNlBHbmtHeXRRcEdrbGpaaElhbnZtREFtVklVU1hkaFZ3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLWVuY3J5cHRpb24ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBhcGlzZXJ2ZXIuY29uZmlnLms4cy5pby92MQogICAgICBraW5kOiBFbmNyeXB0aW9uQ29uZmlndXJhdGlvbgogICAgICByZXNvdXJjZXM6CiAgICAgIC0gcHJvdmlkZXJzOgogICAgICAgIC0gc2VjcmV0Ym94OgogICAgICAgICAgICBrZXlzOgogICAgICAgICAgICAtIG5hbWU6IHRxd2pqaQogICAgICAgICAgICAgIHNlY3JldDogdkFuelUzN3E1L2RvRy9jRnpLbUNEV08wMmNiY25rM0dvcWZYLzZiUm1ZTT0KICAgICAgICByZXNvdXJjZXM6CiAgICAgICAgLSBzZWNyZXRzCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpU2VydmVyOgogICAgICAgIGV4dHJhQXJnczoKICAgICAgICAtIG5hbWU6IGVuY3J5cHRpb24tcHJvdmlkZXItY29uZmlnCiAgICAgICAgICB2YWx1ZTogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLWVuY3J5cHRpb24ueWFtbAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNsdXN0ZXJOYW1lOiBkZW1vCiAgICAgIGNvbnRyb2xQbGFuZUVuZHBvaW50OiAxMjcuMC4wLjE6MTM0MzQKICAgICAgY29udHJvbGxlck1hbmFnZXI6IHt9CiAgICAgIGRuczoge30KICAgICAgZW5jcnlwdGlvbkFsZ29yaXRobTogRUNEU0EtUDI1NgogICAgICBldGNkOgogICAgICAgIGV4dGVybmFsOgogICAgICAgICAgY2FGaWxlOiAvb3B0L2V0Y2QvdHJ1c3QucGVtCiAgICAgICAgICBjZXJ0RmlsZTogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgICAgICAgIGVuZHBvaW50czoKICAgICAgICAgIC0gaHR0cHM6Ly8xOTIuMC4yLjE6MTg4MDEKICAgICAgICAgIGtleUZpbGU6IC9vcHQvZXRjZC9jbGllbnQta2V5LnBlbQogICAgICBmZWF0dXJlR2F0ZXM6CiAgICAgICAgQ29udHJvbFBsYW5lS3ViZWxldExvY2FsTW9kZTogdHJ1ZQogICAgICBraW5kOiBDbHVzdGVyQ29uZmlndXJhdGlvbgogICAgICBrdWJlcm5ldGVzVmVyc2lvbjogdjEuMzQuMwogICAgICBuZXR3b3JraW5nOiB7fQogICAgICBwcm94eToge30KICAgICAgc2NoZWR1bGVyOiB7fQogICAgICAKICAgICAgLS0tCiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAga2luZDogSW5pdENvbmZpZ3VyYXRpb24KICAgICAgbG9jYWxBUElFbmRwb2ludDoge30KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtICdrdWJlYWRtIGluaXQgLS1jb25maWcgL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbCAgJiYgZWNobyBzdWNjZXNzID4gL3J1bi9jbHVzdGVyLWFwaS9ib290c3RyYXAtc3VjY2Vzcy5jb21wbGV0ZScK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:57:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-mj5z6
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-mj5z6
    uid: 132e3839-23d3-41e7-aa85-e8b14957259b
  resourceVersion: "797"
  uid: ec94e306-05d4-497c-9752-32b36751b3fb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjakNDQVJlZ0F3SUJBZ0lVSkMwL0xpRUpwTkJseEVob24rMTg2alNaUlFrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TlRWYUZ3MHpOakV5TWpndwpPRFUzTlRWYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTaXZjUDJuYURzZGtvdzdPbVh3TEg0RkxWYzZmRTJtQ2ZoZjFEQWxJQW9Cby8zN0V6ZzZocDcKajB1dXFYWUVhQWxIY0NFa09WZFhjN25lQ2p1UUZsVGhvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVOSHdoalgrZHhiK3dmWmhhR2JBU1dTaUlZend3CkNnWUlLb1pJemowRUF3SURTUUF3UmdJaEFPRVpPcTZyc081TmIzUnc0UFFWUnpHVDV6SHBXZnZpd25aOW9FKzQKNndLTEFpRUF3NEJrcHZpTDlEU2FyM2lGS1k1MmNWVEl6eERGcVlDMkFPQXVpSzBXK2JZPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUUzNVVrOEtCaVB3MDVNNE1hNUhxRlQ2MHQreHNvNGp0WURUWHhYWWM0cnpvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFb3IzRDlwMmc3SFpLTU96cGw4Q3grQlMxWE9ueE5wZ240WDlRd0pTQUtBYVA5K3hNNE9vYQplNDlMcnFsMkJHZ0pSM0FoSkRsWFYzTzUzZ283a0JaVTRRPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1719"
  uid: eadf9444-6fd0-4ef2-904b-5f17e0a23f6d
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3NwpmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpNSzdac1RXUDNDN2t0cXhBeFEwdFNwbnpiSzVUTkJXRmdwWTBpMzVuSUJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3N2ZaRy9JcThYV1hMZDlGTzJPVzd2eXhORAoweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:57:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "601"
  uid: 7d487722-9715-42aa-b7e3-768bf4e11de2
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRAogICAgICBXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9vcHQvZXRjZC90cnVzdC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJZekNDQVFpZ0F3SUJBZ0lVUllxK1pjVTRrOVRNQzlOMlBwL2RuNVJsYk5vd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01EbGFGdzB6TVRFeU16QXdPRFUzTURsYQogICAgICBNQTh4RFRBTEJnTlZCQU1UQkdWMFkyUXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUldMYWM1CiAgICAgIGNqcEtKTEQ5MlFNU1Y1cEJSNHRPTEJ4VjlKTjlLYVM3WC9Gb000L1AwTlhrN2lUL2RRTW5LVndwMURiYWxCeXoKICAgICAgYXlsbERiZysyS0krYk04aW8wSXdRREFPQmdOVkhROEJBZjhFQkFNQ0FRWXdEd1lEVlIwVEFRSC9CQVV3QXdFQgogICAgICAvekFkQmdOVkhRNEVGZ1FVeWxjMFF3R3pkaHo3QUxxeVNzbW9kNGNhN0hvd0NnWUlLb1pJemowRUF3SURTUUF3CiAgICAgIFJnSWhBSnBaUzRWWVdLVko3NC9TdGFGTmZXb3lIUUFrc0g1Q1RZZ0xIWG5WKy9JeUFpRUFodXg0NW1aWjRjNGcKICAgICAgb0t1Ti9tY0JtNzVWc09FRFZ4N2pxZk5IWis0dGZnZz0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2EuY3J0CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY2pDQ0FSZWdBd0lCQWdJVUpDMC9MaUVKcE5CbHhFaG9uKzE4NmpTWlJRa3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVeU5UVmFGdzB6TmpFeU1qZ3cKICAgICAgT0RVM05UVmFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBU2l2Y1AybmFEc2Rrb3c3T21Yd0xINEZMVmM2ZkUybUNmaGYxREFsSUFvQm8vMzdFemc2aHA3CiAgICAgIGowdXVxWFlFYUFsSGNDRWtPVmRYYzduZUNqdVFGbFRobzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVTkh3aGpYK2R4Yit3ZlpoYUdiQVNXU2lJWXp3dwogICAgICBDZ1lJS29aSXpqMEVBd0lEU1FBd1JnSWhBT0VaT3E2cnNPNU5iM1J3NFBRVlJ6R1Q1ekhwV2Z2aXduWjlvRSs0CiAgICAgIDZ3S0xBaUVBdzRCa3B2aUw5RFNhcjNpRktZNTJjVlRJenhERnFZQzJBT0F1aUswVytiWT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmNEQ0NBUmVnQXdJQkFnSVVlRWJkQ0pSNWd1aS9VYmM0QVhxbm5BRC8yeWt3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVXlNVFphRncwek5qRXlNamd3CiAgICAgIE9EVTNNVFphTUJVeEV6QVJCZ05WQkFNVENtdDFZbVZ5Ym1WMFpYTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak8KICAgICAgUFFNQkJ3TkNBQVFoTFBkNDJ6K3cyaDNmRDQwRlpwSEU3VW1vUnpaM3hOc01hdCtTOTRZcHcxdXZ0NHJRMWNlNgogICAgICBvTVFqWlpZa212ekxGNlF4T2szdTV5RHlkblM3eTQ5cm8wVXdRekFPQmdOVkhROEJBZjhFQkFNQ0FvUXdFZ1lECiAgICAgIFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBZEJnTlZIUTRFRmdRVVlOUlhLSFVxV0hxN0RHQ2pqVCtSUXNlQ1lBNHcKICAgICAgQ2dZSUtvWkl6ajBFQXdJRFJ3QXdSQUlnV0ppQVRpMWpVcEVhRDR4cHR6NTdZUzNXOG5sQjI4d0dBOVpsay8wRwogICAgICAwakFDSUJ2SFJINFI0cS92cUpIL2ZRUUlxNVJ2dkl4czkxckJMVGtOYnFsTWFYU1YKICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvZnJvbnQtcHJveHktY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlFMzVVazhLQmlQdzA1TTRNYTVIcUZUNjB0K3hzbzRqdFlEVFh4WFljNHJ6b0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRW9yM0Q5cDJnN0haS01PenBsOEN4K0JTMVhPbnhOcGduNFg5UXdKU0FLQWFQOSt4TTRPb2EKICAgICAgZTQ5THJxbDJCR2dKUjNBaEpEbFhWM081M2dvN2tCWlU0UT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLnB1YgogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIFBVQkxJQyBLRVktLS0tLQogICAgICBNRmt3RXdZSEtvWkl6ajBDQVFZSUtvWkl6ajBEQVFjRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3CiAgICAgIGZaRy9JcThYV1hMZDlGTzJPVzd2eXhORDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJSk1LN1pzVFdQM0M3a3RxeEF4UTB0U3BuemJLNVROQldGZ3BZMGkzNW5JQm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUUyYldJMFVxUGJvcEdWby9PK1NNUldCUDVXcTc3ZlpHL0lxOFhXWExkOUZPMk9XN3Z5eE5ECiAgICAgIDB5SGxHellTQ0x1WUJ0dXRVOVdhNzZPNE5qVkxXVVpMU0E9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJnakNDQVNpZ0F3SUJBZ0lVTXV4LzVzNlVpemxIK2pGMFJWa0V6V2dacGVBd0NnWUlLb1pJemowRUF3SXcKICAgICAgRHpFTk1Bc0dBMVVFQXhNRVpYUmpaREFlRncweU5ERXlNekV3T0RVM01UQmFGdzB6TVRFeU16QXdPRFUzTVRCYQogICAgICBNQkV4RHpBTkJnTlZCQU1UQm1Oc2FXVnVkREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRFkrCiAgICAgIDhaMkNiaXFWVzVoZVU5U21Xd0tjRHF0Y2VBRkg5bnhlYWVpd3VRU2hTaVFXWkl5U3JFK2p4cDVCc3JVS1JwSlkKICAgICAgMllTR3A3NWd3SmxTRkVsM1lWZWpZREJlTUE0R0ExVWREd0VCL3dRRUF3SUhnREFkQmdOVkhTVUVGakFVQmdncgogICAgICBCZ0VGQlFjREFRWUlLd1lCQlFVSEF3SXdEQVlEVlIwVEFRSC9CQUl3QURBZkJnTlZIU01FR0RBV2dCVEtWelJECiAgICAgIEFiTjJIUHNBdXJKS3lhaDNoeHJzZWpBS0JnZ3Foa2pPUFFRREFnTklBREJGQWlFQTdqbmRIbHFnblh5dzkwVkQKICAgICAgdE5xbGl2bFRuVStDYmhsK2ZXbFNjSGNSOTZ3Q0lCL1VMbTJtdGhjaEFWSXFJOWt4MXBuUlJhOEZyeHZYN1gvdAogICAgICA0cWVUVDcrOAogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL29wdC9ldGNkL2NsaWVudC1rZXkucGVtCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlQdnF5RUpOWFd6UGNIMWQyYk9wRUJ5bTkrZjNRWklIS1gyR3Y5RFBLY0VRb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRU5qN3huWUp1S3BWYm1GNVQxS1piQXB3T3ExeDRBVWYyZkY1cDZMQzVCS0ZLSkJaa2pKS3MKICAgICAgVDZQR25rR3l0UXBHa2xqWmhJYW52bURBbVZJVVNYZGhWdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL21vdGQKICAgIGNvbnRlbnQ6IHwKICAgICAgaGVsbG8KLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvdHJlbGxpcy1lbmNyeXB0aW9uLnlhbWwKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKICAgICAga2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KICAgICAgcmVzb3VyY2VzOgogICAgICAtIHByb3ZpZGVyczoKICAgICAgICAtIHNlY3JldGJveDoKICAgICAgICAgICAga2V5czoKICAgICAgICAgICAgLSBuYW1lOiB0cXdqa2wKICAgICAgICAgICAgICBzZWNyZXQ6IEd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9CiAgICAgICAgLSBzZWNyZXRib3g6CiAgICAgICAgICAgIGtleXM6CiAgICAgICAgICAgIC0gbmFtZTogdHF3amppCiAgICAgICAgICAgICAgc2VjcmV0OiB2QW56VTM3cTUvZG9HL2NGekttQ0RXTzAyY2JjbmszR29xZlgvNmJSbVlNPQogICAgICAgIHJlc291cmNlczoKICAgICAgICAtIHNlY3JldHMKICAgICAgCi0gICBwYXRoOiAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAgY29udHJvbFBsYW5lOgogICAgICAgIGxvY2FsQVBJRW5kcG9pbnQ6IHt9CiAgICAgIGRpc2NvdmVyeToKICAgICAgICBib290c3RyYXBUb2tlbjoKICAgICAgICAgIGFwaVNlcnZlckVuZHBvaW50OiAxMjcuMC4wLjE6MTM0MzQKICAgICAgICAgIGNhQ2VydEhhc2hlczoKICAgICAgICAgIC0gc2hhMjU2OmJlYjE3ODhlMjgzNWVlZTQwN2ZiZDE1ODkxZmY4OTZlYzNlNmExMDc5NDQ5ZTUxNDJhNDY3OWFkOTRiNzViMDgKICAgICAgICAgIHRva2VuOiB6MXNiY3UueDN2ZzdmZG1iazBjOTluagogICAgICBraW5kOiBKb2luQ29uZmlndXJhdGlvbgogICAgICBub2RlUmVnaXN0cmF0aW9uOgogICAgICAgIHRhaW50czogbnVsbAogICAgICAKLSAgIHBhdGg6IC9ydW4vY2x1c3Rlci1hcGkvcGxhY2Vob2xkZXIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6ICJUaGlzIHBsYWNlaG9sZGVyIGZpbGUgaXMgdXNlZCB0byBjcmVhdGUgdGhlIC9ydW4vY2x1c3Rlci1hcGkgc3ViIGRpcmVjdG9yeSBpbiBhIHdheSB0aGF0IGlzIGNvbXBhdGlibGUgd2l0aCBib3RoIExpbnV4IGFuZCBXaW5kb3dzIChta2RpciAtcCAvcnVuL2NsdXN0ZXItYXBpIGRvZXMgbm90IHdvcmsgd2l0aCBXaW5kb3dzKSIKcnVuY21kOgogIC0ga3ViZWFkbSBqb2luIC0tY29uZmlnIC9ydW4va3ViZWFkbS9rdWJlYWRtLWpvaW4tY29uZmlnLnlhbWwgICYmIGVjaG8gc3VjY2VzcyA+IC9ydW4vY2x1c3Rlci1hcGkvYm9vdHN0cmFwLXN1Y2Nlc3MuY29tcGxldGUK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:58:23Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-xxgjs
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-xxgjs
    uid: 4bcd4dae-fb69-4d9b-9c97-ebc7acca696d
  resourceVersion: "1637"
  uid: 58bd4c35-4b9f-4e2f-ac4f-dc469fd153b9
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  ClusterConfiguration: |
    apiServer:
      extraArgs:
      - name: encryption-provider-config
        value: /etc/kubernetes/pki/trellis-encryption.yaml
    apiVersion: kubeadm.k8s.io/v1beta4
    clusterName: demo
    controlPlaneEndpoint: 127.0.0.1:13434
    controllerManager: {}
    dns: {}
    encryptionAlgorithm: ECDSA-P256
    etcd:
      external:
        caFile: /opt/etcd/trust.pem
        certFile: /opt/etcd/client.pem
        endpoints:
        - https://192.0.2.1:18801
        keyFile: /opt/etcd/client-key.pem
    featureGates:
      ControlPlaneKubeletLocalMode: true
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.3
    networking: {}
    proxy: {}
    scheduler: {}
  encrypts: "true"
  etcdClusterID: b8dfdc66f3387700
  etcdEndpoints: https://192.0.2.1:18801
  etcdRevision: "67"
  etcdSettings: '{"kubeadm":{"external":{"endpoints":["https://192.0.2.1:18801"],"caFile":"/opt/etcd/trust.pem","certFile":"/opt/etcd/client.pem","keyFile":"/opt/etcd/client-key.pem"}},"certificates":[{"name":"etcd","secretRef":{"name":"corp-etcd","keys":{"certificate":"trust"}}},{"name":"apiserver-etcd-client","secretRef":{"name":"corp-etcd","keys":{"certificate":"client","privateKey":"client-key"}}}]}'
  finishedOperations: '{"Rotation":"one"}'
  formatVersion: "1"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:381708c89f1aa6b06cfc7ef7f48ca6462f06146688828559f8a9ef0be0018ef7
  keyFingerprint.proxy: sha256:19bb58ad2861ab989340cf4c70b3c17399efafd1482a95e9f24edf214b7aa261
  keyFingerprint.sa: sha256:4e0d075d5d50a4cffafc47cdcf30af86da842d4b14cec95ab9ec34243f2df708
  rotation: '{"id":"one","keys":["proxy","encryption"],"phase":"Ended","since":"2026-12-31T08:58:39Z","encryption":{"old":"tqwjji","new":"tqwjkl","resources":["secrets"],"rewritten":true,"dropBefore":"2026-12-31T08:58:39Z"},"offered":"2026-12-31T08:57:58Z","signed":true,"served":"2026-12-31T08:58:55Z","complete":true,"retired":["292cbb9a486cf533"]}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T08:57:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1814"
  uid: e6c0d590-5b11-4487-a67f-09ea9564915d
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T08:57:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "552"
  uid: 88afd3e0-b6d7-4157-9971-2417462baa1f
spec:
  clusterIP: 10.0.128.148
  clusterIPs:
  - 10.0.128.148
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
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "554"
  uid: 5cda2590-dc11-4233-9074-a539df4471d2
spec:
  clusterIP: 10.0.249.167
  clusterIPs:
  - 10.0.249.167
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