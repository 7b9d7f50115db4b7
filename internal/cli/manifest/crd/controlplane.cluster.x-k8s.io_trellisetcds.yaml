---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: trellisetcds.controlplane.cluster.x-k8s.io
spec:
  group: controlplane.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisEtcd
    listKind: TrellisEtcdList
    plural: trellisetcds
    shortNames:
    - tretcd
    singular: trellisetcd
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .spec.replicas
      name: Desired
      type: integer
    - jsonPath: .status.readyReplicas
      name: Ready
      type: integer
    - jsonPath: .status.controlPlane
      name: Control plane
      type: string
    - jsonPath: .status.conditions[?(@.type=="Settled")].reason
      name: State
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.version
      name: Version
      type: string
    name: v1alpha1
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
              antiAffinity:
                enum:
                - Required
                - Preferred
                type: string
              certificateValidityPeriodDays:
                format: int32
                maximum: 3650
                minimum: 1
                type: integer
              expose:
                properties:
                  address:
                    maxLength: 45
                    type: string
                  annotations:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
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
                    maxLength: 246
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
                    - ClusterIP
                    - NodePort
                    - LoadBalancer
                    - Tunneling
                    type: string
                type: object
                x-kubernetes-validations:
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
              imageRepository:
                maxLength: 512
                pattern: ^([A-Za-z0-9.:\[\]-]+/)?[a-z0-9._/-]+$
                type: string
              mesh:
                properties:
                  extraIPAddresses:
                    items:
                      maxLength: 45
                      type: string
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: set
                  profile:
                    enum:
                    - None
                    - Istio
                    - Linkerd
                    type: string
                type: object
              pods:
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
                  labels:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
                  nodeSelector:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
                  priorityClassName:
                    maxLength: 253
                    type: string
                  resources:
                    properties:
                      limits:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        maxProperties: 16
                        type: object
                      requests:
                        additionalProperties:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                          x-kubernetes-int-or-string: true
                        maxProperties: 16
                        type: object
                    type: object
                  tolerations:
                    items:
                      properties:
                        effect:
                          type: string
                        key:
                          type: string
                        operator:
                          type: string
                        tolerationSeconds:
                          format: int64
                          type: integer
                        value:
                          type: string
                      type: object
                    maxItems: 64
                    type: array
                    x-kubernetes-list-type: atomic
                type: object
              replicas:
                default: 3
                enum:
                - 1
                - 3
                - 5
                format: int32
                type: integer
              restore:
                properties:
                  identitySecretRef:
                    properties:
                      name:
                        maxLength: 253
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    required:
                    - name
                    type: object
                  key:
                    maxLength: 1024
                    minLength: 1
                    type: string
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
                required:
                - key
                - s3
                type: object
              storage:
                properties:
                  size:
                    anyOf:
                    - type: integer
                    - type: string
                    pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                    x-kubernetes-int-or-string: true
                  storageClassName:
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                type: object
              version:
                maxLength: 64
                pattern: ^v?3\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$
                type: string
            required:
            - version
            type: object
          status:
            properties:
              address:
                maxLength: 45
                type: string
              caFingerprint:
                maxLength: 71
                type: string
              certificatesNotAfter:
                format: date-time
                type: string
              clusterID:
                maxLength: 16
                type: string
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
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
              controlPlane:
                maxLength: 253
                type: string
              endpoints:
                items:
                  maxLength: 512
                  type: string
                maxItems: 5
                type: array
                x-kubernetes-list-type: atomic
              members:
                items:
                  properties:
                    address:
                      maxLength: 45
                      type: string
                    healthy:
                      type: boolean
                    id:
                      maxLength: 16
                      type: string
                    name:
                      maxLength: 63
                      type: string
                    role:
                      enum:
                      - Leader
                      - Follower
                      - Learner
                      type: string
                  required:
                  - healthy
                  - name
                  type: object
                maxItems: 5
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              observedGeneration:
                format: int64
                type: integer
              readyReplicas:
                format: int32
                type: integer
              version:
                maxLength: 64
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
