package bundle

import (
	"errors"
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
)

func line(version, kind, namespace, name, owner string) string {
	return fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"namespace": %q, "name": %q, "uid": "%[2]s-%[4]s", "ownerReferences": [{"uid": %[5]q}]}}`+"\n",
		version, kind, namespace, name, owner)
}

func TestOwnersComeFirstAndNothingForeignIsTaken(t *testing.T) {
	const core = "cluster.x-k8s.io/v1beta2"
	g, key := NewWithT(t), client.ObjectKey{Namespace: "fleet", Name: "demo"}
	whole := line(core, "Cluster", "fleet", "demo", "gone") + line("v1", "ConfigMap", "fleet", "demo-cluster-configuration", "Machine-a") +
		line(core, "Machine", "fleet", "a", "MachineSet-a") + line(core, "MachineSet", "fleet", "a", "Machine-a")
	b, err := Parse([]byte(whole), key)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(b.Names()).To(Equal([]string{"Cluster demo", "MachineSet a", "Machine a", "ConfigMap demo-cluster-configuration"}))

	for _, more := range []string{
		line("rbac.authorization.k8s.io/v1", "RoleBinding", "fleet", "admin", ""),
		line("runtime.cluster.x-k8s.io/v1beta2", "ExtensionConfig", "fleet", "any", ""), line("v1", "Secret", "kube-system", "any", ""), "{",
	} {
		g.Expect(Parse([]byte(whole+more), key)).Error().To(MatchError(ContainSubstring("object 5")))
	}
	g.Expect(Parse([]byte(whole), client.ObjectKey{Namespace: "fleet", Name: "other"})).Error().To(MatchError(ContainSubstring("lacks Cluster other")))
}

func TestOnlyAProvidersKindsAreCreatedAndNoEmptyEtcdIsTakenOver(t *testing.T) {
	const core, ours = "cluster.x-k8s.io/v1beta2", "controlplane.cluster.x-k8s.io/v1alpha1"
	scheme, mapper := runtime.NewScheme(), meta.NewDefaultRESTMapper(nil)
	NewWithT(t).Expect(errors.Join(clusterv1.AddToScheme(scheme), cpv1.AddToScheme(scheme), apiextensionsv1.AddToScheme(scheme))).To(Succeed())
	for kind, version := range map[string]string{"Cluster": core, "ConfigMap": "v1", "TrellisEtcd": ours, "Host": "example.test/v1", "Deployment": "apps/v1"} {
		mapper.Add(schema.FromAPIVersionAndKind(version, kind), meta.RESTScopeNamespace)
	}
	mapper.Add(schema.FromAPIVersionAndKind("infrastructure.cluster.x-k8s.io/v1", "Identity"), meta.RESTScopeRoot)
	to := fake.NewClientBuilder().WithScheme(scheme).WithRESTMapper(mapper).WithObjects(
		&cpv1.TrellisEtcd{ObjectMeta: metav1.ObjectMeta{Namespace: "fleet", Name: "of-git"}},
		&apiextensionsv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: "hosts.example.test", Labels: map[string]string{core: "v1"}}},
	).Build()
	for more, want := range map[string]types.GomegaMatcher{
		line("example.test/v1", "Host", "fleet", "a", ""):                          Succeed(),
		line(ours, "TrellisEtcd", "fleet", "new", ""):                              Succeed(),
		line(ours, "TrellisEtcd", "fleet", "of-git", ""):                           MatchError(ContainSubstring("delete it and its volumes")),
		line("apps/v1", "Deployment", "fleet", "a", ""):                            MatchError(ContainSubstring("no Cluster API provider's")),
		line("infrastructure.cluster.x-k8s.io/v1", "Identity", "fleet", "a", ""):   MatchError(ContainSubstring("belongs to no namespace")),
		line("infrastructure.cluster.x-k8s.io/v1", "AWSMachine", "fleet", "a", ""): MatchError(ContainSubstring("install its provider")),
	} {
		g := NewWithT(t)
		b, err := Parse([]byte(line(core, "Cluster", "fleet", "demo", "")+line("v1", "ConfigMap", "fleet", "demo-cluster-configuration", "")+more), client.ObjectKey{Namespace: "fleet", Name: "demo"})
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(b.Check(t.Context(), to)).To(want, more)
	}
}
