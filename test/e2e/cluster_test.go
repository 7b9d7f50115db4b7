//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/cluster-api/util"
	"sigs.k8s.io/cluster-api/util/conditions"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// cluster is a workload cluster in a namespace of the same name.
type cluster struct {
	name  string
	proxy framework.ClusterProxy
	// objects is what generate made. A spec edits it before create.
	objects []client.Object
	// manifest is what clusterctl printed.
	manifest string
	// said is the last progress that was printed.
	said string
}

// newCluster deletes whatever is left of the cluster when the spec, or its ordered container, ends.
func newCluster(purpose string) *cluster {
	c := &cluster{name: fmt.Sprintf("%s-%s-%s", labName, purpose, util.RandomString(4)), proxy: management}
	c.add(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.name}})
	DeferCleanup(func() {
		if CurrentSpecReport().Failed() {
			c.proxy.CollectWorkloadClusterLogs(ctx, c.name, c.name, filepath.Join(artifacts, "clusters", c.name))
		}
		c.delete()
	})
	return c
}

// generate runs clusterctl on a template of the release.
func (c *cluster) generate(template, kubernetes string, controlPlane, workers int, variables ...string) {
	text := run(append(variables, "clusterctl", "generate", "cluster", c.name, "--config", clusterctlConfig, "--target-namespace", c.name,
		"--from", filepath.Join(tool.Root(), "dist", "templates", template+".yaml"), "--kubernetes-version", kubernetes,
		"--control-plane-machine-count", fmt.Sprint(controlPlane), "--worker-machine-count", fmt.Sprint(workers))...)
	c.manifest = text
	documents, err := utilyaml.ToUnstructured([]byte(text))
	Expect(err).NotTo(HaveOccurred())
	for _, document := range documents {
		object, err := c.proxy.GetScheme().New(document.GroupVersionKind())
		Expect(err).NotTo(HaveOccurred())
		Expect(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(document.Object, object, true)).To(Succeed())
		c.objects = append(c.objects, object.(client.Object))
	}
}

// generated returns the first generated object of a type.
func generated[T client.Object](c *cluster) (found T) {
	for _, object := range c.objects {
		if typed, ok := object.(T); ok {
			return typed
		}
	}
	Fail(fmt.Sprintf("the template has no %T", found))
	return found
}

func (c *cluster) create() {
	c.add(c.objects...)
	awaitInitialized(c.proxy, c.key(c.name))
}

// awaitInitialized also gives the cluster the pod network that its Nodes need to be ready.
func awaitInitialized(proxy framework.ClusterProxy, key client.ObjectKey) {
	GinkgoHelper()
	Eventually(func(g Gomega) {
		var cluster clusterv1.Cluster
		g.Expect(proxy.GetClient().Get(ctx, key, &cluster)).To(Succeed())
		g.Expect(conditions.IsTrue(&cluster, clusterv1.ClusterControlPlaneInitializedCondition)).To(BeTrue(), "the control plane should initialise")
	}).Should(Succeed())
	kubeconfig := lab("kubeconfig", key.Namespace, key.Name)
	Eventually(func() (string, error) {
		return try(filepath.Join(tool.Root(), "test", "lab", "lab"), "network", kubeconfig)
	}).Should(BeEmpty())
}

func (c *cluster) delete() {
	cluster := &clusterv1.Cluster{ObjectMeta: c.meta(c.name)}
	Expect(client.IgnoreNotFound(c.proxy.GetClient().Delete(ctx, cluster))).To(Succeed())
	Eventually(func() []clusterv1.Cluster { return list(c, &clusterv1.ClusterList{}).Items }).Should(BeEmpty())
}

func (c *cluster) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: c.name, Name: name}
}

func (c *cluster) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: c.name, Name: name}
}

func (c *cluster) add(objects ...client.Object) {
	GinkgoHelper()
	for _, object := range objects {
		// A webhook may be starting.
		Eventually(func() error { return client.IgnoreAlreadyExists(c.proxy.GetClient().Create(ctx, object)) }, "1m").Should(Succeed())
	}
}

func list[L client.ObjectList](c *cluster, into L, options ...client.ListOption) L {
	GinkgoHelper()
	Eventually(func() error {
		return c.proxy.GetClient().List(ctx, into, append(options, client.InNamespace(c.name))...)
	}, "1m").Should(Succeed())
	return into
}

func (c *cluster) controlPlane() *cpv1.TrellisControlPlane {
	GinkgoHelper()
	items := list(c, &cpv1.TrellisControlPlaneList{}).Items
	Expect(items).To(HaveLen(1))
	return &items[0]
}

func (c *cluster) edit(change func(*cpv1.TrellisControlPlaneSpec)) {
	GinkgoHelper()
	cp := c.controlPlane()
	patch := client.MergeFrom(cp.DeepCopy())
	change(&cp.Spec)
	Eventually(func() error { return c.proxy.GetClient().Patch(ctx, cp, patch) }, "2m").Should(Succeed())
}

// condition returns a poller for a condition of the control plane's latest generation.
func (c *cluster) condition(conditionType string) func() metav1.Condition {
	return func() metav1.Condition {
		cp := c.controlPlane()
		if found := conditions.Get(cp, conditionType); found != nil && found.ObservedGeneration == cp.Generation {
			return *found
		}
		return metav1.Condition{}
	}
}

// nodes returns the names of the control-plane Machines, which are also their Nodes' and containers'.
func (c *cluster) nodes() []string {
	var names []string
	for _, m := range list(c, &clusterv1.MachineList{}, client.HasLabels{clusterv1.MachineControlPlaneLabel}).Items {
		names = append(names, m.Name)
	}
	return names
}

// settle waits until the control plane is at rest, without the named Machines.
func (c *cluster) settle(without ...string) {
	GinkgoHelper()
	Eventually(func(g Gomega) {
		state := c.condition(cpv1.SettledCondition)()
		if state.Message != c.said && state.Message != "" {
			c.said = state.Message
			By("    " + c.said)
		}
		g.Expect(state).To(HaveField("Status", metav1.ConditionTrue))
		cp := c.controlPlane()
		for _, count := range []*int32{cp.Status.Replicas, cp.Status.AvailableReplicas, cp.Status.UpToDateReplicas} {
			g.Expect(ptr.Deref(count, 0)).To(Equal(*cp.Spec.Replicas))
		}
		for _, name := range without {
			g.Expect(c.nodes()).NotTo(ContainElement(name))
		}
	}).Should(Succeed())
}

// awaitNodes waits until the workload cluster has this many Nodes, all of them ready, and returns their names.
func (c *cluster) awaitNodes(count int) (names []string) {
	GinkgoHelper()
	workload := c.workload()
	Eventually(func(g Gomega) {
		var nodes corev1.NodeList
		g.Expect(workload.List(ctx, &nodes)).To(Succeed())
		names = nil
		for _, node := range nodes.Items {
			g.Expect(util.IsNodeReady(&node)).To(BeTrue(), "Node %s should be ready", node.Name)
			names = append(names, node.Name)
		}
		g.Expect(names).To(HaveLen(count))
	}).Should(Succeed())
	return names
}

func (c *cluster) workload() client.Client {
	return c.proxy.GetWorkloadCluster(ctx, c.name, c.name).GetClient()
}
