package assess

import (
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/record"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/names"
)

// revisionStep keeps a settled cluster from rewriting its record: between snapshots, the revision
// is noted only when it has grown by this much, and has doubled.
const revisionStep = 10000

// History returns what etcd's revisions are checked against.
func (f *Facts) History() etcd.History {
	return etcd.History{ClusterID: f.Record.EtcdClusterID, Losses: f.Record.EtcdLosses, Revision: f.Record.EtcdRevision}
}

// SeenRevision returns the highest revision that etcd is known to have reached with the cluster's data, or zero.
func (f *Facts) SeenRevision() int64 {
	if f.Etcd == nil || f.Record.EtcdDataLost || !f.Etcd.History.Continues(f.History()) {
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
	switch seen := f.SeenRevision(); {
	case r.EtcdDataLost:
	case f.HasLostData():
		r.EtcdDataLost, r.EtcdRevision = true, seen
		r.EtcdLosses++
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
