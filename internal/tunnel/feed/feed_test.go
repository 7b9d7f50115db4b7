package feed

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"

	"github.com/capi-trellis/trellis/internal/tunnel/routes"
)

func TestWithoutAnAPIServerTheMountedTableIsUsed(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	g.Expect(os.Mkdir(filepath.Join(dir, "..data"), 0o750)).To(Succeed())
	g.Expect(os.WriteFile(filepath.Join(dir, "..data", "ns_a"), []byte("{}"), 0o600)).To(Succeed())
	g.Expect(os.Symlink("..data/ns_a", filepath.Join(dir, "ns_a"))).To(Succeed())
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer down.Close()

	tables := make(chan routes.Table, 1)
	feed := Feed{API: &rest.Config{Host: down.URL}, Namespace: "ns", Name: "table", Mount: dir, Log: slog.New(slog.DiscardHandler)}
	go func() { _ = feed.Run(t.Context(), func(table routes.Table) { tables <- table }) }()
	g.Eventually(tables, "1m").Should(Receive(Equal(routes.Table{"ns_a": "{}"})))
}
