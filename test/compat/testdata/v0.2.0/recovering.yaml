apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:59:55Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-p6kcjnpn
  resourceVersion: "452"
  uid: 65539ba5-d042-4bee-9595-67d958f7d235
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 13693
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
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:00:09Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T09:00:12Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T09:00:03Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T09:00:13Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 2
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:59:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:59:58Z"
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
      - lastTransitionTime: "2026-12-31T09:00:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T09:00:12Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-31T09:00:12Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-31T08:59:58Z"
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
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/test: ""
  creationTimestamp: "2026-12-31T09:00:02Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-31T09:00:15Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ghmjj
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "461"
  uid: 0ec35a6e-bf5a-4ac5-b457-a14a3d820d22
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-ghmjj
    dataSecretName: demo-ghmjj
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-ghmjj
  providerID: stand-in:///demo-ghmjj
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
  certificatesExpiryDate: "2031-12-30T09:00:07Z"
  conditions:
  - lastTransitionTime: "2026-12-31T09:00:15Z"
    message: ""
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-31T09:00:15Z"
    message: '* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook'
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:00:04Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T09:00:06Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T09:00:08Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T09:00:13Z"
    message: ""
    observedGeneration: 4
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T09:00:10Z"
    message: ""
    observedGeneration: 4
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T09:00:04Z"
    message: ""
    observedGeneration: 4
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T09:00:03Z"
    message: ""
    observedGeneration: 4
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T09:00:15Z"
    message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup,pre-terminate.delete.hook.machine.cluster.x-k8s.io/test)'
    observedGeneration: 4
    reason: WaitingForPreTerminateHook
    status: "True"
    type: Deleting
  deletion:
    waitForPreTerminateHookStartTime: "2026-12-31T09:00:15Z"
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T09:00:08Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T09:00:06Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T09:00:08Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T09:00:11Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-31T09:00:15Z"
        reason: WaitingExternalHook
        severity: Info
        status: "False"
        type: PreTerminateDeleteHookSucceeded
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T09:00:15Z"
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
    name: demo-ghmjj
  observedGeneration: 4
  phase: Deleting
---
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: TrellisControlPlane
metadata:
  annotations:
    clusterctl.cluster.x-k8s.io/block-move: trellis-secrets
  creationTimestamp: "2026-12-31T08:59:55Z"
  finalizers:
  - trellis.cluster.x-k8s.io/control-plane
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 65539ba5-d042-4bee-9595-67d958f7d235
  resourceVersion: "462"
  uid: bc3b9ed0-db95-4895-b455-692337b76d99
spec:
  encryption:
    resources:
    - secrets
  etcd:
    maintenance:
      snapshots:
        ageRecipients:
        - age1dv6fvpjzcuaw8hplxlkgj5v2xzwmzw2v4yrl49l0c5nuvgyjasys7ee4cy
        s3:
          bucket: backups
          endpoint: https://127.0.0.1:35141
          secretRef:
            name: s3
        schedule: '@daily'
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
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 1
  bootstrapData:
  - bytes: 5673
    machine: demo-ghmjj
  certificates:
  - fingerprint: sha256:bacf3677b0685a5b91f22f385e64cfbd70c9b708331449c2ca07dd29f4064e0c
    name: ca
    notAfter: "2036-12-28T09:00:00Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:69f909e066caef835b51021dc1dcb1204deb6b8f4ef5777293d2785960a04c14
    name: sa
    secretName: demo-sa
    source: Generated
  - fingerprint: sha256:ac19dc0c872f9b644080536444b3a523f1a95f9b38ef7440721682a3ad55ae85
    name: proxy
    notAfter: "2036-12-28T09:00:00Z"
    secretName: demo-proxy
    source: Generated
  - fingerprint: sha256:e6cc4397776863f7e9fd65e48305bd84f6eb55166fbf88d6f32e2245d2bd7b7e
    name: etcd
    notAfter: "2036-12-28T09:00:00Z"
    secretName: demo-etcd
    source: Generated
  conditions:
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T09:00:01Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T09:00:12Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T09:00:11Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T09:00:03Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T09:00:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-31T09:00:01Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret s3 clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 1
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-31T09:00:14Z"
    message: Entering stage Fence of Recovery roll-back/7ef5f33b
    observedGeneration: 1
    reason: Recovering
    status: "False"
    type: Settled
  - lastTransitionTime: "2026-12-31T09:00:14Z"
    message: No snapshot is taken or deleted while Settled has the reason Recovering.
    observedGeneration: 1
    reason: WaitingForSnapshot
    status: "False"
    type: SnapshotCurrent
  - lastTransitionTime: "2026-12-31T08:59:58Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T09:00:00Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  endpoint:
    host: 127.0.0.1
    port: 13693
  etcd:
    lastSnapshot:
      bytes: 106744
      key: test-p6kcjnpn/demo/20261231T090012Z-65539ba5-73a5d66df304cce5.db.age
      machinesHash: ba80a0b4b4fcb25f
      settingsHash: 928d0322e9d1da46
      time: "2026-12-31T09:00:12Z"
      version: v1.34.3
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T09:00:07Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T09:00:01Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T09:00:01Z"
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
  creationTimestamp: "2026-12-31T09:00:02Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ghmjj
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ghmjj
    uid: 0ec35a6e-bf5a-4ac5-b457-a14a3d820d22
  resourceVersion: "416"
  uid: 166d995b-f488-45ae-bc37-e4b215b60437
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-ghmjj
status:
  addresses:
  - address: 203.0.113.1
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T09:00:07Z"
    trellis.cluster.x-k8s.io/made-from: 897aa856b6959e009e8ed19ff749de0135c6e567d7ecfedd865716fce38cecd4
  creationTimestamp: "2026-12-31T09:00:02Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-ghmjj
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-ghmjj
    uid: 0ec35a6e-bf5a-4ac5-b457-a14a3d820d22
  resourceVersion: "434"
  uid: ea6b2ad6-33aa-41a1-8702-932fc156b366
