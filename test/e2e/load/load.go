// Package load is the client that shows whether an endpoint ever fails, from the test's process or from a Pod.
package load

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"

	"github.com/capi-trellis/trellis/internal/tunnel/relay"
)

const (
	timeout = 10 * time.Second
	// path is read from etcd each time.
	path        = "/api/v1/namespaces/default/configmaps/kube-root-ca.crt"
	maxFailures = 20
)

// Result counts finished requests.
type Result struct {
	Sent, Failed int
	Slowest      time.Duration
	// Failures holds the first few.
	Failures []string
}

// Load sends requests, each on a new connection and without a retry.
type Load struct {
	// PerSecond is 20 unless it is changed before Run.
	PerSecond int

	client *http.Client
	url    string
	mu     sync.Mutex
	result Result
}

// New does not start it.
func New(config *rest.Config) (*Load, error) {
	secure, err := rest.TLSConfigFor(config)
	if err != nil {
		return nil, err
	}
	transport, err := rest.HTTPWrappersForConfig(config, &http.Transport{TLSClientConfig: secure, DisableKeepAlives: true, DialContext: dial})
	return &Load{PerSecond: 20, client: &http.Client{Transport: transport, Timeout: timeout}, url: config.Host + path}, err
}

// Run returns when ctx has ended and every request has finished.
func (l *Load) Run(ctx context.Context) {
	var requests sync.WaitGroup
	defer requests.Wait()
	for ticks := time.Tick(time.Second / time.Duration(l.PerSecond)); ctx.Err() == nil; <-ticks {
		requests.Go(func() {
			start := time.Now()
			var isConnected atomic.Bool
			trace := &httptrace.ClientTrace{TLSHandshakeStart: func() { isConnected.Store(true) }}
			_, err := l.Once(httptrace.WithClientTrace(context.WithoutCancel(ctx), trace))
			if err != nil && !isConnected.Load() {
				err = fmt.Errorf("no TCP connection was made: %w", err)
			}
			l.mu.Lock()
			defer l.mu.Unlock()
			l.result.Sent++
			l.result.Slowest = max(l.result.Slowest, time.Since(start))
			if err != nil {
				l.result.Failed++
				if l.result.Failed <= maxFailures {
					l.result.Failures = append(l.result.Failures, start.Format(time.StampMilli)+" "+err.Error())
				}
			}
		})
	}
}

// Once sends one request, and returns the common name of the certificate that it verified.
func (l *Load) Once(ctx context.Context) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, l.url, nil)
	if err != nil {
		return "", err
	}
	response, err := l.client.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %.300s", response.Status, body)
	}
	return response.TLS.VerifiedChains[0][0].Subject.CommonName, err
}

// Result returns the counts so far.
func (l *Load) Result() Result {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.result
}

func dial(ctx context.Context, _, address string) (net.Conn, error) {
	conn, err := relay.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return lingering{conn}, nil
}

// lingering reads to the end before it closes, so that it sends no reset. Linux's connection tracking misses about one reset in
// a hundred, and for five minutes then sends any new connection from that port to the same Pod, even one that is gone.
type lingering struct{ *net.TCPConn }

func (c lingering) Close() error {
	go func() {
		_, _ = c.CloseWrite(), c.SetReadDeadline(time.Now().Add(time.Second))
		_, _ = io.Copy(io.Discard, c.TCPConn)
		_ = c.TCPConn.Close()
	}()
	return nil
}
