package snapshot

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"

	"github.com/capi-trellis/trellis/internal/testing/s3test"
)

// synthetic has the form of a snapshot: whole pages, and then their checksum.
func synthetic(size int64) io.Reader {
	sum := sha256.New()
	var trailer io.Reader
	return io.MultiReader(io.TeeReader(io.LimitReader(rand.NewChaCha8([32]byte{}), size), sum), readerFunc(func(p []byte) (int, error) {
		if trailer == nil {
			trailer = bytes.NewReader(sum.Sum(nil))
		}
		return trailer.Read(p)
	}))
}

func from(r io.Reader) Source {
	return func(context.Context) (io.ReadCloser, error) { return io.NopCloser(r), nil }
}

func TestOnlyAWholeSnapshotOpens(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	key, _ := age.GenerateX25519Identity()
	other, _ := age.GenerateX25519Identity()
	plain, _ := io.ReadAll(synthetic(128 << 10))
	var sealed bytes.Buffer
	g.Expect(Encrypt(&sealed, bytes.NewReader(plain), []age.Recipient{key.Recipient()})).To(Succeed())
	open := func(stored []byte, identities ...age.Identity) ([]byte, error) {
		r, err := Open(iotest.HalfReader(bytes.NewReader(stored)), identities)
		if err != nil {
			return nil, err
		}
		return io.ReadAll(r)
	}
	for _, stored := range [][]byte{plain, sealed.Bytes()} {
		g.Expect(open(stored, other, key)).To(Equal(plain))
		cuts := []int{0, 1, 32, 512, 544, 64 << 10, len(stored) - 32, len(stored) - 1}
		for range 50 {
			cuts = append(cuts, random.IntN(len(stored)))
		}
		for _, at := range cuts {
			got, err := open(stored[:at], key)
			g.Expect(err).To(MatchError(ErrDamaged), "cut at %d", at)
			g.Expect(len(got)).To(BeNumerically("<", len(plain)))
			flipped := bytes.Clone(stored)
			flipped[at] ^= 1
			_, err = open(flipped, key)
			g.Expect(err).To(HaveOccurred(), "flipped at %d", at)
		}
	}
	g.Expect(open(sealed.Bytes(), other)).Error().To(MatchError(ContainSubstring("another key")))
	g.Expect(open(sealed.Bytes())).Error().To(MatchError(ContainSubstring("no age identity")))
}

func TestKeysAreReadAsPeopleSaveThem(t *testing.T) {
	g := NewWithT(t)
	key, _ := age.GenerateX25519Identity()
	file := fmt.Sprintf("# created: 2026-01-01\n# public key: %s\n%s\n", key.Recipient(), key)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for _, text := range []string{file, key.String(), "\ufeff" + file, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", " \n\t"), utf16} {
		g.Expect(ParseIdentities([]byte(text))).To(ConsistOf(key))
	}
	g.Expect(ParseRecipients([]string{" " + key.Recipient().String() + "\r\n"})).To(ConsistOf(key.Recipient()))
	g.Expect(ParseRecipients([]string{key.String()})).Error().To(MatchError(Not(ContainSubstring(key.String()[16:]))))
	g.Expect(ParseIdentities([]byte(key.String()[:60]))).Error().To(MatchError(Not(ContainSubstring(key.String()[16:40]))))
}

func TestSchedules(t *testing.T) {
	g, noon := NewWithT(t), time.Date(2026, time.March, 1, 12, 0, 0, 0, time.FixedZone("east", 3600))
	for text, want := range map[string]time.Duration{"0 */6 * * *": time.Hour, " @daily ": 13 * time.Hour, "@every 30m": 30 * time.Minute} {
		schedule, err := ParseSchedule(text)
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(schedule.Next(noon).Sub(noon)).To(Equal(want), text)
	}
	for _, text := range []string{" ", "TZ=UTC", "CRON_TZ=Europe/Oslo 0 0 * * *", "* * * * * *", "@every 1s", "0 0 30 2 *", "hourly"} {
		g.Expect(ParseSchedule(text)).Error().To(HaveOccurred(), text)
	}
}

// fault stands between the client and the server. It returns true if it has answered.
type fault func(w http.ResponseWriter, r *http.Request) bool