spec:
  clusterConfiguration:
    apiServer:
      extraArgs:
      - name: encryption-provider-config
        value: /etc/kubernetes/pki/trellis-encryption.yaml
    controlPlaneEndpoint: 127.0.0.1:13693
    encryptionAlgorithm: ECDSA-P256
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
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:00:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T09:00:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T09:00:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T09:00:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-ghmjj
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T09:00:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T09:00:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T09:00:06Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: v1
data:
  identity: QUdFLVNFQ1JFVC1LRVktMUcwU0w1WUFVNk1TVkNIUkZOVktUMlZWSEVQMFZWSDY3TEFZMEZSVEYySjRNTkgzWlBVR1FKUzQzM1o=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:00:13Z"
  name: age
  namespace: test-p6kcjnpn
  resourceVersion: "449"
  uid: bf2c6f7b-bb03-4dd2-b2d9-88b5aa1692a8
type: Opaque
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjRENDQVJlZ0F3SUJBZ0lVQ1ZOQWRYamF5N0ZIbWFaMmRvTndmSWR1eWU0d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFUxTURCYUZ3MHpOakV5TWpndwpPVEF3TURCYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTTDBxOG1ib2xVd3ZXbW15dFhBU1d0L0t5bFpFWlNNTldQY2MyelV3TDNRNSsvaGtYcGxmMUMKcWFKZURodnJ2bmJkcm5iK3F5RDBQV0NyNGRjcGhWMlVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtaW84QkJZRzl6eXVkSzRVSzZQTi9pSGtPN3d3CkNnWUlLb1pJemowRUF3SURSd0F3UkFJZ0RnYkVCcHQzTTlRbzF1SXYvWC9jbVlTaHZ5RVVpVkI0L1V6anBETkgKdFBNQ0lGUDIrcUd5OURrKzlFNThyWGs3Z2l2Tmoxdms4alpjaHZiakpsclpKTkE5Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUx1Z2E5b3RKU2Z4dWlWRldiaXlIM1hpdFRabUg5cnZYMVZncnk1aU5PSy9vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFaTlLdkptNkpWTUwxcHBzclZ3RWxyZnlzcFdSR1VqRFZqM0hOczFNQzkwT2Z2NFpGNlpYOQpRcW1pWGc0YjY3NTIzYTUyL3FzZzlEMWdxK0hYS1lWZGxBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-ca
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "369"
  uid: 5a0c4f95-56f8-46e6-92d1-67ea3fd46f17
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  config.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiB0cXdqbzIKICAgICAgICBzZWNyZXQ6IEJxVi82RzFZdXI5WXhyRGJmYnBZSTVnVlp2WHZiQ1dvMDdqU1dwR3BjRUk9CiAgcmVzb3VyY2VzOgogIC0gc2VjcmV0cwo=
  generations.json: W3sibmFtZSI6InRxd2pvMiIsInJlc291cmNlcyI6WyJzZWNyZXRzIl0sImtleSI6IkJxVi82RzFZdXI5WXhyRGJmYnBZSTVnVlp2WHZiQ1dvMDdqU1dwR3BjRUk9In1d
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T09:00:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-encryption-keys
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "378"
  uid: 40bab02c-9cd5-4267-a479-611067c96429
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVQlRad2x4dGVxci9BYUdZdkNybkhaaU1nbktZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFUxTURCYUZ3MHpOakV5TWpndwpPVEF3TURCYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUdDU0WUJxYysxbDZjenlsdDdkdUNCQ205MVBadU81dXBwVGNhZURVN3pDUGkyTmhuZG5kV1UKMVEyMUpXUTZaR29xOE1aaE5rcThHWGtYdlZYaVFhOFBvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVU4Q2Z1cmpkbE9yZUJDWitOMjB3c1NNSmZxNmN3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJaEFNRmJHVUYxR29icWp1dTMzcVZtUExCRGVhampPMmNKVU5YY2lrdkYKNTRXWkFpQm5nZStuaHl3RTJyOEUzMEl0dUhxMmg3R3UrTlhjVkdIMno4TGdBOGNsZFE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJBejI5YXp3UTlHbnBPUUM2OExjazdjaG9DOG1QMFR2RXZKVHdtYXlCM1hvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFN2VlR0FhblB0WmVuTThwYmUzYmdnUXB2ZFQyYmp1YnFhVTNHbmcxTzh3ajR0allaM1ozVgpsTlVOdFNWa09tUnFLdkRHWVRaS3ZCbDVGNzFWNGtHdkR3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "372"
  uid: 3b51474e-106d-4ea6-bcec-b95c71987f77
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjRENDQVJlZ0F3SUJBZ0lVQ1ZOQWRYamF5N0ZIbWFaMmRvTndmSWR1eWU0d0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFUxTURCYUZ3MHpOakV5TWpndwogICAgICBPVEF3TURCYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTTDBxOG1ib2xVd3ZXbW15dFhBU1d0L0t5bFpFWlNNTldQY2MyelV3TDNRNSsvaGtYcGxmMUMKICAgICAgcWFKZURodnJ2bmJkcm5iK3F5RDBQV0NyNGRjcGhWMlVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVtaW84QkJZRzl6eXVkSzRVSzZQTi9pSGtPN3d3CiAgICAgIENnWUlLb1pJemowRUF3SURSd0F3UkFJZ0RnYkVCcHQzTTlRbzF1SXYvWC9jbVlTaHZ5RVVpVkI0L1V6anBETkgKICAgICAgdFBNQ0lGUDIrcUd5OURrKzlFNThyWGs3Z2l2Tmoxdms4alpjaHZiakpsclpKTkE5CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2NhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJTHVnYTlvdEpTZnh1aVZGV2JpeUgzWGl0VFptSDlydlgxVmdyeTVpTk9LL29Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVpOUt2Sm02SlZNTDFwcHNyVndFbHJmeXNwV1JHVWpEVmozSE5zMU1DOTBPZnY0WkY2Wlg5CiAgICAgIFFxbWlYZzRiNjc1MjNhNTIvcXNnOUQxZ3ErSFhLWVZkbEE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9ldGNkL2NhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmNUQ0NBUmVnQXdJQkFnSVVCVFp3bHh0ZXFyL0FhR1l2Q3JuSFppTWduS1l3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVTFNREJhRncwek5qRXlNamd3CiAgICAgIE9UQXdNREJhTUJVeEV6QVJCZ05WQkFNVENtdDFZbVZ5Ym1WMFpYTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak8KICAgICAgUFFNQkJ3TkNBQVR0NTRZQnFjKzFsNmN6eWx0N2R1Q0JDbTkxUFp1TzV1cHBUY2FlRFU3ekNQaTJOaG5kbmRXVQogICAgICAxUTIxSldRNlpHb3E4TVpoTmtxOEdYa1h2VlhpUWE4UG8wVXdRekFPQmdOVkhROEJBZjhFQkFNQ0FvUXdFZ1lECiAgICAgIFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBZEJnTlZIUTRFRmdRVThDZnVyamRsT3JlQkNaK04yMHdzU01KZnE2Y3cKICAgICAgQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQU1GYkdVRjFHb2JxanV1MzNxVm1QTEJEZWFqak8yY0pVTlhjaWt2RgogICAgICA1NFdaQWlCbmdlK25oeXdFMnI4RTMwSXR1SHEyaDdHdStOWGNWR0gyejhMZ0E4Y2xkUT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2V0Y2QvY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlCQXoyOWF6d1E5R25wT1FDNjhMY2s3Y2hvQzhtUDBUdkV2SlR3bWF5QjNYb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTdlZUdBYW5QdFplbk04cGJlM2JnZ1FwdmRUMmJqdWJxYVUzR25nMU84d2o0dGpZWjNaM1YKICAgICAgbE5VTnRTVmtPbVJxS3ZER1lUWkt2Qmw1RjcxVjRrR3ZEdz09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmNUQ0NBUmVnQXdJQkFnSVVGdHN2cnl3Slp1SXZKbmNiY2I2VDZiOHJldDB3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVTFNREJhRncwek5qRXlNamd3CiAgICAgIE9UQXdNREJhTUJVeEV6QVJCZ05WQkFNVENtdDFZbVZ5Ym1WMFpYTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak8KICAgICAgUFFNQkJ3TkNBQVF1M0tFT0lhdnUyNmtXSW1BbVJOYWFIU0tUSHcvVFpsak43YnRrWkJjM1FrRmpYMTh4TXZCcQogICAgICBsbEpWR25RNmRBV3FZeHRXRklTcCs2ZEdySkRuazVmdW8wVXdRekFPQmdOVkhROEJBZjhFQkFNQ0FvUXdFZ1lECiAgICAgIFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBZEJnTlZIUTRFRmdRVU91ZDQ0WU91UVU0OEk5dXR3aEF0ZE1CSVdZRXcKICAgICAgQ2dZSUtvWkl6ajBFQXdJRFNBQXdSUUloQU1hZ1AzWUtzV0hsc1pSU2tBdWRCUGZvMlkycjR4d2xRdVZlSG54agogICAgICBTTVloQWlCbzNrbE1HNmpaTSsxNFdpUmdZL1pNTkhKL01BeUVQM3RFOVRjRzNmcXFMQT09CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRTl3dkZGZ3lLdGlGeDRiZUtFblBUdWx2aHBUcUdVd3VnaExtaitiVlZOVG9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVMdHloRGlHcjd0dXBGaUpnSmtUV21oMGlreDhQMDJaWXplMjdaR1FYTjBKQlkxOWZNVEx3CiAgICAgIGFwWlNWUnAwT25RRnFtTWJWaFNFcWZ1blJxeVE1NU9YN2c9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZUwxelpQRmo1THYwQ0lmN2pxWmdRTkJHdnhKWAogICAgICAwNnM3TTY2WFZ4WXNCMnJjQlNlSWFoRU9iTWgvTnMzbWdmY21Pb1RLK1ZINjBFRE4wbVJXSmIrWGV3PT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5rZXkKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSURGTEZtMmhFM0libkE1QUpqcm1rNnpPOWRkVUVwZmwwelpFR3lNM2pEYW5vQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFZUwxelpQRmo1THYwQ0lmN2pxWmdRTkJHdnhKWDA2czdNNjZYVnhZc0IycmNCU2VJYWhFTwogICAgICBiTWgvTnMzbWdmY21Pb1RLK1ZINjBFRE4wbVJXSmIrWGV3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLWVuY3J5cHRpb24ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBhcGlzZXJ2ZXIuY29uZmlnLms4cy5pby92MQogICAgICBraW5kOiBFbmNyeXB0aW9uQ29uZmlndXJhdGlvbgogICAgICByZXNvdXJjZXM6CiAgICAgIC0gcHJvdmlkZXJzOgogICAgICAgIC0gc2VjcmV0Ym94OgogICAgICAgICAgICBrZXlzOgogICAgICAgICAgICAtIG5hbWU6IHRxd2pvMgogICAgICAgICAgICAgIHNlY3JldDogQnFWLzZHMVl1cjlZeHJEYmZicFlJNWdWWnZYdmJDV28wN2pTV3BHcGNFST0KICAgICAgICByZXNvdXJjZXM6CiAgICAgICAgLSBzZWNyZXRzCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0KICAgICAgYXBpU2VydmVyOgogICAgICAgIGV4dHJhQXJnczoKICAgICAgICAtIG5hbWU6IGVuY3J5cHRpb24tcHJvdmlkZXItY29uZmlnCiAgICAgICAgICB2YWx1ZTogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLWVuY3J5cHRpb24ueWFtbAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNsdXN0ZXJOYW1lOiBkZW1vCiAgICAgIGNvbnRyb2xQbGFuZUVuZHBvaW50OiAxMjcuMC4wLjE6MTM2OTMKICAgICAgY29udHJvbGxlck1hbmFnZXI6IHt9CiAgICAgIGRuczoge30KICAgICAgZW5jcnlwdGlvbkFsZ29yaXRobTogRUNEU0EtUDI1NgogICAgICBldGNkOiB7fQogICAgICBmZWF0dXJlR2F0ZXM6CiAgICAgICAgQ29udHJvbFBsYW5lS3ViZWxldExvY2FsTW9kZTogdHJ1ZQogICAgICBraW5kOiBDbHVzdGVyQ29uZmlndXJhdGlvbgogICAgICBrdWJlcm5ldGVzVmVyc2lvbjogdjEuMzQuMwogICAgICBuZXR3b3JraW5nOiB7fQogICAgICBwcm94eToge30KICAgICAgc2NoZWR1bGVyOiB7fQogICAgICAKICAgICAgLS0tCiAgICAgIGFwaVZlcnNpb246IGt1YmVhZG0uazhzLmlvL3YxYmV0YTQKICAgICAga2luZDogSW5pdENvbmZpZ3VyYXRpb24KICAgICAgbG9jYWxBUElFbmRwb2ludDoge30KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtICdrdWJlYWRtIGluaXQgLS1jb25maWcgL3J1bi9rdWJlYWRtL2t1YmVhZG0ueWFtbCAgJiYgZWNobyBzdWNjZXNzID4gL3J1bi9jbHVzdGVyLWFwaS9ib290c3RyYXAtc3VjY2Vzcy5jb21wbGV0ZScK
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:00:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-ghmjj
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-ghmjj
    uid: ea6b2ad6-33aa-41a1-8702-932fc156b366
  resourceVersion: "403"
  uid: 3c12ca15-18d7-458f-9884-341b08a23b73
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWUTFaT1FXUllhbUY1TjBaSWJXRmFNbVJ2VG5kbVNXUjFlV1UwZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVeFRVUkNZVVozTUhwT2FrVjVUV3BuZHdwUFZFRjNUVVJDWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRUREJ4T0cxaWIyeFZkM1pYYlcxNWRGaEJVMWQwTDB0NWJGcEZXbE5OVGxkUVkyTXllbFYzVEROUk5Tc3ZhR3RZY0d4bU1VTUtjV0ZLWlVSb2RuSjJibUprY201aUszRjVSREJRVjBOeU5HUmpjR2hXTWxWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZ0YVc4NFFrSlpSemw2ZVhWa1N6UlZTelpRVGk5cFNHdFBOM2QzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMFJuWWtWQ2NIUXpUVGxSYnpGMVNYWXZXQzlqYlZsVGFIWjVSVlZwVmtJMEwxVjZhbkJFVGtnS2RGQk5RMGxHVURJcmNVZDVPVVJyS3psRk5UaHlXR3MzWjJsMlRtb3hkbXM0YWxwamFIWmlha3BzY2xwS1RrRTVDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6MTM2OTMKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdlZFTkRRVlZsWjBGM1NVSkJaMGxWWmxFdmNVSnFVbHBwY0VKWk1sUjVXa1Z0WjFKcWIyOTBTbmhCZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVeFRVUkdZVVozTUhsT2VrVjVUWHBGZHdwUFZFRjNUVVJHWVUxRVVYaEdla0ZXUW1kT1ZrSkJiMVJFYms0MVl6TlNiR0pVY0hSWldFNHdXbGhLZWsxU2EzZEdkMWxFVmxGUlJFVjRRbkprVjBwc0NtTnROV3hrUjFaNlRGZEdhMkpYYkhWTlJtdDNSWGRaU0V0dldrbDZhakJEUVZGWlNVdHZXa2w2YWpCRVFWRmpSRkZuUVVWVVdHTmFUakJTV0V4MVNGTUthRVZHVmxabU15OHhPV0ZhUTFKNk9UTkpWVlE1VVZsS1FTdDBTMnhFZW5OaGVERnVkRU5GUlVaSWNUaFROVWQwVVdGWU1uTXlTRms0Um5ObU9IUnFNZ3BuYVhBcmFqRk5NWGhoVGxkTlJsRjNSR2RaUkZaU01GQkJVVWd2UWtGUlJFRm5aVUZOUWsxSFFURlZaRXBSVVUxTlFXOUhRME56UjBGUlZVWkNkMDFEQ2sxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM1NIZFpSRlpTTUdwQ1FtZDNSbTlCVlcxcGJ6aENRbGxIT1hwNWRXUkxORlZMTmxCT0wybElhMDgzZDNjS1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZOQlFYZFNVVWxvUVV4V1ptOW9TbXcwZFcxM2JGZDBORFJVUXpWbFNsSnliVE52UlZoaFFYcDJjM2QyTjFac1FRbzVZbFZwUVdsQ1REWlhibXgzY0UxR1F6TnRTM1pwTXpaTWRWbDFVa2hpTUZnNVNXdHlhV0pNVFhCNmNERjBkbGhLWnowOUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VJNGQzSlRRVWhIYVhwcVVVcGtRVU5SZVhoSlJrWTNNbmQwY0RnMGN6ZHRWR3hoTVhaeFNTdDFObmx2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZWRmhqV2s0d1VsaE1kVWhUYUVWR1ZsWm1NeTh4T1dGYVExSjZPVE5KVlZRNVVWbEtRU3QwUzJ4RWVuTmhlREZ1ZEVORlJRcEdTSEU0VXpWSGRGRmhXREp6TWtoWk9FWnpaamgwYWpKbmFYQXJhakZOTVhoUlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T09:00:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "376"
  uid: dc1b49cb-b053-4632-82ca-a93335f7fa5c
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalJFTkRRVkpsWjBGM1NVSkJaMGxWUTFaT1FXUllhbUY1TjBaSWJXRmFNbVJ2VG5kbVNXUjFlV1UwZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVeFRVUkNZVVozTUhwT2FrVjVUV3BuZHdwUFZFRjNUVVJDWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRUREJ4T0cxaWIyeFZkM1pYYlcxNWRGaEJVMWQwTDB0NWJGcEZXbE5OVGxkUVkyTXllbFYzVEROUk5Tc3ZhR3RZY0d4bU1VTUtjV0ZLWlVSb2RuSjJibUprY201aUszRjVSREJRVjBOeU5HUmpjR2hXTWxWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlZ0YVc4NFFrSlpSemw2ZVhWa1N6UlZTelpRVGk5cFNHdFBOM2QzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJTZDBGM1VrRkpaMFJuWWtWQ2NIUXpUVGxSYnpGMVNYWXZXQzlqYlZsVGFIWjVSVlZwVmtJMEwxVjZhbkJFVGtnS2RGQk5RMGxHVURJcmNVZDVPVVJyS3psRk5UaHlXR3MzWjJsMlRtb3hkbXM0YWxwamFIWmlha3BzY2xwS1RrRTVDaTB0TFMwdFJVNUVJRU5GVWxSSlJrbERRVlJGTFMwdExTMEsKICAgIHNlcnZlcjogaHR0cHM6Ly9kZW1vLWFwaXNlcnZlci50ZXN0LXA2a2NqbnBuLnN2Yzo2NDQzCiAgICB0bHMtc2VydmVyLW5hbWU6IGt1YmVybmV0ZXMKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKd1JFTkRRVlZ0WjBGM1NVSkJaMGxWUkhwU1JFOTBiMmRTWjNaSFRHOXViVWs0VTJSVFlVZ3JaVVJaZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVeFRVUkdZVVozTUhsT2VrVjVUWHBGZHdwUFZFRjNUVVJHWVUxRVdYaEhWRUZZUW1kT1ZrSkJiMVJGU0ZKNVdsZDRjMkZZVFRaaFZ6VXdXbGhLZFZsWGQzaEhWRUZZUW1kT1ZrSkJUVlJGU0ZKNUNscFhlSE5oV0UxMFlWYzFNRnBZU25WWlYzZDNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUFVGRk5Ra0ozVGtOQlFWSmFSMEl6WlZWMEswUUtUbFpNYldSdmIwbEVNVWxGTkVKMlFWRnpkakUxVEUxQ1kwMDBNVk5vUlZwalFWUkxjVEJqYVhWdFoweGxOVGMyVWtSS1dtTXpabFpTVVZGTFJrMVJiUXBoVTJobVpGVnFTM2w0V0RWdk1WbDNWa1JCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5DTkVGM1JYZFpSRlpTTUd4Q1FYZDNRMmRaU1V0M1dVSkNVVlZJQ2tGM1NYZEVRVmxFVmxJd1ZFRlJTQzlDUVVsM1FVUkJaa0puVGxaSVUwMUZSMFJCVjJkQ1UyRkxhbmRGUm1kaU0xQkxOVEJ5YUZGeWJ6Z3pLMGxsVVRjS2RrUkJTMEpuWjNGb2EycFBVRkZSUkVGblRrcEJSRUpIUVdsRlFUTkRPRTB3TjFkYVYxVnFTekpuZVVkTVVIUjNjV2RMTmtaR01FSlFkRlJ6U1hKSlNBcG9lRmd6U21kQlEwbFJRM2xrZG5FeFVpc3plaTlGTm1Ob1QzRk9URlE0V2pGQk5URmlRVWRSUTNaaFVpOXZabTVSWm5Sa1FsRTlQUW90TFMwdExVVk9SQ0JEUlZKVVNVWkpRMEZVUlMwdExTMHRDZz09CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVVphSzBoSmVHcERjVEV5TmxOemVYYzVXRmQyVkM5M1NVNWpWemRrVVdsM04yZDJibWxsZWtwWGRHSnZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlYxSm5aRE5zVEdabmVsWlROVzVoUzBOQk9WTkNUMEZpZDBWTVREbGxVM3BCV0VSUFRsVnZVa2RZUVVWNWNYUklTWEp3YndwRE0zVmxLMnRSZVZkWVRqTXhWVlZGUTJoVVJVcHRhMjlZTTFaSmVYTnpWaXRSUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Issued
  creationTimestamp: "2026-12-31T09:00:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-kubeconfig-internal
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "377"
  uid: 15af2c19-edac-4dfa-909f-4019c37e47bb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVRnRzdnJ5d0padUl2Sm5jYmNiNlQ2YjhyZXQwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFUxTURCYUZ3MHpOakV5TWpndwpPVEF3TURCYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTNLRU9JYXZ1MjZrV0ltQW1STmFhSFNLVEh3L1RabGpON2J0a1pCYzNRa0ZqWDE4eE12QnEKbGxKVkduUTZkQVdxWXh0V0ZJU3ArNmRHckpEbms1ZnVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVPdWQ0NFlPdVFVNDhJOXV0d2hBdGRNQklXWUV3CkNnWUlLb1pJemowRUF3SURTQUF3UlFJaEFNYWdQM1lLc1dIbHNaUlNrQXVkQlBmbzJZMnI0eHdsUXVWZUhueGoKU01ZaEFpQm8za2xNRzZqWk0rMTRXaVJnWS9aTU5ISi9NQXlFUDN0RTlUY0czZnFxTEE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUU5d3ZGRmd5S3RpRng0YmVLRW5QVHVsdmhwVHFHVXd1Z2hMbWorYlZWTlRvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTHR5aERpR3I3dHVwRmlKZ0prVFdtaDBpa3g4UDAyWll6ZTI3WkdRWE4wSkJZMTlmTVRMdwphcFpTVlJwME9uUUZxbU1iVmhTRXFmdW5ScXlRNTVPWDdnPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-proxy
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "371"
  uid: f19b4376-bbdf-4af5-a074-81571aea6dd2
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  fileKey: Flhw+DDyeHciaaLRkhb1XA==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T09:00:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-recovery-key
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "455"
  uid: 536650ab-56d4-400b-ab36-ea1dfc704f97
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFZUwxelpQRmo1THYwQ0lmN2pxWmdRTkJHdnhKWAowNnM3TTY2WFZ4WXNCMnJjQlNlSWFoRU9iTWgvTnMzbWdmY21Pb1RLK1ZINjBFRE4wbVJXSmIrWGV3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSURGTEZtMmhFM0libkE1QUpqcm1rNnpPOWRkVUVwZmwwelpFR3lNM2pEYW5vQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFZUwxelpQRmo1THYwQ0lmN2pxWmdRTkJHdnhKWDA2czdNNjZYVnhZc0IycmNCU2VJYWhFTwpiTWgvTnMzbWdmY21Pb1RLK1ZINjBFRE4wbVJXSmIrWGV3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-sa
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "370"
  uid: dbefd130-a35d-4d0b-a14d-ef75c4923f79
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  AWS_ACCESS_KEY_ID: dGVzdC1hY2Nlc3Mta2V5
  AWS_SECRET_ACCESS_KEY: dGVzdC1zZWNyZXQta2V5
  ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJYVENDQVFTZ0F3SUJBZ0lVSkdKQTVFY3F1VGhLMDFqRndjVGZaQlM0b0I4d0NnWUlLb1pJemowRUF3SXcKRFRFTE1Ba0dBMVVFQXhNQ2N6TXdIaGNOTWpReE1qTXhNRGcxT1RVMVdoY05NekV4TWpNd01EZzFPVFUxV2pBTgpNUXN3Q1FZRFZRUURFd0p6TXpCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQklLNnZwY0VWdVE4CndERFpmVEVjVnhxcWtoMGdiZmtZdVBnUEtNKy9pclpxQnpKZVlUbFR3WjFQL3dRWFlQb0U1anRNNTJOSXVQMkIKR05zN0JsVmVIVkdqUWpCQU1BNEdBMVVkRHdFQi93UUVBd0lCQmpBUEJnTlZIUk1CQWY4RUJUQURBUUgvTUIwRwpBMVVkRGdRV0JCU3Z6RG9sN1dnLy9Ha1U0VjVHaGE0RnNaT2k4REFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUFMCm9BV2JhWThURGUzMFVRTXE2RHYyYWd2U25ya1dtV2tUc0VoY2V6Wk5FUUlnSW9MaWtUUldHYlRSb1dZeXVQNisKeXNOcGpmUElHa3puWURpVjRxSkJaWnc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:59:55Z"
  name: s3
  namespace: test-p6kcjnpn
  resourceVersion: "342"
  uid: 0f26be54-e17b-4775-88d8-99ecedfa6603
