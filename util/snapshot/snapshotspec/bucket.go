package snapshotspec

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"github.com/minio/minio-go/v7/pkg/s3utils"
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/util/pki"
)

// The values of a bucket's Secret.
const (
	accessKey    = "AWS_ACCESS_KEY_ID"
	secretKey    = "AWS_SECRET_ACCESS_KEY" //nolint:gosec // It is a name.
	sessionToken = "AWS_SESSION_TOKEN"     //nolint:gosec // It is a name.
	caKey        = "ca.crt"
)

// CheckBucket returns what is wrong with a spec, and in which of its fields.
func CheckBucket(spec cpv1.Bucket) (field string, err error) {
	u, err := url.Parse(spec.Endpoint)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return "endpoint", errors.New("must be a URL of the form https://HOST or https://HOST:PORT, without the bucket")
	}
	if err := s3utils.CheckValidBucketName(spec.Name); err != nil {
		return "bucket", err
	}
	if _, err := netip.ParseAddr(u.Hostname()); err == nil && spec.AddressingStyle == cpv1.VirtualHostAddressing {
		return "addressingStyle", errors.New("VirtualHost needs an endpoint with a host name, to put the bucket's name before; use Path")
	}
	return "", nil
}

// Access is what a bucket's Secret holds.
type Access struct {
	KeyID, Key, SessionToken string
	// CA is zero for the system's.
	CA pki.Material
}

// ReadAccess checks a bucket and its Secret, which may be nil.
func ReadAccess(spec cpv1.Bucket, secret *corev1.Secret) (Access, error) {
	if field, err := CheckBucket(spec); err != nil {
		return Access{}, fmt.Errorf("s3.%s: %w", field, err)
	}
	if spec.WorkloadIdentity && spec.SecretRef.Name == "" {
		return Access{}, nil
	}
	if secret == nil {
		return Access{}, fmt.Errorf("there is no Secret %s; create it with %s and %s", spec.SecretRef.Name, accessKey, secretKey)
	}
	value := func(key string) string { return strings.TrimSpace(decode(secret.Data[key])) }
	access := Access{KeyID: value(accessKey), Key: value(secretKey), SessionToken: value(sessionToken)}
	if !spec.WorkloadIdentity && (access.KeyID == "" || access.Key == "") {
		return Access{}, fmt.Errorf("the Secret %s lacks %s or %s; add both", secret.Name, accessKey, secretKey)
	}
	if value(caKey) != "" {
		ca, err := pki.Parse(secret.Data[caKey])
		if err != nil || ca.Leaf() == nil {
			return Access{}, fmt.Errorf("%s in Secret %s is not a PEM certificate; replace or remove it", caKey, secret.Name)
		}
		access.CA = ca
	}
	return access, nil
}
