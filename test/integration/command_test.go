//go:build slow

package integration

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"filippo.io/age"
	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/gbytes"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/certs"
	"github.com/capi-trellis/trellis/test/integration/harness"
	"github.com/capi-trellis/trellis/util/snapshot"
)

type forecast struct {
	Outdated []struct {
		Machine     string
		Differences []string
	}
	Steps []struct{ Action, Machine, FailureDomain string }
	Holds []struct{ Reason string }
}

// planned is an edit of the spec, or new content for the etcd's Secret.
type planned struct {
	name   string
	spec   func(*cpv1.TrellisControlPlaneSpec)
	secret func() map[string][]byte
	status int
	// hold is what stops it, after which it is taken back.
	hold string
}

func (p planned) manifest(c *harness.Cluster) string {
	cp := &cpv1.TrellisControlPlane{ObjectMeta: metav1.ObjectMeta{Name: harness.Name}, Spec: c.ControlPlane().Spec}
	cp.SetGroupVersionKind(cpv1.GroupVersion.WithKind(cpv1.TrellisControlPlaneKind))
	if p.spec != nil {
		p.spec(&cp.Spec)
	}
	text, _ := yaml.Marshal(cp)
	return string(text)
}

// expectAsPlanned compares the forecast with the Machines that the controller then creates and deletes, and with its reasons.
func expectAsPlanned(t *testing.T, c *harness.Cluster, edit planned) {
	t.Helper()
	input, before, spec := edit.manifest(c), c.MachineNames(), c.ControlPlane().Spec
	var data map[string][]byte
	if edit.secret != nil {
		data = edit.secret()
		text, _ := yaml.Marshal(corev1.Secret{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: c.Meta(harness.EtcdSecret), Data: data})
		input = string(text)
	}
	out := readOnly(t, c, input, "plan", harness.Name, "-f", "-", "-o", "json")
	c.Expect(out.Status).To(Equal(edit.status), "%s: %v", edit.name, out)
	var f forecast
	c.Expect(json.Unmarshal([]byte(out.Out), &f)).To(Succeed())
	var (
		mu               sync.Mutex
		want, did        []string
		known, restoring = slices.Clone(before), map[string][]byte(nil)
	)
	for _, step := range f.Steps {
		if step.Action != "UpdateKubeadmConfig" {
			want = append(want, step.Action+" "+step.Machine+step.FailureDomain)
		}
	}
	c.Trellis.SetFault(func(r *http.Request, send func() (*http.Response, error)) (*http.Response, error) {
		response, err := send()
		_, name, _ := strings.Cut(r.URL.Path, "/machines/")
		var m clusterv1.Machine
		mu.Lock()
		defer mu.Unlock()
		if err != nil || response.StatusCode >= 300 || name == "" || strings.Contains(name, "/") || harness.Client().Get(r.Context(), c.Key(name), &m) != nil {
			return response, err
		}
		if r.Method == http.MethodDelete {
			did = append(did, "Delete "+name)
		} else if !slices.Contains(known, name) {
			did, known = append(did, "Create "+m.Spec.FailureDomain), append(known, name)
		}
		return response, err
	})
	defer c.Trellis.SetFault(nil)
	if edit.secret != nil {
		restoring = harness.Get[corev1.Secret](c, harness.EtcdSecret).Data
		c.PutSecret(harness.EtcdSecret, data)
	} else {
		c.EditSpec(edit.spec)
	}
	if edit.hold != "" {
		c.Expect(f.Holds).To(HaveExactElements(HaveField("Reason", edit.hold)), edit.name)
		c.Await(settled, no, edit.hold)
		c.EditSpec(func(s *cpv1.TrellisControlPlaneSpec) { *s = spec })
		if restoring != nil {
			c.PutSecret(harness.EtcdSecret, restoring)
		}
		c.Await(settled, yes, cpv1.SettledReason)
		c.Expect(c.Settle().MachineNames()).To(Equal(before))
		return
	}
	var going []string
	for _, m := range f.Outdated {
		going = append(going, m.Machine)
	}
	c.SettleWithout(going...)
	mu.Lock()
	defer mu.Unlock()
	c.Expect(f.Holds).To(BeEmpty(), edit.name)
	c.Expect(did).To(Equal(want), edit.name)
	for _, m := range f.Outdated {
		c.Eventually(c.Events).Should(ContainElement(HaveSuffix(m.Machine+" is out of date:\n* "+strings.Join(m.Differences, "\n* "))), edit.name)
	}
}

