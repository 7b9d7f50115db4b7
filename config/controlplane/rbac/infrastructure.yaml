# An infrastructure provider in an API group of its own grants access to its templates and
# machines with a labelled ClusterRole. One that is labelled for KubeadmControlPlane serves too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: infrastructure
aggregationRule:
  clusterRoleSelectors:
    - matchLabels: {trellis.cluster.x-k8s.io/aggregate-to-manager: "true"}
    - matchLabels: {kubeadm.controlplane.cluster.x-k8s.io/aggregate-to-manager: "true"}
      # Not KubeadmControlPlane's own role, which carries that label.
      matchExpressions:
        - {key: cluster.x-k8s.io/provider, operator: NotIn, values: [control-plane-kubeadm]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: infrastructure
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: infrastructure}
subjects:
  - {kind: ServiceAccount, name: manager, namespace: system}
