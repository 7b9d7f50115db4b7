apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-31T08:57:10Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  name: demo
  namespace: test-5aahp2ss
  resourceVersion: "1941"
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
  - lastTransitionTime: "2026-12-31T08:59:18Z"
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
  - lastTransitionTime: "2026-12-31T08:59:18Z"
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
  - lastTransitionTime: "2026-12-31T08:59:17Z"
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
  - lastTransitionTime: "2026-12-31T08:59:17Z"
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
  creationTimestamp: "2026-12-31T08:59:05Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-p97hj
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1927"
  uid: a34089b8-201a-4157-bac2-4823882fd26e
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: demo-p97hj
    dataSecretName: demo-p97hj
  clusterName: demo
  deletion:
    nodeDeletionTimeoutSeconds: 10
  failureDomain: a
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: demo-p97hj
  providerID: stand-in:///demo-p97hj
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  version: v1.34.3
status:
  addresses:
  - address: 203.0.113.5
    type: InternalIP
  certificatesExpiryDate: "2031-12-30T08:59:10Z"
  conditions:
  - lastTransitionTime: "2026-12-31T08:59:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:59:15Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:59:06Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-31T08:59:09Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-31T08:59:11Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-31T08:59:13Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-31T08:59:13Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-31T08:59:14Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-31T08:59:14Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-31T08:59:14Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-31T08:59:14Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-31T08:59:07Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-31T08:59:06Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:59:07Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:59:11Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:59:09Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-31T08:59:11Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-31T08:59:13Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-31T08:59:13Z"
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
    name: demo-p97hj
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
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: demo
    uid: 3183af74-f2cf-4f4d-9c0a-19bad888ca83
  resourceVersion: "1945"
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
    id: two
    include:
    - ca
    - sa
    - encryption
  version: v1.34.3
status:
  availableReplicas: 1
  bootstrapData:
  - bytes: 9868
    machine: demo-p97hj
  certificates:
  - fingerprint: sha256:2e08f61daebad75096af7285497a3c41db528a4e8d7b267b4f71aa24d9e5f625
    name: ca
    notAfter: "2036-12-28T08:57:16Z"
    secretName: demo-ca
    source: Generated
  - fingerprint: sha256:14e764f540f589b98d8d8d79970b182e4265b3fe6b26772d11ada135d16885c9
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
  - fingerprint: sha256:b081829b9f1c34c5318d5d7a230a2439056c39bc6ac04ca981ca61a1e0f99a53
    name: trellis-rotation
    notAfter: "2027-12-31T08:59:05Z"
    source: Issued
  conditions:
  - lastTransitionTime: "2026-12-31T08:57:51Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-31T08:59:03Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:57:52Z"
    message: ""
    observedGeneration: 3
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-31T08:57:16Z"
    message: '* https://192.0.2.1:18801 is healthy'
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-31T08:59:17Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-31T08:59:17Z"
    message: ""
    observedGeneration: 3
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 3
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-31T08:59:17Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-31T08:57:19Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-31T08:59:17Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-31T08:59:17Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 3
    reason: NotExpiring
    status: "False"
    type: CertificatesExpiring
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: EndpointAvailable
  - lastTransitionTime: "2026-12-31T08:57:17Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: KubeconfigsAvailable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: |-
      clusterctl move is blocked, because it would leave Secrets behind. Run: kubectl label secret corp-etcd clusterctl.cluster.x-k8s.io/move=
      If the target cluster has one of them already, annotate that with trellis.cluster.x-k8s.io/allow-move instead. Then unpause the Cluster if it is paused, and start the move again.
    observedGeneration: 3
    reason: SecretsLeftBehind
    status: "False"
    type: Movable
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: ServicesAvailable
  - lastTransitionTime: "2026-12-31T08:58:58Z"
    message: |-
      Stage Trust of rotation two is complete.
      Give each client outside the cluster both CAs, from tls.crt of Secret demo-ca.
      Give the cluster's new JWKS to whatever keeps a copy of it.
      To go on, set spec.rotation.proceedTo to Sign.
    observedGeneration: 3
    reason: RotationPaused
    status: "False"
    type: Settled
  - lastTransitionTime: "2026-12-31T08:57:12Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-31T08:57:15Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  endpoint:
    host: 127.0.0.1
    port: 13434
  initialization:
    controlPlaneInitialized: true
  kubeadmCertificatesNotAfter: "2031-12-30T08:59:10Z"
  kubeconfigs:
  - name: kubeconfig
    notAfter: "2027-12-31T08:59:03Z"
    secretName: demo-kubeconfig
    source: Issued
  - name: kubeconfig-internal
    notAfter: "2027-12-31T08:59:03Z"
    secretName: demo-kubeconfig-internal
    source: Issued
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  rotation:
    complete: true
    id: two
    include:
    - ca
    - sa
    - encryption
    stage: Trust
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
  creationTimestamp: "2026-12-31T08:59:05Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-p97hj
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-p97hj
    uid: a34089b8-201a-4157-bac2-4823882fd26e
  resourceVersion: "1889"
  uid: cd4fea9f-a57f-4be8-ad5b-2f63f3cb4a58
spec:
  backend:
    docker: {}
  providerID: stand-in:///demo-p97hj
status:
  addresses:
  - address: 203.0.113.5
    type: InternalIP
  initialization:
    provisioned: true
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2031-12-30T08:59:10Z"
    trellis.cluster.x-k8s.io/made-from: 8c8d6edff81d3a64e6fdac2eb80460e56e3d3206993c15a563f8d82ec66d2311
  creationTimestamp: "2026-12-31T08:59:05Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: demo
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: demo
  name: demo-p97hj
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: demo-p97hj
    uid: a34089b8-201a-4157-bac2-4823882fd26e
  resourceVersion: "1901"
  uid: ccb1f91d-678d-482d-afa3-37d9c1462ad9
