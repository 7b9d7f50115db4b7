package recovery

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/utils/ptr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/reasons"
)

const (
	// patience is how long a request waits for something that may be on its way, such as its Secret.
	patience = time.Minute
	// requestLife keeps a request that nobody has looked at from acting on a later outage.
	requestLife = time.Hour
	// healAfter is how long the API must have been silent before deleted Machines lose their hosts. Until then one may still be joined through.
	healAfter = 15 * time.Second
)

// IDOf returns the ID of a request's operation. It is the same for a manifest that is applied again.
func IDOf(r *cpv1.TrellisRecovery) string { return r.Name + "/" + world.Hash(r.Spec)[:8] }

func isPending(a *assess.Assessment, r *cpv1.TrellisRecovery) bool {
	return !r.Status.Phase.IsFinal() && IDOf(r) != a.Record.Operation.ID && IDOf(r) != a.Record.Finished[recoveryKind]
}

func startRecovery(a *assess.Assessment, _ bool) (operation.Opening, operation.Next) {
	i := slices.IndexFunc(a.Recovery.Requests, func(r *cpv1.TrellisRecovery) bool { return isPending(a, r) })
	if i < 0 {
		return heal(a), operation.Next{Alone: true}
	}
	r := request{Assessment: a, object: a.Recovery.Requests[i]}
	if refusal := r.check(); refusal != nil {
		return r.refuse(refusal)
	}
	if r.object.Spec.Source.Type == cpv1.ExistingSource {
		return r.keepEtcd()
	}
	return r.restoreEtcd()
}

// heal needs no request: a person or a health check has deleted every Machine, and nothing of the data is at stake.
func heal(a *assess.Assessment) operation.Opening {
	isStaying := func(m plan.Machine) bool { return !m.Deleting }
	switch open := a.Record.Operation; {
	case open.Kind != "" && open.Stage != record.MendStage && open.Stage != record.GrowStage:
	case !a.Record.Initialized || a.Workload != nil || a.SelfHosted || slices.ContainsFunc(a.State.Machines, isStaying):
	case len(a.Machines) > 0 && a.Contact.Lost < healAfter:
	case etcdBlocker(a) == nil && seedBlocker(a) == nil:
		id := "heal/" + a.Now.UTC().Format("20060102T150405Z")
		return operation.Opening{Operation: opened(a, id, record.Recovery{Fences: true})}
	}
	return operation.Opening{}
}

// etcdBlocker returns nil only if an external or a hosted etcd is seen to hold the cluster's data, under the recorded ID.
func etcdBlocker(a *assess.Assessment) *reasons.Explanation {
	if blocker := cmp.Or(a.State.Etcd.Unfit, a.State.Etcd.BlocksJoins); blocker != nil {
		return blocker
	}
	if found, ok := memberWithData(a.Etcd); !a.State.Etcd.External || !ok || found.ClusterID != a.Record.EtcdClusterID {
		return reasons.Explain(cpv1.NoSourceReason, "Trellis does not see the cluster's data in the recorded etcd, so no Machine may run kubeadm init on it. See the EtcdClusterHealthy condition.")
	}
	return nil
}

func memberWithData(report *probe.Report) (probe.Endpoint, bool) {
	for _, e := range ptr.Deref(report, probe.Report{}).Endpoints {
		if e.State == probe.Healthy && e.HasKey {
			return e, true
		}
	}
	return probe.Endpoint{}, false
}

// opened keeps what an interrupted operation had yet to mend.
func opened(a *assess.Assessment, id string, r record.Recovery) record.Operation {
	// Each has a later time than the one before, because a hosted etcd names its volumes after it.
	interrupted := a.Record.Operation.Recovery
	r.Since, r.Rewinds = a.Now.UTC().Truncate(time.Second), r.Rewinds || interrupted.Rewinds
	if !r.Since.After(interrupted.Since) {
		r.Since = interrupted.Since.Add(time.Second)
	}
	return record.Operation{ID: id, Recovery: r}
}

// request is a TrellisRecovery that has changed nothing yet.
type request struct {
	*assess.Assessment
	object *cpv1.TrellisRecovery
}

func (r request) age() time.Duration { return r.Now.Sub(r.object.CreationTimestamp.Time) }

