apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: trellis-control-plane-system
namePrefix: trellis-control-plane-
labels:
  - pairs:
      cluster.x-k8s.io/provider: control-plane-trellis
    includeSelectors: true
images:
  - name: manager
    newName: localhost/trellis/control-plane
resources:
  - ../manager
  - crd/controlplane.cluster.x-k8s.io_trelliscontrolplanes.yaml
  - crd/controlplane.cluster.x-k8s.io_trelliscontrolplanetemplates.yaml
  - crd/controlplane.cluster.x-k8s.io_trellisetcds.yaml
  - crd/controlplane.cluster.x-k8s.io_trellisgateways.yaml
  - crd/controlplane.cluster.x-k8s.io_trellisrecoveries.yaml
  - rbac/features.yaml
  - rbac/gateways.yaml
  - rbac/hosted-etcd.yaml
  - rbac/infrastructure.yaml
  - rbac/kubeadm-bootstrap.yaml
  - rbac/role.yaml
  - rbac/shards.yaml
  - webhook/manifests.yaml
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/0, value: --provider=control-plane}
      - {op: replace, path: /spec/template/spec/volumes/0/secret/secretName, value: trellis-control-plane-webhook-cert}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: "--tunnel-image=${TRELLIS_TUNNEL_IMAGE:=localhost/trellis/tunnel:latest}"}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: "--gateways=${TRELLIS_GATEWAYS:=true}"}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: "--hosted-etcd=${TRELLIS_HOSTED_ETCD:=true}"}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: '--extra-etcd-repositories=${TRELLIS_EXTRA_ETCD_REPOSITORIES:=""}'}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: '--allow-cidrs=${TRELLIS_ALLOW_CIDRS:=""}'}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: '--deny-cidrs=${TRELLIS_DENY_CIDRS:=""}'}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: '--s3-identity-namespaces=${TRELLIS_S3_IDENTITY_NAMESPACES:=""}'}
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --deployment=trellis-control-plane-manager}
      # For 100 clusters; see docs/performance.md.
      - {op: add, path: /spec/template/spec/containers/0/resources, value: {requests: {cpu: 100m, memory: 192Mi}}}
  - target: {kind: ClusterRole, name: gateways}
    patch: |
      - {op: add, path: /metadata/labels, value: {trellis.cluster.x-k8s.io/feature: "enabled-${TRELLIS_GATEWAYS:=true}"}}
  - target: {kind: ClusterRole, name: hosted-etcd}
    patch: |
      - {op: add, path: /metadata/labels, value: {trellis.cluster.x-k8s.io/feature: "enabled-${TRELLIS_HOSTED_ETCD:=true}"}}
  - target: {kind: ValidatingWebhookConfiguration}
    patch: |
      - {op: test, path: /webhooks/0/clientConfig/service/path, value: /validate-trellis-cluster}
      - op: add
        path: /webhooks/0/matchConditions
        value:
          - name: trellis
            expression: object.?spec.?controlPlaneRef.?kind.orValue('') == 'TrellisControlPlane'
  - target: {kind: Certificate}
    patch: |
      - {op: replace, path: /spec/secretName, value: trellis-control-plane-webhook-cert}
      - op: add
        path: /spec/dnsNames
        value: [trellis-control-plane-webhook-service.trellis-control-plane-system.svc]
  - target: {kind: .*WebhookConfiguration}
    patch: |
      - op: add
        path: /metadata/annotations
        value: {cert-manager.io/inject-ca-from: trellis-control-plane-system/trellis-control-plane-webhook}
