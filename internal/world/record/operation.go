package record

import (
	"slices"
	"time"
)

// Operation is a change of the cluster in several stages. Progress within a stage is derived from what exists.
type Operation struct {
	Kind  string `json:"kind"`
	ID    string `json:"id"`
	Stage string `json:"stage"`
	// Recovery is set for a recovery and for a migration.
	Recovery Recovery `json:"recovery,omitzero"`
}

// The stages of a recovery or a migration, in order. Each takes only those that it needs.
const (
	FreezeStage  = "Freeze"
	RestoreStage = "Restore"
	ThawStage    = "Thaw"
	FenceStage   = "Fence"
	SeedStage    = "Seed"
	MendStage    = "Mend"
	GrowStage    = "Grow"
)

// IsReplacingEtcd reports whether an etcd other than the recorded one is expected to appear.
func (o Operation) IsReplacingEtcd() bool {
	return o.Recovery.Restorer != Nobody && slices.Contains([]string{RestoreStage, SeedStage, MendStage}, o.Stage)
}

// Recovery is what a recovery or a migration has decided, and must remember.
type Recovery struct {
	// Since is when it was opened.
	Since    time.Time `json:"since"`
	Snapshot Snapshot  `json:"snapshot,omitzero"`
	Restorer Restorer  `json:"restorer,omitempty"`
	// HostedEtcd names the TrellisEtcd that is the Restorer.
	HostedEtcd string `json:"hostedEtcd,omitempty"`
	// To is a migration's destination.
	To *EtcdSettings `json:"to,omitempty"`
	// Fences means that every control-plane host goes, and that a seed takes their place.
	Fences bool `json:"fences,omitempty"`
	// Insists means that they go even if an API server answers.
	Insists bool `json:"insists,omitempty"`
	// Rewinds means that the data may be older than some Machines.
	Rewinds bool `json:"rewinds,omitempty"`
	// Aborted says why the cluster stays on its old etcd and hosts after all.
	Aborted string `json:"aborted,omitempty"`
	// Seeds counts the seeds that have failed, and Failed names the last of them.
	Seeds  int    `json:"seeds,omitempty"`
	Failed string `json:"failed,omitempty"`
}

// Restorer is who restores a snapshot.
type Restorer string

// The restorers.
const (
	Nobody   Restorer = ""
	BySeed   Restorer = "Seed"
	ByHosted Restorer = "Hosted"
	ByUser   Restorer = "User"
)

// Snapshot is one that has been verified.
type Snapshot struct {
	Key  string    `json:"key"`
	Time time.Time `json:"time,omitzero"`
	// SHA256 and Bytes are those of the stored object.
	SHA256 string `json:"sha256"`
	Bytes  int64  `json:"bytes"`
	// Revision is set for a frozen etcd's.
	Revision int64 `json:"revision,omitempty"`
}
