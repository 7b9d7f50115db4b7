# The manager copies its own Deployment for each shard that the operator names.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: shards
  namespace: system
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [trellis-shards], verbs: [get]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get, list, create, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: shards
  namespace: system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: shards}
subjects:
  - {kind: ServiceAccount, name: manager, namespace: system}
