package integration

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/yamlprocessor"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

var kubeadmKind = regexp.MustCompile(`(?m)^kind: Kubeadm(ControlPlane|Config)`)

func variable(name string) (string, error) {
	switch {
	case strings.HasSuffix(name, "COUNT"):
		return "3", nil
	case strings.Contains(name, "VERSION"):
		return harness.Version, nil
	}
	return "x", nil
}

func TestUpstreamManifestsAreAcceptedWithTheirKindChanged(t *testing.T) {
	c, accepted := harness.New(t, 1), 0
	module := os.DirFS(tool.ModuleDir("sigs.k8s.io/cluster-api/test"))
	for _, folder := range []string{"e2e/data/infrastructure-docker/main", "infrastructure/docker/templates"} {
		c.Expect(fs.WalkDir(module, folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(module, path)
			for document := range strings.SplitSeq(string(text), "\n---") {
				if object := asTrellis(c, document); object != nil {
					c.Expect(harness.Client().Create(t.Context(), object, client.DryRunAll, client.FieldValidation("Strict"))).To(Succeed(), path)
					accepted++
				}
			}
			return err
		})).To(Succeed())
	}
	c.Expect(accepted).To(BeNumerically(">=", 18))
	t.Logf("%d manifests", accepted)
}

// asTrellis returns nil for other kinds and versions, for kustomize's partial patches, and for a control-plane Machine's own config.
func asTrellis(c *harness.Cluster, document string) *unstructured.Unstructured {
	if !kubeadmKind.MatchString(document) {
		return nil
	}
	text, err := yamlprocessor.NewSimpleProcessor().Process([]byte(document), variable)
	c.Expect(err).NotTo(HaveOccurred())
	object := &unstructured.Unstructured{}
	c.Expect(yaml.Unmarshal(text, object)).To(Succeed())
	_, hasVersion, _ := unstructured.NestedString(object.Object, "spec", "version")
	_, joinsControlPlane, _ := unstructured.NestedMap(object.Object, "spec", "joinConfiguration", "controlPlane")
	kind := object.GroupVersionKind()
	if kind.Version != "v1beta2" || kind.Kind == "KubeadmControlPlane" && !hasVersion || joinsControlPlane {
		return nil
	}
	kind.Version, kind.Kind = "v1alpha1", strings.Replace(kind.Kind, "Kubeadm", "Trellis", 1)
	object.SetGroupVersionKind(kind)
	object.SetNamespace(c.Namespace)
	return object
}
