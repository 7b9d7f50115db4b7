package desired

import (
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Series returns that of the cluster's recorded etcd.
func Series(a *assess.Assessment) snapshotspec.Series {
	return snapshotspec.Series{
		Prefix: a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.S3.Prefix, Namespace: a.Cluster.Namespace, Cluster: a.Cluster.Name,
		UID: a.Cluster.UID, ClusterID: a.Record.EtcdClusterID, Epoch: a.Record.EtcdEpoch,
	}
}

// Bucket returns that of the control plane's snapshots.
func Bucket(a *assess.Assessment) policy.Bucket {
	spec := a.ControlPlane.Spec.Etcd.Maintenance.Snapshots.S3.Bucket
	return policy.Bucket{Spec: spec, Secret: a.Secrets[spec.SecretRef.Name]}
}