spec:
  clusterConfiguration:
    apiServer:
      extraArgs:
      - name: encryption-provider-config
        value: /etc/kubernetes/pki/trellis-encryption.yaml
    controllerManager:
      extraArgs:
      - name: cluster-signing-cert-file
        value: /etc/kubernetes/pki/signer.crt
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
  - content: |
      -----BEGIN CERTIFICATE-----
      MIIBcTCCARegAwIBAgIUNu5iHbU5k817DXdjWDW7yfkmFLIwCgYIKoZIzj0EAwIw
      FTETMBEGA1UEAxMKa3ViZXJuZXRlczAeFw0yNjEyMzEwODUyMTZaFw0zNjEyMjgw
      ODU3MTZaMBUxEzARBgNVBAMTCmt1YmVybmV0ZXMwWTATBgcqhkjOPQIBBggqhkjO
      PQMBBwNCAASPPa9buf54DuAcYwrrwjrfIHFJLAYBhCPTUQcoXPGuJ1diIhLSMcNY
      WLR8gXORx2sLpbFh0qkYgBduDShahLpUo0UwQzAOBgNVHQ8BAf8EBAMCAoQwEgYD
      VR0TAQH/BAgwBgEB/wIBADAdBgNVHQ4EFgQUzoCU8Xo2LT/Tjsk5m9XiT7yEmgow
      CgYIKoZIzj0EAwIDSAAwRQIgPu8VhMW9zT8ijETtizs2w5A3axO2EP9TZNUpgr9/
      HQUCIQDZfCLhbVqe66WxiHq+k6rGJKfgqSmugW1SVv47pe+u4g==
      -----END CERTIFICATE-----
    owner: root:root
    path: /etc/kubernetes/pki/signer.crt
    permissions: "0644"
  - content: |
      apiVersion: v1
      clusters:
      - cluster:
          certificate-authority: /etc/kubernetes/pki/ca.crt
          server: https://127.0.0.1:13434
        name: kubernetes
      contexts:
      - context:
          cluster: kubernetes
          user: kubernetes
        name: kubernetes
      current-context: kubernetes
      kind: Config
      users:
      - name: kubernetes
        user:
          client-certificate: /etc/kubernetes/pki/trellis-rotation-admin.crt
          client-key: /etc/kubernetes/pki/trellis-rotation-admin.key
    owner: root:root
    path: /etc/kubernetes/admin.conf
    permissions: "0600"
  - contentFrom:
      secret:
        key: trellis-rotation.crt
        name: demo-p97hj-certificates
    owner: root:root
    path: /etc/kubernetes/pki/trellis-rotation-admin.crt
    permissions: "0644"
  - contentFrom:
      secret:
        key: trellis-rotation.key
        name: demo-p97hj-certificates
    owner: root:root
    path: /etc/kubernetes/pki/trellis-rotation-admin.key
    permissions: "0600"
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 127.0.0.1:13434
        caCertHashes:
        - sha256:beb1788e2835eee407fbd15891ff896ec3e6a1079449e5142a4679ad94b75b08
        - sha256:dad45daf3c80e6f953b8d1950533a832d4a70b039e4c14072e0e99644f629ffd
        token: ttrd1o.b5ivi253cztrf1ha
