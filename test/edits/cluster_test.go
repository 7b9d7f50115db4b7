package edits

import (
	"strings"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	bootstrapv1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/yaml"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/bootstrap"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/assess"
	"github.com/capi-trellis/trellis/internal/policy/controlplane/desired"
	"github.com/capi-trellis/trellis/internal/world"
	"github.com/capi-trellis/trellis/internal/world/record"
)

// cluster is a control plane of one Machine, run by the controller's own pure code and a stand-in for kubeadm.
type cluster struct {
	record        record.Record
	kubeadmConfig string
	machine       world.Machine
}

type outcome struct {
	// next is all that a new Machine gets: the object, its config, and the ClusterConfiguration that kubeadm join goes by.
	next   string
	config bootstrapv1.KubeadmConfigSpec
	// replaced means that the spec made the existing Machine out of date.
	replaced bool
}

func (c *cluster) assess(g *WithT, s *spec) *assess.Assessment {
	f := world.World{ControlPlane: &cpv1.TrellisControlPlane{Spec: *s}, Cluster: &clusterv1.Cluster{}, Record: c.record}
	f.Cluster.Name, f.Cluster.Spec.ControlPlaneEndpoint = "demo", clusterv1.APIEndpoint{Host: "api.example.test", Port: 6443}
	if c.machine.Machine != nil {
		f.Machines = []world.Machine{c.machine}
		f.Workload = &world.Workload{KubeadmConfig: &corev1.ConfigMap{Data: map[string]string{"ClusterConfiguration": c.kubeadmConfig}}}
	}
	a, err := assess.Assess(f, assess.Direct())
	g.Expect(err).NotTo(HaveOccurred())
	return a
}

func (c *cluster) newMachine(a *assess.Assessment, role bootstrap.Role) {
	base := &clusterv1.Machine{Spec: clusterv1.MachineSpec{ClusterName: a.Cluster.Name, Version: a.ControlPlane.Spec.Version}}
	c.machine = world.Machine{Machine: desired.Machine(a.ControlPlane, base), Parts: world.Parts{Config: &bootstrapv1.KubeadmConfig{
		ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{assess.MadeFromAnnotation: a.Stamp(role)}}, Spec: a.Generator.Config(role, ""),
	}}}
}

// create runs kubeadm init.
func create(g *WithT, s *spec) *cluster {
	c := &cluster{record: record.Record{HadMachine: true}}
	a := c.assess(g, s)
	c.newMachine(a, bootstrap.Init)
	c.kubeadmConfig = withDefaults(g, a.Rendered)
	return c
}

// apply brings the record and kubeadm-config in line with a spec, and then replaces the Machine.
func (c *cluster) apply(g *WithT, s *spec) outcome {
	a := c.assess(g, s)
	var err error
	c.record, err = record.Read(&corev1.ConfigMap{Data: a.NextRecord(false).Data(nil)})
	g.Expect(err).NotTo(HaveOccurred())
	if len(a.Alignment.Drift) > 0 {
		c.kubeadmConfig = a.Alignment.Document
	}
	c.newMachine(a, bootstrap.Join)
	after := c.assess(g, s)
	g.Expect(after.Alignment.Drift).To(BeEmpty(), "one update should do")
	g.Expect(after.Machines[0].Report.Differences).NotTo(ContainElement(HavePrefix("KubeadmConfig")), "a new Machine should be current")
	objects, err := yaml.Marshal([]runtime.Object{c.machine.Machine, &bootstrapv1.KubeadmConfig{Spec: c.machine.Config.Spec}})
	g.Expect(err).NotTo(HaveOccurred())
	return outcome{string(objects) + withDefaults(g, c.kubeadmConfig), c.machine.Config.Spec, a.State.Machines[0].Outdated}
}

// withDefaults fills a ClusterConfiguration in as kubeadm does, both when it stores one and when it reads one.
func withDefaults(g *WithT, text string) string {
	var document map[string]any
	g.Expect(yaml.Unmarshal([]byte(text), &document)).To(Succeed())
	defaults := map[string]string{"imageRepository": "registry.k8s.io", "certificatesDir": "/etc/kubernetes/pki"}
	if document["apiVersion"] != "kubeadm.k8s.io/v1beta3" {
		defaults["encryptionAlgorithm"], defaults["certificateValidityPeriod"], defaults["caCertificateValidityPeriod"] = "RSA-2048", "8760h0m0s", "87600h0m0s"
	} else {
		defaults["apiServer.timeoutForControlPlane"] = "4m0s"
	}
	if _, external, _ := unstructured.NestedMap(document, "etcd", "external"); !external {
		defaults["etcd.local.dataDir"] = "/var/lib/etcd"
	}
	for path, value := range defaults {
		if given, _, _ := unstructured.NestedString(document, strings.Split(path, ".")...); given == "" {
			g.Expect(unstructured.SetNestedField(document, value, strings.Split(path, ".")...)).To(Succeed())
		}
	}
	if endpoint, _ := document["controlPlaneEndpoint"].(string); !strings.Contains(endpoint, ":") {
		document["controlPlaneEndpoint"] = endpoint + ":6443"
	}
	out, err := yaml.Marshal(document)
	g.Expect(err).NotTo(HaveOccurred())
	return string(out)
}
