// Package rotation replaces a cluster's keys in phases. The record's phase says what the Secrets hold, and the
// ordinary rules bring the Machines in line with those. This package moves the phase on, and does the rest of each.
package rotation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/names"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/operation"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
	"github.com/capi-trellis/trellis/util/reasons"
)

// maxRetired bounds the CAs that the record remembers, at those of 16 rotations.
const maxRetired = 32

// Rotation is asked whenever no recovery or migration is open.
func Rotation() operation.Operation {
	return operation.Operation{Kind: record.RotationKind, Reason: cpv1.RotatingReason, Start: func(a *assess.Assessment, machinesAreSettled bool) (operation.Opening, operation.Next) {
		return operation.Opening{}, next(a, machinesAreSettled && !WriteEncryption(a, false).Acts())
	}}
}

func next(a *assess.Assessment, isSettled bool) operation.Next {
	r := a.Record.Rotation
	switch {
	case a.Workload == nil || !a.State.Initialized || a.State.BlocksAll != nil:
		return operation.Next{}
	case r.Phase != "" && r.Epoch != a.Record.EtcdEpoch:
		r.Epoch, r.Served, r.Complete, r.Encryption.Rewritten, r.HasRestoredData = a.Record.EtcdEpoch, time.Time{}, false, false, true
		return store(a, r, "Checking the keys in etcd's new data")
	case !r.IsOpen() && !isSettled:
		return operation.Next{}
	case !r.IsOpen() && (r.Phase == "" || r.Complete):
		return start(a)
	}
	if n := firstOf(a, removeNodes, turnBack); !n.IsZero() || !isSettled {
		return n
	}
	if !r.Complete {
		return firstOf(a, awaitMachines, awaitMembers, publish, rewrite, noteServed, renewHolders, awaitKubeconfigs, awaitSnapshot, complete)
	}
	return firstOf(a, awaitMachines, awaitMembers, advance)
}

// task returns what is to be done or waited for next, or zero if it is done.
type task func(*assess.Assessment) operation.Next

func firstOf(a *assess.Assessment, tasks ...task) operation.Next {
	for _, t := range tasks {
		if n := t(a); !n.IsZero() {
			return n
		}
	}
	return operation.Next{}
}

// goal is the stage that the user wants. A rotation that the spec no longer names stays where it is.
func goal(a *assess.Assessment) cpv1.RotationStage {
	switch r, spec := a.Record.Rotation, a.ControlPlane.Spec.Rotation; {
	case r.Aborted:
		return cpv1.AbortStage
	case r.ID == "" && !isSameSet(r.Encryption.Resources, a.ControlPlane.Spec.Encryption.Resources):
		return cpv1.AbortStage
	case r.ID == "":
		return cpv1.DropStage
	case spec.ID != r.ID:
		return r.Status().Stage
	default:
		return cmp.Or(spec.ProceedTo, cpv1.TrustStage)
	}
}

// turnBack need not wait for the rollout, which may be what has failed. The nodes of the two phases accept each other.
func turnBack(a *assess.Assessment) operation.Next {
	r, wanted := a.Record.Rotation, goal(a)
	var to record.Phase
	switch isAborting := wanted == cpv1.AbortStage && !r.Aborted; {
	case r.Phase == record.Signing && (isAborting || wanted == cpv1.TrustStage):
		to = record.Trusting
	case isAborting && !r.Signed && (r.Phase == record.Preparing || r.Phase == record.Trusting):
		to, r.Aborted = record.Dropping, true
	default:
		return operation.Next{}
	}
	// A node that has yet to join would get the files of one phase, and the kubeadm-config of the other.
	if i := slices.IndexFunc(a.State.Machines, func(m plan.Machine) bool { return m.Node == "" && !m.Queued && !m.Deleting }); i >= 0 {
		return waiting(a, "It turns back once Machine %s has joined. Delete that Machine if it cannot.", a.State.Machines[i].Name)
	}
	return enter(a, r, to)
}