type: Opaque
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
    controlPlaneEndpoint: 127.0.0.1:13693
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
  encrypts: "true"
  etcdClusterID: 73a5d66df304cce5
  etcdRevision: "69"
  etcdSettings: '{}'
  formatVersion: "2"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:286f617d605703aa908629d61edba40c4cb351272c309a55d3349af981492256
  keyFingerprint.etcd: sha256:e0e3704872be6e8638a609578d12bae96cda7964bcbd269cdc7e271748de905b
  keyFingerprint.proxy: sha256:6de38f0180c9db4098a3b69165fe0513c7f2fd8544e585fc9263c21605a2dea4
  keyFingerprint.sa: sha256:69f909e066caef835b51021dc1dcb1204deb6b8f4ef5777293d2785960a04c14
  operation: '{"kind":"Recovery","id":"roll-back/7ef5f33b","stage":"Fence","recovery":{"since":"2026-12-31T09:00:15Z","snapshot":{"key":"test-p6kcjnpn/demo/20261231T090012Z-65539ba5-73a5d66df304cce5.db.age","time":"2026-12-31T09:00:12Z","sha256":"f2d9cb48203b3863cfab718cea5b22db4b333677109d4f9e233de02f5e0083bc","bytes":106528},"restorer":"Seed","fences":true,"insists":true,"rewinds":true}}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:00:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-cluster-configuration
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "456"
  uid: 7d8f5056-79b3-4f85-b7ce-325ccb24bc61
