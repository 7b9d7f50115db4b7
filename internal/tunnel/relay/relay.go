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

// lastWords is how long one direction goes on after the other has failed.
const lastWords = 3 * time.Second

type buffer = [32 << 10]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

func borrow() *buffer { return buffers.Get().(*buffer) } //nolint:errcheck // The pool holds nothing else.

// Join copies in both directions until both have ended, and closes both connections.
// The end of one direction is passed on, and leaves the other open.
func Join(client, server Conn, traffic *Traffic) {
	var up sync.WaitGroup
	up.Go(func() { pump(server, client, &traffic.Up) })
	pump(client, server, &traffic.Down)
	up.Wait()
	_, _ = client.Close(), server.Close()
}

func pump(to, from Conn, count *atomic.Int64) {
	read, abort := readerOf(from), func() { _, _ = to.Close(), from.Close() }
	for {
		data, n, err := read()
		var writeErr error
		if n > 0 {
			n, writeErr = to.Write(data[:n])
			count.Add(int64(n))
		}
		if data != nil {
			buffers.Put(data)
		}
		switch {
		case writeErr != nil:
			// The other direction may have that peer's last words to deliver, or be stuck for good.
			time.AfterFunc(lastWords, abort)
			return
		case errors.Is(err, io.EOF):
			_ = to.CloseWrite()
			return
		case err != nil:
			abort()
			return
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
			n, err = syscall.Read(int(fd), data[:]) //nolint:gosec // A descriptor is an int.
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
