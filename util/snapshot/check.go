// Package snapshot checks, encrypts, stores and fetches snapshots of etcd. All of it streams, in constant memory.
package snapshot

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
)

// pageMultiple divides the size of every database.
const pageMultiple = 512

// ErrDamaged means that a snapshot does not end in the checksum that etcd gave it.
var ErrDamaged = errors.New("it is truncated or damaged, or is no snapshot of etcd")

// Checked passes a snapshot on, and ends in ErrDamaged instead of io.EOF unless its checksum is right.
// It holds the checksum back until then, so that nothing downstream can take a damaged one for whole.
func Checked(snapshot io.Reader) io.Reader {
	return &checked{from: bufio.NewReaderSize(snapshot, 64<<10), sum: sha256.New()}
}

type checked struct {
	from *bufio.Reader
	sum  hash.Hash
	size int64
	// rest takes over once the end has been reached.
	rest func([]byte) (int, error)
}

func (c *checked) Read(p []byte) (int, error) {
	if c.rest != nil {
		return c.rest(p)
	}
	tail, err := c.from.Peek(sha256.Size + 1)
	switch {
	case err == nil:
		n, _ := c.from.Read(p[:min(len(p), c.from.Buffered()-sha256.Size)])
		c.sum.Write(p[:n])
		c.size += int64(n)
		return n, nil
	case errors.Is(err, io.EOF) && c.size > 0 && c.size%pageMultiple == 0 && bytes.Equal(tail, c.sum.Sum(nil)):
		c.rest = bytes.NewReader(tail).Read
		return c.rest(p)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		// Readers such as io.ReadFull's callers take an unexpected end for the end.
		err = ErrDamaged
	}
	c.rest = func([]byte) (int, error) { return 0, err }
	return 0, err
}
