package recovery

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/condition"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/util/reasons"
)

// Report returns the writes that show each request's progress. doing is what the Settled condition says.
func Report(a *assess.Assessment, doing reasons.Explanation) (objects []policy.Object) {
	open := a.Record.Operation
	for _, request := range a.Recovery.Requests {
		after, why := request.DeepCopy(), doing
		switch id, s := IDOf(request), &after.Status; {
		case s.Phase.IsFinal():
			continue
		case id == open.ID:
			s.Phase, s.Snapshot, s.SnapshotTime = cpv1.RecoveryPhase(open.Stage), open.Recovery.Snapshot.Key, metav1.NewTime(open.Recovery.Snapshot.Time)
			if seed, found := seedOf(a); found {
				s.SeedMachine = seed.Name
			}
		case id == a.Record.Finished[recoveryKind]:
			why = reasons.Explanation{Reason: cpv1.RecoveredReason, Message: "The cluster has settled."}
			if s.Phase == "" {
				why.Message = "A request with this name and spec has been carried out before. To ask again, use another name."
			}
			s.Phase = cpv1.SucceededPhase
		default:
			s.Phase = cmp.Or(s.Phase, cpv1.VerifyPhase)
		}
		condition.Mark(after, cpv1.SucceededCondition, after.Status.Phase == cpv1.SucceededPhase, cmp.Or(why.Reason, cpv1.RecoveringReason), why.Message)
		objects = append(objects, policy.Keep(policy.StoreStatus{Before: request, After: after}))
	}
	return objects
}

func refusal(request *cpv1.TrellisRecovery, why *reasons.Explanation) []policy.Write {
	after := request.DeepCopy()
	after.Status.Phase = cpv1.RefusedPhase
	condition.Mark(after, cpv1.SucceededCondition, false, why.Reason, why.Message)
	return []policy.Write{policy.StoreStatus{Before: request, After: after}, warning(reasons.Explain(why.Reason, "TrellisRecovery %s is refused. %s", request.Name, why.Message))}
}
