//go:build slow

package integration

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func (e encrypted) importWith(identity, flag string) harness.Outcome {
	return readOnly(e.t, e.Cluster, "", "import", harness.Name, flag,
		"--endpoint", e.front.Bucket.Endpoint, "--bucket", e.front.Bucket.Name, "--secret", s3test.SecretName, "--identity", identity)
}

// bundled lists the newest bundle. It takes the record away for that, since a cluster that has one is not imported.
func (e encrypted) bundled() []string {
	e.SetPaused(true)
	e.Await(settled, no, clusterv1.PausedReason)
	e.Remove(&corev1.ConfigMap{ObjectMeta: e.Meta(recordName)})
	return strings.Split(e.importWith(e.identity, "--dry-run").Out, "\n")
}

func TestABundleIsEncryptedAndHasTheKeysButNoCredentials(t *testing.T) {
	c := withEncryptedSnapshots(t, harness.New(t, 1))
	c.Expect(string(c.s3.Get(c.last() + ".bundle"))).To(HavePrefix("age-encryption.org/"))
	_, otherIdentity := newIdentity(t)
	c.Expect(c.importWith(otherIdentity, "--yes")).To(fails("encrypted for another key"))
	c.Expect(c.importWith(c.identity, "--yes")).To(fails("has had Machines"))

	machine := c.MachineNames()[0]
	c.Expect(c.bundled()).To(And(Not(ContainElement("Secret "+s3test.SecretName)), ContainElements(
		"Cluster demo", "DevCluster demo", "DevMachineTemplate demo", "TrellisControlPlane demo", "ConfigMap "+recordName,
		"Secret demo-ca", "Secret demo-sa", "Secret demo-proxy", "Secret demo-etcd", "Machine "+machine, "DevMachine "+machine, "KubeadmConfig "+machine, "Secret "+machine)))
}

func TestABundleFollowsAScaleDownAndTheReferencesOfWorkers(t *testing.T) {
	c := withEncryptedSnapshots(t, harness.New(t, 2).UseExternalEtcd(1))
	addDeployment(c.Cluster, "workers", "TrellisConfigTemplate", harness.Version, workerSpec(c.Cluster))
	addForeignTemplate(t, c.Cluster, "Local", apiextensionsv1.NamespaceScoped)
	addForeignTemplate(t, c.Cluster, "Global", apiextensionsv1.ClusterScoped)

	both, before := c.MachineNames(), c.last()
	c.EditSpec(func(spec *cpv1.TrellisControlPlaneSpec) { spec.Replicas = new(int32(1)) })
	left := c.Settle().MachineNames()
	c.Eventually(c.last).ShouldNot(Equal(before))
	listed := c.bundled()
	c.Expect(listed).To(ContainElements("MachineDeployment workers", "TrellisConfigTemplate workers", "Secret node-ca", "LocalTemplate "+c.Namespace, "MachineDeployment global"))
	c.Expect(listed).NotTo(ContainElement(HavePrefix("GlobalTemplate")), "it is no tenant's to read")
	for _, machine := range both {
		c.Expect(slices.Contains(listed, "Machine "+machine)).To(Equal(machine == left[0]), machine)
	}
}

// addForeignTemplate stands in for an infrastructure provider with an API group of its own. A paused MachineDeployment uses the template.
func addForeignTemplate(t *testing.T, c *harness.Cluster, name string, scope apiextensionsv1.ResourceScope) {
	const group = "infrastructure.example.test"
	kind, lower := name+"Template", strings.ToLower(name)
	crd := &apiextensionsv1.CustomResourceDefinition{
		ObjectMeta: metav1.ObjectMeta{Name: lower + "templates." + group, Labels: map[string]string{clusterv1.GroupVersion.String(): "v1"}},
		Spec: apiextensionsv1.CustomResourceDefinitionSpec{
			Group: group, Scope: scope, Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: kind, Plural: lower + "templates"},
			Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
				Name: "v1", Served: true, Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object"}},
			}},
		},
	}
	template, role := &unstructured.Unstructured{}, metav1.ObjectMeta{Name: crd.Name}
	template.SetAPIVersion(group + "/v1")
	template.SetKind(kind)
	template.SetName(c.Namespace)
	template.SetNamespace(c.Namespace)
	for _, object := range []client.Object{
		crd, &rbacv1.ClusterRole{ObjectMeta: role, Rules: []rbacv1.PolicyRule{{APIGroups: []string{group}, Resources: []string{crd.Spec.Names.Plural}, Verbs: []string{"get"}}}},
		&rbacv1.ClusterRoleBinding{ObjectMeta: role, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name}, Subjects: []rbacv1.Subject{{Kind: rbacv1.GroupKind, Name: "system:authenticated"}}},
		template,
	} {
		c.Eventually(func() error { return client.IgnoreAlreadyExists(harness.Client().Create(t.Context(), object)) }).Should(Succeed())
	}
	deployment := &clusterv1.MachineDeployment{ObjectMeta: c.Meta(lower), Spec: clusterv1.MachineDeploymentSpec{
		ClusterName: harness.Name, Template: workerTemplate("workers", "TrellisConfigTemplate", kind, harness.Version),
	}}
	deployment.Annotations = map[string]string{clusterv1.PausedAnnotation: ""}
	deployment.Spec.Template.Spec.InfrastructureRef = clusterv1.ContractVersionedObjectReference{APIGroup: group, Kind: kind, Name: c.Namespace}
	c.Add(deployment)
}
