package gateway

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"net"
)

// maxHello bounds a ClientHello with its record headers. One with post-quantum key shares takes 2 KiB.
const maxHello = 16 << 10

// unrecognizedNameAlert is a fatal TLS alert, which tells a client more than a closed connection would.
var unrecognizedNameAlert = []byte{21, 3, 3, 0, 2, 2, 112}

var errEnough = errors.New("the ClientHello has been read")

// hello is the start of a TLS connection.
type hello struct {
	name      string
	protocols []string
	// raw is all that was read.
	raw []byte
}

// readHello has the standard library begin a handshake, and stops it before it answers.
func readHello(conn net.Conn) (hello, error) {
	var (
		h   hello
		raw bytes.Buffer
	)
	overheard := overheardConn{Conn: conn, reader: io.TeeReader(io.LimitReader(conn, maxHello), &raw)}
	err := tls.Server(overheard, &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetConfigForClient: func(info *tls.ClientHelloInfo) (*tls.Config, error) {
			h.name, h.protocols = info.ServerName, info.SupportedProtos
			return nil, errEnough
		},
	}).Handshake() //nolint:noctx // The connection has a deadline.
	h.raw = raw.Bytes()
	if errors.Is(err, errEnough) {
		return h, nil
	}
	return h, err
}

// overheardConn drops what is written to it.
type overheardConn struct {
	net.Conn
	reader io.Reader
}

func (c overheardConn) Read(p []byte) (int, error)  { return c.reader.Read(p) }
func (c overheardConn) Write(p []byte) (int, error) { return len(p), nil }

// replayedConn gives the hello a second time.
type replayedConn struct {
	net.Conn
	reader io.Reader
}

func (h hello) replayOn(conn net.Conn) net.Conn {
	return replayedConn{Conn: conn, reader: io.MultiReader(bytes.NewReader(h.raw), conn)}
}

func (c replayedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }
