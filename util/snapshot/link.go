package snapshot

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"filippo.io/age"
)

// linkLife covers a host that is slow to boot.
const linkLife = 12 * time.Hour

// Link returns a URL from which an object can be downloaded without credentials. It ends early if the credentials do.
func (b *Bucket) Link(ctx context.Context, key string) (string, error) {
	link, err := b.client.PresignedGetObject(ctx, b.name, key, linkLife, nil)
	if err != nil {
		return "", b.failed(ctx, "signing a request for", err)
	}
	return link.String(), nil
}

// Download is Fetch from a link. ca is in PEM, and is empty for the public ones. No error holds the link, which is a credential.
func Download(ctx context.Context, link string, ca []byte, sum string, identities []age.Identity, use func(io.Reader) error) error {
	ctx, progress, stop := withWatchdog(ctx, stallLimit)
	defer stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil {
		return errors.New("the link to the snapshot is damaged")
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true, DisableCompression: true, DialContext: (&net.Dialer{Timeout: 15 * time.Second}).DialContext}
	if roots := x509.NewCertPool(); roots.AppendCertsFromPEM(ca) {
		transport.TLSClientConfig = &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: roots}
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the node cannot reach %s: %w", request.URL.Host, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered the node's download with %d", request.URL.Host, response.StatusCode)
	}
	snapshot, err := Open(Pinned(progress.reading(response.Body, func(err error) error {
		return &StorageError{fmt.Sprintf("downloading from %s: %s", request.URL.Host, cmp.Or(context.Cause(ctx), err))}
	}), sum), identities)
	if err != nil {
		return err
	}
	return use(snapshot)
}
