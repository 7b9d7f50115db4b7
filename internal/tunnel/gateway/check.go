package gateway

import (
	"bufio"
	"context"
	"crypto/tls"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"time"
)

const (
	checkTimeout = 3 * time.Second
	// maxAnswer bounds an answer's headers and body together.
	maxAnswer = 32 << 10
	// failuresToCut is how many checks in a row a departed backend may fail before its connections are closed.
	failuresToCut = 2
	// silencesToCut is the same for a listed one that is silent: it completes no handshake, and sends no client a byte.
	// TCP would take 15 minutes to give up on unsent data.
	silencesToCut = 15
	// backendsAtFullRate is how many backends can all be checked at the configured interval.
	// With more, those that serve are checked less often, by up to maxStretch times, and by idleStretch times while their cluster is not in use.
	backendsAtFullRate = 600
	maxStretch         = 5
	idleStretch        = 30
)

// As with the kubelet's probes, the certificate is not verified: a check sends no credential, and clients verify for themselves.
var checkTLS = &tls.Config{MinVersion: tls.VersionTLS12, InsecureSkipVerify: true} //nolint:gosec // See above.

// watch checks a backend for as long as it is in the table or in use. Once it has departed and
// stopped serving, its connections are closed: its host is about to vanish without closing
// them, and a kubelet would take most of a minute to notice.
func (g *Gateway) watch(ctx context.Context, b *backend, log *slog.Logger) {
	c := checker{address: b.address, dial: g.Dial}
	defer c.close()
	g.checked.Add(1)
	defer g.checked.Add(-1)
	// The first wait is random, to spread the checks of a table that arrives whole.
	wait := rand.N(g.CheckInterval / 2) //nolint:gosec // Not a secret.
	for failures, silences := 0, 0; g.await(ctx, b, wait); wait = g.interval(b) {
		if b.departed.Load() && !b.isInUse() {
			return
		}
		v, err := c.check(ctx)
		if heard := b.heard.Swap(false); heard && v == unreachable {
			v = unready
		}
		if old := verdict(b.verdict.Swap(int32(v))); old != v && ctx.Err() == nil {
			log.Info("A backend has changed", "state", v.String(), "cause", err)
		}
		failures++
		silences++
		if v == ready || v == undecided {
			failures = 0
		}
		if v != unreachable {
			silences = 0
		}
		if failures >= failuresToCut && b.departed.Load() || silences >= silencesToCut {
			b.cut()
			silences = 0
		}
	}
}

// interval keeps a large table's checks from crowding out its connections. Any doubt about a backend restores the full rate.
func (g *Gateway) interval(b *backend) time.Duration {
	if b.rank() != 0 || b.departed.Load() || !b.listedReady.Load() {
		return g.CheckInterval
	}
	longest := g.CheckInterval * time.Duration(g.checked.Load()) / backendsAtFullRate
	longest = min(max(longest, g.CheckInterval), maxStretch*g.CheckInterval)
	if longest > g.CheckInterval && !b.route.use.isOn() {
		longest = idleStretch * g.CheckInterval
	}
	// Random, or the checks of a table that arrived whole would stay bunched.
	return longest - rand.N((longest-g.CheckInterval)/2+1) //nolint:gosec // Not a secret.
}

// await reports whether the next check is due before ctx ends. A doubt cuts the wait to the configured interval.
func (g *Gateway) await(ctx context.Context, b *backend, wait time.Duration) bool {
	start, timer := time.Now(), time.NewTimer(wait)
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
			return true
		case <-b.doubted:
			timer.Reset(min(wait, g.CheckInterval) - time.Since(start))
		case <-ctx.Done():
			return false
		}
	}
}

// checker keeps one connection open, without the goroutines and buffers that an http.Transport would keep with it.
type checker struct {
	address string
	dial    func(context.Context, string) (*net.TCPConn, error)
	conn    *tls.Conn
	// greeted means that the backend has completed a handshake during this check.
	greeted bool
}

func (c *checker) check(ctx context.Context) (verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	reused := c.conn != nil
	c.greeted = false
	status, err := c.ask(ctx)
	if err != nil && reused && ctx.Err() == nil {
		status, err = c.ask(ctx)
	}
	switch {
	case err != nil && c.greeted:
		return unready, err
	case err != nil:
		return unreachable, err
	case status == http.StatusOK:
		return ready, nil
	case status >= http.StatusInternalServerError:
		return unready, nil
	default:
		return undecided, nil
	}
}

func (c *checker) ask(ctx context.Context) (int, error) {
	if c.conn == nil {
		raw, err := c.dial(ctx, c.address)
		if err != nil {
			return 0, err
		}
		c.conn = tls.Client(raw, checkTLS)
		if err := c.conn.HandshakeContext(ctx); err != nil {
			c.close()
			return 0, err
		}
		c.greeted = true
	}
	conn := c.conn
	defer context.AfterFunc(ctx, func() { _ = conn.NetConn().Close() })()
	status, err := readyz(conn, c.address)
	if err != nil {
		c.close()
	}
	return status, err
}

func readyz(conn io.ReadWriter, host string) (int, error) {
	if _, err := io.WriteString(conn, "GET /readyz HTTP/1.1\r\nHost: "+host+"\r\nUser-Agent: trellis-gateway\r\n\r\n"); err != nil {
		return 0, err
	}
	response, err := http.ReadResponse(bufio.NewReaderSize(io.LimitReader(conn, maxAnswer), 512), nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}

func (c *checker) close() {
	if c.conn != nil {
		_ = c.conn.NetConn().Close()
		c.conn = nil
	}
}
