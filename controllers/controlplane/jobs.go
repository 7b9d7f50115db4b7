package controlplane

import (
	"context"
	"errors"
	"io"

	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/controllers/internal/jobs"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/reasons"
	"github.com/capi-trellis/trellis/util/snapshot"
)

func (s *sink) startSnapshot(w policy.StartSnapshot) {
	target, observer, seen := s.reach(w.Target), s.r.observer, s.source.Latest
	cp, cluster := seen.WithRecordedEtcd().ControlPlane, seen.Cluster
	s.r.snapshots.Start(s.source.Key, w.Input, jobs.WithBucket(observer.Buckets, cp.Namespace, w.Bucket, func(ctx context.Context, bucket *snapshot.Bucket) (cpv1.SnapshotStatus, error) {
		return jobs.Snapshot(ctx, w, bucket, target, func(to io.Writer) error { return observer.WriteBundle(ctx, to, cp, cluster) }, observer.Now())
	}))
}

func (s *sink) startForRecovery(input world.JobInput, in policy.Bucket, do func(context.Context, *snapshot.Bucket) (world.ReadySnapshot, error)) {
	s.r.recoveries.Start(s.source.Key, input, jobs.WithBucket(s.r.observer.Buckets, s.source.Key.Namespace, in, do))
}

func (s *sink) startCopy(w policy.StartCopy) {
	target, now := s.reach(w.From.Target), s.r.observer.Now
	s.startForRecovery(w.Input, w.Bucket, func(ctx context.Context, bucket *snapshot.Bucket) (world.ReadySnapshot, error) {
		return jobs.Copy(ctx, w, bucket, target, now())
	})
}

func (s *sink) startVerification(w policy.StartVerification) {
	s.startForRecovery(w.Input, w.Bucket, func(ctx context.Context, bucket *snapshot.Bucket) (world.ReadySnapshot, error) {
		return jobs.Verify(ctx, w, bucket)
	})
}

func (s *sink) startDefragmentation(w policy.StartDefragmentation) {
	target, watcher, cp := s.reach(w.Target), s.source.Etcd.Get(s.source.Key), s.Owner()
	s.r.defragmentations.Start(s.source.Key, w.Input, func(ctx context.Context) (string, error) {
		done, err := jobs.Defragment(ctx, w, watcher, target)
		switch {
		case errors.Is(ctx.Err(), context.Canceled):
		case err != nil:
			s.Announce(ctx, cp, policy.Announce{Explanation: reasons.Explanation{Reason: "DefragmentationFailed", Message: err.Error() + w.IfFailed}, IsWarning: true})
		case done != "":
			s.Announce(ctx, cp, policy.Announce{Explanation: reasons.Explanation{Reason: "Defragmented", Message: done}})
		}
		return done, err
	})
}

func (s *sink) startRewrite(ctx context.Context, w policy.StartRewrite) error {
	connection, err := s.source.Workloads.Connection(ctx, client.ObjectKeyFromObject(s.source.Latest.Cluster))
	if err != nil {
		return err
	}
	cp, target := s.Owner(), etcd.Target{}
	if w.Proof != nil {
		target = s.reach(w.Proof.Target)
	}
	s.r.rewrites.Start(s.source.Key, w.Input, func(ctx context.Context) (int, error) {
		count, err := jobs.Rewrite(ctx, w, connection.Config, target)
		if err == nil {
			proof := "and checked their values in etcd"
			if w.Proof == nil {
				proof = "and has no route to etcd to check their values"
			}
			s.Announce(ctx, cp, policy.Announce{Explanation: *reasons.Explain("Rewritten", "Trellis has rewritten %d objects, %s", count, proof)})
		}
		return count, err
	})
	return nil
}
