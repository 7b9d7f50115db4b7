package handover

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// savePath has the old object's UID, so that no later handover overwrites the file.
func (h *Handover) savePath() string {
	return filepath.Join(h.SaveDir, fmt.Sprintf("%s-%s-before-%s-%.8s.yaml", h.cluster.Namespace, h.cluster.Name, h.Direction, h.old.GetUID()))
}

// save keeps the file of an earlier run, which is nearer to how things were.
func (h *Handover) save(ctx context.Context) error {
	if h.old == nil {
		return nil
	}
	path := h.savePath()
	if _, err := os.Stat(path); err == nil && h.cluster.Annotations[Annotation] != "" {
		return nil
	}
	services, err := h.ownedByOld(ctx, dropped)
	if err != nil {
		return err
	}
	objects := []client.Object{h.cluster, h.old}
	for _, service := range services {
		objects = append(objects, service)
	}
	documents := make([]unstructured.Unstructured, len(objects))
	for i, object := range objects {
		kind, err := apiutil.GVKForObject(object, h.Client.Scheme())
		documents[i].SetGroupVersionKind(kind)
		if err == nil {
			err = h.Client.Get(ctx, client.ObjectKeyFromObject(object), &documents[i])
		}
		documents[i].SetManagedFields(nil)
		if err != nil {
			return err
		}
	}
	text, err := utilyaml.FromUnstructured(documents)
	if err == nil {
		err = writeWhole(path, text)
	}
	if err != nil {
		return fmt.Errorf("saving what is replaced: %w; choose another folder with --save-dir", err)
	}
	return nil
}

// writeWhole is for its owner alone, since a spec may hold files with secrets.
func writeWhole(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".trellis-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
