//go:build slow

package integration

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/compat"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

var capture = flag.String("capture", "", "A folder to keep the stored objects in, as a release's golden files.")

func TestWhatIsStoredTodayCountsAsCurrent(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"stacked", "external", "hosted"} {
		t.Run(mode, func(t *testing.T) {
			c := harness.New(t, 3)
			if mode == "external" {
				scaleTo(2)(&c.Spec)
				c.UseExternalEtcd(1)
			}
			if mode == "hosted" {
				scaleTo(1)(&c.Spec)
				c.Spec.Etcd.Ref.Name, c.Spec.Advertise.Mode = "store", cpv1.VirtualMode
				c.Spec.NamedCertificates = []cpv1.NamedCertificate{{Certificate: "public", Names: []string{"api.example.test"}}}
				c.Add(c.NewEtcd("store", 1))
			}
			c.PutSecret("mesh", certs.NewCA("mesh").Data())
			addCertificates(&c.Spec, issued("public", "ca", "api.example.test"), supplied("mesh", "mesh", "/etc/mesh.crt"))
			c.Spec.KubeadmConfigSpec.Files = []bootstrapv1.File{{Path: "/etc/motd", Content: "hello"}}
			c.Create()
			worker := workerSpec(c)
			addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, worker)
			addPool(c, worker)
			c.Settle()
			awaitWorkers(c, "workers")
			rendered(c, "pool")()
			c.Trellis.Stop()

			stored := dump(c)
			c.Expect(compat.Outdated(stored)).To(BeEmpty())
			if *capture != "" {
				c.Expect(os.MkdirAll(*capture, 0o750)).To(Succeed())
				c.Expect(os.WriteFile(filepath.Join(*capture, mode+".yaml"), stored, 0o600)).To(Succeed())
			}
		})
	}
}

func dump(c *harness.Cluster) []byte {
	var objects []unstructured.Unstructured
	for _, kind := range [][2]string{
		{"cluster.x-k8s.io/v1beta2", "Cluster"}, {"cluster.x-k8s.io/v1beta2", "Machine"}, {"cluster.x-k8s.io/v1beta2", "MachinePool"},
		{"controlplane.cluster.x-k8s.io/v1alpha1", "TrellisControlPlane"}, {"infrastructure.cluster.x-k8s.io/v1beta2", "DevMachine"},
		{"bootstrap.cluster.x-k8s.io/v1alpha1", "TrellisConfig"}, {"bootstrap.cluster.x-k8s.io/v1beta2", "KubeadmConfig"},
		{"v1", "Secret"}, {"v1", "ConfigMap"}, {"v1", "Service"},
		{"controlplane.cluster.x-k8s.io/v1alpha1", "TrellisEtcd"}, {"apps/v1", "StatefulSet"}, {"v1", "PersistentVolumeClaim"},
	} {
		list := &unstructured.UnstructuredList{}
		list.SetAPIVersion(kind[0])
		list.SetKind(kind[1] + "List")
		objects = slices.Concat(objects, harness.List(c, list).Items)
	}
	for i := range objects {
		objects[i].SetManagedFields(nil)
	}
	text, err := utilyaml.FromUnstructured(objects)
	c.Expect(err).NotTo(HaveOccurred())
	return text
}
