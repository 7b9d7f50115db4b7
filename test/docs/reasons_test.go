package docs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// reason matches a constant of the API, and a reason that is written out where it is used.
var reason = regexp.MustCompile(`\wReason\s+= "(\w+)"|\bReason: "(\w+)"|Explain\("(\w+)"`)

func TestEachReasonIsOnTheFailureModesPage(t *testing.T) {
	g, page, found := NewWithT(t), prose(t, filepath.Join(tool.Root(), "docs", "failure-modes.md")), 0
	for _, folder := range []string{"api", "bootstrap", "controllers", "internal/policy"} {
		g.Expect(filepath.WalkDir(filepath.Join(tool.Root(), folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range reason.FindAllStringSubmatch(string(source), -1) {
				found++
				if name := strings.Join(match[1:], ""); !strings.Contains(page, "`"+name+"`") {
					t.Errorf("docs/failure-modes.md lacks the reason %s, from %s", name, filepath.Base(path))
				}
			}
			return err
		})).To(Succeed())
	}
	g.Expect(found).To(BeNumerically(">", 80))
}
