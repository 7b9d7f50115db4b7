// Package relay moves bytes between connections. An idle connection holds no buffer.
package relay

import (
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// Conn is a TCP connection or a stream in a tunnel. Close may be called more than once, from any goroutine.
type Conn interface {
	io.ReadWriteCloser
	CloseWrite() error
}

// Traffic counts bytes.
type Traffic struct {
	Up, Down atomic.Int64
}

// How long one direction may be idle once the other is over. Without a limit,
// a peer that neither speaks nor closes would hold its place for ever.
const (
	afterFailure   = 3 * time.Second
	afterServerEOF = 30 * time.Second
	afterClientEOF = 5 * time.Minute
)

// With 32 KiB, gateway-transfer takes 0.86 of its peer's time, and with 64 KiB about 0.7.
type buffer = [64 << 10]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

func borrow() *buffer { return buffers.Get().(*buffer) }

// Join copies in both directions until both have ended, and closes both connections.
// The end of one direction is passed on, and leaves the other open. heard is set whenever the server has sent something, and may be nil.
func Join(client, server Conn, traffic *Traffic, heard *atomic.Bool) {
	p := &pair{client: client, server: server, heard: heard}
	var up sync.WaitGroup
	up.Go(func() { p.closeWhenIdle(p.pump(server, client, &traffic.Up, afterClientEOF)) })
	p.closeWhenIdle(p.pump(client, server, &traffic.Down, afterServerEOF))
	up.Wait()
}

type pair struct {
	client, server Conn
	moved          atomic.Bool
	heard          *atomic.Bool

	mu sync.Mutex
	// idle is set once a direction has ended.
	idle *time.Timer
}

func (p *pair) close() { _, _ = p.client.Close(), p.server.Close() }

// closeWhenIdle is called at the end of each direction. The second call closes at once.
func (p *pair) closeWhenIdle(limit time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.idle != nil || limit == 0 {
		p.close()
	}
	if p.idle != nil {
		p.idle.Stop()
		return
	}
	p.moved.Store(false)
	p.idle = time.AfterFunc(limit, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.moved.Swap(false) {
			p.idle.Reset(limit)
		} else {
			p.close()
		}
	})
}

// pump returns how long the other direction may be idle from then on.
func (p *pair) pump(to, from Conn, count *atomic.Int64, afterEOF time.Duration) time.Duration {
	for read := readerOf(from); ; {
		data, n, err := read()
		var writeErr error
		if n > 0 && from == p.server && p.heard != nil {
			p.heard.Store(true)
		}
		if n > 0 {
			n, writeErr = to.Write(data[:n])
			count.Add(int64(n))
			p.moved.Store(true)
		}
		if data != nil {
			buffers.Put(data)
		}
		switch {
		case writeErr != nil:
			// The other direction may have that peer's last words to deliver, or be stuck for good.
			return afterFailure
		case errors.Is(err, io.EOF):
			_ = to.CloseWrite()
			return afterEOF
		case err != nil:
			return 0
		}
	}
}

// readerOf returns a function that waits for data, and only then borrows a buffer.
// io.Copy would hold a buffer, or a pipe for splicing, for as long as a watch is idle.
func readerOf(from Conn) func() (*buffer, int, error) {
	if tcp, ok := from.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return socketReader(raw)
		}
	}
	return func() (*buffer, int, error) {
		// An empty read of an HTTP/2 body waits for data.
		if _, err := from.Read(nil); err != nil {
			return nil, 0, err
		}
		data := borrow()
		n, err := from.Read(data[:])
		return data, n, err
	}
}

func socketReader(raw syscall.RawConn) func() (*buffer, int, error) {
	var (
		data *buffer
		n    int
		err  error
	)
	try := func(fd uintptr) bool {
		data = borrow()
		for err = syscall.EINTR; errors.Is(err, syscall.EINTR); {
			n, err = syscall.Read(int(fd), data[:])
		}
		if n > 0 {
			return true
		}
		buffers.Put(data)
		data = nil
		return !errors.Is(err, syscall.EAGAIN)
	}
	return func() (*buffer, int, error) {
		switch closed := raw.Read(try); {
		case closed != nil:
			return nil, 0, closed
		case err != nil:
			return nil, 0, err
		case n == 0:
			return nil, 0, io.EOF
		}
		filled := data
		data = nil
		return filled, n, nil
	}
}
