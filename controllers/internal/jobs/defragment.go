package jobs

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
)

// defragmentTimeout is for one member.
const defragmentTimeout = 10 * time.Minute

// DefragmentLimits are wide, because the work is etcd's and not the manager's.
var DefragmentLimits = Limits{AtOnce: 32, Deadline: 2 * time.Hour}

// Defragment returns what it has done, in words, or "".
func Defragment(ctx context.Context, w policy.StartDefragmentation, watcher *etcd.Watcher, target etcd.Target) (string, error) {
	// A probe before, since the job may have waited, and one after, so that the next pass sees its work.
	defer watcher.Probe(ctx)
	next, err := w.Choose(watcher.Probe(ctx), func(url string) ([]probe.Member, error) { return target.Members(ctx, url) })
	if err != nil {
		return "", err
	}
	return defragment(ctx, target, next, w.Names)
}

func defragment(ctx context.Context, target etcd.Target, next policy.Defragmentation, names map[string]string) (string, error) {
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
