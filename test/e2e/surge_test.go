//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/e2e/load"
)

// It has no worker and no neighbour, since six nodes are all that two cores can carry.
var _ = Describe("A stacked cluster on a gateway", Label("endpoint", "surge"), func() {
	It("fails no request during a rollout at a surge of three", func() {
		edge := newGateway(cpv1.TrellisGatewaySpec{Port: 8443})
		edge.balance(gatewayObjects)
		c := edge.attach("surge", 3, 0)
		generated[*cpv1.TrellisControlPlane](c).Spec.Rollout.ParallelProvisioning = new(true)
		c.create()
		c.settle()

		requests, err := load.New(c.restConfig())
		Expect(err).NotTo(HaveOccurred())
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
