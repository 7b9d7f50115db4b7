package snapshot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	_ "golang.org/x/crypto/x509roots/fallback" // The image has no file of public CAs.
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/netguard"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// Bucket is a client of one bucket.
type Bucket struct {
	client *minio.Client
	name   string
	// stallLimit is the constant of that name, except in tests.
	stallLimit time.Duration
	// Close ends idle connections.
	Close func()
}

// Opener holds what a program's operator allows each namespace.
type Opener struct {
	// Guard may be nil.
	Guard *netguard.Guard
	// IdentityNamespaces are those that may use the program's own workload identity.
	IdentityNamespaces []string
}

// Open does not connect yet. secret may be nil.
func (o Opener) Open(namespace string, spec cpv1.Bucket, secret *corev1.Secret) (*Bucket, error) {
	if spec.WorkloadIdentity && !slices.Contains(o.IdentityNamespaces, namespace) {
		return nil, fmt.Errorf("namespace %s may not use the manager's workload identity; use secretRef, or have the manager's operator add it to --s3-identity-namespaces", namespace)
	}
	transport, err := minio.DefaultTransport(true)
	if err != nil {
		return nil, err
	}
	bucket, err := newBucket(spec, secret, transport)
	if err != nil {
		return nil, err
	}
	return bucket, o.Guard.Confine(transport, namespace, bucket.client.EndpointURL())
}

// workloadIdentity never falls back on the node's own role, as the client would.
func workloadIdentity() (*credentials.Credentials, error) {
	if os.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE")+os.Getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI") == "" {
		return nil, errors.New("there is no workload identity, since neither AWS_WEB_IDENTITY_TOKEN_FILE nor AWS_CONTAINER_CREDENTIALS_FULL_URI is set; bind a role to the ServiceAccount")
	}
	// A client of its own, because the token service is the operator's choice and not the tenant's.
	return credentials.New(&credentials.IAM{Client: &http.Client{Timeout: 30 * time.Second}, Endpoint: os.Getenv("AWS_ENDPOINT_URL_STS")}), nil
}

// lookups gives the client's automatic choice for a style that is unset.
var lookups = map[cpv1.AddressingStyle]minio.BucketLookupType{cpv1.PathAddressing: minio.BucketLookupPath, cpv1.VirtualHostAddressing: minio.BucketLookupDNS}

func newBucket(spec cpv1.Bucket, secret *corev1.Secret, transport *http.Transport) (*Bucket, error) {
	access, err := snapshotspec.ReadAccess(spec, secret)
	if err != nil {
		return nil, err
	}
	if !access.CA.IsZero() {
		transport.TLSClientConfig.RootCAs = access.CA.Pool()
	}
	keys := credentials.NewStaticV4(access.KeyID, access.Key, access.SessionToken)
	if spec.WorkloadIdentity {
		if keys, err = workloadIdentity(); err != nil {
			return nil, err
		}
	}
	u, _ := url.Parse(spec.Endpoint)
	client, err := minio.New(u.Host, &minio.Options{
		Creds:  keys,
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

func (b *Bucket) read(ctx context.Context, key string, use func(io.Reader, snapshotspec.Needs) error) error {
	ctx, progress, stop := withWatchdog(ctx, b.stallLimit)
	defer stop()
	object, info, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, key, minio.GetObjectOptions{})
	if err != nil {
		return b.failed(ctx, "reading from", err)
	}
	defer func() { _ = object.Close() }()
	return use(progress.reading(object, func(err error) error { return b.failed(ctx, "reading from", err) }), needsOf(info))
}