func TestPlanPredictsWithStackedEtcd(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	after := metav1.NewTime(c.Machines()[0].CreationTimestamp.Add(time.Second))
	c.Eventually(time.Now).Should(BeTemporally(">", after.Time))
	type spec = cpv1.TrellisControlPlaneSpec
	for _, edit := range []planned{
		{name: "a label", spec: func(s *spec) { s.MachineTemplate.ObjectMeta.Labels = map[string]string{"a": "b"} }},
		{name: "a missing template", status: 3, hold: cpv1.TemplateMissingReason, spec: func(s *spec) { s.MachineTemplate.Spec.InfrastructureRef.Name = "none" }},
		{name: "rollout.after", status: 2, spec: func(s *spec) { s.Rollout.After = after }},
		{name: "growing", spec: func(s *spec) { s.Replicas = new(int32(3)) }},
		{name: "a flag and the version", status: 2, spec: func(s *spec) {
			s.Version, s.KubeadmConfigSpec.ClusterConfiguration.APIServer.ExtraArgs = "v1.34.4", []bootstrapv1.Arg{{Name: "v", Value: new("1")}}
		}},
		{name: "shrinking", spec: func(s *spec) { s.Replicas = new(int32(1)) }},
	} {
		expectAsPlanned(t, c, edit)
	}
}

func TestPlanPredictsWithExternalEtcd(t *testing.T) {
	c := harness.New(t, 3).UseExternalEtcd(1).Create().Settle()
	type spec = cpv1.TrellisControlPlaneSpec
	withClient := func(ca certs.Pair) func() map[string][]byte {
		return func() map[string][]byte {
			client := ca.Issue("client")
			return map[string][]byte{"trust": slices.Concat(c.Etcd.CA.PEM(), ca.PEM()), "client": client.PEM(), "client-key": client.KeyPEM()}
		}
	}
	for _, edit := range []planned{
		{name: "a missing Secret", status: 3, hold: "CertificateMissing", spec: func(s *spec) {
			s.Certificates = append(s.Certificates, cpv1.Certificate{Certificate: supplied("extra", "none", "/etc/extra.crt")})
		}},
		{name: "a certificate that etcd refuses", status: 3, hold: cpv1.EtcdRefusesCertificateReason, secret: withClient(certs.NewCA("other"))},
		{name: "a new client certificate", status: 2, secret: withClient(c.Etcd.CA)},
		{name: "no surge", status: 2, spec: func(s *spec) {
			change(s)
			s.Rollout.Strategy.RollingUpdate.MaxSurge = new(intstr.FromInt32(0))
		}},
	} {
		expectAsPlanned(t, c, edit)
	}
}

