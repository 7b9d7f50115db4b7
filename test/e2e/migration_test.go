//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"filippo.io/age"
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	"sigs.k8s.io/cluster-api/util"

	configv1 "github.com/capi-trellis/trellis/api/bootstrap/v1alpha1"
	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// migrate makes an edit under a writing client, and times the outage from the edit to the first write that a new host takes.
func (s *survivor) migrate(what string, change func(*cpv1.TrellisControlPlaneSpec), meanwhile func()) {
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

// The edits and commands are those of docs/recovery.md.
var _ = Describe("A cluster that changes its kind of etcd", Label("recovery", "migration"), Ordered, func() {
	var (
		s *survivor
		h hosted
	)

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
		s.migrate("stacked to hosted", func(spec *cpv1.TrellisControlPlaneSpec) { spec.Etcd.Ref.Name = s.name }, func() {})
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
		s.migrate("hosted to stacked", func(spec *cpv1.TrellisControlPlaneSpec) { spec.Etcd.Ref.Name = "" }, func() {})
		Expect(stackedMembers(s.nodes()[0])).To(ConsistOf(s.nodes()))
	})
})

var _ = Describe("A cluster that moves to an etcd of the user's own", Label("recovery", "external-migration"), func() {
	It("waits for their restore, accepts a later one, and moves back", func() {
		etcd, s3, c := startEtcd("own", 1), s3test.Start(GinkgoTB(), labAddress()), newCluster("own")
		c.generate("cluster-template", version, 1, 1)
		c.add(etcd.secret(c, etcd.client))
		s := newSurvivor(c, s3)
		s.start()
		from := func(name string, keys configv1.CertificateSecretKeys) cpv1.Certificate {
			return cpv1.Certificate{Certificate: configv1.Certificate{Name: name, SecretRef: &configv1.CertificateSecretRef{Name: etcdSecret, Keys: keys}}}
		}
		s.migrate("stacked to external, with the user's restore", func(spec *cpv1.TrellisControlPlaneSpec) {
			spec.Certificates = []cpv1.Certificate{from(configv1.EtcdCA, configv1.CertificateSecretKeys{Certificate: "ca.crt"}), from(configv1.APIServerEtcdClient, configv1.CertificateSecretKeys{})}
			spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External = bootstrapv1.ExternalEtcd{
				Endpoints: []string{etcd.endpoints}, CAFile: "/etc/kubernetes/pki/etcd/ca.crt", CertFile: etcdClientFile, KeyFile: strings.Replace(etcdClientFile, ".crt", ".key", 1),
			}
		}, func() {
			Eventually(s.condition(cpv1.SettledCondition), "2m", "500ms").Should(HaveField("Reason", cpv1.WaitingForRestoreReason))
			s.restoreInto(etcd, regexp.MustCompile(`\S+\.db\.age`).FindString(s.condition(cpv1.SettledCondition)().Message))
		})

		key, machines := s.snapshotNow(), s.nodes()
		s.write("regretted")
		s.restoreInto(etcd, key)
		Eventually(s.condition(kcpv1.KubeadmControlPlaneEtcdClusterHealthyCondition), "2m").Should(HaveField("Reason", cpv1.EtcdClusterChangedReason))
		By(must(s.trellis("recover", s.name, "--keep-etcd", "--yes")))
		Expect(s.stored()).NotTo(ContainElement("regretted"))
		s.expectWhole()
		Expect(s.nodes()).To(Equal(machines))

		s.migrate("external to stacked", func(spec *cpv1.TrellisControlPlaneSpec) {
			spec.Certificates, spec.KubeadmConfigSpec.ClusterConfiguration.Etcd = nil, bootstrapv1.Etcd{}
		}, func() {})
	})
})

// restoreInto does the user's part, for an etcd of one member.
func (s *survivor) restoreInto(etcd externalEtcd, key string) {
	identities, err := age.ParseIdentities(bytes.NewReader(readFile(s.identity)))
	Expect(err).NotTo(HaveOccurred())
	plain, err := age.Decrypt(bytes.NewReader(s.s3.Get(key)), identities...)
	Expect(err).NotTo(HaveOccurred())
	content, err := io.ReadAll(plain)
	Expect(err).NotTo(HaveOccurred())
	dir, member := GinkgoT().TempDir(), etcd.members[0]
	writeFile(filepath.Join(dir, "snapshot.db"), content)
	peer := "https://" + member + ":2380"
	run(tool.Path("etcdutl"), "snapshot", "restore", filepath.Join(dir, "snapshot.db"), "--data-dir", filepath.Join(dir, "data"), "--name", member,
		"--initial-advertise-peer-urls", peer, "--initial-cluster", member+"="+peer, "--initial-cluster-token", util.RandomString(8), "--bump-revision", "1000000000", "--mark-compacted")
	var args []string
	Expect(json.Unmarshal([]byte(run("docker", "inspect", "--format", "{{json .Args}}", member)), &args)).To(Succeed())
	run("docker", "rm", "--force", member)
	run(append([]string{"docker", "create", "--name", member, "--network", "kind", "lab.test/etcd:latest"}, args...)...)
	folder := filepath.Join(labHome, "etcd", strings.TrimSuffix(member, "-1"))
	for _, file := range []string{filepath.Join(dir, "data"), folder + "/ca.crt", folder + "/server.crt", folder + "/server.key"} {
		run("docker", "cp", file, member+":/")
	}
	run("docker", "start", member)
}
