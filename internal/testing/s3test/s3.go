// Package s3test runs SeaweedFS, a real S3 server.
package s3test

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	. "github.com/onsi/gomega"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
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

// Domains are those under which the server takes a bucket's name in the host.
var Domains = []string{"s3.example.test", "storage.googleapis.com"}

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
		"-filer.localSocket=filer.sock", "-s3", "-s3.domainName=" + strings.Join(Domains, ","), "-s3.config=s3.json", "-s3.localSocket=s3.sock", "-s3.port.iceberg=0", fmt.Sprint("-s3.port=", port),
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
func (s *Server) Put(key string, content []byte) { s.Import([]Object{{Key: key, Content: content}}) }

// Object is all that is stored under a key.
type Object struct {
	Key      string          `json:"key"`
	Metadata minio.StringMap `json:"metadata,omitempty"`
	Content  []byte          `json:"content"`
}

// Export returns the objects under a prefix.
func (s *Server) Export(prefix string) (objects []Object) {
	for _, key := range s.Keys(prefix) {
		info, err := s.client.StatObject(s.t.Context(), bucket, key, minio.StatObjectOptions{})
		NewWithT(s.t).Expect(err).NotTo(HaveOccurred())
		objects = append(objects, Object{Key: key, Metadata: info.UserMetadata, Content: s.Get(key)})
	}
	return objects
}

// Import stores objects.
func (s *Server) Import(objects []Object) {
	for _, o := range objects {
		_, err := s.client.PutObject(s.t.Context(), bucket, o.Key, bytes.NewReader(o.Content), int64(len(o.Content)), minio.PutObjectOptions{UserMetadata: o.Metadata})
		NewWithT(s.t).Expect(err).NotTo(HaveOccurred())
	}
}

// Fault stands between a client and the server. It returns true if it has answered.
type Fault func(http.ResponseWriter, *http.Request) bool

// Front is a way to the server over TLS, on loopback.
type Front struct {
	Bucket cpv1.Bucket
	// Secret is the data of the Secret that Bucket refers to, with the front's CA.
	Secret map[string][]byte
	// Address is where it listens.
	Address string

	fault atomic.Pointer[Fault]
}

// Front starts one, whose certificate is also valid for the given names.
func (s *Server) Front(names ...string) *Front {
	f, ca := &Front{Bucket: s.Bucket, Secret: Credentials()}, certs.NewCA("s3")
	upstream, _ := url.Parse(s.Bucket.Endpoint)
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := *f.fault.Load(); fault == nil || !fault(w, r) {
			proxy.ServeHTTP(w, r)
		}
	}))
	serving := ca.Issue("s3", certs.Hosts(append(names, "127.0.0.1")...))
	server.TLS = &tls.Config{MinVersion: tls.VersionTLS12, Certificates: []tls.Certificate{{Certificate: [][]byte{serving.Raw}, PrivateKey: serving.Key}}}
	f.SetFault(nil)
	server.StartTLS()
	s.t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	f.Bucket.Endpoint, f.Address, f.Secret["ca.crt"] = server.URL, server.Listener.Addr().String(), ca.PEM()
	return f
}

// SetFault replaces the fault. Nil means none.
func (f *Front) SetFault(fault Fault) { f.fault.Store(&fault) }

// Refuse answers 403 to the requests that match.
func Refuse(matches func(*http.Request) bool) Fault {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if !matches(r) {
			return false
		}
		http.Error(w, "<Error><Code>AccessDenied</Code><Message>"+AccessKey+"</Message></Error>", http.StatusForbidden)
		return true
	}
}
