// Package launcher starts etcd in a TrellisEtcd's Pod. With data on its volume, it starts etcd at once.
// Without, it waits on the client port for the manager's order, because a member that has lost its data
// and starts under its old flags would either break Raft's promises or found an empty cluster.
package launcher

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"github.com/capi-trellis/trellis/internal/launcher/protocol"
)

// A manager may talk to the launcher of the release before, so fields are only ever added.
const (
	statePath   = "/trellis/v1/state"
	startPath   = "/trellis/v1/start"
	orderHeader = "Trellis-Order"
	maxAnswer   = 4 << 10
)

// Client talks to one Pod's launcher.
type Client struct {
	// Name is the Pod's, and Address its IP address and client port.
	Name, Address string
	TLS           *tls.Config
	Dial          func(ctx context.Context, address string) (net.Conn, error)
}

// State fails if no launcher is waiting. peers are the peer URLs for it to try.
func (c Client) State(ctx context.Context, peers []string) (protocol.State, error) {
	var state protocol.State
	answer, err := c.post(ctx, statePath, nil, strings.NewReader(strings.Join(peers, " ")))
	if err == nil {
		err = json.Unmarshal(answer, &state)
	}
	return state, err
}

// Start returns once the launcher is about to run etcd. snapshot may be nil.
func (c Client) Start(ctx context.Context, order protocol.Order, snapshot io.Reader) error {
	text, err := json.Marshal(order)
	if err == nil {
		_, err = c.post(ctx, startPath, http.Header{orderHeader: {string(text)}}, snapshot)
	}
	return err
}

func (c Client) post(ctx context.Context, path string, header http.Header, body io.Reader) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+c.Address+path, body)
	if err != nil {
		return nil, err
	}
	request.Host = c.Name
	if header != nil {
		request.Header = header
	}
	transport := &http.Transport{TLSClientConfig: c.TLS, DisableKeepAlives: true, DialContext: func(ctx context.Context, _, address string) (net.Conn, error) {
		return c.Dial(ctx, address)
	}}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("calling the launcher in Pod %s: %w", c.Name, err)
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("the launcher in Pod %s answered %s: %s", c.Name, response.Status, strings.TrimSpace(string(answer))), err)
	}
	return answer, err
}