status:
  conditions:
  - lastTransitionTime: "2026-12-31T08:59:09Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-31T08:59:09Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-31T08:59:09Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-31T08:59:08Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: demo-p97hj
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-31T08:59:09Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:59:09Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-31T08:59:09Z"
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
  tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwpPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCi0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCY1RDQ0FSZWdBd0lCQWdJVUJaSE9mZlNNaEdiVHNUZ2RBbXdsanE3dmJDQXdDZ1lJS29aSXpqMEVBd0l3CkZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVek5UaGFGdzB6TmpFeU1qZ3cKT0RVNE5UaGFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwpQUU1CQndOQ0FBUTBUTTNUalcyOWN6KzhJaSt1WGpSWUVtS2FjU0diNWFNa3hoQkcwVHd1blQ5SURCbml2ZHNWCnJ2V0xma3lkM3pRVk9oZHkrYk5pajhiZUFPM3FxYnNJbzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVSGo5RVRqR1J0VTR3U3lTeGRyTGFtSHZmZjBvdwpDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBSWRTcER3SEdiWjU2ZlZqS2Qrd0dRVU1JKzhjWnZ5VUZYTjhMczVxCkR2SHFBaUJhU1lPS3VRdGpheVQxenJyNHZ3K2ovZUdIT2UzVWQ5QkVIdWZyL2xrSE9BPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  resourceVersion: "1833"
  uid: 2f8a78be-bf61-4cee-b0b2-86f1a7ef7deb
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  config.yaml: YXBpVmVyc2lvbjogYXBpc2VydmVyLmNvbmZpZy5rOHMuaW8vdjEKa2luZDogRW5jcnlwdGlvbkNvbmZpZ3VyYXRpb24KcmVzb3VyY2VzOgotIHByb3ZpZGVyczoKICAtIHNlY3JldGJveDoKICAgICAga2V5czoKICAgICAgLSBuYW1lOiB0cXdqa2wKICAgICAgICBzZWNyZXQ6IEd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9CiAgLSBzZWNyZXRib3g6CiAgICAgIGtleXM6CiAgICAgIC0gbmFtZTogdHF3am1jCiAgICAgICAgc2VjcmV0OiBIenhtd1BRSTF5LzA4VnlOMktneFhraUc1QU9QSnd1NDN0NmNUdUxwNno0PQogIC0gc2VjcmV0Ym94OgogICAgICBrZXlzOgogICAgICAtIG5hbWU6IHRxd2pqaQogICAgICAgIHNlY3JldDogdkFuelUzN3E1L2RvRy9jRnpLbUNEV08wMmNiY25rM0dvcWZYLzZiUm1ZTT0KICByZXNvdXJjZXM6CiAgLSBzZWNyZXRzCg==
  generations.json: W3sibmFtZSI6InRxd2prbCIsInJlc291cmNlcyI6WyJzZWNyZXRzIl0sImtleSI6Ikd2emFmYWJzOHd5bjhWcXdjTVV5bE10eVVZMTdWT3c1SG1RYkUvU1dVYTA9In0seyJuYW1lIjoidHF3am1jIiwicmVzb3VyY2VzIjpbInNlY3JldHMiXSwia2V5IjoiSHp4bXdQUUkxeS8wOFZ5TjJLZ3hYa2lHNUFPUEp3dTQzdDZjVHVMcDZ6ND0ifSx7Im5hbWUiOiJ0cXdqamkiLCJyZXNvdXJjZXMiOlsic2VjcmV0cyJdLCJrZXkiOiJ2QW56VTM3cTUvZG9HL2NGekttQ0RXTzAyY2JjbmszR29xZlgvNmJSbVlNPSIsInJldGlyZWQiOiIyMDI2LTEyLTMxVDA4OjU4OjM5WiJ9XQ==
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
  resourceVersion: "1842"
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
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWVG5VMWFVaGlWVFZyT0RFM1JGaGthbGRFVnpkNVptdHRSa3hKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRVRkJoT1dKMVpqVTBSSFZCWTFsM2NuSjNhbkptU1VoR1NreEJXVUpvUTFCVVZWRmpiMWhRUjNWS01XUnBTV2hNVTAxalRsa0tWMHhTT0dkWVQxSjRNbk5NY0dKR2FEQnhhMWxuUW1SMVJGTm9ZV2hNY0ZWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlY2YjBOVk9GaHZNa3hVTDFScWMyczFiVGxZYVZRM2VVVnRaMjkzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMUIxT0Zab1RWYzVlbFE0YVdwRlZIUnBlbk15ZHpWQk0yRjRUekpGVURsVVdrNVZjR2R5T1M4S1NGRlZRMGxSUkZwbVEweG9ZbFp4WlRZMlYzaHBTSEVyYXpaeVIwcExabWR4VTIxMVoxY3hVMVoyTkRkd1pTdDFOR2M5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2kwdExTMHRRa1ZIU1U0Z1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFwTlNVbENZMVJEUTBGU1pXZEJkMGxDUVdkSlZVSmFTRTltWmxOTmFFZGlWSE5VWjJSQmJYZHNhbkUzZG1KRFFYZERaMWxKUzI5YVNYcHFNRVZCZDBsM0NrWlVSVlJOUWtWSFFURlZSVUY0VFV0aE0xWnBXbGhLZFZwWVVteGpla0ZsUm5jd2VVNXFSWGxOZWtWM1QwUlZlazVVYUdGR2R6QjZUbXBGZVUxcVozY0tUMFJWTkU1VWFHRk5RbFY0UlhwQlVrSm5UbFpDUVUxVVEyMTBNVmx0Vm5saWJWWXdXbGhOZDFkVVFWUkNaMk54YUd0cVQxQlJTVUpDWjJkeGFHdHFUd3BRVVUxQ1FuZE9RMEZCVVRCVVRUTlVhbGN5T1dONkt6aEphU3QxV0dwU1dVVnRTMkZqVTBkaU5XRk5hM2hvUWtjd1ZIZDFibFE1U1VSQ2JtbDJaSE5XQ25KMlYweG1hM2xrTTNwUlZrOW9aSGtyWWs1cGFqaGlaVUZQTTNGeFluTkpiekJWZDFGNlFVOUNaMDVXU0ZFNFFrRm1PRVZDUVUxRFFXOVJkMFZuV1VRS1ZsSXdWRUZSU0M5Q1FXZDNRbWRGUWk5M1NVSkJSRUZrUW1kT1ZraFJORVZHWjFGVlNHbzVSVlJxUjFKMFZUUjNVM2xUZUdSeVRHRnRTSFptWmpCdmR3cERaMWxKUzI5YVNYcHFNRVZCZDBsRVUwRkJkMUpSU1doQlNXUlRjRVIzU0VkaVdqVTJabFpxUzJRcmQwZFJWVTFKS3poalduWjVWVVpZVGpoTWN6VnhDa1IyU0hGQmFVSmhVMWxQUzNWUmRHcGhlVlF4ZW5KeU5IWjNLMm92WlVkSVQyVXpWV1E1UWtWSWRXWnlMMnhyU0U5QlBUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6MTM0MzQKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdlJFTkRRVlZsWjBGM1NVSkJaMGxWWlVkd1dYcFVXSGx6UTFacVNVazFSVlkzT1VKdVFtUkdiRmRKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVd1RVUk9ZVVozTUhsT2VrVjVUWHBGZHdwUFJGVTFUVVJPWVUxRVVYaEdla0ZXUW1kT1ZrSkJiMVJFYms0MVl6TlNiR0pVY0hSWldFNHdXbGhLZWsxU2EzZEdkMWxFVmxGUlJFVjRRbkprVjBwc0NtTnROV3hrUjFaNlRGZEdhMkpYYkhWTlJtdDNSWGRaU0V0dldrbDZhakJEUVZGWlNVdHZXa2w2YWpCRVFWRmpSRkZuUVVWVFZtUk9WbGxGT0VOaVl6Z0tMMDFuWWxSVldsWlZhekJ2WTNwVlozaHFkamxxZHk5MGFFcE5XRmg1TXpaR00ySXJXRlY0V1ZCUlJ6WTRjbGhxVmtKblVtTjVUSEJZV1VOWFNrNWtPQXBPU25relFuVTVVRXcyVGxkTlJsRjNSR2RaUkZaU01GQkJVVWd2UWtGUlJFRm5aVUZOUWsxSFFURlZaRXBSVVUxTlFXOUhRME56UjBGUlZVWkNkMDFEQ2sxQmQwZEJNVlZrUlhkRlFpOTNVVU5OUVVGM1NIZFpSRlpTTUdwQ1FtZDNSbTlCVlhwdlExVTRXRzh5VEZRdlZHcHphelZ0T1ZocFZEZDVSVzFuYjNjS1EyZFpTVXR2V2tsNmFqQkZRWGRKUkZKM1FYZFNRVWxuUldaVlJrRllSSGxaVTFRMVRtZHJla3RLYVdjNWJGWkhZM2hhYjNkUWRpOUhabTEyTUdweUx3cDRhMFZEU1VGdlMxZEdWRzQzZVhncll6bHBibTR3V1dsblluSkZjSGRwVldWMVptbG1TRU5SWlcxd04xbENSR29LTFMwdExTMUZUa1FnUTBWU1ZFbEdTVU5CVkVVdExTMHRMUW89CiAgICBjbGllbnQta2V5LWRhdGE6IExTMHRMUzFDUlVkSlRpQkZReUJRVWtsV1FWUkZJRXRGV1MwdExTMHRDazFJWTBOQlVVVkZTVVZuTjBjNGJXNVlWa2QyWXpCb2JFTXdXR1Z3YWpZd1RUQkdXbWhWUmpKUk55ODFZblpvVEc1b05VMXZRVzlIUTBOeFIxTk5ORGtLUVhkRlNHOVZVVVJSWjBGRlUxWmtUbFpaUlRoRFltTTRMMDFuWWxSVldsWlZhekJ2WTNwVlozaHFkamxxZHk5MGFFcE5XRmg1TXpaR00ySXJXRlY0V1FwUVVVYzJPSEpZYWxaQ1oxSmplVXh3V0ZsRFYwcE9aRGhPU25relFuVTVVRXgzUFQwS0xTMHRMUzFGVGtRZ1JVTWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0K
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
  resourceVersion: "1840"
  uid: c1d1d464-bc54-445c-accf-5a9450bba88a
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  value: YXBpVmVyc2lvbjogdjEKY2x1c3RlcnM6Ci0gY2x1c3RlcjoKICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKalZFTkRRVkpsWjBGM1NVSkJaMGxWVG5VMWFVaGlWVFZyT0RFM1JGaGthbGRFVnpkNVptdHRSa3hKZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZWNVRWUmFZVVozTUhwT2FrVjVUV3BuZHdwUFJGVXpUVlJhWVUxQ1ZYaEZla0ZTUW1kT1ZrSkJUVlJEYlhReFdXMVdlV0p0VmpCYVdFMTNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUENsQlJUVUpDZDA1RFFVRlRVRkJoT1dKMVpqVTBSSFZCWTFsM2NuSjNhbkptU1VoR1NreEJXVUpvUTFCVVZWRmpiMWhRUjNWS01XUnBTV2hNVTAxalRsa0tWMHhTT0dkWVQxSjRNbk5NY0dKR2FEQnhhMWxuUW1SMVJGTm9ZV2hNY0ZWdk1GVjNVWHBCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5CYjFGM1JXZFpSQXBXVWpCVVFWRklMMEpCWjNkQ1owVkNMM2RKUWtGRVFXUkNaMDVXU0ZFMFJVWm5VVlY2YjBOVk9GaHZNa3hVTDFScWMyczFiVGxZYVZRM2VVVnRaMjkzQ2tObldVbExiMXBKZW1vd1JVRjNTVVJUUVVGM1VsRkpaMUIxT0Zab1RWYzVlbFE0YVdwRlZIUnBlbk15ZHpWQk0yRjRUekpGVURsVVdrNVZjR2R5T1M4S1NGRlZRMGxSUkZwbVEweG9ZbFp4WlRZMlYzaHBTSEVyYXpaeVIwcExabWR4VTIxMVoxY3hVMVoyTkRkd1pTdDFOR2M5UFFvdExTMHRMVVZPUkNCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2kwdExTMHRRa1ZIU1U0Z1EwVlNWRWxHU1VOQlZFVXRMUzB0TFFwTlNVbENZMVJEUTBGU1pXZEJkMGxDUVdkSlZVSmFTRTltWmxOTmFFZGlWSE5VWjJSQmJYZHNhbkUzZG1KRFFYZERaMWxKUzI5YVNYcHFNRVZCZDBsM0NrWlVSVlJOUWtWSFFURlZSVUY0VFV0aE0xWnBXbGhLZFZwWVVteGpla0ZsUm5jd2VVNXFSWGxOZWtWM1QwUlZlazVVYUdGR2R6QjZUbXBGZVUxcVozY0tUMFJWTkU1VWFHRk5RbFY0UlhwQlVrSm5UbFpDUVUxVVEyMTBNVmx0Vm5saWJWWXdXbGhOZDFkVVFWUkNaMk54YUd0cVQxQlJTVUpDWjJkeGFHdHFUd3BRVVUxQ1FuZE9RMEZCVVRCVVRUTlVhbGN5T1dONkt6aEphU3QxV0dwU1dVVnRTMkZqVTBkaU5XRk5hM2hvUWtjd1ZIZDFibFE1U1VSQ2JtbDJaSE5XQ25KMlYweG1hM2xrTTNwUlZrOW9aSGtyWWs1cGFqaGlaVUZQTTNGeFluTkpiekJWZDFGNlFVOUNaMDVXU0ZFNFFrRm1PRVZDUVUxRFFXOVJkMFZuV1VRS1ZsSXdWRUZSU0M5Q1FXZDNRbWRGUWk5M1NVSkJSRUZrUW1kT1ZraFJORVZHWjFGVlNHbzVSVlJxUjFKMFZUUjNVM2xUZUdSeVRHRnRTSFptWmpCdmR3cERaMWxKUzI5YVNYcHFNRVZCZDBsRVUwRkJkMUpSU1doQlNXUlRjRVIzU0VkaVdqVTJabFpxUzJRcmQwZFJWVTFKS3poalduWjVWVVpZVGpoTWN6VnhDa1IyU0hGQmFVSmhVMWxQUzNWUmRHcGhlVlF4ZW5KeU5IWjNLMm92WlVkSVQyVXpWV1E1UWtWSWRXWnlMMnhyU0U5QlBUMEtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0KICAgIHNlcnZlcjogaHR0cHM6Ly9kZW1vLWFwaXNlcnZlci50ZXN0LTVhYWhwMnNzLnN2Yzo2NDQzCiAgICB0bHMtc2VydmVyLW5hbWU6IGt1YmVybmV0ZXMKICBuYW1lOiBkZW1vCmNvbnRleHRzOgotIGNvbnRleHQ6CiAgICBjbHVzdGVyOiBkZW1vCiAgICB1c2VyOiBkZW1vLWFkbWluCiAgbmFtZTogZGVtby1hZG1pbkBkZW1vCmN1cnJlbnQtY29udGV4dDogZGVtby1hZG1pbkBkZW1vCmtpbmQ6IENvbmZpZwp1c2VyczoKLSBuYW1lOiBkZW1vLWFkbWluCiAgdXNlcjoKICAgIGNsaWVudC1jZXJ0aWZpY2F0ZS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJEUlZKVVNVWkpRMEZVUlMwdExTMHRDazFKU1VKdmVrTkRRVlZ0WjBGM1NVSkJaMGxWVkZWdFZsaFJjR0ZGYWpKUmVrSTRTemQ2WmxJeU1USnFWbkpGZDBObldVbExiMXBKZW1vd1JVRjNTWGNLUmxSRlZFMUNSVWRCTVZWRlFYaE5TMkV6Vm1sYVdFcDFXbGhTYkdONlFXVkdkekI1VG1wRmVVMTZSWGRQUkZVd1RVUk9ZVVozTUhsT2VrVjVUWHBGZHdwUFJGVTFUVVJPWVUxRVdYaEhWRUZZUW1kT1ZrSkJiMVJGU0ZKNVdsZDRjMkZZVFRaaFZ6VXdXbGhLZFZsWGQzaEhWRUZZUW1kT1ZrSkJUVlJGU0ZKNUNscFhlSE5oV0UxMFlWYzFNRnBZU25WWlYzZDNWMVJCVkVKblkzRm9hMnBQVUZGSlFrSm5aM0ZvYTJwUFVGRk5Ra0ozVGtOQlFWSjFhV0l2VkRGSWEzb0tXa2xLVVZvd1UxRk1Nbmw0TUdFMFozcHhTamcyWVVKWlFtcFhTVmhTT1VjeFEyeFFiRzVqTURWM1pXb3pSREJFZDJoSWNrMVliMHBYWkhOM1pWVjZjZ3BWTDBOcEwwc3JkMWh6YUhkdk1WbDNWa1JCVDBKblRsWklVVGhDUVdZNFJVSkJUVU5DTkVGM1JYZFpSRlpTTUd4Q1FYZDNRMmRaU1V0M1dVSkNVVlZJQ2tGM1NYZEVRVmxFVmxJd1ZFRlJTQzlDUVVsM1FVUkJaa0puVGxaSVUwMUZSMFJCVjJkQ1ZFOW5TbFI0WldwWmRGQTVUMDk1VkcxaU1XVktVSFpKVTJFS1EycEJTMEpuWjNGb2EycFBVRkZSUkVGblRrbEJSRUpHUVdsQ1UxZHdRMmxGY1dkemFsQldiVmh5ZGk5d2MwZ3pXRTk2VkhBMVoxZGpXV3hzVDJwVFJBcE1hM0ZsVkZGSmFFRlBTekptUjJac05XNWFkSFYxZUVSaWVIbHVlWGh1ZURjMFoxaDNNRTl0YmxCcVFTOUZhMUJHVlZFeUNpMHRMUzB0UlU1RUlFTkZVbFJKUmtsRFFWUkZMUzB0TFMwSwogICAgY2xpZW50LWtleS1kYXRhOiBMUzB0TFMxQ1JVZEpUaUJGUXlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2sxSVkwTkJVVVZGU1VWcmExcE1WRWgwYlVwck5VRlBXVFJ4TlZnMmFVWklkRlZqZFZKTVREVjBSRGxFVUdseksyc3pSVmR2UVc5SFEwTnhSMU5OTkRrS1FYZEZTRzlWVVVSUlowRkZZbTl0THpBNVVqVk5NbE5EVlVka1JXdERPWE56WkVkMVNVMDJhV1pQYldkWFFWa3hhVVl3WmxKMFVYQlVOVm96VGs5alNBcHZPWGM1UVRoSlVqWjZSalpEVm01aVRVaHNUVFl4VUhkdmRubDJjMFkzU1dOQlBUMEtMUzB0TFMxRlRrUWdSVU1nVUZKSlZrRlVSU0JMUlZrdExTMHRMUW89Cg==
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
  resourceVersion: "1841"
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
  format: Y2xvdWQtY29uZmln
  value: IyMgdGVtcGxhdGU6IGppbmphCiNjbG91ZC1jb25maWcKCndyaXRlX2ZpbGVzOgotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCY1RDQ0FSZWdBd0lCQWdJVUJaSE9mZlNNaEdiVHNUZ2RBbXdsanE3dmJDQXdDZ1lJS29aSXpqMEVBd0l3CiAgICAgIEZURVRNQkVHQTFVRUF4TUthM1ZpWlhKdVpYUmxjekFlRncweU5qRXlNekV3T0RVek5UaGFGdzB6TmpFeU1qZ3cKICAgICAgT0RVNE5UaGFNQlV4RXpBUkJnTlZCQU1UQ210MVltVnlibVYwWlhNd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqTwogICAgICBQUU1CQndOQ0FBUTBUTTNUalcyOWN6KzhJaSt1WGpSWUVtS2FjU0diNWFNa3hoQkcwVHd1blQ5SURCbml2ZHNWCiAgICAgIHJ2V0xma3lkM3pRVk9oZHkrYk5pajhiZUFPM3FxYnNJbzBVd1F6QU9CZ05WSFE4QkFmOEVCQU1DQW9Rd0VnWUQKICAgICAgVlIwVEFRSC9CQWd3QmdFQi93SUJBREFkQmdOVkhRNEVGZ1FVSGo5RVRqR1J0VTR3U3lTeGRyTGFtSHZmZjBvdwogICAgICBDZ1lJS29aSXpqMEVBd0lEU0FBd1JRSWhBSWRTcER3SEdiWjU2ZlZqS2Qrd0dRVU1JKzhjWnZ5VUZYTjhMczVxCiAgICAgIER2SHFBaUJhU1lPS3VRdGpheVQxenJyNHZ3K2ovZUdIT2UzVWQ5QkVIdWZyL2xrSE9BPT0KICAgICAgLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvY2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlNbWFVZWR0dS9JUU9oL0c2NFloRU1DTFRyYmFFNDNyeDhzeGtBZkJiYmRob0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRWp6MnZXN24rZUE3Z0hHTUs2OEk2M3lCeFNTd0dBWVFqMDFFSEtGenhyaWRYWWlJUzBqSEQKICAgICAgV0ZpMGZJRnprY2RyQzZXeFlkS3BHSUFYYmcwb1dvUzZWQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvdHJ1c3QucGVtCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQogICAgICBNSUlCWXpDQ0FRaWdBd0lCQWdJVVJZcStaY1U0azlUTUM5TjJQcC9kbjVSbGJOb3dDZ1lJS29aSXpqMEVBd0l3CiAgICAgIER6RU5NQXNHQTFVRUF4TUVaWFJqWkRBZUZ3MHlOREV5TXpFd09EVTNNRGxhRncwek1URXlNekF3T0RVM01EbGEKICAgICAgTUE4eERUQUxCZ05WQkFNVEJHVjBZMlF3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVJXTGFjNQogICAgICBjanBLSkxEOTJRTVNWNXBCUjR0T0xCeFY5Sk45S2FTN1gvRm9NNC9QME5YazdpVC9kUU1uS1Z3cDFEYmFsQnl6CiAgICAgIGF5bGxEYmcrMktJK2JNOGlvMEl3UURBT0JnTlZIUThCQWY4RUJBTUNBUVl3RHdZRFZSMFRBUUgvQkFVd0F3RUIKICAgICAgL3pBZEJnTlZIUTRFRmdRVXlsYzBRd0d6ZGh6N0FMcXlTc21vZDRjYTdIb3dDZ1lJS29aSXpqMEVBd0lEU1FBdwogICAgICBSZ0loQUpwWlM0VllXS1ZKNzQvU3RhRk5mV295SFFBa3NINUNUWWdMSFhuVisvSXlBaUVBaHV4NDVtWlo0YzRnCiAgICAgIG9LdU4vbWNCbTc1VnNPRURWeDdqcWZOSForNHRmZ2c9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmNqQ0NBUmVnQXdJQkFnSVVKQzAvTGlFSnBOQmx4RWhvbisxODZqU1pSUWt3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVXlOVFZhRncwek5qRXlNamd3CiAgICAgIE9EVTNOVFZhTUJVeEV6QVJCZ05WQkFNVENtdDFZbVZ5Ym1WMFpYTXdXVEFUQmdjcWhrak9QUUlCQmdncWhrak8KICAgICAgUFFNQkJ3TkNBQVNpdmNQMm5hRHNka293N09tWHdMSDRGTFZjNmZFMm1DZmhmMURBbElBb0JvLzM3RXpnNmhwNwogICAgICBqMHV1cVhZRWFBbEhjQ0VrT1ZkWGM3bmVDanVRRmxUaG8wVXdRekFPQmdOVkhROEJBZjhFQkFNQ0FvUXdFZ1lECiAgICAgIFZSMFRBUUgvQkFnd0JnRUIvd0lCQURBZEJnTlZIUTRFRmdRVU5Id2hqWCtkeGIrd2ZaaGFHYkFTV1NpSVl6d3cKICAgICAgQ2dZSUtvWkl6ajBFQXdJRFNRQXdSZ0loQU9FWk9xNnJzTzVOYjNSdzRQUVZSekdUNXpIcFdmdml3blo5b0UrNAogICAgICA2d0tMQWlFQXc0QmtwdmlMOURTYXIzaUZLWTUyY1ZUSXp4REZxWUMyQU9BdWlLMFcrYlk9CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL2Zyb250LXByb3h5LWNhLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJRTM1VWs4S0JpUHcwNU00TWE1SHFGVDYwdCt4c280anRZRFRYeFhZYzRyem9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUVvcjNEOXAyZzdIWktNT3pwbDhDeCtCUzFYT254TnBnbjRYOVF3SlNBS0FhUDkreE00T29hCiAgICAgIGU0OUxycWwyQkdnSlIzQWhKRGxYVjNPNTNnbzdrQlpVNFE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS9zYS5wdWIKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0MCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KICAgICAgTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3NwogICAgICBmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KICAgICAgLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCiAgICAgIC0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCiAgICAgIE1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXhvTlg4K3dPeEJPeXJiVFVkY2NpQklVSE1BNm4KICAgICAgRDVydW5scUtjZFpYWjlBTmR1TVQrRFRySEtGL0hMV0RvNnc5SGtSOGdVOGZvOCtySTNNVEhuUHhCdz09CiAgICAgIC0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMva3ViZXJuZXRlcy9wa2kvc2Eua2V5CiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2MDAnCiAgICBjb250ZW50OiB8CiAgICAgIC0tLS0tQkVHSU4gRUMgUFJJVkFURSBLRVktLS0tLQogICAgICBNSGNDQVFFRUlKTUs3WnNUV1AzQzdrdHF4QXhRMHRTcG56Yks1VE5CV0ZncFkwaTM1bklCb0FvR0NDcUdTTTQ5CiAgICAgIEF3RUhvVVFEUWdBRTJiV0kwVXFQYm9wR1ZvL08rU01SV0JQNVdxNzdmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQKICAgICAgMHlIbEd6WVNDTHVZQnR1dFU5V2E3Nk80TmpWTFdVWkxTQT09CiAgICAgIC0tLS0tRU5EIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LnBlbQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQmdqQ0NBU2lnQXdJQkFnSVVNdXgvNXM2VWl6bEgrakYwUlZrRXpXZ1pwZUF3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBEekVOTUFzR0ExVUVBeE1FWlhSalpEQWVGdzB5TkRFeU16RXdPRFUzTVRCYUZ3MHpNVEV5TXpBd09EVTNNVEJhCiAgICAgIE1CRXhEekFOQmdOVkJBTVRCbU5zYVdWdWREQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJEWSsKICAgICAgOFoyQ2JpcVZXNWhlVTlTbVd3S2NEcXRjZUFGSDlueGVhZWl3dVFTaFNpUVdaSXlTckUranhwNUJzclVLUnBKWQogICAgICAyWVNHcDc1Z3dKbFNGRWwzWVZlallEQmVNQTRHQTFVZER3RUIvd1FFQXdJSGdEQWRCZ05WSFNVRUZqQVVCZ2dyCiAgICAgIEJnRUZCUWNEQVFZSUt3WUJCUVVIQXdJd0RBWURWUjBUQVFIL0JBSXdBREFmQmdOVkhTTUVHREFXZ0JUS1Z6UkQKICAgICAgQWJOMkhQc0F1ckpLeWFoM2h4cnNlakFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBN2puZEhscWduWHl3OTBWRAogICAgICB0TnFsaXZsVG5VK0NiaGwrZldsU2NIY1I5NndDSUIvVUxtMm10aGNoQVZJcUk5a3gxcG5SUmE4RnJ4dlg3WC90CiAgICAgIDRxZVRUNys4CiAgICAgIC0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0KICAgICAgCi0gICBwYXRoOiAvb3B0L2V0Y2QvY2xpZW50LWtleS5wZW0KICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIE1IY0NBUUVFSVB2cXlFSk5YV3pQY0gxZDJiT3BFQnltOStmM1FaSUhLWDJHdjlEUEtjRVFvQW9HQ0NxR1NNNDkKICAgICAgQXdFSG9VUURRZ0FFTmo3eG5ZSnVLcFZibUY1VDFLWmJBcHdPcTF4NEFVZjJmRjVwNkxDNUJLRktKQlprakpLcwogICAgICBUNlBHbmtHeXRRcEdrbGpaaElhbnZtREFtVklVU1hkaFZ3PT0KICAgICAgLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQogICAgICAKLSAgIHBhdGg6IC9ldGMvbW90ZAogICAgY29udGVudDogfAogICAgICBoZWxsbwotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLWVuY3J5cHRpb24ueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBhcGlzZXJ2ZXIuY29uZmlnLms4cy5pby92MQogICAgICBraW5kOiBFbmNyeXB0aW9uQ29uZmlndXJhdGlvbgogICAgICByZXNvdXJjZXM6CiAgICAgIC0gcHJvdmlkZXJzOgogICAgICAgIC0gc2VjcmV0Ym94OgogICAgICAgICAgICBrZXlzOgogICAgICAgICAgICAtIG5hbWU6IHRxd2prbAogICAgICAgICAgICAgIHNlY3JldDogR3Z6YWZhYnM4d3luOFZxd2NNVXlsTXR5VVkxN1ZPdzVIbVFiRS9TV1VhMD0KICAgICAgICAtIHNlY3JldGJveDoKICAgICAgICAgICAga2V5czoKICAgICAgICAgICAgLSBuYW1lOiB0cXdqbWMKICAgICAgICAgICAgICBzZWNyZXQ6IEh6eG13UFFJMXkvMDhWeU4yS2d4WGtpRzVBT1BKd3U0M3Q2Y1R1THA2ejQ9CiAgICAgICAgLSBzZWNyZXRib3g6CiAgICAgICAgICAgIGtleXM6CiAgICAgICAgICAgIC0gbmFtZTogdHF3amppCiAgICAgICAgICAgICAgc2VjcmV0OiB2QW56VTM3cTUvZG9HL2NGekttQ0RXTzAyY2JjbmszR29xZlgvNmJSbVlNPQogICAgICAgIHJlc291cmNlczoKICAgICAgICAtIHNlY3JldHMKICAgICAgCi0gICBwYXRoOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3NpZ25lci5jcnQKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDY0NCcKICAgIGNvbnRlbnQ6IHwKICAgICAgLS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIE1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKICAgICAgRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwogICAgICBPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPCiAgICAgIFBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKICAgICAgV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRAogICAgICBWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CiAgICAgIENnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KICAgICAgSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL2FkbWluLmNvbmYKICAgIG93bmVyOiByb290OnJvb3QKICAgIHBlcm1pc3Npb25zOiAnMDYwMCcKICAgIGNvbnRlbnQ6IHwKICAgICAgYXBpVmVyc2lvbjogdjEKICAgICAgY2x1c3RlcnM6CiAgICAgIC0gY2x1c3RlcjoKICAgICAgICAgIGNlcnRpZmljYXRlLWF1dGhvcml0eTogL2V0Yy9rdWJlcm5ldGVzL3BraS9jYS5jcnQKICAgICAgICAgIHNlcnZlcjogaHR0cHM6Ly8xMjcuMC4wLjE6MTM0MzQKICAgICAgICBuYW1lOiBrdWJlcm5ldGVzCiAgICAgIGNvbnRleHRzOgogICAgICAtIGNvbnRleHQ6CiAgICAgICAgICBjbHVzdGVyOiBrdWJlcm5ldGVzCiAgICAgICAgICB1c2VyOiBrdWJlcm5ldGVzCiAgICAgICAgbmFtZToga3ViZXJuZXRlcwogICAgICBjdXJyZW50LWNvbnRleHQ6IGt1YmVybmV0ZXMKICAgICAga2luZDogQ29uZmlnCiAgICAgIHVzZXJzOgogICAgICAtIG5hbWU6IGt1YmVybmV0ZXMKICAgICAgICB1c2VyOgogICAgICAgICAgY2xpZW50LWNlcnRpZmljYXRlOiAvZXRjL2t1YmVybmV0ZXMvcGtpL3RyZWxsaXMtcm90YXRpb24tYWRtaW4uY3J0CiAgICAgICAgICBjbGllbnQta2V5OiAvZXRjL2t1YmVybmV0ZXMvcGtpL3RyZWxsaXMtcm90YXRpb24tYWRtaW4ua2V5CiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLXJvdGF0aW9uLWFkbWluLmNydAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQ0JwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIENFUlRJRklDQVRFLS0tLS0KICAgICAgTUlJQnFUQ0NBVStnQXdJQkFnSVVCaXArcnB3RFZiMDErelAzV1dhM2tHYWxLeWd3Q2dZSUtvWkl6ajBFQXdJdwogICAgICBGVEVUTUJFR0ExVUVBeE1LYTNWaVpYSnVaWFJsY3pBZUZ3MHlOakV5TXpFd09EVTBNRFZhRncweU56RXlNekV3CiAgICAgIE9EVTVNRFZhTUR3eEh6QWRCZ05WQkFvVEZtdDFZbVZoWkcwNlkyeDFjM1JsY2kxaFpHMXBibk14R1RBWEJnTlYKICAgICAgQkFNVEVHdDFZbVZ5Ym1WMFpYTXRZV1J0YVc0d1dUQVRCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTNgogICAgICBRWVRjZHNZVTlhbDcvL1FHR3BRNnVPZDJDL3hrUlBnU3NKdk9oOWllVUNvSWV4TFhUbTFQTDdYb3JsQWpLK05jCiAgICAgIHRaamtRR0VzWDdYVnNYZ1VWS3M4bzFZd1ZEQU9CZ05WSFE4QkFmOEVCQU1DQjRBd0V3WURWUjBsQkF3d0NnWUkKICAgICAgS3dZQkJRVUhBd0l3REFZRFZSMFRBUUgvQkFJd0FEQWZCZ05WSFNNRUdEQVdnQlRPZ0pUeGVqWXRQOU9PeVRtYgogICAgICAxZUpQdklTYUNqQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEvYytWM3R1N1lrQ21xY09uVW1JbmRSc3hkSEx2CiAgICAgIHFtU2lJb0ZXWnVsa1hiMENJSHlPaEl6Mm1uOHhHaHZwejhMc25rYmNYbnZXRGJJSW1pVDhRSFJNVjFMNgogICAgICAtLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiAgICAgIAotICAgcGF0aDogL2V0Yy9rdWJlcm5ldGVzL3BraS90cmVsbGlzLXJvdGF0aW9uLWFkbWluLmtleQogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjAwJwogICAgY29udGVudDogfAogICAgICAtLS0tLUJFR0lOIEVDIFBSSVZBVEUgS0VZLS0tLS0KICAgICAgTUhjQ0FRRUVJQkpPZHlqdGxTMjdpNzlTRVhSZk5pM21vSnhDbkkvWHZQaytmRDVNZmN4dm9Bb0dDQ3FHU000OQogICAgICBBd0VIb1VRRFFnQUV1a0dFM0hiR0ZQV3BlLy8wQmhxVU9yam5kZ3Y4WkVUNEVyQ2J6b2ZZbmxBcUNIc1MxMDV0CiAgICAgIFR5KzE2SzVRSXl2alhMV1k1RUJoTEYrMTFiRjRGRlNyUEE9PQogICAgICAtLS0tLUVORCBFQyBQUklWQVRFIEtFWS0tLS0tCiAgICAgIAotICAgcGF0aDogL3J1bi9rdWJlYWRtL2t1YmVhZG0tam9pbi1jb25maWcueWFtbAogICAgb3duZXI6IHJvb3Q6cm9vdAogICAgcGVybWlzc2lvbnM6ICcwNjQwJwogICAgY29udGVudDogfAogICAgICBhcGlWZXJzaW9uOiBrdWJlYWRtLms4cy5pby92MWJldGE0CiAgICAgIGNvbnRyb2xQbGFuZToKICAgICAgICBsb2NhbEFQSUVuZHBvaW50OiB7fQogICAgICBkaXNjb3Zlcnk6CiAgICAgICAgYm9vdHN0cmFwVG9rZW46CiAgICAgICAgICBhcGlTZXJ2ZXJFbmRwb2ludDogMTI3LjAuMC4xOjEzNDM0CiAgICAgICAgICBjYUNlcnRIYXNoZXM6CiAgICAgICAgICAtIHNoYTI1NjpiZWIxNzg4ZTI4MzVlZWU0MDdmYmQxNTg5MWZmODk2ZWMzZTZhMTA3OTQ0OWU1MTQyYTQ2NzlhZDk0Yjc1YjA4CiAgICAgICAgICAtIHNoYTI1NjpkYWQ0NWRhZjNjODBlNmY5NTNiOGQxOTUwNTMzYTgzMmQ0YTcwYjAzOWU0YzE0MDcyZTBlOTk2NDRmNjI5ZmZkCiAgICAgICAgICB0b2tlbjogdHRyZDFvLmI1aXZpMjUzY3p0cmYxaGEKICAgICAga2luZDogSm9pbkNvbmZpZ3VyYXRpb24KICAgICAgbm9kZVJlZ2lzdHJhdGlvbjoKICAgICAgICB0YWludHM6IG51bGwKICAgICAgCi0gICBwYXRoOiAvcnVuL2NsdXN0ZXItYXBpL3BsYWNlaG9sZGVyCiAgICBvd25lcjogcm9vdDpyb290CiAgICBwZXJtaXNzaW9uczogJzA2NDAnCiAgICBjb250ZW50OiAiVGhpcyBwbGFjZWhvbGRlciBmaWxlIGlzIHVzZWQgdG8gY3JlYXRlIHRoZSAvcnVuL2NsdXN0ZXItYXBpIHN1YiBkaXJlY3RvcnkgaW4gYSB3YXkgdGhhdCBpcyBjb21wYXRpYmxlIHdpdGggYm90aCBMaW51eCBhbmQgV2luZG93cyAobWtkaXIgLXAgL3J1bi9jbHVzdGVyLWFwaSBkb2VzIG5vdCB3b3JrIHdpdGggV2luZG93cykiCnJ1bmNtZDoKICAtIGt1YmVhZG0gam9pbiAtLWNvbmZpZyAvcnVuL2t1YmVhZG0va3ViZWFkbS1qb2luLWNvbmZpZy55YW1sICAmJiBlY2hvIHN1Y2Nlc3MgPiAvcnVuL2NsdXN0ZXItYXBpL2Jvb3RzdHJhcC1zdWNjZXNzLmNvbXBsZXRlCg==
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:59:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-p97hj
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: demo-p97hj
    uid: ccb1f91d-678d-482d-afa3-37d9c1462ad9
  resourceVersion: "1876"
  uid: 3db47adf-3b45-4d88-93ba-5117cf878b32
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  trellis-rotation.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJxVENDQVUrZ0F3SUJBZ0lVQmlwK3Jwd0RWYjAxK3pQM1dXYTNrR2FsS3lnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFUwTURWYUZ3MHlOekV5TXpFdwpPRFU1TURWYU1Ed3hIekFkQmdOVkJBb1RGbXQxWW1WaFpHMDZZMngxYzNSbGNpMWhaRzFwYm5NeEdUQVhCZ05WCkJBTVRFR3QxWW1WeWJtVjBaWE10WVdSdGFXNHdXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUzYKUVlUY2RzWVU5YWw3Ly9RR0dwUTZ1T2QyQy94a1JQZ1NzSnZPaDlpZVVDb0lleExYVG0xUEw3WG9ybEFqSytOYwp0WmprUUdFc1g3WFZzWGdVVktzOG8xWXdWREFPQmdOVkhROEJBZjhFQkFNQ0I0QXdFd1lEVlIwbEJBd3dDZ1lJCkt3WUJCUVVIQXdJd0RBWURWUjBUQVFIL0JBSXdBREFmQmdOVkhTTUVHREFXZ0JUT2dKVHhlall0UDlPT3lUbWIKMWVKUHZJU2FDakFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBL2MrVjN0dTdZa0NtcWNPblVtSW5kUnN4ZEhMdgpxbVNpSW9GV1p1bGtYYjBDSUh5T2hJejJtbjh4R2h2cHo4THNua2JjWG52V0RiSUltaVQ4UUhSTVYxTDYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
  trellis-rotation.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUJKT2R5anRsUzI3aTc5U0VYUmZOaTNtb0p4Q25JL1h2UGsrZkQ1TWZjeHZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFdWtHRTNIYkdGUFdwZS8vMEJocVVPcmpuZGd2OFpFVDRFckNiem9mWW5sQXFDSHNTMTA1dApUeSsxNks1UUl5dmpYTFdZNUVCaExGKzExYkY0RkZTclBBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  creationTimestamp: "2026-12-31T08:59:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
  name: demo-p97hj-certificates
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    kind: KubeadmConfig
    name: demo-p97hj
    uid: ccb1f91d-678d-482d-afa3-37d9c1462ad9
  resourceVersion: "1855"
  uid: 9e9a33ec-c997-4de8-8283-e07cb22926bc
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
  ca.new.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVQlpIT2ZmU01oR2JUc1RnZEFtd2xqcTd2YkNBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV6TlRoYUZ3MHpOakV5TWpndwpPRFU0TlRoYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRMFRNM1RqVzI5Y3orOElpK3VYalJZRW1LYWNTR2I1YU1reGhCRzBUd3VuVDlJREJuaXZkc1YKcnZXTGZreWQzelFWT2hkeStiTmlqOGJlQU8zcXFic0lvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVVIajlFVGpHUnRVNHdTeVN4ZHJMYW1IdmZmMG93CkNnWUlLb1pJemowRUF3SURTQUF3UlFJaEFJZFNwRHdIR2JaNTZmVmpLZCt3R1FVTUkrOGNadnlVRlhOOExzNXEKRHZIcUFpQmFTWU9LdVF0amF5VDF6cnI0dncrai9lR0hPZTNVZDlCRUh1ZnIvbGtIT0E9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  ca.new.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU9RMjNyQzZpVWlIblJjUFRLWHhTME5BNnBaYUpoc3k3UElOcmJnd25xTWZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFTkV6TjA0MXR2WE0vdkNJdnJsNDBXQkppbW5FaG0rV2pKTVlRUnRFOExwMC9TQXdaNHIzYgpGYTcxaTM1TW5kODBGVG9YY3ZtellvL0czZ0R0NnFtN0NBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  ca.old.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJjVENDQVJlZ0F3SUJBZ0lVTnU1aUhiVTVrODE3RFhkaldEVzd5ZmttRkxJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXhNS2EzVmlaWEp1WlhSbGN6QWVGdzB5TmpFeU16RXdPRFV5TVRaYUZ3MHpOakV5TWpndwpPRFUzTVRaYU1CVXhFekFSQmdOVkJBTVRDbXQxWW1WeWJtVjBaWE13V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTUFBhOWJ1ZjU0RHVBY1l3cnJ3anJmSUhGSkxBWUJoQ1BUVVFjb1hQR3VKMWRpSWhMU01jTlkKV0xSOGdYT1J4MnNMcGJGaDBxa1lnQmR1RFNoYWhMcFVvMFV3UXpBT0JnTlZIUThCQWY4RUJBTUNBb1F3RWdZRApWUjBUQVFIL0JBZ3dCZ0VCL3dJQkFEQWRCZ05WSFE0RUZnUVV6b0NVOFhvMkxUL1Rqc2s1bTlYaVQ3eUVtZ293CkNnWUlLb1pJemowRUF3SURTQUF3UlFJZ1B1OFZoTVc5elQ4aWpFVHRpenMydzVBM2F4TzJFUDlUWk5VcGdyOS8KSFFVQ0lRRFpmQ0xoYlZxZTY2V3hpSHErazZyR0pLZmdxU211Z1cxU1Z2NDdwZSt1NGc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  ca.old.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSU1tYVVlZHR1L0lRT2gvRzY0WWhFTUNMVHJiYUU0M3J4OHN4a0FmQmJiZGhvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFanoydlc3bitlQTdnSEdNSzY4STYzeUJ4U1N3R0FZUWowMUVIS0Z6eHJpZFhZaUlTMGpIRApXRmkwZklGemtjZHJDNld4WWRLcEdJQVhiZzBvV29TNlZBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  sa.new.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFeG9OWDgrd094Qk95cmJUVWRjY2lCSVVITUE2bgpENXJ1bmxxS2NkWlhaOUFOZHVNVCtEVHJIS0YvSExXRG82dzlIa1I4Z1U4Zm84K3JJM01USG5QeEJ3PT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  sa.new.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUV6VkVUZkpVK3BJWE9CSjFaUjN5S1A1alo0eldRSTFVZjgvRzgrWGpwWXZvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFeG9OWDgrd094Qk95cmJUVWRjY2lCSVVITUE2bkQ1cnVubHFLY2RaWFo5QU5kdU1UK0RUcgpIS0YvSExXRG82dzlIa1I4Z1U4Zm84K3JJM01USG5QeEJ3PT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  sa.old.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3NwpmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCg==
  sa.old.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUpNSzdac1RXUDNDN2t0cXhBeFEwdFNwbnpiSzVUTkJXRmdwWTBpMzVuSUJvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3N2ZaRy9JcThYV1hMZDlGTzJPVzd2eXhORAoweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
