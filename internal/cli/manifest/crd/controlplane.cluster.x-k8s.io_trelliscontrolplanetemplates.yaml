---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: trelliscontrolplanetemplates.controlplane.cluster.x-k8s.io
spec:
  group: controlplane.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisControlPlaneTemplate
    listKind: TrellisControlPlaneTemplateList
    plural: trelliscontrolplanetemplates
    singular: trelliscontrolplanetemplate
  scope: Namespaced
  versions:
  - name: v1alpha1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              template:
                properties:
                  metadata:
                    minProperties: 1
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        type: object
                    type: object
                  spec:
                    properties:
                      advertise:
                        properties:
                          address:
                            maxLength: 45
                            type: string
                          mode:
                            enum:
                            - Node
                            - Virtual
                            type: string
                          port:
                            format: int32
                            maximum: 65535
                            minimum: 1024
                            type: integer
                        type: object
                      certificates:
                        items:
                          properties:
                            certFile:
                              maxLength: 512
                              pattern: ^(/[A-Za-z0-9._@+=-]+)+$
                              type: string
                            issue:
                              properties:
                                commonName:
                                  maxLength: 64
                                  minLength: 1
                                  type: string
                                dnsNames:
                                  items:
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  maxItems: 100
                                  type: array
                                  x-kubernetes-list-type: set
                                ipAddresses:
                                  items:
                                    maxLength: 45
                                    minLength: 2
                                    type: string
                                  maxItems: 100
                                  type: array
                                  x-kubernetes-list-type: set
                                signer:
                                  maxLength: 63
                                  minLength: 1
                                  type: string
                                usages:
                                  items:
                                    enum:
                                    - Server
                                    - Client
                                    type: string
                                  maxItems: 2
                                  type: array
                                  x-kubernetes-list-type: set
                                validityPeriodDays:
                                  format: int32
                                  maximum: 3650
                                  minimum: 1
                                  type: integer
                              required:
                              - signer
                              type: object
                            keyFile:
                              maxLength: 512
                              pattern: ^(/[A-Za-z0-9._@+=-]+)+$
                              type: string
                            name:
                              maxLength: 63
                              minLength: 1
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                              type: string
                            onChange:
                              enum:
                              - Rollout
                              - Ignore
                              type: string
                            secretRef:
                              properties:
                                keys:
                                  properties:
                                    certificate:
                                      maxLength: 253
                                      pattern: ^[-._a-zA-Z0-9]+$
                                      type: string
                                    privateKey:
                                      maxLength: 253
                                      pattern: ^[-._a-zA-Z0-9]+$
                                      type: string
                                  type: object
                                name:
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
                      etcd:
                        properties:
                          maintenance:
                            properties:
                              defragment:
                                properties:
                                  freePercent:
                                    format: int32
                                    maximum: 95
                                    minimum: 10
                                    type: integer
                                  minFreeMebibytes:
                                    format: int32
                                    maximum: 65536
                                    minimum: 1
                                    type: integer
                                  policy:
                                    enum:
                                    - Automatic
                                    - Never
                                    type: string
                                type: object
                              snapshots:
                                properties:
                                  ageRecipients:
                                    items:
                                      maxLength: 4096
                                      type: string
                                    maxItems: 16
                                    type: array
                                    x-kubernetes-list-type: set
                                  encryption:
                                    enum:
                                    - None
                                    type: string
                                  keep:
                                    format: int32
                                    maximum: 10000
                                    minimum: 1
                                    type: integer
                                  s3:
                                    properties:
                                      addressingStyle:
                                        enum:
                                        - Path
                                        - VirtualHost
                                        type: string
                                      bucket:
                                        maxLength: 63
                                        minLength: 3
                                        type: string
                                      endpoint:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      prefix:
                                        maxLength: 512
                                        pattern: ^[A-Za-z0-9_.=/-]*$
                                        type: string
                                      region:
                                        maxLength: 64
                                        pattern: ^[A-Za-z0-9_-]*$
                                        type: string
                                      secretRef:
                                        properties:
                                          name:
                                            maxLength: 253
                                            minLength: 1
                                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                            type: string
                                        required:
                                        - name
                                        type: object
                                    required:
                                    - bucket
                                    - endpoint
                                    - secretRef
                                    type: object
                                  schedule:
                                    maxLength: 256
                                    minLength: 1
                                    type: string
                                required:
                                - s3
                                - schedule
                                type: object
                            type: object
                          ref:
                            properties:
                              name:
                                maxLength: 253
                                minLength: 1
                                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                type: string
                            required:
                            - name
                            type: object
                        type: object
                      expose:
                        properties:
                          address:
                            maxLength: 45
                            type: string
                          gatewayRef:
                            properties:
                              name:
                                maxLength: 253
                                minLength: 1
                                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                                type: string
                              namespace:
                                maxLength: 63
                                minLength: 1
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                                type: string
                            required:
                            - name
                            type: object
                          host:
                            maxLength: 253
                            type: string
                          loadBalancerClass:
                            maxLength: 317
                            minLength: 1
                            type: string
                          nameResolution:
                            enum:
                            - DNS
                            - HostsFile
                            type: string
                          port:
                            format: int32
                            maximum: 65535
                            minimum: 1
                            type: integer
                          strategy:
                            enum:
                            - Infrastructure
                            - NodePort
                            - LoadBalancer
                            - Tunneling
                            type: string
                        type: object
                        x-kubernetes-validations:
                        - message: host, port, address and HostsFile need a strategy
                            other than Infrastructure
                          rule: has(self.strategy) && self.strategy != 'Infrastructure'
                            || !(self.?host.orValue("") != "" || has(self.port) ||
                            self.?address.orValue("") != "" || self.?nameResolution.orValue('DNS')
                            != 'DNS')
                        - message: set gatewayRef with the Tunneling strategy, and
                            with no other
                          rule: has(self.gatewayRef) == (self.?strategy.orValue("")
                            == 'Tunneling')
                        - message: 'the NodePort strategy needs host: an address or
                            name of the management cluster''s nodes'
                          rule: self.?strategy.orValue("") != 'NodePort' || self.?host.orValue("")
                            != ""
                        - message: the Tunneling strategy uses the gateway's port;
                            remove port
                          rule: self.?strategy.orValue("") != 'Tunneling' || !has(self.port)
                        - message: loadBalancerClass needs the LoadBalancer strategy
                          rule: self.?strategy.orValue("") == 'LoadBalancer' || !has(self.loadBalancerClass)
                        - message: address needs nameResolution HostsFile
                          rule: self.?address.orValue("") == "" || self.?nameResolution.orValue("")
                            == 'HostsFile'
                      kubeadmConfigSpec:
                        minProperties: 1
                        properties:
                          bootCommands:
                            items:
                              maxLength: 10240
                              minLength: 1
                              type: string
                            maxItems: 1000
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          clusterConfiguration:
                            minProperties: 1
                            properties:
                              apiServer:
                                minProperties: 1
                                properties:
                                  certSANs:
                                    items:
                                      maxLength: 253
                                      minLength: 1
                                      type: string
                                    maxItems: 100
                                    minItems: 1
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  extraArgs:
                                    items:
                                      properties:
                                        name:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        value:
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
                                      rule: self.all(x, self.exists_one(y, x.name
                                        == y.name))
                                  extraEnvs:
                                    items:
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          type: string
                                        valueFrom:
                                          properties:
                                            configMapKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
                                                  type: boolean
                                              required:
                                              - key
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fieldRef:
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                              required:
                                              - fieldPath
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fileKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                optional:
                                                  default: false
                                                  type: boolean
                                                path:
                                                  type: string
                                                volumeName:
                                                  type: string
                                              required:
                                              - key
                                              - path
                                              - volumeName
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            resourceFieldRef:
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                                  x-kubernetes-int-or-string: true
                                                resource:
                                                  type: string
                                              required:
                                              - resource
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            secretKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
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
                                    items:
                                      properties:
                                        hostPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        mountPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        name:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        pathType:
                                          type: string
                                        readOnly:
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
                                format: int32
                                maximum: 36500
                                minimum: 1
                                type: integer
                              certificateValidityPeriodDays:
                                format: int32
                                maximum: 1095
                                minimum: 1
                                type: integer
                              certificatesDir:
                                maxLength: 512
                                minLength: 1
                                type: string
                              controlPlaneEndpoint:
                                maxLength: 512
                                minLength: 1
                                type: string
                              controllerManager:
                                minProperties: 1
                                properties:
                                  extraArgs:
                                    items:
                                      properties:
                                        name:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        value:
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
                                      rule: self.all(x, self.exists_one(y, x.name
                                        == y.name))
                                  extraEnvs:
                                    items:
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          type: string
                                        valueFrom:
                                          properties:
                                            configMapKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
                                                  type: boolean
                                              required:
                                              - key
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fieldRef:
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                              required:
                                              - fieldPath
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fileKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                optional:
                                                  default: false
                                                  type: boolean
                                                path:
                                                  type: string
                                                volumeName:
                                                  type: string
                                              required:
                                              - key
                                              - path
                                              - volumeName
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            resourceFieldRef:
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                                  x-kubernetes-int-or-string: true
                                                resource:
                                                  type: string
                                              required:
                                              - resource
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            secretKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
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
                                    items:
                                      properties:
                                        hostPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        mountPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        name:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        pathType:
                                          type: string
                                        readOnly:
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
                                minProperties: 1
                                properties:
                                  imageRepository:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                  imageTag:
                                    maxLength: 256
                                    minLength: 1
                                    type: string
                                type: object
                              encryptionAlgorithm:
                                enum:
                                - ECDSA-P256
                                - ECDSA-P384
                                - RSA-2048
                                - RSA-3072
                                - RSA-4096
                                type: string
                              etcd:
                                minProperties: 1
                                properties:
                                  external:
                                    properties:
                                      caFile:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      certFile:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      endpoints:
                                        items:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        maxItems: 50
                                        minItems: 1
                                        type: array
                                        x-kubernetes-list-type: atomic
                                      keyFile:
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
                                    minProperties: 1
                                    properties:
                                      dataDir:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      extraArgs:
                                        items:
                                          properties:
                                            name:
                                              maxLength: 256
                                              minLength: 1
                                              type: string
                                            value:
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
                                          rule: self.all(x, self.exists_one(y, x.name
                                            == y.name))
                                      extraEnvs:
                                        items:
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                            valueFrom:
                                              properties:
                                                configMapKeyRef:
                                                  properties:
                                                    key:
                                                      type: string
                                                    name:
                                                      default: ""
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  required:
                                                  - key
                                                  type: object
                                                  x-kubernetes-map-type: atomic
                                                fieldRef:
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                    fieldPath:
                                                      type: string
                                                  required:
                                                  - fieldPath
                                                  type: object
                                                  x-kubernetes-map-type: atomic
                                                fileKeyRef:
                                                  properties:
                                                    key:
                                                      type: string
                                                    optional:
                                                      default: false
                                                      type: boolean
                                                    path:
                                                      type: string
                                                    volumeName:
                                                      type: string
                                                  required:
                                                  - key
                                                  - path
                                                  - volumeName
                                                  type: object
                                                  x-kubernetes-map-type: atomic
                                                resourceFieldRef:
                                                  properties:
                                                    containerName:
                                                      type: string
                                                    divisor:
                                                      anyOf:
                                                      - type: integer
                                                      - type: string
                                                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                                      x-kubernetes-int-or-string: true
                                                    resource:
                                                      type: string
                                                  required:
                                                  - resource
                                                  type: object
                                                  x-kubernetes-map-type: atomic
                                                secretKeyRef:
                                                  properties:
                                                    key:
                                                      type: string
                                                    name:
                                                      default: ""
                                                      type: string
                                                    optional:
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
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      imageTag:
                                        maxLength: 256
                                        minLength: 1
                                        type: string
                                      peerCertSANs:
                                        items:
                                          maxLength: 253
                                          minLength: 1
                                          type: string
                                        maxItems: 100
                                        minItems: 1
                                        type: array
                                        x-kubernetes-list-type: atomic
                                      serverCertSANs:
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
                                type: object
                              imageRepository:
                                maxLength: 512
                                minLength: 1
                                type: string
                              scheduler:
                                minProperties: 1
                                properties:
                                  extraArgs:
                                    items:
                                      properties:
                                        name:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        value:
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
                                      rule: self.all(x, self.exists_one(y, x.name
                                        == y.name))
                                  extraEnvs:
                                    items:
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          type: string
                                        valueFrom:
                                          properties:
                                            configMapKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
                                                  type: boolean
                                              required:
                                              - key
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fieldRef:
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                              required:
                                              - fieldPath
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            fileKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                optional:
                                                  default: false
                                                  type: boolean
                                                path:
                                                  type: string
                                                volumeName:
                                                  type: string
                                              required:
                                              - key
                                              - path
                                              - volumeName
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            resourceFieldRef:
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                                                  x-kubernetes-int-or-string: true
                                                resource:
                                                  type: string
                                              required:
                                              - resource
                                              type: object
                                              x-kubernetes-map-type: atomic
                                            secretKeyRef:
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  default: ""
                                                  type: string
                                                optional:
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
                                    items:
                                      properties:
                                        hostPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        mountPath:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        name:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        pathType:
                                          type: string
                                        readOnly:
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
                            minProperties: 1
                            properties:
                              filesystems:
                                items:
                                  properties:
                                    device:
                                      maxLength: 256
                                      minLength: 1
                                      type: string
                                    extraOpts:
                                      items:
                                        maxLength: 256
                                        minLength: 1
                                        type: string
                                      maxItems: 100
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    filesystem:
                                      maxLength: 128
                                      minLength: 1
                                      type: string
                                    label:
                                      maxLength: 512
                                      minLength: 1
                                      type: string
                                    overwrite:
                                      type: boolean
                                    partition:
                                      maxLength: 128
                                      minLength: 1
                                      type: string
                                    replaceFS:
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
                                items:
                                  properties:
                                    device:
                                      maxLength: 256
                                      minLength: 1
                                      type: string
                                    diskLayout:
                                      items:
                                        properties:
                                          partitionType:
                                            maxLength: 36
                                            minLength: 1
                                            type: string
                                            x-kubernetes-validations:
                                            - message: partitionType must be one of
                                                Linux, LinuxSwap, LinuxRAID, LVM,
                                                Fat32, NTFS, LinuxExtended or a full
                                                GPT partition GUID
                                              rule: self.matches('^(Linux|LinuxSwap|LinuxRAID|LVM|Fat32|NTFS|LinuxExtended|[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12})$')
                                          percentage:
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
                                      type: boolean
                                    overwrite:
                                      type: boolean
                                    tableType:
                                      enum:
                                      - mbr
                                      - gpt
                                      type: string
                                  required:
                                  - device
                                  type: object
                                  x-kubernetes-validations:
                                  - message: exactly one of the fields in [layout
                                      diskLayout] must be set
                                    rule: '[has(self.layout),has(self.diskLayout)].filter(x,x==true).size()
                                      == 1'
                                maxItems: 100
                                type: array
                                x-kubernetes-list-type: atomic
                            type: object
                          files:
                            items:
                              properties:
                                append:
                                  type: boolean
                                content:
                                  maxLength: 10240
                                  minLength: 1
                                  type: string
                                contentFormat:
                                  enum:
                                  - Raw
                                  - Template
                                  type: string
                                contentFrom:
                                  properties:
                                    secret:
                                      properties:
                                        key:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        name:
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
                                  enum:
                                  - base64
                                  - gzip
                                  - gzip+base64
                                  type: string
                                owner:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                path:
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                permissions:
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
                            enum:
                            - cloud-config
                            - ignition
                            type: string
                          ignition:
                            minProperties: 1
                            properties:
                              containerLinuxConfig:
                                minProperties: 1
                                properties:
                                  additionalConfig:
                                    maxLength: 32768
                                    minLength: 1
                                    type: string
                                  strict:
                                    type: boolean
                                type: object
                            type: object
                          initConfiguration:
                            minProperties: 1
                            properties:
                              bootstrapTokens:
                                items:
                                  properties:
                                    description:
                                      maxLength: 512
                                      minLength: 1
                                      type: string
                                    expires:
                                      format: date-time
                                      type: string
                                    groups:
                                      items:
                                        maxLength: 256
                                        minLength: 1
                                        type: string
                                      maxItems: 100
                                      minItems: 1
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    token:
                                      maxLength: 23
                                      minLength: 1
                                      type: string
                                    ttlSeconds:
                                      format: int32
                                      minimum: 0
                                      type: integer
                                    usages:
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
                                minProperties: 1
                                properties:
                                  advertiseAddress:
                                    maxLength: 39
                                    minLength: 1
                                    type: string
                                  bindPort:
                                    format: int32
                                    minimum: 1
                                    type: integer
                                type: object
                              nodeRegistration:
                                minProperties: 1
                                properties:
                                  criSocket:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                  ignorePreflightErrors:
                                    items:
                                      maxLength: 512
                                      minLength: 1
                                      type: string
                                    maxItems: 50
                                    minItems: 1
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  imagePullPolicy:
                                    enum:
                                    - Always
                                    - IfNotPresent
                                    - Never
                                    type: string
                                  imagePullSerial:
                                    type: boolean
                                  kubeletExtraArgs:
                                    items:
                                      properties:
                                        name:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        value:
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
                                      rule: self.all(x, self.exists_one(y, x.name
                                        == y.name))
                                  name:
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  taints:
                                    items:
                                      properties:
                                        effect:
                                          type: string
                                        key:
                                          type: string
                                        timeAdded:
                                          format: date-time
                                          type: string
                                        value:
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
                                minProperties: 1
                                properties:
                                  directory:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                type: object
                              skipPhases:
                                items:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                maxItems: 50
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              timeouts:
                                minProperties: 1
                                properties:
                                  controlPlaneComponentHealthCheckSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  discoverySeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  etcdAPICallSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  kubeletHealthCheckSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  kubernetesAPICallSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  tlsBootstrapSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                type: object
                            type: object
                          joinConfiguration:
                            minProperties: 1
                            properties:
                              caCertPath:
                                maxLength: 512
                                minLength: 1
                                type: string
                              controlPlane:
                                properties:
                                  localAPIEndpoint:
                                    minProperties: 1
                                    properties:
                                      advertiseAddress:
                                        maxLength: 39
                                        minLength: 1
                                        type: string
                                      bindPort:
                                        format: int32
                                        minimum: 1
                                        type: integer
                                    type: object
                                type: object
                              discovery:
                                minProperties: 1
                                properties:
                                  bootstrapToken:
                                    minProperties: 1
                                    properties:
                                      apiServerEndpoint:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      caCertHashes:
                                        items:
                                          maxLength: 512
                                          minLength: 1
                                          type: string
                                        maxItems: 100
                                        minItems: 1
                                        type: array
                                        x-kubernetes-list-type: atomic
                                      token:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                      unsafeSkipCAVerification:
                                        type: boolean
                                    type: object
                                  file:
                                    properties:
                                      kubeConfig:
                                        properties:
                                          cluster:
                                            minProperties: 1
                                            properties:
                                              certificateAuthorityData:
                                                format: byte
                                                maxLength: 51200
                                                minLength: 1
                                                type: string
                                              insecureSkipTLSVerify:
                                                type: boolean
                                              proxyURL:
                                                maxLength: 512
                                                minLength: 1
                                                type: string
                                              server:
                                                maxLength: 512
                                                minLength: 1
                                                type: string
                                              tlsServerName:
                                                maxLength: 512
                                                minLength: 1
                                                type: string
                                            type: object
                                          user:
                                            minProperties: 1
                                            properties:
                                              authProvider:
                                                properties:
                                                  config:
                                                    additionalProperties:
                                                      type: string
                                                    type: object
                                                  name:
                                                    maxLength: 256
                                                    minLength: 1
                                                    type: string
                                                required:
                                                - name
                                                type: object
                                              exec:
                                                properties:
                                                  apiVersion:
                                                    maxLength: 512
                                                    minLength: 1
                                                    type: string
                                                  args:
                                                    items:
                                                      maxLength: 512
                                                      minLength: 1
                                                      type: string
                                                    maxItems: 100
                                                    minItems: 1
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  command:
                                                    maxLength: 1024
                                                    minLength: 1
                                                    type: string
                                                  env:
                                                    items:
                                                      properties:
                                                        name:
                                                          maxLength: 512
                                                          minLength: 1
                                                          type: string
                                                        value:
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
                                                    type: boolean
                                                required:
                                                - command
                                                type: object
                                            type: object
                                        required:
                                        - user
                                        type: object
                                      kubeConfigPath:
                                        maxLength: 512
                                        minLength: 1
                                        type: string
                                    required:
                                    - kubeConfigPath
                                    type: object
                                  tlsBootstrapToken:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                type: object
                              nodeRegistration:
                                minProperties: 1
                                properties:
                                  criSocket:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                  ignorePreflightErrors:
                                    items:
                                      maxLength: 512
                                      minLength: 1
                                      type: string
                                    maxItems: 50
                                    minItems: 1
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  imagePullPolicy:
                                    enum:
                                    - Always
                                    - IfNotPresent
                                    - Never
                                    type: string
                                  imagePullSerial:
                                    type: boolean
                                  kubeletExtraArgs:
                                    items:
                                      properties:
                                        name:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        value:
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
                                      rule: self.all(x, self.exists_one(y, x.name
                                        == y.name))
                                  name:
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  taints:
                                    items:
                                      properties:
                                        effect:
                                          type: string
                                        key:
                                          type: string
                                        timeAdded:
                                          format: date-time
                                          type: string
                                        value:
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
                                minProperties: 1
                                properties:
                                  directory:
                                    maxLength: 512
                                    minLength: 1
                                    type: string
                                type: object
                              skipPhases:
                                items:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                maxItems: 50
                                minItems: 1
                                type: array
                                x-kubernetes-list-type: atomic
                              timeouts:
                                minProperties: 1
                                properties:
                                  controlPlaneComponentHealthCheckSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  discoverySeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  etcdAPICallSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  kubeletHealthCheckSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  kubernetesAPICallSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  tlsBootstrapSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                type: object
                            type: object
                          mounts:
                            items:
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
                            minProperties: 1
                            properties:
                              enabled:
                                type: boolean
                              servers:
                                items:
                                  maxLength: 512
                                  minLength: 1
                                  type: string
                                maxItems: 100
                                type: array
                                x-kubernetes-list-type: atomic
                            type: object
                          postKubeadmCommands:
                            items:
                              maxLength: 10240
                              minLength: 1
                              type: string
                            maxItems: 1000
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          preKubeadmCommands:
                            items:
                              maxLength: 10240
                              minLength: 1
                              type: string
                            maxItems: 1000
                            minItems: 1
                            type: array
                            x-kubernetes-list-type: atomic
                          users:
                            items:
                              properties:
                                gecos:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                groups:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                homeDir:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                inactive:
                                  type: boolean
                                lockPassword:
                                  type: boolean
                                name:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                passwd:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                passwdFrom:
                                  properties:
                                    secret:
                                      properties:
                                        key:
                                          maxLength: 256
                                          minLength: 1
                                          type: string
                                        name:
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
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                shell:
                                  maxLength: 256
                                  minLength: 1
                                  type: string
                                sshAuthorizedKeys:
                                  items:
                                    maxLength: 2048
                                    minLength: 1
                                    type: string
                                  maxItems: 100
                                  type: array
                                  x-kubernetes-list-type: atomic
                                sudo:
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
                            format: int32
                            type: integer
                        type: object
                      machineNaming:
                        minProperties: 1
                        properties:
                          template:
                            maxLength: 256
                            minLength: 1
                            type: string
                        type: object
                      machineTemplate:
                        minProperties: 1
                        properties:
                          metadata:
                            minProperties: 1
                            properties:
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                            type: object
                          spec:
                            minProperties: 1
                            properties:
                              deletion:
                                minProperties: 1
                                properties:
                                  nodeDeletionTimeoutSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  nodeDrainTimeoutSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                  nodeVolumeDetachTimeoutSeconds:
                                    format: int32
                                    minimum: 0
                                    type: integer
                                type: object
                              taints:
                                items:
                                  properties:
                                    effect:
                                      enum:
                                      - NoSchedule
                                      - PreferNoSchedule
                                      - NoExecute
                                      type: string
                                    key:
                                      maxLength: 317
                                      minLength: 1
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/)?([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]$
                                      type: string
                                    propagation:
                                      enum:
                                      - Always
                                      - OnInitialization
                                      type: string
                                    value:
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
                            type: object
                        type: object
                      namedCertificates:
                        items:
                          properties:
                            certificate:
                              maxLength: 63
                              minLength: 1
                              type: string
                            names:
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
                        minProperties: 1
                        properties:
                          maxRetry:
                            format: int32
                            type: integer
                          minHealthyPeriodSeconds:
                            format: int32
                            minimum: 0
                            type: integer
                          retryPeriodSeconds:
                            format: int32
                            minimum: 0
                            type: integer
                        type: object
                      rollout:
                        properties:
                          after:
                            format: date-time
                            type: string
                          before:
                            minProperties: 1
                            properties:
                              certificatesExpiryDays:
                                format: int32
                                minimum: 7
                                type: integer
                            type: object
                          strategy:
                            properties:
                              rollingUpdate:
                                properties:
                                  maxSurge:
                                    anyOf:
                                    - type: integer
                                    - type: string
                                    maxLength: 10
                                    x-kubernetes-int-or-string: true
                                type: object
                              type:
                                enum:
                                - RollingUpdate
                                type: string
                            type: object
                        type: object
                      services:
                        properties:
                          annotations:
                            additionalProperties:
                              type: string
                            maxProperties: 64
                            type: object
                          appProtocols:
                            properties:
                              apiServer:
                                enum:
                                - https
                                - tls
                                type: string
                              etcd:
                                enum:
                                - https
                                - tls
                                type: string
                            type: object
                          labels:
                            additionalProperties:
                              type: string
                            maxProperties: 64
                            type: object
                        type: object
                    type: object
                type: object
            required:
            - template
            type: object
        type: object
    served: true
    storage: true
