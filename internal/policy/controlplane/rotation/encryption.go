package rotation

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/bootstrap/encryption"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

const (
	firstRetry   = 10 * time.Second
	longestRetry = 10 * time.Minute
)

func generationsOf(a *assess.Assessment) encryption.Generations {
	all, _ := a.Generations()
	return all
}

// generationName is in each value in etcd, so it is short.
func generationName(a *assess.Assessment) string {
	return strconv.FormatInt(now(a).Unix(), 36)
}

func encryptionObstacle(a *assess.Assessment, r record.Rotation) string {
	all, damage := a.Generations()
	name := names.Encryption(a.Cluster.Name)
	switch {
	case !r.Has(cpv1.EncryptionKey):
	case damage != nil:
		return damage.Message
	case a.Secrets[name] != nil && a.EncryptionSecret() == nil:
		return policy.Taken("Secret", name).Message
	case a.HasOwnEncryption():
		return "The EncryptionConfiguration is your own, and so is its key. Leave encryption out of spec.rotation.include."
	case len(all.Resources())+len(r.Encryption.Resources) == 0:
		return "The cluster has no encryption key. Set spec.encryption, or leave encryption out of spec.rotation.include."
	case len(all) >= encryption.MaxGenerations:
		return fmt.Sprintf("The cluster has %d encryption keys, which is the limit. Remove those that no snapshot needs from generations.json in Secret %s.", len(all), name)
	}
	return ""
}

// WriteEncryption brings the Secret with the keys in line with the rotation's phase, and makes that of a new cluster.
func WriteEncryption(a *assess.Assessment, mayGenerate bool) policy.Step {
	has, damage := a.Generations()
	wanted, name := wantedGenerations(a.Record.Rotation, has), names.Encryption(a.Cluster.Name)
	switch {
	case damage != nil || !a.IsProvisioned() || !a.OwnsCluster():
		return policy.Step{}
	case a.LacksFirstKey() && mayGenerate && a.Secrets[name] != nil:
		return policy.Do("Writing the Secret "+name, policy.Fail{Err: policy.Taken("Secret", name)})
	case a.LacksFirstKey() && mayGenerate:
		wanted = encryption.Generations{{Name: generationName(a), Resources: a.ControlPlane.Spec.Encryption.Resources}}
	case slices.EqualFunc(has, wanted, func(x, y encryption.Generation) bool { return x.Name == y.Name && x.Retired.Equal(y.Retired) }):
		return policy.Step{}
	}
	return policy.Do("Writing the Secret "+name, desired.StoreSecret(a, name, configv1.GeneratedSource, world.Hash(a.Record.Rotation), wanted.Data))
}

func wantedGenerations(r record.Rotation, has encryption.Generations) encryption.Generations {
	e, wanted := r.Encryption, slices.Clone(has)
	writer, loser := e.Old, e.New
	if r.UsesNew() {
		writer, loser = e.New, e.Old
	}
	switch {
	case !r.Has(cpv1.EncryptionKey) || r.Phase == record.Preparing:
		return has
	case r.Phase == record.Dropping:
		// The loser stays until a later rotation, for backups that Trellis does not know.
		if i := wanted.Index(loser); i >= 0 {
			wanted[i].Retired = r.Since
		}
		wanted = slices.DeleteFunc(wanted, func(g encryption.Generation) bool {
			return g.Name == loser && !r.Signed || g.Name != loser && g.Name != writer && !g.Retired.IsZero() && g.Retired.Before(e.DropBefore)
		})
	case !r.Signed && wanted.Index(e.New) < 0:
		wanted = slices.Insert(wanted, 1, encryption.Generation{Name: e.New, Resources: e.Resources})
	}
	return wanted.WrittenBy(writer)
}

// enterDrop first looks at which of the earlier keys the snapshots still need.
func enterDrop(a *assess.Assessment, r record.Rotation) operation.Next {
	r.Encryption.DropBefore = now(a)
	switch oldest := a.Keys.OldestSnapshot; {
	case !r.Has(cpv1.EncryptionKey) || !hasSnapshots(a) && a.LastSnapshot().Key == "":
	case !hasSnapshots(a):
		// Their bucket is not known any more.
		r.Encryption.DropBefore = time.Time{}
	case oldest == nil:
		return needing(world.KeyReads{OldestSnapshot: true})
	case oldest.Err != nil:
		return waiting(a, "The snapshots cannot be listed, to see which keys they need: %s.", oldest.Err)
	case oldest.Time.IsZero():
	case oldest.Time.Before(r.Rewound):
		r.Encryption.DropBefore = time.Time{}
	default:
		r.Encryption.DropBefore = oldest.Time
	}
	return enter(a, r, record.Dropping)
}

// rewrite stores every object under the generation that writes. It is asked once every API server writes with that.
func rewrite(a *assess.Assessment) operation.Next {
	r, all, job := a.Record.Rotation, generationsOf(a), a.Keys.Rewrite
	if r.Encryption.Rewritten || len(all) == 1 {
		return operation.Next{}
	}
	start := policy.StartRewrite{
		Input:      world.JobInput{Settings: fmt.Sprint(all[0].Name, " ", r.Since.Unix(), " ", r.Epoch)},
		EtcdPrefix: bootstrap.EtcdPrefix(&a.ControlPlane.Spec.KubeadmConfigSpec),
	}
	for _, resource := range all.Resources() {
		start.Resources = append(start.Resources, policy.Rewritten{GroupResource: schema.ParseGroupResource(resource), Prefix: all[0].Prefix(resource)})
	}
	if member, found := maintain.SnapshotSource(ptr.Deref(a.Etcd, probe.Report{})); found {
		start.Proof = &policy.Member{Target: *a.EtcdTarget, URL: member.URL}
	} else if !a.State.Etcd.NoRoute {
		return waiting(a, "It waits for a member of etcd in which to check the objects.")
	}
	message := "Rewriting all " + some(all.Resources())
	switch retryAt := job.RetryAt(firstRetry, longestRetry); {
	case job.JobInput != start.Input, !job.Running && job.Err != nil && !a.Now.Before(retryAt):
		return doing(message, start)
	case job.Err != nil:
		return held(a, "The objects cannot be rewritten, so no key goes: %s. Trellis tries again at growing intervals.", job.Err)
	case job.Running:
		return waiting(a, "%s.", message)
	}
	if r.Encryption.Rewritten = true; r.HasRestoredData {
		r.HasRestoredData, r.Rewound = false, now(a)
	}
	return store(a, r, "Noting that every object has been rewritten")
}
