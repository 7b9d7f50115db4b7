package relay

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"time"
)

// KeepAlive finds an idle connection's vanished peer within 30 s, and keeps an idle watch alive in NATs and load balancers.
var KeepAlive = net.KeepAliveConfig{Enable: true, Idle: 15 * time.Second, Interval: 5 * time.Second, Count: 3}

// Dial opens a TCP connection.
func Dial(ctx context.Context, address string) (*net.TCPConn, error) {
	conn, err := (&net.Dialer{KeepAliveConfig: KeepAlive}).DialContext(ctx, "tcp", address)
	tcp, _ := conn.(*net.TCPConn)
	return tcp, err
}

// Accept passes each connection to handle, which must not block, until the listener is closed.
func Accept(listener net.Listener, log *slog.Logger, handle func(*net.TCPConn)) {
	var delay time.Duration
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		tcp, ok := conn.(*net.TCPConn)
		if !ok {
			// Most likely the process is out of descriptors, which time may mend.
			delay = min(2*delay+5*time.Millisecond, time.Second)
			log.Error("Cannot accept a connection", "cause", err)
			time.Sleep(delay)
			continue
		}
		delay = 0
		handle(tcp)
	}
}

// Sleep reports whether the time passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// Drain calls wait, and calls cut first if that takes longer than limit.
func Drain(limit time.Duration, wait, cut func()) {
	defer time.AfterFunc(limit, cut).Stop()
	wait()
}
