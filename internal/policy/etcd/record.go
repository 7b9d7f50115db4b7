package etcd

import (
	"cmp"
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// RecordAnnotation on a TrellisEtcd holds what must outlive its status, which a restore from a backup wipes.
const RecordAnnotation = "trellis.cluster.x-k8s.io/record"

// memory is that annotation's value.
type memory struct {
	// Name, which has the namespace, and RestoreKey tell the object that it was written for from a copy of its manifest that is to have other data.
	Name       string `json:"name"`
	RestoreKey string `json:"restoreKey,omitempty"`

	ClusterID     string   `json:"clusterID,omitempty"`
	CAFingerprint string   `json:"caFingerprint,omitempty"`
	ControlPlane  string   `json:"controlPlane,omitempty"`
	Endpoints     []string `json:"endpoints,omitempty"`
	Address       string   `json:"address,omitempty"`
	// VolumeGeneration is that of ClusterID.
	VolumeGeneration int64 `json:"volumeGeneration,omitempty"`
}

// recall fills in a status that has been wiped.
func (f *facts) recall() {
	var m memory
	if json.Unmarshal([]byte(f.Annotations[RecordAnnotation]), &m) != nil || m.Name != f.Namespace+"/"+f.Name || f.Spec.Restore.Key != "" && f.Spec.Restore.Key != m.RestoreKey {
		return
	}
	s := &f.Status
	if m.VolumeGeneration > s.VolumeGeneration || m.VolumeGeneration == s.VolumeGeneration && s.ClusterID == "" {
		s.ClusterID, s.VolumeGeneration = m.ClusterID, m.VolumeGeneration
	}
	s.CAFingerprint = cmp.Or(s.CAFingerprint, m.CAFingerprint)
	s.ControlPlane, s.Address = cmp.Or(s.ControlPlane, m.ControlPlane), cmp.Or(s.Address, m.Address)
	if len(s.Endpoints) == 0 {
		s.Endpoints = m.Endpoints
	}
}

// keepRecord waits until etcd has served, since nothing depends on it before.
func (f *facts) keepRecord() policy.Object {
	s := f.Status
	value, _ := json.Marshal(memory{f.Namespace + "/" + f.Name, f.Spec.Restore.Key, s.ClusterID, s.CAFingerprint, s.ControlPlane, s.Endpoints, s.Address, s.VolumeGeneration}) //nolint:errchkjson // It is plain data.
	if s.ClusterID == "" || f.Annotations[RecordAnnotation] == string(value) {
		return policy.Object{}
	}
	return policy.Keep(policy.Change(f.seen.Object, func(e *cpv1.TrellisEtcd) {
		metav1.SetMetaDataAnnotation(&e.ObjectMeta, RecordAnnotation, string(value))
	}))
}

// chooseUser picks the one control plane to serve: the one that has it, else one that has run, else the oldest.
func (f *facts) chooseUser() {
	incumbent := f.Status.ControlPlane
	f.Status.ControlPlane = ""
	if len(f.seen.Users) == 0 {
		return
	}
	rank := func(u world.EtcdUser) int {
		switch {
		case u.ControlPlane.Name == incumbent:
			return 0
		case hasRun(u):
			return 1
		}
		return 2
	}
	user := slices.MinFunc(f.seen.Users, func(a, b world.EtcdUser) int {
		return cmp.Or(rank(a)-rank(b), a.ControlPlane.CreationTimestamp.Compare(b.ControlPlane.CreationTimestamp.Time), cmp.Compare(a.ControlPlane.Name, b.ControlPlane.Name))
	})
	f.Status.ControlPlane, f.user, f.userHasRun, f.recorded = user.ControlPlane.Name, user.ControlPlane, hasRun(user), recordOf(user)
	f.order = orderOf(user, f.Name)
	if at := f.recorded.Etcd; at != nil && at.Ref != f.Name {
		// A migration has yet to bring that cluster here, and its record is about another etcd.
		f.userHasRun, f.recorded = false, record.Record{}
	}
	// The API servers go on dialling what they were given, so a TrellisEtcd that is made anew must offer the same.
	if len(f.Status.Endpoints) == 0 {
		f.Status.Endpoints = f.recorded.EtcdEndpoints
	}
}

// recordOf leaves out one with another controller, which is what is left of an earlier cluster.
func recordOf(u world.EtcdUser) (r record.Record) {
	if u.Record != nil && (metav1.GetControllerOf(u.Record) == nil || metav1.IsControlledBy(u.Record, u.ControlPlane)) {
		r, _ = record.Read(u.Record)
	}
	return r
}

func hasRun(u world.EtcdUser) bool {
	return recordOf(u).Initialized || ptr.Deref(u.ControlPlane.Status.Initialization.ControlPlaneInitialized, false)
}
