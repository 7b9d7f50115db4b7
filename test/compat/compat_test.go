package compat

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

// The files of a release never change. Their keys belong to test clusters that no longer exist.
func TestEachReleaseIsStillCurrent(t *testing.T) {
	files, _ := filepath.Glob("testdata/*/*.yaml")
	NewWithT(t).Expect(files).NotTo(BeEmpty())
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			g := NewWithT(t)
			stored, err := os.ReadFile(file)
			g.Expect(err).NotTo(HaveOccurred())
			g.Expect(Outdated(stored)).To(BeEmpty())

			// The control plane comes before the KubeadmConfigs, so this edits its spec alone.
			edited := bytes.Replace(stored, []byte("content: hello"), []byte("content: edited"), 1)
			g.Expect(Outdated(edited)).To(ContainElement(ContainSubstring("KubeadmConfig differs in files")))
		})
	}
}
