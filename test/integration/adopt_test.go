package integration

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestOwnerlessMachinesAreAdoptedWithTheirSecrets(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	before := c.MachineNames()
	name := before[0]

	// This is how core and the bootstrap provider leave a cluster that has no control plane object.
	c.Trellis.Stop()
	config := harness.Get[bootstrapv1.KubeadmConfig](c, name)
	secrets := []string{"demo-ca", "demo-sa", "demo-proxy", "demo-etcd", "demo-kubeconfig"}
	for _, secret := range secrets {
		harness.Edit(c, secret, func(s *corev1.Secret) {
			s.Annotations, s.OwnerReferences = nil, nil
			if secret != "demo-kubeconfig" {
				s.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(config, bootstrapv1.GroupVersion.WithKind("KubeadmConfig"))}
			}
		})
	}
	c.Remove(harness.Get[corev1.ConfigMap](c, "demo-cluster-configuration"))
	other := metav1.OwnerReference{APIVersion: "example.test/v1", Kind: "Other", Name: "other", UID: "other", Controller: new(true)}
	harness.Edit(c, name, func(m *clusterv1.Machine) { m.OwnerReferences = []metav1.OwnerReference{other} })
	c.Trellis.Start()
	c.Await(settled, no, cpv1.ForeignMachinesReason, name)

	harness.Edit(c, name, func(m *clusterv1.Machine) { m.OwnerReferences = nil })
	c.Expect(c.Settle().MachineNames()).To(Equal(before))
	ours := HaveField("OwnerReferences", ContainElement(And(HaveField("Kind", cpv1.TrellisControlPlaneKind), HaveField("Controller", HaveValue(BeTrue())))))
	c.Expect(machine(c, name)()).To(ours)
	for _, secret := range secrets {
		c.Eventually(func() *corev1.Secret { return harness.Get[corev1.Secret](c, secret) }).Should(ours)
	}
	c.Expect(harness.Get[corev1.ConfigMap](c, "demo-cluster-configuration").Data).To(And(HaveKeyWithValue("initialized", "true"), HaveKey("keyFingerprint.ca")))

	c.Expect(c.Hosts.Workload().Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{
		Name: "stranger", Labels: map[string]string{"node-role.kubernetes.io/control-plane": ""},
	}})).To(Succeed())
	c.Await("ControlPlaneComponentsHealthy", no, "NotHealthy", "No Machine has the control-plane Node stranger")
}
