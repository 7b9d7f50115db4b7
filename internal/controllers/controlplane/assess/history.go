package assess

import (
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// revisionStep keeps a settled cluster from rewriting its record: between snapshots, the revision
// is noted only when it has grown by this much, and has doubled.
const revisionStep = 10000

// History returns what etcd's revisions are checked against. After a loss there is nothing to check until a person accepts the etcd.
func (f *Facts) History() etcd.History {
	if f.Record.EtcdDataLost {
		return etcd.History{}
	}
	return etcd.History{ClusterID: f.Record.EtcdClusterID, Epoch: f.Record.EtcdEpoch, Revision: f.Record.EtcdRevision}
}

// SeenRevision returns the highest revision that etcd is known to have reached with the cluster's data, or zero.
func (f *Facts) SeenRevision() int64 {
	if f.Etcd == nil || !f.Etcd.History.Continues(f.History()) {
		return f.Record.EtcdRevision
	}
	return max(f.Record.EtcdRevision, f.Etcd.History.Revision)
}

// HasLostData reports whether etcd's revision has fallen, and no person has accepted that yet.
func (f *Facts) HasLostData() bool {
	return f.Record.EtcdDataLost || f.Etcd != nil && f.Etcd.Fell && f.Etcd.History.Continues(f.History())
}

// recordRevision notes a loss at once, because the revision of an emptied etcd soon climbs again.
func (f *Facts) recordRevision(r *record.Record) {
	// The clock keeps an epoch apart from those of a record that has been deleted.
	nextEpoch := max(r.EtcdEpoch+1, f.Now.Unix())
	switch seen := f.SeenRevision(); {
	case r.EtcdDataLost:
	case r.EtcdClusterID != f.Record.EtcdClusterID:
		r.EtcdRevision = ptr.Deref(f.Etcd, etcd.Report{}).Revision
		if f.ControlPlane.Status.Etcd.LastSnapshot.Key != "" {
			// The ID or the whole record was removed, so nothing shows that this is the data in the earlier snapshots.
			r.EtcdEpoch = nextEpoch
		}
	case f.HasLostData():
		r.EtcdDataLost, r.EtcdRevision, r.EtcdEpoch = true, seen, nextEpoch
	case r.EtcdRevision == 0 || seen >= max(2*r.EtcdRevision, r.EtcdRevision+revisionStep):
		r.EtcdRevision = seen
	}
}

func (f *Facts) dataLost() verdict {
	return unfit(cpv1.EtcdDataLostReason,
		"etcd had reached revision %d and has since been seen below it, so it has lost the cluster's data or some of it. Trellis changes no Machine, and takes and deletes no snapshot. "+
			"Restore a snapshot. Then, or to go on with what etcd holds now, remove the key %s from ConfigMap %s.",
		f.SeenRevision(), record.EtcdClusterIDKey, names.ClusterConfiguration(f.Cluster.Name))
}
