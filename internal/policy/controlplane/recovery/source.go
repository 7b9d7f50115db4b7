package recovery

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"filippo.io/age"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// restoreEtcd makes a snapshot ready, from a survivor or from the bucket. Nothing in the cluster changes until that has gone well.
func (r request) restoreEtcd() (operation.Opening, operation.Next) {
	spec, snapshots := r.object.Spec, r.ControlPlane.Spec.Etcd.Maintenance.Snapshots
	with, blocker := record.Recovery{Restorer: record.BySeed, Fences: true, Insists: spec.RollBack, Rewinds: true}, seedBlocker(r.Assessment)
	if r.IsHosted() {
		with = record.Recovery{Restorer: record.ByHosted, HostedEtcd: r.ControlPlane.Spec.Etcd.Ref.Name, Rewinds: true}
		blocker = cmp.Or(r.State.BlocksAll, r.HostedHold(), r.Certificates.Problem())
	}
	settings, err := snapshotspec.Parse(snapshots, desired.Bucket(r.Assessment).Secret)
	switch {
	case r.State.Etcd.External && !r.IsHosted():
		return r.refuse(reasons.Explain(cpv1.NoSourceReason, "Trellis restores nothing into an etcd of your own. Restore it yourself, and then choose the source Existing."))
	case r.SelfHosted:
		return r.refuse(selfHosted())
	case r.Workload != nil && !spec.RollBack:
		return r.refuse(alive("An API server answers"))
	case snapshots.Schedule == "":
		return r.refuse(reasons.Explain(cpv1.NoSourceReason, "A restore goes through a bucket, also from a survivor. Set spec.etcd.maintenance.snapshots, and ask again."))
	case err != nil:
		return r.await(reasons.Explain(cpv1.SnapshotRefusedReason, "The settings of snapshots cannot be used: %s.", err))
	case blocker != nil:
		return r.await(blocker)
	}

	target, job := DirectTarget(r.Assessment), r.Recovery.Job
	survey := r.Recovery.Survey(target)
	if survey == nil {
		// A job's end is judged on a live read, so a cached one need not wait for dead hosts again.
		switch isStarted := strings.HasPrefix(job.Settings, string(r.object.UID)); {
		case r.Live || !isStarted:
			return operation.Opening{}, operation.Next{Needs: world.Reads{Recovery: world.RecoveryReads{Survey: &target}}}
		case job.Running:
			return r.look(policy.Step{})
		}
		return r.conclude(with)
	}
	return r.chooseSource(with, target, *survey, settings)
}

func alive(sign string) *reasons.Explanation {
	return reasons.Explain(cpv1.ClusterAliveReason, "%s, and a restore would throw away what the cluster writes. To do that all the same, set rollBack.", sign)
}

func (r request) chooseSource(with record.Recovery, target probe.Target, survey probe.Report, settings snapshotspec.Settings) (operation.Opening, operation.Next) {
	spec, a := r.object.Spec, r.Assessment
	hasQuorum := slices.ContainsFunc(survey.Endpoints, func(e probe.Endpoint) bool { return e.State == probe.Healthy })
	if hasQuorum && !spec.RollBack && !a.HasLostData() {
		return r.refuse(alive("etcd has quorum"))
	}
	// The job's input names all that would make its result the wrong one.
	task, job := string(r.object.UID), r.Recovery.Job
	survivor, hasSurvivor := BestSurvivor(a, survey, spec.Source.Type == cpv1.SurvivorSource)
	var start policy.Step
	switch {
	case hasSurvivor && spec.Source.Type != cpv1.SnapshotSource:
		task += "/survivor"
		if !hasQuorum {
			// If quorum has come and gone since, the survivor has more.
			task += fmt.Sprint("/", survivor.Revision)
		}
		start = policy.Do("Saving the data of "+a.EtcdName(survivor.URL), policy.StartCopy{
			Input: world.JobInput{Settings: task}, From: policy.Member{Target: target, URL: survivor.URL},
			Bucket: desired.Bucket(a), Series: desired.Series(a), Needs: a.DataNeeds(), Recipients: settings.Recipients, Marks: Marks(a),
		})
	case spec.Source.Type != cpv1.SnapshotSource && strings.HasPrefix(job.Settings, task+"/survivor"):
		// The survivor has gone since, and its data is newer than any snapshot.
		task = job.Settings
	case spec.Source.Type == cpv1.SurvivorSource:
		return r.refuse(reasons.Explain(cpv1.NoSourceReason, "No member of the cluster's etcd answers the manager on port 2379. Open that route, or choose a snapshot."))
	default:
		identities, err := r.identities()
		switch name := spec.IdentitySecretRef.Name; {
		case err != nil && r.Recovery.Identities[name] == nil && r.age() <= patience:
			// The command creates the Secret after the request, which owns it.
			return r.await(reasons.Explain(cpv1.RecoveringReason, "Waiting for the age identity in Secret %s.", name))
		case err != nil:
			return r.await(reasons.Explain(cpv1.SnapshotRefusedReason, "The snapshot cannot be opened: %s.", err))
		}
		task += "/stored"
		start = policy.Do("Verifying the snapshot", policy.StartVerification{
			Input: world.JobInput{Settings: task}, Bucket: desired.Bucket(a), Key: spec.Source.Key, Series: desired.Series(a), Identities: identities, Marks: Marks(a),
		})
	}
	switch {
	case job.Settings != task:
		return r.look(start)
	case job.Running:
		return r.look(policy.Step{})
	}
	return r.conclude(with)
}

