//go:build slow

package snapshot

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"filippo.io/age"
	"github.com/minio/minio-go/v7"
	. "github.com/onsi/gomega"
	"github.com/robfig/cron/v3"
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

func hour(n int) time.Time { return time.Date(2026, time.January, 1, n, 0, 0, 0, time.UTC) }

func hourly(keep int) snapshotspec.Retention {
	return snapshotspec.Retention{Schedule: cron.Every(time.Hour), Keep: keep}
}

func isTo(method, suffix string) func(*http.Request) bool {
	return func(r *http.Request) bool { return r.Method == method && strings.HasSuffix(r.URL.Path, suffix) }
}

func TestStoring(t *testing.T) {
	server := s3test.Start(t, "127.0.0.1")
	front := server.Front("backups.s3.example.test", "backups.storage.googleapis.com")
	spec, secret := front.Bucket, &corev1.Secret{Data: front.Secret}
	spec.Endpoint += "/"
	secret.Data["AWS_SECRET_ACCESS_KEY"] = []byte("\ufeff" + s3test.SecretKey + "\r\n")
	bucket, err := Opener{}.Open("", spec, secret)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	defer bucket.Close()
	hasParts := func(prefix string) bool {
		_, isLeft := <-bucket.client.ListIncompleteUploads(t.Context(), bucket.name, prefix, true)
		return isLeft
	}

	t.Run("a failure leaves the bucket as it was", func(t *testing.T) {
		g, series := NewWithT(t), snapshotspec.Series{Prefix: "/failures/", Namespace: "ns", Cluster: "demo", UID: "0123abcd-ef", ClusterID: 0xab}
		needs := snapshotspec.Needs{Version: "v1.34.3+vendor.1", Keys: []string{"0a", "0b"}}
		first, err := bucket.Store(t.Context(), series, hour(0), needs, nil, from(synthetic(4096)))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(first).To(Equal(Stored{
			Key: "failures/ns/demo/20260101T000000Z-0123abcd-ab.db", Time: hour(0), Bytes: 4096 + 32, Needs: needs, SHA256: fmt.Sprintf("%x", sha256.Sum256(server.Get(first.Key))),
		}))
		g.Expect(bucket.VerifyFor(t.Context(), series, "", nil, snapshotspec.Marks{})).To(Equal(first))
		g.Expect(server.Get(first.Key + ".sha256")).To(BeEquivalentTo(fmt.Sprintf("%x  %s\n", sha256.Sum256(server.Get(first.Key)), path.Base(first.Key))))
		before := server.Keys("failures")
		defer front.SetFault(nil)
		for want, c := range map[string]struct {
			source io.Reader
			fault  s3test.Fault
		}{
			"truncated or damaged": {source: io.LimitReader(synthetic(12<<20), partSize)},
			"etcd has gone":        {source: io.MultiReader(io.LimitReader(synthetic(12<<20), 9<<20), iotest.ErrReader(errors.New("etcd has gone")))},
			"403 AccessDenied":     {synthetic(12 << 20), s3test.Refuse(func(r *http.Request) bool { return r.URL.Query().Get("partNumber") == "2" })},
			"writing to bucket":    {synthetic(4096), s3test.Refuse(isTo(http.MethodPut, snapshotspec.SumSuffix))},
			"the server answered":  {synthetic(4096), s3test.Refuse(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, snapshotspec.SumSuffix) })},
			"not what it was sent": {synthetic(4096), func(_ http.ResponseWriter, r *http.Request) bool {
				if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, ".db") {
					r.Header.Set("Range", "bytes=0-99")
				}
				return false
			}},
		} {
			front.SetFault(c.fault)
			g.Expect(bucket.Store(t.Context(), series, hour(1), snapshotspec.Needs{}, nil, from(c.source))).Error().To(MatchError(And(ContainSubstring(want), Not(ContainSubstring(s3test.AccessKey)))))
			g.Expect(server.Keys("failures")).To(Equal(before), want)
			front.SetFault(nil)
			g.Expect(hasParts("failures")).To(BeFalse(), want)
		}
	})

	t.Run("a cancelled upload leaves no parts", func(t *testing.T) {
		g := NewWithT(t)
		ctx, cancel := context.WithCancel(t.Context())
		source := io.MultiReader(io.LimitReader(synthetic(12<<20), 10<<20), readerFunc(func([]byte) (int, error) {
			cancel()
			return 0, ctx.Err()
		}))
		g.Expect(bucket.Store(ctx, snapshotspec.Series{Prefix: "cancelled"}, hour(0), snapshotspec.Needs{}, nil, from(source))).Error().To(HaveOccurred())
		g.Expect(hasParts("cancelled")).To(BeFalse())
	})

	t.Run("a job that ends during the read-back leaves no object", func(t *testing.T) {
		g := NewWithT(t)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		front.SetFault(s3test.Refuse(func(r *http.Request) bool {
			if isTo(http.MethodGet, ".db")(r) {
				cancel()
			}
			return isTo(http.MethodGet, ".db")(r)
		}))
		defer front.SetFault(nil)
		g.Expect(bucket.Store(ctx, snapshotspec.Series{Prefix: "ended"}, hour(0), snapshotspec.Needs{}, nil, from(synthetic(512)))).Error().To(HaveOccurred())
		g.Expect(server.Keys("ended")).To(BeEmpty())
	})

	t.Run("an object that cannot be removed is named", func(t *testing.T) {
		g, series := NewWithT(t), snapshotspec.Series{Prefix: "put-only"}
		front.SetFault(s3test.Refuse(func(r *http.Request) bool { return isTo(http.MethodGet, ".db")(r) || isTo(http.MethodDelete, ".db")(r) }))
		defer front.SetFault(nil)
		g.Expect(bucket.Store(t.Context(), series, hour(0), snapshotspec.Needs{}, nil, from(synthetic(512)))).Error().To(HaveField("Key", series.Key(hour(0), false)))
	})

	t.Run("a slow uplink goes on, and a trickle is ended", func(t *testing.T) {
		g, impatient := NewWithT(t), *bucket
		impatient.stallLimit = 3 * time.Second
		// A part takes longer than the limit, and each mebibyte a fraction of it.
		slow := &upload{Bucket: &impatient, core: minio.Core{Client: bucket.client}, key: "slow", sum: sha256.New()}
		slow.core.Client = clientThrough(t, spec, secret, func(conn net.Conn) net.Conn { return slowConn{conn} }).client
		g.Expect(slow.run(t.Context(), snapshotspec.Needs{}, nil, from(synthetic(partSize)))).To(Succeed())

		front.SetFault(func(w http.ResponseWriter, r *http.Request) bool {
			if !isTo(http.MethodGet, ".db")(r) {
				return false
			}
			w.Header().Set("Last-Modified", hour(0).Format(http.TimeFormat))
			w.Header().Set("Content-Length", "1048608")
			for ; r.Context().Err() == nil; time.Sleep(50 * time.Millisecond) {
				_, _ = w.Write(make([]byte, 100))
				_ = http.NewResponseController(w).Flush()
			}
			return true
		})
		defer front.SetFault(nil)
		g.Expect(impatient.Store(t.Context(), snapshotspec.Series{Prefix: "trickle"}, hour(0), snapshotspec.Needs{}, nil, from(synthetic(1<<20)))).Error().To(MatchError(ContainSubstring("stalled")))
		g.Expect(server.Keys("trickle")).To(BeEmpty())
	})

	t.Run("a store may take the bucket only in the host", func(t *testing.T) {
		front.SetFault(s3test.Refuse(func(r *http.Request) bool { return !strings.HasPrefix(r.Host, "backups.") }))
		defer front.SetFault(nil)
		// The local server stands in for Google's, whose host name makes the client behave otherwise.
		for endpoint, style := range map[string]cpv1.AddressingStyle{"https://storage.googleapis.com": "", "https://s3.example.test": cpv1.VirtualHostAddressing} {
			g, named := NewWithT(t), spec
			named.Endpoint, named.AddressingStyle = endpoint, style
			hosted := clientThrough(t, named, secret, func(conn net.Conn) net.Conn { return conn }, front.Address)
			series := snapshotspec.Series{Prefix: "hosted" + string(style), UID: "a"}
			g.Expect(hosted.Store(t.Context(), series, hour(0), snapshotspec.Needs{}, nil, from(synthetic(512)))).Error().NotTo(HaveOccurred(), endpoint)
			last, err := hosted.Store(t.Context(), series, hour(1), snapshotspec.Needs{}, nil, from(synthetic(9<<20)))
			g.Expect(err).NotTo(HaveOccurred(), endpoint)
			g.Expect(hosted.Prune(t.Context(), series, hourly(1), last.Key)).To(Succeed(), endpoint)
			g.Expect(server.Keys(series.Folder())).To(ConsistOf(last.Key, last.Key+snapshotspec.SumSuffix))
		}
	})

	t.Run("pruning frees a versioned bucket, and the parts of a killed upload", func(t *testing.T) {
		g, versioned, series := NewWithT(t), *bucket, snapshotspec.Series{Prefix: "versioned", UID: "a"}
		versioned.name = "versioned"
		g.Expect(bucket.client.MakeBucket(t.Context(), versioned.name, minio.MakeBucketOptions{})).To(Succeed())
		g.Expect(bucket.client.EnableVersioning(t.Context(), versioned.name)).To(Succeed())
		g.Expect(minio.Core{Client: bucket.client}.NewMultipartUpload(t.Context(), versioned.name, series.Key(hour(0), false), minio.PutObjectOptions{})).NotTo(BeEmpty())
		storeAndPrune := func(n int) (all []string) {
			stored, err := versioned.Store(t.Context(), series, hour(n), snapshotspec.Needs{}, nil, from(synthetic(512)))
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(versioned.Prune(t.Context(), series, hourly(1), stored.Key)).To(Succeed())
			for version := range bucket.client.ListObjectsIter(t.Context(), versioned.name, minio.ListObjectsOptions{Recursive: true, WithVersions: true}) {
				all = append(all, version.Key)
			}
			return all
		}
		storeAndPrune(1)
		second := series.Key(hour(2), false)
		g.Expect(storeAndPrune(2)).To(ConsistOf(second, second+snapshotspec.SumSuffix))
		_, isLeft := <-bucket.client.ListIncompleteUploads(t.Context(), versioned.name, "", true)
		g.Expect(isLeft).To(BeFalse())

		front.SetFault(s3test.Refuse(func(r *http.Request) bool { return r.URL.Query().Has("versionId") }))
		defer front.SetFault(nil)
		g.Expect(storeAndPrune(3)).To(ContainElement(second), "a protected version stays")
		g.Expect(bucket.client.StatObject(t.Context(), versioned.name, second, minio.StatObjectOptions{})).Error().To(HaveOccurred(), "and is hidden")
	})

	t.Run("a session token is sent", func(t *testing.T) {
		g, sent := NewWithT(t), make(chan string, 10)
		front.SetFault(func(w http.ResponseWriter, r *http.Request) bool {
			sent <- r.Header.Get("X-Amz-Security-Token")
			w.WriteHeader(http.StatusNotFound)
			return true
		})
		defer front.SetFault(nil)
		temporary := secret.DeepCopy()
		temporary.Data["AWS_SESSION_TOKEN"] = []byte("token\n")
		bucket, err := Opener{}.Open("", spec, temporary)
		g.Expect(err).NotTo(HaveOccurred())
		defer bucket.Close()
		g.Expect(bucket.Fetch(t.Context(), "any", "", nil, nil)).NotTo(Succeed())
		g.Expect(sent).To(Receive(Equal("token")))
	})

	t.Run("pruning counts only its own verified snapshots", func(t *testing.T) {
		g, series := NewWithT(t), snapshotspec.Series{Prefix: "pruned", Namespace: "ns", Cluster: "demo", UID: "a", ClusterID: 1}
		otherEtcd, otherCluster := series, series
		otherEtcd.ClusterID, otherCluster.UID = 2, "b"
		others := []string{
			otherEtcd.Key(hour(0), false), otherCluster.Key(hour(0), false), series.Key(hour(4), false), "pruned/ns/demo/notes.txt", "pruned/ns/demo-2/20260101T000000Z-a-1.db",
		}
		for _, key := range append(others, series.Key(hour(0), true)) {
			server.Put(key, []byte("x"))
		}
		var last Stored
		for _, n := range []int{1, 2, 3, 5} {
			last, err = bucket.Store(t.Context(), series, hour(n), snapshotspec.Needs{}, nil, from(synthetic(512)))
			g.Expect(err).NotTo(HaveOccurred())
		}
		g.Expect(bucket.Prune(t.Context(), series, hourly(2), last.Key)).To(Succeed())
		third := series.Key(hour(3), false)
		g.Expect(server.Keys("pruned")).To(ConsistOf(append(others, third, third+".sha256", last.Key, last.Key+".sha256")))
		g.Expect(bucket.Prune(t.Context(), series, hourly(1), third)).To(Succeed())
		g.Expect(server.Keys("pruned")).To(ContainElement(third), "even if the clock has gone back")
	})

	t.Run("memory does not grow with the database", func(t *testing.T) {
		g := NewWithT(t)
		key, _ := age.GenerateX25519Identity()
		const size = 256 << 20
		live := func() int {
			runtime.GC()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			return int(stats.HeapAlloc)
		}
		before, peak, passed := live(), 0, 0
		measured := func(r io.Reader) io.Reader {
			return readerFunc(func(p []byte) (int, error) {
				n, err := r.Read(p)
				passed += n
				if passed > 20<<20 {
					peak, passed = max(peak, live()-before), 0
				}
				return n, err
			})
		}
		stored, err := bucket.Store(t.Context(), snapshotspec.Series{Prefix: "large"}, hour(0), snapshotspec.Needs{}, []age.Recipient{key.Recipient()}, from(measured(synthetic(size))))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(bucket.Fetch(t.Context(), stored.Key, stored.SHA256, []age.Identity{key}, func(r io.Reader) error {
			g.Expect(io.Copy(io.Discard, measured(r))).To(BeEquivalentTo(size + 32))
			return nil
		})).To(Succeed())
		t.Logf("%d MiB for a snapshot of %d MiB", peak>>20, size>>20)
		g.Expect(peak).To(BeNumerically("<", 24<<20))
	})
}

