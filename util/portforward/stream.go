package portforward

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/moby/spdystream/spdy"
	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/util/memo"
)

const (
	// The two streams of a port-forward. Nothing is sent on the first.
	errorStream, dataStream = 1, 3

	headerSize = 8
	controlBit = 1 << 31
	// maxWrite is the most that one frame takes from here, and maxKept the most that is read of any frame but data.
	maxWrite, maxKept = 32 << 10, 1 << 10
	// keepAlive is well within the idle timeout of a load balancer.
	keepAlive = 15 * time.Second
)

// ping has an odd ID, as a client's must.
var ping = []byte{0x80, spdy.Version, 0, byte(spdy.TypePing), 0, 0, 0, 4, 0, 0, 0, 1}

// stream is the one data stream of a SPDY connection. Kubernetes' SPDY has no flow control,
// and the only compressed frames are those that open a stream, whose answers need not be read.
type stream struct {
	net.Conn
	idle *time.Timer

	reading sync.Mutex
	// in holds a frame that has come in part, so that a deadline loses none of it.
	in     *bufio.Reader
	header [headerSize]byte
	// left is what remains of a data frame, and ended what follows it.
	left     int
	ended    error
	accepted bool
}

// openings holds the frames that open the streams to each port, since their compressor takes a megabyte.
var openings = memo.New[[]byte]()

func opening(port string) ([]byte, error) {
	var frames bytes.Buffer
	framer, err := spdy.NewFramer(&frames, nil)
	if err != nil {
		return nil, err
	}
	open := func(id spdy.StreamId, kind string) error {
		return framer.WriteFrame(&spdy.SynStreamFrame{StreamId: id, Headers: http.Header{
			corev1.StreamType: {kind}, corev1.PortHeader: {port}, corev1.PortForwardRequestIDHeader: {"0"},
		}})
	}
	err = errors.Join(open(errorStream, corev1.StreamTypeError), open(dataStream, corev1.StreamTypeData))
	return frames.Bytes(), err
}

func openStream(conn net.Conn, port int) (*stream, error) {
	text := strconv.Itoa(port)
	frames, err := openings.Get([]byte(text), func() ([]byte, error) { return opening(text) })
	if err != nil {
		return nil, err
	}
	s := &stream{Conn: conn, in: bufio.NewReaderSize(conn, headerSize+maxKept)}
	for _, err = conn.Write(frames); err == nil && s.ended == nil && !s.accepted; {
		err = s.next()
	}
	if !s.accepted {
		return nil, errors.Join(err, s.ended)
	}
	s.idle = time.AfterFunc(keepAlive, func() { _ = s.send(ping) })
	return s, nil
}

// Read fails for good after any error but a timeout between frames.
func (s *stream) Read(p []byte) (int, error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	for s.left == 0 {
		if s.ended != nil {
			return 0, s.ended
		}
		if err := s.next(); err != nil {
			return 0, err
		}
	}
	n, err := s.in.Read(p[:min(len(p), s.left)])
	s.left -= n
	if s.left > 0 && errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// next reads up to the data of a data frame, or the whole of any other frame.
// It returns an error only between frames, where a later read may go on. Any other ends the stream.
//
//nolint:nilerr // See above.
func (s *stream) next() error {
	header, err := s.in.Peek(headerSize)
	if err == nil && binary.BigEndian.Uint32(header) != dataStream {
		_, err = s.in.Peek(headerSize + min(int(binary.BigEndian.Uint32(header[4:])&spdy.MaxDataLength), maxKept))
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return err
	}
	if n, err := io.ReadFull(s.in, s.header[:]); n == 0 {
		return err
	} else if err != nil {
		s.ended = err
		return nil
	}
	first, flags, size := binary.BigEndian.Uint32(s.header[:]), s.header[4], int(binary.BigEndian.Uint32(s.header[4:])&spdy.MaxDataLength)
	if first == dataStream {
		s.left, s.accepted = size, true
		if spdy.DataFlags(flags)&spdy.DataFlagFin != 0 {
			s.ended = io.EOF
		}
		return nil
	}
	body := make([]byte, min(size, maxKept))
	_, s.ended = io.ReadFull(s.in, body)
	if s.ended == nil {
		_, s.ended = io.CopyN(io.Discard, s.in, int64(size-len(body)))
	}
	switch {
	case s.ended != nil:
	case first == errorStream && size > 0:
		s.ended = fmt.Errorf("the port-forward has failed: %s", body)
	case first&controlBit != 0 && size >= 4:
		s.ended = s.control(spdy.ControlFrameType(first&0xffff), body)
	}
	return nil
}

// control takes a frame whose body starts with the ID of a stream or of a ping.
func (s *stream) control(kind spdy.ControlFrameType, body []byte) error {
	switch id := binary.BigEndian.Uint32(body); {
	case kind == spdy.TypeSynReply && id == dataStream:
		s.accepted = true
	case kind == spdy.TypeRstStream && id == dataStream:
		return errors.New("the port-forward was reset")
	case kind == spdy.TypePing && id%2 == 0 && len(body) == 4:
		_, err := s.Conn.Write(append(s.header[:], body...))
		return err
	}
	return nil
}

func (s *stream) Write(p []byte) (written int, err error) {
	for part := range slices.Chunk(p, maxWrite) {
		frame := binary.BigEndian.AppendUint64(make([]byte, 0, headerSize+len(part)), dataStream<<32|uint64(len(part)))
		if err := s.send(append(frame, part...)); err != nil {
			return written, err
		}
		written += len(part)
	}
	return written, nil
}

// send relies on a connection's Write being whole, whoever else writes.
func (s *stream) send(frame []byte) error {
	_, err := s.Conn.Write(frame)
	if err == nil {
		s.idle.Reset(keepAlive)
	}
	return err
}

func (s *stream) Close() error {
	s.idle.Stop()
	return s.Conn.Close()
}
