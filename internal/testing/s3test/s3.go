// Package s3test runs SeaweedFS, a real S3 server.
package s3test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// What the server is set up with.
const (
	SecretName = "s3"
	AccessKey  = "test-access-key"
	SecretKey  = "test-secret-key"
	bucket     = "backups"
)

// Server has one bucket.
type Server struct {
	Bucket cpv1.Bucket
	client *minio.Client
	t      testing.TB
}

// Credentials returns the data of the Secret that Bucket refers to.
func Credentials() map[string][]byte {
	return map[string][]byte{"AWS_ACCESS_KEY_ID": []byte(AccessKey), "AWS_SECRET_ACCESS_KEY": []byte(SecretKey)}
}

// Start listens on a local address, until the test ends.
func Start(t testing.TB, host string) *Server {
	t.Helper()
	g, dir, port := NewWithT(t), t.TempDir(), process.Port(t)
	identities := fmt.Appendf(nil, `{"identities": [{"name": "test", "credentials": [{"accessKey": %q, "secretKey": %q}], "actions": ["Admin", "Read", "Write", "List"]}]}`, AccessKey, SecretKey)
	g.Expect(process.WriteFiles(dir, map[string][]byte{"s3.json": identities})).To(Succeed())
	args := []string{
		"server", "-dir=.", "-ip=" + host, "-ip.bind=" + host, "-master.telemetry=false", "-master.volumeSizeLimitMB=512", "-volume.max=100", "-volume.minFreeSpace=0",
		"-filer.localSocket=filer.sock", "-s3", "-s3.config=s3.json", "-s3.localSocket=s3.sock", "-s3.port.iceberg=0", fmt.Sprint("-s3.port=", port),
	}
	for _, flag := range []string{"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc", "s3.port.grpc"} {
		args = append(args, fmt.Sprintf("-%s=%d", flag, process.Port(t)))
	}
	g.Expect(process.Start(t, dir, tool.Path("weed"), args...)).Error().NotTo(HaveOccurred())

	address := net.JoinHostPort(host, strconv.Itoa(port))
	client, err := minio.New(address, &minio.Options{Creds: credentials.NewStaticV4(AccessKey, SecretKey, ""), MaxRetries: 1})
	g.Expect(err).NotTo(HaveOccurred())
	g.Eventually(func(ctx context.Context) error {
		_ = client.MakeBucket(ctx, bucket, minio.MakeBucketOptions{})
		_, err := client.PutObject(ctx, bucket, "ready", strings.NewReader("x"), 1, minio.PutObjectOptions{})
		return err
	}, "3m", "500ms").WithContext(t.Context()).Should(Succeed())
	return &Server{t: t, client: client, Bucket: cpv1.Bucket{Endpoint: "http://" + address, Name: bucket, SecretRef: cpv1.LocalReference{Name: SecretName}}}
}

// Keys lists the objects under a prefix, in order.
func (s *Server) Keys(prefix string) (keys []string) {
	for object := range s.client.ListObjectsIter(s.t.Context(), bucket, minio.ListObjectsOptions{Prefix: prefix, Recursive: true}) {
		NewWithT(s.t).Expect(object.Err).NotTo(HaveOccurred())
		keys = append(keys, object.Key)
	}
	return keys
}

// Get returns an object.
func (s *Server) Get(key string) []byte {
	object, err := s.client.GetObject(s.t.Context(), bucket, key, minio.GetObjectOptions{})
	NewWithT(s.t).Expect(err).NotTo(HaveOccurred())
	defer func() { _ = object.Close() }()
	content, err := io.ReadAll(object)
	NewWithT(s.t).Expect(err).NotTo(HaveOccurred())
	return content
}

// Put stores an object.
func (s *Server) Put(key string, content []byte) {
	_, err := s.client.PutObject(s.t.Context(), bucket, key, bytes.NewReader(content), int64(len(content)), minio.PutObjectOptions{})
	NewWithT(s.t).Expect(err).NotTo(HaveOccurred())
}
