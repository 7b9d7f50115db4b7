package snapshot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	_ "golang.org/x/crypto/x509roots/fallback" // The image has no file of public CAs.
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Bucket is a client of one bucket. It uses no credentials but its Secret's, so that a tenant cannot borrow the manager's.
type Bucket struct {
	client *minio.Client
	name   string
	// stallLimit is the constant of that name, except in tests.
	stallLimit time.Duration
	// Close ends idle connections.
	Close func()
}

// NewBucket does not connect yet. It dials only what the guard allows the Secret's namespace. secret and guard may be nil.
func NewBucket(spec cpv1.Bucket, secret *corev1.Secret, guard *netguard.Guard) (*Bucket, error) {
	transport, err := minio.DefaultTransport(true)
	if err != nil {
		return nil, err
	}
	bucket, err := newBucket(spec, secret, transport)
	if err != nil {
		return nil, err
	}
	return bucket, guard.Confine(transport, secret.Namespace, bucket.client.EndpointURL())
}

// lookups gives the client's automatic choice for a style that is unset.
var lookups = map[cpv1.AddressingStyle]minio.BucketLookupType{cpv1.PathAddressing: minio.BucketLookupPath, cpv1.VirtualHostAddressing: minio.BucketLookupDNS}

func newBucket(spec cpv1.Bucket, secret *corev1.Secret, transport *http.Transport) (*Bucket, error) {
	access, err := snapshotspec.ReadAccess(spec, secret)
	if err != nil {
		return nil, err
	}
	if access.Roots != nil {
		transport.TLSClientConfig.RootCAs = access.Roots
	}
	u, _ := url.Parse(spec.Endpoint)
	client, err := minio.New(u.Host, &minio.Options{
		Creds:  credentials.NewStaticV4(access.KeyID, access.Key, access.SessionToken),
		Secure: u.Scheme == "https", Region: spec.Region, Transport: transport, MaxRetries: 3, BucketLookup: lookups[spec.AddressingStyle],
	})
	if err != nil {
		return nil, fmt.Errorf("s3.endpoint: %w", err)
	}
	return &Bucket{client: client, name: spec.Name, stallLimit: stallLimit, Close: transport.CloseIdleConnections}, nil
}

// StorageError is a failed request. It leaves out the server's text, which may repeat a credential, and port numbers that vary.
type StorageError struct{ text string }

func (e *StorageError) Error() string { return e.text }

func (b *Bucket) failed(ctx context.Context, doing string, err error) error {
	cause := err
	if op, ok := errors.AsType[*net.OpError](err); ok {
		cause = op.Err
	} else if request, ok := errors.AsType[*url.Error](err); ok {
		cause = request.Err
	}
	if answer := minio.ToErrorResponse(err); answer.StatusCode != 0 {
		cause = fmt.Errorf("the server answered %d %.64s", answer.StatusCode, answer.Code)
	} else if ctx.Err() != nil {
		cause = context.Cause(ctx)
	}
	return &StorageError{fmt.Sprintf("%s bucket %s at %s: %.200s", doing, b.name, b.client.EndpointURL().Host, cause)}
}

func (b *Bucket) read(ctx context.Context, key string, use func(io.Reader) error) error {
	ctx, progress, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	object, _, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, key, minio.GetObjectOptions{})
	if err != nil {
		return b.failed(ctx, "reading from", err)
	}
	defer func() { _ = object.Close() }()
	return use(readerFunc(func(p []byte) (int, error) {
		n, err := io.TeeReader(object, progress).Read(p)
		switch {
		case errors.Is(err, io.EOF):
			// Whoever uses it may now take its time.
			progress.timer.Stop()
		case err != nil:
			err = b.failed(ctx, "reading from", err)
		}
		return n, err
	}))
}

// Fetch passes use the checked snapshot under a key.
func (b *Bucket) Fetch(ctx context.Context, key string, identities []age.Identity, use func(io.Reader) error) error {
	return b.read(ctx, key, func(stored io.Reader) error {
		snapshot, err := Open(stored, identities)
		if err != nil {
			return err
		}
		return use(snapshot)
	})
}
