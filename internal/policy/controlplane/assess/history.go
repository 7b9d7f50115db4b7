package assess

import (
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// revisionStep keeps a settled cluster from rewriting its record: between snapshots, the revision
// is noted only when it has grown by this much, and has doubled.
const revisionStep = 10000

// History returns what etcd's revisions are checked against. After a loss there is nothing to check until a person accepts the etcd.
func (a *Assessment) History() probe.History {
	if a.Record.EtcdDataLost {
		return probe.History{}
	}
	return probe.History{ClusterID: a.Record.EtcdClusterID, Epoch: a.Record.EtcdEpoch, Revision: a.Record.EtcdRevision}
}

// SeenRevision returns the highest revision that etcd is known to have reached with the cluster's data, or zero.
func (a *Assessment) SeenRevision() int64 {
	if a.Etcd == nil || !a.Etcd.History.Continues(a.History()) {
		return a.Record.EtcdRevision
	}
	return max(a.Record.EtcdRevision, a.Etcd.History.Revision)
}

// HasLostData reports whether etcd's revision has fallen, and no person has accepted that yet.
func (a *Assessment) HasLostData() bool {
	return a.Record.EtcdDataLost || a.Etcd != nil && a.Etcd.Fell && a.Etcd.History.Continues(a.History())
}

// NextEpoch goes by the clock, which keeps an epoch apart from those of a record that has been deleted.
func (a *Assessment) NextEpoch() int64 { return max(a.Record.EtcdEpoch+1, a.Now.Unix()) }

// LastSnapshot returns the newest that was stored, or zero. Once the status has it, the status counts, since a hold takes its version away.
func (a *Assessment) LastSnapshot() cpv1.SnapshotStatus {
	reported := a.ControlPlane.Status.Etcd.LastSnapshot
	if a.Stored.Key != "" && a.Stored.Key != reported.Key {
		return a.Stored
	}
	return reported
}

// recordRevision notes a loss at once, because the revision of an emptied etcd soon climbs again.
func (a *Assessment) recordRevision(r *record.Record) {
	nextEpoch := a.NextEpoch()
	switch seen := a.SeenRevision(); {
	case r.EtcdDataLost:
	case r.EtcdClusterID != a.Record.EtcdClusterID:
		r.EtcdRevision = ptr.Deref(a.Etcd, probe.Report{}).Revision
		if a.ControlPlane.Status.Etcd.LastSnapshot.Key != "" {
			// The ID or the whole record was removed, so nothing shows that this is the data in the earlier snapshots.
			r.EtcdEpoch = nextEpoch
		}
	case a.HasLostData():
		r.EtcdDataLost, r.EtcdRevision, r.EtcdEpoch = true, seen, nextEpoch
	case r.EtcdRevision == 0 || seen >= max(2*r.EtcdRevision, r.EtcdRevision+revisionStep):
		r.EtcdRevision = seen
	}
}

func (a *Assessment) dataLost() verdict {
	return unfit(cpv1.EtcdDataLostReason,
		"etcd had reached revision %d and has since been seen below it, so it has lost the cluster's data or some of it. Trellis changes no Machine, and takes and deletes no snapshot. "+
			"Run trellis recover to restore a snapshot, or to go on with what etcd holds now.", a.SeenRevision())
}