---
apiVersion: v1
data:
  lock-information: '{"machineName":"demo-ghmjj"}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-31T09:00:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-lock
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 65539ba5-d042-4bee-9595-67d958f7d235
  resourceVersion: "402"
  uid: 0e00225e-4c14-48ab-8183-0132474d4b62
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-apiserver
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "365"
  uid: db902b39-1b66-4506-a178-868ed33cc95a
spec:
  clusterIP: 10.0.202.67
  clusterIPs:
  - 10.0.202.67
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
  creationTimestamp: "2026-12-31T09:00:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-etcd
  namespace: test-p6kcjnpn
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: bc3b9ed0-db95-4895-b455-692337b76d99
  resourceVersion: "367"
  uid: d1dfa127-5235-41ee-9cd0-a493141bcf75
spec:
  clusterIP: 10.0.117.170
  clusterIPs:
  - 10.0.117.170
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
apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
kind: TrellisRecovery
metadata:
  creationTimestamp: "2026-12-31T09:00:13Z"
  generation: 1
  name: roll-back
  namespace: test-p6kcjnpn
  resourceVersion: "453"
  uid: 1b80d97c-6851-4f35-a9bf-f5551d2b159f
spec:
  controlPlaneRef:
    name: demo
  identitySecretRef:
    name: age
  lostEtcdClusterID: 73a5d66df304cce5
  rollBack: true
  source:
    key: test-p6kcjnpn/demo/20261231T090012Z-65539ba5-73a5d66df304cce5.db.age
    type: Snapshot
status:
  conditions:
  - lastTransitionTime: "2026-12-31T09:00:14Z"
    message: Saving or verifying a snapshot for TrellisRecovery roll-back. Nothing
      has changed yet.
    observedGeneration: 1
    reason: Recovering
    status: "False"
    type: Succeeded
  phase: Verify