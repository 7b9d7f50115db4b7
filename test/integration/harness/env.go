// Package harness runs Trellis against a real kube-apiserver and etcd, with Cluster API's own
// core and kubeadm bootstrap controllers. Only the hosts, and kubeadm on them, are stand-ins.
package harness

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strconv"
	"testing"
	"time"

	"github.com/onsi/gomega"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"k8s.io/klog/v2/textlogger"
	bootstrapv1beta1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta1" //nolint:staticcheck // Upstream's webhooks need it.
	kcpv1beta1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta1"    //nolint:staticcheck // Upstream's webhooks need it.
	kcpv1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	clusterv1beta1 "sigs.k8s.io/cluster-api/api/core/v1beta1" //nolint:staticcheck // Templates still use it.
	devv1 "sigs.k8s.io/cluster-api/test/infrastructure/docker/api/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/capi-trellis/trellis/internal/observe"
	"github.com/capi-trellis/trellis/internal/testing/tool"
)

// The users that the manifests give roles to.
const (
	controlPlaneUser = "system:serviceaccount:trellis-control-plane-system:trellis-control-plane-manager"
	bootstrapUser    = "system:serviceaccount:trellis-bootstrap-system:trellis-bootstrap-manager"
	kubeadmUser      = "system:serviceaccount:capi-kubeadm-bootstrap-system:capi-kubeadm-bootstrap-manager"
)

// management is the one management cluster, which all tests share.
var management struct {
	env    *envtest.Environment
	scheme *runtime.Scheme
	client client.Client
	// cache spares the API server the stand-in's polling.
	cache client.Reader
}

// Client returns an administrator's client for the management cluster.
func Client() client.Client { return management.client }

// Config is an administrator's.
func Config() *rest.Config { return management.env.Config }

// Main runs a package's tests. Logs go to _artifacts/integration.
func Main(m *testing.M) int {
	// Tests mostly wait, so more of them run at once than there are cores.
	if err := flag.Set("test.parallel", "12"); err != nil {
		panic(err)
	}
	if os.Getenv("GOMEGA_DEFAULT_EVENTUALLY_TIMEOUT") == "" {
		gomega.SetDefaultEventuallyTimeout(3 * time.Minute)
	}
	gomega.SetDefaultEventuallyPollingInterval(250 * time.Millisecond)
	gomega.SetDefaultConsistentlyDuration(3 * time.Second)
	gomega.SetDefaultConsistentlyPollingInterval(250 * time.Millisecond)
	ctx, cancel := context.WithCancel(context.Background())
	management.env = &envtest.Environment{}
	defer func() {
		cancel()
		_ = management.env.Stop()
	}()
	if err := start(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "starting the management cluster:", err)
		return 1
	}
	return m.Run()
}

func start(ctx context.Context) error {
	log, err := logFile("cluster-api")
	if err != nil {
		return err
	}
	logger := textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(log)))
	klog.SetLogger(logger)
	ctrl.SetLogger(logger)

	management.scheme = observe.Scheme()
	more := runtime.NewSchemeBuilder(devv1.AddToScheme, clusterv1beta1.AddToScheme, bootstrapv1beta1.AddToScheme, kcpv1.AddToScheme, kcpv1beta1.AddToScheme)
	if err := more.AddToScheme(management.scheme); err != nil {
		return err
	}
	env := management.env
	env.UseExistingCluster, env.ControlPlaneStartTimeout = new(false), 2*time.Minute
	env.CRDInstallOptions.MaxTime, env.WebhookInstallOptions.MaxTime = time.Minute, time.Minute
	env.ControlPlane.Etcd = &envtest.Etcd{Path: tool.Path("etcd")}
	api := env.ControlPlane.GetAPIServer()
	api.Path = tool.Path("kube-apiserver")
	api.Configure().Append("enable-admission-plugins", "OwnerReferencesPermissionEnforcement").Set("service-cluster-ip-range", "10.0.0.0/16").
		Set("service-node-port-range", "1024-65535").Set("enable-priority-and-fairness", "false")
	roles, err := loadManifests(env)
	if err != nil {
		return err
	}
	config, err := startWithSpareMemory(env)
	if err != nil {
		return err
	}
	config.WarningHandler = rest.NoWarnings{}
	if management.client, err = client.New(config, client.Options{Scheme: management.scheme}); err != nil {
		return err
	}
	aggregate(roles)
	for _, role := range roles {
		if err := management.client.Create(ctx, role); err != nil {
			return err
		}
	}
	return startUpstream(ctx)
}

