package integration

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/test/integration/harness"
)

const (
	machineTemplate = `machineTemplate: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DevMachineTemplate, name: demo}}}`
	surgeTwo        = `rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2}}}`
	paths           = `certFile: /a.crt, keyFile: /a.key`
)

func external(endpoint, caFile string) string {
	return fmt.Sprintf(`kubeadmConfigSpec: {clusterConfiguration: {etcd: {external: {endpoints: [%q], caFile: %q, certFile: /c, keyFile: /k}}}}`, endpoint, caFile)
}

var externalEtcd = external("https://etcd-a.example.test:2379", "/ca")

func manifest(c *harness.Cluster, kind, spec string) *unstructured.Unstructured {
	group := "controlplane"
	if strings.HasPrefix(kind, "TrellisConfig") {
		group = "bootstrap"
	}
	if strings.HasSuffix(kind, "Template") {
		spec = "template: {spec: {" + spec + "}}"
	}
	text := fmt.Sprintf("{apiVersion: %s.cluster.x-k8s.io/v1alpha1, kind: %s, metadata: {name: demo, namespace: %s}, spec: {%s}}", group, kind, c.Namespace, spec)
	object := &unstructured.Unstructured{}
	c.Expect(yaml.Unmarshal([]byte(text), object)).To(Succeed())
	return object
}

// verdicts holds a spec, and what the refusal must say, or "" if it is accepted.
type verdicts [][2]string

func (v verdicts) check(t *testing.T, c *harness.Cluster, kind, prefix string) {
	t.Helper()
	for _, row := range v {
		err := harness.Client().Create(t.Context(), manifest(c, kind, prefix+row[0]), client.DryRunAll, client.FieldValidation("Strict"))
		if refused := err != nil; refused != (row[1] != "") || refused && (!strings.Contains(err.Error(), row[1]) || strings.Contains(err.Error(), "KubeadmControlPlane")) {
			t.Errorf("%s with {%s}: got %v, want %q", kind, row[0], err, row[1])
		}
	}
}

func TestControlPlaneAdmission(t *testing.T) {
	c := harness.New(t, 1)
	shared := verdicts{
		{externalEtcd, ""},
		{external("https://[2001:db8::1]:2379/", "/ca"), ""},
		{external("http://etcd:2379", "/ca"), "https://HOST:PORT"},
		{external("https://a:2379,https://b:2379", "/ca"), "must be one URL"},
		{external("https://etcd:2379", "/c"), "must differ"},
		{external("https://etcd:2379", "/ca\nruncmd: [x]"), "must be an absolute path"},
		{surgeTwo, ""},
		{surgeTwo + `, kubeadmConfigSpec: {joinConfiguration: {discovery: {bootstrapToken: {token: abcdef.0123456789abcdef}}}}`, "must be 0 or 1 with a stacked etcd"},
		{`rollout: {parallelProvisioning: true}`, ""},
		{`rollout: {parallelProvisioning: true}, kubeadmConfigSpec: {joinConfiguration: {timeouts: {discoverySeconds: 60}}}`, "discoverySeconds is below 300"},
		{`machineNaming: {template: "{{ .cluster.name }}-{{ .kubeadmControlPlane.name }}-{{ .random }}"}`, ""},
		{`machineNaming: {template: fixed}`, "{{ .random }} is missing"},
		{`kubeadmConfigSpec: {initConfiguration: {localAPIEndpoint: {bindPort: 70000}}}`, "at most 65535"},
		{`kubeadmConfigSpec: {files: [{path: /a, content: a}, {path: /a, content: b}]}`, "must be unique"},
		{`services: {labels: {"a b": c}}`, "services.labels"},
		{`services: {appProtocols: {etcd: grpc}}`, "Unsupported value"},
		{`certificates: [{name: a, issue: {signer: ca, dnsNames: ["*.example.test"], ipAddresses: ["::6"]}, ` + paths + `}]`, ""},
		{`certificates: [{name: a, issue: {signer: ca}, secretRef: {name: a}, ` + paths + `}]`, "not both"},
		{`certificates: [{name: a, secretRef: {name: a}, keyFile: /a}]`, "keyFile needs certFile"},
		{`certificates: [{name: a, issue: {signer: nobody}, ` + paths + `}]`, "must name a CA"},
		{`certificates: [{name: a, issue: {signer: ca, ipAddresses: [10.0.0.256]}, ` + paths + `}]`, "IPv4 or IPv6"},
		{`certificates: [{name: a, issue: {signer: ca, dnsNames: [10.0.0.1]}, ` + paths + `}]`, "move it to ipAddresses"},
		{`certificates: [{name: a, secretRef: {name: a}, certFile: "/a; reboot"}]`, "should match"},
		{`certificates: [{name: a, secretRef: {name: a}, certFile: /etc/../a}]`, "must not contain"},
		{`certificates: [{name: a, secretRef: {name: a}, certFile: /etc/kubernetes/pki/ca.crt}]`, "also written by certificate ca"},
		{`certificates: [{name: ca, secretRef: {name: a}, certFile: /a}]`, "takes its paths from clusterConfiguration"},
		{`certificates: [{name: apiserver-etcd-client, secretRef: {name: a}}]`, "when etcd is stacked"},
		{`certificates: [{name: a, secretRef: {name: a}, certFile: /a}, {name: a, secretRef: {name: a}, certFile: /b}]`, "Duplicate"},
	}
	shared.check(t, c, "TrellisControlPlaneTemplate", "")
	append(shared, verdicts{
		{`replicas: 2`, "must be odd"},
		{`replicas: 0`, "greater than or equal to 1"},
		{`replicas: 2, ` + externalEtcd + `, ` + surgeTwo, ""},
		{`rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0}}}`, ""},
		{`replicas: 1, rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0}}}`, "at least 3"},
		{`replicas: 1, ` + externalEtcd + `, ` + surgeTwo, "at least maxSurge"},
		{`version: v1.34`, "semantic version"},
	}...).check(t, c, "TrellisControlPlane", "version: v1.34.3, replicas: 3, "+machineTemplate+", ")
}