func TestStoring(t *testing.T) {
	server := s3test.Start(t, "127.0.0.1")
	var between atomic.Pointer[fault]
	upstream, _ := url.Parse(server.Bucket.Endpoint)
	proxy := httputil.NewSingleHostReverseProxy(upstream)
	front := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f := between.Load(); f == nil || !(*f)(w, r) {
			proxy.ServeHTTP(w, r)
		}
	}))
	defer front.Close()
	spec, secret := server.Bucket, &corev1.Secret{Data: s3test.Credentials()}
	spec.Endpoint = front.URL + "/"
	secret.Data["ca.crt"] = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})
	secret.Data[secretKey] = []byte("\ufeff" + s3test.SecretKey + "\r\n")
	bucket, err := NewBucket(spec, secret)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	defer bucket.Close()
	hour := func(n int) time.Time { return time.Date(2026, time.January, 1, n, 0, 0, 0, time.UTC) }

	t.Run("a failure leaves the bucket as it was", func(t *testing.T) {
		g, series := NewWithT(t), Series{Prefix: "/failures/", Namespace: "ns", Cluster: "demo", UID: "0123abcd-ef", ClusterID: 0xab}
		first, err := bucket.Store(t.Context(), series, hour(0), nil, from(synthetic(4096)))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(first).To(Equal(Stored{Key: "failures/ns/demo/20260101T000000Z-0123abcd-ab.db", Time: hour(0), Bytes: 4096 + 32}))
		g.Expect(server.Get(first.Key + ".sha256")).To(BeEquivalentTo(fmt.Sprintf("%x  %s\n", sha256.Sum256(server.Get(first.Key)), path.Base(first.Key))))
		before := server.Keys("failures")
		defer between.Store(nil)
		for want, c := range map[string]struct {
			source io.Reader
			fault  fault
		}{
			"truncated or damaged": {source: io.LimitReader(synthetic(12<<20), partSize)},
			"etcd has gone":        {source: io.MultiReader(io.LimitReader(synthetic(12<<20), 9<<20), iotest.ErrReader(errors.New("etcd has gone")))},
			"403 AccessDenied": {synthetic(12 << 20), func(w http.ResponseWriter, r *http.Request) bool {
				if r.URL.Query().Get("partNumber") == "2" {
					http.Error(w, "<Error><Code>AccessDenied</Code><Message>"+s3test.AccessKey+"</Message></Error>", http.StatusForbidden)
				}
				return r.URL.Query().Get("partNumber") == "2"
			}},
			"not what it was sent": {synthetic(4096), func(_ http.ResponseWriter, r *http.Request) bool {
				if r.Method == http.MethodGet && strings.HasSuffix(r.URL.Path, ".db") {
					r.Header.Set("Range", "bytes=0-99")
				}
				return false
			}},
		} {
			if between.Store(nil); c.fault != nil {
				between.Store(&c.fault)
			}
			g.Expect(bucket.Store(t.Context(), series, hour(1), nil, from(c.source))).Error().To(MatchError(And(ContainSubstring(want), Not(ContainSubstring(s3test.AccessKey)))))
			g.Expect(server.Keys("failures")).To(Equal(before), want)
		}
	})

	t.Run("a cancelled upload leaves no parts", func(t *testing.T) {
		g := NewWithT(t)
		ctx, cancel := context.WithCancel(t.Context())
		source := io.MultiReader(io.LimitReader(synthetic(12<<20), 10<<20), readerFunc(func([]byte) (int, error) {
			cancel()
			return 0, ctx.Err()
		}))
		g.Expect(bucket.Store(ctx, Series{Prefix: "cancelled"}, hour(0), nil, from(source))).Error().To(HaveOccurred())
		_, isLeft := <-bucket.client.ListIncompleteUploads(t.Context(), bucket.name, "cancelled", true)
		g.Expect(isLeft).To(BeFalse())
	})

	t.Run("a session token is sent", func(t *testing.T) {
		g, sent := NewWithT(t), make(chan string, 10)
		between.Store(new(fault(func(w http.ResponseWriter, r *http.Request) bool {
			sent <- r.Header.Get("X-Amz-Security-Token")
			w.WriteHeader(http.StatusNotFound)
			return true
		})))
		defer between.Store(nil)
		temporary := secret.DeepCopy()
		temporary.Data[sessionToken] = []byte("token\n")
		bucket, err := NewBucket(spec, temporary)
		g.Expect(err).NotTo(HaveOccurred())
		defer bucket.Close()
		g.Expect(bucket.Fetch(t.Context(), "any", nil, nil)).NotTo(Succeed())
		g.Expect(sent).To(Receive(Equal("token")))
	})

	t.Run("pruning counts only its own verified snapshots", func(t *testing.T) {
		g, series := NewWithT(t), Series{Prefix: "pruned", Namespace: "ns", Cluster: "demo", UID: "a", ClusterID: 1}
		otherEtcd, otherCluster := series, series
		otherEtcd.ClusterID, otherCluster.UID = 2, "b"
		others := []string{
			otherEtcd.key(hour(0), false), otherCluster.key(hour(0), false), series.key(hour(4), false), "pruned/ns/demo/notes.txt", "pruned/ns/demo-2/20260101T000000Z-a-1.db",
		}
		for _, key := range append(others, series.key(hour(0), true)) {
			server.Put(key, []byte("x"))
		}
		var last Stored
		for _, n := range []int{1, 2, 3, 5} {
			last, err = bucket.Store(t.Context(), series, hour(n), nil, from(synthetic(512)))
			g.Expect(err).NotTo(HaveOccurred())
		}
		g.Expect(bucket.Prune(t.Context(), series, 2, last.Key)).To(Succeed())
		third := series.key(hour(3), false)
		g.Expect(server.Keys("pruned")).To(ConsistOf(append(others, third, third+".sha256", last.Key, last.Key+".sha256")))
		g.Expect(bucket.Prune(t.Context(), series, 1, third)).To(Succeed())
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
				if passed += n; passed > 20<<20 {
					peak, passed = max(peak, live()-before), 0
				}
				return n, err
			})
		}
		stored, err := bucket.Store(t.Context(), Series{Prefix: "large"}, hour(0), []age.Recipient{key.Recipient()}, from(measured(synthetic(size))))
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(bucket.Fetch(t.Context(), stored.Key, []age.Identity{key}, func(r io.Reader) error {
			g.Expect(io.Copy(io.Discard, measured(r))).To(BeEquivalentTo(size + 32))
			return nil
		})).To(Succeed())
		t.Logf("%d MiB for a snapshot of %d MiB", peak>>20, size>>20)
		g.Expect(peak).To(BeNumerically("<", 24<<20))
	})
}
