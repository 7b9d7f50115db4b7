# The manager has the rights of the ClusterRoles gateways and hosted-etcd only through this one,
# and only while their variable is true. So one variable turns off both a feature and its rights.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: features
aggregationRule:
  clusterRoleSelectors:
    - matchLabels: {trellis.cluster.x-k8s.io/feature: enabled-true}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: features
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: features}
subjects:
  - {kind: ServiceAccount, name: manager, namespace: system}
