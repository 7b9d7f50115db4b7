package bundle

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"sigs.k8s.io/controller-runtime/pkg/client"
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

	for _, more := range []string{line("rbac.authorization.k8s.io/v1", "RoleBinding", "fleet", "admin", ""), line("v1", "Secret", "kube-system", "any", ""), "{"} {
		g.Expect(Parse([]byte(whole+more), key)).Error().To(MatchError(ContainSubstring("object 5")))
	}
	g.Expect(Parse([]byte(whole), client.ObjectKey{Namespace: "fleet", Name: "other"})).Error().To(MatchError(ContainSubstring("lacks Cluster other")))
}
