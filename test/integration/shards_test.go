package integration

import (
	"context"
	"testing"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/capi-trellis/trellis/cmd/manager/shards"
	"github.com/capi-trellis/trellis/internal/observe/scope"
	"github.com/capi-trellis/trellis/internal/world/owned"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

func TestAControlPlaneFollowsItsClusterToAnotherShard(t *testing.T) {
	c := harness.New(t, 1).UseExternalEtcd(1)
	c.Trellis.Shard = scope.Shard{Others: []string{"a"}, IsInstalled: true}
	before := c.Create().Settle().MachineNames()
	backends := func() []discoveryv1.EndpointSlice { return harness.List(c, &discoveryv1.EndpointSliceList{}).Items }
	published := backends()

	harness.Edit(c, harness.Name, func(cluster *clusterv1.Cluster) {
		metav1.SetMetaDataLabel(&cluster.ObjectMeta, clusterv1.WatchLabel, "a")
	})
	c.Eventually(c.ControlPlane).Should(HaveField("Labels", HaveKeyWithValue(clusterv1.WatchLabel, "a")))
	c.EditSpec(scaleTo(2))
	c.Consistently(c.MachineNames).Should(Equal(before))
	c.EditSpec(scaleTo(1))

	// Its cache lacks the Machine at first.
	c.Trellis.Shard = scope.Shard{Name: "a", IsInstalled: true}
	c.Trellis.Start()
	c.Settle().Eventually(c.Machines).Should(ConsistOf(And(HaveField("Name", before[0]), HaveField("Labels", HaveKeyWithValue(owned.ShardLabel, "a")))))
	c.Expect(backends()).To(Equal(published), "no slice was rewritten")
	c.EditSpec(scaleTo(2))
	c.Settle()

	c.SetPaused(true)
	harness.Edit(c, harness.Name, func(cluster *clusterv1.Cluster) { delete(cluster.Labels, clusterv1.WatchLabel) })
	c.Eventually(c.ControlPlane).ShouldNot(HaveField("Labels", HaveKey(clusterv1.WatchLabel)))
}

func TestTheManagerKeepsACopyOfItselfForEachShard(t *testing.T) {
	c, component := harness.New(t, 1), map[string]string{"app.kubernetes.io/component": "manager"}
	own := &appsv1.Deployment{ObjectMeta: c.Meta("manager"), Spec: appsv1.DeploymentSpec{
		Selector: &metav1.LabelSelector{MatchLabels: component},
		Template: corev1.PodTemplateSpec{
			ObjectMeta: metav1.ObjectMeta{Labels: component},
			Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "manager", Image: "old", Args: []string{"--leader-elect"}}}},
		},
	}}
	c.Add(own, &corev1.ConfigMap{ObjectMeta: c.Meta(shards.ConfigMap), Data: map[string]string{shards.NamesKey: " b,a\r\n a, No_Name,"}})
	install, err := shards.Open(t.Context(), harness.Config(), c.Key(own.Name))
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(install.Rest().Others).To(Equal([]string{"a", "b"}))

	elected, ended := make(chan struct{}), make(chan struct{})
	close(elected)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go func() {
		defer close(ended)
		install.Keep(ctx, elected)
	}()
	copyOf := func(name, image string) OmegaMatcher {
		return And(HaveField("Name", "manager-"+name), HaveField("OwnerReferences", ConsistOf(HaveField("UID", own.UID))),
			HaveField("Spec.Template.Spec.Containers", ConsistOf(And(HaveField("Image", image), HaveField("Args", []string{"--leader-elect", "--shard=" + name})))))
	}
	deployments := func() []appsv1.Deployment { return harness.List(c, &appsv1.DeploymentList{}).Items }
	c.Eventually(deployments).Should(ContainElements(copyOf("a", "old"), copyOf("b", "old")))
	harness.Edit(c, own.Name, func(d *appsv1.Deployment) { d.Spec.Template.Spec.Containers[0].Image = "new" })
	c.Eventually(deployments).Should(ContainElements(copyOf("a", "new"), copyOf("b", "new")))

	harness.Edit(c, shards.ConfigMap, func(config *corev1.ConfigMap) { config.Data[shards.NamesKey] = "a" })
	c.Eventually(ended).Should(BeClosed())
	opened := make(chan error, 1)
	go func() {
		_, err := shards.Open(ctx, harness.Config(), c.Key(own.Name))
		opened <- err
	}()
	c.Eventually(deployments).Should(ContainElement(And(HaveField("Name", "manager-b"), HaveField("DeletionTimestamp", Not(BeNil())))))
	c.Consistently(opened).ShouldNot(Receive(), "its clusters are not taken over while its Pod may run")
	// There is no garbage collector here.
	harness.Edit(c, "manager-b", func(d *appsv1.Deployment) { d.Finalizers = nil })
	c.Eventually(opened).Should(Receive(Succeed()))
	c.Expect(deployments()).To(HaveLen(2))
}
