package assess

import (
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// DataNeeds returns what it takes to serve the data that the Machines have written.
func (a *Assessment) DataNeeds() (needs snapshotspec.Needs) {
	joined := a.joined()
	if len(joined) == 0 {
		return needs
	}
	needs.Version = a.versionOf(slices.MinFunc(joined, func(x, y Machine) int { return a.semverOf(x).Compare(a.semverOf(y)) }))
	for _, m := range joined {
		running, _ := a.encryptionOf(m)
		needs.Keys = append(needs.Keys, running.Writing()...)
	}
	slices.Sort(needs.Keys)
	needs.Keys = slices.Compact(needs.Keys)
	return needs
}

// encryptionOf leaves out what admission has added to a Machine, since it would add that again and the spec does not show it.
func (a *Assessment) encryptionOf(m Machine) (_ encryption.Config, known bool) {
	if m.MadeFromSpec && !a.Sources().EncryptionChanged(m.Data, a.versionOf(m)) {
		return a.Sources().Encryption(a.versionOf(m))
	}
	return bootstrap.EncryptionOf(&m.Config.Spec, m.Data, a.versionOf(m))
}

// Misfit says why an API server of today's spec could not serve a snapshot's data, or returns "". The snapshot is its subject.
func (a *Assessment) Misfit(needs snapshotspec.Needs) string {
	wanted := a.Generator.Version
	if wrote, err := semver.ParseTolerant(needs.Version); err == nil && (wanted.Minor < wrote.Minor || wanted.Minor > wrote.Minor+1) {
		return fmt.Sprintf("is of Kubernetes v%d.%d, which v%s is not made to read; choose a snapshot of the same minor version, or of the one before", wrote.Major, wrote.Minor, wanted)
	}
	next, known := a.Sources().Encryption("v" + wanted.String())
	isMissing := func(fingerprint string) bool { return !next.Has(fingerprint) }
	if known && slices.ContainsFunc(needs.Keys, isMissing) && !metav1.HasAnnotation(a.ControlPlane.ObjectMeta, cpv1.SkipEncryptionCheckAnnotation) {
		return "was encrypted at rest with a key that the EncryptionConfiguration lacks; list that key again below the others, or choose a newer snapshot"
	}
	return ""
}
