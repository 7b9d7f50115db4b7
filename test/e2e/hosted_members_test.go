//go:build e2e

package e2e

import (
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/ledger"
)

var _ = Describe("A hosted etcd", Label("hosted-etcd", "members"), func() {
	It("keeps every acknowledged write through faults, renewal, resizing and an upgrade", func() {
		h := newHosted("members", func(s *cpv1.TrellisEtcdSpec) { s.Version = oldEtcdVersion })
		first := h.settle()
		writes := ledger.Start(ctx, h.client())
		carriesOn := func() { Eventually(writes.Count, "1m").Should(BeNumerically(">", writes.Count()+200)) }
		carriesOn()

		By("Killing the leader, and deleting a Pod")
		h.kill(h.leader())
		carriesOn()
		h.settle()
		run("kubectl", "delete", "pod", "--namespace", h.name, h.pod(1))
		carriesOn()
		Expect(h.settle()).To(Equal(first), "each comes back on its volume")

		By("Wiping a volume")
		onNode(managementNode(), "find", folderOf(h.volumes()[0]), "-mindepth", "1", "-delete")
		h.kill(h.pod(0))
		Expect(h.settle(first[0])[1:]).To(Equal(first[1:]))

		By("Renewing the certificates")
		uids := func() (out []string) {
			for _, pod := range list(h.cluster, &corev1.PodList{}).Items {
				out = append(out, string(pod.UID))
			}
			return out
		}
		pods := uids()
		h.edit(func(s *cpv1.TrellisEtcdSpec) { s.CertificateValidityPeriodDays = 30 })
		Eventually(h.servedUntil, "2m").Should(HaveEach(BeTemporally("~", time.Now().AddDate(0, 0, 30), time.Hour)))
		Expect(uids()).To(Equal(pods))

		By("Going to five members, and back to three")
		for _, replicas := range []int32{5, 3} {
			h.edit(func(s *cpv1.TrellisEtcdSpec) { s.Replicas = replicas })
			h.settle()
			Eventually(h.volumes, "2m").Should(HaveLen(int(replicas)))
		}

		By("Upgrading to " + etcdVersion)
		before := h.settle()
		h.edit(func(s *cpv1.TrellisEtcdSpec) { s.Version = etcdVersion })
		Expect(h.settle()).To(Equal(before))
		Expect(h.object().Status.Version).To(Equal(etcdVersion))
		carriesOn()
		figures, err := writes.Check(ctx)
		Expect(err).NotTo(HaveOccurred())
		By("    " + figures)
	})
})
