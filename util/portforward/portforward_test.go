package portforward

import (
	"context"
	"crypto/rand"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/streaming/pkg/httpstream/spdy"
)

func dial(ctx context.Context, t *testing.T, handler http.HandlerFunc) (net.Conn, error) {
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2 = true
	server.StartTLS()
	t.Cleanup(server.Close)
	config := &rest.Config{Host: server.URL + "/prefix", BearerToken: "token", TLSClientConfig: rest.TLSClientConfig{Insecure: true}}
	conn, err := Dial(ctx, config, types.NamespacedName{Namespace: "ns", Name: "pod"}, 2379)
	if err == nil {
		t.Cleanup(func() { _ = conn.Close() })
	}
	return conn, err
}

// kubelet is a stand-in on the library that the real one uses. It pings all the time.
func kubelet(t *testing.T, forward func(data, errs httpstream.Stream)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		g := NewWithT(t)
		g.Expect(r.URL.Path).To(Equal("/prefix/api/v1/namespaces/ns/pods/pod/portforward"))
		g.Expect(r.Header.Get("Authorization")).To(Equal("Bearer token"))
		g.Expect(httpstream.Handshake(r, w, []string{portforward.PortForwardProtocolV1Name})).Error().NotTo(HaveOccurred())
		opened := make(chan httpstream.Stream, 2)
		conn := spdy.NewResponseUpgraderWithPings(time.Millisecond).UpgradeResponse(w, r, func(s httpstream.Stream, replied <-chan struct{}) error {
			go func() {
				<-replied
				opened <- s
			}()
			return nil
		})
		streams := map[string]httpstream.Stream{}
		for range 2 {
			s := <-opened
			g.Expect(s.Headers().Get(corev1.PortHeader)).To(Equal("2379"))
			streams[s.Headers().Get(corev1.StreamType)] = s
		}
		forward(streams[corev1.StreamTypeData], streams[corev1.StreamTypeError])
		<-conn.CloseChan()
	}
}

func TestBytesPassBothWaysAfterTheDialsContextAndADeadline(t *testing.T) {
	g, sent := NewWithT(t), make([]byte, 3<<20)
	_, _ = rand.Read(sent)
	ctx, cancel := context.WithCancel(t.Context())
	conn, err := dial(ctx, t, kubelet(t, func(data, _ httpstream.Stream) {
		_, _ = io.CopyN(data, data, int64(len(sent)))
		_ = data.Close()
	}))
	cancel()
	g.Expect(err).NotTo(HaveOccurred())

	g.Expect(conn.SetReadDeadline(time.Now().Add(-time.Second))).To(Succeed())
	g.Expect(conn.Read(make([]byte, 1))).Error().To(MatchError(os.ErrDeadlineExceeded))
	g.Expect(conn.SetReadDeadline(time.Now().Add(time.Minute))).To(Succeed())
	go func() { _, _ = conn.Write(sent) }()
	g.Expect(io.ReadAll(conn)).To(Equal(sent))
}

func TestAFailureIsNoCleanEnd(t *testing.T) {
	for want, forward := range map[string]func(data, errs httpstream.Stream){
		"connection refused": func(_, errs httpstream.Stream) { _, _ = io.WriteString(errs, "connection refused") },
		"was reset":          func(data, _ httpstream.Stream) { _ = data.Reset() },
	} {
		conn, err := dial(t.Context(), t, kubelet(t, forward))
		if err == nil {
			_, err = io.ReadAll(conn)
		}
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(want)))
	}
}

func TestAMissingPodIsReported(t *testing.T) {
	NewWithT(t).Expect(dial(t.Context(), t, http.NotFound)).Error().To(MatchError(ContainSubstring("Pod pod: the API server answered 404")))
}

func TestAWebSocketIsTriedWhereSPDYIsRefused(t *testing.T) {
	g, upgrades := NewWithT(t), make(chan string, 3)
	g.Expect(dial(t.Context(), t, func(w http.ResponseWriter, r *http.Request) {
		upgrades <- r.Header.Get("Upgrade")
		w.WriteHeader(http.StatusBadRequest)
	})).Error().To(HaveOccurred())
	g.Expect([]string{<-upgrades, <-upgrades}).To(Equal([]string{"SPDY/3.1", "websocket"}))
}

func TestADialEndsWithItsContextIfNoStreamIsTaken(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	NewWithT(t).Expect(dial(ctx, t, func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		defer func() { _ = conn.Close() }()
		_, _ = io.WriteString(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: SPDY/3.1\r\n\r\n")
		_, _ = conn.Read(make([]byte, 1))
		cancel()
		_, _ = io.Copy(io.Discard, conn)
	})).Error().To(MatchError(context.Canceled))
}
