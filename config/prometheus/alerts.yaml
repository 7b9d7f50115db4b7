apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: trellis
spec:
  groups:
    - name: trellis
      rules:
        - alert: TrellisCertificateExpiring
          expr: trellis_certificates_expiring == 1
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: A certificate of {{ $labels.cluster_namespace }}/{{ $labels.control_plane }} nears its expiry, and Trellis cannot renew it.
            description: The CertificatesExpiring condition names the Secret. Renew it there.
        - alert: TrellisCertificateAboutToExpire
          # Trellis renews a certificate with a third of its life left, which is eight hours at the least.
          expr: trellis_certificate_expiry_timestamp_seconds - time() < 6 * 3600
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: Certificate {{ $labels.certificate }} of {{ $labels.cluster_namespace }}/{{ $labels.control_plane }} expires within six hours.
            description: Renew its Secret if you supplied it. Otherwise the Settled condition says what holds the rollout.
        - alert: TrellisEtcdUnusable
          expr: trellis_etcd_usable == 0
          for: 2m
          labels: {severity: critical}
          annotations:
            summary: The etcd of {{ $labels.cluster_namespace }}/{{ $labels.control_plane }} is down, unfit or out of sight.
            description: Trellis creates and replaces no Machine. The EtcdClusterHealthy condition gives the cause and the remedy.
        - alert: TrellisEtcdDegraded
          expr: trellis_etcd_healthy == 0 and trellis_etcd_usable == 1
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: The etcd of {{ $labels.cluster_namespace }}/{{ $labels.control_plane }} has quorum, but not every member is healthy.
            description: The EtcdClusterHealthy condition names the member.
        - alert: TrellisEtcdSnapshotFailing
          expr: trellis_etcd_snapshot_current == 0
          for: 30m
          labels: {severity: warning}
          annotations:
            summary: The etcd of {{ $labels.cluster_namespace }}/{{ $labels.control_plane }} is overdue for a snapshot.
            description: The SnapshotCurrent condition gives the cause.
        - alert: TrellisControlPlaneNotSettled
          expr: trellis_settled == 0
          for: 2h
          labels: {severity: warning}
          annotations:
            summary: "{{ $labels.cluster_namespace }}/{{ $labels.control_plane }} has been changing or waiting for two hours."
            description: The Settled condition says what Trellis is waiting for.
        - alert: TrellisGatewayHasNoBackend
          expr: trellis_gateway_ready_backends == 0 and trellis_gateway_backends > 0
          for: 10m
          labels: {severity: critical}
          annotations:
            summary: Gateway Pod {{ $labels.pod }} reaches no ready API server of {{ $labels.cluster_namespace }}/{{ $labels.cluster }}.
            description: Check the cluster's control plane, and the route from the gateway to its Machines.
        - alert: TrellisGatewayAtItsLimit
          expr: rate(trellis_gateway_refused_total{reason=~".*_limit"}[5m]) > 0
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: Gateway Pod {{ $labels.pod }} refuses connections for its {{ $labels.reason }}.
            description: Raise spec.limits or spec.replicas of the TrellisGateway, or find the client that leaks connections.
