//go:build e2e

package e2e

import (
	"slices"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"sigs.k8s.io/cluster-api/util"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
)

// The edits and commands are those of docs/recovery.md.
var _ = Describe("A cluster that changes its kind of etcd", Label("recovery", "migration"), Ordered, func() {
	var (
		s *survivor
		h hosted
	)
	// migrate makes an edit under a writing client, and times the outage from the edit to the first write that a new host takes.
	migrate := func(what string, change func(*cpv1.TrellisControlPlaneSpec), meanwhile func()) {
		GinkgoHelper()
		old, stop, began := s.nodes(), s.keepWriting(util.RandomString(5)), time.Now()
		isMoved := func() bool { return !slices.Contains(s.nodes(), old[0]) && s.answers() }
		s.timeOutage(what, func() time.Time { return began }, isMoved, func() {
			s.edit(func(spec *cpv1.TrellisControlPlaneSpec) {
				spec.Etcd.Migration.Strategy = cpv1.RestoreMigration
				change(spec)
			})
			meanwhile()
			s.settle(old...)
		})
		written := stop()
		stored, err := s.stored()
		Expect(err).NotTo(HaveOccurred())
		Expect(written).NotTo(BeEmpty())
		Expect(slices.DeleteFunc(written, func(name string) bool { return slices.Contains(stored, name) })).To(BeEmpty(), "no acknowledged write is lost")
		s.expectWhole(old...)
	}

	BeforeAll(func() {
		s3 := s3test.Start(GinkgoTB(), labAddress())
		DeferCleanup(func() { h.remove() })
		c := newCluster("migration")
		h = hosted{c}
		c.provisionVolumes()
		c.generate("cluster-template", version, 1, 1)
		s = newSurvivor(c, s3)
		s.start()
		c.add(&cpv1.TrellisEtcd{ObjectMeta: c.meta(c.name), Spec: cpv1.TrellisEtcdSpec{
			Version: etcdVersion, ImageRepository: etcdImage, AntiAffinity: cpv1.PreferredAntiAffinity, Storage: cpv1.EtcdStorage{StorageClassName: storageClass},
			Expose: cpv1.EtcdExpose{Strategy: cpv1.EtcdLoadBalancerStrategy},
		}})
		c.balance(c.name + "-etcd-clients")
		h.settle()
	})

	It("moves from stacked to hosted", func() {
		migrate("stacked to hosted", func(spec *cpv1.TrellisControlPlaneSpec) { spec.Etcd.Ref.Name = s.name }, func() {})
		Expect(onNode(s.nodes()[0], "ls", "/etc/kubernetes/pki/etcd")).To(Equal("ca.crt"))
	})

	It("restores the hosted etcd in place, behind its load balancer", func() {
		h.settle()
		s.write("before")
		key, machines, endpoints, volumes := s.snapshotNow(), s.nodes(), h.object().Status.Endpoints, h.volumes()
		service := func() string {
			return run("kubectl", "--namespace", s.name, "get", "service", s.name+"-etcd-clients", "--output", "jsonpath={.metadata.uid}")
		}
		before := service()
		s.write("after")
		// Every member loses its disk.
		for _, claim := range volumes {
			onNode(managementNode(), "sh", "-c", "rm -rf "+folderOf(claim)+"/data")
		}
		for slot := range 3 {
			h.kill(h.pod(slot))
		}
		Eventually(h.state, "3m").Should(HaveField("Reason", cpv1.DataLostReason))
		Eventually(s.condition(cpv1.SettledCondition), "3m").Should(HaveField("Reason", cpv1.NoAPIServerReason))

		Expect(s.recoverWith("a hosted etcd restored in place", s.answers, "--identity", s.identity)).To(ContainSubstring(key))
		Expect(s.stored()).To(And(ContainElement("before"), Not(ContainElement("after"))))
		h.settle()
		s.expectWhole()
		Expect(s.nodes()).To(Equal(machines))
		Expect(h.object().Status.Endpoints).To(Equal(endpoints))
		Expect(service()).To(Equal(before))
		Eventually(h.volumes, "2m").Should(And(HaveLen(3), Not(ContainElement(HaveField("UID", volumes[0].UID)))))
	})

	It("moves from hosted to stacked", func() {
		migrate("hosted to stacked", func(spec *cpv1.TrellisControlPlaneSpec) { spec.Etcd.Ref.Name = "" }, func() {})
		Expect(stackedMembers(s.nodes()[0])).To(ConsistOf(s.nodes()))
	})
})
