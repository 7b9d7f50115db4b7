// Package snapshot checks, encrypts, stores and fetches snapshots of etcd. All of it streams, in constant memory.
package snapshot

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io"
	"slices"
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

// ErrForeign means that a snapshot lacks what the cluster's data has.
var ErrForeign = errors.New("it does not hold this cluster's data")

// Containing passes a database on, and ends in ErrForeign instead of io.EOF unless each of the marks was in it.
// etcd stores every key and value in one piece.
func Containing(database io.Reader, marks ...string) io.Reader {
	longest := 0
	for _, mark := range marks {
		longest = max(longest, len(mark))
	}
	missing, window := slices.Clone(marks), []byte(nil)
	return readerFunc(func(p []byte) (int, error) {
		n, err := database.Read(p)
		if len(missing) > 0 {
			window = append(window[:copy(window, window[max(len(window)-longest, 0):])], p[:n]...)
			missing = slices.DeleteFunc(missing, func(mark string) bool { return bytes.Contains(window, []byte(mark)) })
		}
		if errors.Is(err, io.EOF) && len(missing) > 0 {
			err = ErrForeign
		}
		return n, err
	})
}

// Pinned passes an object on, and ends in an error instead of io.EOF unless it has this SHA-256. An empty sum passes any.
func Pinned(object io.Reader, sum string) io.Reader {
	seen := sha256.New()
	return readerFunc(func(p []byte) (int, error) {
		n, err := io.TeeReader(object, seen).Read(p)
		if errors.Is(err, io.EOF) && sum != "" && hex.EncodeToString(seen.Sum(nil)) != sum {
			err = &StorageError{"the object is no longer the one that was verified"}
		}
		return n, err
	})
}
