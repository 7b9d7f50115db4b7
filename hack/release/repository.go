package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

var providers = []struct{ kind, clusterctlType, config string }{
	{"control-plane", "ControlPlaneProvider", "config/controlplane"},
	{"bootstrap", "BootstrapProvider", "config/bootstrap"},
}

// developmentImage is the name in config/, which Tilt replaces too.
var developmentImage = regexp.MustCompile(`image: localhost/trellis/\S+`)

func (r release) writeRepository() error {
	metadata, err := os.ReadFile("metadata.yaml")
	if err != nil {
		return err
	}
	config := "# If you move this folder, set TRELLIS_DIST to its absolute path.\nproviders:\n"
	for _, p := range providers {
		components, err := kustomize(p.config)
		if err != nil {
			return fmt.Errorf("building %s: %w", p.config, err)
		}
		components = developmentImage.ReplaceAllLiteral(r.withTunnelImage(components), []byte("image: ${TRELLIS_IMAGE:="+r.image+"}"))
		folder, file := path.Join(p.kind+"-trellis", r.version), p.kind+"-components.yaml"
		if err := errors.Join(
			writeFile(filepath.Join(r.out, folder, file), components),
			writeFile(filepath.Join(r.out, folder, "metadata.yaml"), metadata),
		); err != nil {
			return err
		}
		config += fmt.Sprintf("  - name: trellis\n    type: %s\n    url: %q\n", p.clusterctlType, "${TRELLIS_DIST:="+r.out+"}/"+path.Join(folder, file))
	}
	return writeFile(filepath.Join(r.out, "clusterctl.yaml"), []byte(config))
}

func kustomize(folder string) ([]byte, error) {
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionLegacy
	resources, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), folder)
	if err != nil {
		return nil, err
	}
	return resources.AsYaml()
}
