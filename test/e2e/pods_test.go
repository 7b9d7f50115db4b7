//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/test/e2e/load"
)

const probeImage = "lab.test/probe:latest"

func (c *cluster) preloadProbe() {
	for _, object := range c.objects {
		if template, ok := object.(*devv1.DevMachineTemplate); ok {
			docker := template.Spec.Template.Spec.Backend.Docker
			docker.PreLoadImages = append(docker.PreLoadImages, probeImage)
		}
	}
}

// kubeconfig returns the path of the administrator's, which create has saved.
func (c *cluster) kubeconfig() string { return filepath.Join(labHome, c.name+".kubeconfig") }

func (c *cluster) restConfig() *rest.Config {
	config, err := clientcmd.BuildConfigFromFlags("", c.kubeconfig())
	Expect(err).NotTo(HaveOccurred())
	return config
}

func (c *cluster) kubectl(args ...string) (string, error) {
	return try(append([]string{"kubectl", "--kubeconfig", c.kubeconfig()}, args...)...)
}

// runProbe starts a Pod on a node, and waits until it runs.
func (c *cluster) runProbe(name, node string, hostNetwork bool, command string) {
	GinkgoHelper()
	workload := c.workload()
	binding := &rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "probe"},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "view"}, Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: "default"}},
	}
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: name}, Spec: corev1.PodSpec{
		NodeName: node, HostNetwork: hostNetwork, DNSPolicy: corev1.DNSClusterFirstWithHostNet, TerminationGracePeriodSeconds: new(int64(1)),
		Containers: []corev1.Container{{Name: "probe", Image: probeImage, ImagePullPolicy: corev1.PullNever, Args: []string{command}}},
	}}
	for _, object := range []client.Object{binding, pod} {
		Eventually(func() error { return client.IgnoreAlreadyExists(workload.Create(ctx, object)) }, "1m").Should(Succeed())
	}
	Expect(c.kubectl("wait", "pod", name, "--for", "condition=Ready", "--timeout", "3m")).Error().NotTo(HaveOccurred())
}

// expectPodReachesAPI has a probe ask kubernetes.default, and verify the cluster's own certificate.
func (c *cluster) expectPodReachesAPI(pod string) {
	GinkgoHelper()
	Eventually(func() (string, error) { return c.kubectl("exec", pod, "--", "/probe", "once") }, "3m").Should(Equal("kube-apiserver"))
}

// withoutAFailure runs a client outside and one in a Pod for as long as do takes.
func (c *cluster) withoutAFailure(worker string, do func()) {
	GinkgoHelper()
	c.runProbe("load", worker, false, "load")
	defer func() { Expect(c.kubectl("delete", "pod", "load")).Error().NotTo(HaveOccurred()) }()
	var inside load.Result
	read := func() (int, error) {
		line, err := c.kubectl("logs", "load", "--tail", "1")
		if err == nil {
			err = json.Unmarshal([]byte(line), &inside)
		}
		return inside.Sent, err
	}
	Eventually(read, "1m").Should(BeNumerically(">", 0))
	outside, err := load.New(c.restConfig())
	Expect(err).NotTo(HaveOccurred())
	running, stop := context.WithCancel(ctx)
	defer stop()
	var done sync.WaitGroup
	done.Go(func() { outside.Run(running) })

	do()
	// Long enough for a request that hangs to time out.
	const timeoutsWorth = 20 * 12
	Eventually(read, "1m").Should(BeNumerically(">", 0))
	Eventually(read, "1m").Should(BeNumerically(">", inside.Sent+timeoutsWorth))
	stop()
	done.Wait()
	results := map[string]load.Result{"outside": outside.Result(), "a Pod": inside}
	for from, r := range results {
		By(fmt.Sprintf("    from %s, %d of %d requests failed, and the slowest took %s", from, r.Failed, r.Sent, r.Slowest))
	}
	Expect(results).To(HaveEach(HaveField("Failures", BeEmpty())))
}
