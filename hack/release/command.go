package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// writeCommands writes trellis for each platform, and the links by which kubectl and clusterctl find it.
func (r release) writeCommands() error {
	for platform := range strings.FieldsSeq(r.platforms) {
		system, arch, ok := strings.Cut(platform, "/")
		if !ok {
			return fmt.Errorf("the platform is %q; give one such as linux/amd64", platform)
		}
		folder := filepath.Join(r.out, "bin", system+"-"+arch)
		if err := build("trellis", system, arch, filepath.Join(folder, "trellis"), "-X main.version="+r.version); err != nil {
			return err
		}
		for _, name := range []string{"kubectl-trellis", "kubectl_complete-trellis", "clusterctl-trellis"} {
			if err := os.Symlink("trellis", filepath.Join(folder, name)); err != nil && !errors.Is(err, os.ErrExist) {
				return err
			}
		}
	}
	return nil
}

func build(command, system, arch, out, linkerFlags string) error {
	run := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w "+linkerFlags, "-o", out, "./cmd/"+command)
	run.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	run.Stderr = os.Stderr
	if err := run.Run(); err != nil {
		return fmt.Errorf("building cmd/%s: %w", command, err)
	}
	return nil
}
