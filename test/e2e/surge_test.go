//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"sync"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/e2e/load"
)

// It has no worker and no neighbour, since six nodes are all that two cores can carry.
var _ = Describe("A stacked cluster on a gateway", Label("endpoint", "surge"), func() {
	It("fails no request during a rollout at a surge of three", func() {
		shieldProviders()
		edge := newGateway(cpv1.TrellisGatewaySpec{Port: 8443})
		edge.balance(gatewayObjects)
		c := edge.attach("surge", 3, 0)
		spec := &generated[*cpv1.TrellisControlPlane](c).Spec
		spec.Rollout.ParallelProvisioning, spec.KubeadmConfigSpec.ClusterConfiguration.EncryptionAlgorithm = new(true), bootstrapv1.EncryptionAlgorithmECDSAP256
		generated[*devv1.DevMachineTemplate](c).Spec.Template.Spec.Backend.Docker.BootstrapTimeout = &metav1.Duration{Duration: 20 * time.Minute}
		c.create()
		c.settle()

		requests, err := load.New(c.restConfig())
		Expect(err).NotTo(HaveOccurred())
		requests.PerSecond = 5
		running, stop := context.WithCancel(ctx)
		defer stop()
		var done sync.WaitGroup
		done.Go(func() { requests.Run(running) })
		old := c.nodes()
		c.edit(func(spec *cpv1.TrellisControlPlaneSpec) {
			spec.Rollout.After, spec.Rollout.Strategy.RollingUpdate.MaxSurge = metav1.Now(), new(intstr.FromInt32(3))
		})
		Eventually(c.nodes).Should(HaveLen(6))
		c.settle(old...)
		stop()
		done.Wait()
		result := requests.Result()
		By(fmt.Sprintf("    %d of %d requests failed, and the slowest took %s", result.Failed, result.Sent, result.Slowest))
		Expect(result).To(And(HaveField("Sent", BeNumerically(">", 0)), HaveField("Failures", BeEmpty())))
		Expect(stackedMembers(c.nodes()[0])).To(ConsistOf(c.nodes()))
	})
})

// shieldProviders gives upstream's managers what Trellis's have. On busy cores they would miss their probes and leases, and each restart adds to the load.
func shieldProviders() {
	const patch = `[
		{"op": "add", "path": "/spec/template/spec/containers/0/resources", "value": {"requests": {"cpu": "100m"}}},
		{"op": "add", "path": "/spec/template/spec/containers/0/livenessProbe/timeoutSeconds", "value": 10},
		{"op": "add", "path": "/spec/template/spec/containers/0/livenessProbe/failureThreshold", "value": 6},
		{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--leader-elect-lease-duration=60s"},
		{"op": "add", "path": "/spec/template/spec/containers/0/args/-", "value": "--leader-elect-renew-deadline=40s"}]`
	for _, provider := range []string{"capi", "capi-kubeadm-bootstrap", "capd"} {
		run("kubectl", "patch", "deployment", "--namespace", provider+"-system", provider+"-controller-manager", "--type", "json", "--patch", patch)
	}
	lab("providers")
}
