// Package etcd is the whole policy of a TrellisEtcd. Decide is where to start reading.
package etcd

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/etcd/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Decide returns all that is to be done about a hosted etcd now.
func Decide(w world.Etcd) policy.Decision {
	e := w.Object
	switch {
	case e == nil:
		return policy.Decision{Err: w.Err}
	case condition.IsPaused(e, nil):
		return unwatched(policy.Paused(e, "Trellis is paused, and does not watch the members."))
	case !slices.Contains(e.Finalizers, cpv1.EtcdFinalizer):
		return unwatched(policy.AddFinalizer(e, cpv1.EtcdFinalizer))
	case !e.DeletionTimestamp.IsZero() && (w.Err == nil && len(w.Users) == 0 || metav1.HasAnnotation(e.ObjectMeta, cpv1.AllowDeleteAnnotation)):
		return policy.Decision{Step: policy.RemoveFinalizer(e, cpv1.EtcdFinalizer)}
	case w.Err != nil:
		return policy.Failed(e, w.Err)
	}
	return factsOf(w).run()
}

func unwatched(d policy.Decision) policy.Decision {
	d.Objects = append(d.Objects, policy.Keep(policy.StopWatching{}))
	return d
}

// run goes in an order that matters: the certificates name the endpoints, and the members are probed with the certificates.
func (f *facts) run() policy.Decision {
	services, exposure := f.expose()
	keepCertificates, createCA := f.keepCertificates()
	target, isProbed := f.chooseReport()
	if needs := f.needs(target, isProbed); !needs.IsZero() {
		return policy.Decision{Needs: needs}
	}
	check := f.findHold()
	state := f.state()
	next := plan.Next(state)
	step, refusal := f.changeMembers(state, next)
	volumes, growing := f.expandVolumes()

	d := policy.Decision{Step: policy.First(createCA, check, step, f.dropOldVolumes()), Objects: slices.Concat(
		[]policy.Object{policy.Keep(policy.WatchEtcd{Target: target, Eager: !next.IsNone()}), policy.Keep(apply(f.PeerService()))},
		services, keepCertificates, []policy.Object{policy.Keep(apply(f.DisruptionBudget())), volumes})}
	if f.seen.Set.Name != "" && f.Family().Has(&f.seen.Set) && !f.hasOldMembers() {
		d.Objects = append(d.Objects, policy.Keep(f.keepSet(f.size())))
	}
	if !isProbed {
		// The status stays as the manager before left it. The first report brings another pass.
		return d
	}
	f.describeMembers(state)
	d.Objects = append(d.Objects, f.keepRecord())
	d.Status = func(out *policy.Outcome) []policy.Object {
		return f.status(out, next, exposure, cmp.Or(refusal, growing))
	}
	return d
}

// findHold sets hold. It returns the step that the members wait for, if there is one.
func (f *facts) findHold() (check policy.Step) {
	switch set := &f.seen.Set; {
	case set.Name != "" && !f.Family().Has(set):
		f.hold = policy.Taken("StatefulSet", set.Name)
	case f.identity.IsZero():
		f.hold = reasons.Explain(cpv1.WaitingForPodsReason, "Waiting for the members' certificates.")
	case f.hasOldMembers():
		check, f.hold = f.stopOldMembers()
	default:
		check, f.hold = f.checkSnapshot()
	}
	return check
}
