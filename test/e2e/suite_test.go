//go:build e2e

// Package e2e tests Trellis on real kubeadm nodes. Run it with `make e2e`, which provides the lab.
package e2e

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/klog/v2"
	"sigs.k8s.io/cluster-api/test/framework"
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	kind "sigs.k8s.io/kind/pkg/cluster"

	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

const (
	oldVersion = "v1.33.4"
	version    = "v1.34.3"
)

var (
	ctx = context.Background()

	labName, labHome = os.Getenv("LAB"), os.Getenv("LAB_HOME")
	clusterctlConfig = filepath.Join(labHome, "clusterctl.yaml")
	artifacts        = filepath.Join(tool.Root(), "_artifacts", "e2e")

	management framework.ClusterProxy
)

func TestE2E(t *testing.T) {
	if labHome == "" {
		t.Fatal("there is no lab; run make e2e")
	}
	klog.SetOutput(GinkgoWriter)
	ctrl.SetLogger(GinkgoLogr)
	RegisterFailHandler(Fail)
	SetDefaultEventuallyTimeout(12 * time.Minute)
	SetDefaultEventuallyPollingInterval(2 * time.Second)
	SetDefaultConsistentlyPollingInterval(2 * time.Second)
	RunSpecs(t, "Trellis")
}

var _ = BeforeSuite(func() { management = findManagement(labName + "-management") })

// findManagement asks kind for the cluster that the lab has made.
func findManagement(name string) framework.ClusterProxy {
	provider := kind.NewProvider(kind.ProviderWithDocker())
	Expect(provider.List()).To(ContainElement(name), "there is no management cluster; run make e2e")
	kubeconfig, err := provider.KubeConfig(name, false)
	Expect(err).NotTo(HaveOccurred())
	path := filepath.Join(GinkgoT().TempDir(), "kubeconfig")
	writeFile(path, []byte(kubeconfig))
	return proxyAt(name, path)
}

func proxyFor(kindCluster string) framework.ClusterProxy {
	return proxyAt(kindCluster, filepath.Join(labHome, kindCluster+".kubeconfig"))
}

func proxyAt(kindCluster, kubeconfig string) framework.ClusterProxy {
	scheme := observe.Scheme()
	framework.TryAddDefaultSchemes(scheme)
	Expect(devv1.AddToScheme(scheme)).To(Succeed())
	return framework.NewClusterProxy(kindCluster, kubeconfig, scheme,
		framework.WithMachineLogCollector(failureLogs{}))
}

// try runs a command. Arguments of the form NAME=VALUE before the program are its environment.
func try(args ...string) (string, error) {
	command := exec.CommandContext(ctx, "env", args...)
	var out bytes.Buffer
	command.Stdout, command.Stderr = &out, GinkgoWriter
	err := command.Run()
	return strings.TrimSpace(out.String()), err
}

func run(args ...string) string {
	GinkgoHelper()
	out, err := try(args...)
	Expect(err).NotTo(HaveOccurred(), "%s\n%s", strings.Join(args, " "), out)
	return out
}

func lab(args ...string) string {
	GinkgoHelper()
	return run(append([]string{filepath.Join(tool.Root(), "test", "lab", "lab")}, args...)...)
}

func onNode(node string, args ...string) string {
	GinkgoHelper()
	return run(append([]string{"docker", "exec", node}, args...)...)
}

func readFile(path ...string) []byte {
	GinkgoHelper()
	content, err := os.ReadFile(filepath.Join(path...))
	Expect(err).NotTo(HaveOccurred())
	return content
}

func writeFile(path string, content []byte) {
	GinkgoHelper()
	Expect(os.MkdirAll(filepath.Dir(path), 0o750)).To(Succeed())
	Expect(os.WriteFile(path, content, 0o600)).To(Succeed())
}