// check holds what any source must pass.
func (r request) check() *reasons.Explanation {
	lost, _ := strconv.ParseUint(r.object.Spec.LostEtcdClusterID, 16, 64)
	phase, open := r.object.Status.Phase, r.Record.Operation
	switch {
	case phase != "" && phase != cpv1.VerifyPhase, open.Kind == recoveryKind && r.object.CreationTimestamp.Time.Before(open.Recovery.Since):
		return reasons.Explain(cpv1.RequestOutdatedReason, "Another recovery has taken the place of this one.")
	case r.age() > requestLife && !strings.HasPrefix(r.Recovery.Job.Settings, string(r.object.UID)):
		return reasons.Explain(cpv1.RequestOutdatedReason, "The request is over an hour old. Create another if the cluster still needs it.")
	case !r.State.Initialized:
		return reasons.Explain(cpv1.NoSourceReason, "The cluster has never served. If it has in another management cluster, run trellis import first.")
	case lost != r.Record.EtcdClusterID:
		return reasons.Explain(cpv1.WrongEtcdClusterIDReason,
			"spec.lostEtcdClusterID is %x, and the cluster's etcd is %x. Check that this is the cluster that you mean, and that it has not been recovered since.", lost, r.Record.EtcdClusterID)
	}
	return nil
}

// refuse is final, or the request would lie in wait for the next partition. Like any step, it is confirmed on a live read.
func (r request) refuse(why *reasons.Explanation) (operation.Opening, operation.Next) {
	step := policy.Do("Refusing TrellisRecovery "+r.object.Name, refusal(r.object, why)...)
	return operation.Opening{}, operation.Next{Step: step, Why: reasons.Explain(cpv1.RecoveringReason, "Checking TrellisRecovery %s.", r.object.Name), Alone: true}
}

// await refuses once the request has waited long enough.
func (r request) await(why *reasons.Explanation) (operation.Opening, operation.Next) {
	if r.age() > patience {
		return r.refuse(why)
	}
	return operation.Opening{}, operation.Next{Why: reasons.Explain(cpv1.RecoveringReason, "%s", why.Message).Recheck(time.Second), Alone: true}
}

func (r request) open(with record.Recovery, prepare operation.Transition) (operation.Opening, operation.Next) {
	return operation.Opening{Operation: opened(r.Assessment, IDOf(r.object), with), Prepare: prepare}, operation.Next{Alone: true}
}

func selfHosted() *reasons.Explanation {
	return reasons.Explain(cpv1.SelfHostedReason,
		"This cluster is its own management cluster, so nothing would be left to bring it back. Move it to another with clusterctl move or trellis import, and ask there.")
}

// keepEtcd accepts an etcd that the user has restored, or else replaces silent hosts.
func (r request) keepEtcd() (operation.Opening, operation.Next) {
	found, hasData := memberWithData(r.Etcd)
	isOther := func(e probe.Endpoint) bool { return e.ClusterID != 0 && e.ClusterID != found.ClusterID }
	switch {
	case !r.State.Etcd.External:
		return r.refuse(reasons.Explain(cpv1.NoSourceReason, "A stacked etcd goes with its hosts. Choose the source Latest, Survivor or Snapshot."))
	case !hasData || slices.ContainsFunc(r.Etcd.Endpoints, isOther):
		return r.await(reasons.Explain(cpv1.NoSourceReason, "Trellis does not see one healthy etcd with the cluster's data. %s", r.EtcdCondition.Message))
	case found.ClusterID != r.Record.EtcdClusterID || r.HasLostData():
		if r.Etcd.Revision < r.SeenRevision() && !r.object.Spec.RollBack {
			return r.refuse(reasons.Explain(cpv1.NoSourceReason,
				"etcd is at revision %d, and the cluster has seen %d, so its caches would stay wrong. Restore again with --bump-revision and --mark-compacted, "+
					"or set rollBack and restart the API servers.", r.Etcd.Revision, r.SeenRevision()))
		}
		return r.open(record.Recovery{Rewinds: true}, func(a *assess.Assessment, next *record.Record) []policy.Write {
			accept(a, next, found.ClusterID)
			return nil
		})
	case r.Workload != nil:
		return r.refuse(reasons.Explain(cpv1.ClusterAliveReason, "An API server answers, and etcd is the recorded one, so there is nothing to recover. To replace the Machines, set spec.rollout.after."))
	case r.SelfHosted:
		return r.refuse(selfHosted())
	}
	if blocker := cmp.Or(seedBlocker(r.Assessment), etcdBlocker(r.Assessment)); blocker != nil {
		return r.await(blocker)
	}
	return r.open(record.Recovery{Fences: true}, nil)
}
