// Command release writes a folder that installs Trellis without a checkout: a
// clusterctl repository, its configuration, the cluster templates and the image.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/blang/semver/v4"
)

type release struct {
	// out is absolute.
	out, version, image, arch string
}

func main() {
	var r release
	flag.StringVar(&r.out, "out", "dist", "The folder to write.")
	flag.StringVar(&r.version, "version", "", "The version, such as v0.1.0.")
	flag.StringVar(&r.image, "image", "", "The image's name, without a tag.")
	flag.StringVar(&r.arch, "arch", "", "The image's architecture.")
	flag.Parse()
	if err := r.write(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func (r release) write() (err error) {
	if _, err := semver.ParseTolerant(r.version); err != nil || r.version[0] != 'v' {
		return fmt.Errorf("the version is %q; give one such as v0.1.0", r.version)
	}
	if r.out, err = filepath.Abs(r.out); err != nil {
		return err
	}
	r.image += ":" + r.version
	if err := errors.Join(r.writeRepository(), r.writeTemplates()); err != nil {
		return err
	}
	return r.writeImage()
}

func (r release) writeTemplates() error {
	folder := filepath.Join(r.out, "templates")
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return os.CopyFS(folder, os.DirFS("templates"))
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
