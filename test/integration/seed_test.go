//go:build slow

package integration

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	certlist "github.com/capi-trellis/trellis/bootstrap/certificates"
	"github.com/capi-trellis/trellis/bootstrap/network"
	"github.com/capi-trellis/trellis/internal/launcher"
	"github.com/capi-trellis/trellis/internal/launcher/protocol"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/internal/testing/etcdtest"
	"github.com/capi-trellis/trellis/internal/testing/process"
	"github.com/capi-trellis/trellis/internal/testing/s3test"
	"github.com/capi-trellis/trellis/internal/testing/tool"
	"github.com/capi-trellis/trellis/test/integration/harness"
	etcdclient "github.com/capi-trellis/trellis/util/etcd"
	"github.com/capi-trellis/trellis/util/etcd/probe"
	"github.com/capi-trellis/trellis/util/snapshot"
	"github.com/capi-trellis/trellis/util/snapshot/snapshotspec"
)

// seedNode is what kubeadm leaves for the launcher on a seed.
type seedNode struct {
	dir    string
	member *etcdtest.Member
	port   int
}

func newSeedNode(t *testing.T, ca certs.Pair, order protocol.SeedOrder) seedNode {
	g := NewWithT(t)
	member, err := etcdtest.NewMember(t, "seed", ca)
	g.Expect(err).NotTo(HaveOccurred())
	n, serving := seedNode{dir: t.TempDir(), member: member, port: process.Port(t)}, ca.Issue("seed", certs.Hosts("localhost"))
	text, err := json.Marshal(order)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(process.WriteFiles(n.dir, map[string][]byte{
		"order.json": text, "ca.crt": ca.PEM(), "server.crt": serving.PEM(), "server.key": serving.KeyPEM(),
		"etcd.yaml": fmt.Appendf(nil, "spec:\n  containers:\n  - command: [etcd, --name=seed, '--initial-advertise-peer-urls=%s', --data-dir=%s/data]\n", member.PeerURL(), n.dir),
	})).To(Succeed())
	return n
}

func (n seedNode) command() []string {
	return []string{
		"PATH=" + filepath.Dir(tool.Path("etcdutl")), tool.Path("launcher"),
		"--seed-order=order.json", "--seed-manifest=etcd.yaml", "--cert-dir=.", "--listen=" + process.Address(n.port),
	}
}

func TestASeedRestoresAFrozenEtcdOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	g, ctx := NewWithT(t), t.Context()
	source, front := etcdtest.Start(t, certs.NewCA("etcd"), 1), s3test.Start(t, "127.0.0.1").Front()
	put := func(members []*etcdtest.Member, key string) (revision int64) {
		g.Expect(etcdtest.Do(ctx, source.CA, members, func(ctx context.Context, to *clientv3.Client) error {
			done, err := to.Put(ctx, key, "value")
			if err == nil {
				revision = done.Header.Revision
			}
			return err
		})).To(Succeed())
		return revision
	}
	authority := certlist.PairIn(source.CA.Data(), certlist.TLS)
	target, url := etcdclient.Target{Target: probe.Target{CA: authority}, Dial: etcdtest.Dial}, source.URLs(etcdtest.RoutedHost)[0]
	put(source.Members, "/other/tenant")
	freeze := probe.Freeze{Key: "/registry/mark", Mark: "last", OnlyUnder: "/registry/"}
	g.Expect(target.Freeze(ctx, url, freeze)).Error().To(MatchError(ContainSubstring("keys outside /registry/")))
	freeze.OnlyUnder = ""
	for range 2 {
		g.Expect(target.Freeze(ctx, url, freeze)).To(BeNumerically(">", 2))
	}

	bucket, err := snapshot.Opener{}.Open("", front.Bucket, &corev1.Secret{Data: front.Secret})
	g.Expect(err).NotTo(HaveOccurred())
	// A post-quantum recipient, whose label the noting of the file key must keep.
	identity, _ := age.GenerateHybridIdentity()
	stored, err := bucket.Store(ctx, snapshotspec.Series{Namespace: "ns", Cluster: "demo"}, time.Now(), snapshotspec.Needs{}, []age.Recipient{identity.Recipient()},
		func(ctx context.Context) (io.ReadCloser, error) { return target.Snapshot(ctx, url) })
	g.Expect(err).NotTo(HaveOccurred())
	link, err := bucket.Link(ctx, stored.Key)
	g.Expect(err).NotTo(HaveOccurred())
	order := protocol.SeedOrder{URL: link, CA: string(front.Secret["ca.crt"]), SHA256: stored.SHA256, FileKey: stored.FileKey, Token: "new", Revision: protocol.RevisionAt(time.Now())}

	failures := map[string]seedNode{}
	for cause, spoil := range map[string]func(*protocol.SeedOrder){
		"with 403":                            func(o *protocol.SeedOrder) { o.URL += "0" },
		"unknown authority":                   func(o *protocol.SeedOrder) { o.CA = "" },
		"no longer the one that was verified": func(o *protocol.SeedOrder) { o.SHA256 = "0" },
	} {
		spoilt := order
		spoil(&spoilt)
		failures[cause] = newSeedNode(t, source.CA, spoilt)
		g.Expect(process.Start(t, failures[cause].dir, "env", failures[cause].command()...)).Error().NotTo(HaveOccurred())
	}

	// The second run is that of a reboot.
	node := newSeedNode(t, source.CA, order)
	for range 2 {
		restore := exec.CommandContext(ctx, "env", node.command()...)
		restore.Dir = node.dir
		g.Expect(restore.CombinedOutput()).To(BeEmpty())
		g.Expect(os.RemoveAll(filepath.Join(node.dir, "order.json"))).To(Succeed())
	}
	g.Expect(node.member.Start("--data-dir="+filepath.Join(node.dir, "data"), "--initial-cluster=seed="+node.member.PeerURL(), "--initial-cluster-state=existing")).To(Succeed())
	g.Expect(put([]*etcdtest.Member{node.member}, "/registry/after")).To(BeNumerically(">", order.Revision), "it takes writes, beyond any revision that was seen")

	manager, err := etcdclient.IssueClient(protocol.ServerName, authority)
	g.Expect(err).NotTo(HaveOccurred())
	config := etcdclient.Target{Target: probe.Target{CA: authority, Client: manager}}.TLS("localhost")
	for cause, failed := range failures {
		asking := launcher.Client{Name: protocol.SeedName, Address: process.Address(failed.port), TLS: config, Dial: etcdclient.DialTCP}
		g.Eventually(func() (protocol.State, error) { return asking.State(ctx, nil) }, "2m").Should(HaveField("Failure", And(ContainSubstring(cause), Not(ContainSubstring("X-Amz")))))
		g.Expect(filepath.Join(failed.dir, "data", "member")).NotTo(BeAnExistingFile())
	}
}

func TestASeedsDataPassesTheSchemaOfCloudInit(t *testing.T) {
	t.Parallel()
	g, spec := NewWithT(t), &cpv1.TrellisControlPlaneSpec{Version: harness.Version}
	hostSettings(&spec.KubeadmConfigSpec)
	generator, err := bootstrap.NewControlPlane(spec, network.Addresses{})
	g.Expect(err).NotTo(HaveOccurred())
	config := generator.Seed("seed", &bootstrap.Restore{LauncherImage: "launcher", EtcdutlImage: "etcd", Timeout: time.Hour})
	sources := bootstrap.Sources{Spec: &config, Secrets: map[string]*corev1.Secret{
		"sources": {Data: sourcesSecret}, "seed-certificates": {Data: map[string][]byte{bootstrap.SeedOrderKey: []byte("e30=")}},
	}}
	for _, name := range []string{"ca", "sa", "proxy", "etcd"} {
		sources.Secrets["demo-"+name] = &corev1.Secret{Data: certs.NewCA(name).Data()}
	}
	data, err := sources.InitData(&clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Name: "demo"}}, spec.Version)
	g.Expect(err).NotTo(HaveOccurred())

	// cloud-init checks a document once it has filled the template in, and this one has nothing to fill in.
	_, document, _ := strings.Cut(string(data["value"]), "## template: jinja\n")
	g.Expect(document).NotTo(MatchRegexp(`\{[{%#]`))
	check := func(text string) (string, error) {
		command := exec.CommandContext(t.Context(), tool.Path("cloud-init"), "schema", "--config-file", "/dev/stdin")
		command.Stdin = strings.NewReader(text)
		out, err := command.CombinedOutput()
		return string(out), err
	}
	out, err := check(document)
	g.Expect(err).NotTo(HaveOccurred(), out)
	_, err = check(strings.Replace(document, "write_files:", "write_files: 1\nother:", 1))
	g.Expect(err).To(HaveOccurred(), "the check can fail")
}