func TestCommandsShowACluster(t *testing.T) {
	c := harness.New(t, 1).Create().Settle()
	machine := c.MachineNames()[0]
	c.Expect(readOnly(t, c, "", "plan", harness.Name)).To(Equal(harness.Outcome{Out: "Cluster demo: no Machine is out of date.\n"}))
	c.Expect(readOnly(t, c, "", "status", "typo")).To(fails("no Cluster typo in namespace " + c.Namespace))
	c.Expect(readOnly(t, c, "{apiVersion: v1, kind: Secret, metadata: {name: other}}", "plan", harness.Name, "-f", "-")).To(fails("neither TrellisControlPlane demo"))
	edit := planned{spec: func(s *cpv1.TrellisControlPlaneSpec) { s.Version = "v1.36.0" }}.manifest(c)
	c.Expect(readOnly(t, c, edit, "plan", harness.Name, "-f", "-")).To(fails("spec.version"))
	c.Expect(readOnly(t, c, strings.Replace(edit, "version:", "vershun:", 1), "plan", harness.Name, "-f", "-")).To(fails("spec.vershun"))
	c.Expect(readOnly(t, c, strings.Replace(edit, "name: demo", "name: dmeo", 1), "plan", harness.Name, "-f", "-")).To(fails("/dmeo, and the plan is for"))
	c.Expect(readOnly(t, c, "", "__complete", "status", "d").Out).To(HavePrefix("demo\n"))

	c.Expect(readOnly(t, c, "", "status", harness.Name).Out).To(MatchRegexp(
		`(?s)1 of 1 ready.*Settled.*127.0.0.1:\d+ -> DevCluster demo.*stacked, Healthy.*%[1]s +v1.34.3 +a +Running +yes +yes.*%[1]s +[0-9a-f]+ +yes +3\.6.*healthy.*Secret/demo-ca +\dy`, machine))
	c.Eventually(func() string { return readOnly(t, c, "", "certs").Out }).Should(MatchRegexp(`(?s)^LEFT.*components +kubeadm +Machine/%s.*demo +ca +Generated.*sa +Generated +Secret/demo-sa\n$`, machine))
	c.Expect(readOnly(t, c, "", "certs", "-A", "-o", "yaml").Out).To(ContainSubstring("namespace: " + c.Namespace))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	screen, ended := gbytes.NewBuffer(), make(chan harness.Outcome, 1)
	go func() { ended <- c.Run(ctx, harness.Command{Out: screen}, "status", harness.Name, "--watch") }()
	c.Eventually(screen).Should(gbytes.Say("Settled"))
	c.SetPaused(true)
	c.Eventually(screen).Should(gbytes.Say("State: +Paused"))
	stop()
	c.Eventually(ended).Should(Receive(HaveField("Status", 0)))
}

func TestTheCommandTakesASnapshotInEveryMode(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"stacked", "external", "hosted"} {
		t.Run(mode, func(t *testing.T) {
			c := harness.New(t, 1)
			switch mode {
			case "external":
				c.UseExternalEtcd(1)
			case "hosted":
				c.Spec.Etcd.Ref.Name = "store"
				c.Add(c.NewEtcd("store", 1))
			}
			c.Create().Settle()
			if mode == "external" {
				harness.Edit(c, harness.Name, func(cp *cpv1.TrellisControlPlane) {
					metav1.SetMetaDataAnnotation(&cp.ObjectMeta, cpv1.SkipEtcdProbeAnnotation, "")
				})
			}
			key, _ := age.GenerateX25519Identity()
			folder := t.TempDir()
			args := []string{"etcd", "snapshot", harness.Name, "-f", filepath.Join(folder, "demo.db"), "--age-recipient", key.Recipient().String()}
			c.Expect(readOnly(t, c, "", args...)).To(And(HaveField("Status", 0), HaveField("Out", ContainSubstring("verified"))))
			stored, _ := os.ReadFile(args[4])
			plain, err := snapshot.Open(bytes.NewReader(stored), []age.Identity{key})
			c.Expect(err).NotTo(HaveOccurred())
			database, err := io.ReadAll(plain)
			c.Expect(err).NotTo(HaveOccurred())
			c.Expect(bytes.Contains(database, []byte("/registry/configmaps/kube-system/kubeadm-config"))).To(BeTrue())
			c.Expect(readOnly(t, c, "", args...)).To(fails("--force"))

			args[2] = "typo"
			c.Expect(readOnly(t, c, "", append(args, "--force")...)).To(fails("no Cluster typo"))
			c.Expect(os.ReadFile(args[4])).To(Equal(stored), "a failure keeps the old file")
			c.Expect(os.ReadDir(folder)).To(HaveLen(1))
		})
	}
}
