---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: trellisrecoveries.controlplane.cluster.x-k8s.io
spec:
  group: controlplane.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    kind: TrellisRecovery
    listKind: TrellisRecoveryList
    plural: trellisrecoveries
    singular: trellisrecovery
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.controlPlaneRef.name
      name: Control plane
      type: string
    - jsonPath: .spec.source.type
      name: Source
      type: string
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.conditions[?(@.type=="Succeeded")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: TrellisRecovery asks Trellis to bring back a cluster that has
          lost its etcd or its control-plane hosts. It is carried out once.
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
            description: spec is the request.
            properties:
              controlPlaneRef:
                description: controlPlaneRef names the TrellisControlPlane.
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
              identitySecretRef:
                description: |-
                  identitySecretRef names a Secret whose value identity holds the age identities that open an encrypted snapshot.
                  Trellis deletes that Secret once it has no more use for it, if this object is among its owners.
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
              lostEtcdClusterID:
                description: |-
                  lostEtcdClusterID must be the etcdClusterID in the ConfigMap <cluster>-cluster-configuration, or 0 if that has none.
                  A restored etcd has another ID, so a manifest that is applied again does nothing.
                maxLength: 16
                pattern: ^[0-9a-fA-F]{1,16}$
                type: string
              rollBack:
                description: rollBack permits the recovery although etcd has quorum,
                  or although it has a lower revision than it had.
                type: boolean
              source:
                description: source says where the cluster's data comes from.
                properties:
                  key:
                    description: key is the whole key of a snapshot in the control
                      plane's bucket.
                    maxLength: 1024
                    minLength: 1
                    type: string
                  type:
                    description: |-
                      type is Survivor for the data of a member that still runs, or Snapshot for the one under key. Latest takes a survivor
                      if there is one, and else the newest snapshot. Existing keeps what an external or a hosted etcd holds now.
                    enum:
                    - Latest
                    - Survivor
                    - Snapshot
                    - Existing
                    type: string
                required:
                - type
                type: object
                x-kubernetes-validations:
                - message: key goes with the type Snapshot, and with no other
                  rule: has(self.key) == (self.type == 'Snapshot')
            required:
            - controlPlaneRef
            - lostEtcdClusterID
            - source
            type: object
            x-kubernetes-validations:
            - message: is immutable; create another TrellisRecovery
              rule: self == oldSelf
          status:
            description: status is the progress.
            properties:
              conditions:
                description: conditions has Succeeded.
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
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              phase:
                description: phase is Verify, Restore, Fence, Seed, Mend or Grow,
                  and in the end Succeeded or Refused.
                maxLength: 32
                type: string
              seedMachine:
                description: seedMachine is the Machine that runs kubeadm init on
                  the cluster's data.
                maxLength: 253
                type: string
              snapshot:
                description: snapshot is the key of the snapshot that is restored.
                  A survivor's data becomes one too.
                maxLength: 1024
                type: string
              snapshotTime:
                description: snapshotTime is when that snapshot was begun.
                format: date-time
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
