package recovery

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/create"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	hosted "github.com/capi-trellis/trellis/internal/policy/etcd/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

const (
	maxSeeds = 3
	// seedTime is how long a seed's host may take to boot, and kubeadm to run. A restore gets a second more for each mebibyte.
	seedTime = 20 * time.Minute
	// launcherTime is the least that a host takes until its launcher can have given up.
	launcherTime = 20 * time.Second
)

// etcdutlTags holds a release of each minor version of etcd.
var etcdutlTags = map[uint64]string{5: "v3.5.36", 6: "v3.6.14", 7: "v3.7.0"}

func seedOf(a *assess.Assessment) (assess.Machine, bool) {
	if i := slices.IndexFunc(a.Machines, func(m assess.Machine) bool { return m.Annotations[world.SeedAnnotation] == a.Record.Operation.ID }); i >= 0 {
		return a.Machines[i], true
	}
	return assess.Machine{}, false
}

func restores(a *assess.Assessment) bool {
	return a.Record.Operation.Recovery.Restorer == record.BySeed
}

func timeLimit(a *assess.Assessment) time.Duration {
	return seedTime + time.Duration(a.Record.Operation.Recovery.Snapshot.Bytes>>20)*time.Second
}

func needsForSeed(a *assess.Assessment) (needs world.Reads) {
	seed, found := seedOf(a)
	switch {
	case !restores(a):
	case len(a.Machines) == 0 && a.Recovery.Link == nil:
		needs.Recovery.Link = a.Record.Operation.Recovery.Snapshot.Key
	case found && a.Workload == nil && a.Recovery.Seed == nil && len(seed.Addresses()) > 0 && a.Now.Sub(seed.State.Created) > launcherTime:
		needs.Recovery.Seed = netip.AddrPortFrom(seed.Addresses()[0], world.EtcdClientPort).String()
		needs.Recovery.SeedCA = a.Certificates.Get(configv1.EtcdCA).Stored
	}
	return needs
}

// generateEtcdCA is for a cluster that has just left another kind of etcd, and still has the bare certificate of that one's CA.
func generateEtcdCA(a *assess.Assessment) policy.Step {
	it := a.Certificates.Get(configv1.EtcdCA)
	s := a.Secrets[names.Certificate(a.Cluster.Name, it.Name)]
	isBare := s != nil && certificates.IsOurs(s, a.ControlPlane.UID) && len(s.Data[corev1.TLSPrivateKeyKey]) == 0
	if !restores(a) || !isBare || it.SecretRef != nil || a.Record.Identities[it.Name] != "" || len(a.Machines) > 0 {
		return policy.Step{}
	}
	it.Source = configv1.GeneratedSource
	return policy.Do("Generating the CA of the stacked etcd", desired.StoreSecret(a, s.Name, it.Source, a.Record.Operation.ID, func() (certificates.SecretData, error) {
		return a.Certificates.BuiltInData(it, a.ControlPlane.Spec.KubeadmConfigSpec.ClusterConfiguration, a.Now)
	}))
}

// failureOf says why a seed is to be given up, or returns "". One that may hold the only copy of some writes must be known not to have served.
func failureOf(a *assess.Assessment, seed assess.Machine) string {
	isLate := a.Now.Sub(seed.State.Created) > timeLimit(a)
	switch {
	case a.Workload != nil:
	case a.Recovery.Seed != nil && a.Recovery.Seed.Failure != "":
		return "its restore has failed: " + a.Recovery.Seed.Failure
	case isLate && seed.Spec.ProviderID == "":
		return strings.TrimSpace("its host was not provisioned in time. " + conditions.GetMessage(seed.Object(), clusterv1.MachineInfrastructureReadyCondition))
	case isLate && !restores(a):
		return "no API server has answered in time"
	}
	return ""
}

