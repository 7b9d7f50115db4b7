// Package layout_test holds the directions of imports that docs/architecture.md gives.
package layout_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/testing/tool"
)

const module = "github.com/capi-trellis/trellis/"

// The packages of ours that hold no client. Each list adds to the one before.
var (
	belowBootstrap = []string{"api", "util/memo", "util/pki", "util/reasons", "util/etcd/probe", "util/snapshot/snapshotspec", "util/share", "util/window"}
	upToWorld      = append(slices.Clip(belowBootstrap), "bootstrap", "internal/world", "internal/kcp", "internal/tunnel/routes", "internal/launcher/protocol")
	upToPolicy     = append(slices.Clip(upToWorld), "internal/policy")
	upToObserve    = append(slices.Clip(upToWorld), "util", "internal/objects", "internal/launcher", "internal/observe")
)

// allowed lists, for each folder, the folders of ours that its packages may import. The first that fits counts.
var allowed = []struct {
	folder string
	may    []string
}{
	{"api", []string{"api"}},
	{"util/memo", nil},
	{"util/pki", []string{"util/memo"}},
	{"util/reasons", nil},
	{"util/share", nil},
	{"util/etcd/probe", belowBootstrap},
	{"util/snapshot/snapshotspec", belowBootstrap},
	{"util", []string{"api", "util"}},
	{"bootstrap", append(slices.Clip(belowBootstrap), "bootstrap")},
	{"internal/kcp", []string{"api"}},
	{"internal/tunnel/routes", nil},
	{"internal/launcher/protocol", nil},
	{"internal/world", upToWorld},
	{"internal/policy", upToPolicy},
	{"internal/pass", upToPolicy},
	{"internal/objects", upToWorld},
	{"internal/observe", upToObserve},
	{"internal/webhooks", append(slices.Clip(upToPolicy), "internal/objects")},
	{"internal/tunnel", []string{"util", "internal/tunnel"}},
	{"internal/launcher", []string{"util", "internal/launcher"}},
	{"internal/cli", slices.Concat(upToPolicy, upToObserve, []string{"config", "internal/pass", "internal/webhooks", "internal/cli"})},
	{"controllers", slices.Concat(upToPolicy, upToObserve, []string{"internal/pass", "controllers/internal"})},
	{"test/sim", append(slices.Clip(upToPolicy), "internal/pass", "internal/testing")},
}

// clients are the packages of others through which a program reaches a server.
var clients = []string{
	"sigs.k8s.io/controller-runtime/pkg/client", "sigs.k8s.io/controller-runtime/pkg/cache", "k8s.io/client-go/rest", "k8s.io/client-go/kubernetes",
	"go.etcd.io/etcd/client", "google.golang.org/grpc", "net/http", "os",
}

func isIn(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	g := NewWithT(t)
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./api/...", "./bootstrap/...", "./util/...", "./internal/...", "./controllers/...", "./test/sim", "./test/sim/disaster")
	list.Dir = tool.Root()
	out, err := list.Output()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(string(out)).To(ContainSubstring(module + "internal/policy/controlplane "))
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		if importer := strings.TrimPrefix(words[0], module); !isIn(importer, "internal/testing") {
			checkImports(t, importer, words[1:])
		}
	}
}

func checkImports(t *testing.T, importer string, imports []string) {
	t.Helper()
	for _, rule := range allowed {
		if !isIn(importer, rule.folder) {
			continue
		}
		for _, path := range imports {
			if ours, isOurs := strings.CutPrefix(path, module); isOurs && !isIn(ours, rule.may...) {
				t.Errorf("%s imports %s, against the directions in docs/architecture.md", importer, ours)
			}
			if isIn(importer, upToPolicy...) && isIn(path, clients...) {
				t.Errorf("%s does no I/O, and imports %s", importer, path)
			}
		}
		return
	}
	t.Errorf("%s has no place in the layout; add its folder to this test and to docs/architecture.md", importer)
}
