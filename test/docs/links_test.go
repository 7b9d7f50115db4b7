package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/capi-trellis/trellis/internal/testing/tool"
)

var (
	fenced      = regexp.MustCompile("(?s)```.*?```")
	quoted      = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^):\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func TestEachRelativeLinkLeadsSomewhere(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(tool.Root(), "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatal("There are no pages:", err)
	}
	for _, page := range append(pages, filepath.Join(tool.Root(), "README.md")) {
		for _, match := range link.FindAllStringSubmatch(quoted.ReplaceAllString(prose(t, page), ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if text := prose(t, target); anchor != "" && !slices.Contains(anchors(text), anchor) {
				t.Errorf("%s links to %s, which is no heading", filepath.Base(page), match[1])
			}
		}
	}
}

func prose(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return fenced.ReplaceAllString(string(text), "")
}

// anchors are as GitHub makes them.
func anchors(text string) (all []string) {
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}
