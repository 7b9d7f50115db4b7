package integration

import (
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

// The harness fails a test on any request that RBAC refuses.

func TestAManagerNeedsOnlyRolesAndNoneForFeaturesThatAreOff(t *testing.T) {
	c := harness.New(t, 1)
	c.Trellis.Tenancy.Gateways, c.Trellis.Tenancy.HostedEtcd = false, false
	c.Trellis.UseRolesAlone()
	c.Create().Settle()
	first := c.MachineNames()
	c.EditSpec(change)
	c.SettleWithout(first...)
	c.Expect(c.Trellis.Log()).To(ContainSubstring("Running with Roles alone"))
}

func TestGatewaysAndHostedEtcdNeedOnlyRoles(t *testing.T) {
	c := harness.New(t, 1)
	c.Trellis.UseRolesAlone()
	gateway := c.UseGateway()
	gateway.Spec.Address, c.Unprovisioned = "192.0.2.1", true
	gateway.Spec.AllowedNamespaces = cpv1.AllowedNamespaces{
		From: cpv1.SelectedNamespaces, Selector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: c.Namespace}},
	}
	c.Add(gateway, &cpv1.TrellisEtcd{ObjectMeta: c.Meta("store"), Spec: cpv1.TrellisEtcdSpec{Version: "v3.6.14"}})
	c.Create().MarkGatewayAvailable()
	c.Await(endpointAvailable, yes, "Available")
	c.Expect(harness.Get[appsv1.StatefulSet](c, "store-etcd-member").Spec.Template.Spec.Containers).To(HaveLen(1))
}
