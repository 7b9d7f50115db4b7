package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"testing"
)

type canned struct {
	net.Conn
	in  io.Reader
	out bytes.Buffer
}

func (c *canned) Read(p []byte) (int, error)  { return c.in.Read(p) }
func (c *canned) Write(p []byte) (int, error) { return c.out.Write(p) }

func FuzzHello(f *testing.F) {
	for _, curves := range [][]tls.CurveID{nil, {tls.X25519}} {
		c := &canned{in: bytes.NewReader(nil)}
		_ = tls.Client(c, &tls.Config{ServerName: "a.test", NextProtos: []string{"trellis-tunnel"}, CurvePreferences: curves}).HandshakeContext(context.Background())
		f.Add(c.out.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c := &canned{in: bytes.NewReader(data)}
		h, _ := readHello(c)
		replayed, _ := io.ReadAll(h.replayOn(c))
		if len(h.raw) > maxHello || c.out.Len() > 0 || !bytes.Equal(replayed, data) {
			t.Fatal("bytes were lost, answered or unbounded")
		}
	})
}
