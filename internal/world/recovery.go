package world

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/pki"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// SeedAnnotation marks a Machine whose bootstrap data Trellis has rendered. It holds the ID of its recovery or migration.
const SeedAnnotation = "trellis.cluster.x-k8s.io/seed"

// FileKeyKey is the value of the Secret of names.Recovery that holds the key of one encrypted snapshot.
const FileKeyKey = "fileKey"

// Recovery is what is read for recoveries and migrations.
type Recovery struct {
	// Requests are the control plane's, oldest first. Identities holds the Secrets that they name.
	Requests   []*cpv1.TrellisRecovery
	Identities map[string]*corev1.Secret
	// Secret is that of names.Recovery, or nil.
	Secret *corev1.Secret
	// Wanted is set by WithRecordedEtcd. Destination is the TrellisEtcd that a migration goes to, or nil.
	Wanted      *record.EtcdSettings
	Destination *cpv1.TrellisEtcd

	// Job makes a snapshot ready for a restore, and Ready is its result.
	Job   Job
	Ready ReadySnapshot

	// The rest are the results of costly reads.
	Surveys  []EtcdProbe
	Link     *Link
	Seed     *protocol.State
	Restored *Restored
}

// ReadySnapshot is a snapshot that has been verified, and what opens it.
type ReadySnapshot struct {
	record.Snapshot
	// FileKey is empty for one in plaintext.
	FileKey []byte
	Needs   snapshotspec.Needs
}

// Link lets its holder download one object.
type Link struct {
	URL string
	Err error
}

// Restored is what may not match after a cluster's data has been replaced.
type Restored struct {
	// Nodes are all of the cluster's, and Pods those of the control plane.
	Nodes []corev1.Node
	Pods  []corev1.Pod
	// Workers are the cluster's other Machines.
	Workers []clusterv1.Machine
	Err     error
}

// RecoveryReads are the costly reads of recoveries and migrations.
type RecoveryReads struct {
	// Survey is probed once, on connections of its own.
	Survey *probe.Target
	// Link is the key of an object in the control plane's bucket.
	Link string
	// Seed is the address of a launcher that may have failed, and SeedCA what it trusts.
	Seed     string
	SeedCA   pki.Material
	Restored bool
}

// IsZero reports whether nothing is asked for.
func (r RecoveryReads) IsZero() bool { return r.Survey == nil && r.Link+r.Seed == "" && !r.Restored }

// Survey returns the report on a target, or nil if that read has not been made.
func (r Recovery) Survey(target probe.Target) *probe.Report {
	for _, survey := range r.Surveys {
		if survey.Target.Equal(target) {
			return survey.Report
		}
	}
	return nil
}

// IsRecovering reports whether a recovery or a migration is asked for, or is under way.
func (w *World) IsRecovering() bool {
	return !w.Record.Operation.Recovery.Since.IsZero() ||
		slices.ContainsFunc(w.Recovery.Requests, func(r *cpv1.TrellisRecovery) bool { return !r.Status.Phase.IsFinal() })
}

// WithRecordedEtcd returns the World as if its spec still named the etcd that has the cluster's data.
// So the cluster is looked after as before until a migration has moved that data.
func (w *World) WithRecordedEtcd() World {
	out, wanted := *w, record.EtcdSettingsOf(&w.ControlPlane.Spec)
	if recorded := w.Record.Etcd; recorded != nil && recorded.Place() != wanted.Place() {
		out.ControlPlane, out.Recovery.Wanted = recorded.On(w.ControlPlane), wanted
	}
	return out
}

// MachineKinds are those of a bundle's objects that are found by the cluster's label. They lead to the rest.
var MachineKinds = []string{"MachineDeployment", "MachineSet", "MachinePool", "Machine", "MachineHealthCheck"}
