---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: trellisconfigs.bootstrap.cluster.x-k8s.io
spec:
  group: bootstrap.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisConfig
    listKind: TrellisConfigList
    plural: trellisconfigs
    singular: trellisconfig
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.labels['cluster\.x-k8s\.io/cluster-name']
      name: Cluster
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.conditions[?(@.type=="Paused")].status
      name: Paused
      priority: 10
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: TrellisConfig bootstraps a worker Machine or a MachinePool with
          kubeadm.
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
              certificates:
                description: |-
                  certificates are written to the node before kubeadm runs. A Machine gets
                  them once; a MachinePool's new instances get the current ones. An entry
                  cannot be signed by a built-in CA or put a CA's key on the node.
                items:
                  description: Certificate is one entry of a certificate list.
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
              clusterConfiguration:
                description: clusterConfiguration along with InitConfiguration are
                  the configurations necessary for the init command
                minProperties: 1
                properties:
                  apiServer:
                    description: apiServer contains extra settings for the API server
                      control plane component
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
                          description: Arg represents an argument with a name and
                            a value.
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
                          description: EnvVar represents an environment variable present
                            in a Container.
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
                              description: Source for the environment variable's value.
                                Cannot be used if value is not empty.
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
                                      description: Specify whether the ConfigMap or
                                        its key must be defined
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
                                      description: Path of the field to select in
                                        the specified API version.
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
                                      description: The name of the volume mount containing
                                        the env file.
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
                                      description: 'Container name: required for volumes,
                                        optional for env vars'
                                      type: string
                                    divisor:
                                      anyOf:
                                      - type: integer
                                      - type: string
                                      description: Specifies the output format of
                                        the exposed resources, defaults to "1"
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
                                  description: Selects a key of a secret in the pod's
                                    namespace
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
                                      description: Specify whether the Secret or its
                                        key must be defined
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
                              description: mountPath is the path inside the pod where
                                hostPath will be mounted.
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
                              description: readOnly controls write access to the volume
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
                    description: controllerManager contains extra settings for the
                      controller manager control plane component
                    minProperties: 1
                    properties:
                      extraArgs:
                        description: |-
                          extraArgs is a list of args to pass to the control plane component.
                          The arg name must match the command line flag name except without leading dash(es).
                          Extra arguments will override existing default arguments set by kubeadm.
                        items:
                          description: Arg represents an argument with a name and
                            a value.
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
                          description: EnvVar represents an environment variable present
                            in a Container.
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
                              description: Source for the environment variable's value.
                                Cannot be used if value is not empty.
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
                                      description: Specify whether the ConfigMap or
                                        its key must be defined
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
                                      description: Path of the field to select in
                                        the specified API version.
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
                                      description: The name of the volume mount containing
                                        the env file.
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
                                      description: 'Container name: required for volumes,
                                        optional for env vars'
                                      type: string
                                    divisor:
                                      anyOf:
                                      - type: integer
                                      - type: string
                                      description: Specifies the output format of
                                        the exposed resources, defaults to "1"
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
                                  description: Selects a key of a secret in the pod's
                                    namespace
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
                                      description: Specify whether the Secret or its
                                        key must be defined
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
                              description: mountPath is the path inside the pod where
                                hostPath will be mounted.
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
                              description: readOnly controls write access to the volume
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
                            description: endpoints of etcd members. Required for ExternalEtcd.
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
                          description: Arg represents an argument with a name and
                            a value.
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
                          description: EnvVar represents an environment variable present
                            in a Container.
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
                              description: Source for the environment variable's value.
                                Cannot be used if value is not empty.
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
                                      description: Specify whether the ConfigMap or
                                        its key must be defined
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
                                      description: Path of the field to select in
                                        the specified API version.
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
                                      description: The name of the volume mount containing
                                        the env file.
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
                                      description: 'Container name: required for volumes,
                                        optional for env vars'
                                      type: string
                                    divisor:
                                      anyOf:
                                      - type: integer
                                      - type: string
                                      description: Specifies the output format of
                                        the exposed resources, defaults to "1"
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
                                  description: Selects a key of a secret in the pod's
                                    namespace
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
                                      description: Specify whether the Secret or its
                                        key must be defined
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
                              description: mountPath is the path inside the pod where
                                hostPath will be mounted.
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
                              description: readOnly controls write access to the volume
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
                    description: filesystems specifies the list of file systems to
                      setup.
                    items:
                      description: Filesystem defines the file systems to be created.
                      properties:
                        device:
                          description: device specifies the device name
                          maxLength: 256
                          minLength: 1
                          type: string
                        extraOpts:
                          description: extraOpts defined extra options to add to the
                            command for creating the file system.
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
                          description: label specifies the file system label to be
                            used. If set to None, no label is used.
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
                            The valid options are: "auto|any", "auto", "any", "none",
                            and <NUM>, where NUM is the actual partition number.'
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
                    description: partitions specifies the list of the partitions to
                      setup.
                    items:
                      description: Partition defines how to create and layout a partition.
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
                                - message: partitionType must be one of Linux, LinuxSwap,
                                    LinuxRAID, LVM, Fat32, NTFS, LinuxExtended or
                                    a full GPT partition GUID
                                  rule: self.matches('^(Linux|LinuxSwap|LinuxRAID|LVM|Fat32|NTFS|LinuxExtended|[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$')
                              percentage:
                                description: percentage of disk that partition will
                                  take (1-100)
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
                  description: File defines the input for generating write_files in
                    cloud-init.
                  properties:
                    append:
                      description: append specifies whether to append Content to existing
                        file if Path exists.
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
                      description: contentFrom is a referenced source of content to
                        populate the file.
                      properties:
                        secret:
                          description: secret represents a secret that should populate
                            this file.
                          properties:
                            key:
                              description: key is the key in the secret's data map
                                for this value.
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
                      description: encoding specifies the encoding of the file contents.
                      enum:
                      - base64
                      - gzip
                      - gzip+base64
                      type: string
                    owner:
                      description: owner specifies the ownership of the file, e.g.
                        "root:root".
                      maxLength: 256
                      minLength: 1
                      type: string
                    path:
                      description: path specifies the full path on disk where to store
                        the file.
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
                        description: strict controls if AdditionalConfig should be
                          strictly parsed. If so, warnings are treated as errors.
                        type: boolean
                    type: object
                type: object
              initConfiguration:
                description: initConfiguration along with ClusterConfiguration are
                  the configurations necessary for the init command
                minProperties: 1
                properties:
                  bootstrapTokens:
                    description: |-
                      bootstrapTokens is respected at `kubeadm init` time and describes a set of Bootstrap Tokens to create.
                      This information IS NOT uploaded to the kubeadm cluster configmap, partly because of its sensitive nature
                    items:
                      description: BootstrapToken describes one bootstrap token, stored
                        as a Secret in the cluster.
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
                        description: advertiseAddress sets the IP address for the
                          API server to advertise.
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
                          info. This information will be annotated to the Node API
                          object, for later re-use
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
                          description: Arg represents an argument with a name and
                            a value.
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
                              description: Required. The taint key to be applied to
                                a node.
                              type: string
                            timeAdded:
                              description: TimeAdded represents the time at which
                                the taint was added.
                              format: date-time
                              type: string
                            value:
                              description: The taint value corresponding to the taint
                                key.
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
                    description: timeouts holds various timeouts that apply to kubeadm
                      commands.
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
                description: joinConfiguration is the kubeadm configuration for the
                  join command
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
                        description: localAPIEndpoint represents the endpoint of the
                          API server instance to be deployed on this node.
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
                    type: object
                  discovery:
                    description: discovery specifies the options for the kubelet to
                      use during the TLS Bootstrap process
                    minProperties: 1
                    properties:
                      bootstrapToken:
                        description: |-
                          bootstrapToken is used to set the options for bootstrap token based discovery
                          BootstrapToken and File are mutually exclusive
                        minProperties: 1
                        properties:
                          apiServerEndpoint:
                            description: apiServerEndpoint is an IP or domain name
                              to the API server from which info will be fetched.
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
                                    description: insecureSkipTLSVerify skips the validity
                                      check for the server's certificate. This will
                                      make your HTTPS connections insecure.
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
                                    description: tlsServerName is used to check server
                                      certificate. If TLSServerName is empty, the
                                      hostname used to contact the server is used.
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
                                    description: authProvider specifies a custom authentication
                                      plugin for the kubernetes cluster.
                                    properties:
                                      config:
                                        additionalProperties:
                                          type: string
                                        description: config holds the parameters for
                                          the authentication plugin.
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
                                      authentication plugin for the kubernetes cluster.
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
                                        description: args is the arguments to pass
                                          to the command when executing it.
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
                            description: kubeConfigPath is used to specify the actual
                              file path or URL to the kubeconfig file from which to
                              load cluster information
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
                          info. This information will be annotated to the Node API
                          object, for later re-use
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
                          description: Arg represents an argument with a name and
                            a value.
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
                              description: Required. The taint key to be applied to
                                a node.
                              type: string
                            timeAdded:
                              description: TimeAdded represents the time at which
                                the taint was added.
                              format: date-time
                              type: string
                            value:
                              description: The taint value corresponding to the taint
                                key.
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
                    description: timeouts holds various timeouts that apply to kubeadm
                      commands.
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
                  description: MountPoints defines input for generated mounts in cloud-init.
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
                  description: User defines the input for a generated user in cloud-init.
                  properties:
                    gecos:
                      description: gecos specifies the gecos to use for the user
                      maxLength: 256
                      minLength: 1
                      type: string
                    groups:
                      description: groups specifies the additional groups for the
                        user
                      maxLength: 256
                      minLength: 1
                      type: string
                    homeDir:
                      description: homeDir specifies the home directory to use for
                        the user
                      maxLength: 256
                      minLength: 1
                      type: string
                    inactive:
                      description: inactive specifies whether to mark the user as
                        inactive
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
                      description: passwd specifies a hashed password for the user
                      maxLength: 256
                      minLength: 1
                      type: string
                    passwdFrom:
                      description: passwdFrom is a referenced source of passwd to
                        populate the passwd.
                      properties:
                        secret:
                          description: secret represents a secret that should populate
                            this password.
                          properties:
                            key:
                              description: key is the key in the secret's data map
                                for this value.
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
                      description: primaryGroup specifies the primary group for the
                        user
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
          status:
            description: status is the observed state.
            properties:
              certificates:
                description: certificates lists what the node gets.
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
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              conditions:
                description: conditions are Ready, CertificatesAvailable, CertificatesExpiring,
                  Replaceable, Movable and Paused.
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
              dataBytes:
                description: |-
                  dataBytes is the size of the bootstrap data before any compression or
                  encoding, to compare with a cloud's limit on user data.
                format: int32
                type: integer
              dataSecretName:
                description: dataSecretName is the Secret that holds the bootstrap
                  data.
                maxLength: 253
                type: string
              initialization:
                description: initialization tells Cluster API when the bootstrap data
                  exists.
                minProperties: 1
                properties:
                  dataSecretCreated:
                    description: |-
                      dataSecretCreated is true when the Machine's boostrap secret is created.
                      NOTE: this field is part of the Cluster API contract, and it is used to orchestrate initial Machine provisioning.
                    type: boolean
                type: object
              observedGeneration:
                description: observedGeneration is the generation that this status
                  describes.
                format: int64
                type: integer
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
