---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: trelliscontrolplanes.controlplane.cluster.x-k8s.io
spec:
  group: controlplane.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisControlPlane
    listKind: TrellisControlPlaneList
    plural: trelliscontrolplanes
    shortNames:
    - trcp
    singular: trelliscontrolplane
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.labels['cluster\.x-k8s\.io/cluster-name']
      name: Cluster
      type: string
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .spec.replicas
      name: Desired
      type: integer
    - jsonPath: .status.replicas
      name: Current
      type: integer
    - jsonPath: .status.readyReplicas
      name: Ready
      type: integer
    - jsonPath: .status.upToDateReplicas
      name: Up-to-date
      type: integer
    - jsonPath: .status.conditions[?(@.type=="EtcdClusterHealthy")].reason
      name: Etcd
      type: string
    - jsonPath: .status.conditions[?(@.type=="Settled")].reason
      name: State
      type: string
    - jsonPath: .status.endpoint.host
      name: Endpoint
      priority: 10
      type: string
    - jsonPath: .status.advertise.address
      name: Advertise
      priority: 10
      type: string
    - jsonPath: .status.conditions[?(@.type=="Paused")].status
      name: Paused
      priority: 10
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .spec.version
      name: Version
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: TrellisControlPlane runs a cluster's kubeadm control plane on
          Machines.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec is the desired state.
            properties:
              advertise:
                description: advertise says how Pods reach the API server.
                properties:
                  address:
                    description: |-
                      address is the virtual address. It must be outside the service and pod ranges, and
                      in use nowhere that nodes need to reach. Defaults to the one after the first service range.
                    maxLength: 45
                    type: string
                  mode:
                    description: |-
                      mode is Node, with which Pods dial the control-plane nodes, or Virtual, with which
                      they dial one address that an agent holds on every node. Defaults to Node, and
                      with the Tunneling strategy to Virtual.
                    enum:
                    - Node
                    - Virtual
                    type: string
                  port:
                    description: port is the virtual address's port. It cannot be
                      the API server's own. Defaults to 7443.
                    format: int32
                    maximum: 65535
                    minimum: 1024
                    type: integer
                type: object
              agent:
                description: agent says where the cluster's nodes get Trellis's own
                  image.
                properties:
                  imagePullSecrets:
                    description: imagePullSecrets are in the namespace kube-system
                      of the workload cluster.
                    items:
                      description: LocalReference names an object in the same namespace.
                      properties:
                        name:
                          description: name of the object.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: atomic
                  imageRepository:
                    description: imageRepository takes the place of the manager's,
                      such as registry.example.test/trellis/tunnel. The tag stays
                      the manager's.
                    maxLength: 255
                    pattern: ^([A-Za-z0-9.-]+(:[0-9]+)?/)?[a-z0-9]+([._/-]+[a-z0-9]+)*$
                    type: string
                type: object
              certificates:
                description: certificates is merged by name over the built-in list,
                  and applies to init and join alike.
                items:
                  description: Certificate is one entry of a control plane's certificate
                    list.
                  properties:
                    certFile:
                      description: |-
                        certFile is the absolute path of the certificate on the node. Omit it for
                        a CA that only signs other entries. Built-in entries take their paths from
                        the ClusterConfiguration.
                      maxLength: 512
                      pattern: ^(/[A-Za-z0-9._@+=-]+)+$
                      type: string
                    issue:
                      description: |-
                        issue has Trellis issue the certificate, with a new key for each Machine
                        or MachinePool. apiserver-etcd-client is issued once for all Machines.
                      properties:
                        commonName:
                          description: |-
                            commonName is the subject's common name. Defaults to the entry's name, and
                            for apiserver-etcd-client to kube-apiserver-etcd-client.
                          maxLength: 64
                          minLength: 1
                          type: string
                        dnsNames:
                          description: dnsNames are subject alternative names. The
                            first label may be a wildcard.
                          items:
                            maxLength: 253
                            minLength: 1
                            type: string
                          maxItems: 100
                          type: array
                          x-kubernetes-list-type: set
                        ipAddresses:
                          description: ipAddresses are IPv4 or IPv6 subject alternative
                            names.
                          items:
                            maxLength: 45
                            minLength: 2
                            type: string
                          maxItems: 100
                          type: array
                          x-kubernetes-list-type: set
                        signer:
                          description: signer names the entry of the same list whose
                            CA signs. It must have a key.
                          maxLength: 63
                          minLength: 1
                          type: string
                        usages:
                          description: |-
                            usages are the extended key usages. Defaults to Server, and for
                            apiserver-etcd-client to Client.
                          items:
                            description: CertificateUsage is an extended key usage.
                            enum:
                            - Server
                            - Client
                            type: string
                          maxItems: 2
                          type: array
                          x-kubernetes-list-type: set
                        validityPeriodDays:
                          description: |-
                            validityPeriodDays is the lifetime. The certificate is due for renewal two
                            thirds through it. Defaults to 365.
                          format: int32
                          maximum: 3650
                          minimum: 1
                          type: integer
                      required:
                      - signer
                      type: object
                    keyFile:
                      description: |-
                        keyFile is the absolute path of the private key on the node. Without it,
                        no key reaches the node.
                      maxLength: 512
                      pattern: ^(/[A-Za-z0-9._@+=-]+)+$
                      type: string
                    name:
                      description: |-
                        name identifies the entry. The names ca, sa, proxy, etcd and
                        apiserver-etcd-client are built in; any other name adds an entry.
                      maxLength: 63
                      minLength: 1
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    nextSecretRef:
                      description: |-
                        nextSecretRef holds the CA or the key that a rotation moves to, for the entries ca, proxy, etcd and sa.
                        Once that has ended, it is read in place of secretRef, except for a hosted etcd.
                      properties:
                        keys:
                          description: keys says where in the Secret the values are,
                            if not at tls.crt and tls.key.
                          properties:
                            certificate:
                              description: |-
                                certificate is the key that holds PEM certificates, and perhaps the
                                private key too. Defaults to tls.crt.
                              maxLength: 253
                              pattern: ^[-._a-zA-Z0-9]+$
                              type: string
                            privateKey:
                              description: |-
                                privateKey is the key that holds the PEM private key. Defaults to tls.key,
                                except for an external etcd's CA whose certificate key is set.
                              maxLength: 253
                              pattern: ^[-._a-zA-Z0-9]+$
                              type: string
                          type: object
                        name:
                          description: name of the Secret.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                      required:
                      - name
                      type: object
                    onChange:
                      description: |-
                        onChange is Rollout, which replaces the Machines that hold an older
                        certificate, or Ignore, with which only new Machines get it. Defaults to Rollout.
                      enum:
                      - Rollout
                      - Ignore
                      type: string
                    secretRef:
                      description: |-
                        secretRef takes the certificate from a Secret in the same namespace.
                        Trellis reads that Secret and never changes it.
                      properties:
                        keys:
                          description: keys says where in the Secret the values are,
                            if not at tls.crt and tls.key.
                          properties:
                            certificate:
                              description: |-
                                certificate is the key that holds PEM certificates, and perhaps the
                                private key too. Defaults to tls.crt.
                              maxLength: 253
                              pattern: ^[-._a-zA-Z0-9]+$
                              type: string
                            privateKey:
                              description: |-
                                privateKey is the key that holds the PEM private key. Defaults to tls.key,
                                except for an external etcd's CA whose certificate key is set.
                              maxLength: 253
                              pattern: ^[-._a-zA-Z0-9]+$
                              type: string
                          type: object
                        name:
                          description: name of the Secret.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                      required:
                      - name
                      type: object
                  required:
                  - name
                  type: object
                  x-kubernetes-validations:
                  - message: set secretRef or issue, not both
                    rule: '!(has(self.secretRef) && has(self.issue))'
                  - message: keyFile needs certFile
                    rule: '!has(self.keyFile) || has(self.certFile)'
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              encryption:
                description: encryption encrypts objects at rest in etcd.
                properties:
                  resources:
                    description: |-
                      resources are those to encrypt, such as secrets, or widgets.example.test. A change
                      takes two or three rollouts, and rewrites the objects. It cannot go with an encryption-provider-config of your own.
                    items:
                      maxLength: 317
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      type: string
                    maxItems: 32
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: set
                required:
                - resources
                type: object
              etcd:
                description: etcd refers to a hosted etcd, and configures snapshots
                  and defragmentation.
                properties:
                  maintenance:
                    description: maintenance applies to stacked, external and hosted
                      etcd alike. A change replaces no Machine.
                    properties:
                      defragment:
                        description: defragment gives free space in the members' databases
                          back.
                        properties:
                          freePercent:
                            description: freePercent is the share of a database that
                              must be free. Defaults to 50.
                            format: int32
                            maximum: 95
                            minimum: 10
                            type: integer
                          minFreeMebibytes:
                            description: minFreeMebibytes is how much must be free.
                              Defaults to 100.
                            format: int32
                            maximum: 65536
                            minimum: 1
                            type: integer
                          policy:
                            description: |-
                              policy is Automatic or Never. If it is unset, an external etcd of your own is left alone. Any other is
                              defragmented to clear NOSPACE, and otherwise only with three members or more, all at v3.5.23, v3.6.5 or later.
                            enum:
                            - Automatic
                            - Never
                            type: string
                        type: object
                      snapshots:
                        description: snapshots are taken only if this is set.
                        properties:
                          ageRecipients:
                            description: ageRecipients are public keys, such as age1…,
                              to encrypt each snapshot for. Set this or encryption.
                            items:
                              maxLength: 4096
                              type: string
                            maxItems: 16
                            type: array
                            x-kubernetes-list-type: set
                          encryption:
                            description: |-
                              encryption is None to store snapshots in plaintext, which needs an https endpoint.
                              With neither this nor ageRecipients, no snapshot is taken.
                            enum:
                            - None
                            type: string
                          keep:
                            description: |-
                              keep is how many verified snapshots of the schedule stay. Older ones are deleted after each new one.
                              One that is taken between two scheduled times does not count. Defaults to 24.
                            format: int32
                            maximum: 10000
                            minimum: 1
                            type: integer
                          s3:
                            description: s3 is where they go, under <prefix>/<namespace>/<cluster>/.
                            properties:
                              addressingStyle:
                                description: |-
                                  addressingStyle is VirtualHost, which puts the bucket's name before the endpoint's host, or Path.
                                  Defaults to VirtualHost for the storage of Amazon, Google and Alibaba, and to Path for any other.
                                enum:
                                - Path
                                - VirtualHost
                                type: string
                              bucket:
                                description: bucket is its name. It must exist.
                                maxLength: 63
                                minLength: 3
                                type: string
                              endpoint:
                                description: endpoint is the server's URL, such as
                                  https://s3.example.test.
                                maxLength: 512
                                minLength: 1
                                type: string
                              prefix:
                                description: prefix starts each object's key.
                                maxLength: 512
                                pattern: ^[A-Za-z0-9_.=/-]*$
                                type: string
                              region:
                                description: region defaults to the one that the server
                                  gives for the bucket.
                                maxLength: 64
                                pattern: ^[A-Za-z0-9_-]*$
                                type: string
                              secretRef:
                                description: |-
                                  secretRef names a Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. It may
                                  also have AWS_SESSION_TOKEN, and ca.crt for a server with a private CA.
                                properties:
                                  name:
                                    description: name of the object.
                                    maxLength: 253
                                    minLength: 1
                                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                    type: string
                                required:
                                - name
                                type: object
                              workloadIdentity:
                                description: |-
                                  workloadIdentity takes the credentials from the manager's own AWS web identity or Pod identity, and only ca.crt from
                                  secretRef. The manager's operator must list this namespace in --s3-identity-namespaces.
                                type: boolean
                            required:
                            - bucket
                            - endpoint
                            type: object
                            x-kubernetes-validations:
                            - message: set secretRef or workloadIdentity
                              rule: has(self.secretRef) || self.?workloadIdentity.orValue(false)
                          schedule:
                            description: schedule is a cron expression in UTC, such
                              as "0 */6 * * *" or "@hourly", or an interval such as
                              "@every 30m".
                            maxLength: 256
                            minLength: 1
                            type: string
                        required:
                        - s3
                        - schedule
                        type: object
                    type: object
                  migration:
                    description: migration permits a change between stacked, hosted
                      and external etcd. It needs maintenance.snapshots.
                    properties:
                      strategy:
                        description: 'strategy is Restore: the API takes no writes
                          while a snapshot is restored and the Machines are replaced.'
                        enum:
                        - Restore
                        type: string
                    required:
                    - strategy
                    type: object
                  ref:
                    description: |-
                      ref names a TrellisEtcd, which supplies the endpoints and certificates of an external etcd.
                      Once there are Machines, it changes only with migration.
                    properties:
                      name:
                        description: name of the object.
                        maxLength: 253
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    required:
                    - name
                    type: object
                  restoreImage:
                    description: |-
                      restoreImage is the image in which a node restores a snapshot for a stacked etcd. It must have etcdutl on its PATH.
                      Defaults to gcr.io/etcd-development/etcd, at the minor version that the node runs.
                    maxLength: 512
                    pattern: ^[A-Za-z0-9][A-Za-z0-9_.:/@-]*$
                    type: string
                type: object
              expose:
                description: expose says how nodes and users reach the API server.
                properties:
                  address:
                    description: |-
                      address is the IP address that HostsFile maps the host to. A change replaces the control-plane
                      Machines, and the workers must be rolled. Defaults to the load balancer's or the gateway's.
                    maxLength: 45
                    type: string
                  gatewayRef:
                    description: gatewayRef names the TrellisGateway of the Tunneling
                      strategy.
                    properties:
                      name:
                        description: name of the TrellisGateway.
                        maxLength: 253
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                      namespace:
                        description: namespace of the TrellisGateway. Defaults to
                          this object's.
                        maxLength: 63
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        type: string
                    required:
                    - name
                    type: object
                  host:
                    description: |-
                      host is the endpoint's DNS name, in lower case, or without Tunneling its IP address.
                      NodePort needs it. LoadBalancer defaults to the load balancer's address, and
                      Tunneling to <cluster>.<namespace>.<the gateway's domain>.
                    maxLength: 253
                    type: string
                  loadBalancerClass:
                    description: loadBalancerClass picks the implementation of the
                      LoadBalancer strategy. It is immutable.
                    maxLength: 317
                    minLength: 1
                    type: string
                  nameResolution:
                    description: |-
                      nameResolution is DNS, or HostsFile, which needs no DNS record: nodes get the
                      host in /etc/hosts, and kubeconfigs use its address. A change replaces the
                      control-plane Machines, and reaches new workers. Defaults to DNS.
                    enum:
                    - DNS
                    - HostsFile
                    type: string
                  port:
                    description: port is the endpoint's port. NodePort defaults to
                      one that Kubernetes picks, and LoadBalancer to 6443.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                  strategy:
                    description: |-
                      strategy is Infrastructure, for the endpoint that the infrastructure provider
                      gives the Cluster; NodePort or LoadBalancer, for the Service <cluster>-apiserver;
                      or Tunneling, for a name on a TrellisGateway. Defaults to Infrastructure.
                    enum:
                    - Infrastructure
                    - NodePort
                    - LoadBalancer
                    - Tunneling
                    type: string
                type: object
                x-kubernetes-validations:
                - message: host, port, address and HostsFile need a strategy other
                    than Infrastructure
                  rule: has(self.strategy) && self.strategy != 'Infrastructure' ||
                    !(self.?host.orValue("") != "" || has(self.port) || self.?address.orValue("")
                    != "" || self.?nameResolution.orValue('DNS') != 'DNS')
                - message: set gatewayRef with the Tunneling strategy, and with no
                    other
                  rule: has(self.gatewayRef) == (self.?strategy.orValue("") == 'Tunneling')
                - message: 'the NodePort strategy needs host: an address or name of
                    the management cluster''s nodes'
                  rule: self.?strategy.orValue("") != 'NodePort' || self.?host.orValue("")
                    != ""
                - message: the Tunneling strategy uses the gateway's port; remove
                    port
                  rule: self.?strategy.orValue("") != 'Tunneling' || !has(self.port)
                - message: loadBalancerClass needs the LoadBalancer strategy
                  rule: self.?strategy.orValue("") == 'LoadBalancer' || !has(self.loadBalancerClass)
                - message: address needs nameResolution HostsFile
                  rule: self.?address.orValue("") == "" || self.?nameResolution.orValue("")
                    == 'HostsFile'
              kubeadmConfigSpec:
                description: |-
                  kubeadmConfigSpec configures kubeadm and the node. A change replaces the
                  Machines, except under clusterConfiguration.dns and joinConfiguration.discovery.
                minProperties: 1
                properties:
                  bootCommands:
                    description: |-
                      bootCommands specifies extra commands to run very early in the boot process via the cloud-init bootcmd
                      module. bootcmd will run on every boot, 'cloud-init-per' command can be used to make bootcmd run exactly
                      once. This is typically run in the cloud-init.service systemd unit. This has no effect in Ignition.
                    items:
                      maxLength: 10240
                      minLength: 1
                      type: string
                    maxItems: 1000
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  clusterConfiguration:
                    description: clusterConfiguration along with InitConfiguration
                      are the configurations necessary for the init command
                    minProperties: 1
                    properties:
                      apiServer:
                        description: apiServer contains extra settings for the API
                          server control plane component
                        minProperties: 1
                        properties:
                          certSANs:
                            description: certSANs sets extra Subject Alternative Names
                              for the API Server signing cert.
                            items:
                              maxLength: 253
                              minLength: 1
                              type: string
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          extraArgs:
                            description: |-
                              extraArgs is a list of args to pass to the control plane component.
                              The arg name must match the command line flag name except without leading dash(es).
                              Extra arguments will override existing default arguments set by kubeadm.
                            items:
                              description: Arg represents an argument with a name
                                and a value.
                              properties:
                                name:
                                  description: name is the Name of the extraArg.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                value:
                                  description: value is the Value of the extraArg.
                                  maxLength: 1024
                                  minLength: 0
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-map-keys:
                            - name
                            - value
                            x-kubernetes-list-type: map
                            x-kubernetes-validations:
                            - message: extraArgs name must be unique
                              rule: self.all(x, self.exists_one(y, x.name == y.name))
                          extraEnvs:
                            description: |-
                              extraEnvs is an extra set of environment variables to pass to the control plane component.
                              Environment variables passed using ExtraEnvs will override any existing environment variables, or *_proxy environment variables that kubeadm adds by default.
                              This option takes effect only on Kubernetes >=1.31.0.
                            items:
                              description: EnvVar represents an environment variable
                                present in a Container.
                              properties:
                                name:
                                  description: |-
                                    Name of the environment variable.
                                    May consist of any printable ASCII characters except '='.
                                  type: string
                                value:
                                  description: |-
                                    Variable references $(VAR_NAME) are expanded
                                    using the previously defined environment variables in the container and
                                    any service environment variables. If a variable cannot be resolved,
                                    the reference in the input string will be unchanged. Double $$ are reduced
                                    to a single $, which allows for escaping the $(VAR_NAME) syntax: i.e.
                                    "$$(VAR_NAME)" will produce the string literal "$(VAR_NAME)".
                                    Escaped references will never be expanded, regardless of whether the variable
                                    exists or not.
                                    Defaults to "".
                                  type: string
                                valueFrom:
                                  description: Source for the environment variable's
                                    value. Cannot be used if value is not empty.
                                  properties:
                                    configMapKeyRef:
                                      description: Selects a key of a ConfigMap.
                                      properties:
                                        key:
                                          description: The key to select.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the ConfigMap
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fieldRef:
                                      description: |-
                                        Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`,
                                        spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.
                                      properties:
                                        apiVersion:
                                          description: Version of the schema the FieldPath
                                            is written in terms of, defaults to "v1".
                                          type: string
                                        fieldPath:
                                          description: Path of the field to select
                                            in the specified API version.
                                          type: string
                                      required:
                                      - fieldPath
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fileKeyRef:
                                      description: |-
                                        FileKeyRef selects a key of the env file.
                                        Requires the EnvFiles feature gate to be enabled.
                                      properties:
                                        key:
                                          description: |-
                                            The key within the env file. An invalid key will prevent the pod from starting.
                                            The keys defined within a source may consist of any printable ASCII characters except '='.
                                            During Alpha stage of the EnvFiles feature gate, the key size is limited to 128 characters.
                                          type: string
                                        optional:
                                          default: false
                                          description: |-
                                            Specify whether the file or its key must be defined. If the file or key
                                            does not exist, then the env var is not published.
                                            If optional is set to true and the specified key does not exist,
                                            the environment variable will not be set in the Pod's containers.

                                            If optional is set to false and the specified key does not exist,
                                            an error will be returned during Pod creation.
                                          type: boolean
                                        path:
                                          description: |-
                                            The path within the volume from which to select the file.
                                            Must be relative and may not contain the '..' path or start with '..'.
                                          type: string
                                        volumeName:
                                          description: The name of the volume mount
                                            containing the env file.
                                          type: string
                                      required:
                                      - key
                                      - path
                                      - volumeName
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    resourceFieldRef:
                                      description: |-
                                        Selects a resource of the container: only resources limits and requests
                                        (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.
                                      properties:
                                        containerName:
                                          description: 'Container name: required for
                                            volumes, optional for env vars'
                                          type: string
                                        divisor:
                                          anyOf:
                                          - type: integer
                                          - type: string
                                          description: Specifies the output format
                                            of the exposed resources, defaults to
                                            "1"
                                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                          x-kubernetes-int-or-string: true
                                        resource:
                                          description: 'Required: resource to select'
                                          type: string
                                      required:
                                      - resource
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    secretKeyRef:
                                      description: Selects a key of a secret in the
                                        pod's namespace
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                  type: object
                              required:
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          extraVolumes:
                            description: extraVolumes is an extra set of host volumes,
                              mounted to the control plane component.
                            items:
                              description: |-
                                HostPathMount contains elements describing volumes that are mounted from the
                                host.
                              properties:
                                hostPath:
                                  description: |-
                                    hostPath is the path in the host that will be mounted inside
                                    the pod.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                mountPath:
                                  description: mountPath is the path inside the pod
                                    where hostPath will be mounted.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                name:
                                  description: name of the volume inside the pod template.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                pathType:
                                  description: pathType is the type of the HostPath.
                                  type: string
                                readOnly:
                                  description: readOnly controls write access to the
                                    volume
                                  type: boolean
                              required:
                              - hostPath
                              - mountPath
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                      caCertificateValidityPeriodDays:
                        description: |-
                          caCertificateValidityPeriodDays specifies the validity period for CA certificates generated by Cluster API.
                          If not specified, Cluster API will use a default of 3650 days (10 years).
                          This field cannot be modified.
                        format: int32
                        maximum: 36500
                        minimum: 1
                        type: integer
                      certificateValidityPeriodDays:
                        description: |-
                          certificateValidityPeriodDays specifies the validity period for non-CA certificates generated by kubeadm.
                          If not specified, kubeadm will use a default of 365 days (1 year).
                          This field is only supported with Kubernetes v1.31 or above.
                        format: int32
                        maximum: 1095
                        minimum: 1
                        type: integer
                      certificatesDir:
                        description: |-
                          certificatesDir specifies where to store or look for all required certificates.
                          NB: if not provided, this will default to `/etc/kubernetes/pki`
                        maxLength: 512
                        minLength: 1
                        type: string
                      controlPlaneEndpoint:
                        description: |-
                          controlPlaneEndpoint sets a stable IP address or DNS name for the control plane; it
                          can be a valid IP address or a RFC-1123 DNS subdomain, both with optional TCP port.
                          In case the ControlPlaneEndpoint is not specified, the AdvertiseAddress + BindPort
                          are used; in case the ControlPlaneEndpoint is specified but without a TCP port,
                          the BindPort is used.
                          Possible usages are:
                          e.g. In a cluster with more than one control plane instances, this field should be
                          assigned the address of the external load balancer in front of the
                          control plane instances.
                          e.g.  in environments with enforced node recycling, the ControlPlaneEndpoint
                          could be used for assigning a stable DNS to the control plane.
                          NB: This value defaults to the first value in the Cluster object status.apiEndpoints array.
                        maxLength: 512
                        minLength: 1
                        type: string
                      controllerManager:
                        description: controllerManager contains extra settings for
                          the controller manager control plane component
                        minProperties: 1
                        properties:
                          extraArgs:
                            description: |-
                              extraArgs is a list of args to pass to the control plane component.
                              The arg name must match the command line flag name except without leading dash(es).
                              Extra arguments will override existing default arguments set by kubeadm.
                            items:
                              description: Arg represents an argument with a name
                                and a value.
                              properties:
                                name:
                                  description: name is the Name of the extraArg.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                value:
                                  description: value is the Value of the extraArg.
                                  maxLength: 1024
                                  minLength: 0
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-map-keys:
                            - name
                            - value
                            x-kubernetes-list-type: map
                            x-kubernetes-validations:
                            - message: extraArgs name must be unique
                              rule: self.all(x, self.exists_one(y, x.name == y.name))
                          extraEnvs:
                            description: |-
                              extraEnvs is an extra set of environment variables to pass to the control plane component.
                              Environment variables passed using ExtraEnvs will override any existing environment variables, or *_proxy environment variables that kubeadm adds by default.
                              This option takes effect only on Kubernetes >=1.31.0.
                            items:
                              description: EnvVar represents an environment variable
                                present in a Container.
                              properties:
                                name:
                                  description: |-
                                    Name of the environment variable.
                                    May consist of any printable ASCII characters except '='.
                                  type: string
                                value:
                                  description: |-
                                    Variable references $(VAR_NAME) are expanded
                                    using the previously defined environment variables in the container and
                                    any service environment variables. If a variable cannot be resolved,
                                    the reference in the input string will be unchanged. Double $$ are reduced
                                    to a single $, which allows for escaping the $(VAR_NAME) syntax: i.e.
                                    "$$(VAR_NAME)" will produce the string literal "$(VAR_NAME)".
                                    Escaped references will never be expanded, regardless of whether the variable
                                    exists or not.
                                    Defaults to "".
                                  type: string
                                valueFrom:
                                  description: Source for the environment variable's
                                    value. Cannot be used if value is not empty.
                                  properties:
                                    configMapKeyRef:
                                      description: Selects a key of a ConfigMap.
                                      properties:
                                        key:
                                          description: The key to select.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the ConfigMap
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fieldRef:
                                      description: |-
                                        Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`,
                                        spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.
                                      properties:
                                        apiVersion:
                                          description: Version of the schema the FieldPath
                                            is written in terms of, defaults to "v1".
                                          type: string
                                        fieldPath:
                                          description: Path of the field to select
                                            in the specified API version.
                                          type: string
                                      required:
                                      - fieldPath
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fileKeyRef:
                                      description: |-
                                        FileKeyRef selects a key of the env file.
                                        Requires the EnvFiles feature gate to be enabled.
                                      properties:
                                        key:
                                          description: |-
                                            The key within the env file. An invalid key will prevent the pod from starting.
                                            The keys defined within a source may consist of any printable ASCII characters except '='.
                                            During Alpha stage of the EnvFiles feature gate, the key size is limited to 128 characters.
                                          type: string
                                        optional:
                                          default: false
                                          description: |-
                                            Specify whether the file or its key must be defined. If the file or key
                                            does not exist, then the env var is not published.
                                            If optional is set to true and the specified key does not exist,
                                            the environment variable will not be set in the Pod's containers.

                                            If optional is set to false and the specified key does not exist,
                                            an error will be returned during Pod creation.
                                          type: boolean
                                        path:
                                          description: |-
                                            The path within the volume from which to select the file.
                                            Must be relative and may not contain the '..' path or start with '..'.
                                          type: string
                                        volumeName:
                                          description: The name of the volume mount
                                            containing the env file.
                                          type: string
                                      required:
                                      - key
                                      - path
                                      - volumeName
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    resourceFieldRef:
                                      description: |-
                                        Selects a resource of the container: only resources limits and requests
                                        (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.
                                      properties:
                                        containerName:
                                          description: 'Container name: required for
                                            volumes, optional for env vars'
                                          type: string
                                        divisor:
                                          anyOf:
                                          - type: integer
                                          - type: string
                                          description: Specifies the output format
                                            of the exposed resources, defaults to
                                            "1"
                                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                          x-kubernetes-int-or-string: true
                                        resource:
                                          description: 'Required: resource to select'
                                          type: string
                                      required:
                                      - resource
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    secretKeyRef:
                                      description: Selects a key of a secret in the
                                        pod's namespace
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                  type: object
                              required:
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          extraVolumes:
                            description: extraVolumes is an extra set of host volumes,
                              mounted to the control plane component.
                            items:
                              description: |-
                                HostPathMount contains elements describing volumes that are mounted from the
                                host.
                              properties:
                                hostPath:
                                  description: |-
                                    hostPath is the path in the host that will be mounted inside
                                    the pod.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                mountPath:
                                  description: mountPath is the path inside the pod
                                    where hostPath will be mounted.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                name:
                                  description: name of the volume inside the pod template.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                pathType:
                                  description: pathType is the type of the HostPath.
                                  type: string
                                readOnly:
                                  description: readOnly controls write access to the
                                    volume
                                  type: boolean
                              required:
                              - hostPath
                              - mountPath
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                      dns:
                        description: dns defines the options for the DNS add-on installed
                          in the cluster.
                        minProperties: 1
                        properties:
                          imageRepository:
                            description: |-
                              imageRepository sets the container registry to pull images from.
                              if not set, the ImageRepository defined in ClusterConfiguration will be used instead.
                            maxLength: 512
                            minLength: 1
                            type: string
                          imageTag:
                            description: |-
                              imageTag allows to specify a tag for the image.
                              In case this value is set, kubeadm does not change automatically the version of the above components during upgrades.
                            maxLength: 256
                            minLength: 1
                            type: string
                        type: object
                      encryptionAlgorithm:
                        description: |-
                          encryptionAlgorithm holds the type of asymmetric encryption algorithm used for keys and certificates.
                          Can be one of "RSA-2048", "RSA-3072", "RSA-4096", "ECDSA-P256" or "ECDSA-P384".
                          For Kubernetes 1.34 or above, "ECDSA-P384" is supported.
                          If not specified, Cluster API will use RSA-2048 as default.
                          When this field is modified every certificate generated afterward will use the new
                          encryptionAlgorithm. Existing CA certificates and service account keys are not rotated.
                          This field is only supported with Kubernetes v1.31 or above.
                        enum:
                        - ECDSA-P256
                        - ECDSA-P384
                        - RSA-2048
                        - RSA-3072
                        - RSA-4096
                        type: string
                      etcd:
                        description: |-
                          etcd holds configuration for etcd.
                          NB: This value defaults to a Local (stacked) etcd
                        minProperties: 1
                        properties:
                          external:
                            description: |-
                              external describes how to connect to an external etcd cluster
                              Local and External are mutually exclusive
                            properties:
                              caFile:
                                description: |-
                                  caFile is an SSL Certificate Authority file used to secure etcd communication.
                                  Required if using a TLS connection.
                                maxLength: 512
                                minLength: 1
                                type: string
                              certFile:
                                description: |-
                                  certFile is an SSL certification file used to secure etcd communication.
                                  Required if using a TLS connection.
                                maxLength: 512
                                minLength: 1
                                type: string
                              endpoints:
                                description: endpoints of etcd members. Required for
                                  ExternalEtcd.
                                items:
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                maxItems: 50
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              keyFile:
                                description: |-
                                  keyFile is an SSL key file used to secure etcd communication.
                                  Required if using a TLS connection.
                                maxLength: 512
                                minLength: 1
                                type: string
                            required:
                            - caFile
                            - certFile
                            - endpoints
                            - keyFile
                            type: object
                          local:
                            description: |-
                              local provides configuration knobs for configuring the local etcd instance
                              Local and External are mutually exclusive
                            minProperties: 1
                            properties:
                              dataDir:
                                description: |-
                                  dataDir is the directory etcd will place its data.
                                  Defaults to "/var/lib/etcd".
                                maxLength: 512
                                minLength: 1
                                type: string
                              extraArgs:
                                description: |-
                                  extraArgs is a list of args to pass to etcd.
                                  The arg name must match the command line flag name except without leading dash(es).
                                  Extra arguments will override existing default arguments set by kubeadm.
                                items:
                                  description: Arg represents an argument with a name
                                    and a value.
                                  properties:
                                    name:
                                      description: name is the Name of the extraArg.
                                      maxLength: 256
                                      minLength: 1
                                      type: string
                                    value:
                                      description: value is the Value of the extraArg.
                                      maxLength: 1024
                                      minLength: 0
                                      type: string
                                  required:
                                  - name
                                  - value
                                  type: object
                                maxItems: 100
                                minItems: 1
                                type: array
                                x-kubernetes-list-map-keys:
                                - name
                                - value
                                x-kubernetes-list-type: map
                                x-kubernetes-validations:
                                - message: extraArgs name must be unique
                                  rule: self.all(x, self.exists_one(y, x.name == y.name))
                              extraEnvs:
                                description: |-
                                  extraEnvs is an extra set of environment variables to pass to etcd.
                                  Environment variables passed using ExtraEnvs will override any existing environment variables, or *_proxy environment variables that kubeadm adds by default.
                                  This option takes effect only on Kubernetes >=1.31.0.
                                items:
                                  description: EnvVar represents an environment variable
                                    present in a Container.
                                  properties:
                                    name:
                                      description: |-
                                        Name of the environment variable.
                                        May consist of any printable ASCII characters except '='.
                                      type: string
                                    value:
                                      description: |-
                                        Variable references $(VAR_NAME) are expanded
                                        using the previously defined environment variables in the container and
                                        any service environment variables. If a variable cannot be resolved,
                                        the reference in the input string will be unchanged. Double $$ are reduced
                                        to a single $, which allows for escaping the $(VAR_NAME) syntax: i.e.
                                        "$$(VAR_NAME)" will produce the string literal "$(VAR_NAME)".
                                        Escaped references will never be expanded, regardless of whether the variable
                                        exists or not.
                                        Defaults to "".
                                      type: string
                                    valueFrom:
                                      description: Source for the environment variable's
                                        value. Cannot be used if value is not empty.
                                      properties:
                                        configMapKeyRef:
                                          description: Selects a key of a ConfigMap.
                                          properties:
                                            key:
                                              description: The key to select.
                                              type: string
                                            name:
                                              default: ""
                                              description: |-
                                                Name of the referent.
                                                This field is effectively required, but due to backwards compatibility is
                                                allowed to be empty. Instances of this type with an empty value here are
                                                almost certainly wrong.
                                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                              type: string
                                            optional:
                                              description: Specify whether the ConfigMap
                                                or its key must be defined
                                              type: boolean
                                          required:
                                          - key
                                          type: object
                                          x-kubernetes-map-type: atomic
                                        fieldRef:
                                          description: |-
                                            Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`,
                                            spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.
                                          properties:
                                            apiVersion:
                                              description: Version of the schema the
                                                FieldPath is written in terms of,
                                                defaults to "v1".
                                              type: string
                                            fieldPath:
                                              description: Path of the field to select
                                                in the specified API version.
                                              type: string
                                          required:
                                          - fieldPath
                                          type: object
                                          x-kubernetes-map-type: atomic
                                        fileKeyRef:
                                          description: |-
                                            FileKeyRef selects a key of the env file.
                                            Requires the EnvFiles feature gate to be enabled.
                                          properties:
                                            key:
                                              description: |-
                                                The key within the env file. An invalid key will prevent the pod from starting.
                                                The keys defined within a source may consist of any printable ASCII characters except '='.
                                                During Alpha stage of the EnvFiles feature gate, the key size is limited to 128 characters.
                                              type: string
                                            optional:
                                              default: false
                                              description: |-
                                                Specify whether the file or its key must be defined. If the file or key
                                                does not exist, then the env var is not published.
                                                If optional is set to true and the specified key does not exist,
                                                the environment variable will not be set in the Pod's containers.

                                                If optional is set to false and the specified key does not exist,
                                                an error will be returned during Pod creation.
                                              type: boolean
                                            path:
                                              description: |-
                                                The path within the volume from which to select the file.
                                                Must be relative and may not contain the '..' path or start with '..'.
                                              type: string
                                            volumeName:
                                              description: The name of the volume
                                                mount containing the env file.
                                              type: string
                                          required:
                                          - key
                                          - path
                                          - volumeName
                                          type: object
                                          x-kubernetes-map-type: atomic
                                        resourceFieldRef:
                                          description: |-
                                            Selects a resource of the container: only resources limits and requests
                                            (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.
                                          properties:
                                            containerName:
                                              description: 'Container name: required
                                                for volumes, optional for env vars'
                                              type: string
                                            divisor:
                                              anyOf:
                                              - type: integer
                                              - type: string
                                              description: Specifies the output format
                                                of the exposed resources, defaults
                                                to "1"
                                              pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                              x-kubernetes-int-or-string: true
                                            resource:
                                              description: 'Required: resource to
                                                select'
                                              type: string
                                          required:
                                          - resource
                                          type: object
                                          x-kubernetes-map-type: atomic
                                        secretKeyRef:
                                          description: Selects a key of a secret in
                                            the pod's namespace
                                          properties:
                                            key:
                                              description: The key of the secret to
                                                select from.  Must be a valid secret
                                                key.
                                              type: string
                                            name:
                                              default: ""
                                              description: |-
                                                Name of the referent.
                                                This field is effectively required, but due to backwards compatibility is
                                                allowed to be empty. Instances of this type with an empty value here are
                                                almost certainly wrong.
                                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                              type: string
                                            optional:
                                              description: Specify whether the Secret
                                                or its key must be defined
                                              type: boolean
                                          required:
                                          - key
                                          type: object
                                          x-kubernetes-map-type: atomic
                                      type: object
                                  required:
                                  - name
                                  type: object
                                maxItems: 100
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              imageRepository:
                                description: |-
                                  imageRepository sets the container registry to pull images from.
                                  if not set, the ImageRepository defined in ClusterConfiguration will be used instead.
                                maxLength: 512
                                minLength: 1
                                type: string
                              imageTag:
                                description: |-
                                  imageTag allows to specify a tag for the image.
                                  In case this value is set, kubeadm does not change automatically the version of the above components during upgrades.
                                maxLength: 256
                                minLength: 1
                                type: string
                              peerCertSANs:
                                description: peerCertSANs sets extra Subject Alternative
                                  Names for the etcd peer signing cert.
                                items:
                                  maxLength: 253
                                  minLength: 1
                                  type: string
                                maxItems: 100
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              serverCertSANs:
                                description: serverCertSANs sets extra Subject Alternative
                                  Names for the etcd server signing cert.
                                items:
                                  maxLength: 253
                                  minLength: 1
                                  type: string
                                maxItems: 100
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                            type: object
                        type: object
                      featureGates:
                        additionalProperties:
                          type: boolean
                        description: featureGates enabled by the user.
                        type: object
                      imageRepository:
                        description: |-
                          imageRepository sets the container registry to pull images from.
                          If not set, the default registry of kubeadm will be used (registry.k8s.io).
                        maxLength: 512
                        minLength: 1
                        type: string
                      scheduler:
                        description: scheduler contains extra settings for the scheduler
                          control plane component
                        minProperties: 1
                        properties:
                          extraArgs:
                            description: |-
                              extraArgs is a list of args to pass to the control plane component.
                              The arg name must match the command line flag name except without leading dash(es).
                              Extra arguments will override existing default arguments set by kubeadm.
                            items:
                              description: Arg represents an argument with a name
                                and a value.
                              properties:
                                name:
                                  description: name is the Name of the extraArg.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                value:
                                  description: value is the Value of the extraArg.
                                  maxLength: 1024
                                  minLength: 0
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-map-keys:
                            - name
                            - value
                            x-kubernetes-list-type: map
                            x-kubernetes-validations:
                            - message: extraArgs name must be unique
                              rule: self.all(x, self.exists_one(y, x.name == y.name))
                          extraEnvs:
                            description: |-
                              extraEnvs is an extra set of environment variables to pass to the control plane component.
                              Environment variables passed using ExtraEnvs will override any existing environment variables, or *_proxy environment variables that kubeadm adds by default.
                              This option takes effect only on Kubernetes >=1.31.0.
                            items:
                              description: EnvVar represents an environment variable
                                present in a Container.
                              properties:
                                name:
                                  description: |-
                                    Name of the environment variable.
                                    May consist of any printable ASCII characters except '='.
                                  type: string
                                value:
                                  description: |-
                                    Variable references $(VAR_NAME) are expanded
                                    using the previously defined environment variables in the container and
                                    any service environment variables. If a variable cannot be resolved,
                                    the reference in the input string will be unchanged. Double $$ are reduced
                                    to a single $, which allows for escaping the $(VAR_NAME) syntax: i.e.
                                    "$$(VAR_NAME)" will produce the string literal "$(VAR_NAME)".
                                    Escaped references will never be expanded, regardless of whether the variable
                                    exists or not.
                                    Defaults to "".
                                  type: string
                                valueFrom:
                                  description: Source for the environment variable's
                                    value. Cannot be used if value is not empty.
                                  properties:
                                    configMapKeyRef:
                                      description: Selects a key of a ConfigMap.
                                      properties:
                                        key:
                                          description: The key to select.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the ConfigMap
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fieldRef:
                                      description: |-
                                        Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`,
                                        spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.
                                      properties:
                                        apiVersion:
                                          description: Version of the schema the FieldPath
                                            is written in terms of, defaults to "v1".
                                          type: string
                                        fieldPath:
                                          description: Path of the field to select
                                            in the specified API version.
                                          type: string
                                      required:
                                      - fieldPath
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    fileKeyRef:
                                      description: |-
                                        FileKeyRef selects a key of the env file.
                                        Requires the EnvFiles feature gate to be enabled.
                                      properties:
                                        key:
                                          description: |-
                                            The key within the env file. An invalid key will prevent the pod from starting.
                                            The keys defined within a source may consist of any printable ASCII characters except '='.
                                            During Alpha stage of the EnvFiles feature gate, the key size is limited to 128 characters.
                                          type: string
                                        optional:
                                          default: false
                                          description: |-
                                            Specify whether the file or its key must be defined. If the file or key
                                            does not exist, then the env var is not published.
                                            If optional is set to true and the specified key does not exist,
                                            the environment variable will not be set in the Pod's containers.

                                            If optional is set to false and the specified key does not exist,
                                            an error will be returned during Pod creation.
                                          type: boolean
                                        path:
                                          description: |-
                                            The path within the volume from which to select the file.
                                            Must be relative and may not contain the '..' path or start with '..'.
                                          type: string
                                        volumeName:
                                          description: The name of the volume mount
                                            containing the env file.
                                          type: string
                                      required:
                                      - key
                                      - path
                                      - volumeName
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    resourceFieldRef:
                                      description: |-
                                        Selects a resource of the container: only resources limits and requests
                                        (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.
                                      properties:
                                        containerName:
                                          description: 'Container name: required for
                                            volumes, optional for env vars'
                                          type: string
                                        divisor:
                                          anyOf:
                                          - type: integer
                                          - type: string
                                          description: Specifies the output format
                                            of the exposed resources, defaults to
                                            "1"
                                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                          x-kubernetes-int-or-string: true
                                        resource:
                                          description: 'Required: resource to select'
                                          type: string
                                      required:
                                      - resource
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    secretKeyRef:
                                      description: Selects a key of a secret in the
                                        pod's namespace
                                      properties:
                                        key:
                                          description: The key of the secret to select
                                            from.  Must be a valid secret key.
                                          type: string
                                        name:
                                          default: ""
                                          description: |-
                                            Name of the referent.
                                            This field is effectively required, but due to backwards compatibility is
                                            allowed to be empty. Instances of this type with an empty value here are
                                            almost certainly wrong.
                                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                          type: string
                                        optional:
                                          description: Specify whether the Secret
                                            or its key must be defined
                                          type: boolean
                                      required:
                                      - key
                                      type: object
                                      x-kubernetes-map-type: atomic
                                  type: object
                              required:
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          extraVolumes:
                            description: extraVolumes is an extra set of host volumes,
                              mounted to the control plane component.
                            items:
                              description: |-
                                HostPathMount contains elements describing volumes that are mounted from the
                                host.
                              properties:
                                hostPath:
                                  description: |-
                                    hostPath is the path in the host that will be mounted inside
                                    the pod.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                mountPath:
                                  description: mountPath is the path inside the pod
                                    where hostPath will be mounted.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                name:
                                  description: name of the volume inside the pod template.
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                pathType:
                                  description: pathType is the type of the HostPath.
                                  type: string
                                readOnly:
                                  description: readOnly controls write access to the
                                    volume
                                  type: boolean
                              required:
                              - hostPath
                              - mountPath
                              - name
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                    type: object
                  diskSetup:
                    description: diskSetup specifies options for the creation of partition
                      tables and file systems on devices.
                    minProperties: 1
                    properties:
                      filesystems:
                        description: filesystems specifies the list of file systems
                          to setup.
                        items:
                          description: Filesystem defines the file systems to be created.
                          properties:
                            device:
                              description: device specifies the device name
                              maxLength: 256
                              minLength: 1
                              type: string
                            extraOpts:
                              description: extraOpts defined extra options to add
                                to the command for creating the file system.
                              items:
                                maxLength: 256
                                minLength: 1
                                type: string
                              maxItems: 100
                              type: array
                              x-kubernetes-list-type: atomic
                            filesystem:
                              description: filesystem specifies the file system type.
                              maxLength: 128
                              minLength: 1
                              type: string
                            label:
                              description: label specifies the file system label to
                                be used. If set to None, no label is used.
                              maxLength: 512
                              minLength: 1
                              type: string
                            overwrite:
                              description: |-
                                overwrite defines whether or not to overwrite any existing filesystem.
                                If true, any pre-existing file system will be destroyed. Use with Caution.
                              type: boolean
                            partition:
                              description: 'partition specifies the partition to use.
                                The valid options are: "auto|any", "auto", "any",
                                "none", and <NUM>, where NUM is the actual partition
                                number.'
                              maxLength: 128
                              minLength: 1
                              type: string
                            replaceFS:
                              description: |-
                                replaceFS is a special directive, used for Microsoft Azure that instructs cloud-init to replace a file system of <FS_TYPE>.
                                NOTE: unless you define a label, this requires the use of the 'any' partition directive.
                              maxLength: 128
                              minLength: 1
                              type: string
                          required:
                          - device
                          - filesystem
                          type: object
                        maxItems: 100
                        type: array
                        x-kubernetes-list-type: atomic
                      partitions:
                        description: partitions specifies the list of the partitions
                          to setup.
                        items:
                          description: Partition defines how to create and layout
                            a partition.
                          properties:
                            device:
                              description: device is the name of the device.
                              maxLength: 256
                              minLength: 1
                              type: string
                            diskLayout:
                              description: |-
                                diskLayout specifies an ordered list of partitions, where each item defines the
                                percentage of disk space and optional partition type for that partition.
                                The sum of all partition percentages must not be greater than 100.
                                Mutually exclusive with layout.
                              items:
                                description: PartitionSpec defines the size and optional
                                  type for a partition.
                                properties:
                                  partitionType:
                                    description: |-
                                      partitionType is the partition type (optional).
                                      Supported values are Linux, LinuxSwap, LinuxRAID, LVM, Fat32, NTFS,
                                      and LinuxExtended. These are translated to cloud-init partition type codes.
                                      A full GPT partition GUID is also supported as a passthrough value.
                                    maxLength: 36
                                    minLength: 1
                                    type: string
                                    x-kubernetes-validations:
                                    - message: partitionType must be one of Linux,
                                        LinuxSwap, LinuxRAID, LVM, Fat32, NTFS, LinuxExtended
                                        or a full GPT partition GUID
                                      rule: self.matches('^(Linux|LinuxSwap|LinuxRAID|LVM|Fat32|NTFS|LinuxExtended|[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$')
                                  percentage:
                                    description: percentage of disk that partition
                                      will take (1-100)
                                    format: int32
                                    maximum: 100
                                    minimum: 1
                                    type: integer
                                required:
                                - percentage
                                type: object
                              maxItems: 100
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: atomic
                            layout:
                              description: |-
                                layout specifies the device layout.
                                If it is true, a single partition will be created for the entire device.
                                When layout is false, it means don't partition or ignore existing partitioning.
                                Mutually exclusive with diskLayout.
                              type: boolean
                            overwrite:
                              description: |-
                                overwrite describes whether to skip checks and create the partition if a partition or filesystem is found on the device.
                                Use with caution. Default is 'false'.
                              type: boolean
                            tableType:
                              description: |-
                                tableType specifies the tupe of partition table. The following are supported:
                                'mbr': default and setups a MS-DOS partition table
                                'gpt': setups a GPT partition table
                              enum:
                              - mbr
                              - gpt
                              type: string
                          required:
                          - device
                          type: object
                          x-kubernetes-validations:
                          - message: exactly one of the fields in [layout diskLayout]
                              must be set
                            rule: '[has(self.layout),has(self.diskLayout)].filter(x,x==true).size()
                              == 1'
                        maxItems: 100
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  files:
                    description: files specifies extra files to be passed to user_data
                      upon creation.
                    items:
                      description: File defines the input for generating write_files
                        in cloud-init.
                      properties:
                        append:
                          description: append specifies whether to append Content
                            to existing file if Path exists.
                          type: boolean
                        content:
                          description: content is the actual content of the file.
                          maxLength: 10240
                          minLength: 1
                          type: string
                        contentFormat:
                          description: |-
                            contentFormat specifies how to interpret content after it is resolved (inline or from contentFrom).
                            When set to "Template", content is rendered as a Go text/template.
                            Available template variables:
                              - .controlPlane.version: the Kubernetes version of the control plane (e.g. "v1.35.0").
                                Only set when the cluster has a control plane reference that exposes spec.version.
                            When set to "Raw" or omitted, content is used verbatim.
                          enum:
                          - Raw
                          - Template
                          type: string
                        contentFrom:
                          description: contentFrom is a referenced source of content
                            to populate the file.
                          properties:
                            secret:
                              description: secret represents a secret that should
                                populate this file.
                              properties:
                                key:
                                  description: key is the key in the secret's data
                                    map for this value.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                name:
                                  description: name of the secret in the KubeadmBootstrapConfig's
                                    namespace to use.
                                  maxLength: 253
                                  minLength: 1
                                  type: string
                              required:
                              - key
                              - name
                              type: object
                          required:
                          - secret
                          type: object
                        encoding:
                          description: encoding specifies the encoding of the file
                            contents.
                          enum:
                          - base64
                          - gzip
                          - gzip+base64
                          type: string
                        owner:
                          description: owner specifies the ownership of the file,
                            e.g. "root:root".
                          maxLength: 256
                          minLength: 1
                          type: string
                        path:
                          description: path specifies the full path on disk where
                            to store the file.
                          maxLength: 512
                          minLength: 1
                          type: string
                        permissions:
                          description: permissions specifies the permissions to assign
                            to the file, e.g. "0640".
                          maxLength: 16
                          minLength: 1
                          type: string
                      required:
                      - path
                      type: object
                    maxItems: 200
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  format:
                    description: |-
                      format specifies the output format of the bootstrap data.
                      Defaults to cloud-config if not set.
                    enum:
                    - cloud-config
                    - ignition
                    type: string
                  ignition:
                    description: ignition contains Ignition specific configuration.
                    minProperties: 1
                    properties:
                      containerLinuxConfig:
                        description: containerLinuxConfig contains CLC specific configuration.
                        minProperties: 1
                        properties:
                          additionalConfig:
                            description: |-
                              additionalConfig contains additional configuration to be merged with the Ignition
                              configuration generated by the bootstrapper controller. More info: https://coreos.github.io/ignition/operator-notes/#config-merging

                              The data format is documented here: https://kinvolk.io/docs/flatcar-container-linux/latest/provisioning/cl-config/
                            maxLength: 32768
                            minLength: 1
                            type: string
                          strict:
                            description: strict controls if AdditionalConfig should
                              be strictly parsed. If so, warnings are treated as errors.
                            type: boolean
                        type: object
                    type: object
                  initConfiguration:
                    description: initConfiguration along with ClusterConfiguration
                      are the configurations necessary for the init command
                    minProperties: 1
                    properties:
                      bootstrapTokens:
                        description: |-
                          bootstrapTokens is respected at `kubeadm init` time and describes a set of Bootstrap Tokens to create.
                          This information IS NOT uploaded to the kubeadm cluster configmap, partly because of its sensitive nature
                        items:
                          description: BootstrapToken describes one bootstrap token,
                            stored as a Secret in the cluster.
                          properties:
                            description:
                              description: |-
                                description sets a human-friendly message why this token exists and what it's used
                                for, so other administrators can know its purpose.
                              maxLength: 512
                              minLength: 1
                              type: string
                            expires:
                              description: |-
                                expires specifies the timestamp when this token expires. Defaults to being set
                                dynamically at runtime based on the ttlSeconds. Expires and ttlSeconds are mutually exclusive.
                              format: date-time
                              type: string
                            groups:
                              description: |-
                                groups specifies the extra groups that this token will authenticate as when/if
                                used for authentication
                              items:
                                maxLength: 256
                                minLength: 1
                                type: string
                              maxItems: 100
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: atomic
                            token:
                              description: |-
                                token is used for establishing bidirectional trust between nodes and control-planes.
                                Used for joining nodes in the cluster.
                              maxLength: 23
                              minLength: 1
                              type: string
                            ttlSeconds:
                              description: |-
                                ttlSeconds defines the time to live for this token. Defaults to 24h.
                                Expires and ttlSeconds are mutually exclusive.
                              format: int32
                              minimum: 0
                              type: integer
                            usages:
                              description: |-
                                usages describes the ways in which this token can be used. Can by default be used
                                for establishing bidirectional trust, but that can be changed here.
                              items:
                                maxLength: 256
                                minLength: 1
                                type: string
                              maxItems: 100
                              minItems: 1
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - token
                          type: object
                        maxItems: 100
                        minItems: 1
                        type: array
                        x-kubernetes-list-type: atomic
                      localAPIEndpoint:
                        description: |-
                          localAPIEndpoint represents the endpoint of the API server instance that's deployed on this control plane node
                          In HA setups, this differs from ClusterConfiguration.ControlPlaneEndpoint in the sense that ControlPlaneEndpoint
                          is the global endpoint for the cluster, which then loadbalances the requests to each individual API server. This
                          configuration object lets you customize what IP/DNS name and port the local API server advertises it's accessible
                          on. By default, kubeadm tries to auto-detect the IP of the default interface and use that, but in case that process
                          fails you may set the desired value here.
                        minProperties: 1
                        properties:
                          advertiseAddress:
                            description: advertiseAddress sets the IP address for
                              the API server to advertise.
                            maxLength: 39
                            minLength: 1
                            type: string
                          bindPort:
                            description: |-
                              bindPort sets the secure port for the API Server to bind to.
                              Defaults to 6443.
                            format: int32
                            minimum: 1
                            type: integer
                        type: object
                      nodeRegistration:
                        description: |-
                          nodeRegistration holds fields that relate to registering the new control-plane node to the cluster.
                          When used in the context of control plane nodes, NodeRegistration should remain consistent
                          across both InitConfiguration and JoinConfiguration
                        minProperties: 1
                        properties:
                          criSocket:
                            description: criSocket is used to retrieve container runtime
                              info. This information will be annotated to the Node
                              API object, for later re-use
                            maxLength: 512
                            minLength: 1
                            type: string
                          ignorePreflightErrors:
                            description: |-
                              ignorePreflightErrors provides a slice of pre-flight errors to be ignored when the current node is registered, e.g. 'IsPrivilegedUser,Swap'.
                              Value 'all' ignores errors from all checks.
                            items:
                              maxLength: 512
                              minLength: 1
                              type: string
                            maxItems: 50
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          imagePullPolicy:
                            description: |-
                              imagePullPolicy specifies the policy for image pulling
                              during kubeadm "init" and "join" operations. The value of
                              this field must be one of "Always", "IfNotPresent" or
                              "Never". Defaults to "IfNotPresent" if not set.
                            enum:
                            - Always
                            - IfNotPresent
                            - Never
                            type: string
                          imagePullSerial:
                            description: |-
                              imagePullSerial specifies if image pulling performed by kubeadm must be done serially or in parallel.
                              This option takes effect only on Kubernetes >=1.31.0.
                              Default: true (defaulted in kubeadm)
                            type: boolean
                          kubeletExtraArgs:
                            description: |-
                              kubeletExtraArgs is a list of args to pass to kubelet.
                              The arg name must match the command line flag name except without leading dash(es).
                              Extra arguments will override existing default arguments set by kubeadm.
                            items:
                              description: Arg represents an argument with a name
                                and a value.
                              properties:
                                name:
                                  description: name is the Name of the extraArg.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                value:
                                  description: value is the Value of the extraArg.
                                  maxLength: 1024
                                  minLength: 0
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-map-keys:
                            - name
                            - value
                            x-kubernetes-list-type: map
                            x-kubernetes-validations:
                            - message: kubeletExtraArgs name must be unique
                              rule: self.all(x, self.exists_one(y, x.name == y.name))
                          name:
                            description: |-
                              name is the `.Metadata.Name` field of the Node API object that will be created in this `kubeadm init` or `kubeadm join` operation.
                              This field is also used in the CommonName field of the kubelet's client certificate to the API server.
                              Defaults to the hostname of the node if not provided.
                            maxLength: 253
                            minLength: 1
                            type: string
                          taints:
                            description: |-
                              taints specifies the taints the Node API object should be registered with. If this field is unset, i.e. nil, in the `kubeadm init` process
                              it will be defaulted to []v1.Taint{'node-role.kubernetes.io/master=""'}. If you don't want to taint your control-plane node, set this field to an
                              empty slice, i.e. `taints: []` in the YAML file. This field is solely used for Node registration.
                            items:
                              description: |-
                                The node this Taint is attached to has the "effect" on
                                any pod that does not tolerate the Taint.
                              properties:
                                effect:
                                  description: |-
                                    Required. The effect of the taint on pods
                                    that do not tolerate the taint.
                                    Valid effects are NoSchedule, PreferNoSchedule and NoExecute.
                                  type: string
                                key:
                                  description: Required. The taint key to be applied
                                    to a node.
                                  type: string
                                timeAdded:
                                  description: TimeAdded represents the time at which
                                    the taint was added.
                                  format: date-time
                                  type: string
                                value:
                                  description: The taint value corresponding to the
                                    taint key.
                                  type: string
                              required:
                              - effect
                              - key
                              type: object
                            maxItems: 100
                            minItems: 0
                            type: array
                        type: object
                      patches:
                        description: |-
                          patches contains options related to applying patches to components deployed by kubeadm during
                          "kubeadm init". The minimum kubernetes version needed to support Patches is v1.22
                        minProperties: 1
                        properties:
                          directory:
                            description: |-
                              directory is a path to a directory that contains files named "target[suffix][+patchtype].extension".
                              For example, "kube-apiserver0+merge.yaml" or just "etcd.json". "target" can be one of
                              "kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd". "patchtype" can be one
                              of "strategic" "merge" or "json" and they match the patch formats supported by kubectl.
                              The default "patchtype" is "strategic". "extension" must be either "json" or "yaml".
                              "suffix" is an optional string that can be used to determine which patches are applied
                              first alpha-numerically.
                              These files can be written into the target directory via KubeadmConfig.Files which
                              specifies additional files to be created on the machine, either with content inline or
                              by referencing a secret.
                            maxLength: 512
                            minLength: 1
                            type: string
                        type: object
                      skipPhases:
                        description: |-
                          skipPhases is a list of phases to skip during command execution.
                          The list of phases can be obtained with the "kubeadm init --help" command.
                          This option takes effect only on Kubernetes >=1.22.0.
                        items:
                          maxLength: 256
                          minLength: 1
                          type: string
                        maxItems: 50
                        minItems: 1
                        type: array
                        x-kubernetes-list-type: atomic
                      timeouts:
                        description: timeouts holds various timeouts that apply to
                          kubeadm commands.
                        minProperties: 1
                        properties:
                          controlPlaneComponentHealthCheckSeconds:
                            description: |-
                              controlPlaneComponentHealthCheckSeconds is the amount of time to wait for a control plane
                              component, such as the API server, to be healthy during "kubeadm init" and "kubeadm join".
                              If not set, it defaults to 4m (240s).
                            format: int32
                            minimum: 0
                            type: integer
                          discoverySeconds:
                            description: |-
                              discoverySeconds is the amount of time to wait for kubeadm to validate the API server identity
                              for a joining node.
                              If not set, it defaults to 5m (300s).
                            format: int32
                            minimum: 0
                            type: integer
                          etcdAPICallSeconds:
                            description: |-
                              etcdAPICallSeconds is the amount of time to wait for the kubeadm etcd client to complete a request to
                              the etcd cluster.
                              If not set, it defaults to 2m (120s).
                            format: int32
                            minimum: 0
                            type: integer
                          kubeletHealthCheckSeconds:
                            description: |-
                              kubeletHealthCheckSeconds is the amount of time to wait for the kubelet to be healthy
                              during "kubeadm init" and "kubeadm join".
                              If not set, it defaults to 4m (240s).
                            format: int32
                            minimum: 0
                            type: integer
                          kubernetesAPICallSeconds:
                            description: |-
                              kubernetesAPICallSeconds is the amount of time to wait for the kubeadm client to complete a request to
                              the API server. This applies to all types of methods (GET, POST, etc).
                              If not set, it defaults to 1m (60s).
                            format: int32
                            minimum: 0
                            type: integer
                          tlsBootstrapSeconds:
                            description: |-
                              tlsBootstrapSeconds is the amount of time to wait for the kubelet to complete TLS bootstrap
                              for a joining node.
                              If not set, it defaults to 5m (300s).
                            format: int32
                            minimum: 0
                            type: integer
                        type: object
                    type: object
                  joinConfiguration:
                    description: joinConfiguration is the kubeadm configuration for
                      the join command
                    minProperties: 1
                    properties:
                      caCertPath:
                        description: |-
                          caCertPath is the path to the SSL certificate authority used to
                          secure communications between node and control-plane.
                          Defaults to "/etc/kubernetes/pki/ca.crt".
                        maxLength: 512
                        minLength: 1
                        type: string
                      controlPlane:
                        description: |-
                          controlPlane defines the additional control plane instance to be deployed on the joining node.
                          If nil, no additional control plane instance will be deployed.
                        properties:
                          localAPIEndpoint:
                            description: localAPIEndpoint represents the endpoint
                              of the API server instance to be deployed on this node.
                            minProperties: 1
                            properties:
                              advertiseAddress:
                                description: advertiseAddress sets the IP address
                                  for the API server to advertise.
                                maxLength: 39
                                minLength: 1
                                type: string
                              bindPort:
                                description: |-
                                  bindPort sets the secure port for the API Server to bind to.
                                  Defaults to 6443.
                                format: int32
                                minimum: 1
                                type: integer
                            type: object
                        type: object
                      discovery:
                        description: discovery specifies the options for the kubelet
                          to use during the TLS Bootstrap process
                        minProperties: 1
                        properties:
                          bootstrapToken:
                            description: |-
                              bootstrapToken is used to set the options for bootstrap token based discovery
                              BootstrapToken and File are mutually exclusive
                            minProperties: 1
                            properties:
                              apiServerEndpoint:
                                description: apiServerEndpoint is an IP or domain
                                  name to the API server from which info will be fetched.
                                maxLength: 512
                                minLength: 1
                                type: string
                              caCertHashes:
                                description: |-
                                  caCertHashes specifies a set of public key pins to verify
                                  when token-based discovery is used. The root CA found during discovery
                                  must match one of these values. Specifying an empty set disables root CA
                                  pinning, which can be unsafe. Each hash is specified as "<type>:<value>",
                                  where the only currently supported type is "sha256". This is a hex-encoded
                                  SHA-256 hash of the Subject Public Key Info (SPKI) object in DER-encoded
                                  ASN.1. These hashes can be calculated using, for example, OpenSSL:
                                  openssl x509 -pubkey -in ca.crt openssl rsa -pubin -outform der 2>&/dev/null | openssl dgst -sha256 -hex
                                items:
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                maxItems: 100
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              token:
                                description: |-
                                  token is a token used to validate cluster information
                                  fetched from the control-plane.
                                maxLength: 512
                                minLength: 1
                                type: string
                              unsafeSkipCAVerification:
                                description: |-
                                  unsafeSkipCAVerification allows token-based discovery
                                  without CA verification via CACertHashes. This can weaken
                                  the security of kubeadm since other nodes can impersonate the control-plane.
                                type: boolean
                            type: object
                          file:
                            description: |-
                              file is used to specify a file or URL to a kubeconfig file from which to load cluster information
                              BootstrapToken and File are mutually exclusive
                            properties:
                              kubeConfig:
                                description: |-
                                  kubeConfig is used (optionally) to generate a KubeConfig based on the KubeadmConfig's information.
                                  The file is generated at the path specified in KubeConfigPath.

                                  Host address (server field) information is automatically populated based on the Cluster's ControlPlaneEndpoint.
                                  Certificate Authority (certificate-authority-data field) is gathered from the cluster's CA secret.
                                properties:
                                  cluster:
                                    description: |-
                                      cluster contains information about how to communicate with the kubernetes cluster.

                                      By default the following fields are automatically populated:
                                      - Server with the Cluster's ControlPlaneEndpoint.
                                      - CertificateAuthorityData with the Cluster's CA certificate.
                                    minProperties: 1
                                    properties:
                                      certificateAuthorityData:
                                        description: |-
                                          certificateAuthorityData contains PEM-encoded certificate authority certificates.

                                          Defaults to the Cluster's CA certificate if empty.
                                        format: byte
                                        maxLength: 51200
                                        minLength: 1
                                        type: string
                                      insecureSkipTLSVerify:
                                        description: insecureSkipTLSVerify skips the
                                          validity check for the server's certificate.
                                          This will make your HTTPS connections insecure.
                                        type: boolean
                                      proxyURL:
                                        description: |-
                                          proxyURL is the URL to the proxy to be used for all requests made by this
                                          client. URLs with "http", "https", and "socks5" schemes are supported.  If
                                          this configuration is not provided or the empty string, the client
                                          attempts to construct a proxy configuration from http_proxy and
                                          https_proxy environment variables. If these environment variables are not
                                          set, the client does not attempt to proxy requests.

                                          socks5 proxying does not currently support spdy streaming endpoints (exec,
                                          attach, port forward).
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      server:
                                        description: |-
                                          server is the address of the kubernetes cluster (https://hostname:port).

                                          Defaults to https:// + Cluster.Spec.ControlPlaneEndpoint.
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      tlsServerName:
                                        description: tlsServerName is used to check
                                          server certificate. If TLSServerName is
                                          empty, the hostname used to contact the
                                          server is used.
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                    type: object
                                  user:
                                    description: |-
                                      user contains information that describes identity information.
                                      This is used to tell the kubernetes cluster who you are.
                                    minProperties: 1
                                    properties:
                                      authProvider:
                                        description: authProvider specifies a custom
                                          authentication plugin for the kubernetes
                                          cluster.
                                        properties:
                                          config:
                                            additionalProperties:
                                              type: string
                                            description: config holds the parameters
                                              for the authentication plugin.
                                            type: object
                                          name:
                                            description: name is the name of the authentication
                                              plugin.
                                            maxLength: 256
                                            minLength: 1
                                            type: string
                                        required:
                                        - name
                                        type: object
                                      exec:
                                        description: exec specifies a custom exec-based
                                          authentication plugin for the kubernetes
                                          cluster.
                                        properties:
                                          apiVersion:
                                            description: |-
                                              apiVersion is preferred input version of the ExecInfo. The returned ExecCredentials MUST use
                                              the same encoding version as the input.
                                              Defaults to client.authentication.k8s.io/v1 if not set.
                                            maxLength: 512
                                            minLength: 1
                                            type: string
                                          args:
                                            description: args is the arguments to
                                              pass to the command when executing it.
                                            items:
                                              maxLength: 512
                                              minLength: 1
                                              type: string
                                            maxItems: 100
                                            minItems: 1
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          command:
                                            description: command to execute.
                                            maxLength: 1024
                                            minLength: 1
                                            type: string
                                          env:
                                            description: |-
                                              env defines additional environment variables to expose to the process. These
                                              are unioned with the host's environment, as well as variables client-go uses
                                              to pass argument to the plugin.
                                            items:
                                              description: |-
                                                KubeConfigAuthExecEnv is used for setting environment variables when executing an exec-based
                                                credential plugin.
                                              properties:
                                                name:
                                                  description: name of the environment
                                                    variable
                                                  maxLength: 512
                                                  minLength: 1
                                                  type: string
                                                value:
                                                  description: value of the environment
                                                    variable
                                                  maxLength: 512
                                                  minLength: 1
                                                  type: string
                                              required:
                                              - name
                                              - value
                                              type: object
                                            maxItems: 100
                                            minItems: 1
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          provideClusterInfo:
                                            description: |-
                                              provideClusterInfo determines whether or not to provide cluster information,
                                              which could potentially contain very large CA data, to this exec plugin as a
                                              part of the KUBERNETES_EXEC_INFO environment variable. By default, it is set
                                              to false. Package k8s.io/client-go/tools/auth/exec provides helper methods for
                                              reading this environment variable.
                                            type: boolean
                                        required:
                                        - command
                                        type: object
                                    type: object
                                required:
                                - user
                                type: object
                              kubeConfigPath:
                                description: kubeConfigPath is used to specify the
                                  actual file path or URL to the kubeconfig file from
                                  which to load cluster information
                                maxLength: 512
                                minLength: 1
                                type: string
                            required:
                            - kubeConfigPath
                            type: object
                          tlsBootstrapToken:
                            description: |-
                              tlsBootstrapToken is a token used for TLS bootstrapping.
                              If .BootstrapToken is set, this field is defaulted to .BootstrapToken.Token, but can be overridden.
                              If .File is set, this field **must be set** in case the KubeConfigFile does not contain any other authentication information
                            maxLength: 512
                            minLength: 1
                            type: string
                        type: object
                      nodeRegistration:
                        description: |-
                          nodeRegistration holds fields that relate to registering the new control-plane node to the cluster.
                          When used in the context of control plane nodes, NodeRegistration should remain consistent
                          across both InitConfiguration and JoinConfiguration
                        minProperties: 1
                        properties:
                          criSocket:
                            description: criSocket is used to retrieve container runtime
                              info. This information will be annotated to the Node
                              API object, for later re-use
                            maxLength: 512
                            minLength: 1
                            type: string
                          ignorePreflightErrors:
                            description: |-
                              ignorePreflightErrors provides a slice of pre-flight errors to be ignored when the current node is registered, e.g. 'IsPrivilegedUser,Swap'.
                              Value 'all' ignores errors from all checks.
                            items:
                              maxLength: 512
                              minLength: 1
                              type: string
                            maxItems: 50
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          imagePullPolicy:
                            description: |-
                              imagePullPolicy specifies the policy for image pulling
                              during kubeadm "init" and "join" operations. The value of
                              this field must be one of "Always", "IfNotPresent" or
                              "Never". Defaults to "IfNotPresent" if not set.
                            enum:
                            - Always
                            - IfNotPresent
                            - Never
                            type: string
                          imagePullSerial:
                            description: |-
                              imagePullSerial specifies if image pulling performed by kubeadm must be done serially or in parallel.
                              This option takes effect only on Kubernetes >=1.31.0.
                              Default: true (defaulted in kubeadm)
                            type: boolean
                          kubeletExtraArgs:
                            description: |-
                              kubeletExtraArgs is a list of args to pass to kubelet.
                              The arg name must match the command line flag name except without leading dash(es).
                              Extra arguments will override existing default arguments set by kubeadm.
                            items:
                              description: Arg represents an argument with a name
                                and a value.
                              properties:
                                name:
                                  description: name is the Name of the extraArg.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                value:
                                  description: value is the Value of the extraArg.
                                  maxLength: 1024
                                  minLength: 0
                                  type: string
                              required:
                              - name
                              - value
                              type: object
                            maxItems: 100
                            minItems: 1
                            type: array
                            x-kubernetes-list-map-keys:
                            - name
                            - value
                            x-kubernetes-list-type: map
                            x-kubernetes-validations:
                            - message: kubeletExtraArgs name must be unique
                              rule: self.all(x, self.exists_one(y, x.name == y.name))
                          name:
                            description: |-
                              name is the `.Metadata.Name` field of the Node API object that will be created in this `kubeadm init` or `kubeadm join` operation.
                              This field is also used in the CommonName field of the kubelet's client certificate to the API server.
                              Defaults to the hostname of the node if not provided.
                            maxLength: 253
                            minLength: 1
                            type: string
                          taints:
                            description: |-
                              taints specifies the taints the Node API object should be registered with. If this field is unset, i.e. nil, in the `kubeadm init` process
                              it will be defaulted to []v1.Taint{'node-role.kubernetes.io/master=""'}. If you don't want to taint your control-plane node, set this field to an
                              empty slice, i.e. `taints: []` in the YAML file. This field is solely used for Node registration.
                            items:
                              description: |-
                                The node this Taint is attached to has the "effect" on
                                any pod that does not tolerate the Taint.
                              properties:
                                effect:
                                  description: |-
                                    Required. The effect of the taint on pods
                                    that do not tolerate the taint.
                                    Valid effects are NoSchedule, PreferNoSchedule and NoExecute.
                                  type: string
                                key:
                                  description: Required. The taint key to be applied
                                    to a node.
                                  type: string
                                timeAdded:
                                  description: TimeAdded represents the time at which
                                    the taint was added.
                                  format: date-time
                                  type: string
                                value:
                                  description: The taint value corresponding to the
                                    taint key.
                                  type: string
                              required:
                              - effect
                              - key
                              type: object
                            maxItems: 100
                            minItems: 0
                            type: array
                        type: object
                      patches:
                        description: |-
                          patches contains options related to applying patches to components deployed by kubeadm during
                          "kubeadm join". The minimum kubernetes version needed to support Patches is v1.22
                        minProperties: 1
                        properties:
                          directory:
                            description: |-
                              directory is a path to a directory that contains files named "target[suffix][+patchtype].extension".
                              For example, "kube-apiserver0+merge.yaml" or just "etcd.json". "target" can be one of
                              "kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd". "patchtype" can be one
                              of "strategic" "merge" or "json" and they match the patch formats supported by kubectl.
                              The default "patchtype" is "strategic". "extension" must be either "json" or "yaml".
                              "suffix" is an optional string that can be used to determine which patches are applied
                              first alpha-numerically.
                              These files can be written into the target directory via KubeadmConfig.Files which
                              specifies additional files to be created on the machine, either with content inline or
                              by referencing a secret.
                            maxLength: 512
                            minLength: 1
                            type: string
                        type: object
                      skipPhases:
                        description: |-
                          skipPhases is a list of phases to skip during command execution.
                          The list of phases can be obtained with the "kubeadm init --help" command.
                          This option takes effect only on Kubernetes >=1.22.0.
                        items:
                          maxLength: 256
                          minLength: 1
                          type: string
                        maxItems: 50
                        minItems: 1
                        type: array
                        x-kubernetes-list-type: atomic
                      timeouts:
                        description: timeouts holds various timeouts that apply to
                          kubeadm commands.
                        minProperties: 1
                        properties:
                          controlPlaneComponentHealthCheckSeconds:
                            description: |-
                              controlPlaneComponentHealthCheckSeconds is the amount of time to wait for a control plane
                              component, such as the API server, to be healthy during "kubeadm init" and "kubeadm join".
                              If not set, it defaults to 4m (240s).
                            format: int32
                            minimum: 0
                            type: integer
                          discoverySeconds:
                            description: |-
                              discoverySeconds is the amount of time to wait for kubeadm to validate the API server identity
                              for a joining node.
                              If not set, it defaults to 5m (300s).
                            format: int32
                            minimum: 0
                            type: integer
                          etcdAPICallSeconds:
                            description: |-
                              etcdAPICallSeconds is the amount of time to wait for the kubeadm etcd client to complete a request to
                              the etcd cluster.
                              If not set, it defaults to 2m (120s).
                            format: int32
                            minimum: 0
                            type: integer
                          kubeletHealthCheckSeconds:
                            description: |-
                              kubeletHealthCheckSeconds is the amount of time to wait for the kubelet to be healthy
                              during "kubeadm init" and "kubeadm join".
                              If not set, it defaults to 4m (240s).
                            format: int32
                            minimum: 0
                            type: integer
                          kubernetesAPICallSeconds:
                            description: |-
                              kubernetesAPICallSeconds is the amount of time to wait for the kubeadm client to complete a request to
                              the API server. This applies to all types of methods (GET, POST, etc).
                              If not set, it defaults to 1m (60s).
                            format: int32
                            minimum: 0
                            type: integer
                          tlsBootstrapSeconds:
                            description: |-
                              tlsBootstrapSeconds is the amount of time to wait for the kubelet to complete TLS bootstrap
                              for a joining node.
                              If not set, it defaults to 5m (300s).
                            format: int32
                            minimum: 0
                            type: integer
                        type: object
                    type: object
                  mounts:
                    description: mounts specifies a list of mount points to be setup.
                    items:
                      description: MountPoints defines input for generated mounts
                        in cloud-init.
                      items:
                        maxLength: 512
                        minLength: 1
                        type: string
                      maxItems: 100
                      minItems: 1
                      type: array
                    maxItems: 100
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  ntp:
                    description: ntp specifies NTP configuration
                    minProperties: 1
                    properties:
                      enabled:
                        description: enabled specifies whether NTP should be enabled
                        type: boolean
                      servers:
                        description: servers specifies which NTP servers to use
                        items:
                          maxLength: 512
                          minLength: 1
                          type: string
                        maxItems: 100
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  postKubeadmCommands:
                    description: |-
                      postKubeadmCommands specifies extra commands to run after kubeadm runs.
                      With cloud-init, this is appended to the runcmd module configuration, and is typically executed in
                      the cloud-final.service systemd unit. In Ignition, this is appended to /etc/kubeadm.sh.
                    items:
                      maxLength: 10240
                      minLength: 1
                      type: string
                    maxItems: 1000
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  preKubeadmCommands:
                    description: |-
                      preKubeadmCommands specifies extra commands to run before kubeadm runs.
                      With cloud-init, this is prepended to the runcmd module configuration, and is typically executed in
                      the cloud-final.service systemd unit. In Ignition, this is prepended to /etc/kubeadm.sh.
                    items:
                      maxLength: 10240
                      minLength: 1
                      type: string
                    maxItems: 1000
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  users:
                    description: users specifies extra users to add
                    items:
                      description: User defines the input for a generated user in
                        cloud-init.
                      properties:
                        gecos:
                          description: gecos specifies the gecos to use for the user
                          maxLength: 256
                          minLength: 1
                          type: string
                        groups:
                          description: groups specifies the additional groups for
                            the user
                          maxLength: 256
                          minLength: 1
                          type: string
                        homeDir:
                          description: homeDir specifies the home directory to use
                            for the user
                          maxLength: 256
                          minLength: 1
                          type: string
                        inactive:
                          description: inactive specifies whether to mark the user
                            as inactive
                          type: boolean
                        lockPassword:
                          description: lockPassword specifies if password login should
                            be disabled
                          type: boolean
                        name:
                          description: name specifies the user name
                          maxLength: 256
                          minLength: 1
                          type: string
                        passwd:
                          description: passwd specifies a hashed password for the
                            user
                          maxLength: 256
                          minLength: 1
                          type: string
                        passwdFrom:
                          description: passwdFrom is a referenced source of passwd
                            to populate the passwd.
                          properties:
                            secret:
                              description: secret represents a secret that should
                                populate this password.
                              properties:
                                key:
                                  description: key is the key in the secret's data
                                    map for this value.
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                name:
                                  description: name of the secret in the KubeadmBootstrapConfig's
                                    namespace to use.
                                  maxLength: 253
                                  minLength: 1
                                  type: string
                              required:
                              - key
                              - name
                              type: object
                          required:
                          - secret
                          type: object
                        primaryGroup:
                          description: primaryGroup specifies the primary group for
                            the user
                          maxLength: 256
                          minLength: 1
                          type: string
                        shell:
                          description: shell specifies the user's shell
                          maxLength: 256
                          minLength: 1
                          type: string
                        sshAuthorizedKeys:
                          description: sshAuthorizedKeys specifies a list of ssh authorized
                            keys for the user
                          items:
                            maxLength: 2048
                            minLength: 1
                            type: string
                          maxItems: 100
                          type: array
                          x-kubernetes-list-type: atomic
                        sudo:
                          description: sudo specifies a sudo role for the user
                          maxLength: 256
                          minLength: 1
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 100
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  verbosity:
                    description: |-
                      verbosity is the number for the kubeadm log level verbosity.
                      It overrides the `--v` flag in kubeadm commands.
                    format: int32
                    type: integer
                type: object
              machineAddresses:
                description: machineAddresses chooses among a host's addresses, for
                  the Services and the endpoint.
                properties:
                  cidrs:
                    description: cidrs are the ranges that an address must be in,
                      such as 10.1.0.0/16.
                    items:
                      maxLength: 49
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: set
                  type:
                    description: type is InternalIP or ExternalIP. By default both
                      count, and the internal ones come first.
                    enum:
                    - InternalIP
                    - ExternalIP
                    type: string
                type: object
              machineNaming:
                description: |-
                  machineNaming names new Machines. The template may use .cluster.name and
                  .kubeadmControlPlane.name, and must use .random.
                minProperties: 1
                properties:
                  template:
                    description: |-
                      template defines the template to use for generating the names of the Machine objects.
                      If not defined, it will fallback to `{{ .kubeadmControlPlane.name }}-{{ .random }}`.
                      If the generated name string exceeds 63 characters, it will be trimmed to 58 characters and will
                      get concatenated with a random suffix of length 5.
                      Length of the template string must not exceed 256 characters.
                      The template allows the following variables `.cluster.name`, `.kubeadmControlPlane.name` and `.random`.
                      The variable `.cluster.name` retrieves the name of the cluster object that owns the Machines being created.
                      The variable `.kubeadmControlPlane.name` retrieves the name of the KubeadmControlPlane object that owns the Machines being created.
                      The variable `.random` is substituted with random alphanumeric string, without vowels, of length 5. This variable is required
                      part of the template. If not provided, validation will fail.
                    maxLength: 256
                    minLength: 1
                    type: string
                type: object
              machineTemplate:
                description: |-
                  machineTemplate describes the Machines. A new infrastructureRef replaces
                  them; the other fields are changed in place.
                properties:
                  metadata:
                    description: |-
                      metadata is the standard object's metadata.
                      More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata
                    minProperties: 1
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: |-
                          annotations is an unstructured key value map stored with a resource that may be
                          set by external tools to store and retrieve arbitrary metadata. They are not
                          queryable and should be preserved when modifying objects.
                          More info: http://kubernetes.io/docs/user-guide/annotations
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: |-
                          labels is a map of string keys and values that can be used to organize and categorize
                          (scope and select) objects. May match selectors of replication controllers
                          and services.
                          More info: http://kubernetes.io/docs/user-guide/labels
                        type: object
                    type: object
                  spec:
                    description: |-
                      spec defines the spec for Machines
                      in a KubeadmControlPlane object.
                    properties:
                      deletion:
                        description: deletion contains configuration options for Machine
                          deletion.
                        minProperties: 1
                        properties:
                          nodeDeletionTimeoutSeconds:
                            description: |-
                              nodeDeletionTimeoutSeconds defines how long the machine controller will attempt to delete the Node that the Machine
                              hosts after the Machine is marked for deletion. A duration of 0 will retry deletion indefinitely.
                              If no value is provided, the default value for this property of the Machine resource will be used.
                            format: int32
                            minimum: 0
                            type: integer
                          nodeDrainTimeoutSeconds:
                            description: |-
                              nodeDrainTimeoutSeconds is the total amount of time that the controller will spend on draining a controlplane node
                              The default value is 0, meaning that the node can be drained without any time limitations.
                              NOTE: nodeDrainTimeoutSeconds is different from `kubectl drain --timeout`
                            format: int32
                            minimum: 0
                            type: integer
                          nodeVolumeDetachTimeoutSeconds:
                            description: |-
                              nodeVolumeDetachTimeoutSeconds is the total amount of time that the controller will spend on waiting for all volumes
                              to be detached. The default value is 0, meaning that the volumes can be detached without any time limitations.
                            format: int32
                            minimum: 0
                            type: integer
                        type: object
                      infrastructureRef:
                        description: |-
                          infrastructureRef is a required reference to a custom resource
                          offered by an infrastructure provider.
                        properties:
                          apiGroup:
                            description: |-
                              apiGroup is the group of the resource being referenced.
                              apiGroup must be fully qualified domain name.
                              The corresponding version for this reference will be looked up from the contract
                              labels of the corresponding CRD of the resource being referenced.
                            maxLength: 253
                            minLength: 1
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            type: string
                          kind:
                            description: |-
                              kind of the resource being referenced.
                              kind must consist of alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character.
                            maxLength: 63
                            minLength: 1
                            pattern: ^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$
                            type: string
                          name:
                            description: |-
                              name of the resource being referenced.
                              name must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character.
                            maxLength: 253
                            minLength: 1
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            type: string
                        required:
                        - apiGroup
                        - kind
                        - name
                        type: object
                      readinessGates:
                        description: |-
                          readinessGates specifies additional conditions to include when evaluating Machine Ready condition;
                          KubeadmControlPlane will always add readinessGates for the condition it is setting on the Machine:
                          NodeKubeadmLabelsAndTaintsSet, APIServerPodHealthy, SchedulerPodHealthy, ControllerManagerPodHealthy, and if etcd is managed by CKP also
                          EtcdPodHealthy, EtcdMemberHealthy.

                          This field can be used e.g. to instruct the machine controller to include in the computation for Machine's ready
                          computation a condition, managed by an external controllers, reporting the status of special software/hardware installed on the Machine.
                        items:
                          description: MachineReadinessGate contains the type of a
                            Machine condition to be used as a readiness gate.
                          properties:
                            conditionType:
                              description: |-
                                conditionType refers to a condition with matching type in the Machine's condition list.
                                If the conditions doesn't exist, it will be treated as unknown.
                                Note: Both Cluster API conditions or conditions added by 3rd party controllers can be used as readiness gates.
                              maxLength: 316
                              minLength: 1
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                              type: string
                            polarity:
                              description: |-
                                polarity of the conditionType specified in this readinessGate.
                                Valid values are Positive, Negative and omitted.
                                When omitted, the default behaviour will be Positive.
                                A positive polarity means that the condition should report a true status under normal conditions.
                                A negative polarity means that the condition should report a false status under normal conditions.
                              enum:
                              - Positive
                              - Negative
                              type: string
                          required:
                          - conditionType
                          type: object
                        maxItems: 32
                        minItems: 1
                        type: array
                        x-kubernetes-list-map-keys:
                        - conditionType
                        x-kubernetes-list-type: map
                      taints:
                        description: |-
                          taints are the node taints that Cluster API will manage.
                          This list is not necessarily complete: other Kubernetes components may add or remove other taints from nodes,
                          e.g. the node controller might add the node.kubernetes.io/not-ready taint.
                          Only those taints defined in this list will be added or removed by core Cluster API controllers.

                          There can be at most 64 taints.
                          A pod would have to tolerate all existing taints to run on the corresponding node.

                          NOTE: This list is implemented as a "map" type, meaning that individual elements can be managed by different owners.
                        items:
                          description: MachineTaint defines a taint equivalent to
                            corev1.Taint, but additionally having a propagation field.
                          properties:
                            effect:
                              description: effect is the effect for the taint. Valid
                                values are NoSchedule, PreferNoSchedule and NoExecute.
                              enum:
                              - NoSchedule
                              - PreferNoSchedule
                              - NoExecute
                              type: string
                            key:
                              description: |-
                                key is the taint key to be applied to a node.
                                Must be a valid qualified name of maximum size 63 characters
                                with an optional subdomain prefix of maximum size 253 characters,
                                separated by a `/`.
                              maxLength: 317
                              minLength: 1
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/)?([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]$
                              type: string
                            propagation:
                              description: |-
                                propagation defines how this taint should be propagated to nodes.
                                Valid values are 'Always' and 'OnInitialization'.
                                Always: The taint will be continuously reconciled. If it is not set for a node, it will be added during reconciliation.
                                OnInitialization: The taint will be added during node initialization. If it gets removed from the node later on it will not get added again.
                              enum:
                              - Always
                              - OnInitialization
                              type: string
                            value:
                              description: |-
                                value is the taint value corresponding to the taint key.
                                It must be a valid label value of maximum size 63 characters.
                              maxLength: 63
                              minLength: 1
                              pattern: ^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$
                              type: string
                          required:
                          - effect
                          - key
                          - propagation
                          type: object
                        maxItems: 64
                        minItems: 1
                        type: array
                        x-kubernetes-list-map-keys:
                        - key
                        - effect
                        x-kubernetes-list-type: map
                    required:
                    - infrastructureRef
                    type: object
                required:
                - spec
                type: object
              namedCertificates:
                description: namedCertificates are served to the clients that ask
                  for their names. A change replaces the Machines.
                items:
                  description: NamedCertificate has the API server present a certificate
                    to the clients that ask for certain names.
                  properties:
                    certificate:
                      description: certificate names an entry of certificates that
                        has a certFile and a keyFile.
                      maxLength: 63
                      minLength: 1
                      type: string
                    names:
                      description: |-
                        names are DNS names in lower case, other than the endpoint's host and the names that
                        Pods use. Without Tunneling, the first label may be a wildcard.
                      items:
                        maxLength: 253
                        minLength: 1
                        type: string
                      maxItems: 16
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: set
                  required:
                  - certificate
                  - names
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - certificate
                x-kubernetes-list-type: map
              remediation:
                description: remediation limits how often Machines that a MachineHealthCheck
                  finds unhealthy are replaced.
                minProperties: 1
                properties:
                  maxRetry:
                    description: "maxRetry is the Max number of retries while attempting
                      to remediate an unhealthy machine.\nA retry happens when a machine
                      that was created as a replacement for an unhealthy machine also
                      fails.\nFor example, given a control plane with three machines
                      M1, M2, M3:\n\n\tM1 become unhealthy; remediation happens, and
                      M1-1 is created as a replacement.\n\tIf M1-1 (replacement of
                      M1) has problems while bootstrapping it will become unhealthy,
                      and then be\n\tremediated; such operation is considered a retry,
                      remediation-retry #1.\n\tIf M1-2 (replacement of M1-1) becomes
                      unhealthy, remediation-retry #2 will happen, etc.\n\nA retry
                      could happen only after retryPeriodSeconds from the previous
                      retry.\nIf a machine is marked as unhealthy after minHealthyPeriodSeconds
                      from the previous remediation expired,\nthis is not considered
                      a retry anymore because the new issue is assumed unrelated from
                      the previous one.\n\nIf not set, the remedation will be retried
                      infinitely."
                    format: int32
                    type: integer
                  minHealthyPeriodSeconds:
                    description: "minHealthyPeriodSeconds defines the duration after
                      which KCP will consider any failure to a machine unrelated\nfrom
                      the previous one. In this case the remediation is not considered
                      a retry anymore, and thus the retry\ncounter restarts from 0.
                      For example, assuming minHealthyPeriodSeconds is set to 1h (default)\n\n\tM1
                      become unhealthy; remediation happens, and M1-1 is created as
                      a replacement.\n\tIf M1-1 (replacement of M1) has problems within
                      the 1hr after the creation, also\n\tthis machine will be remediated
                      and this operation is considered a retry - a problem related\n\tto
                      the original issue happened to M1 -.\n\n\tIf instead the problem
                      on M1-1 is happening after minHealthyPeriodSeconds expired,
                      e.g. four days after\n\tm1-1 has been created as a remediation
                      of M1, the problem on M1-1 is considered unrelated to\n\tthe
                      original issue happened to M1.\n\nIf not set, this value is
                      defaulted to 1h."
                    format: int32
                    minimum: 0
                    type: integer
                  retryPeriodSeconds:
                    description: |-
                      retryPeriodSeconds is the duration that KCP should wait before remediating a machine being created as a replacement
                      for an unhealthy machine (a retry).

                      If not set, a retry will happen immediately.
                    format: int32
                    minimum: 0
                    type: integer
                type: object
              replicas:
                description: replicas is the number of Machines. It must be odd when
                  etcd is stacked. Defaults to 1.
                format: int32
                maximum: 99
                minimum: 1
                type: integer
              rollout:
                description: rollout says when and how Machines are replaced.
                properties:
                  after:
                    description: after is a time. Once it has passed, Machines created
                      before it are replaced.
                    format: date-time
                    type: string
                  before:
                    description: |-
                      before replaces a Machine when the certificates that kubeadm made for it near their expiry. If it is
                      unset, or is not less than their life, a Machine is replaced two thirds through that life.
                    minProperties: 1
                    properties:
                      certificatesExpiryDays:
                        description: |-
                          certificatesExpiryDays indicates a rollout needs to be performed if the
                          certificates of the machine will expire within the specified days.
                          The minimum for this field is 7.
                        format: int32
                        minimum: 7
                        type: integer
                    type: object
                  parallelProvisioning:
                    description: |-
                      parallelProvisioning asks for every host of a new cluster before the first has booted.
                      The others wait until kubeadm init has succeeded on that one.
                    type: boolean
                  paused:
                    description: paused finishes the replacement that is under way,
                      and starts no other. Remediation and scaling go on.
                    type: boolean
                  strategy:
                    description: strategy says how Machines are replaced.
                    properties:
                      rollingUpdate:
                        description: rollingUpdate configures the RollingUpdate strategy.
                        properties:
                          maxSurge:
                            anyOf:
                            - type: integer
                            - type: string
                            description: |-
                              maxSurge is how many Machines may exist above replicas during a rollout,
                              from 0 up to replicas. 0 needs three replicas or more. Defaults to 1.
                            maxLength: 10
                            x-kubernetes-int-or-string: true
                        type: object
                      type:
                        description: type is RollingUpdate, the only strategy and
                          the default.
                        enum:
                        - RollingUpdate
                        type: string
                    type: object
                  windows:
                    description: |-
                      windows are the only times at which a planned replacement starts, unless a
                      certificate would expire before the next one has ended. Without any, it starts at once.
                    items:
                      description: Window is a time that recurs.
                      properties:
                        durationMinutes:
                          description: durationMinutes is how long it stays open.
                          format: int32
                          maximum: 44640
                          minimum: 1
                          type: integer
                        schedule:
                          description: schedule says when it opens, in five cron fields,
                            such as "0 22 * * SAT".
                          maxLength: 256
                          minLength: 1
                          type: string
                        timeZone:
                          description: timeZone is that of the schedule, such as Europe/Berlin.
                            Defaults to UTC.
                          maxLength: 64
                          type: string
                      required:
                      - durationMinutes
                      - schedule
                      type: object
                    maxItems: 32
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              rotation:
                description: rotation replaces the cluster's keys.
                properties:
                  id:
                    description: id names the rotation. A new value starts one, unless
                      the cluster has yet to be created.
                    maxLength: 63
                    minLength: 1
                    pattern: ^[A-Za-z0-9]([-A-Za-z0-9._]*[A-Za-z0-9])?$
                    type: string
                  include:
                    description: |-
                      include names the keys: ca, proxy, etcd, sa and encryption. It defaults to
                      ca, proxy and sa, with etcd unless that is external, and encryption if spec.encryption is set.
                    items:
                      description: RotatedKey is one of the keys that a rotation replaces.
                      enum:
                      - ca
                      - proxy
                      - etcd
                      - sa
                      - encryption
                      type: string
                    maxItems: 5
                    type: array
                    x-kubernetes-list-type: set
                  proceedTo:
                    description: |-
                      proceedTo is the stage after which the rotation stops: Trust, Sign or Drop. It can be set back
                      until Drop has begun, and Abort returns to the old keys. Defaults to Trust.
                    enum:
                    - Trust
                    - Sign
                    - Drop
                    - Abort
                    type: string
                  workers:
                    description: |-
                      workers is Roll, with which Trellis sets spec.rollout.after on each MachineDeployment
                      when its nodes must be replaced, or Wait, with which you do. Defaults to Wait.
                    enum:
                    - Roll
                    - Wait
                    type: string
                required:
                - id
                type: object
              services:
                description: services configures the Services <cluster>-apiserver
                  and <cluster>-etcd.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations are added to both Services.
                    maxProperties: 64
                    type: object
                  appProtocols:
                    description: appProtocols sets each port's appProtocol, and the
                      prefix of its name.
                    properties:
                      apiServer:
                        description: apiServer is the protocol of <cluster>-apiserver.
                          Defaults to https.
                        enum:
                        - https
                        - tls
                        type: string
                      etcd:
                        description: etcd is the protocol of <cluster>-etcd. Defaults
                          to https.
                        enum:
                        - https
                        - tls
                        type: string
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    description: labels are added to both Services.
                    maxProperties: 64
                    type: object
                type: object
              version:
                description: |-
                  version is the Kubernetes version. A change replaces the Machines, and may
                  go up by one minor version at most.
                maxLength: 256
                minLength: 1
                type: string
            required:
            - machineTemplate
            - version
            type: object
            x-kubernetes-validations:
            - fieldPath: .replicas
              message: replicas must be odd when etcd is stacked
              rule: '!has(self.replicas) || self.replicas % 2 == 1 || self.?kubeadmConfigSpec.?clusterConfiguration.?etcd.?external.hasValue()
                || self.?etcd.?ref.hasValue()'
            - fieldPath: .replicas
              message: replicas must be at least 3 when maxSurge is 0
              rule: '!has(self.replicas) || self.replicas >= 3 || !(self.?rollout.?strategy.?rollingUpdate.?maxSurge.orValue(1)
                in [dyn(0), dyn(''0'')])'
            - fieldPath: .replicas
              message: replicas must be at least maxSurge
              rule: '!has(self.replicas) || self.?rollout.?strategy.?rollingUpdate.?maxSurge.optMap(n,
                type(n) != int || n <= self.replicas).orValue(true)'
          status:
            description: status is the observed state.
            properties:
              advertise:
                description: advertise is the virtual address, which Pods dial. It
                  is unset in mode Node.
                properties:
                  address:
                    description: address is held by the agent on every node.
                    maxLength: 45
                    type: string
                  port:
                    description: port is the TCP port.
                    format: int32
                    type: integer
                required:
                - address
                - port
                type: object
              availableReplicas:
                description: availableReplicas counts the Machines whose Available
                  condition is true.
                format: int32
                type: integer
              bootstrapData:
                description: bootstrapData gives the size of each Machine's bootstrap
                  data, to compare with a cloud's limit on user data.
                items:
                  description: BootstrapDataStatus is the size of one Machine's bootstrap
                    data.
                  properties:
                    bytes:
                      description: bytes is the size before any compression or encoding.
                      format: int32
                      type: integer
                    machine:
                      description: machine is the Machine's name.
                      maxLength: 253
                      type: string
                  required:
                  - bytes
                  - machine
                  type: object
                maxItems: 500
                type: array
                x-kubernetes-list-map-keys:
                - machine
                x-kubernetes-list-type: map
              certificates:
                description: certificates is the resolved certificate list.
                items:
                  description: CertificateStatus describes one entry of the resolved
                    certificate list.
                  properties:
                    fingerprint:
                      description: |-
                        fingerprint is the SHA-256 hash of the certificate, or of all certificates
                        of a chain or bundle. It is empty while the entry cannot be read.
                      maxLength: 71
                      type: string
                    name:
                      description: name of the entry.
                      maxLength: 63
                      type: string
                    notAfter:
                      description: |-
                        notAfter is when the certificate expires, or an older one that a node still holds if that is sooner.
                        For an entry issued for each Machine, fingerprint too describes the one that expires first.
                      format: date-time
                      type: string
                    secretName:
                      description: secretName is the Secret that the certificate is
                        read from.
                      maxLength: 253
                      type: string
                    source:
                      description: source says how the certificate came to be.
                      enum:
                      - Generated
                      - Supplied
                      - Issued
                      type: string
                  required:
                  - name
                  - source
                  type: object
                maxItems: 38
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              conditions:
                description: |-
                  conditions are KubeadmControlPlane's, and Settled, Stalled, CertificatesExpiring,
                  KubeconfigsAvailable, ServicesAvailable, EndpointAvailable, AgentAvailable, SnapshotCurrent and Movable.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              endpoint:
                description: endpoint is the external endpoint, which nodes and users
                  dial.
                properties:
                  address:
                    description: address is the IP address that HostsFile maps the
                      host to.
                    maxLength: 45
                    type: string
                  host:
                    description: host is a DNS name or an IP address.
                    maxLength: 512
                    type: string
                  port:
                    description: port is the TCP port.
                    format: int32
                    type: integer
                required:
                - host
                - port
                type: object
              etcd:
                description: etcd is what maintenance has done.
                properties:
                  lastSnapshot:
                    description: lastSnapshot is the newest that was stored and verified.
                    properties:
                      bytes:
                        description: bytes is its stored size.
                        format: int64
                        type: integer
                      key:
                        description: key is the object's.
                        maxLength: 1024
                        type: string
                      machinesHash:
                        description: machinesHash identifies the control-plane Machines
                          that it was begun with. Once others have settled, another
                          encrypted one is due.
                        maxLength: 64
                        type: string
                      settingsHash:
                        description: settingsHash identifies the bucket and the recipients
                          that it was stored for. When they change, another is due
                          at once.
                        maxLength: 64
                        type: string
                      time:
                        description: time is when it was begun.
                        format: date-time
                        type: string
                      version:
                        description: |-
                          version is what spec.version was when it was begun. A minor upgrade waits for a snapshot with the new one,
                          so it is empty once a window or a pause has held a rollout.
                        maxLength: 256
                        type: string
                    required:
                    - bytes
                    - key
                    - time
                    type: object
                type: object
              initialization:
                description: initialization tells Cluster API when kubeadm init has
                  succeeded.
                minProperties: 1
                properties:
                  controlPlaneInitialized:
                    description: |-
                      controlPlaneInitialized is true when the KubeadmControlPlane provider reports that the Kubernetes control plane is initialized;
                      A control plane is considered initialized when it can accept requests, no matter if this happens before
                      the control plane is fully provisioned or not.
                      NOTE: this field is part of the Cluster API contract, and it is used to orchestrate initial Machine provisioning.
                    type: boolean
                type: object
              kubeadmCertificatesNotAfter:
                description: kubeadmCertificatesNotAfter is when the first of the
                  certificates that kubeadm made on the Machines expires.
                format: date-time
                type: string
              kubeconfigs:
                description: kubeconfigs describes the first certificate to expire
                  in each kubeconfig Secret.
                items:
                  description: CertificateStatus describes one entry of the resolved
                    certificate list.
                  properties:
                    fingerprint:
                      description: |-
                        fingerprint is the SHA-256 hash of the certificate, or of all certificates
                        of a chain or bundle. It is empty while the entry cannot be read.
                      maxLength: 71
                      type: string
                    name:
                      description: name of the entry.
                      maxLength: 63
                      type: string
                    notAfter:
                      description: |-
                        notAfter is when the certificate expires, or an older one that a node still holds if that is sooner.
                        For an entry issued for each Machine, fingerprint too describes the one that expires first.
                      format: date-time
                      type: string
                    secretName:
                      description: secretName is the Secret that the certificate is
                        read from.
                      maxLength: 253
                      type: string
                    source:
                      description: source says how the certificate came to be.
                      enum:
                      - Generated
                      - Supplied
                      - Issued
                      type: string
                  required:
                  - name
                  - source
                  type: object
                maxItems: 2
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              lastRemediation:
                description: lastRemediation is the latest replacement of an unhealthy
                  Machine.
                properties:
                  machine:
                    description: machine is the machine name of the latest machine
                      being remediated.
                    maxLength: 253
                    minLength: 1
                    type: string
                  retryCount:
                    description: |-
                      retryCount used to keep track of remediation retry for the last remediated machine.
                      A retry happens when a machine that was created as a replacement for an unhealthy machine also fails.
                    format: int32
                    minimum: 0
                    type: integer
                  time:
                    description: time is when last remediation happened. It is represented
                      in RFC3339 form and is in UTC.
                    format: date-time
                    type: string
                required:
                - machine
                - retryCount
                - time
                type: object
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
              readyReplicas:
                description: readyReplicas counts the Machines whose Ready condition
                  is true.
                format: int32
                type: integer
              replicas:
                description: replicas counts the Machines, deleting ones included.
                format: int32
                type: integer
              rotation:
                description: rotation is the one that is under way, or else the last.
                properties:
                  complete:
                    description: complete means that the stage is over. After Drop
                      and Abort, so is the rotation.
                    type: boolean
                  id:
                    description: id is the spec's. It is empty for a change of spec.encryption.
                    maxLength: 63
                    type: string
                  include:
                    description: include names its keys.
                    items:
                      description: RotatedKey is one of the keys that a rotation replaces.
                      enum:
                      - ca
                      - proxy
                      - etcd
                      - sa
                      - encryption
                      type: string
                    maxItems: 5
                    type: array
                    x-kubernetes-list-type: set
                  stage:
                    description: stage is Trust, Sign, Drop or Abort. The Settled
                      condition says what it waits for.
                    enum:
                    - Trust
                    - Sign
                    - Drop
                    - Abort
                    type: string
                type: object
              selector:
                description: selector matches the Machines, for the scale subresource.
                maxLength: 4096
                type: string
              upToDateReplicas:
                description: upToDateReplicas counts the Machines whose UpToDate condition
                  is true.
                format: int32
                type: integer
              version:
                description: version is the oldest of versions.
                maxLength: 256
                type: string
              versions:
                description: versions counts the Machines by their kubelets' versions,
                  or by their own until they have a Node, oldest first.
                items:
                  description: StatusVersion groups version-related status information.
                  properties:
                    replicas:
                      description: replicas is the number of replicas at this version.
                      format: int32
                      minimum: 1
                      type: integer
                    version:
                      description: version is the Kubernetes version.
                      maxLength: 256
                      minLength: 1
                      type: string
                  required:
                  - version
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-map-keys:
                - version
                x-kubernetes-list-type: map
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
