//go:build e2e

package e2e

import (
	"bytes"
	"path/filepath"
	"strings"
	"sync"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	cpv1 "github.com/capi-trellis/trellis/api/controlplane/v1alpha1"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

const flavorVariables = `
DOCKER_SERVICE_CIDRS: 10.128.0.0/12
DOCKER_POD_CIDRS: 192.168.0.0/16
DOCKER_SERVICE_DOMAIN: cluster.local
CNI_RESOURCES: "{}"
`

// presetTaints are what the ClusterClass rollout spec expects its flavor to have.
const presetTaints = `taints: [{key: pre-existing-always-taint, value: always-value, effect: PreferNoSchedule, propagation: Always}, ` +
	`{key: pre-existing-on-initialization-taint, value: on-initialization-value, effect: PreferNoSchedule, propagation: OnInitialization}]`

// flavorConfig returns a clusterctl configuration whose flavors are the release's, and some of upstream's with Trellis's kinds.
var flavorConfig = sync.OnceValue(func() string {
	overrides := filepath.Join(labHome, "overrides")
	capi := tool.ModuleDir("sigs.k8s.io/cluster-api/test")
	_, capiVersion, _ := strings.Cut(filepath.Base(capi), "@")
	folder := filepath.Join(overrides, "infrastructure-docker", capiVersion)
	flavor := func(name string, content []byte) {
		writeFile(filepath.Join(folder, "cluster-template-"+name+".yaml"), content)
	}
	flavor("plain", readFile(tool.Root(), "dist/templates/cluster-template.yaml"))
	// For a flavor, unlike a file, clusterctl wants the ClusterClass apart. The Cluster is the last document.
	topology := readFile(tool.Root(), "dist/templates/cluster-template-topology.yaml")
	cluster := bytes.LastIndex(topology, []byte("---\n"))
	flavor("topology", topology[cluster:])
	flavor("topology-taints", []byte(strings.NewReplacer(
		"\n      replicas:", "\n      "+presetTaints+"\n      replicas:", "\n          replicas:", "\n          "+presetTaints+"\n          replicas:",
	).Replace(string(topology[cluster:]))))
	writeFile(filepath.Join(folder, "clusterclass-trellis.yaml"), topology[:cluster])
	for _, name := range []string{"machine-pool", "md-remediation", "kcp-remediation"} {
		flavor(name, withTrellis(filepath.Join(capi, "e2e/data/infrastructure-docker/main/cluster-template-"+name)))
	}
	path := filepath.Join(labHome, "clusterctl-flavors.yaml")
	writeFile(path, append(readFile(clusterctlConfig), flavorVariables+"overridesFolder: "+overrides+"\n"...))
	return path
})

// withTrellis changes the kinds, and the node image.
func withTrellis(folder string) []byte {
	options := krusty.MakeDefaultOptions()
	options.LoadRestrictions = types.LoadRestrictionsNone
	built, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), folder)
	Expect(err).NotTo(HaveOccurred())
	text, err := built.AsYaml()
	Expect(err).NotTo(HaveOccurred())
	objects, err := utilyaml.ToUnstructured([]byte(strings.NewReplacer(
		"kind: KubeadmControlPlane", "kind: TrellisControlPlane", "controlplane.cluster.x-k8s.io/v1beta2", "controlplane.cluster.x-k8s.io/v1alpha1",
		"kind: KubeadmConfig", "kind: TrellisConfig", "bootstrap.cluster.x-k8s.io/v1beta2", "bootstrap.cluster.x-k8s.io/v1alpha1",
	).Replace(string(text))))
	Expect(err).NotTo(HaveOccurred())
	for _, object := range objects {
		// The spec for remediation counts on one new Machine at a time, which is what a short timeout for discovery gives.
		if object.GetKind() == cpv1.TrellisControlPlaneKind && strings.HasSuffix(folder, "kcp-remediation") {
			Expect(unstructured.SetNestedField(object.Object, int64(240), "spec", "kubeadmConfigSpec", "joinConfiguration", "timeouts", "discoverySeconds")).To(Succeed())
		}
		at := map[string]string{"DevMachineTemplate": "spec.template.spec", "DevMachinePool": "spec"}[object.GetKind()]
		if at != "" {
			Expect(unstructured.SetNestedField(object.Object, "kindest/node:"+version, strings.Split(at+".backend.docker.customImage", ".")...)).To(Succeed())
		}
	}
	text, err = utilyaml.FromUnstructured(objects)
	Expect(err).NotTo(HaveOccurred())
	return text
}
