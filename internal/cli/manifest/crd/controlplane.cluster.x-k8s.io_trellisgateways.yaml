---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: trellisgateways.controlplane.cluster.x-k8s.io
spec:
  group: controlplane.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisGateway
    listKind: TrellisGatewayList
    plural: trellisgateways
    shortNames:
    - trgw
    singular: trellisgateway
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .status.address
      name: Address
      type: string
    - jsonPath: .spec.port
      name: Port
      type: integer
    - jsonPath: .spec.domain
      name: Domain
      type: string
    - jsonPath: .status.availableReplicas
      name: Pods
      type: integer
    - jsonPath: .status.routes
      name: Routes
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Settled")].reason
      name: State
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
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
              address:
                maxLength: 253
                type: string
              allowedDomains:
                items:
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: set
              allowedNamespaces:
                properties:
                  from:
                    enum:
                    - Same
                    - Selector
                    - All
                    type: string
                  selector:
                    properties:
                      matchExpressions:
                        items:
                          properties:
                            key:
                              type: string
                            operator:
                              type: string
                            values:
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
                type: object
                x-kubernetes-validations:
                - message: set selector when from is Selector, and not otherwise
                  rule: has(self.selector) == (self.?from.orValue("") == 'Selector')
              domain:
                maxLength: 125
                minLength: 1
                pattern: ^([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?\.)*[a-z]([-a-z0-9]{0,61}[a-z0-9])?$
                type: string
                x-kubernetes-validations:
                - message: domain is immutable, because it is in the clusters' certificates
                  rule: self == oldSelf
              limits:
                properties:
                  connections:
                    format: int32
                    maximum: 500000
                    minimum: 16
                    type: integer
                  connectionsPerCluster:
                    format: int32
                    maximum: 500000
                    minimum: 2
                    type: integer
                  connectionsPerSource:
                    format: int32
                    maximum: 500000
                    minimum: 2
                    type: integer
                type: object
              nameGrants:
                items:
                  properties:
                    domain:
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    namespace:
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                  required:
                  - domain
                  - namespace
                  type: object
                maxItems: 1024
                type: array
                x-kubernetes-list-map-keys:
                - domain
                x-kubernetes-list-type: map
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
              port:
                default: 6443
                format: int32
                maximum: 65535
                minimum: 1
                type: integer
                x-kubernetes-validations:
                - message: port is immutable, because it is in the clusters' endpoints
                  rule: self == oldSelf
              replicas:
                default: 2
                format: int32
                maximum: 100
                minimum: 1
                type: integer
              service:
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
                  externalTrafficPolicy:
                    enum:
                    - Cluster
                    - Local
                    type: string
                  labels:
                    additionalProperties:
                      type: string
                    maxProperties: 64
                    type: object
                  loadBalancerClass:
                    maxLength: 317
                    minLength: 1
                    type: string
                  type:
                    enum:
                    - LoadBalancer
                    - NodePort
                    - ClusterIP
                    type: string
                type: object
                x-kubernetes-validations:
                - message: loadBalancerClass needs the type LoadBalancer
                  rule: '!has(self.loadBalancerClass) || self.?type.orValue(''LoadBalancer'')
                    == ''LoadBalancer'''
              tlsRoutes:
                properties:
                  parentRefs:
                    items:
                      properties:
                        name:
                          maxLength: 253
                          minLength: 1
                          type: string
                        namespace:
                          maxLength: 63
                          minLength: 1
                          type: string
                        sectionName:
                          maxLength: 253
                          minLength: 1
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 32
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - parentRefs
                type: object
            required:
            - domain
            type: object
            x-kubernetes-validations:
            - message: with a NodePort Service or tlsRoutes, set address to the one
                that clients dial
              rule: self.?address.orValue("") != "" || !has(self.tlsRoutes) && self.?service.?type.orValue("")
                != 'NodePort'
          status:
            properties:
              address:
                maxLength: 253
                type: string
              availableReplicas:
                format: int32
                type: integer
              caCertificate:
                maxLength: 16384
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
              namesWithoutGrant:
                items:
                  maxLength: 317
                  type: string
                maxItems: 64
                type: array
                x-kubernetes-list-type: set
              namespacesAtLimit:
                items:
                  maxLength: 63
                  type: string
                maxItems: 64
                type: array
                x-kubernetes-list-type: set
              observedGeneration:
                format: int64
                type: integer
              routes:
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
