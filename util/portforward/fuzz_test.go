package portforward

import (
	"bytes"
	"io"
	"net"
	"testing"
)

type canned struct {
	net.Conn
	in io.Reader
}

func (c canned) Read(p []byte) (int, error)  { return c.in.Read(p) }
func (c canned) Write(p []byte) (int, error) { return len(p), nil }
func (c canned) Close() error                { return nil }

func FuzzStream(f *testing.F) {
	f.Add([]byte{0x80, 3, 0, 2, 0, 0, 0, 4, 0, 0, 0, 3, 0x80, 3, 0, 6, 0, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 2, 'h', 'i', 0, 0, 0, 1, 0, 0, 0, 1, 'x', 0, 0, 0, 3, 1, 0, 0, 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := openStream(canned{in: bytes.NewReader(data)}, 2379)
		if err != nil {
			return
		}
		if s == nil {
			t.Fatal("neither a stream nor an error")
		}
		defer func() { _ = s.Close() }()
		if n, _ := io.Copy(io.Discard, s); n > int64(len(data)) {
			t.Fatal("more out than in")
		}
	})
}
