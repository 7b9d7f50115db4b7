package etcd

import (
	"context"
	"io"
	"time"

	"github.com/capi-trellis/trellis/controllers/internal/jobs"
	"github.com/capi-trellis/trellis/controllers/internal/kit"
	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/policy"
	"github.com/capi-trellis/trellis/internal/world"
	etcdclient "github.com/capi-trellis/trellis/util/etcd"
)

const orderTimeout = 15 * time.Second

// sink makes the writes of one pass.
type sink struct {
	kit.Sink
	source    *observe.Etcd
	downloads *jobs.Runner[struct{}]
}

func (s *sink) Write(ctx context.Context, write policy.Write) error {
	if handled, err := kit.ChangeMembers(ctx, s.source.Monitor.Get(s.source.Key), write); etcdclient.IsEarly(err) {
		// The Settled condition names the step that waits, such as for a learner to catch up.
		return world.ErrStale
	} else if handled {
		return err
	}
	switch w := write.(type) {
	case policy.StartMember:
		ctx, cancel := context.WithTimeout(ctx, orderTimeout)
		defer cancel()
		return s.source.Launcher(w.Launcher).Start(ctx, w.Order, nil)
	case policy.StartDownload:
		s.downloads.Start(s.source.Key, w.Input, func(ctx context.Context) (struct{}, error) { return struct{}{}, s.download(ctx, w) })
	case policy.WatchEtcd:
		kit.WatchEtcd(s.source.Monitor, s.source.Key, w, s.source.Target)
	case policy.StopWatching:
		s.stopWatching()
	default:
		return s.Sink.Write(ctx, write)
	}
	return nil
}

func (s *sink) download(ctx context.Context, w policy.StartDownload) error {
	return jobs.Download(ctx, w, s.source.Addresses, func(data io.Reader) error {
		if w.To != nil {
			return s.source.Launcher(w.To.Launcher).Start(ctx, w.To.Order, data)
		}
		_, err := io.Copy(io.Discard, data)
		return err
	})
}

func (s *sink) stopWatching() {
	s.source.Monitor.Forget(s.source.Key)
	s.downloads.Forget(s.source.Key)
}
