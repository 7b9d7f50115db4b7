package snapshot

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// A transfer that moves less than leastProgress within stallLimit is ended, since it keeps other clusters from their turn.
const (
	stallLimit    = 2 * time.Minute
	leastProgress = 1 << 20
)

// Deadline bounds the whole of a job that stores or fetches a snapshot.
const Deadline = 4 * time.Hour

var errStalled = errors.New("the transfer has stalled, or moves less than 1 MiB in 2 minutes")

// watchdog cancels a context unless enough bytes are written to it in time.
type watchdog struct {
	timer *time.Timer
	limit time.Duration
	moved atomic.Int64
}

func withWatchdog(ctx context.Context, limit time.Duration) (context.Context, *watchdog, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	w := &watchdog{timer: time.AfterFunc(limit, func() { cancel(errStalled) }), limit: limit}
	return ctx, w, func() {
		w.timer.Stop()
		cancel(nil)
	}
}

func (w *watchdog) Write(p []byte) (int, error) {
	if w.moved.Add(int64(len(p))) >= leastProgress {
		w.reset()
	}
	return len(p), nil
}

func (w *watchdog) reset() {
	w.moved.Store(0)
	w.timer.Reset(w.limit)
}

// watched counts the bytes as the HTTP client takes them. It can seek, which lets the client repeat a request.
type watched struct {
	io.ReadSeeker
	progress *watchdog
}

func (w watched) Read(p []byte) (int, error) { return io.TeeReader(w.ReadSeeker, w.progress).Read(p) }

// reading counts the bytes of a download, and has failed put its errors into words.
func (w *watchdog) reading(from io.Reader, failed func(error) error) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		n, err := io.TeeReader(from, w).Read(p)
		switch {
		case errors.Is(err, io.EOF):
			// Whoever uses it may now take its time.
			w.timer.Stop()
		case err != nil:
			err = failed(err)
		}
		return n, err
	})
}
