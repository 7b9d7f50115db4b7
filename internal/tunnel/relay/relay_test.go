package relay

import (
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
)

// open is a connection whose peer does not hear of a half-close.
type open struct{ net.Conn }

func (open) CloseWrite() error { return nil }

// finished is a server that has said all, and still reads.
type finished struct{ open }

func (finished) Read([]byte) (int, error)    { return 0, io.EOF }
func (finished) Write(p []byte) (int, error) { return len(p), nil }

func TestAHalfClosedConnectionEndsOnceItIsIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, done := NewWithT(t), make(chan struct{})
		client, ours := net.Pipe()
		server, _ := net.Pipe()
		go func() {
			defer close(done)
			Join(open{ours}, finished{open{server}}, &Traffic{}, nil)
		}()
		for range 10 {
			time.Sleep(20 * time.Second)
			g.Expect(client.Write([]byte("more"))).To(Equal(4))
		}
		time.Sleep(61 * time.Second)
		g.Expect(done).To(BeClosed())
	})
}
