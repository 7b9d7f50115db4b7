package assess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

// editHold finds a spec from which no Machine could be made, or whose Machines would harm the cluster.
func (a *Assessment) editHold() *reasons.Explanation {
	if missing := a.Sources().Missing(); missing != "" {
		return reasons.Explain(cpv1.FileSecretMissingReason, "%s", missing)
	}
	if !a.IsInitialized() {
		return nil
	}
	return cmp.Or(a.prefixChange(), a.encryptionConflict(), a.unknownPlaceholders(), a.etcdVersionSkew())
}

// joined returns the Machines whose API servers may be running, and whose configs are known.
func (a *Assessment) joined() []Machine {
	return slices.DeleteFunc(slices.Clone(a.Machines), func(m Machine) bool { return m.Config == nil || a.NodeOf(m) == "" })
}

// prefixChange lets a spec pass that any running API server agrees with, so that a change can be taken back.
func (a *Assessment) prefixChange() *reasons.Explanation {
	wanted, joined := bootstrap.EtcdPrefix(&a.ControlPlane.Spec.KubeadmConfigSpec), a.joined()
	if len(joined) == 0 || slices.ContainsFunc(joined, func(m Machine) bool { return m.MadeFromSpec || bootstrap.EtcdPrefix(&m.Config.Spec) == wanted }) {
		return nil
	}
	return reasons.Explain(cpv1.EtcdPrefixChangedReason,
		"The cluster's data is under %s in etcd, and a new API server would serve what is under %s. Restore the argument etcd-prefix in apiServer.extraArgs.",
		bootstrap.EtcdPrefix(&joined[0].Config.Spec), wanted)
}

func (a *Assessment) encryptionConflict() *reasons.Explanation {
	next, known := a.Sources().Encryption("v" + a.Generator.Version.String())
	if !known || metav1.HasAnnotation(a.ControlPlane.ObjectMeta, cpv1.SkipEncryptionCheckAnnotation) {
		return nil
	}
	for _, m := range a.joined() {
		running, known := a.encryptionOf(m)
		if conflict := encryption.Conflict(running, next); known && conflict != "" {
			if name := a.Sources().IgnoredEncryptionSecret(); name != "" {
				conflict += fmt.Sprintf(" Changes of Secret %s start no rollout, so set spec.rollout.after for each step.", name)
			}
			return reasons.Explain(cpv1.EncryptionConflictReason, "The EncryptionConfiguration conflicts with that of Machine %s: %s", m.Name, conflict)
		}
	}
	return nil
}

func (a *Assessment) unknownPlaceholders() *reasons.Explanation {
	if len(a.Alignment.Unknown) == 0 {
		return nil
	}
	return reasons.Explain(cpv1.PlaceholderUnknownReason,
		"Trellis does not know the value of %s. A joining node reads kubeadm-config, where nothing fills a placeholder in. "+
			"Write the value out in clusterConfiguration, or set it for each node with a kubeadm patch.", strings.Join(a.Alignment.Unknown, ", "))
}

// etcdVersionSkew judges a change of a stacked etcd's image tag. Where there has never been one, the version is kubeadm's choice.
func (a *Assessment) etcdVersionSkew() *reasons.Explanation {
	var running []semver.Version
	for _, e := range ptr.Deref(a.Etcd, probe.Report{}).Endpoints {
		if version, err := semver.ParseTolerant(e.Version); err == nil {
			running = append(running, version)
		}
	}
	if len(running) == 0 || a.ExternalEtcd().IsDefined() {
		return nil
	}
	oldest, tag := slices.MinFunc(running, semver.Version.Compare), a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.Local.ImageTag
	wasPinned := slices.ContainsFunc(a.joined(), func(m Machine) bool {
		return !m.MadeFromSpec && m.Config.Spec.ClusterConfiguration.Etcd.Local.ImageTag != ""
	})
	if minor, known := kubeadmEtcdMinor(a.Generator.Version); tag == "" && wasPinned && known && minor < oldest.Minor {
		return reasons.Explain(cpv1.EtcdVersionSkewReason,
			"Without clusterConfiguration.etcd.local.imageTag, kubeadm v%s installs etcd v3.%d, but the members run v%s, and etcd does not go down. Put the tag back.", a.Generator.Version, minor, oldest)
	}
	wanted, err := semver.ParseTolerant(tag)
	if err != nil || wanted.Major != 3 || slices.ContainsFunc(running, func(v semver.Version) bool { return v.Minor == wanted.Minor }) {
		return nil //nolint:nilerr // What does not parse is not judged here.
	}
	if err := probe.AnyData.Check(oldest, wanted); err != nil {
		return reasons.Explain(cpv1.EtcdVersionSkewReason, "clusterConfiguration.etcd.local.imageTag is %s, but %s.", wanted, err)
	}
	return nil
}

// StackedEtcdMinor returns the minor version of the etcd that a new Machine would run, with these settings.
func (a *Assessment) StackedEtcdMinor(local bootstrapv1.LocalEtcd) uint64 {
	if tag, err := semver.ParseTolerant(local.ImageTag); err == nil && tag.Major == 3 {
		return tag.Minor
	}
	minor, _ := kubeadmEtcdMinor(a.Generator.Version)
	return minor
}

// kubeadmEtcdMinor returns the minor version of the etcd that a kubeadm installs by default.
func kubeadmEtcdMinor(kubernetes semver.Version) (minor uint64, known bool) {
	if kubernetes.Minor < 34 {
		return 5, true
	}
	return 6, kubernetes.Minor <= 35
}