// advance leaves a phase that is complete.
func advance(a *assess.Assessment) operation.Next {
	r, wanted := a.Record.Rotation, goal(a)
	switch {
	case r.Phase == record.Preparing:
		return enter(a, r, record.Trusting)
	case r.Phase == record.Trusting && wanted == cpv1.AbortStage:
		r.Aborted = true
		return enter(a, r, record.Renewing)
	case r.Phase == record.Trusting && wanted != cpv1.TrustStage:
		r.Signed = true
		return enter(a, r, record.Signing)
	case r.Phase == record.Signing && wanted == cpv1.DropStage:
		return enter(a, r, record.Renewing)
	case r.Phase == record.Renewing:
		return enterDrop(a, r)
	case r.Phase == record.Dropping:
		return end(a, r)
	}
	return operation.Next{Why: paused(a)}
}

func enter(a *assess.Assessment, r record.Rotation, phase record.Phase) operation.Next {
	usedNew := a.Record.Rotation.UsesNew()
	r.Phase, r.Since, r.Served, r.Complete = phase, now(a), time.Time{}, false
	r.Encryption.Rewritten = r.Encryption.Rewritten && (usedNew == r.UsesNew() || !r.Has(cpv1.EncryptionKey))
	r.RenewsTokens = r.RenewsTokens || phase == record.Renewing && r.Has(cpv1.ServiceAccountKey)
	if phase == record.Trusting && r.Offered.IsZero() {
		r.Offered = a.Now.UTC().Truncate(time.Second)
	}
	if phase == record.Dropping {
		r.Retired = slices.Concat(r.Retired, losers(a))
		r.Retired = r.Retired[max(len(r.Retired)-maxRetired, 0):]
	}
	return store(a, r, fmt.Sprintf("Entering phase %s of %s", phase, title(r)))
}

// end makes the keys that have stayed the cluster's.
func end(a *assess.Assessment, r record.Rotation) operation.Next {
	next := a.NextRecord(false)
	if !r.Aborted {
		next.Identities = labels.Merge(next.Identities, r.Identities)
	}
	next.NoteRotated(r.ID)
	r.Phase, r.Identities = record.Ended, nil
	next.Rotation = r
	return write(a, next, "Finishing "+title(r))
}

func complete(a *assess.Assessment) operation.Next {
	r := a.Record.Rotation
	r.Complete = true
	return store(a, r, fmt.Sprintf("Completing phase %s of %s", r.Phase, title(r)))
}

func store(a *assess.Assessment, r record.Rotation, message string) operation.Next {
	next := a.NextRecord(false)
	// The next phase replaces the Machines that this one has made, and that is progress.
	next.Rotation, next.Replacements = r, record.Replacements{}
	return write(a, next, message)
}

func write(a *assess.Assessment, next record.Record, message string) operation.Next {
	n := doing(message, desired.WriteRecord(a, next).Writes...)
	if n.Step.Acts() && next.Rotation.Phase != a.Record.Rotation.Phase {
		n.Step.Writes = append(n.Step.Writes, policy.Announce{Explanation: *n.Why})
	}
	return n
}

func doing(message string, writes ...policy.Write) operation.Next {
	if len(writes) == 0 {
		return operation.Next{}
	}
	return operation.Next{Step: policy.Do(message, writes...), Why: reasons.Explain(cpv1.RotatingReason, "%s", message)}
}

func needing(reads world.KeyReads) operation.Next {
	return operation.Next{Needs: world.Reads{Keys: reads}}
}

// now is rounded up, since creation times are rounded down.
func now(a *assess.Assessment) time.Time { return a.Now.UTC().Truncate(time.Second).Add(time.Second) }

func isSameSet(x, y []string) bool { return sets.New(x...).Equal(sets.New(y...)) }

// Tidy removes the Secret that holds the keys that have gone.
func Tidy(a *assess.Assessment) policy.Step {
	s := a.Secrets[names.Rotation(a.Cluster.Name)]
	if s == nil || !certificates.IsOurs(s, a.ControlPlane.UID) || a.Record.Rotation.IsOpen() || a.RecordObject == nil || IsAsked(a) || a.HasLostRotation() {
		return policy.Step{}
	}
	return policy.Do("Removing the keys of a rotation that has ended", policy.Delete{Object: s})
}
