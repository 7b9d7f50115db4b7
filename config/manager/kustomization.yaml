# What both providers share. Each overlay gives it a namespace, a name prefix and its --provider flag.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - rbac.yaml
  - webhook.yaml
configurations:
  - kustomizeconfig.yaml
