package assess

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// MadeFromAnnotation on a KubeadmConfig holds a hash of what Trellis asked for. Admission
// may store something else, and would do the same to any replacement.
const MadeFromAnnotation = "trellis.cluster.x-k8s.io/made-from"

const (
	firstBackoff   = time.Minute
	longestBackoff = time.Hour
	// runEndsAfter is the quiet time that ends a run of replacements. It exceeds longestBackoff, or a loop would start over.
	runEndsAfter = 2 * longestBackoff
)

// Stamp returns the value of MadeFromAnnotation for a new Machine.
func (a *Assessment) Stamp(role bootstrap.Role) string {
	spec := a.ControlPlane.Spec
	text, _ := json.Marshal(struct { //nolint:errchkjson // It was read from JSON.
		Version  string
		Template clusterv1.ContractVersionedObjectReference
		Config   bootstrapv1.KubeadmConfigSpec
	}{spec.Version, spec.MachineTemplate.Spec.InfrastructureRef, a.Generator.Comparable(role)})
	return fmt.Sprintf("%x", sha256.Sum256(text))
}

func (a *Assessment) hasStampOfSpec(config *bootstrapv1.KubeadmConfig) bool {
	stamp := config.Annotations[MadeFromAnnotation]
	return stamp != "" && (stamp == a.Stamp(bootstrap.Join) || stamp == a.Stamp(bootstrap.Init))
}

// replacements returns the run on record, unless an edit of the spec or a quiet time has ended it.
func (a *Assessment) replacements() record.Replacements {
	run := a.Record.Replacements
	if run.Generation != a.ControlPlane.Generation || a.Now.Sub(run.Last) > runEndsAfter {
		return record.Replacements{}
	}
	return run
}

// replaceAfter allows one futile round at once, as when a Secret is corrected in the middle of its rollout.
func (a *Assessment) replaceAfter() time.Time {
	run := a.replacements()
	beyond := run.Futile - max(int(ptr.Deref(a.ControlPlane.Spec.Replicas, 1)), 2)
	if beyond < 0 {
		return time.Time{}
	}
	return run.Last.Add(world.Backoff(firstBackoff, longestBackoff, beyond))
}

// ReplacementsWith returns the run once the named Machine has been deleted.
func (a *Assessment) ReplacementsWith(deleted string) record.Replacements {
	run := a.replacements()
	i := slices.IndexFunc(a.State.Machines, func(m plan.Machine) bool { return m.Name == deleted })
	switch m := a.State.Machines[i]; {
	case !m.Outdated:
		return run
	case run.Generation == 0:
		newest := slices.MaxFunc(a.State.Machines, func(x, y plan.Machine) int { return x.Created.Compare(y.Created) })
		run = record.Replacements{Generation: a.ControlPlane.Generation, Since: newest.Created.UTC()}
	case m.Created.After(run.Since):
		run.Futile++
	default:
		return run
	}
	run.Last = a.Now.UTC().Truncate(time.Second)
	return run
}

// hasMadeProgress reports whether the wanted Machines serve, and are known to be current. That ends a run.
func (a *Assessment) hasMadeProgress() bool {
	for i, m := range a.State.Machines {
		if notAfter, _ := a.kubeadmExpiry(a.Machines[i]); m.Outdated || m.Deleting || !m.Serving || notAfter.IsZero() {
			return false
		}
	}
	return len(a.Machines) == a.State.Replicas
}
