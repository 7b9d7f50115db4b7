processor:
  ignoreTypes: ["List$"]
  ignoreFields: ["TypeMeta$"]
render:
  kubernetesVersion: "1.34"
  knownTypes:
    - name: KubeadmConfigSpec
      package: sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2
      link: https://pkg.go.dev/sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2#KubeadmConfigSpec
