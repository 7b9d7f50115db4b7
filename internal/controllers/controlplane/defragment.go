package controlplane

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/maintain"
	"github.com/capi-trellis/trellis/internal/controllers/controlplane/plan"
	"github.com/capi-trellis/trellis/internal/util/etcd"
	"github.com/capi-trellis/trellis/internal/util/jobs"
)

// defragmentTimeout is for one member.
const defragmentTimeout = 10 * time.Minute

var defragmentLimits = jobs.Limits{AtOnce: 32, Deadline: 2 * time.Hour}

// defragmentInput has the generation, so that an edit of the spec gives up on no etcd for good.
func defragmentInput(a *assess.Assessment, noSpace bool) jobs.Input {
	return jobs.Input{Settings: fmt.Sprint(a.ControlPlane.Generation, noSpace)}
}

// defragment tells of the last job and starts the next. It returns when to come back.
func (r *reconciler) defragment(ctx context.Context, a *assess.Assessment, step plan.Step) time.Duration {
	key := client.ObjectKeyFromObject(a.ControlPlane)
	job := r.defragments.Latest(key)
	r.announceDefragmentation(ctx, a, job)
	target, ok := r.etcdTarget(a.Facts)
	watcher := r.etcd.Get(key)
	isOthers := a.EtcdCondition.Reason == cpv1.EtcdClusterChangedReason || a.HasLostData()
	if !ok || watcher == nil || target.Bloat.Percent == 0 || job.Running || a.Etcd == nil || step.Acts() || !a.State.Initialized || isOthers {
		return 0
	}
	atRest := step.Do == plan.None && (!a.IsHosted() || conditions.IsTrue(a.Hosted.Object, cpv1.SettledCondition))
	policy := a.ControlPlane.Spec.Etcd.Maintenance.Defragment.Policy
	choose := func(report etcd.Report) maintain.Defragmentation {
		return maintain.NextDefragmentation(report, atRest && maintain.MayDefragmentBloat(policy, report))
	}
	next := choose(*a.Etcd)
	if len(next.Members) == 0 {
		return 0
	}
	input, last := defragmentInput(a, next.NoSpace), job.State
	if last.Input != input {
		last.Err = nil
	}
	at, allowed := maintain.DefragmentAt(next, last, job.Input == defragmentInput(a, true) && job.Value != "")
	if !allowed {
		return 0
	} else if at.After(a.Now) {
		return at.Sub(a.Now)
	}
	// A member would stall until the snapshot's upload had ended.
	if r.snapshots.Latest(key).Running {
		if !next.NoSpace {
			return 0
		}
		r.snapshots.Forget(key)
	}
	names := map[string]string{}
	for _, e := range a.Etcd.Endpoints {
		names[e.URL] = a.EtcdName(e.URL)
	}
	r.defragments.Start(key, input, func(ctx context.Context) (string, error) {
		// A probe before, since the job may have waited, and one after, so that the next pass sees its work.
		defer watcher.Probe(ctx)
		report := watcher.Probe(ctx)
		next := choose(report)
		if err := checkSpareMembers(ctx, target, report, next); err != nil {
			return "", err
		}
		return runDefragmentation(ctx, target, next, names)
	})
	return 0
}

func (r *reconciler) announceDefragmentation(ctx context.Context, a *assess.Assessment, job jobs.Job[string]) {
	notes := r.memory.of(client.ObjectKeyFromObject(a.ControlPlane))
	if job.Ended.IsZero() || job.Ended.Equal(notes.announced) {
		return
	}
	notes.announced = job.Ended
	switch {
	case job.Err != nil && job.Failures >= maintain.DefragmentTries && job.Input == defragmentInput(a, false):
		r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeWarning, "DefragmentationFailed",
			fmt.Sprintf("%s. After %d failures, Trellis tries again only when the spec is edited or etcd raises NOSPACE.", job.Err, job.Failures))
	case job.Err != nil:
		r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeWarning, "DefragmentationFailed", job.Err.Error())
	case job.Value != "":
		r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeNormal, "Defragmented", job.Value)
	}
}

// checkSpareMembers fails unless every voter is seen to be healthy. NOSPACE does not wait for that.
func checkSpareMembers(ctx context.Context, target etcd.Target, report etcd.Report, next maintain.Defragmentation) error {
	if len(next.Members) == 0 || next.NoSpace {
		return nil
	}
	members, err := target.Members(ctx, next.Members[0])
	if err != nil {
		return err
	}
	if unseen := maintain.Unseen(report, members); len(unseen) > 0 {
		return fmt.Errorf("no endpoint is known to lead to the members %s, so etcd may have none to spare; give each member an endpoint of its own", strings.Join(unseen, ", "))
	}
	return nil
}

// runDefragmentation returns what it has done, in words.
func runDefragmentation(ctx context.Context, target etcd.Target, next maintain.Defragmentation, names map[string]string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, defragmentTimeout*time.Duration(len(next.Members)))
	defer cancel()
	var done []string
	for i, url := range next.Members {
		if next.NoSpace && i == 0 {
			if err := target.Compact(ctx, url); err != nil {
				return "", err
			}
		}
		if err := target.Defragment(ctx, url); err != nil {
			return "", err
		}
		size, quota, err := target.Size(ctx, url)
		if next.NoSpace && quota > 0 && size >= quota {
			err = fmt.Errorf("the data of %s fills its quota even after defragmenting, so NOSPACE stays; raise the quota, or delete keys with etcdctl", names[url])
		}
		if err != nil {
			return "", err
		}
		done = append(done, fmt.Sprintf("%s, now %d MiB", names[url], size>>20))
	}
	switch {
	case len(done) == 0:
		return "", nil
	case next.NoSpace:
		return "Cleared NOSPACE after compacting and defragmenting " + strings.Join(done, "; "), target.ClearNoSpace(ctx, next.Members[0])
	default:
		return "Defragmented " + done[0], nil
	}
}
