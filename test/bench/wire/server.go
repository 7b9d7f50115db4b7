package wire

import (
	"bufio"
	"crypto/tls"
	"encoding/binary"
	"io"
	"net"
	"net/http"
	"sync"
)

// What a client asks for, in its first byte. A check's GET starts with none of them.
const (
	askEcho = iota
	askDownload
	askUpload
)

type chunk = [256 << 10]byte

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// serve stands in for an API server. A volume moves outside TLS, which no proxy can
// tell, so that the cores go to the proxy and not to the two ends' ciphers.
func serve(raw *net.TCPConn, config *tls.Config) {
	defer func() { _ = raw.Close() }()
	conn := tls.Server(raw, config)
	in := bufio.NewReaderSize(conn, 512)
	first, err := in.Peek(1)
	if err != nil {
		return
	}
	switch ask := first[0]; ask {
	case askEcho:
		_, _ = io.Copy(conn, in)
	case askDownload, askUpload:
		var header [9]byte
		if _, err := io.ReadFull(in, header[:]); err != nil {
			return
		}
		size := int64(binary.BigEndian.Uint64(header[1:]))
		if ask == askDownload {
			_ = send(raw, size)
		} else if send(raw, 1) == nil && receive(raw, size) == nil {
			_ = send(raw, 1)
		}
	default:
		for err == nil {
			if _, err = http.ReadRequest(in); err == nil {
				_, err = io.WriteString(conn, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok")
			}
		}
	}
}

func send(to net.Conn, size int64) error { return move(size, to.Write) }

func receive(from net.Conn, size int64) error { return move(size, from.Read) }

func move(size int64, step func([]byte) (int, error)) error {
	data := chunks.Get().(*chunk)
	defer chunks.Put(data)
	for size > 0 {
		n, err := step(data[:min(size, int64(len(data)))])
		if err != nil {
			return err
		}
		size -= int64(n)
	}
	return nil
}