func (r request) look(start policy.Step) (operation.Opening, operation.Next) {
	why := reasons.Explain(cpv1.RecoveringReason, "Saving or verifying a snapshot for TrellisRecovery %s. Nothing has changed yet.", r.object.Name)
	return operation.Opening{}, operation.Next{Looks: start, Why: why, Alone: true}
}

// conclude acts on a job that has ended.
func (r request) conclude(with record.Recovery) (operation.Opening, operation.Next) {
	if err := r.Recovery.Job.Err; err != nil {
		return r.refuse(reasons.Explain(cpv1.SnapshotRefusedReason, "Nothing has changed, because %s. Mend that or choose another snapshot, and ask again.", err))
	}
	if cause := r.Misfit(r.Recovery.Ready.Needs); cause != "" {
		return r.refuse(reasons.Explain(cpv1.SnapshotRefusedReason, "Nothing has changed, because the snapshot %s %s.", r.Recovery.Ready.Key, cause))
	}
	with.Snapshot = r.Recovery.Ready.Snapshot
	return r.open(with, keepFileKey)
}

func (r request) identities() ([]age.Identity, error) {
	name := r.object.Spec.IdentitySecretRef.Name
	if name == "" {
		return nil, nil
	}
	return snapshotspec.IdentitiesIn(name, r.Recovery.Identities[name])
}

// BestSurvivor returns the member of the recorded etcd that has the most. Unless it is insisted on, one
// that is behind the record is none, since the last snapshot has more than it.
func BestSurvivor(a *assess.Assessment, survey probe.Report, insist bool) (best probe.Endpoint, found bool) {
	// A seed that has served has the newest data, under an ID that is not on record yet.
	isSeed := a.Record.Operation.Stage == record.MendStage && restores(a)
	for _, e := range survey.Endpoints {
		isOurs := e.ClusterID != 0 && (isSeed || e.ClusterID == cmp.Or(a.Record.EtcdClusterID, e.ClusterID))
		isWhole := e.State != probe.Learner && !slices.Contains(e.Alarms, probe.Corrupt) && (insist || isSeed || !a.HasLostData() && e.Revision >= a.Record.EtcdRevision)
		if isOurs && isWhole && (!found || e.Revision > best.Revision) {
			best, found = e, true
		}
	}
	return best, found
}

// DirectTarget leads to each member of a stacked or a hosted etcd without an API server, and to an external one as always.
func DirectTarget(a *assess.Assessment) probe.Target {
	target := probe.Target{CA: a.Certificates.Get(configv1.EtcdCA).Stored}
	if !a.State.Etcd.External {
		target.Direct = true
		for _, m := range a.Machines {
			for _, address := range m.Addresses()[:min(len(m.Addresses()), 1)] {
				target.Endpoints = append(target.Endpoints, "https://"+netip.AddrPortFrom(address, world.EtcdClientPort).String())
			}
		}
		return target
	}
	target.Client, target.Endpoints = a.Certificates.Get(configv1.APIServerEtcdClient).Stored, a.ExternalEtcd().Endpoints
	target.Key, _ = a.EtcdKeys()
	if e := a.Hosted.Object; e != nil {
		// Without quorum no member has a role.
		target.Endpoints = nil
		_, target.ServerName = assess.HostedMembers(e)
		for _, m := range e.Status.Members {
			if m.Address != "" {
				target.Endpoints = append(target.Endpoints, assess.HostedURL(m))
			}
		}
	}
	return target
}

// Marks takes the last full line of the CA's PEM, which is within its signature. Every namespace has a copy of that.
func Marks(a *assess.Assessment) (m snapshotspec.Marks) {
	m.Key, _ = a.EtcdKeys()
	if ca := a.Certificates.Get(configv1.ClusterCA).Stored.Leaf(); ca != nil {
		const line = 64
		text := base64.StdEncoding.EncodeToString(ca.Raw)
		m.CA = text[(len(text)/line-1)*line:][:line]
	}
	return m
}
