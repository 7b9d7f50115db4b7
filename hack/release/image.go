package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// writeImage builds what the Dockerfile describes, without an engine. The first command is the entry point.
func (r release) writeImage(reference, file string, commands ...string) error {
	tag, err := name.NewTag(reference)
	if err != nil {
		return fmt.Errorf("the image's name: %w", err)
	}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: r.arch, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{User: "65532:65532", Entrypoint: []string{"/" + commands[0]}},
	})
	if err != nil {
		return err
	}
	for _, command := range commands {
		binary, err := r.compile(command)
		if err != nil {
			return err
		}
		layer, err := layerOf(command, binary)
		if err != nil {
			return err
		}
		if image, err = mutate.AppendLayers(image, layer); err != nil {
			return err
		}
	}
	return tarball.WriteToFile(filepath.Join(r.out, file), tag, image)
}

// compile leaves the binary in bin/, where the Dockerfile finds it.
func (r release) compile(command string) ([]byte, error) {
	out := filepath.Join("bin", "linux-"+r.arch, command)
	if err := build(command, "linux", r.arch, out, ""); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func layerOf(file string, content []byte) (v1.Layer, error) {
	var buffer bytes.Buffer
	archive := tar.NewWriter(&buffer)
	if err := archive.WriteHeader(&tar.Header{Name: file, Mode: 0o555, Size: int64(len(content))}); err != nil {
		return nil, err
	}
	_, err := archive.Write(content)
	if err := errors.Join(err, archive.Close()); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(buffer.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithCompressedCaching)
}