// clientThrough returns a bucket whose connections are wrapped. Given an address, it dials that in place of any host.
func clientThrough(t *testing.T, spec cpv1.Bucket, secret *corev1.Secret, wrap func(net.Conn) net.Conn, instead ...string) *Bucket {
	bucket, err := newBucket(spec, secret, &http.Transport{TLSClientConfig: &tls.Config{}, DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := (&net.Dialer{}).DialContext(ctx, network, append(instead, address)[0])
		return wrap(conn), err
	}})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(bucket.Close)
	return bucket
}

// slowConn sends at most two mebibytes a second.
type slowConn struct{ net.Conn }

func (c slowConn) Write(p []byte) (int, error) {
	time.Sleep(time.Duration(len(p)) * time.Second / (2 << 20))
	return c.Conn.Write(p)
}

func TestOnlyTheScheduleAgesASnapshotOut(t *testing.T) {
	series := snapshotspec.Series{UID: "a"}
	for _, text := range []string{"@daily", "@every 24h"} {
		g, verified := NewWithT(t), map[string]bool{}
		schedule, _ := snapshotspec.ParseSchedule(text)
		take := func(hours ...int) (expired []string) {
			for _, n := range hours {
				verified[series.Key(hour(n), false)] = true
				for _, key := range series.Expired(slices.Collect(maps.Keys(verified)), verified, snapshotspec.Retention{Schedule: schedule, Keep: 3}) {
					delete(verified, key)
					expired = append(expired, key)
				}
			}
			return expired
		}
		g.Expect(take(0, 24, 48, 49, 50, 51, 52)).To(BeEmpty(), text)
		g.Expect(take(76)).To(ConsistOf(series.Key(hour(0), false)), text)
		g.Expect(take(100, 124)).To(HaveLen(6), text)
		g.Expect(verified).To(HaveLen(3), text)
	}
	NewWithT(t).Expect(snapshotspec.Series{UID: "a", Epoch: 1}.Has(series.Key(hour(0), false))).To(BeFalse(), "what follows a loss prunes nothing from before it")
}