// startWithSpareMemory lets this process and the management cluster, which use most of the CPU, collect
// garbage less often. With that and no request fairness, the slow tests take 656 s in place of 868 s on
// two cores. The workload clusters' servers are too many to be given that memory.
func startWithSpareMemory(env *envtest.Environment) (*rest.Config, error) {
	const percent = 400
	debug.SetGCPercent(percent)
	if err := os.Setenv("GOGC", strconv.Itoa(percent)); err != nil {
		return nil, err
	}
	config, err := env.Start()
	return config, errors.Join(err, os.Unsetenv("GOGC"))
}

var variable = regexp.MustCompile(`\$\{\w+:=([^}]*)\}`)

// loadManifests takes the CRDs, webhooks and roles from what each provider ships.
func loadManifests(env *envtest.Environment) (roles []client.Object, err error) {
	capi, test := tool.ModuleDir("sigs.k8s.io/cluster-api"), tool.ModuleDir("sigs.k8s.io/cluster-api/test")
	for _, folder := range []string{
		filepath.Join(tool.Root(), "config/controlplane"), filepath.Join(tool.Root(), "config/bootstrap"),
		filepath.Join(capi, "core/config/default"), filepath.Join(capi, "bootstrap/kubeadm/config/default"), filepath.Join(capi, "controlplane/kubeadm/config/default"),
		filepath.Join(test, "infrastructure/docker/config/crd"),
	} {
		built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), folder)
		if err != nil {
			return nil, err
		}
		for _, resource := range built.Resources() {
			text := variable.ReplaceAll([]byte(resource.MustYaml()), []byte("$1"))
			hooks := &env.WebhookInstallOptions
			switch resource.GetKind() {
			case "CustomResourceDefinition":
				env.CRDs = append(env.CRDs, storageVersionOnly(decode[apiextensionsv1.CustomResourceDefinition](text, &err)))
			case "MutatingWebhookConfiguration":
				hooks.MutatingWebhooks = append(hooks.MutatingWebhooks, decode[admissionv1.MutatingWebhookConfiguration](text, &err))
			case "ValidatingWebhookConfiguration":
				hooks.ValidatingWebhooks = append(hooks.ValidatingWebhooks, decode[admissionv1.ValidatingWebhookConfiguration](text, &err))
			case "ClusterRole":
				roles = append(roles, decode[rbacv1.ClusterRole](text, &err))
			case "ClusterRoleBinding":
				roles = append(roles, decode[rbacv1.ClusterRoleBinding](text, &err))
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return roles, nil
}

func decode[T any](text []byte, errs *error) *T {
	var out T
	*errs = errors.Join(*errs, yaml.Unmarshal(text, &out))
	return &out
}

// storageVersionOnly does without conversion webhooks.
func storageVersionOnly(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	for _, version := range crd.Spec.Versions {
		if version.Storage {
			crd.Spec.Versions, crd.Spec.Conversion = []apiextensionsv1.CustomResourceDefinitionVersion{version}, nil
		}
	}
	return crd
}

// InstallCRD adds the kinds in a file to the management cluster.
func InstallCRD(path string) error {
	_, err := envtest.InstallCRDs(management.env.Config, envtest.CRDInstallOptions{Paths: []string{path}, ErrorIfPathMissing: true, MaxTime: time.Minute})
	return err
}

// configFor returns a connection with only the rights that the manifests give a user.
func configFor(user string) *rest.Config {
	config := rest.CopyConfig(management.env.Config)
	config.Impersonate.UserName = user
	return config
}

func logFile(name string) (*os.File, error) {
	folder := filepath.Join(tool.Root(), "_artifacts", "integration")
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return nil, err
	}
	return os.Create(filepath.Join(folder, name+".log"))
}
