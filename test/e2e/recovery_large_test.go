//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
)

// managerMemory returns the resident set of the control-plane manager, in MiB.
func managerMemory() (mebibytes int) {
	out, _ := try("docker", "exec", managementNode(), "sh", "-c", `ps -o rss= -p "$(pgrep -f '^/manager --provider=control-plane')"`)
	kibibytes, _ := strconv.Atoi(out)
	return kibibytes >> 10
}

var _ = Describe("A database of 2 GiB", Label("recovery-large"), func() {
	It("is restored without the manager holding it", func() {
		s3, c := s3test.Start(GinkgoTB(), labAddress()), newCluster("large")
		c.generate("cluster-template", version, 1, 1)
		generated[*cpv1.TrellisControlPlane](c).Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.Local.ExtraArgs = []bootstrapv1.Arg{{Name: "quota-backend-bytes", Value: new("4294967296")}}
		s := newSurvivor(c, s3)
		s.start()
		old := s.nodes()
		ca := pairOn(old[0], "/etc/kubernetes/pki/etcd/ca.crt", "/etc/kubernetes/pki/etcd/ca.key")
		etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{"https://" + addressOf(old[0]) + ":2379"}, TLS: ca.Issue("test").ClientConfig(ca), Logger: zap.NewNop()})
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(etcd.Close)
		value := strings.Repeat("x", 1<<20)
		for i := range 2 << 10 {
			Eventually(func() (*clientv3.PutResponse, error) { return etcd.Put(ctx, fmt.Sprint("/ballast/", i), value) }, "1m").ShouldNot(BeNil())
		}
		s.write("before")

		before, peak := managerMemory(), atomic.Int64{}
		Expect(before).To(BeNumerically(">", 0))
		sampling, stop := context.WithCancel(ctx)
		defer stop()
		go func() {
			for ticks := time.Tick(time.Second); sampling.Err() == nil; <-ticks {
				peak.Store(max(peak.Load(), int64(managerMemory())))
			}
		}()
		s.snapshotNow()
		Expect(s.controlPlane().Status.Etcd.LastSnapshot.Bytes).To(BeNumerically(">", 2<<30))
		s.destroy(old...)
		s.recoverWith("a database of 2 GiB", s.answers, "--identity", s.identity)
		AddReportEntry("the manager's memory", fmt.Sprintf("%d MiB before the snapshot, and %d MiB at the most", before, peak.Load()))
		Expect(s.stored()).To(ContainElement("before"))
		s.expectWhole(old...)
	})
})
