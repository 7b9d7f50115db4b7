//go:build slow

package integration

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
			c.Spec.KubeadmConfigSpec.Files = motd()
			c.Create()
			worker := workerSpec(c)
			addDeployment(c, "workers", "TrellisConfigTemplate", harness.Version, worker)
			addPool(c, worker)
			c.Settle()
			awaitWorkers(c, "workers")
			rendered(c, "pool")()
			expectCurrent(c, mode)
		})
	}
}

func TestWhatIsStoredTodayByARotationCountsAsCurrent(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Hosts.FollowJoins, c.Spec.Encryption.Resources, c.Spec.KubeadmConfigSpec.Files = true, []string{"secrets"}, motd()
	c.Create().Settle().EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Rotation = cpv1.Rotation{ID: "one", Include: []cpv1.RotatedKey{cpv1.FrontProxyCAKey, cpv1.EncryptionKey}, ProceedTo: cpv1.DropStage}
	})
	c.Eventually(rotationStatus(c)).Should(HaveField("Stage", cpv1.SignStage))
	c.Eventually(rotationStatus(c)).Should(hasCompleted(cpv1.DropStage))
	expectCurrent(c.Settle(), "rotated")

	c.Trellis.Start()
	c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) {
		s.Rotation = cpv1.Rotation{ID: "two", Include: []cpv1.RotatedKey{cpv1.ClusterCAKey, cpv1.ServiceAccountKey, cpv1.EncryptionKey}}
	})
	c.Eventually(rotationStatus(c)).Should(hasCompleted(cpv1.TrustStage))
	expectCurrent(c, "rotating")
}

func TestWhatIsStoredTodayForARecoveryOpens(t *testing.T) {
	cluster := harness.New(t, 1)
	cluster.Spec.Encryption.Resources, cluster.Spec.KubeadmConfigSpec.Files = []string{"secrets"}, motd()
	c := withEncryptedSnapshots(t, cluster)
	bucket, err := json.MarshalIndent(storedBucket{Cluster: client.ObjectKeyFromObject(c.ControlPlane()), Identity: c.key.String(), Objects: c.s3.Export(c.Namespace)}, "", "  ")
	c.Expect(err).NotTo(HaveOccurred())
	expectToOpen(t, c.s3, bucket)
	keep(cluster, "bucket.json", bucket)

	lost := c.MachineNames()[0]
	// The hook keeps the recovery in the stage Fence.
	annotate[clusterv1.Machine](cluster, lost, clusterv1.PreTerminateDeleteHookAnnotationPrefix+"/test", "")
	c.Hosts.GiveUp(lost)
	c.PutSecret("age", map[string][]byte{"identity": []byte(c.key.String())})
	c.Add(&cpv1.TrellisRecovery{ObjectMeta: c.Meta("roll-back"), Spec: cpv1.TrellisRecoverySpec{
		ControlPlaneRef: cpv1.LocalReference{Name: harness.Name}, LostEtcdClusterID: recordedID(cluster), RollBack: true,
		Source: cpv1.RecoverySource{Type: cpv1.SnapshotSource, Key: c.last()}, IdentitySecretRef: cpv1.LocalReference{Name: "age"},
	}})
	c.Eventually(c.Machines).Should(ConsistOf(HaveField("DeletionTimestamp", Not(BeNil()))))
	expectCurrent(cluster, "recovering")
}

func motd() []bootstrapv1.File { return []bootstrapv1.File{{Path: "/etc/motd", Content: "hello"}} }

// expectCurrent leaves Trellis stopped.
func expectCurrent(c *harness.Cluster, name string) {
	c.Trellis.Stop()
	stored := dump(c)
	c.Expect(compat.Outdated(stored)).To(BeEmpty())
	keep(c, name+".yaml", stored)
}

func keep(c *harness.Cluster, file string, content []byte) {
	if *capture != "" {
		c.Expect(os.MkdirAll(*capture, 0o750)).To(Succeed())
		c.Expect(os.WriteFile(filepath.Join(*capture, file), content, 0o600)).To(Succeed())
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
		{"controlplane.cluster.x-k8s.io/v1alpha1", "TrellisRecovery"},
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
