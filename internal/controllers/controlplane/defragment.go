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
)

const (
	defragmentsAtOnce = 16
	defragmentTimeout = 10 * time.Minute
	// defragmentRetry is the wait after a failure, and after clearing NOSPACE, which a full database raises again at once.
	defragmentRetry = 5 * time.Minute
	// defragmentPause lets a member's clients catch up before the next one stalls.
	defragmentPause = 5 * time.Second

	noSpaceInput = "NOSPACE"
)

// defragment tells of the last job and starts the next. It returns when to come back.
func (r *reconciler) defragment(ctx context.Context, a *assess.Assessment, step plan.Step) time.Duration {
	key := client.ObjectKeyFromObject(a.ControlPlane)
	job, notes := r.defragments.Latest(key), r.memory.of(key)
	if !job.Ended.IsZero() && !job.Ended.Equal(notes.announced) {
		if notes.announced = job.Ended; job.Err != nil {
			r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeWarning, "DefragmentationFailed", job.Err.Error())
		} else if job.Value != "" {
			r.events.Announce(ctx, a.ControlPlane, corev1.EventTypeNormal, "Defragmented", job.Value)
		}
	}
	target, ok := r.etcdTarget(a.Facts)
	watcher := r.etcd.Get(key)
	if !ok || watcher == nil || target.Bloat.Percent == 0 || job.Running || a.Etcd == nil || step.Acts() || !a.State.Initialized || a.EtcdCondition.Reason == cpv1.EtcdClusterChangedReason {
		return 0
	}
	atRest := step.Do == plan.None && (!a.IsHosted() || conditions.IsTrue(a.Hosted.Object, cpv1.SettledCondition))
	next, input := maintain.NextDefragmentation(*a.Etcd, atRest), ""
	if len(next.Members) == 0 {
		return 0
	}
	wait := defragmentPause
	if job.Err != nil || job.Input == noSpaceInput && job.Value != "" && next.NoSpace {
		wait = defragmentRetry
	}
	if left := job.Ended.Add(wait).Sub(a.Now); left > 0 {
		return left
	}
	// A member would stall until the snapshot's upload had ended.
	if r.snapshots.Latest(key).Running {
		if !next.NoSpace {
			return 0
		}
		r.snapshots.Forget(key)
	}
	if next.NoSpace {
		input = noSpaceInput
	}
	names := map[string]string{}
	for _, e := range a.Etcd.Endpoints {
		names[e.URL] = a.EtcdName(e.URL)
	}
	r.defragments.Start(key, input, func(ctx context.Context) (string, error) {
		// A probe before, since the job may have waited, and one after, so that the next pass sees its work.
		defer watcher.Probe(ctx)
		report := watcher.Probe(ctx)
		next := maintain.NextDefragmentation(report, atRest)
		if len(next.Members) > 0 && !next.NoSpace {
			members, err := target.Members(ctx, next.Members[0])
			if err != nil {
				return "", err
			}
			if unseen := maintain.Unseen(report, members); len(unseen) > 0 {
				return "", fmt.Errorf("no endpoint is known to lead to the members %s, so etcd may have none to spare; give each member an endpoint of its own", strings.Join(unseen, ", "))
			}
		}
		return runDefragmentation(ctx, target, next, names)
	})
	return 0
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