func TestControlPlaneDefaultsAndEdits(t *testing.T) {
	c := harness.New(t, 1)
	c.Add(manifest(c, "TrellisControlPlane", "version: 1.33.4, "+machineTemplate))
	cp := c.ControlPlane()
	c.Expect(cp.Spec.Version).To(Equal("v1.33.4"))
	c.Expect(cp.Spec.Replicas).To(HaveValue(BeEquivalentTo(1)))
	c.Expect(cp.Spec.Rollout.Strategy.RollingUpdate.MaxSurge).To(HaveValue(Equal(intstr.FromInt32(1))))

	edit := func(object client.Object, spec string) error {
		patch, err := yaml.YAMLToJSON([]byte("spec: {" + spec + "}"))
		c.Expect(err).NotTo(HaveOccurred())
		return harness.Client().Patch(t.Context(), object, client.RawPatch(types.MergePatchType, patch), client.DryRunAll)
	}
	c.Expect(edit(cp.DeepCopy(), "version: v1.34.3, services: {labels: {a: b}}")).To(Succeed())
	c.Expect(edit(cp.DeepCopy(), "version: v1.35.0")).To(MatchError(ContainSubstring("cannot update Kubernetes version")))
	c.Expect(edit(cp.DeepCopy(), externalEtcd)).To(MatchError(ContainSubstring("cannot change between external and local etcd")))
	c.Expect(edit(cp.DeepCopy(), "kubeadmConfigSpec: {clusterConfiguration: {certificatesDir: /pki}}")).To(MatchError(ContainSubstring("cannot be modified")))
	c.Expect(edit(cp.DeepCopy(), "kubeadmConfigSpec: {clusterConfiguration: {controlPlaneEndpoint: b.example.test}}")).To(MatchError(ContainSubstring("cannot be modified")))

	scale := func(replicas int32) error {
		body := &autoscalingv1.Scale{ObjectMeta: c.Meta(harness.Name), Spec: autoscalingv1.ScaleSpec{Replicas: replicas}}
		return harness.Client().SubResource("scale").Update(t.Context(), cp, client.WithSubResourceBody(body))
	}
	c.Expect(scale(2)).To(MatchError(ContainSubstring("must be odd")))
	c.Expect(scale(0)).To(HaveOccurred())
	c.Expect(scale(3)).To(Succeed())

	c.Add(manifest(c, "TrellisControlPlaneTemplate", externalEtcd))
	template := harness.Get[cpv1.TrellisControlPlaneTemplate](c, harness.Name)
	c.Expect(edit(template.DeepCopy(), "template: {metadata: {labels: {a: b}}}")).To(Succeed())
	c.Expect(edit(template.DeepCopy(), "template: {spec: {"+surgeTwo+"}}")).To(MatchError(ContainSubstring("is immutable")))
	harness.Edit(c, harness.Name, func(t *cpv1.TrellisControlPlaneTemplate) {
		t.Annotations = map[string]string{"topology.cluster.x-k8s.io/dry-run": ""}
	})
	c.Expect(edit(template.DeepCopy(), "template: {spec: {"+surgeTwo+"}}")).To(Succeed())
}

func TestWorkerAdmission(t *testing.T) {
	c := harness.New(t, 1)
	rows := verdicts{
		{`format: cloud-config`, ""},
		{`certificates: [{name: own, secretRef: {name: own}}, {name: a, issue: {signer: own}, ` + paths + `}]`, ""},
		{`certificates: [{name: a, issue: {signer: ca}, ` + paths + `}]`, "does not sign for workers"},
		{`certificates: [{name: ca, secretRef: {name: demo-ca}, certFile: /a}]`, "built-in name"},
		{`files: [{path: /a, content: a}], certificates: [{name: a, secretRef: {name: a}, certFile: /a}]`, "also written by an item of files"},
		{`joinConfiguration: {controlPlane: {}}`, "only workers"},
		{`users: [{name: a, passwd: x, passwdFrom: {secret: {name: a, key: b}}}]`, "only one of passwd or passwdFrom"},
	}
	rows.check(t, c, "TrellisConfig", "")
	rows.check(t, c, "TrellisConfigTemplate", "")
}