// discardSeed counts a failure before it deletes, so that no crash gets around the limit. The last seed stays, for a person to look at.
func discardSeed(a *assess.Assessment) policy.Step {
	seed, found := seedOf(a)
	others := slices.DeleteFunc(slices.Clone(a.Machines), func(m assess.Machine) bool { return found && m.Name == seed.Name && !m.State.Deleting })
	if writes := remove(others); len(writes) > 0 || !found || seed.State.Deleting {
		return policy.Do("Deleting the Machines that are in a seed's way", writes...)
	}
	cause, counted := failureOf(a, seed), a.Record
	if r := &counted.Operation.Recovery; r.Failed != seed.Name {
		r.Seeds, r.Failed = r.Seeds+1, seed.Name
	}
	if cause == "" || counted.Operation.Recovery.Seeds >= maxSeeds {
		return policy.Step{}
	}
	why := reasons.Explain(cpv1.SeedFailedReason, "Trying another seed in place of Machine %s, because %s", seed.Name, cause)
	return policy.Do(why.Message, slices.Concat(desired.WriteRecord(a, counted).Writes, []policy.Write{warning(why)}, remove([]assess.Machine{seed}))...)
}

// blockerOfSeed adds what the seed's data depends on.
func blockerOfSeed(a *assess.Assessment) *reasons.Explanation {
	switch blocker, link := seedBlocker(a), a.Recovery.Link; {
	case blocker != nil:
		return blocker
	case !restores(a):
		return etcdBlocker(a)
	case a.Recovery.Secret == nil:
		return reasons.Explain(cpv1.SeedFailedReason, "Secret %s, which opens the snapshot, is gone. Run trellis recover with --start-over.", names.Recovery(a.Cluster.Name))
	case link.Err != nil:
		return reasons.Explain(cpv1.SnapshotRefusedReason, "The seed cannot be given the snapshot: %s.", link.Err)
	}
	return nil
}

func createSeed(a *assess.Assessment) policy.Step {
	if len(a.Machines) > 0 || blockerOfSeed(a) != nil {
		return policy.Step{}
	}
	var seed create.Seed
	if spec := a.ControlPlane.Spec; restores(a) {
		minor, bucket := a.StackedEtcdMinor(spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.Local), desired.Bucket(a)
		access, _ := snapshotspec.ReadAccess(bucket.Spec, bucket.Secret)
		seed.Restore = &bootstrap.Restore{
			LauncherImage: a.AgentImage, Timeout: timeLimit(a),
			EtcdutlImage: cmp.Or(spec.Etcd.RestoreImage, hosted.DefaultRepository+":"+cmp.Or(etcdutlTags[minor], etcdutlTags[probe.NewestMinor])),
		}
		// A token of its own gives it a cluster ID that no other etcd has had.
		seed.Order = protocol.SeedOrder{
			URL: a.Recovery.Link.URL, CA: string(access.CA.CertificatePEM()), SHA256: a.Record.Operation.Recovery.Snapshot.SHA256,
			FileKey: a.Recovery.Secret.Data[world.FileKeyKey], Token: a.Token(), Revision: protocol.RevisionAt(a.Now),
		}
	}
	// Before the Machine, so that no crash leaves one whose CAs are not on record.
	keyed := a.Record
	keyed.Identities = a.Certificates.Identities(keyed.Identities)
	return policy.Do("Creating the seed", append(desired.WriteRecord(a, keyed).Writes, seed.Writes(a)...)...)
}

// awaitSeed ends with the first answer. From then on the seed may have taken writes, and is never given up.
func awaitSeed(a *assess.Assessment) *reasons.Explanation {
	seed, found := seedOf(a)
	switch {
	case len(a.Machines) == 0:
		return blockerOfSeed(a).Recheck(pollPeriod)
	case !found || seed.State.Deleting:
		return waiting(a, "Waiting for Machine %s to be gone. Its Deleting condition says what holds it.", a.Machines[0].Name)
	case a.Workload != nil:
		return nil
	case failureOf(a, seed) != "":
		return reasons.Explain(cpv1.SeedFailedReason, "%d seeds have failed, and Machine %s is the last, because %s. Mend the cause, and delete that Machine to try once more.",
			maxSeeds, seed.Name, strings.TrimSuffix(failureOf(a, seed), "."))
	case a.Now.Sub(seed.State.Created) > timeLimit(a):
		return reasons.Explain(cpv1.SeedFailedReason,
			"No API server answers, and Trellis cannot tell whether Machine %s has served. Check that its host can pull %s and etcd's image, and reach the bucket. "+
				"If it has not served, delete it to try again.", seed.Name, a.AgentImage)
	}
	return waiting(a, "Waiting for kubeadm init on Machine %s.", seed.Name)
}