kind: Secret
metadata:
  annotations:
    trellis.cluster.x-k8s.io/rotation: two
    trellis.cluster.x-k8s.io/source: Generated
  creationTimestamp: "2026-12-31T08:58:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: demo
    trellis.cluster.x-k8s.io/control-plane: demo
  name: demo-rotation
  namespace: test-5aahp2ss
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: TrellisControlPlane
    name: demo
    uid: 856bb034-62ad-4419-bbc2-d490bd192165
  resourceVersion: "1823"
  uid: 5b10321f-7417-4ee9-8923-f9d0ea4311aa
type: cluster.x-k8s.io/secret
---
apiVersion: v1
data:
  tls.crt: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFMmJXSTBVcVBib3BHVm8vTytTTVJXQlA1V3E3NwpmWkcvSXE4WFdYTGQ5Rk8yT1c3dnl4TkQweUhsR3pZU0NMdVlCdHV0VTlXYTc2TzROalZMV1VaTFNBPT0KLS0tLS1FTkQgUFVCTElDIEtFWS0tLS0tCi0tLS0tQkVHSU4gUFVCTElDIEtFWS0tLS0tCk1Ga3dFd1lIS29aSXpqMENBUVlJS29aSXpqMERBUWNEUWdBRXhvTlg4K3dPeEJPeXJiVFVkY2NpQklVSE1BNm4KRDVydW5scUtjZFpYWjlBTmR1TVQrRFRySEtGL0hMV0RvNnc5SGtSOGdVOGZvOCtySTNNVEhuUHhCdz09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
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
  resourceVersion: "1834"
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
    controllerManager:
      extraArgs:
      - name: cluster-signing-cert-file
        value: /etc/kubernetes/pki/signer.crt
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
  formatVersion: "2"
  hadMachine: "true"
  initialized: "true"
  keyFingerprint.ca: sha256:381708c89f1aa6b06cfc7ef7f48ca6462f06146688828559f8a9ef0be0018ef7
  keyFingerprint.proxy: sha256:19bb58ad2861ab989340cf4c70b3c17399efafd1482a95e9f24edf214b7aa261
  keyFingerprint.sa: sha256:4e0d075d5d50a4cffafc47cdcf30af86da842d4b14cec95ab9ec34243f2df708
  rotation: '{"id":"two","keys":["ca","sa","encryption"],"phase":"Trust","since":"2026-12-31T08:59:02Z","identities":{"ca":"sha256:3d3281b124a647888ea79b11838eb0e10638a90d11fd588dc8817db9c3fd87c9","sa":"sha256:c29357ee65e8472aeefdfd51c2254456fc42dac603e7d05519180e972bd3cf76"},"encryption":{"old":"tqwjkl","new":"tqwjmc","resources":["secrets"],"rewritten":true},"offered":"2026-12-31T08:59:01Z","served":"2026-12-31T08:59:18Z","complete":true,"retired":["292cbb9a486cf533"]}'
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
  resourceVersion: "1942"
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