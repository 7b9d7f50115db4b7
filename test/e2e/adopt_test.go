//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/kcp"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/test/e2e/load"
	"github.com/capi-trellis/trellis/util/snapshot"
)

// removeKCP waits for the namespace, which outlasts clusterctl, and which the lab would take for an installed provider.
func removeKCP() {
	run("clusterctl", "delete", "--config", clusterctlConfig, "--control-plane", "kubeadm", "--include-crd", "--include-namespace")
	run("kubectl", "wait", "namespace/capi-kubeadm-control-plane-system", "--for", "delete", "--timeout", "3m")
}

var _ = Describe("A cluster that KCP made", Label("adopt"), Ordered, ContinueOnFailure, func() {
	BeforeAll(func() {
		lab("kcp")
		// A move needs every provider of its source in its target.
		DeferCleanup(removeKCP)
	})

	It("moves to Trellis and back with stacked etcd", Label("adopt-stacked"), func() {
		l := &life{cluster: newCluster("adopt")}
		l.generate("cluster-template", oldVersion, 3, 0)
		path := filepath.Join(GinkgoT().TempDir(), "cluster.yaml")
		writeFile(path, []byte(l.manifest))
		Expect(l.trellis("render", "-f", path)).To(ContainSubstring("kind: KubeadmConfig"))
		l.movesThereAndBack(1)
	})

	It("moves to Trellis and back with external etcd", Label("adopt-external"), func() {
		l := &life{etcd: new(startEtcd("adopt", 1))}
		l.cluster = newCluster("adopt")
		l.generate("cluster-template-external-etcd", oldVersion, 1, 0, "ETCD_ENDPOINTS="+l.etcd.endpoints)
		l.add(&corev1.Secret{ObjectMeta: l.meta(l.name + "-etcd"), Data: map[string][]byte{"tls.crt": l.etcd.ca.PEM()}},
			&corev1.Secret{ObjectMeta: l.meta(l.name + "-apiserver-etcd-client"), Data: l.etcd.client.Data()})
		l.movesThereAndBack(2)
	})
})

// trellis runs the release's command as a kubectl plugin.
func (l *life) trellis(args ...string) (string, error) {
	command := []string{"PATH=" + filepath.Join(tool.Root(), "dist", "bin", runtime.GOOS+"-"+runtime.GOARCH) + ":" + os.Getenv("PATH")}
	if l.etcd != nil {
		// The member's name resolves only in containers, so the command gets a hosts file of its own.
		hosts := filepath.Join(GinkgoT().TempDir(), "hosts")
		writeFile(hosts, fmt.Appendln(nil, addressOf(l.etcd.members[0]), l.etcd.members[0]))
		command = append(command, "unshare", "--map-root-user", "--mount", "sh", "-c", `mount --bind "$0" /etc/hosts && exec "$@"`, hosts)
	}
	out, err := try(slices.Concat(command, []string{"kubectl", "trellis"}, args, []string{l.name, "--namespace", l.name})...)
	GinkgoWriter.Printf("$ trellis %v\n%s\n", args, out)
	return out, err
}

// identity is what a move must leave as it is.
func (c *cluster) identity() (uids []types.UID, authorities string) {
	for _, m := range list(c, &clusterv1.MachineList{}).Items {
		Expect(m.DeletionTimestamp).To(BeNil())
		uids = append(uids, m.UID)
	}
	for _, name := range []string{"ca", "sa", "proxy", "etcd"} {
		var secret corev1.Secret
		Expect(management.GetClient().Get(ctx, c.key(c.name+"-"+name), &secret)).To(Succeed())
		authorities += fmt.Sprintf("%s %x ", secret.UID, sha256.Sum256(slices.Concat(secret.Data["tls.crt"], secret.Data["tls.key"])))
	}
	return uids, authorities
}

