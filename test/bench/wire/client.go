package wire

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

const (
	streams    = 16
	volume     = 4 << 30
	dialers    = 4
	handshakes = 8000
	roundTrips = 20000
	// requestSize is about that of a small API request.
	requestSize = 512
)

// way is an address, and the names that a client may ask for there.
type way struct {
	address string
	names   []string
	tls     *tls.Config
}

// open finishes a full handshake, since the configuration keeps no sessions.
func (w way) open(ctx context.Context) (*tls.Conn, *net.TCPConn, error) {
	raw, err := relay.Dial(ctx, w.address)
	if err != nil {
		return nil, nil, err
	}
	// A reset leaves no port in TIME_WAIT.
	_, _ = raw.SetLinger(0), raw.SetDeadline(time.Now().Add(5*time.Minute))
	config := w.tls.Clone()
	config.ServerName = w.names[rand.IntN(len(w.names))]
	conn := tls.Client(raw, config)
	if err := conn.HandshakeContext(ctx); err != nil {
		return nil, nil, errors.Join(err, raw.Close())
	}
	return conn, raw, nil
}

// transfer moves the volume, half of it in each direction.
func (w way) transfer(ctx context.Context) (time.Duration, error) {
	start := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i := range streams {
		group.Go(func() error { return w.stream(ctx, []byte{askDownload, askUpload}[i%2], volume/streams) })
	}
	err := group.Wait()
	return time.Since(start), err
}

func (w way) stream(ctx context.Context, ask byte, size int64) error {
	conn, raw, err := w.open(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = raw.Close() }()
	if _, err := conn.Write(binary.BigEndian.AppendUint64([]byte{ask}, uint64(size))); err != nil {
		return err
	}
	if ask == askDownload {
		return receive(raw, size)
	}
	// The first byte says that the server has left TLS, and the last that all has arrived.
	return errors.Join(receive(raw, 1), send(raw, size), receive(raw, 1))
}

// connect returns the times from dialling to a finished handshake.
func (w way) connect(ctx context.Context) (latencies, error) {
	// The pauses of this process's collector are no part of a proxy's time.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	times := make(latencies, handshakes)
	group, ctx := errgroup.WithContext(ctx)
	for part := range slices.Chunk(times, handshakes/dialers) {
		group.Go(func() error {
			for i := range part {
				start := time.Now()
				_, raw, err := w.open(ctx)
				if err != nil {
					return err
				}
				part[i] = time.Since(start)
				_ = raw.Close()
			}
			return nil
		})
	}
	return times, group.Wait()
}

// roundTrip returns the times of requests on one open connection.
func (w way) roundTrip(ctx context.Context) (latencies, error) {
	conn, raw, err := w.open(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = raw.Close() }()
	times, request := make(latencies, roundTrips), slices.Repeat([]byte{askEcho}, requestSize)
	for i := range times {
		start := time.Now()
		if _, err := conn.Write(request); err != nil {
			return nil, err
		}
		if _, err := io.ReadFull(conn, request); err != nil {
			return nil, err
		}
		times[i] = time.Since(start)
	}
	return times, nil
}

type latencies []time.Duration

// percentile is in milliseconds.
func (l latencies) percentile(p int) float64 {
	return slices.Sorted(slices.Values(l))[len(l)*p/100].Seconds() * 1000
}
