//go:build e2e

package e2e

import (
	"context"
	"path/filepath"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/capi-trellis/trellis/internal/world"
)

// failureLogs saves a node's journal, and only when a spec has failed.
type failureLogs struct{}

func (failureLogs) CollectMachineLog(_ context.Context, _ client.Client, m *clusterv1.Machine, folder string) error {
	if !CurrentSpecReport().Failed() {
		return nil
	}
	journal, err := try("docker", "exec", m.Name, "journalctl", "--no-pager", "--lines", "2000")
	writeFile(filepath.Join(folder, "journal.log"), []byte(journal))
	return err
}

func (failureLogs) CollectMachinePoolLog(context.Context, client.Client, *clusterv1.MachinePool, string) error {
	return nil
}

func (failureLogs) CollectInfrastructureLogs(context.Context, client.Client, *clusterv1.Cluster, string) error {
	return nil
}

var _ = JustAfterEach(func() {
	if !CurrentSpecReport().Failed() {
		return
	}
	folder := filepath.Join(artifacts, "failures", CurrentSpecReport().StartTime.Format("150405"))
	for _, namespace := range []string{"trellis-control-plane-system", "trellis-bootstrap-system", "capi-system", "capi-kubeadm-bootstrap-system", "capd-system"} {
		log, _ := try("kubectl", "logs", "--namespace", namespace, "--selector", "cluster.x-k8s.io/provider", "--tail", "5000")
		writeFile(filepath.Join(folder, namespace+".log"), []byte(log))
	}
	members, _ := try("kubectl", "get", "pods", "--all-namespaces", "--selector", world.EtcdLabel, "--output", `jsonpath={range .items[*]}{.metadata.namespace}/{.metadata.name} {end}`)
	for member := range strings.FieldsSeq(members) {
		namespace, pod, _ := strings.Cut(member, "/")
		log, _ := try("kubectl", "logs", "--namespace", namespace, pod, "--tail", "5000")
		writeFile(filepath.Join(folder, pod+".log"), []byte(log))
	}
	objects, _ := try("kubectl", "get", "clusters,trelliscontrolplanes,trellisetcds,trellisconfigs,machines,devmachines,events", "--all-namespaces", "--output", "yaml")
	writeFile(filepath.Join(folder, "objects.yaml"), []byte(objects))
	GinkgoWriter.Println("Logs and objects are in", folder)
})