// moves runs adopt or release under load.
func (l *life) moves(command string, settle func(), flags ...string) {
	GinkgoHelper()
	uids, authorities := l.identity()
	requests, err := load.New(l.restConfig())
	Expect(err).NotTo(HaveOccurred())
	running, stop := context.WithCancel(ctx)
	defer stop()
	var done sync.WaitGroup
	done.Go(func() { requests.Run(running) })
	Expect(l.trellis(append([]string{command, "--dry-run"}, flags...)...)).To(ContainSubstring("nothing has changed"))
	Expect(l.trellis(append([]string{command, "--save-dir", GinkgoT().TempDir()}, flags...)...)).To(ContainSubstring("is now on a"))
	settle()
	Consistently(func(g Gomega) {
		nowUIDs, nowAuthorities := l.identity()
		g.Expect(nowUIDs).To(Equal(uids))
		g.Expect(nowAuthorities).To(Equal(authorities))
	}, "15s").Should(Succeed())
	stop()
	done.Wait()
	By(fmt.Sprintf("    %d of %d requests failed during %s", requests.Result().Failed, requests.Result().Sent, command))
	Expect(requests.Result().Failures).To(BeEmpty())
}

func (c *cluster) settleKCP() {
	GinkgoHelper()
	Eventually(func(g Gomega) {
		k := list(c, &kcpv1.KubeadmControlPlaneList{}).Items[0]
		g.Expect(k.Status.ObservedGeneration).To(Equal(k.Generation))
		g.Expect([]*int32{k.Status.Replicas, k.Status.AvailableReplicas, k.Status.UpToDateReplicas}).To(HaveEach(HaveValue(Equal(*k.Spec.Replicas))))
		g.Expect(conditions.IsTrue(&k, clusterv1.AvailableCondition)).To(BeTrue())
	}).Should(Succeed())
}

func (l *life) movesThereAndBack(lastReplicas int32) {
	cp := generated[*cpv1.TrellisControlPlane](l.cluster)
	l.objects[slices.Index(l.objects, client.Object(cp))] = kcp.From(cp)
	generated[*clusterv1.Cluster](l.cluster).Spec.ControlPlaneRef.Kind = "KubeadmControlPlane"
	l.create()
	l.settleKCP()
	l.leaveWitness()

	By("Adopting it")
	l.moves("adopt", func() { l.settle() })
	Expect(list(l.cluster, &kcpv1.KubeadmControlPlaneList{}).Items).To(BeEmpty())
	Expect(l.trellis("status")).To(MatchRegexp(`(?s)Settled.*ETCD MEMBER.*yes.*healthy`))
	folder := GinkgoT().TempDir()
	Expect(l.trellis("etcd", "snapshot", "-f", filepath.Join(folder, "snapshot.db"))).To(ContainSubstring("verified"))
	database, err := io.ReadAll(snapshot.Checked(bytes.NewReader(readFile(folder, "snapshot.db"))))
	Expect(err).NotTo(HaveOccurred())
	Expect(bytes.Contains(database, []byte("/configmaps/"+witness.String()))).To(BeTrue(), "the snapshot holds the witness")

	By("Upgrading it, as planned")
	template := &devv1.DevMachineTemplate{ObjectMeta: l.meta(l.name + "-next")}
	template.Spec.Template.Spec.Backend.Docker = &devv1.DockerMachineBackendSpec{CustomImage: "kindest/node:" + version}
	l.add(template)
	old, upgrade := l.nodes(), func(spec *cpv1.TrellisControlPlaneSpec) {
		spec.Version, spec.MachineTemplate.Spec.InfrastructureRef.Name = version, template.Name
	}
	next := &cpv1.TrellisControlPlane{TypeMeta: cp.TypeMeta, ObjectMeta: l.meta(cp.Name), Spec: l.controlPlane().Spec}
	upgrade(&next.Spec)
	text, _ := yaml.Marshal(next)
	writeFile(filepath.Join(folder, "next.yaml"), text)
	out, err := l.trellis("plan", "-f", filepath.Join(folder, "next.yaml"))
	Expect(err).To(MatchError(func(err error) bool {
		exit, ok := errors.AsType[*exec.ExitError](err)
		return ok && exit.ExitCode() == 2
	}, "status 2"))
	Expect(out).To(And(ContainSubstring(old[0]), ContainSubstring("Version "+oldVersion), Not(ContainSubstring("Held by"))))
	l.edit(upgrade)
	l.settle(old...)
	l.expectWhole(len(old))

	By("Releasing it, and scaling it with KCP")
	l.moves("release", l.settleKCP)
	Expect(list(l.cluster, &cpv1.TrellisControlPlaneList{}).Items).To(BeEmpty())
	run("kubectl", "scale", "kubeadmcontrolplane", cp.Name, "--namespace", l.name, "--replicas", fmt.Sprint(lastReplicas))
	l.settleKCP()
	l.expectWhole(int(lastReplicas))
}
